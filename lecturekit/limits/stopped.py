"""Why a student's code gave no result. In a tournament, that loses the game."""

from contextlib import suppress
from typing import Any, Literal, get_args

from lecturekit.common.language import N_
from lecturekit.common.message import joined, message
from lecturekit.common.printing import shorten

Fault = Literal["error", "illegal", "changed", "time", "memory", "output", "exit"]

# Translators: here and in the other reasons, "It" is a student's code.
NO_REPLY = N_("It did not answer properly.")
_LONGEST_REASON = 2000


class Stopped(Exception):
    def __init__(self, fault: Fault, *reasons: str) -> None:
        self.fault, self.reason = fault, joined(*reasons)
        super().__init__(self.reason)

    def as_reply(self) -> list[object]:
        return [self.fault, self.reason.sentences]


def from_reply(reply: Any) -> Stopped:
    """The student's code may have written the reply."""
    with suppress(TypeError, ValueError, LookupError, AttributeError):
        fault, sentences = reply
        if fault in get_args(Fault) and len(str(sentences)) <= _LONGEST_REASON:
            reason = joined(*(message(str(text), **places) for text, places in sentences))
            if len(reason) <= _LONGEST_REASON:
                return Stopped(fault, reason)
    return Stopped("error", NO_REPLY)


def caused_by(error: BaseException, *more: str) -> Stopped:
    if isinstance(error, Stopped):
        return error
    if isinstance(error, SystemExit):
        return Stopped("exit", N_("It called exit()."))
    if isinstance(error, MemoryError):
        return Stopped("memory", N_("It asked for too much memory."))
    words = f"{type(error).__name__}: {shorten(str(error), 100)}".removesuffix(": ")
    return Stopped("error", message(N_("It raised {error}."), error=words.rstrip(".")), *more)


def too_slow(seconds: float) -> Stopped:
    return Stopped("time", message(N_("It took more than {seconds} s."), seconds=f"{seconds:g}"))


def too_big(megabytes: int) -> Stopped:
    return Stopped("memory", message(N_("It used more than {size} MB of memory."), size=megabytes))
