"""Whatever an answer returns, made safe to keep and to print."""

import dataclasses
import inspect
import sys
from collections import deque
from collections.abc import Iterable, KeysView, ValuesView
from contextlib import suppress
from enum import Enum
from functools import lru_cache, partial
from itertools import islice
from numbers import Number
from pathlib import PurePath
from typing import Any, ClassVar, cast

from lecturekit._support.labels import describe
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import clip, rank
from lecturekit.exercises import checks
from lecturekit.exercises.input_types import Node, Tree, as_typed
from lib.turtle import Turtle

DEEPEST, MOST_ITEMS = 80, 100_000
_NO_LIMIT = 10**7
_OBJECTS_WRITTEN = 2_000  # objects that share their parts can be far longer to write than to hold
_KINDS = {
    bool: N_("`True` or `False` is needed."),
    Number: N_("A number is needed."),
    str: N_("A string is needed."),
    list: N_("A list is needed."),
    tuple: N_("A tuple is needed."),
    set: N_("A set is needed."),
    dict: N_("A dictionary is needed."),
}


@dataclasses.dataclass(frozen=True, repr=False)
class Verbatim:
    """Stands for a value of which only the text is kept."""

    text: str

    def __repr__(self) -> str:
        return self.text


class Raised(Verbatim):
    """Stands for the result of a call that raises on purpose. Its text is the error's name."""

    def __repr__(self) -> str:
        return tr("raises {error}", error=self.text)


class Record:
    """A copy of an object, with its fields and the name of its class, but none of its code."""

    parameters_: ClassVar[dict[str, object]]  # those of the constructor, with their defaults

    def __repr__(self) -> str:
        return written(self)


CUT_SHORT = Verbatim("…")
full_rank = partial(rank, width=_NO_LIMIT)  # a key for sorting, to which every part matters


def is_ours(value: object) -> bool:
    """Whether its class is the course's, so that using it runs no code of the student's."""
    return _package(type(value)) in ("lib", "lecturekit") and not isinstance(value, Record)


def is_home_made(kind: type) -> bool:
    """Whether the class is a teacher's or a student's."""
    package = _package(kind)
    return package not in ("lib", "lecturekit") and package not in sys.stdlib_module_names


def home_of(kind: type) -> str:
    """The module from which a student would import it."""
    return "lib.games" if kind.__module__.startswith("lib.games.") else kind.__module__


def _package(kind: type) -> str:
    """A class in a lecture's checks is the teacher's, though it is imported as part of the kit."""
    return str(kind.__module__).removeprefix(checks.__name__).partition(".")[0]


def safe_copy(value: object, items: int = MOST_ITEMS, kinds: set[type] | None = None) -> Any:
    """A copy that later calls cannot change, of bounded size, with none of the student's code.

    The classes of its parts are added to `kinds`.
    """
    records: dict[int, Record] = {}

    def copies(values: Iterable[object], depth: int) -> list[Any]:
        return [copy(item, depth + 1) for item in islice(values, max(items, 0) + 1)]

    def copy(value: Any, depth: int) -> Any:
        nonlocal items
        items -= 1
        if items < 0 or depth > DEEPEST:
            return CUT_SHORT
        if kinds is not None:
            kinds.add(type(value))
        if isinstance(value, Enum):
            return Verbatim(written(value))
        if _package(type(value)) == "numpy":
            return copy(value.tolist(), depth)
        if value is None or isinstance(value, str | Number | bytes | PurePath):
            return _of_its_base_class(value) if is_home_made(type(value)) else value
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
        if isinstance(value, Turtle):  # adding refuses a field that is no longer a number
            x, y, heading = (number + 0.0 for number in (value.x, value.y, value.heading))
            return Turtle(x, y, heading, bool(value.pen_is_down), list(value.lines))
        if not _is_object(value):
            return value if is_ours(value) else Verbatim(written(value))
        if id(value) not in records:  # kept before it is filled, since it may lead back to itself
            record = records[id(value)] = _record_class(cast(Any, type(value)))()
            fields = _fields(value)
            vars(record).update(zip(fields, copies(fields.values(), depth), strict=False))
        return records[id(value)]

    try:
        return copy(value, 0)
    except TypeError:  # the copy of a dictionary's key cannot be a key
        return CUT_SHORT


def _of_its_base_class(value: Any) -> object:
    """A subclass of `int` could say that it is equal to everything."""
    for base in (int, float, str, bytes):
        if isinstance(value, base):
            return cast(Any, base).__getnewargs__(value)[0]
    return Verbatim(written(value))


def _is_object(value: object) -> bool:
    """Whether it is known by its fields."""
    is_data = isinstance(value, str | Number | bytes | list | tuple | set | dict | Enum | type)
    is_own = is_home_made(type(value)) and _package(type(value)) != "numpy"
    return isinstance(value, Node | Record) or (is_own and not is_data)


def _fields(value: object) -> dict[str, object]:
    state: Any = object.__getstate__(value)  # a pair, if the class has slots
    parts = state if isinstance(state, tuple) else [state]
    return {name: held for part in parts for name, held in (part or {}).items()}


@lru_cache(maxsize=64)
def _record_class(kind: Any) -> type[Record]:
    if issubclass(kind, Record):
        return kind  # type: ignore[no-any-return]
    _, *parameters = inspect.signature(kind.__init__).parameters.values()
    defaults = {parameter.name: parameter.default for parameter in parameters}
    return type(kind.__name__, (Record,), {"parameters_": defaults, "__module__": __name__})


def written(value: object, *, exactly: bool = False) -> str:
    """The value as a student would type it.

    With `exactly`, each object is `Object(number, class name, **fields)`, in full only once.
    """
    above: list[int] = []
    numbers: dict[int, int] = {}
    room = _OBJECTS_WRITTEN

    def write(part: object) -> str:
        return describe(part, _NO_LIMIT, "source", special)

    def special(part: object) -> str | None:
        if isinstance(part, Verbatim):
            return f"{type(part).__name__}({write(part.text)})" if exactly else repr(part)
        if isinstance(part, Enum):
            return f"{type(part).__name__}.{part.name}"
        if isinstance(part, PurePath):
            return f"Path({write(part.as_posix())})"
        if isinstance(part, Turtle) and exactly:
            return f"Turtle({', '.join(map(repr, vars(part).values()))})"
        if isinstance(part, Tree):
            return f"Tree({', '.join(map(write, [part.label, *part.children]))})"
        if _is_object(part):
            return numbered(part) if exactly else constructed(part)
        return as_typed(part)

    def by_name(fields: dict[str, object]) -> list[str]:
        return [f"{name}={write(held)}" for name, held in fields.items()]

    def numbered(record: object) -> str:
        is_new = id(record) not in numbers
        number = numbers.setdefault(id(record), len(numbers) + 1)
        parts = [
            str(number),
            write(type(record).__name__),
            *by_name(_fields(record) if is_new else {}),
        ]
        return f"Object({', '.join(parts)})"

    def constructed(record: object) -> str:
        nonlocal room
        name, fields = type(record).__name__, _fields(record)
        defaults = _record_class(cast(Any, type(record))).parameters_
        if id(record) in above:
            return f"<{name} ↑{len(above) - above.index(id(record)) - 1}>"  # how far up it is
        if (room := room - 1) < 0:
            return "…"
        above.append(id(record))
        if fields.keys() == defaults.keys():
            given = list(defaults)
            while given and fields[given[-1]] is defaults[given[-1]]:
                given.pop()
            parts = [write(fields[each]) for each in given]
        else:
            parts = by_name(fields)
        above.pop()
        return f"{name}({', '.join(parts)})"

    return write(value)


def listed(values: Iterable[object]) -> str:
    return ", ".join(map(written, values))


def quoted(value: object, width: int = 80) -> str:
    """The value as it stands in a sentence."""
    return f"`{clip(written(value), width, tail=width // 4)}`"


def kind_of(value: object) -> str:
    """The name of its type, but the same for all numbers."""
    return next((kind for kind in _KINDS if isinstance(value, kind)), type(value)).__name__


def kind_needed(expected: object) -> str:
    known = (tr(words) for kind, words in _KINDS.items() if isinstance(expected, kind))
    return next(known, "") or tr("An object of type `{kind}` is needed.", kind=kind_of(expected))
