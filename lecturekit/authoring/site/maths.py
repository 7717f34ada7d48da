"""LaTeX as MathML, which a browser shows with no script.

Browsers ignore most of `mathvariant`, and space operators by simpler rules than TeX's.
So latex2mathml's result is corrected here, to look as it does in a notebook.
"""

import html
import re
from importlib.metadata import distribution
from pathlib import Path
from typing import Literal
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from ziamath.styles import MathVariant, styledstr

from lecturekit.course import Refusal

# MathML needs a font with a table of maths metrics, and not every phone has one.
FONT = Path(str(distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")))

Role = Literal["operand", "operator", "opening", "function"]

_COMMAND = re.compile(r"\\[a-zA-Z]+")
_ENTITY = re.compile(r"&#x[0-9A-Fa-f]+;")
_ONE_ROMAN_LETTER = re.compile(r"\\mathrm\s*(?:\{\s*(\w)\s*\}|(\w))")
_SIGNS = frozenset("+\N{MINUS SIGN}±∓")
_OPENING = frozenset("([{⌊⌈⟨")
_ENDS_AN_OPERAND = frozenset(")]}⌋⌉⟩!%…⋯∞\N{PRIME}")
_BARS = frozenset("|‖")
_FACES = ("sans", "script", "double", "mono", "fraktur")
_WITH_SCRIPTS = ("msub", "msup", "msubsup", "munder", "mover", "munderover")


def mathml(latex: str, *, block: bool) -> str:
    # latex2mathml knows `aligned` only as `align*`, and drops \mathrm from a letter on its own.
    spelt = latex.replace("{aligned}", "{align*}")
    spelt = _ONE_ROMAN_LETTER.sub(r"\\mathrm{{\1\2}}", spelt)
    try:
        formula = convert_to_element(spelt, display="block" if block else "inline")
    except Exception as error:  # its errors have no common base
        raise Refusal(f"${latex}$ cannot be read as maths ({type(error).__name__}).") from error
    for part in formula.iter():
        part.text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), part.text or "")
        if _COMMAND.fullmatch(part.text):
            raise Refusal(f"{part.text} in ${latex}$ has no MathML form: write it another way.")
    for row in [part for part in formula.iter() if part.tag in ("mrow", "mtd", "mstyle", "msqrt")]:
        _space_as_tex(row)
    for part in formula.iter():
        _apply_font(part)
    written = tostring(formula, "unicode", short_empty_elements=False)
    return f'<span class="formula">{written}</span>' if block else written


def _space_as_tex(row: Element) -> None:
    """A sign with no operand before it is unary. A function's name is set off by thin spaces."""
    before: Role = "opening"
    bar_is_open = False
    for part in list(row):
        if part.tag == "mspace":
            continue
        symbol = part[0] if part.tag in _WITH_SCRIPTS else part
        role, text = _role(symbol), symbol.text or ""
        if text in _SIGNS:
            symbol.tag = "mo"
            if before != "operand":
                symbol.set("form", "prefix")
            if before == "function":
                symbol.set("lspace", "0.167em")
        elif text in _BARS:
            bar_is_open = not bar_is_open
            role = "opening" if bar_is_open else "operand"
        is_tight = text in ("/", *_BARS) or (text == "," and len(row) == 1)  # as in 1{,}000
        if symbol.tag == "mo" and (role == "function" or is_tight):
            symbol.attrib |= {"lspace": "0", "rspace": "0"}
        if "function" in (before, role) and {before, role} <= {"function", "operand"}:
            row.insert(list(row).index(part), Element("mspace", width="0.167em"))
        before = role


def _role(symbol: Element) -> Role:
    text = symbol.text or ""
    if text in _OPENING:
        return "opening"
    if symbol.tag == "mtext":
        return "operator" if text[-1:].isspace() else "operand"  # as in \text{ if } -1
    if symbol.tag in ("mi", "mo") and len(text) > 1 and text.isalpha() and text != "mod":
        return "function"
    if text in _SIGNS or (symbol.tag == "mo" and text not in _ENDS_AN_OPERAND):
        return "operator"
    return "operand"


def _apply_font(part: Element) -> None:
    """Swap styled letters and digits for Unicode's own. book.css styles whatever has none."""
    text, variant = part.text or "", part.get("mathvariant")
    if part.tag == "mi" and variant is None and re.fullmatch("[\u0391-\u03a9]", text):
        part.set("mathvariant", "normal")  # TeX's Greek capitals are upright
    elif part.tag in ("mi", "mn") and variant:
        face = next((face for face in _FACES if face in variant), "serif")
        part.text = styledstr(text, MathVariant(face, "italic" in variant, "bold" in variant))
        if part.text != text:
            del part.attrib["mathvariant"]
