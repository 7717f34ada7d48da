"""Designing a recursion."""

from collections.abc import Iterator
from functools import reduce
from itertools import count, product
from math import gcd
from random import Random

from lib.exercises import Big, exercise

from .inputs import HUGE, Arguments, no_input, single


@exercise(
    no_input,
    by_hand=True,
    ideas={
        "These are printed on the way down. Each call prints again, after its own call has "
        "returned.": lambda: [14, 4, 1],
        "The call on 0 returns at once, so it prints nothing.": lambda: [14, 4, 1, 0, 0, 1, 2],
        "On the way back, the deepest call goes on first.": lambda: [14, 4, 1, 2, 1, 0],
        "The second `print` shows `rest`, not what this call returns.": lambda: [14, 4, 1, 1, 2, 4],
        "A call reaches its second `print` only when all the calls below it have finished.": (
            lambda: [14, 2, 4, 1, 1, 0]
        ),
    },
)
def thirds_prints() -> list[int]:
    return [14, 4, 1, 0, 1, 2]


@exercise(
    lambda rng: single(range(16)),
    examples=[(3,)],
    start="""
def sum_of_squares(n: int) -> int:
    if n == 0:
        return 0
    smaller = sum_of_squares(n - 1)
    raise NotImplementedError  # the missing line
""",
    ideas={
        "This adds the numbers themselves. Add their squares.": lambda n: n * (n + 1) // 2,
        "This is only the last square. Add `smaller`, the sum of the others.": lambda n: n * n,
        "`smaller` is already a sum of squares. Do not square it again.": (
            lambda n: reduce(lambda smaller, k: smaller**2 + k**2, range(n + 1))
        ),
    },
)
def sum_of_squares(n: int) -> int:
    return n * (n + 1) * (2 * n + 1) // 6


def _numbers(rng: Random, digits: str) -> list[Arguments]:
    longer = ("".join(rng.choices(digits, k=length)) for length in (3, 3, 4, 4, 5, 6, 7, 8, 9) * 2)
    return single([*range(22), *map(int, longer)])


@exercise(
    lambda rng: [*_numbers(rng, "0167778"), *single([69, 70, 71, 77, 79, 707, 777])],
    examples=[(70717,)],
    big=[Big((7 * HUGE,))],
    start="""
def count_sevens(n: int) -> int:
    if n == 0:
        return 0
    if n % 10 == 7:
        return 1
    return count_sevens(n // 10)
""",
    ideas={
        "The bug is still there: it stops at the first 7 that it finds.": (
            lambda n: int("7" in str(n))
        ),
        "This counts every digit, not just the sevens.": lambda n: len(str(n)) if n else 0,
    },
)
def count_sevens(n: int) -> int:
    return str(n).count("7")


def _numbers_and_bases(rng: Random) -> Iterator[Arguments]:
    yield from product(range(11), (2, 3, 10))
    for base in range(2, 11):
        yield from ((n, base) for n in (base - 1, base, base**2, rng.randrange(10_000)))


@exercise(
    _numbers_and_bases,
    examples=[(14, 3), (0, 5)],
    big=[Big((HUGE, 7))],
    recursive=True,
    ideas={
        "The digits are backwards. `n % base` is the last digit, so it goes at the end.": (
            lambda n, base: in_base(n, base)[::-1]
        ),
        "There is an extra 0 at the front. Stop when only one digit is left.": (
            lambda n, base: "0" * (n > 0) + in_base(n, base)
        ),
    },
)
def in_base(n: int, base: int) -> str:
    places = next(length for length in count(1) if base**length > n)
    return "".join(str(n // base**place % base) for place in reversed(range(places)))


@exercise(
    lambda rng: [*_numbers(rng, "00123456789"), *single([999, 1000, 1001, 999_999, 10**6, 10**9])],
    examples=[(1234567,), (5008,)],
    big=[Big((HUGE,))],
    recursive=True,
    ideas={
        "The zeros at the front of a group are lost. After a comma, there are always three "
        "digits.": lambda n: ",".join(str(int(group)) for group in with_commas(n).split(",")),
        "The first group is filled with zeros too. Only the later groups need three digits.": (
            lambda n: ",".join(group.zfill(3) for group in with_commas(n).split(","))
        ),
    },
)
def with_commas(n: int) -> str:
    return f"{n:,}"


@exercise(
    lambda rng: [*_numbers(rng, "0123456789"), *single([90, 99, 100, 555, 919, 191])],
    examples=[(4729,), (5,)],
    # Too long for a float, but short enough for an answer that makes its call twice.
    big=[Big((10**17 - 1,), steps=2_000_000)],
    recursive=True,
    forbidden=["str"],
    ideas={
        "The smallest digit is always 0. The base case should be a number with one digit.": (
            lambda n: (0, digit_range(n)[1])
        ),
        "The two results are the wrong way round. The smallest comes first.": (
            lambda n: digit_range(n)[::-1]
        ),
    },
)
def digit_range(n: int) -> tuple[int, int]:
    digits = sorted(map(int, str(n)))
    return digits[0], digits[-1]


@exercise(
    lambda rng: single([*range(1, 27), 28, 64, 100]),  # 27 takes 111 steps
    examples=[(6,)],
    recursive=True,
    empty=lambda n: n == 1,
    ideas={
        "This counts the numbers, and there is one step fewer. From 1, there are no steps.": (
            lambda n: steps_to_one(n) + 1
        ),
        "No step is ever counted. Add 1 to the result of the call.": lambda n: 0,
    },
)
def steps_to_one(n: int) -> int:
    numbers = [n]
    while (last := numbers[-1]) != 1:
        numbers.append(3 * last + 1 if last % 2 else last // 2)
    return len(numbers) - 1


@exercise(
    lambda rng: single([*range(1, 37), 49, 64, 77, 81, 89, 121, 125, 210, 360, 1001]),
    examples=[(60,)],
    recursive=True,
    empty=lambda n: n == 1,
    ideas={
        "Each prime comes only once. After you divide by `d`, try the same `d` again.": (
            lambda n: sorted(set(prime_factors(n)))
        ),
        "The factors are backwards. Put the new factor in front of the others.": (
            lambda n: prime_factors(n)[::-1]
        ),
        "These are all the divisors. When you find a factor, divide `n` by it.": (
            lambda n: [d for d in range(2, n + 1) if n % d == 0]
        ),
    },
)
def prime_factors(n: int) -> list[int]:
    primes = [p for p in range(2, n + 1) if n % p == 0 and all(gcd(p, d) == 1 for d in range(2, p))]
    return [p for p in primes for times in range(1, n.bit_length()) if n % p**times == 0]
