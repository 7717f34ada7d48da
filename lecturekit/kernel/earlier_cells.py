"""Says which cell to run, when an error comes from skipping one or from running a class again."""

import re
from collections.abc import Callable, Mapping

from lecturekit.common.printing import nearest, shorten
from lecturekit.kernel.cells import read_cell
from lecturekit.kernel.journal import Journal
from lecturekit.kernel.names import bound_by
from lecturekit.kernel.refusals import own_class
from lecturekit.kernel.saved_notebook import SavedCell, cells_above

LOADS_LIB = re.compile(r"^%(re)?load_ext lib\b", re.MULTILINE)
_RUN_ALL_ABOVE = "To run every cell above this one, choose Run > Run All Above Selected Cell."


class EarlierCells:
    def __init__(self, namespace: Mapping[str, object], journal: Journal) -> None:
        self.namespace, self.journal = namespace, journal

    def hint_for(self, error: BaseException) -> str | None:
        if type(error) is NameError and (name := error.name):
            near = nearest(name, self.namespace)
            guess = f"The nearest name that is defined is `{near[0]}`." if near else None
            return self.about_name(name) or guess
        if not (isinstance(error, AttributeError) and (member := error.name)):
            return None
        cls = error.obj if isinstance(error.obj, type) else type(error.obj)
        newest = own_class(cls.__name__, self.namespace)
        if newest and newest is not cls and hasattr(newest, member):
            return (
                f"This object was made before the cell `class {cls.__name__}` was last run, "
                f"and still belongs to the old class: make it again."
            )
        owners = [c.__name__ for c in cls.__mro__ if c.__module__ == self.namespace["__name__"]]
        if not owners or hasattr(cls, member):
            return None
        return lost_member(self.journal, cls.__name__, member) or self.about_member(member, owners)

    def about_name(self, name: str) -> str | None:
        return self.advice(f"`{name}` is defined", lambda cell: defines(cell, name))

    def about_member(self, member: str, owners: list[str]) -> str | None:
        return self.advice(
            f"`{member}` is added",
            lambda cell: any(defines(cell, member, owner) for owner in owners),
        )

    def how_to_load(self) -> str:
        advice = self.advice("%%add_to is loaded", lambda cell: bool(LOADS_LIB.search(cell.source)))
        return advice or "%%add_to is not loaded yet. Run `%load_ext lib` in a cell first."

    def advice(self, what: str, provides: Callable[[SavedCell], bool]) -> str | None:
        """What to run, if a cell that `provides` the missing thing was skipped or has failed."""
        cells, are_above = cells_above(self.journal.source, self.journal.cell_id, self.namespace)
        place = next((i for i in reversed(range(len(cells))) if provides(cells[i])), None)
        if place is None or self.journal.succeeded.get(cells[place].source):
            return None
        cell = cells[place]
        fact = f"{what} in {'an earlier' if are_above else 'another'} cell"
        if cell.source in self.journal.succeeded:
            return f"{fact}, which stopped with an error.\nFix and run {_named(cell)}."
        fact += ", which has not run since the kernel started."
        # The exercises need nothing of the lecture, so their set-up loads lib a second time.
        loading = [index for index, each in enumerate(cells) if LOADS_LIB.search(each.source)]
        for index in loading[1:]:
            if cells[index].source not in self.journal.succeeded and (are_above or index <= place):
                then = f"\nThen run {_named(cell)}." if index < place else ""
                return f"{fact}\nRun {_named(cells[index])}.{then}"
            if index < place:
                return f"{fact}\nRun {_named(cell)}."
        return f"{fact}\nRun {_named(cell)}.\n{_RUN_ALL_ABOVE}"


def lost_member(journal: Journal, owner: str, member: str) -> str | None:
    """Why a class lacks something, if a cell once added it."""
    if not any(cell.target == owner and member in bound_by(cell.body) for cell in journal.cells):
        return None
    return (
        f"Running the cell `class {owner}` makes a new class, without the added methods: "
        f"run its %%add_to cells again."
    )


def defines(saved: SavedCell, name: str, in_class: str | None = None) -> bool:
    cell = read_cell(saved.source) if name in saved.source else None
    return cell is not None and cell.target == in_class and name in bound_by(cell.body)


def _named(cell: SavedCell) -> str:
    """The cell as a reader can find it: by how it starts, and by the heading above it."""
    where = f', under "{cell.heading}"' if cell.heading else ""
    return f"the cell that starts with `{shorten(cell.source.splitlines()[0].strip(), 60)}`{where}"
