"""A web page for a class, from one of the templates. It is one whole file, and runs no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from lecturekit.common.language import current, tr, trc, trn
from lecturekit.common.message import translated
from lecturekit.pictures.labels import printable

_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
_TEMPLATES.globals.update(tr=tr, trc=trc, trn=trn, translated=translated)


def page(template: str, **values: object) -> bytes:
    html = _TEMPLATES.get_template(f"{template}.html.j2").render(
        values, lang=current().replace("_", "-")
    )
    return printable(html).encode()
