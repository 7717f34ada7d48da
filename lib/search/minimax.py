"""The searches of lectures 10, 11 and 13, as short recursions. `solve` is the fast one.

A value always speaks for the player to move. Neither search has a table or a limit, so both are
for small games. The referee plays each move, and names the usual mistakes in the rules.
"""

from math import inf

from lecturekit.engine.referee import chances_of, moves_of
from lecturekit.engine.turns import GameReferee
from lib.position import AnyGame, M, Value


def minimax(game: AnyGame[M]) -> Value:
    """The result of perfect play, found by looking at every node of the tree."""
    referee = GameReferee(game, "minimax()")

    def value(game: AnyGame[M]) -> float:
        moves = moves_of(game)
        if not moves:
            return referee.outcome_of(game)
        if chances := chances_of(game):
            return sum(chance * value_after(game, move) for move, chance in chances.items())
        return max(value_after(game, move) for move in moves)

    def value_after(game: AnyGame[M], move: M) -> float:
        child = referee.play(game, move)
        return value(child) if referee.goes_again(game, child) else -value(child)

    return value(game)


def alpha_beta(game: AnyGame[M]) -> Value:
    """The same value as `minimax`, without the branches that cannot change it."""
    referee = GameReferee(game, "alpha_beta()")

    def value(game: AnyGame[M], alpha: float, beta: float) -> float:
        """Exact if it lies between `alpha` and `beta`, and otherwise only a bound."""
        moves = moves_of(game)
        if not moves:
            return referee.outcome_of(game)
        if chances := chances_of(game):  # an average needs exact values, so the window opens
            return sum(p * value_after(game, move, -inf, inf) for move, p in chances.items())
        best = -inf
        for move in moves:
            best = max(best, value_after(game, move, max(alpha, best), beta))
            if best >= beta:  # the other player will not let play come here
                break
        return best

    def value_after(game: AnyGame[M], move: M, alpha: float, beta: float) -> float:
        child = referee.play(game, move)
        if referee.goes_again(game, child):
            return value(child, alpha, beta)
        return -value(child, -beta, -alpha)

    return value(game, -inf, inf)
