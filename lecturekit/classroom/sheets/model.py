"""A question and its key, and how they show in a notebook."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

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

    def lettered(self) -> list[tuple[str, Part]]:
        return [(f"({chr(ord('a') + index)})", part) for index, part in enumerate(self.parts)]

    @property
    def asked_text(self) -> str:
        tasks = [f"{letter} {part.task}" for letter, part in self.lettered()]
        return "\n".join(filter(None, [self.statement, self.code, *tasks]))

    @property
    def answer_text(self) -> str:
        answers = [f"{letter} {part.answer}" for letter, part in self.lettered()]
        return "\n".join(filter(None, [self.solution, *answers]))

    def _repr_html_(self) -> str:
        def paragraphs(words: Callable[[Part], str]) -> str:
            return "".join(
                f"<p><b>{letter}</b> {_with_breaks(words(part))}</p>"
                for letter, part in self.lettered()
            )

        blank, filled = (picture.html if picture else "" for picture in (self.blank, self.filled))
        return (
            f'<div class="course-question"><p>{escape(self.statement)}</p>{_listing(self.code)}'
            f"{paragraphs(lambda part: part.task)}{blank}"
            '<details class="course-key"><summary>The answer</summary>'
            f"{_listing(self.solution)}{filled}{paragraphs(lambda part: part.answer)}"
            "</details></div>"
        )

    def __repr__(self) -> str:
        pieces = [self.asked_text, self.blank, "The answer", self.filled, self.answer_text]
        return "\n".join(str(piece) for piece in pieces if piece)


# A question after the gist of its answer. No two versions of a sheet have the same gist.
Candidate = tuple[Hashable, Question]


def commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def _listing(code: str) -> str:
    style = "margin:0 0 1em"  # JupyterLab gives an output's `pre` no margin
    return f'<pre style="{style}"><code>{escape(code)}</code></pre>' if code else ""


def _with_breaks(words: str) -> str:
    return escape(words).replace("\n", "<br>")
