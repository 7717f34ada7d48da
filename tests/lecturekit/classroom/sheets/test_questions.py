"""Each question is read back from its text, as a student reads it, and solved afresh."""

import hashlib
import re
from fractions import Fraction
from functools import cache
from itertools import product
from math import inf
from typing import NamedTuple

import pytest
from bs4 import BeautifulSoup

from lecturekit.classroom.sheets.questions import KINDS, MOST_VERSIONS, versions
from lib import question

SEEDS = range(4)


@cache
def asked(kind):
    return [each for seed in SEEDS for each in versions(kind, seed, MOST_VERSIONS)]


class Drawn(NamedTuple):
    label: str
    traits: str
    edge: str
    children: list

    def walk(self):
        return [self, *(node for child in self.children for node in child.walk())]

    def leaves(self):
        return [int(node.label) for node in self.walk() if not node.children]


def read(picture):
    path = [Drawn("", "", "", [])]
    for line in picture.text.replace("\N{MINUS SIGN}", "-").splitlines()[1:]:
        indent, edge, label, traits = re.fullmatch(r"((?:  )*)(\[.*\] )?(\S*) (.*)", line).groups(
            ""
        )
        del path[len(indent) // 2 + 1 :]
        path[-1].children.append(node := Drawn(label, traits, edge, []))
        path.append(node)
    return path[1]


def plain_value(node):
    if not node.children:
        return int(node.label)
    values = [plain_value(child) for child in node.children]
    if "chance" in node.traits:
        chances = [Fraction(re.search(r"\d/\d", child.edge)[0]) for child in node.children]
        assert sum(chances) == 1
        return sum(p * v for p, v in zip(chances, values, strict=True))
    return {"(Max)": max, "(Min)": min}[node.traits](values)


def negamax(node, alpha, beta, sign, returned, cuts, shallow=False):
    """Alpha-beta in its other form. A shallow search hands down only its own best so far."""
    best = -inf if node.children else sign * int(node.label)
    for child in node.children:
        low = best if shallow else max(alpha, best)
        high = inf if shallow else beta
        best = max(best, -negamax(child, -high, -low, -sign, returned, cuts, shallow))
        if best >= beta and child is not node.children[-1]:
            cuts.append(("Max", best, beta) if sign > 0 else ("Min", -beta, -best))
            break
    returned[id(node)] = sign * best
    return best


def numbers(words):
    return [int(number) for number in re.findall(r"-?\d+", words.replace("\N{MINUS SIGN}", "-"))]


@pytest.mark.parametrize("kind", ["minimax", "expectimax"])
def test_the_key_has_the_value_of_every_node_and_the_best_move(kind):
    for each in asked(kind):
        blank, filled = read(each.blank), read(each.filled)
        assert [int(node.label) for node in filled.walk()] == list(map(plain_value, blank.walk()))
        assert numbers(each.parts[0].answer) == [plain_value(blank)]
        best = [plain_value(child) == plain_value(blank) for child in blank.children]
        assert best.count(True) == 1
        assert ["chosen" in child.edge for child in filled.children] == best
        said = each.parts[1 if kind == "minimax" else 2].answer
        assert [move in said for move in ("left", "middle", "right")] == best


@pytest.mark.parametrize(
    ("kind", "leaves"), [("minimax", 12), ("alpha-beta", 16), ("expectimax", 12)]
)
def test_a_tree_has_empty_boxes_and_leaves_that_all_differ(kind, leaves):
    for each in asked(kind):
        blank = read(each.blank)
        assert {node.label for node in blank.walk() if node.children} == {"?"}
        assert len(set(blank.leaves())) == len(blank.leaves()) == leaves
        written = re.findall(r"<text[^>]*>(\W?\d+)</text>", each.blank.svg)
        assert numbers(" ".join(written)) == blank.leaves()
        assert ">Max<" in each.blank.svg and ">Min<" in each.blank.svg


def test_in_minimax_the_largest_leaf_is_a_trap():
    for each in asked("minimax"):
        tree = read(each.blank)
        tempting = max(tree.children, key=lambda child: max(child.leaves()))
        assert plain_value(tempting) < plain_value(tree)
        assert numbers(each.parts[2].answer) == [plain_value(tempting), plain_value(tree)]


def test_in_expectimax_the_probabilities_matter():
    for each in asked("expectimax"):
        tree = read(each.blank)
        careless = max(tree.children, key=lambda node: sum(map(plain_value, node.children)))
        assert plain_value(careless) < plain_value(tree)
        assert sorted(re.findall(r"y 1/(\d)", each.blank.text)) == ["2", "2", "3", "4"]


def test_the_alpha_beta_key_agrees_with_negamax():
    for each in asked("alpha-beta"):
        blank, returned, cuts = read(each.blank), {}, []
        assert negamax(blank, -inf, inf, 1, returned, cuts) == plain_value(blank)
        for node, key in zip(blank.walk(), read(each.filled).walk(), strict=True):
            assert (None if "cut off" in key.traits else int(key.label)) == returned.get(id(node))
        skipped = [int(n.label) for n in blank.walk() if not n.children and id(n) not in returned]
        assert numbers(each.parts[0].answer) == skipped
        lines = each.parts[2].answer.splitlines()
        assert [(line[:3], *numbers(line)[-2:]) for line in lines] == cuts
        assert len(skipped) == 5
        assert sorted(player for player, *_ in cuts) == ["Max", "Min", "Min", "Min"]


def test_a_search_without_deep_cut_offs_looks_at_the_leaf_that_the_key_calls_deep():
    for each in asked("alpha-beta"):
        blank, returned = read(each.blank), {}
        negamax(blank, -inf, inf, 1, returned, [], shallow=True)
        (deep,) = (line for line in each.parts[2].answer.splitlines() if "deep" in line)
        seen = [int(n.label) for n in blank.walk() if not n.children and id(n) in returned]
        assert numbers(deep)[0] in seen


def test_the_calls_key_is_what_python_does(capsys):
    for each in asked("calls"):
        names = {}
        exec(each.code, names)
        (start,) = numbers(each.statement)
        result = names["f"](start)
        assert numbers(each.parts[0].answer) == [start, result]
        assert numbers(each.parts[1].answer) == numbers(capsys.readouterr().out)
        calls = re.findall(r"^( *)f\((\d+)\) \(returns (\d+)\)$", each.filled.text, re.MULTILINE)
        assert all(names["f"](int(n)) == int(returns) for _, n, returns in calls)
        capsys.readouterr()
        assert (len(calls), max(len(indent) for indent, *_ in calls)) == (9, 6)

        started = []
        watched = {"started": started, "print": id}
        exec(each.code.replace(":\n", ":\n    started.append(n)\n", 1), watched)
        watched["f"](start)
        assert [int(n) for _, n, _ in calls] == started
        assert set(numbers(each.blank.text.split("\n", 1)[1])) == {start}


def test_the_hanoi_key_is_what_playing_the_moves_gives():
    for each in asked("hanoi"):
        disks, (k,) = numbers(each.statement)[0], numbers(each.parts[0].task)
        moves = []
        names = {"move": lambda *pegs, moves=moves: moves.append(pegs)}
        exec(each.code, names)
        names["solve"](disks, "S", "G", "B")
        pegs, played = {"S": list(range(disks, 0, -1)), "G": [], "B": []}, []
        for source, target in moves:
            pegs[target].append(pegs[source].pop())
            played.append((pegs[target][-1], source, target))
            if len(played) == k:
                then = {peg: list(stack) for peg, stack in pegs.items()}
        assert all(then.values())
        assert list(map(numbers, each.parts[0].answer.split(";"))) == list(then.values())
        assert each.parts[2].answer == "Disk {}, from {} to {}.".format(*played[k])
        assert played[k][0] > 1
        reasons = re.findall(r"Disk (\d).* (.) to (.) at move (\d+).* (.)\.", each.parts[1].answer)
        assert len(reasons) == disks
        for disk, source, target, number, peg in reasons:
            assert played[int(number) - 1] == (int(disk), source, target)
            assert int(disk) in then[peg]


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(2, 12))]
)
def test_the_versions_of_a_seed_share_what_the_seed_chooses(seed):
    towers = versions("hanoi", seed, MOST_VERSIONS)
    assert len({(q.statement, numbers(q.parts[0].task)[0].bit_count()) for q in towers}) == 1
    codes = [each.code.splitlines() for each in versions("calls", seed, MOST_VERSIONS)]
    assert len({(lines[-1], lines.index("    print(n)")) for lines in codes}) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_versions_have_different_answers_and_the_first_is_the_notebooks(kind):
    six = asked(kind)[:MOST_VERSIONS]
    assert len({each.solution or each.parts[0].answer for each in six}) == MOST_VERSIONS
    assert repr(question(kind, seed=0)) == repr(six[0])
    assert len({repr(each) for each in asked(kind)[::MOST_VERSIONS]}) > 2


@pytest.mark.parametrize(
    ("kinds", "digest"),
    [
        (("calls", "hanoi", "minimax", "alpha-beta", "expectimax"), "43d086a7fb81"),
        (("bug", "write", "traversals", "memo"), "77bb0924a4af"),
    ],
)
def test_a_seed_gives_the_same_numbers_on_every_python(kinds, digest):
    """A teacher may make a key again, years after the exam."""
    drawn = [question(kind, seed=seed) for kind, seed in product(kinds, (1, 2026))]
    given = [numbers(f"{q.code} {q.parts[0].task} {q.parts[0].answer}") for q in drawn]
    if "bug" in kinds:  # these differ in their names and letters too
        given = [(q.code, q.solution, q.parts[0].answer.splitlines()[0]) for q in drawn]
    assert hashlib.sha256(repr(given).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("kind", KINDS)
def test_every_question_is_worth_ten_points_and_its_versions_share_them_alike(kind):
    (points,) = {tuple(part.points for part in each.parts) for each in asked(kind)}
    assert sum(points) == 10 and min(points) > 0


@pytest.mark.parametrize("kind", KINDS)
def test_in_a_notebook_the_key_is_folded_and_needs_no_script(kind):
    each = asked(kind)[0]
    page = BeautifulSoup(each._repr_html_(), "html.parser")
    key = page.details.extract()
    assert not key.has_attr("open")
    for where, picture in ((page, each.blank), (key, each.filled)):
        assert [image["alt"] for image in where("img")] == ([picture.alt] if picture else [])
    assert each.solution in key.text and "rest" not in page.text.replace(each.code, "")
    assert each.statement in page.text and each.code in page.text
    for part in each.parts:
        assert part.task in page.text
        answer = part.answer.replace("\n", "")
        assert answer in key.text and answer not in page.text
    assert not page.select("script, style, svg") + key.select("script, style, svg")


def test_bad_arguments_get_a_sentence():
    with pytest.raises(ValueError, match=r"one of 'calls', .*'expectimax', not 'alphabeta'"):
        question("alphabeta")
    with pytest.raises(TypeError, match="seed must be a whole number"):
        question("hanoi", seed="7")
