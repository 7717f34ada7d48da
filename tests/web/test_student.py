"""A student's visit: exercises, boards, mistakes, and coming back."""

import pytest
from playwright.sync_api import expect

from lecturekit.exercises import Fault
from tests.web.visitor import PANEL, SHOWN

LECTURE = "01_recursion.ipynb"
WRONG = "def digit_sum(n: int) -> int:\n    return n % 10"
RIGHT = "def digit_sum(n: int) -> int:\n    return n % 10 + digit_sum(n // 10) if n else 0"
SET_UP = """%load_ext lib
from functools import cache
from lib import check, play, show, steps, trace, tournament, whole_class
from lib.games import Nim, TicTacToe"""
SCRATCH = "scratch.ipynb"
MAKE_SCRATCH = """async path => {
    const { contents } = jupyterapp.serviceManager;
    const glossary = await contents.get('99_glossary.ipynb', { content: true });
    const content = { ...glossary.content, cells: [] };
    await contents.save(path, { type: 'notebook', format: 'json', content });
}"""


def test_an_exercise_a_board_and_a_reload(newcomer, host):
    page = newcomer.page
    page.goto(f"{host.address}read/01_recursion.html")
    page.get_by_role("link", name="Run it").click()
    newcomer.wait_until_open(LECTURE)
    expect(page.get_by_text("Your work is saved only in this browser.")).to_be_visible()
    option = page.locator(f"{SHOWN} details").filter(has_text="(a)").first
    option.locator("summary").click()
    expect(option.locator("p").first).to_be_visible()

    newcomer.run(newcomer.place_of("# Set-up for the exercises"))
    answer = newcomer.place_of("def digit_sum")
    for source, verdict in [(WRONG, "✗"), (RIGHT, "✓")]:
        newcomer.type_into(answer, source)
        page.keyboard.press("Shift+Enter")
        page.keyboard.press("Shift+Enter")
        newcomer.wait_until(lambda mark=verdict: newcomer.text_of(answer + 1).startswith(mark))

    newcomer.run(newcomer.add(f"{SET_UP}\nplay(TicTacToe('XX.OO....'))"))
    board = page.locator(".course-play")
    board.get_by_role("button", name="2", exact=True).click()
    expect(board).to_contain_text("You win")

    newcomer.wait_until_saved()
    page.reload()
    newcomer.wait_until_open(LECTURE)
    assert newcomer.cells()[answer]["source"] == RIGHT

    newcomer.command("notebook:clear-all-cell-outputs")
    newcomer.wait_until_saved()
    newcomer.run(last := newcomer.place_of("progress()"))
    assert newcomer.text_of(last).startswith("You have passed 1 of")
    assert "1.1 Add up the digits (warm-up)" in newcomer.text_of(last)
    page.locator(".course-progress").get_by_role("link", name="2. The Towers of Hanoi").click()
    newcomer.wait_until_open("02_hanoi.ipynb")


def test_no_cell_waits_for_the_type_checker(newcomer):
    """mypy's worker is held back, as if it were very slow to start."""
    newcomer.page.add_init_script("""
        const post = Worker.prototype.postMessage;
        const released = new Promise(resolve => (window.releaseMypy = resolve));
        Worker.prototype.postMessage = function (...all) {
            if (all[0]?.name === "checkTypes") released.then(() => post.apply(this, all));
            else post.apply(this, all);
        };""")
    newcomer.open("00_start_here.ipynb")
    typed = newcomer.place_of('Square("3")')
    newcomer.run(newcomer.place_of("%load_ext"), newcomer.place_of("class Square"), typed)
    assert newcomer.text_of(typed) == "33\n"
    expect(newcomer.page.get_by_text("The type checker is starting")).to_be_visible()
    newcomer.page.evaluate("releaseMypy()")
    newcomer.wait_until(lambda: "Type check" in newcomer.text_of(typed))


@pytest.fixture
def student(regular):
    """These tests share a kernel, in a notebook that has no code of its own."""
    if regular.page.evaluate(f"{PANEL}?.context?.path") != SCRATCH:
        regular.page.evaluate(MAKE_SCRATCH, SCRATCH)
        regular.switch_to(SCRATCH)
        assert regular.result_of(SET_UP) == ""
    return regular


def test_a_runaway_recursion_gives_a_message(student):
    for decorators in ["", "@cache\n", "@trace\n", "@trace\n@cache\n"]:
        for body in ["down(n - 1)", "max(down(k) for k in [n - 1])"]:
            said = student.result_of(f"{decorators}def down(n):\n    return {body}\ndown(0)")
            assert "more calls of" in said and "RecursionError" in said


def test_a_wrong_answer_leaves_a_class_with_annotations_whole(student):
    wrong = """
from dataclasses import dataclass, field
@dataclass
class Tally:
    visits: int = 0
    total: int = 0
    children: dict = field(default_factory=dict)
def add_playout(node, moves, result):
    node.visits += 1
    node.total += result
    if moves:
        add_playout(node.children.setdefault(moves[0], Tally()), moves[1:], -result)
    return node
check(add_playout)"""
    assert "Stop after the first new one" in " ".join(student.result_of(wrong).split())
    assert student.result_of("Tally(2)") == "Tally(visits=2, total=0, children={})"


def test_the_guards_of_check(student):
    runaway = "The calls go `digit_sum(0) → digit_sum("
    answers = {
        "def digit_sum(n):\n    while True: pass": Fault.ENDLESS,
        "def digit_sum(n):\n    return digit_sum(n + 1)": runaway,
        "@cache\ndef digit_sum(n):\n    return digit_sum(n + 1)": runaway,
        "def digit_sum(n):\n    return sum(digit_sum(k - 1) for k in [n])": runaway,
        "def digit_sum(n):\n    while True: print('again ' * 50)": Fault.FLOOD,
        "def digit_sum(n, all=[]):\n    while True: all.append([n] * 50_000)": Fault.MEMORY,
        "def digit_sum(n):\n    return input()": Fault.INPUT,
    }
    for answer, words in answers.items():
        assert str(words) in student.result_of(f"{answer}\ncheck(digit_sum)"), answer


@pytest.mark.parametrize(
    "lap", ["pass", "time.sleep(0.01)", "time.sleep(1)", "time.sleep(9999)", "sum(range(10**6))"]
)
def test_stop_ends_an_endless_loop(student, lap):
    source = f"import time\nlaps = 0\nprint('go')\nwhile True:\n    laps += 1\n    {lap}"
    student.start(loop := student.add(source))
    student.wait_until(lambda: "go" in student.text_of(loop))
    student.page.locator(f'{SHOWN} [data-command="notebook:interrupt-kernel"]').click()
    student.wait_until(lambda: "KeyboardInterrupt" in student.text_of(loop))
    assert student.result_of("laps > 0") == "True"


def test_the_page_offers_a_way_out_of_a_loop_that_stop_cannot_end(student):
    source = "import itertools\nall(itertools.repeat(1))"
    student.start(student.add(source))
    student.press("Restart Python")
    student.page.get_by_text("A cell is still running").wait_for(state="detached")
    assert student.stored(SCRATCH)["cells"][-1]["source"] == source
    student.wait_until_idle()
    assert student.result_of(f"{SET_UP}\n6 * 7") == "42"


def test_a_player_steps(student):
    student.run(place := student.add("steps(Nim((1, 2)))"))
    player = student.cell(place).locator(".course-player")
    player.get_by_role("button", name="Forward").click()
    expect(player.locator(".counter")).to_contain_text("1/")


def test_files_that_a_cell_saves_are_among_the_students(student):
    student.result_of("class Box:\n    size = 3")
    student.result_of("%%add_to Box\ndef double(self):\n    return 2 * self.size")
    student.result_of("whole_class(Box).save('box.py')\nshow(Nim((2,))).save('nim.svg')")
    assert student.result_of("import box\nbox.Box().double()") == "6"
    assert "def double" in student.stored("box.py")
    assert "Save it as .svg" in student.result_of("show(Nim((2,))).save('nim.png')")


@pytest.mark.parametrize("name", ["100%.txt", "a%20b.txt", "5% ?#&/取る é.txt"])
def test_a_file_may_have_any_name(student, name):
    source = f"""from pathlib import Path
path = Path({name!r})
path.parent.mkdir(exist_ok=True)
path.write_text("kept")
moved = path.rename(path.with_suffix(".md"))
print(moved.read_text(), moved in moved.parent.iterdir(), path.exists())"""
    assert student.result_of(source) == "kept True False\n"
    assert student.stored(name.replace(".txt", ".md")) == "kept"


def test_a_write_that_the_browser_refuses_is_an_error_and_not_a_wait(student):
    source = "with open('01_recursion.ipynb', 'a') as file:\n    file.write('not JSON')"
    assert "OSError" in student.result_of(source)


def test_a_tournament(student):
    players = "{'first': lambda game: game.moves()[0], 'last': lambda game: game.moves()[-1]}"
    table = student.result_of(f"tournament(TicTacToe(), {players})")
    assert "first" in table and "last" in table and "Error" not in table
