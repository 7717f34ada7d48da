"""The lectures that came with the installed package, in the form that a student gets."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

from lecturekit import course, settings
from lecturekit._support import reading
from lecturekit.classroom import fingerprint, writing
from lecturekit.classroom.adapting import Adapter
from lecturekit.classroom.stamp import Stamp
from lecturekit.settings import THEME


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
    """The notebooks that course.toml gives out, in order, and then the theme."""
    own = settings.load(source)
    return _items(source, own.notebooks, Adapter(own).adapted)


def items_as_they_are(source: Path) -> list[Item]:
    """For a folder that `items` has filled."""
    return _items(source, course.all_notebooks(source), reading.file)


def _items(source: Path, notebooks: list[Path], read: Callable[[Path], NotebookNode]) -> list[Item]:
    found = []
    for path in [*notebooks, source / THEME]:
        name = path.relative_to(source).as_posix()
        try:
            found.append(_theme(path) if name == THEME else _notebook(name, read(path)))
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


def _theme(path: Path) -> Item:
    text = theme_text(path.read_bytes())
    return Item(THEME, text.encode(), fingerprint.of_text(text))


def _notebook(name: str, notebook: NotebookNode) -> Item:
    stamp = Stamp.for_lecture(notebook)
    stamp.put_on(notebook)
    return Item(name, writing.as_bytes(notebook), stamp.version)
