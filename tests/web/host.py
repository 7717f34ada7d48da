"""A static host that serves the site from a sub-folder, and lets browsers cache as Pages does."""

import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from lecturekit.authoring.web.serving import Handler, server

PREFIX = "/a/course/"


@dataclass
class Host:
    site: Path
    address: str = ""
    newer: Path | None = None  # a folder whose files take the place of the site's
    is_reachable: bool = True
    sent: list[Path] = field(default_factory=list)


def languages_fetched(host):
    """Those of the lectures, pages and catalogues that were sent. English is the first."""
    paths = ("/".join(path.relative_to(host.site).parts) for path in host.sent if path.is_file())
    found = (re.match(r"(?:read/)?(it|ja)/|files/|course\.json|read/(?!assets)", p) for p in paths)
    return {each[1] or "en" for each in found if each}


@contextmanager
def hosted(site):
    host = Host(site)

    class InSubFolder(Handler):
        def handle(self):
            if host.is_reachable:
                super().handle()

        def translate_path(self, path):
            inside = path.removeprefix(PREFIX) if path.startswith(PREFIX) else "no-such-file"
            file = Path(super().translate_path(f"/{inside}"))
            if host.newer and (newer := host.newer / file.relative_to(site)).is_file():
                file = newer
            host.sent.append(file)
            return str(file)

        def end_headers(self):
            self.send_header("Cache-Control", "max-age=600")
            super().end_headers()

    with server(site, 0, InSubFolder) as running:
        host.address = f"http://127.0.0.1:{running.server_port}{PREFIX}"
        threading.Thread(target=running.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            running.shutdown()
