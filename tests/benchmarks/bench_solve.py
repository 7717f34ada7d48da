"""solve() and the Connect Four solver beside easyAI 2.0.12, on the same rules and move order."""

from collections.abc import Callable
from typing import Any

from easyAI import Negamax, TranspositionTable

from lib import Game, solve
from lib.games import ConnectFour, Nim, TicTacToe
from tests.benchmarks.measure import best_seconds, print_table

Key = Callable[[Any], object]


class ForEasyAI:
    """A position behind easyAI's interface, with every speed-up that the interface allows.

    Moves are unmade rather than copied, `moves()` is called once a position, and the table's key
    is a plain value that hashes without running any Python.
    """

    def __init__(self, position: Game[Any], key: Key) -> None:
        self.position, self.key = position, key
        self.earlier: list[Game[Any]] = []

    def is_over(self) -> bool:
        self.moves = self.position.moves()
        return not self.moves

    def possible_moves(self) -> object:
        return self.moves  # easyAI always asks is_over() first

    def make_move(self, move: object) -> None:
        self.earlier.append(self.position)
        self.position = self.position.play(move)

    def unmake_move(self, move: object) -> None:
        self.position = self.earlier.pop()

    def switch_player(self) -> None:
        """A position knows whose turn it is."""

    def scoring(self) -> int:
        return self.position.outcome()

    def ttentry(self) -> object:
        return self.key(self.position)


def easyai_value(position: Game[Any], key: Key, longest: int) -> int:
    player = Negamax(longest, win_score=1, tt=TranspositionTable())
    player(ForEasyAI(position, key))
    return int(player.alpha > 0) - int(player.alpha < 0)


def race(
    name: str, ours: Callable[[Any], int], position: Game[Any], key: Key, longest: int, rounds: int
) -> list[str]:
    """The two take turns, so that a change in the machine's load falls on both."""
    values: set[int] = set()
    our_times, their_times = [], []
    for _ in range(rounds):
        our_times.append(best_seconds(lambda: values.add(ours(position)), 1))
        their_times.append(
            best_seconds(lambda: values.add(easyai_value(position, key, longest)), 1)
        )
    if len(values) != 1:
        raise SystemExit(f"The two programs disagree on {name}: {values}")
    mine, theirs = 1000 * min(our_times), 1000 * min(their_times)
    return [name, str(values.pop()), f"{mine:,.1f}", f"{theirs:,.1f}", f"{theirs / mine:.2f}"]


def by_solve(game: Game[Any]) -> int:
    return solve(game).value


def by_score(game: ConnectFour) -> int:
    return max(-1, min(1, game.score()))


def discs(game: ConnectFour) -> int:
    return game.mine + game.taken


def main() -> None:
    races: list[tuple[str, Callable[[Any], int], Game[Any], Key, int, int]] = [
        ("solve, tic-tac-toe", by_solve, TicTacToe(), lambda game: game.cells, 9, 30),
        ("solve, Nim 3 4 5", by_solve, Nim([3, 4, 5]), lambda game: game.heaps, 12, 30),
        ("solve, Nim 5 7 9 11", by_solve, Nim([5, 7, 9, 11]), lambda game: game.heaps, 32, 5),
        ("solve, Connect Four 4x4", by_solve, ConnectFour(4, 4), discs, 16, 10),
        ("solve, Connect Four 5x4", by_solve, ConnectFour(5, 4), discs, 20, 5),
        ("score, Connect Four 5x4", by_score, ConnectFour(5, 4), discs, 20, 5),
    ]
    print_table(
        "Perfect play beside easyAI (least processor time)",
        ["Search", "Value", "lib (ms)", "easyAI (ms)", "Times as fast"],
        (race(*entry) for entry in races),
    )


if __name__ == "__main__":
    main()
