"""Lists and strings."""

from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise, product, takewhile
from math import prod
from random import Random
from typing import Any

from lib.exercises import Big, exercise

from .inputs import HUGE, Arguments, Shape, no_input, random_word, rows, shapes, single, words

_BACKWARDS = "The result is backwards. The first item belongs in front of the result for the rest."
_HUGE_NUMBERS = [Big(([HUGE, 3, HUGE + 1],))]


def _lists(rng: Random) -> list[Arguments]:
    longer = [rng.choices(range(-9, 20), k=length) for length in (*range(1, 9), 3, 4, 5)]
    return single([*map(list, rows((1, 2, 3), 3)), [0], [4, 0, 6], [-2, -3], [2, -2, 3], *longer])


@exercise(
    no_input,
    by_hand=True,
    ideas={
        "A call prints only after its own call has returned, so the deepest prints first.": (
            lambda: [13, 5, 2]
        ),
        "The call on the empty list returns at once, so it prints nothing.": lambda: [0, 2, 5, 13],
        "Every call on a list that is not empty reaches the `print`.": lambda: [13],
    },
)
def weigh_prints() -> list[int]:
    return [2, 5, 13]


@exercise(
    lambda rng: product([*words("ab", 3), "abcabc", "Aa a", "cab"], "ab"),
    examples=[("banana", "a")],
    start="""
def without_letter(text: str, letter: str) -> str:
    if text == "":
        return ""
    rest = without_letter(text[1:], letter)
    if text[0] == letter:
        return rest
    raise NotImplementedError  # the missing line
""",
    ideas={
        _BACKWARDS: lambda text, letter: without_letter(text, letter)[::-1],
        "The first character is lost, even when it is not the letter.": lambda text, letter: "",
        "Only the copies at the front are removed. Use `rest`: it has no copies left.": str.lstrip,
    },
)
def without_letter(text: str, letter: str) -> str:
    return text.replace(letter, "")


@exercise(
    lambda rng: [*(each for each in _lists(rng) if each[0]), ([-1],), ([-3, -2],), ([-1, 0],)],
    examples=[([4, 9, 2],), ([-4, -9, -2],)],
    big=[Big(([-HUGE, -HUGE - 1],)), Big(([-(10**400)],), text="[-(10**400)]")],
    start="""
def largest_number(numbers: list[int]) -> int:
    if not numbers:
        return 0
    return max(numbers[0], largest_number(numbers[1:]))
""",
    ideas={
        "The bug is still there: the result is never below 0.": lambda numbers: max(0, *numbers),
        "This gives the smallest number.": min,
        "The base case gives 0 in place of the last number.": lambda ns: max([*ns[:-1], 0]),
    },
)
def largest_number(numbers: list[int]) -> int:
    return sorted(numbers)[-1]


@exercise(
    _lists,
    examples=[([2, 3, 4],)],
    big=_HUGE_NUMBERS,
    recursive=True,
    ideas={
        "Every result is 0, and anything times 0 is 0. An empty list must give 1.": lambda _: 0,
        "This adds the numbers. It should multiply them.": lambda numbers: 1 + sum(numbers),
        "This is the sum of the numbers. Multiply them, and give 1 for an empty list.": sum,
        "The last number is left out. A list with one number still has a number to use.": (
            lambda numbers: prod(numbers[:-1])
        ),
    },
)
def multiply_all(numbers: list[int]) -> int:
    return prod(numbers)


def _letter_searches(rng: Random) -> Iterator[Arguments]:
    yield from product(words("ab", 4), "ab")
    yield from product((random_word(rng, "abc", n) for n in range(5, 12)), "ab")
    yield from product(["A", " ", "Aa a", " a  b ", "1.0, 10?"], "aA .0")
    yield "πάπια", "π"  # equal Greek letters are different objects, so `is` will not do


@exercise(
    _letter_searches,
    examples=[("banana", "a")],
    recursive=True,
    forbidden=["count"],
    ideas={
        "This counts every character, not just the letter.": lambda text, _: len(text),
        "This stops at the first match. The rest of the text may hold the letter too.": (
            lambda text, letter: int(letter in text)
        ),
        "This stops at the first character that is not the letter. Go on with the rest.": (
            lambda text, letter: len(text) - len(text.lstrip(letter))
        ),
        "The last character is never looked at.": lambda text, letter: text[:-1].count(letter),
        "Capital and small letters are treated alike, but `A` is not the same character as "
        "`a`.": lambda text, letter: text.lower().count(letter.lower()),
    },
)
def count_letter(text: str, letter: str) -> int:
    return text.count(letter)


@exercise(
    _lists,
    examples=[([1, 5, 2],)],
    big=_HUGE_NUMBERS,
    recursive=True,
    ideas={
        _BACKWARDS: lambda numbers: doubled(numbers)[::-1],
        "Only the first number is doubled. The rest needs a recursive call.": (
            lambda numbers: doubled(numbers[:1]) + numbers[1:]
        ),
        "Each number comes twice. It should come once, with twice its value.": (
            lambda numbers: [n for n in numbers for _ in range(2)]
        ),
    },
)
def doubled(numbers: list[int]) -> list[int]:
    return [2 * number for number in numbers]


@exercise(
    _lists,
    examples=[([3, 8, 5, 2],)],
    big=_HUGE_NUMBERS,
    recursive=True,
    ideas={
        _BACKWARDS: lambda numbers: keep_even(numbers)[::-1],
        "This keeps the odd numbers. `n % 2` is 0 when `n` is even.": (
            lambda numbers: [n for n in numbers if n % 2]
        ),
        "This stops at the first odd number. Leave it out, but go on with the rest.": (
            lambda numbers: list(takewhile(lambda n: n % 2 == 0, numbers))
        ),
        "This keeps every second item. It is the number that must be even, not its index.": (
            lambda numbers: numbers[::2]
        ),
        "This keeps the second item, the fourth and so on. Keep those whose value is even.": (
            lambda numbers: numbers[1::2]
        ),
    },
)
def keep_even(numbers: list[int]) -> list[int]:
    return [number for number in numbers if number % 2 == 0]


def _nearly_sorted(rng: Random) -> Iterator[Arguments]:
    yield from single(map(list, rows((1, 2, 3), 3)))
    yield from single([[0, -1], [-1, 0], [0, 0, 1], [1, 2, 0]])
    for length in range(2, 9):
        numbers = sorted(rng.sample(range(-9, 20), length))
        yield (numbers,)
        for i in range(length - 1):
            yield ([*numbers[:i], numbers[i + 1], numbers[i], *numbers[i + 2 :]],)


@exercise(
    _nearly_sorted,
    examples=[([1, 4, 4, 9],), ([1, 4, 3],)],
    big=[Big(([-HUGE, -HUGE, HUGE, HUGE + 1],)), Big(([HUGE + 1, HUGE],))],
    recursive=True,
    forbidden=["sorted", "sort"],
    ideas={
        "Two equal numbers count as out of order here, but they are allowed.": (
            lambda numbers: all(a < b for a, b in pairwise(numbers))
        ),
        "Only the first two numbers are compared. The rest must be sorted too.": (
            lambda numbers: is_sorted(numbers[:2])
        ),
        "This moves on by two numbers, so it never compares the second with the third.": (
            lambda numbers: all(a <= b for a, b in list(pairwise(numbers))[::2])
        ),
        "The last two numbers are never compared.": lambda numbers: is_sorted(numbers[:-1]),
        "Only the first number and the last are compared. Compare each number with the next.": (
            lambda numbers: numbers[:1] <= numbers[-1:]
        ),
    },
)
def is_sorted(numbers: list[int]) -> bool:
    return numbers == sorted(numbers)


def _both_ends(text: str) -> str:
    return _both_ends(text[1:-1]) if " " in (text[:1], text[-1:]) else text


@exercise(
    lambda rng: single(
        [*words("a ", 5), " (hi!) ", *(random_word(rng, "abc  ", n) for n in range(4, 14))]
    ),
    examples=[("  a b ",)],
    recursive=True,
    forbidden=["strip", "lstrip", "rstrip"],
    empty=lambda text: not text.strip(),
    ideas={
        "The spaces at the end are not removed.": lambda text: text.lstrip(),
        "The spaces at the start are not removed.": lambda text: text.rstrip(),
        "If only one end has a space, a character is removed from the other end too.": _both_ends,
        "This removes the spaces between words too.": lambda text: text.replace(" ", ""),
        "At most one space is removed from each end, but there may be more.": (
            lambda text: text.removeprefix(" ").removesuffix(" ")
        ),
        "Several spaces between words become one here. They should all stay.": (
            lambda text: " ".join(text.split())
        ),
    },
)
def trim(text: str) -> str:
    return text.strip(" ")


def _nested_lists(rng: Random) -> Iterator[Arguments]:
    def filled(shape: Shape, numbers: Iterator[int]) -> list[Any]:
        return [filled(part, numbers) if part else next(numbers) for part in shape]

    def grow(depth: int) -> list[Any]:
        return [
            grow(depth - 1) if depth and rng.random() < 0.5 else rng.randint(-1, 4)
            for _ in range(rng.randint(0, 4))
        ]

    yield from single([[[]], [0], [[], 1], [1, [], 2], [[[]], [0, 0]], [[1, 2]] * 2, [10, [-23]]])
    yield from single(filled(s, iter(range(1, 6))) for size in range(1, 6) for s in shapes(size))
    yield from single(grow(depth) for depth in (2, 3, 4) * 6)


def _one_level(items: list[Any]) -> list[Any]:
    return [part for item in items for part in (item if isinstance(item, list) else [item])]


@exercise(
    _nested_lists,
    examples=[([1, [2, [3, 4]], [], 5],)],
    recursive=True,
    ideas={
        "This opens only one level of lists. An inner list needs a recursive call.": _one_level,
        "The numbers of the inner lists are lost. Add the result of the call to your list.": (
            lambda items: [item for item in items if not isinstance(item, list)]
        ),
        "Each inner list is added as one item, where its own items should be added.": (
            lambda items: items
        ),
    },
)
def flatten(items: list[Any]) -> list[int]:
    while any(isinstance(item, list) for item in items):
        items = _one_level(items)
    return list(items)


@exercise(
    _lists,
    examples=[([4, 1, 7],)],
    big=_HUGE_NUMBERS,
    recursive=True,
    ideas={
        "Each total is stored before its own number has been added.": (
            lambda numbers: [0, *accumulate(numbers)][:-1]
        ),
        "Each number is added only to the one before it. Pass on the whole total so far.": (
            lambda numbers: [a + b for a, b in pairwise([0, *numbers])]
        ),
        "The total so far never reaches the next call.": lambda numbers: numbers,
        _BACKWARDS: lambda numbers: running_totals(numbers)[::-1],
        "Each total runs from a number to the end of the list. It should run from the start.": (
            lambda numbers: running_totals(numbers[::-1])[::-1]
        ),
    },
)
def running_totals(numbers: list[int]) -> list[int]:
    return list(accumulate(numbers))


class _Watched(int):
    """Each test for equality is a step, so that `numbers.index(limit)` is not free."""

    __hash__ = int.__hash__

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other)


def _limits(rng: Random) -> Iterator[Arguments]:
    lists = [list(row) for row in rows((1, 3), 4) if list(row) == sorted(row)]
    lists += [sorted(rng.choices(range(-3, 9), k=length)) for length in range(3, 12)]
    for numbers in lists:
        yield from ((numbers, limit) for limit in {0, *numbers, *(n + 1 for n in numbers)})


@exercise(
    _limits,
    examples=[([1, 3, 3, 8], 3), ([1, 3, 3, 8], 9)],
    big=[
        *(
            Big((list(range(5000)), limit), steps=1_000, text=f"list(range(5000)), {limit}")
            for limit in map(_Watched, (1234, 4321))
        ),
        Big(([7] * 5000, 7), steps=1_000, text="[7] * 5000, 7"),
        Big(([HUGE, HUGE + 1], HUGE + 1)),
    ],
    advice="Look at the middle number, and then go on in one half only.",
    forbidden=["bisect", "bisect_left", "bisect_right", "[a:b]"],
    ideas={
        "This counts the numbers that are equal to `limit` too.": (
            lambda numbers, limit: count_below(numbers, limit + 1)
        ),
        "The last number is never counted. `high` should start at `len(numbers)`.": (
            lambda numbers, limit: count_below(numbers[:-1], limit)
        ),
    },
)
def count_below(numbers: list[int], limit: int) -> int:
    return sum(number < limit for number in numbers)


@exercise(
    lambda rng: single(
        [
            *words("ab", 4),
            " aA ",
            "a  b",
            "11.0!!",
            "γάμμα",
            *(random_word(rng, "abc", n) for n in range(3, 14)),
        ]
    ),
    examples=[("aabccc",)],
    big=[Big(("aabcc" * 1000,), text='"aabcc" * 1000')],
    advice="Use a loop that goes along the text once, with a variable for the count.",
    ideas={
        "This counts the groups of equal characters. There is one change fewer.": (
            lambda text: len(list(groupby(text)))
        ),
        "This compares the first character with the last: `text[-1]` is the end of the text.": (
            lambda text: count_changes(text[-1:] + text)
        ),
        "The last two characters are never compared.": lambda text: count_changes(text[:-1]),
        "This counts the neighbours that are equal. Count those that differ.": (
            lambda text: sum(a == b for a, b in pairwise(text))
        ),
        "This goes by how many different characters there are. But a character may come back "
        "later, and that is a change too.": lambda text: len(set(text) - set(text[:1])),
    },
)
def count_changes(text: str) -> int:
    return max(len(list(groupby(text))) - 1, 0)
