"""Any move at once."""

from random import Random

from lib.exercises import Big, exercise
from lib.hanoi import Move, State, distance

from .inputs import random_word, single, words


@exercise(
    lambda rng: [(disk, k) for disk in range(1, 6) for k in (*range(18), 31, 48, 100)],
    examples=[(2, 10)],
    big=[
        Big((disk, k), steps=100_000)
        for disk in (1, 2, 3, 40, 60, 61)
        for k in (10**18, 10**18 - 12_345, 2**59 - 1)
    ],
    advice="Do not go through the moves. A disk moves at regular intervals, so you can divide.",
    empty=lambda disk, k: k == 0,
    ideas={
        "This counts the moves of all the larger disks as well.": lambda disk, k: k >> (disk - 1),
        "This counts only complete periods, but the disk moves in the middle of each period.": (
            lambda disk, k: k >> disk
        ),
        "Move `k` itself is left out. The first `k` moves are numbers 1 to `k`.": (
            lambda disk, k: times_moved(disk, max(k - 1, 0))
        ),
    },
)
def times_moved(disk: int, k: int) -> int:
    return (k + (1 << (disk - 1))) >> disk


@exercise(
    lambda rng: single([*words("SGB", 4)[1:], *(random_word(rng, "SGB", n) for n in range(5, 12))]),
    examples=[("BS",)],
    big=[Big(("S" * n + "B",), text=f'"S" * {n} + "B"') for n in (10, 100)],
    free_order=1,
    ideas={
        "This reads `pegs` with the largest disk first. The smallest comes first.": (
            lambda pegs: legal_moves(pegs[::-1])
        ),
        "The disks are numbered from 0 here. The smallest is disk 1.": (
            lambda pegs: [move._replace(disk=move.disk - 1) for move in legal_moves(pegs)]
        ),
        "This moves disks that have a smaller disk on top. Only a peg's top disk can move.": (
            lambda pegs: [
                Move(i + 1, a, b)
                for i, a in enumerate(pegs)
                for b in "SGB"
                if b not in pegs[: i + 1]
            ]
        ),
        "No disk is ever moved to an empty peg, but that is always legal.": (
            lambda pegs: [move for move in legal_moves(pegs) if move.target in pegs]
        ),
        "This lets a disk land on a smaller one.": lambda pegs: [
            Move(pegs.index(a) + 1, a, b) for a in "SGB" for b in "SGB" if a in pegs and a != b
        ],
        "Only the smallest disk is ever moved. Another peg's top disk may have a move too.": (
            lambda pegs: [move for move in legal_moves(pegs) if move.disk == 1]
        ),
    },
)
def legal_moves(pegs: str) -> list[Move]:
    return State(pegs).moves()


def _stops_at_the_largest(pegs: str, target: str) -> Move | None:
    if not pegs or pegs[-1] == target:
        return None
    [spare] = set("SBG") - {pegs[-1], target}
    return _stops_at_the_largest(pegs[:-1], spare) or Move(len(pegs), pegs[-1], target)


@exercise(
    lambda rng: [(pegs, target) for pegs in words("SGB", 4)[1:] for target in "GSB"],
    examples=[("SSS", "G"), ("BBS", "G")],
    big=[
        Big((pegs, "G"), steps=300_000)
        for pegs in ("S" * 64, "G" * 64, *(random_word(Random(i), "SGB", 64) for i in range(3)))
    ],
    advice="Do not search, or list the moves. Ask where the largest disk must go, then the next.",
    ideas={
        "This always aims for G. It should aim for `target`.": lambda p, _: next_move(p, "G"),
        "This moves the smallest disk that is out of place straight to the target. Start from the "
        "largest: the smaller ones may first have to get out of its way.": (
            lambda pegs, target: next(
                (Move(n, peg, target) for n, peg in enumerate(pegs, 1) if peg != target), None
            )
        ),
        "This stops if the largest disk is on the target, but smaller ones may not be there.": (
            _stops_at_the_largest
        ),
        "This moves the largest disk that is out of place, even with smaller ones in its way.": (
            lambda pegs, target: (
                Move(len(rest), rest[-1], target) if (rest := pegs.rstrip(target)) else None
            )
        ),
    },
)
def next_move(pegs: str, target: str) -> Move | None:
    state, goal = State(pegs), target * len(pegs)
    if pegs == goal:
        return None
    return min(state.moves(), key=lambda move: distance(state.play(move), goal))
