"""Every exercise, against wrong answers and against right ones that are written differently."""

import re

import pytest

from lecturekit.exercises import Fault
from lecturekit.exercises.equality import alike
from lecturekit.exercises.running.files import fresh_copy
from lecturekit.exercises.running.tasks import tasks_for
from lecturekit.exercises.values import safe_copy
from lib import check
from tests.answers import checked, samples, sweep, teachers_classes, words_of
from tests.lectures.cells import original_exercises

SAMPLES = list(samples())
EXERCISES = original_exercises()


def marked_samples():
    """The first sample with each verdict is in the ordinary run, and so is one in ten."""
    first = {sample.verdict: sample for sample in reversed(SAMPLES)}.values()
    for number, sample in enumerate(SAMPLES):
        marks = () if sample in first or number % 10 == 0 else pytest.mark.exhaustive
        yield pytest.param(sample, marks=marks, id=f"{sample.name}-{sample.verdict}")


@pytest.mark.parametrize("sample", list(marked_samples()))
def test_verdict_and_diagnosis(sample):
    report = checked(sample.name, sample.source)
    assert report.passed == (sample.verdict == "right"), report
    named = None if sample.verdict in ("right", "nothing") else Fault[sample.verdict]
    assert report.fault == named, report
    assert sample.words in words_of(report)
    said = " ".join(words for _, words in report.findings)
    assert len(re.sub(r"`[^`]+`", "code", said).split()) <= 60, report


@pytest.mark.parametrize("name", EXERCISES)
def test_two_wrong_answers_and_a_right_one_are_tried(name):
    verdicts = [sample.verdict for sample in SAMPLES if sample.name == name]
    assert "right" in verdicts
    quoted_in_the_statement = name in ("hanoi_moves", "subsets", "count_ways", "pruned_value")
    named = [verdict for verdict in verdicts if verdict not in ("right", "nothing")]
    assert len(named) + quoted_in_the_statement >= 2


@pytest.mark.parametrize("name", sweep(name for name in EXERCISES if EXERCISES[name].ideas))
def test_the_inputs_tell_each_wrong_idea_from_the_truth_and_from_the_others(name):
    for words, idea in EXERCISES[name].ideas.items():
        variables = {"check": check, name: idea}
        report = eval(f"check({name!r})", variables)
        assert report.fault is Fault.WRONG_IDEA and words in report.findings[0].words, report


@pytest.mark.parametrize("name", EXERCISES)
def test_each_call_can_be_pasted_and_gives_what_is_expected(name):
    variables = {name: exercise.reference for name, exercise in EXERCISES.items()}
    variables |= teachers_classes(EXERCISES[name])
    exec(
        "from fractions import Fraction\nfrom math import inf\nfrom random import Random",
        variables,
    )
    exec("from lib.games import ConnectFour, Mancala, Nim, PairSum, TicTacToe", variables)
    exec("from lecturekit.exercises.input_types import Cards, Node, ToyGame, Tree", variables)
    exec("from pathlib import Path\nfrom lib import Turtle", variables)
    for task in tasks_for(EXERCISES[name])[::-7]:
        with fresh_copy(EXERCISES[name].files):
            pasted = eval(task.text, variables)
        if EXERCISES[name].is_class and ".play" in task.text:
            assert pasted == eval(task.expected.text, variables)
        else:
            assert alike(safe_copy(pasted), task.expected)
