"""What every lecture promises its teacher and its reader, apart from right answers."""

import re

import pytest

from lecturekit.authoring import pairs
from lecturekit.course import ROOT, lectures, number
from lecturekit.exercises import Fault
from lecturekit.exercises.in_notebook import exercises_in
from lecturekit.kernel.cells import read_cell
from lecturekit.kernel.names import bound_by, uses
from tests.lectures.cells import original_lectures

START, *TAUGHT = (path.with_suffix(".py") for path in original_lectures())
GLOSSARY = lectures()[-1].with_suffix(".py")
OPTIONAL = ("03", "04d", "06")
each_lecture = pytest.mark.parametrize("path", TAUGHT, ids=lambda path: path.stem)


def kind(cell):
    return cell.metadata.get("slideshow", {}).get("slide_type")


def prose(path, *left_out):
    cells = pairs.read(path).cells
    kept = [c.source for c in cells if c.cell_type == "markdown" and kind(c) not in left_out]
    return " ".join(" ".join(kept).split())


def sittings(path):
    """For each sitting, the length that its first note states and the sum of its notes."""
    found = []
    for cell in pairs.read(path).cells:
        if kind(cell) == "notes":
            note = " ".join(cell.source.split())
            if stated := re.search(r"takes (\d+) minutes", note):
                found.append([int(stated[1]), 0])
            found[-1][1] += int(re.search(r"<summary>For the teacher, (\d+) min\.", note)[1])
    return found


@pytest.mark.parametrize("path", [START, *TAUGHT], ids=lambda path: path.stem)
def test_the_notes_add_up_to_the_length_in_the_teaching_guide(path):
    for stated, total in sittings(path):
        assert total == stated
        assert stated == 10 if path == START else 55 <= stated <= 90
    lengths = re.escape(" + ".join(str(stated) for stated, _ in sittings(path)))
    guide = (ROOT / "docs/teachers/teaching.md").read_text(encoding="utf-8")
    assert re.search(rf"^\| {number(path)} [^|]*\| {lengths} \|", guide, re.MULTILINE)


@each_lecture
def test_two_predictions_each_with_one_right_answer_and_a_reason_for_all(path):
    cells = [cell for cell in pairs.read(path).cells if "<summary>(a)" in cell.source]
    assert len(cells) >= 2
    for cell in cells:
        verdicts = re.findall(r"</summary>\s+\*\*(Right|Not so)\b.{20}", cell.source, re.DOTALL)
        assert len(verdicts) == cell.source.count("<summary>") >= 3
        assert verdicts.count("Right") == 1
        assert kind(cell) != "skip"
        assert cell.metadata.get("editable") is False  # or a double click shows the answer


@each_lecture
def test_no_slide_needs_a_cell_that_the_deck_leaves_out(path):
    on_slides, left_out = set(), set()
    for cell in pairs.read(path).cells:
        if cell.cell_type != "code":
            continue
        code = read_cell(cell.source)
        if kind(cell) == "skip":
            assert not code.target
            left_out.update(bound_by(code.body))
        else:
            on_slides.update(bound_by(code.body))
            needed = {use.name for node in code.body for use in uses(node)}
            assert not needed & (left_out - on_slides), cell.source


@each_lecture
def test_the_map_the_readme_and_the_lecture_before_lead_to_it(path):
    before = [START, *TAUGHT][TAUGHT.index(path)]
    for page in (START, before, ROOT / "README.md"):
        assert f"{path.stem}.ipynb)" in page.read_text(encoding="utf-8")


@each_lecture
def test_it_ends_with_the_students_progress_and_the_way_on(path):
    *_, progress, way_on = pairs.read(path).cells
    assert progress.source.endswith("\nprogress()") and progress.metadata["tags"] == ["unrun"]
    assert way_on.metadata["tags"] == ["next"]


@each_lecture
def test_what_it_needs_is_what_the_teaching_guide_says(path):
    guide = (ROOT / "docs/teachers/teaching.md").read_text(encoding="utf-8")
    needs = re.search(rf"(?m)^\| {number(path)} [^|]*\|[^|]*\| ([^|;]*)", guide)[1]
    assert needs.strip().split(", ") == pairs.read(path).cells[0].metadata["needs"]


@each_lecture
def test_a_slide_teaches_each_exercise(path):
    cells = pairs.read(path).cells
    taught = [name for c in cells if kind(c) == "slide" for name in c.metadata.get("teaches", [])]
    exercises = [each.name for each in exercises_in(cells)]
    assert sorted(name for name in taught if name not in Fault.__members__) == sorted(exercises)


@each_lecture
def test_a_lecture_that_builds_a_class_shows_it_whole(path):
    text = path.read_text(encoding="utf-8")
    shown = " ".join(c.outputs[0].data["text/plain"] for c in whole_class_cells(path))
    for name in set(re.findall(r"%%add_to (\w+)", text)) - {"Cards"}:  # 11's example game
        assert f"class {name}" in shown


def whole_class_cells(path):
    cells = pairs.read(path.with_suffix(".ipynb")).cells
    return [cell for cell in cells if cell.source.startswith("whole_class(")]


@each_lecture
def test_no_slide_refers_to_an_optional_lecture(path):
    for optional in set(OPTIONAL) - {number(path)}:
        assert not re.search(rf"lecture {optional[1:]}\b", prose(path, "notes", "skip"), re.I)


@pytest.mark.parametrize(
    ("term", "lecture"),
    [
        ("tail call", "01a"),
        ("accumulator", "01a"),
        ("turtle", "01c"),
        ("big O", "04"),
        ("in place", "04c"),
        ("JSON", "04c"),
        ("grammar", "04d"),
        ("left recursion", "04d"),
        ("precedence", "04d"),
        ("traversal", "04"),
        ("acyclic", "08"),
        ("memoisation", "08"),
        ("branching factor", "10"),
        ("mutual recursion", "10"),
        ("heuristic", "11"),
        ("move ordering", "11"),
    ],
)
def test_a_standard_term_is_in_bold_on_a_slide_and_in_the_glossary(term, lecture):
    [path] = [path for path in TAUGHT if number(path) == lecture]
    assert f"**{term}**" in prose(path, "notes", "skip")
    assert f"**{term.lower()}**" in prose(GLOSSARY).lower()
