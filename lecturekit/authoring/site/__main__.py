"""Build the reading site, with a PDF handout of each page, from the stored outputs."""

import argparse
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lecturekit import course
from lecturekit.authoring.site.handouts import print_handouts
from lecturekit.authoring.site.pages import write_pages


def build(folder: Path, into: Path, is_runnable: bool = False) -> None:
    with replacing(into, "assets/book.css") as draft:
        print_handouts(write_pages(folder, draft, is_runnable))


@contextmanager
def replacing(site: Path, *marks: str) -> Iterator[Path]:
    """A place for the new site: the old one, known by these files, stays until that is whole."""
    is_site = all((site / mark).is_file() for mark in marks)
    if site.exists() and not is_site and (site.is_file() or any(site.iterdir())):
        raise course.Refusal(f"{site} holds something other than the site, and was left alone.")
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "site").resolve()
        yield draft
        shutil.rmtree(site, ignore_errors=True)
        shutil.copytree(draft, site, dirs_exist_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m lecturekit.authoring.site", description=__doc__)
    parser.add_argument("--folder", type=Path, default=course.NOTEBOOKS, help="the lectures")
    parser.add_argument("--into", type=Path, default=Path("build/site"), help="for the site")
    arguments = parser.parse_args()
    build(arguments.folder, arguments.into)
    print(f"Open {(arguments.into / 'index.html').resolve().as_uri()}")


if __name__ == "__main__":
    course.run_command(main)
