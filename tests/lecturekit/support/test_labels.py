"""The printer of values, in its three styles."""

import subprocess
import sys
from collections import defaultdict, deque
from dataclasses import dataclass
from itertools import count
from pathlib import PurePath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lecturekit._support.labels import describe, label_of
from lecturekit.common.printing import brief
from lecturekit.engine import inspection


@dataclass
class Point:
    x: object
    y: int = 0


@pytest.mark.parametrize(
    ("value", "label", "exact", "source"),
    [
        (2**0.5, "≈1.41421", "1.4142135623730951", "1.4142135623730951"),
        (1.5, "1.5", "1.5", "1.5"),
        (float("nan"), "nan", "nan", "nan"),
        (Point("a"), "Point('a', 0)", "Point(x='a', y=0)", 'Point("a")'),
        ({2: 0, 1: 0}, "{2: 0, 1: 0}", "{2: 0, 1: 0}", "{1: 0, 2: 0}"),
        ({(10,), (9,)}, "{(9,), (10,)}", "{(9,), (10,)}", "{(9,), (10,)}"),
        (deque([1]), "deque([1])", "deque([1])", "deque([1])"),
        (object(), "object", "<object>", "<object>"),
        (10**5000 - 1, "≈1.000e5000", "≈1.000e5000", "≈1.000e5000"),
    ],
    ids=count(),
)
def test_the_three_styles(value, label, exact, source):
    texts = [describe(value, 40), brief(value), describe(value, 40, "source")]
    assert texts == [label, exact, source]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.recursive(
        st.none() | st.integers() | st.text() | st.floats(-1e9, 1e9) | st.sets(st.integers()),
        lambda inner: st.lists(inner) | st.tuples(inner) | st.dictionaries(st.text(), inner),
        max_leaves=8,
    )
)
def test_source_can_be_typed_back_in(value):
    assert eval(describe(value, 10**6, "source")) == value


def test_special_writes_any_part():
    assert describe([1, 2], special=lambda part: "two" if part == 2 else None) == "[1, two]"


def test_a_big_set_is_not_read():
    class Unread(set):
        def __iter__(self):
            raise AssertionError

    assert describe(Unread(range(100_000))) == "<set of 100,000>"


def test_deeply_nested_sets_are_written_at_once():
    nest = frozenset()
    for depth in range(40):
        nest = frozenset({(depth, nest), depth})
    assert describe(nest).startswith("{39, ")
    assert describe(nest, 10**6, "source").count("{") == 40


ENDLESS = """
import sys
from lecturekit._support.labels import describe, label_of
sys.setrecursionlimit(10**7)
class Deep:
    def __repr__(self): return f"Deep({self!r})"
class Ring:
    def __str__(self):
        text = ""
        while True:
            text += "x"
def tracer(frame, event, argument):
    print(describe([Deep(), Ring()]), label_of(Deep()), describe(Deep(), style="source"))
tracer(None, None, None)
sys.settrace(tracer)
(lambda: None)()
print(sys.gettrace() is tracer)
sys.settrace(None)
"""


def test_a_repr_that_never_ends_is_stopped_even_inside_a_trace_function():
    done = subprocess.run(
        [sys.executable, "-c", ENDLESS], capture_output=True, text=True, timeout=120
    )
    assert done.stdout.splitlines() == ["[Deep, Ring] Deep <Deep>"] * 2 + ["True"]


@pytest.mark.parametrize(("base", "arguments"), [(dict, ()), (defaultdict, (list,))])
def test_a_dict_whose_keys_are_attributes_is_left_as_it_is(base, arguments):
    thing = type("Record", (base,), {"__getattr__": dict.__getitem__})(*arguments, a=1)
    assert describe(thing) == "{'a': 1}"
    assert "{'a': 1}" in label_of(thing)
    assert not inspection.is_position(thing)
    assert inspection.board_of(thing) is None
    assert inspection.move_label(thing, 3) == "3"
    assert thing == {"a": 1}


def test_a_long_path_keeps_its_end():
    assert describe(PurePath("music/jazz/live/extra/rain.txt"), 15) == "…extra/rain.txt"
