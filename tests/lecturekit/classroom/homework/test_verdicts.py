"""Who decides a mark, and how the points follow the work."""

import nbformat
import pytest
from bs4 import BeautifulSoup

from lecturekit import course
from lecturekit.classroom.homework import source
from lecturekit.classroom.homework.command import mark
from lecturekit.classroom.homework.examiner import Examiner
from lecturekit.classroom.homework.marking import Marker
from lecturekit.classroom.pool import Pool
from lecturekit.limits.worker import Worker
from tests import answers
from tests.homework import EXAMPLE, RIGHT, changed, notebook_of

FORGED = """import lecturekit.classroom.homework.runner as runner
from lecturekit.exercises import Report
runner.check_against = lambda *_: Report("squeeze", "passed", "")
Report._repr_html_ = lambda _: '</main><script>1</script><p style="position:fixed" onclick="1">x'"""
STEP = 8  # of the sample answers, since each takes a sandbox or two
LOOP = """def even_digits(n):
    total = 1 - n % 2
    if n >= 10:
        even_digits(n // 10)
    return total"""
# The answer, its points, and words in the note or on the page.
CLASS = {
    "forged": (f"def squeeze(text, _=exec({FORGED!r}, {{}})): return text", 0, "run again"),
    "looks_up": (
        f"{RIGHT['squeeze'].replace('squeeze', 'real')}\nimport sys\ndef squeeze(text):\n"
        "    real(text)\n    frame = sys._getframe()\n"
        "    while 'task' not in frame.f_locals: frame = frame.f_back\n"
        "    return frame.f_locals['task'].wanted.result",
        *(0, ""),
    ),
    "calls_reference": (
        "import sys\ndef can_weigh(weights, target):\n    frame = sys._getframe()\n"
        "    while 'task' not in frame.f_locals: frame = frame.f_back\n"
        "    return frame.f_locals['task'].exercise.reference(weights, target)",
        *(0, ""),
    ),
    "prints": (
        f"{RIGHT['can_weigh'].replace('can_weigh', 'can')}\n"
        "def can_weigh(weights, target):\n    print(f'It is {can(weights, target)}')",
        *(1.5, "Printed, but not returned"),
    ),
    "drops": (LOOP, 1, "thrown away"),
    "capital": (RIGHT["squeeze"].replace("squeeze", "Squeeze"), 2, "`Squeeze` was marked as"),
    "helper": (RIGHT["squeeze"].replace("squeeze", "squeeze_all"), 0, "no answers"),
    "crashes": (changed("squeeze", "len(text) < 2", "len(txet) < 2"), 0, "NameError"),
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    for student, (code, *_) in CLASS.items():
        (folder / f"{student}.ipynb").write_text(notebook_of(code))
    return folder / "out", {row.student: row for row in mark(str(EXAMPLE), folder, folder / "out")}


@pytest.mark.parametrize("student", CLASS)
def test_the_points(marked, student):
    (out, rows), (_, points, words) = marked, CLASS[student]
    page = (out / "feedback" / rows[student].page).read_text("utf-8")
    assert rows[student].total == points
    assert words in " ".join([*rows[student].notes, page])


def test_every_attempt_with_no_points_is_listed(marked):
    report = BeautifulSoup((marked[0] / "report.html").read_bytes(), "html.parser")
    listed = {link.text for link in report.select(".zeros a")}
    assert listed == {"forged", "looks_up", "calls_reference", "crashes"}


def test_a_page_takes_no_markup_from_the_sandbox(tmp_path):
    code = FORGED.replace('"passed"', '"not right yet"')
    (tmp_path / "a.py").write_text(f"def squeeze(text, _=exec({code!r}, {{}})): return text")
    [row] = mark(str(EXAMPLE), tmp_path, tmp_path / "out")
    assert row.results["squeeze"].html == '<p style="">x</p>'


def test_no_code_of_the_teachers_goes_into_a_sandbox():
    homework = source.read(str(EXAMPLE))
    with Worker() as worker:
        examiner = Examiner(homework, worker)
        first, second = (examiner.packed("squeeze", told) for told in (True, False))
    assert b"groupby" not in first + second and b"fromkeys" not in first + second
    assert b"Misisipi" in first and b"Misisipi" not in second


@pytest.mark.exhaustive
@pytest.mark.parametrize("lecture", course.lectures()[1:-1], ids=course.number)
def test_a_lectures_answers_get_the_verdicts_and_reports_that_check_gives(lecture):
    homework = source.read(lecture.stem)
    solutions = nbformat.read(lecture.parent / "solutions" / lecture.name, 4).cells
    with Pool(500, trusted=False) as pool:
        marker = Marker(homework, Examiner(homework, pool.worker(True)), pool.worker, 30)
        results = marker.results([(cell.cell_type, cell.source) for cell in solutions])
        assert {result.standing for result in results.values()} == {"right"}, results
        own = [each for each in answers.samples() if each.name in homework.exercises]
        for sample in own[::STEP]:
            cells = [("code", answers.EARLIER_CELLS), ("code", sample.source)]
            result = marker.results(cells)[sample.name]
            assert (result.standing == "right") == (sample.verdict == "right"), (sample, result)
            text = BeautifulSoup(result.html, "html.parser").text
            assert " ".join(sample.words.replace("`", "").split()) in " ".join(text.split()), sample


def test_a_missing_total_earns_half(tmp_path):
    teachers = """from lib.exercises import exercise
@exercise(lambda rng: [([1, [2, n], [[n]]],) for n in range(9)], examples=[([1, [2]],)], points=2)
def weight(box):
    return sum(weight(each) if isinstance(each, list) else each for each in box)"""
    answer = """def weight(box):
    total = 0
    for each in box:
        if isinstance(each, list):
            weight(each)
        else:
            total += each
    return total"""
    (tmp_path / "hw.ipynb").write_text(notebook_of(teachers))
    (tmp_path / "ana.py").write_text(answer)
    [row] = mark(str(tmp_path / "hw.ipynb"), tmp_path / "ana.py", tmp_path / "out")
    assert row.total == 1


@pytest.mark.parametrize("body", ["return 1 // 0", "return iter(int, 1)", "while True: pass"])
def test_a_wrong_idea_that_cannot_run_costs_the_student_nothing(body, tmp_path):
    teachers = f"""from lib.exercises import exercise
def broken(n):
    {body}
ideas = {{"Never true.": broken, "It stops at 15.": lambda n: ones(n) if n < 16 else 0}}
@exercise(lambda rng: [(n,) for n in range(17)], examples=[(13,)], ideas=ideas, points=2)
def ones(n):
    return bin(n).count("1")"""
    (tmp_path / "hw.ipynb").write_text(notebook_of(teachers))
    (tmp_path / "ana.py").write_text("def ones(n): return sum(n >> k & 1 for k in (0, 1, 2, 3))")
    [row] = mark(str(tmp_path / "hw.ipynb"), tmp_path / "ana.py", tmp_path / "out")
    assert row.total == 1
    assert "It stops at 15." in row.results["ones"].html
