"""The script and the styles of a player or a board, each joined with what the two share."""

from functools import cache
from pathlib import Path

from lecturekit.pictures.svg import theme
from lecturekit.pictures.svg.shapes import FONT, MONOSPACE

_HUES = ("accent", "teal", "red", "amber", "purple", "accent_tint", "amber_tint", "purple_tint")
_COLOURS = (*_HUES, "ground", "ink", "muted", "line", "faint", "win", "draw", "loss")


def script(*files: Path) -> str:
    return _joined(Path(__file__).with_suffix(".js"), *files)


def styles(root: str, *files: Path) -> str:
    """Inside the selector `root`, the pictures' colours and fonts are variables, such as --ink."""
    colours = "".join(f"--{name}:{getattr(theme, name.upper())};" for name in _COLOURS)
    return f"{root}{{{colours}--sans:{FONT};--mono:{MONOSPACE}}}\n{_joined(*files)}"


@cache
def _joined(*files: Path) -> str:
    """Without indentation and whole-line comments, since each player has a copy."""
    lines = (line.strip() for file in files for line in file.read_text("utf-8").splitlines())
    return "\n".join(line for line in lines if line and not line.startswith(("//", "/*")))
