"""Anagrams."""

from collections.abc import Iterator
from itertools import combinations, permutations
from random import Random

from lib.exercises import Big, exercise

from .inputs import Arguments, random_word, rows, shuffled, words

Swaps = list[tuple[int, int]]


def _replays(rng: Random) -> Iterator[Arguments]:
    for word in ("A", "AB", "ABC", "ABA"):
        yield from ((word, list(swaps)) for swaps in rows(combinations(range(len(word)), 2), 2))
    yield "Stop", [(0, 3), (1, 2)]
    for length in range(4, 12):
        pairs = list(combinations(range(length), 2))
        yield random_word(rng, "ABCDEF", length), rng.choices(pairs, k=length - 1)


def _reading_the_first_word(word: str, swaps: Swaps) -> str:
    letters = list(word)
    for i, j in swaps:
        letters[i], letters[j] = word[j], word[i]
    return "".join(letters)


def _overwriting(word: str, swaps: Swaps) -> str:
    for i, j in swaps:
        word = word[:i] + word[j] + word[i + 1 :]
    return word


@exercise(
    _replays,
    examples=[("ABBC", [(0, 2), (1, 3)])],
    empty=lambda word, swaps: not swaps,
    ideas={
        "One letter is copied over the other before that one has been saved.": _overwriting,
        "The letters are read from the first word, so a swap does not see the earlier ones.": (
            _reading_the_first_word
        ),
        "Only the first swap is made. Is the `return` inside the loop?": (
            lambda word, swaps: apply_swaps(word, swaps[:1])
        ),
        "Only the last swap shows. Each swap must start from the result of the one before.": (
            lambda word, swaps: apply_swaps(word, swaps[-1:])
        ),
        'These are the right letters, in a list. Make them a string with `"".join(...)`.': (
            lambda word, swaps: list(apply_swaps(word, swaps))
        ),
    },
)
def apply_swaps(word: str, swaps: Swaps) -> str:
    for i, j in swaps:
        word = "".join(word[{i: j, j: i}.get(place, place)] for place in range(len(word)))
    return word


def _rearranged(rng: Random) -> Iterator[Arguments]:
    for length in range(1, 5):
        yield from (("".join(word), "ABCD"[:length]) for word in permutations("ABCD"[:length]))
    yield from [("TEA", "EAT"), ("stop", "pots")]  # not the first letters of the alphabet
    for length in [*range(2, 11)] * 3:
        letters = "ABCDEFGHIJ"[:length]
        yield shuffled(rng, letters), shuffled(rng, letters)


def _one_cycle(lengths: list[int]) -> list[int]:
    misplaced = sum(length for length in lengths if length > 1)
    return [1] * lengths.count(1) + [misplaced] * (misplaced > 0)


def _cycle_of(letter: str, word: str, target: str) -> frozenset[str]:
    reached = [letter]
    for _ in word:
        reached.append(word[target.index(reached[-1])])
    return frozenset(reached)


@exercise(
    _rearranged,
    examples=[("BEDCA", "ABCDE")],
    free_order=1,
    ideas={
        "Letters that are at home are left out. Each is a cycle of length 1.": (
            lambda word, target: [n for n in cycle_lengths(word, target) if n > 1]
        ),
        "Cycles of the same length count only once here. Keep the lengths in a list, not a set.": (
            lambda word, target: list(set(cycle_lengths(word, target)))
        ),
        "A cycle is counted once for each of its letters. Remember the letters that you visit.": (
            lambda word, target: [len(_cycle_of(letter, word, target)) for letter in word]
        ),
        "This puts all the misplaced letters in one cycle, but they may form several.": (
            lambda word, target: _one_cycle(cycle_lengths(word, target))
        ),
        "This assumes that the target is in alphabetical order, but it need not be.": (
            lambda word, target: cycle_lengths(word, "".join(sorted(target)))
        ),
    },
)
def cycle_lengths(word: str, target: str) -> list[int]:
    return sorted(map(len, {_cycle_of(letter, word, target) for letter in word}))


def _anagrams(rng: Random) -> Iterator[Arguments]:
    short = words("ABC", 3)[1:] + words("AB", 4)[1:]
    yield from ((a, b) for a in short for b in short if sorted(a) == sorted(b))
    yield from [("ZOO", "OOZ"), ("seek", "ekes")]
    for length in (4, 5, 5, 5) * 4:
        word = random_word(rng, "ABCD", length)
        yield word, shuffled(rng, word)


def _destinations(word: str, target: str) -> list[int]:
    """Where each letter must go, if equal letters keep their order."""
    places = {letter: [j for j, wanted in enumerate(target) if wanted == letter] for letter in word}
    return [places[letter].pop(0) for letter in word]


def _crossings(places: list[int]) -> int:
    return sum(left > right for left, right in combinations(places, 2))


def _any_swaps(word: str, target: str, by_distance: bool = False) -> int:
    swaps = 0
    for i, wanted in enumerate(target):
        if word[i] != wanted:
            j = word.index(wanted, i)
            word, swaps = apply_swaps(word, [(i, j)]), swaps + (j - i if by_distance else 1)
    return swaps


_LONG = [random_word(Random(30), letters, 30) for letters in ("ABC", "ABCDEFGHIJKL")]


@exercise(
    _anagrams,
    examples=[("ABBC", "BCAB")],
    big=[Big((word, shuffled(Random(0), word)), steps=400_000) for word in _LONG],
    advice="A search will not do. What does it cost to bring the right letter to the front?",
    ideas={
        "This sends all the copies of a letter to the same place in the target.": (
            lambda word, target: _crossings([target.index(letter) for letter in word])
        ),
        "This counts swaps of any two letters, but only neighbours may be swapped.": _any_swaps,
        "This exchanges two letters that are far apart. The ones between must all move along.": (
            lambda word, target: _any_swaps(word, target, by_distance=True)
        ),
        "This counts the letters that are out of place. One letter may need many swaps.": (
            lambda word, target: sum(a != b for a, b in zip(word, target, strict=True))
        ),
        "This adds up how far the letters must go, but one swap moves two letters.": (
            lambda w, t: sum(abs(i - j) for i, j in enumerate(_destinations(w, t)))
        ),
        "This halves the distance that the letters travel. Count the pairs that must cross.": (
            lambda w, t: sum(abs(i - j) for i, j in enumerate(_destinations(w, t))) // 2
        ),
    },
)
def neighbour_swaps(word: str, target: str) -> int:
    return _crossings(_destinations(word, target))
