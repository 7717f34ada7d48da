"""Brings a student's folder up to date, a file at a time, without losing an edit."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lecturekit._support import reading
from lecturekit.classroom import backups, release, writing
from lecturekit.classroom.merge import merge
from lecturekit.classroom.outcome import Action, Outcome
from lecturekit.classroom.place import Place
from lecturekit.classroom.record import Record
from lecturekit.classroom.release import Item


class _SavedMeanwhile(Exception):
    """The student saved the file after it was read here."""


class Update:
    def __init__(self, folder: Path, record: Record, items: list[Item]) -> None:
        self.folder, self.record, self.items = folder, record, items

    def run(self) -> Iterator[Outcome]:
        """Each outcome comes as soon as it is on the disk."""
        if not self.record.entries:
            self.record.save(self.folder)  # first, so that a half-made copy is known as ours
        yield from self._update_each(self.items)
        names = {item.name for item in self.items}
        for name, entry in self.record.entries.items():
            if name not in names and not entry.copy_of and (self.folder / name).exists():
                yield Outcome(Action.KEPT, name, ("It is no longer part of the course.",))

    def repair(self) -> Iterator[Outcome]:
        """For a copy that has had this update: put right what has gone wrong with a file since."""
        present = [item for item in self.items if (self.folder / item.name).exists()]
        return (done for done in self._update_each(present) if done.action is not Action.KEPT)

    def _update_each(self, items: Iterable[Item]) -> Iterator[Outcome]:
        failed = False
        for item in items:
            try:
                outcome = self._update(item)
            except OSError as error:  # one locked file need not hold up the rest
                failed = True
                outcome = Outcome.failure(item.name, error)
            yield outcome
        if not failed:
            self.record.edition = release.edition(self.items)
            self.record.save(self.folder)

    def _update(self, item: Item) -> Outcome:
        place = Place(self.folder, item.name, item, self.record.entries.get(item.name))
        try:
            if place.is_empty:
                action = Action.RESTORED if place.entry.edition else Action.ADDED
                self._give(place, item.data)
                return Outcome(action, place.name)
            if place.is_damaged and item.name != release.THEME:
                return self._replace_damaged(place)
            return self._correct(place) if place.is_edited else self._renew(place)
        except _SavedMeanwhile:
            return self._update(item)

    def _renew(self, place: Place) -> Outcome:
        if place.text == place.item.version and not self._is_old(place):
            self._leave(place)
            self._note_given(place)
            return Outcome(Action.NONE, place.name, is_news=False)
        self._give(place, place.item.data)
        return Outcome(Action.REFRESHED, place.name)

    def _replace_damaged(self, place: Place) -> Outcome:
        backup = backups.make(self.folder, place.name)
        self._give(place, place.item.data)
        remark = f"Your file could not be read, so this is a new one. Yours is now {backup}."
        return Outcome(Action.RESTORED, place.name, (remark,))

    def _correct(self, place: Place) -> Outcome:
        """For a file that holds the student's work."""
        work, latest = place.notebook, place.item.data
        if work and self._is_old(place) and (merged := merge(work, reading.notebook(latest))):
            if merged.notebook != work:
                backup = backups.make(self.folder, place.name)
                self._give(place, writing.as_bytes(merged.notebook))
                remarks = (*merged.remarks, f"The file as it was before is {backup}.")
                return Outcome(Action.MERGED, place.name, (*remarks, *self._on_copies(place)))
            self._note_given(place)
        self._leave(place)
        if place.started_as_the_latest:
            return Outcome(Action.KEPT, place.name, ("This file holds your work.",), is_news=False)
        remark = (
            "This file holds your work, and the teacher's latest version cannot be merged into it. "
            "To get that version, rename your file and update again."
        )
        return Outcome(Action.KEPT, place.name, (remark,))

    def _on_copies(self, place: Place) -> Iterator[str]:
        """The student may have gone on in a `_new` file."""
        for name, entry in self.record.entries.items():
            if entry.copy_of == place.name and (self.folder / name).exists():
                yield f"{name} is left as it is, and gets no corrections."

    def _leave(self, place: Place) -> None:
        """As it is, but for a byte order mark, with which JupyterLab cannot open it."""
        if place.text and place.data and reading.has_byte_order_mark(place.data):
            self._write(place, reading.text(place.data).encode())

    def _is_old(self, place: Place) -> bool:
        """With no record of its edition, a file stays, and with it the student's own outputs."""
        redrawn = place.entry.edition not in ("", place.item.edition)
        return redrawn or not place.started_as_the_latest

    def _give(self, place: Place, data: bytes) -> None:
        # Noted first: a later release must know this text for ours, wherever this run stops.
        self._note_text(place)
        self.record.edition = ""
        self.record.save(self.folder)
        self._write(place, data)
        self._note_given(place)
        self.record.save(self.folder)

    def _write(self, place: Place, data: bytes) -> None:
        if reading.contents(place.path) != place.data:
            raise _SavedMeanwhile
        writing.write(place.path, data)

    def _note_text(self, place: Place) -> None:
        entry = self.record.entries[place.name] = place.entry
        if place.item.version not in entry.texts:
            entry.texts.append(place.item.version)

    def _note_given(self, place: Place) -> None:
        self._note_text(place)
        place.entry.edition, place.entry.version = place.item.edition, place.item.version
