"""PairSum, Anagram and Queens, against the course's values and brute force."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lib import GameNode, explore, shortest_solution
from lib.games import Anagram, Change, PairSum, Queens
from lib.hanoi import State

quick = settings(derandomize=True, deadline=None, max_examples=60, database=None)


@pytest.mark.parametrize(
    ("start", "figures", "endings"),
    [
        ([1, 13, 2, 7, 9, 2], (59, 20, 15, 5, 5), {"34"}),
        ([2, 7, 9, 3, 5, 4], (48, 17, 14, 1, 5), {"2 7 12 5 4", "30"}),
        ([], (1, 1, 1, 0, 0), {""}),
        ([-3, 1], (2, 1, 2, 1, 1), {"-2"}),
    ],
)
def test_pair_sum_trees(start, figures, endings):
    tree = explore(PairSum(start))
    assert (tree.nodes, tree.leaves, tree.positions, tree.shortest, tree.longest) == figures
    assert set(map(str, tree.endings)) == endings


@quick
@given(st.lists(st.integers(-9, 9), max_size=7), st.integers(-8, 8))
def test_pair_sum_adds_exactly_the_neighbours_of_one_parity(numbers, i):
    position = PairSum(numbers)
    if i in range(len(numbers) - 1) and numbers[i] & 1 == numbers[i + 1] & 1:
        expected = list(numbers)
        expected[i] += expected.pop(i + 1)
        assert i in position.moves()
        assert position.play(i) == PairSum(expected)
    else:
        assert i not in position.moves()
        with pytest.raises(ValueError, match=f"^{i} is not a legal move"):
            position.play(i)
    assert position.numbers == tuple(numbers)


def test_pair_sum_is_lost_by_the_player_who_cannot_move():
    assert PairSum([1, 2]).outcome() == -1


@pytest.mark.parametrize(
    ("word", "target", "figures"),
    [
        ("ABCDEF", "FBCDEA", (2, 1, 1, 1)),
        ("BEDCA", "ABCDE", (9, 3, 3, 3)),
        ("CDEFD", "DCFED", (12, 5, 2, 3)),
        ("BEDCAD", "ABCDDE", (91, 32, 4, 5)),
        ("", "", (1, 1, 0, 0)),
        ("んほに", "にほん", (2, 1, 1, 1)),
    ],
)
def test_anagram_trees(word, target, figures):
    tree = explore(Anagram(word, target))
    assert (tree.nodes, tree.leaves, tree.shortest, tree.longest) == figures
    assert tree.endings == {Anagram(target, target)}


def test_taking_the_first_match_is_not_the_best():
    position, greedy = Anagram("ABBC", "BCAB"), 0
    assert len(shortest_solution(position)) == 2
    while position.moves():
        position, greedy = position.play(position.moves()[0]), greedy + 1
    assert greedy == 3


def fewest_free_swaps(word, target):
    reached, swaps = {word}, 0
    while target not in reached:
        reached = {
            w[:i] + w[j] + w[i + 1 : j] + w[i] + w[j + 1 :]
            for w in reached
            for i, j in combinations(range(len(w)), 2)
        }
        swaps += 1
    return swaps


@quick
@given(st.text("ABCD", max_size=6), st.data())
def test_anagram_rules_lose_nothing_against_swapping_freely(word, data):
    target = "".join(data.draw(st.permutations(word)))
    puzzle = Anagram(word, target)
    assert puzzle.moves() == sorted(puzzle.moves())
    assert len(shortest_solution(puzzle)) == fewest_free_swaps(word, target)


def queens_solutions(position):
    if position.is_goal():
        yield position.columns
    for move in position.moves():
        yield from queens_solutions(position.play(move))


def test_queens_counts_are_oeis_a000170():
    counts = [len(list(queens_solutions(Queens(n)))) for n in range(11)]
    assert counts == [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724]


@pytest.mark.parametrize("n", range(8))
def test_queens_finds_the_permutations_without_a_shared_diagonal(n):
    assert list(queens_solutions(Queens(n))) == [
        p
        for p in permutations(range(n))
        if all(abs(p[a] - p[b]) != b - a for a, b in combinations(range(n), 2))
    ]


def test_queens_board_shows_attacks_and_offers_the_safe_squares():
    board = Queens(4, [1]).board()
    assert list(board.rows) == [".Q..", "***.", ".*.*", ".*.."]
    assert board.clicks == {(1, 3): 3}


@pytest.mark.parametrize(
    ("position", "label", "names"),
    [
        (PairSum([1, 13, 2]), "1 13 2", ["1+13"]),
        (Anagram("BEDCA", "ABCDE"), "BEDCA", ["0↔4", "2↔3"]),
        (Change(9, [1, 5, 2]), "9 : 5 2 1", ["pay 5", "no 5s"]),
        (State("SSG"), "SSG", ["1: S→G", "1: S→B", "3: G→B"]),
    ],
)
def test_labels(position, label, names):
    assert str(position) == label
    assert [position.move_name(move) for move in position.moves()] == names


def test_a_list_does_for_a_tuple():
    assert {PairSum([1, 3]), Queens(4, [1])} == {PairSum((1, 3)), Queens(4, (1,))}
    assert Anagram("BA", "AB").play([0, 1]).is_goal()
    assert State(["S"]).play([1, "S", "G"]).is_goal()


@pytest.mark.parametrize(
    ("mistake", "kind", "words"),
    [
        (lambda: PairSum(None), TypeError, "list or tuple of whole numbers, not None"),
        (lambda: PairSum("1+3"), TypeError, r"not '1\+3'"),
        (lambda: PairSum([1, 2.5]), TypeError, "whole number, not 2.5"),
        (lambda: PairSum([1, 3]).play("0"), ValueError, r"'0' is not .* are \[0\]"),
        (lambda: PairSum([1]).play(0), ValueError, "play is over"),
        (lambda: PairSum([10**5000, 1]).play(-(10**5000)), ValueError, "≈-1.000e5000"),
        (lambda: Anagram("ABB", "ABC"), ValueError, "not anagrams.* 2 of 'B'.* has 1"),
        (lambda: Anagram("", "A"), ValueError, "not anagrams"),
        (lambda: Anagram("AB", 12), TypeError, "string.*not 12"),
        (lambda: Anagram("BA", "AB").play((1, 0)), ValueError, r"are \[\(0, 1\)\]"),
        (lambda: Anagram("BA", "AB").play((0, -1)), ValueError, "not a legal move"),
        (lambda: Anagram("AA", "AA").play((0, 1)), ValueError, "play is over"),
        (lambda: Anagram("BA", "AB").play(0), ValueError, "not a legal move"),
        (lambda: Queens(-1), ValueError, "from 0 to 1,000, not -1"),
        (lambda: Queens(True), TypeError, "not True"),
        (lambda: Queens(10**9), ValueError, "to 1,000, not 1000000000"),
        (lambda: Queens(4, [0, 1]), ValueError, r"row 1 .* column 1.*\[2, 3\]"),
        (lambda: Queens(1, [0, 0]), ValueError, "more queens .* rows: 2 against 1"),
        (lambda: Queens(4).play(4), ValueError, r"\[0, 1, 2, 3\]"),
    ],
)
def test_bad_input_is_named(mistake, kind, words):
    with pytest.raises(kind, match=words):
        mistake()


@pytest.mark.parametrize(
    ("base", "arguments"),
    [
        (PairSum, ([1, 3],)),
        (Anagram, ("BA", "AB")),
        (Change, (3, [2, 1])),
        (Queens, (4,)),
        (State, ("SS",)),
    ],
)
def test_a_subclass_keeps_its_type_and_attributes_but_no_stale_cache(base, arguments):
    class Mine(base):
        def __init__(self, owner):
            super().__init__(*arguments)
            self.owner = owner

        @cached_property
        def label(self):
            return str(self)

    start = Mine("Ada")
    before = start.label
    child = start.play(start.moves()[0])
    assert (type(child), child.owner) == (Mine, "Ada")
    assert child.label == str(child) != before


def test_a_subclass_may_narrow_or_widen_the_moves():
    class FirstPlaceOnly(Anagram):
        def moves(self):
            moves = super().moves()
            return [move for move in moves if move[0] == moves[0][0]]

    @dataclass(frozen=True)
    class Careless(Queens):
        def moves(self):
            return [] if self.is_goal() else list(range(self.size))

    assert explore(FirstPlaceOnly("BEDCA", "ABCDE")).leaves == 1
    assert GameNode(FirstPlaceOnly("BEDCAD", "ABCDDE")).generate().shortest() == 4
    assert explore(Careless(3)).leaves == 3**3
