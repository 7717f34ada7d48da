"""What a test does with JupyterLab and RISE."""

from contextlib import suppress
from urllib.error import HTTPError

from playwright.sync_api import Error

from lecturekit.authoring.decks import deck
from tests.samples import write_lecture

SLIDE = "section.present > .present"


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def open_slides(page):
    """Press Alt+R in a notebook, and return the deck's tab."""
    with page.expect_popup() as opened:
        press(page, "Alt+r")
    opened.value.locator(".deck-started").wait_for(state="attached")
    return opened.value


def leave_slides(slides):
    with slides.expect_event("close"), suppress(Error):  # it may close before the key is up
        press(slides, "Alt+r")


def throttle(page):
    """Make the browser four times slower, like an old laptop."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def wait_until_idle(page):
    """Until the deck has run all that it was asked to."""
    page.locator(".deck-running").wait_for(state="hidden")


class Lab:
    def __init__(self, server):
        self.server = server

    def write(self, stem, cells, run=False, trusted=False):
        """Add a lecture to the served folder, and return its name."""
        path = write_lecture(self.server.folder / f"{stem}.ipynb", cells, run)
        if trusted:
            self.server.trust(path.name)
        return path.name

    def open(self, page, name, kernel=False):
        """Open a notebook in JupyterLab, without the tabs that earlier tests left."""
        page.goto(self.server.url(f"lab/tree/{name}") + "&reset")
        page.locator(".jp-Notebook .jp-Cell").first.wait_for()
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        if kernel:
            self.wait_for_kernel(page)

    def run_all(self, page):
        self.wait_for_kernel(page)
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")

    def present(self, page, name, kernel=False):
        deck.open_deck(page, self.server, name)
        if kernel:
            self.wait_for_kernel(page)

    def run_slide(self, page):
        """Run the code cells of the slide on the screen, as a teacher does."""
        cells = page.locator(f"{SLIDE} .jp-CodeCell:not(.reveal-skip)")
        page.keyboard.press("Escape")
        for _ in range(cells.count()):
            page.keyboard.press("Shift+Enter")
        wait_until_idle(page)

    def wait_for_kernel(self, page):
        def is_connected():
            return any(kernel["connections"] for kernel in self.server.ask("GET", "kernels"))

        self.wait_until(page, is_connected)

    def wait_until(self, page, condition):
        for _ in range(1800):
            # Jupyter can answer 500 if it is asked while a kernel is starting.
            with suppress(HTTPError):
                if condition():
                    return
            page.wait_for_timeout(100)
        raise TimeoutError(f"{condition.__name__} never came true.")
