"""The kinds of question, and the versions that a seed gives."""

from collections.abc import Hashable

from lecturekit.classroom.sheets import bug, calls, games, hanoi, memo, traversals, write
from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.model import Question
from lecturekit.common.arguments import whole_number
from lecturekit.common.language import tr
from lecturekit.common.printing import brief, commas

# In the order of the course. Each yields candidates that are equally hard.
KINDS = {
    "calls": calls.calls,
    "bug": bug.bug,
    "write": write.write,
    "hanoi": hanoi.hanoi,
    "traversals": traversals.traversals,
    "memo": memo.memo,
    "minimax": games.minimax,
    "alpha-beta": games.alpha_beta,
    "expectimax": games.expectimax,
}
MOST_VERSIONS = 6  # every kind has at least this many different answers


def question(kind: str, *, seed: int = 0) -> Question:
    """A question to answer on paper, with its answer folded beneath it.

    kind   "calls", "bug", "write", "hanoi", "traversals", "memo", "minimax", "alpha-beta"
           or "expectimax"
    seed   any whole number; another seed gives other numbers
    """
    return versions(kind, seed, 1)[0]


def versions(kind: str, seed: int, count: int) -> list[Question]:
    """Equally hard questions with different answers. A larger count only adds to the list."""
    if not isinstance(kind, str) or kind not in KINDS:
        places = {"kinds": commas(map(repr, KINDS)), "kind": brief(kind)}
        raise ValueError(tr("kind must be one of {kinds}, not {kind}.", **places))
    seed = whole_number(seed, "seed", least=None)
    candidates = KINDS[kind](Choices(f"{kind} {seed:x}"))
    kept: dict[Hashable, Question] = {}
    while len(kept) < count:
        kept.setdefault(*next(candidates))
    return list(kept.values())
