"""Save every slide as a PNG, and name those that do not fit."""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from lecturekit import course, settings
from lecturekit.authoring import browser
from lecturekit.authoring.decks import deck
from lecturekit.authoring.server import copy_course, serve
from lecturekit.classroom import writing
from lecturekit.classroom.adapting import Adapter


def shoot(page: Page, folder: Path) -> int:
    """Save the open deck's slides, and return how many do not fit."""
    shutil.rmtree(folder, ignore_errors=True)
    slides = []
    for slide in deck.walk(page):
        page.screenshot(path=folder / f"{slide.number:02}.png", caret="initial")
        slides.append(slide)
    print(f"{folder}: {len(slides)} slides")
    for slide in slides:
        for remark in [*slide.faults, *(f"(fits, but {hint})" for hint in slide.hints)]:
            print(f"    {slide.number:02} {slide.title}: {remark}", flush=True)
    return sum(bool(slide.faults) for slide in slides)


def main() -> None:
    parser = course.parser("lecturekit.authoring.decks.shots", __doc__)
    parser.add_argument("--into", type=Path, default=Path("build/shots"), help="for the pictures")
    arguments = parser.parse_args()
    own = settings.load(arguments.folder)
    paths = (
        course.choose(course.lectures(own.folder), arguments.lectures)
        if arguments.lectures
        else own.lectures
    )
    misfits = 0
    with tempfile.TemporaryDirectory() as temporary, browser.chromium() as chromium:
        scratch = Path(temporary)
        with serve(copy_course(arguments.folder, scratch), scratch) as server:
            for path in paths:
                if not path.exists():
                    print(f"{path.name} has not been built: run `make notebooks`.")
                    misfits += 1
                    continue
                if not deck.has_slides(path):
                    continue
                notebook = Adapter(own).adapted(path)
                notebook.metadata.pop("jupytext", None)  # it no longer agrees with its .py
                writing.write(server.folder / path.name, writing.as_bytes(notebook))
                server.trust(path.name)
                with browser.offline_page(chromium) as page:
                    deck.open_deck(page, server, path.name)
                    misfits += shoot(page, arguments.into / path.stem)
                server.close_sessions()
    sys.exit(1 if misfits else 0)


if __name__ == "__main__":
    course.run_command(main)
