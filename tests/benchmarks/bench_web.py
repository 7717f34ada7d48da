"""From a first visit to the first picture, beside a bare JupyterLite kernel's first result."""

import gzip
import json
import shutil
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from lecturekit import course
from lecturekit.authoring.browser import chromium
from lecturekit.authoring.web import downloads, lite, python
from tests.benchmarks.measure import print_table
from tests.web.host import hosted
from tests.web.visitor import visit

LECTURE = "00_start_here.ipynb"
REPEATS = 3


def make_bare(site: Path, into: Path) -> None:
    """The same JupyterLite, with only its kernel, and Pyodide and the wheels as published."""
    shutil.copytree(site, into, ignore=shutil.ignore_patterns("pyodide"))
    library = downloads.npm_package(downloads.PYODIDE) / python.STANDARD_LIBRARY
    python.write_pyodide(
        into / "pyodide", [library, *downloads.wheels([*python.PACKAGES, "jedi", "parso"])]
    )
    lock = json.loads((into / "pyodide/pyodide-lock.json").read_bytes())
    lock["packages"]["jedi"]["depends"] = ["parso"]
    (into / "pyodide/pyodide-lock.json").write_text(json.dumps(lock))
    settings = json.loads((into / "jupyter-lite.json").read_bytes())
    extensions = settings["jupyter-config-data"]["federated_extensions"]
    extensions[:] = [each for each in extensions if each["name"] == lite.KERNEL]
    (into / "jupyter-lite.json").write_text(json.dumps(settings))


def first_visit(browser, site: Path, cell: str, result: str) -> tuple[float, float]:
    """The seconds until the result, and the megabytes in all, if each file is sent gzipped."""
    with hosted(site) as host, visit(browser, host.address) as visitor:
        start = time.perf_counter()
        visitor.open(LECTURE)
        visitor.run(place := visitor.place_of(cell))
        seconds = time.perf_counter() - start
        ran = visitor.cells()[place]
        assert ran["execution_count"] == 1 and result in str(ran["outputs"]), ran
        if "%load_ext" in cell:
            visitor.wait_for_type_checker()
    return seconds, megabytes_in(host.sent)


def with_offline_copy(browser, site: Path) -> float:
    """The site has every language, but a student fetches only one."""
    with hosted(site) as host, visit(browser, host.address) as visitor:
        visitor.open(LECTURE)
        visitor.page.get_by_text("Ready to work offline").wait_for()
    return megabytes_in(host.sent)


def megabytes_in(requested: Iterable[Path]) -> float:
    files = filter(Path.is_file, set(requested))
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 10**6


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        site, bare = Path(scratch, "site"), Path(scratch, "bare")
        lite.write_lite(course.NOTEBOOKS, site)
        make_bare(site, bare)
        visits = [(bare, "2**10", "1024"), (site, "%load_ext lib", "<img")]
        rounds = [[first_visit(browser, *each) for each in visits] for _ in range(REPEATS)]
        kept = with_offline_copy(browser, course.ROOT / "build" / "web")
    best = [min(results) for results in zip(*rounds, strict=True)]
    names = ["Bare JupyterLite, 2**10", "The course, its first picture"]
    rows = [
        [name, f"{seconds:.1f}", f"{seconds / best[0][0]:.2f}", f"{megabytes:.1f}"]
        for name, (seconds, megabytes) in zip(names, best, strict=True)
    ]
    rows.append(["The course, with its offline copy", "", "", f"{kept:.1f}"])
    print_table("A first visit", ["", "seconds", "ratio", "MB fetched, gzipped"], rows)


if __name__ == "__main__":
    course.run_command(main)
