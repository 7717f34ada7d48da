"""Writing a picture to a file, as SVG, PNG or PDF."""

from os import PathLike
from pathlib import Path

from lecturekit._support import platform
from lecturekit.pictures.saving.pdf import as_pdf
from lecturekit.pictures.saving.png import as_png, in_strips
from lecturekit.pictures.svg.shapes import Art, column, contents, document, paragraph

CAPTION_WIDTHS = 360, 900  # a caption is as wide as its picture, within these limits


def save(picture: Art, caption: str, path: str | PathLike[str]) -> None:
    """Write `picture`, a whole document, in the format that the ending of `path` names."""
    file = Path(path)
    kind = file.suffix.lower()
    if kind not in (".svg", ".png", ".pdf"):
        raise ValueError(f"Cannot save {file.name!r}: the name must end in .svg, .png or .pdf.")
    if platform.IN_BROWSER and kind != ".svg":
        raise ValueError(f"In a browser, a picture cannot be saved as {kind}. Save it as .svg.")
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
