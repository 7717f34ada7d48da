"""A player for games too big to solve: it looks as far ahead as it has time for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from math import inf
from time import monotonic
from typing import Generic

from lecturekit.common.arguments import legal_move, require_seconds, whole_number
from lecturekit.common.language import N_, tr
from lecturekit.engine.inspection import is_number
from lecturekit.engine.outcomes import largest_outcome
from lecturekit.engine.referee import chances_of, moves_of, require_hashable, returned
from lecturekit.engine.solve import GameSolver
from lecturekit.engine.turns import GameReferee
from lecturekit.limits.budget import Budget
from lecturekit.limits.deadline import GiveUp, open_budget, spend_until
from lib.errors import EndlessPlayError
from lib.position import AnyGame, M

DEEPEST = 200
LIMIT = 1_000_000


@dataclass(frozen=True)
class Choice(Generic[M]):
    """A move and its value, which is proved if `exact`, and else a guess from `depth` moves on."""

    move: M | None
    value: float
    depth: int
    exact: bool
    visited: int


def best_move(
    game: AnyGame[M], *, depth: int | None = None, seconds: float = 1.0, limit: int = LIMIT
) -> Choice[M]:
    """The best move found in `seconds`; or, whatever the time, by looking `depth` moves ahead."""
    lookahead = _Lookahead(game)
    whole_number(limit, "limit", least=1)
    if depth is None:
        with open_budget("best_move()") as budget:
            choice = _against_the_clock(lookahead, require_seconds(seconds), budget)
    else:
        whole_number(depth, "depth", least=1, most=DEEPEST)
        advice = N_("Lower the depth, or leave it out and give seconds= instead.")
        with Budget("best_move()", limit, default=LIMIT, advice=advice) as budget:
            lookahead.deepen(depth, budget.spend)
            choice = lookahead.choice
    return replace(choice, visited=budget.spent)


def _against_the_clock(lookahead: "_Lookahead[M]", seconds: float, budget: Budget) -> Choice[M]:
    """A glance for a quick win, then a try at solving the game, then the deepest look that fits."""
    start, game = monotonic(), lookahead.game
    with suppress(GiveUp):
        lookahead.deepen(1, spend_until(start + max(seconds, 1.0), budget))
        lookahead.deepen(DEEPEST, spend_until(start + 0.1 * seconds, budget))
    if lookahead.choice.exact:
        return lookahead.choice

    deadline = start + 0.65 * seconds
    if solved := _own_solution(game, deadline - monotonic()):
        return replace(lookahead.choice, value=solved[0], move=solved[1], exact=True)
    with suppress(GiveUp, EndlessPlayError):
        solver = GameSolver(game, spend_until(deadline, budget))
        value = solver.value(game)
        # The solver cannot tell one losing move from another; the lookahead can.
        move = lookahead.choice.move if value == -solver.largest else solver.some_best_move(game)
        return replace(lookahead.choice, value=value, move=move, exact=True)

    with suppress(GiveUp):
        lookahead.deepen(DEEPEST, spend_until(start + seconds, budget))
    return lookahead.choice


def _own_solution(game: AnyGame[M], seconds: float) -> tuple[float, M] | None:
    """What the game's optional `solve_within` makes of it."""
    if seconds <= 0 or not hasattr(game, "solve_within"):
        return None
    match answer := game.solve_within(seconds):
        case None:
            return None
        case (value, move) if is_number(value):
            return value, legal_move(game, move, moves_of(game))
    rule = tr("It must return None, or a pair of the value and a move.")
    raise ValueError(returned("solve_within()", answer, game, rule))


class _Lookahead(Generic[M]):
    """Alpha-beta to depth 1, then 2, and so on. `choice` is the verdict of the last full round."""

    def __init__(self, game: AnyGame[M]) -> None:
        self.game, self._referee = game, GameReferee(game, "best_move()", merges=True)
        self._largest = largest_outcome(game)
        self._favourites: dict[AnyGame[M], M] = {}  # the best moves of the round before
        self._bounds: dict[tuple[AnyGame[M], int], tuple[float, float]] = {}
        self._guessed = False
        self.choice: Choice[M] = (
            Choice(None if chances_of(game) else moves[0], self._estimate(game), 0, False, 0)
            if (moves := moves_of(game))
            else Choice(None, self._referee.outcome_of(game), 0, True, 0)
        )

    def deepen(self, deepest: int, spend: Callable[[], None]) -> None:
        self._spend = spend
        while self.choice.depth < deepest and not self.choice.exact:
            depth, largest = self.choice.depth + 1, self._largest
            self._bounds, self._guessed = {}, False
            value = self._search(self.game, depth, -largest, largest)
            if self._largest > largest:  # it met a class with bigger outcomes, so look again
                continue
            # The first round to see a win sees the quickest. In the first to see a loss, the move
            # of the round before is one that holds out longest.
            move = self.choice.move if value <= -largest else self._favourites.get(self.game)
            exact = abs(value) >= largest or not self._guessed
            self.choice = Choice(move, value + (0 if exact else 0.0), depth, exact, 0)

    def _search(self, game: AnyGame[M], depth: int, alpha: float, beta: float) -> float:
        self._spend()
        if type(game) is not type(self.game):
            self._largest = max(self._largest, largest_outcome(game))
        moves = moves_of(game)
        if not moves:
            return self._referee.outcome_of(game)
        if depth == 0:
            self._guessed = True
            return self._estimate(game)

        try:
            low, high = self._bounds.get((game, depth), (-inf, inf))
        except TypeError:
            require_hashable(game)
            raise
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high

        if self._referee.has_chances and (chances := chances_of(game)):
            return self._average(game, chances, depth)

        first = favourite = self._favourites.get(game, moves[0])
        others = (move for move in moves if move != first)  # not a list: there may be millions
        best = -inf
        turn_of = self._referee.turn_of
        turn = turn_of and turn_of(game)
        for move in moves if first is moves[0] else chain([first], others):
            child, floor = self._referee.play(game, move), alpha if alpha > best else best
            if turn_of and turn == turn_of(child) and self._referee.goes_again(game, child):
                value = self._search(child, depth - 1, floor, beta)
            else:
                value = -self._search(child, depth - 1, -beta, -floor)
            if value > best:
                best, favourite = value, move
                if best >= beta:
                    break
        if best > alpha:
            self._favourites[game] = favourite
        self._bounds[game, depth] = (best if best > alpha else low, best if best < beta else high)
        return best

    def _average(self, game: AnyGame[M], chances: dict[M, float], depth: int) -> float:
        total: float = 0
        for move, chance in chances.items():
            child = self._referee.play(game, move)
            value = self._search(child, depth - 1, -self._largest, self._largest)
            total += chance * (value if self._referee.goes_again(game, child) else -value)
        self._bounds[game, depth] = total, total
        return total

    def _estimate(self, game: AnyGame[M]) -> float:
        estimate = game.estimate() if hasattr(game, "estimate") else 0.0
        if hasattr(estimate, "__float__") and -self._largest < estimate < self._largest:
            return float(estimate)
        rule = tr("It must return a number.")
        if self._largest == 1:
            rule = tr(
                "It must return a number strictly between -1 and 1, "
                "so that no guess counts for as much as a real win."
            )
        raise ValueError(returned("estimate()", estimate, game, rule))
