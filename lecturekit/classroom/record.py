"""The file in a student's folder that says what was put there.

docs/contributors/student-copy.md describes its formats.
"""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from lecturekit._support import reading
from lecturekit.classroom import writing
from lecturekit.course import Refusal

NAME = ".lectures.json"
FORMAT = 2
COURSE = "recursion-and-game-trees"


@dataclass
class Entry:
    edition: str = ""  # of the lecture that was last put here
    version: str = ""  # the fingerprint of that lecture
    texts: list[str] = field(default_factory=list)  # of all that was ever put here, oldest first
    copy_of: str = ""  # for a `_new` file, the lecture beside which an earlier release put it


@dataclass
class Record:
    edition: str = ""  # of the whole course; empty while a run is unfinished
    entries: dict[str, Entry] = field(default_factory=dict)

    def save(self, folder: Path) -> None:
        fields = {"format": FORMAT, "course": COURSE, **asdict(self)}
        data = (json.dumps(fields, indent=1) + "\n").encode()
        if reading.contents(folder / NAME) != data:
            writing.write(folder / NAME, data)


def load(folder: Path) -> Record | None:
    """None if the record is lost or damaged."""
    try:
        fields = json.loads(reading.text((folder / NAME).read_bytes()))
        number = fields["format"]
        if type(number) is int and number > FORMAT:
            raise Refusal(
                f'"{folder}" was made by a later release of the course (record format {number}; '
                f"this one knows {FORMAT}), and was left alone: install the latest release."
            )
        if fields["course"] != COURSE:
            return None
        read_entry = {1: _format_1_entry, 2: _entry}[number]
        entries = {name: read_entry(entry) for name, entry in fields["entries"].items()}
        return Record(_text(fields["edition"]), entries)
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        return None


def _entry(fields: dict[str, Any]) -> Entry:
    edition, version, copy_of = (_text(fields[key]) for key in ("edition", "version", "copy_of"))
    return Entry(edition, version, [*map(_text, fields["texts"])], copy_of)


def _format_1_entry(fields: dict[str, Any]) -> Entry:
    version = fields["texts"][0] if fields["texts"] else ""
    return _entry(fields | {"version": version, "texts": fields["texts"] + fields["incoming"]})


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{value!r} is not text.")
    return value
