"""Keeps a student's file as it was before an update changed it."""

import os
from itertools import count
from pathlib import Path, PurePosixPath

from lecturekit.classroom import writing

FOLDER = "backups-before-update"


def make(folder: Path, name: str) -> str:
    """Returns the backup's name in the copy. An update that is done again finds its own backup."""
    data = (folder / name).read_bytes()
    plain = PurePosixPath(FOLDER, name)
    for number in count(1):
        backup = plain.with_stem(f"{plain.stem}_backup{number}")
        path = folder / backup
        if not os.path.lexists(path):
            writing.write(path, data)
        if path.is_file() and path.read_bytes() == data:
            break
    return str(backup)
