"""Two students on a real hub, in Chromium, with the course installed from its wheel."""

from contextlib import ExitStack

import nbformat
import pytest
from playwright.sync_api import expect

from lecturekit.authoring.browser import chromium, offline_page
from lecturekit.classroom import backups
from tests.hub.running import SECONDS, running_hub
from tests.wheel import build_wheel, install

LECTURE, UNTOUCHED = "01_recursion.ipynb", "02_hanoi.ipynb"
ANSWER = "def digit_sum(n: int) -> int:\n    return n % 10 + digit_sum(n // 10) if n else 0  # {}"
CORRECTION = "A correction from the teacher."
NAMES = ["ana", "ben"]
PATIENCE = SECONDS * 1000 / 2


class Student:
    def __init__(self, hub, name, page):
        self.hub, self.name, self.page = hub, name, page
        self.copy = hub.copy_of(name)
        self.address = f"{hub.address}/user/{name}"
        page.set_default_timeout(PATIENCE)

    def log_in(self):
        self.page.goto(f"{self.hub.address}/hub/logout")
        self.page.get_by_label("Username").fill(self.name)
        self.page.get_by_label("Password").fill(self.hub.password)
        self.page.locator("#login_submit").click(no_wait_after=True)

    def wait_for_lab(self):
        self.page.locator("#jp-MainLogo").wait_for()
        self.page.evaluate("jupyterapp.restored")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def open(self, name):
        self.page.goto(f"{self.address}/lab/tree/{name}?reset")
        self.wait_for_lab()
        self.page.wait_for_function(
            """name => {
                const panel = jupyterapp.shell.currentWidget
                return panel?.context?.path === name && panel.context.isReady
                    && panel.sessionContext.session?.kernel?.connectionStatus === "connected"
            }""",
            arg=name,
        )

    def command(self, name):
        self.page.evaluate("async name => void await jupyterapp.commands.execute(name)", name)

    def cell(self, text):
        return self.page.locator(".jp-Notebook:visible .jp-Cell", has_text=text).first


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("wheel")
    with pytest.MonkeyPatch.context() as patch:
        return install(build_wheel(scratch), scratch, patch)


@pytest.fixture(scope="module")
def students(site, tmp_path_factory):
    """Both have just logged in for the first time."""
    scratch = tmp_path_factory.mktemp("hub")
    (scratch / "ana").mkdir()
    (scratch / "ana/random.py").write_text("raise SystemExit('This file is not for the server.')")
    with ExitStack() as stack:
        hub = stack.enter_context(running_hub(scratch, NAMES, {"PYTHONPATH": str(site)}))
        browser = stack.enter_context(chromium())
        both = [Student(hub, name, stack.enter_context(offline_page(browser))) for name in NAMES]
        for student in both:
            student.log_in()
        for student in both:
            student.wait_for_lab()
        yield both


def test_the_first_login_opens_a_copy_of_ones_own(students, site):
    shipped = {path.name for path in (site / "lecturekit/classroom/lectures").iterdir()}
    for student in students:
        title = student.page.locator(".jp-Notebook h1").first
        expect(title).to_contain_text("Game Trees", timeout=PATIENCE)
        assert {path.name for path in student.copy.glob("[!.]*")} == shipped - {"checks", "locale"}


def test_each_is_refused_at_the_others_server(students):
    for student in students:
        token = student.page.evaluate(
            "JSON.parse(document.getElementById('jupyter-config-data').text).token"
        )
        headers = {"Authorization": f"token {token}"}
        for owner in students:
            expected = 200 if owner is student else 403
            for route in ("lab", f"rise/{LECTURE}"):
                assert student.page.request.get(f"{owner.address}/{route}").status == expected
            for route in (f"api/contents/{LECTURE}", "api/kernels"):
                reply = student.page.request.get(f"{owner.address}/{route}", headers=headers)
                assert reply.status == expected


def test_the_courses_settings_and_deck_are_in_use(students):
    ana, _ = students
    ana.open(LECTURE)
    prediction = ana.cell("(a)")
    prediction.locator("summary").first.dblclick()
    ana.page.keyboard.press("Enter")
    expect(prediction.locator(".jp-RenderedMarkdown")).to_be_visible()
    assert "Right." not in prediction.inner_text()

    with ana.page.expect_popup() as popup:
        ana.page.keyboard.press("Alt+r")
    slides = popup.value
    expect(slides.locator("section.present > .present h2")).to_contain_text(
        "Predict", timeout=PATIENCE
    )
    slides.locator("body.deck-started").wait_for(state="attached")
    with slides.expect_event("close"):
        slides.keyboard.down("Alt")
        slides.keyboard.down("r")


def test_answers_outlast_an_update_and_corrections_arrive(students, site):
    for student in students:
        student.open(LECTURE)
        student.cell("def digit_sum").locator(".cm-content").click()
        student.page.keyboard.press("ControlOrMeta+a")
        student.page.keyboard.insert_text(ANSWER.format(student.name))
        student.command("notebook:run-all-cells")
        # The command returns at the cell that fails on purpose, while the rest still run.
        student.page.wait_for_function(
            """() => [...jupyterapp.shell.currentWidget.model.cells]
                .findLast(cell => cell.type === "code").executionCount"""
        )
        student.command("docmanager:save")
        cells = nbformat.read(student.copy / LECTURE, as_version=4).cells
        [checked] = [cell for cell in cells if cell.source == "check(digit_sum)"]
        assert "✓ digit_sum: passed" in str(checked.outputs), checked.outputs
        student.page.goto("about:blank")
        student.hub.stop(student.name)
    assert "without encryption" not in students[0].hub.log()

    for name in (LECTURE, UNTOUCHED):
        path = site / "lecturekit/classroom/lectures" / name
        notebook = nbformat.read(path, as_version=4)
        notebook.cells[0].source += f"\n\n{CORRECTION}"
        nbformat.write(notebook, path)

    for student in students:
        student.log_in()
    for student in students:
        student.wait_for_lab()
        own = student.copy / LECTURE
        sources = [cell.source for cell in nbformat.read(own, as_version=4).cells]
        assert ANSWER.format(student.name) in sources
        assert CORRECTION in sources[0]
        assert "✓ digit_sum: passed" in own.read_text()
        [backup] = (student.copy / backups.FOLDER).iterdir()
        assert CORRECTION not in backup.read_text() and f"# {student.name}" in backup.read_text()
        assert CORRECTION in (student.copy / UNTOUCHED).read_text()


def test_a_student_changes_language_and_keeps_it_and_her_answer(students):
    ana, ben = students
    ana.open(LECTURE)
    ana.page.locator(".course-languages").select_option("ja")
    with ana.page.expect_event("load"):
        ana.page.locator(".jp-Dialog .jp-mod-accept").click()
    ana.wait_for_lab()
    ana.page.goto("about:blank")
    ana.hub.stop(ana.name)
    ana.log_in()
    ana.wait_for_lab()
    ana.open(LECTURE)
    expect(ana.page.locator(".lm-MenuBar-itemLabel").first).to_have_text("ファイル")
    expect(ana.page.locator(".jp-Notebook:visible")).to_have_attribute("lang", "ja")
    cells = nbformat.read(ana.copy / LECTURE, as_version=4).cells
    assert ANSWER.format(ana.name) in [cell.source for cell in cells]
    assert "course_language" not in (ben.copy / LECTURE).read_text()
