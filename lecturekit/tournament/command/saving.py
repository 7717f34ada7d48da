"""A league's files: its table for a spreadsheet, and its games."""

import json
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from lecturekit._support.labels import describe
from lecturekit.common.language import tr
from lecturekit.common.message import Sentences, made_of, sentences_of
from lecturekit.engine.referee import moves_of
from lecturekit.tournament.command.games import COURSE_GAMES
from lecturekit.tournament.league import League
from lecturekit.tournament.records import GameRecord

GAMES_FILE = "games.json"


def games_json(league: League, game: str) -> bytes:
    saved = {
        "format": 2,
        "game": game,
        "names": league.names,
        "byes": league.byes,
        "absent": {name: sentences_of(reason) for name, reason in league.absent.items()},
        "remarks": [*map(sentences_of, league.remarks)],
        "games": [
            {
                "players": record.players,
                "moves": [_move_text(move) for move in record.moves],
                "opening": record.opening,
                "lead": float(record.lead),
                "fault": record.fault,
                "reason": record.reason and sentences_of(record.reason),
            }
            for record in league.games
        ],
    }
    return json.dumps(saved).encode()


def load_league(folder: str | PathLike[str], game: Any = None) -> League:
    """The league that `lectures tournament` saved in `folder`.

    `game` is the starting position. It is needed only if the game was not one of the course's.
    """
    file = Path(folder) / GAMES_FILE
    if not file.is_file():
        raise FileNotFoundError(
            tr(
                "There is no {file}: give the folder of the results, such as 'players/results'.",
                file=file,
            )
        )
    saved = json.loads(file.read_bytes())
    if game is None and saved["game"] not in COURSE_GAMES:  # loading results never runs a file
        raise ValueError(
            tr(
                "This league's game is {game}: import it, and pass its starting position, "
                "as in load_league(folder, game=start).",
                game=saved["game"],
            )
        )
    start = COURSE_GAMES[saved["game"]] if game is None else game
    for each in saved["games"]:
        each |= {"players": tuple(each["players"]), "moves": _moves_from(start, each["moves"])}
        each |= {"start": start, "reason": _words(each["reason"])}
    records = [GameRecord(**each) for each in saved["games"]]
    absent = {name: _words(reason) for name, reason in saved["absent"].items()}
    return League(saved["names"], records, saved["byes"], absent, [*map(_words, saved["remarks"])])


def _words(stored: str | Sentences) -> str:
    """Format 1 has only the English, and its reasons lack a subject: "called exit()"."""
    if not isinstance(stored, str):
        return made_of(stored)
    return f"It {stored}{'.' * (stored[-1] not in '.?…')}" if stored[:1].islower() else stored


def _move_text(move: object) -> str:
    return str(move) if type(move) is int else describe(move, 1000, "source")


def _moves_from(position: Any, texts: list[str]) -> tuple[Any, ...]:
    played = []
    for text in texts:
        moves = {_move_text(move): move for move in moves_of(position)}
        if text not in moves:
            raise ValueError(
                tr("The saved move {move} is not legal, so this is a different game.", move=text)
            )
        played.append(moves[text])
        position = position.play(moves[text])
    return tuple(played)


def table_rows(league: League) -> Iterator[list[str | float]]:
    figures = ("points", "won", "drawn", "lost", "forfeits", "opponents_points")
    yield ["place", "student", *figures, "reason"]
    for row in league.standings:
        reasons = {game.fault: game.reason for game in league.lost_by(row.name) if game.fault}
        numbers = [getattr(row, name) for name in figures]
        yield [row.place, row.name, *numbers, " ".join(reasons.values())]
    for name, reason in league.absent.items():
        yield ["", name, *[""] * len(figures), reason]
