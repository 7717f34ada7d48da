"""The students' notebook: what it holds, what it must not, and its `check`."""

import ast
import json
import subprocess
import sys
from textwrap import dedent

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from lecturekit import cli
from lecturekit.classroom.homework import examples, examples_check, source
from lecturekit.classroom.homework.assign import assign
from lecturekit.classroom.homework.handout import Handout
from lecturekit.course import ROOT, Refusal
from lecturekit.exercises.definition import catalogue
from lecturekit.exercises.equality import alike
from lecturekit.exercises.running.tasks import tasks_for
from tests.answers import notebook as run
from tests.answers import teachers_classes, words_of
from tests.homework import EXAMPLE, POINTS, RIGHT, WRONG, changed, notebook_of

FORMAT_1 = ROOT / "tests" / "fixtures" / "homework_format_1"
IMPORT = "from lib.exercises import exercise"
DOUBLE = """@exercise(lambda rng: [(n,) for n in range(9)], examples=[(4,)])
def double(n):
    return 2 * n"""


def code_of(path):
    cells = nbformat.read(path, 4).cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    return code.replace("%load_ext lib", "")


def checked(path, name, answer=""):
    return eval(f"check({name})", run(f"{code_of(path)}\n{dedent(answer)}"))


@pytest.fixture(scope="module")
def handed_out(tmp_path_factory):
    out = tmp_path_factory.mktemp("students")
    cli.main(["assign", str(EXAMPLE), "--out", str(out)])
    nbformat.validate(nbformat.read(out / EXAMPLE.name, 4))
    return out / EXAMPLE.name


def test_it_holds_no_reference_wrong_idea_or_hidden_input(handed_out):
    homework = source.read(str(EXAMPLE))
    text = "\n".join(cell.source for cell in nbformat.read(handed_out, 4).cells)
    teachers = [
        ast.unparse(node)
        for _, code in homework.definitions
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Return | ast.Lambda)
    ]
    code = ast.unparse(ast.parse(code_of(handed_out)))
    assert len(teachers) > 15 and not [line for line in teachers if line in code]
    for name, exercise in homework.exercises.items():
        public = {q.text for q in tasks_for(exercise) if q.arguments in exercise.examples}
        assert {q.text for q in tasks_for(exercise) if q.text in text} == public, name
        assert not [words for words in exercise.ideas if words in text]
    assert "For the teacher" not in text and "heaviest_first" not in text


@pytest.mark.parametrize(
    ("name", "frozen"), [*((n, False) for n in POINTS), *((n, True) for n in POINTS if n != "gaps")]
)
def test_check_works_on_the_examples(handed_out, name, frozen):
    path = FORMAT_1 / EXAMPLE.name if frozen else handed_out
    assert checked(path, name).verdict == "not attempted yet"
    assert checked(path, name, RIGHT[name]).passed
    assert checked(path, name, f"def {name}(*given): return 'no'").verdict == "not right yet"


def test_it_explains_but_tries_no_hidden_input_and_offers_no_repair(handed_out):
    dropped = checked(handed_out, "even_digits", WRONG["even_digits"][1])
    assert "`even_digits(n // 10)` works out a value, but" in words_of(dropped)
    assert "Right on 1 example." in words_of(checked(handed_out, "squeeze", WRONG["squeeze"][1]))
    report = checked(handed_out, "teams", changed("teams", "return 1", "return 2"))
    assert (report.passed, report.repair, report.fault) == (False, "", None)
    by_loop = "def gaps(xs): return [b - a for a, b in zip(xs, xs[1:])]"
    assert "by recursion" in words_of(checked(handed_out, "gaps", by_loop))
    assert "`squeeze`" in words_of(checked(handed_out, "len"))
    with pytest.raises(TypeError, match="function itself"):
        checked(handed_out, "teams(4, 2)", RIGHT["teams"])


def test_it_needs_nothing_that_a_browser_lacks(handed_out):
    absent = "import sys; sys.modules.update(dict.fromkeys(['subprocess', 'nbformat', 'psutil']))"
    code = f"{absent}\n{code_of(handed_out)}\n{RIGHT['squeeze']}\nassert check(squeeze).passed"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("name", catalogue())
def test_the_examples_of_any_exercise_in_the_course_could_be_handed_out(name, tmp_path):
    exercise = catalogue()[name]
    variables = teachers_classes(exercise)
    given = [f"class {kind}: ..." for kind in variables]
    handout = Handout([exercise], given, tmp_path)
    description = json.loads(json.dumps(handout.descriptions[name]))
    originals = {task.text: task for task in tasks_for(exercise)}
    for task in tasks_for(examples.from_description(name, description, variables, handout.files)):
        assert alike(task.expected, originals[task.text].expected)
        assert alike(task.wanted.changed, originals[task.text].wanted.changed)


def test_a_game_a_tree_and_a_judge_in_format_1():
    path = FORMAT_1 / "other_kinds.ipynb"
    game = """
        @dataclass(frozen=True)
        class Pile:
            stones: int
            def moves(self): return [n for n in (2, 1) if n <= self.stones]
            def play(self, move): return Pile(self.stones - move)
            def outcome(self): return -1
    """
    assert checked(path, "Pile").verdict == "not attempted yet"
    assert checked(path, "Pile", game).passed
    assert "Pile(3).play(1)" in words_of(checked(path, "Pile", game.replace("- move", "- 2")))
    assert checked(path, "width", "def width(tree): return len(tree.children)").passed
    assert checked(path, "a_factor", "def a_factor(n): return 2").passed
    assert checked(path, "a_factor", "def a_factor(n): return 3").verdict == "not checked"


def test_a_later_format_is_refused():
    with pytest.raises(RuntimeError, match="newer version"):
        examples_check({}, format=examples.FORMAT + 1)


def test_outputs_notes_and_docstrings_stay_with_the_teacher(tmp_path):
    code = DOUBLE.replace("double", "digit_sum").replace("    return", '    "secret"\n    return')
    cells = [
        new_markdown_cell("**For the teacher:** secret"),
        new_markdown_cell("<details><summary>For the teacher</summary>secret</details>"),
        new_markdown_cell("# Per chi insegna: secret", metadata={"tags": ["for-teacher"]}),
        new_markdown_cell("secret", metadata={"tags": ["For Teachers"]}),
        new_code_cell("# For students\nsecret = 1", metadata={"tags": ["for-teacher"]}),
        new_code_cell("tagged = 2", metadata={"tags": ["for-students"]}),
        new_markdown_cell("secret", metadata={"slideshow": {"slide_type": "notes"}}),
        new_code_cell("# For students\nx = 1", outputs=[new_output("stream", text="secret")]),
        new_code_cell(f"%load_ext lib\n{IMPORT}\n{code}\ncheck(digit_sum)"),
    ]
    nbformat.write(new_notebook(cells=cells, metadata={"secret": 1}), tmp_path / "own.ipynb")
    of_the_course = catalogue()["digit_sum"]
    assign(str(tmp_path / "own.ipynb"), tmp_path / "out")
    assert "secret" not in (tmp_path / "out" / "own.ipynb").read_text()
    assert "tagged = 2\nx = 1" in code_of(tmp_path / "out" / "own.ipynb")
    assert source.read(str(tmp_path / "own.ipynb")).title == "own"  # which heads the feedback
    assert checked(tmp_path / "out" / "own.ipynb", "digit_sum", "digit_sum = lambda n: 8").passed
    assert catalogue()["digit_sum"] is of_the_course


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (["x = 1"], "no `@exercise`"),
        (["def f(:"], "Cell 2 is not plain Python"),
        (["x = 1 / 0"], "Cell 2 raised ZeroDivisionError"),
        ([f"# For students\n{DOUBLE}"], "give the answer away"),
        ([DOUBLE, "def double(n): return 0"], "defined again"),
        ([DOUBLE, DOUBLE], "Define `double` once"),
        ([DOUBLE.replace(", examples=[(4,)]", "")], "needs `examples`"),
        ([DOUBLE.replace("examples", "points='2', examples")], "number of points"),
        ([DOUBLE.replace("2 * n", "2 / n")], "fails on its own inputs"),
        ([DOUBLE.replace("double", "total")], "another column"),
        (["Size = int", DOUBLE.replace("(n):", "(n: Size):")], "needs `Size`"),
        ([DOUBLE.replace("2 * n", "object()")], "cannot be compared"),
        (["# For students\nfrom lib import check", DOUBLE], "Do not import `check`"),
    ],
)
def test_a_teachers_mistake_is_named_and_nothing_is_written(tmp_path, cells, words):
    (tmp_path / "own.ipynb").write_text(notebook_of(IMPORT, *cells))
    with pytest.raises(Refusal, match=words):
        assign(str(tmp_path / "own.ipynb"), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_it_replaces_only_its_own_untouched_notebook(tmp_path):
    own = tmp_path / "own.py"
    own.write_text(f"# %%\n{IMPORT}\n# %%\n{DOUBLE}\n")
    assign(str(own), tmp_path)
    assign(str(own), tmp_path)
    written = tmp_path / "own.ipynb"
    written.write_text(work := written.read_text().replace("raise NotImplementedError", "return 1"))
    with pytest.raises(Refusal, match="would be lost"):
        assign(str(own), tmp_path)
    assert written.read_text() == work


def test_a_lectures_exercises_can_be_handed_out_alone(tmp_path):
    assign("1", tmp_path)
    path = tmp_path / "01_recursion_exercises.ipynb"
    assert checked(path, "digit_sum").verdict == "not attempted yet"
    assert "solutions/" not in path.read_text("utf-8")
