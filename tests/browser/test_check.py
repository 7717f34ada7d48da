"""A report in JupyterLab, in a notebook that is not trusted."""

from playwright.sync_api import expect

from tests.samples import code

ANSWER = """\
from lib import check
def digit_sum(n):
    print("<b>at</b>", n)
    if n:
        digit_sum(n // 10)
    return n % 10
check(digit_sum)"""


def test_a_stored_report_shows_its_words_and_its_tree(page, lab):
    lab.open(page, lab.write("report", ["# Exercise", code(ANSWER)], run=True))
    report = page.locator(".course-check")
    assert "A result is thrown away." in report.inner_text()
    assert "<b>at</b> 10" in report.inner_text()
    assert report.evaluate("box => getComputedStyle(box).borderLeftWidth") == "4px"
    assert report.locator("img").evaluate("image => image.decode().then(() => image.width)") > 0


def test_progress_links_to_exercises_here_and_in_another_lecture(page, lab):
    lab.open(page, "01c_fractals.ipynb", kernel=True)
    page.evaluate("""async () => {
        const { content: notebook, sessionContext } = jupyterapp.shell.currentWidget;
        await sessionContext.ready;
        await sessionContext.session.kernel.info; // a cell that is run before this can be dropped
        notebook.activeCellIndex = notebook.widgets.length - 2;
        await jupyterapp.commands.execute('notebook:run-cell');
        await notebook.scrollToItem(notebook.activeCellIndex); // a cell out of view is not drawn
    }""")
    for heading in ("1c.7 Hilbert's curve", "2.1 How often does each disk move?"):
        page.locator(f'.course-progress a[title^="{heading}"]').last.click()
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()
