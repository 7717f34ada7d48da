"""A small course in several releases, and what a student does to a copy of it."""

import hashlib
import json
import os
from collections import Counter
from itertools import count
from pathlib import Path

import jupytext
import nbformat
from jupyter_server.services.contents.largefilemanager import LargeFileManager
from nbformat import v4

from lecturekit.classroom import release
from lecturekit.classroom.stamp import Stamp
from tests.samples import code, write_lecture

FIXTURES = Path(__file__).with_name("fixtures")
FIRST = {"01_a": "a = 1", "02_b": "b = 1", "solutions/01_a": "answer = 1"}
SECOND = FIRST | {"01_a": "a = 2", "solutions/01_a": "answer = 2", "03_c": "c = 2"}
THIRD = SECOND | {"01_a": "a = 3", "03_c": "c = 3"}


def write_course(folder, lectures, theme="h1 { color: navy }\n"):
    (folder / "solutions").mkdir(parents=True)
    (folder / "rise.css").write_text(theme)
    for stem, source in lectures.items():
        cells = ["# Café 木", code("%load_ext lib"), code(source)]
        for number, cell in enumerate(cells[1:]):
            cell.id = f"cell-{number}"
        path = write_lecture(folder / f"{stem}.ipynb", cells, run=False)
        change_notebook(path, lambda notebook: notebook.cells[0].update(id="title"))
    return folder


def released(notebook):
    """As a student gets it: with a stamp, and the ids that every release has made from the text."""
    seen = Counter()
    for cell in notebook.cells:
        name = hashlib.sha256(json.dumps(cell.source).encode()).hexdigest()[:8]
        cell.id = f"{name}-{seen[name]}" if seen[name] else name
        seen[name] += 1
    notebook.metadata = nbformat.from_dict(notebook.metadata)
    Stamp.for_lecture(notebook).put_on(notebook)
    return notebook


def is_note(cell):
    return cell.cell_type == "markdown" and "delete this note" in cell.source


def _contents(path):
    """What stands between any JupyterLab that has Jupytext and the disk."""
    manager = jupytext.build_sync_jupytext_contents_manager_class(LargeFileManager)
    opened = manager(root_dir=str(path.parent))
    opened.notary.db_file = ":memory:"
    opened.notary.secret = b"test"
    return opened


def opened(path):
    return _contents(path).get(path.name)["content"]


def last_cell(path):
    return [cell.source for cell in opened(path).cells if cell.source][-1]


def sources(path):
    """Of the cells below the title and the set-up, with a note as the last line that it quotes."""
    return [
        f"note: {cell.source.rstrip('`').splitlines()[-1]}" if is_note(cell) else cell.source
        for cell in opened(path).cells[2:]
        if cell.source
    ]


def save_in_lab(path, change):
    notebook = opened(path)
    change(notebook)
    _contents(path).save({"type": "notebook", "content": notebook}, path.name)


def as_given(source):
    """The files of a new copy of the course in this folder."""
    return {item.name: item.data for item in release.items(source)}


def run(notebook):
    notebook.metadata.language_info = {"name": "python", "version": "3.13.1"}
    notebook.metadata.kernelspec.display_name = "Python (my own)"
    notebook.metadata.widgets = {"state": {}}
    notebook.cells[0].metadata["jp-MarkdownHeadingCollapsed"] = True
    notebook.cells[-1].execution_count = 7
    notebook.cells[-1].outputs = [v4.new_output("stream", text="my run")]
    notebook.cells[-1].metadata.update(
        scrolled=True,
        jupyter={"source_hidden": True},
        editable=True,
        tags=[],
        slideshow={"slide_type": ""},
    )
    notebook.cells.append(code(""))


def answer(notebook):
    notebook.cells.append(code("mine = 42"))


def change_notebook(path, change):
    """As an editor does that knows nothing of pairs."""
    notebook = nbformat.read(path, as_version=4)
    change(notebook)
    nbformat.write(notebook, path)


def change_record(folder, **fields):
    path = folder / ".lectures.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def snapshot(folder, pattern="*"):
    """Bytes and times of the files."""
    return {
        path.relative_to(folder).as_posix(): (path.read_bytes(), os.stat(path).st_mtime_ns)
        for path in folder.rglob(pattern)
        if path.is_file() and ".ipynb_checkpoints" not in path.parts
    }


def visible(folder):
    files = snapshot(folder, "[!.]*")
    return {name: data for name, (data, _) in files.items()}


class Killed(BaseException):
    pass


def fail_at(patch, number, error):
    """Fail the n-th change to the disk. After a kill, no tidying up is done either."""
    calls = count()

    def failing(real):
        def call(*arguments, **options):
            done = next(calls)
            if done == number or (done > number and error is Killed):
                raise error
            return real(*arguments, **options)

        return call

    patch.setattr(os, "fsync", failing(lambda descriptor: None))
    patch.setattr(os, "replace", failing(os.replace))
    if error is Killed:
        patch.setattr(Path, "unlink", lambda path, missing_ok=False: None)
