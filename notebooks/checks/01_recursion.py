"""Recursion."""

from itertools import combinations
from random import Random

from lib.exercises import Big, exercise

from .inputs import Arguments, random_word, single, words


@exercise(
    lambda rng: single(
        [*range(31), 99, 100, 101, 1000, *(rng.randrange(10**k) for k in range(3, 25))]
    ),
    examples=[(472,)],
    recursive=True,
    forbidden=["str"],
    ideas={
        "This counts the digits. Each call should add its digit, `n % 10`, and not 1.": (
            lambda n: len(str(n)) if n else 0
        ),
        "The first digit is left out. A number below 10 still has a digit to add.": (
            lambda n: sum(map(int, str(n)[1:]))
        ),
        "This gives only the last digit. The digits in front of it must be added too.": (
            lambda n: n % 10
        ),
        "This goes on adding until one digit is left. Add the digits of `n` only once.": (
            lambda n: n and 1 + (n - 1) % 9
        ),
    },
)
def digit_sum(n: int) -> int:
    return sum(map(int, str(n)))


def _texts(rng: Random) -> list[Arguments]:
    halves = [random_word(rng, "abc", length) for length in range(2, 12)]
    mirrored = [half + middle + half[::-1] for half in halves for middle in ("", "x", "xy")]
    return single([*words("ab", 5), *mirrored, "Aa", "a a", "aa ", "ab,a", "ab cba", "шалаш"])


@exercise(
    _texts,
    examples=[("level",), ("noon",), ("lever",)],
    recursive=True,
    ideas={
        "Only the two ends are compared. What lies between them must be a palindrome too.": (
            lambda text: text[:1] == text[-1:]
        ),
        "One matching pair is enough here, but every pair must match.": (
            lambda text: len(text) < 2 or any(text[i] == text[~i] for i in range(len(text) // 2))
        ),
        "Spaces are ignored. Compare the characters just as they are.": (
            lambda text: is_palindrome(text.replace(" ", ""))
        ),
        "Capital and small letters are treated alike. Compare the characters just as they are.": (
            lambda text: text.lower() == text.lower()[::-1]
        ),
    },
)
def is_palindrome(text: str) -> bool:
    return text == text[::-1]


def _staircases(rng: Random) -> list[Arguments]:
    small = [
        (n, set(broken))
        for n in range(6)
        for count in range(3)
        for broken in combinations(range(1, n + 1), count)
    ]
    small.append((3, {5, 6}))
    return small + [(n, set(rng.sample(range(1, n), k))) for n in range(6, 13) for k in range(3)]


@exercise(
    _staircases,
    examples=[(4, {2})],
    ideas={
        "The broken steps make no difference to this count.": lambda n, _: safe_climbs(n, set()),
        "Step 1 is never treated as broken. Does a base case answer before `broken` is tested?": (
            lambda n, broken: safe_climbs(n, broken - {1})
        ),
        "The top step is never treated as broken, but it may be.": (
            lambda n, broken: safe_climbs(n, broken - {n})
        ),
    },
)
def safe_climbs(n: int, broken: set[int]) -> int:
    below, here = 0, 1
    for step in range(1, n + 1):
        below, here = here, 0 if step in broken else below + here
    return here


@exercise(
    lambda rng: [(base, e) for base in (2, 3, 5, -2) for e in range(18)] + [(0, 3), (1, 9)],
    examples=[(2, 10)],
    big=[Big((2, 1000), calls=72), Big((3, 1023), calls=72), Big((-1, 100_001), steps=20_000)],
    advice="Halve the exponent each time, and work out the half power only once.",
    empty=lambda base, exponent: exponent == 0,
    forbidden=["**", "pow"],
    ideas={
        "For an odd exponent, one factor of `base` is lost: the two halves are not enough.": (
            lambda base, e: base ** (1 << e.bit_length() >> 1)
        ),
        "This multiplies `base` by `exponent`. A power multiplies `base` by itself.": (
            lambda base, e: base * e if e else 1
        ),
    },
)
def power(base: int, exponent: int) -> int:
    return int(base**exponent)
