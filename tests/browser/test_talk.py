"""A teacher gives a talk, with real keys and clicks, and makes mistakes."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from lecturekit import course
from lecturekit.authoring import notebooks
from lecturekit.authoring.browser import OUTSIDE
from lecturekit.authoring.server import serve
from tests.browser.lab import (
    SLIDE,
    Lab,
    leave_slides,
    open_slides,
    press,
    throttle,
    wait_until_idle,
)
from tests.samples import code, folded, markdown, note, prediction, write_lecture

PLAYER = "<p id='player'>still</p><script>player.textContent = 'moving'</script>"
TALK = [
    *("# Title", folded("# Set-up\nbase = 20\nprint(end='')")),
    *("## Define", code("def f():\n    return base + 1"), note("Ask **why** $x^2$.")),
    *("## Try", code("f()"), markdown("One", "fragment"), code("f() * 2", "fragment")),
    *("## Predict", prediction("Short.")),
    *("## Picture", folded("# The code for this picture\nprint('drawn', base)")),
    *("## Full", code("x = 1\n" * 17 + "x")),
    "## The end",
]
DEFINE, TRY, PREDICT, PICTURE, FULL, END = range(2, 8)


@pytest.fixture
def talk(page, lab, request):
    """The sample lecture, open as a deck."""
    name = lab.write(request.node.name[5:40], TALK)
    lab.present(page, name)
    return lab.server.folder / name


def go(page, number):
    press(page, "Escape", *str(number), "Enter")


def on_slide(page, title):
    expect(page.locator(f"{SLIDE} :is(h1, h2)")).to_contain_text(title)


def retype(page, source):
    press(page, "Enter", "ControlOrMeta+a")
    page.keyboard.insert_text(source)


def run(page):
    press(page, "Control+Enter")
    wait_until_idle(page)
    return page.locator(f"{SLIDE} .jp-mod-active .jp-OutputArea")


def editor(page):
    return page.locator(f"{SLIDE} .jp-CodeCell .cm-content").first


def test_the_keys_turn_the_slides_and_change_no_cell(page, talk):
    cells = page.locator(".jp-Cell").count()
    go(page, DEFINE)
    run(page)
    press(page, *"xadmyz", "d", "Shift+M", "ArrowRight")
    for forward, back in [("ArrowRight", "ArrowLeft"), ("ArrowDown", "ArrowUp")]:
        for key, shown in [(forward, 1), (forward, 2), (back, 1), (back, 0)]:
            press(page, key)
            expect(page.locator(f"{SLIDE} .fragment.visible")).to_have_count(shown)
    press(page, "Shift+Space")
    on_slide(page, "Define")
    expect(editor(page)).to_be_visible()

    for blank, unblank in [("b", "b"), (".", "PageDown")]:
        press(page, blank)
        expect(page.locator(".deck-blank")).to_be_visible()
        press(page, unblank)
        expect(page.locator(".deck-blank")).to_be_hidden()
        on_slide(page, "Define")

    editor(page).click()
    press(page, "ControlOrMeta+End", "Space", "b", "PageDown", "Space")
    expect(page.locator(f"{SLIDE} .fragment.visible p")).to_have_text("One")
    press(page, "Home", "Tab", "Tab", "Tab", "Control+Enter")
    on_slide(page, "Title")
    press(page, "End", "Control+Enter")
    expect(page.locator(".deck-message")).to_contain_text("no code on this slide")
    expect(page.locator(".jp-Cell")).to_have_count(cells)
    assert (
        page.locator(".cm-content").all_text_contents().count("def f():    return base + 1 b") == 1
    )


def test_what_runs_is_the_code_on_the_slides_and_edits_can_be_undone(page, talk):
    go(page, TRY)
    expect(run(page)).to_contain_text("21")
    press(page, "PageDown", "PageDown")
    expect(run(page)).to_contain_text("42")

    go(page, DEFINE)
    retype(page, "def f(): return 7")  # and not run
    press(page, "PageDown")
    expect(run(page)).to_have_text(re.compile(r"7\s*$"))
    press(page, "PageUp", "ControlOrMeta+z")
    expect(editor(page)).to_contain_text("base + 1")
    press(page, "ControlOrMeta+Shift+z")
    expect(editor(page)).to_have_text("def f(): return 7")

    retype(page, "def f(:")
    press(page, "PageDown")
    run(page)
    expect(page.locator(".deck-message")).to_contain_text("slide 2 failed (SyntaxError)")
    press(page, "PageUp", "r", "PageDown")
    expect(run(page)).to_contain_text("21")


def test_r_restores_what_was_edited_wherever_that_is(page, lab):
    method = "def f():\n    return 21"
    cells = ["# Title", "## Both", code(method), code("f()"), "## Call", code("f() * 2"), "## End"]
    lab.present(page, lab.write("restored", cells))
    message = page.locator(".deck-message")
    press(page, "PageDown", "r")
    expect(message).to_contain_text("Every cell is as the lecture has it")
    retype(page, "def f(): return 1 / 0")
    press(page, "Shift+Enter")
    expect(run(page)).to_contain_text("ZeroDivisionError")
    press(page, "r")
    expect(editor(page)).to_contain_text("return 21")
    expect(run(page)).to_have_text(re.compile(r"21\s*$"))

    editor(page).click()
    press(page, "ControlOrMeta+z", "PageDown")
    expect(run(page)).to_contain_text("ZeroDivisionError")
    page.keyboard.down("r")
    page.keyboard.down("r")  # held, and so repeated
    page.keyboard.up("r")
    expect(message).to_contain_text("Slides that you edited: 2.")
    press(page, "r")
    expect(message).to_contain_text("The code is restored")
    expect(run(page)).to_contain_text("42")


def test_input_has_a_box_that_takes_the_keys(page, talk):
    box = page.locator(f"{SLIDE} .jp-Stdin-input:visible")
    throttle(page)
    go(page, DEFINE)
    retype(page, "n = int(input('How many?')) + int(input('And?'))\ndef f(): return n\nf()")
    press(page, "Control+Enter")
    for prompt, keys in [("How many?", ["4", "Enter"]), ("And?", ["3", "Shift+Enter"])]:
        expect(page.locator(f"{SLIDE} .jp-Stdin:visible")).to_contain_text(prompt)
        expect(box).to_be_focused()
        press(page, *keys)
    wait_until_idle(page)
    expect(page.locator(f"{SLIDE} .jp-OutputArea-output:visible").last).to_have_text("7")
    press(page, "Space")
    on_slide(page, "Try")

    # An earlier cell asks: the deck turns to its box, and then comes back.
    press(page, "PageUp")
    retype(page, "word = input()\ndef f(): return word")
    press(page, "PageDown", "Control+Enter")
    expect(box).to_be_focused()
    on_slide(page, "Define")
    press(page, "Escape", "Enter", *"b 2", "Enter")
    on_slide(page, "Try")
    expect(page.locator(f"{SLIDE} .jp-OutputArea").first).to_contain_text("'b 2'")

    wait_until_idle(page)
    retype(page, "input()")
    press(page, "Control+Enter")
    expect(box).to_be_focused()
    press(page, "Escape", "i")
    wait_until_idle(page)
    expect(box).to_have_count(0)
    retype(page, "base")
    expect(run(page)).to_contain_text("20")


def test_tab_completes_with_the_names_of_the_earlier_slides(page, talk):
    choices = page.locator(".jp-Completer-item:visible")
    throttle(page)
    go(page, TRY)
    retype(page, "base.bit_l")
    press(page, "Tab")
    expect(editor(page)).to_have_text("base.bit_length")
    press(page, *["Backspace"] * len("length"), "Tab")
    expect(choices).to_have_text([re.compile("bit_count"), re.compile("bit_length")])
    expect(choices.last).to_be_in_viewport(ratio=1)
    press(page, "Escape")
    expect(choices).to_have_count(0)
    press(page, "Tab")
    expect(choices).to_have_count(2)
    press(page, "ArrowDown", "Enter", *"()")
    expect(editor(page)).to_have_text("base.bit_length()")
    expect(run(page)).to_contain_text("5")

    retype(page, "x")
    press(page, "Home", "Tab")
    assert editor(page).text_content() == "    x"
    retype(page, "base.")
    press(page, "Tab")
    expect(choices.first).to_be_visible()
    press(page, "PageDown", "Space")
    expect(choices).to_have_count(0)
    expect(page.locator(f"{SLIDE} .fragment.visible")).to_have_count(2)


def test_an_endless_loop_shows_a_sign_and_can_be_stopped(page, lab, talk):
    sign = page.locator(".deck-running")
    go(page, DEFINE)
    retype(page, "print('in', flush=True)\nwhile True: pass")
    output = page.locator(f"{SLIDE} .jp-OutputArea").first
    press(page, "Control+Enter")
    expect(output).to_contain_text("in")
    expect(sign).to_contain_text("Running")
    press(page, "i")
    expect(output).to_contain_text("KeyboardInterrupt")
    go(page, PICTURE)
    run(page)
    go(page, TRY)  # going back runs the lecture again, but not the loop
    expect(run(page)).to_contain_text("NameError")

    retype(page, "import signal; signal.signal(2, signal.SIG_IGN); print('deaf')\nwhile True: pass")
    press(page, "Control+Enter")
    expect(output).to_contain_text("deaf")
    sign.get_by_role("button", name="Stop").click()
    with page.expect_response(re.compile("/restart")):
        sign.get_by_role("button", name="Restart Python").click()
    # The server does not wait for the outputs of a kernel that it takes to be busy.
    assert "busy" not in [kernel["execution_state"] for kernel in lab.server.ask("GET", "kernels")]
    wait_until_idle(page)
    go(page, PICTURE)
    expect(run(page)).to_contain_text("drawn 20")

    go(page, FULL)
    retype(page, "import os; os._exit(1)")
    press(page, "Control+Enter")
    expect(page.locator(".deck-message")).to_contain_text("Python had to restart")
    expect(page.locator(".jp-Dialog")).to_have_count(0)
    wait_until_idle(page)
    retype(page, "base + 5")
    expect(run(page)).to_contain_text("25")


def test_an_error_on_a_full_slide_can_be_read(page, talk):
    go(page, FULL)
    for lines in (17, 60):
        retype(page, "x = 1\n" * lines + "x / 0")
        last_line = run(page).get_by_text("ZeroDivisionError").last
        expect(last_line).to_be_in_viewport(ratio=1)
        if lines == 17:
            expect(page.locator(f"{SLIDE} h2")).to_be_in_viewport(ratio=1)
    press(page, "r")
    expect(page.locator(SLIDE)).not_to_have_attribute("data-shrunk", "")


def test_the_mouse_gives_nothing_away(page, talk):
    go(page, PREDICT)
    first, second = page.locator(f"{SLIDE} details").all()
    look = "card => [getComputedStyle(card).background, getComputedStyle(card).borderColor]"
    first.hover()
    assert first.evaluate(look) == second.evaluate(look)
    first.locator("summary").dblclick()
    first.locator("p").dblclick()
    page.locator(f"{SLIDE} h2").dblclick()
    press(page, "Enter")
    seen = page.locator(SLIDE).inner_text()
    assert "Not so." in seen and "Right." not in seen and "#" not in seen
    assert first.evaluate(look) != second.evaluate(look)

    press(page, "Space")
    expect(run(page)).to_contain_text("drawn 20")
    for is_shown in (False, True, False):
        assert ("The code for" in page.locator(SLIDE).inner_text()) == is_shown
        press(page, "c")
        page.evaluate("new Promise(requestAnimationFrame)")


def test_a_reload_keeps_the_place_and_the_edits_and_a_resize_the_fit(page, lab, talk):
    go(page, TRY)
    retype(page, "f() + 100")
    run(page)
    press(page, "PageDown")
    page.reload()
    expect(page.locator(f"{SLIDE} .fragment.visible")).to_have_count(1)
    expect(editor(page)).to_have_text("f() + 100")
    expect(run(page)).to_contain_text("121")
    assert len(lab.server.ask("GET", "sessions")) == 1
    for width, height in [(800, 450), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            """width => {
              const box = document.querySelector('.slides').getBoundingClientRect();
              return Math.abs(box.left) + Math.abs(box.top) + Math.abs(box.width - width) < 3;
            }""",
            arg=width,
        )


def test_the_notes_window_follows_the_talk_and_takes_the_clicker(page, lab, talk):
    with page.expect_popup() as opened:
        press(page, "t")
    notes = opened.value
    expect(notes.locator("#place")).to_have_text("Slide 1 of 7")
    press(notes, "PageDown")
    on_slide(page, "Define")
    expect(notes.locator("#notes strong")).to_have_text("why")
    expect(notes.locator("#notes strong")).to_be_visible()
    seen = notes.locator("body").inner_text()
    assert seen.count("For the teacher") == 1 and "**" not in seen and "$" not in seen
    expect(notes.locator("#next h2")).to_contain_text("Try")

    retype(page, "print('live')")
    expect(run(page)).to_contain_text("live")
    expect(notes.locator("#now .jp-OutputArea")).to_contain_text("live")
    expect(notes.locator("#kept")).to_contain_text("talks/")
    # Nothing in it can save, or find that the file has changed.
    assert len(notes.frames) == 1
    assert [kernel["connections"] for kernel in lab.server.ask("GET", "kernels")] == [1]

    page.reload()
    page.wait_for_function("window.courseDeck")
    press(notes, "PageDown", "b")
    on_slide(page, "Try")
    expect(notes.locator("#state")).to_have_text("The screen is black.")


def test_alt_r_starts_and_leaves_the_same_deck(page, lab):
    name = lab.write("alt r é", TALK)
    lab.open(page, name, kernel=True)
    page.locator(".cm-content", has_text="f() * 2").click()
    slides = open_slides(page)
    on_slide(slides, "Try")
    before = (lab.server.folder / name).read_bytes()
    retype(slides, "f() + 100")
    expect(run(slides)).to_contain_text("121")
    assert len(lab.server.ask("GET", "kernels")) == 2
    press(slides, "End")
    leave_slides(slides)
    expect(page.locator(".jp-Cell.jp-mod-active")).to_contain_text("The end")
    expect(page.locator(".jp-Notebook")).not_to_contain_text("100")
    assert (lab.server.folder / name).read_bytes() == before
    [kept] = lab.server.folder.glob("talks/alt r é_*")
    assert "f() + 100" in kept.read_text()
    expect(page.get_by_text(kept.name)).to_be_visible()

    with page.expect_popup() as opened:
        page.locator("[data-command='RISE:preview']").click()
    slides = opened.value
    slides.locator(".deck-started").wait_for(state="attached")
    press(slides, "PageUp")
    slides.reload()
    slides.locator(".deck-started").wait_for(state="attached")
    on_slide(slides, "Full")
    leave_slides(slides)
    expect(page.locator(".jp-Cell.jp-mod-active")).to_contain_text("Full")
    lab.wait_until(page, lambda: len(lab.server.ask("GET", "kernels")) == 1)


def test_make_slides_starts_anywhere_and_never_changes_the_lecture(page, tmp_path):
    folder = tmp_path / "lectures"
    folder.mkdir()
    (folder / "rise.css").write_bytes((course.NOTEBOOKS / "rise.css").read_bytes())
    cells = [
        *("# Title", code("%load_ext lib\nfrom IPython.display import HTML")),
        code("hidden: int = 20\nprint('set-up noise')", "skip"),
        *("## First version", code("def f() -> int:\n    return hidden + 1")),
        *("## Tried", code("f()")),
        *("## On purpose", code("1 / 0", tags=["raises-exception"])),
        *("## Second version", code("def f() -> int:\n    return hidden + 2")),
        *("## Tried again", code("f()")),
        *("## Still checked", code("word: str = f()", tags=["type-error"])),
        *("## Player", code(f"HTML({PLAYER!r})")),
    ]
    path = write_lecture(folder / "99_sample.ipynb", cells)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    outside = []
    page.on("request", lambda request: OUTSIDE.match(request.url) and outside.append(request.url))
    command = ["lecturekit.authoring.decks.slides", "99", f"--folder={folder}"]
    with serve(folder, tmp_path, command) as server:
        Lab(server).present(page, path.name)
        expect(page.locator("#player")).to_have_text("moving")
        for number, output in [(6, "22"), (3, "21"), (7, "Type check")]:
            go(page, number)
            shown = run(page).locator(".jp-OutputArea-output")
            expect(shown).to_have_count(1)
            expect(shown).to_contain_text(output)
            expect(page.locator(".deck-message")).to_be_hidden()
        retype(page, "open('made.txt', 'w').close()")
        run(page)
        press(page, "ControlOrMeta+s")
        expect(page.locator(".deck-message")).to_contain_text("Saved as talks/99_sample_")
        page.close()
    assert outside == []
    notebooks.build(path)
    assert {file: file.read_bytes() for file in folder.iterdir()} == before
    made, edited = re.findall(r'Kept from this talk: "(.*)"', (tmp_path / "server.log").read_text())
    assert made.endswith("made.txt")
    assert "made.txt" in nbformat.read(edited, as_version=4).cells[-3].source


def test_a_talk_in_firefox(firefox, lab):
    name = lab.write("firefox", TALK)
    firefox.goto(lab.server.url(f"rise/{name}"))
    firefox.wait_for("Boolean(window.courseDeck)")
    firefox.press("PageDown", "ArrowRight", "x", "Control+Enter")
    firefox.wait_for_text(f"{SLIDE} .jp-OutputArea", "21")
    firefox.click(f"{SLIDE} .jp-CodeCell .cm-content")
    firefox.press("Control+a", *"while 1: pass", "Control+Enter")
    firefox.wait_for_text(".deck-running", "Running…")
    firefox.press("Control+z")
    firefox.wait_for_text(f"{SLIDE} .jp-CodeCell .cm-content", "f()")
    firefox.press("i")
    firefox.wait_for("document.querySelector('.deck-running').hidden")
    firefox.press("Enter", "PageDown", "Space", "Space")
    firefox.click(f"{SLIDE} summary", times=2)
    firefox.wait_for_text(SLIDE, "Not so.")
    assert "Right." not in firefox.evaluate(f"document.querySelector('{SLIDE}').innerText")
    firefox.reload()
    firefox.wait_for("Boolean(window.courseDeck)")
    firefox.wait_for_text(SLIDE, "Predict")
    firefox.resize(800, 450)
    firefox.wait_for("document.querySelector('.slides').getBoundingClientRect().right < 802")

    slides = firefox.tab
    firefox.press("2", "Enter", "t")
    firefox.switch_to("notes.html")
    firefox.wait_for_text("#notes", "Ask why")
    firefox.press("PageDown")
    firefox.tab = slides
    firefox.wait_for_text(SLIDE, "Try")


def test_alt_r_in_firefox(firefox, lab):
    name = lab.write("firefox_lab", TALK)
    firefox.goto(lab.server.url(f"lab/tree/{name}") + "&reset")
    firefox.wait_for("document.querySelector('.jp-Cell') && !window['jupyterlab-splash']")
    firefox.click(".jp-Notebook h1")
    notebook = firefox.tab
    firefox.press("Alt+r")
    firefox.switch_to("#1")
    firefox.wait_for("Boolean(window.courseDeck)")
    firefox.press("PageDown")
    firefox.evaluate("void setTimeout(courseDeck.actions.leave, 500)")  # the tab must outlast this
    firefox.tab = notebook
    firefox.wait_for_text(".jp-Cell.jp-mod-active", "Define")
