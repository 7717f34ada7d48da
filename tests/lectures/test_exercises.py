"""The lectures, the worked solutions and `check` agree on every exercise."""

import re
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from lecturekit.authoring import pairs
from lecturekit.course import CHECKS, NOTEBOOKS
from lecturekit.exercises import Fault
from lecturekit.exercises.checking import check_against
from lecturekit.exercises.equality import alike
from lecturekit.exercises.running import files
from lecturekit.exercises.values import safe_copy
from lib import check
from tests.answers import checked, words_of
from tests.lectures.built import built
from tests.lectures.cells import EXERCISES_START, code_cells, original_exercises, original_lectures

LECTURES = [path.stem for path in original_lectures()][1:]  # not the introduction
EXERCISES = original_exercises()
QUOTED_BUGS = {
    "hanoi_moves": (Fault.LEFTOVER_STATE, "`done`"),
    "count_changes": (Fault.TOO_MUCH_WORK, "loop"),
    "subsets": (Fault.CHANGED_ARGUMENT, "afterwards it was `[]`"),
    "count_ways": (Fault.WRONG_IDEA, "orders, not ways"),
    "pruned_value": (Fault.WRONG_IDEA, "The bug is still there"),
    "turn_value": (Fault.WRONG_IDEA, "The bug is still there"),
    "result_of": (Fault.WRONG_IDEA, "The bug is still there"),
}


@cache
def statements(notebook):
    """The statement of each exercise that the notebook checks."""
    found, statement = {}, ""
    for cell in pairs.read(NOTEBOOKS / f"{notebook}.py").cells:
        if cell.cell_type == "markdown" and "For example" in cell.source:
            statement = cell.source
        elif cell.cell_type == "code" and (
            call := re.search(r"^check\((\w+)\)", cell.source, re.M)
        ):
            found[call[1]] = statement
    return found


def lecture_of(name):
    return EXERCISES[name].reference.__module__.rpartition(".")[2]


def solution(name):
    return getattr(built(f"solutions/{lecture_of(name)}"), name)


def set_up(lecture):
    """What a student has after running the exercises' first cell, and nothing else."""
    cells = code_cells(NOTEBOOKS / f"{lecture}.py")
    [source] = [cell.source for cell in cells if cell.source.startswith(EXERCISES_START)]
    assert "%load_ext lib" in source
    variables = {"__name__": "__main__"}
    exec(source.replace("%load_ext lib", ""), variables)
    return variables


@pytest.mark.parametrize("lecture", LECTURES)
def test_the_lecture_its_solutions_and_its_checks_have_the_same_exercises(lecture):
    defined = [name for name in EXERCISES if lecture_of(name) == lecture]
    assert list(statements(lecture)) == list(statements(f"solutions/{lecture}")) == defined
    assert len(defined) >= (8 if lecture[2] in "bc" else 3)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_passes(name):
    report = check(solution(name))
    assert report.passed, report


@pytest.mark.parametrize("name", EXERCISES)
def test_the_untouched_stub_is_not_attempted_yet(name):
    assert (
        check(getattr(built(lecture_of(name), exercises=True), name)).verdict == "not attempted yet"
    )


@pytest.mark.parametrize("lecture", [name for name in LECTURES if name[2] in "abc"])
def test_a_lab_begins_with_a_trace_a_missing_line_and_a_bug(lecture):
    trace, missing, bug = (EXERCISES[name] for name in list(statements(lecture))[:3])
    assert trace.by_hand
    assert missing.start.count("raise NotImplementedError") == 1
    assert bug.start and "raise" not in bug.start


@pytest.mark.parametrize("name", [name for name in EXERCISES if EXERCISES[name].start])
def test_the_code_to_start_from_is_the_lectures_and_is_wrong_on_an_example(name):
    exercise, lecture = EXERCISES[name], lecture_of(name)
    assert exercise.start.strip() in [c.source for c in code_cells(NOTEBOOKS / f"{lecture}.py")]
    variables = vars(built(lecture, exercises=True))
    only_examples = replace(exercise, inputs=lambda _: [], big=(), start="")
    assert check_against(only_examples, variables[name], variables).verdict == "not right yet"


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("thirds_prints", "thirds(14)"),
        ("weigh_prints", "weigh([3, 1, 2])"),
        ("weight_prints", "weight(tree)"),
        ("add_prints", "add([1, [2, [3, 4]], [], [5]])"),
        ("wander_lengths", "wander(turtle, 3)"),
    ],
)
def test_a_trace_by_hand_is_what_the_quoted_code_does(name, call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    statement, seen = statements(lecture_of(name))[name], []
    assert f"`{call}`" in statement
    turtle = SimpleNamespace(forward=seen.append, left=id)
    variables = set_up(lecture_of(name)) | {"print": seen.append, "turtle": turtle}
    exec(re.search(r"```python\n(.*?)```", statement, re.DOTALL)[1] + call, variables)
    assert seen == EXERCISES[name].reference()


def test_the_order_of_painting_is_that_of_the_labs_own_fill():
    lab = built("09b_grids")
    run = lab.fill.trace(lab.make_grid(["##.", "###", "#.#"]), 1, 1)
    painters = [event.call for event in run.events if event.kind == "enter" and event.call.children]
    squares = [3 * call.arguments[1].size + call.arguments[2].size + 1 for call in painters]
    assert squares == EXERCISES["painting_order"].reference()


def test_the_folder_that_a_student_sees_is_the_one_that_is_checked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    set_up("04c_nested_data")
    files.write(EXERCISES["count_files"].files, tmp_path / "checked")
    seen, checked = (files.read(top, ["sample_music"]) for top in (tmp_path, tmp_path / "checked"))
    assert seen == checked and len(seen) == 15


@pytest.mark.parametrize("name", [name for name in EXERCISES if not EXERCISES[name].by_hand])
def test_the_examples_are_true_and_the_reference_agrees(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lecture, exercise = lecture_of(name), EXERCISES[name]
    variables = set_up(lecture) | {name: solution(name)}
    text = " ".join(statements(lecture)[name].split()).partition("For example")[2]
    if text == ":":  # the example is a picture
        assert f'example_drawings("{name}")' in (NOTEBOOKS / f"{lecture}.py").read_text("utf-8")
        return
    if change := re.search(r"changes `([^`]+)` to `([^`]+)`", text):
        data, after = (eval(each, variables) for each in change.groups())
        assert alike(safe_copy(data), safe_copy(exercise.examples[0][0]))
        variables[name](data)
        assert alike(safe_copy(data), safe_copy(after))
        return
    verb = r"(?:is|are|may be|should be|should always be)"
    claims = re.findall(rf"`([^`]+)`(?: and `([^`]+)`)? {verb} `([^`]+)`", text)
    assert claims
    references = [exercise.reference(*arguments) for arguments in exercise.examples]
    for first, second, claimed in claims:
        wanted, free_order = safe_copy(eval(claimed, variables)), exercise.free_order
        for call in filter(None, (first, second)):
            assert alike(safe_copy(eval(call, variables)), wanted, free_order), call
        if not exercise.is_class:
            assert any(alike(safe_copy(result), wanted, free_order) for result in references)


@pytest.mark.parametrize("name", QUOTED_BUGS)
def test_the_bug_that_a_statement_quotes_is_diagnosed(name):
    quoted = re.search(r"```python\n(.*?)```", statements(lecture_of(name))[name], re.DOTALL)
    report = checked(name, quoted[1])
    fault, words = QUOTED_BUGS[name]
    assert report.fault == fault and words in words_of(report)


def test_the_checks_import_only_what_the_manual_offers():
    text = "\n".join(path.read_text("utf-8") for path in CHECKS.glob("*.py"))
    modules = set(re.findall(r"^\s*(?:from|import) ((?:lib|lecturekit)\b\S*)", text, re.M))
    assert "lib.exercises" in modules
    private = {name for name in modules if "._" in name or name.startswith("lecturekit")}
    assert private == {"lecturekit.exercises.input_types"}
