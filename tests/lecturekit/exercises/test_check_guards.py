"""Answers that would not stop, or would take the kernel with them, in a real kernel."""

import sys
from contextlib import suppress
from functools import partial
from textwrap import dedent, indent

import pytest

from lecturekit.exercises import Big, Fault
from lecturekit.exercises.diagnosis.repairs.edits import applied, editables
from lecturekit.exercises.running import watch
from lecturekit.limits import meter
from lecturekit.limits.guard import Stop
from lib import check
from tests.answers import checked, notebook
from tests.kernel_session import new_session

SET_UP = """
%load_ext lib
import itertools, sys, time
from functools import cache
from lib import check, trace
sys.setrecursionlimit(1_000_000)
treasure, heap = [1, 2, 3], ["mine"]
def state():
    return (
        list(treasure), list(heap), sys.stdout, sys.stdin, sys.gettrace(), sys.getrecursionlimit(),
        itertools.count, time.sleep, exit, display,
    )
before = state()
"""
SWALLOWS = """
while True:
    try:
        while True:
            try:
                n += 1
            except:
                pass
    except BaseException as error:
        heap.append(error)
    finally:
        continue
"""
BODIES = {
    "spin": ("while True: pass", Fault.ENDLESS),
    "swallows": (SWALLOWS, Fault.ENDLESS),
    "sleeps": ("while True: time.sleep(60)", Fault.ENDLESS),
    "counts in C": ("return list(itertools.count())", Fault.ENDLESS),
    "delegates": ("def more(): yield from range(10**9)\nwhile sum(more()): pass", Fault.ENDLESS),
    "recursion": ("return digit_sum(n + 1)", Fault.MISSING_CASE),
    "through a generator": ("return sum(digit_sum(k - 1) for k in [n])", Fault.MISSING_CASE),
    "retries": ("try: return digit_sum(n)\nexcept: return digit_sum(n)", Fault.MISSING_CASE),
    "after the base case": ("return n and digit_sum(n + 1) * 0.5", Fault.BASE_CASE),
    "prints": ("while True: print('again and again ' * 20)", Fault.FLOOD),
    "displays": ("while True: display('again and again ' * 20)", Fault.FLOOD),
    "hoards": ("while True: heap.append([n] * 50_000)", Fault.MEMORY),
    "doubles": ("text = 'a'\nwhile True: text += text", Fault.MEMORY),
    "squares": ("n = 3\nwhile True: n *= n", Fault.MEMORY),
    "asks": ("while True:\n    try: return int(input())\n    except: pass", Fault.INPUT),
    "reads": ("return sys.stdin.readline()", Fault.INPUT),
    "debugs": ("breakpoint()", Fault.INPUT),
    "sys.exit": ("treasure.clear()\nsys.exit()", Fault.EXIT),
    "exit": ("exit()", Fault.EXIT),
}


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    with new_session(tmp_path_factory.mktemp("student"), LECTURES_TYPE_CHECK="off") as started:
        started.quietly(SET_UP)
        yield started


def assert_stopped(session, definition, fault):
    assert session.run(definition).ok  # from 3.14, `continue` in `finally` draws a warning
    outcome = session.run("check(digit_sum)")
    assert outcome.ok and outcome.stdout == outcome.stderr == ""
    assert f"{fault}." in outcome.value and len(outcome.value) < 1_500
    assert session.quietly("state() == before") == "True"


WAITED_FOR = ("swallows", "sleeps", "counts in C", "delegates", "displays")  # for seconds each


@pytest.mark.parametrize(
    "kind", [pytest.param(k, marks=[pytest.mark.exhaustive] * (k in WAITED_FOR)) for k in BODIES]
)
def test_it_ends_in_a_message_with_the_notebook_intact(session, kind):
    body, fault = BODIES[kind]
    assert_stopped(session, f"def digit_sum(n):\n{indent(dedent(body), '    ')}", fault)


@pytest.mark.parametrize("decorators", ["@cache", "@trace", "@trace\n@cache"])
def test_runaway_recursion_through_a_decorator(session, decorators):
    definition = f"{decorators}\ndef digit_sum(n):\n    return digit_sum(n - 1)"
    assert_stopped(session, definition, Fault.MISSING_CASE)


def test_a_class_that_is_built_with_add_to(session):
    verdict = session.quietly(
        "from dataclasses import dataclass\n@dataclass(frozen=True)\nclass Divisors:\n number: int",
        "%%add_to Divisors\ndef moves(self):\n"
        "    return [d for d in range(1, self.number) if self.number % d == 0]",
        "%%add_to Divisors\ndef play(self, d):\n    return Divisors(self.number - d)",
        "%%add_to Divisors\ndef outcome(self):\n    return -1",
        "check(Divisors).passed",
    )
    assert verdict == "True"


RIGHT = "def digit_sum(n):\n    return n and last_digit(n) + digit_sum(n // 10)"
HELPER = "def last_digit(n):\n    return n % 10"


@pytest.mark.parametrize(
    ("cell", "error", "name"),
    [
        ("def digit_sum(n)\n    return 0", "SyntaxError", "digit_sum"),
        ("def digit_sum(n):\nreturn 0", "IndentationError", "digit_sum"),
        ("@missing\ndef digit_sum(n):\n    return 0", "NameError", "digit_sum"),
        ("def last_digit(n):\n    return n %", "SyntaxError", "last_digit"),
    ],
)
def test_old_code_is_not_judged_after_a_cell_that_failed(session, cell, error, name):
    assert session.quietly(HELPER, RIGHT, "check(digit_sum).passed") == "True"
    assert not session.run(cell).ok
    words = " ".join(session.quietly("check(digit_sum)").split())
    assert words.startswith("○ digit_sum: not checked.")
    assert f"(`{error}`)" in words and f"your newest `{name}`" in words
    assert session.quietly(HELPER, RIGHT, "check(digit_sum).passed") == "True"


def test_an_error_after_the_definition_has_run_does_not_matter(session):
    assert not session.run(f"{HELPER}\n{RIGHT}\ndigit_sum('472')").ok
    assert session.quietly("check(digit_sum).passed") == "True"


def test_the_debuggers_warning_is_not_taken_for_the_answers_printing(monkeypatch):
    def warning_settrace(tracer, settrace=sys.settrace):  # as the debugger's is on Python 3.11
        print("PYDEV DEBUGGER WARNING", file=sys.stderr)
        settrace(tracer)

    monkeypatch.setattr(sys, "settrace", warning_settrace)
    assert "printed" not in checked("digit_sum", f"{HELPER}\n{RIGHT}").summary
    assert "Printed" not in dict(checked("digit_sum", "def digit_sum(n): return 1").rows)


@pytest.mark.parametrize("line", ["n **= n", "n = 2**n", "n <<= n", "n = [0] * n", "n *= 'ab'"])
def test_an_edited_answer_cannot_start_an_operation_that_is_too_large_to_stop(line):
    function = notebook("def grow(n): return n")["grow"]
    (source,) = editables([function])
    edit = source.edit(source.tree.body[0], f"{line}\nreturn n", Fault.SMALL_MISTAKE, "")
    with applied([edit]):
        assert function(3) == notebook(f"n = 3\n{line}")["n"]
        with pytest.raises(OverflowError):
            function(10**7)


def test_an_edit_that_squares_a_string_is_stopped_while_that_is_small():
    variables = notebook("""
        longest = []
        def grow(word):
            longest[:] = [len(word)]
            return grow(word.replace("A", word))
    """)
    with pytest.raises(Stop, match="memory"):
        watch.EditWatch(10**6).run(lambda: variables["grow"]("AA"))
    assert variables["longest"] == [256]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps the limit")
def test_one_huge_request_for_memory_is_refused_and_the_limit_is_lifted_afterwards():
    huge = "len(bytes(2 * 10**9))"  # its pages are never touched, so it costs nothing if it works
    assert checked("digit_sum", f"def digit_sum(n): return {huge}").fault == Fault.MEMORY
    assert eval(huge) == 2 * 10**9


def test_the_search_for_a_repair_leaves_the_code_as_it_was():
    variables = notebook(
        "def digit_sum(n, total=1): return digit_sum(n // 10, total + n % 10) if n else total"
    )
    function, names = variables["digit_sum"], set(variables)
    code = function.__code__
    assert "total=0" in check(function).repair
    assert (function.__code__, function.__defaults__, set(variables)) == (code, (1,), names)


def test_another_thread_still_gets_the_real_functions():
    variables = notebook("""
        import itertools, threading
        def digit_sum(n):
            made = []
            other = threading.Thread(target=lambda: made.append(itertools.count()))
            other.start()
            other.join()
            assert repr(made[0]) == "count(0)" != repr(itertools.count())
            return n and n % 10 + digit_sum(n // 10)
    """)
    assert check(variables["digit_sum"]).passed


def test_an_endless_generator():
    report = checked("spaced_bits", "def spaced_bits(n):\n    while True:\n        yield '0' * n")
    assert report.fault == Fault.ENDLESS and "went on yielding" in repr(report)


def test_a_loop_of_slow_steps_is_stopped_by_the_clock(monkeypatch):
    monkeypatch.setattr(watch, "SECONDS", 0.1)
    report = checked("digit_sum", "def digit_sum(n):\n    while True: sum(range(10**6))")
    assert report.fault == Fault.ENDLESS


@pytest.mark.parametrize("last_line", ["return wait()", "return wait() + 'x'"])
def test_no_tracer_is_left_after_one_long_operation(monkeypatch, last_line):
    """The time runs out in the answer's last step, so the next call is one of `check`'s own."""
    seconds = [0]
    monkeypatch.setattr(meter, "process_time", seconds.__len__)
    monkeypatch.setattr(meter, "_SECONDS_BETWEEN_LOOKS", -1)
    variables = notebook(f"def digit_sum(n): {last_line}")
    variables["wait"] = partial(seconds.extend, range(10))
    before = sys.gettrace(), sys.getrecursionlimit()
    assert check(variables["digit_sum"]).fault == Fault.ENDLESS
    assert (sys.gettrace(), sys.getrecursionlimit()) == before
    assert len(seconds) < 200  # so the search for a repair did not wait for edit after edit


def test_no_tracer_is_left_whichever_step_is_the_last():
    function, tracer = notebook("def twice(n): return [k for k in (n, n)]")["twice"], sys.gettrace()
    for steps in range(12):
        with suppress(Stop):
            watch.Watch(Big((), steps)).run(lambda: function(1))
        assert sys.gettrace() is tracer


def test_a_slow_machine_does_not_fail_an_answer_that_keeps_to_its_steps(monkeypatch):
    monkeypatch.setattr(watch, "SECONDS", 0)
    monkeypatch.setattr(watch, "QUICK", 0)
    source = """
    def count_changes(text):
        return sum(text[i] != text[i - 1] for i in range(1, len(text)) for _ in range(20)) // 20
    """
    assert checked("count_changes", source).passed


def test_an_interrupt_passes_through_and_all_is_put_back():
    variables = notebook(
        "log = []\ndef digit_sum(n):\n    log.append(n)\n    raise KeyboardInterrupt"
    )
    before = sys.stdout, sys.gettrace(), sys.getrecursionlimit()
    with pytest.raises(KeyboardInterrupt):
        check(variables["digit_sum"])
    assert (sys.stdout, sys.gettrace(), sys.getrecursionlimit()) == before
    assert variables["log"] == []


def test_what_an_answer_changes_is_put_back():
    variables = notebook("""
        class Meter:
            total = 0
            def __init__(self): self.seen = {"inputs": [7]}
        meter, calls = Meter(), 5
        def digit_sum(n, log=["old"]):
            global calls, latest
            calls, latest = calls + 1, n
            Meter.total += 1
            meter.seen["inputs"].append(n)
            log.append(n)
            return n and n % 10 + digit_sum(n // 10)
    """)
    assert check(variables["digit_sum"]).passed
    assert (variables["calls"], variables["Meter"].total) == (5, 0)
    assert variables["meter"].seen == {"inputs": [7]}
    assert variables["digit_sum"].__defaults__ == (["old"],)
    assert "latest" not in variables
