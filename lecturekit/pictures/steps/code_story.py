"""Adds the code to the story of a trace: a step for each statement, and variables as they are.

Python reports a line before it runs. A step shows a statement when it has run, so that the marked
line and the change that it made are seen together.
"""

import ast
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from tokenize import TokenError
from types import CodeType

from lecturekit.common.language import N_, tr
from lecturekit.pictures.steps.line_words import board_change, line_words, plain_words, value_word
from lecturekit.pictures.steps.listing import (
    Listing,
    Statement,
    heading,
    statement_at,
    variable_names,
)
from lecturekit.pictures.steps.sharing import Sharing, shared_object
from lecturekit.pictures.steps.story import Code, Place, Shown, StackRow, Step, Story, Words, worded
from lecturekit.pictures.steps.trace_story import call_name, square_of
from lecturekit.tracing import Call, Trace
from lecturekit.tracing.follower import Moment
from lecturekit.tracing.variables import Value
from lib.boards import Board

_STOPPED = N_("The run is too long to follow further by line. Only its calls are shown from here")


@dataclass
class _Progress:
    """How far one call has got."""

    call: Call
    node: int
    listing: Listing
    function: ast.FunctionDef
    variables: dict[str, Value] | None = None  # its own; None until its code starts to run
    outside: dict[str, Value] = field(default_factory=dict)  # what else it names, if that changes
    last_shown: dict[str, Value] = field(default_factory=dict)
    statement: Statement | None = None
    has_step: bool = False  # some step has marked this run of the statement
    error: str = ""  # that the statement has raised
    calling: ast.Call | None = None
    answers: dict[ast.Call, str] = field(default_factory=dict)


class CodeTeller:
    """`tell()` adds to the story's steps. It changes nothing if no source can be found."""

    def __init__(self, story: Story, trace: Trace[object]) -> None:
        self.story = story
        self.moments = deque(trace.moments)
        self.sharing = Sharing(trace.moments)
        self.steps: list[Step] = []
        self.stacks = {step.node: step.stack for step in story.steps}  # with only the arguments
        self.boards: dict[int, Board | None] = {}  # as each was last seen, by its number
        self.deeds: dict[str, Step] = {}  # the lines that did what a "board" or "cut" step will say
        self.progress: dict[Call, _Progress] = {}
        # Under a profiler no lines are recorded, and a cache hit runs none.
        followed = {moment.call for moment in trace.moments if moment.kind == "line"}
        codes = dict.fromkeys(call.code for call in story.calls.values() if call in followed)
        sources = {code: self._source(code) for code in codes if code}
        for node, call in story.calls.items():
            if call.code and (source := sources.get(call.code)):
                self.progress[call] = _Progress(call, node, *source)

    def _source(self, code: CodeType) -> tuple[Listing, ast.FunctionDef] | None:
        """A nested function is shown in the listing of the function around it."""
        for listing in self.story.listings:
            if function := listing.function(code):
                return listing, function
        with suppress(OSError, SyntaxError, IndexError, TokenError):  # such as code made by `exec`
            if function := (listing := Listing(code)).function(code):
                self.story.listings.append(listing)
                return listing, function
        return None

    def tell(self) -> None:
        if not self.progress:
            return
        for step in self.story.steps:
            while self.moments and _comes_before(self.moments[0], step):
                self._follow(self.moments.popleft())
            self._add_call_step(step)
        self.story.steps = self.steps

    def _follow(self, moment: Moment) -> None:
        if moment.kind == "stop":
            self.progress.clear()
            if self.steps:
                last = self.steps[-1]
                self._add(Step([tr(_STOPPED)], last.node, last.board, kind="line"))
        for call in self.progress.keys() & moment.variables.keys():
            self._sort_variables(self.progress[call], moment.variables[call])
        if (at := self.progress.get(moment.call)) is None:
            return
        if moment.kind == "call":
            at.calling = at.listing.call_at(moment.span)
            at.answers = {node: text for node, text in at.answers.items() if node != at.calling}
        elif moment.kind == "error":
            at.error = moment.error
        elif moment.kind == "leave" and not _ends_turn(at):
            self._finish_statement(at, moment, None)
        elif moment.kind == "line":
            statement = statement_at(at.function, moment.line)
            if statement and statement is not at.statement:
                self._finish_statement(at, moment, moment.line)
                at.statement, at.has_step, at.error, at.answers = statement, False, "", {}

    def _sort_variables(self, at: _Progress, variables: dict[str, Value]) -> None:
        names, call = variable_names(at.function), at.call
        # A `self` that is the same in every call says nothing, but its attributes may.
        shown = call.position_argument, *call.variables
        hidden = [argument.name for argument in call.arguments if argument not in shown]
        at.variables = {n: variables[n] for n in names if n in variables and n not in hidden}
        at.outside = {
            name: value
            for name, value in variables.items()
            if name not in names
            and value.board is None
            and (not name.startswith("self.") or ("self" in hidden and not call.board))
            and self.sharing.ever_changes(name, value)
        }

    def _finish_statement(self, at: _Progress, moment: Moment, next_line: int | None) -> None:
        if at.statement is None:
            return
        visible = (at.variables or {}) | at.outside
        changed = [
            name
            for name, value in visible.items()
            if value != at.last_shown.get(name) and not self._is_board(value)
        ]
        words = line_words(at.listing, at.statement, next_line, visible, changed)
        before = self.boards.get(at.call.board_number)
        now = self.boards[at.call.board_number] = moment.board or before
        moved = before not in (None, now)
        if at.error:
            words = worded(tr("{error} is raised"), error=Code(at.error))
        elif moved:
            words = board_change(call_name(at.call), before, now)
        elif not words and not at.has_step:
            words = plain_words(at.listing, at.statement)
        at.calling = None
        if words:
            self._add_line(at, words)
        if moved:
            self.deeds = {"board": self.steps[-1]}
        elif isinstance(at.statement, ast.Break):
            self.deeds["cut"] = self.steps[-1]

    def _add_call_step(self, step: Step) -> None:
        if line := self.deeds.pop(step.kind, None):
            line.words, line.kind, line.adds = step.words, step.kind, step.adds
            return
        call = self.story.calls[step.node]
        self.boards[call.board_number], self.deeds = step.board, {}
        self._add(step)
        caller = self.progress.get(call.parent) if call.parent else None
        if step.kind == "exit" and caller and caller.statement and not call.failed:
            self._come_back(caller, call)

    def _come_back(self, caller: _Progress, call: Call) -> None:
        sentence, written = tr("Back in {caller}"), ""
        if caller.calling and call.yields is None and call.result != "None":
            caller.answers[caller.calling] = call.result
            written = caller.listing.text_of(caller.calling)
            sentence = tr("Back in {caller}: the call gave {value}")
            if len(written) <= 28:
                sentence = tr("Back in {caller}: {call} gave {value}")
        name = call_name(caller.call)
        self._add_line(caller, worded(sentence, caller=name, call=Code(written), value=call.result))
        caller.calling = None

    def _add_line(self, at: _Progress, words: Words) -> None:
        board = self.boards.get(at.call.board_number)
        self._add(Step(words, at.node, board, kind="line"))

    def _add(self, step: Step) -> None:
        """Keep the step, with each row of its stack brought up to date."""
        outside: dict[str, Value] = {}
        step.stack = self.stacks[step.node].copy()
        for depth, row in enumerate(step.stack):
            if at := self.progress.get(self.story.calls[row.node]):
                step.stack[depth] = self._row(at, row)
                outside |= at.outside
                at.last_shown, at.has_step = (at.variables or {}) | outside, True
        step.outside = [shared_object(name, value) for name, value in outside.items()]
        self.steps.append(step)

    def _row(self, at: _Progress, row: StackRow) -> StackRow:
        listing, decorators = at.listing, at.function.decorator_list
        is_hit = at.variables is None and at.call.outcome == "hit" and decorators
        place = Place(
            self.story.listings.index(listing),
            list(heading(decorators[-1] if is_hit else at.statement or at.function)),
            listing.span_of(at.calling) if at.calling else None,
            [(listing.span_of(node), text) for node, text in at.answers.items()],
        )
        if at.variables is None:
            return replace(row, place=place)
        shown = {name: self._shown(name, value) for name, value in at.variables.items()}
        numbers = {name: v.number for name, v in at.variables.items() if v.number is not None}
        window = (numbers["alpha"], numbers["beta"]) if {"alpha", "beta"} <= set(numbers) else None
        return StackRow(row.node, row.name, shown, place, window, square_of(numbers))

    def _shown(self, name: str, value: Value) -> Shown:
        if self._is_board(value):
            return None
        return shared_object(name, value) if self.sharing.is_shared(value) else value_word(value)

    def _is_board(self, value: Value) -> bool:
        """Whether this is the one board that the calls work on."""
        if value.board is None or value.identity is None:
            return False
        return self.sharing.is_shared(value) or len(self.story.calls) == 1


def _comes_before(moment: Moment, step: Step) -> bool:
    """A call's own start is noted just after its event, but its step must show it."""
    if step.kind in ("enter", "resume") and moment.kind in ("call", "start"):
        return moment.events <= step.event + 1
    return moment.events <= step.event


def _ends_turn(at: _Progress) -> bool:
    """Whether the step for the call's return, yield or error will mark this statement."""
    if at.statement is None or at.error:
        return True
    return any(
        isinstance(node, ast.Return | ast.Yield | ast.YieldFrom)
        and node.lineno == at.statement.lineno
        for node in ast.walk(at.function)
    )
