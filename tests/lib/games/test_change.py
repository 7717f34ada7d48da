"""Making change, against published values, brute force and the textbook tables."""

from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lib import explore
from lib.games import Change

quick = settings(derandomize=True, deadline=None, max_examples=100, database=None)
POUNDS = [1, 2, 5, 10, 20, 50, 100, 200]


def test_the_values_of_the_course():
    nine = Change(9, [10, 5, 2, 1])
    assert explore(nine).nodes == 49
    assert ["".join(map(str, way)) for way in nine.ways()] == [
        *("522", "5211", "51111", "22221", "222111", "2211111", "21111111", "111111111")
    ]
    assert list(Change(6, [5, 2]).ways()) == [(2, 2, 2)]
    assert Change(102, [3, 100]).fewest() == (3,) * 34


def test_project_euler_31():
    two_pounds = Change(200, POUNDS)
    tree = explore(two_pounds)
    assert (two_pounds.count(), tree.nodes, tree.positions) == (73_682, 2_961_901, 491)


def ways_in_the_tree(position, paid=()):
    if position.is_goal():
        yield paid
    for move in position.moves():
        yield from ways_in_the_tree(position.play(move), (*paid, move) if move else paid)


@quick
@given(st.integers(0, 24), st.lists(st.integers(1, 14), max_size=4))
def test_against_trying_every_number_of_each_coin(amount, coins):
    kinds = sorted(set(coins), reverse=True)
    handfuls = (
        tuple(coin for coin, times in zip(kinds, counts, strict=True) for _ in range(times))
        for counts in product(*(range(amount // coin + 1) for coin in kinds))
    )
    expected = sorted((coins for coins in handfuls if sum(coins) == amount), reverse=True)
    change = Change(amount, coins)
    assert list(change.ways()) == list(ways_in_the_tree(change)) == expected
    assert change.count() == len(expected)
    assert change.fewest() == min(expected, key=len, default=None)


@quick
@given(st.integers(0, 1500), st.sets(st.integers(1, 200), max_size=7))
def test_against_the_textbook_tables(amount, coins):
    ways, fewest = [1] + [0] * amount, [0] + [amount + 1] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
            fewest[total] = min(fewest[total], fewest[total - coin] + 1)
    change = Change(amount, coins)
    assert change.count() == ways[amount]
    assert len(list(islice(change.ways(), 50))) == min(50, ways[amount])
    if ways[amount]:
        best = change.fewest()
        assert (len(best), sum(best)) == (fewest[amount], amount)
        assert set(best) <= coins
    else:
        assert change.fewest() is None


def test_large_amounts():
    n = 10**40
    assert Change(n, [1, 2, 3]).count() == ((n + 3) ** 2 + 6) // 12  # OEIS A001399
    assert Change(200, range(1, 201)).count() == 3_972_999_029_388  # MacMahon's p(200)
    assert Change(10**6 + 8, POUNDS).fewest() == (200,) * 5000 + (5, 2, 1)
    assert next(Change(10**6, POUNDS).ways()) == (200,) * 5000
    assert Change(3 * 10**30, [10**30, 2 * 10**30 + 1]).fewest() == (10**30,) * 3


@pytest.mark.parametrize(
    ("amount", "coins"),
    [
        (10**18 + 1, [2, 4, 6, 8, 10]),
        (10_007 * 9_973 - 10_007 - 9_973, [10_007, 9_973]),  # Sylvester's largest unpayable sum
        (500_500_000, range(1_000_000, 1_000_004)),
        (5, []),
    ],
)
def test_dead_ends_are_not_walked(amount, coins):
    change = Change(amount, coins)
    assert (list(change.ways(limit=50_000)), change.count(), change.fewest()) == ([], 0, None)


@pytest.mark.parametrize(
    ("mistake", "kind", "words"),
    [
        (lambda: Change(5, [2, 0]), ValueError, r"coins\[1\] must be .* 1 or more, not 0"),
        (lambda: Change(5, [0.5]), TypeError, "not 0.5"),
        (lambda: Change(-5, [1]), ValueError, "amount must be .* 0 or more, not -5"),
        (lambda: Change([1, 2], 5), TypeError, r"amount .* not \[1, 2\]"),
        (lambda: Change(9, [10, 5]).play(10), ValueError, r"legal moves are \[0\]"),
        (lambda: Change(9, [1]).ways(limit=0), ValueError, "limit must be"),
        (lambda: Change(10**5000, [1]).fewest(), ValueError, r"1.000e5000 coins.*count\(\)"),
        (lambda: next(Change(10**12, [1]).ways()), ValueError, r"count\(\)"),
        (lambda: Change(200, POUNDS).count(limit=20), ValueError, "limit of 20 steps"),
        (lambda: next(Change(4899, [101, 50]).ways(limit=20)), ValueError, "dead ends"),
    ],
)
def test_bad_input_is_named(mistake, kind, words):
    with pytest.raises(kind, match=words):
        mistake()
