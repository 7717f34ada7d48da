"""`tournament`, for players that are functions in this process, as in a notebook."""

import builtins
import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from itertools import combinations
from math import inf
from time import monotonic, process_time
from typing import Any

from lecturekit._support.players import Player, require_player
from lecturekit.common.arguments import require_seconds, whole_number
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lecturekit.common.progress import Progress
from lecturekit.limits.alarm import Alarm
from lecturekit.limits.guard import Guard, Stop
from lecturekit.limits.meter import Meter
from lecturekit.limits.stopped import Stopped, too_big
from lecturekit.tournament.asking import ask, no_input, slow_move, with_grace
from lecturekit.tournament.league import League
from lecturekit.tournament.playing import (
    OPENING_MOVES,
    Fixture,
    both_sides,
    check_game,
    make_openings,
    play_game,
)
from lecturekit.tournament.records import GameRecord

SECONDS = 5.0  # generous, so that a slow computer gives the same table
MEGABYTES = 500
_MOST_OVERRUNS = 3  # in a row: each one is a wait, so the player's other games are not played


def tournament(
    game: Any,
    players: Mapping[str, Player],
    *,
    seed: int = 0,
    openings: int = 3,
    opening_moves: int = OPENING_MOVES,
    seconds: float = SECONDS,
) -> League:
    """A league in which each pair of players plays each opening from both sides.

    players         a name for each player, which is a function from a position to a move
    seed            decides the openings, the dice, and what the `random` module gives a player
    openings        how many there are; each pair plays twice as many games
    opening_moves   how many random moves make an opening
    seconds         the limit for one move
    """
    check_game(game)
    _check_players(players)
    starts = make_openings(
        game,
        whole_number(openings, "openings", least=1),
        whole_number(seed, "seed", least=None),
        whole_number(opening_moves, "opening_moves"),
    )
    pairs = combinations(players, 2)
    fixtures = [each for pair in pairs for start in starts for each in both_sides([pair], start)]
    games = LocalGames(game, players, seconds)
    with games.running("tournament()", len(fixtures)):
        return League(list(players), [games.play(fixture) for fixture in fixtures])


def _check_players(players: object) -> None:
    if not isinstance(players, Mapping) or not all(isinstance(name, str) for name in players):
        raise TypeError(
            tr(
                "The players must be a dictionary from names to functions, such as {example}, "
                "not {value}.",
                example='{"old": old_player, "new": new_player}',
                value=brief(players),
            )
        )
    if len(players) < 2:
        raise ValueError(
            tr("A tournament needs two players or more, not {number}.", number=len(players))
        )
    for name, player in players.items():
        require_player(player, f"players[{brief(name)}]")


class LocalGames:
    def __init__(self, start: Any, players: Mapping[str, Player], seconds: float) -> None:
        self._start, self._players, self._seconds = start, players, require_seconds(seconds)
        self._overruns: dict[str, list[Stopped]] = {name: [] for name in players}
        self._played = 0
        self.slowest = dict.fromkeys(players, 0.0)  # each player's move, in processor time

    @contextmanager
    def running(self, title: str, total: int | None = None) -> Iterator[None]:
        state, real_input, builtins.input = random.getstate(), builtins.input, no_input
        try:
            # Translators: the unit of a progress bar, as in "12 games".
            with Alarm() as self._alarm, Progress(title, tr("games"), total) as self._progress:
                yield
        finally:
            builtins.input = real_input
            random.setstate(state)

    def play(self, fixture: Fixture) -> GameRecord:
        random.seed(fixture.opening.seed)
        choosers = [partial(self._choose, name) for name in fixture.players]
        record = play_game(self._start, fixture, choosers)
        self._played += 1
        if not record.fault:
            for name in fixture.players:
                self._overruns[name].clear()
        return record

    def _choose(self, name: str, position: Any, moves: Sequence[Any]) -> int:
        self._progress.show(self._played)
        if len(overruns := self._overruns[name]) >= _MOST_OVERRUNS:
            again = N_("That happened in 3 earlier games in a row, so this game was not played.")
            raise Stopped(overruns[-1].fault, overruns[-1].reason, again)
        question = partial(ask, self._players[name], *deepcopy((position, list(moves))))
        started = process_time()
        try:
            index = self._within_limits(question)
        except Stopped as stopped:
            if stopped.fault in ("time", "memory"):  # kept without the traceback, and its memory
                overruns.append(Stopped(stopped.fault, stopped.reason))
            raise
        self.slowest[name] = max(self.slowest[name], process_time() - started)
        return index

    def _within_limits(self, question: partial[int]) -> int:
        try:
            meter = Meter(inf, MEGABYTES, monotonic() + with_grace(self._seconds))
            return self._alarm.run(Guard(meter), question)
        except Stop as stop:
            is_memory = stop.reason == "memory"
            raise (too_big(MEGABYTES) if is_memory else slow_move(self._seconds)) from None
