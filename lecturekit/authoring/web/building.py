"""Puts the site together."""

import shutil
import tempfile
from pathlib import Path

from lecturekit import course
from lecturekit.authoring.site import __main__ as reading_site
from lecturekit.authoring.web import downloads, offline
from lecturekit.authoring.web.lectures import COURSE_FILE
from lecturekit.authoring.web.lite import write_lite

RUNNABLE = "../lab/index.html?path="  # from the reading site's index


def build(folder: Path, into: Path) -> None:
    """The old site stays until the new one is whole."""
    downloads.need_npm()
    is_site = (into / COURSE_FILE).is_file() and (into / "jupyter-lite.json").is_file()
    if into.exists() and not is_site and (into.is_file() or any(into.iterdir())):
        raise course.Refusal(f"{into} holds something other than the site, and was left alone.")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        reading_site.build(folder, scratch / "read", RUNNABLE)
        write_lite(folder, scratch / "web")
        shutil.move(scratch / "read", scratch / "web")
        offline.write_list(scratch / "web")
        shutil.rmtree(into, ignore_errors=True)
        shutil.copytree(scratch / "web", into, dirs_exist_ok=True)
