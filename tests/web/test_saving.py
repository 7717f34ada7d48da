"""No key loses work, saving keeps up on a slow machine, and a download is what is on the screen."""

import io
import json
import zipfile

from playwright.sync_api import expect

from lecturekit.classroom.homework.assign import assign
from lecturekit.classroom.homework.command import mark
from tests.homework import EXAMPLE, POINTS, RIGHT
from tests.lecturekit.classroom.homework.test_exam_exercises import FORMAT_2, KINDS
from tests.web.visitor import PANEL, sources

LECTURE = "02_hanoi.ipynb"
STUB = "raise NotImplementedError"
FIRST, SECOND = "  # typed in the first tab", "  # and these words in the second"
# Makes each save from now on wait until `release()`, or fail.
HOLD_SAVES = """() => {
    const { contents } = jupyterapp.serviceManager, save = contents.save.bind(contents);
    const held = new Promise(resolve => (window.release = resolve));
    contents.save = (...values) => ((window.isHeld = true), held.then(() => save(...values)));
}"""
FAIL_SAVES = """() => {
    jupyterapp.serviceManager.contents.save = () => Promise.reject(new Error("The disk is full."));
}"""


def two_tabs(visitor):
    visitor.open(LECTURE)
    other = visitor.second_tab()
    other.open(LECTURE)
    cells = enumerate(visitor.cells())
    return other, [i for i, cell in cells if cell["source"].endswith(STUB)]


def wait_until_stored(visitor, text, name=LECTURE):
    visitor.wait_until(lambda: text in sources(visitor.stored(name)))


def test_two_tabs_keep_both_answers(typist):
    other, (one, two, *_) = two_tabs(typist)
    other.slow_down()
    before = [cell["source"] for cell in other.cells()]
    typist.type_after(one, FIRST)
    wait_until_stored(typist, FIRST)
    other.type_after(two, SECOND)
    wait_until_stored(other, SECOND)
    other.page.keyboard.type(" and on")  # the cursor is still in its place
    wait_until_stored(other, f"{SECOND} and on")

    typist.page.evaluate("dispatchEvent(new Event('focus'))")
    typist.wait_until(lambda: " and on" in typist.cells()[two]["source"])
    before[one] += FIRST
    before[two] += f"{SECOND} and on"
    for cells in (typist.cells(), other.cells(), other.stored(LECTURE)["cells"]):
        assert [cell["source"] for cell in cells] == before


def test_two_tabs_keep_both_versions_of_one_answer(typist):
    other, (one, *_) = two_tabs(typist)
    stub = other.cells()[one]["source"]
    other.page.evaluate(f"() => void ({PANEL}.context.save = async () => {{}})")
    other.type_after(one, SECOND)
    typist.type_after(one, FIRST)
    wait_until_stored(typist, FIRST)
    other.page.evaluate(f"delete {PANEL}.context.save")
    expect(other.page.get_by_text("in a cell that you changed here too")).to_be_visible()
    other.page.keyboard.type(" and on")
    wait_until_stored(other, f"{SECOND} and on")
    both = [cell["source"] for cell in other.stored(LECTURE)["cells"][one : one + 2]]
    assert both == [stub + FIRST, f"{stub}{SECOND} and on"]


def test_a_new_notebook_keeps_its_first_cell(typist):
    typist.open("99_glossary.ipynb")
    typist.command("notebook:create-new", kernelName="python")
    typist.wait_until_open("Untitled.ipynb")
    typist.page.evaluate(f"{PANEL}.context.save()")
    typist.type_after(0, FIRST)
    wait_until_stored(typist, FIRST, "Untitled.ipynb")
    assert [cell["source"] for cell in typist.cells()] == [FIRST]


def test_a_text_file_that_a_cell_writes_while_it_is_being_edited(typist):
    write = """content => jupyterapp.serviceManager.contents.save(
        'player.py', { type: 'file', format: 'text', content }).then(() => {})"""
    typist.open("99_glossary.ipynb")
    typist.page.evaluate(write, "DEPTH = 1")
    typist.command("docmanager:open", path="player.py")
    typist.page.locator(".jp-FileEditor .cm-content").get_by_text("DEPTH").click()
    typist.page.evaluate(write, "DEPTH = 2")
    typist.page.keyboard.press("End")
    typist.page.keyboard.type("0  # mine")
    typist.wait_until(lambda: typist.stored("player.py") == "DEPTH = 10  # mine")
    assert typist.stored("player (copy).py") == "DEPTH = 2"

    typist.command("filebrowser:refresh")
    typist.page.locator(".jp-DirListing-item", has_text="player (copy).py").click()
    typist.page.keyboard.press("F2")
    typist.page.locator(".jp-DirListing-editor").fill("player.py")
    typist.page.keyboard.press("Enter")
    typist.press("Cancel")  # "Overwrite file?"
    assert typist.stored("player.py") == "DEPTH = 10  # mine"


def test_slow_saves_that_overlap_ask_nothing_and_saving_goes_on(newcomer):
    page = newcomer.page
    page.clock.install()
    newcomer.open(LECTURE)
    newcomer.slow_down()
    page.evaluate(HOLD_SAVES)
    newcomer.type_after(place := newcomer.place_of(STUB), FIRST)
    page.wait_for_function("window.isHeld")
    page.keyboard.press("ControlOrMeta+s")
    page.clock.fast_forward("10:00")
    page.evaluate("release()")
    wait_until_stored(newcomer, FIRST)
    newcomer.type_after(place, SECOND)
    wait_until_stored(newcomer, FIRST + SECOND)
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_every_download_has_what_is_on_the_screen(typist):
    page = typist.page

    def from_the_list():
        page.locator(".jp-DirListing-item", has_text=LECTURE).click(button="right")
        page.locator('.lm-Menu [data-command="filebrowser:download"]').click()

    def all_of_it():
        packed = typist.downloaded(lambda: typist.press("Download it all"))
        return zipfile.ZipFile(io.BytesIO(packed)).read(f"my-course/{LECTURE}")

    export = ("File", "Save and Export Notebook As", "Notebook (ipynb)")
    ways = [
        lambda: typist.downloaded(from_the_list),
        lambda: typist.downloaded(lambda: typist.choose("File", "Download")),
        lambda: typist.downloaded(lambda: typist.choose(*export)),
        all_of_it,
    ]
    # The timer that saves never rings.
    page.add_init_script("""const usual = setTimeout;
        window.setTimeout = (run, wait, ...rest) => wait !== 2000 && usual(run, wait, ...rest);""")
    typist.open(LECTURE)
    typist.slow_down()
    place = typist.place_of(STUB)
    for number, way in enumerate(ways):
        typist.type_after(place, typed := f"  # way {number}")
        assert typed not in sources(typist.stored(LECTURE))
        assert typed in sources(json.loads(way()))

    page.evaluate(FAIL_SAVES)
    typist.type_after(place, FIRST)
    assert FIRST in sources(json.loads(all_of_it()))
    expect(page.get_by_text("The disk is full.")).to_be_visible()


def test_a_homework_is_brought_in_checked_handed_in_and_marked(newcomer, tmp_path):
    assign(str(EXAMPLE), tmp_path)
    newcomer.open("99_glossary.ipynb")
    assert newcomer.bring_back(tmp_path / EXAMPLE.name) == "1 file was brought back."
    newcomer.wait_until_open(EXAMPLE.name)
    answer = newcomer.place_of("def squeeze")
    newcomer.run(newcomer.place_of("examples_check"))
    newcomer.type_into(answer, "def squeeze(text): return text")
    newcomer.run(answer, answer + 1)
    assert newcomer.text_of(answer + 1).startswith("✗")

    newcomer.slow_down()
    newcomer.page.evaluate(HOLD_SAVES)
    newcomer.type_into(answer, RIGHT["squeeze"])
    newcomer.run(answer, answer + 1)
    assert newcomer.text_of(answer + 1).startswith("✓")
    handed_in = tmp_path / "ana.ipynb"
    handed_in.write_bytes(newcomer.downloaded(lambda: newcomer.press("Download to hand in")))
    [row] = mark(str(EXAMPLE), handed_in, tmp_path / "marks")
    assert row.total == POINTS["squeeze"]


def test_a_homeworks_data_modules_and_objects_work_in_the_browser(newcomer):
    newcomer.open("99_glossary.ipynb")
    newcomer.bring_back(FORMAT_2)
    newcomer.wait_until_open(FORMAT_2.name)
    for place in map(newcomer.place_of, ["examples_check", "class Link:"]):
        newcomer.run(place)
        assert newcomer.text_of(place) == ""
    for kind in KINDS:
        for answer, mark_ in [(min(kind.wrong), "✗"), (kind.right, "✓")]:
            report = newcomer.result_of(f"exec({answer!r}); print(check({kind.name}))")
            assert report.startswith(mark_), report


def test_a_folder_can_be_made_filled_renamed_and_listed(newcomer):
    newcomer.open("99_glossary.ipynb")
    newcomer.result_of("import os; os.makedirs('mine/deep'); print(file=open('mine/deep/a', 'w'))")
    renamed = "os.rename('mine', 'ours'); os.listdir('ours'), os.listdir('ours/deep')"
    assert newcomer.result_of(renamed) == "(['deep'], ['a'])"
