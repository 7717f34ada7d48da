"""What the player says of a statement that has just run."""

import ast
from collections.abc import Mapping

from lecturekit.common.printing import shorten
from lecturekit.pictures.board_changes import changes
from lecturekit.pictures.steps.listing import Listing, Statement
from lecturekit.pictures.steps.story import Code, Inset, Words
from lecturekit.tracing.variables import Value
from lib.boards import Board, Grid, Pegs, Trail

_LONGEST_CODE = 48


def line_words(
    listing: Listing,
    statement: Statement,
    next_line: int | None,
    variables: Mapping[str, Value],
    changed: list[str],
) -> Words:
    """`next_line` is None if the call ends here. No words means that there is little to say."""
    if isinstance(statement, ast.ExceptHandler):
        caught = next_line is None or next_line <= (statement.end_lineno or 0)
        return ["The error is caught" if caught else "This is not that kind of error"]
    if isinstance(statement, ast.If | ast.While | ast.For):
        first, last = statement.body[0].lineno, statement.body[-1].end_lineno or 0
        # If it is all on one line, no event tells whether the body ran; a `return` cannot have.
        if first == statement.lineno and not isinstance(statement.body[-1], ast.Return):
            return _assigned(changed, variables)
        goes_in = next_line is not None and first <= next_line <= last
        if isinstance(statement, ast.For):
            names = _targets(statement.target, variables)
            return _assigned(names, variables) if goes_in else ["The loop has no more items"]
        words: Words = [_code(listing, statement.test), f" is {'true' if goes_in else 'false'}"]
        return words + _compared(statement.test, variables)
    if changed:
        return _assigned(changed, variables)
    match statement:
        case ast.Break():
            return [Code("break"), " leaves the loop"]
        case ast.Continue():
            return [Code("continue"), " goes on to the next turn of the loop"]
        case ast.FunctionDef(name=name):
            return [Code(name), " is defined, but not called yet"]
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AugAssign(target=ast.Name(id=name)):
            if name in variables:
                return [Code(name), " stays ", value_word(variables[name])]
    return []


def plain_words(listing: Listing, statement: Statement) -> Words:
    """For a statement with no effect that can be seen. A `try:` gets no step at all."""
    if isinstance(statement, ast.Try | ast.excepthandler):
        return []
    return ["Runs ", _code(listing, statement)]


def _code(listing: Listing, node: ast.stmt | ast.expr) -> Code:
    return Code(shorten(listing.text_of(node), _LONGEST_CODE))


def value_word(value: Value) -> str | Inset:
    return Inset(value.board, value.text) if value.board else value.text


def board_change(before: Board | None, after: Board | None) -> str:
    """What was done to a board, in words that follow the name of a call."""
    match after, changes(before, after):
        case Pegs(), [(disk, source, target)]:
            return f"moves disk {disk} from {source} to {target}"
        case Grid(), [((row, column), _, mark)]:
            return f"writes {mark!r} in row {row}, column {column}"
        case Trail(place=place), _ if isinstance(before, Trail):
            return "turns the turtle" if place == before.place else "moves the turtle"
    return "changes the board"


def _assigned(names: list[str], variables: Mapping[str, Value]) -> Words:
    words: Words = []
    for name in names[:3]:
        words += [", " if words else "", Code(name), " becomes ", value_word(variables[name])]
    return words


def _targets(target: ast.expr, variables: Mapping[str, Value]) -> list[str]:
    return [n.id for n in ast.walk(target) if isinstance(n, ast.Name) and n.id in variables]


def _compared(test: ast.expr, variables: Mapping[str, Value]) -> Words:
    """The values of the variables in a simple comparison, such as `alpha >= beta`."""
    if not isinstance(test, ast.Compare):
        return []
    sides = [test.left, *test.comparators]
    if not all(isinstance(side, ast.Name | ast.Constant) for side in sides):
        return []
    words: Words = []
    for name in _targets(test, variables):
        words += [" and " if words else ": ", Code(name), " is ", value_word(variables[name])]
    return words
