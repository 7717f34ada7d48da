"""What a trace records."""

import pickle
import subprocess
import sys
import threading
import traceback
import weakref
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lecturekit._support.labels import describe
from lecturekit.tracing import RunawayKind, decorator, recorder
from lecturekit.tracing.running import DEPTH_LIMIT
from lib import trace


@trace
def fib(n):
    """The nth Fibonacci number."""
    return n if n < 2 else fib(n - 1) + fib(n - 2)


@trace
def orders(letters):
    if not letters:
        yield ""
    for i, letter in enumerate(letters):
        for rest in orders(letters[:i] + letters[i + 1 :]):
            yield letter + rest


def calls_of(found):
    return [event.call for event in found.events if event.kind == "enter"]


def labels(found):
    return [str(call) for call in calls_of(found)]


def hits(found, outcome="hit"):
    return [str(call) for call in calls_of(found) if call.outcome == outcome]


@pytest.fixture
def low_limit(monkeypatch):
    monkeypatch.setattr(recorder, "CALL_LIMIT", 10)
    monkeypatch.setattr(recorder, "TOP_LEVELS", 2)


def test_an_ordinary_call_is_silent_and_the_function_is_still_itself(capsys):
    assert fib(10) == 55
    assert capsys.readouterr() == ("", "")
    assert (fib.__name__, fib.__doc__) == ("fib", "The nth Fibonacci number.")
    assert pickle.loads(pickle.dumps(fib)) is fib


def test_text_is_indented_entries_and_exits():
    assert str(fib.trace(3)).splitlines() == [
        "fib(3)",
        "│   fib(2)",
        "│   │   fib(1) returns 1",
        "│   │   fib(0) returns 0",
        "│   fib(2) returns 1",
        "│   fib(1) returns 1",
        "fib(3) returns 2",
    ]


def test_past_the_limit_calls_are_counted_and_the_top_of_the_tree_is_kept():
    found = fib.trace(22)
    assert (found.result, found.calls) == (17_711, 2 * 28_657 - 1)  # 2 F(n + 1) - 1
    assert found.calls - found.left_out == len(calls_of(found)) <= 11_000
    assert [(str(c), c.calls) for c in found.root.children] == [
        ("fib(21)", 2 * 17_711 - 1),
        ("fib(20)", 2 * 10_946 - 1),
    ]
    assert f"{found.left_out:,} counted but not recorded" in str(found)
    assert len(str(found).splitlines()) < 210


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.recursive(st.just([]), st.lists, max_leaves=30), st.integers(1, 20), st.booleans())
def test_every_call_knows_the_size_of_its_subtree_whatever_the_limit(tree, limit, lazy):
    @trace
    def eager(node):
        return 1 + sum(eager(child) for child in node)

    @trace
    def walk(node):
        yield node
        for child in node:
            yield from walk(child)

    def check(call, node):
        assert call.calls == repr(node).count("[")
        for pair in zip(call.children, node, strict=False):
            check(*pair)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recorder, "CALL_LIMIT", limit)
        patch.setattr(recorder, "TOP_LEVELS", 2)
        check((walk if lazy else eager).trace(tree).root, tree)


def test_arguments_and_results_are_as_they_were_at_the_time():
    @trace
    def fill(items, n):
        if n:
            items.append(n)
            fill(items, n=n - 1).append(0)
        return items

    found = fill.trace([], 2)
    assert labels(found) == ["fill([], 2)", "fill([2], n=1)", "fill([2, 1], n=0)"]
    assert [c.result for c in calls_of(found)] == ["[2, 1, 0, 0]", "[2, 1, 0]", "[2, 1]"]


def test_a_finished_trace_does_not_keep_the_arguments_alive():
    class Big:
        pass

    @trace
    def f(value):
        pass

    big = Big()
    alive, found = weakref.ref(big), f.trace(big)
    del big
    assert (alive(), str(found.root)) == (None, "f(Big)")


def test_every_kind_of_parameter_is_named():
    @trace
    def f(a, /, b=2, *rest, c=3, **more):
        pass

    call = f.trace(1, 5, 6, self=7).root
    assert str(call) == "f(1, 5, 6, self=7)"
    assert [a.name for a in call.variables] == ["a", "b", "rest[0]", "c", "self"]


def test_mutual_recursion_joins_one_tree():
    @trace
    def even(n):
        return n == 0 or odd(n - 1)

    @trace
    def odd(n):
        return n != 0 and even(n - 1)

    assert labels(even.trace(2)) == ["even(2)", "odd(1)", "even(0)"]


def test_a_method_names_its_self_only_if_that_varies():
    @dataclass
    class Tree:
        name: str
        children: list

        @trace
        def __str__(self):
            return self.name

        @trace
        def height(self):
            return max((1 + child.height() for child in self.children), default=0)

        @trace
        def down(self, n):
            return n and self.down(n - 1)

    tree = Tree("a", [Tree("b", [])])
    assert (tree.height(), tree.height.trace().result) == (1, 1)
    assert labels(Tree.height.trace(tree)) == ["a.height()", "b.height()"]
    assert tree.height.trace().calls == 2  # the labels' own calls of __str__ are not counted
    assert labels(tree.down.trace(1)) == ["down(1)", "down(0)"]


def test_a_generator_gives_the_list_of_its_values():
    expected = ["".join(order) for order in permutations("abc")]
    found = orders.trace("abc")
    assert list(orders("abc")) == found.result == expected
    assert (found.calls, found.root.yields) == (1 + 3 + 6 + 6, 6)


def test_a_generator_stays_lazy_and_takes_send_throw_and_close():
    log = []

    @trace
    def echo():
        try:
            log.append((yield 1))
            yield 2
        except KeyError:
            yield 3
        finally:
            log.append("closed")

    generator = echo()
    assert [next(generator), generator.send("sent"), generator.throw(KeyError())] == [1, 2, 3]
    generator.close()
    assert log == ["sent", "closed"]


def test_generators_that_are_abandoned_or_handed_on_are_counted_once():
    @trace
    def first(values):
        return next(values)

    @trace
    def two():
        values = orders("ab")
        return next(values), first(values)

    @trace
    def hand_on():
        return orders("ab")

    found = two.trace()
    assert (found.result, found.calls, found.left_out) == (("ab", "ba"), 7, 0)
    assert (hand_on.trace().result, hand_on.trace().calls) == (["ab", "ba"], 6)


def test_an_endless_generator_is_stopped(monkeypatch):
    monkeypatch.setattr(decorator, "YIELD_LIMIT", 50)

    @trace
    def naturals():
        yield from count()

    assert "naturals yielded more than 50 values" in repr(naturals.trace())


@pytest.mark.parametrize("memoise", [cache, lru_cache(maxsize=8)])
def test_a_cache_hit_is_a_marked_call(memoise):
    @trace
    @memoise
    def f(n):
        return n if n < 2 else f(n - 1) + f(n - 2)

    found = f.trace(5)
    assert (found.calls, hits(found)) == (9, ["f(1)", "f(2)", "f(3)"])
    assert len(hits(found)) == f.cache_info().hits
    assert hits(f.trace(5)) == ["f(5)"]
    f.cache_clear()
    assert f.trace(5).calls == 9


def test_a_memo_written_by_hand_is_noticed_and_a_repeated_base_case_is_not():
    @trace
    def f(n, memo):
        if n not in memo:
            memo[n] = n if n < 2 else f(n - 1, memo) + f(n - 2, memo)
        return memo[n]

    assert [label[:3] for label in hits(f.trace(5, {}), "repeat")] == ["f(2", "f(3"]
    assert hits(fib.trace(6), "repeat") == []


def test_a_search_with_a_seen_set_is_not_said_to_have_a_cache():
    seen, graph = set(), {"a": "bc", "b": "d", "c": "b", "d": ""}

    @trace
    def reach(node):
        if node in seen:
            return False
        seen.add(node)
        return any(reach(other) for other in graph[node])

    text = str(reach.trace("a"))
    assert "reach('b') returns False again, this time with no calls" in text
    assert "cache" not in text


def test_cache_above_trace_says_what_to_write():
    @cache
    @trace
    def f(n):
        return n

    assert f(1) == 1
    with pytest.raises(TypeError, match="@trace must be the top decorator of f"):
        f.trace(1)


def test_what_is_no_function_is_refused():
    with pytest.raises(TypeError, match=r"not on 2: .* write f\.trace\(3\)"):
        trace(fib(3))


def test_an_error_is_held_with_what_it_unwound_and_the_next_trace_is_unaffected():
    @trace
    def f(n):
        return fib(1) + f(n - 1) if n else 1 // n

    found = f.trace(2)
    assert [(str(call), call.outcome) for call in found.unwound] == [
        ("f(2)", "unwound"),
        ("f(1)", "unwound"),
        ("f(0)", "raised"),
    ]
    with pytest.raises(ZeroDivisionError):
        _ = found.result
    assert labels(fib.trace(2)) == ["fib(2)", "fib(1)", "fib(0)"]


@pytest.mark.parametrize(("n", "error"), [("3", TypeError), (5000, RecursionError)])
def test_a_traceback_has_only_the_students_frames(n, error):
    with pytest.raises(error) as caught:
        fib(n)
    assert {frame.filename for frame in traceback.extract_tb(caught.tb)} == {__file__}


def test_a_caught_error_ends_only_the_calls_beneath_it():
    @trace
    def careful():
        try:
            return fib(None)
        except TypeError:
            return fib(1)

    found = careful.trace()
    assert (found.result, found.unwound) == (1, [])
    assert [call.outcome for call in found.root.children] == ["raised", "returned"]


def test_an_error_past_the_limit_is_still_placed(low_limit):
    @trace
    def f(n):
        return fib(6) + f(n - 1) if n else 1 // n

    found = f.trace(4)
    assert [str(call) for call in found.unwound] == ["f(4)", "f(3)", "f(2)", "f(1)", "f(0)"]
    assert found.calls == 5 + 4 * 25


def test_an_interrupt_passes_through_and_leaves_nothing_behind():
    @trace
    def f(n):
        if n == 200:
            raise KeyboardInterrupt
        f(n + 1)

    before = sys.stdout, sys.getrecursionlimit()
    with pytest.raises(KeyboardInterrupt):
        f.trace(0)
    assert (sys.stdout, sys.getrecursionlimit()) == before
    assert fib.trace(3).calls == 5


def test_what_is_printed_takes_its_place_in_the_trace(capsys):
    @trace
    def up(n):
        if n:
            up(n - 1)
            print("at", n)

    found = up.trace(1)
    assert str(found).splitlines()[1:3] == ["│   up(0) returns None", "│   prints at 1"]
    assert (found.printed, capsys.readouterr().out) == ("at 1\n", "")


def test_other_threads_stay_out_and_an_inner_trace_is_counted():
    @trace
    def f():
        thread = threading.Thread(target=fib, args=(5,))
        thread.start()
        thread.join()
        return fib.trace(3).calls

    found = f.trace()
    assert (found.result, found.calls) == (5, 6)


@pytest.mark.parametrize(
    ("start", "following", "words"),
    [
        (3, lambda x: x - 2, "x keeps falling, past 0. Is the base case missing, or stepped over?"),
        (-1, lambda x: x - 1, "x keeps falling, away from 0"),
        (1, lambda x: x + 1, "x keeps rising"),
        ([], lambda x: [*x, 1], "x keeps getting longer"),
        (5000, lambda x: x - 1, "too big for recursion"),
        (1, lambda x: 3 - x, "f(1) → f(2) → f(1) → …\nf(1) leads back to itself"),
        (8, lambda x: x // 2, "f(0) leads back to itself"),
    ],
)
def test_a_runaway_gets_a_short_account(start, following, words):
    @trace
    def f(x):
        return f(following(x))

    found = f.trace(start)
    assert words in str(found)
    assert len(str(found).splitlines()) == 3
    assert 100 < found.calls <= 1_000
    with pytest.raises(RecursionError, match="did not finish"):
        _ = found.result


@pytest.mark.parametrize(
    ("start", "following", "kind", "cycle"),
    [
        (3, lambda x: x - 2, RunawayKind.PAST_ZERO, []),
        (-1, lambda x: x - 1, RunawayKind.BELOW_ZERO, []),
        (1, lambda x: x + 1, RunawayKind.GROWING, []),
        (5000, lambda x: x - 1, RunawayKind.STILL_SHRINKING, []),
        (1, lambda x: -2 * x, RunawayKind.UNKNOWN, []),
        (8, lambda x: x // 2, RunawayKind.SAME_ARGUMENTS, ["f(0)"]),
        (1, lambda x: 3 - x, RunawayKind.SAME_ARGUMENTS, ["f(1)", "f(2)"]),
        ({}, lambda x: x, RunawayKind.SAME_OBJECT, ["f({})"]),
    ],
)
def test_a_runaway_is_plain_data_too(start, following, kind, cycle):
    runaway = (f := trace(lambda x: f(following(x)))).trace(start).runaway
    assert runaway.kind is kind
    assert [str(call).replace("<lambda>", "f") for call in runaway.cycle] == cycle
    assert fib.trace(3).runaway is None


def test_a_rounded_argument_is_marked_and_is_no_repeat():
    @trace
    def root(x, guess):
        better = (guess + x / guess) / 2
        return guess if better == guess else root(x, better)

    assert labels(root.trace(2, 1.5))[:4] == [
        "root(2, 1.5)",
        "root(2, ≈1.41667)",
        "root(2, ≈1.41422)",
        "root(2, ≈1.41421)",
    ]
    keys = [call.key for call in calls_of(root.trace(2, 1.5))]
    assert len(set(keys)) == len(keys) > 4


@pytest.mark.skipif(sys.version_info[:2] == (3, 12), reason="3.12 has a fixed limit of its own")
def test_the_wrapper_costs_no_depth():
    @trace
    def depth(n):
        return n and 1 + sum(depth(m) for m in [n - 1])

    assert depth(DEPTH_LIMIT - 1) == depth.trace(DEPTH_LIMIT - 1).result == DEPTH_LIMIT - 1


RUNAWAYS = """
import sys
from functools import cache
from lib import trace
sys.setrecursionlimit(10**7)
@trace
def plain(n): return plain(n + 1)
@trace
@cache
def cached(n): return sum(cached(m) for m in [n + 1])
@trace
def lazy(n): yield from lazy(n + 1)
class Thing:
    @trace
    def method(self, n): return self.method(n + 1)
    @trace
    @cache
    def both(self, n): return max(self.both(m) for m in [n + 1])
@trace
def nested(n):
    def inner(n): return inner(n + 1)
    return inner(n)
print(nested.trace(0).runaway.kind.name)
for f in plain, cached, lazy, Thing().method, Thing().both:
    print(f.trace(0).account.splitlines()[-1])
    try:
        list(f(0))
    except RecursionError:
        print("stopped")
print(sorted({"pygraphviz", "IPython", "lecturekit.pictures.show"} & set(sys.modules)))
"""


@pytest.mark.parametrize(
    "stack_kilobytes", [pytest.param(None, marks=pytest.mark.exhaustive), 1024]
)
def test_no_runaway_kills_the_interpreter_and_tracing_imports_no_pictures(stack_kilobytes):
    command = [sys.executable, "-c", RUNAWAYS]
    if stack_kilobytes:
        if sys.platform == "win32":
            pytest.skip("The stack of a Windows program is fixed when it is built.")
        command = ["sh", "-c", f'ulimit -s {stack_kilobytes} && exec "$@"', "sh", *command]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["GROWING"] + [
        "n keeps rising. Is it moving away from the base case?",
        "stopped",
    ] * 5 + ["[]"]


@dataclass
class Point:
    x: object


class Faulty:
    def __str__(self):
        raise RuntimeError


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ({10, 9, -1}, "{-1, 9, 10}"),
        (Point(frozenset("cab")), "Point({'a', 'b', 'c'})"),
        ({"a": (1,)}, "{'a': (1,)}"),
        (object(), "object"),
        (Faulty(), "Faulty"),
        (len, "len"),
        (iter([]), "list_iterator"),
        ((n for n in ()), "generator"),
        (float("-inf"), "-∞"),
        (0.1 + 0.2, "≈0.3"),
        ([3 * 10**5000], "[≈3.000e5000]"),
        (list(range(10**5)), "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, …]"),
        ("<日本>\n", "'<日本>\\n'"),
    ],
    ids=count(),
)
def test_labels(value, text):
    assert describe(value) == text


def test_a_list_that_holds_itself_has_a_short_label():
    loop = []
    loop += [loop, loop]
    assert len(describe(loop)) < 100
