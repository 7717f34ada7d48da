"""The site's notebooks, and what the page needs to know of them to keep a student up to date."""

import json
import time
from pathlib import Path

from lecturekit.classroom import record, release
from lecturekit.classroom.update import Update

COURSE_FILE = "course.json"


def write_lectures(folder: Path, site: Path) -> None:
    """files/ is a student's new copy. Its record goes apart, since some hosts hide dot files."""
    items, files = release.items(folder), site / "files"
    list(Update(files, record.Record(), items).run())
    course = {
        "built": time.time(),
        "record": (files / record.NAME).read_text(encoding="utf-8"),
        "versions": {item.name: item.version for item in items},
    }
    (files / record.NAME).unlink()
    (site / COURSE_FILE).write_text(json.dumps(course, indent=1), encoding="utf-8")
