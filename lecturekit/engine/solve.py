"""Perfect play, for any game small enough to search to its end.

This is `alpha_beta` of lib/search/minimax.py, so read that first. It adds a table of bounds, move
ordering, and a stack of its own, so that play may be of any length.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from operator import itemgetter
from typing import Any, Generic

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief, prose
from lecturekit.engine.inspection import is_position
from lecturekit.engine.outcomes import largest_outcome
from lecturekit.engine.referee import (
    chances_of,
    endless_play,
    moves_of,
    new_position_rule,
    require_hashable,
)
from lecturekit.engine.turns import GameReferee
from lecturekit.limits.budget import Budget
from lib.errors import EndlessPlayError, LimitError
from lib.position import AnyGame, M, Value

POSITION_LIMIT = 1_000_000
_WATCHED_PLAYS = 12  # watching is slow, and would be half the work of solving a small game
_RANK = itemgetter(0)
_ADVICE = N_(
    "Check that play always ends. For a game this big, use best_move(), "
    "which looks only as far ahead as time allows."
)
_NOT_PROVED = N_(
    "solve() met only the outcomes 1, 0 and -1, but could not rule out a bigger score. If there is "
    "none, write each `return` of outcome() with a plain 1, 0 or -1, and solve() can stop at a win."
)


@dataclass(frozen=True)
class Solution(Generic[M]):
    """The value for the player to move, a move that achieves it, and the positions looked at."""

    value: Value
    move: M | None
    visited: int


def solve(game: AnyGame[M], *, limit: int = POSITION_LIMIT) -> Solution[M]:
    """The result of perfect play. The move is minimax's own: the first best in `moves()`."""
    with Budget("solve()", limit, default=POSITION_LIMIT, advice=_ADVICE, start=game) as budget:
        return _solution(game, GameSolver(game, budget.spend))


def _solution(game: AnyGame[M], solver: "GameSolver") -> Solution[M]:
    """First as if nothing could beat a win, which is quick; then for a bigger score, if need be."""
    quick = solver.solution(game, largest=1)
    if abs(quick.value) < 1 or solver.largest == 1:
        return quick
    try:
        return solver.solution(game, largest=inf)
    except (LimitError, EndlessPlayError) as error:
        if solver.has_met_a_score:
            raise
        raise type(error)(prose(tr(_NOT_PROVED), str(error))) from None


class _Bounds:
    """A position in the table, and what has been proved: its value lies from `low` to `high`."""

    __slots__ = ("game", "high", "low", "move", "moves", "on_path", "turn")
    game: AnyGame[Any]
    moves: Sequence[Any]
    turn: object
    low: float
    high: float
    move: Any  # always achieves `low`
    on_path: bool

    def is_open(self, alpha: float, beta: float) -> bool:
        """Whether a search with this window has anything left to find out."""
        return self.low < beta and self.high > alpha and self.low < self.high


def _block(options: list[tuple[int, Any, _Bounds, bool]], reply: object) -> int:
    """Which option to try next. The reply that beat the last one may be a threat: play it first."""
    if reply is not None:
        for index, (rank, move, _, _) in enumerate(options):
            if move == reply and rank <= options[0][0] + 1:
                return index
    return 0


class GameSolver:
    """Alpha-beta with one table, for any of the positions of a game.

    `spend` hears of each new position. It may raise, which stops the solver for good.
    """

    def __init__(self, game: AnyGame[Any], spend: Callable[[int], None]) -> None:
        self._referee = GameReferee(game, "solve()", _WATCHED_PLAYS, merges=True)
        self._spend = spend
        self._table: dict[AnyGame[Any], _Bounds] = {}
        self._blank = _Bounds()
        self._in_order: _Bounds | None = None
        self.largest, self.has_met_a_score = largest_outcome(game), False
        self.visited, self._class = 0, type(game)

    def value(self, game: AnyGame[Any]) -> float:
        entry = self._look_up(game)
        self._value(entry, 1)  # which may meet a class with bigger outcomes
        return self._value(entry, self.largest)

    def some_best_move(self, game: AnyGame[M]) -> M | None:
        """A move that achieves `value(game)`, which must have been asked for."""
        move: M | None = self._table[game].move
        return move

    def solution(self, game: AnyGame[M], largest: float) -> Solution[M]:
        """The value and the first best move, if no outcome is beyond `largest`."""
        # Each move before the first best must be ruled out anyway, and no later one is needed.
        self._in_order = self._look_up(game)
        value = self._value(self._in_order, largest)
        alpha = value - 1 if value - 1 < value else -inf  # a huge float has no room for the 1
        for move in () if chances_of(game) else moves_of(game):
            child = self._look_up(self._referee.play(game, move))
            again = self._referee.goes_again(game, child.game)
            if value > -largest:  # or else any move is as good as another
                self._run(child, *((alpha, value) if again else (-value, -alpha)))
                if (child.low if again else -child.high) < value:
                    continue
            return Solution(value, move, self.visited)
        return Solution(value, None, self.visited)

    def _value(self, entry: _Bounds, largest: float) -> float:
        self._run(entry, -largest, largest)
        return max(entry.low, -largest) + 0  # adding 0 turns -0.0 into 0.0

    def _run(self, entry: _Bounds, alpha: float, beta: float) -> None:
        """Run `_search`, and each call that it yields, until it ends."""
        stack = [self._search(entry, alpha, beta)] if entry.is_open(alpha, beta) else []
        while stack:
            if call := next(stack[-1], None):
                stack.append(call)
            else:
                stack.pop()

    def _search(
        self, entry: _Bounds, alpha: float, beta: float, hint: Any = None, last: Any = None
    ) -> Iterator[Any]:
        """Narrow the bounds of `entry` until they meet, or lie outside `alpha` to `beta`.

        Read each `yield` as a recursive call. `hint` is the best reply in a sibling position, and
        `last` is the move that led here.
        """
        game, moves, turn, referee = entry.game, entry.moves, entry.turn, self._referee
        if entry.on_path:
            raise endless_play(game, "solve()")
        if referee.has_chances and (chances := chances_of(game)):
            yield self._average(entry, chances)
            return
        if entry.low > -inf:  # it has been searched before, with another window
            hint = entry.move
        if hint is not None and hint in moves:
            i = moves.index(hint)
            moves = (moves[i], *moves[:i], *moves[i + 1 :])

        # Look at every child before going deeper: one may be finished, or in the table already.
        options = []
        highest = -inf  # the most that any move could be worth
        play = partial(referee.play, game) if referee.plays_to_watch or referee.seen else game.play
        look_up, in_any_order = self._look_up, entry is not self._in_order
        may_copy = in_any_order and not referee.has_to_move  # and so the players alternate
        entry.on_path = True
        for move in moves:
            child = look_up(play(move))
            again = turn is not None and turn == child.turn and referee.goes_again(game, child.game)
            # Copying a move often answers it, and then the other children need never be made.
            if may_copy and move == last and child.is_open(-beta, -alpha):
                yield self._search(child, -beta, -alpha, None, move)
            if (low := child.low if again else -child.high) >= beta:
                entry.low, entry.move, entry.on_path = low, move, False
                return
            if (high := child.high if again else -child.low) > alpha:
                # A narrow branch is often a small one.
                options.append((2 * len(child.moves) - (move == last), move, child, again))
            elif high > highest:
                highest = high

        if in_any_order:
            options.sort(key=_RANK)
        reply = None
        while options:
            _, move, child, again = options.pop(_block(options, reply) if in_any_order else 0)
            its_alpha, its_beta = (alpha, beta) if again else (-beta, -alpha)
            if child.is_open(its_alpha, its_beta):
                yield self._search(child, its_alpha, its_beta, reply, move)
                reply = child.move
            low, high = (child.low, child.high) if again else (-child.high, -child.low)
            if low > entry.low:
                entry.low, entry.move = low, move
            if low >= beta:  # the cut-off
                break
            if low > alpha:
                alpha = low
            if high > highest:
                highest = high
        else:
            entry.high = highest if highest < entry.high else entry.high
        entry.on_path = False

    def _average(self, entry: _Bounds, chances: dict[Any, float]) -> Iterator[Any]:
        """`_search` where chance moves. An average needs the exact value of every child."""
        entry.on_path = True
        total: float = 0
        for move, chance in chances.items():
            child = self._look_up(self._referee.play(entry.game, move))
            again = self._referee.goes_again(entry.game, child.game)
            if child.is_open(-inf, inf):
                yield self._search(child, -inf, inf)
            total += chance * (child.low if again else -child.low)
        entry.low = entry.high = total
        entry.move, entry.on_path = None, False

    def _look_up(self, game: AnyGame[Any]) -> _Bounds:
        """The position's entry, which is added to the table if it is new."""
        self.visited += 1
        try:
            entry = self._table.setdefault(game, self._blank)  # hashing is slow: do it only once
            if entry is not self._blank:
                if not self.visited % 16:
                    self._spend(0)  # only to keep an eye on the time
                return entry
            self._blank = _Bounds()
            self._spend(1)
            entry.moves = moves = moves_of(game)
        except (TypeError, AttributeError):
            if not is_position(game):
                fact = tr("play() returned {result} for some position.", result=brief(game))
                raise TypeError(prose(fact, new_position_rule(game))) from None
            require_hashable(game)
            raise
        if type(game) is not self._class:
            self.largest = max(self.largest, largest_outcome(game))
        entry.game, entry.on_path = game, False
        entry.turn = turn_of(game) if (turn_of := self._referee.turn_of) else None
        if moves:
            entry.low, entry.high, entry.move = -inf, inf, moves[0]
        else:
            entry.low = entry.high = outcome = self._referee.outcome_of(game)
            entry.move = None
            self.has_met_a_score |= not -1 <= outcome <= 1
        return entry
