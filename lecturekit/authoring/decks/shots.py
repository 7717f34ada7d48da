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
from lecturekit.common import language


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
    parser.add_argument("--language", help="such as it (the first of course.toml's)")
    arguments = parser.parse_args()
    own = settings.load(arguments.folder)
    language.choose(code := own.language(arguments.language))
    into = arguments.into if code == language.ENGLISH else arguments.into / code
    named = course.choose(course.lectures(own.folder), arguments.lectures)
    paths = named if arguments.lectures else own.lectures
    if unbuilt := [path.name for path in paths if not path.exists()]:
        raise course.Refusal(f"{unbuilt[0]} has not been built: run `make notebooks`.")
    misfits = 0
    with (
        tempfile.TemporaryDirectory() as scratch,
        browser.chromium() as chromium,
        serve(copy_course(own.folder, Path(scratch)), Path(scratch)) as server,
    ):
        for path in filter(deck.has_slides, paths):
            deck.put_on(server, own, path, path.name)
            with browser.offline_page(chromium) as page:
                deck.open_deck(page, server, path.name)
                misfits += shoot(page, into / path.stem)
            server.close_sessions()
    sys.exit(1 if misfits else 0)


if __name__ == "__main__":
    course.run_command(main)
