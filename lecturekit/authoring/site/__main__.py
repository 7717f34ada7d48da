"""Build the reading site, with a PDF handout of each page, from the stored outputs."""

import argparse
import shutil
import tempfile
from pathlib import Path

from lecturekit import course
from lecturekit.authoring import browser
from lecturekit.authoring.site.handouts import print_handout
from lecturekit.authoring.site.pages import STYLES, write_pages


def build(folder: Path, into: Path, runnable: str = "") -> None:
    """The old site stays until the new one is whole."""
    is_site = (into / "assets" / STYLES[0]).is_file()
    if into.exists() and not is_site and (into.is_file() or any(into.iterdir())):
        raise course.Refusal(f"{into} holds something other than the site, and was left alone.")
    with tempfile.TemporaryDirectory() as scratch, browser.chromium() as chromium:
        draft = Path(scratch, "site")
        with browser.offline_page(chromium) as tab:
            for page in write_pages(folder, draft, runnable):
                print_handout(tab, page)
                print(page.relative_to(draft).with_suffix(""), flush=True)
        shutil.rmtree(into, ignore_errors=True)
        shutil.copytree(draft, into, dirs_exist_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m lecturekit.authoring.site", description=__doc__)
    parser.add_argument("--folder", type=Path, default=course.NOTEBOOKS, help="the lectures")
    parser.add_argument("--into", type=Path, default=Path("build/site"), help="for the site")
    arguments = parser.parse_args()
    build(arguments.folder, arguments.into)
    print(f"Open {(arguments.into / 'index.html').resolve().as_uri()}")


if __name__ == "__main__":
    course.run_command(main)
