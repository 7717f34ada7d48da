"""Whatever an answer returns, made safe to keep, to compare and to print."""

import dataclasses
from collections import deque
from collections.abc import Iterable, Iterator, KeysView, ValuesView
from contextlib import suppress
from functools import partial
from itertools import islice
from numbers import Number
from typing import Any

from lecturekit._support.labels import describe
from lecturekit.common.printing import clip, rank
from lecturekit.exercises.input_types import Node, Tree, as_typed

_DEEPEST = 40
_NODE_FIELDS = ("value", "left", "right")
_NO_LIMIT = 10**7
_KINDS = {
    bool: "`True` or `False`",
    Number: "a number",
    str: "a string",
    list: "a list",
    tuple: "a tuple",
    set: "a set",
    dict: "a dictionary",
    Iterator: "a generator",
}


@dataclasses.dataclass(frozen=True, repr=False)
class Verbatim:
    """Stands for a value of which only the text is kept."""

    text: str

    def __repr__(self) -> str:
        return self.text


CUT_SHORT = Verbatim("…")
full_rank = partial(rank, width=_NO_LIMIT)  # a key for sorting, to which every part matters


def is_ours(value: object) -> bool:
    """Whether its class is the course's, so that using it runs no code of the student's."""
    return getattr(type(value), "__module__", "").startswith(("lib.", "lecturekit."))


def safe_copy(value: object, items: int = 100_000) -> Any:
    """A copy that later calls cannot change, of bounded size, with none of the student's code."""

    def copies(values: Iterable[object], depth: int) -> list[Any]:
        return [copy(item, depth + 1) for item in islice(values, max(items, 0) + 1)]

    def copy(value: Any, depth: int) -> Any:
        nonlocal items
        items -= 1
        if items < 0 or depth > _DEEPEST:
            return CUT_SHORT
        if value is None or isinstance(value, Number | str):
            return value
        if isinstance(value, tuple):
            kind = type(value) if hasattr(value, "_fields") else tuple
            return tuple.__new__(kind, copies(value, depth))
        if isinstance(value, list | deque | range | KeysView | ValuesView):
            return copies(value, depth)
        if isinstance(value, set | frozenset):
            parts = copies(value, depth)
            with suppress(TypeError):  # the copy of a set within a set cannot be in a set
                return set(parts)
            return sorted(parts, key=full_rank)
        if isinstance(value, dict):
            return dict(zip(copies(value, depth), copies(value.values(), depth), strict=False))
        if isinstance(value, Tree):
            parts = copies([vars(value).get("label"), vars(value).get("children")], depth - 1)
            return Tree(parts[0], *(parts[1] if isinstance(parts[-1], list) else parts[1:]))
        fields = getattr(value, "__dict__", {}) if type(value).__name__ == "Node" else {}
        if all(name in fields for name in _NODE_FIELDS):
            return Node(*(copy(fields[name], depth + 1) for name in _NODE_FIELDS))
        return value if is_ours(value) else Verbatim(f"<{type(value).__name__}>")

    try:
        return copy(value, 0)
    except TypeError:  # the copy of a dictionary's key cannot be a key
        return CUT_SHORT


def plain(value: Any, free_order: int = 0) -> Any:
    """A safe copy in a form that `==` can compare: a list is as good as a tuple."""
    if isinstance(value, list | tuple) or (free_order and isinstance(value, set)):
        items = [plain(item, max(free_order - 1, 0)) for item in value]
        return tuple(sorted(items, key=full_rank) if free_order else items)
    if isinstance(value, set):
        return frozenset(map(plain, value))
    if isinstance(value, dict):
        return frozenset({(plain(key), plain(item)) for key, item in value.items()} | {"dict"})
    return value


def written(value: object) -> str:
    """The value as a student would type it."""
    return describe(value, _NO_LIMIT, "source", _special_text)


def _special_text(part: object) -> str | None:
    if isinstance(part, Verbatim):
        return part.text
    if isinstance(part, Tree):
        return f"Tree({listed([part.label, *part.children])})"
    return as_typed(part)


def listed(values: Iterable[object]) -> str:
    return ", ".join(map(written, values))


def quoted(value: object, width: int = 80) -> str:
    """The value as it stands in a sentence."""
    return f"`{clip(written(value), width, tail=width // 4)}`"


def kind_of(value: object) -> str:
    """Its type in plain words, such as "a list"."""
    if value is None:
        return "`None`"
    name = type(value).__name__
    return next((words for kind, words in _KINDS.items() if isinstance(value, kind)), f"a `{name}`")
