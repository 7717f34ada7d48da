"""The game that `--game` names: one of the course's, or one in a teacher's file."""

import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from lecturekit._support.labels import describe_error
from lecturekit.course import Refusal
from lib.games import ConnectFour, Mancala, Nim, TicTacToe

COURSE_GAMES = {
    "mancala": Mancala(),
    "connect-four": ConnectFour(),
    "tic-tac-toe": TicTacToe(),
    "nim": Nim([3, 5, 7]),
}


def file_of(game: str) -> Path | None:
    """The file in FILE.py:NAME."""
    file = game.rpartition(":")[0]
    return Path(file).resolve() if file.lower().endswith(".py") else None


def full_name(game: str) -> str:
    """The name that `load_game` takes, which means the same in every folder."""
    if file := file_of(game):
        return f"{file}:{game.rpartition(':')[2]}"
    for name in COURSE_GAMES:
        if game.lower().replace("_", "-") in (name, name.replace("-", "")):
            return name
    raise Refusal(
        f"There is no game {game!r}: choose {', '.join(COURSE_GAMES)}, or your own as FILE.py:NAME."
    )


def load_game(game: str) -> Any:
    """The starting position. NAME is a position, or a class that needs no arguments."""
    if not (file := file_of(game)):
        return COURSE_GAMES[game]
    other = getattr(sys.modules.get(file.stem), "__file__", str(file))
    if file.stem in sys.stdlib_module_names or Path(other) != file:
        raise Refusal(f"Rename {file.name}, because Python already has a module {file.stem}.")
    try:
        module = run_as_module(file.stem, file.read_bytes(), str(file))
        start = getattr(module, game.rpartition(":")[2])
        return start() if callable(start) else start
    except Exception as error:
        raise Refusal(f"The game {game} cannot be loaded: {describe_error(error)}") from None


def run_as_module(name: str, source: str | bytes, file: str) -> ModuleType:
    """As an import does, so that pickle and dataclasses can find the module."""
    code = compile(source, file, "exec")
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = file
    exec(code, vars(module))
    return module
