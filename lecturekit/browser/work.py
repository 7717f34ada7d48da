"""Updates the work that a browser holds, by the rules of `lectures update`.

The page puts the files in folders: the student's, the course's, and one for each zip or file that
the student is bringing back. It then stores whatever has changed in the first.
"""

import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from nbformat import NotebookNode

from lecturekit._support import reading
from lecturekit.classroom import record, release, writing
from lecturekit.classroom.outcome import Action
from lecturekit.classroom.place import Place
from lecturekit.classroom.release import Item
from lecturekit.classroom.update import Update
from lecturekit.common.language import tr, trn


def answer(request: str) -> str:
    return json.dumps(update(*map(Path, json.loads(request))))


def update(work: Path, course: Path, *brought: Path) -> list[str]:
    """Returns what to tell the student."""
    items = release.items_as_they_are(course)
    known = record.load(work) or record.Record()
    lectures = {item.name: item for item in items}
    news = list(_bring_back(brought, work, lectures)) if brought else []
    for outcome in Update(work, known, items).run():
        if outcome.action is Action.FAILED:
            raise OSError(str(outcome))
        if outcome.remarks and outcome.is_news and outcome.name in lectures:
            news.append(f"{outcome.name}: {' '.join(outcome.remarks)}")
    for item in items:
        _remove_commas(Place(work / item.name, item))
    return news


def _bring_back(folders: tuple[Path, ...], work: Path, lectures: dict[str, Item]) -> Iterator[str]:
    """A file replaces only a lecture with no edits. Beside any other, it gets a new name."""
    brought = 0
    for folder in folders:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            name = path.relative_to(folder).as_posix()
            item = lectures.get(name, Item(name, b"", ""))
            new = Place(path, item)
            if name in lectures and not new.is_edited:
                continue
            for free in chain([work / name], writing.names_beside(work / name, "uploaded")):
                if free.is_dir():
                    continue
                old = Place(free, item)
                if free.exists() and (old.text or old.data) == (new.text or new.data):
                    break
                if not old.is_edited:
                    writing.write(free, path.read_bytes())
                    brought += 1
                    if (given := free.relative_to(work).as_posix()) != name:
                        yield tr(
                            "{name} holds other work here, so the one you brought is {given}.",
                            name=name,
                            given=given,
                        )
                    break
    if brought:
        yield trn("{count} file was brought back.", "{count} files were brought back.", brought)
    else:
        yield tr("Those files hold no work that is not already here.")


def _remove_commas(place: Place) -> None:
    """A store of format 1 may have a comma before each later line of a lecture's own printout."""
    if place.notebook is None or place.data == place.item.data:
        return
    printed = [output.text for output in _printouts(reading.notebook(place.item.data))]
    right = {",".join(text.splitlines(keepends=True)): text for text in printed}
    wrong = [out for out in _printouts(place.notebook) if right.get(out.text, out.text) != out.text]
    for output in wrong:
        output.text = right[output.text]
    if wrong:
        writing.write(place.path, writing.as_bytes(place.notebook))


def _printouts(notebook: NotebookNode) -> list[NotebookNode]:
    return [out for cell in notebook.cells for out in cell.get("outputs", []) if "text" in out]
