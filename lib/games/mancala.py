"""Mancala, by the rules of Kalah: sow seeds round the board, and gather the most in your store."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from lecturekit.common.arguments import legal_move, typed_numbers, whole_number
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lib._frozen import set_fields, successor
from lib.boards import Pits

MOST_SEEDS = 10_000


@dataclass(frozen=True)
class Mancala:
    """South starts. A move is the index of one of the pits in `mine`.

    `mine` and `my_store` belong to the player to move. Each row ends next to its owner's store.
    """

    mine: tuple[int, ...]
    theirs: tuple[int, ...]
    my_store: int
    their_store: int
    side: str

    def __init__(
        self,
        pits: int = 6,
        seeds: int = 4,
        *,
        mine: Iterable[int] | None = None,
        theirs: Iterable[int] | None = None,
        my_store: int = 0,
        their_store: int = 0,
        side: str = "South",
    ) -> None:
        """The start of a game, or with `mine` and `theirs` any position."""
        full = [whole_number(seeds, "seeds", 1)] * whole_number(pits, "pits", 1)
        mine = typed_numbers(full if mine is None else mine, "mine")
        theirs = typed_numbers(full if theirs is None else theirs, "theirs")
        if len(mine) != len(theirs) or sum(mine + theirs) > MOST_SEEDS:
            text = N_("The rows must be of one length, with at most {most:,} seeds.")
            raise ValueError(tr(text, most=MOST_SEEDS))
        if side not in ("South", "North"):
            text = N_("The side must be 'South' or 'North', not {value}.")
            raise ValueError(tr(text, value=brief(side)))
        set_fields(self, mine=mine, theirs=theirs, my_store=whole_number(my_store, "my_store"))
        set_fields(self, their_store=whole_number(their_store, "their_store"), side=side)

    def to_move(self) -> str:
        return self.side

    def moves(self) -> list[int]:
        """The pits with seeds in them. Play is over once either row is empty."""
        return [pit for pit, seeds in enumerate(self.mine) if seeds] if any(self.theirs) else []

    def play(self, move: int) -> Self:
        """Drop the pit's seeds one by one into the pits after it, and into my store."""
        store = len(self.mine)
        if not (type(move) is int and 0 <= move < store and self.mine[move] and any(self.theirs)):
            move = legal_move(self, move, self.moves())
        ring = [*self.mine, self.my_store, *self.theirs]
        last, seeds, ring[move] = move, ring[move], 0
        for _ in range(seeds):
            last = (last + 1) % len(ring)
            ring[last] += 1
        opposite = 2 * store - last
        if last < store and ring[last] == 1 and ring[opposite]:  # a capture
            ring[store] += 1 + ring[opposite]
            ring[last] = ring[opposite] = 0
        near, far = tuple(ring[:store]), tuple(ring[store + 1 :])
        if last == store:  # I go again
            return successor(self, mine=near, theirs=far, my_store=ring[store])
        other = "North" if self.side == "South" else "South"
        return successor(
            self,
            mine=far,
            theirs=near,
            my_store=self.their_store,
            their_store=ring[store],
            side=other,
        )

    def outcome(self) -> int:
        """My lead, once each player has kept the seeds on their own side."""
        return self.my_store + sum(self.mine) - self.their_store - sum(self.theirs)

    def estimate(self) -> float:
        """A guess at my final lead: a seed in a pit may yet be lost, so it counts for less."""
        return self.my_store - self.their_store + (sum(self.mine) - sum(self.theirs)) / 4

    def board(self) -> Pits:
        clicks = {(self.side, pit): pit for pit in self.moves()}
        if self.side == "South":
            return Pits(self.mine, self.theirs, self.my_store, self.their_store, clicks)
        return Pits(self.theirs, self.mine, self.their_store, self.my_store, clicks)

    def __str__(self) -> str:
        board = self.board()
        north, south = (" ".join(map(str, row)) for row in (board.north[::-1], board.south))
        # Code, and not words: the referee reads this during a search, which no language may slow.
        turn = f"to_move(): {self.side}"
        return f"({board.north_store}) {north}\n{south} ({board.south_store})\n{turn}"
