"""Pay an amount with coins, of which there is no shortage."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from lecturekit.common.arguments import legal_move, typed_numbers, whole_number
from lecturekit.common.language import N_, tr
from lecturekit.common.lazy import Listable
from lecturekit.common.printing import brief
from lib._frozen import set_fields, successor
from lib.games.payments import LIMIT, count_ways, each_way, fewest_coins, written_out


@dataclass(frozen=True)
class Change:
    """What is left to pay, and the coins still allowed, largest first.

    A move is the sum paid: the largest coin, or 0 to give that coin up for good.
    """

    amount: int
    coins: tuple[int, ...]

    def __init__(self, amount: int, coins: Iterable[int] | str) -> None:
        amount = whole_number(amount, "amount")
        if isinstance(coins, Mapping):
            text = N_(
                "The coins must be a list such as [1, 2, 5], not {value}: "
                "Change takes no quantities, since each coin may be used any number of times."
            )
            raise TypeError(tr(text, value=brief(coins)))
        distinct = set(typed_numbers(coins, "coins", least=1))
        set_fields(self, amount=amount, coins=tuple(sorted(distinct, reverse=True)))

    def __str__(self) -> str:
        return " ".join(map(str, [self.amount, ":", *self.coins]))

    def moves(self) -> list[int]:
        moves = []
        if self.coins and self.coins[0] <= self.amount:
            moves.append(self.coins[0])
        if self.amount and len(self.coins) > 1:
            moves.append(0)
        return moves

    def play(self, move: int) -> Self:
        if paid := legal_move(self, move, self.moves()):
            return successor(self, amount=self.amount - paid)
        return successor(self, coins=self.coins[1:])

    def is_goal(self) -> bool:
        return self.amount == 0

    def move_name(self, move: int) -> str:
        # Translators: short labels of moves: pay one coin of this value, or use no more of them.
        return tr("pay {coin}", coin=move) if move else tr("no {coin}s", coin=self.coins[0])

    def ways(self, *, limit: int = LIMIT) -> Listable[tuple[int, ...]]:
        """Each way to pay, one at a time, in the order of the tree: large coins first."""
        whole_number(limit, "limit", least=1)
        return Listable(lambda: each_way(self.amount, self.coins, limit))

    def count(self, *, limit: int = LIMIT) -> int:
        """The number of ways to pay."""
        return count_ways(self.amount, self.coins, limit)

    def greedy(self) -> tuple[int, ...] | None:
        """The way that always pays the largest coin that fits, or None if that is a dead end."""
        left, paid = self.amount, list[int]()
        for coin in self.coins:
            used, left = divmod(left, coin)
            paid.append(used)
        return None if left else written_out(self.coins, paid, LIMIT)

    def fewest(self, *, limit: int = LIMIT) -> tuple[int, ...] | None:
        """The first of the ways with the fewest coins, or None if there is no way."""
        return fewest_coins(self.amount, self.coins, limit)
