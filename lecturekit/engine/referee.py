"""Watches a class's rules while a search uses them, and names the usual mistakes."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import FrozenInstanceError
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any, TypeVar

from lecturekit.common.language import N_, tr
from lecturekit.common.lazy import ByIndex
from lecturekit.common.printing import brief, listed, prose
from lecturekit.engine.inspection import (
    compares_by_identity,
    is_game,
    is_hashable,
    is_number,
    is_position,
    offers,
)
from lib.errors import EndlessPlayError, RulesError
from lib.position import M, Position

P = TypeVar("P", bound=Position[Any])

WATCHED_PLAYS = 100
_LONGEST_WATCHED_TEXT = 10_000
_MOST_COMPARED = 50_000
_MOST_MOVES = 1_000_000


def require_position(thing: object, tool: str, *extra_methods: str) -> None:
    """Refuse what is not a hashable position with `extra_methods`, such as "is_goal"."""
    if isinstance(thing, type):
        # Translators: {tool} is a function, such as solve().
        text = N_(
            "{tool} needs a position, not the class {kind} itself: make one with {kind}(...)."
        )
        raise TypeError(tr(text, tool=tool, kind=thing.__name__))
    needed = ("moves", "play", *extra_methods)
    if missing := [f"{name}()" for name in needed if not offers(thing, name)]:
        text = N_("{tool} needs a position, but {thing} has no method {methods}.")
        methods = listed(missing, either=True)
        raise TypeError(tr(text, tool=tool, thing=brief(thing), methods=methods))
    require_hashable(thing)


def require_game(thing: object, tool: str) -> None:
    require_position(thing, tool)
    if not is_game(thing):
        text = N_(
            "{tool} needs a game, but {thing} has no method outcome(): add that, "
            "or both of the methods to_move() and winner()."
        )
        raise TypeError(tr(text, tool=tool, thing=brief(thing)))


def require_hashable(position: object) -> None:
    if not is_hashable(position):
        text = N_(
            "The position {position} is not hashable: make its class a @dataclass(frozen=True), "
            "and keep tuples and frozensets in it, not lists, sets or dicts."
        )
        raise TypeError(tr(text, position=brief(position))) from None


def returned(call: str, result: object, position: object, rule: str) -> str:
    """What one of a position's methods gave, and then the `rule` that this breaks."""
    # Translators: {call} is a method, such as moves(). The next sentence says what it must return.
    fact = N_("{call} returned {result} for {position}.")
    return prose(tr(fact, call=call, result=brief(result), position=brief(position)), rule)


def moves_of(position: Position[Any]) -> Sequence[Any]:
    """`position.moves()` as a sequence, even if it was written as a generator or a set."""
    moves = position.moves()
    if type(moves) is list or isinstance(moves, (tuple, range, list, ByIndex)):
        return moves
    if isinstance(moves, set | frozenset):
        return in_order(moves)
    if not hasattr(moves, "__iter__"):
        rule = tr("It must return a list of moves, empty once play is over.")
        raise TypeError(returned("moves()", moves, position, rule))
    first = list(islice(moves, _MOST_MOVES + 1))
    if len(first) > _MOST_MOVES:
        text = N_(
            "moves() yields more than {most:,} moves for {position}: check that its loop ends."
        )
        raise ValueError(tr(text, most=_MOST_MOVES, position=brief(position)))
    return first


def in_order(items: Iterable[Any]) -> list[Any]:
    """A set's own order changes from run to run, and an answer or a picture must not."""
    ordered = sorted(items, key=str)
    with suppress(TypeError):
        ordered = sorted(ordered)
    return ordered


def outcome_of(game: Any) -> float:
    """`game.outcome()`, checked."""
    outcome: float = game.outcome()
    if not isinstance(outcome, bool) and outcome in (-1, 0, 1):
        return int(outcome)
    if not is_number(outcome):
        rule = tr(
            "It must return a number for the player to move, such as 1, 0 or -1 for a win, a draw "
            "or a loss, or their lead."
        )
        raise ValueError(returned("outcome()", outcome, game, rule))
    return outcome


def chances_of(game: Any) -> dict[Any, float]:
    """Each move's probability, checked and in move order. Empty unless chance moves next."""
    chances = game.chances() if offers(game, "chances") else None
    if not chances or not (moves := moves_of(game)):
        return {}
    if not isinstance(chances, Mapping) or not all(is_number(p) for p in chances.values()):
        rule = tr(
            "It must give a dictionary from each move to its probability, "
            "or an empty one where a player chooses."
        )
    elif min(chances.values()) < 0 or abs(sum(chances.values()) - 1) > 1e-9:
        text = N_("It must give probabilities from 0 to 1 that add up to 1, not to {total}.")
        rule = tr(text, total=sum(chances.values()))
    elif not all(map(is_hashable, moves)) or chances.keys() != set(moves):
        text = N_("It must give a probability for each of the moves {moves}, and for nothing else.")
        rule = tr(text, moves=brief(moves))
    else:
        return {move: chances[move] for move in moves}
    raise ValueError(returned("chances()", chances, game, rule))


def throw(chances: Mapping[M, float], dice: Random) -> M:
    """One of the moves, picked by its probability."""
    return dice.choices(list(chances), list(map(float, chances.values())))[0]


def new_position_rule(child: object) -> str:
    """For a play() that returned something else."""
    if child is None:
        return tr("It must return a new position (is a return missing?).")
    return tr("It must return a new position.")


def endless_play(position: object, tool: str) -> EndlessPlayError:
    """The error for a position that can be reached from itself."""
    text = N_(
        "Play never ends, because {position} can be reached again from itself: {tool} needs every "
        "move to make progress, so change moves() or play(), or use {other_tool}, which lets "
        "positions recur."
    )
    instead = "best_move()" if is_game(position) else "shortest_solution()"
    return EndlessPlayError(tr(text, position=brief(position), tool=tool, other_tool=instead))


class Referee:
    """Plays moves for one search. A faulty play() shows early, so only the first are watched.

    A search that `merges` treats equal positions as one, so they must really be the same.
    """

    def __init__(self, plays_to_watch: int = WATCHED_PLAYS, *, merges: bool = False) -> None:
        self.plays_to_watch, self._merges = plays_to_watch, merges
        self.seen: dict[object, object] = {}  # only positions whose == may ignore an attribute
        self._last: tuple[object, tuple[str, int, int]] = None, ("", 0, 0)

    def play(self, position: P, move: object) -> P:
        child = self._watch(position, move) if self.plays_to_watch else position.play(move)
        if type(child) is not type(position) and not is_position(child):
            rule = new_position_rule(child)
            raise TypeError(returned(f"play({brief(move)})", child, position, rule))
        if self.seen:
            self._compare(child)
        return child

    def _watch(self, position: P, move: object) -> P:
        self.plays_to_watch -= 1
        if position is not self._last[0]:
            chances_of(position)
            self._last = position, appearance(position)
        text, _, _ = before = self._last[1]
        if len(text) > _LONGEST_WATCHED_TEXT:
            self.plays_to_watch = 0
        try:
            child = position.play(move)
        except FrozenInstanceError as error:
            raise _changed_in_place(position, move) from error
        if appearance(position) != before:
            raise _changed_in_place(position, move)
        if self._merges and _ignored_by_equality(child) and is_hashable(child):
            self.seen.setdefault(child, child)
        return child

    def _compare(self, position: Any) -> None:
        """Catch a search in the act of taking one position for another."""
        require_hashable(position)
        other: Any = self.seen.setdefault(position, position)
        ours, theirs = _ignored_by_equality(position), _ignored_by_equality(other)
        if other is not position and ours != theirs:
            names = [name for name in {**ours, **theirs} if ours.get(name) != theirs.get(name)]
            private = all(name.startswith("_") for name in names)  # a cache, perhaps
            if not private or list(moves_of(position)) != list(moves_of(other)):
                text = N_(
                    "Two {kind} positions count as equal, though they differ in `{names}`, so a "
                    "search would take one for the other: make the subclass a "
                    "@dataclass(frozen=True) too, with each attribute as a field."
                )
                raise RulesError(tr(text, kind=type(position).__name__, names="`, `".join(names)))
        if len(self.seen) > _MOST_COMPARED:
            self.seen = {}


def _ignored_by_equality(position: object) -> dict[str, object]:
    """What a subclass has added, if it inherits a dataclass's `==`, which knows nothing of that."""
    kind = type(position)
    if "__eq__" in vars(kind):
        return {}
    owner = next(base for base in kind.__mro__ if "__eq__" in vars(base))
    fields = vars(owner).get("__dataclass_fields__")
    if fields is None:
        return {}
    return {
        name: value
        for name, value in getattr(position, "__dict__", {}).items()
        if name not in fields and not isinstance(getattr(kind, name, None), cached_property)
    }


def appearance(position: Position[Any]) -> tuple[str, int, int]:
    """What can be seen of a position from outside; a private cache is free to change."""
    choices = len(moves_of(position))
    by_value = is_hashable(position) and not compares_by_identity(position)
    try:
        text = str(position)
        if not by_value:  # then no hash tells of the contents
            attributes = getattr(position, "__dict__", {})
            text += repr([value for name, value in attributes.items() if name[0] != "_"])
    except ValueError:  # it holds a number too long for Python to print
        text = ""
    return text, hash(position) if by_value else 0, choices


def _changed_in_place(position: object, move: object) -> ValueError:
    text = N_(
        "play({move}) changes the {kind} that it was called on: "
        "it must leave self as it is and return a new position, made from a copy."
    )
    return ValueError(tr(text, move=brief(move), kind=type(position).__name__))
