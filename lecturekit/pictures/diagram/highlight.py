"""Finding the play or the node that a picture is to highlight."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lecturekit.engine.inspection import is_position
from lecturekit.engine.referee import moves_of
from lecturekit.pictures.diagram.data_views import SIDES, DataView, ListView
from lecturekit.pictures.diagram.model import View
from lecturekit.pictures.diagram.views import PositionView, TreeView
from lecturekit.pictures.refusals import refusal

MOST_SEARCHED = 500_000  # nodes looked through for a highlighted one
MOST_SEARCHED_IN_DATA = 20_000  # fewer, as a children function may never end
DEEPEST_IN_DATA = 2000  # no picture has more nodes, and deeper ones may each be large
LONGEST_PLAY = 10_000


def path_to(root: View, highlight: object) -> list[int]:
    """The index of the child to take at each step."""
    if isinstance(root, DataView):
        return _path_in_data(root, highlight)
    if hasattr(highlight, "children") and isinstance(root, TreeView):
        return _path_to_node(root, highlight)
    if not isinstance(highlight, Iterable):
        raise refusal(
            N_("highlight must be a list of moves or a node of the tree, not {value}."), highlight
        )
    path: list[int] = []
    view = root
    for move in islice(highlight, LONGEST_PLAY):
        moves = _moves_from(view)
        if isinstance(move, list) and move not in moves:
            move = tuple(move)
        if move not in moves:
            message = N_(
                "Move {number} of highlight, {value}, is not one of the moves from {at}: {moves}."
            )
            places = {"number": len(path) + 1, "at": brief(view.subject), "moves": brief(moves)}
            raise refusal(message, move, ValueError, **places)
        path.append(moves.index(move))
        view = view.children[path[-1]]
    return path


def _moves_from(view: View) -> Any:
    """The move to each child of `view`."""
    if isinstance(view, PositionView):
        return view.moves
    children = view.children
    moves = [getattr(getattr(child, "tree", None), "move", None) for child in children]
    if None not in moves:
        return moves
    # Calls, and nodes that keep no move: find it by playing, or else count the children.
    position: Any = view.subject
    if not is_position(position):
        return list(range(len(children)))
    ways = [(move, position.play(move)) for move in moves_of(position)]
    found = []
    for child in children:
        way = next((way for way in ways if way[1] == child.subject), None)
        found.append(way[0] if way else None)
        if way:
            ways.remove(way)
    return found


def _path_to_node(root: TreeView, wanted: object) -> list[int]:
    path = _search(root, lambda view: view.tree is wanted, MOST_SEARCHED)
    if path is None:
        message = N_(
            "The node to highlight is not in this tree, or not in its first {most:,} "
            "nodes: give one of its own nodes, or a list of moves."
        )
        raise ValueError(tr(message, most=MOST_SEARCHED))
    return path


def _path_in_data(root: DataView, highlight: Any) -> list[int]:
    """`highlight` is a node, a node's value, or a list of steps."""
    path = None
    if isinstance(highlight, list) or isinstance(root, ListView):
        path = _follow(root, highlight)
    if path is None:
        path = _search(root, lambda view: view.subject is highlight, MOST_SEARCHED_IN_DATA)
    if path is None:
        path = _search(root, lambda view: highlight in view.names(), MOST_SEARCHED_IN_DATA)
    if path is None:
        path = _follow(root, highlight)
    if path is None:
        message = N_(
            "Cannot find {value} in this tree: highlight must be one of its nodes, a "
            "node's value, or the way down from the root as a list of values, of indices, or of "
            '"left" and "right".'
        )
        raise refusal(message, highlight, ValueError)
    return path


def _search(root: View, is_wanted: Callable[[Any], bool], room: int) -> list[int] | None:
    """The way to the nearest node that is wanted, among the first `room`."""
    met = [(root, 0, 0, 0)]  # a view, its depth, its parent's place here, and which child it is
    expanded = set()
    for place, (view, depth, _, _) in enumerate(met):
        if is_wanted(view):
            path = []
            while place:
                _, _, place, index = met[place]
                path.append(index)
            return path[::-1]
        # Nodes with equal positions may have grown different children.
        key = id(view.tree) if isinstance(view, TreeView) else view.key()
        too_deep = isinstance(view, DataView) and depth > DEEPEST_IN_DATA
        if key not in expanded and len(met) < room and not too_deep:
            expanded.add(key)
            children = islice(view.children, room - len(met))
            met += [(child, depth + 1, place, index) for index, child in enumerate(children)]
    return None


def _follow(root: DataView, highlight: object) -> list[int] | None:
    """The way that a list of steps describes. A list of values may start with the root's."""
    if not isinstance(highlight, Iterable):
        return None
    steps = list(islice(highlight, LONGEST_PLAY))
    readings = [(steps, _by_name), (steps, _by_place)]
    if isinstance(root, ListView):
        readings.reverse()  # its items are often small numbers too
    elif steps and steps[0] in root.names():
        readings.insert(0, (steps[1:], _by_name))
    for way, find in readings:
        view: View = root
        path = []
        for step in way:
            if (index := find(view.children, step)) is None:
                break
            view = view.children[index]
            path.append(index)
        else:
            return path
    return None


def _by_name(children: Sequence[Any], step: object) -> int | None:
    found = enumerate(islice(children, MOST_SEARCHED_IN_DATA))
    return next((index for index, child in found if step in child.names()), None)


def _by_place(children: Sequence[Any], step: object) -> int | None:
    if children and children[0].side:
        for index, child in enumerate(children):
            if (side := child.side) and step in (side, side[0], side[0].upper(), SIDES.index(side)):
                return index
    elif isinstance(step, int) and -len(children) <= step < len(children):
        return step % len(children)
    return None
