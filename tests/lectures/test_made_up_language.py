"""In a language with no Latin letters, any English that the kit still writes stands out."""

import ast
import builtins
import re
from copy import copy
from functools import cache

import pytest
from bs4 import BeautifulSoup

from lecturekit import course
from lecturekit._support import reading
from lecturekit.authoring import outputs
from lecturekit.authoring.translations import english
from lecturekit.classroom.translating import code_cells
from lecturekit.common import language
from lib import question
from tests import answers
from tests.languages import made_up, write_catalogue
from tests.samples import code

CODE = "xx"
PLAYERS = ["Max", "Min", "South", "North", "random", "greedy", "careful", "expert"]
# Between them, they have every kind of output.
LECTURES = course.choose(course.lectures(), ["00", "01", "01c", "02", "05", "08", "11", "13", "15"])
SOURCES = [*(course.ROOT / "lib").rglob("*.py"), *(course.ROOT / "lecturekit").rglob("*.py")]


@pytest.fixture(scope="module")
def locale(tmp_path_factory):
    folder, wanted = tmp_path_factory.mktemp("locale"), english.by_catalogue(course.NOTEBOOKS, CODE)
    entries = [copy(e) for path in wanted if path.stem in ("kit", "checks") for e in wanted[path]]
    for entry in entries:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: made_up(entry.msgid), 1: made_up(entry.msgid_plural)}
        else:
            entry.msgstr = made_up(entry.msgid)
    write_catalogue(folder / CODE / "kit.po", entries)
    return folder


@pytest.fixture
def spoken(locale, monkeypatch):
    monkeypatch.setattr(language, "FOLDERS", [locale])
    monkeypatch.setenv(language.VARIABLE, CODE)


def words(text):
    """Not those in capitals, which are boards and other data."""
    return set(re.findall(r"(?a)(?<![^\W_])[A-Za-z][a-z]{2,}(?![^\W_])", text))


def seen(html):
    """All that a person reads or hears, but for code."""
    page = BeautifulSoup(html, "html.parser")
    for tag in page.select("style, script, code, pre"):
        tag.extract()
    labels = [tag.get(name, "") for tag in page() for name in ("aria-label", "title", "alt")]
    return " ".join([page.get_text(" "), *labels])


@cache
def names():
    """Python's and the library's, which are the same in every language."""
    found = [*dir(builtins), *PLAYERS, "from __future__ import annotations"]
    for path in (course.ROOT / "lib").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            found += [node.name] if isinstance(node, ast.ClassDef) else []
            if isinstance(node, ast.AnnAssign):
                found.append(ast.unparse(node.target))
    return words(" ".join(found))


def english_in(text, code):
    return words(re.sub(r"`[^`]*`", "", text)) - words(code) - names()


def test_english_is_noticed():
    assert english_in(seen('<p title="Back">ა <code>if</code> `go` tree</p>'), "tree") == {"Back"}


@pytest.mark.exhaustive
@pytest.mark.parametrize("path", LECTURES, ids=lambda path: path.stem)
def test_a_lectures_outputs(path, locale, spoken):
    notebook = reading.file(path)
    source = "\n".join(cell.source for cell in code_cells(notebook))
    lines = ["from pathlib import Path", "from lecturekit.common.language import FOLDERS"]
    notebook.cells.insert(0, code("\n".join([*lines, f"FOLDERS[:] = [Path({str(locale)!r})]"])))
    outputs.run(notebook, path.parent)
    assert outputs.problems(notebook, path) == []
    left = {}
    for cell in code_cells(notebook):
        for output in cell.outputs:
            data = output.get("data", {})
            parts = [seen(data.get(kind, "")) for kind in ("text/html", "image/svg+xml")]
            text = " ".join([*parts, data.get("text/plain", ""), output.get("text", "")])
            left |= dict.fromkeys(english_in(text, source), cell.source[-60:])
    assert left == {}


@pytest.mark.parametrize(
    "sample", answers.sweep(list(answers.samples())[::3]), ids=lambda sample: sample.name
)
def test_what_check_says(sample, spoken):
    report = answers.checked(sample.name, sample.source)
    code = " ".join([sample.source, answers.EARLIER_CELLS, *(text for _, text in report.rows)])
    assert english_in(seen(report._repr_html_()), code) == set()


@pytest.mark.parametrize(
    "kind",
    ["calls", "bug", "write", "hanoi", "traversals", "memo", "minimax", "alpha-beta", "expectimax"],
)
def test_a_question_for_paper(kind, spoken):
    html = question(kind, seed=1)._repr_html_()
    code = " ".join(
        tag.get_text() for tag in BeautifulSoup(html, "html.parser").select("code, pre")
    )
    assert english_in(seen(html), code) == set()


def test_nothing_is_translated_on_import():
    """It would stay in the language of that moment."""

    def calls(node):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "trn", "trc"):
            yield node.lineno
        is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
        for child in [node.args] if is_function else ast.iter_child_nodes(node):
            yield from calls(child)

    assert list(calls(ast.parse("def f(a=tr('x')):\n    tr('y')"))) == [1]
    paths = [*SOURCES, *course.CHECKS.glob("*.py")]
    assert [(path.name, n) for path in paths for n in calls(ast.parse(path.read_bytes()))] == []
