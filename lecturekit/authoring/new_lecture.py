"""Start a lecture of your own: its pair, its solutions and its checks, all working."""

import argparse
import re
import sys
from pathlib import Path
from string import Template

from lecturekit import course, settings
from lecturekit.authoring import notebooks
from lecturekit.course import Refusal

_SKELETON = course.NOTEBOOKS / "skeleton"
_PLACES = {"lecture.txt": ".", "solutions.txt": "solutions", "checks.txt": "checks"}


def start(name: str, folder: Path) -> list[Path]:
    """Write the three sources, and return the notebooks to build."""
    if not (parts := re.fullmatch(r"(\d\d?[a-z]?)_([A-Za-z]\w{0,59})(\.py|\.ipynb)?", name, re.A)):
        raise Refusal(
            f"{name!r} cannot be a lecture's name. Give a number, perhaps a letter, and a topic in "
            "plain letters, as in: make lecture NAME=04e_heaps"
        )
    number, topic = course.padded(parts[1]), parts[2].lower()
    stem = f"{number}_{topic}"
    for path in [*course.all_notebooks(folder), *course.lectures(folder / "checks")]:
        if course.number(path) == number:
            raise Refusal(f"{number} is taken by {path.stem}. Choose another number or letter.")
    values = {
        "stem": stem,
        "number": number.removeprefix("0"),
        "title": topic.replace("_", " ").capitalize(),
        "exercise": f"triangle_{number}",  # no two exercises of a course may have the same name
    }
    for template, place in _PLACES.items():
        text = Template((_SKELETON / template).read_text(encoding="utf-8")).substitute(values)
        (folder / place / f"{stem}.py").write_text(text, encoding="utf-8", newline="\n")
    return [folder / f"{stem}.ipynb", folder / "solutions" / f"{stem}.ipynb"]


def main() -> None:
    parser = argparse.ArgumentParser(f"python -m {__package__}.new_lecture", description=__doc__)
    parser.add_argument("name", nargs="?", default="", help="such as 04e_heaps")
    lecture, _ = paths = start(parser.parse_args().name, course.NOTEBOOKS)
    if not all([notebooks.build(path) for path in paths]):  # noqa: C419 (each one reports)
        sys.exit(1)
    print(f"Edit {lecture.stem}.py in notebooks/, notebooks/solutions/ and notebooks/checks/.")
    if lecture not in settings.load(course.NOTEBOOKS).lectures:
        print(f'To give it out, add "{course.number(lecture)}" to `lectures` in {settings.NAME}.')


if __name__ == "__main__":
    course.run_command(main)
