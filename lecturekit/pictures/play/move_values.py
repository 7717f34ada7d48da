"""The value of each move for the player who makes it, as far as the time allows."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic
from typing import Any, Literal, NamedTuple, TypedDict

from lecturekit.common.language import tr, trn
from lecturekit.engine.deepening import Choice, best_move
from lecturekit.engine.inspection import goes_again, is_game, offers
from lecturekit.engine.referee import Referee
from lecturekit.engine.solve import GameSolver
from lecturekit.limits.deadline import GiveUp, open_budget, spend_until
from lecturekit.pictures.play.match import is_puzzle
from lib.errors import EndlessPlayError, LimitError
from lib.search.breadth_first import shortest_solution
from lib.search.exploration import explore


class MoveValue(TypedDict):
    kind: Literal["win", "draw", "loss", "guess"]
    short: str  # fits on a square
    long: str


class _Found(NamedTuple):
    value: float
    exact: bool


_FIRST_LIMIT = 500


def _unknown() -> MoveValue:
    return MoveValue(kind="guess", short="?", long=tr("not found in the time"))


def _proved(value: float) -> MoveValue:
    if value > 0:
        # Translators: "▲ win", "= draw", "▼ loss" and "✕ fails" must fit on a square of a board:
        # at most 5 letters, or 2 kana or kanji, after the sign.
        return MoveValue(kind="win", short=tr("▲ win"), long=tr("a win"))
    if value < 0:
        return MoveValue(kind="loss", short=tr("▼ loss"), long=tr("a loss"))
    return MoveValue(kind="draw", short=tr("= draw"), long=tr("a draw"))


def _figure(short: str, long: str, is_best: bool = False) -> MoveValue:
    if is_best:
        return MoveValue(kind="win", short=f"▲ {short}", long=tr("{value}, the best", value=long))
    return MoveValue(kind="draw", short=short, long=long)


def legend(position: object, values: Sequence[MoveValue]) -> str:
    if is_puzzle(position):
        return tr("The numbers are the moves still needed after each move; ▲ marks the fewest.")
    if not is_game(position):
        return tr("The numbers are the fewest and the most moves that can follow.")
    if any(value["kind"] == "guess" for value in values):
        return tr("Too big to solve yet: a number on white is a guess. Higher is better for you.")
    if offers(position, "chances"):
        return tr("Your average result after each move, if play is then perfect; ▲ marks the best.")
    return tr("What each move leads to, if both sides then play perfectly.")


def move_values(position: Any, moves: Sequence[Any], seconds: float) -> list[MoveValue]:
    deadline = monotonic() + seconds
    children = [Referee().play(position, move) for move in moves]
    if is_game(position):
        return _game_values(position, children, deadline)
    if is_puzzle(position):
        return _distances(children, deadline)
    lengths = _search_each(children, explore, deadline)
    return [
        _span(lengths[i].shortest, lengths[i].longest) if i in lengths else _unknown()
        for i in range(len(children))
    ]


def _game_values(game: Any, children: list[Any], deadline: float) -> list[MoveValue]:
    found = _solved(game, children, (monotonic() + deadline) / 2)
    found += _looked_ahead(children[len(found) :], deadline)
    values = [
        _Found(value if goes_again(game, child) else -value, exact)
        for child, (value, exact) in zip(children, found, strict=False)
    ]
    proved = [value for value, exact in values if exact]
    in_words = not offers(game, "chances") and all(value in (-1, 0, 1) for value in proved)

    def shown(value: float, exact: bool) -> MoveValue:
        score = _signed(value)
        if not exact:
            return MoveValue(kind="guess", short=score, long=tr("a guess of {value}", value=score))
        if in_words:
            return _proved(value)
        score = score.removesuffix(".00") if value else "0"
        return _figure(score, score, value == max(proved) and len(proved) == len(children))

    return [shown(*value) for value in values] + [_unknown()] * (len(children) - len(values))


def _solved(game: Any, children: list[Any], deadline: float) -> list[_Found]:
    """The children share most of their positions, so one table for all reaches much further."""
    found: list[_Found] = []
    if not hasattr(game, "solve_within"):  # the game's own solver is faster still
        with open_budget("play()") as budget, suppress(GiveUp, EndlessPlayError):
            solver = GameSolver(game, spend_until(deadline, budget))
            for child in children:
                found.append(_Found(solver.value(child), exact=True))
    return found


def _looked_ahead(children: list[Any], deadline: float) -> list[_Found]:
    choices: list[Choice[Any]] = []
    while len(choices) < len(children) and (left := deadline - monotonic()) > 0:
        share = left / (len(children) - len(choices) + 1)  # one share is kept for the loop below
        choices.append(best_move(children[len(choices)], seconds=share))
    depth = min((choice.depth for choice in choices if not choice.exact), default=0)
    for i, choice in enumerate(choices):
        if not choice.exact and choice.depth > depth > 0:
            choices[i] = best_move(children[i], depth=depth)  # to compare guesses of one depth
    return [_Found(choice.value, choice.exact) for choice in choices]


def _signed(value: float) -> str:
    return f"{float(value):+z.2f}".replace("-", "\N{MINUS SIGN}")


def _distances(children: list[Any], deadline: float) -> list[MoveValue]:
    solutions = _search_each(children, shortest_solution, deadline)
    lengths = {i: len(moves) for i, moves in solutions.items() if moves is not None}
    fewest = min(lengths.values(), default=None)

    def value_of(i: int) -> MoveValue:
        if i not in solutions:
            return _unknown()
        if i not in lengths:
            return MoveValue(kind="loss", short=tr("✕ fails"), long=tr("no way to the goal"))
        left = trn("{count} move left to the goal", "{count} moves left to the goal", lengths[i])
        return _figure(str(lengths[i]), left, lengths[i] == fewest)

    return [value_of(i) for i in range(len(children))]


def _span(fewest: int, most: int) -> MoveValue:
    span = str(most) if fewest == most else tr("{fewest} to {most}", fewest=fewest, most=most)
    return _figure(span, tr("moves left: {span}", span=span))


def _search_each(
    children: list[Any], search: Callable[..., Any], deadline: float
) -> dict[int, Any]:
    """The results that come in time, by index. Limits double, so no one search takes it all."""
    found: dict[int, Any] = {}
    waiting, limit = list(range(len(children))), _FIRST_LIMIT
    while waiting:
        for i in waiting.copy():
            if monotonic() > deadline:
                return found
            try:
                found[i] = search(children[i], limit=limit)
            except LimitError:
                continue
            except EndlessPlayError:
                pass  # a higher limit would not help
            waiting.remove(i)
        limit *= 2
    return found
