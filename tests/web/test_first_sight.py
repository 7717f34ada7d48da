"""What a student sees before any cell has run, and after Run All."""

import nbformat
from playwright.sync_api import expect

from lecturekit import course, settings
from tests.web.visitor import PANEL, SHOWN, visit

PHONE = 390


def test_the_stored_outputs_and_the_table_of_contents(typist):
    name = "05_game_trees.ipynb"
    cells = nbformat.read(course.NOTEBOOKS / name, 4).cells
    typist.open(name)
    printed = [out.text for cell in cells for out in cell.get("outputs", []) if "text" in out]
    shown = typist.page.locator(f"{SHOWN} [data-mime-type$='stdout'] pre")
    assert any(text.count("\n") > 1 for text in printed)
    shown.last.wait_for(state="attached")
    assert shown.all_text_contents() == printed

    typist.page.locator(".lm-TabBar-tab[title^='Table of Contents']").click()
    headings = typist.page.locator(f"{SHOWN} .jp-MarkdownCell :is(h1, h2, h3, h4)")
    expect(typist.page.locator(".jp-tocItem-content")).to_have_count(headings.count())
    assert headings.count() > 5


def test_every_notebook_is_read_as_a_server_would_give_it(regular, site):
    for path in settings.load(course.NOTEBOOKS).notebooks:
        name = path.relative_to(course.NOTEBOOKS).as_posix()
        regular.page.evaluate("path => jupyterapp.serviceManager.contents.delete(path)", name)
        assert regular.stored(name)["cells"] == nbformat.read(site / "files" / name, 4).cells, name


def test_run_all_goes_on_after_a_planned_error_and_stops_at_any_other(newcomer):
    newcomer.open("02_hanoi.ipynb")
    stored = newcomer.cells()
    broken, after = newcomer.add("1 / 0"), newcomer.add("print('too far')")
    newcomer.choose("Run", "Run All Cells")
    newcomer.wait_until(lambda: "ZeroDivisionError" in newcomer.text_of(broken))
    assert newcomer.result_of("6 * 7") == "42"
    assert newcomer.text_of(after) == ""
    had = [bool(cell.get("outputs")) or cell["source"].endswith("progress()") for cell in stored]
    has = [bool(cell.get("outputs")) for cell in newcomer.cells()]
    assert has[: len(had)] == had


def test_a_double_click_opens_one_hint(typist):
    typist.open("01_recursion.ipynb")
    cell = typist.page.locator(
        ".jp-MarkdownCell", has=typist.page.locator("summary", has_text="hint")
    ).first
    cell.locator("summary").first.dblclick()
    expect(cell.locator("details[open]")).to_have_count(1)
    expect(cell.locator(".cm-content")).to_be_hidden()


def test_on_a_phone_the_notebook_and_every_button_are_on_the_screen(browser, address):
    with visit(browser, address, PHONE, runs_cells=False) as visitor:
        page = visitor.page
        page.goto(f"{address}read/02_hanoi.html")
        page.get_by_role("link", name="Run it").click()
        visitor.wait_until_open("02_hanoi.ipynb")
        visitor.wait_until(lambda: page.evaluate(f"{PANEL}.node.offsetWidth") > 0.75 * PHONE)
        controls = page.locator("#course-bar :is(button, a, select)")
        expect(controls).to_have_count(4)
        for control in controls.all():
            expect(control).to_be_in_viewport(ratio=1)
