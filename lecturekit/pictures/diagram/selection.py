"""Choosing what to draw of a tree of any size, while expanding no more than that."""

from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from lecturekit.common.language import trn
from lecturekit.common.printing import prose
from lecturekit.pictures.diagram.model import Diagram, Edge, Look, Node, View
from lecturekit.pictures.diagram.views import MANY_MOVES
from lecturekit.pictures.labels import short_label, text_width
from lecturekit.pictures.sizes import LABEL_SIZE, SLIDE_WIDTH

WHOLE = 64  # nodes: up to here, a tree is drawn whole
EDGES_PER_NODE = 4  # on average, in a folded picture
# A tree that is trimmed anyway is trimmed to what reads well on a slide.
ENDS, ENDS_WITH_BOARDS = 16, 12
LEVELS, LEVELS_WITH_BOARDS = 8, 4
EDGE_LENGTH = 60
SAMPLE = 4  # of a node's children, where they are too many


class Outline(NamedTuple):
    diagram: Diagram
    views: list[View | None]  # one for each node; None for a "+5 more"
    path: list[int]  # the edges of the path that was asked for, as far as it is drawn


@dataclass(eq=False)
class Chosen:
    """A node that will be drawn, with those of its children that will."""

    view: View
    depth: int
    drawn: dict[int, tuple[View, "Chosen"]] = field(default_factory=dict)

    @property
    def missing(self) -> int:
        return len(self.view.children) - len(self.drawn)

    @property
    def ends(self) -> int:
        """1 if a branch ends here, in this node itself or in its "+5 more"; otherwise 0."""
        return 1 if self.missing or not self.drawn else 0


class Selection:
    """Chooses nodes level by level, until the tree is complete or there is no more room."""

    def __init__(self, root: View, folded: bool, limit: int, path: Sequence[int]) -> None:
        self.folded, self.limit = folded, limit
        self.nodes = [Chosen(root, 0)]
        self.known: dict[Hashable, Chosen] = {root.key(): self.nodes[0]} if folded else {}
        self.edges = 0
        self.path: list[tuple[Chosen, int]] = []
        chosen = self.nodes[0]
        for index in path:
            if index >= len(chosen.view.children) or not self.add(chosen, index):
                break
            self.path.append((chosen, index))
            chosen = chosen.drawn[index][1]

    def add(self, parent: Chosen, index: int) -> bool:
        """Draw one child, if there is room."""
        if index in parent.drawn:
            return True
        if self.edges >= self.limit * EDGES_PER_NODE:
            return False
        if not self.folded and len(self.nodes) >= self.limit:
            return False
        view = parent.view.children[index]
        chosen = self.known.get(view.key()) if self.folded else None
        if chosen is None:
            if len(self.nodes) >= self.limit:
                return False
            chosen = Chosen(view, parent.depth + 1)
            self.nodes.append(chosen)
            if self.folded:
                self.known[view.key()] = chosen
        elif not chosen.view.children and view.node().look is not Look.CACHED:
            # The first to be met may have been a cache hit, or a node that was never expanded.
            chosen.view = view
        parent.drawn[index] = view, chosen
        self.edges += 1
        return True

    def grow(self, depth: int | None, ends: int | None = None) -> bool:
        """Whether everything down to `depth` found room, in at most `ends` branches."""
        queue, queued = deque([(self.nodes[0], 0)]), {self.nodes[0]}
        while queue:
            chosen, level = queue.popleft()
            if level == depth:
                continue
            wanted = len(chosen.view.children)
            if ends is not None:
                room = ends - self._breadth(level + 1) + chosen.ends
                if chosen.missing > room:
                    if level > (0 if wanted > MANY_MOVES else 1) or room < 3:
                        return False
                    wanted = 2 if wanted > MANY_MOVES else min(room - 1, SAMPLE)
            if not all(self.add(chosen, index) for index in range(wanted)):
                return False
            for _, child in chosen.drawn.values():
                if child.view.children and child not in queued:
                    queued.add(child)
                    queue.append((child, level + 1))
        return True

    def _breadth(self, level: int) -> int:
        if self.folded:
            return sum(chosen.depth == level for chosen in self.nodes) + len(self.nodes) // 4
        return sum(chosen.ends for chosen in self.nodes)


def outline(
    root: View,
    *,
    depth: int | None = None,
    folded: bool = False,
    limit: int | None = None,
    path: Sequence[int] = (),
    boards: bool = True,
    stubs: bool = True,
) -> Outline:
    """The diagram of what fits. `path`, a child's index at each step, is given room first."""
    selection = Selection(root, folded, limit or WHOLE, path)
    if limit:
        selection.grow(depth)
    elif len(root.children) > MANY_MOVES or not selection.grow(depth):
        levels, ends = _room_for(root.node(), boards)
        selection = Selection(root, folded, WHOLE, path)
        selection.grow(levels if depth is None else depth, ends)
    result = _written_out(selection, boards, stubs)
    result.diagram.remark = _remark(selection, depth, len(path))
    return result


def _room_for(node: Node, boards: bool) -> tuple[int, int]:
    """The levels and ends of such nodes that a slide holds.

    It is judged without a layout, so that what is drawn does not depend on Graphviz's version.
    """
    if "\n" in node.label or (boards and node.board is not None):
        return LEVELS_WITH_BOARDS, ENDS_WITH_BOARDS
    columns = SLIDE_WIDTH // int(text_width(short_label(node.label), LABEL_SIZE) + EDGE_LENGTH)
    return max(2, min(LEVELS, columns - 1)), ENDS


def _written_out(selection: Selection, boards: bool, stubs: bool) -> Outline:
    """Number the nodes depth first, as a search would meet them."""
    diagram = Diagram()
    views: list[View | None] = []
    numbers: dict[Chosen, int] = {}
    lines: dict[tuple[Chosen, int], int] = {}
    unpaired: dict[tuple[int, int], int] = {}
    stack: list[tuple[Chosen, int | None]] = []

    def enter(chosen: Chosen) -> None:
        node = chosen.view.node()
        if not boards:
            node.board = None
        has_stub = chosen.missing and chosen.drawn and stubs
        if chosen.missing and not has_stub and node.look in (Look.INNER, Look.CHANCE):
            node.change_look(Look.UNEXPANDED)
        numbers[chosen] = len(views)
        diagram.nodes.append(node)
        views.append(chosen.view)
        if has_stub:
            stack.append((chosen, None))
        stack.extend((chosen, index) for index in sorted(chosen.drawn, reverse=True))

    enter(selection.nodes[0])
    while stack:
        parent, index = stack.pop()
        tail = numbers[parent]
        if index is None:
            diagram.edges.append(Edge(tail, len(views), look=Look.LEFT_OUT))
            # Translators: a node that stands for branches that are not drawn.
            more = trn("+{count} more", "+{count:,} more", parent.missing)
            diagram.nodes.append(Node(more, look=Look.LEFT_OUT))
            views.append(None)
            continue
        view, chosen = parent.drawn[index]
        if chosen not in numbers:
            enter(chosen)
        edge = replace(view.edge(), tail=tail, head=numbers[chosen])
        if selection.folded:
            diagram.nodes[edge.head].result = diagram.nodes[edge.head].result or edge.result
            edge.result = ""
            edge.label = edge.name  # a graph does not keep its sides
        if (edge.head, tail) in unpaired and edge.head != tail:
            lines[parent, index] = unpaired.pop((edge.head, tail))
            diagram.edges[lines[parent, index]].both_ways = True
        else:
            lines[parent, index] = unpaired[tail, edge.head] = len(diagram.edges)
            diagram.edges.append(edge)
    return Outline(diagram, views, [lines[step] for step in selection.path])


def _remark(selection: Selection, depth: int | None, path_length: int) -> str:
    unfinished = [chosen for chosen in selection.nodes if chosen.missing]
    if not unfinished:
        return ""
    missing = sum(chosen.missing for chosen in unfinished)
    if depth is not None and all(chosen.depth >= depth for chosen in unfinished):
        remark = trn(
            "Drawn to depth {depth}: {count} branch left out.",
            "Drawn to depth {depth}: {count:,} branches left out.",
            missing,
            depth=depth,
        )
    else:
        drawn = trn("{count} node drawn.", "{count:,} nodes drawn.", len(selection.nodes))
        remark = prose(
            drawn, trn("{count} branch left out.", "{count:,} branches left out.", missing)
        )
    beyond = path_length - len(selection.path)
    more = trn(
        "The path goes on for {count} move.", "The path goes on for {count:,} moves.", beyond
    )
    return prose(remark, more) if beyond else remark
