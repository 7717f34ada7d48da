"""The real course under a teacher's own course.toml, and a student's work in a copy of it."""

import json
import re
from functools import cache
from itertools import pairwise
from urllib.parse import unquote

from lecturekit import course, settings
from lecturekit.classroom import release
from lecturekit.exercises.in_notebook import checked_in

SIX = 'lectures = ["00", "01", "02", "04", "05", "10"]\n'
AWKWARD = "<b>R&D</b> $5 *or* $6 | [x](y) `#1` \\(木\\)"
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="30"><path d="M0 0h60v30z"/></svg>'
)


def use_settings(text, folder, monkeypatch):
    """From now on the checkout's course follows this text, in new processes too."""
    (folder / "logo.svg").write_text(LOGO)
    (file := folder / "course.toml").write_bytes(text.encode() if isinstance(text, str) else text)
    monkeypatch.setenv(settings.OTHER_FILE, str(file))


def given():
    """Each notebook that a student gets, by name."""
    items = release.items(course.NOTEBOOKS)
    return {item.name: json.loads(item.data) for item in items if item.name.endswith(".ipynb")}


def prose(notebook):
    return "\n".join("".join(c["source"]) for c in notebook["cells"] if c["cell_type"] != "code")


def dead_links(notebooks):
    for name, notebook in notebooks.items():
        here = (course.NOTEBOOKS / name).parent
        for link in re.findall(r"(?:\]\(|href=\")([^)\"#]+\.ipynb)", json.dumps(notebook)):
            target = (here / unquote(link)).resolve().relative_to(course.NOTEBOOKS)
            if target.as_posix() not in notebooks:
                yield name, link


def _code(cells):
    return [cell for cell in cells if cell["cell_type"] == "code"]


@cache
def worked(lecture):
    """The cell of each exercise's worked solution."""
    path = course.NOTEBOOKS / "solutions" / lecture
    code = ["".join(cell["source"]) for cell in _code(json.loads(path.read_bytes())["cells"])]
    return {name: code[i - 1] for i, text in enumerate(code) for name in checked_in(text)}


def answered(data, answers):
    """The notebook, with each of these answers in the cell above its check."""
    notebook = json.loads(data)
    code = _code(notebook["cells"])
    for stub, check in pairwise(code):
        for name in answers.keys() & checked_in("".join(check["source"])):
            stub["source"] = answers[name]
    return json.dumps(notebook).encode()


def write_answers(path, **answers):
    path.write_bytes(answered(path.read_bytes(), answers))
