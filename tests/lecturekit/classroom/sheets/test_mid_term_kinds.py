"""The kinds for the mid-term test, each solved afresh from what the student can read."""

import ast
import math
import re
from functools import cache
from itertools import dropwhile, product, takewhile

import pytest

from lecturekit.classroom.sheets.questions import MOST_VERSIONS, versions

# By the words of the question, and with no recursion.
PURPOSES = {
    "product of the digits": lambda n: math.prod(map(int, str(n))),
    "largest digit": lambda n: int(max(str(n))),
    "digits of n are 5": lambda n: str(n).count("5"),
    "last digit to the first": lambda n: str(n)[::-1],
    "sum of the squares": lambda n: n * (n + 1) * (2 * n + 1) // 6,
    "full weeks": lambda n: n // 7,
    "up to 6 eggs": lambda n: math.ceil(n / 6),
    "n - 4, n - 8": lambda n: list(range(n, 0, -4)),
}
TASKS = {
    "how many": lambda test, items: sum(map(test, items)),
    "copy with only": filter,
    "copy without those": lambda test, items: (x for x in items if not test(x)),
    "copy without the run .* at the start": dropwhile,
    "returns only the run .* at the start": takewhile,
    "comes twice": lambda test, items: (x for x in items for _ in range(1 + test(x))),
}
THINGS = {
    "odd numbers": lambda x: x & 1,
    "negative numbers": lambda x: x != abs(x),
    "numbers above 9": lambda x: x >= 10,
    "multiples of 5": lambda x: str(x)[-1] in "05",
    "vowels": lambda x: x in {"a", "e", "i", "o", "u"},
    "digits": str.isdigit,
    "marks": lambda x: x in {"!", "?"},
    "brackets": lambda x: x in {"(", ")"},
}


@cache
def sheets(kind, seeds):
    return [versions(kind, seed, MOST_VERSIONS) for seed in range(seeds)]


def distinct(kind, seeds):
    return {repr(each): each for six in sheets(kind, seeds) for each in six}.values()


def meant(table, statement):
    (found,) = (value for words, value in table.items() if re.search(words, statement))
    return found


def defined(code):
    names = {}
    exec(code, names)
    return names[re.search(r"def (\w+)", code)[1]]


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def outcome(function, n):
    try:
        return f"({n}) returns {function(n)!r}."
    except RecursionError:
        return "RecursionError."


def test_the_bug_key_has_the_smallest_failing_input_and_one_line_fixes_every_input():
    asked = distinct("bug", 60)
    assert len(asked) == 24
    for each in asked:
        right, wrong = meant(PURPOSES, each.statement), defined(each.code)
        smallest, does, where, fix = (part.answer for part in each.parts)
        (n,), (line,) = numbers(smallest), numbers(where)
        agree = [outcome(wrong, k) == outcome(right, k) for k in range(n + 1)]
        assert n > 0 and agree == [True] * n + [False]
        as_it_is, as_it_should = does.splitlines()
        assert as_it_is.endswith(outcome(wrong, n)) and as_it_should.endswith(outcome(right, n))

        lines = each.code.splitlines()
        assert len(lines) == 5 and lines[line - 1].endswith(f"# line {line}")
        lines[line - 1] = re.match(" *", lines[line - 1])[0] + fix.splitlines()[0]
        fixed = defined("\n".join(lines))
        assert all(fixed(k) == right(k) for k in range(300))


@pytest.mark.parametrize("kind", ["bug", "write"])
def test_each_version_has_a_function_of_its_own(kind):
    for six in sheets(kind, 60):
        assert len({defined(each.solution or each.code).__name__ for each in six}) == 6
        assert len({each.parts[0].answer for each in six}) == 6
        assert len({re.search(r"\(.*\)", each.code)[0] for each in six}) == 1


def test_the_model_answer_does_what_the_question_says():
    asked = distinct("write", 60)
    assert len(asked) == 48
    for each in asked:
        purpose, example = each.statement.split(" For example, ")
        purpose = purpose.partition(". ")[2]
        task, test = meant(TASKS, purpose), meant(THINGS, purpose)
        is_text = "text: str" in each.code
        pool, join = ("aubz09!?()", "".join) if is_text else ((-5, -2, 0, 3, 9, 10, 15), list)
        inputs = [join(items) for size in range(4) for items in product(pool, repeat=size)]
        given, result = map(ast.literal_eval, re.match(r"\w+(.*) returns (.*)\.", example).groups())
        function = defined(each.solution)
        assert function(given) == result != given
        for items in [given, *inputs]:
            wanted = task(test, items)
            assert function(items) == (wanted if "-> int" in each.code else join(wanted))


def test_a_marking_scheme_adds_up_and_quotes_the_model_answer():
    for each in distinct("write", 60):
        code, ending = each.parts
        assert sum(map(int, re.findall(r"(\d) points?:", code.answer))) == code.points
        assert sum(map(int, re.findall(r"\((\d) point\)", ending.answer))) == ending.points
        assert code.answer.endswith(f"earns all {code.points} points.")
        returned = re.findall(r"return (.*)", each.solution)
        assert re.findall(r"it returns (.*)\.", code.answer) == returned


def drawn_tree(picture):
    """Each label's left and right child, from where the labels and the lines are in the SVG."""
    boxes = re.findall(r'translate\(([\d.]+) ?([\d.]*)\)"><rect.*?>(\w)</text>', picture.svg)
    places = {label: (float(x) + 17, float(y or 0)) for x, y, label in boxes}
    children = {label: [None, None] for label in places}
    for ends in re.findall(r'd="M([\d.]+) ([\d.]+)L([\d.]+) ([\d.]+)"', picture.svg):
        x, y, to_x, to_y = map(float, ends)
        parent = min(places, key=lambda label: math.dist(places[label], (x, y - 30)))
        child = min(places, key=lambda label: math.dist(places[label], (to_x, to_y)))
        assert abs(to_x - x) > 15, "a student must see which side the child is on"
        children[parent][to_x > x] = child
    return min(places, key=lambda label: places[label][1]), children


def tour(root, children):
    """A line round the tree passes each node three times: these are the three traversals."""
    orders, stack = ([], [], []), [(root, 0)]
    while stack:
        node, passed = stack.pop()
        if node is not None:
            orders[passed].append(node)
            if passed < 2:
                stack += [(node, passed + 1), (children[node][passed], 0)]
    return orders


def test_the_traversals_are_those_of_the_tree_as_it_is_drawn():
    for each in distinct("traversals", 10):
        root, children = drawn_tree(each.blank)
        assert [part.answer.split(", ") for part in each.parts[:3]] == list(tour(root, children))
        empty = [pair.index(None) for pair in children.values() if pair.count(None) == 1]
        assert len(children) == 9 and sorted(empty) == [0, 1]
        assert each.parts[1].answer.split(", ") != sorted(children)


def test_the_search_trees_postorder_follows_from_its_preorder():
    for each in distinct("traversals", 10):
        preorder = numbers(each.parts[3].task)
        children = {value: [None, None] for value in preorder}
        for value in preorder[1:]:
            node = preorder[0]
            while children[node][value > node] is not None:
                node = children[node][value > node]
            children[node][value > node] = value
        postorder = numbers(each.parts[3].answer.partition(".")[0])
        assert tour(preorder[0], children) == (preorder, sorted(preorder), postorder)
        assert len(preorder) == 7


def test_the_memo_key_is_what_python_does():
    for each in distinct("memo", 20):
        (start,), hits, calls = numbers(each.statement), [], []
        names = {"hits": hits, "calls": calls}
        watched = "-> int:\n    calls.append(n)\n    hits.extend([n] * (n in memo))\n"
        exec(each.code.replace("-> int:\n", watched), names)
        result, memo = names["f"](start), names["memo"]
        table, order, found, without = (numbers(part.answer) for part in each.parts)
        assert (table, order, found) == ([start, result, 8], list(memo), hits)
        assert (len(calls), len(hits)) == (13, 5)

        row = [str(x) for n in range(13) for x in (n, memo.get(n)) if x is not None]
        assert re.findall(r">(\d+)</text>", each.filled.svg) == row and max(memo) <= 12
        assert re.findall(r">(\d+)</text>", each.blank.svg) == list(map(str, range(13)))

        calls.clear()
        names["memo"] = type("Forgetful", (dict,), {"__contains__": lambda *_: False})()
        assert names["f"](start) == result
        assert without[:2] == [len(calls), 13]
