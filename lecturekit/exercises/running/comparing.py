"""Whether an outcome is right and, if not, what can be said of the difference."""

import inspect
from collections import Counter
from numbers import Number
from typing import Any, NamedTuple

from lecturekit.common.language import N_, tr, trc, trn
from lecturekit.common.printing import clip, prose
from lecturekit.exercises.drawings import ending, ink
from lecturekit.exercises.equality import alike, plain
from lecturekit.exercises.running.files import contents
from lecturekit.exercises.running.outcome import Outcome
from lecturekit.exercises.running.tasks import Task, demands
from lecturekit.exercises.values import (
    CUT_SHORT,
    Raised,
    Record,
    Verbatim,
    full_rank,
    kind_needed,
    kind_of,
    listed,
    quoted,
    written,
)
from lib.turtle import Turtle

_PAIRS_COMPARED = 400


class Mismatch(NamedTuple):
    """An effect that is wrong: rows for the report's table, and a sentence."""

    rows: list[tuple[str, str]]
    words: str


def same(task: Task, one: object, other: object) -> bool:
    return alike(one, other, task.free_order)


def has_a_result(task: Task) -> bool:
    """Where the reference never gives one, it does no harm if an answer does."""
    demanded = demands(task.exercise)
    return task.method in demanded.results or not (demanded.has_effects or task.exercise.has_state)


def argument_rows(task: Task, got: Outcome, place: int) -> list[tuple[str, Any]]:
    before = task.before[place]
    return [
        (trc("an argument's value", "Before"), before),
        (tr("Should become"), task.wanted.changed.get(place, before)),
        (trc("an argument's value", "Became"), got.changed.get(place, before)),
    ]


def wrong_effects(task: Task, got: Outcome) -> list[Mismatch]:
    wanted, demanded, found = task.wanted, demands(task.exercise), []
    free_order = 0 if has_a_result(task) else task.free_order
    for place in sorted(wanted.changed.keys() | got.changed.keys()):
        before = task.before[place]
        after, should = got.changed.get(place, before), wanted.changed.get(place, before)
        if not alike(after, should, free_order):
            is_drawing = isinstance(after, Turtle) and isinstance(should, Turtle)
            found.append(
                _of_turtle(should, after) if is_drawing else _of_argument(task, got, place)
            )
    if demanded.prints:
        lines, should = got.printed.splitlines(), wanted.printed.splitlines()
        if not alike(lines, should, free_order):
            found.append(_of_text((tr("Should print"), tr("Printed")), should, lines))
    for name in sorted(wanted.written.keys() | got.written.keys()):
        before = contents(wanted.files or {}, name)
        after, should = got.written.get(name, before), wanted.written.get(name, before)
        if not alike(after, should):
            labels = trc("a file's contents", "Should be"), trc("a file's contents", "Is")
            rows, words = _of_text(labels, _lines(should), _lines(after))
            found.append(Mismatch([(trc("a row's label", "File"), name), *rows], words))
    return found


def _of_argument(task: Task, got: Outcome, place: int) -> Mismatch:
    name = [*inspect.signature(task.exercise.reference).parameters, "…"][place:][0]
    words = N_("`{name}` should end up different.")
    if place not in got.changed:
        words = N_("`{name}` should change. Change it in place: the caller does not see a new one.")
    elif place not in task.wanted.changed:
        words = N_("`{name}` should stay as it was.")
    rows = [(label, written(value)) for label, value in argument_rows(task, got, place)]
    return Mismatch(rows, tr(words, name=name))


def _of_turtle(should: Turtle, after: Turtle) -> Mismatch:
    words = tr("The drawing is different.")
    if ink(after) == ink(should):
        words = tr("The drawing is right, but the turtle does not end as it should.")
    rows = [(tr("Should end as"), written(should)), (tr("Ended as"), written(after))]
    return Mismatch([] if ending(after) == ending(should) else rows, words)


def _lines(held: object) -> list[str]:
    if isinstance(held, Verbatim):
        return [tr(held.text)]
    return (held if isinstance(held, str) else written(held)).splitlines()


def _of_text(labels: tuple[str, str], should: list[str], got: list[str]) -> Mismatch:
    """Shows the lines from just before the first difference."""
    pairs = enumerate(zip(should, got, strict=False))
    place = next((i for i, (one, other) in pairs if one != other), min(len(should), len(got)))
    start = place - 2 if place > 4 else 0
    nothing = trc("no text was printed or written", "nothing")
    texts = ("\n".join(["…"] * bool(start) + lines[start:]) or nothing for lines in (should, got))
    words = tr("The first difference is in line {number}.", number=place + 1) if place else ""
    return Mismatch(list(zip(labels, texts, strict=True)), words)


def difference(task: Task, got: Any) -> str | None:
    """None if `got` is right. Otherwise a sentence, which is empty if there is nothing to add."""
    expected = task.expected
    if same(task, got, expected):
        return None
    if isinstance(expected, Raised):
        return tr("This call should raise `{error}`, and not return.", error=expected.text)
    if not has_a_result(task):
        return None
    if got is None or expected is None:
        return ""
    if got == Verbatim("<generator>"):
        return tr(
            "This is a generator. Here the result should come back with `return`, not `yield`."
        )
    if task.method == "play" and task.exercise.is_game and not isinstance(got, Verbatim):
        return tr("The result should be a new `{name}`.", name=task.exercise.name)
    if wrong_item := _wrong_kind_of_item(got, expected):
        return wrong_item
    if task.free_order and isinstance(got, list | tuple | set):
        return _unordered(got, expected, task.free_order)
    if _kind(got) != _kind(expected) and _kind(expected):
        return prose(tr("The result has the wrong type."), kind_needed(expected))
    if task.exercise.judge:
        return task.judged(got)
    return _ordered(got, expected) if isinstance(expected, list) else ""


def _wrong_kind_of_item(got: Any, expected: Any) -> str:
    if not (isinstance(got, list) and isinstance(expected, list) and got and expected):
        return ""
    if Verbatim("<generator>") in got:
        return tr(
            "One of the items is a whole generator. To pass on its items, write `yield from`."
        )
    wanted = {_kind(item) for item in expected}
    if len(wanted) == 1 and all(wanted) and not wanted & {_kind(item) for item in got}:
        words = tr("The items, such as {item}, have the wrong type.", item=quoted(got[0]))
        return prose(words, kind_needed(expected[0]))
    return ""


def _kind(value: object) -> str:
    """Empty for a value of which we cannot speak."""
    if isinstance(value, list | tuple):
        return "list"
    return kind_of(value) if isinstance(value, Number | str | set | dict | Record) else ""


def _unordered(got: Any, expected: Any, free_order: int) -> str:
    if CUT_SHORT in got:
        return tr("There are far more items than there should be.")

    def key(item: object) -> object:
        """Floats and objects can be alike without being equal, so they go by the expected one."""
        own = plain(item, free_order - 1)
        is_known = own in want or len(want) * len(got) > _PAIRS_COMPARED
        return own if is_known else next((each for each in want if alike(own, each)), own)

    want = Counter(plain(expected, free_order))
    shown = {key(item): item for item in sorted([*got, *expected], key=full_rank)}
    have = Counter(map(key, plain(got, free_order)))
    too_often = [item for item in want if have[item] > want[item]]
    for item in too_often:
        orders = sorted((one for one in got if key(one) == item), key=full_rank)
        if not alike(orders[0], orders[-1]):
            words = N_("{one} and {other} count as the same, in another order.")
            return tr(words, one=quoted(orders[0]), other=quoted(orders[-1]))
    groups = {
        N_("Missing: {items}."): [item for item in want if item not in have],
        N_("Should not be there: {items}."): [item for item in have if item not in want],
        N_("Too often: {items}."): too_often,
        N_("Not often enough: {items}."): [item for item in want if 0 < have[item] < want[item]],
    }

    def some(items: list[object]) -> str:
        first, more = f"`{clip(listed(shown[item] for item in items[:3]), 100)}`", len(items[3:])
        if not more:
            return first
        return trn("{items} and {count:,} more", "{items} and {count:,} more", more, items=first)

    return prose(*(tr(words, items=some(items)) for words, items in groups.items() if items))


def _ordered(got: Any, expected: Any) -> str:
    if alike(got, expected, 1):
        return tr("These are the right items, but in the wrong order.")
    pairs = enumerate(zip(got, expected, strict=False))
    index = next((i for i, (one, other) in pairs if not alike(one, other)), None)
    is_far = index and len(expected) > 4
    return tr("The first difference is at index {index}.", index=index) if is_far else ""
