"""`whole_class`: a class that was built in many cells, as one piece of Python."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from lecturekit.common.language import N_, tr
from lecturekit.kernel.gathering.definitions import Definitions
from lecturekit.kernel.gathering.gaps import gaps
from lecturekit.kernel.gathering.layout import source_of
from lecturekit.kernel.names import Import

_IMPORTED = N_("{name} was imported, and whole_class shows only what this notebook's cells define.")
_saved: dict[Path, str] = {}  # what this kernel last wrote to each file


class SourceCode:
    """Python code. A notebook shows it in colour, and `str()` gives its text."""

    def __init__(self, source: str, gaps: Iterable[str] = ()) -> None:
        self.source, self._gaps = source, list(gaps)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the code to a `.py` file. Other work in that file is kept, unless `overwrite`."""
        file = Path(path).expanduser()
        self._check_name(file)
        if self._gaps:
            text = N_("The code is not complete. Nothing was saved.")
            if file.exists():
                text = N_("The code is not complete. Nothing was saved, and {file} is as it was.")
            reasons = dict.fromkeys("\n".join(self._gaps).split("\n"))  # each line once
            raise ValueError("\n".join([tr(text, file=file), *reasons]))
        if file.exists() and not overwrite:
            there = file.read_text("utf-8", errors="replace")
            if there not in (self.source, _saved.get(file.resolve())):
                text = N_(
                    "{file} already exists and holds different code, so nothing was saved. "
                    "Choose another name, or replace it with .save({path}, overwrite=True)."
                )
                raise FileExistsError(tr(text, file=file, path=repr(str(path))))
        file.write_text(self.source, "utf-8")
        _saved[file.resolve()] = self.source
        print(tr("Saved {file}", file=file))

    def _check_name(self, file: Path) -> None:
        imported = re.findall(r"^(?:from|import) (\w+)", self.source, re.MULTILINE)
        if file.suffix != ".py":
            text = N_("Cannot save {file}: the name must end in .py.")
        elif not file.parent.is_dir():
            text = N_("Cannot save {file}: there is no folder {folder}.")
        elif file.with_suffix(".ipynb").exists():
            text = N_(
                "Cannot save {file}: the notebook {name}.ipynb has that name. Choose another."
            )
        elif file.stem in {*sys.stdlib_module_names, "lib", "lecturekit", *imported}:
            text = N_("Cannot save {file}: it would hide the module {name}. Try my_{name}.py.")
        else:
            return
        raise ValueError(tr(text, file=repr(str(file)), folder=file.parent, name=file.stem))

    def __repr__(self) -> str:
        return self.source

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self.source)

    def _repr_markdown_(self) -> str:
        # Jupyter colours Markdown's code to suit the theme, even in a notebook it does not trust.
        fence = max(["``", *re.findall("`+", self.source)], key=len) + "`"
        return f"{fence}python\n{self.source}{fence}"


def whole_class(*classes_or_functions: Callable[..., object]) -> SourceCode:
    """Your classes or functions, gathered from the cells that you ran, with all that they need.

    `whole_class(Hanoi)` shows the code, and `whole_class(Hanoi).save("hanoi.py")` saves it.
    """
    shell: Any = get_ipython()
    if shell is None or "journal" not in shell.meta:
        message = tr(
            "whole_class reads the cells of a notebook: run `%load_ext lib` in its first cell, "
            "and then the cells that build the class."
        )
        raise RuntimeError(message)
    if not classes_or_functions:
        raise TypeError(tr("Give whole_class a class or a function, as in whole_class(Hanoi)."))
    definitions = Definitions(shell.meta["journal"].cells)
    names = [_name_of(thing, shell.user_ns) for thing in classes_or_functions]
    for name in names:
        versions = definitions.of(name)
        if not versions:
            text = N_("whole_class has not seen the cell that defines {name}: run it again.")
            raise ValueError(tr(text, name=name))
        if all(isinstance(version.node, Import) for version in versions):
            raise ValueError(tr(_IMPORTED, name=name))
    lacking = gaps(definitions.needed_for(names), definitions, shell)
    return SourceCode(source_of(names, definitions), lacking)


def _name_of(thing: object, namespace: Mapping[str, object]) -> str:
    """The name that the notebook has for this class or function."""
    own_name = getattr(thing, "__name__", None)
    if isinstance(thing, str):
        raise TypeError(tr("Give whole_class the class itself, with no quotes round its name."))
    if not callable(thing) or own_name is None:
        text = N_(
            "whole_class needs a class or a function, and this is an object of the class {cls}."
        )
        raise TypeError(tr(text, cls=type(thing).__name__))
    if namespace.get(own_name) is thing:
        return str(own_name)
    if getattr(thing, "__module__", None) != namespace["__name__"]:
        raise ValueError(tr(_IMPORTED, name=own_name))
    for name, value in namespace.items():  # a lambda, or what a decorator has made
        if value is thing and own_name not in namespace and not name.startswith("_"):
            return name
    text = N_(
        "This {name} is a method, a nested function or an older version. "
        "Give whole_class a class or function by the name that its cell gave it."
    )
    raise ValueError(tr(text, name=own_name))
