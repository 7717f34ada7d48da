"""The command from start to end: try each entry, make a plan, play the rounds, save."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import partial
from itertools import count
from math import ceil
from pathlib import Path
from random import Random
from statistics import mean
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from lecturekit.classroom.writing import write
from lecturekit.common.printing import counted
from lecturekit.common.progress import Progress
from lecturekit.course import Refusal
from lecturekit.engine.referee import chances_of, moves_of
from lecturekit.limits.worker import cores
from lecturekit.tournament.command.entries import Entries, Rules, find_entries
from lecturekit.tournament.command.games import file_of, full_name, load_game
from lecturekit.tournament.command.saving import GAMES_FILE, files_of
from lecturekit.tournament.command.schedule import Plan, league_pairs, make_plan, swiss_pairs
from lecturekit.tournament.league import League, absence_notes
from lecturekit.tournament.playing import (
    Chooser,
    Fixture,
    check_game,
    make_openings,
    play_game,
    random_play,
)
from lecturekit.tournament.records import Forfeit, GameRecord
from lecturekit.tournament.standings import standings

T = TypeVar("T")
R = TypeVar("R")

_SAMPLE_GAMES = 20


class Trial(NamedTuple):
    """How an entry did on the sample positions."""

    name: str
    seconds: float = 0  # for a move
    overran: bool = False
    cannot_play: str = ""  # the reason


def run_tournament(
    folder: Path,
    out: Path | None = None,
    *,
    game: str = "mancala",
    seconds: float = 1,
    megabytes: float = 500,
    minutes: float = 10,
    seed: int = 0,
) -> League:
    """Play the files in `folder` against each other, print the table, and save it in `out`."""
    deadline = monotonic() + 60 * minutes
    rules, out = Rules(full_name(game), seconds, ceil(megabytes)), out or folder / "results"
    start = _checked_game(rules.game)
    if not folder.is_dir():
        raise Refusal(f'There is no folder "{folder}".')
    earlier = [file.parent for file in folder.resolve().glob(f"*/{GAMES_FILE}")]
    files, absent = find_entries(folder, [out.resolve(), file_of(game), *earlier])
    with Entries(files, rules) as entries:
        print(f"Trying {counted(len(files), 'file')}.")
        samples, length = _sample_positions(start)
        tried = _in_parallel(partial(_try_entry, entries, samples), list(files), cores(), "Tried")
        trials = {trial.name: trial for trial in tried if not trial.cannot_play}
        absent |= {trial.name: trial.cannot_play for trial in tried if trial.cannot_play}
        if len(trials) < 2:
            raise Refusal(_too_few(folder, list(trials), absent))
        out.mkdir(parents=True, exist_ok=True)
        game_seconds = length * mean(trial.seconds for trial in trials.values())
        plan = make_plan(len(trials), game_seconds, cores(), deadline - monotonic())
        print(*_about(plan, len(trials)), f"This should take about {_minutes(plan.seconds)}.")
        entries.most_idle = ceil(2 * plan.at_once / len(trials))
        # Sharing a core must not hide that an entry's own clock is set for too long.
        share = min(1, cores() / plan.at_once)
        shares = {name: share if trial.overran else 1 for name, trial in trials.items()}
        play = partial(_play, entries, start, shares)
        for league in _rounds(start, list(trials), plan, play, seed, deadline):
            league.absent = absent
            try:
                for name, data in files_of(league, rules.game).items():
                    write(out / name, data)
                unsaved = ""
            except OSError as error:  # as when a spreadsheet has the table open, on Windows
                unsaved = f'Not all results could be saved in "{out}": {error.strerror}.'
            print(unsaved or f"{counted(len(league.games), 'game')} played and saved.")
    print(f"\n{league}\n")
    if unsaved:
        raise Refusal(unsaved)
    print(f'The table and the games are in "{out}". To see a game, in a notebook:')
    own_game = ", game=start" if file_of(game) else ""
    print("    from lib import load_league, steps")
    print(f"    steps(load_league({str(out.resolve())!r}{own_game}).games[0])")
    return league


def _rounds(
    start: Any,
    names: list[str],
    plan: Plan,
    play: Callable[[Fixture], GameRecord],
    seed: int,
    deadline: float,
) -> Iterator[League]:
    """Plays the rounds, and gives the league as it stands after each."""
    records: list[GameRecord] = []
    byes: list[str] = []
    draw = Random(seed).sample(names, len(names))
    for number, opening in enumerate(make_openings(start, plan.rounds, seed), 1):
        started = monotonic()
        if plan.swiss:
            pairs, left_over = swiss_pairs(standings(draw, records, byes))
            byes += left_over
        else:
            pairs = league_pairs(draw)
        fixtures = [Fixture(pair, opening) for pair in [*pairs, *((b, a) for a, b in pairs)]]
        title = f"Round {number} of {plan.rounds}: played"
        records += _in_parallel(play, fixtures, plan.at_once, title)
        remarks = _about(plan._replace(rounds=number), len(names))
        # Another round is played only if half of it fits.
        late = number < plan.rounds and monotonic() + (monotonic() - started) / 2 > deadline
        if late:
            remarks += [
                f"Time ran out after round {number} of {plan.rounds}: allow more --minutes."
            ]
        yield League(names, records, byes, remarks=remarks)
        if late:
            return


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


def _try_entry(entries: Entries, samples: Sequence[Any], name: str) -> Trial:
    with entries.borrow(name) as process:
        try:
            process.load()
        except Forfeit as forfeit:
            return Trial(name, cannot_play=forfeit.reason)
        started = monotonic()
        try:
            for position in samples:
                process.choose(position, moves_of(position), "")
        except Forfeit as forfeit:  # it may do better elsewhere, and a lost game is soon over
            return Trial(name, overran=forfeit.fault == "time")
        return Trial(name, (monotonic() - started) / max(1, len(samples)))


def _play(entries: Entries, start: Any, shares: dict[str, float], fixture: Fixture) -> GameRecord:
    turns = count()

    def chooser(name: str) -> Chooser:
        process = borrowed.enter_context(entries.borrow(name))
        return lambda position, moves: process.choose(
            position, moves, f"{fixture.opening.seed} {next(turns)}", shares[name]
        )

    with ExitStack() as borrowed:
        return play_game(start, fixture, [chooser(name) for name in fixture.players])


def _in_parallel(work: Callable[[T], R], tasks: Sequence[T], at_once: int, title: str) -> list[R]:
    """The threads only wait: the entries' processes do the work."""
    pool = ThreadPoolExecutor(at_once)
    try:
        futures = [pool.submit(work, task) for task in tasks]
        with Progress(title, "done", len(tasks)) as progress:
            while waiting := wait(futures, timeout=0.5).not_done:
                progress.show(len(tasks) - len(waiting))
        return [future.result() for future in futures]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _about(plan: Plan, players: int) -> list[str]:
    kind = "A Swiss tournament" if plan.swiss else "A full league"
    sentences = [f"{kind} of {players} players, in {counted(plan.rounds, 'round')}."]
    if plan.at_once > cores():
        sentences.append(
            f"To save time, {plan.at_once} games share {counted(cores(), 'core')}, so a player "
            "that watches the clock searches less far. More --minutes avoids that."
        )
    return sentences


def _minutes(seconds: float) -> str:
    return counted(max(1, round(seconds / 60)), "minute")


def _too_few(folder: Path, names: Sequence[str], absent: dict[str, str]) -> str:
    found = f"only {names[0]}" if names else "none"
    lines = [f'A tournament needs two .py files that can play, and "{folder}" has {found}.']
    return "\n".join(lines + absence_notes(absent))
