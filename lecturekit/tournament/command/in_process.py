"""The part that runs in an entry's own process."""

import builtins
import random
import sys
from collections.abc import Sequence
from typing import Any

from lecturekit.classroom.homework.statement import Statement
from lecturekit.common.language import N_
from lecturekit.limits.stopped import Stopped
from lecturekit.tournament.asking import ask, no_input, players_code
from lecturekit.tournament.command.games import run_as_module

_MODULE = "tournament_entry"  # and not the student's name, which might be that of a real module
NO_CHOOSE = N_("It has no function choose(game).")

Program = str | Sequence[Statement]  # a whole file, or what `choose` needs from a notebook


def load(program: Program, rules: tuple[str, bytes] | None) -> None:
    """`rules` are the name and the code of a teacher's own game, whose positions will come."""
    if rules:
        run_as_module(*rules, file=f"{rules[0]}.py")
    builtins.input, file = no_input, f"{_MODULE}.py"
    with players_code():
        module = run_as_module(_MODULE, program if isinstance(program, str) else "", file)
        for statement in () if isinstance(program, str) else program:
            statement.run(vars(module))
    if not callable(vars(module).get("choose")):
        raise Stopped("error", NO_CHOOSE)


def choose(position: Any, moves: Sequence[Any], seed: str) -> object:
    """The index of its move, or why it has none. To raise that would end the process."""
    random.seed(seed)
    try:
        return ask(sys.modules[_MODULE].choose, position, moves)
    except Stopped as stopped:
        return stopped.as_reply()
