"""pyproject.toml names every package that is imported, and constraints.txt pins each one."""

import ast
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from lecturekit.course import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
FOR_STUDENTS = PROJECT["dependencies"]
FOR_AUTHORS = FOR_STUDENTS + PROJECT["optional-dependencies"]["dev"]
ALL = FOR_AUTHORS + PROJECT["optional-dependencies"]["bench"]
# What `make site`, `web`, `zip`, `shots` and `translations` run, and what builds the wheel. All
# other code must work on a student's install.
AUTHORS_ONLY = (
    *("authoring/site/", "authoring/decks/", "authoring/web/", "authoring/browser.py"),
    *("authoring/students_zip.py", "authoring/wheel_hook.py"),
    *("authoring/translations/english.py", "authoring/translations/__main__.py"),
)
# The standard library of later Pythons, and what type checkers alone provide.
NOT_PACKAGES = {"lib", "lecturekit", "tests", "annotationlib", "_typeshed"}


@cache
def distributions():
    """Which package gives each module. The benchmarks' packages need not be installed."""
    return {
        "pyspiel": ["open-spiel"],
        "mcts": ["monte-carlo-tree-search"],
        **packages_distributions(),
    }


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def undeclared(path, requirements):
    declared = {canonicalize_name(Requirement(line).name) for line in requirements}
    return {
        module
        for module in set(imported(path)) - NOT_PACKAGES - sys.stdlib_module_names
        if declared.isdisjoint(map(canonicalize_name, distributions().get(module, [module])))
    }


def allowed_in(name):
    if name.startswith(("tests/", "conftest")):
        return ALL
    return (
        FOR_AUTHORS if name.removeprefix("lecturekit/").startswith(AUTHORS_ONLY) else FOR_STUDENTS
    )


def test_every_imported_package_is_declared():
    paths = [path for top in ("lib", "lecturekit", "tests") for path in (ROOT / top).rglob("*.py")]
    names = [path.relative_to(ROOT).as_posix() for path in [*paths, ROOT / "conftest.py"]]
    found = {name: undeclared(ROOT / name, allowed_in(name)) for name in names}
    assert {name: modules for name, modules in found.items() if modules} == {}


def test_an_undeclared_package_is_found(tmp_path):
    path = tmp_path / "module.py"
    path.write_text(
        "import os, nbformat\ndef f():\n    from yaml.nodes import Node\n    import bs4"
    )
    assert undeclared(path, allowed_in("lib/module.py")) == {"yaml", "bs4"}
    assert undeclared(path, allowed_in("lecturekit/authoring/site/module.py")) == {"yaml"}


@pytest.mark.parametrize(
    "system",
    [
        {},
        {"sys_platform": "darwin", "platform_machine": "x86_64"},
        {"python_version": "3.15", "python_full_version": "3.15.0"},
    ],
    ids=["here", "Intel Mac", "Python 3.15"],
)
def test_each_is_pinned_within_its_bounds(system):
    def needed(lines):
        found = [Requirement(line) for line in lines if not line.startswith("#")]
        return [each for each in found if not each.marker or each.marker.evaluate(system)]

    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = {pin.name: str(pin.specifier).removeprefix("==") for pin in needed(lines)}
    for wanted in needed(ALL):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier, wanted
