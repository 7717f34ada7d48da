"""A question and its key, and how they show in a notebook."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from lecturekit.common.language import tr
from lecturekit.pictures.picture import Picture


class Part(NamedTuple):
    task: str
    answer: str
    points: int
    lines: int = 0  # to write on; none if the answer goes in the picture


@dataclass(frozen=True, repr=False)
class Question:
    """Shows itself as a cell's result, with the key folded. Its `repr` says all of it in words."""

    title: str
    statement: str
    parts: Sequence[Part]
    blank: Picture | None = None
    filled: Picture | None = None
    code: str = ""
    solution: str = ""  # a model answer, which the key shows in place of `code`

    def _lettered(self, side: str) -> list[tuple[str, str]]:
        """Each part's letter, with its "task" or its "answer"."""
        return [(f"({chr(ord('a') + n)})", getattr(p, side)) for n, p in enumerate(self.parts)]

    @property
    def asked_text(self) -> str:
        tasks = map(" ".join, self._lettered("task"))
        return "\n".join(filter(None, [self.statement, self.code, *tasks]))

    @property
    def answer_text(self) -> str:
        return "\n".join(filter(None, [self.solution, *map(" ".join, self._lettered("answer"))]))

    def _repr_html_(self) -> str:
        tasks, answers = (
            "".join(_paragraph(*part) for part in self._lettered(side))
            for side in ("task", "answer")
        )
        blank, filled = (picture.html if picture else "" for picture in (self.blank, self.filled))
        summary = escape(tr("The answer"))
        return (
            f'<div class="course-question"><p>{escape(self.statement)}</p>{_listing(self.code)}'
            f'{tasks}{blank}<details class="course-key"><summary>{summary}</summary>'
            f"{_listing(self.solution)}{filled}{answers}</details></div>"
        )

    def __repr__(self) -> str:
        pieces = [self.asked_text, self.blank, tr("The answer"), self.filled, self.answer_text]
        return "\n".join(str(piece) for piece in pieces if piece)


# A question after the gist of its answer. No two versions of a sheet have the same gist.
Candidate = tuple[Hashable, Question]


def _listing(code: str) -> str:
    style = "margin:0 0 1em"  # JupyterLab gives an output's `pre` no margin
    return f'<pre style="{style}"><code>{escape(code)}</code></pre>' if code else ""


def _paragraph(letter: str, words: str) -> str:
    return f"<p><b>{letter}</b> {escape(words)}</p>".replace("\n", "<br>")
