"""The variables and containers that an answer can change, saved so that they can be restored."""

import dis
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from operator import is_
from types import FunctionType, MethodType
from typing import Any

from lecturekit.exercises.source import nested
from lecturekit.limits.guard import is_students

_ABSENT = object()
_ITEMS_FOLLOWED = 200  # of each container, in search of further containers


@dataclass
class Variable:
    name: str
    read: Callable[[], object]
    write: Callable[[object], object]

    def __post_init__(self) -> None:
        self._saved = self.read()

    def changed(self) -> bool:
        return self.read() is not self._saved

    def restore(self) -> None:
        self.write(self._saved)


class Container:
    def __init__(self, name: str, live: Any) -> None:
        self.name, self.live = name, live
        self._saved = dict(live) if isinstance(live, dict) else list(live)

    def changed(self) -> bool:
        if len(self.live) != len(self._saved):
            return True
        if isinstance(self.live, set):
            return not self.live.issuperset(self._saved)
        return not all(map(is_, _contents(self.live), _contents(self._saved)))

    def restore(self) -> None:
        self.live.clear()
        (self.live.update if isinstance(self.live, dict | set) else self.live.extend)(self._saved)


class SavedState:
    """The student's functions, variables, containers and caches that an answer leads to."""

    def __init__(self, answer: object, *others: object) -> None:
        self.functions: list[FunctionType] = []
        self.stores: list[Variable | Container] = []
        self.caches: list[Any] = []
        self.has_iterators = False  # such as `itertools.count()` or an open file: not restored
        self.found: list[tuple[str, Any]] = [("", answer)]
        seen = set()
        for root in (answer, *others):  # the answer first: it shows which module is the student's
            self.found.append(("", root))
            for name, value in self.found:
                if id(value) not in seen:
                    seen.add(id(value))
                    self._follow(name, value)

    def changed(self) -> list[str]:
        return [store.name for store in self.stores if store.changed()]

    def restore(self) -> None:
        """Put everything back as it was found, but for the caches, which are emptied."""
        for store in self.stores:
            if store.changed():
                store.restore()
        for cache in self.caches:
            cache.cache_clear()

    def _follow(self, name: str, value: Any) -> None:
        self.has_iterators |= isinstance(value, Iterator)
        if isinstance(value, list | dict | set | deque):
            self.stores.append(Container(name, value))
        if isinstance(value, list | dict | tuple | deque):
            items = value.values() if isinstance(value, dict) else value
            self.found += [(name, item) for item in islice(items, _ITEMS_FOLLOWED)]
        elif isinstance(value, FunctionType) and is_students(value.__globals__, value.__code__):
            self._follow_function(value)
        elif isinstance(value, MethodType):
            self.found += [(name, value.__func__), (name, value.__self__)]
        elif isinstance(value, type):
            self._follow_class(value)
        elif callable(value) and hasattr(value, "__wrapped__"):
            self.found.append((name, value.__wrapped__))
            if hasattr(value, "cache_clear"):
                self.caches.append(value)
        elif hasattr(value, "__dict__") and self._is_students_class(type(value)):
            self.found += [(name, vars(value)), (name, type(value))]

    def _follow_function(self, function: FunctionType) -> None:
        self.functions.append(function)
        code, namespace = function.__code__, function.__globals__
        parameters = code.co_varnames[: code.co_argcount]
        self.found += zip(parameters[::-1], (function.__defaults__ or ())[::-1], strict=False)
        self.found += [*(function.__kwdefaults__ or {}).items(), (code.co_name, vars(function))]
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            if name == "__classdict__":  # Python 3.14 keeps a whole class here, for its annotations
                continue
            with suppress(ValueError):  # the variable has no value yet
                self._attribute(name, cell, "cell_contents")
        for step in chain.from_iterable(map(dis.get_instructions, nested(code))):
            name = step.argval
            if step.opname == "STORE_GLOBAL":
                read = partial(namespace.get, name, _ABSENT)
                self.stores.append(Variable(name, read, partial(_assign, namespace, name)))
            elif step.opname == "LOAD_GLOBAL" and name in namespace:
                self.found.append((name, namespace[name]))

    def _follow_class(self, kind: type) -> None:
        for owner in filter(self._is_students_class, kind.__mro__):
            for name, value in vars(owner).items():
                if isinstance(value, int | float | str) and not name.startswith("_"):
                    self._attribute(name, owner, name)
                elif callable(value) or not name.startswith("__"):
                    self.found.append((name, value))

    def _attribute(self, name: str, owner: object, attribute: str) -> None:
        read = partial(getattr, owner, attribute)
        self.stores.append(Variable(name, read, partial(setattr, owner, attribute)))
        self.found.append((name, read()))

    def _is_students_class(self, kind: type) -> bool:
        homes = {function.__module__ for function in self.functions}
        return kind is self.found[0][1] or kind.__module__ in homes - {"builtins"}


def _contents(container: Any) -> Any:
    return chain(container, container.values()) if isinstance(container, dict) else container


def _assign(namespace: dict[str, object], name: str, value: object) -> None:
    if value is _ABSENT:
        del namespace[name]
    else:
        namespace[name] = value
