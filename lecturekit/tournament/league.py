"""The result of a tournament: its table, and its games."""

from collections.abc import Mapping, Sequence

from lecturekit.common.printing import brief, counted, shorten
from lecturekit.tournament.records import GameRecord
from lecturekit.tournament.standings import Standing, points_text, score_text, standings
from lecturekit.tournament.tables import ResultsTable, TableCell, tone_of

_MOST_NAMED_COLUMNS = 6  # with more players, the columns of the cross-table have numbers
_WIDEST_TEXT_CROSS_TABLE = 12


class Results:
    """Games that have been played, shown as a table."""

    def __init__(self, names: Sequence[str], games: Sequence[GameRecord]) -> None:
        self.names, self.games = list(names), list(games)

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

    def __repr__(self) -> str:
        return self._table(len(self.names) <= _WIDEST_TEXT_CROSS_TABLE).text()

    def _repr_html_(self) -> str:
        return self._table(cross=True).html()

    def _table(self, cross: bool) -> ResultsTable:
        swiss = any(len(row.against) < len(self.names) - 1 for row in self.standings)
        named = len(self.names) <= _MOST_NAMED_COLUMNS
        others = self.standings if cross else []
        head = [TableCell("Place"), TableCell("Player", align="left")]
        head += map(TableCell, ["Points", "Won", "Drawn", "Lost", *["Tie-break"] * swiss])
        head += [
            TableCell(f"v {shorten(other.name, 14) if named else number}", align="center")
            for number, other in enumerate(others, 1)
        ]
        rows = [head]
        for number, row in enumerate(self.standings, 1):
            name = shorten(row.name, 40) + ("" if named or not cross else f" ({number})")
            cells = [TableCell(str(row.place)), TableCell(name, "strong", "left")]
            cells.append(TableCell(points_text(row.points), "strong"))
            cells += [TableCell(str(count)) for count in (row.won, row.drawn, row.lost)]
            cells += [TableCell(points_text(row.opponents_points))] * swiss
            rows.append(cells + [_score(row, other) for other in others])
        notes = [f"{counted(len(self.games), 'game')}. A win is 1 point, and a draw is ½."]
        if swiss:
            notes.append("The tie-break is the total of the points of a player's opponents.")
        if self.byes:
            notes.append(f"2 points for a round with no opponent: {', '.join(self.byes)}.")
        notes += [*self.remarks, *self.forfeit_notes(), *absence_notes(self.absent)]
        return ResultsTable(rows, notes)


def absence_notes(absent: Mapping[str, str]) -> list[str]:
    return [_sentence(f"{name} could not play: it {reason}") for name, reason in absent.items()]


def _sentence(words: str) -> str:
    return words if words.endswith((".", "?", "…")) else f"{words}."


def _score(row: Standing, other: Standing) -> TableCell:
    if other.name not in row.against:
        return TableCell("·" if row is other else "", align="center")
    points = row.against[other.name], other.against[row.name]
    return TableCell(score_text(*points), tone_of(*points), "center")
