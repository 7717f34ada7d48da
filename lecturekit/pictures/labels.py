"""The text of labels: made safe and short, and measured."""

import math
import re
import unicodedata
from fractions import Fraction
from html import escape

from lecturekit.common.language import ENGLISH, current, grouped
from lecturekit.common.printing import brief, clip, figure

# Widths in ems, the same in Arial, Helvetica and Liberation Sans. Measuring by table needs no
# font installed, so a picture is the same on every machine.
_EMS = {
    "'ijl": 0.22,
    " \u00a0\u202f!,./:;I[\\]ft|": 0.28,
    '()-`r{}"*': 0.35,
    "^Jcksvxyz": 0.5,
    "#$0123456789?L_abdeghnopqu": 0.56,
    "+<=>~FTZ": 0.6,
    "&ABEKPSVXY": 0.67,
    "CDHNRUw∞": 0.72,
    "GOQMm": 0.82,
    "%W@→↔…": 1.0,
}
_EM_OF = {letter: em for letters, em in _EMS.items() for letter in letters}
_NOT_IN_XML = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(label: str) -> str:
    """`label` without the control characters that XML forbids."""
    return _NOT_IN_XML.sub("\ufffd", label.replace("\r\n", "\n").replace("\t", "    "))


def language_code() -> str | None:
    """For `lang`, by which a browser picks its glyphs and line breaks. None for English."""
    return None if current() == ENGLISH else escape(current())


def short_label(label: str, letters: int = 44, lines: int = 9) -> str:
    return printable(clip(label, letters, lines))


def one_line(label: str) -> str:
    """For a picture's text form."""
    return short_label(label, letters=200, lines=32).replace("\n", "/")


def text_width(line: str, size: float, monospace: bool = False) -> float:
    def em(letter: str) -> float:
        if unicodedata.combining(letter):
            return 0
        if unicodedata.east_asian_width(letter) in "WF":
            return 1.25 if letter >= "\U0001f000" else 1  # emoji are wider than kanji
        if monospace:
            return 0.61
        bare = letter if letter in _EM_OF else unicodedata.normalize("NFD", letter)[0]  # no accent
        return _EM_OF.get(bare, 0.78 if letter.isupper() else 0.62)

    return size * sum(map(em, line))


def value_text(value: float, score: bool) -> str:
    """A score as a plain number; a win or a loss with its sign."""
    if abs(value) == math.inf:
        return "+∞" if value > 0 else "-∞"
    if value % 1 == 0:
        written = figure(int(value), "", digits=15)
    elif isinstance(value, Fraction) and value.denominator < 1000:
        written = str(value)
    else:
        written = f"{float(value):.1f}" if abs(value) >= 1000 else f"{float(value):.4g}"
    return f"+{written}" if value > 0 and not score else written


def figure_text(cell: object) -> str:
    """Whole numbers get commas; other numbers keep the digits that matter."""
    if isinstance(cell, int) and not isinstance(cell, bool):
        return grouped(f"{cell:,}") if abs(cell) < 10**60 else brief(cell)
    if isinstance(cell, float):
        return grouped(f"{cell:,.0f}" if 1e5 <= abs(cell) < 1e15 else f"{cell:,.6g}")
    return short_label(str(cell), letters=200, lines=32)
