"""Pictures, the player and the board in another language, whose letters are wide."""

from xml.etree import ElementTree

import polib
import pypdfium2
import pytest
import wcwidth

from lecturekit.common import language
from lecturekit.pictures.svg.shapes import paragraph
from lib import play, show, steps, table
from lib.games import Mancala, Nim, TicTacToe
from tests.lecturekit.pictures.play.test_play import click
from tests.traced import fib

pytestmark = pytest.mark.filterwarnings("ignore:Deprecated in traitlets")

CODE = "ja-x-pictures"
WORDS = {
    "leaf": "葉",
    "{call} returns {result} to {caller}": "{caller}に{result}を返すのは{call}",
    "You play {side}": "{side}があなた",
    "Your move": "あなたの番",
    "Peg {peg}": "杭{peg}",
}
CAPTION = "同じ局面が何度も現れるので、結果を覚えておけば、計算は「ずっと」速くなります。" * 2


@pytest.fixture
def japanese(tmp_path, monkeypatch):
    catalogue = polib.POFile()
    catalogue.metadata["Content-Type"] = "text/plain; charset=utf-8"
    catalogue.extend(polib.POEntry(msgid=text, msgstr=said) for text, said in WORDS.items())
    (tmp_path / CODE).mkdir()
    catalogue.save(str(tmp_path / CODE / "kit.po"))
    monkeypatch.setattr(language, "FOLDERS", [tmp_path])
    monkeypatch.setenv(language.VARIABLE, CODE)


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_the_key_the_alt_text_and_the_text_form_are_translated(japanese):
    picture = show(Nim([1]), value=lambda game: 1, caption="木です。")
    assert "葉" in texts(picture.svg)
    assert picture.alt.startswith("木です。A tree") and "葉 (1)" in picture.alt
    assert "(葉, " in picture.text.splitlines()[-1]


def test_each_output_names_its_language_unless_that_is_english(japanese):
    def roots():
        pages = show([1]).svg, show([1]).html, steps([1]).html, table(["n"], [[1]])._repr_html_()
        return [page.partition(">")[0] for page in pages]

    assert all(f' lang="{CODE}"' in root for root in roots())
    with language.speaking("en"):
        assert not any("lang=" in root for root in roots())


def test_a_step_may_put_its_parts_in_any_order(japanese):
    assert "fib(2)に1を返すのはfib(1)" in repr(steps(fib.trace(2)))


def test_the_board_speaks_the_language_and_plays_the_same(japanese):
    board = play(TicTacToe(), opponent=lambda game: game.moves()[0])
    click(board, "4")
    assert (board.view["headline"], board.view["label"]) == ("あなたの番", "O../.X./...")
    assert board.view["sides"][0]["words"] == "Xがあなた"
    assert (board.words["lang"], board.words["peg"]) == (CODE, "杭{peg}")


def test_the_panel_names_a_side_as_the_board_does(monkeypatch):
    monkeypatch.setenv(language.VARIABLE, "it")
    view = play(Mancala()).view
    assert "Sud" in texts(view["svg"])
    assert [side["words"].split()[-1] for side in view["sides"]] == ["Sud", "Nord"]


@pytest.mark.parametrize("width", range(200, 400, 16))
def test_a_caption_with_no_spaces_wraps_and_no_line_starts_with_a_stop(width):
    art = paragraph(CAPTION, width)
    lines = texts(f"<svg>{art.svg}</svg>")
    assert "".join(lines) == CAPTION
    assert 0.8 * width < art.width <= width
    assert not any(line[0] in "、。」" or line[-1] == "「" for line in lines)


def test_a_table_lines_up_as_text():
    lines = table(["名前", "回数"], [["直接の再帰", 1234], ["memo", 3]]).lines()
    assert {wcwidth.width(line) for line in lines} == {17}


def test_a_pdf_has_real_japanese_text(japanese, tmp_path):
    show({"再帰": ["枝刈り"]}).save(tmp_path / "a.pdf")
    found = pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())[0].get_textpage()
    if not found.get_text_range().strip("\0\ufffe \r\n"):
        pytest.skip("This machine has no Japanese font.")
    assert found.get_text_range().split() == ["再帰", "枝刈り"]
