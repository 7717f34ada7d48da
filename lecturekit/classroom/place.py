"""What a student's folder holds under one name."""

from pathlib import Path

from nbformat import NotebookNode

from lecturekit._support import reading
from lecturekit.classroom import fingerprint
from lecturekit.classroom.record import Entry
from lecturekit.classroom.release import Item, theme_text
from lecturekit.classroom.stamp import stamp_of


class Place:
    """The file that stands where an item goes, or one that is to be compared with the item."""

    def __init__(self, path: Path, item: Item, entry: Entry | None = None) -> None:
        self.path, self.item, self.entry = path, item, entry or Entry()
        self.data = reading.contents(path)
        self.notebook: NotebookNode | None = None
        self.text = ""  # the file's fingerprint, if it can be read
        self.damage = ""  # or why it cannot
        try:
            if self.data and path.suffix == ".ipynb":
                self.notebook = reading.notebook(self.data)
                self.text = fingerprint.of_notebook(self.notebook)
            elif self.data:
                self.text = fingerprint.of_text(theme_text(self.data))
        except reading.Unreadable as cause:
            self.damage = str(cause)
        self.stamp = stamp_of(self.notebook) if self.notebook else None

    @property
    def is_edited(self) -> bool:
        """A damaged file counts, since it may hold work."""
        ours = [*self.entry.texts, self.item.version, self.stamp.given if self.stamp else ""]
        return bool(self.damage or (self.data and self.text not in ours))

    @property
    def started_as_the_latest(self) -> bool:
        if self.stamp:
            return self.stamp.version == self.item.version
        return self.item.version == (self.entry.version if self.is_edited else self.text)

    @property
    def is_old(self) -> bool:
        """With no record of its edition, a file stays, and with it the student's own outputs."""
        return self.entry.edition not in ("", self.item.edition) or not self.started_as_the_latest

    def note_as_latest(self) -> None:
        self.entry.edition, self.entry.version = self.item.edition, self.item.version
