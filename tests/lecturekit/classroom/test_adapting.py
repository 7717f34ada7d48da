"""What students get follows course.toml, with no dead link and nothing lost."""

import json
import re
from itertools import pairwise
from random import Random

import pypdfium2
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from lecturekit import cli, course
from lecturekit.authoring.site.pages import write_pages
from lecturekit.common.language import available
from tests.adapted import AWKWARD, SIX, dead_links, given, prose, use_settings, write_answers
from tests.student import visible

NAMES = f"title = '{AWKWARD}'\nteacher = '{AWKWARD} 2'\nterm = 'Spring'\nlogo = 'logo.svg'\n"


def with_all_they_need(numbers):
    for path in reversed(course.lectures()):
        if course.number(path) in numbers:
            numbers |= set(json.loads(path.read_bytes())["cells"][0]["metadata"].get("needs", []))
    return sorted(numbers)


@pytest.mark.parametrize("seed", range(6))
def test_any_choice_has_a_whole_map_a_way_through_and_no_dead_link(seed, tmp_path, monkeypatch):
    rng, numbers = Random(seed), [course.number(path) for path in course.lectures()[:-1]]
    chosen = with_all_they_need(set(rng.sample(numbers, 1 + seed)))
    out = rng.sample(chosen, seed // 2)
    use_settings(f"lectures = {chosen}\nsolutions = {out}", tmp_path, monkeypatch)
    notebooks = given()
    lectures = [name for name in notebooks if "/" not in name]
    assert [name.partition("_")[0] for name in lectures] == [*chosen, "99"]
    assert list(dead_links(notebooks)) == []
    assert re.findall(r"(?m)^\| \[.*?\]\((.*?)\)", prose(notebooks[lectures[0]])) == lectures[1:-1]
    for name, following in pairwise(lectures):
        assert (
            re.search(r"\]\((.*?)\)", prose(notebooks[name]).rpartition("Next: ")[2])[1]
            == following
        )
    rows = re.findall(r"(?m)^\| \*\*.*", prose(notebooks[lectures[-1]]))
    assert rows and all(".ipynb)" in row for row in rows)


def test_a_link_to_what_is_not_out_becomes_text(tmp_path, monkeypatch):
    use_settings(f'{SIX}solutions = ["01"]', tmp_path, monkeypatch)
    notebooks = given()
    assert "Lecture 8 shows how" in prose(notebooks["05_game_trees.ipynb"])
    assert "solutions (not out yet)." in prose(notebooks["05_game_trees.ipynb"])
    assert "(solutions/01_recursion.ipynb)" in prose(notebooks["01_recursion.ipynb"])
    assert "**Minimax**" in prose(notebooks["99_glossary.ipynb"])
    assert "**Bitboard**" not in prose(notebooks["99_glossary.ipynb"])


def test_the_teachers_text_stays_text_on_slides_pages_and_sheets(tmp_path, monkeypatch):
    use_settings(SIX + NAMES, tmp_path, monkeypatch)
    start, first = (
        BeautifulSoup(MarkdownIt().render(prose(notebook)), "html.parser")
        for notebook in list(given().values())[:2]
    )
    assert start.h1.get_text() == AWKWARD
    assert first.select_one(".course-byline").get_text() == f" {AWKWARD} · {AWKWARD} 2 · Spring"
    assert first.select_one(".course-byline img")["src"].startswith("data:image/svg+xml")

    pages = write_pages(course.NOTEBOOKS, site := tmp_path / "site")
    assert len(pages) == 12 * len(available())
    for page in [site / "index.html", *pages]:
        soup = BeautifulSoup(page.read_text("utf-8"), "html.parser")
        assert soup.title.get_text().endswith(AWKWARD) and f"{AWKWARD} 2" in soup.get_text()
        for link in soup.select("a[href*='.html']"):
            assert (page.parent / link["href"].partition("#")[0]).is_file(), (page, link)

    cli.main(["sheet", "all", "--seed", "1", "--out", str(tmp_path / "exam")])
    sheet = pypdfium2.PdfDocument(tmp_path / "exam" / "all_1.pdf")
    texts = [page.get_textpage().get_text_range() for page in sheet]
    assert re.findall(r"Question \d: (\w+)", "".join(texts)) == ["Recursive", "Minimax"]
    assert all("<b>R&D</b> $5 *or* $6" in text and "Spring" in text for text in texts)


def test_a_copy_loses_nothing_when_the_course_changes_and_solutions_come_later(
    tmp_path, monkeypatch
):
    copy, mine = tmp_path / "mine", "def count_plays(position):\n    return 'my own'"
    use_settings("solutions = []", tmp_path, monkeypatch)
    cli.main(["open", "--copy-only", str(copy)])
    write_answers(copy / "05_game_trees.ipynb", count_plays=mine)
    write_answers(copy / "07_making_change.ipynb", can_pay="def can_pay(): ...")
    before = visible(copy)
    assert not (copy / "solutions").exists()

    use_settings(f'{SIX}{NAMES}solutions = ["05"]', tmp_path, monkeypatch)
    cli.main(["update", str(copy)])
    after = visible(copy)
    assert after["07_making_change.ipynb"] == before["07_making_change.ipynb"]
    assert before.keys() < after.keys() and "solutions/05_game_trees.ipynb" in after
    lecture = json.loads(after["05_game_trees.ipynb"])
    assert mine in ["".join(cell["source"]) for cell in lecture["cells"]]
    assert prose(lecture) == prose(given()["05_game_trees.ipynb"])
