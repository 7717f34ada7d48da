"""What is kept of one call, and of one event in a trace."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from types import CodeType
from typing import Any, Literal

from lecturekit.common.language import N_, tr
from lecturekit.tracing.snapshots import Argument
from lib.boards import Board
from lib.position import Position

# A "hit" is one that a cache reports. A "repeat" gives the same result as an earlier call with
# the same arguments, but without that call's own calls: a memo, or a set of what has been seen.
Outcome = Literal["unfinished", "returned", "hit", "repeat", "raised", "unwound"]
_SENTENCES = {
    # Translators: lines of a trace, with no full stop. {call} is a call, such as fib(3).
    "unfinished": N_("{call} is left unfinished"),
    "returned": N_("{call} returns {result}"),
    "hit": N_("{call} returns {result} from the cache"),
    "repeat": N_("{call} returns {result} again, this time with no calls"),
    "raised": N_("{call} raises {result}"),
    "unwound": N_("{call} is ended by the {error}"),
}


@dataclass(eq=False, repr=False, slots=True)
class Call:
    """One call. Its values are kept as text, as they were when they passed in or out."""

    name: str
    arguments: tuple[Argument, ...]
    key: Hashable  # equal for calls of one function with equal arguments
    parent: "Call | None"
    depth: int
    number: int  # how many recorded calls began before it
    code: CodeType | None = None
    position: Position[Any] | None = None  # its self or first argument, if that is a position
    position_argument: Argument | None = None
    board: Board | None = None
    board_number: int = 0  # equal for a call and its caller if they work on the very same board
    children: list["Call"] = field(default_factory=list)
    calls: int = 1  # itself and all beneath it, recorded or not
    left_out: int = 0  # the calls beneath it that belong to none of its recorded children
    outcome: Outcome = "unfinished"
    result: str = ""  # what it returned, or the error
    yields: int | None = None  # None unless it is a generator
    first_yield: str = ""
    printed: str = ""  # its first line of output
    shows_self: bool = True

    @property
    def variables(self) -> list[Argument]:
        return [a for a in self.arguments if self.shows_self or a.passed != "self"]

    @property
    def sentence(self) -> str:
        """How it ended."""
        if self.outcome == "returned" and self.yields is not None:
            return tr("{call} is done", call=self)
        error = self.result.partition(":")[0]
        return tr(_SENTENCES[self.outcome], call=self, result=self.result, error=error)

    @property
    def failed(self) -> bool:
        return self.outcome in ("raised", "unwound")

    def __repr__(self) -> str:
        owner, written = "", []
        for argument in self.variables:
            if argument.passed == "self":
                plain = " " not in argument.text or argument.text[-1] in ")]"
                owner = f"{argument.text}." if plain else f"({argument.text})."
            elif argument.passed == "keyword":
                written.append(f"{argument.name}={argument.text}")
            elif argument.passed == "position":
                written.append(argument.text)
        return f"{owner}{self.name}({', '.join(written)})"


EventKind = Literal["enter", "print", "yield", "resume", "exit"]


@dataclass(slots=True)
class Event:
    kind: EventKind
    call: Call
    text: str = ""  # what was printed or yielded
    board: Board | None = None
