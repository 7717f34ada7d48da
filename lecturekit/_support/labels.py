"""Text for a value in a picture, a trace or a report: two more styles for `lib`'s printer."""

import dataclasses
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Any, Literal

from lecturekit.common.printing import WIDTH, Printer, clip, fields_of, rank, shorten
from lecturekit.limits.guard import Stop, run_briefly

Style = Literal["label", "source"]
Special = Callable[[Any], str | None]


def describe(
    value: object, width: int = WIDTH, style: Style = "label", special: Special | None = None
) -> str:
    """One line of about `width` characters at most. It never raises and never hangs.

    A "label" uses `str()` and rounds floats. "source" is what a student would type. `special` may
    give the text for any part of the value, or None.
    """
    return (_Label if style == "label" else _Source)(special).write(value, width)


def label_of(thing: object) -> str:
    """All of `str(thing)`, unless that is a default which holds an address or a whole tree."""
    kind: Any = type(thing)
    if kind.__str__ is object.__str__:
        fields = fields_of(thing)
        if fields is not None and (kind.__repr__ is object.__repr__ or "children" in fields):
            fields.pop("children", None)
            return _Label(None)._instance(thing, fields, 2 * WIDTH)
    try:
        return run_briefly(partial(str, thing))
    except Stop:
        return str(kind.__name__)


def describe_error(error: BaseException) -> str:
    message = shorten(str(error), 100)
    return type(error).__name__ + (f": {message}" if message else "")


@dataclasses.dataclass
class _Guarded(Printer):
    special: Special | None

    def write(self, value: object, width: int) -> str:
        try:
            return (self.special and self.special(value)) or self._write(value, width)
        except (Exception, Stop):
            return self._name(value)

    def _own_text(self, write: Callable[[Any], str], value: object, width: int) -> str:
        return shorten(run_briefly(partial(write, value)), width)

    def _call(self, value: object, fields: dict[str, object], width: int) -> str:
        name = type(value).__name__
        return f"{name}({self._items(fields.values(), width - len(name) - 2, self.write)})"


class _Label(_Guarded):
    def _write(self, value: Any, width: int) -> str:
        kind: Any = type(value)
        if kind is str:  # in a picture's font, '' looks like one double quote
            return super()._write(value, width) if value else '""'
        if isinstance(value, float):
            rounded = float(f"{value:.6g}")
            mark = "≈" if rounded < value or rounded > value else ""
            return mark + repr(rounded).replace("inf", "∞")
        if isinstance(value, PurePath):  # its end says which file it is
            return clip(value.as_posix(), width, tail=width - 1)
        if callable(value) and isinstance(name := getattr(value, "__name__", None), str):
            return name
        if kind.__str__ is not object.__str__:
            return self._own_text(str, value, width)
        return super()._write(value, width)

    def _name(self, value: object) -> str:
        return type(value).__name__

    def _instance(self, value: Any, fields: dict[str, object], width: int) -> str:
        return self._call(value, fields, width) if fields else self._name(value)


class _Source(_Guarded):
    def _write(self, value: Any, width: int) -> str:
        if isinstance(value, dict):
            value = {key: value[key] for key in sorted(value, key=rank)}
        text = super()._write(value, width)
        return f'"{text[1:-1]}"' if type(value) is str and '"' not in text[1:-1] else text

    def _instance(self, value: Any, fields: dict[str, object], width: int) -> str:
        kind: Any = type(value)
        if kind.__repr__ is object.__repr__:
            return super()._instance(value, fields, width)
        defaults = {field.name: field.default for field in dataclasses.fields(value)}
        while fields and fields[last := next(reversed(fields))] == defaults[last]:
            del fields[last]
        return self._call(value, fields, width)
