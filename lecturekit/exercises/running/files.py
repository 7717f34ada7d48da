"""Gives each call a fresh copy of its files, and sees what the call does to them."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import chdir, contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lecturekit.common.language import N_
from lecturekit.exercises.values import Verbatim

Files = Mapping[str, bytes | None]  # by their paths, with "/". A folder is None

MOST_FILES, MOST_MEGABYTES = 2_000, 20
FOLDER, ABSENT = Verbatim(N_("a folder")), Verbatim(N_("not there"))

_CLUTTER = (".ipynb_checkpoints", "__pycache__", ".DS_Store")  # the teacher did not put these there
_listeners: list[set[Path]] = []


class TooMuchData(ValueError):
    def __str__(self) -> str:
        return f"one call may have at most {MOST_FILES:,} files, and {MOST_MEGABYTES} MB"


def read(root: Path, names: Iterable[str]) -> dict[str, bytes | None]:
    """Those of these files and folders that exist, with all that is in them."""
    found: dict[str, bytes | None] = {}
    waiting, size = [root / name for name in sorted(names)], 0
    for path in waiting:
        if path.is_dir():
            inside = sorted(path.iterdir())
            waiting += [each for each in inside if each.name not in _CLUTTER]
        elif not path.is_file():
            continue
        size += path.stat().st_size
        if len(waiting) > MOST_FILES or size > MOST_MEGABYTES * 10**6:
            raise TooMuchData
        found[path.relative_to(root).as_posix()] = None if path.is_dir() else path.read_bytes()
    found.pop(".", None)
    return found


def write(files: Files, root: Path) -> None:
    """A file that is there already stays as it is."""
    for name, data in files.items():
        (root / name if data is None else (root / name).parent).mkdir(parents=True, exist_ok=True)
        if data is not None and not (root / name).exists():
            (root / name).write_bytes(data)


@contextmanager
def fresh_copy(files: Files | None) -> Iterator[dict[str, Any]]:
    """The block runs in a new folder with these files. Then the dictionary has what it changed."""
    changed: dict[str, Any] = {}
    if files is None:
        yield changed
        return
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, chdir(scratch):
        write(files, Path(scratch))
        before = read(Path(scratch), ["."])
        yield changed
        try:
            after = read(Path(scratch), ["."])
        except (TooMuchData, OSError):
            changed["."] = Verbatim(N_("too much to read"))
            return
    for name in sorted(before.keys() | after.keys()):
        if (now := contents(after, name)) != contents(before, name):
            changed[name] = now


def contents(files: Files, name: str) -> Any:
    """What matters in a file: not its line ends, nor the layout of JSON."""
    if (data := files.get(name)) is None:
        return FOLDER if name in files else ABSENT
    with suppress(ValueError):
        if name.lower().endswith(".json"):
            return json.loads(data)
    return data if b"\0" in data else tidied(data.decode(errors="backslashreplace"))


def tidied(text: str) -> str:
    """Without the spaces that nobody can see."""
    return "\n".join(line.rstrip() for line in text.rstrip().splitlines())


@contextmanager
def touching() -> Iterator[set[str]]:
    """After the block, the set has what it opened, listed, made or removed in this folder."""
    _start_listening()
    root, names = Path.cwd(), set[str]()
    _listeners.append(set())
    try:
        yield names
    finally:
        inside = (path for path in _listeners.pop() if path.is_relative_to(root))
        names.update(path.relative_to(root).as_posix() for path in inside)


@cache  # a hook cannot be removed, so there is only ever one
def _start_listening() -> None:
    def listen(event: str, arguments: tuple[object, ...]) -> None:
        is_about_files = _listeners and arguments and (event == "open" or event.startswith("os."))
        if is_about_files and isinstance(arguments[0], str | os.PathLike):
            _listeners[-1].add(Path(os.path.abspath(arguments[0])))

    sys.addaudithook(listen)
