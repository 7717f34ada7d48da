"""The site's Python: Pyodide, the course's wheel and what it needs, and a lock file for them."""

import hashlib
import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from packaging.utils import parse_wheel_filename

from lecturekit.authoring.web import downloads
from lecturekit.course import ROOT

STANDARD_LIBRARY = "python_stdlib.zip"
_COURSE = "recursion-and-game-trees"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PRECOMPILE = Path(__file__).with_name("precompile.mjs")
_IPYTHON = [
    *("asttokens", "executing", "ipython-pygments-lexers", "matplotlib-inline", "prompt-toolkit"),
    *("pure-eval", "pygments", "stack-data", "traitlets", "wcwidth"),
]
# Loading a package loads all that is listed for it here.
_NEEDS = {
    "anywidget": ["comm", "ipywidgets", "psygnal", "typing-extensions"],
    "ipython": _IPYTHON,
    "jdc": [],
    "jsonschema": ["attrs", "pyrsistent"],
    "micropip": [],
    "mypy": ["librt", "mypy-extensions", "pathspec", "typing-extensions"],
    "nb-mypy": ["astor", "mypy"],
    "nbformat": ["fastjsonschema", "jsonschema", "jupyter-core", "platformdirs", "traitlets"],
    _COURSE: ["polib", "wcwidth"],
    "tqdm": [],
}
PACKAGES = {*_NEEDS, *(name for needs in _NEEDS.values() for name in needs)} - {_COURSE}


def write_python(into: Path, kernel_wheels: list[Path]) -> None:
    library = downloads.npm_package(downloads.PYODIDE) / STANDARD_LIBRARY
    archives = _precompiled("packages", [library, *downloads.wheels(PACKAGES)])
    with tempfile.TemporaryDirectory() as scratch:
        [course] = WheelBuilder(str(ROOT)).build(directory=scratch, versions=["standard"])
        archives += _precompiled("course", [_without_words(Path(course))])
    write_pyodide(into, [*archives, *kernel_wheels])


def _without_words(wheel: Path) -> Path:
    """The kernel needs only the names of the lectures and of the languages."""
    with zipfile.ZipFile(wheel) as whole:
        files = {each: whole.read(each) for each in whole.infolist()}
    with zipfile.ZipFile(wheel, "w") as lean:
        for each, data in files.items():
            has_words = "/locale/" in each.filename or each.filename.endswith(".ipynb")
            lean.writestr(each, b"" if has_words else data)
    return wheel


def write_pyodide(into: Path, archives: list[Path]) -> None:
    """The runtime, with these wheels and this standard library."""
    pyodide = downloads.npm_package(downloads.PYODIDE)
    into.mkdir()
    [library] = [path for path in archives if path.name == STANDARD_LIBRARY]
    for path in [library, *(pyodide / name for name in _RUNTIME)]:
        shutil.copyfile(path, into / path.name)
    packages = dict(_add(path, into) for path in archives if path != library)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": packages}
    (into / "pyodide-lock.json").write_text(json.dumps(lock, indent=1), encoding="utf-8")


def _precompiled(kind: str, archives: list[Path]) -> list[Path]:
    """A browser would otherwise compile each module again at every start of a kernel."""

    def make(into: Path) -> None:
        for path in archives:
            shutil.copyfile(path, into / path.name)
        command = ["node", _PRECOMPILE, downloads.npm_package(downloads.PYODIDE), into]
        downloads.run([*map(str, command)], f"Compiling the {kind}", into)

    key = [downloads.PYODIDE, *map(_sha256, [_PRECOMPILE, *archives])]
    return sorted(downloads.cached(f"compiled-{kind}", key, make).iterdir())


def _add(wheel: Path, into: Path) -> tuple[str, dict[str, object]]:
    """Copy a wheel, and give its entry for the lock file."""
    name, version, _, _ = parse_wheel_filename(wheel.name)
    sha256 = _sha256(wheel)
    # A wheel can change and keep its name, so a browser's cache needs another address.
    address = f"{sha256[:12]}/{wheel.name}"
    (into / address).parent.mkdir()
    shutil.copyfile(wheel, into / address)
    return name, {
        "name": name,
        "version": str(version),
        "file_name": address,
        "sha256": sha256,
        "depends": _NEEDS.get(name, []),
        "imports": [],
        "install_dir": "site",
        "package_type": "package",
    }


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
