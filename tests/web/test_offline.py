"""After one visit, the course works with no network, and a new release still arrives."""

import io
import json
import zipfile

from playwright.sync_api import expect

from tests.web.host import languages_fetched
from tests.web.test_student import LECTURE, RIGHT
from tests.web.visitor import sources

UNOPENED = "05_game_trees.ipynb"
CORRECTION = "A correction from the teacher."
HAS_KEPT = """async text => {
    const list = await caches.match(new URL('../offline.json', location));
    return (await list.text()) === text;
}"""


def test_a_week_with_no_network(newcomer, host, site, publish):
    page = newcomer.page
    page.add_init_script("navigator.storage.persist = async () => (window.wasAsked = true)")
    newcomer.open("00_start_here.ipynb")
    expect(page.get_by_text("Ready to work offline")).to_be_visible()
    assert page.evaluate("window.wasAsked")
    assert languages_fetched(host) == {"en"}

    host.is_reachable = False
    newcomer.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    newcomer.wait_until_open("00_start_here.ipynb")
    page.goto(host.address)
    page.locator("#course-bar").wait_for()
    page.goto(f"{host.address}read/01_recursion.html")
    page.get_by_role("link", name="Run it").click()
    newcomer.wait_until_open(LECTURE)
    newcomer.run(newcomer.place_of("# Set-up for the exercises"))
    newcomer.type_into(answer := newcomer.place_of("def digit_sum"), RIGHT)
    page.keyboard.press("Shift+Enter")
    page.keyboard.press("Shift+Enter")
    newcomer.wait_until(lambda: newcomer.text_of(answer + 1).startswith("✓"))
    newcomer.run(typed := newcomer.add("size: int = 'three'\nopen('mine.txt', 'w').close()"))
    newcomer.wait_until(lambda: "Type check" in newcomer.text_of(typed))
    data = newcomer.downloaded(lambda: newcomer.press("Download it all"))
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        assert RIGHT in sources(json.loads(packed.read(f"my-course/{LECTURE}")))
        assert packed.read(f"my-course/{UNOPENED}") == (site / "files" / UNOPENED).read_bytes()
        assert packed.read("my-course/mine.txt") == b""

    publish(CORRECTION, LECTURE, UNOPENED)
    host.is_reachable = True
    host.sent.clear()
    page.reload()
    assert LECTURE in newcomer.news()
    assert RIGHT in (text := sources(newcomer.stored(LECTURE))) and CORRECTION in text
    latest = (host.newer / "offline.json").read_text()
    newcomer.wait_until(lambda: page.evaluate(HAS_KEPT, latest))
    assert not [path for path in host.sent if path.suffix in (".whl", ".wasm")]

    host.is_reachable = False
    newcomer.open(UNOPENED)
    assert CORRECTION in sources({"cells": newcomer.cells()})
