"""The widget. It gets each click from the page, and sends back a view: all that the page shows."""

import traceback
from pathlib import Path
from typing import Any

import traitlets
from anywidget import AnyWidget
from IPython.display import publish_display_data

from lecturekit.common.language import current, tr, trc
from lecturekit.common.printing import prose
from lecturekit.pictures.interactive import script, styles
from lecturekit.pictures.labels import short_label
from lecturekit.pictures.play import status
from lecturekit.pictures.play.match import Match, move_title
from lecturekit.pictures.play.move_values import MoveValue, legend, move_values
from lecturekit.pictures.play.opponent import IllegalMove
from lecturekit.pictures.play.scene import Overlay, Scene
from lecturekit.pictures.play.sides import Sides
from lecturekit.pictures.play.still import still_of

MOST_MOVES = 1000


class PlayableBoard(AnyWidget):
    _esm = script(Path(__file__).with_name("board.js"))
    _css = styles(".course-play", Path(__file__).with_name("board.css"))

    view: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    words: "traitlets.Dict[str, str]" = traitlets.Dict().tag(sync=True)

    def __init__(self, match: Match) -> None:
        self._match = match
        self._shows_values = False
        self._turn = 0  # counts the actions, so that a click on an old view can be recognised
        self._numbers: dict[object, Overlay] = {}  # kept, since a full square is no longer a move
        self._sides = Sides(match.position)
        self._still = still_of(match.position, has_opponent=self._sides.are_two)
        super().__init__(view=self._view(), words=_words())
        self.on_msg(lambda _widget, message, _buffers: self.act(**message))
        if match.mover() == "chance":
            self.act("restart")

    def act(self, action: str, value: Any = None, turn: int | None = None) -> None:
        """Do what a click asks. A move or an undo meant for an older view is ignored."""
        if action in ("move", "undo") and turn not in (None, self._turn):
            return
        self._turn += 1
        match = self._match
        try:
            if action == "move":
                match.play(match.moves()[value])
            elif action == "undo":
                match.undo()
            elif action == "values":
                self._shows_values = value
            else:
                match.starter = value or match.starter
                match.keep(0)
            self._continue_play()
        except (Exception, KeyboardInterrupt, SystemExit) as error:  # or only a log would show it
            self._show_error(error)

    def _continue_play(self) -> None:
        """Play until a person must choose, and send a view after every move."""
        match = self._match
        self.view = self._view()
        while match.mover() not in ("person", None):
            match.play_automatic_move()
            self.view = self._view()
        if self._shows_values and match.moves():
            moves = match.moves()[:MOST_MOVES]
            self.view = self._view(move_values(match.position, moves, match.seconds))

    def _show_error(self, error: BaseException) -> None:
        """Go back to the last view that could be made, and add the error to it."""
        self._match.keep(self.view["played"])
        view = self.view | {
            "turn": self._turn,
            "starter": self._match.starter if self.view["starter"] else None,
            "showsValues": self._shows_values,
            "error": _error_text(error),
            "note": "",
        }
        if view["mood"] == "thinking":
            view |= {"mood": "loss", "headline": tr("The machine cannot move")}
            view["note"] = tr("After you change the code, run this cell again.")
        self.view = view

    def _view(self, values: list[MoveValue] | None = None) -> dict[str, Any]:
        match, position = self._match, self._match.position
        scene = Scene(position, match.positions[0])
        if match.mover() != "chance":
            self._numbers |= scene.numbers(match.moves()[:MOST_MOVES])
        moves = match.moves() if match.mover() == "person" else []
        notes = []
        if len(moves) > MOST_MOVES:
            notes.append(tr("Only the first {most:,} moves are offered.", most=MOST_MOVES))
        moves = moves[:MOST_MOVES]
        if self._shows_values and moves:
            notes.append(
                legend(position, values) if values else tr("Finding the value of each move…")
            )
        mood, headline = status.headline(match)
        return {
            "turn": self._turn,
            "played": match.played,
            "svg": scene.art.svg,
            "size": [scene.art.width, scene.art.height],
            "label": scene.label,
            "moves": [move_title(position, move) for move in moves],
            "values": values or [],
            "targets": list(scene.targets(moves)),
            "numbers": list(self._numbers.values()),
            "pegs": list(scene.pegs(moves)),
            "lastMove": scene.last_move(match.positions[-2]) if match.played else [],
            "winningLine": scene.winning_line(),
            "mood": mood,
            "headline": headline,
            "sides": self._sides.lines(match),
            "remark": status.recent_moves(match),
            "note": prose(*notes),
            "error": "",
            "starter": match.starter if self._sides.are_two else None,
            "canUndo": match.last_choice() is not None,
            "showsValues": self._shows_values,
        }

    def _ipython_display_(self) -> None:
        """Publish two outputs: the still, which board.css hides while the board is live, and it.

        JupyterLab does not show a widget's fallback once the widget's kernel has gone.
        """
        data, _ = self._repr_mimebundle_() or ({}, {})
        fallback = {
            "text/html": "<div></div>",
            "text/plain": tr("The board itself needs a kernel."),
        }
        for bundle in self._still, data | fallback:
            publish_display_data(bundle)  # type: ignore[no-untyped-call]

    def __repr__(self) -> str:
        return self._still["text/plain"]


def _words() -> dict[str, str]:
    """What board.js says for itself. It fills in the places."""
    return {
        "lang": current(),
        "name": tr("A board to play on"),
        # Translators: Undo, Restart and Show values are buttons in one row, so keep them short.
        "undo": trc("a board's button", "Undo"),
        "restart": trc("a board's button", "Restart"),
        "values": trc("a board's button", "Show values"),
        # Translators: You start, Machine starts and Two players share a row too.
        "you": trc("a board's button", "You start"),
        "machine": trc("a board's button", "Machine starts"),
        "nobody": trc("a board's button", "Two players"),
        "keys": tr("Arrows choose, Enter plays. Esc gives the keys back."),
        "peg": tr("Peg {peg}"),
        "pegs": tr("Click a peg, then where its disk goes."),
        "inHand": tr("Now choose a peg for disk {disk}."),
        "cannotGo": tr("Disk {disk} cannot go on {peg}."),
        "cannotLeave": tr("No disk can leave {peg}."),
        "noAnswer": tr(
            "No answer yet. The kernel is busy, or it has stopped: if so, run this cell again."
        ),
        "longThought": tr("Still thinking. To stop it, interrupt the kernel."),
        "stopped": tr("This board has stopped"),
        "noKernel": tr(
            "The kernel has restarted or stopped. "
            "Run the cells above, then this cell, to play again."
        ),
    }


def _error_text(error: BaseException) -> str:
    """The error, and the last line of the student's own code that led to it."""
    if isinstance(error, IllegalMove):
        return str(error)
    ours = {Path(__file__).parents[3] / name for name in ("lib", "lecturekit")}
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if ours.isdisjoint(Path(frame.filename).parents)]
    text = short_label(f"{type(error).__name__}: {error}".rstrip(": "), 400, 4)
    if theirs:
        # Translators: beneath an error, the function and the line of code that raised it.
        where = tr("in {function}(): {line}", function=theirs[-1].name, line=theirs[-1].line)
        text += "\n" + short_label(where, 120)
    return text
