"""Build the course as a static site that runs in the visitor's browser, or serve that site."""

import argparse
from pathlib import Path

from lecturekit import course
from lecturekit.authoring import students_zip
from lecturekit.authoring.site import __main__ as reading_site
from lecturekit.authoring.web import downloads, offline
from lecturekit.authoring.web.lectures import COURSE_FILE
from lecturekit.authoring.web.lite import write_lite
from lecturekit.authoring.web.serving import server


def build(folder: Path, into: Path) -> None:
    downloads.need_npm()
    with reading_site.replacing(into, COURSE_FILE, "jupyter-lite.json") as draft:
        pages = draft.with_name("read")  # first, since it finds a stale lecture at once
        reading_site.build(folder, pages, is_runnable=True)
        write_lite(folder, draft)
        pages.rename(draft / pages.name)
        offline.write_list(draft)
        students_zip.write_zip(folder, draft / students_zip.NAME)  # not kept for offline use


def serve(site: Path, port: int) -> None:
    if not (site / COURSE_FILE).is_file():
        raise course.Refusal(f"There is no site in {site}: run `make web` first.")
    with server(site, port) as host:
        print(f"Open http://127.0.0.1:{host.server_port}/ (Ctrl+C stops serving it)", flush=True)
        host.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser("python -m lecturekit.authoring.web", description=__doc__)
    parser.add_argument("--folder", type=Path, default=course.NOTEBOOKS, help="the lectures")
    parser.add_argument("--into", type=Path, default=Path("build/web"), help="for the site")
    parser.add_argument("--serve", type=int, metavar="PORT", help="serve it, and build nothing")
    arguments = parser.parse_args()
    if arguments.serve is not None:
        serve(arguments.into, arguments.serve)
    else:
        build(arguments.folder, arguments.into)
        print(f"The site is in {arguments.into}. To try it: make serve-web")


if __name__ == "__main__":
    course.run_command(main)
