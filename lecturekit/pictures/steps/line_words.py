"""What the player says of a statement that has just run."""

import ast
from collections.abc import Mapping

from lecturekit.common.language import tr, trc
from lecturekit.common.printing import shorten
from lecturekit.pictures.board_changes import changes
from lecturekit.pictures.steps.listing import Listing, Statement
from lecturekit.pictures.steps.story import Code, Inset, Words, worded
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
        return [tr("The error is caught") if caught else tr("This is not that kind of error")]
    if isinstance(statement, ast.If | ast.While | ast.For):
        first, last = statement.body[0].lineno, statement.body[-1].end_lineno or 0
        # If it is all on one line, no event tells whether the body ran; a `return` cannot have.
        if first == statement.lineno and not isinstance(statement.body[-1], ast.Return):
            return _assigned(changed, variables)
        goes_in = next_line is not None and first <= next_line <= last
        if isinstance(statement, ast.For):
            names = _targets(statement.target, variables)
            return _assigned(names, variables) if goes_in else [tr("The loop has no more items")]
        sentence = tr("{test} is true") if goes_in else tr("{test} is false")
        words = worded(sentence, test=_code(listing, statement.test))
        values = _each(tr("{name} is {value}"), _compared(statement.test, variables), variables)
        return [*words, trc("before an explanation", ": "), *values] if values else words
    if changed:
        return _assigned(changed, variables)
    match statement:
        case ast.Break():
            return worded(tr("{keyword} leaves the loop"), keyword=Code("break"))
        case ast.Continue():
            return worded(
                tr("{keyword} goes on to the next turn of the loop"), keyword=Code("continue")
            )
        case ast.FunctionDef(name=name):
            return worded(tr("{name} is defined, but not called yet"), name=Code(name))
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AugAssign(target=ast.Name(id=name)):
            if name in variables:
                return _each(tr("{name} stays {value}"), [name], variables)
    return []


def plain_words(listing: Listing, statement: Statement) -> Words:
    """For a statement with no effect that can be seen. A `try:` gets no step at all."""
    if isinstance(statement, ast.Try | ast.excepthandler):
        return []
    return worded(tr("Runs {code}"), code=_code(listing, statement))


def _code(listing: Listing, node: ast.stmt | ast.expr) -> Code:
    return Code(shorten(listing.text_of(node), _LONGEST_CODE))


def value_word(value: Value) -> str | Inset:
    return Inset(value.board, value.text) if value.board else value.text


def board_change(call: Words, before: Board | None, after: Board | None) -> Words:
    """What a call did to a board."""
    match after, changes(before, after):
        case Pegs(), [(disk, source, target)]:
            sentence = tr("{call} moves disk {disk} from {source} to {target}")
            return worded(
                sentence, call=call, disk=str(disk), source=str(source), target=str(target)
            )
        case Grid(), [((row, column), _, mark)]:
            sentence = tr("{call} writes {mark} in row {row}, column {column}")
            return worded(sentence, call=call, mark=repr(mark), row=str(row), column=str(column))
        case Trail(place=place), _ if isinstance(before, Trail):
            if place == before.place:
                return worded(tr("{call} turns the turtle"), call=call)
            return worded(tr("{call} moves the turtle"), call=call)
    return worded(tr("{call} changes the board"), call=call)


def _assigned(names: list[str], variables: Mapping[str, Value]) -> Words:
    return _each(tr("{name} becomes {value}"), names[:3], variables)


def _each(sentence: str, names: list[str], variables: Mapping[str, Value]) -> Words:
    """The sentence, said of each of these variables in turn."""
    words: Words = []
    for name in names:
        words.append(trc("between the items of a list", ", ") if words else "")
        words += worded(sentence, name=Code(name), value=value_word(variables[name]))
    return words


def _targets(target: ast.expr, variables: Mapping[str, Value]) -> list[str]:
    return [n.id for n in ast.walk(target) if isinstance(n, ast.Name) and n.id in variables]


def _compared(test: ast.expr, variables: Mapping[str, Value]) -> list[str]:
    """The variables in a simple comparison, such as `alpha >= beta`."""
    sides = [test.left, *test.comparators] if isinstance(test, ast.Compare) else [None]
    is_simple = all(isinstance(side, ast.Name | ast.Constant) for side in sides)
    return _targets(test, variables) if is_simple else []
