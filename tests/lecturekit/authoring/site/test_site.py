"""The site's pages, as text."""

import re
import shutil
from urllib.parse import unquote, urlsplit

import polib
import pytest
from bs4 import BeautifulSoup
from nbformat import v4

from lecturekit import course, settings
from lecturekit.authoring import pairs
from lecturekit.authoring.site.__main__ import build
from lecturekit.authoring.site.pages import write_pages
from lecturekit.common import language
from lecturekit.pictures.play.still import still_of
from lib.games import Nim
from tests.samples import code, markdown, write_lecture


def soup_of(page):
    return BeautifulSoup(page.read_text(encoding="utf-8"), "html.parser")


def page_of(tmp_path, cells):
    write_lecture(tmp_path / "01_a.ipynb", cells, run=False)
    return soup_of(write_pages(tmp_path, tmp_path / "site")[0])


def shown_source(cell):
    """A folded cell's opening comment becomes its title."""
    has_title = cell.metadata.get("jupyter", {}).get("source_hidden") and cell.source[:2] == "# "
    if has_title:
        return cell.source.partition("\n")[2].strip("\n")
    return cell.source.replace(": run this cell first", "")


@pytest.fixture(scope="module", params=["00 11", pytest.param("", marks=pytest.mark.exhaustive)])
def folder(request, tmp_path_factory):
    """Two lectures of the course, or all of it."""
    copy = tmp_path_factory.mktemp("lectures")
    (copy / "solutions").mkdir()
    for path in course.choose(course.all_notebooks(), request.param.split()):
        for side in (path, path.with_suffix(".py")):
            shutil.copyfile(side, copy / side.relative_to(course.NOTEBOOKS))
    return copy


@pytest.fixture(scope="module")
def site(folder, tmp_path_factory):
    into = tmp_path_factory.mktemp("site")
    pages = [into / "index.html", *write_pages(folder, into)]
    return into, {page: soup_of(page) for page in pages}


def test_every_link_of_the_course_leads_somewhere_and_nothing_is_fetched(site):
    _, pages = site
    for page, soup in pages.items():
        for tag in soup.select("[href], [src]"):
            link = urlsplit(tag.get("href") or tag["src"])
            if link.scheme:
                assert link.scheme == "data" or tag.name == "a"
                continue
            target = (page.parent / unquote(link.path)).resolve() if link.path else page
            assert target.with_suffix(".html") in pages or target.parent.name == "assets"
            assert target.suffix == ".pdf" or target.is_file()
            assert not link.fragment or pages[target].find(id=unquote(link.fragment))


def test_next_and_previous_lead_through_the_lectures_in_order(site, folder):
    into, pages = site
    names = [path.with_suffix(".html").name for path in course.lectures(folder)]
    for rel, expected in (("next", [*names[1:], None]), ("prev", [None, *names[:-1]])):
        links = [pages[into / name].select_one(f"a[rel={rel}]") for name in names]
        assert [link and link["href"] for link in links] == expected
    assert [link["href"] for link in pages[into / "index.html"].select("a.name")] == names
    for line in pages[into / "index.html"].select(".lectures li"):
        assert line.select_one(".question").text or not line.select_one(".number").text


def test_each_page_has_all_the_code_and_pictures_of_its_notebook_and_no_notes(site, folder):
    into, pages = site
    for path in settings.load(folder).notebooks:
        main = pages[into / path.relative_to(folder).with_suffix(".html")].main
        cells = [cell for cell in pairs.read(path).cells if cell.cell_type == "code"]
        cells = [cell for cell in cells if "not attempted yet" not in str(cell.outputs)]
        cells = [cell for cell in cells if not cell.source.endswith("progress()")]
        assert [pre.text for pre in main.select("pre.code")] == list(map(shown_source, cells))
        assert not re.search("Run (this|the) cell to|run this cell first", main.text)
        stored = [
            out.get("data", {}).get("text/html", "") for cell in cells for out in cell.outputs
        ]
        assert len(main.select("img")) >= sum(html.count("<img ") for html in stored)
        assert "For the teacher," not in main.text
        for title in main.select("h2[id^=Predict]"):
            assert "answer" in title.find_next(class_="folds")["class"]
        for fold in main.select(".folds details"):
            assert len(fold.text) > len(fold.summary.text) + 10


def test_text_stays_text_and_notes_stay_out(tmp_path):
    printing = code("print('<b>')")
    printing.outputs = [v4.new_output("stream", text="<b>\x1b[31mred\x1b[0m & more")]
    prose = r"""It's "$a<b$", `"x"` and $\text{<i>}$."""
    page = page_of(tmp_path, ['# 1. "A" &lt;/style>', prose, printing, markdown("Secret", "notes")])
    assert page.h1.text == "“A” </style>"
    assert page.main.p.text == 'It\N{RIGHT SINGLE QUOTATION MARK}s “a<b”, "x" and <i>.'
    assert page.select_one(".output").text == "<b>red & more"
    assert page.main.select("b, i") == []
    assert "Secret" not in str(page)


def test_a_second_part_is_a_section_and_not_the_title(tmp_path):
    page = page_of(tmp_path, ["# 11. Alpha-beta", "# Part 2: tables"])
    assert [heading.text for heading in page.select("h1, h2")] == ["Alpha-beta", "Part 2: tables"]


def test_a_handout_has_the_key_of_a_paper_question_at_the_back(site):
    into, pages = site
    page = pages[into / "11_alpha_beta.html"]
    keys = [key.p.text for key in page.main.select(".course-key")]
    assert len(keys) == 2 and all(key in page.select_one(".back").text for key in keys)


def test_nothing_asks_the_reader_to_run_a_cell(tmp_path):
    set_up, board = code("# Inizio: esegui questa cella\n%load_ext lib"), code("play(Nim([3]))")
    set_up.metadata.jupyter = {"source_hidden": True}
    board.outputs = [v4.new_output("display_data", still_of(Nim([3]), has_opponent=True))]
    prose = 'Three counters. <span class="notebook-only">Run the cell and try it.</span>'
    exercise = [code("def f():\n    raise NotImplementedError"), code("check(f)  # run me")]
    tagged = code("run_me()", tags=["notebook-only"])
    page = page_of(tmp_path, [set_up, prose, board, *exercise, tagged])
    assert "run" not in page.main.text.lower()
    assert (page.main.summary.text, page.main.pre.text) == ("Inizio", "%load_ext lib")
    assert "open the lecture in JupyterLab" in page.figcaption.text


@pytest.mark.parametrize("word", ["Next", "Avanti", "次"])
def test_a_last_line_that_only_repeats_the_foot_is_left_out(tmp_path, word):
    for later in ("02_b", "03_c"):
        write_lecture(tmp_path / f"{later}.ipynb", ["# Later"], run=False)
    link = f"{word}: [A](02_b.ipynb)"
    choice, plain = markdown(f"{link}, or [B](03_c.ipynb)"), markdown(link)
    choice.metadata.tags = plain.metadata.tags = ["next"]
    page = page_of(tmp_path, [link, choice, plain])
    assert [line.text for line in page.main.select("p")] == [f"{word}: A", f"{word}: A, or B"]


def test_labs_and_the_glossary_take_their_places(tmp_path):
    table = "| Lecture | Question |\n|-|-|\n| *[Lab 1b](01b_lists.ipynb)* | Why lists? |"
    (tmp_path / "solutions").mkdir()
    for stem, cells in {
        "00_start": ["# Recursion and Game Trees", table],
        "01_recursion": ["# 1. Recursion"],
        "01b_lists": ["# Lab 1b: Lists and strings"],
        "solutions/01b_lists": ["# Lab 1b: Lists and strings (solutions)"],
        "99_glossary": ["# Glossary", "## A"],
    }.items():
        write_lecture(tmp_path / f"{stem}.ipynb", cells, run=False)
    _, lecture, lab, glossary, solutions = map(soup_of, write_pages(tmp_path, tmp_path / "site"))
    lines = soup_of(tmp_path / "site/index.html").select(".lectures li")
    assert [line.get_text("|", strip=True) for line in lines] == [
        "Start here|Handout",
        "1|Recursion|Handout",
        "1b|Lab: Lists and strings|Why lists?|Handout|Solutions",
        "Glossary|Handout",
    ]
    assert [page.select_one(".number").text for page in (lecture, lab)] == ["Lecture 1", "Lab 1b"]
    assert lecture.select_one("[rel=next]").text == "NextLab 1b: Lists and strings"
    assert solutions.find("a", string="Lab")["href"] == "../01b_lists.html"
    assert (glossary.h1.text, glossary.select(".number")) == ("Glossary", [])


def write_catalogue(path, words):
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for english, translation in words.items():
        context, _, text = english.rpartition("|")
        catalogue.append(polib.POEntry(msgctxt=context or None, msgid=text, msgstr=translation))
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.save(path)


@pytest.fixture
def in_two_languages(tmp_path, monkeypatch):
    """A made-up language needs only its catalogues."""
    (tmp_path / "solutions").mkdir()
    for name in ("01b_lists.ipynb", "solutions/01b_lists.ipynb"):
        write_lecture(tmp_path / name, ["# Lab 1b: Lists", "Some words."], run=False)
    write_lecture(tmp_path / "02_trees.ipynb", ["# 2. Trees"], run=False)
    catalogues = {
        "01b_lists": {"Lab 1b: Lists": "演習 1b: リスト", "Some words.": "言葉。"},
        "02_trees": {"2. Trees": "2. 木"},
        "kit": {
            "Lecture {number}": "第{number}回",
            settings.TITLE: "再帰",
            "the name of your language, in your language|English": "作り言葉",
        },
    }
    for name, words in catalogues.items():
        write_catalogue(tmp_path / "locale" / "qs_JP" / f"{name}.po", words)
    monkeypatch.setattr(language, "FOLDERS", [tmp_path / "locale"])
    return tmp_path


def test_each_page_is_in_its_language_and_leads_to_itself_in_the_others(in_two_languages):
    site = in_two_languages / "read"
    write_pages(in_two_languages, site, is_runnable=True)
    for name in ("index.html", "01b_lists.html", "solutions/01b_lists.html"):
        english, other = site / name, site / "qs_JP" / name
        for page, lang, twin, hreflang, words in [
            (english, "en-GB", other, "qs-JP", "作り言葉"),
            (other, "qs-JP", english, "en", "English"),
        ]:
            soup = soup_of(page)
            [link] = soup.select("a[hreflang]")
            assert (soup.html["lang"], link["hreflang"], link.text) == (lang, hreflang, words)
            assert (page.parent / link["href"]).resolve() == twin
            run = urlsplit(soup.select_one("a[href*='path=']")["href"])
            assert (page.parent / run.path).resolve() == in_two_languages / "lab/index.html"
            assert run.query.startswith(f"language={'en' if page == english else 'qs_JP'}&path=")
    lab, lecture = (soup_of(site / f"qs_JP/{stem}.html") for stem in ("01b_lists", "02_trees"))
    assert [page.select_one(".number").text for page in (lab, lecture)] == ["演習 1b", "第2回"]
    assert (lab.title.text, lab.main.p.text) == ("リスト · 再帰", "言葉。")


def test_a_course_in_one_language_has_the_plain_addresses_and_no_switch(in_two_languages):
    (in_two_languages / "course.toml").write_text('languages = ["qs_JP"]')
    write_pages(in_two_languages, site := in_two_languages / "read", is_runnable=True)
    for page in site.rglob("*.html"):
        assert "hreflang" not in (text := page.read_text("utf-8")) and "language=" not in text
    assert soup_of(site / "02_trees.html").h1.text == "木"


def test_a_method_added_to_a_class_is_coloured(tmp_path):
    page = page_of(tmp_path, [code("%%add_to Peg\ndef top(self): ...")])
    assert page.select_one("pre.code .k").text == "def"


def test_a_listing_that_a_cell_gives_is_coloured(tmp_path):
    source = "class Peg:\n" + "    less = 1 < 2\n" * 40
    cell = code("whole_class(Peg)")
    data = {"text/markdown": f"```python\n{source}```", "text/plain": source}
    cell.outputs = [v4.new_output("execute_result", data)]
    listing = page_of(tmp_path, [cell]).select_one(".shown pre.long")
    assert (listing.text.strip(), listing.select_one(".k").text) == (source.strip(), "class")


def test_links_are_rewritten_or_dropped_aloud(tmp_path, capsys):
    links = "[a](01_a.ipynb#Why-it's-so) [b](../docs/x.md) [c](https://example.org/x.ipynb)"
    page = page_of(tmp_path, ["## Why it's so", links])
    assert [link["href"] for link in page.main.select("a")][1:] == ["https://example.org/x.ipynb"]
    assert unquote(page.main.a["href"]) == f"01_a.html#{page.h2['id']}"
    assert "../docs/x.md is not on the site" in capsys.readouterr().out


def test_what_would_make_a_wrong_site_is_refused(tmp_path):
    with pytest.raises(course.Refusal, match=r"01_a.ipynb: \\nosuch in"):
        page_of(tmp_path, [r"$\nosuch x$"])
    script = tmp_path / "01_a.py"
    script.write_text(script.read_text().replace("nosuch", "log"))
    with pytest.raises(course.Refusal, match="make notebooks"):
        write_pages(tmp_path, tmp_path / "site")
    with pytest.raises(course.Refusal, match="left alone"):
        build(tmp_path, into=tmp_path)
