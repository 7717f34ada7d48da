"""Brings a student's folder up to date, a file at a time, without losing an edit."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from lecturekit._support import reading
from lecturekit.classroom import backups, release, writing
from lecturekit.classroom.merge import merge
from lecturekit.classroom.outcome import Action, Outcome
from lecturekit.classroom.place import Place
from lecturekit.classroom.record import Entry, Record
from lecturekit.classroom.release import Item
from lecturekit.common.language import current, tr
from lecturekit.settings import THEME


class _SavedMeanwhile(Exception):
    """The student saved the file after it was read here."""


class Update:
    def __init__(self, folder: Path, record: Record, items: list[Item]) -> None:
        self.folder, self.record, self.items = folder, record, items

    def run(self) -> Iterator[Outcome]:
        """Each outcome comes as soon as it is on the disk."""
        self.record.language = current()
        if not self.record.entries:
            self.record.save(self.folder)  # first, so that a half-made copy is known as ours
        yield from self._update_each(self.items)
        names = {item.name for item in self.items}
        for name, entry in self.record.entries.items():
            if name not in names and not entry.copy_of and (self.folder / name).exists():
                yield Outcome(Action.KEPT, name, (tr("It is no longer part of the course."),))

    def repair(self) -> Iterator[Outcome]:
        """For a copy that has had this update: put right what has gone wrong with a file since."""
        present = [item for item in self.items if (self.folder / item.name).exists()]
        return (done for done in self._update_each(present) if done.action is not Action.KEPT)

    def _update_each(self, items: Iterable[Item]) -> Iterator[Outcome]:
        failed = False
        for item in items:
            try:
                yield self._update(item)
            except OSError as error:  # one locked file need not hold up the rest
                failed = True
                yield Outcome.failure(item.name, error)
        if not failed:
            self.record.edition = release.edition(self.items)
            self.record.save(self.folder)

    def _update(self, item: Item) -> Outcome:
        entry = self.record.entries.setdefault(item.name, Entry())
        if item.version not in entry.texts:
            entry.texts.append(item.version)
        place = Place(self.folder / item.name, item, entry)
        try:
            if place.damage:
                return self._replace_damaged(place)
            return self._correct(place) if place.is_edited else self._renew(place)
        except _SavedMeanwhile:
            return self._update(item)

    def _renew(self, place: Place) -> Outcome:
        """For a file that is missing, or holds none of the student's work."""
        if place.text == place.item.version and not place.is_old:
            self._leave(place)
            place.note_as_latest()
            return Outcome(Action.NONE, place.item.name, is_news=False)
        if_missing = Action.RESTORED if place.entry.edition else Action.ADDED
        self._give(place, place.item.data)
        return Outcome(Action.REFRESHED if place.data else if_missing, place.item.name)

    def _replace_damaged(self, place: Place) -> Outcome:
        name, cause = place.item.name, tr("Your file could not be read. {why}", why=place.damage)
        if name == THEME:  # a browser may still be able to use it
            return Outcome(Action.KEPT, name, (cause,))
        backup = backups.make(self.folder, name)
        self._give(place, place.item.data)
        remark = tr("It is now {backup}, and this is a new one.", backup=backup)
        return Outcome(Action.RESTORED, name, (cause, remark))

    def _correct(self, place: Place) -> Outcome:
        """For a file that holds the student's work."""
        name, work, latest = place.item.name, place.notebook, place.item.data
        if work and place.is_old and (merged := merge(work, reading.notebook(latest))):
            if merged.notebook != work:
                backup = backups.make(self.folder, name)
                self._give(place, writing.as_bytes(merged.notebook))
                kept = tr("The file as it was before is {backup}.", backup=backup)
                return Outcome(Action.MERGED, name, (*merged.remarks, kept, *self._on_copies(name)))
            place.note_as_latest()
        self._leave(place)
        if place.started_as_the_latest:
            return Outcome(Action.KEPT, name, (tr("This file holds your work."),), is_news=False)
        remark = tr(
            "This file holds your work, and the teacher's latest version cannot be merged into it. "
            "To get that version, rename your file and update again."
        )
        return Outcome(Action.KEPT, name, (remark,))

    def _on_copies(self, lecture: str) -> Iterator[str]:
        """The student may have gone on in a `_new` file."""
        for name, entry in self.record.entries.items():
            if entry.copy_of == lecture and (self.folder / name).exists():
                yield tr("{name} is left as it is, and gets no corrections.", name=name)

    def _leave(self, place: Place) -> None:
        """Saved again only if it is not plain UTF-8, which is all that JupyterLab can open."""
        if place.notebook and place.data and json.detect_encoding(place.data) != "utf-8":
            self._write(place, writing.as_bytes(place.notebook))

    def _give(self, place: Place, data: bytes) -> None:
        # The record goes first: a later release must know this text for ours, wherever this stops.
        self.record.edition = ""
        self.record.save(self.folder)
        self._write(place, data)
        place.note_as_latest()
        self.record.save(self.folder)

    def _write(self, place: Place, data: bytes) -> None:
        if reading.contents(place.path) != place.data:
            raise _SavedMeanwhile
        writing.write(place.path, data)
