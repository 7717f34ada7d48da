"""Whether an outcome is right and, if not, what can be said of the difference."""

import inspect
from collections import Counter
from numbers import Number
from typing import Any, NamedTuple

from lecturekit.common.printing import clip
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


def wrong_effects(task: Task, got: Outcome) -> list[Mismatch]:
    wanted, demanded, found = task.wanted, demands(task.exercise), []
    free_order = 0 if has_a_result(task) else task.free_order
    for place in sorted(wanted.changed.keys() | got.changed.keys()):
        before = task.before[place]
        after, should = got.changed.get(place, before), wanted.changed.get(place, before)
        if not alike(after, should, free_order):
            rows = {"Before": before, "Should become": should, "Became": after}
            name = [*inspect.signature(task.exercise.reference).parameters, "it"][place:][0]
            words = f"`{name}` should {'end up different' if place in got.changed else 'change'}."
            if isinstance(after, Turtle) and isinstance(should, Turtle):
                words = "The drawing is different."
                if ink(after) == ink(should):
                    words = "The drawing is right, but the turtle does not end as it should."
                rows = {"Should end as": should, "Ended as": after}
                rows = {} if ending(after) == ending(should) else rows
            elif place not in got.changed:
                words += " Change it in place: the caller does not see a new one."
            elif place not in wanted.changed:
                words = f"`{name}` should stay as it was."
            found.append(Mismatch([(label, written(rows[label])) for label in rows], words))
    if demanded.prints:
        lines, should = got.printed.splitlines(), wanted.printed.splitlines()
        if not alike(lines, should, free_order):
            found.append(_of_text(("Should print", "Printed"), should, lines))
    for name in sorted(wanted.written.keys() | got.written.keys()):
        before = contents(wanted.files or {}, name)
        after, should = got.written.get(name, before), wanted.written.get(name, before)
        if not alike(after, should):
            texts = (each if isinstance(each, str) else written(each) for each in (should, after))
            mismatch = _of_text(("Should be", "Is"), *map(str.splitlines, texts))
            found.append(mismatch._replace(rows=[("File", name), *mismatch.rows]))
    return found


def _of_text(labels: tuple[str, str], should: list[str], got: list[str]) -> Mismatch:
    """Shows the lines from just before the first difference."""
    pairs = enumerate(zip(should, got, strict=False))
    place = next((i for i, (one, other) in pairs if one != other), min(len(should), len(got)))
    start = place - 2 if place > 4 else 0
    texts = ("\n".join(["…"] * bool(start) + lines[start:]) or "nothing" for lines in (should, got))
    words = f"The first difference is in line {place + 1}." if place else ""
    return Mismatch(list(zip(labels, texts, strict=True)), words)


def difference(task: Task, got: Any) -> str | None:
    """None if `got` is right. Otherwise a sentence, which is empty if there is nothing to add."""
    expected = task.expected
    if same(task, got, expected):
        return None
    if isinstance(expected, Raised):
        return f"This call should raise `{expected.text}`, and not return."
    if not has_a_result(task):
        return None
    if got is None or expected is None:
        return ""
    if got == Verbatim("<generator>"):
        return "This is a generator. Here the result should come back with `return`, not `yield`."
    if task.method == "play" and task.exercise.is_game and not isinstance(got, Verbatim):
        return f"The result should be a new `{task.exercise.name}`."
    if wrong_item := _wrong_kind_of_item(got, expected):
        return wrong_item
    if task.free_order and isinstance(got, list | tuple | set):
        return _unordered(got, expected, task.free_order)
    if _kind(got) != _kind(expected) and _kind(expected):
        instead = f", not {kind_of(got)}" if _kind(got) else ""
        return f"The result should be {kind_of(expected)}{instead}."
    if task.exercise.judge:
        return task.judged(got)
    return _ordered(got, expected) if isinstance(expected, list) else ""


def _wrong_kind_of_item(got: Any, expected: Any) -> str:
    if not (isinstance(got, list) and isinstance(expected, list) and got and expected):
        return ""
    if Verbatim("<generator>") in got:
        return "One of the items is a whole generator. To pass on its items, write `yield from`."
    wanted = {_kind(item) for item in expected}
    if len(wanted) == 1 and all(wanted) and not wanted & {_kind(item) for item in got}:
        return f"Each item should be {wanted.pop()}, but {quoted(got[0])} is not."
    return ""


def _kind(value: object) -> str:
    """Empty for a value of which we cannot speak."""
    if isinstance(value, list | tuple):
        return "a list or tuple"
    return kind_of(value) if isinstance(value, Number | str | set | dict | Record) else ""


def _unordered(got: Any, expected: Any, free_order: int) -> str:
    if CUT_SHORT in got:
        return "There are far more items than there should be."

    def key(item: object) -> object:
        """Floats and objects can be alike without being equal, so they go by the expected one."""
        own = plain(item, free_order - 1)
        is_known = own in want or len(want) * len(got) > _PAIRS_COMPARED
        return own if is_known else next((each for each in want if alike(own, each)), own)

    want = Counter(plain(expected, free_order))
    shown = {key(item): item for item in sorted([*got, *expected], key=full_rank)}
    have = Counter(map(key, plain(got, free_order)))
    groups = {
        "Missing": [item for item in want if item not in have],
        "Should not be there": [item for item in have if item not in want],
        "Too often": [item for item in want if have[item] > want[item]],
        "Not often enough": [item for item in want if 0 < have[item] < want[item]],
    }
    for item in groups["Too often"]:
        orders = sorted((one for one in got if key(one) == item), key=full_rank)
        if not alike(orders[0], orders[-1]):
            return (
                f"{quoted(orders[0])} and {quoted(orders[-1])} count as the same, in another order."
            )
    return " ".join(
        f"{title}: `{clip(listed(shown[item] for item in items[:3]), 100)}`"
        + (f" and {len(items) - 3:,} more." if len(items) > 3 else ".")
        for title, items in groups.items()
        if items
    )


def _ordered(got: Any, expected: Any) -> str:
    if alike(got, expected, 1):
        return "These are the right items, but in the wrong order."
    pairs = enumerate(zip(got, expected, strict=False))
    index = next((i for i, (one, other) in pairs if not alike(one, other)), None)
    return f"The first difference is at index {index}." if index and len(expected) > 4 else ""
