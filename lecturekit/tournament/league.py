"""The result of a tournament: its table, and its games."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from lecturekit.common.printing import brief, counted, shorten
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

    def forfeit_notes(self) -> list[str]:
        """A sentence for each player and each kind of fault."""
        numbers: dict[tuple[str | None, str], list[int]] = {}
        for number, game in enumerate(self.games):
            if game.fault:
                numbers.setdefault((game.loser, game.fault), []).append(number)
        return [
            f"{name} lost {counted(len(found), 'game')} by forfeit. "
            + _sentence(f"In games[{found[0]}], it {self.games[found[0]].reason}")
            for (name, _), found in numbers.items()
        ]

    def _require(self, *names: str) -> None:
        for name in names:
            if name not in self.names:
                raise ValueError(f"There is no player {brief(name)}: they are {brief(self.names)}.")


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
        head = [cell("Place"), cell("Player", "left")]
        head += map(cell, ["Points", "Won", "Drawn", "Lost", *["Tie-break"] * swiss])
        head += [
            cell(f"v {shorten(other.name, 14) if named else number}", "center")
            for number, other in enumerate(others, 1)
        ]
        rows = [head]
        for number, row in enumerate(self.standings, 1):
            name = shorten(row.name, 40) + ("" if named or not wide else f" ({number})")
            cells = [cell(row.place), cell(name, "left", BOLD)]
            cells.append(cell(points_text(row.points), style=BOLD))
            cells += map(cell, [row.won, row.drawn, row.lost])
            cells += [cell(points_text(row.opponents_points))] * swiss
            rows.append(cells + [_score(row, other) for other in others])
        notes = [f"{counted(len(self.games), 'game')}. A win is 1 point, and a draw is ½."]
        if swiss:
            notes.append("The tie-break is the total of the points of a player's opponents.")
        if self.byes:
            notes.append(f"2 points for a round with no opponent: {', '.join(self.byes)}.")
        notes += [*self.remarks, *self.forfeit_notes(), *absence_notes(self.absent)]
        return Table(rows, "\n".join(notes))


def cell(value: object, align: Align = "right", style: str = "") -> Cell:
    return Cell(str(value), align, f"white-space:nowrap;{style}")


def colour_of(points: float, other_points: float) -> str:
    """It is see-through, to suit a light or a dark page, and only repeats what the cell says."""
    won, level, lost = "0,158,115,.28", "137,147,161,.2", "213,94,0,.22"
    colour = won if points > other_points else lost if points < other_points else level
    return f"background:rgba({colour})"


def absence_notes(absent: Mapping[str, str]) -> list[str]:
    return [_sentence(f"{name} could not play: it {reason}") for name, reason in absent.items()]


def _sentence(words: str) -> str:
    return words if words.endswith((".", "?", "…")) else f"{words}."


def _score(row: Standing, other: Standing) -> Cell:
    if other.name not in row.against:
        return cell("·" if row is other else "", "center")
    points = row.against[other.name], other.against[row.name]
    return cell(score_text(*points), "center", colour_of(*points))
