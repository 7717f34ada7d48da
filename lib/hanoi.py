"""The Towers of Hanoi, on the pegs S (start), G (goal) and B (buffer). Disk 1 is the smallest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, permutations, takewhile
from math import comb
from typing import Any, NamedTuple, Self

from lecturekit.common.arguments import legal_move, not_a_string, whole_number, words_of
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lib._frozen import set_fields, successor
from lib.boards import Pegs

PEGS = ("S", "G", "B")
MOST_DISKS = 10_000_000  # for the answers whose size grows with the disks

_THIRD_PEG = {(one, other): third for one, other, third in permutations(PEGS)}


class Move(NamedTuple):
    disk: int
    source: str
    target: str


@dataclass(frozen=True)
class State:
    """Each disk's peg, smallest disk first. The goal is to have them all on G."""

    pegs: str

    def __init__(self, pegs: Sequence[str]) -> None:
        if not isinstance(pegs, str | list | tuple):
            raise not_a_string(pegs, "pegs", "SSG")
        letters = "".join(words_of(pegs)) if isinstance(pegs, str) else pegs
        for letter in letters:
            if letter not in ("S", "G", "B", "s", "g", "b"):
                text = N_("Each disk is on one of the pegs S, G and B, but {pegs} holds {letter}.")
                raise ValueError(tr(text, pegs=brief(pegs), letter=brief(letter)))
        set_fields(self, pegs="".join(letters).upper())

    def __str__(self) -> str:
        return self.pegs

    def moves(self) -> list[Move]:
        top = {peg: self.pegs.find(peg) + 1 for peg in PEGS}  # 0 on an empty peg
        return [
            Move(top[source], source, target)
            for source, target in _THIRD_PEG
            if top[source] and not 0 < top[target] < top[source]
        ]

    def play(self, move: Move) -> Self:
        disk, _, target = legal_move(self, move, self.moves())
        return successor(self, pegs=self.pegs[: disk - 1] + target + self.pegs[disk:])

    def is_goal(self) -> bool:
        return not self.pegs.strip("G")

    def move_name(self, move: Move) -> str:
        disk, source, target = move
        return f"{disk}: {source}→{target}"

    def board(self) -> Pegs:
        largest_first = range(len(self.pegs), 0, -1)
        return Pegs(
            {peg: [disk for disk in largest_first if self.pegs[disk - 1] == peg] for peg in PEGS},
            clicks={(move.source, move.target): move for move in self.moves()},
        )


def moves(n: int) -> Iterator[Move]:
    """The 2**n - 1 moves that take n disks from S to G, one at a time."""
    n = whole_number(n, "n")
    return (_move(n, k) for k in takewhile(lambda k: k.bit_length() <= n, count(1)))


def move_at(n: int, k: int) -> Move:
    """Move number k, counted from 1, of the solution for n disks."""
    n = whole_number(n, "n")
    return _move(n, _move_number(n, k, first=1))


def state_at(n: int, k: int) -> State:
    """The state after the first k moves of the solution for n disks."""
    n = whole_number(n, "n", most=MOST_DISKS)
    k = _move_number(n, k, first=0)
    source, target, spare = PEGS
    pegs = []
    for bit in f"{k:0{n}b}"[:n]:  # the highest bit says whether the largest disk has moved
        if bit == "0":
            pegs.append(source)
            target, spare = spare, target
        else:
            pegs.append(target)
            source, spare = spare, source
    return State(pegs[::-1])


def index_of(state: State | str) -> int:
    """The number of moves after which the solution reaches `state`: the inverse of state_at."""
    pegs = _pegs_of(state)
    source, target, spare = PEGS
    bits = ["0"]
    for disk in range(len(pegs), 0, -1):
        if pegs[disk - 1] == source:
            bits.append("0")
            target, spare = spare, target
        elif pegs[disk - 1] == target:
            bits.append("1")
            source, spare = spare, source
        else:
            text = N_(
                "The solution never passes through {pegs}: "
                "disk {disk} would have to be on {source} or {target}, not {spare}."
            )
            roles = {"source": source, "target": target, "spare": spare}
            raise ValueError(tr(text, pegs=brief(pegs), disk=disk, **roles))
    return int("".join(bits), 2)


def distance(a: State | str, b: State | str) -> int:
    """The fewest moves from one state to another."""
    start, end = _pegs_of(a), _pegs_of(b)
    if len(start) != len(end):
        text = N_(
            "Both states must have the same number of disks, but {a} has {m} and {b} has {n}."
        )
        raise ValueError(tr(text, a=brief(start), m=len(start), b=brief(end), n=len(end)))
    if start == end:
        return 0
    # Only the largest disk that is out of place, and those smaller than it, need move.
    smaller = max(i for i in range(len(start)) if start[i] != end[i])
    source, target = start[smaller], end[smaller]
    start, end, spare = start[:smaller], end[:smaller], _THIRD_PEG[source, target]
    moving_once = _moves_to_gather(start, spare) + 1 + _moves_to_gather(end, spare)
    # Or it goes by way of the spare peg, and waits there while the smaller tower crosses back.
    crossing = (1 << smaller) - 1
    moving_twice = _moves_to_gather(start, target) + 2 + crossing + _moves_to_gather(end, source)
    return min(moving_once, moving_twice)


def frame_stewart(n: int, pegs: int = 4) -> int:
    """The moves that the Frame-Stewart method takes for n disks on that many pegs."""
    left = whole_number(n, "n", most=MOST_DISKS)
    pegs = whole_number(pegs, "pegs", least=3)
    if pegs == 3:
        return (1 << left) - 1
    # The recurrence, solved: comb(pegs - 3 + t, t) of the disks move 2**t times each.
    total = t = 0
    while left:
        disks = min(left, comb(pegs - 3 + t, t))
        total += disks << t
        left -= disks
        t += 1
    return total


def _move(n: int, k: int) -> Move:
    disk = (k & -k).bit_length()
    # Each disk always goes round the same way, and neighbouring sizes go opposite ways.
    circuit = "SGBS" if (n - disk) % 2 == 0 else "SBGS"
    place = (k >> disk) % 3
    return Move(disk, circuit[place], circuit[place + 1])


def _moves_to_gather(pegs: str, target: str) -> int:
    """The fewest moves that bring all these disks to one peg."""
    bits = ["0"]
    for peg in reversed(pegs):
        if peg == target:
            bits.append("0")
        else:  # the smaller disks gather on the third peg; then this one moves and they follow
            bits.append("1")
            target = _THIRD_PEG[peg, target]
    return int("".join(bits), 2)


def _pegs_of(state: Any) -> str:
    """Taken by attribute, so that a lecture's own State will do."""
    return State(getattr(state, "pegs", state)).pegs


def _move_number(n: int, k: int, first: int) -> int:
    k = whole_number(k, "k", least=None)
    if k >= first and k.bit_length() <= n:
        return k
    if n == 0 and first == 1:
        raise ValueError(tr("There is no move {k}: with 0 disks there are no moves.", k=brief(k)))
    last = (1 << n) - 1 if n <= 64 else f"2**{brief(n)} - 1"
    text = N_("With n = {n}, k must be from {first} to {last}, not {k}.")
    raise ValueError(tr(text, n=brief(n), first=first, last=last, k=brief(k)))
