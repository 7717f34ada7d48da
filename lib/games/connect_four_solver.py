"""Exact scores for Connect Four, by the method of Pascal Pons's "Solving Connect 4".

A win scores 1, and 1 more for each turn that the winner would still have had; a loss scores the
negative of that, and a draw 0. So a win with `free` squares left before it scores (free + 1) // 2.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from lecturekit.common.language import N_
from lecturekit.limits.budget import Budget
from lecturekit.limits.deadline import GiveUp, open_budget, spend_until
from lib.games.bitboards import Layout

LIMIT = 2_000_000
_BATCH = 256
_OPENING = 8


class Analysis(NamedTuple):
    """A position's score, a column that achieves it, and how many positions were searched."""

    score: int
    move: int | None
    visited: int


def analyse(layout: Layout, mine: int, taken: int, limit: int) -> Analysis:
    """The exact score of an unfinished game."""
    advice = N_("Start from a fuller or smaller board, or use best_move(), which stops on time.")
    with Budget("score()", limit, default=LIMIT, advice=advice) as budget:
        solver = Solver(layout, budget.spend)
        *_, (score, _, column) = solver.narrow(mine, taken)
        budget.spend(solver.visited - budget.spent)
    return Analysis(score, column, max(solver.visited, 1))


def solve_within(layout: Layout, mine: int, taken: int, seconds: float) -> tuple[int, int] | None:
    """1, 0 or -1 for an unfinished game, and a column that achieves it; None if time runs out."""
    answer = None
    with open_budget("solve_within()") as budget, suppress(GiveUp):
        solver = Solver(layout, spend_until(monotonic() + seconds, budget))
        for low, high, column in solver.narrow(mine, taken):
            if low > 0 or high < 0 or low == high:
                answer = (low > 0) - (high < 0), column
    return answer


def _next_target(low: int, high: int) -> int:
    """Halve the range, but lean away from 0: a quick win is far cheaper to rule in or out."""
    middle = (low + high) // 2
    return 1 + (min(middle, -(-low // 2)) if middle <= 0 else max(middle, high // 2))


class Solver:
    """Asks one question at a time: can the player to move score `target` or more?

    A yes-or-no question cuts far more branches than a search for the score itself. `spend` hears
    of the positions searched, a batch at a time, and may raise to stop the search.
    """

    def __init__(self, layout: Layout, spend: Callable[[int], None]) -> None:
        self.layout, self.spend = layout, spend
        self.visited = 0
        self._bounds: dict[int, tuple[int, int]] = {}

    def narrow(self, mine: int, taken: int) -> Iterator[tuple[int, int, int]]:
        """For an unfinished game: ever closer (low, high, a column that scores low or more)."""
        layout = self.layout
        free = layout.squares - taken.bit_count()
        playable = layout.playable(taken)
        if wins := playable & layout.threats(mine, taken):
            yield (free + 1) // 2, (free + 1) // 2, self._column(wins)
            return
        against = layout.threats(mine ^ taken, taken)
        # Where every move loses at once, blocking a threat is still the natural one.
        low, high, best = -(free // 2), (free - 1) // 2, playable & against or playable
        while low < high:
            target = _next_target(low, high)
            score, disc = self._search(mine, taken, against, free, target, root=True)
            if score >= target:
                low, best = score, disc
            else:
                high = score
            yield low, high, self._column(best)
        yield low, high, self._column(best)

    def _column(self, discs: int) -> int:
        return next(column for column, squares in self.layout.columns.items() if squares & discs)

    def _search(
        self, mine: int, taken: int, against: int, free: int, target: int, root: bool = False
    ) -> tuple[int, int]:
        """A lower bound of `target` or more, and the disc to play; or an upper bound below it.

        The player to move has no win at once, and `against` holds the other's threats.
        """
        self.visited += 1
        if not self.visited % _BATCH:
            self.spend(_BATCH)
        layout = self.layout

        safe = layout.playable(taken)
        if forced := safe & against:
            safe = 0 if forced & (forced - 1) else forced  # two threats cannot both be blocked
        safe &= ~(against >> 1)  # never play just under a threat
        if not safe:
            return -(free // 2), 0
        if free <= 2:
            return 0, safe

        key = mine + taken  # no two positions have the same sum
        low, high = self._bounds.get(key) or (-((free - 2) // 2), (free - 1) // 2)
        if high < target:
            return high, 0
        if low >= target and not root:
            return low, 0

        # A mirrored move is worth the same. Symmetry is too rare to look for after the opening.
        if free > layout.squares - _OPENING and layout.is_symmetric(key):
            safe &= layout.left_half

        options: list[tuple[int, int, int, int]] = []
        for squares in layout.columns.values():
            if disc := safe & squares:
                known = self._bounds.get((mine ^ taken) + (taken | disc))
                if known and -known[1] >= target:  # one known answer saves searching the others
                    return -known[1], disc
                threats = layout.threats(mine | disc, taken | disc)
                options.append((-threats.bit_count(), len(options), disc, threats))
        options.sort()  # most threats first, then nearest the centre

        best = -free
        for _, _, disc, threats in options:
            score = -self._search(mine ^ taken, taken | disc, threats, free - 1, 1 - target)[0]
            if score >= target:
                self._bounds[key] = score, high
                return score, disc
            if score > best:
                best = score
        self._bounds[key] = low, best
        return best, 0
