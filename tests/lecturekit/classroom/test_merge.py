"""A correction is merged into the student's notebook, cell by cell."""

import json
import uuid
from copy import deepcopy

import nbformat
import pytest
from nbformat import v4

from lecturekit import course
from lecturekit._support import reading
from lecturekit.classroom import matching
from lecturekit.classroom.homework.program import StudentCode
from lecturekit.classroom.merge import merge
from tests import samples
from tests.student import is_note, released

STUB = "def f(n):\n    raise NotImplementedError"
TYPED_STUB = "def f(n: int) -> int:\n    raise NotImplementedError"
ANSWER = "def f(n):\n    return 2 * n"
FIRST = ["# Title", "x = 1", "## Doubling", STUB, "check(f)", "Good luck"]


def cell(text):
    """Text starts with a capital or a #, and code with neither."""
    return samples.markdown(text) if text[:1].isupper() or text[:1] == "#" else samples.code(text)


def lecture(texts):
    return released(samples.lecture([*map(cell, texts)]))


def own(text):
    """A new cell, as JupyterLab makes it."""
    return nbformat.NotebookNode(cell(text), id=str(uuid.uuid5(uuid.NAMESPACE_OID, text)))


def changed(texts, changes):
    """None deletes a cell, and a list stands for several."""
    new = [changes.get(text, text) or [] for text in texts]
    return [text for entry in new for text in ([entry] if isinstance(entry, str) else entry)]


def edited(changes, texts=FIRST):
    work = lecture(texts)
    for old in work.cells:
        old.source = changes.get(old.source, old.source)
    return work


def merged(work, latest):
    result = merge(work, lecture(latest) if isinstance(latest, list) else latest).notebook
    assert len({cell.id for cell in result.cells}) == len(result.cells)
    nbformat.validate(result)
    return result


def shown(notebook):
    def quoted(note):
        return note.source.partition("\n\n")[2].removeprefix("```python\n").removesuffix("\n```")

    return [("note", quoted(c)) if is_note(c) else c.source for c in notebook.cells]


@pytest.fixture(params=["with parts", "of format 1"])
def answered(request):
    work = edited({STUB: ANSWER})
    if request.param == "of format 1":
        work.metadata.course_version.parts = ""
    return work


@pytest.mark.parametrize(
    "changes",
    [
        {"## Doubling": "## Twice as much", "check(f)": "check(f, 3)"},
        {"## Doubling": ["## Doubling", "y = 2"], "x = 1": None},
        {"# Title": "# New", "x = 1": "z = 9", "## Doubling": "Other", "Good luck": None},
    ],
)
def test_changes_next_to_an_answer_are_no_conflict(answered, changes):
    result = merged(answered, changed(FIRST, changes))
    assert shown(result) == changed(FIRST, changes | {STUB: ANSWER})
    assert answered.cells[3] in result.cells


def test_a_cell_that_both_changed_has_both_and_only_the_answer_runs(answered):
    latest = lecture(changed(FIRST, {STUB: TYPED_STUB, "## Doubling": "## Twice"}))
    result = merged(answered, latest)
    assert shown(result)[2:6] == ["## Twice", ANSWER, ("note", TYPED_STUB), "check(f)"]
    assert 'You both changed 1 cell, under "Twice".' in merge(answered, latest).remarks[1]
    names = {"check": id}
    exec("\n".join(cell.source for cell in result.cells if cell.cell_type == "code"), names)
    assert names["f"](4) == 8
    marked = StudentCode([], [(cell.cell_type, cell.source) for cell in result.cells])
    assert marked.answer("f", ["f"]).code == ANSWER


def test_notes_neither_pile_up_nor_outlive_their_use(answered):
    second = changed(FIRST, {STUB: TYPED_STUB})
    work = merged(merged(answered, second), changed(second, {"x = 1": "x = 2"}))
    assert shown(work)[1:6] == ["x = 2", "## Doubling", ANSWER, ("note", TYPED_STUB), "check(f)"]
    third = STUB.replace("(n)", "(number)")
    work = merged(work, changed(FIRST, {STUB: third}))
    assert shown(work)[3:6] == [ANSWER, ("note", third), "check(f)"]
    assert shown(merged(work, changed(FIRST, {STUB: ANSWER}))) == changed(FIRST, {STUB: ANSWER})
    del work.cells[4]
    assert not any(map(is_note, merged(work, changed(FIRST, {STUB: third, "x = 1": None})).cells))


def test_a_note_that_the_student_typed_in_is_theirs(answered):
    work = merged(answered, changed(FIRST, {STUB: TYPED_STUB}))
    work.cells[4].source += "\nAsk about this"
    assert work.cells[4] in merged(work, FIRST).cells


def test_an_earlier_conflict_is_not_taken_for_its_neighbours():
    texts = ["# Title", "About cats", "About dogs", "The end"]
    work = merged(edited({"About dogs": "Mine"}, texts), changed(texts, {"About dogs": "Dogs"}))
    del work.cells[1]
    result = merged(work, ["# Title", "About lions", "Dogs", "The end"])
    assert shown(result) == ["# Title", "About lions", "Mine", ("note", "Dogs"), "The end"]


@pytest.mark.parametrize("place", [1, 3])
def test_a_fresh_stub_does_not_follow_an_answer_in_a_cell_of_ones_own(place):
    work = lecture(FIRST)
    del work.cells[3]
    work.cells.insert(place, own(ANSWER))
    result = shown(merged(work, changed(FIRST, {STUB: TYPED_STUB})))
    assert result[place : place + 2] == [ANSWER, ("note", TYPED_STUB)]
    assert TYPED_STUB not in result


def test_a_stub_that_is_split_in_two_replaces_neither_answer():
    other, other_answer = STUB.replace("f(", "g("), ANSWER.replace("f(", "g(")
    both = f"{STUB}\n{other}"
    work = edited({both: f"{ANSWER}\n{other_answer}"}, changed(FIRST, {STUB: both}))
    result = shown(merged(work, changed(FIRST, {STUB: [STUB, other]})))
    assert set(result[4:6]) == {("note", STUB), ("note", other)} and result[6] == "check(f)"


def test_another_exercise_in_the_same_place_can_be_answered():
    other = STUB.replace("f(", "g(")
    latest = changed(FIRST, {STUB: other, "check(f)": "check(g)"})
    result = merged(edited({STUB: ANSWER}), latest)
    assert shown(result)[3:7] == [ANSWER, ("note", ""), other, "check(g)"]
    assert "not in the teacher's new version" in result.cells[4].source
    assert shown(merged(result, [*latest, "More"])) == [*shown(result), "More"]
    del result.cells[3]
    assert shown(merged(result, [*latest, "More"])) == [*latest, "More"]


def test_a_text_that_both_rewrote_keeps_the_teachers_picture():
    latest = lecture(changed(FIRST, {"Good luck": "See ![it](attachment:a.png)"}))
    latest.cells[-1].attachments = {"a.png": {"image/png": "AAAA"}}
    result = merged(edited({"Good luck": "My essay"}), released(latest))
    assert shown(result)[-2:] == ["My essay", ("note", "See ![it](attachment:a.png)")]
    assert result.cells[-1].attachments == latest.cells[-1].attachments


def test_the_same_fix_by_both_is_there_once():
    work = edited({"x = 1": "x = 2"})
    work.cells.append(own("y = 3"))
    latest = [*changed(FIRST, {"x = 1": "x = 2"}), "y = 3"]
    assert shown(merged(work, latest)) == latest


def test_own_cells_stay_by_their_neighbour_with_their_ids_and_outputs():
    work, mine = lecture(FIRST), [own("top = 1"), own("print(x)"), own("")]
    mine[1].outputs = [v4.new_output("stream", text="1\n")]
    work.cells = [mine[0], *work.cells[:2], mine[1], *work.cells[2:], mine[2]]
    result = merged(work, ["# Title", *FIRST[2:], "x = 1 + 0"])
    assert shown(result) == ["top = 1", "# Title", *FIRST[2:], "", "x = 1 + 0", "print(x)"]
    assert all(cell in result.cells for cell in mine)


def test_a_deleted_or_moved_cell_stays_so_unless_the_teacher_changed_it():
    work = lecture(FIRST)
    work.cells = [work.cells[place] for place in (5, 2, 3, 4)]
    result = merged(work, changed(FIRST, {"x = 1": "x = 2"}))
    assert sorted(shown(result)) == sorted(["x = 2", *FIRST[2:]])
    assert [text for text in shown(result) if text != "x = 2"] == ["Good luck", *FIRST[2:5]]


def test_identical_cells_are_told_apart_by_their_place():
    texts = ["A", "Pause", "B", "Pause", "C", "Pause", "D", "Pause", "E"]
    work = lecture(texts)
    work.cells[3].source = "Pause, said I"
    del work.cells[5]
    result = merged(work, ["Pause", "New", *texts[:7], "Pause a while", "E"])
    expected = ["Pause", "New", "A", "Pause", "B", "Pause, said I", "C", "D", "Pause a while", "E"]
    assert shown(result) == expected
    assert [cell.id for cell in result.cells[2:8]] == [cell.id for cell in work.cells[:6]]


def test_untouched_cells_take_the_teachers_outputs_but_a_verdict_stays(answered):
    latest = lecture(changed(FIRST, {"Good luck": "Enjoy"}))
    for notebook, text in [(answered, "mine"), (latest, "stored")]:
        for place in (1, 3, 4):
            notebook.cells[place].outputs = [v4.new_output("stream", text=text)]
    cells = merged(answered, latest).cells
    assert [cells[place].outputs[0].text for place in (1, 3, 4)] == ["stored", "mine", "mine"]


def test_a_change_of_text_and_a_change_of_settings_are_both_had():
    work = edited({STUB: ANSWER})
    work.cells[1].metadata.tags = work.cells[4].metadata.tags = ["mine"]
    work.metadata.rise.center = True
    latest = lecture(changed(FIRST, {"x = 1": "x = 2"}))
    for place in (3, 4):
        latest.cells[place].metadata.slideshow = {"slide_type": "skip"}
    latest.metadata.rise.width = 1000
    result = merged(work, released(latest))
    assert shown(result) == changed(FIRST, {"x = 1": "x = 2", STUB: ANSWER})
    assert result.cells[1].metadata == {"tags": ["mine"]}
    assert result.cells[3].metadata == latest.cells[3].metadata
    assert result.cells[4].metadata == {"tags": ["mine"], **latest.cells[4].metadata}
    assert result.metadata.rise == latest.metadata.rise | {"center": True}


def test_a_setting_that_both_changed_stays_and_the_student_is_told():
    work, latest = lecture(FIRST), lecture(FIRST)
    work.metadata.rise.width, latest.metadata.rise.width = 800, 1000
    latest.metadata.rise.scroll = True
    result = merge(work, released(latest))
    assert result.notebook.metadata.rise == work.metadata.rise | {"scroll": True}
    assert "settings, and yours are kept" in result.remarks[-1]


@pytest.mark.parametrize("name", [None, "same", "not an id!"])
def test_an_editor_that_spoils_the_ids_costs_nothing(name):
    work = edited({STUB: ANSWER})
    work.nbformat_minor = 4
    for old in work.cells:
        old.update(id=name) if name else old.pop("id")
    latest = changed(FIRST, {STUB: TYPED_STUB, "x = 1": "x = 2"})
    result = merged(work, latest)
    assert shown(result)[1:6] == ["x = 2", "## Doubling", ANSWER, ("note", TYPED_STUB), "check(f)"]
    assert merged(work, latest) == result
    del result.metadata["course_version"]
    assert ANSWER in shown(merged(result, FIRST))


def test_a_cell_that_a_tool_wrote_without_outputs_is_made_valid(answered):
    del answered.cells[3]["outputs"], answered.cells[3]["execution_count"]
    work = reading.notebook(json.dumps(answered).encode())
    assert merged(work, [*FIRST, "More"]).cells[3].outputs == []


def test_a_lecture_whose_past_is_unknown_is_not_doubled():
    work = samples.lecture([cell("# Title"), *(cell(f"Old text {n}") for n in range(20))])
    assert merge(work, lecture(["# Title", *(f"New text {n}" for n in range(20))])) is None


def test_the_real_lectures_have_ids_that_tell_an_untouched_cell():
    for path in course.lectures():
        cells = reading.notebook(path.read_bytes()).cells
        assert all(matching.is_as_built(matching.Cell(cell)) for cell in cells), path.name


def test_neither_notebook_is_changed(answered):
    latest = lecture(changed(FIRST, {STUB: TYPED_STUB, "x = 1": None}))
    before = deepcopy([answered, latest])
    merge(answered, latest)
    assert [answered, latest] == before
