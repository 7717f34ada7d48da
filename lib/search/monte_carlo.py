"""Monte Carlo tree search: judge moves by random play, and look hardest at those that do well."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf, log, sqrt
from random import Random
from time import monotonic
from typing import Any, Generic, Self

from lecturekit.common.arguments import require_seconds, whole_number
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lecturekit.engine.referee import chances_of, moves_of, throw
from lecturekit.engine.turns import GameReferee
from lecturekit.limits.deadline import GiveUp, open_budget, spend_until
from lib.errors import LimitError
from lib.position import AnyGame, M

EXPLORATION = 0.7  # UCB1's constant, for results that range over a width of 1
LONGEST_PLAYOUT = 100_000


@dataclass(eq=False, repr=False, slots=True)
class SampledNode(Generic[M]):
    """A position in the search tree, and the results of the playouts that passed through it."""

    position: Any
    legal_moves: Sequence[M]
    probabilities: dict[M, float]  # empty where a player chooses
    move: M | None = None
    sign: int = 1  # 1 if the player to move is the same as in the parent, or else -1
    children: list[Self] = field(default_factory=list)
    playouts: int = 0
    total: float = 0.0  # for the player to move

    @property
    def value(self) -> float:
        """The mean result for the player to move."""
        return self.total / self.playouts

    def __repr__(self) -> str:
        figures = f"value={self.value:.3f}, playouts={self.playouts}"
        return f"{type(self).__name__}(move={brief(self.move)}, {figures})"


def monte_carlo(
    game: AnyGame[M],
    *,
    playouts: int | None = None,
    seconds: float = 1.0,
    seed: int | None = None,
) -> SampledNode[M]:
    """The tree after `seconds`, or after `playouts`. Its root's `.move` is the move to play."""
    deadline = monotonic() + require_seconds(seconds) if playouts is None else inf
    wanted = inf if playouts is None else whole_number(playouts, "playouts", least=1)
    search = _Search(game, Random(seed))
    root = search.root
    with open_budget("monte_carlo()", N_("playouts")) as budget, suppress(GiveUp):
        spend = spend_until(deadline, budget)
        search.sample()
        while root.playouts < wanted and root.children:
            spend()
            search.sample()
    if root.children and not root.probabilities:
        best = max(root.children, key=lambda child: (child.playouts, child.sign * child.value))
        # The mean of all playouts would count the moves that were tried and found bad.
        root.move, root.total = best.move, best.sign * best.value * root.playouts
    return root


class _Search(Generic[M]):
    def __init__(self, game: AnyGame[M], rng: Random) -> None:
        self.referee = GameReferee(game, "monte_carlo()", plays_to_watch=12)
        if self.referee.turn_of and not self.referee.has_chances:
            self.referee.try_out()  # since a playout is too hurried to check the turns
        self.rng = rng
        self.root = SampledNode(game, moves_of(game), chances_of(game))
        self.lowest, self.highest = inf, -inf  # of the results so far, for the root's player

    def sample(self) -> None:
        """The four steps: select a path, expand it by one node, play out, and back up."""
        node, path = self.root, [self.root]
        while node.legal_moves and (node.playouts or node is self.root):
            node = self.select(node)
            path.append(node)
        result = self.play_out(node)
        for node in reversed(path):
            node.playouts += 1
            node.total += result
            result *= node.sign
        self.lowest, self.highest = min(self.lowest, result), max(self.highest, result)

    def select(self, node: SampledNode[M]) -> SampledNode[M]:
        """Chance picks at random. A player tries each move once, and then follows UCB1."""
        if node.probabilities:
            move = throw(node.probabilities, self.rng)
            known = (child for child in node.children if child.move == move)
            return next(known, None) or self.expand(node, move)
        if len(node.children) < len(node.legal_moves):
            return self.expand(node, node.legal_moves[len(node.children)])
        bonus = EXPLORATION * (self.highest - self.lowest or 1) * sqrt(log(node.playouts))
        best, best_score = node, -inf
        for child in node.children:
            score = child.sign * child.total / child.playouts + bonus / sqrt(child.playouts)
            if score > best_score:
                best, best_score = child, score
        return best

    def expand(self, node: SampledNode[M], move: M) -> SampledNode[M]:
        game = self.referee.play(node.position, move)
        sign = 1 if self.referee.goes_again(node.position, game) else -1
        chances = chances_of(game) if self.referee.has_chances else {}
        node.children.append(SampledNode(game, moves_of(game), chances, move, sign))
        return node.children[-1]

    def play_out(self, start: SampledNode[M]) -> float:
        """The result of one random game, for the player to move at its start."""
        game = start.position
        moves, referee, random = start.legal_moves, self.referee, self.rng.random
        for length in range(LONGEST_PLAYOUT):
            if not moves:
                same = (
                    referee.goes_again(start.position, game)
                    if referee.has_to_move
                    else length % 2 == 0
                )
                return float(referee.outcome_of(game)) * (1 if same else -1)
            if referee.has_chances and (chances := game.chances()):
                game = game.play(throw(chances, self.rng))
            else:
                game = game.play(moves[int(random() * len(moves))])  # faster than rng.choice
            moves = moves_of(game)
        text = N_(
            "A random game from {position} went on for {most:,} moves: "
            "monte_carlo() needs play to end, so add a rule for a draw, or use best_move()."
        )
        raise LimitError(tr(text, position=brief(start.position), most=LONGEST_PLAYOUT))
