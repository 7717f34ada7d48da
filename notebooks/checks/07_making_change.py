"""Making change."""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, permutations
from random import Random

from lib.exercises import exercise

from .inputs import Arguments, rows

_COIN_SETS: Sequence[list[int]] = (
    [],
    [1],
    [2],
    [2, 1],
    [1, 2],
    [3, 2],
    [2, 5],
    [5, 2],
    [4, 3, 1],
    [3, 5, 4],
    [2, 5, 1],
)


def _bills(rng: Random) -> list[Arguments]:
    larger = [(rng.randint(10, 20), rng.sample(range(3, 12), 3)) for _ in range(20)]
    larger += [
        (31, [6, 10, 15]),
        (9, [2, 4, 11]),
        (10, [1, 2, 3]),
        (7, [6, 5, 4, 7]),
        (8, [5, 1, 3, 2]),
    ]
    return [(amount, coins) for amount in range(10) for coins in _COIN_SETS] + larger


def _nothing(amount: int, coins: object, *others: object) -> bool:
    return amount == 0 or not coins


def _handfuls(amount: int, coins: Sequence[int], k: int) -> list[tuple[int, ...]]:
    return [way for way in combinations_with_replacement(coins, k) if sum(way) == amount]


def _picks(amount: int, purse: Sequence[int]) -> list[tuple[int, ...]]:
    """The ways that use each coin of the purse once at most, with equal coins as different."""
    ordered = sorted(purse, reverse=True)
    picks = (pick for k in range(len(purse) + 1) for pick in combinations(ordered, k))
    return [pick for pick in picks if sum(pick) == amount]


def _orders(amount: int, coins: Sequence[int], k: int | None = None) -> int:
    if amount <= 0 or k == 0:
        return int(amount == 0 and not k)
    return sum(_orders(amount - coin, coins, k and k - 1) for coin in coins)


def _greedy_pays(amount: int, coins: Sequence[int]) -> bool:
    for coin in coins:
        amount %= coin
    return amount == 0


_GREEDY = "This is greedy: it takes as many of one coin as fit, and never tries fewer."
_ONCE = "This uses each coin once at most, but you have as many of each as you like."
_ORDERS = "This counts orders, not ways: 2 then 1, and 1 then 2, are the same way to pay."


@exercise(
    lambda rng: [*_bills(rng), (3, [2, 2]), (5, [2, 2, 3])],  # only here may a coin be listed twice
    examples=[(6, [5, 2]), (3, [5, 2])],
    empty=_nothing,
    ideas={
        _GREEDY: _greedy_pays,
        f"{_GREEDY} Even with the largest first, that can fail.": (
            lambda amount, coins: _greedy_pays(amount, sorted(coins, reverse=True))
        ),
        "This tries only one kind of coin at a time, but different coins may be mixed.": (
            lambda amount, coins: amount == 0 or any(amount % coin == 0 for coin in coins)
        ),
        _ONCE: lambda amount, coins: bool(_picks(amount, coins)),
    },
)
def can_pay(amount: int, coins: list[int]) -> bool:
    return bool(count_ways(amount, coins))


@exercise(
    _bills,
    examples=[(4, [2, 1])],
    empty=_nothing,
    ideas={
        _ORDERS: _orders,
        _ONCE: lambda amount, coins: len(_picks(amount, coins)),
        "This counts only the ways with one kind of coin, but different coins may be mixed.": (
            lambda amount, coins: sum(amount % coin == 0 for coin in coins) if amount else 1
        ),
    },
)
def count_ways(amount: int, coins: list[int]) -> int:
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
    return ways[amount]


def _purses(rng: Random) -> Iterator[Arguments]:
    yield from ((amount, list(purse)) for amount in range(5) for purse in rows((1, 2), 3))
    yield 10, [1, 1, 2, 2, 2, 3, 3]  # two ways have the same values, and as many coins
    for size in (4, 5, 6) * 8:
        yield rng.randint(3, 10), rng.choices((1, 2, 2, 3, 5), k=size)


@exercise(
    _purses,
    examples=[(5, [2, 1, 2, 5, 1])],
    empty=_nothing,
    free_order=2,
    ideas={
        "Equal coins are treated as different, so one way is listed several times. "
        "Once you leave a coin, leave all the others of its value.": _picks,
        "The same coins are listed in different orders, but they are one way to pay.": (
            lambda amount, purse: list(
                {o for way in _picks(amount, purse) for o in permutations(way)}
            )
        ),
        "This uses each value once at most, but the purse may hold several coins of one value.": (
            lambda amount, purse: _picks(amount, list(set(purse)))
        ),
        "This uses a coin more often than it is in the purse.": lambda amount, purse: [
            way for k in range(amount + 1) for way in _handfuls(amount, list(set(purse)), k)
        ],
    },
)
def purse_ways(amount: int, purse: list[int]) -> list[tuple[int, ...]]:
    return sorted(set(_picks(amount, purse)))


def _exact_bills(rng: Random) -> Iterator[Arguments]:
    for coins in ([], [1], [2, 1], [1, 3, 2]):
        yield from ((amount, coins, k) for amount in range(7) for k in range(4))
    for _ in range(25):
        yield rng.randint(7, 14), rng.sample(range(1, 7), 4), rng.randint(2, 5)


@exercise(
    _exact_bills,
    examples=[(9, [10, 5, 2, 1], 5)],
    empty=lambda amount, coins, k: amount == 0 or k == 0 or not coins,
    ideas={
        "This counts the ways with `k` coins or fewer. It must use exactly `k`.": (
            lambda amount, coins, k: sum(count_with(amount, coins, n) for n in range(k + 1))
        ),
        _ORDERS: _orders,
        _ONCE: lambda amount, coins, k: sum(len(pick) == k for pick in _picks(amount, coins)),
        "This counts the ways with any number of coins. It must use exactly `k`.": (
            lambda amount, coins, k: count_ways(amount, coins)
        ),
    },
)
def count_with(amount: int, coins: list[int], k: int) -> int:
    return len(_handfuls(amount, coins, k))
