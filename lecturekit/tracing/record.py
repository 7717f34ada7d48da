"""A finished trace, and its form as text."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest
from typing import ClassVar, Generic, TypeVar

from lecturekit._support.labels import describe_error
from lecturekit.common.language import tr, trn
from lecturekit.tracing.calls import Call, Event
from lecturekit.tracing.follower import Follower
from lecturekit.tracing.recorder import Recorder
from lecturekit.tracing.runaway import Runaway, diagnose

R = TypeVar("R", covariant=True)

LINE_LIMIT = 200
_INDENT = "│   "


class Trace(Generic[R]):
    """Every traced call that one call led to. It displays as the call tree."""

    # Gives a notebook the trace's picture, by MIME type. `pictures.shown_traces` sets it.
    display: ClassVar[Callable[["Trace[object]"], dict[str, str]] | None] = None

    def __init__(self, recorder: Recorder, result: R, error: Exception | None) -> None:
        self.root: Call = recorder.calls[0]
        self.events: list[Event] = recorder.events
        self.moments = recorder.moments if isinstance(recorder, Follower) else []
        self.calls: int = self.root.calls
        self.left_out: int = self.calls - len(recorder.calls)
        self.printed: str = recorder.printed.getvalue()
        self.error: Exception | None = error
        _hide_constant_self(recorder.calls)
        self.runaway: Runaway | None = None
        if isinstance(error, RecursionError) and len(stack := self.unwound) > 20:
            self.runaway = diagnose(stack)
            self.error = RecursionError(self.account)  # spares IPython a thousand frames
        self._result = result
        self._traceback = self.error.__traceback__ if self.error else None

    @property
    def result(self) -> R:
        """What the call returned, or the list of what it yielded. Raises its error, if any."""
        if self.error is not None:
            raise self.error.with_traceback(self._traceback)
        return self._result

    @property
    def account(self) -> str:
        """Three lines on a recursion that did not stop, or "" if it stopped."""
        return str(self.runaway or "")

    @property
    def unwound(self) -> list[Call]:
        """The calls that the error ended, from the first call to the one in which it arose."""
        stack, calls = [], [self.root]
        while failed := [call for call in calls if call.failed]:
            stack.append(failed[-1])
            calls = failed[-1].children if failed[-1].outcome == "unwound" else []
        return stack

    def __str__(self) -> str:
        if self.account:
            return self.account
        lines = list(islice(self._lines(), LINE_LIMIT + 1))
        if len(lines) > LINE_LIMIT:
            lines[LINE_LIMIT:] = [tr("… and so on"), repr(self)]
        return "\n".join(lines)

    def __repr__(self) -> str:
        if self.account:
            return self.account
        # Translators: {ending} is a whole line of a trace, such as "fib(3) returns 2".
        summary = trn(
            "{ending}, after {count:,} call",
            "{ending}, after {count:,} calls",
            self.calls,
            ending=self.root.sentence,
        )
        if self.left_out:
            summary += " " + trn(
                "({count:,} counted but not recorded)",
                "({count:,} counted but not recorded)",
                self.left_out,
            )
        if len(stack := self.unwound) > 1:
            # Translators: this follows a line that names the error, after a semicolon.
            summary += "; " + tr(
                "it arose in {call}: {error}", call=stack[-1], error=stack[-1].result
            )
        elif self.error and not stack:
            summary += f"; {describe_error(self.error)}"
        return summary

    def _lines(self) -> Iterator[str]:
        for event, after in zip_longest(self.events, self.events[1:]):
            call, indent = event.call, _INDENT * event.call.depth
            ends_at_once = after and after.call is call and after.kind in ("exit", "yield")
            if event.kind == "print":
                yield indent + _INDENT + tr("prints {text}", text=event.text)
            elif event.kind == "yield":
                yield indent + tr("{call} yields {value}", call=call, value=event.text)
            elif event.kind == "exit":
                yield indent + call.sentence
            elif event.kind == "enter" and not ends_at_once:
                yield f"{indent}{call}"

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        return Trace.display(self) if Trace.display else {"text/plain": str(self)}


def _hide_constant_self(calls: list[Call]) -> None:
    selves: defaultdict[str, set[int]] = defaultdict(set)
    for call in calls:
        selves[call.name].update(a.identity for a in call.arguments if a.passed == "self")
    for call in calls:
        call.shows_self = len(selves[call.name]) > 1
