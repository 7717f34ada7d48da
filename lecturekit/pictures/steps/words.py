"""What the player's scripts say for themselves. They fill in the places."""

from lecturekit.common.language import tr, trc


def script_words() -> dict[str, str]:
    return {
        "first": tr("First step (Home)"),
        "back": tr("Back (←)"),
        "forward": tr("Forward (→)"),
        "play": tr("Play (Space)"),
        "pause": tr("Pause (Space)"),
        "whole": tr("Whole tree"),
        "line": trc("a small button: step line by line", "line"),
        "call": trc("a small button: step call by call", "call"),
        "byLine": tr("Step by line"),
        "byCall": tr("Step by call"),
        "step": trc("the name of the player's slider", "Step"),
        "stepOf": tr("Step {number} of {last}"),
        "keys": tr("← → step · Esc gives the keys back"),
        "lineKeys": tr("← → step · ↑ ↓ call by call · Esc gives the keys back"),
        "code": trc("a pane of the player", "Code"),
        "tree": trc("a pane of the player", "Tree"),
        "printed": trc("a pane of the player", "Printed"),
        "yielded": trc("a pane of the player", "Yielded"),
        "stack": tr("Call stack"),
        "stackOf": tr("Call stack: {function}"),
        # Translators: how many older calls there are above the first row of the stack.
        "above": tr("+{count} above"),
        # Translators: in a narrow column, in place of a board that is drawn beside it.
        "drawn": tr("as drawn"),
        # Translators: {kind} is the name of a Python type, such as list.
        "object": tr("{name}: one {kind}"),
        "shared": tr("the shared {kind} {text}"),
        "window": tr("the window, from α to β"),  # noqa: RUF001
        "closed": tr("the window is closed"),
    }
