"""Edits for a value or a window that is for the wrong player."""

import ast
from collections.abc import Iterator

from lecturekit.common.language import N_
from lecturekit.exercises.diagnosis.repairs.edits import Edit, Editable, code_of
from lecturekit.exercises.report import Fault
from lecturekit.exercises.source import called_name

_CHILD = N_(
    "After a move, it is the other player's turn. So in `{line}`, the result of the call is for "
    "your opponent, but it is used as your own. It must be negated: their win is your loss."
)
_WINDOW = N_(
    "In `{line}`, the window is passed on with your signs. The next player sees every value "
    "negated, so the two ends of the window must be negated too, and change places."
)
_SAME_PLAYER = N_(
    "In `{line}`, the window is negated, but the same player is still to move. "
    "After an extra turn, pass on the window as it is."
)


def point_of_view(source: Editable, node: ast.AST) -> Iterator[Edit]:
    if not (isinstance(node, ast.Call) and called_name(node) in source.function_names):
        return
    if not any(called_name(part) in ("play", "outcome") for part in source.nodes):
        return
    text, turned = code_of(node), _with_window_turned(node)
    if not (negated := isinstance(source.parent[node], ast.UnaryOp)):
        for option in [f"-{text}", f"not {text}", *(f"-{call}" for call in turned)]:
            yield source.edit(node, option, Fault.POINT_OF_VIEW, _CHILD)
    if negated != any(isinstance(end, ast.UnaryOp) for end in node.args[-2:]):
        for option in turned:
            yield source.edit(
                node, option, Fault.POINT_OF_VIEW, _WINDOW if negated else _SAME_PLAYER
            )


def _with_window_turned(call: ast.Call) -> list[str]:
    """The call with its last two arguments negated, in both orders."""
    if len(call.args) < 3:
        return []
    *start, one, other = call.args
    one, other = (
        end.operand if isinstance(end, ast.UnaryOp) else ast.UnaryOp(ast.USub(), end)
        for end in (one, other)
    )
    return [
        code_of(ast.Call(call.func, [*start, *ends], call.keywords))
        for ends in [(other, one), (one, other)]
    ]
