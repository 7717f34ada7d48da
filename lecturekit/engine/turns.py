"""The referee of a two-player game, who knows whose turn it is, when chance moves and who won."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from operator import attrgetter, methodcaller
from random import Random
from typing import Any

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lecturekit.engine.inspection import attribute, offers
from lecturekit.engine.referee import (
    WATCHED_PLAYS,
    Referee,
    chances_of,
    moves_of,
    outcome_of,
    require_game,
    returned,
)
from lecturekit.engine.winners import disagreement, outcome_for, unknown_winner
from lib.errors import RulesError

_NAMES_FOR_THE_TURN = ("to_move", "player", "turn", "current_player", "whose_turn", "to_play")
_NAMES_FOR_A_COUNTER = ("turn", "to_play")
_FEW_GAMES, _MANY_GAMES = 3, 30
_LONG_GAME, _SHORT_GAME = 300, 8  # moves


class GameReferee(Referee):
    def __init__(
        self, game: Any, tool: str, plays_to_watch: int = WATCHED_PLAYS, *, merges: bool = False
    ) -> None:
        require_game(game, tool)
        super().__init__(plays_to_watch, merges=merges)
        self.has_to_move, self.has_chances = offers(game, "to_move"), offers(game, "chances")
        if self.has_chances and not self.has_to_move:
            text = N_(
                "{game} has chances() but no method to_move(): a value is for the player to move, "
                "so to_move() must name a player even while a die is thrown."
            )
            raise TypeError(tr(text, game=brief(game)))
        self._start = game
        self._players: list[object] = []
        self._thrown: set[object] = set()  # what chance has been seen to give
        self._counts_moves = False
        # turn_of(position) tells the players apart, or is None if the game has no way to do that.
        self.turn_of: Callable[[Any], object] | None = None
        if self.has_to_move:
            self._name, self.turn_of = "to_move()", self._player_number
        else:  # the players alternate, and any `player` or `turn` must agree with that
            self._name = next(
                (name for name in _NAMES_FOR_THE_TURN if attribute(game, name) is not None), ""
            )
            self.turn_of = self._reader(game) if self._name else None
        self._names_winner = self.turn_of is not None and offers(game, "winner")
        # outcome_of(position) is the result of a finished game, for the player to move.
        self.outcome_of: Callable[[Any], float] = outcome_of
        if self.has_chances or self._names_winner:
            self.outcome_of = self._checked_outcome
            self.try_out()

    def goes_again(self, game: Any, child: Any) -> bool:
        """Whether the player who moved from `game` to `child` is to move again."""
        if not self.turn_of or (turn := self.turn_of(game)) is None or turn != self.turn_of(child):
            return False
        if not self.has_to_move:
            text = N_(
                "`{name}` stays the same after a move from {game}, so it is not clear whether the "
                "players alternate: add a method to_move() that returns whose turn it is, in "
                "every position."
            )
            raise RulesError(tr(text, name=self._name, game=brief(game)))
        return True

    def try_out(self) -> None:
        """Play a few games at random, to find mistakes that lie deep in the tree."""
        for ending in self._endings(_FEW_GAMES):
            self.outcome_of(ending)

    def _endings(self, games: int) -> list[Any]:
        plays = self._random_plays(games, _LONG_GAME)
        return [play[-1] for play in plays if not moves_of(play[-1])]

    def _random_plays(self, games: int, length: int) -> list[list[Any]]:
        rng = Random(0)
        plays = [[self._start] for _ in range(games)]
        for play in plays:
            while len(play) <= length and (moves := moves_of(game := play[-1])):
                chances = chances_of(game)
                self._thrown.update(chances)
                move = rng.choice([move for move in chances if chances[move]] or moves)
                play.append(self.play(game, move))
                self.goes_again(game, play[-1])
        return plays

    def _player_number(self, game: Any) -> int:
        if (player := game.to_move()) not in self._players:
            if len(self._players) == 2:
                text = N_(
                    "It must name one of two players, here {players}, even while a die is thrown "
                    "and once play is over."
                )
                rule = tr(text, players=brief(self._players))
                raise RulesError(returned("to_move()", player, game, rule))
            self._players.append(player)
        return self._players.index(player)

    def _reader(self, start: object) -> Callable[[Any], object] | None:
        """A function that reads the field or calls the method, if that seems to give a player."""
        get = (methodcaller if callable(getattr(start, self._name)) else attrgetter)(self._name)
        players = self._players

        def read(game: Any) -> object:
            try:
                turn = get(game)
            except Exception:  # nothing says that it must work, or be there, in every position
                return None
            if turn not in players and turn is not None and not self._counts_moves:
                self._meet(turn, game)
            return turn

        return read if isinstance(read(start), str | int | Enum) else None

    def _meet(self, turn: object, game: Any) -> None:
        """A third value is a third player, unless it marks the end of play or counts the moves."""
        if len(self._players) < 2:
            self._players.append(turn)
        elif self._name in _NAMES_FOR_A_COUNTER and isinstance(turn, int):
            self._counts_moves = True
            assert self.turn_of
            for play in self._random_plays(_MANY_GAMES, _SHORT_GAME):
                turns = list(map(self.turn_of, play))
                if len(turns) > len(set(turns)) and len(set(turns[:-1])) > 2:
                    raise self._third_player(list(dict.fromkeys(turns)))
        elif moves_of(game):
            raise self._third_player([*self._players, turn])

    def _third_player(self, turns: list[object]) -> RulesError:
        text = N_(
            "`{name}` takes the values {values} in play from {game}, but a search needs a game for "
            "two players. If there are only two, add a method to_move() that returns which of "
            "them is to move."
        )
        return RulesError(tr(text, name=self._name, values=brief(turns), game=brief(self._start)))

    def _checked_outcome(self, game: Any) -> float:
        outcome = self._result(game)
        # Many games go on giving their die's chances after the end, which does no harm.
        chances = game.chances() if self.has_chances and offers(game, "chances") else None
        if chances and self._thrown.isdisjoint(chances) and self._goes_on(game, outcome):
            text = N_(
                "{game} has chances() but no moves(). If chance moves there, moves() must list "
                "what the die or the cards can give; if play is over, chances() must be empty."
            )
            raise RulesError(tr(text, game=brief(game)))
        return outcome

    def _goes_on(self, game: Any, outcome: float) -> bool:
        """Whether a throw that `moves()` does not list would lead to more play or a new result."""
        with suppress(Exception):  # the rules allow no such throw
            for child in map(game.play, game.chances()):
                sign = 1 if self.goes_again(game, child) else -1
                if moves_of(child) or sign * self._result(child) != outcome:
                    return True
        return False

    def _result(self, game: Any) -> float:
        """`outcome()`, if `winner()` agrees with it; or without one, what `winner()` says."""
        if not self._names_winner:
            return outcome_of(game)
        if not offers(game, "outcome"):
            if (result := self._by_winner(game)) is None:
                raise unknown_winner(game, self._players)
            return result
        outcome = outcome_of(game)
        if self._verdict(game) in (None, (outcome > 0) - (outcome < 0)):
            return outcome
        decided = filter(outcome_of, self._endings(_MANY_GAMES))
        if None in map(self._verdict, decided):
            self._names_winner = False  # it gives something else, such as 1 or -1
            return outcome
        raise disagreement(game, outcome, self._name, self._mover(game))

    def _verdict(self, game: Any) -> int | None:
        """What `winner()` says in a game with `outcome()`, where it may mean something else."""
        try:
            verdict = None if self._counts_moves else self._by_winner(game)
        except Exception:
            return None
        # With the other player still unknown, this may be the game's own word for a draw.
        unsure = verdict == -1 and len(self._players) < 2 and not outcome_of(game)
        return None if unsure else verdict

    def _by_winner(self, game: Any) -> int | None:
        mover = self._mover(game)
        return outcome_for(mover, game.winner(), self._players) if mover in self._players else None

    def _mover(self, game: Any) -> object:
        assert self.turn_of
        return self._players[self._player_number(game)] if self.has_to_move else self.turn_of(game)
