"""A seeded sample of the proof by mutation. `mutation.py` runs all of it."""

import dataclasses
import signal
from pathlib import Path

import pytest

from lecturekit.exercises import definition
from lib import Turtle
from tests.answers import sweep
from tests.lecturekit.exercises import mutation

EXERCISES = definition.catalogue()
CHANGES_TRIED = 6

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a Unix timer")


@pytest.mark.parametrize("name", sweep(mutation.with_inputs()))
def test_a_small_change_to_a_right_answer_is_rejected_or_harmless(name):
    answers = mutation.right_answers()[name]
    assert len(answers) >= 2
    for source in answers[:2]:
        counts, missed = mutation.try_changes(name, source, CHANGES_TRIED)
        assert counts and not missed, "\n".join(missed)


def test_weak_inputs_are_found_out(monkeypatch):
    weak = dataclasses.replace(EXERCISES["count_ways"], inputs=lambda rng: [(0, [1])])
    monkeypatch.setitem(definition.EXERCISES, "count_ways", weak)
    _, missed = mutation.try_changes("count_ways", mutation.right_answers()["count_ways"][0])
    assert missed


@pytest.mark.parametrize(
    ("name", "only"), [("stairs", (Turtle(), 1)), ("count_files", (Path("sample_music/demo"),))]
)
def test_weak_inputs_are_found_out_for_drawings_and_folders(name, only, monkeypatch):
    mutation.other_tasks(name)  # these are kept, so they must come from the real exercise
    weak = dataclasses.replace(EXERCISES[name], inputs=lambda rng: [only], examples=())
    monkeypatch.setitem(definition.EXERCISES, name, weak)
    _, missed = mutation.try_changes(name, mutation.right_answers()[name][0])
    assert missed
