"""Small lectures for the tests to build and open."""

import jupytext
from nbformat import v4

from lecturekit.authoring import notebooks, pairs

HEADER = {
    "jupytext": {
        "formats": "ipynb,py:percent",
        "notebook_metadata_filter": "rise,-jupytext.text_representation.jupytext_version",
    },
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "rise": {
        "center": False,
        "controls": False,
        "height": 720,
        "margin": 0,
        "minScale": 0.2,
        "slideNumber": "c/t",
        "theme": "white",
        "transition": "none",
        "width": 1280,
    },
}


def _metadata(slide, tags=()):
    metadata = {"slideshow": {"slide_type": slide}} if slide else {}
    return metadata | ({"tags": list(tags)} if tags else {})


def code(source, slide=None, tags=()):
    return v4.new_code_cell(source, metadata=_metadata(slide, tags))


def markdown(source, slide=None):
    return v4.new_markdown_cell(source, metadata=_metadata(slide))


def folded(source):
    return v4.new_code_cell(source, metadata={"jupyter": {"source_hidden": True}})


def note(text):
    summary = "<summary>For the teacher, 5 min.</summary>"
    return markdown(f'<details class="teacher-note">\n{summary}\n\n{text}\n\n</details>', "notes")


def prediction(reason):
    """Answer (a) is wrong and (b) is right."""
    answers = [
        f"<details>\n<summary>{label}</summary>\n\n**{verdict}** {reason}\n\n</details>"
        for label, verdict in [("(a)", "Not so."), ("(b)", "Right.")]
    ]
    return v4.new_markdown_cell("\n\n".join(answers), metadata={"editable": False})


def lecture(cells):
    """A str is a Markdown cell that starts a slide."""
    cells = [markdown(cell, "slide") if isinstance(cell, str) else cell for cell in cells]
    return v4.new_notebook(cells=cells, metadata=HEADER)


def write_lecture(path, cells, run=True):
    """Write the pair whose .ipynb is at the path, with outputs or without."""
    jupytext.write(lecture(cells), path.with_suffix(".py"), fmt="py:percent")
    if run:
        assert notebooks.build(path)
    else:
        notebook = lecture(cells)
        notebook.metadata[pairs.RECORD] = {}  # one of the course's, though never built
        jupytext.write(notebook, path)
    return path
