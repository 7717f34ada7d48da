"""The one reader of notebooks: .ipynb files, and Jupytext's scripts."""

import json
import os
import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.util import decode_source
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lecturekit.common.language import tr

if TYPE_CHECKING:
    from nbformat import NotebookNode

SCRIPT_FORMAT = "py:percent"
HEADING = re.compile(r"^#{1,6} +(.*\S)", re.MULTILINE)


class Unreadable(ValueError):
    """The file is damaged, or is not of the kind that its name says. The message says how."""


def contents(path: Path) -> bytes | None:
    """None if there is nothing to lose: no file, or a blank one, as a full disk leaves."""
    data = path.read_bytes() if os.path.lexists(path) else b""
    return data if data.strip() else None


def text(data: bytes) -> str:
    """Of a .py file, as Python reads it."""
    with naming_the_cause():
        if "\0" in (source := decode_source(data)):
            raise UnicodeError
    return source


def stored_cells(data: bytes) -> Any:
    """For a kernel: nbformat takes seconds to import, and a browser's kernel lacks it."""
    return json.loads(data)["cells"]


def title(cell: Mapping[str, Any]) -> str:
    """The first line of a stored cell, without the marks of a heading."""
    return "".join(cell["source"]).partition("\n")[0].lstrip("# ")


def file(path: Path) -> "NotebookNode":
    """A script if its name ends in .py."""
    with naming_the_cause():
        data = path.read_bytes()
    return script(data) if path.suffix == ".py" else notebook(data)


def notebook(data: bytes) -> "NotebookNode":
    """The notebook in an .ipynb file. It is not validated, which would be slow."""
    import nbformat

    with naming_the_cause():
        fields = json.loads(data)
        found = nbformat.convert(nbformat.versions[fields["nbformat"]].to_notebook_json(fields), 4)
        for cell in found.cells:
            if not isinstance(cell.source, str):
                raise TypeError("a cell's source is not text")
            if cell.cell_type == "code":  # some tools leave these out, and nbformat needs them
                cell.update({"outputs": [], "execution_count": None, **cell})
    return nbformat.NotebookNode(found)


def script(data: bytes) -> "NotebookNode":
    import jupytext  # slow to import, and a browser does not have it

    source = text(data)
    with naming_the_cause():
        found: NotebookNode = jupytext.reads(source, SCRIPT_FORMAT)
    return found


@contextmanager
def naming_the_cause() -> Iterator[None]:
    """Whatever goes wrong in the block becomes `Unreadable`, with a sentence that says why."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except OSError as error:
        raise Unreadable(tr("It cannot be opened ({why}).", why=error.strerror)) from error
    except (UnicodeError, SyntaxError) as error:  # the second is how `decode_source` says so
        raise Unreadable(tr("It is not saved as UTF-8.")) from error
    except json.JSONDecodeError as error:
        words = tr("It is damaged at line {number}, or is not a notebook.", number=error.lineno)
        raise Unreadable(words) from error
    except Exception as error:  # nbformat, Jupytext and YAML each have errors of their own
        why = f"{type(error).__name__}: {error}"
        raise Unreadable(tr("It is not a notebook ({why}).", why=why)) from error
