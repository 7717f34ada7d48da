"""The figures of a whole game tree, from one visit to each distinct position."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from lecturekit.common.language import N_, trn
from lecturekit.common.printing import figure
from lecturekit.engine.referee import (
    Referee,
    endless_play,
    moves_of,
    require_hashable,
    require_position,
)
from lecturekit.limits.budget import Budget
from lib.position import Position

P = TypeVar("P", bound=Position[Any])

POSITION_LIMIT = 500_000
_ADVICE = N_(
    "Check that every play ends, or use show() to draw the top of the tree, "
    "shortest_solution() for a puzzle or best_move() for a game."
)


@dataclass(frozen=True)
class Exploration(Generic[P]):
    """What building the whole tree would have shown."""

    nodes: int
    leaves: int
    positions: int
    shortest: int
    longest: int
    endings: frozenset[P]

    def __repr__(self) -> str:
        names = ("nodes", "leaves", "positions", "shortest", "longest")
        counts = ", ".join(f"{name}={figure(getattr(self, name), '_')}" for name in names)
        endings = trn("{count:_} position", "{count:_} positions", len(self.endings))
        return f"Exploration({counts}, endings=<{endings}>)"


def explore(position: P, *, limit: int = POSITION_LIMIT) -> Exploration[P]:
    """Measure the game tree below `position`, visiting at most `limit` distinct positions."""
    tool = "explore()"
    require_position(position, tool)
    with Budget(tool, limit, default=POSITION_LIMIT, advice=_ADVICE, start=position) as budget:
        return _measure(*_fold(position, budget), budget)


def _fold(start: P, budget: Budget) -> tuple[dict[int, list[int]], dict[int, P]]:
    """Number the positions from 0, and return each one's children, and the final positions.

    The first dictionary lists every position after all those that can be reached from it.
    """
    referee = Referee(merges=True)
    numbers = {start: 0}
    finished: dict[int, list[int]] = {}
    endings: dict[int, P] = {}
    path = [(0, start, iter(moves_of(start)), list[int]())]
    budget.spend()
    while path:
        number, position, untried, children = path[-1]
        for move in untried:
            child, unused = referee.play(position, move), len(numbers)
            try:
                child_number = numbers.setdefault(child, unused)
            except TypeError:
                require_hashable(child)
                raise
            children.append(child_number)
            budget.spend(child_number == unused)
            if child_number == unused:
                path.append((child_number, child, iter(moves_of(child)), []))
                break
            if child_number not in finished:  # seen but unfinished, so it is on the path
                raise endless_play(child, "explore()")
        else:
            path.pop()
            finished[number] = children
            if not children:
                endings[number] = position
    return finished, endings


def _measure(graph: dict[int, list[int]], endings: dict[int, P], budget: Budget) -> Exploration[P]:
    """A position appears in the tree once for each route to it, so count routes from the top.

    In a deep game the counts have thousands of digits. This way round each is soon dropped.
    """
    routes = {0: 1}
    nearest, farthest = [0] + [len(graph)] * (len(graph) - 1), [0] * len(graph)
    nodes = leaves = 0
    for number, children in reversed(graph.items()):
        budget.spend(0)
        count = routes.pop(number)
        nodes += count
        if not children:
            leaves += count
        near, far = nearest[number] + 1, farthest[number] + 1
        for child in children:
            routes[child] = routes.get(child, 0) + count
            if near < nearest[child]:
                nearest[child] = near
            if far > farthest[child]:
                farthest[child] = far
    return Exploration(
        nodes=nodes,
        leaves=leaves,
        positions=len(graph),
        shortest=min(nearest[number] for number in endings),
        longest=max(farthest[number] for number in endings),
        endings=frozenset(endings.values()),
    )
