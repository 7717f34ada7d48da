"""Which side is whose. This is found by trying moves, so it works for any game."""

import random
from contextlib import suppress
from copy import deepcopy
from typing import Any, TypedDict

from lecturekit._support.players import side_of
from lecturekit.engine.inspection import board_of, is_game, offers
from lecturekit.engine.referee import moves_of
from lecturekit.pictures.labels import short_label
from lecturekit.pictures.play.match import Match
from lecturekit.pictures.play.scene import new_pieces
from lecturekit.pictures.svg.boards import draw_board
from lecturekit.pictures.svg.shapes import document
from lib.boards import Grid

_MOVES_TRIED = 10
_PLAYS_TRIED, _LONGEST_PLAY = 20, 100


class SideLine(TypedDict):
    words: str
    svg: str  # the side's piece, if it has one


class Sides:
    def __init__(self, start: Any) -> None:
        self.are_two = is_game(start)
        self._names, self._pictures = ["first", "second"], ["", ""]
        if not is_game(start):
            return
        with suppress(Exception):  # a fault in the rules is reported when the move is really played
            trial = deepcopy(start)  # a faulty play() may change its position
            if offers(trial, "to_move"):
                players = _players(trial)
                self.are_two = len(players) == 2
                if all(isinstance(player, str) for player in players):
                    self._names = [short_label(player, 20, 1) for player in players]
            if isinstance(grid := board_of(trial), Grid) and (letters := _letters(trial)):
                self._names = letters
                self._pictures = [
                    document(draw_board(Grid([letter], grid.style)).art, 0).svg
                    for letter in letters
                ]

    def lines(self, match: Match) -> list[SideLine]:
        """A line for each side, such as "You play X". None in a puzzle or a game for one."""
        if not self.are_two:
            return []
        if (machine := match.machines_side) is None:
            players = {0: "Player 1 plays", 1: "Player 2 plays"}
        else:
            players = {1 - machine: "You play", machine: f"{match.opponent.title} plays"}
        return [
            SideLine(words=f"{who} {self._names[side]}", svg=self._pictures[side])
            for side, who in players.items()
        ]


def _players(start: Any) -> list[Any]:
    """The first player, and the second if some random play ever reaches one."""
    choose = random.Random(0).choice
    for _ in range(_PLAYS_TRIED):
        position = start
        for _ in range(_LONGEST_PLAY):
            if not (moves := moves_of(position)):
                break
            position = position.play(choose(moves))
            if position.to_move() != start.to_move():
                return [start.to_move(), position.to_move()]
    return [start.to_move()]


def _letters(start: Any) -> list[str]:
    """The letter that each side puts on the grid; empty unless each has one of its own."""
    first: set[str] = set()
    second: set[str] = set()
    position = start
    for played in range(_MOVES_TRIED):
        children = [position.play(move) for move in moves_of(position)[:_MOVES_TRIED]]
        if not children or (first and second):
            break
        placed = second if side_of(position, start, played) else first
        placed.update(new for child in children for new in new_pieces(position, child).values())
        position = children[0]
    return [*first, *second] if len(first) == len(second) == 1 and first != second else []
