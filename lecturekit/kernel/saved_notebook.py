"""Finds the running cell in the notebook's file, since a kernel is sent only one cell at a time."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from lecturekit._support import reading

PATH_VARIABLES = ("__session__", "__vsc_ipynb_file__")  # set by Jupyter, and by VS Code


@dataclass(frozen=True)
class SavedCell:
    id: str | None
    source: str  # with no blank space at either end
    heading: str | None  # the nearest one above the cell


def cells_above(
    source: str, cell_id: str | None, namespace: Mapping[str, object]
) -> tuple[list[SavedCell], bool]:
    """The code cells above this one, and True; or, if it is not saved, all of them and False."""
    for variable in PATH_VARIABLES:
        path = Path(str(namespace.get(variable, "")))
        if cells := _code_cells(path) or _code_cells(Path(path.name)):
            place = _place(cells, source, cell_id)
            return cells[:place], place is not None
    # The notebook was renamed, or the program that runs it does not say which it is.
    notebooks = map(_code_cells, Path().glob("*.ipynb"))
    found = [c[:place] for c in notebooks if (place := _place(c, source, cell_id)) is not None]
    return (found[0], True) if len(found) == 1 else ([], False)


def _place(cells: list[SavedCell], source: str, cell_id: str | None) -> int | None:
    same_id = [i for i, cell in enumerate(cells) if cell_id and cell.id == cell_id]
    same_text = [i for i, cell in enumerate(cells) if cell.source == source.strip()]
    return next(iter(same_id + same_text), None)


def _code_cells(path: Path) -> list[SavedCell]:
    """Empty if the file cannot be read as a notebook: a hint must never become a second error."""
    cells, heading = [], None
    try:
        for cell in reading.stored_cells(path.read_bytes()):
            source = "".join(cell["source"])
            if cell["cell_type"] == "code":
                cells.append(SavedCell(cell.get("id"), source.strip(), heading))
            elif headings := reading.HEADING.findall(source):
                heading = headings[-1]
    except (OSError, ValueError, LookupError, TypeError):
        return []
    return cells
