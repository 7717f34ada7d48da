"""The command from start to end: try each entry, make a plan, play the rounds, save."""

import pickle
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from math import ceil
from pathlib import Path
from random import Random
from statistics import mean
from time import monotonic
from typing import Any

from lecturekit._support.players import random_play
from lecturekit._support.spreadsheet import as_csv
from lecturekit.classroom.folder import locked
from lecturekit.classroom.page import page
from lecturekit.classroom.pool import Pool
from lecturekit.classroom.writing import write
from lecturekit.common.language import ENGLISH, N_, current, speaking
from lecturekit.common.message import message
from lecturekit.course import Refusal
from lecturekit.engine.referee import chances_of, moves_of
from lecturekit.limits.worker import cores
from lecturekit.tournament.command.entries import Entry, find_entries
from lecturekit.tournament.command.games import file_of, full_name, load_game
from lecturekit.tournament.command.saving import GAMES_FILE, games_json, table_rows
from lecturekit.tournament.command.schedule import Plan, league_pairs, make_plan, swiss_pairs
from lecturekit.tournament.league import League, absence_notes
from lecturekit.tournament.playing import Fixture, check_game, make_openings, play_game
from lecturekit.tournament.records import GameRecord
from lecturekit.tournament.standings import standings

_SAMPLE_GAMES = 20


def run_tournament(
    folder: Path,
    out: Path | None = None,
    *,
    game: str = "mancala",
    seconds: float = 1,
    megabytes: float = 500,
    minutes: float = 10,
    seed: int = 0,
    trusted: bool = False,
) -> League:
    """Play the files in `folder` against each other, print the table, and save it in `out`."""
    spoken = current()  # only on the page for the class
    game, out = full_name(game), out or (folder if folder.is_dir() else folder.parent) / "results"
    start = _checked_game(game)
    earlier = [file.parent for file in folder.resolve().glob(f"*/{GAMES_FILE}")]
    with speaking(ENGLISH), Pool(megabytes, trusted) as pool, locked(out.resolve()):
        programs, absent = find_entries(folder, {out.resolve(), file_of(game) or out, *earlier})
        deadline = monotonic() + 60 * minutes
        print(f"Files to try: {len(programs)}.")
        entries = {name: Entry(code, game, seconds, pool) for name, code in programs.items()}
        samples, length = _sample_positions(start)
        pool.map(lambda entry: entry.try_out(samples), entries.values(), "Trying", "files")
        absent |= {name: entry.cannot_play for name, entry in entries.items() if entry.cannot_play}
        entries = {name: entry for name, entry in entries.items() if not entry.cannot_play}
        if len(entries) < 2:
            raise Refusal(_too_few(folder, list(entries), absent))
        out.mkdir(parents=True, exist_ok=True)
        game_seconds = length * mean(entry.usual_seconds for entry in entries.values())
        plan = make_plan(len(entries), game_seconds, cores(), deadline - monotonic())
        expected = max(1, round(plan.seconds / 60))
        print(*_about(plan, len(entries)), f"This should take about {expected} min.")
        for entry in entries.values():
            entry.most_idle = ceil(2 * plan.at_once / len(entries))
            if entry.overran:  # sharing a core must not hide that its own clock is set for too long
                entry.share = min(1, cores() / plan.at_once)
        for league in _rounds(start, entries, plan, pool, seed, deadline):
            league.absent = absent
            try:
                # The spreadsheet is last, since it is the likeliest to fail.
                write(out / GAMES_FILE, games_json(league, game))
                with speaking(spoken):
                    write(out / "table.html", page("league", league=league))
                write(out / "table.csv", as_csv(table_rows(league)))
                unsaved = ""
            except OSError as error:  # as when a spreadsheet has the table open, on Windows
                unsaved = f'Not all results could be saved in "{out}": {error.strerror}.'
            print(unsaved or f"Games played and saved: {len(league.games)}.")
        print(f"\n{league}\n")
    if unsaved:
        raise Refusal(unsaved)
    print(f'The table and the games are in "{out}". To see a game, in a notebook:')
    own_game = ", game=start" if file_of(game) else ""
    print("    from lib import load_league, steps")
    print(f"    steps(load_league({str(out.resolve())!r}{own_game}).games[0])")
    return league


def _rounds(
    start: Any, entries: Mapping[str, Entry], plan: Plan, pool: Pool, seed: int, deadline: float
) -> Iterator[League]:
    """Plays the rounds, and gives the league as it stands after each."""
    records: list[GameRecord] = []
    byes: list[str] = []
    names = list(entries)
    draw = Random(seed).sample(names, len(names))
    for number, opening in enumerate(make_openings(start, plan.rounds, seed), 1):
        started = monotonic()
        if plan.swiss:
            pairs, left_over = swiss_pairs(standings(draw, records, byes))
            byes += left_over
        else:
            pairs = league_pairs(draw)
        fixtures = [Fixture(pair, opening) for pair in [*pairs, *((b, a) for a, b in pairs)]]
        title = f"Round {number} of {plan.rounds}"
        records += pool.map(partial(_play, start, entries), fixtures, title, "games", plan.at_once)
        remarks = _about(plan._replace(rounds=number), len(names))
        # Another round is played only if half of it fits.
        late = number < plan.rounds and monotonic() + (monotonic() - started) / 2 > deadline
        if late:
            text = N_("Time ran out after round {number} of {rounds}: allow more --minutes.")
            remarks.append(message(text, number=number, rounds=plan.rounds))
        yield League(names, records, byes, remarks=remarks)
        if late:
            return


@speaking(ENGLISH)
def _checked_game(game: str) -> Any:
    start = load_game(game)
    try:
        check_game(start)
        pickle.dumps(start)
    except Exception as error:
        raise Refusal(f"The game {game} cannot be used. {type(error).__name__}: {error}") from None
    return start


def _sample_positions(start: Any) -> tuple[list[Any], float]:
    """Two positions in which a player chooses, and the usual number of them in a game."""
    games = [
        [
            position
            for position in [start, *(after for _, after in random_play(start, Random(seed)))]
            if moves_of(position) and not chances_of(position)
        ]
        for seed in range(_SAMPLE_GAMES)
    ]
    longest = max(games, key=len)
    return longest[:: len(longest) // 3 or 1][:2], mean(map(len, games))


def _play(start: Any, entries: Mapping[str, Entry], fixture: Fixture) -> GameRecord:
    seeds = (f"{fixture.opening.seed} {turn}" for turn in count())
    one, other = (entries[name] for name in fixture.players)
    with one.chooser(seeds) as first, other.chooser(seeds) as second:
        return play_game(start, fixture, [first, second])


def _about(plan: Plan, players: int) -> list[str]:
    league = N_("This is a full league. Players: {players}. Rounds: {rounds}.")
    swiss = N_("This is a Swiss tournament. Players: {players}. Rounds: {rounds}.")
    sharing = N_(
        "To save time, several games share each core of the processor. So a player that watches "
        "the clock searches less far. More --minutes avoids that."
    )
    kind = message(swiss if plan.swiss else league, players=players, rounds=plan.rounds)
    return [kind, sharing] if plan.at_once > cores() else [kind]


def _too_few(folder: Path, names: Sequence[str], absent: dict[str, str]) -> str:
    found = f"only {names[0]}" if names else "none"
    line = f'A tournament needs two files that can play, and "{folder}" has {found}.'
    return "\n".join([line, *absence_notes(absent)])
