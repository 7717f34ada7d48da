"""The library, the searches, traces and the kernel's advice, in a made-up language."""

import re

import pytest
from IPython.core.interactiveshell import InteractiveShell

from lecturekit import course
from lecturekit.authoring.translations import english
from lecturekit.common import language
from lecturekit.exercises.in_notebook import Listed
from lecturekit.kernel.cells import parsed
from lecturekit.kernel.progress import Progress, Step
from lecturekit.kernel.tracebacks import ShortTracebacks
from lecturekit.kernel.typecheck.complaints import Complaint
from lecturekit.kernel.typecheck.wording import worded
from lecturekit.limits.guard import run_briefly
from lib import best_move, explore, hanoi, solve
from lib.games import Change, Mancala, Nim, TicTacToe
from tests.languages import made_up, speak
from tests.traced import factorial


@pytest.fixture(scope="module")
def entries():
    found = english.by_catalogue(course.ROOT / "notebooks", "x")[english.KIT_LOCALE / "x/kit.po"]
    for entry in found:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: made_up(entry.msgid), 1: made_up(entry.msgid_plural)}
        else:
            entry.msgstr = made_up(entry.msgid)
    return found


@pytest.fixture(autouse=True)
def foreign(entries, tmp_path, monkeypatch):
    speak(entries, tmp_path, monkeypatch)


def latin(text):
    return set(re.findall(r"[A-Za-z][A-Za-z_]*", str(text)))


@pytest.mark.parametrize(
    ("mistake", "code"),
    [
        (lambda: Nim([3, -1]), {"heaps"}),
        (lambda: hanoi.move_at(2, 9), set()),
        (lambda: TicTacToe().play(9), {"TicTacToe", "cells"}),
        (lambda: solve(7), {"solve", "moves", "play"}),
        (lambda: explore(Nim(9), limit=3), {"explore"}),
        (lambda: Change(200, [1, 5]).count(limit=2), {"Change", "count"}),
        (lambda: best_move(Nim(9), depth=0), {"depth"}),
    ],
)
def test_an_error_keeps_only_code(mistake, code):
    with pytest.raises((TypeError, ValueError)) as caught:
        mistake()
    assert latin(caught.value) == code


def test_a_trace_and_a_runaway():
    assert latin(factorial.trace(2)) == latin(repr(factorial.trace(2))) == {"factorial"}
    assert latin(factorial.trace(-1).account) == {"factorial", "n"}


def test_the_label_of_a_move_is_translated_and_the_move_is_not():
    assert latin(Nim(3, 3).move_name((0, 1)) + Change(9, [5]).move_name(0)) == set()
    assert solve(Nim(3, 4, 5)).move == (0, 2)


def test_no_search_waits_for_the_catalogue():
    before = language._catalogue.cache_info()
    solve(Mancala(2, 2)), explore(Nim(2, 3)), best_move(Mancala(), depth=2)
    assert language._catalogue.cache_info() == before


def test_reading_the_catalogue_does_not_count_as_the_students_work():
    assert run_briefly(lambda: language.tr("The course")) == made_up("The course")


def test_a_complaint_keeps_its_types_and_mypys_own_words():
    cell = parsed("1")
    text = 'Argument 1 to "len" has incompatible type "int"; expected "Sized"'
    assert latin(worded(Complaint(1, "", text, callee="len"), cell, None)) == {
        "len",
        "int",
        "Sized",
    }
    assert latin(worded(Complaint(1, "", "Rare words"), cell, None)) == {"Rare", "words"}


def test_a_traceback_keeps_pythons_own_words():
    with pytest.raises(ValueError) as caught:
        hanoi.move_at(2, 9)
    shell = InteractiveShell.__new__(InteractiveShell)
    shell.compile = shell.compiler_class()
    lines = ShortTracebacks(shell, lambda error: None).describe(caught.value)
    assert lines[0].startswith(made_up("Inside ")) and latin(lines[-1]) == {"ValueError"}


def test_progress_shows_translated_states_and_keeps_english_ones(tmp_path):
    exercise = Listed._make(["1"] * len(Listed._fields))
    lecture = tmp_path / "01"
    shown = Progress([Step(lecture, exercise, "tried")], {lecture: "1"}, "01")
    assert (latin(shown), shown.states) == (set(), {"1": "tried"})
    assert made_up("tried") in shown._repr_html_()
