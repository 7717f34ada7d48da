import json
from dataclasses import dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lecturekit.exercises.input_types import Node, Tree
from lecturekit.exercises.plain_data import decoded, encoded
from lecturekit.exercises.values import Raised, Record, safe_copy, written
from lib.games import Nim

ATOMS = st.one_of(
    *(st.none(), st.booleans(), st.integers(), st.floats(allow_nan=False), st.text(), st.binary()),
    *(st.fractions(), st.sampled_from([-(10**50), Raised("KeyError"), Nim([1, 2]), 1j])),
)
VALUES = st.recursive(
    ATOMS,
    lambda inner: (
        st.lists(inner) | st.tuples(inner, inner) | st.sets(ATOMS) | st.dictionaries(ATOMS, inner)
    ),
    max_leaves=8,
)


def sent(value):
    return decoded(json.loads(json.dumps(encoded(value))))


@given(VALUES)
@settings(derandomize=True, deadline=None)
def test_a_value_arrives_as_it_left(value):
    assert sent(value) == value and type(sent(value)) is type(value)


def test_objects_keep_their_fields_and_circles():
    @dataclass(eq=False)
    class Link:
        after: object

    ring = Link(None)
    ring.after = Link(ring)
    for value in ring, Tree("a", Tree("b")), Node(1, Node(2)):
        copy = safe_copy(value)
        assert written(sent(copy), exactly=True) == written(copy, exactly=True)


@pytest.mark.parametrize("place", [["subprocess", "Popen"], ["lib.errors", "__builtins__"]])
def test_the_writer_cannot_choose_a_class(place):
    assert isinstance(decoded(["object", 0, *place, {}]), Record)
