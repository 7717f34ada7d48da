"""Backtracking."""

from collections.abc import Iterator
from itertools import combinations, pairwise, permutations, product
from random import Random
from typing import Any

from lib.exercises import Big, exercise, tr

from .inputs import Arguments, single, words

Borders = list[tuple[int, int]]
_NOTHING = 'Nothing is ever yielded. With nothing left to choose, there is one result: `""`.'


def _strings(characters: str, length: int) -> Iterator[str]:
    return map("".join, product(characters, repeat=length))


@exercise(
    lambda rng: single(range(10)),
    examples=[(3,)],
    free_order=1,
    ideas={
        "This yields every string, even those with two 1s together.": lambda n: _strings("01", n),
        "This keeps the 0s apart as well, but they may be neighbours.": (
            lambda n: [bits for bits in spaced_bits(n) if "00" not in bits]
        ),
        _NOTHING: lambda n: [],
    },
)
def spaced_bits(n: int) -> list[str]:
    return [bits for bits in _strings("01", n) if "11" not in bits]


def _ends_and_outside(n: int) -> set[str]:
    if n == 0:
        return {""}
    return {form.format(s) for s in _ends_and_outside(n - 1) for form in ("({})", "(){}", "{}()")}


@exercise(
    lambda rng: single(range(6)),
    examples=[(2,)],
    # Pruning only the closing brackets takes 27,000 calls. Testing only at the end takes 48,000.
    big=[Big((8,), steps=1_200_000, calls=30_000, uses={"itertools": 5_000})],
    advice="Prune: add a bracket only if the string can still be finished.",
    free_order=1,
    ideas={
        "This adds a pair only at an end or round the outside, so it cannot make `(())(())`.": (
            _ends_and_outside
        ),
        "This lets a bracket close when none is open.": (
            lambda n: [text for text in _strings("()", 2 * n) if text.count("(") == n]
        ),
        _NOTHING: lambda n: [],
    },
)
def brackets(n: int) -> list[str]:
    found = {""}
    for _ in range(n):
        found = {f"{text[:i]}(){text[i:]}" for text in found for i in range(len(text) + 1)}
    return sorted(found)


@exercise(
    lambda rng: single([*words("AB", 4), "ABC", "CABA", "ABCD", "noon", "Anna", "LEVEL", "BANANA"]),
    examples=[("ABA",)],
    big=[Big((word,), steps=200_000) for word in ("AAAAAAAAAAAB", "AAABAAAAABAA")],
    advice="Do not make the repeats and then throw them away. Try each different letter once.",
    free_order=1,
    ideas={
        "Equal letters are treated as different, so an arrangement comes several times.": (
            lambda word: map("".join, permutations(word))
        ),
        "Using a letter removes all its copies. It should remove just one.": (
            lambda word: map("".join, permutations(set(word)))
        ),
        _NOTHING: lambda word: [],
    },
)
def distinct_orders(word: str) -> list[str]:
    found = {""}
    for letter in word:
        found = {text[:i] + letter + text[i:] for text in found for i in range(len(text) + 1)}
    return sorted(found)


def _maps(rng: Random) -> Iterator[Arguments]:
    for countries in range(1, 4):
        pairs = list(combinations(range(countries), 2))
        for count, colours in product(range(len(pairs) + 1), (1, 2, 3)):
            yield from ((countries, list(some), colours) for some in combinations(pairs, count))
    yield from [(2, [(1, 0)], 2), (4, [(0, 2), (1, 3), (2, 3)], 2)]
    yield 5, list(combinations(range(5), 2)), 5
    # Chains in a mixed order: an early choice turns out wrong only several countries later.
    yield 5, [(0, 1), (0, 4), (2, 3), (3, 4)], 2
    for countries in (5, 6) * 12:
        yield countries, list(pairwise(rng.sample(range(countries), countries))), 2
    for countries, colours in [(4, 2), (4, 3), (5, 2), (5, 3), (6, 3)] * 6:
        pairs = list(combinations(range(countries), 2))
        borders = rng.sample(pairs, min(len(pairs), countries * (colours - 1) - rng.randint(1, 3)))
        yield countries, [rng.choice([(a, b), (b, a)]) for a, b in borders], colours


def _judge_colouring(
    chosen: Any, expected: object, countries: int, borders: Borders, colours: int
) -> str | None:
    if len(chosen) != countries:
        return tr("There should be one colour for each country, which makes {n}.", n=countries)
    if any(colour not in range(colours) for colour in chosen):
        return tr("Each colour must be a number from 0 to {last}.", last=colours - 1)
    for a, b in borders:
        if chosen[a] == chosen[b]:
            return tr(
                "Countries {a} and {b} touch, and both have colour {colour}.",
                a=a,
                b=b,
                colour=chosen[a],
            )
    return None


def _greedy_colouring(countries: int, borders: Borders, colours: int) -> list[int] | None:
    chosen: list[int] = []
    for country in range(countries):
        taken = {chosen[min(pair)] for pair in borders if max(pair) == country}
        chosen.append(min(set(range(countries)) - taken))
    return chosen if all(colour < colours for colour in chosen) else None


_ONE_WAY = "Each border is read in one direction only, but (a, b) and (b, a) mean the same."


@exercise(
    _maps,
    examples=[(3, [(0, 1), (1, 2)], 2)],
    judge=_judge_colouring,
    ideas={
        "This is greedy: it takes the first colour that fits, and never goes back to change it.": (
            _greedy_colouring
        ),
        _ONE_WAY: lambda n, borders, k: colour_map(n, [(a, b) for a, b in borders if a < b], k),
        "This gives `True` or `False`. Return the list of colours, or `None`.": (
            lambda n, borders, k: colour_map(n, borders, k) is not None
        ),
    },
)
def colour_map(countries: int, borders: Borders, colours: int) -> list[int] | None:
    every = product(range(colours), repeat=countries)
    return next((list(c) for c in every if all(c[a] != c[b] for a, b in borders)), None)
