"""`lectures sheet`, with its PDFs read back by another program."""

import pypdfium2
import pytest
from PIL import Image

from lecturekit import cli
from lecturekit.classroom.sheets import paper
from lecturekit.classroom.sheets.questions import KINDS, versions
from lib import question


def sheet(words, out):
    cli.main(["sheet", *words.split(), "--out", str(out)])


def pages(path):
    document = pypdfium2.PdfDocument(path)
    return [squeezed(page.get_textpage().get_text_range()) for page in document]


def squeezed(words):
    return "".join(words.split())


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


@pytest.mark.parametrize("origin", [None, "Made by"])
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in (1, 2))]
)
def test_a_question_is_one_page_of_a4_in_greys_with_clear_margins(seed, origin):
    asked = [question(kind, seed=seed) for kind in KINDS]
    document = pypdfium2.PdfDocument(paper.sheets(asked, "A", origin))
    assert len(document) == len(KINDS)
    for page in document:
        assert page.get_size() == pytest.approx((595, 842), abs=0.5)
        image = page.render().to_pil().convert("RGB")
        assert all(max(colour) - min(colour) < 3 for _, colour in image.getcolors(10**6))
        left, top, right, bottom = image.point(lambda light: 255 - light).getbbox()
        assert min(left, top, 595 - right, 842 - bottom) >= 30


def test_each_picture_is_there_alone_with_its_words(exam):
    for kind in KINDS:
        blank, key = (exam / "pictures" / f"{kind}_4711_A{end}" for end in ("", "_key"))
        for ending in (".svg", ".png", ".pdf", ".txt"):
            assert blank.with_suffix(ending).read_bytes() != key.with_suffix(ending).read_bytes()
        with Image.open(blank.with_suffix(".png")) as image:
            assert image.width > 600


def test_a_seed_gives_the_same_file_and_another_replaces_nothing(tmp_path):
    sheet("Alpha_Beta --seed 1", tmp_path)
    first = (tmp_path / "alpha-beta_1_key.pdf").read_bytes()
    sheet("alphabeta", tmp_path)
    sheet("alpha-beta --seed 1", tmp_path)
    assert (tmp_path / "alpha-beta_1_key.pdf").read_bytes() == first
    assert len({path.read_bytes() for path in tmp_path.glob("*.pdf")}) == 4


@pytest.mark.parametrize(
    ("words", "message"),
    [("chess", 'no kind "chess"'), (",", "KIND is empty"), ("all --versions 7", "1 to 6, not 7")],
)
def test_a_mistake_is_named_and_nothing_is_written(tmp_path, words, message):
    with pytest.raises(SystemExit, match=message):
        sheet(words, tmp_path)
    assert not list(tmp_path.iterdir())
