"""Short text for any value, the same in every run."""

import dataclasses
import math
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from itertools import accumulate
from numbers import Real
from typing import Any
from unicodedata import east_asian_width

from lecturekit.common.language import grouped, tr, trc

WIDTH = 32
_FULL_WIDTH_STOPS = "。\N{FULLWIDTH QUESTION MARK}\N{FULLWIDTH EXCLAMATION MARK}"
_LARGEST_SORTED_SET = 300
_ADDRESS = re.compile(r" (object )?at 0x[0-9a-fA-F]+")


def brief(value: object) -> str:
    """A repr that fits in a sentence, whatever the value."""
    return Printer().write(value, 80)


def prose(*sentences: str) -> str:
    """Those that are not empty, one after another. A full-width stop has its own space."""
    said = ""
    for sentence in filter(None, sentences):
        said += sentence if said[-1:] in _FULL_WIDTH_STOPS else f" {sentence}"
    return said


def with_stop(words: str) -> str:
    """With a full stop, unless they are empty or end a sentence already."""
    return (
        words
        if words[-1:] in f".?!{_FULL_WIDTH_STOPS}"
        else words + trc("the end of a sentence", ".")
    )


def commas(items: Iterable[object]) -> str:
    return trc("between the items of a list", ", ").join(map(str, items))


def listed(items: Iterable[str], *, either: bool = False) -> str:
    """The items as a phrase: a, b and c. With `either`: a, b or c."""
    *others, last = list(items) or [""]
    places = {"others": commas(others), "last": last}
    if either and others:
        return trc("the end of a list", "{others} or {last}", **places)
    return trc("the end of a list", "{others} and {last}", **places) if others else last


def nearest(name: str, names: Iterable[str], cutoff: float = 0.8) -> list[str]:
    """Up to three names that differ from this one only in capitals or a few letters."""
    by_folded = {each.casefold(): each for each in names}
    return [by_folded[near] for near in get_close_matches(name.casefold(), by_folded, 3, cutoff)]


def clip(text: str, width: int, lines: int = 1, *, tail: int = 0) -> str:
    """At most `lines` lines of `width` columns. A long line keeps its last `tail` columns."""
    kept = text.rstrip("\n").split("\n", lines)
    if len(kept) > lines:
        kept[lines - 1 :] = ["…" if lines > 1 else kept[0] + "…"]
    return "\n".join(
        line
        if _start(line, width) == line
        else _start(line, width - tail - 1).rstrip() + "…" + _start(line[::-1], tail)[::-1]
        for line in kept
    )


def _start(line: str, width: int) -> str:
    """As much as fits, where a Japanese character takes two columns."""
    if line.isascii():
        return line[:width]
    ends = accumulate(2 if east_asian_width(letter) in "WF" else 1 for letter in line[:width])
    return line[: sum(end <= width for end in ends)]


def shorten(text: str, width: int) -> str:
    """`text` joined into one line, without memory addresses, and clipped."""
    return clip(" / ".join(_ADDRESS.sub("", text[: 4 * width + 40]).strip().splitlines()), width)


def figure(number: int, separator: str = ",", digits: int = 30) -> str:
    """The number in groups of three digits, or rounded if it has more than `digits` of them."""
    if abs(number) < 10 ** min(digits, 400):  # str() refuses a very long int
        return grouped(f"{number:,}") if separator == "," else format(number, separator)
    exponent, fraction = divmod(math.log10(abs(number)), 1)
    start, carry = f"{10**fraction:.3e}".split("e")
    return f"≈{'-' if number < 0 else ''}{start}e{int(exponent) + int(carry)}"


class Printer:
    """Writes a value much as `repr` does, in one line of about `width` characters at most."""

    def write(self, value: object, width: int) -> str:
        try:
            return self._write(value, width)
        except Exception:  # a half-built object, or a fault in its __repr__
            return self._name(value)

    def _write(self, value: Any, width: int) -> str:
        kind: Any = type(value)
        if kind is int:
            return figure(value, "", max(width, 12))
        if kind is str:
            return repr(value if len(value) <= width - 2 else value[: max(width - 3, 1)] + "…")
        if value is None or kind is bool or kind is float:
            return repr(value)
        if isinstance(value, list | tuple | set | frozenset | dict | deque):
            return self._collection(value, width)
        if isinstance(value, Iterator):
            return self._name(value)
        if (fields := fields_of(value)) is not None:
            return self._instance(value, fields, width)
        return self._own_text(repr, value, width)

    def _name(self, value: object) -> str:
        return f"<{type(value).__name__}>"

    def _own_text(self, write: Callable[[Any], str], value: object, width: int) -> str:
        return shorten(write(value), width)

    def _instance(self, value: Any, fields: dict[str, object], width: int) -> str:
        kind: Any = type(value)
        if kind.__repr__ is not object.__repr__:
            room = width - len(kind.__name__) - 2
            return f"{kind.__name__}({self._items(fields.items(), room, self._keyword)})"
        if kind.__str__ is object.__str__:
            return self._name(value)
        return f"<{kind.__name__} {self._own_text(str, value, width)}>"

    def _collection(self, value: Any, width: int) -> str:
        name, room = type(value).__name__, width - 2
        if isinstance(value, dict):
            return "{" + self._items(value.items(), room, self._entry) + "}"
        if isinstance(value, set | frozenset):
            # A set's own order varies from run to run, and sorting a big one is slow.
            if len(value) > max(_LARGEST_SORTED_SET, width):
                return tr("<set of {count:,}>", count=len(value))
            in_order = sorted(value, key=lambda item: rank(item, min(room, WIDTH)))
            items = self._items(in_order, room, self.write)
            return "{" + items + "}" if value else "set()"
        if isinstance(value, deque):
            return f"{name}([{self._items(value, room - len(name) - 2, self.write)}])"
        items = self._items(value, room, self.write)
        if isinstance(value, list):
            return f"[{items}]"
        if hasattr(type(value), "_fields"):
            return f"{name}({items})"
        return f"({items},)" if len(value) == 1 else f"({items})"

    def _entry(self, pair: tuple[object, object], room: int) -> str:
        return f"{self.write(pair[0], room)}: {self.write(pair[1], room)}"

    def _keyword(self, pair: tuple[str, object], room: int) -> str:
        return f"{pair[0]}={self.write(pair[1], room)}"

    def _items(self, items: Iterable[Any], room: int, write: Callable[[Any, int], str]) -> str:
        # Each level of nesting has less room, so even a list that holds itself comes to an end.
        kept: list[str] = []
        left = room
        for item in items:
            text = write(item, room) if left > 0 else None
            if text is None or (kept and len(text) > left):
                return ", ".join([*kept, "…"])
            kept.append(text)
            left -= len(text) + 2
        return ", ".join(kept)


def fields_of(value: Any) -> dict[str, object] | None:
    """What an object holds, or None if its class has a repr of its own to say that."""
    kind: Any = type(value)
    if kind.__repr__ is object.__repr__:
        attributes = vars(value) if kind.__dictoffset__ else {}
        return {name: held for name, held in attributes.items() if not name.startswith("_")}
    if dataclasses.is_dataclass(kind) and hasattr(kind.__repr__, "__wrapped__"):
        # The repr that dataclasses write has no limit, and lists a set in an order that varies.
        return {f.name: getattr(value, f.name) for f in dataclasses.fields(kind) if f.repr}
    return None


def rank(item: object, width: int = WIDTH) -> tuple[int, Any]:
    """A key that sorts values of any mixture of types, by their first `width` characters or so."""
    if isinstance(item, int | float | Real):
        return 0, item
    if isinstance(item, str):
        return 2, item
    if isinstance(item, list | tuple):
        return 1, [rank(part, width - 4) for part in item[: max(width, 0)]]
    return 3, Printer().write(item, width - 4) if width > 0 else ""
