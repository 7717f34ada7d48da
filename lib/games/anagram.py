"""Turn a word into its anagram by swapping letters."""

from collections import Counter
from dataclasses import dataclass
from typing import Self
from unicodedata import normalize

from lecturekit.common.arguments import legal_move, not_a_string
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lib._frozen import set_fields, successor
from lib.search.breadth_first import shortest_solution


@dataclass(frozen=True)
class Anagram:
    """A move (i, j), with i < j, swaps a wrong letter at i for the right one, found at j."""

    word: str
    target: str

    def __post_init__(self) -> None:
        for name, word in ("word", self.word), ("target", self.target):
            if not isinstance(word, str):
                raise not_a_string(word, name, "ABC")
        # "é" can be typed as one character, or as "e" and an accent.
        set_fields(self, word=normalize("NFC", self.word), target=normalize("NFC", self.target))
        has, needs = Counter(self.word), Counter(self.target)
        for letter in (has - needs) + (needs - has):
            text = N_(
                "{word} and {target} are not anagrams: they must have the same letters, "
                "but the first has {has} of {letter} and the second has {needs}."
            )
            words = {"word": brief(self.word), "target": brief(self.target), "letter": repr(letter)}
            raise ValueError(tr(text, has=has[letter], needs=needs[letter], **words))

    def __str__(self) -> str:
        return self.word

    def wrong_places(self) -> list[int]:
        return [i for i in range(len(self.word)) if self.word[i] != self.target[i]]

    def moves(self) -> list[tuple[int, int]]:
        word, target = self.word, self.target
        return [
            (i, j)
            for i in range(len(word))
            if word[i] != target[i]
            for j in range(i + 1, len(word))
            if word[j] == target[i]
        ]

    def play(self, move: tuple[int, int]) -> Self:
        # A long word has a great many moves, so they are listed only when one looks wrong.
        i, j = move if self._fixes_a_place(move) else legal_move(self, move, self.moves())
        letters = list(self.word)
        letters[i], letters[j] = letters[j], letters[i]
        return successor(self, word="".join(letters))

    def is_goal(self) -> bool:
        return self.word == self.target

    def move_name(self, move: tuple[int, int]) -> str:
        return f"{move[0]}↔{move[1]}"

    def best_swaps(self) -> list[tuple[int, int]]:
        """The fewest swaps that reach the target."""
        return shortest_solution(self) or []

    def sitters(self) -> dict[str, str]:
        """For each letter, the letter that now sits in its place. No letter may repeat."""
        if len(set(self.word)) < len(self.word):
            text = N_("A letter repeats in {word}, so it has no one place.")
            raise ValueError(tr(text, word=brief(self.word)))
        return dict(zip(self.target, self.word, strict=True))

    def cycles(self) -> int:
        """The number of cycles among the `sitters`. A letter in its own place is one."""
        unvisited = self.sitters()
        count = 0
        for letter in self.word:
            count += letter in unvisited
            while letter in unvisited:
                letter = unvisited.pop(letter)
        return count

    def _fixes_a_place(self, move: object) -> bool:
        match move:
            case (int(i), int(j)) if 0 <= i < j < len(self.word):
                return self.word[i] != self.target[i] == self.word[j]
        return False
