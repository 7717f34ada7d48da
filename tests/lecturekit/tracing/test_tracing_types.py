"""mypy sees through @trace."""

from pathlib import Path

import pytest
from mypy import api

import lib

PROGRAM = """
from collections.abc import Iterator
from functools import cache
from typing import TypeVar, assert_type
from lecturekit.tracing import trace

T = TypeVar("T")

@trace
def size(text: str, extra: int = 0) -> int: return 0
@trace
@cache
def cached(n: int) -> float: return 0
@trace
def each(items: list[T]) -> Iterator[T]: yield from items
class Tree:
    @trace
    def height(self, floor: int) -> int: return 0
    @trace
    @cache
    def name(self, n: int) -> str: return ""

assert_type(size("a", extra=1), int)
assert_type(size.trace("a").result, int)
assert_type(cached.trace(1).result, float)
assert_type(each([1]), Iterator[int])
assert_type(each.trace(["a"]).result, list[str])
assert_type(Tree().height(0), int)
assert_type(Tree().height.trace(0).result, int)
assert_type(Tree().name.trace(0).result, str)
cached.cache_clear()
Tree().name.cache_clear()
size(1)  # wrong
size.trace("a", more=1)  # wrong
Tree().height("0")  # wrong
Tree().height.trace()  # wrong
cached(1).upper()  # wrong
"""


@pytest.mark.exhaustive
def test_right_calls_keep_their_types_and_wrong_calls_are_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("MYPYPATH", str(Path(lib.__file__).parents[1]))
    settings = tmp_path / "mypy.ini"
    # Checking the pictures and their libraries as well would take many seconds.
    settings.write_text(
        "[mypy]\nstrict = True\nfollow_imports = skip\n"
        "[mypy-lecturekit.tracing.*]\nfollow_imports = silent"
    )
    options = ["--config-file", str(settings), "--cache-dir", str(tmp_path)]
    report = api.run([*options, "-c", PROGRAM])[0]
    reported = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    wrong = {n for n, line in enumerate(PROGRAM.splitlines(), 1) if line.endswith("# wrong")}
    assert reported == wrong, report
