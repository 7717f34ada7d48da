"""A copy in another language: JupyterLab's menus, the deck's words, and the switch."""

import json
import subprocess
import sys

import polib
import pytest
from playwright.sync_api import expect

from lecturekit.authoring.browser import offline_page
from lecturekit.authoring.server import serve
from tests.browser.conftest import PATIENCE
from tests.browser.lab import Lab, open_slides, press
from tests.wheel import build_wheel, install

LECTURE = "00_start_here.ipynb"
SPOKEN = "from lecturekit.common import language; print('speaks', language.current())"
WORDS = {"Go on": "進む", "Slide {number} of {total}": "全{total}枚の{number}枚目"}


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """In Japanese, from a wheel whose words for the page are this test's."""
    site = install(build_wheel(tmp_path), tmp_path, monkeypatch)
    catalogue = polib.POFile()
    catalogue.extend(polib.POEntry(msgid=english, msgstr=own) for english, own in WORDS.items())
    (site / "lecturekit/locale/ja").mkdir(parents=True, exist_ok=True)
    catalogue.save(str(site / "lecturekit/locale/ja/page.po"))
    command = [sys.executable, "-m", "lecturekit.cli", "open", "--copy-only", "--language=ja"]
    subprocess.run([*command, tmp_path / "mine"], check=True, capture_output=True)
    return tmp_path / "mine"


@pytest.fixture
def page(browser):
    with offline_page(browser) as opened:
        opened.context.set_default_timeout(PATIENCE)
        yield opened


def speaks(page, language, file_menu):
    expect(page.locator(".lm-MenuBar-itemLabel").first).to_have_text(file_menu)
    assert page.locator("html").get_attribute("lang").startswith(language)  # its pack is in use
    expect(page.locator(".jp-Notebook")).to_have_attribute("lang", language)
    expect(page.locator(".course-languages")).to_have_value(language)
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    page.wait_for_function("jupyterapp.shell.currentWidget.sessionContext.session?.kernel")
    page.locator(".jp-CodeCell", has_text="speaks").locator(".cm-content").click()
    press(page, "Control+Enter")
    expect(page.locator(".jp-Notebook")).to_contain_text(f"speaks {language}")


def test_a_plain_jupyterlab_follows_the_copy_and_the_menu_changes_it(copy, page, tmp_path):
    command = ["jupyterlab", "--allow-root", "--ip=127.0.0.1", f"--ServerApp.root_dir={copy}"]
    with serve(copy, tmp_path, [*command, "--LabApp.news_url=None"]) as server:
        Lab(server).open(page, LECTURE, kernel=True)
        page.locator(".jp-Notebook-footer").click()
        page.locator(".jp-CodeCell .cm-content").last.click()
        page.keyboard.insert_text(SPOKEN)  # and not saved
        speaks(page, "ja", "ファイル")
        menu = page.locator(".course-languages")
        menu.select_option("it")
        page.locator(".jp-Dialog .jp-mod-reject").click()
        expect(menu).to_have_value("ja")

        menu.select_option("en")
        with page.expect_event("load"):
            page.locator(".jp-Dialog .jp-mod-accept").click()
        speaks(page, "en", "File")
        expect(page.locator(".jp-Notebook h1")).to_contain_text("Game Trees")
        assert "course_language" not in json.loads((copy / LECTURE).read_bytes())["metadata"]

        route = f"{server.address}lecturekit/language/"
        refused = page.request.post(f"{route}xx?token={server.token}")
        assert refused.status == 409 and "no language 'xx'" in refused.json()["message"]
        page.context.clear_cookies()
        assert page.request.post(f"{route}it").status == 403
        assert "language" not in json.loads((copy / ".lectures.json").read_bytes())
    assert not list((tmp_path / "jupyter").rglob("translation-extension/*"))


def test_the_deck_and_its_notes_speak_the_copys_language(copy, page, tmp_path):
    with serve(copy, tmp_path, ["lecturekit.cli", "open", str(copy)]) as server:
        Lab(server).open(page, LECTURE)
        page.locator(".jp-Notebook h1").click()
        slides = open_slides(page)
        expect(slides.locator("section.present h1")).to_have_css("word-break", "auto-phrase")
        press(slides, "?")
        expect(slides.locator(".deck-help")).to_contain_text("進む")
        expect(slides.locator(".deck-help")).to_contain_text("Go back")  # not in the catalogue
        with slides.expect_popup() as opened:
            press(slides, "t")
        expect(opened.value.locator("#place")).to_contain_text("枚の1枚目")
        expect(opened.value.locator("html")).to_have_attribute("lang", "ja")
