"""GameNode, explore and shortest_solution, against listing every play of random graphs."""

import doctest
import subprocess
import sys
from dataclasses import dataclass
from math import factorial, perm
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lib import GameNode, explore, shortest_solution
from lib.games import Change, PairSum

quick = settings(derandomize=True, deadline=None, max_examples=150, database=None)


@dataclass(frozen=True)
class Walk:
    """A student's kind of position: a place in a graph. Two moves may lead to one place."""

    exits: tuple
    goals: frozenset = frozenset()
    place: int = 0

    def moves(self):
        return range(len(self.exits[self.place]))

    def play(self, move):
        return Walk(self.exits, self.goals, self.exits[self.place][move])

    def is_goal(self):
        return self.place in self.goals


@st.composite
def walks(draw, cycles):
    size = draw(st.integers(1, 7))
    places = [range(0 if cycles else place + 1, size) for place in range(size)]
    exits = [draw(st.lists(st.sampled_from(to), max_size=3)) if to else [] for to in places]
    return Walk(tuple(map(tuple, exits)), draw(st.frozensets(st.integers(0, size), max_size=2)))


def routes(walk, depth=7, moves=(), place=0):
    """Every sequence of up to `depth` moves, with the place where it stops."""
    yield moves, place
    if depth:
        for move, to in enumerate(walk.exits[place]):
            yield from routes(walk, depth - 1, (*moves, move), to)


def routes_in(node, moves=()):
    yield moves, node.position.place
    for child in node.children:
        yield from routes_in(child, (*moves, child.move))


@quick
@given(walks(cycles=False))
def test_explore_and_generate_agree_with_the_list_of_plays(walk):
    everything = list(routes(walk))
    plays = [(len(moves), place) for moves, place in everything if not walk.exits[place]]
    nearest, farthest = (pick(plays, key=lambda play: play[0]) for pick in (min, max))

    tree = explore(walk)
    assert (tree.nodes, tree.leaves) == (len(everything), len(plays))
    assert (tree.shortest, tree.longest) == (nearest[0], farthest[0])
    assert tree.positions == len({place for _, place in everything})
    assert {ending.place for ending in tree.endings} == {place for _, place in plays}

    root = GameNode(walk).generate()
    assert list(routes_in(root)) == everything
    assert (root.shortest(), root.shortest_leaf()[1].position.place) == nearest
    assert (root.longest(), root.longest_leaf()[1].position.place) == farthest


@quick
@given(walks(cycles=True))
def test_graphs_with_cycles(walk):
    everything = list(routes(walk))
    solutions = [list(moves) for moves, place in everything if place in walk.goals]
    assert shortest_solution(walk) == min(solutions, key=len, default=None)
    if any(len(moves) == 7 for moves, _ in everything):  # more moves than places
        for search in explore, lambda walk: GameNode(walk).generate():
            with pytest.raises(ValueError, match=r"Play never ends.*shortest_solution"):
                search(walk)
    else:
        assert explore(walk).nodes == len(everything)


def test_the_trillions_of_nodes_of_sixteen_even_numbers():
    tree = explore(PairSum(range(2, 33, 2)))
    assert tree.nodes == 3_554_627_472_076 == sum(perm(15, moves) for moves in range(16))
    assert (tree.leaves, tree.positions) == (factorial(15), 32_768)
    assert repr(tree) == (
        "Exploration(nodes=3_554_627_472_076, leaves=1_307_674_368_000, positions=32_768, "
        "shortest=15, longest=15, endings=<1 position>)"
    )


def test_expanding_by_hand_then_generating_keeps_the_nodes_and_adds_none_twice():
    root = GameNode(PairSum([2, 4, 6]))
    assert (root.move, root.children, root.shortest_leaf()) == (None, [], (0, root))
    child = root.expand(1)
    assert root.expand(1) is child
    assert repr(child) == "GameNode(PairSum(numbers=(2, 10)), move=1, children=0)"
    with pytest.raises(ValueError, match=r"2 is not a legal move.*\[0, 1\]"):
        root.expand(2)
    assert root.children == [child]

    assert root.generate() is root
    assert [node.move for node in root.children] == [0, 1]
    assert root.children[1] is child
    children, grandchildren = list(root.children), list(child.children)
    assert (root.generate().children, child.children) == (children, grandchildren)


def test_a_refused_generate_changes_nothing():
    root = GameNode(PairSum([1, 13, 2, 7, 9, 2]))
    child = root.expand(0)
    with pytest.raises(ValueError, match=r"limit of 58 nodes\. Use explore\(\)"):
        root.generate(limit=58)
    assert (root.children, child.children) == ([child], [])
    assert root.generate(limit=59).longest() == 5


def test_a_subclass_grows_its_own_kind():
    class Mine(GameNode):
        pass

    assert type(Mine(PairSum([1, 1, 2])).generate().longest_leaf()[1]) is Mine


def test_a_play_a_hundred_thousand_moves_deep():
    deep = Change(100_000, [1])
    assert shortest_solution(deep) == [1] * 100_000
    root = GameNode(deep).generate()
    assert root.shortest() == root.longest() == 100_000
    assert repr(root) == "GameNode(Change(amount=100000, coins=(1,)), children=1)"
    del root  # freeing it must not recurse either


def test_a_deep_play_whose_counts_are_too_long_to_print():
    @dataclass(frozen=True)
    class Stairs:
        left: int

        def moves(self):
            return (step for step in (1, 2) if step <= self.left)

        def play(self, step):
            return Stairs(self.left - step)

    ways, more = 1, 1
    for _ in range(100_000):
        ways, more = more, ways + more
    tree = explore(Stairs(100_000))
    assert (tree.leaves, tree.shortest, tree.longest) == (ways, 50_000, 100_000)
    assert "leaves=≈4.203e20898" in repr(tree)


def test_rules_and_search_load_nothing_for_pictures_or_notebooks():
    script = """
import importlib, pkgutil, sys, lib.games, lib.search
from lib import GameNode, best_move, explore, shortest_solution, solve
for package in lib.games, lib.search:
    for module in pkgutil.iter_modules(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
assert len(shortest_solution(lib.hanoi.State("SSS"))) == 7
print(*sys.modules)
"""
    root = Path(__file__).parents[3]
    loaded = set(subprocess.check_output([sys.executable, "-c", script], cwd=root).decode().split())
    assert {"lib.tree", "lib.search.exploration", "lecturekit.engine.solve"} <= loaded
    assert not loaded & {
        *("pygraphviz", "IPython", "matplotlib", "ipywidgets", "anywidget"),
        *("lecturekit.pictures", "lecturekit.kernel"),
    }


@pytest.mark.parametrize("name", ["library.md", "solving.md"])
def test_the_examples_in_the_manual(name):
    page = Path(__file__).parents[3] / "docs/students" / name
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)
