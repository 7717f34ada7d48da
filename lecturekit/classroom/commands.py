"""`lectures open` and `lectures update`, as far as they concern the student's files."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from nbformat import NotebookNode

from lecturekit import settings
from lecturekit._support import reading
from lecturekit.classroom import folder as folders
from lecturekit.classroom import record, release, translating, writing
from lecturekit.classroom.merge import merge
from lecturekit.classroom.migration import migrate
from lecturekit.classroom.outcome import Action, Outcome
from lecturekit.classroom.release import Item
from lecturekit.classroom.update import Update
from lecturekit.common import language
from lecturekit.common.language import tr
from lecturekit.common.printing import commas
from lecturekit.course import Refusal


class Unfinished(Refusal):
    """The copy can be used, though some files could not be written."""

    def __init__(self) -> None:
        super().__init__(
            tr("Not everything could be written: fix that, and run the command again.")
        )


def open_copy(folder: Path, wanted: str | None = None) -> None:
    """Make the copy, or see that it can be used. Only a change of language takes a new release."""
    with _working_on(folder, wanted) as items:
        if folders.is_vacant(folder):
            _make(folder, items)
        elif (
            (known := record.load(folder)) is None
            or not known.edition
            or wanted not in (None, known.language)
        ):
            _update(folder, items)
        else:
            tally = _migrate(folder, known, items)
            is_latest = known.edition == release.edition(items)
            if is_latest:
                tally += _tell(Update(folder, known, items).repair())
            print(tr('Your copy of the course is in "{folder}".', folder=folder))
            if not is_latest:
                command = f'lectures update "{folder}"'
                print(tr("The course has changed. To get the changes: {command}", command=command))
            if tally[Action.FAILED]:
                raise Unfinished


def update_copy(folder: Path) -> None:
    with _working_on(folder) as items:
        if folders.is_vacant(folder):
            raise Refusal(
                tr(
                    'There is no copy to update in "{folder}". Name the folder that holds your '
                    "work, or make a copy with `lectures open`.",
                    folder=folder,
                )
            )
        _update(folder, items)


def for_a_talk(path: Path) -> NotebookNode:
    """A notebook of a copy in the language of the talk, with its owner's edits. It is not saved."""
    notebook = reading.file(path)
    if notebook.metadata.get(translating.KEY, language.ENGLISH) == language.current():
        return notebook
    latest = [item for item in release.items(release.installed()) if item.name == path.name]
    if not (merged := latest and merge(notebook, reading.notebook(latest[0].data))):
        raise Refusal(f"{path.name} has no translation: present it without --language.")
    return merged.notebook


@contextmanager
def _working_on(folder: Path, wanted: str | None = None) -> Iterator[list[Item]]:
    """From here on, this process speaks the copy's language."""
    source = release.installed()
    own = settings.load(source)
    language.choose(own.language(wanted))
    if folder.exists() and not folder.is_dir():
        raise Refusal(tr('"{folder}" is a file: name a new or empty folder.', folder=folder))
    if folder.is_relative_to(source.resolve()):
        raise Refusal(
            tr(
                '"{folder}" belongs to the installed course: name a folder of your own.',
                folder=folder,
            )
        )
    with folders.locked(folder):
        if not wanted and (so_far := folders.language_of(folder)):
            language.choose(
                so_far if so_far in (language.ENGLISH, *own.languages) else own.languages[0]
            )
        items = release.items(source)
        for parent in {(folder / item.name).parent for item in items}:
            writing.sweep(parent)
        yield items


def _make(folder: Path, items: list[Item]) -> None:
    for outcome in Update(folder, record.Record(), items).run():
        if outcome.action is Action.FAILED:
            raise Refusal(
                tr(
                    "{name} could not be written ({why}): fix that, and run the command again.",
                    name=outcome.name,
                    why=outcome.remarks[0],
                )
            )
    print(tr('Made a new copy of the course in "{folder}".', folder=folder))
    print(tr('To come back to it from any folder: lectures open "{folder}"', folder=folder))


def _update(folder: Path, items: list[Item]) -> None:
    known = record.load(folder)
    if known is None:
        known = folders.fresh_record(folder, items)
        print(
            tr(
                "{name} is lost or damaged, so a new one is made. Your work is kept.",
                name=record.NAME,
            )
        )
    tally = _migrate(folder, known, items)
    tally += _tell(Update(folder, known, items).run())
    # Translators: {state} is a word such as "added" or "merged", and {number} is a number of files.
    counts = [
        tr("{number} {state}", number=tally[each], state=tr(each.value))
        for each in Action
        if tally[each]
    ]
    print(f'"{folder}": {commas(counts)}')
    if tally[Action.REFRESHED] or tally[Action.MERGED]:
        print(
            tr(
                "A notebook that is open in JupyterLab takes in the correction when it is next "
                "saved or comes to the front, and keeps what you typed."
            )
        )
    if tally[Action.FAILED]:
        raise Unfinished


def _migrate(folder: Path, known: record.Record, items: list[Item]) -> Counter[Action]:
    outcomes = list(migrate(folder, known, items))
    tally = Counter(outcome.action for outcome in outcomes)
    if tally[Action.CONVERTED]:
        print(tr("Each lecture is now one file, its .ipynb. All your edits are kept."))
    _tell(outcome for outcome in outcomes if outcome.remarks)
    return tally


def _tell(outcomes: Iterable[Outcome]) -> Counter[Action]:
    tally: Counter[Action] = Counter()
    for outcome in outcomes:
        tally[outcome.action] += 1
        if outcome.action is not Action.NONE:
            print(outcome, flush=True)
    return tally
