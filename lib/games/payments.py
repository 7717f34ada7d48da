"""The ways to pay an amount, without walking its game tree. Coins come largest first.

Counting and minimising halve the problem. An odd coin is used an even or an odd number of times,
so pay one or none of it and the rest in pairs. Then every coin and every pair is even, so what is
left must be even too, and all can be divided by two. The amounts in play never differ by more
than the sum of the coins, however large they are.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, repeat
from math import gcd

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import figure
from lecturekit.limits.budget import STEPS, Budget
from lib.errors import LimitError

LIMIT = 20_000_000  # steps of work, and coins in one answer


def count_ways(amount: int, coins: Sequence[int], limit: int) -> int:
    with _budget("count()", limit) as budget:
        return _count(amount, coins, budget)


def fewest_coins(amount: int, coins: Sequence[int], limit: int) -> tuple[int, ...] | None:
    coins = [coin for coin in coins if coin <= amount]
    with _budget("fewest()", limit) as budget:
        # Every coin costs nearly the same. Its discount is one digit's place in base amount + 1,
        # so ties go to the larger coins, and the digits of the whole discount say which were used.
        base = amount + 1
        places = [1]
        for _ in coins:
            budget.spend()
            places.append(places[-1] * base)
        full_price = places.pop()
        places.reverse()
        price = _lowest_price(amount, coins, [full_price - place for place in places], budget)
    if price is None:
        return None
    discount, counts = -price % full_price, []
    for place in places:
        used, discount = divmod(discount, place)
        counts.append(used)
    return written_out(coins, counts, limit)


def each_way(amount: int, coins: Sequence[int], limit: int) -> Iterator[tuple[int, ...]]:
    # Only multiples of divisors[i] can be paid with coins[i:].
    divisors = list(accumulate(reversed(coins), gcd))[::-1]
    dead_ends: set[tuple[int, int]] = set()
    found = 0
    counts = [0] * len(coins)
    path: list[tuple[int, Iterator[int], int]] = []

    def enter(left: int) -> None:
        i = len(path)
        if i == len(coins) or left % divisors[i] or (i, left) in dead_ends:
            return
        # Even the smallest coins overshoot if there are as many as it takes of the largest.
        if -(-left // coins[i]) * coins[-1] > left:
            return
        most = left // coins[i]
        path.append((left, iter(range(most, -1, -1) if i + 1 < len(coins) else [most]), found))

    def advance(budget: Budget) -> bool:
        """Go on to the next way, leaving it at the front of `counts`."""
        while path:
            budget.spend()
            i = len(path) - 1
            left, untried, found_before = path[i]
            used = next(untried, None)
            if used is None:
                path.pop()
                if found == found_before:
                    dead_ends.add((i, left))
                continue
            counts[i] = used
            if left == used * coins[i]:
                return True
            enter(left - used * coins[i])
        return False

    if amount == 0:
        yield ()
        return
    enter(amount)
    budget = _budget("ways()", limit)
    while True:
        with budget:  # afresh for each way: the time that the caller takes in between is its own
            if not advance(budget):
                return
        found += 1
        yield written_out(coins, counts[: len(path)], limit)


def _count(amount: int, coins: Sequence[int], budget: Budget) -> int:
    ways = {amount: 1}  # by what is left to pay
    while any(ways):
        for coin in coins:
            if coin % 2:
                for left in sorted(ways):  # rising, so that none takes the coin twice
                    budget.spend()
                    if left >= coin:
                        ways[left - coin] = ways.get(left - coin, 0) + ways[left]
        ways = _halved(ways)
        coins = [coin if coin % 2 else coin // 2 for coin in coins]
    return ways.get(0, 0)


def _lowest_price(
    amount: int, coins: Sequence[int], prices: Sequence[int], budget: Budget
) -> int | None:
    lowest = {amount: 0}  # by what is left to pay
    priced = list(zip(coins, prices, strict=True))
    while any(lowest):
        for coin, price in priced:
            if coin % 2:
                for left in sorted(lowest):
                    budget.spend()
                    if left >= coin:
                        total = lowest[left] + price
                        lowest[left - coin] = min(total, lowest.get(left - coin, total))
        lowest = _halved(lowest)
        priced = [(coin, 2 * price) if coin % 2 else (coin // 2, price) for coin, price in priced]
    return lowest.get(0)


def _halved(by_amount: dict[int, int]) -> dict[int, int]:
    return {left // 2: value for left, value in by_amount.items() if left % 2 == 0}


def written_out(coins: Sequence[int], counts: Sequence[int], limit: int) -> tuple[int, ...]:
    if sum(counts) > limit:
        text = N_(
            "This way to pay has {coins} coins, past the limit of {limit}: "
            "use count(), which lists none, or pass a higher limit=."
        )
        raise LimitError(tr(text, coins=figure(sum(counts)), limit=figure(limit)))
    return tuple(chain.from_iterable(map(repeat, coins, counts)))


def _budget(method: str, limit: int) -> Budget:
    advice = N_("Try fewer or smaller coins.")
    if method == "ways()":
        advice = N_("Use count() or fewest(), which do not search through dead ends.")
    return Budget(f"Change.{method}", limit, default=LIMIT, advice=advice, unit=STEPS)
