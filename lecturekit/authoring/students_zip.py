"""Write the zip from which students install the course. It holds only what course.toml gives."""

import argparse
import re
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from lecturekit import course, settings

NAME = "course.zip"
_TO_INSTALL = ("pyproject.toml", "constraints.txt", "LICENSE")
_GUIDES = course.ROOT / "docs" / "students"


def write_zip(folder: Path, path: Path) -> None:
    files = {name: course.ROOT / name for name in _TO_INSTALL}
    for each in WheelBuilder(str(course.ROOT)).recurse_included_files():
        files[Path(each.relative_path).as_posix()] = Path(each.path)
    # They go where the wheel has them, since a student would open a folder called notebooks.
    own = settings.load(folder)
    files |= {f"{course.IN_THE_WHEEL}/{name}": each for name, each in own.files().items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, source in files.items():
            archive.write(source, f"course/{name}")
        for code in own.languages:
            name = "README.md" if code == own.languages[0] else f"README.{code}.md"
            archive.writestr(f"course/{name}", _guide(code))


def _guide(language: str) -> str:
    """How to install, without its links: the other pages of the manual are not in the zip."""
    translated = _GUIDES / language / "install.md"
    markdown = (translated if translated.exists() else _GUIDES / "install.md").read_text("utf-8")
    markdown = re.sub(r"\A<!--.*-->\n", "", markdown)  # a note for translators
    return re.sub(r"\[([^\]]*)\]\((?!https?:)[^)]*\)", r"\1", markdown)


def main() -> None:
    parser = argparse.ArgumentParser(f"python -m {__package__}.students_zip", description=__doc__)
    parser.add_argument("--into", type=Path, default=Path("build", NAME), help="the file to write")
    path = parser.parse_args().into
    write_zip(course.NOTEBOOKS, path)
    print(f'Give the students "{path}".')


if __name__ == "__main__":
    course.run_command(main)
