"""`lectures sheet`, with its PDFs read back by another program."""

import re
import shlex
from itertools import product

import polib
import pypdfium2
import pytest
from PIL import Image

from lecturekit import cli, course, settings
from lecturekit.classroom.sheets import paper
from lecturekit.classroom.sheets.files import write_sheets
from lecturekit.classroom.sheets.questions import KINDS, versions
from lecturekit.common import language
from lib import question

OWN = settings.load(course.NOTEBOOKS)


def sheet(words, out):
    cli.main(["sheet", *shlex.split(words), "--out", str(out)])


def pages(path):
    document = pypdfium2.PdfDocument(path)
    return [squeezed(page.get_textpage().get_text_range()) for page in document]


def squeezed(words):
    return "".join(words.split())


def margin(image):
    left, top, right, bottom = image.point(lambda light: 255 - light).getbbox()
    return min(left, top, 595 - right, 842 - bottom)


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    out = tmp_path_factory.mktemp("exam") / "試験 1"
    sheet("all --seed 4711 --versions 2", out)
    return out


@pytest.mark.parametrize(("index", "version"), [(0, "A"), (1, "B")])
def test_each_kind_has_a_page_and_only_the_key_has_answers_and_the_seed(exam, index, version):
    asked, keys = (pages(exam / f"all_4711_{version}{end}.pdf") for end in ("", "_key"))
    for kind, page, key in zip(KINDS, asked, keys, strict=True):
        assert f"Version{version}" in page and f"Version{version}" in key
        assert "4711" in key and "4711" not in page
        for part in versions(kind, 4711, 2)[index].parts:
            assert squeezed(part.task) in page
            assert squeezed(part.answer) in key and squeezed(part.answer) not in page


@pytest.mark.parametrize("ending", ["", "_key"])
def test_questions_and_pages_are_numbered_and_the_points_add_up(exam, ending):
    texts = pages(exam / f"all_4711_A{ending}.pdf")
    assert "Total:90points" in texts[0] and "Date:" in texts[0]
    for number, (kind, page) in enumerate(zip(KINDS, texts, strict=True), 1):
        asked = versions(kind, 4711, 1)[0]
        assert page.startswith(f"RecursionandGameTreesVersionAPage{number}of9")
        assert f"uestion{number}:{squeezed(asked.title)}10points" in page
        assert ("Name:Studentnumber:" in page) == (not ending)
        for part in asked.parts:
            assert squeezed(f"{part.task} {part.points} points") in page


def test_only_the_key_has_the_model_answer(exam):
    place, solution = list(KINDS).index("write"), versions("write", 4711, 1)[0].solution
    asked, key = (pages(exam / f"all_4711_A{end}.pdf")[place] for end in ("", "_key"))
    heading, *body = map(squeezed, solution.splitlines())
    assert squeezed(solution) in key and heading in asked
    assert not any(line in asked for line in body)


@pytest.mark.parametrize(
    "text",
    [
        "Mid-term test",
        '#panic("x") *a* _b_ $c$ <d> @e \\ // ] `f` ~ --',
        'Ann\'s "final"',
        "--seed=3",
        "Проверка für Élèves",
        "A fine test, with fifty words " * 2,
    ],
)
def test_the_teachers_text_stays_text_and_the_keys_last_line_makes_the_sheet_again(tmp_path, text):
    quoted = shlex.quote(text)
    sheet(f"bug write --seed 5 --versions 2 --title={quoted} --date={quoted}", tmp_path / "first")
    (key,) = (tmp_path / "first").glob("*_B_key.pdf")
    last = pypdfium2.PdfDocument(key)[1].get_textpage().get_text_range().splitlines()[-1]
    sheet(last.removeprefix("Made by: lectures sheet "), tmp_path / "again")
    for path in (tmp_path / "first").glob("*.pdf"):
        assert squeezed(f"{text} Date: {text}") in pages(path)[0]
        assert path.read_bytes() == (tmp_path / "again" / path.name).read_bytes()


@pytest.mark.parametrize("origin", [None, "Made by " * 40])
@pytest.mark.parametrize("text", ["Test", "W" * 80, "中間試験" * 20])
def test_the_tallest_questions_fit_under_the_first_pages_head(text, origin):
    tallest = question("hanoi", seed=7)
    assert "8 disks" in tallest.statement
    for asked in (tallest, *(question(kind) for kind in ("traversals", "memo", "write"))):
        (page,) = pypdfium2.PdfDocument(paper.sheets(OWN, [asked], "A", text, text, origin))
        assert margin(page.render().to_pil().convert("RGB")) >= 30


@pytest.mark.parametrize("origin", [None, "Made by"])
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in (1, 2))]
)
def test_a_question_is_one_page_of_a4_in_greys_with_clear_margins(seed, origin):
    asked = [question(kind, seed=seed) for kind in KINDS]
    document = pypdfium2.PdfDocument(paper.sheets(OWN, asked, "A", "Test", "", origin))
    assert len(document) == len(KINDS)
    for page in document:
        assert page.get_size() == pytest.approx((595, 842), abs=0.5)
        image = page.render().to_pil().convert("RGB")
        assert all(max(colour) - min(colour) < 3 for _, colour in image.getcolors(10**6))
        assert margin(image) >= 30


def test_each_picture_is_there_alone_with_its_words(exam):
    for kind in KINDS:
        blank, key = (exam / "pictures" / f"{kind}_4711_A{end}" for end in ("", "_key"))
        endings = {path.suffix for path in blank.parent.glob(f"{blank.name}.*")}
        pictures = set() if kind in ("bug", "write") else {".svg", ".png", ".pdf"}
        assert endings == {".txt", *pictures}
        for ending in endings:
            assert blank.with_suffix(ending).read_bytes() != key.with_suffix(ending).read_bytes()
        if pictures:
            with Image.open(blank.with_suffix(".png")) as image:
                assert image.width > (300 if kind == "traversals" else 600)


def test_a_seed_gives_the_same_file_and_another_replaces_nothing(tmp_path):
    sheet("Alpha_Beta --seed 1", tmp_path)
    first = (tmp_path / "alpha-beta_1_key.pdf").read_bytes()
    sheet("alphabeta", tmp_path)
    sheet("alpha-beta --seed 1", tmp_path)
    assert (tmp_path / "alpha-beta_1_key.pdf").read_bytes() == first
    assert len({path.read_bytes() for path in tmp_path.glob("*.pdf")}) == 4


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess", 'no kind "chess"'),
        (",", "KIND is empty"),
        ("all --versions 7", "1 to 6, not 7"),
        (f"bug --title {'x' * 81}", "--title can have at most 80 characters, not 81"),
        (f"bug --date {'x' * 5000}", "--date can have at most 80"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(tmp_path, words, message):
    with pytest.raises(SystemExit, match=message):
        sheet(words, tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    """Makes a language in which "Here is a binary tree." is this text."""

    def make(code, text):
        catalogue = polib.POFile()
        catalogue.metadata["Content-Type"] = "text/plain; charset=UTF-8"
        catalogue.append(polib.POEntry(msgid="Here is a binary tree.", msgstr=text))
        (tmp_path / code).mkdir()
        catalogue.save(str(tmp_path / code / "kit.po"))
        monkeypatch.setattr(language, "FOLDERS", [tmp_path])
        return language.speaking(code)

    return make


def test_japanese_is_real_text_in_a_file_that_names_its_language(made_up, tmp_path):
    with made_up("ja_XX", "これは二分木です。"):
        write_sheets(["traversals"], 3, 1, "", "", tmp_path)
    path = tmp_path / "traversals_3_ja_XX_key.pdf"
    assert "これは二分木です。" in pages(path)[0] and "--language=ja_XX" in pages(path)[0]
    assert re.search(rb"/Lang ?\(ja\)", path.read_bytes())


def test_a_script_that_no_font_has_is_refused(made_up, tmp_path):
    with made_up("xy", "\U0010fffd"), pytest.raises(course.Refusal, match="No font on this"):
        write_sheets(["traversals"], 3, 1, "", "", tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("code", language.available()[1:])
def test_in_every_language_a_seed_gives_the_same_question_on_one_page(code):
    def gist(each):
        words = [each.statement, *(f"{part.task} {part.answer}" for part in each.parts)]
        return each.solution, [set(re.findall(r"\d\d+", text, re.ASCII)) for text in words]

    english = [question(kind, seed=7) for kind in KINDS]
    with language.speaking(code):
        asked = [question(kind, seed=7) for kind in KINDS]
        assert list(map(gist, asked)) == list(map(gist, english))
        for each, origin in product(asked, [None, "Made by"]):
            (page,) = pypdfium2.PdfDocument(paper.sheets(OWN, [each], "A", "Test", "", origin))
            assert margin(page.render().to_pil().convert("RGB")) >= 30
