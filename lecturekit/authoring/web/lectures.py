"""All that differs between the site's languages. A student fetches only that of their own."""

import json
import time
from importlib import resources
from importlib.metadata import entry_points
from pathlib import Path

from lecturekit import settings
from lecturekit.authoring.site.pages import folders_of
from lecturekit.classroom import record, release
from lecturekit.classroom.update import Update
from lecturekit.common import language
from lecturekit.jupyter import words

COURSE_FILE = "course.json"


def write_lectures(folder: Path, site: Path) -> None:
    """files/ is a student's new copy. Its record goes apart, since some hosts hide dot files."""
    own, built = settings.load(folder), time.time()
    for code, start in folders_of(own).items():
        files = site / start / "files"
        with language.speaking(code):
            items, title = release.items(folder), language.tr(own.title)
            list(Update(files, record.Record(), items).run())
        course = {
            "built": built,
            "record": (files / record.NAME).read_text(encoding="utf-8"),
            "versions": {item.name: item.version for item in items},
            "title": title,
            "config": words.page_config(code),
            "catalogues": {
                path.name: path.read_text("utf-8") for path in language.catalogues(code)
            },
            "menus": _menus(words.lab_locale(code)),
        }
        (files / record.NAME).unlink()
        files.with_name(COURSE_FILE).write_text(json.dumps(course, ensure_ascii=False), "utf-8")


def _menus(locale: str) -> dict[str, object]:
    """JupyterLab's own words, if a language pack has them."""
    for pack in entry_points(group="jupyterlab.languagepack", name=locale):
        path = resources.files(pack.module) / f"locale/{locale}/LC_MESSAGES/jupyterlab.json"
        return {"jupyterlab": json.loads(path.read_bytes())}
    return {}
