"""A plain `jupyter lab` gives what `make lab` gives, and only to the course's notebooks."""

import nbformat
import pytest
from playwright.sync_api import expect

from lecturekit import course
from lecturekit.authoring.server import copy_course, serve
from tests.browser.lab import SLIDE, Lab, leave_slides, open_slides, press, throttle
from tests.samples import HEADER, code, markdown

KERNEL = {"kernelspec": HEADER["kernelspec"]}
PANEL = "jupyterapp.shell.currentWidget"


@pytest.fixture(scope="module")
def plain_server(browser, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("plain")
    folder = copy_course(course.NOTEBOOKS, scratch)
    command = ["jupyterlab", "--allow-root", "--ip=127.0.0.1", f"--ServerApp.root_dir={folder}"]
    with serve(folder, scratch, [*command, "--LabApp.news_url=None"]) as running:
        yield running


@pytest.fixture
def lab(request):
    """Plain JupyterLab, unless the test names another server."""
    server = request.getfixturevalue(getattr(request, "param", "plain_server"))
    yield Lab(server)
    server.close_sessions()


@pytest.mark.parametrize("lab", ["plain_server", "server"], indirect=True)
def test_a_talk_and_a_save_with_no_edit_change_no_byte_of_the_lecture(page, lab):
    unsorted = code("x = 1", "fragment")
    unsorted.metadata.jupyter = {"source_hidden": True}  # Jupyter would put this option first
    name = lab.write("unchanged", ["# Title", unsorted, "## Code", code("x")], run=True)
    before = {path: path.read_bytes() for path in lab.server.folder.glob("unchanged.*")}
    lab.open(page, name, kernel=True)
    page.wait_for_function(f"{PANEL}.sessionContext.session?.kernel")
    page.wait_for_function(f"{PANEL}.sessionContext.session.kernel.info.then(() => true)")
    assert not page.evaluate(f"{PANEL}.model.dirty")
    page.locator(".jp-Notebook h1").click()
    slides = open_slides(page)
    throttle(slides)
    expect(slides.locator(".jp-InputPrompt:visible")).to_have_count(0)
    press(slides, "PageDown", "PageDown")
    expect(slides.locator(f"{SLIDE} h2")).to_contain_text("Code")
    press(slides, "Enter")
    slides.keyboard.type("# live")
    leave_slides(slides)
    assert any("# live" in kept.read_text() for kept in lab.server.folder.glob("talks/unchanged*"))

    with page.expect_response(lambda reply: reply.request.method == "PUT" and name in reply.url):
        press(page, "ControlOrMeta+s")
    assert len(before) == 2 and {path: path.read_bytes() for path in before} == before


def test_a_lecture_names_the_cell_to_run_even_after_a_restart(page, lab):
    cells = ["# Title", code("first = 1"), code("first + 1")]
    lab.open(page, lab.write("settings", cells), kernel=True)
    assert page.evaluate(f"{PANEL}.content.notebookConfig.windowingMode") == "none"
    for _ in range(2):
        page.locator(".cm-content", has_text="first + 1").click()
        press(page, "Control+Enter")
        expect(page.locator(".jp-OutputArea").last).to_contain_text("starts with `first = 1`")
        page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")


def test_other_peoples_notebooks_get_jupyterlab_and_rise_as_they_come(page, lab):
    path = lab.server.folder / "theirs.ipynb"
    cells = [markdown("# Theirs", "slide"), code("get_ipython().meta.get('journal', 'plain')")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=KERNEL), path)
    lab.open(page, path.name, kernel=True)
    page.locator(".jp-CodeCell .cm-content").click()
    press(page, "Control+Enter")
    expect(page.locator(".jp-OutputArea-output")).to_contain_text("'plain'")
    assert page.evaluate(f"{PANEL}.model.metadata.language_info.version")
    assert page.evaluate(f"{PANEL}.content.notebookConfig.windowingMode") != "none"
    page.locator("[data-command='RISE:preview']").click()
    slides = page.locator("iframe[src*='/rise/']").content_frame
    expect(slides.locator("section.present h1")).to_be_visible()
    expect(slides.locator("#help-b")).to_be_attached()
    expect(slides.locator("link[href$='deck.css'], .deck-signs")).to_have_count(0)
    assert page.context.pages == [page]
