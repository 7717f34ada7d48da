"""The JupyterLite application, with the course's extension, settings and notebooks."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from lecturekit import settings
from lecturekit.authoring.web import downloads, offline
from lecturekit.authoring.web.lectures import write_lectures
from lecturekit.authoring.web.python import write_python
from lecturekit.classroom.fingerprint import digest
from lecturekit.common.language import own_name
from lecturekit.jupyter import lab

KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSION = "lecturekit-web"
_HERE = Path(__file__).parent
_WITH_EXTENSIONS = ["anywidget", "jupyterlab-widgets", "jupyterlite-pyodide-kernel"]
_OPTIONS = ["--apps=lab", "--no-sourcemaps", "--ignore-sys-prefix"]
_EXTENSIONS_OPTION = "--FederatedExtensionAddon.extra_labextensions_path"
_PYTHON = {"pyodideUrl": "./pyodide/pyodide.mjs", "disablePyPIFallback": True}


def write_lite(folder: Path, into: Path) -> None:
    """The site without its reading pages, for the lectures in `folder`."""
    with tempfile.TemporaryDirectory() as name:
        scratch, extensions = Path(name), Path(name, "labextensions").resolve()
        write_lectures(folder, lectures := scratch / "lectures")
        _add_extensions(extensions)
        _write_json(scratch / "jupyter-lite.json", _configuration(settings.load(folder)))
        command = [sys.executable, "-m", "jupyterlite_core", "build", *_OPTIONS]
        command += [f"--output-dir={into.resolve()}", f"{_EXTENSIONS_OPTION}={extensions}"]
        command += [f"--contents={lectures / 'files'}"]
        # The builder stays out of .venv, where JupyterLab would load its extension.
        tools = {"PYTHONPATH": str(downloads.installed(["doit", "jupyterlite-core"]))}
        downloads.run(command, "Building JupyterLite", scratch, os.environ | tools)
        shutil.copytree(lectures, into, dirs_exist_ok=True)
    kernel_wheels = (into / "extensions" / KERNEL / "static" / "pypi").glob("*.whl")
    write_python(into / "pyodide", sorted(kernel_wheels))
    offline.add_service_worker(into)
    _allow_percent_signs(into)
    (into / ".nojekyll").touch()  # or GitHub Pages may leave out names that start with _


def _allow_percent_signs(site: Path) -> None:
    """JupyterLite's file store reads each name as part of an address, and fails on 100%.txt."""
    scripts = (site / "build").glob("*.js")
    [store] = [path for path in scripts if b"Offline Storage for Notebooks" in path.read_bytes()]
    store.write_bytes(store.read_bytes().replace(b"decodeURIComponent(", b"String("))


def _add_extensions(into: Path) -> None:
    shutil.copytree(downloads.installed(_WITH_EXTENSIONS) / "share/jupyter/labextensions", into)
    local = lab.EXTENSIONS / "lecturekit" / "static"
    shared = [local / name for name in ("notebook.css", "course.js", "words.js")]
    shared += sorted((local / "student").iterdir())
    borrowed = {
        **{path.relative_to(local).as_posix(): path for path in shared},
        "viz.js": downloads.npm_package(downloads.GRAPHVIZ) / "dist" / "viz.js",
        "fflate.js": downloads.npm_package(downloads.ZIP) / "esm" / "browser.js",
    }
    files = {path.name: path for path in sorted((_HERE / "extension").iterdir())} | borrowed
    # A new folder for each version, so that a browser never mixes cached files with new ones.
    static = into / EXTENSION / digest(b"".join(path.read_bytes() for path in files.values()))
    (static / "student").mkdir(parents=True)
    for name, path in files.items():
        shutil.copyfile(path, static / name)
    entry = {"load": f"{static.name}/entry.js", "extension": "./extension"}
    package = {"name": EXTENSION, "version": "1.0.0", "jupyterlab": {"_build": entry}}
    _write_json(static.parent / "package.json", package)


def _configuration(own: settings.Settings) -> dict[str, Any]:
    overrides = json.loads((lab.SETTINGS / "overrides.json").read_bytes())
    # Or a notebook from a computer, such as a homework, would ask which kernel to use.
    overrides["@jupyterlab/notebook-extension:tracker"]["autoStartDefaultKernel"] = True
    data = {
        "courseLanguages": {code: own_name(code) for code in own.languages},
        "exposeAppInBrowser": True,
        "litePluginSettings": {f"{KERNEL}:kernel": _PYTHON},
        "settingsOverrides": overrides,
    }
    return {"jupyter-lite-schema-version": 0, "jupyter-config-data": data}


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, indent=1), encoding="utf-8")
