"""The note below a cell that both the student and the teacher have changed.

It is Markdown, so that Run All, `check` and marking see only the student's version.
"""

import re
from collections.abc import Iterator

from nbformat import NotebookNode

from lecturekit.classroom import fingerprint
from lecturekit.common.language import N_, tr, trn
from lecturekit.common.printing import commas

_HEADING = re.compile(r"^#+ +(.+)", re.MULTILINE)
_CHANGED = N_(
    "**The teacher has a new version of the cell above.** Yours is kept as you typed it. "
    "Copy what you need from the new version, and then delete this note."
)
_REMOVED = N_(
    "**The cell above is not in the teacher's new version.** It is kept because it holds "
    "your work. You can delete this note."
)


def showing(theirs: NotebookNode) -> NotebookNode:
    if theirs.cell_type == "markdown":
        note = _note(f"> {tr(_CHANGED)}\n\n{theirs.source}")
        note.update({"attachments": theirs.attachments} if theirs.get("attachments") else {})
        return note
    # Longer than any run of backticks inside, so that the quoted text stays text.
    fence = "```" + max(re.findall("`+", theirs.source), key=len, default="")
    language = "python" if theirs.cell_type == "code" else ""
    return _note(f"> {tr(_CHANGED)}\n\n{fence}{language}\n{theirs.source}\n{fence}")


def on_removal() -> NotebookNode:
    return _note(f"> {tr(_REMOVED)}")


def is_note(cell: NotebookNode) -> bool:
    """One that the student has typed in is theirs."""
    return str(cell.get("id")).startswith(_id(cell.source))


def announce(cells: list[NotebookNode], new_notes: list[NotebookNode]) -> Iterator[str]:
    """Where the new notes are, for the terminal or a dialog."""
    section, sections = "…", []
    for cell in cells:
        if any(cell is note for note in new_notes):
            sections.append(f'"{section}"')
        elif cell.cell_type == "markdown":
            prose = re.sub(r"(?ms)^```.*?^```", "", cell.source)
            section = [section, *_HEADING.findall(prose)][-1].strip()
    if sections:
        named = list(dict.fromkeys(sections))
        yield trn(
            "You both changed {count} cell, under {headings}. "
            "Your version stays, with a note below it.",
            "You both changed {count} cells, under {headings}. "
            "Your version stays, with a note below it.",
            len(sections),
            headings=commas(named[:3] + ["…"] * (len(named) > 3)),
        )


def _note(source: str) -> NotebookNode:
    metadata = NotebookNode(slideshow=NotebookNode(slide_type="skip"))
    return NotebookNode(cell_type="markdown", id=_id(source), metadata=metadata, source=source)


def _id(source: str) -> str:
    return f"note-{fingerprint.of_text(source)}"
