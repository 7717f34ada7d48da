"""The lectures that came with the installed package, in the form that a student gets."""

from dataclasses import dataclass
from pathlib import Path

from lecturekit import course
from lecturekit._support import reading
from lecturekit.classroom import fingerprint, writing
from lecturekit.classroom.stamp import Stamp

THEME = "rise.css"


@dataclass(frozen=True)
class Item:
    """A notebook, or the theme."""

    name: str  # such as "solutions/05_game_trees.ipynb"
    data: bytes  # the same whichever line ends the installed file has
    version: str  # a fingerprint: changes only with what the teacher wrote

    @property
    def edition(self) -> str:
        """Changes with any byte, such as a redrawn picture."""
        return fingerprint.digest(self.data)


def installed() -> Path:
    return course.INSTALLED


def items(source: Path) -> list[Item]:
    """The notebooks in order, and then the theme."""
    found = []
    for path in [*course.all_notebooks(source), source / THEME]:
        name = path.relative_to(source).as_posix()
        try:
            found.append(_item(name, path.read_bytes()))
        except (FileNotFoundError, reading.Unreadable) as error:
            raise course.Refusal(
                f"{path} is missing or damaged. {error}\nInstall the course again, "
                "or in a checkout run `make notebooks`."
            ) from error
    return found


def edition(of: list[Item]) -> str:
    return fingerprint.digest([[item.name, item.edition] for item in of])


def theme_text(data: bytes) -> str:
    with reading.naming_the_cause():
        return data.decode("utf-8-sig").replace("\r\n", "\n")


def _item(name: str, data: bytes) -> Item:
    if name == THEME:
        text = theme_text(data)
        return Item(name, text.encode(), fingerprint.of_text(text))
    notebook = reading.notebook(data)
    stamp = Stamp.for_lecture(notebook)
    stamp.put_on(notebook)
    return Item(name, writing.as_bytes(notebook), stamp.version)
