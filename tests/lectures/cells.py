"""A lecture's code cells, read from its .py file."""

from dataclasses import dataclass
from pathlib import Path

from lecturekit.authoring import pairs
from lecturekit.course import ROOT, lectures, number
from lecturekit.exercises.definition import Exercise, catalogue

EXERCISES_START = "# Set-up for the exercises: run this cell first"


def original_lectures() -> list[Path]:
    """Those in the teaching guide. A teacher's own lecture need not keep the same conventions."""
    guide = (ROOT / "docs/teachers/teaching.md").read_text(encoding="utf-8")
    return [path for path in lectures() if f"\n| {number(path)} " in guide]


def original_exercises() -> dict[str, Exercise]:
    stems = tuple(path.stem for path in original_lectures())
    return {
        name: each
        for name, each in catalogue().items()
        if each.reference.__module__.endswith(stems)
    }


@dataclass(frozen=True)
class CodeCell:
    number: int  # counting code cells from 1, as the prompts do after Run All
    source: str
    tags: tuple[str, ...]


def code_cells(path: Path) -> list[CodeCell]:
    cells = [cell for cell in pairs.read(path).cells if cell.cell_type == "code"]
    return [
        CodeCell(number, cell.source, tuple(cell.metadata.get("tags", ())))
        for number, cell in enumerate(cells, 1)
    ]
