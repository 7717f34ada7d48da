"""Says which cell to run, when an error comes from skipping one or from running a class again."""

import re
from collections.abc import Callable, Mapping

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import nearest, prose, shorten
from lecturekit.kernel.cells import read_cell
from lecturekit.kernel.journal import Journal
from lecturekit.kernel.names import bound_by
from lecturekit.kernel.refusals import own_class
from lecturekit.kernel.saved_notebook import SavedCell, cells_above

LOADS_LIB = re.compile(r"^%(re)?load_ext lib\b", re.MULTILINE)
# Translators: "Run > Run All Above Selected Cell" is a menu of JupyterLab. Use its own words.
_RUN_ALL_ABOVE = N_("To run every cell above this one, choose Run > Run All Above Selected Cell.")


class EarlierCells:
    def __init__(self, namespace: Mapping[str, object], journal: Journal) -> None:
        self.namespace, self.journal = namespace, journal

    def hint_for(self, error: BaseException) -> str | None:
        if type(error) is NameError and (name := error.name):
            near = nearest(name, self.namespace)
            guess = near and tr("The nearest name that is defined is `{name}`.", name=near[0])
            return self.about_name(name) or guess or None
        if not (isinstance(error, AttributeError) and (member := error.name)):
            return None
        cls = error.obj if isinstance(error.obj, type) else type(error.obj)
        newest = own_class(cls.__name__, self.namespace)
        if newest and newest is not cls and hasattr(newest, member):
            text = N_(
                "This object was made before the cell `class {cls}` was last run, "
                "and still belongs to the old class: make it again."
            )
            return tr(text, cls=cls.__name__)
        owners = [c.__name__ for c in cls.__mro__ if c.__module__ == self.namespace["__name__"]]
        if not owners or hasattr(cls, member):
            return None
        return lost_member(self.journal, cls.__name__, member) or self.about_member(member, owners)

    def about_name(self, name: str) -> str | None:
        fact = tr("`{name}` is defined in another cell.", name=name)
        return self.advice(fact, lambda cell: defines(cell, name))

    def about_member(self, member: str, owners: list[str]) -> str | None:
        fact = tr("`{name}` is added in another cell.", name=member)
        return self.advice(fact, lambda cell: any(defines(cell, member, cls) for cls in owners))

    def how_to_load(self) -> str:
        fact = tr("%%add_to is loaded in another cell.")
        advice = self.advice(fact, lambda cell: bool(LOADS_LIB.search(cell.source)))
        return advice or tr("%%add_to is not loaded yet. Run `%load_ext lib` in a cell first.")

    def advice(self, fact: str, provides: Callable[[SavedCell], bool]) -> str | None:
        """What to run, if a cell that `provides` the missing thing was skipped or has failed."""
        cells, are_above = cells_above(self.journal.source, self.journal.cell_id, self.namespace)
        place = next((i for i in reversed(range(len(cells))) if provides(cells[i])), None)
        if place is None or self.journal.succeeded.get(cells[place].source):
            return None
        run = _run(cells[place])
        if cells[place].source in self.journal.succeeded:
            return prose(fact, tr("That cell stopped with an error: fix it first.")) + f"\n{run}"
        fact = prose(fact, tr("That cell has not run since the kernel started."))
        # The exercises need nothing of the lecture, so their set-up loads lib a second time.
        loading = [index for index, each in enumerate(cells) if LOADS_LIB.search(each.source)]
        for index in loading[1:]:
            if cells[index].source not in self.journal.succeeded and (are_above or index <= place):
                set_up = _run(cells[index])
                return f"{fact}\n1. {set_up}\n2. {run}" if index < place else f"{fact}\n{set_up}"
            if index < place:
                return f"{fact}\n{run}"
        return "\n".join([fact, run, tr(_RUN_ALL_ABOVE)])


def lost_member(journal: Journal, owner: str, member: str) -> str | None:
    """Why a class lacks something, if a cell once added it."""
    if not any(cell.target == owner and member in bound_by(cell.body) for cell in journal.cells):
        return None
    text = N_(
        "Running the cell `class {cls}` makes a new class, without the added methods: "
        "run its %%add_to cells again."
    )
    return tr(text, cls=owner)


def defines(saved: SavedCell, name: str, in_class: str | None = None) -> bool:
    cell = read_cell(saved.source) if name in saved.source else None
    return cell is not None and cell.target == in_class and name in bound_by(cell.body)


def _run(cell: SavedCell) -> str:
    """Names the cell as a reader can find it: by how it starts, and by the heading above it."""
    text = N_("Run the cell that starts with `{start}`.")
    if cell.heading:
        text = N_('Run the cell that starts with `{start}`, under "{heading}".')
    return tr(text, start=shorten(cell.source.splitlines()[0].strip(), 60), heading=cell.heading)
