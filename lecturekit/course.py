"""Where the lectures are, and what the commands that work on them share."""

import argparse
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
NOTEBOOKS = ROOT / "notebooks"
IN_THE_WHEEL = "lecturekit/classroom/lectures"
# An editable install has no lectures of its own, and uses those of the checkout.
INSTALLED = ROOT / IN_THE_WHEEL if (ROOT / IN_THE_WHEEL).is_dir() else NOTEBOOKS
CHECKS = INSTALLED / "checks"


class Refusal(Exception):
    """Why a command cannot go on, in words for the person who gave it."""


def lectures(folder: Path = NOTEBOOKS) -> list[Path]:
    """The .ipynb path of each lecture and lab in order, even where only its .py exists."""
    files = [*folder.glob("[0-9][0-9]*_*.py"), *folder.glob("[0-9][0-9]*_*.ipynb")]
    return sorted({file.with_suffix(".ipynb") for file in files})


def all_notebooks(folder: Path = NOTEBOOKS) -> list[Path]:
    return lectures(folder) + lectures(folder / "solutions")


def number(notebook: Path) -> str:
    """What the name starts with: 05 for a lecture, or 04b for the lab that follows lecture 04."""
    return notebook.stem.partition("_")[0]


def padded(name: str) -> str:
    """4b is 04b."""
    return re.sub(r"^(?=\d(?!\d))", "0", name)


def choose(notebooks: Sequence[Path], names: Sequence[str]) -> list[Path]:
    """The notebooks meant by names such as 5, 05, 4b or 05_game_trees.py; all for no name."""
    for name in names:
        if not any(_is_called(path, name) for path in notebooks):
            numbers = ", ".join(sorted(set(map(number, notebooks)))) or "none"
            raise Refusal(f"There is no lecture {name!r}: the lectures are {numbers}.")
    return [
        path for path in notebooks if not names or any(_is_called(path, name) for name in names)
    ]


def _is_called(notebook: Path, name: str) -> bool:
    """The whole number must match. A topic after it may be cut short, as in 05_game."""
    stem = padded(Path(name).stem.lower())
    own = notebook.stem.lower()
    return own.startswith(stem) if "_" in stem else own.startswith(f"{stem}_")


def parser(module: str, description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(f"python -m {module}", description=description)
    made.add_argument("lectures", nargs="*", metavar="NN", help="a lecture's number: 05, 04b")
    made.add_argument("--folder", type=Path, default=NOTEBOOKS, help="where the lectures are")
    return made


def run_command(main: Callable[[], None]) -> None:
    try:
        main()
    except Refusal as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        sys.exit(130)
