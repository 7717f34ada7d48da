"""A page as a PDF. print.css decides how it looks, and where a sheet may end."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Page

from lecturekit.authoring import browser

_BROWSERS = 2  # one keeps only one core busy
# In a PDF, a link to another page would hold the path of the machine that built it.
_TO_OTHER_PAGES = 'a[href]:not([href^="#"], [href*=":"])'


def print_handouts(pages: list[Path]) -> None:
    def print_share(start: int) -> None:
        with browser.chromium() as chromium, browser.offline_page(chromium) as tab:
            for page in pages[start::_BROWSERS]:
                print_handout(tab, page)

    print(f"Printing {len(pages)} handouts...", flush=True)
    with ThreadPoolExecutor() as threads:
        list(threads.map(print_share, range(_BROWSERS)))


def print_handout(tab: Page, page: Path) -> Path:
    tab.goto(page.resolve().as_uri())
    tab.locator(_TO_OTHER_PAGES).evaluate_all("all => all.forEach(a => a.removeAttribute('href'))")
    tab.evaluate("document.fonts.ready")
    handout = page.with_suffix(".pdf")
    tab.pdf(
        path=handout, prefer_css_page_size=True, print_background=True, outline=True, tagged=True
    )
    return handout
