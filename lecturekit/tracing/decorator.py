"""The `@trace` decorator."""

import functools
import inspect
import sys
from collections.abc import Callable, Generator, Iterator
from itertools import islice
from typing import (
    TYPE_CHECKING,
    Any,
    Concatenate,
    Generic,
    NoReturn,
    ParamSpec,
    Self,
    TypeVar,
    cast,
    overload,
)

from lecturekit._support.labels import describe
from lecturekit.common.language import N_, tr
from lecturekit.tracing.follower import Follower
from lecturekit.tracing.nested import code_of
from lecturekit.tracing.printed import routing_stdout
from lecturekit.tracing.record import Trace
from lecturekit.tracing.recorder import Request
from lecturekit.tracing.running import DEEP, generate, hide_own_frames, this_thread

P = ParamSpec("P")
Q = ParamSpec("Q")
R = TypeVar("R")
T = TypeVar("T")
Returned = TypeVar("Returned", covariant=True)
Result = TypeVar("Result", covariant=True)

YIELD_LIMIT = 1_000_000


def _signature(function: Callable[..., object]) -> inspect.Signature:
    if sys.version_info >= (3, 14):  # an annotation may name a class that is still being defined
        from annotationlib import Format

        return inspect.signature(function, annotation_format=Format.STRING)
    return inspect.signature(function)


class Traced(Generic[P, Returned, Result]):
    """A function that behaves as before, and has `.trace(...)` besides."""

    __name__: str

    def __init__(self, function: Callable[P, Returned]) -> None:
        functools.update_wrapper(self, function)
        self._function = function
        self._name = getattr(function, "__name__", type(function).__name__)
        self._signature = _signature(function)
        self._code = code_of(function)
        self._is_generator = inspect.isgeneratorfunction(function)
        # Hidden here by the property, but copied by a decorator that is written above @trace.
        vars(self)["trace"] = self._refuse_order

    def __call__(self, /, *args: P.args, **kwargs: P.kwargs) -> Returned:
        run = this_thread.run
        if self._is_generator:
            generator: Any = self._function(*args, **kwargs)
            return cast(Returned, generate(self._request(args, kwargs), generator))
        depth, limit = run.depth, 0
        if depth < DEEP:  # the usual case, which is spared a further call
            run.depth = depth + 1
        else:
            try:
                limit = run.descend()
            except RecursionError as too_deep:
                hide_own_frames(too_deep)
                raise
        run.calls += 1
        try:
            if run.recorder is None:
                return self._function(*args, **kwargs)
            value: Returned = run.record(run.recorder, self._request(args, kwargs))
            return value
        except Exception as error:
            if run.recorder is None and run.unwound is not None:
                run.note_failure(self._request(args, kwargs), error)
            hide_own_frames(error)
            raise
        finally:
            run.depth = depth
            if limit:
                sys.setrecursionlimit(limit)

    @property
    def trace(self) -> Callable[P, Trace[Result]]:
        """Call the function, and return the record of every traced call that this leads to."""
        return self._trace

    def _trace(self, /, *args: P.args, **kwargs: P.kwargs) -> Trace[Result]:
        run = this_thread.run
        recorder = Follower(run.calls, run.tell, trace)
        outer = run.recorder, run.write
        result: Any = None
        failure = None
        try:
            run.recorder, run.write = recorder, recorder.write
            with routing_stdout():
                result = self(*args, **kwargs)
                if isinstance(result, Iterator):
                    result = self._drain(result)
        except Exception as error:
            hide_own_frames(error)
            if not recorder.calls:
                raise
            failure = error
        finally:
            run.recorder, run.write = outer
            recorder.stop_following()
        recorder.finish(run.calls)
        return Trace(recorder, result, failure)

    def _drain(self, values: Iterator[T]) -> list[T]:
        kept = list(islice(values, YIELD_LIMIT + 1))
        if len(kept) > YIELD_LIMIT:
            text = N_(
                "{function} yielded more than {most:,} values, the most that a trace keeps: "
                "trace a smaller case, or a function that takes the first few"
            )
            raise ValueError(tr(text, function=self._name, most=YIELD_LIMIT))
        return kept

    def _request(self, args: tuple[object, ...], kwargs: dict[str, object]) -> Request:
        return Request(self._function, self._name, self._signature, args, kwargs, self._code)

    def _refuse_order(self, /, *args: object, **kwargs: object) -> NoReturn:
        text = N_(
            "@trace must be the top decorator of {function}, above @cache or any other, "
            "so that it sees every call"
        )
        raise TypeError(tr(text, function=self._name))

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(
        self: "Traced[Concatenate[Any, Q], R, T]", instance: object, owner: type | None = None
    ) -> "Traced[Q, R, T]": ...
    def __get__(self, instance: object, owner: type | None = None) -> object:
        return self if instance is None else _Method(self, instance)

    def __reduce__(self) -> str:
        return str(vars(self)["__qualname__"])  # pickled and copied by name, as a function is

    def __repr__(self) -> str:
        return f"<traced function {self._name}>"


class TracedCache(Traced[..., R, R]):
    """`@trace` over `@cache`, which itself hides the parameters' types from mypy."""

    def __init__(self, function: "functools._lru_cache_wrapper[R]") -> None:
        super().__init__(function)
        self.cache_info = function.cache_info
        self.cache_clear = function.cache_clear

    if TYPE_CHECKING:  # with no parameters to drop `self` from, a bound method has the same type

        def __get__(self, instance: object, owner: type | None = None) -> Self: ...


class _Method(functools.partial[Any]):
    """A traced function bound to its `self`. Python's own bound method would not bind `.trace`."""

    def __getattr__(self, name: str) -> object:
        found = getattr(self.func, name)
        return functools.partial(found, *self.args) if name == "trace" else found

    def __repr__(self) -> str:
        return f"<traced method {self.func.__name__} of {describe(self.args[0])}>"


@overload
def trace(function: "functools._lru_cache_wrapper[R]", /) -> TracedCache[R]: ...  # type: ignore[overload-overlap]
@overload
def trace(
    function: Callable[P, Generator[T, Any, R]], /
) -> Traced[P, Generator[T, Any, R], list[T]]: ...
@overload
def trace(function: Callable[P, Iterator[T]], /) -> Traced[P, Iterator[T], list[T]]: ...
@overload
def trace(function: Callable[P, R], /) -> Traced[P, R, R]: ...
def trace(function: Any, /) -> Any:
    """Give a function or method `.trace(...)`, which calls it and returns a `Trace`."""
    if isinstance(function, Traced):
        return function
    if isinstance(function, staticmethod):
        return staticmethod(trace(function.__func__))
    if isinstance(function, classmethod):
        raise TypeError(tr("@trace cannot follow a classmethod: make it a method or a function"))
    if isinstance(function, type) or not callable(function):
        text = N_(
            "@trace goes directly above a def or its @cache, not on {value}: "
            "to see a call, write f.trace(3), not trace(f(3))"
        )
        raise TypeError(tr(text, value=describe(function)))
    if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
        text = N_("@trace follows a plain def, and {function} is an async def")
        raise TypeError(tr(text, function=function.__name__))
    return TracedCache(function) if hasattr(function, "cache_info") else Traced(function)
