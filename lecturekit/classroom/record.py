"""The file in a student's folder that says what was put there.

docs/contributors/student-copy.md describes its formats.
"""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from lecturekit._support import reading
from lecturekit.classroom import writing
from lecturekit.common.language import ENGLISH, RECORD, tr
from lecturekit.course import Refusal

NAME = RECORD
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
    language: str = ENGLISH

    def save(self, folder: Path) -> None:
        fields = {"format": FORMAT, "course": COURSE, **asdict(self)}
        if self.language == ENGLISH:
            del fields["language"]
        data = (json.dumps(fields, indent=1) + "\n").encode()
        if reading.contents(folder / NAME) != data:
            writing.write(folder / NAME, data)


def load(folder: Path) -> Record | None:
    """None if the record is lost or damaged."""
    try:
        fields = json.loads((folder / NAME).read_bytes())
        number = fields["format"]
        if type(number) is int and number > FORMAT:
            raise Refusal(
                tr(
                    '"{folder}" was made by a later release of the course (record format {number}; '
                    "this one knows {known}), and was left alone: install the latest release.",
                    folder=folder,
                    number=number,
                    known=FORMAT,
                )
            )
        if fields["course"] != COURSE or number not in (1, FORMAT):
            return None
        entries = {name: _entry(entry) for name, entry in fields["entries"].items()}
        return Record(fields["edition"], entries, str(fields.get("language", ENGLISH)))
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        return None


def _entry(fields: dict[str, Any]) -> Entry:
    """Format 1 has no `version`, and lists the texts of an unfinished write as `incoming`."""
    version = fields.get("version", next(iter(fields["texts"]), ""))
    texts = [*map(str, fields["texts"] + fields.get("incoming", []))]
    return Entry(fields["edition"], version, texts, fields["copy_of"])
