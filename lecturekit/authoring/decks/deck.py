"""Walks through a RISE deck in the browser, and measures each slide."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page

from lecturekit.authoring import pairs
from lecturekit.authoring.server import Server
from lecturekit.classroom import writing
from lecturekit.classroom.adapting import Adapter
from lecturekit.common.language import trc
from lecturekit.settings import Settings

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


def put_on(server: Server, own: Settings, path: Path, name: str) -> None:
    """Serve the lecture as a class sees it, in the current language."""
    notebook = Adapter(own).adapted(path)
    notebook.metadata.pop("jupytext", None)  # it no longer agrees with its .py
    writing.write(server.folder / name, writing.as_bytes(notebook))
    server.trust(name)


def open_deck(page: Page, server: Server, name: str) -> None:
    page.goto(server.url(f"rise/{name}"))
    page.evaluate(_SCRIPT.read_text(encoding="utf-8"))
    page.wait_for_function("deck.isReady()", timeout=180_000)  # a long lecture, on a busy machine


def go_to(page: Page, number: int) -> None:
    """Show a slide with all of its fragments."""
    page.evaluate("number => deck.show(number)", number)


def measure(page: Page) -> Slide:
    return Slide(**page.evaluate("deck.measure()"))


def walk(page: Page, kernel: bool = True) -> Iterator[Slide]:
    """Each slide in turn, yielded while it is on the screen. With no kernel, a board is a still."""
    for number in range(1, page.evaluate("deck.length()") + 1):
        go_to(page, number)
        slide = measure(page)
        for index in range(kernel and page.evaluate("deck.startBoards()")):
            # The values of its moves are a board's smallest text.
            board = page.locator("section.present > .present .course-play").nth(index)
            values = board.get_by_role("button", name=trc("a board's button", "Show values"))
            values.dispatch_event("click")
            board.locator(".cp-chip").first.wait_for()
            slide.faults[:] = dict.fromkeys([*slide.faults, *measure(page).faults])
        yield slide
