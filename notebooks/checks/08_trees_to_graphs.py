"""From trees to graphs."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import comb, factorial, inf
from random import Random

from lib.exercises import Big, exercise
from lib.games import Change

from .inputs import Arguments, random_word, words

Square = tuple[int, int]
_REMEMBER = "Work out each position only once: remember the answers, or fill in a table."


@exercise(
    lambda rng: product(range(7), repeat=2),
    examples=[(2, 2)],
    big=[Big(blocks, steps=400_000) for blocks in [(30, 30), (17, 29), (29, 27)]],
    advice=_REMEMBER,
    empty=lambda east, north: east == 0 or north == 0,
    ideas={
        "Every count is 0. With no blocks left, there is one route: stay.": lambda *_: 0,
        "This gives every block two choices, but one direction runs out.": (
            lambda east, north: 2 ** (east + north)
        ),
        "This is the length of one route. The exercise asks how many routes there are.": (
            lambda east, north: east + north
        ),
        "This counts all orders of the blocks. But swapping two blocks to the east gives the "
        "same route.": lambda east, north: factorial(east + north),
    },
)
def city_routes(east: int, north: int) -> int:
    return comb(east + north, east)


def _greedy_count(amount: int, coins: tuple[int, ...]) -> int | None:
    count = 0
    for coin in sorted(coins, reverse=True):
        count, amount = count + amount // coin, amount % coin
    return None if amount else count


@exercise(
    lambda rng: product(range(12), [(1,), (2,), (2, 1), (5, 2), (3, 5), (4, 3, 1), (1, 5, 4)]),
    examples=[(6, (4, 3, 1))],
    big=[  # no 1-coin: 200 calls deep, with decorators, is at the limit of Python 3.12.1
        Big((200, (7, 5, 3))),
        Big((199, (6, 4, 2))),
        Big((200, (2,))),
        Big((7, (500, 5, 1))),
        Big((198, (100, 99, 7, 2))),
        Big((200, (23, 17, 9, 4, 3))),
    ],
    advice=_REMEMBER,
    ideas={
        "Only 0 is ever paid. Is a result of 0 treated like `None`? Test with `is None`.": (
            lambda amount, coins: None if amount else 0
        ),
        "This is greedy: it takes the largest coin that fits, which is not always best.": (
            _greedy_count
        ),
        "An amount that cannot be paid gives infinity here. The exercise asks for `None`.": (
            lambda amount, coins: inf if (n := fewest_coins(amount, coins)) is None else n
        ),
        "An amount that cannot be paid gives -1 here. The exercise asks for `None`.": (
            lambda amount, coins: -1 if (n := fewest_coins(amount, coins)) is None else n
        ),
    },
)
def fewest_coins(amount: int, coins: tuple[int, ...]) -> int | None:
    way = Change(amount, coins).fewest()
    return None if way is None else len(way)


def _journeys(rng: Random) -> Iterator[Arguments]:
    for size in range(1, 5):
        squares = list(product(range(size), repeat=2))
        yield from ((size, start, goal) for start in squares[:2] for goal in squares)
    for size in (3, 4, 5, 6) * 4:
        yield size, *rng.sample(list(product(range(size), repeat=2)), 2)


def _jumps(places: range, start: Square, goal: Square) -> int | None:
    unreached = {(row, column) for row in places for column in places}
    ring, jumps = {start}, 0
    while ring and goal not in ring:
        unreached -= ring
        ring = {(r, c) for r, c in unreached if any(abs((r - y) * (c - x)) == 2 for y, x in ring)}
        jumps += 1
    return jumps if ring else None


@exercise(
    _journeys,
    examples=[(8, (0, 0), (7, 7))],
    empty=lambda size, start, goal: start == goal,
    ideas={
        "The knight is allowed to leave the board.": (
            lambda size, start, goal: _jumps(range(-3, size + 3), start, goal)
        ),
        "The board is one square too big: rows and columns run from 0 to `size - 1`.": (
            lambda size, start, goal: _jumps(range(size + 1), start, goal)
        ),
        "This counts the squares on the way. There is one move fewer than squares.": (
            lambda *journey: None if (n := knight_distance(*journey)) is None else n + 1
        ),
    },
)
def knight_distance(size: int, start: Square, goal: Square) -> int | None:
    return _jumps(range(size), start, goal)


def _word_pairs(rng: Random) -> Iterator[Arguments]:
    yield from product(words("AB", 2), words("ABC", 2))
    # In these, two different pairs of parts join to the same string: a trap for the key `a + b`.
    for a, b in [("AAA", "BAB"), ("AAA", "BAAA"), ("AAA", "AAAB")]:
        yield from [(a, b), (b, a)]
    yield from [("Tea", "tea"), ("zoo", "ooze")]
    for length in (3, 4, 5, 6) * 10:
        yield random_word(rng, "AB", length), random_word(rng, "AB", rng.randint(1, 6))
        yield random_word(rng, "ABCD", length), random_word(rng, "ABCD", rng.randint(2, 6))


def _first_matches(a: str, b: str) -> int:
    count = 0
    for letter in a:
        if letter in b:
            count, b = count + 1, b.partition(letter)[2]
    return count


def _longest_run(a: str, b: str) -> int:
    return max(j - i for j in range(len(a) + 1) for i in range(j + 1) if a[i:j] in b)


@exercise(
    _word_pairs,
    examples=[("RECURSION", "CUSHION")],
    big=[
        Big((random_word(Random(1), "ACGT", 40), random_word(Random(2), "ACGT", 40))),
        Big((random_word(Random(3), "ABCDEFGH", 40), random_word(Random(4), "GHIJKLMN", 40))),
    ],
    advice=_REMEMBER,
    empty=lambda a, b: not a or not b,
    ideas={
        "This finds the longest unbroken run, but letters may be crossed out in the middle too.": (
            _longest_run
        ),
        "This counts the shared letters in any order, but what is left must keep its order.": (
            lambda a, b: (Counter(a) & Counter(b)).total()
        ),
        "This always takes the first match that it finds. Leaving a letter out may be better.": (
            _first_matches
        ),
        "This only compares letters in the same place. Try crossing out from one word at a time.": (
            lambda a, b: sum(x == y for x, y in zip(a, b, strict=False))
        ),
        "This counts the letters that are deleted. The exercise asks how many are left in one "
        "word.": lambda a, b: len(a) + len(b) - 2 * common_length(a, b),
    },
)
def common_length(a: str, b: str) -> int:
    above = [0] * (len(b) + 1)
    for letter in a:
        row = [0]
        for j, other in enumerate(b):
            row.append(max(row[j], above[j + 1], above[j] + (letter == other)))
        above = row
    return above[-1]
