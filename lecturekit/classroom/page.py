"""A web page for a class, from one of the templates. It is one whole file, and runs no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from lecturekit.common.printing import counted
from lecturekit.pictures.labels import printable

_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


def page(template: str, **values: object) -> bytes:
    html = _TEMPLATES.get_template(f"{template}.html.j2").render(values, counted=counted)
    return printable(html).encode()
