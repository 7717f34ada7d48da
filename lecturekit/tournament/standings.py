"""Points and places. A win is one point, and a draw is half a point."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from lecturekit.tournament.records import GameRecord


@dataclass
class Standing:
    """One row of a league table."""

    name: str
    place: int = 0  # players who are level share it
    won: int = 0
    drawn: int = 0
    lost: int = 0
    forfeits: int = 0  # among the games lost
    bye_points: int = 0
    opponents_points: float = 0  # their total, which decides a tie in a Swiss tournament
    against: dict[str, float] = field(default_factory=dict, repr=False)  # its points, by opponent

    @property
    def points(self) -> float:
        return self.won + self.drawn / 2 + self.bye_points


def standings(
    names: Sequence[str], games: Iterable[GameRecord], byes: Iterable[str] = ()
) -> list[Standing]:
    """The best first. A bye, which is a round with no opponent, counts as two wins."""
    rows = {name: Standing(name) for name in names}
    for name, count in Counter(byes).items():
        rows[name].bye_points = 2 * count
    for game in games:
        for name, other in (game.players, game.players[::-1]):
            row, won, drawn = rows[name], game.winner == name, game.winner is None
            row.won += won
            row.drawn += drawn
            row.lost += game.loser == name
            row.forfeits += game.loser == name and game.fault is not None
            row.against[other] = row.against.get(other, 0) + won + drawn / 2
    for row in rows.values():
        row.opponents_points = sum(rows[other].points for other in row.against)

    def merit(row: Standing) -> tuple[float, float]:
        return row.points, row.opponents_points

    ranked = sorted(rows.values(), key=merit, reverse=True)
    for row in ranked:
        row.place = 1 + sum(merit(other) > merit(row) for other in ranked)
    return ranked


def points_text(points: float) -> str:
    return f"{int(points) or ''}½" if points % 1 else str(int(points))


def score_text(points: float, other_points: float) -> str:
    return f"{points_text(points)}\N{EN DASH}{points_text(other_points)}"
