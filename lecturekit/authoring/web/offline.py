"""What lets the site work with no network: the service worker, and the list of files to keep."""

import json
from pathlib import Path

from lecturekit.classroom.fingerprint import digest

LIST = "offline.json"
_WORKER = Path(__file__).with_name("service-worker.js")
# The handouts, fonts in formats for old browsers, and what hosts may refuse to serve.
_LEFT_OUT = ("*.pdf", "*.eot", "build/*.svg", "build/*.ttf", "*.orig", ".*", LIST, _WORKER.name)


def add_service_worker(site: Path) -> None:
    lite = site / _WORKER.name
    lite.write_bytes(_WORKER.read_bytes() + lite.read_bytes())


def write_list(site: Path) -> None:
    """To be called when the site is whole."""
    files = {
        path.relative_to(site).as_posix(): digest(path.suffix.encode() + path.read_bytes())
        for path in sorted(site.rglob("*"))
        if path.is_file() and not any(map(path.relative_to(site).match, _LEFT_OUT))
    }
    (site / LIST).write_text(json.dumps(files, indent=0), encoding="utf-8")
