"""Safe copies as JSON, and back. Reading runs no code that the writer chose."""

import sys
from dataclasses import is_dataclass
from decimal import Decimal
from fractions import Fraction
from pathlib import PurePath
from typing import Any

from lecturekit.exercises import input_types
from lecturekit.exercises.values import Raised, Record, Verbatim, written

_COLLECTIONS = {kind.__name__: kind for kind in (list, tuple, set, frozenset)}
_FROM_TEXT: dict[str, Any] = {
    kind.__name__: kind for kind in (Fraction, Decimal, complex, PurePath)
}
_WITH_TEXT = {kind.__name__: kind for kind in (Raised, Verbatim)}


def encoded(value: object) -> Any:
    numbers: dict[int, int] = {}

    def encode(part: Any) -> Any:
        if part is None or isinstance(part, bool | float | str):
            return part
        if isinstance(part, int):
            return part if part.bit_length() < 64 else ["int", hex(part)]
        if isinstance(part, bytes):
            return ["bytes", part.hex()]
        if isinstance(part, dict):
            return ["dict", [[encode(key), encode(item)] for key, item in part.items()]]
        if isinstance(part, Verbatim):
            return [type(part).__name__, part.text]
        for name, kind in (_COLLECTIONS | _FROM_TEXT).items():
            if isinstance(part, kind):
                return [name, [*map(encode, part)] if name in _COLLECTIONS else str(part)]
        kind = input_types.Tree if isinstance(part, input_types.Tree) else type(part)
        if not (isinstance(part, Record) or _courses_class(kind.__module__, kind.__name__)):
            return ["Verbatim", written(part)]
        is_new = id(part) not in numbers
        number = numbers.setdefault(id(part), len(numbers))
        fields = {name: encode(held) for name, held in vars(part).items()} if is_new else {}
        return ["object", number, kind.__module__, kind.__name__, fields]

    return encode(value)


def decoded(data: Any) -> Any:
    """Data that `encoded` did not write may raise any error."""
    objects: dict[int, object] = {}

    def decode(part: Any) -> Any:
        match part:
            case None | int() | float() | str():
                return part
            case ["int", digits]:
                return int(digits, 16)
            case ["bytes", digits]:
                return bytes.fromhex(digits)
            case ["dict", pairs]:
                return {decode(key): decode(item) for key, item in pairs}
            case [name, list(items)]:
                return _COLLECTIONS[name](map(decode, items))
            case [name, str(text)]:
                return (_FROM_TEXT | _WITH_TEXT)[name](text)
            case ["object", number, module, name, fields]:
                if number not in objects:
                    kind = _courses_class(module, name) or type(
                        name, (Record,), {"parameters_": {}}
                    )
                    objects[number] = object.__new__(kind)
                vars(objects[number]).update({key: decode(held) for key, held in fields.items()})
                return objects[number]
        raise ValueError("This is not an encoded value.")

    return decode(data)


def _courses_class(module: str, name: str) -> type | None:
    """A position or a tree, which is nothing but its fields."""
    is_courses = module.startswith("lib.") or module == input_types.__name__
    kind = vars(sys.modules[module]).get(name) if is_courses and module in sys.modules else None
    is_data = kind is input_types.Tree or (isinstance(kind, type) and is_dataclass(kind))
    return kind if is_data else None
