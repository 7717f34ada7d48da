"""Which side is whose. This is found by trying moves, so it works for any game."""

from contextlib import suppress
from copy import deepcopy
from typing import Any

from lecturekit._support.players import players_in, side_of
from lecturekit.common.language import N_, tr
from lecturekit.engine.inspection import board_of, is_game, offers
from lecturekit.engine.referee import moves_of
from lecturekit.pictures.board_changes import changes
from lecturekit.pictures.diagram.board_facts import can_draw, side_name
from lecturekit.pictures.labels import short_label
from lecturekit.pictures.play.match import Match
from lecturekit.pictures.play.opponent import function_name
from lecturekit.pictures.play.scene import NO_PIECE
from lecturekit.pictures.svg.boards import draw_board
from lecturekit.pictures.svg.shapes import document
from lib.boards import Grid

_MOVES_TRIED = 10
_LONGEST_PLAY = 100
# For the side that starts, for the other, and for one with a name such as X.
_YOU = N_("You play first"), N_("You play second"), N_("You play {side}")
_MACHINE = (
    N_("The machine plays first"),
    N_("The machine plays second"),
    N_("The machine plays {side}"),
)
_FUNCTION = N_("{name} plays first"), N_("{name} plays second"), N_("{name} plays {side}")
_PERSON = N_("Player 1 plays first"), N_("Player 2 plays second"), N_("Player {n} plays {side}")


class Sides:
    def __init__(self, start: Any) -> None:
        self.are_two = is_game(start)
        self._names, self._pieces = ["", ""], ["", ""]
        with suppress(Exception):  # a fault in the rules is reported when the move is really played
            if self.are_two:
                self._try_moves(deepcopy(start))  # a faulty play() may change its position

    def _try_moves(self, start: Any) -> None:
        if offers(start, "to_move"):
            players = players_in(start, _LONGEST_PLAY)
            self.are_two = len(players) == 2
            if all(isinstance(player, str) for player in players):
                self._names = [short_label(side_name(player), 20, 1) for player in players]
        grid = board_of(start)
        if isinstance(grid, Grid) and can_draw(grid) and (letters := _letters(start)):
            self._names = letters
            self._pieces = [document(draw_board(Grid([x], grid.style)).art, 0).svg for x in letters]

    def lines(self, match: Match) -> list[dict[str, str]]:
        """For each side, words such as "You play X", and its piece. None in a game for one."""
        if not self.are_two:
            return []
        machine, function = match.machines_side, function_name(match.opponent)
        if machine is None:
            players = {0: _PERSON, 1: _PERSON}
        else:
            players = {1 - machine: _YOU, machine: _FUNCTION if function else _MACHINE}
        lines = []
        for side, forms in players.items():
            name = self._names[side]
            words = tr(forms[2 if name else side], side=name, name=function, n=side + 1)
            lines.append({"words": words, "svg": self._pieces[side]})
        return lines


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
        for child in children:
            placed |= {new for _, _, new in changes(board_of(position), board_of(child))}
        placed -= set(NO_PIECE)
        position = children[0]
    return [*first, *second] if len(first) == len(second) == 1 and first != second else []
