"""What the site is made from. pip and npm fetch each pinned package once, into a cache."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from lecturekit.classroom.fingerprint import digest
from lecturekit.course import ROOT, Refusal

CACHE = ROOT / "build" / "web-cache"

# These three belong together: each JupyterLite kernel is made for one Pyodide, and so one Python.
LITE = "0.8.8"
PYODIDE = "pyodide@314.0.8"
_PLATFORM = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]

GRAPHVIZ = "@viz-js/viz@3.31.0"
ZIP = "fflate@0.8.4"
# Any other package has the version in constraints.txt.
_VERSIONS = {
    "doit": "0.37.0",
    "jsonschema": "4.17.3",  # later ones need rpds-py, which has no wheel for Pyodide
    "jupyterlite-core": LITE,
    "jupyterlite-pyodide-kernel": LITE,
    "micropip": "0.11.1",
    "pyrsistent": "0.20.0",
}


def need_npm() -> str:
    if not (npm := shutil.which("npm")):
        raise Refusal("The browser edition needs npm, which comes with Node.js: install that.")
    return npm


def npm_package(pinned: str) -> Path:
    """The folder of an unpacked package. None of its scripts is run."""

    def fetch(into: Path) -> None:
        run([need_npm(), "pack", "--ignore-scripts", pinned], f"Downloading {pinned}", into)
        [archive] = into.glob("*.tgz")
        shutil.unpack_archive(archive, into, filter="data")
        archive.unlink()

    return cached("npm", pinned, fetch) / "package"


def wheels(names: Iterable[str]) -> list[Path]:
    """Wheels that Pyodide can load, without what they depend on."""
    arguments = [*_PLATFORM, *_pinned(names)]
    folder = cached("wheels", arguments, lambda into: _pip("download", "--dest", into, *arguments))
    return sorted(folder.glob("*.whl"))


def installed(names: Iterable[str]) -> Path:
    """A folder with these packages in it, without what they depend on."""
    pins = _pinned(names)
    return cached("tools", pins, lambda into: _pip("install", "--target", into, *pins))


def cached(kind: str, key: object, make: Callable[[Path], None]) -> Path:
    """A folder that `make` has filled for this key. One that was left half full is never used."""
    folder = CACHE / f"{kind}-{digest(key)}"
    if not folder.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, kind)
            draft.mkdir()
            make(draft)
            draft.rename(folder)
    return folder


def run(command: list[str], task: str, folder: Path, env: dict[str, str] | None = None) -> None:
    print(f"{task}...", flush=True)
    done = subprocess.run(
        command, cwd=folder, env=env, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise Refusal(f"{(done.stdout + done.stderr)[-3000:]}\n{task} failed.")


def _pip(verb: str, *arguments: str | Path) -> None:
    command = [sys.executable, "-m", "pip", verb, "--no-deps", "--only-binary=:all:"]
    run([*command, *map(str, arguments)], "Downloading Python packages", CACHE)


def _pinned(names: Iterable[str]) -> list[str]:
    constraints = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    versions = dict(re.findall(r"^([\w-]+)==(\S+)", constraints, re.MULTILINE)) | _VERSIONS
    return [f"{name}=={versions[name]}" for name in sorted(set(names))]
