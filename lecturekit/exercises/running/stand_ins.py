"""While an answer runs, these take the place of what would flood, block or end the kernel."""

import builtins
import getpass
import io
import itertools as real_itertools
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import FunctionType
from typing import Any

from lecturekit.exercises.running.watch import Watch

KEPT_CHARACTERS = 20_000
_FREE_CHARACTERS = 500_000
_CHARACTERS_A_STEP = 100
_STEPS_A_SLEEP = 10
_LONG_ITERATORS = (
    "combinations",
    "combinations_with_replacement",
    "count",
    "cycle",
    "permutations",
    "product",
    "repeat",
)


class Printout(io.TextIOBase):
    """Keeps the start of what is printed, and counts the rest."""

    def __init__(self, watch: Watch) -> None:
        self.kept = ""
        self.characters = 0
        self._watch = watch

    def write(self, text: str, /) -> int:
        # Short of a flood, the step for this call is given back, so that debugging fails no answer.
        self._watch.steps += len(text) // _CHARACTERS_A_STEP - (self.characters < _FREE_CHARACTERS)
        if self.characters < KEPT_CHARACTERS:
            self.kept += text[:KEPT_CHARACTERS]
        self.characters += len(text)
        return len(text)


class _Keyboard(io.TextIOBase):
    def __init__(self, watch: Watch) -> None:
        self._watch = watch

    def read(self, size: int | None = -1, /) -> Any:
        self._watch.stop("input")

    readline = read


def _counted(iterator: Callable[..., Iterable[object]]) -> Callable[..., Iterator[object]]:
    """`set(permutations(word))` would run wholly in C, where no step is seen and nothing stops."""

    def itertools(items: Iterable[object]) -> Iterator[object]:  # the name that `uses` counts
        for item in items:  # noqa: UP028 (nothing can interrupt `yield from`)
            yield item

    return lambda *args, **kwargs: itertools(iterator(*args, **kwargs))


@contextmanager
def stand_ins(watch: Watch, printout: Printout, functions: list[FunctionType]) -> Iterator[None]:
    def ask(*args: object, **kwargs: object) -> None:
        watch.stop("input")

    def leave(*args: object) -> None:
        watch.stop("exit")

    def sleep(seconds: float) -> None:
        watch.steps += _STEPS_A_SLEEP

    def display(*things: object, **options: object) -> None:
        print(*things)

    def ours_only(original: Any, new: Any) -> object:
        """The kernel's other threads must go on as before: one of them sleeps in a loop."""

        def choose(*args: object, **kwargs: object) -> object:
            ours = running and threading.get_ident() == thread
            return (new if ours else original)(*args, **kwargs)

        return choose if callable(new) else new

    running, thread = True, threading.get_ident()
    modules: dict[object, dict[str, object]] = {
        builtins: {"input": ask, "breakpoint": ask, "exit": leave, "quit": leave},
        getpass: {"getpass": ask},
        sys: {"stdout": printout, "stderr": printout, "stdin": _Keyboard(watch)},
        time: {"sleep": sleep},
        real_itertools: {name: _counted(getattr(real_itertools, name)) for name in _LONG_ITERATORS},
    }
    if ipython := sys.modules.get("IPython.display"):
        modules[ipython] = {"display": display}
        modules[builtins]["display"] = display
    swaps = [
        (vars(module), name, ours_only(vars(module)[name], new))
        for module, names in modules.items()
        for name, new in names.items()
        if name in vars(module)
    ]
    # The notebook may have imported them by name. Its own `exit` and `quit` would end the kernel.
    new_for = {id(namespace[name]): new for namespace, name, new in swaps}
    for namespace in {id(f.__globals__): f.__globals__ for f in functions}.values():
        for name, value in namespace.items():
            if id(value) in new_for:
                swaps.append((namespace, name, new_for[id(value)]))
            elif name in ("exit", "quit") and type(value).__name__.endswith("ExitAutocall"):
                swaps.append((namespace, name, leave))
    originals = [(namespace, name, namespace[name]) for namespace, name, _ in swaps]
    try:
        for namespace, name, new in swaps:
            namespace[name] = new
        yield
    finally:
        running = False
        for namespace, name, original in originals:
            namespace[name] = original
