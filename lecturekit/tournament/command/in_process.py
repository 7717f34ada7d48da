"""The part that runs in an entry's own process."""

import builtins
import random
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from lecturekit.classroom.homework.statement import Statement
from lecturekit.tournament.asking import ask, no_input, players_code
from lecturekit.tournament.command.games import run_as_module
from lecturekit.tournament.records import Forfeit

_MODULE = "tournament_entry"  # and not the student's name, which might be that of a real module

Program = str | Sequence[Statement]  # a whole file, or what `choose` needs from a notebook
Reply = int | tuple[str, str]  # a number, or the fault and the reason of a Forfeit


def load(program: Program, rules: tuple[str, bytes] | None) -> Reply:
    """`rules` are the name and the code of a teacher's own game, whose positions will come."""
    if rules:
        run_as_module(*rules, file=f"{rules[0]}.py")
    builtins.input = no_input
    try:
        with players_code():
            module = _run(program)
    except Forfeit as forfeit:
        return forfeit.fault, forfeit.reason
    if not callable(vars(module).get("choose")):
        return "error", "has no function choose(game)"
    return 0


def _run(program: Program) -> ModuleType:
    file = f"{_MODULE}.py"
    try:
        module = run_as_module(_MODULE, program if isinstance(program, str) else "", file)
    except SyntaxError as error:
        if error.filename != file:
            raise
        line = f" in line {error.lineno}" if error.lineno else ""
        raise Forfeit("error", f"has a syntax error{line}: {error.msg}") from None
    for statement in () if isinstance(program, str) else program:
        statement.run(vars(module))
    return module


def choose(position: Any, moves: Sequence[Any], seed: str) -> Reply:
    random.seed(seed)
    try:
        return ask(sys.modules[_MODULE].choose, position, moves)
    except Forfeit as forfeit:
        return forfeit.fault, forfeit.reason
