"""Tracebacks and warnings that fit on a slide: the student's lines, and no machine's paths."""

import linecache
import traceback
import warnings
from collections.abc import Callable
from itertools import groupby, takewhile
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any, NamedTuple

from IPython.core.interactiveshell import InteractiveShell

from lecturekit.common.language import tr, trn
from lecturekit.common.printing import listed

_MACHINERY = ("IPython", "ipykernel", "jdc", "lecturekit.kernel", "ast", "codeop")
_MAGIC_CALLS = ("%%add_to", "get_ipython().run_cell_magic(")

Hint = Callable[[BaseException], str | None]  # advice to print below an error, if it has any


class Entry(NamedTuple):
    """One step of a traceback."""

    function: str
    text: str = ""  # its place and its line; empty in a library


def _place(file: str, line: int, function: str = "<module>") -> str:
    if function == "<module>":
        # Translators: a place in a traceback. {file} is a cell, as in "Cell In[3]", or a file.
        return tr("{file}, line {line}", file=file, line=line)
    return tr("{file}, line {line}, in {function}", file=file, line=line, function=function)


class ShortTracebacks:
    """Takes the place of IPython's formatters, except under `%xmode Verbose`."""

    def __init__(self, shell: InteractiveShell, hint_for: Hint) -> None:
        self.shell, self.hint_for = shell, hint_for

    def install(self) -> None:
        for formatter in (self.shell.InteractiveTB, self.shell.SyntaxTB):
            vars(formatter)["structured_traceback"] = self.instead_of(
                formatter.structured_traceback
            )
        vars(warnings)["formatwarning"] = self.warning

    def warning(
        self, message: object, kind: type, filename: str, line: int, source: str | None = None
    ) -> str:
        if filename == "<>":  # IPython's trial compilation of a cell; the real one warns again
            return ""
        cell = self.shell.compile.format_code_name(filename)
        place = _place(" ".join(cell) if cell else Path(filename).name, line)
        source = (source or linecache.getline(filename, line)).strip()
        quoted = f"    {source}\n" if source else ""
        return f"{place}: {kind.__name__}: {message}\n{quoted}"

    def instead_of(self, usual: Callable[..., list[str]]) -> Callable[..., list[str]]:
        def structured_traceback(kind: type, error: object, *args: Any, **kwargs: Any) -> list[str]:
            if self.shell.InteractiveTB.mode == "Verbose" or not isinstance(error, BaseException):
                return usual(kind, error, *args, **kwargs)
            return self.describe(error)

        return structured_traceback

    def describe(self, error: BaseException, later: tuple[BaseException, ...] = ()) -> list[str]:
        lines = []
        cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        entries = self.entries(error.__traceback__)
        in_library = bool(entries) and not entries[-1].text
        if cause and not in_library and len(later) < 2 and cause not in later:
            lines += self.describe(cause, (*later, error))
            lines += ["", tr("That led to another error:"), ""]
        lines += _without_repeats([entry for entry in entries if entry.text])
        if in_library:
            *_, outermost = takewhile(lambda entry: not entry.text, reversed(entries))
            lines.append(tr("Inside {function}", function=outermost.function))
        if isinstance(error, SyntaxError):
            lines += self.syntax(error)
        else:
            lines.append("".join(traceback.format_exception_only(error)).rstrip())
        hint = self.hint_for(error)
        return [*lines, hint] if hint else lines

    def syntax(self, error: SyntaxError) -> list[str]:
        text = error.text or linecache.getline(error.filename or "", error.lineno or 0)
        if error.filename in self.shell.compile._filename_map:
            text = linecache.getline(error.filename or "", error.lineno or 0) or text
            # The notebook also stores str(error), which would name the kernel's temporary file.
            error.filename = None
        lines = []
        if error.lineno:
            place = tr("Line {line}", line=error.lineno)
            if error.filename:
                place = _place(Path(error.filename).name, error.lineno)
            lines.append(f"{place}\n    {text.strip()}")
            if error.offset and text.strip():
                margin = len(text) - len(text.lstrip())
                lines.append("    " + " " * (error.offset - 1 - margin) + "^")
        return [*lines, f"{type(error).__name__}: {error.msg}"]

    def entries(self, trace: TracebackType | None) -> list[Entry]:
        seen: dict[tuple[object, int], Entry | None] = {}  # a runaway recursion has few lines
        entries = []
        for frame, line in traceback.walk_tb(trace):
            if (frame.f_code, line) not in seen:
                seen[frame.f_code, line] = self.entry(frame, line)
            if entry := seen[frame.f_code, line]:
                entries.append(entry)
        return entries

    def entry(self, frame: FrameType, line: int) -> Entry | None:
        code, module = frame.f_code, str(frame.f_globals.get("__name__"))
        source = linecache.getline(code.co_filename, line).strip()
        cell, path = self.shell.compile.format_code_name(code.co_filename), Path(code.co_filename)
        is_machinery = not source or any(f"{module}.".startswith(f"{name}.") for name in _MACHINERY)
        if source.startswith(_MAGIC_CALLS) if cell else is_machinery:
            return None
        if not cell and path.resolve().parent != Path.cwd():  # nor a module of the student's own
            return Entry(f"{module}.{code.co_qualname}")
        place = _place(" ".join(cell) if cell else path.name, line, code.co_name)
        return Entry(code.co_name, f"{place}\n    {source}")


def _without_repeats(entries: list[Entry]) -> list[str]:
    """Each line is shown when it first appears, and the last one always; the rest are counted."""
    first = {entry: index for index, entry in reversed(list(enumerate(entries)))}
    lines: list[str] = []
    for is_new, pairs in groupby(
        enumerate(entries), lambda pair: pair[0] in (first[pair[1]], len(entries) - 1)
    ):
        run = [entry for _, entry in pairs]
        if is_new or len(run) < 3:
            lines += [entry.text for entry in run]
        else:
            names = listed(dict.fromkeys(entry.function for entry in run))
            words = trn(
                "{count} more call of {names}",
                "{count:,} more calls of {names}",
                len(run),
                names=names,
            )
            lines.append(f"... {words} ...")
    return lines
