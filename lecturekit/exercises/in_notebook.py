"""The exercises that a stored notebook checks, and what each check last said."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from lecturekit._support.reading import HEADING
from lecturekit.exercises.report import verdict_in


class Listed(NamedTuple):
    name: str
    heading: str  # the nearest one above its check
    verdict: str  # empty if the check has no output

    @property
    def anchor(self) -> str:
        """As JupyterLab spells it."""
        return self.heading.replace(" ", "-")


def checked_in(code: str) -> list[str]:
    return re.findall(r"^check\((\w+)\)", code, re.MULTILINE)


def exercises_in(cells: Iterable[Mapping[str, Any]]) -> Iterator[Listed]:
    heading = ""
    for cell in cells:
        source = "".join(cell["source"])
        if cell["cell_type"] != "code":
            heading = [heading, *HEADING.findall(source)][-1].replace("`", "")
            continue
        shown = (output.get("data", {}).get("text/plain", "") for output in cell.get("outputs", []))
        texts = ["".join(text) for text in shown]
        for name in checked_in(source):
            verdicts = (verdict_in(text, name) for text in texts)
            yield Listed(name, heading or name, next(filter(None, verdicts), ""))
