"""`steps`: a player that goes through a trace, or the growth of a tree, one step at a time.

A trace or a tree becomes a `Story`, which `payload` turns into data for the scripts in `player`.
"""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from lecturekit.common.arguments import whole_number
from lecturekit.common.language import N_
from lecturekit.engine.inspection import offers
from lecturekit.pictures.diagram.levels import checked_levels
from lecturekit.pictures.diagram.views import view_of
from lecturekit.pictures.refusals import refusal
from lecturekit.pictures.steps.code_story import CodeTeller
from lecturekit.pictures.steps.player import Player
from lecturekit.pictures.steps.trace_story import CallTeller
from lecturekit.pictures.steps.tree_story import tree_story
from lecturekit.tracing import Trace
from lecturekit.tracing.recorder import FOLLOWED_CALLS as MOST_NODES


def steps(
    thing: Any,
    *,
    code: bool = True,
    by: Literal["line", "call"] = "line",
    cuts: bool = False,
    children: Callable[[Any], Any] | None = None,
    levels: Iterable[object] | None = None,
    limit: int | None = None,
    caption: str | None = None,
) -> Player:
    """Step through a trace, such as `f.trace(3)`, or through any tree that `show` can draw.

    code       for a trace, show the source and the variables; False shows the calls alone
    by         whether the player starts by going line by line, or call by call
    cuts       for a trace, also draw the moves that a call never tried
    children   for a tree of your own kind, a function that gives a node's children
    levels     whose turn it is on each level, such as ("Max", "Min")
    limit      the most nodes to draw
    """
    if by not in ("line", "call"):
        raise refusal(N_('by must be "line" or "call", not {value}.'), by, ValueError)
    if limit is not None:
        whole_number(limit, "limit", 1, MOST_NODES)
    if offers(thing, "_story_"):  # such as a game of a tournament
        story = thing._story_()
    elif isinstance(thing, Trace) and children is None:
        story = CallTeller(thing, cuts, limit).tell()
        if code:
            CodeTeller(story, thing).tell()
    else:
        story = tree_story(view_of(thing, cuts, children=children), limit)
    story.diagram.levels = checked_levels(levels)
    return Player(story, caption, by_line=by == "line")
