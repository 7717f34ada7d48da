"""Runs a question's code, so that the key comes from the very text that the student reads."""

from dataclasses import dataclass, field
from typing import Any

from lecturekit.pictures.diagram.model import Edge


@dataclass
class Run:
    """What happened when the code ran. The calls are in the order in which they started."""

    arguments: list[Any] = field(default_factory=list)
    results: dict[int, Any] = field(default_factory=dict)  # by the call's index, as they returned
    edges: list[Edge] = field(default_factory=list)
    printed: list[int] = field(default_factory=list)
    depth: int = 0


def run_code(code: str, name: str, start: object) -> Run:
    """Call the function `name`, which `code` defines, with the argument `start`."""
    run = Run()
    names: dict[str, Any] = {"print": run.printed.append}
    exec(code, names)
    function, waiting = names[name], list[int]()

    def recorded(argument: object) -> object:
        index = len(run.arguments)
        run.arguments.append(argument)
        run.edges += [Edge(parent, index) for parent in waiting[-1:]]
        run.depth = max(run.depth, len(waiting))
        waiting.append(index)
        run.results[index] = function(argument)
        return run.results[waiting.pop()]

    names[name] = recorded
    recorded(start)
    return run
