"""Every slide fits, and the walk that measures them finds those that do not."""

import nbformat
import pytest
from playwright.sync_api import expect

from lecturekit import course, settings
from lecturekit.authoring import pairs
from lecturekit.authoring.decks import deck
from lecturekit.classroom.adapting import Adapter
from lecturekit.common.language import ENGLISH, speaking
from tests.browser.lab import SLIDE
from tests.samples import code, markdown, prediction

OWN = settings.load(course.NOTEBOOKS)
DECKS = [*filter(deck.has_slides, course.lectures())]
TWO_LINES = "Two neighbours that are both even or both odd may be replaced by their sum. " * 2
PICTURE = """
from base64 import b64encode
from IPython.display import HTML
def picture(width, height):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"/>'
    return HTML(f'<img src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">')
"""


@pytest.mark.parametrize("path", DECKS, ids=lambda path: path.stem)
def test_every_slide_fits(page, lab, path):
    lab.server.trust(path.name)
    lab.present(page, path.name)
    slides = list(deck.walk(page))
    kinds = [
        cell.metadata.get("slideshow", {}).get("slide_type") for cell in pairs.read(path).cells
    ]
    assert len(slides) == kinds.count("slide") + kinds.count("subslide")
    assert [slide for slide in slides if slide.faults] == []


@pytest.mark.parametrize("first", range(0, len(DECKS), 4), ids=lambda first: DECKS[first].stem)
@pytest.mark.parametrize("language", [each for each in OWN.languages if each != ENGLISH])
def test_every_translated_slide_fits(page, lab, language, first):
    """To be quick: four lectures to a deck, only the cells on slides, and no kernel.

    `make shots` also starts the boards.
    """
    with speaking(language):
        lectures = [Adapter(OWN).adapted(path) for path in DECKS[first : first + 4]]
    cells = [cell for lecture in lectures for cell in lecture.cells]
    kinds = [cell.metadata.get("slideshow", {}).get("slide_type") for cell in cells]
    joined, name = lectures[0], f"{language}_{first}.ipynb"
    joined.cells = [
        nbformat.NotebookNode(cell, id=f"cell-{place}")
        for place, cell in enumerate(cells)
        if kinds[place] not in ("skip", "notes")
    ]
    del joined.metadata["jupytext"]
    nbformat.write(joined, lab.server.folder / name)
    lab.server.trust(name)
    page.route(
        "**/api/sessions?*", lambda route: route.request.method == "POST" or route.fallback()
    )
    lab.present(page, name)
    expect(page.locator("#main")).to_have_attribute("lang", language)
    slides = list(deck.walk(page, kernel=False))
    assert len(slides) == kinds.count("slide") + kinds.count("subslide")
    assert [slide for slide in slides if slide.faults] == []
    assert lab.server.ask("GET", "kernels") == []


def test_on_a_4_by_3_screen_a_player_fills_the_height_with_text_as_large_as_code(page, lab):
    name = "11_alpha_beta.ipynb"
    page.set_viewport_size({"width": 1024, "height": 768})
    lab.server.trust(name)
    lab.present(page, name)
    player = page.locator(".course-player")
    deck.go_to(page, player.evaluate("player => courseDeck.slides.numberOf(player)"))
    assert player.bounding_box()["height"] > 550
    assert deck.measure(page).faults == []


def test_the_walk_finds_small_text_in_a_player_and_on_a_board(page, lab):
    cells = [
        *("# Title", code("from lib import play, steps\nfrom lib.games import ConnectFour, Nim")),
        *("## Player", code("steps(Nim([1, 2]))")),
        *("## Board", code("play(ConnectFour(), seconds=0.1)")),
    ]
    lab.present(page, lab.write("small_text", cells, run=True, trusted=True))
    assert [slide.faults for slide in deck.walk(page)] == [[], [], []]
    smaller = "--course-least-text: 0px; --least: 0px !important"
    page.add_style_tag(content=f".course-player, .course-play {{ {smaller} }}")
    _, player, board = deck.walk(page)
    assert "a player has text of" in player.faults[0] and "a board has text of" in board.faults[0]


def test_the_theme_holds_what_it_promises_and_the_walk_finds_what_it_does_not(page, lab):
    cells = [
        "# Title",
        code(PICTURE, "skip"),
        *(f"## Full\n\n{TWO_LINES}", code("\n".join([f"x = '{'w' * 82}'"] * 16))),
        *(f"## Small picture\n\n{TWO_LINES}", code("x = 1\npicture(200, 100)")),
        *(f"## Big picture\n\n{TWO_LINES}", code("x = 1\npicture(1500, 900)", "fragment")),
        *("## Tall code", code("x = 1\n" * 30 + "x = 2")),
        *("## Wide code", code(f"x = '{'w' * 100}'")),
        *("## Tall fragment", markdown("line\n\n" * 20, "fragment")),
        *("## Tall output", code("print('line\\n' * 30)")),
        *("## Squeezed", code("picture(500, 5000)")),
        "## Wide formula\n\n$$" + "x + " * 40 + "x$$",
        *("## Long answers", prediction(TWO_LINES * 5)),  # each would fit alone
    ]
    lab.present(page, lab.write("fit", cells, run=True))
    faults, widths = {}, {}
    for slide in deck.walk(page):
        faults[slide.title] = " ".join(slide.faults)
        for image in page.locator(f"{SLIDE} .jp-OutputArea img").all():
            widths[slide.title] = image.bounding_box()["width"]
    assert not any(faults[title] for title in ["Title", "Full", "Small picture", "Big picture"])
    assert widths["Small picture"] == pytest.approx(1.7 * 200, abs=1)
    assert all("too tall" in faults[f"Tall {part}"] for part in ["code", "fragment", "output"])
    assert all("too wide" in faults[f"Wide {part}"] for part in ["code", "formula"])
    assert "shrunk" in faults["Squeezed"]
    assert "once all the answers are open" in faults["Long answers"]
