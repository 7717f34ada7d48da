"""The site from a folder with no network, and its handouts."""

import re
import shutil

import pypdfium2
import pytest
from playwright.sync_api import expect

from lecturekit import course
from lecturekit.authoring import pairs
from lecturekit.authoring.browser import offline_page
from lecturekit.authoring.site.handouts import print_handout
from lecturekit.authoring.site.pages import write_pages
from lecturekit.pictures.sizes import LABEL_SIZE
from tests.browser.axe import needs_axe, violations
from tests.samples import code, write_lecture

MARGIN = 55  # points; the page's own is 21 mm, or 59.5
FOOT = 50
LONG_LINE = "words = [" + ", ".join(f"'word{number}'" for number in range(40)) + "]"
FOLD = "<details>\n<summary>{}</summary>\n\n{}\n\n</details>\n\n"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A real lecture, and one made to fall awkwardly on the page."""
    folder = tmp_path_factory.mktemp("lectures")
    for path in course.NOTEBOOKS.glob("01_*.*"):
        shutil.copy(path, folder)
    cells = ["# 2. Awkward", code(LONG_LINE), code("\n".join(f"line{n} = 0" for n in range(90)))]
    for number in range(30):
        rows = "".join(f"| table{number} | x |\n" for _ in range(1 + number % 7))
        cells += [f"## Part {number}", code(f"part{number} = 0"), f"| a | b |\n|-|-|\n{rows}"]
    cells += [
        FOLD.format("(a)&ensp;Seven", "No, too few.")
        + FOLD.format("(b)&ensp;Eight", "Yes, just so.")
    ]
    for number in range(8):
        filler = "\n\n".join(["Filler."] * (4 * number + 14))
        question = f"## Predict {number}\n\n```\nasked{number}\n```\n\nWell?\n\nThink."
        options = FOLD.format(f"(a)&ensp;option{number}", "Right.")
        cells += [f"## Before {number}\n\n{filler}", question, options, f"## Reveal {number}"]
    cells += ["## 2.1 An exercise", FOLD.format("Hint 1", "Halve the pile.")]
    write_lecture(folder / "02_awkward.ipynb", cells, run=False)
    write_pages(folder, folder / "site")
    return folder / "site"


@pytest.fixture
def tab(browser):
    with offline_page(browser) as opened:
        yield opened


def sheets(handout):
    """The text of each, above its foot and within its side margins."""
    texts = []
    with pypdfium2.PdfDocument(handout) as document:
        for sheet in document:
            width, height = sheet.get_size()
            texts.append(
                sheet.get_textpage().get_text_bounded(MARGIN, FOOT, width - MARGIN, height)
            )
    return texts


def squeezed(text):
    return re.sub(r"\s", "", text)


def stranded(texts, headings):
    return [text for text in texts if squeezed(text).endswith(tuple(map(squeezed, headings)))]


def test_a_reader_steps_through_predicts_and_turns_the_page(tab, site):
    trouble = []
    tab.on(
        "request", lambda asked: asked.url.startswith(("file:", "data:")) or trouble.append(asked)
    )
    tab.on("requestfailed", lambda asked: trouble.append(asked))
    tab.on("pageerror", lambda error: trouble.append(error))
    tab.goto((site / "index.html").as_uri())
    tab.get_by_role("link", name="Recursion", exact=True).click()
    tab.wait_for_function("[...document.fonts].some(font => font.status == 'loaded')")
    expect(tab.locator("main math").first).to_be_visible()
    assert tab.evaluate("[...document.images].every(image => image.naturalWidth)")
    for number, width in enumerate((1280, 360), 1):
        tab.set_viewport_size({"width": width, "height": 720})
        assert tab.evaluate("document.documentElement.scrollWidth") <= width
        player = tab.locator(".course-player").first
        before = player.locator(".counter").inner_text()
        player.locator("button.forward").click()
        expect(player.locator(".counter")).not_to_have_text(before)
        option = tab.locator(".answer details").nth(number)
        expect(option.locator("p").first).to_be_hidden()
        option.locator("summary").click()
        expect(option.locator("p").first).to_be_visible()
    tab.locator("a[rel=next]").click()
    expect(tab.locator("h1")).to_have_text("Awkward")
    assert trouble == []


def test_on_a_phone_a_wide_picture_scrolls_and_stays_readable(tab, site):
    tab.set_viewport_size({"width": 360, "height": 720})
    tab.goto((site / "01_recursion.html").as_uri())
    scales = tab.locator(".course-figure img").evaluate_all(
        "all => all.map(image => image.width / image.naturalWidth)"
    )
    assert min(scales) * LABEL_SIZE > 12
    wide = tab.locator(".course-scroll[tabindex]:has(img)").first
    wide.press("ArrowRight")
    tab.wait_for_function("box => box.scrollLeft > 0", arg=wide.element_handle())


@needs_axe
@pytest.mark.parametrize("width", [1280, 360])
def test_axe_finds_no_fault_in_the_site(tab, site, width):
    tab.set_viewport_size({"width": width, "height": 720})
    for stem in "index", "01_recursion":
        tab.goto((site / f"{stem}.html").as_uri())
        assert violations(tab) == []
    tab.evaluate("document.querySelector('.course-figure img').removeAttribute('alt')")
    assert violations(tab, ".course-figure")  # so the check can fail


@pytest.mark.parametrize("stem", ["01_recursion", "02_awkward"])
def test_a_handout_cuts_no_code_and_strands_no_heading(tab, site, stem):
    handout = print_handout(tab, site / f"{stem}.html")
    texts = sheets(handout)
    whole = squeezed("".join(texts))
    for cell in pairs.read(site.parent / f"{stem}.ipynb").cells:
        if cell.source.endswith("progress()"):
            assert "progress()" not in whole
        elif cell.cell_type == "code" and "not attempted yet" not in str(cell.outputs):
            is_folded = bool(cell.metadata.get("jupyter", {}).get("source_hidden"))
            shown = cell.source.replace(": run this cell first", "")
            assert (squeezed(shown) in whole) != is_folded
    assert stranded(texts, tab.locator("h2, h3").all_text_contents()) == []
    assert b"file:" not in handout.read_bytes()


def test_a_handout_keeps_tables_and_predictions_whole_and_answers_and_hints_at_the_back(tab, site):
    *body, back = map(squeezed, sheets(print_handout(tab, site / "02_awkward.html")))
    for number in range(8):
        [sheet] = [text for text in body if f"option{number}" in text]
        assert f"Predict{number}asked{number}" in sheet
        assert f"Reveal{number}" not in sheet
    for number in range(30):
        assert sum(f"table{number}x" in text for text in body) == 1
    assert "(a)Seven(b)Eight" in "".join(body)
    for hidden in ("No,toofew.", "Yes,justso.", "Halvethepile."):
        assert hidden in back
        assert hidden not in "".join(body)


def test_a_japanese_handout_has_its_words_as_text_and_none_is_slanted(tab, tmp_path):
    for path in course.NOTEBOOKS.glob("00_*.*"):
        shutil.copy(path, tmp_path)
    shutil.copytree(course.NOTEBOOKS / "locale" / "ja", tmp_path / "locale" / "ja")
    _, page = write_pages(tmp_path, tmp_path / "site")
    whole = squeezed("".join(sheets(print_handout(tab, page))))
    prose = " ".join(tab.locator("main > p:not(.pause)").all_text_contents())
    phrases = re.findall(r"[ぁ-んァ-ヶ一-龯]{4,}", prose)
    assert len(phrases) > 20 and [each for each in phrases if each not in whole] == []
    for name, value in (("font-synthesis-style", "none"), ("line-break", "strict")):
        expect(tab.locator("main p").first).to_have_css(name, value)


def test_a_stranded_heading_and_a_cut_line_would_be_noticed(tab, site):
    spoilt = site / "spoilt.html"
    style = "h2 { break-after: page } pre.code { white-space: pre; overflow: clip !important }"
    page = (site / "02_awkward.html").read_text(encoding="utf-8")
    spoilt.write_text(page.replace("</head>", f"<style>{style}</style></head>"), encoding="utf-8")
    texts = sheets(print_handout(tab, spoilt))
    assert stranded(texts, ["Part 3"])
    assert squeezed(LONG_LINE) not in squeezed("".join(texts))
