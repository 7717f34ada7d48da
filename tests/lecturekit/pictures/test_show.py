"""What show() says about a tree: its nodes, edges, looks and what it leaves out."""

import re
from dataclasses import dataclass, field
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lecturekit.pictures.diagram.model import Look
from lecturekit.pictures.diagram.selection import WHOLE, outline
from lecturekit.pictures.diagram.views import view_of
from lecturekit.pictures.svg import theme
from lib import GameNode, hanoi, show, trace
from lib.games import Anagram, Change, Nim, PairSum, Queens, TicTacToe

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)


@dataclass(eq=False)
class Tree:
    label: str
    children: list = field(default_factory=list)

    def __str__(self):
        return self.label


@dataclass(frozen=True)
class Counting:
    """A game that never ends, and that keeps count of what is asked of it."""

    total: int = 0
    choices: int = 2
    plays: list = field(default_factory=list, compare=False)

    def moves(self):
        return range(1, self.choices + 1)

    def play(self, move):
        self.plays.append(move)
        return Counting(self.total + move, self.choices, self.plays)

    def __str__(self):
        return str(self.total)


@dataclass(frozen=True)
class Walk:
    """A position in any graph: `graph[at]` lists where the moves lead."""

    graph: tuple
    at: int = 0

    def moves(self):
        return range(len(self.graph[self.at]))

    def play(self, move):
        return Walk(self.graph, self.graph[self.at][move])

    def __str__(self):
        return str(self.at)


graphs = st.integers(1, 9).flatmap(
    lambda size: st.tuples(*[st.lists(st.integers(0, size - 1), max_size=3).map(tuple)] * size)
)


def lines(picture):
    return repr(picture).splitlines()[1:]


def chosen(picture):
    return [line.strip() for line in lines(picture) if "chosen" in line]


def test_the_text_form_states_every_node_and_edge():
    assert repr(show(Change(6, [5, 2]), highlight=[5], caption="Six")).splitlines() == [
        "Six",
        "A tree of 7 nodes from 6 : 5 2. Kinds of node: goal (1), dead end (1). "
        "Marked: 6 : 5 2; 1 : 5 2.",
        "6 : 5 2 (chosen)",
        "  [pay 5, chosen] 1 : 5 2 (chosen)",
        "    [no 5s] 1 : 2 (dead end)",
        "  [no 5s] 6 : 2",
        "    [pay 2] 4 : 2",
        "      [pay 2] 2 : 2",
        "        [pay 2] 0 : 2 (goal)",
    ]


@pytest.mark.parametrize(
    ("start", "nodes", "ending", "ends"),
    [
        (PairSum([2, 7, 9, 3, 5, 4]), 48, "leaf", 17),
        (PairSum([1, 13, 2, 7, 9, 2]), 59, "leaf", 20),
        (Anagram("CDEFD", "DCFED"), 12, "goal", 5),
        (Change(9, [10, 5, 2, 1]), 49, "goal", 8),
        (Queens(4), 17, "goal", 2),
    ],
)
def test_the_lectures_trees_are_whole_and_readable(start, nodes, ending, ends):
    picture = show(start)
    assert len(lines(picture)) == picture.svg.count("data-node=") == nodes
    assert sum(f"({ending}" in line for line in lines(picture)) == ends
    assert 16 * min(1150 / picture.width, 430 / picture.height, 900 / picture.width) >= 13
    assert len(picture.html) < 50_000
    assert show(GameNode(start).generate()).svg == picture.svg


@quick
@given(graphs)
def test_folding_draws_each_position_and_move_once(graph):
    reached = [0]
    for at in reached:
        reached += [to for to in dict.fromkeys(graph[at]) if to not in reached]
    drawn, at, names = [], None, {}
    for line in lines(show(Walk(graph), folded=True)):
        if node := re.match(r"#(\d+) (\d+)", line):
            at = node[1]
            names[at] = int(node[2])
        else:
            to = line.rpartition("#")[2]
            drawn += [(at, to), (to, at)] if "<->" in line else [(at, to)]
    if names:
        assert sorted(names.values()) == sorted(reached)
        moves = [(at, to) for at in reached for to in graph[at]]
        assert sorted((names[at], names[to]) for at, to in drawn) == sorted(moves)
    else:  # nothing was folded, so it is written as a tree
        assert len(drawn) == len(reached) == sum(len(graph[at]) for at in reached) + 1


@quick
@given(graphs, st.none() | st.integers(1, 30), st.none() | st.integers(0, 4), st.booleans())
def test_every_move_is_drawn_or_owned_up_to(graph, limit, depth, folded):
    diagram, views, _ = outline(view_of(Walk(graph)), limit=limit, depth=depth, folded=folded)
    real = [index for index, view in enumerate(views) if view]
    assert len(real) <= (limit or WHOLE)
    left_out = 0
    for index in real:
        heads = [edge.head for edge in diagram.edges if edge.tail == index]
        heads += [edge.tail for edge in diagram.edges if edge.head == index and edge.both_ways]
        stubs = [diagram.nodes[head].label for head in heads if not views[head]]
        missing = len(graph[views[index].subject.at]) - (len(heads) - len(stubs))
        if missing and diagram.nodes[index].look is not Look.UNEXPANDED:
            assert stubs == [f"+{missing} more"]
        left_out += missing
    said = re.search(r"(\d+) branch", diagram.remark)
    assert left_out == (int(said[1]) if said else 0)


def test_a_folded_trace_keeps_the_calls_behind_a_cache_hit():
    @trace
    @cache
    def fib(n):
        return n if n < 2 else fib(n - 1) + fib(n - 2)

    picture = show(fib.trace(6), folded=True)
    assert "A graph of 7 nodes and 10 edges" in picture.alt
    assert "cache hit" not in repr(picture)


@pytest.mark.parametrize("folded", [False, True])
@pytest.mark.parametrize("choices", [1, 2, 30, 10**6])
def test_an_endless_game_is_expanded_little_and_says_so(choices, folded):
    game = Counting(choices=choices)
    picture = show(game, folded=folded)
    assert len(game.plays) < 500
    assert "left out" in picture.alt
    assert "left out" in picture.svg
    assert picture.width < 1500
    assert picture.height < 600


def test_a_million_moves_are_listed_only_a_few_times():
    listed = []

    class Vast(Nim):
        def moves(self):
            listed.append(self)
            return [(0, 1)] * 10**6

    assert "+999,998 more" in repr(show(Vast([10**6])))
    assert len(listed) == 3


def test_the_moves_of_a_huge_heap_are_never_listed():
    assert "+999,999,999,998 more" in repr(show(Nim([10**12])))


@pytest.mark.parametrize("limit", [100, pytest.param(1200, marks=pytest.mark.exhaustive)])
def test_cyclic_and_very_deep_children_end(limit):
    ring = Tree("ring")
    ring.children.append(ring)
    chain = Tree("end")
    for _ in range(20_000):
        chain = Tree("link", [chain])
    assert lines(show(ring))[-1].strip() == "ring (not expanded)"
    assert lines(show(ring, folded=True)) == ["#0 ring", "  -> #0"]
    assert len(lines(show(chain, limit=limit))) == limit


def test_depth_and_limit():
    assert "Drawn to depth 1: 72 branches left out." in show(TicTacToe(), depth=1).alt
    assert len(lines(show(TicTacToe(), depth=2, limit=82))) == 1 + 9 + 72
    assert len(lines(show(TicTacToe(), depth=0))) == 1
    assert lines(show(Counting(choices=10**6), depth=0)) == ["0 (not expanded)"]


def test_a_highlighted_play_survives_trimming():
    play = [8, 7, 6, 5, 4, 3, 2]
    picture = show(TicTacToe(), highlight=play)
    assert [int(line[1]) for line in chosen(picture)[1:]] == play
    assert "The path goes on for 91 moves." in show(Counting(), highlight=[2] * 100, limit=10).alt


def test_a_highlight_can_be_a_node_or_moves_that_the_nodes_did_not_keep():
    tree = GameNode(PairSum([2, 7, 9, 3, 5, 4])).generate()
    by_node = show(tree, highlight=tree.shortest_leaf()[1])
    assert chosen(by_node) == ["2 7 9 3 5 4 (chosen)", "[9+3, chosen] 2 7 12 5 4 (leaf, chosen)"]

    class Bare:
        def __init__(self, position):
            self.position = position
            self.children = [Bare(position.play(move)) for move in position.moves()]

    assert (
        chosen(show(Bare(tree.position), highlight=[2]))[1] == "[chosen] 2 7 12 5 4 (leaf, chosen)"
    )


def test_a_node_that_could_grow_is_no_leaf():
    root = GameNode(PairSum([2, 7, 9, 3, 5, 4]))
    root.expand(1)
    root.expand(2)
    assert lines(show(root))[1:] == [
        "  [7+9] 2 16 3 5 4 (not expanded)",
        "  [9+3] 2 7 12 5 4 (leaf)",
    ]


def test_mark_note_and_value():
    tree = Tree("a", [Tree("b", [Tree("c")]), Tree("d")])
    values = {"a": 1, "b": 0, "c": -1}
    picture = show(
        tree,
        mark=lambda node: node.label in "abd",
        note=lambda node: 0 if node.label == "d" else None,
        value=lambda node: values.get(node.label),
    )
    assert lines(picture) == [
        "a (chosen, value +1)",
        "  [chosen] b (chosen, value 0)",
        "    c (leaf, value -1)",
        "  [chosen] d (leaf, chosen, 0)",
    ]
    assert all(f">{word}<" in picture.svg for word in ("win", "draw", "loss"))


def test_all_but_the_first_appearances_are_repeats():
    picture = show(PairSum([1, 13, 2, 7, 9, 2]), repeats=True)
    assert sum("seen before" in line for line in lines(picture)) == 59 - 15


@pytest.mark.parametrize("disks", [2, 4])
def test_hanoi_folds_to_its_graph_and_a_move_shares_a_line_with_its_undoing(disks):
    corners = {"S": (0, 0), "G": (2, 0), "B": (1, 1.7)}

    def place(state):
        return tuple(
            sum(corners[peg][axis] * 2**disk for disk, peg in enumerate(state.pegs))
            for axis in (0, 1)
        )

    picture = show(hanoi.State("S" * disks), folded=True, place=place, highlight=hanoi.moves(disks))
    assert f"{3**disks} nodes and {(3 ** (disks + 1) - 3) // 2} edges" in picture.alt
    assert sum("chosen] <->" in line for line in lines(picture)) == 2**disks - 1
    assert ("data-disk" in picture.svg) == (disks == 2)


def test_boards_give_way_to_text_on_request_and_when_too_big():
    assert ">1 2<" not in show(Nim([1, 2])).svg
    assert ">1 2<" in show(Nim([1, 2]), boards=False).svg
    assert "SSSSSSSS" in show(hanoi.State("S" * 500), depth=1).svg


def test_default_labels_hold_no_address_and_no_subtree():
    class Plain:
        children = ()

    @dataclass
    class Box:
        name: str
        children: list

    assert lines(show(Box("top", [Plain(), 7]))) == ["Box('top')", "  Plain (leaf)", "  7 (leaf)"]


@dataclass
class Unhashable:
    def moves(self):
        return [1]

    def play(self, move):
        return None


@pytest.mark.parametrize(
    ("thing", "options", "error", "words"),
    [
        (42, {}, TypeError, "Cannot show 42"),
        (TicTacToe, {}, TypeError, "TicTacToe is a class"),
        (Tree("a", 3), {}, TypeError, "Tree.children must be a list, not 3"),
        (Unhashable(), {}, TypeError, "is a return missing?"),
        (Unhashable(), {"folded": True}, TypeError, "frozen=True"),
        (Nim([1]), {"depth": -1}, ValueError, "not -1"),
        (Nim([1]), {"depth": 1.5}, TypeError, "not 1.5"),
        (Nim([1]), {"limit": 10**6}, ValueError, "from 1 to 2,000"),
        (Nim([1]), {"limit": 501, "folded": True}, ValueError, "from 1 to 500"),
        (Nim([1]), {"cuts": True}, ValueError, "needs a trace"),
        (Nim([1]), {"mark": [1]}, TypeError, "mark must be a function"),
        (Nim([1]), {"value": str}, TypeError, "value must give a number"),
        (Nim([1]), {"place": len}, ValueError, "folded=True"),
        (Nim([1]), {"place": str, "folded": True}, TypeError, "pair of numbers"),
        (Nim([1]), {"highlight": 3}, TypeError, "list of moves"),
        (Nim([1]), {"highlight": [(0, 1), (0, 1)]}, ValueError, "Move 2 of highlight"),
        (Tree("a"), {"highlight": Tree("a")}, ValueError, "one of its own nodes"),
        (Nim([1]), {"caption": 3}, TypeError, "caption must be a string"),
    ],
)
def test_bad_input(thing, options, error, words):
    with pytest.raises(error, match=re.escape(words)):
        show(thing, **options)


def test_a_repeated_ending_keeps_its_sign():
    picture = show(Change(4, [3, 2, 1]), repeats=True)
    assert repr(picture).count("0 : 1 (goal, seen before)") == 2
    assert "goal (4)," in picture.alt  # the four ways to pay
    assert picture.svg.count(theme.TICK) == 4 + 1  # and the key's
    assert "1 : 2 (dead end, seen before)" in repr(show(Change(5, [4, 2]), repeats=True))
