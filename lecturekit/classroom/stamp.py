"""The note in a notebook's metadata that says which version of the lecture it holds.

It travels with the text. If a tab that was left open saves an old version over a new one, the old
stamp comes back too, and the next update sees that the correction is missing.
"""

from dataclasses import asdict, dataclass

from nbformat import NotebookNode

from lecturekit.classroom import fingerprint

KEY = "course_version"


@dataclass(frozen=True)
class Stamp:
    version: str  # the fingerprint of the teacher's text; empty if it is not known
    parts: str = ""  # the fingerprint of each part of that text, with spaces between
    given: str = ""  # the fingerprint of this file with no edits: a `_new` file has a note on top

    @classmethod
    def for_lecture(cls, lecture: NotebookNode) -> "Stamp":
        version = fingerprint.of_notebook(lecture)
        return cls(version, " ".join(fingerprint.of_parts(lecture)), version)

    def put_on(self, notebook: NotebookNode) -> None:
        """Make it a student's notebook: stamped, and no longer half of a pair."""
        for key in ("jupytext", "built_from"):
            notebook.metadata.pop(key, None)
        notebook.metadata[KEY] = asdict(self)


def stamp_of(notebook: NotebookNode) -> Stamp | None:
    fields = notebook.metadata.get(KEY)
    if not isinstance(fields, dict):
        return None
    return Stamp(*(str(fields.get(name, "")) for name in ("version", "parts", "given")))
