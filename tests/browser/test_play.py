"""Whole games on play()'s board, with a real kernel behind it."""

import re
from time import sleep
from types import SimpleNamespace

from playwright.sync_api import expect

from lecturekit.authoring.decks import deck
from lib.games import ConnectFour
from tests.browser.axe import needs_axe, violations
from tests.samples import code

IMPORTS = "from lib import hanoi, play\nfrom lib.games import ConnectFour, Nim, TicTacToe"
STUDENTS_GAME = """\
from dataclasses import dataclass

@dataclass(frozen=True)
class Sticks:
    left: int
    def moves(self): return [k for k in (1, 2) if k <= self.left]
    def play(self, k): return Sticks(self.left - k)
    def outcome(self): return -1
    def move_name(self, k): return f"<b>{k}</b> & 取る"
    def __str__(self): return f"<i>{self.left}</i>{'' * (1 // (self.left - 3))}"

play(Sticks(5))"""
ALMOST_WON = "557415525133356143113172"
DOUBLE_PRESS = 520  # milliseconds after which a second press counts as a new one


class Board:
    def __init__(self, root):
        self.root = root
        root.wait_for()

    def do(self, gesture):
        """Make a gesture that reaches the kernel, and wait for the machine's reply too."""
        turn = int(self.root.get_attribute("data-turn"))
        self.root.page.wait_for_timeout(DOUBLE_PRESS)
        gesture()
        expect(self.root).to_have_attribute("data-turn", str(turn + 1))
        expect(self.root).not_to_have_attribute("data-mood", "thinking")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.do(self.button(name).click)

    def text(self, part):
        return self.root.locator(f".cp-{part}").inner_text()

    @property
    def position(self):
        return self.root.get_by_role("img").get_attribute("aria-label")


def board_in(page, source):
    cell = page.locator(".jp-CodeCell").filter(has_text=source)
    cell.scroll_into_view_if_needed()
    return Board(cell.locator(".course-play"))


def test_games_are_played_through_in_jupyterlab(page, lab):
    plays = ["play(TicTacToe())", "play(Nim([1, 2, 4]))", 'play(hanoi.State("SS"))', STUDENTS_GAME]
    lab.open(page, lab.write("boards", ["# Boards", code(IMPORTS), *map(code, plays)]))
    lab.run_all(page)

    noughts = board_in(page, "play(TicTacToe")
    noughts.click("0")
    assert noughts.position == "X../.O./..."  # the one reply that does not lose
    noughts.click("1")
    noughts.click("Show values")
    expect(noughts.root.locator(".cp-chip.cp-loss")).to_have_count(4)
    noughts.click("8: a loss")
    assert (noughts.position, noughts.text("headline")) == ("XXO/.O./O.X", "The machine wins")
    expect(noughts.root.locator(".cp-number span:visible")).to_have_count(9)
    noughts.click("Undo")
    assert noughts.position == "XXO/.O./..."
    noughts.click("Machine starts")
    assert (noughts.position.count("X"), noughts.position.count("O")) == (1, 0)

    nim = board_in(page, "play(Nim")
    while nim.text("headline") == "Your move":
        heaps = [int(size) for size in nim.position.split()]
        excess = heaps[0] ^ heaps[1] ^ heaps[2]
        size = next(size for size in heaps if size ^ excess < size)
        nim.do(nim.root.get_by_label(f"take {size - (size ^ excess)} from {size}").first.click)
    assert nim.text("headline") == "You win"
    nim.click("Restart")
    assert nim.position == "1 2 4"

    towers = board_in(page, "play(hanoi")
    towers.button("Peg S").click()
    towers.click("Peg B")
    towers.button("Peg S").click()
    towers.button("Peg B").click()
    assert towers.text("remark") == "Disk 2 cannot go on B."
    for source in "SB":
        towers.button(f"Peg {source}").click()
        towers.click("Peg G")
    assert towers.text("headline") == "Solved in 3 moves"

    sticks = board_in(page, "import dataclass")
    assert sticks.root.locator("svg text").text_content() == "<i>5</i>"
    assert sticks.root.locator(".cp-list button").first.inner_text() == "<b>1</b> & 取る"
    sticks.click("<b>2</b> & 取る")
    assert re.match(r"ZeroDivisionError.*\nin __str__\(\)", sticks.text("error"))
    assert sticks.position == "<i>5</i>"


def twice(page, press):
    """A double press, whose halves the page sees as 200 ms apart however busy the machine is."""
    page.evaluate("""() => {
        const times = [performance.now() + 600, performance.now() + 800];
        const stamp = event => Object.defineProperty(event, "timeStamp", {value: times.shift()});
        addEventListener("click", stamp, true);
        window.unstamp = () => removeEventListener("click", stamp, true);
    }""")
    press()
    page.wait_for_timeout(200)
    press()
    page.evaluate("unstamp()")


def test_a_double_press_acts_once_and_your_move_shows_before_the_reply(page, lab):
    source = f'play(ConnectFour.from_moves("{ALMOST_WON}"), opponent=lambda game: game.moves()[-1])'
    lab.open(page, lab.write("double", ["# Twice", code(IMPORTS), code(source)]))
    lab.run_all(page)
    board = board_in(page, "play(Conn")

    def double_click(name):
        board.button(name).hover()
        board.do(lambda: twice(page, lambda: (page.mouse.down(), page.mouse.up())))

    def moves_played():
        board.click("Show values")  # its answer comes after that of any second press
        return int(board.root.get_attribute("data-played"))

    board.root.evaluate("""root => {
        window.seen = {};
        new MutationObserver(() => seen[root.dataset.played] ??= performance.now())
            .observe(root, {attributeFilter: ["data-played"]});
    }""")
    double_click("4")
    assert page.evaluate("seen[2] - seen[1]") > 400
    assert moves_played() == 2
    board.click("Two players")
    board.click("Show values")
    double_click("4")
    assert moves_played() == 1
    page.keyboard.press("ArrowLeft")
    board.do(lambda: twice(page, lambda: page.keyboard.press("Enter")))
    assert moves_played() == 2
    double_click("Undo")
    assert moves_played() == 1


SCATTERED = """\
from lib.boards import Grid

class Scattered(Nim):
    def board(self):
        places = [(0, 0), (0, 6), (6, 0), (6, 6), (3, 3), (2, 3), (3, 2), (1, 5), (5, 4)]
        return Grid(["." * 7] * 7, clicks=dict(zip(places, self.moves())))

play(Scattered([11]))"""


def test_the_board_keeps_only_its_own_keys_in_jupyterlab(page, lab):
    name = lab.write("keys", ["# Keys", code(IMPORTS), code(SCATTERED), code("last = 1")])
    lab.open(page, name)
    lab.run_all(page)
    board = board_in(page, "class Scattered")
    board.click("Two players")
    reached = set()
    for _ in range(11):
        page.keyboard.press("ArrowRight")
        reached.add(page.evaluate("document.activeElement.dataset.move"))
    assert reached == {f"take {count} from 11" for count in range(1, 12)}
    expect(board.root.get_by_text("Esc gives the keys back")).to_be_visible()

    board.click("take 2 from 11")
    for key in ["Enter", "4", "x", "m"]:  # no move is chosen, and the others would edit the cell
        page.keyboard.press(key)
    board.click("Show values")
    assert board.root.get_attribute("data-played") == "1"
    expect(page.locator(".jp-CodeCell")).to_have_count(3)

    page.keyboard.press("ArrowRight")
    with page.expect_response(lambda reply: reply.request.method == "PUT" and name in reply.url):
        page.keyboard.press("Control+s")
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".jp-Cell.jp-mod-active")).to_contain_text("last = 1")
    expect(board.root).to_have_attribute("data-played", "0")


def test_a_board_whose_kernel_has_gone_says_what_to_run(page, lab):
    name = lab.write("gone", ["# Gone", code(IMPORTS), code("play(TicTacToe())")])
    lab.open(page, name)
    lab.run_all(page)
    board = board_in(page, "play(Tic")
    board.click("4")
    still = page.locator(".course-play-still")
    expect(still).to_be_hidden()
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")

    lab.open(page, name, kernel=True)  # the kernel is still there, and so is the game
    board = board_in(page, "play(Tic")
    board.click("Undo")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(board.root).to_contain_text("Run the cells above, then this cell")

    page.goto("about:blank")
    lab.server.close_sessions()
    for show in lab.open, lab.present:
        show(page, name, kernel=True)
        expect(still).to_be_visible()
        expect(still).to_contain_text("Run this cell to play")
        lost = page.get_by_text(re.compile("Error displaying widget|Loading widget"))
        lost.wait_for(state="attached")
        expect(lost).to_be_hidden()


@needs_axe
def test_axe_finds_no_fault_in_a_board(page, lab):
    plays = ["play(TicTacToe('XX.OO....'))", "play(Nim([1, 2]))", STUDENTS_GAME]
    lab.open(page, lab.write("axe", ["# Boards", code(IMPORTS), *map(code, plays)]))
    lab.run_all(page)
    board_in(page, "play(TicTacToe").click("2")
    nim = board_in(page, "play(Nim")
    nim.click("Show values")
    expect(nim.root.locator(".cp-chip")).to_have_count(3)
    board_in(page, "import dataclass").click("<b>2</b> & 取る")
    assert violations(page, ".course-play") == []


def test_a_game_is_played_on_a_slide_in_firefox(firefox, lab):
    source = f"{IMPORTS}\nplay(TicTacToe(), opponent=lambda game: game.moves()[-1])"
    name = lab.write("firefox_board", ["# Play", code(source), "## Next", "## End"])
    firefox.goto(lab.server.url(f"rise/{name}"))
    firefox.wait_for("Boolean(window.courseDeck)")
    lab.wait_for_kernel(SimpleNamespace(wait_for_timeout=lambda ms: sleep(ms / 1000)))
    firefox.press("Shift+Enter")

    def wait_for_position(rows):
        firefox.wait_for(f"document.querySelector('.cp-board svg')?.ariaLabel == {rows!r}")

    firefox.click('[data-move="0"]', times=2)
    wait_for_position("X../.../..O")
    firefox.press("ArrowRight", "Space")
    wait_for_position("XX./.../.OO")
    firefox.click('[data-move="2"]')
    firefox.wait_for_text(".cp-headline", "You win")
    assert firefox.evaluate("document.querySelectorAll('.cp-winning').length") == 3
    firefox.press("PageDown", "Space")
    firefox.wait_for_text("section.present > .present", "End")


def test_connect_four_is_played_by_keyboard_on_a_slide(page, lab):
    source = "play(ConnectFour(), seconds=0.4)"
    cells = ["# Play", code(IMPORTS), "## Your turn", code(source), "## Afterwards", "## The end"]
    lab.present(page, lab.write("slides", cells, run=True), kernel=True)
    lab.run_slide(page)
    deck.go_to(page, 2)
    slide = page.locator("section.present > .present")
    expect(slide.locator("figcaption")).to_contain_text("Run this cell to play")
    assert slide.locator("figure img").evaluate("still => still.naturalWidth") > 0

    lab.run_slide(page)
    board = Board(slide.locator(".course-play"))
    board.button("4").focus()
    for key in ["ArrowLeft"] * 4 + ["ArrowRight"]:
        page.keyboard.press(key)
    board.do(lambda: page.keyboard.press("Space"))
    reply = board.text("remark").split("\n")[1][-1]
    assert board.position.split("/") == str(ConnectFour.from_moves("2" + reply)).split()
    while board.text("headline") == "Your move":  # heedless of the machine, so bound to lose
        board.do(lambda: page.keyboard.press("Enter"))
    assert board.text("headline") == "The machine wins"
    expect(slide).to_contain_text("Your turn")
    assert set(board.root.locator(".cp-number span:visible").all_inner_texts()) == set("1234567")
    assert deck.measure(page).faults == []

    board.click("Restart")
    page.keyboard.press("Space")  # a click chooses no button, so this is the deck's
    expect(slide).to_contain_text("Afterwards")
    deck.go_to(page, 2)
    board.button("4").focus()
    page.keyboard.press("Escape")
    page.keyboard.press("Space")
    expect(slide).to_contain_text("Afterwards")

    deck.go_to(page, 2)
    board.button("4").focus()
    page.wait_for_timeout(DOUBLE_PRESS)
    for key in "Enter", "PageDown":
        page.keyboard.press(key)
    hidden = page.locator(".course-play")
    expect(hidden).to_have_attribute("data-played", "2")
    page.keyboard.press("Space")
    expect(slide).to_contain_text("The end")
    expect(hidden).to_have_attribute("data-played", "2")
