"""The part that runs in an entry's own process."""

import builtins
import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lecturekit.tournament.asking import ask, no_input, players_code
from lecturekit.tournament.command.games import load_game, run_file
from lecturekit.tournament.records import Forfeit

_MODULE = "tournament_entry"  # and not the student's name, which might be that of a real module

Reply = int | tuple[str, str]  # a number, or the fault and the reason of a Forfeit


def load(file: Path, game: str) -> Reply:
    load_game(game)  # so that a position of a teacher's own game can be unpickled here
    builtins.input = no_input
    try:
        with players_code():
            if b"\0" in file.read_bytes():  # as in UTF-16, for which Python's own error is obscure
                return "error", "is not text in UTF-8"
            try:
                module = run_file(file, _MODULE)
            except SyntaxError as error:
                if error.filename != str(file):
                    raise
                line = f" in line {error.lineno}" if error.lineno else ""
                return "error", f"has a syntax error{line}: {error.msg}"
    except Forfeit as forfeit:
        return forfeit.fault, forfeit.reason
    if not callable(vars(module).get("choose")):
        return "error", "has no function choose(game)"
    return 0


def choose(position: Any, moves: Sequence[Any], seed: str) -> Reply:
    random.seed(seed)
    try:
        return ask(sys.modules[_MODULE].choose, position, moves)
    except Forfeit as forfeit:
        return forfeit.fault, forfeit.reason
