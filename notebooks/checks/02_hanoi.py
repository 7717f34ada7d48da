"""The Towers of Hanoi."""

from collections.abc import Iterator
from itertools import pairwise, permutations
from random import Random

from lib import hanoi
from lib.exercises import Big, exercise

from .inputs import Arguments, rows

Pairs = list[tuple[str, str]]
_PAIRS = [(source, target) for source, target in permutations("SGB", 2)]


@exercise(
    lambda rng: [(n, disk) for n in range(1, 9) for disk in range(1, n + 1)],
    examples=[(4, 1), (4, 4)],
    big=[Big((64, disk), steps=100_000) for disk in (1, 2, 33, 64)],
    advice="Do not make the moves. Both halves of the solution move the disk equally often.",
    ideas={
        "This treats disk 1 as the largest. It is the smallest, and it moves most often.": (
            lambda n, disk: 2 ** (disk - 1)
        ),
        "Every count is twice as large as it should be. The largest disk moves just once.": (
            lambda n, disk: 2 ** (n - disk + 1)
        ),
        "This counts the moves of all the disks, and not just those of `disk`.": (
            lambda n, disk: 2**n - 1
        ),
        "This counts the moves of the larger disks as well.": (
            lambda n, disk: 2 ** (n - disk + 1) - 1
        ),
    },
)
def moves_of_disk(n: int, disk: int) -> int:
    return 1 << (n - disk)


def _claims(rng: Random) -> Iterator[Arguments]:
    yield from ((n, list(moves)) for n in (0, 1, 2) for moves in rows(_PAIRS, min(n + 1, 2)))
    # Disk 2 lands on disk 1, while disk 3 lies below them both.
    yield 3, list(zip("SSGSBBGGBS", "GBBGGGBSGG", strict=True))
    for n in range(1, 5):
        best, longer = hanoi_moves(n, "S", "G", "B"), hanoi_moves(n + 2, "S", "G", "B")
        yield from [(n, best), (n, best[:-1]), (n + 1, best), (n, hanoi_moves(n, "S", "B", "G"))]
        yield from [(n, [*best, ("G", "B")]), (n, [*best, ("G", "B"), ("B", "G")])]
        yield from [(n, [("B", "G"), *best]), (n, [*best, ("S", "B")])]
        yield n, [("S", "B")] * n + [("B", "G")] * n
        yield n, neighbour_moves(min(n, 2), "S", "G")
        # Every disk ends on G, but on the way one lands on a smaller one.
        yield n + 1, [("S", "B")] * 2 + [("B", "S")] * 2 + hanoi_moves(n + 1, "S", "G", "B")
        yield n + 2, [*longer, ("G", "B"), ("G", "S"), ("B", "G"), ("S", "G")]
        yield n, [*best, ("G", "S"), ("S", "B"), ("B", "S"), ("S", "G")]
        yield n, [rng.choice(_PAIRS) if i == n else move for i, move in enumerate(best)]


def _detours(rng: Random) -> Iterator[Arguments]:
    """Solutions with a few extra moves that are then taken back. Some of those are illegal."""
    for n in (2, 3) * 15:
        best = hanoi_moves(n, "S", "G", "B")
        extra, at = rng.choices(_PAIRS, k=rng.randint(1, 3)), rng.randint(0, len(best))
        yield n, [*best[:at], *extra, *(move[::-1] for move in extra[::-1]), *best[at:]]


def _careless_referee(n: int, moves: Pairs, ignores: str) -> bool:
    pegs = {"S": list(range(n, 0, -1)), "G": [], "B": []}
    for source, target in moves:
        if not pegs[source]:
            if ignores != "empty pegs":
                return False
        elif ignores != "sizes" and pegs[target] and pegs[target][-1] < pegs[source][-1]:
            return False
        else:
            pegs[target].append(pegs[source].pop())
    if ignores == "the spare":
        return not pegs["S"]
    return ignores == "the end" or len(pegs["G"]) == n


@exercise(
    lambda rng: [*_claims(rng), *_detours(rng)],
    examples=[(1, [("S", "B"), ("B", "G")]), (2, [("S", "G"), ("S", "G")])],
    ideas={
        "This lets a disk land on a smaller one.": lambda n, m: _careless_referee(n, m, "sizes"),
        "This skips a move from an empty peg, but such a move is illegal.": (
            lambda n, m: _careless_referee(n, m, "empty pegs")
        ),
        "This tests that the moves are legal, but not that all the disks end on G.": (
            lambda n, m: _careless_referee(n, m, "the end")
        ),
        "This tests that the disks have left S, but they may be on B.": (
            lambda n, m: _careless_referee(n, m, "the spare")
        ),
        "This accepts only the shortest solution. A longer one is a solution too.": (
            lambda n, moves: moves == hanoi_moves(n, "S", "G", "B")
        ),
    },
)
def is_solution(n: int, moves: Pairs) -> bool:
    state = hanoi.State("S" * n)
    for pair in moves:
        legal = {(move.source, move.target): move for move in state.moves()}
        if pair not in legal:
            return False
        state = state.play(legal[pair])
    return state.is_goal()


@exercise(
    lambda rng: [(n, *pegs) for n in range(7) for pegs in permutations("SGB")],
    examples=[(2, "S", "G", "B")],
    ideas={
        "This always goes from S to G. It should go from `source` to `target`.": (
            lambda n, *pegs: hanoi_moves(n, "S", "G", "B")
        ),
        "Only the largest disk's move is in the list. The smaller disks' moves belong there "
        "too.": lambda n, source, target, spare: [(source, target)] if n else [],
    },
)
def hanoi_moves(n: int, source: str, target: str, spare: str) -> Pairs:
    peg = {"S": source, "G": target, "B": spare}
    return [(peg[move.source], peg[move.target]) for move in hanoi.moves(n)]


def _same_pairs_backwards(n: int, source: str, target: str) -> Pairs:
    there = _same_pairs_backwards(n - 1, source, target) if n > 1 else []
    return [*there, (source, "B"), *there[::-1], ("B", target), *there] if n else []


@exercise(
    lambda rng: [(n, *ends) for n in range(6) for ends in ("SG", "GS")],
    examples=[(1, "S", "G")],
    ideas={
        "This is the ordinary solution, which jumps straight between S and G.": (
            lambda n, source, target: hanoi_moves(n, source, target, "B")
        ),
        "On the way back, the list is reversed, but each move must change its direction too.": (
            _same_pairs_backwards
        ),
        "This splits each jump of the ordinary solution in two, but B may hold a smaller disk.": (
            lambda n, source, target: [
                move
                for a, b in hanoi_moves(n, source, target, "B")
                for move in ([(a, b)] if "B" in (a, b) else [(a, "B"), ("B", b)])
            ]
        ),
        "This always goes from S to G, but `source` may be G.": (
            lambda n, *ends: neighbour_moves(n, "S", "G")
        ),
    },
)
def neighbour_moves(n: int, source: str, target: str) -> Pairs:
    # The states follow the ternary Gray code: each disk goes back and forth along the row of pegs.
    sweep = (source, "B", target, target, "B", source)
    states = [[sweep[k // 3**disk % 6] for disk in range(n)] for k in range(3**n)]
    changes = (zip(before, after, strict=True) for before, after in pairwise(states))
    return [(old, new) for change in changes for old, new in change if old != new]
