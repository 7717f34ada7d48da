"""What a player shows, step by step, with no geometry. Numbers index the diagram's nodes."""

import re
from collections import UserString
from dataclasses import dataclass, field
from typing import Literal

from lecturekit.pictures.diagram.model import Diagram
from lecturekit.pictures.steps.listing import Listing, Span
from lecturekit.tracing import Call
from lib.boards import Board

NODE_LIMIT = 64
BOARD_NODE_LIMIT = 32  # a board takes several times the bytes of a label
GRID_NODE_LIMIT = 128  # a flood fill makes four calls for each square


@dataclass(frozen=True)
class Inset:
    """A position among the words: its small board if it has one, else its text in a frame."""

    board: Board | None
    text: str

    def __str__(self) -> str:
        return self.text


class Code(UserString):
    """A piece of the program among the words."""


@dataclass(frozen=True)
class SharedObject:
    """An object that several variables refer to. It is drawn once, with an arrow from each."""

    identity: int | str  # for a global counter or the like, its name
    name: str
    kind: str
    text: str


Words = list[str | Inset | Code]
Shown = str | Inset | SharedObject | None  # None for the board that is drawn beside the stack


def worded(sentence: str, **places: Words | str | Inset | Code) -> Words:
    """A translated sentence whose places hold more than text."""
    words: Words = []
    for index, piece in enumerate(re.split(r"\{(\w+)\}", sentence)):
        part = places[piece] if index % 2 else piece
        words += part if isinstance(part, list) else [part]
    return words


@dataclass(frozen=True)
class Place:
    """Where a call is in its code."""

    listing: int
    lines: list[int]  # of the statement that is running
    calling: Span | None  # the call that it is waiting for
    answers: list[tuple[Span, str]]  # what this statement's calls have returned


@dataclass
class StackRow:
    """One open call."""

    node: int
    name: str
    variables: dict[str, Shown]
    place: Place | None = None
    window: tuple[float, float] | None = None  # its alpha and beta
    square: tuple[int, int] | None = None  # its row and column


StepKind = Literal["enter", "exit", "cut", "board", "print", "yield", "resume", "line", "other"]


@dataclass
class Step:
    words: Words
    node: int
    board: Board | None = None
    adds: list[int] = field(default_factory=list)  # the nodes that appear
    kind: StepKind = "other"  # going call by call passes over each "line"
    event: int = 0  # its index among the trace's events
    tag: str = ""  # beside its row of the stack, such as "returns 2"
    failed: bool = False  # whether the tag tells of an error
    printed: str = ""
    yielded: str = ""  # by the first call
    stack: list[StackRow] = field(default_factory=list)
    outside: list[SharedObject] = field(default_factory=list)  # such as a global memo


@dataclass
class Story:
    title: str  # such as "The calls of fib(4)"
    diagram: Diagram
    steps: list[Step] = field(default_factory=list)
    calls: dict[int, Call] = field(default_factory=dict)  # by node
    listings: list[Listing] = field(default_factory=list)
    large_board: bool = False  # the board matters more than the tree, as in the replay of a game

    @property
    def call_steps(self) -> list[Step]:
        """The steps that are the same with and without the code, on every version of Python."""
        return [step for step in self.steps if step.kind != "line"]
