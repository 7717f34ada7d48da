"""The shortest solution of a puzzle, by breadth-first search."""

from collections import deque

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief
from lecturekit.engine.referee import Referee, moves_of, require_hashable, require_position
from lecturekit.limits.budget import Budget
from lib.position import M, Puzzle

POSITION_LIMIT = 1_000_000
_ADVICE = N_(
    "Check that a goal can be reached, try a smaller puzzle, or use a method made for this one, "
    "as hanoi.distance() and Change.fewest() are."
)


def shortest_solution(puzzle: Puzzle[M], *, limit: int = POSITION_LIMIT) -> list[M] | None:
    """The fewest moves to a goal (the first such in move order), or None if there is no way."""
    tool = "shortest_solution()"
    require_position(puzzle, tool, "is_goal")
    with Budget(tool, limit, default=POSITION_LIMIT, advice=_ADVICE, start=puzzle) as budget:
        budget.spend()
        return [] if puzzle.is_goal() else _search(puzzle, budget)


def _search(start: Puzzle[M], budget: Budget) -> list[M] | None:
    referee = Referee(merges=True)
    came_from: dict[Puzzle[M], tuple[Puzzle[M], M] | None] = {start: None}
    waiting = deque([start])
    while waiting:
        position = waiting.popleft()
        for move in moves_of(position):
            child, step = referee.play(position, move), (position, move)
            try:
                is_new = came_from.setdefault(child, step) is step
            except TypeError:
                require_hashable(child)
                raise
            budget.spend(is_new)
            if is_new:
                if child.is_goal():
                    return _moves_to(child, came_from)
                waiting.append(child)
    if start.is_goal() is None:
        text = N_(
            "is_goal() returned None for {position}, and True for no position: "
            "it must return True or False (is a return missing?)."
        )
        raise TypeError(tr(text, position=brief(start)))
    return None


def _moves_to(
    position: Puzzle[M], came_from: dict[Puzzle[M], tuple[Puzzle[M], M] | None]
) -> list[M]:
    moves = []
    while step := came_from[position]:
        position, move = step
        moves.append(move)
    return moves[::-1]
