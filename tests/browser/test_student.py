"""A student with the wheel: open a copy, run, answer, save, update, come back and present."""

import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from lecturekit.authoring.browser import offline_page
from lecturekit.authoring.decks import deck
from lecturekit.authoring.server import serve
from tests.browser.lab import Lab
from tests.student import visible
from tests.wheel import build_wheel, install

LECTURE = "00_start_here.ipynb"
TYPED = 'def count(): """Count the plays.""  # mine\n# %% ask about this'
SHOW_HOME = """async () => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel
    const reply = await kernel.requestExecute({code: "", user_expressions: {
        home: "__import__('lib').__file__.replace(chr(92), '/')"}}).done
    return reply.content.user_expressions.home.data["text/plain"]
}"""


@pytest.fixture
def site(tmp_path, monkeypatch):
    return install(build_wheel(tmp_path), tmp_path, monkeypatch)


def lectures(*words):
    command = [sys.executable, "-m", "lecturekit.cli", *words]
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def test_work_and_a_correction_both_survive_an_update_with_the_tab_open(browser, site, tmp_path):
    folder = tmp_path / "私の 講義"
    shipped = site / "lecturekit/classroom/lectures" / LECTURE
    command = ["lecturekit.cli", "open", str(folder)]
    with serve(folder, tmp_path, command) as server, offline_page(browser) as page:
        page.goto(server.address + f"?token={server.token}")
        expect(page.locator(".jp-Notebook h1")).to_contain_text("Game Trees", timeout=60_000)
        Lab(server).run_all(page)
        assert site.as_posix() in page.evaluate(SHOW_HOME)
        page.evaluate("jupyterapp.commands.execute('notebook:run-cell-and-select-next')")
        page.evaluate("jupyterapp.commands.execute('docmanager:save')")
        cells = nbformat.read(folder / LECTURE, as_version=4).cells
        assert cells[-1].source == ""
        assert all(cell.execution_count for cell in cells[:-1] if cell.cell_type == "code")

        shipped.write_bytes(shipped.read_bytes().replace(b"# Recursion", b"# Better Recursion"))
        assert lectures("update", folder).split()[:2] == ["refreshed", LECTURE]

        page.locator(".jp-CodeCell .cm-content").last.click()
        page.keyboard.insert_text(TYPED)
        page.keyboard.press("Control+s")
        expect(page.locator(".jp-Notebook h1")).to_contain_text("Better")
        page.wait_for_function("!jupyterapp.shell.currentWidget.model.dirty")

    saved = (folder / LECTURE).read_bytes()
    assert "merged" not in lectures("update", folder)
    assert (folder / LECTURE).read_bytes() == saved
    with serve(folder, tmp_path, command) as server, offline_page(browser) as page:
        Lab(server).open(page, LECTURE)
        expect(page.locator(".jp-Notebook h1")).to_contain_text("Better")
        lines = page.locator(".jp-Notebook:visible .jp-CodeCell").last.locator(".cm-line")
        expect(lines).to_have_text(TYPED.splitlines())
    assert list(folder.rglob("*.py")) == []


def test_a_copy_is_presented_and_not_changed(browser, site, tmp_path):
    folder = tmp_path / "mine"
    lectures("open", "--copy-only", folder)
    before = visible(folder)
    command = ["lecturekit.cli", "present", str(folder), "0"]
    with serve(folder, tmp_path, command) as server, offline_page(browser) as page:
        Lab(server).present(page, LECTURE)
        expect(page.locator("section.present h1")).to_have_css("color", "rgb(31, 95, 168)")
        assert deck.measure(page).faults == []
    assert visible(folder) == before
