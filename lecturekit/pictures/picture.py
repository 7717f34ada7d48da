"""A finished picture: how it shows in a notebook, and how it is saved."""

from base64 import b64encode
from html import escape
from os import PathLike

from lecturekit.common.language import N_
from lecturekit.common.printing import prose, with_stop
from lecturekit.pictures.labels import language_code, printable
from lecturekit.pictures.refusals import refusal
from lecturekit.pictures.saving import save
from lecturekit.pictures.sizes import LABEL_SIZE, SMALLEST_LABEL
from lecturekit.pictures.svg.shapes import Art


def checked_caption(caption: str | None) -> str:
    if caption is not None and not isinstance(caption, str):
        raise refusal(N_("caption must be a string or None, not {value}."), caption)
    return printable(caption or "")


def figure_of(kind: str, content: str) -> str:
    lang = f' lang="{code}"' if (code := language_code()) else ""
    return f'<figure class="{kind}" style="margin:0"{lang}>{content}</figure>'


def figure(content: str, caption: str) -> str:
    beneath = f"<figcaption>{escape(caption)}</figcaption>" if caption else ""
    scroller = f'<div class="course-scroll" style="overflow-x:auto">{content}</div>'
    return figure_of("course-figure", scroller + beneath)


def image(art: Art, alt: str, style: str) -> str:
    """An <img>, since an untrusted notebook shows no other kind of SVG."""
    data = b64encode(art.svg.encode()).decode()
    return (
        f'<img class="course-picture" src="data:image/svg+xml;base64,{data}" '
        f'alt="{escape(alt)}" width="{art.width:.0f}" style="{style}">'
    )


class Picture:
    """Shows itself as a cell's result. Its `repr` says in words all that it shows."""

    def __init__(self, art: Art, alt: str, text: str, caption: str | None = None) -> None:
        self.svg, self.width, self.height = art
        self.art = art
        self.caption = checked_caption(caption)
        self.alt = printable(prose(with_stop(self.caption), alt))
        self.text = printable(f"{self.caption}\n{text}" if self.caption else text)

    @property
    def html(self) -> str:
        least = round(self.width * SMALLEST_LABEL / LABEL_SIZE)
        return figure(image(self.art, self.alt, f"min-width:{least}px"), self.caption)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the picture and its caption as SVG, PNG or PDF, by the ending of `path`."""
        save(self.art, self.caption, path)

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.text
