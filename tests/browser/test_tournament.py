"""A league, a ladder and a replay, on slides."""

from playwright.sync_api import expect

from lecturekit.authoring.decks import deck
from tests.browser.lab import SLIDE
from tests.samples import code

SET_UP = """from lib import ladder, steps, tournament
from lib.games import Mancala
def loops(game):
    while True: pass
def last(game): return game.moves()[-1]
players = {"first pit": lambda game: game.moves()[0], "last pit": last, "$a<b$": loops}
league = tournament(Mancala(), players, seed=1, seconds=0.5)"""


def test_each_fits_a_slide_and_the_board_follows_the_keys(page, lab):
    cells = ["# Title", code(SET_UP)]
    for source in "league", "ladder(last)", "steps(league.games[0])":
        cells += ["## A heading\n\nOne line of prose.", code(source)]
    lab.present(page, lab.write("league_rise", cells, run=True, trusted=True))
    texts = ['"$a<b$" lost 12 games', "rungs", "first pit (South) plays first"]
    for number, text in enumerate(texts, 2):
        deck.go_to(page, number)
        expect(page.locator(SLIDE).get_by_text(text)).to_be_visible()
        assert deck.measure(page).faults == []
    board = page.locator(".course-player .board")
    before = board.inner_text()
    board.click()
    page.keyboard.press("End")
    expect(page.locator(".account")).to_contain_text("The end")
    assert board.inner_text() != before
