"""The course in each of its other languages.

A teacher's edit leaves a passage in English, which is no fault. So the tests that want everything
to be translated and built are in the exhaustive run.
"""

import ast
import re
from functools import cache
from urllib.request import urlopen

import pytest
import wcwidth
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from lecturekit import course, settings
from lecturekit._support import reading
from lecturekit.authoring import outputs
from lecturekit.authoring.translations import english, stored
from lecturekit.authoring.translations.__main__ import translated_page
from lecturekit.authoring.translations.faults import faults
from lecturekit.classroom import translating
from lecturekit.classroom.passages import CODE_SPAN, FORMULA
from lecturekit.classroom.translating import code_cells, translated
from lecturekit.common import language
from lecturekit.exercises.in_notebook import exercises_in
from lecturekit.kernel.cells import read_cell
from tests.answers import checked
from tests.lectures.test_stored import machine_details

every_notebook = pytest.mark.parametrize(
    "path", course.all_notebooks(), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


@pytest.fixture(params=language.available()[1:], autouse=True)
def code(request, monkeypatch):
    monkeypatch.setenv(language.VARIABLE, request.param)
    return request.param


def entries(code):
    paths = [path for folder in language.FOLDERS for path in (folder / code).rglob("*.po")]
    return [entry for path in paths for entry in translating.read(path).translated_entries()]


def test_a_translation_keeps_its_places_code_links_formulas_and_numbers(code):
    assert len(entries(code)) > 100
    assert all(map(language._can_be_filled, entries(code)))
    assert [(entry.msgid, fault) for entry in entries(code) for fault in faults(entry)] == []


def without_words(source):
    for node in ast.walk(tree := ast.Module(read_cell(source).body, [])):
        if isinstance(node, ast.JoinedStr):
            places = [part for part in node.values if isinstance(part, ast.FormattedValue)]
            node.values = sorted(places, key=ast.dump)
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = ""
    return ast.dump(tree)


@cache
def rendered(text):
    text = FORMULA.sub("x", CODE_SPAN.sub("`x`", text))
    return BeautifulSoup(MarkdownIt().enable("table").render(text), "html.parser")


def shape(text):
    return [tag.name for tag in rendered(text).select("h1, h2, h3, p, li, td, th, pre, summary")]


@every_notebook
def test_only_the_words_differ(path):
    cells = translated(path).cells
    headings = [title for cell in cells for title in reading.HEADING.findall(cell.source)]
    for original, cell in zip(reading.file(path).cells, cells, strict=True):
        if cell.source == original.source:
            continue
        if cell.cell_type == "code":
            assert without_words(cell.source) == without_words(original.source)
            continue
        assert shape(cell.source) == shape(original.source), cell.source
        stars = [rendered(each.source).get_text().count("*") for each in (cell, original)]
        assert stars[0] == stars[1], cell.source
        assert set(re.findall(r"\]\(#(.*?)\)", cell.source)) <= set(headings)


@pytest.mark.exhaustive
def test_each_catalogue_is_complete_and_the_pages_follow_it(code):
    for path, wanted in english.by_catalogue(course.NOTEBOOKS, code).items():
        done = translating.read(path).translated_entries()
        keys = [{(e.msgid_with_context, e.msgid_plural) for e in each} for each in (done, wanted)]
        assert keys[0] == keys[1], f"Run `make translations`, for {path.name}."
    for page in english.PAGES:
        text = translated_page(page, course.NOTEBOOKS / "locale" / code / "pages.po")
        assert (page.parent / code / page.name).read_text("utf-8") == text


@pytest.mark.exhaustive
def test_a_lecture_has_one_title(code):
    titles = {path.name: reading.title(translated(path).cells[0]) for path in course.lectures()}
    with language.speaking(language.ENGLISH):
        originals = {
            path.name: reading.title(translated(path).cells[0]) for path in course.lectures()
        }
    assert titles["00_start_here.ipynb"] == language.tr(settings.TITLE)
    for entry in entries(code):
        for text, name in re.findall(r"\[([^]]*)\]\((\w+\.ipynb)\)", entry.msgid):
            assert text != originals[name] or f"[{titles[name]}]({name})" in entry.msgstr


@pytest.mark.exhaustive
def test_no_space_follows_a_full_width_stop():
    cells = (cell for path in course.all_notebooks() for cell in code_cells(translated(path)))
    said = [text for cell in cells for text in texts(cell) if text]
    assert len(said) > 500
    assert [line for text in said for line in re.findall(r".*。 +\S.*", text)] == []


def texts(cell):
    shown = outputs.as_seen(cell.outputs)
    return [o.get("text") or o.get("evalue") or o.get("data", {}).get("text/plain") for o in shown]


@pytest.mark.exhaustive
@every_notebook
def test_it_runs_and_gives_its_stored_outputs_and_the_english_verdicts(path):
    assert stored.is_built(path), "Run `make notebooks`."
    kept, fresh = translated(path), translated(path)
    outputs.run(fresh, path.parent)
    assert [*outputs.problems(fresh, path), *outputs.blemishes(fresh)] == []
    for old, new in zip(code_cells(kept), code_cells(fresh), strict=True):
        assert texts(old) == texts(new), old.source
        assert [found for output in old.outputs for found in machine_details(output)] == []
    verdicts = [
        [each.verdict for each in exercises_in(n.cells)] for n in (kept, reading.file(path))
    ]
    assert verdicts[0] == verdicts[1]


@pytest.mark.exhaustive
def test_a_long_remark_under_a_picture_is_wrapped():
    report = checked("digit_sum", "def digit_sum(n):\n    return digit_sum(n // 10)")
    address = BeautifulSoup(report.figure.html, "html.parser").img["src"]
    lines = BeautifulSoup(urlopen(address).read(), "html.parser").select("[data-part=key] text")
    assert len(lines) > 1 and all(wcwidth.width(line.text) <= 80 for line in lines)
