"""What went wrong in a recursion that did not stop, as data and in words."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import listed, prose
from lecturekit.tracing.calls import Call

SHOWN = 5


class RunawayKind(Enum):
    """If several arguments each suggest a kind, the one that is listed first is reported."""

    SAME_ARGUMENTS = auto()  # a call leads back to an equal call
    SAME_OBJECT = auto()  # the same, but an argument is an object that may have changed inside
    PAST_ZERO = auto()  # a number falls through 0, and goes on falling
    BELOW_ZERO = auto()  # a number starts below 0, and falls
    STILL_SHRINKING = auto()  # the base case may be right, and the problem only too big
    GROWING = auto()  # a number rises, or a collection gets longer
    UNKNOWN = auto()


@dataclass(frozen=True)
class Runaway:
    kind: RunawayKind
    reason: str  # a sentence or two for the student
    stack: Sequence[Call]  # the calls that were open when it was stopped, outermost first
    chain: Sequence[Call]  # the first of these: up to the repeated call, if there is one
    cycle: Sequence[Call] = ()  # one lap of the calls that repeat: one call, if it calls itself

    @property
    def chain_text(self) -> str:
        names = [str(call) for call in self.chain]
        if len(names) > SHOWN + 2:
            names[2:-3] = ["…"]
        return " → ".join([*names, "…"])

    @property
    def drawn(self) -> Sequence[Call]:
        """The calls that a picture needs, to show what goes wrong."""
        return self.stack[: min(max(SHOWN, len(self.chain)), 2 * SHOWN)]

    def __str__(self) -> str:
        opening = tr("{call} did not finish: the calls went too deep.", call=self.stack[0])
        return "\n".join([opening, self.chain_text, self.reason])


def diagnose(stack: Sequence[Call]) -> Runaway:
    seen: dict[Hashable, int] = {}
    for index, call in enumerate(stack):
        if (first := seen.setdefault(call.key, index)) != index:
            return Runaway(*_repeat(stack[first]), stack, stack[: index + 1], stack[first:index])
    return Runaway(*_drift(stack), stack, stack[:SHOWN])


def _repeat(call: Call) -> tuple[RunawayKind, str]:
    if changeable := [argument.name for argument in call.arguments if argument.may_change]:
        # Translators: {names} are the names of parameters.
        text = N_(
            "{function} is called again with the very same {names}. "
            "Does each call change something, and does a base case look at it?"
        )
        return RunawayKind.SAME_OBJECT, tr(text, function=call.name, names=listed(changeable))
    text = N_(
        "{call} leads back to itself with the same arguments, "
        "so it never gets nearer to a base case."
    )
    return RunawayKind.SAME_ARGUMENTS, tr(text, call=call)


def _drift(stack: Sequence[Call]) -> tuple[RunawayKind, str]:
    """Name an argument that keeps moving one way."""
    calls = [call for call in stack if call.name == stack[-1].name]
    unknown = tr("No call reached a base case. Does each call get a smaller problem?")
    found = [(RunawayKind.UNKNOWN, unknown)]
    for values in zip(*(call.arguments for call in calls), strict=False):
        sizes = [value.size for value in values if value.size is not None]
        if len(sizes) < len(values) or sizes[0] == sizes[-1]:
            continue
        number = issubclass(values[0].kind, int | float)
        if all(a <= b for a, b in pairwise(sizes)):
            kind = RunawayKind.GROWING
            # Translators: here and below, {name} is the name of a parameter.
            way = N_("{name} keeps rising.") if number else N_("{name} keeps getting longer.")
            question = tr("Is it moving away from the base case?")
        elif not all(a >= b for a, b in pairwise(sizes)):
            continue
        elif sizes[0] < 0:
            kind, way = RunawayKind.BELOW_ZERO, N_("{name} keeps falling, away from 0.")
            question = tr("Is the base case missing, or behind it?")
        elif sizes[-1] < 0:
            kind, way = RunawayKind.PAST_ZERO, N_("{name} keeps falling, past 0.")
            question = tr("Is the base case missing, or stepped over?")
        else:
            kind, way = RunawayKind.STILL_SHRINKING, N_("{name} was still getting shorter.")
            way = N_("{name} was still falling.") if number else way
            question = tr("Is the base case out of reach, or is the problem too big for recursion?")
        found.append((kind, prose(tr(way, name=values[0].name), question)))
    return min(found, key=lambda verdict: verdict[0].value)
