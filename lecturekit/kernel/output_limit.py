"""Limits what one cell can output, so that an endless loop cannot hang the tab or fill the disk.

The cell itself is never stopped: it may be a long job that only prints too much.
"""

import json
import re
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from math import ceil
from typing import Any, TextIO

from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult

from lecturekit.common.language import N_, tr, trn
from lecturekit.kernel.replacing import replaced

MOST_LINES = 5_000
MOST_CHARACTERS = 200_000
MOST_DISPLAYS = 300
MOST_DISPLAY_BYTES = 5_000_000
_LAST_LINES = 5
_FREE_REDRAWS = 1_000  # after these, a progress line is drawn only so often:
_SECONDS_BETWEEN_REDRAWS = 0.1
_OVERWRITTEN = re.compile(r"\r[^\r]*(?=\r[^\r])")
# Translators: the Stop button is the ■ in JupyterLab's toolbar.
_HOW_TO_STOP = N_("If the cell is still running, the Stop button (■) stops it.")

Bundle = dict[str, Any]  # one output, in each of its formats


class LimitedStream:
    """Passes one cell's printing on to a stream, up to the limit."""

    def __init__(self, stream: TextIO, say: Callable[[str], None]) -> None:
        self.send, self.flush, self.say = stream.write, stream.flush, say
        self.reset()

    def reset(self) -> None:
        self.lines = self.characters = self.column = self.redraws = 0
        self.full = self.redrawing = False
        self.next_redraw = 0.0
        self.held = ""  # the newest state of a progress line
        self.dropped: deque[str] = deque(maxlen=200)

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            return self.send(text)  # which raises the usual error
        if self.full:
            self.dropped.append(text[-1000:])
            return len(text)
        self.redraws += "\r" in text
        self.redrawing = "\n" not in text and (self.redrawing or "\r" in text)
        if self.redrawing and self.redraws > _FREE_REDRAWS and len(self.held) < 1000:
            self.held = _OVERWRITTEN.sub("", self.held + text)
            if time.monotonic() >= self.next_redraw:
                self.next_redraw = time.monotonic() + _SECONDS_BETWEEN_REDRAWS
                self.pass_on("")
        else:
            self.pass_on(text)
        return len(text)

    def pass_on(self, text: str) -> None:
        text, self.held = self.held + text, ""
        kept = _start_of(text, MOST_LINES - self.lines, MOST_CHARACTERS - self.characters)
        self.send(kept)
        self.lines += kept.count("\n")
        self.characters += len(kept)
        _, newline, line = kept.rpartition("\n")
        self.column = len(line) + (0 if newline else self.column)
        if "\r" in line:  # what a progress line writes over takes no room
            visible = len(line.rpartition("\r")[2])
            self.characters -= self.column - visible
            self.column = visible
        if len(kept) < len(text):
            self.full = True
            self.dropped.append(text[len(kept) :][-1000:])
            self.flush()
            notice = N_(
                "This cell has printed too much, so the rest is not shown.\n"
                "The limit is {lines:,} lines or {characters:,} characters."
            )
            notice = tr(notice, lines=MOST_LINES, characters=MOST_CHARACTERS)
            self.say("\n".join(["", notice, tr(_HOW_TO_STOP)]))

    def finish(self) -> None:
        """Show the end of what was left out, since a loop's answer often comes last."""
        if self.held:
            self.pass_on("")
        if last := "".join(self.dropped)[-1000:].splitlines()[-_LAST_LINES:]:
            self.say(tr("The last lines that the cell printed were:"))
            self.send("\n".join(last) + "\n")
            self.flush()


class OutputLimit:
    """Wraps the shell's ways to output, from the start of each cell to its end.

    Widgets' callbacks run between cells, and so are not limited.
    """

    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.running: ExecutionInfo | None = None
        self.wrappers = ExitStack()
        self.streams: list[LimitedStream] = []
        self.reset()

    def install(self) -> None:
        self.shell.events.register("pre_run_cell", self.begin)
        self.shell.events.register("post_run_cell", self.end)

    def begin(self, info: ExecutionInfo) -> None:
        if self.running:  # a magic is running its body as a cell
            return
        self.running, self.stderr = info, sys.stderr
        self.send_notice = sys.stderr.write
        self.streams = [LimitedStream(stream, self.say) for stream in (sys.stdout, sys.stderr)]
        self.reset()
        # Wrapped anew for each cell, so as to be outside IPython's own wrapper, which would keep
        # every line of an endless loop in memory.
        for stream, limited in zip((sys.stdout, sys.stderr), self.streams, strict=True):
            self.wrappers.enter_context(replaced(stream, "write", limited.write))
            self.wrappers.callback(limited.finish)
        self.wrap(self.shell.display_pub, "publish", self.publish)
        self.wrap(self.shell.display_pub, "clear_output", self.clear_output)
        self.wrap(self.shell.displayhook, "compute_format_data", self.format_result)
        self.wrap(self.shell, "_showtraceback", self.show_traceback)

    def end(self, result: ExecutionResult | None) -> None:
        ended = result.info if result else None
        if self.running and (ended is None or ended.raw_cell == self.running.raw_cell):
            self.running = None
            self.wrappers.close()

    def wrap(self, owner: object, name: str, wrapper: Callable[..., object]) -> None:
        self.wrappers.enter_context(replaced(owner, name, partial(wrapper, getattr(owner, name))))

    def reset(self) -> None:
        self.displays = self.display_bytes = 0
        self.displays_full = False
        for stream in self.streams:
            stream.reset()

    def say(self, notice: str) -> None:
        self.send_notice(notice + "\n")
        self.stderr.flush()

    def publish(self, usual: Callable[..., None], data: Bundle, *args: Any, **kwargs: Any) -> None:
        if kwargs.get("update"):  # takes the place of an earlier output
            usual(_within_limits(data), *args, **kwargs)
        elif self.displays < MOST_DISPLAYS and self.display_bytes < MOST_DISPLAY_BYTES:
            data = _within_limits(data)
            self.displays += 1
            self.display_bytes += _size(data)
            usual(data, *args, **kwargs)
        elif not self.displays_full:
            self.displays_full = True
            notice = N_(
                "This cell has displayed too much, so the rest is not shown.\n"
                "The limit is {outputs} outputs or {megabytes} MB."
            )
            notice = tr(notice, outputs=MOST_DISPLAYS, megabytes=MOST_DISPLAY_BYTES // 10**6)
            self.say(notice + "\n" + tr(_HOW_TO_STOP))

    def clear_output(self, usual: Callable[..., None], *args: Any, **kwargs: Any) -> None:
        self.reset()
        usual(*args, **kwargs)

    def format_result(
        self, usual: Callable[[object], tuple[Bundle, Bundle]], result: object
    ) -> tuple[Bundle, Bundle]:
        data, metadata = usual(result)
        return _within_limits(data), metadata

    def show_traceback(
        self, usual: Callable[..., None], kind: type, error: object, lines: list[str]
    ) -> None:
        try:
            if len(message := str(error)) > MOST_CHARACTERS:
                error = _cut(message)
        finally:
            usual(kind, error, [_cut(line) for line in lines])


def _within_limits(data: Bundle) -> Bundle:
    if isinstance(text := data.get("text/plain"), str):
        data = data | {"text/plain": _cut(text)}
    if (size := _size(data)) <= MOST_DISPLAY_BYTES:
        return data
    notice = N_("This output is too big to show: it takes {size:,} MB, and the limit is {most} MB.")
    return {"text/plain": tr(notice, size=ceil(size / 10**6), most=MOST_DISPLAY_BYTES // 10**6)}


def _cut(text: str) -> str:
    kept = _start_of(text, MOST_LINES, MOST_CHARACTERS)
    if len(kept) == len(text):
        return text
    return f"{kept}\n" + trn(
        "... This is too long, so the last character is not shown.",
        "... This is too long, so the last {count:,} characters are not shown.",
        len(text) - len(kept),
    )


def _start_of(text: str, lines: int, characters: int) -> str:
    text = text[:characters]
    if text.count("\n") < lines:
        return text
    return text[: len(text) - len(text.split("\n", lines)[-1])]


def _size(data: Bundle) -> int:
    return sum(
        len(form if isinstance(form, str | bytes) else json.dumps(form, default=str))
        for form in data.values()
    )
