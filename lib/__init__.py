"""What the lectures of *Recursion and Game Trees* import."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lecturekit.classroom.sheets.questions import question as question
    from lecturekit.engine.deepening import best_move as best_move
    from lecturekit.engine.solve import solve as solve
    from lecturekit.exercises import check as check
    from lecturekit.exercises.figures import example_drawings as example_drawings
    from lecturekit.kernel.progress import progress as progress
    from lecturekit.kernel.whole_class import whole_class as whole_class
    from lecturekit.pictures.arrows import arrows as arrows
    from lecturekit.pictures.charts import bars as bars
    from lecturekit.pictures.charts import plot as plot
    from lecturekit.pictures.draw import draw as draw
    from lecturekit.pictures.picture import Picture as Picture
    from lecturekit.pictures.play import play as play
    from lecturekit.pictures.show import show as show
    from lecturekit.pictures.sketch import sketch as sketch
    from lecturekit.pictures.steps import steps as steps
    from lecturekit.pictures.table import table as table
    from lecturekit.tournament.command.saving import load_league as load_league
    from lecturekit.tournament.ladder import ladder as ladder
    from lecturekit.tournament.local import tournament as tournament
    from lecturekit.tracing import Trace as Trace
    from lecturekit.tracing import trace as trace
    from lib import games as games
    from lib import hanoi as hanoi
    from lib.position import AnyGame as AnyGame
    from lib.position import Game as Game
    from lib.position import GameWithWinner as GameWithWinner
    from lib.position import Position as Position
    from lib.position import Puzzle as Puzzle
    from lib.position import ScoredGame as ScoredGame
    from lib.search.breadth_first import shortest_solution as shortest_solution
    from lib.search.exploration import explore as explore
    from lib.search.minimax import alpha_beta as alpha_beta
    from lib.search.minimax import minimax as minimax
    from lib.search.monte_carlo import monte_carlo as monte_carlo
    from lib.tree import GameNode as GameNode
    from lib.turtle import Turtle as Turtle

# Each name is imported on first use, so that a script that only searches loads no Graphviz.
_HOMES = {
    "load_ipython_extension": "lecturekit.kernel.extension",
    "GameNode": "lib.tree",
    "Turtle": "lib.turtle",
    "explore": "lib.search.exploration",
    "shortest_solution": "lib.search.breadth_first",
    "solve": "lecturekit.engine.solve",
    "minimax": "lib.search.minimax",
    "alpha_beta": "lib.search.minimax",
    "monte_carlo": "lib.search.monte_carlo",
    "best_move": "lecturekit.engine.deepening",
    "Picture": "lecturekit.pictures.picture",
    "show": "lecturekit.pictures.show",
    "draw": "lecturekit.pictures.draw",
    "sketch": "lecturekit.pictures.sketch",
    "arrows": "lecturekit.pictures.arrows",
    "plot": "lecturekit.pictures.charts",
    "bars": "lecturekit.pictures.charts",
    "table": "lecturekit.pictures.table",
    "Game": "lib.position",
    "Position": "lib.position",
    "ScoredGame": "lib.position",
    "GameWithWinner": "lib.position",
    "AnyGame": "lib.position",
    "Puzzle": "lib.position",
    "Trace": "lecturekit.pictures.shown_traces",
    "trace": "lecturekit.pictures.shown_traces",
    "play": "lecturekit.pictures.play",
    "steps": "lecturekit.pictures.steps",
    "whole_class": "lecturekit.kernel.whole_class",
    "tournament": "lecturekit.tournament.local",
    "ladder": "lecturekit.tournament.ladder",
    "load_league": "lecturekit.tournament.command.saving",
    "check": "lecturekit.exercises",
    "example_drawings": "lecturekit.exercises.figures",
    "progress": "lecturekit.kernel.progress",
    "question": "lecturekit.classroom.sheets.questions",
}

if not TYPE_CHECKING:  # hidden from mypy, which would take any misspelt name as found
    __all__ = [name for name in _HOMES if name != "load_ipython_extension"]

    def __getattr__(name: str) -> object:
        if name in ("games", "hanoi"):
            return import_module(f"lib.{name}")
        if name not in _HOMES:
            raise AttributeError(f"module 'lib' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return __all__
