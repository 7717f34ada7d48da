"""Saved files: captions, tables, very long pictures, and PDFs that match the PNGs."""

from xml.etree import ElementTree

import pypdfium2
import pytest
import resvg_py
import typst
from PIL import Image, ImageChops, ImageFilter

from lecturekit._support import platform
from lecturekit.pictures.saving import pdf
from lecturekit.pictures.svg.shapes import Art, document, element
from lib import Picture, arrows, draw, hanoi, plot, show, sketch, table, trace
from lib.boards import Grid
from lib.games import ConnectFour, Nim, Queens, TicTacToe

CAPTION = "A <long> caption & accents, é, that is much wider than the picture above it, and wraps"


@trace
def first_move(game):
    return [first_move(game.play(move)) for move in game.moves()[:1]]


def image(path):
    if path.suffix == ".pdf":
        return pypdfium2.PdfDocument(path.read_bytes())[0].render(scale=2).to_pil().convert("RGB")
    with Image.open(path) as drawn:
        return Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn).convert("RGB")


def blank(width, height):
    return Picture(document(Art("", width, height)), "", "")


@pytest.mark.parametrize(
    "make", [lambda **more: show([7], **more), lambda **more: table(["n"], [[7]], **more)]
)
def test_every_format_keeps_the_caption(make, tmp_path):
    for ending in ("svg", "png", "pdf"):
        make(caption=CAPTION).save(tmp_path / f"with.{ending}")
    make().save(tmp_path / "without.png")
    lines = [text.text for text in ElementTree.parse(tmp_path / "with.svg").findall(".//{*}text")]
    assert "7" in lines
    assert " ".join(lines[-2:]) == CAPTION
    page = pypdfium2.PdfDocument((tmp_path / "with.pdf").read_bytes())[0]
    assert " ".join(page.get_textpage().get_text_range().split()).endswith(CAPTION)
    assert image(tmp_path / "with.png").height > image(tmp_path / "without.png").height + 70


@pytest.mark.parametrize(
    "make",
    [
        lambda: show(Nim([1, 2]), levels=("Maximiser", "Minimiser"), sideways=True),
        lambda: show(first_move.trace(Nim([2])), cuts=True),
        lambda: show({"Łódź ∞": ["é", "Ж"], "é": ["Ж"]}),
        lambda: draw([Queens(4, (1,)), ConnectFour().from_moves("44"), TicTacToe().play(4)]),
        lambda: draw([hanoi.State("SG"), Grid([".#o", "x*."], "map")]),
        lambda: arrows(dict(zip("abcde", "bcadd", strict=True))),
        lambda: sketch([[(0, 0), (1, 0), (0, 1)]], fill=True),
        lambda: plot({n: {1: 1, 2: 10 ** (n * 3)} for n in range(7)}, x="x", y="y", log=True),
    ],
)
def test_the_pdf_and_the_png_look_like_what_resvg_draws(make, tmp_path):
    picture = make()
    picture.save(tmp_path / "a.pdf")
    picture.save(tmp_path / "a.png")
    drawn = resvg_py.svg_to_bytes(picture.svg, zoom=2, sans_serif_family="DejaVu Sans")
    (tmp_path / "resvg.png").write_bytes(drawn)
    expected, *saved = (
        image(tmp_path / name).filter(ImageFilter.GaussianBlur(5))
        for name in ("resvg.png", "a.pdf", "a.png")
    )
    for each in saved:
        assert each.size == expected.size
        assert (
            ImageChops.difference(each, expected).convert("L").getextrema()[1] < 40
        )  # fonts differ


@pytest.mark.parametrize("system_fonts", [True, False])
def test_the_text_of_a_pdf_is_real_text_in_any_script(system_fonts, tmp_path, monkeypatch):
    compiler = typst.Compiler(ignore_system_fonts=not system_fonts)
    monkeypatch.setattr(pdf, "_compiler", lambda: compiler)
    labels = ["Łódź", "Жук", "δέντρο", '#panic("x") $y$ <b>']
    show({"root": labels}).save(tmp_path / "a.pdf")
    page = pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())[0]
    assert page.get_textpage().get_text_range().split() == " ".join(["root", *labels]).split()


def test_a_page_is_no_larger_than_readers_allow(tmp_path):
    blank(28_780, 80).save(tmp_path / "a.pdf")
    assert pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())[0].get_size() == (14_400, 50)


@pytest.mark.parametrize("name", ["a.png", "a.pdf"])
def test_a_browser_is_told_to_save_as_svg(name, tmp_path, monkeypatch):
    monkeypatch.setattr(platform, "IN_BROWSER", True)
    with pytest.raises(ValueError, match=r"Save it as \.svg"):
        blank(9, 9).save(tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("wide", [True, pytest.param(False, marks=pytest.mark.exhaustive)])
def test_a_very_long_picture_is_cut_into_strips_at_full_size(wide, tmp_path):
    """Its far end is a red square of 40 pixels."""
    size, corner = ((9000, 40), {"x": 8960}) if wide else ((40, 9000), {"y": 8960})
    square = element("rect", width=40, height=40, fill="#ff0000", **corner)
    Picture(document(Art(square, *size)), "", "").save(tmp_path / "long.png")
    page = image(tmp_path / "long.png")
    assert max(page.size) < 2 * min(page.size)
    red = {colour: count for count, colour in page.getcolors(10_000)}[255, 0, 0]
    assert red == pytest.approx(80 * 80, rel=0.05)


def test_a_picture_too_large_for_a_png_is_refused_and_the_old_file_is_kept(tmp_path):
    (tmp_path / "huge.png").write_text("old")
    with pytest.raises(ValueError, match=r"Save it as \.svg or \.pdf"):
        blank(20_000, 20_000).save(tmp_path / "huge.png")
    assert (tmp_path / "huge.png").read_text() == "old"
