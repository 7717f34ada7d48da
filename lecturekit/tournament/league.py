"""The result of a tournament: its table, and its games."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence

from lecturekit.common.language import tr, trc, trn
from lecturekit.common.message import translated
from lecturekit.common.printing import brief, listed, prose, shorten
from lecturekit.pictures.labels import printable
from lecturekit.pictures.table import Align, Cell, Table
from lecturekit.tournament.records import GameRecord
from lecturekit.tournament.standings import Standing, points_text, score_text, standings

_MOST_NAMED_COLUMNS = 6  # with more players, the columns of the cross-table have numbers
_WIDEST_TEXT_CROSS_TABLE = 12
BOLD = "font-weight:bold"


class Results(ABC):
    """Games that have been played, shown as a table."""

    def __init__(self, names: Sequence[str], games: Sequence[GameRecord]) -> None:
        self.names, self.games = list(names), list(games)

    def __repr__(self) -> str:
        table = self._table(wide=len(self.names) <= _WIDEST_TEXT_CROSS_TABLE)
        return printable("\n".join([*table.lines(), "", table.caption]))

    def _repr_html_(self) -> str:
        html = self._table(wide=True)._repr_html_()
        # The classes keep a pair of dollar signs in a name from being read as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{html}</div>'

    @abstractmethod
    def _table(self, wide: bool) -> Table: ...

    def between(self, one: str, other: str) -> list[GameRecord]:
        """The games that these two played against each other."""
        self._require(one, other)
        return [game for game in self.games if {one, other} == set(game.players)]

    def lost_by(self, name: str) -> list[GameRecord]:
        self._require(name)
        return [game for game in self.games if game.loser == name]

    def forfeit_notes(self) -> Iterator[str]:
        """A line for each player and each kind of fault."""
        numbers: dict[tuple[str | None, str], list[int]] = {}
        for number, game in enumerate(self.games):
            if game.fault:
                numbers.setdefault((game.loser, game.fault), []).append(number)
        for (name, _), (first, *others) in numbers.items():
            lost = trn(
                'The player "{name}" lost {count} game because its code went wrong, '
                "in games[{first}].",
                'The player "{name}" lost {count:,} games because its code went wrong, '
                "first in games[{first}].",
                1 + len(others),
                name=name,
                first=first,
            )
            yield prose(lost, translated(self.games[first].reason))

    def _require(self, *names: str) -> None:
        for name in names:
            if name not in self.names:
                places = {"name": brief(name), "names": brief(self.names)}
                raise ValueError(tr("There is no player {name}: they are {names}.", **places))


class League(Results):
    """Shows itself as a league table. `games` holds every game, and `standings` the rows."""

    def __init__(
        self,
        names: Sequence[str],
        games: Sequence[GameRecord],
        byes: Sequence[str] = (),
        absent: Mapping[str, str] | None = None,
        remarks: Sequence[str] = (),
    ) -> None:
        super().__init__(names, games)
        self.byes, self.remarks = list(byes), list(remarks)
        self.absent = dict(absent or {})  # the reason, for each entry that could not play
        self.standings = standings(names, games, byes)

    def _table(self, wide: bool) -> Table:
        swiss = any(len(row.against) < len(self.names) - 1 for row in self.standings)
        named = len(self.names) <= _MOST_NAMED_COLUMNS
        others = self.standings if wide else []
        head = [cell(trc("in a league table", "Place")), cell(tr("Player"), "left")]
        head += map(
            cell, [trc("in a league", "Points"), trc("games", "Won"), trc("games", "Drawn")]
        )
        head += map(cell, [trc("games", "Lost"), *[tr("Tie-break")] * swiss])
        for number, other in enumerate(others, 1):
            opponent = shorten(other.name, 14) if named else number
            head.append(
                cell(trc("against, in a column's heading", "v {name}", name=opponent), "center")
            )
        rows = [head]
        for number, row in enumerate(self.standings, 1):
            name = shorten(row.name, 40) + ("" if named or not wide else f" ({number})")
            cells = [cell(row.place), cell(name, "left", BOLD)]
            cells.append(cell(points_text(row.points), style=BOLD))
            cells += map(cell, [row.won, row.drawn, row.lost])
            cells += [cell(points_text(row.opponents_points))] * swiss
            rows.append(cells + [_score(row, other) for other in others])
        return Table(rows, "\n".join(self._notes(swiss)))

    def _notes(self, swiss: bool) -> Iterator[str]:
        yield trn(
            "{count} game. A win is 1 point, and a draw is ½.",
            "{count:,} games. A win is 1 point, and a draw is ½.",
            len(self.games),
        )
        if swiss:
            yield tr("The tie-break is the total of the points of a player's opponents.")
        if self.byes:
            yield tr("2 points for a round with no opponent: {names}.", names=listed(self.byes))
        yield from map(translated, self.remarks)
        yield from self.forfeit_notes()
        yield from absence_notes(self.absent)


def cell(value: object, align: Align = "right", style: str = "") -> Cell:
    return Cell(str(value), align, f"white-space:nowrap;{style}")


def colour_of(points: float, other_points: float) -> str:
    """It is see-through, to suit a light or a dark page, and only repeats what the cell says."""
    won, level, lost = "0,158,115,.28", "137,147,161,.2", "213,94,0,.22"
    colour = won if points > other_points else lost if points < other_points else level
    return f"background:rgba({colour})"


def absence_notes(absent: Mapping[str, str]) -> Iterator[str]:
    for name, reason in absent.items():
        yield prose(tr('The player "{name}" could not take part.', name=name), translated(reason))


def _score(row: Standing, other: Standing) -> Cell:
    if other.name not in row.against:
        return cell("·" if row is other else "", "center")
    points = row.against[other.name], other.against[row.name]
    return cell(score_text(*points), "center", colour_of(*points))
