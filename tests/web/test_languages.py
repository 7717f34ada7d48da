"""A student changes language and keeps their work, and fetches only their own language."""

import json
import zipfile

import nbformat
from playwright.sync_api import expect

from lecturekit.common import language
from lecturekit.jupyter.words import page_config
from tests.web.host import languages_fetched
from tests.web.test_student import LECTURE, WRONG
from tests.web.visitor import sources

UNOPENED = "02_hanoi.ipynb"
KEPT_FILES = """async () => {
    const list = await (await caches.match(new URL('../offline.json', location))).json();
    const keys = await (await caches.open(`course ${new URL('..', location)}`)).keys();
    const digests = keys.map(key => new URL(key.url).searchParams.get('kept'));
    return Object.keys(list).filter(path => digests.includes(list[path]));
}"""


def on_the_page(code, english):
    return page_config(code)["courseWords"][english]


def cells_of(path):
    return nbformat.read(path, 4).cells


def test_an_answer_is_kept_in_japanese_where_check_speaks_japanese(newcomer, host, site):
    page = newcomer.page
    newcomer.open(LECTURE)
    set_up = newcomer.place_of("# Set-up for the exercises")
    newcomer.type_into(answer := newcomer.place_of("def digit_sum"), WRONG)
    expect(page.get_by_text("Ready to work offline")).to_be_visible()

    host.sent.clear()
    page.get_by_label("Language of the course").select_option(label=language.own_name("ja"))
    with language.speaking("ja"):
        backup = language.tr("The file as it was before is {backup}.")
        verdict = language.tr("not right yet")
    assert backup != "The file as it was before is {backup}." and verdict != "not right yet"
    assert max(backup.split("{backup}"), key=len).strip() in newcomer.news()
    newcomer.wait_until_open(LECTURE)
    expected = cells_of(site / "ja" / "files" / LECTURE)
    expected[answer].source = WRONG
    assert sources({"cells": newcomer.cells()}) == sources({"cells": expected})
    assert expected[0].source != cells_of(site / "files" / LECTURE)[0].source
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.locator(".lm-MenuBar-item").first).to_have_text("ファイル")
    newcomer.run(set_up, answer, answer + 1)
    assert verdict in newcomer.text_of(answer + 1)

    expect(page.get_by_text(on_the_page("ja", "Ready to work offline"))).to_be_visible()
    assert languages_fetched(host) == {"ja"}
    english = {f"files/{LECTURE}", "read/01_recursion.html", "course.json"}
    newcomer.wait_until(lambda: english.isdisjoint(page.evaluate(KEPT_FILES)))

    newcomer.wait_until_saved()
    host.is_reachable = False
    newcomer.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.address}lab/index.html?language=it&path={UNOPENED}")
    assert newcomer.news() == on_the_page("ja", "You need a network to change the language.")
    newcomer.wait_until_open(UNOPENED)
    assert newcomer.cells()[0]["source"] == cells_of(site / "ja" / "files" / UNOPENED)[0].source
    assert WRONG in sources(newcomer.stored(LECTURE))


def test_a_first_visit_from_the_italian_site_is_in_italian_and_stays_so(typist, host, site):
    page, italian = typist.page, site / "it" / "files"
    page.goto(f"{host.address}read/it/01_recursion.html")
    page.locator(".bar a[href*='path=']").click()
    typist.wait_until_open(LECTURE)
    assert sources({"cells": typist.cells()}) == sources({"cells": cells_of(italian / LECTURE)})
    assert "language=" not in page.url

    typist.open(UNOPENED)
    one = typist.downloaded(lambda: typist.command("docmanager:download"))
    assert sources(json.loads(one)) == sources({"cells": cells_of(italian / UNOPENED)})
    assert json.loads(typist.stored(".lectures.json"))["language"] == "it"
    link = page.get_by_role("link", name=on_the_page("it", "Read the course"))
    expect(link).to_have_attribute("href", f"{host.address}read/it/index.html")
    assert languages_fetched(host) == {"it"}


def test_what_every_student_fetches_has_no_lecture_and_no_catalogue(site):
    [wheel] = site.glob("pyodide/*/recursion_and_game_trees*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = [each.filename for each in archive.infolist() if each.file_size]
    assert "lecturekit/common/language.py" in names
    assert [name for name in names if name.endswith((".po", ".ipynb")) or "/locale/" in name] == []
