"""Hanoi, against the recursive solution, breadth-first search and published values."""

import random
from functools import cache
from itertools import islice, permutations, product
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lib import shortest_solution
from lib.hanoi import Move, State, distance, frame_stewart, index_of, move_at, moves, state_at


def recursive_moves(n, source="S", target="G", spare="B"):
    if n:
        yield from recursive_moves(n - 1, source, spare, target)
        yield n, source, target
        yield from recursive_moves(n - 1, spare, target, source)


def neighbours(pegs, names="SGB"):
    for disk, peg in enumerate(pegs):
        for target in names:
            if target != peg and not {peg, target} & set(pegs[:disk]):
                yield pegs[:disk] + target + pegs[disk + 1 :]


def distances_from(start, names="SGB"):
    distances, queue = {start: 0}, [start]
    for pegs in queue:
        for neighbour in neighbours(pegs, names):
            if neighbour not in distances:
                distances[neighbour] = distances[pegs] + 1
                queue.append(neighbour)
    return distances


def test_the_sixteen_states_of_four_disks():
    boards = [state_at(4, k).board().disks for k in range(16)]
    assert " ".join("/".join("".join(map(str, b[peg])) for peg in "SGB") for b in boards) == (
        "4321// 432//1 43/2/1 43/21/ 4/21/3 41/2/3 41//32 4//321 "
        "/4/321 /41/32 2/41/3 21/4/3 21/43/ 2/43/1 /432/1 /4321/"
    )


def test_the_values_of_the_course():
    assert [move_at(5, k) for k in (1, 2, 3, 28, 29, 30, 31)] == [
        *((1, "S", "G"), (2, "S", "B"), (1, "G", "B"), (3, "S", "G")),
        *((1, "B", "S"), (2, "B", "G"), (1, "S", "G")),
    ]
    assert sum(1 for _ in moves(16)) == 65_535
    assert distance(State("GGS"), State("SSG")) == 5
    assert [frame_stewart(n, 4) for n in range(11)] == [0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49]


@pytest.mark.parametrize("n", range(9))
def test_every_function_follows_the_recursive_solution(n):
    expected = list(recursive_moves(n))
    assert list(moves(n)) == expected
    state = State("S" * n)
    assert (state_at(n, 0), index_of(state)) == (state, 0)
    for k, move in enumerate(expected, 1):
        assert not state.is_goal()
        state = state.play(move)
        assert (move_at(n, k), state_at(n, k), index_of(state)) == (move, state, k)
    assert state.is_goal()


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(1, 300).flatmap(lambda n: st.tuples(st.just(n), st.integers(1, 2**n - 1))))
def test_move_k_joins_its_two_states(case):
    n, k = case
    assert state_at(n, k - 1).play(move_at(n, k)) == state_at(n, k)
    assert index_of(state_at(n, k)) == distance("S" * n, state_at(n, k)) == k


def test_a_hundred_thousand_disks():
    n = 100_000
    k = random.Random(1).getrandbits(n)
    state = state_at(n, k)
    assert state_at(n, k - 1).play(move_at(n, k)) == state
    assert index_of(state) == k
    assert distance(state, State("G" * n)) == 2**n - 1 - k
    assert move_at(n, 2 ** (n - 1)) == Move(n, "S", "G")
    assert list(islice(moves(n), 7)) == list(recursive_moves(3, "S", "B", "G"))


def test_a_move_needs_no_memory_for_the_disks():
    assert next(moves(10**18)) == move_at(10**18, 1) == Move(1, "S", "B")


@pytest.mark.parametrize("n", range(5))
def test_every_state_against_breadth_first_search(n):
    on_the_solution = {state_at(n, k).pegs for k in range(2**n)}
    for a in map("".join, product("SGB", repeat=n)):
        state, expected = State(a), distances_from(a)
        assert sorted(state.play(move).pegs for move in state.moves()) == sorted(neighbours(a))
        assert {b: distance(state, State(b)) for b in expected} == expected
        assert len(shortest_solution(state)) == expected["G" * n]
        if a not in on_the_solution:
            with pytest.raises(ValueError, match="never passes through"):
                index_of(state)


def test_frame_stewart_solves_its_recurrence():
    @cache
    def recurrence(n, pegs):
        if pegs == 3 or n < 2:
            return 2**n - 1
        return min(2 * recurrence(k, pegs) + recurrence(n - k, pegs - 1) for k in range(1, n))

    for n, pegs in product(range(60), range(3, 9)):
        assert frame_stewart(n, pegs) == recurrence(n, pegs)
    assert frame_stewart(100_000, 10**9) == 199_999
    assert frame_stewart(6, 4) == distances_from("S" * 6, "SGBC")["G" * 6]


def test_clicks_are_the_legal_moves():
    assert State("GS").board().clicks == {
        ("S", "B"): (2, "S", "B"),
        ("G", "S"): (1, "G", "S"),
        ("G", "B"): (1, "G", "B"),
    }


def test_any_state_with_pegs_will_do():
    assert index_of(SimpleNamespace(pegs="GG")) == 3
    assert {distance(a * 3, b * 3) for a, b in permutations("SGB", 2)} == {7}


@pytest.mark.parametrize(
    ("mistake", "kind", "words"),
    [
        (lambda: moves(-1), ValueError, "0 or more, not -1"),
        (lambda: moves(2.5), TypeError, "whole number.* not 2.5"),
        (lambda: moves("3"), TypeError, "not '3'"),
        (lambda: move_at(5, 0), ValueError, "from 1 to 31, not 0"),
        (lambda: move_at(5, 32), ValueError, "from 1 to 31, not 32"),
        (lambda: move_at(5, 1.0), TypeError, "not 1.0"),
        (lambda: move_at(0, 1), ValueError, "no moves"),
        (lambda: move_at(10**5, 2**10**5), ValueError, r"2\*\*100000 - 1, not ≈9.990e30102"),
        (lambda: move_at(-(10**5000), 1), ValueError, "not ≈-1.000e5000"),
        (lambda: state_at(3, -1), ValueError, "from 0 to 7, not -1"),
        (lambda: state_at(3, 8), ValueError, "from 0 to 7, not 8"),
        (lambda: state_at(2**64, 3), ValueError, "from 0 to 10,000,000"),
        (lambda: State("SSa"), ValueError, "S, G and B.* holds 'a'"),
        (lambda: State("S" * 10**5 + "?"), ValueError, r"^.{,200}holds '\?'\.$"),
        (lambda: State(3), TypeError, "such as 'SSG', not 3"),
        (lambda: State("GS").play(Move(2, "S", "G")), ValueError, "not a legal move"),
        (lambda: State("SS").play(Move(2, "S", "G")), ValueError, "not a legal move"),
        (lambda: index_of(State("SSB")), ValueError, "disk 3 .* on S or G, not B"),
        (lambda: index_of(None), TypeError, "not None"),
        (lambda: distance("SS", "S"), ValueError, "'SS' has 2 and 'S' has 1"),
        (lambda: frame_stewart(3, 2), ValueError, "pegs .* 3 or more, not 2"),
        (lambda: frame_stewart(-3, 4), ValueError, "not -3"),
    ],
)
def test_bad_input_is_named(mistake, kind, words):
    with pytest.raises(kind, match=words):
        mistake()
