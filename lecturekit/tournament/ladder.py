"""`ladder`: a mancala player against four opponents, from weak to strong."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from lecturekit._support.players import Player, require_player
from lecturekit.common.arguments import whole_number
from lecturekit.common.language import N_, tr, trc
from lecturekit.engine.deepening import best_move
from lecturekit.pictures.table import Table
from lecturekit.tournament.asking import with_grace
from lecturekit.tournament.league import BOLD, Results, cell, colour_of
from lecturekit.tournament.local import SECONDS, LocalGames
from lecturekit.tournament.playing import both_sides, make_openings
from lecturekit.tournament.records import GameRecord
from lecturekit.tournament.standings import score_text, standings
from lib.games.mancala import Mancala

YOU = "you"


def random_pit(game: Mancala) -> int:
    """The position is the seed, so the move is the same in every run."""
    return Random(str(game)).choice(game.moves())


def greedy_pit(game: Mancala) -> int:
    """The move that puts the most seeds in the store at once."""

    def store_after(pit: int) -> int:
        child = game.play(pit)
        return child.my_store if child.to_move() == game.to_move() else child.their_store

    return max(game.moves(), key=store_after)


def search(game: Mancala, depth: int) -> int | None:
    return best_move(game, depth=depth).move


class Rung(NamedTuple):
    name: str
    method: str
    player: Player


RUNGS = (
    Rung("random", N_("plays any pit"), random_pit),
    Rung("greedy", N_("takes the most seeds now"), greedy_pit),
    Rung("careful", N_("looks 2 moves ahead"), partial(search, depth=2)),
    Rung("expert", N_("looks 6 moves ahead"), partial(search, depth=6)),
)


def ladder(
    player: Player, *, seed: int = 0, openings: int = 5, seconds: float = SECONDS
) -> "Ladder":
    """Play mancala against each opponent in turn, until one of them is not beaten.

    A match has two games for each opening, and stops as soon as its winner is certain.
    """
    require_player(player, "player")
    start = Mancala()
    count = whole_number(openings, "openings", least=1)
    starts = make_openings(start, count, whole_number(seed, "seed", least=None))
    players = {YOU: player} | {rung.name: rung.player for rung in RUNGS}
    records: list[GameRecord] = []
    games = LocalGames(start, players, seconds)
    with games.running("ladder()"):
        for rung in RUNGS:
            for opening in starts:
                for fixture in both_sides([(YOU, rung.name)], opening):
                    records.append(games.play(fixture))
                yours, theirs = _points(records, rung)
                if max(yours, theirs) > count:
                    break
            if yours <= theirs:
                break
    return Ladder(records, slow=games.slowest[YOU] > with_grace(1))


class Ladder(Results):
    """Shows itself as a table. `climbed` is the number of opponents that were beaten."""

    def __init__(self, games: Sequence[GameRecord], slow: bool) -> None:
        super().__init__([YOU, *(rung.name for rung in RUNGS)], games)
        self._slow = slow
        self._scores = [_points(games, rung) for rung in RUNGS]
        self.climbed = sum(yours > theirs for yours, theirs in self._scores)

    def _table(self, wide: bool) -> Table:
        left = partial(cell, align="left")
        head = [tr("Opponent"), tr("How it plays"), trc("of a match", "Score"), tr("Result")]
        rows = [[cell(trc("a step of the ladder", "Rung")), *map(left, head)]]
        for number, (rung, score) in enumerate(zip(RUNGS, self._scores, strict=True), 1):
            row = [cell(number), left(rung.name, style=BOLD), left(tr(rung.method))]
            if any(score):
                result = left(_result(*score), style=colour_of(*score))
                rows.append([*row, left(score_text(*score)), result])
            else:
                rows.append([*row, left(""), left(trc("a rung of the ladder", "not reached"))])
        notes = [tr("Your player has climbed {number} of the 4 rungs.", number=self.climbed)]
        if self._slow:
            notes += [tr("A move took more than 1 second, which loses a game in the tournament.")]
        return Table(rows, "\n".join([*notes, *self.forfeit_notes()]))


def _result(yours: float, theirs: float) -> str:
    if yours == theirs:
        return trc("the result of a game", "a draw")
    return tr("you won") if yours > theirs else tr("you lost")


def _points(games: Sequence[GameRecord], rung: Rung) -> tuple[float, float]:
    match = [game for game in games if rung.name in game.players]
    points = {row.name: row.points for row in standings([YOU, rung.name], match)}
    return points[YOU], points[rung.name]
