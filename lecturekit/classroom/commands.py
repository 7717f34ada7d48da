"""`lectures open` and `lectures update`, as far as they concern the student's files."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from lecturekit.classroom import folder as folders
from lecturekit.classroom import record, release, writing
from lecturekit.classroom.migration import migrate
from lecturekit.classroom.outcome import Action, Outcome
from lecturekit.classroom.release import Item
from lecturekit.classroom.update import Update
from lecturekit.course import Refusal


class Unfinished(Refusal):
    """The copy can be used, though some files could not be written."""

    def __init__(self) -> None:
        super().__init__("Not everything could be written: fix that, and run the command again.")


def open_copy(folder: Path) -> None:
    """Make the copy, or see that it can be used. It takes no new release."""
    with _working_on(folder) as items:
        if folders.is_vacant(folder):
            _make(folder, items)
        elif (known := record.load(folder)) is None or not known.edition:
            _update(folder, items)
        else:
            tally = _migrate(folder, known, items)
            is_latest = known.edition == release.edition(items)
            if is_latest:
                tally += _tell(Update(folder, known, items).repair())
            print(f'Your copy of the course is in "{folder}".')
            if not is_latest:
                print(f'The course has changed. To get the changes: lectures update "{folder}"')
            if tally[Action.FAILED]:
                raise Unfinished


def update_copy(folder: Path) -> None:
    with _working_on(folder) as items:
        if folders.is_vacant(folder):
            raise Refusal(
                f'There is no copy to update in "{folder}". Name the folder that holds your work, '
                "or make a copy with `lectures open`."
            )
        _update(folder, items)


@contextmanager
def _working_on(folder: Path) -> Iterator[list[Item]]:
    source = release.installed()
    if folder.exists() and not folder.is_dir():
        raise Refusal(f'"{folder}" is a file: name a new or empty folder.')
    if folder.is_relative_to(source.resolve()):
        raise Refusal(f'"{folder}" belongs to the installed course: name a folder of your own.')
    items = release.items(source)
    with folders.locked(folder):
        for parent in {(folder / item.name).parent for item in items}:
            writing.sweep(parent)
        yield items


def _make(folder: Path, items: list[Item]) -> None:
    for outcome in Update(folder, record.Record(), items).run():
        if outcome.action is Action.FAILED:
            raise Refusal(
                f"{outcome.name} could not be written ({outcome.remarks[0]}): "
                "fix that, and run the command again."
            )
    print(f'Made a new copy of the course in "{folder}".')
    print(f'To come back to it from any folder: lectures open "{folder}"')


def _update(folder: Path, items: list[Item]) -> None:
    known = record.load(folder)
    if known is None:
        known = folders.fresh_record(folder, items)
        print(f"{record.NAME} is lost or damaged, so a new one is made. Your work is kept.")
    tally = _migrate(folder, known, items)
    tally += _tell(Update(folder, known, items).run())
    counts = [f"{tally[action]} {action.value}" for action in Action if tally[action]]
    print(f'"{folder}": {", ".join(counts)}')
    if tally[Action.REFRESHED] or tally[Action.MERGED]:
        print(
            "A notebook that is open in JupyterLab takes in the correction when it is next saved "
            "or comes to the front, and keeps what you typed."
        )
    if tally[Action.FAILED]:
        raise Unfinished


def _migrate(folder: Path, known: record.Record, items: list[Item]) -> Counter[Action]:
    outcomes = list(migrate(folder, known, items))
    tally = Counter(outcome.action for outcome in outcomes)
    if tally[Action.CONVERTED]:
        print("Each lecture is now one file, its .ipynb. All your edits are kept.")
    _tell(outcome for outcome in outcomes if outcome.remarks)
    return tally


def _tell(outcomes: Iterable[Outcome]) -> Counter[Action]:
    tally: Counter[Action] = Counter()
    for outcome in outcomes:
        tally[outcome.action] += 1
        if outcome.action is not Action.NONE:
            print(outcome, flush=True)
    return tally
