"""What a student's folder holds under one name."""

from contextlib import suppress
from pathlib import Path

from nbformat import NotebookNode

from lecturekit._support import reading
from lecturekit.classroom import fingerprint
from lecturekit.classroom.record import Entry
from lecturekit.classroom.release import Item
from lecturekit.classroom.stamp import stamp_of


class Place:
    """The file that stands where an item goes, or one that is to be compared with the item."""

    def __init__(self, folder: Path, name: str, item: Item, entry: Entry | None) -> None:
        self.name, self.item = name, item
        self.entry = entry or Entry()
        self.path = folder / name
        self.data = reading.contents(self.path)
        self.notebook: NotebookNode | None = None
        self.text: str | None = None  # the file's fingerprint, if it can be read
        with suppress(reading.Unreadable):
            if self.data and self.path.suffix == ".ipynb":
                self.notebook = reading.notebook(self.data)
                self.text = fingerprint.of_notebook(self.notebook)
            elif self.data:
                self.text = fingerprint.of_text(reading.text(self.data))
        self.stamp = None if self.notebook is None else stamp_of(self.notebook)

    @property
    def is_empty(self) -> bool:
        return self.data is None

    @property
    def is_damaged(self) -> bool:
        return not self.is_empty and self.text is None

    @property
    def is_edited(self) -> bool:
        """A damaged file counts, since it may hold work."""
        ours = [*self.entry.texts, self.item.version, self.stamp.given if self.stamp else ""]
        return not self.is_empty and self.text not in ours

    @property
    def started_as_the_latest(self) -> bool:
        if self.stamp:
            return self.stamp.version == self.item.version
        if self.is_edited:
            return self.entry.version == self.item.version
        return self.text == self.item.version
