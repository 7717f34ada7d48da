"""What a search says about faulty rules, and how it stops when there is too much to do."""

import re
import weakref
from dataclasses import dataclass
from itertools import count

import pytest

from lecturekit.common import progress
from lecturekit.common.language import speaking
from lecturekit.common.printing import brief, figure
from lecturekit.limits import budget, meter
from lib import GameNode, explore, shortest_solution


def generate(position, **options):
    return GameNode(position).generate(**options)


@pytest.fixture(params=[explore, generate, shortest_solution])
def search(request):
    return request.param


@dataclass(frozen=True)
class Endless:
    value: object = 0

    def moves(self):
        return [1]

    def play(self, move):
        return type(self)(self.value + move)

    def is_goal(self):
        return False


class Ends(Endless):
    def moves(self):
        return [1] if self.value < 9 else []


class ForgetsToReturn(Endless):
    def play(self, move):
        pass


class ForgetsLate(Endless):
    def play(self, move):
        return super().play(move) if self.value < 500 else None


class ReturnsItsValue(Endless):
    def play(self, move):
        return self.value + move


class ForgetsItsMoves(Endless):
    def moves(self):
        pass


class YieldsForEver(Endless):
    def moves(self):
        return count()


class BecomesUnhashable(Endless):
    def play(self, move):
        return super().play(move) if self.value < 500 else type(self)([self.value])


class AssignsToAFrozenField(Endless):
    def play(self, move):
        self.value += move
        return self


class Plain:
    """No dataclass, so it compares by identity."""

    moves, is_goal = Endless.moves, Endless.is_goal

    def __init__(self, value):
        self.value = value

    def play(self, move):
        return Plain(self.value)


class ChangesItself(Plain):
    play = AssignsToAFrozenField.play


class SharesItsList(Plain):
    def play(self, move):
        self.value.append(move)
        return SharesItsList(self.value)


@pytest.mark.parametrize(
    ("position", "kind", "words"),
    [
        ([1, 13, 2], TypeError, r"\[1, 13, 2\] has no method moves\(\)( or|,) play\(\)"),
        (Endless, TypeError, r"not the class Endless itself.*Endless\(\.\.\.\)"),
        (Endless([1]), TypeError, r"not hashable.*frozen=True.*tuples"),
        (BecomesUnhashable(), TypeError, r"value=\[500\]\) is not hashable"),
        (ForgetsToReturn(), TypeError, r"play\(1\) returned None.*return missing"),
        (ForgetsLate(), TypeError, r"returned None for ForgetsLate\(value=500\)"),
        (ReturnsItsValue(), TypeError, "returned 1 .* a new position"),
        (ForgetsItsMoves(), TypeError, r"moves\(\) returned None"),
        (YieldsForEver(), ValueError, "check that its loop ends"),
        (AssignsToAFrozenField(), ValueError, "changes the .* return a new position"),
        (ChangesItself(0), ValueError, r"play\(1\) changes the ChangesItself"),
        (SharesItsList([]), ValueError, r"play\(1\) changes the SharesItsList"),
    ],
)
def test_faulty_rules_are_named(search, position, kind, words):
    with pytest.raises(kind, match=words):
        search(position)


def test_a_puzzle_needs_a_goal():
    class NoGoal(Endless):
        is_goal = None

    with pytest.raises(TypeError, match=r"no method is_goal\(\)"):
        shortest_solution(NoGoal())


def test_a_private_cache_is_not_a_change():
    class Caches(Plain):
        def moves(self):
            return [1] * self.value

        def play(self, move):
            self._child = Caches(self.value - 1)
            return self._child

    assert explore(Caches(3)).leaves == 6


def test_a_missing_eq_is_blamed_when_the_search_runs_away():
    with pytest.raises(ValueError, match="No two Plain objects are equal"):
        explore(Plain(0), limit=50)


def test_the_limit_is_exact_and_a_short_search_is_silent(search, capsys):
    search(Ends(), limit=10)
    with pytest.raises(ValueError, match=r"limit of 9 .*pass limit="):
        search(Ends(), limit=9)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("limit", [0, -1, 1e6, None])
def test_a_bad_limit_is_named(search, limit):
    with pytest.raises((TypeError, ValueError), match=f"limit must be .* not {limit}"):
        search(Ends(), limit=limit)


def test_growing_positions_stop_on_memory_and_are_freed(search, monkeypatch):
    alive = weakref.WeakValueDictionary()

    class Grows(Endless):
        def play(self, move):
            assert len(self.value) < 30_000, "the search should have stopped by now"
            child = alive[len(self.value)] = Grows(self.value + "x")
            return child

    monkeypatch.setattr(budget, "MEGABYTES", 10)
    monkeypatch.setattr(meter, "_SECONDS_BETWEEN_LOOKS", -1)
    with pytest.raises(ValueError, match="10 MB of memory") as kept:
        search(Grows(""))
    assert kept.tb is not None
    assert len(alive) < 3


@pytest.fixture
def slow_machine(monkeypatch):
    """Clocks that run on by a tenth of a second whenever they are read."""
    monkeypatch.setattr(budget, "monotonic", count(step=0.1).__next__)
    monkeypatch.setattr(meter, "monotonic", lambda: -1)
    monkeypatch.setattr(meter, "process_time", count(step=0.1).__next__)
    monkeypatch.setattr(progress, "process_time", count(step=0.1).__next__)
    monkeypatch.setattr("tqdm.std.time", count(step=0.1).__next__)


def test_slow_work_shows_progress_wipes_it_and_stops(search, slow_machine, capsys):
    with pytest.raises(ValueError, match=r"limit of \d+ seconds"):
        search(Endless())
    out, err = capsys.readouterr()
    *lines, wipe, rest = err.split("\r")[1:]
    counts = [int(re.search(r": (\d+) \w+", line)[1]) for line in lines]
    assert 10 <= counts[0] < counts[-1]
    assert (out, wipe, rest) == ("", " " * len(lines[-1]), "")


def test_a_raised_limit_lifts_the_clock(slow_machine):
    with budget.Budget("it", 501, default=500, advice="") as allowance:
        with pytest.raises(ValueError, match="limit of 501 positions"):
            while True:
                allowance.spend()
        assert allowance.spent == 502


@pytest.mark.parametrize(
    ("code", "unit", "limit", "words"),
    [
        ("en", budget.POSITIONS, 1, "of 1 position."),
        ("en", budget.NODES, 1, "of 1 node."),
        ("en", budget.STEPS, 1, "of 1 step."),
        ("en", budget.STEPS, 2000, "of 2,000 steps."),
        ("it", budget.NODES, 1, "di 1 nodo."),
        ("it", budget.NODES, 2000, "di 2\N{NARROW NO-BREAK SPACE}000 nodi."),
        ("ja", budget.POSITIONS, 1, "1 局面"),
    ],
)
def test_a_limit_agrees_with_its_noun(code, unit, limit, words):
    allowance = budget.Budget("it", limit, default=500, advice="Stop.", unit=unit)
    with speaking(code), allowance, pytest.raises(ValueError) as refusal:
        allowance.spend(limit + 1)
    assert words in str(refusal.value)


def test_an_interrupted_generate_changes_nothing():
    class Interrupted(Endless):
        def play(self, move):
            if self.value == 5:
                raise KeyboardInterrupt
            return super().play(move)

    root = GameNode(Interrupted())
    with pytest.raises(KeyboardInterrupt):
        root.generate()
    assert root.children == []


def test_descriptions_are_short_and_the_same_in_every_run():
    assert figure(1234567) == "1,234,567"
    assert figure(10**5000 - 1) == "≈1.000e5000"
    assert brief(Plain(0)) == "<Plain>"
    assert brief(Endless(10**5000)) == "Endless(value=≈1.000e5000)"
    assert len(brief(Endless("x" * 1000))) < 90
