"""Tracing what people really write: helpers, grids, odd arguments, threads and debuggers."""

import bdb
import cProfile
import subprocess
import sys
import threading
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import pytest

from lecturekit.exercises.definition import Big
from lecturekit.exercises.running.watch import Watch
from lecturekit.limits.guard import Stop
from lecturekit.tracing import follower, recorder
from lib import steps, trace
from tests.traced import Node, echo, factorial, fib, fill, grid, orders, size, subsets


def labels(found):
    return [str(event.call) for event in found.events if event.kind == "enter"]


def test_recursion_in_a_nested_function_is_followed(monkeypatch):
    found = subsets.trace("ab")
    assert found.result == subsets("ab") == ["", "b", "a", "ab"]
    assert labels(found) == ["subsets('ab')", *(f"go({i})" for i in (0, 1, 2, 2, 1, 2, 2))]
    monkeypatch.setattr(recorder, "CALL_LIMIT", 10)
    assert subsets.trace("abcdefgh").calls == 1 + (2**9 - 1)


def test_nested_helpers_may_be_mutual_cached_or_generators_and_plain_ones_stay_out():
    @trace
    def outer(n):
        def less(k):
            return k - 1

        def even(k):
            return k == 0 or odd(less(k))

        def odd(k):
            return k != 0 and even(less(k))

        @cache
        def ways(k):
            return 1 if k < 2 else ways(k - 1) + ways(k - 2)

        def down(k):
            if k:
                yield k
                yield from down(k - 1)

        return even(n), ways(n + 1), list(down(1))

    found = outer.trace(2)
    assert found.result == outer(2) == (True, 3, [1])
    assert " ".join(labels(found)[1:]) == (
        "even(2) odd(1) even(0) ways(3) ways(2) ways(1) ways(0) ways(1) down(1) down(0)"
    )
    assert "ways(1) returns 1 from the cache" in str(found)


def test_a_helper_is_followed_however_late_its_function_is_called():
    @trace
    def many():
        for _ in range(300):
            subsets("a")

    assert many.trace().calls == 1 + 300 * 4


def test_a_grid_is_a_board_and_only_its_name_is_in_a_label():
    found = fill.trace(grid("#.", "##"), 0, 0)
    assert labels(found)[:2] == ["fill(grid, 0, 0)", "fill(grid, 1, 0)"]
    assert (found.root.board.rows, found.root.board.style) == (["#.", "##"], "map")
    assert found.events[-1].board.rows == ["*.", "**"]


@pytest.mark.parametrize(
    ("value", "style"),
    [
        (grid("1...", "..2.", ".3..", "...4"), "sudoku"),
        (grid(*["........9"] * 9), "sudoku"),
        (grid("1..", "..2", ".3."), "map"),
        (grid("1...", "..2.", ".3..", "...#"), "map"),
        (grid("ab", "c"), None),
        ([["ab"]], None),
        ([[1, 2], [3, 4]], None),
        ([[]], None),
        (["ab", "cd"], None),
    ],
)
def test_what_counts_as_a_grid(value, style):
    board = echo.trace(value).root.board
    assert (board and board.style) == style


def test_a_list_of_results_does_not_become_a_grid():
    @trace
    def collect(n, results):
        if n:
            results.append(["a", "b"])
            collect(n - 1, results)

    assert labels(collect.trace(1, []))[1] == "collect(0, [['a', 'b']])"


def test_a_node_of_a_binary_tree_reads_as_its_value():
    class Plain:
        def __init__(self):
            self.left, self.right, self.key = self, None, "k"

    class Pair(NamedTuple):
        item: int
        left: object
        right: object

    @dataclass
    class Named(Plain):
        def __str__(self):
            return "mine"

    assert labels(size.trace(Node(2, Node(1))))[:3] == [
        "size(Node 2)",
        "size(Node 1)",
        "size(None)",
    ]
    assert echo.trace([Plain(), Pair(1, 2, 3), Named()]).root.result == "[Plain 'k', Pair 1, mine]"


def test_traces_in_two_threads_keep_their_own_printing_and_give_print_back(capsys):
    first_in, second_in, first_out = (threading.Event() for _ in range(3))
    found = {}

    @trace
    def speak(word, arrived, wait_for):
        arrived.set()
        assert wait_for.wait(60)
        print(word)

    def work(word, *events):
        found[word] = speak.trace(word, *events)

    before = sys.stdout
    first = threading.Thread(target=work, args=("one", first_in, second_in))
    second = threading.Thread(target=work, args=("two", second_in, first_out))
    first.start()
    first_in.wait(60)
    second.start()
    first.join()  # the first to start is the first to end
    print("meanwhile")
    first_out.set()
    second.join()
    print("afterwards")
    assert (found["one"].printed, found["two"].printed) == ("one\n", "two\n")
    assert (sys.stdout, capsys.readouterr().out) == (before, "meanwhile\nafterwards\n")


def test_a_huge_set_is_not_read():
    class Words(set):
        def __iter__(self):
            reads.append(1)
            return super().__iter__()

    @trace
    def look(n, words):
        return n and look(n - 1, words)

    reads = []
    found = look.trace(87, Words(map(str, range(100_000))))
    steps(found)
    assert (found.calls, str(found.root), reads) == (88, "look(87, <set of 100,000>)", [])


def test_an_argument_whose_keys_are_its_attributes():
    class Record(dict):
        __getattr__ = dict.__getitem__

        @trace
        def depth(self, n):
            return n and self.depth(n - 1) + self.step

    record = Record(step=2)
    assert (record.depth.trace(2).result, str(echo.trace(record).root)) == (4, "echo({'step': 2})")
    assert "returns 4" in repr(steps(record.depth.trace(2)))


def test_a_repr_that_never_ends_does_not_kill_the_interpreter():
    program = """
import sys
from lib import steps, trace
sys.setrecursionlimit(10**7)
class Loop:
    def __repr__(self): return f"Loop({self!r})"
@trace
def f(x, n):
    other = Loop()
    return n and f(other, n - 1)
print(repr(f.trace(Loop(), 2)))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "f(Loop, 2) returns 0, after 3 calls\n"


def test_what_a_str_prints_is_no_part_of_the_trace(capsys):
    class Noisy:
        def __str__(self):
            print("noise")
            return "noisy"

    assert (echo.trace(Noisy()).printed, capsys.readouterr().out) == ("", "")


@pytest.mark.skipif(sys.version_info < (3, 14), reason="annotations are put off only from 3.14")
def test_an_annotation_may_name_the_class_that_is_being_defined():
    class Link:
        @trace
        def size(self, other: Link) -> int:  # noqa: F821
            return 1

    assert Link().size.trace(None).result == 1


def events_seen_by_another_tracer(work):
    seen = []

    def tracer(frame, event, arg):
        if frame.f_code.co_name not in ("factorial", "orders"):
            return None
        seen.append((event, frame.f_lineno))
        return tracer

    earlier = sys.gettrace()
    sys.settrace(tracer)
    try:
        return work(), seen, sys.gettrace() is tracer
    finally:
        sys.settrace(earlier)


@pytest.mark.parametrize(("function", "args"), [(factorial, [3]), (orders, ["AB", []])])
def test_another_trace_function_misses_nothing_and_nor_does_the_player(function, args):
    finish = list if function is orders else int
    _, plain, _ = events_seen_by_another_tracer(lambda: finish(function(*args)))
    found, seen, kept = events_seen_by_another_tracer(lambda: function.trace(*args))
    assert kept
    assert seen == plain
    assert steps(found).html == steps(function.trace(*args)).html


def test_a_debugger_stops_at_its_breakpoint_inside_a_trace():
    class Debugger(bdb.Bdb):
        def user_line(self, frame):
            if frame.f_code is code:
                stops.append(frame.f_locals["n"])
            self.set_continue()

    stops, code, debugger = [], factorial.__wrapped__.__code__, Debugger()
    earlier = sys.gettrace()
    debugger.set_break(code.co_filename, code.co_firstlineno + 4)
    try:
        found = debugger.runcall(lambda: factorial.trace(3))
    finally:
        debugger.clear_all_breaks()
        sys.settrace(earlier)
    assert (stops, found.result) == ([3, 2, 1], 6)
    assert steps(found).html == steps(factorial.trace(3)).html


def test_a_profiler_goes_on_counting():
    with cProfile.Profile() as profile:
        found = factorial.trace(3)
    counts = {getattr(entry.code, "co_name", ""): entry.callcount for entry in profile.getstats()}
    assert counts["factorial"] == 4
    assert repr(steps(found)) == repr(steps(factorial.trace(3)))


def test_no_hook_is_left_behind():
    @trace
    @cache
    def stop(n):
        if n:
            raise KeyboardInterrupt

    before = sys.gettrace(), sys.getprofile()
    for work in (fib, 15), (stop, 0), (stop, 0), (orders, "AB", []), (factorial, -1):
        work[0].trace(*work[1:])
        assert (sys.gettrace(), sys.getprofile()) == before
    with pytest.raises(KeyboardInterrupt):
        stop.trace(1)
    assert (sys.gettrace(), sys.getprofile()) == before


def test_following_stops_when_a_call_does_much_untraced_work(monkeypatch):
    monkeypatch.setattr(follower, "WORK_LIMIT", 5_000)

    def helper():
        return sys.gettrace()

    @trace
    def busy():
        return [helper() for _ in range(6_000)][-1]

    found = busy.trace()
    assert (found.result, found.moments[-1].kind) == (sys.gettrace(), "stop")


def test_check_still_stops_an_endless_loop_inside_a_trace():
    @trace
    def spin(n):
        while n:
            n += 1

    before = sys.gettrace(), sys.getprofile(), sys.stdout
    watch = Watch(Big((), steps=5_000))
    with pytest.raises(Stop):
        watch.run(lambda: spin.trace(1))
    assert (watch.stopped, sys.gettrace(), sys.getprofile(), sys.stdout) == ("steps", *before)
