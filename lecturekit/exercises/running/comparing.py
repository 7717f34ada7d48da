"""Whether a result is right and, if not, what can be said of the difference."""

from collections import Counter
from numbers import Number
from typing import Any

from lecturekit.common.printing import clip
from lecturekit.exercises.running.tasks import Task
from lecturekit.exercises.values import (
    CUT_SHORT,
    Verbatim,
    full_rank,
    kind_of,
    listed,
    plain,
    quoted,
)


def same(task: Task, one: object, other: object) -> bool:
    return bool(plain(one, task.free_order) == plain(other, task.free_order))


def difference(task: Task, got: Any) -> str | None:
    """None if `got` is right. Otherwise a sentence, which is empty if there is nothing to add."""
    expected, judge = task.expected, task.exercise.judge
    if same(task, got, expected):
        return None
    if got is None or expected is None:
        return ""
    if got == Verbatim("<generator>"):
        return "This is a generator. Here the result should come back with `return`, not `yield`."
    if isinstance(expected, Verbatim) and not isinstance(got, Verbatim):
        return f"The result should be a new `{task.exercise.name}`."
    if wrong_item := _wrong_kind_of_item(got, expected):
        return wrong_item
    if task.free_order and isinstance(got, list | tuple | set):
        return _unordered(got, expected, task.free_order)
    if _kind(got) != _kind(expected) and _kind(expected):
        instead = f", not {kind_of(got)}" if _kind(got) else ""
        return f"The result should be {kind_of(expected)}{instead}."
    if judge:
        try:
            return judge(plain(got), expected, *task.arguments)
        except (TypeError, ValueError, LookupError, AttributeError):
            return "The result does not have the form that the exercise asks for."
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
    return kind_of(value) if isinstance(value, Number | str | set | dict) else ""


def _unordered(got: Any, expected: Any, free_order: int) -> str:
    if CUT_SHORT in got:
        return "There are far more items than there should be."
    shown = {plain(item, free_order - 1): item for item in sorted([*got, *expected], key=full_rank)}
    have, want = Counter(plain(got, free_order)), Counter(plain(expected, free_order))
    groups = {
        "Missing": [item for item in want if item not in have],
        "Should not be there": [item for item in have if item not in want],
        "Too often": [item for item in want if have[item] > want[item]],
        "Not often enough": [item for item in want if 0 < have[item] < want[item]],
    }
    for item in groups["Too often"]:
        orders = sorted((one for one in got if plain(one, free_order - 1) == item), key=full_rank)
        if plain(orders[0]) != plain(orders[-1]):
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
    if plain(got, 1) == plain(expected, 1):
        return "These are the right items, but in the wrong order."
    pairs = enumerate(zip(plain(got), plain(expected), strict=False))
    index = next((i for i, (one, other) in pairs if one != other), None)
    return f"The first difference is at index {index}." if index and len(expected) > 4 else ""
