"""A web page for a class, from one of the templates. It is one whole file, and runs no script."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from lecturekit.common.language import current, tr
from lecturekit.common.message import translated
from lecturekit.pictures.labels import printable

_CODE_OR_FORMULA = re.compile(r"`([^`]+)`|\$(?! )([^$`]+)(?<! )\$(?!\d)")
_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


def page(template: str, **values: object) -> bytes:
    values |= {"tr": tr, "translated": translated, "sentence": sentence, "language": current()}
    html = _TEMPLATES.get_template(f"{template}.html.j2").render(values)
    return printable(html).encode()


def sentence(text: str) -> Markup:
    """Backticks mark code. With no script to set a formula, that is only put in italics."""

    def marked(found: re.Match[str]) -> str:
        return f"<code>{found[1]}</code>" if found[1] else f"<var>{found[2]}</var>"

    return Markup(_CODE_OR_FORMULA.sub(marked, str(escape(text))))
