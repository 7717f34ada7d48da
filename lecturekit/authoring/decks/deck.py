"""Walks through a RISE deck in the browser, and measures each slide."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page

from lecturekit.authoring import pairs
from lecturekit.authoring.server import Server

_SCRIPT = Path(__file__).with_name("deck.js")


@dataclass(frozen=True)
class Slide:
    number: int  # from 1, as on the screen
    title: str
    faults: list[str]  # what is clipped, scrolls or cannot be read
    hints: list[str]  # what fits, but only just


def has_slides(path: Path) -> bool:
    """The glossary has none."""
    return any("slideshow" in cell.metadata for cell in pairs.read(path).cells)


def open_deck(page: Page, server: Server, name: str) -> None:
    page.goto(server.url(f"rise/{name}"))
    page.evaluate(_SCRIPT.read_text(encoding="utf-8"))
    page.wait_for_function("deck.isReady()", timeout=180_000)  # a long lecture, on a busy machine


def go_to(page: Page, number: int) -> None:
    """Show a slide with all of its fragments."""
    page.evaluate("number => deck.show(number)", number)


def measure(page: Page) -> Slide:
    return Slide(**page.evaluate("deck.measure()"))


def walk(page: Page) -> Iterator[Slide]:
    """Each slide in turn, yielded while it is on the screen."""
    for number in range(1, page.evaluate("deck.length()") + 1):
        go_to(page, number)
        slide = measure(page)
        if boards := page.evaluate("deck.startBoards()"):
            _show_values(page, boards)
            slide.faults.extend(
                fault for fault in measure(page).faults if fault not in slide.faults
            )
        yield slide


def _show_values(page: Page, boards: int) -> None:
    """The values of its moves are a board's smallest text."""
    for index in range(boards):
        board = page.locator("section.present > .present .course-play").nth(index)
        board.get_by_role("button", name="Show values").dispatch_event("click")
        board.locator(".cp-chip").first.wait_for()
