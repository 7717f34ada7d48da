"""Writing a picture to a file, as SVG, PNG or PDF."""

from os import PathLike
from pathlib import Path

from lecturekit._support import platform
from lecturekit.common.language import N_, tr
from lecturekit.pictures.refusals import refusal
from lecturekit.pictures.saving.pdf import as_pdf, as_png
from lecturekit.pictures.saving.strips import in_strips
from lecturekit.pictures.svg.shapes import Art, column, contents, document, paragraph

CAPTION_WIDTHS = 360, 900  # a caption is as wide as its picture, within these limits


def save(picture: Art, caption: str, path: str | PathLike[str]) -> None:
    """Write `picture`, a whole document, in the format that the ending of `path` names."""
    file = Path(path)
    kind = file.suffix.lower()
    if kind not in (".svg", ".png", ".pdf"):
        message = N_("Cannot save {value}: the name must end in .svg, .png or .pdf.")
        raise refusal(message, file.name, ValueError)
    if platform.IN_BROWSER and kind != ".svg":
        message = N_("In a browser, a picture cannot be saved as {kind}. Save it as .svg.")
        raise ValueError(tr(message, kind=kind))
    if kind == ".png":
        picture = in_strips(picture)
    if caption:
        least, most = CAPTION_WIDTHS
        beneath = paragraph(caption, min(max(picture.width - 20, least), most))
        picture = document(column([contents(picture), beneath]), margin=8)
    if kind == ".svg":
        file.write_bytes(picture.svg.encode())
    else:
        file.write_bytes(as_png(picture) if kind == ".png" else as_pdf(picture))
