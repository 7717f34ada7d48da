"""The story of a game tree, or any other tree, growing in depth-first order."""

from lecturekit.common.printing import counted, shorten
from lecturekit.pictures.diagram.model import Diagram, Look, Node, View
from lecturekit.pictures.diagram.selection import outline
from lecturekit.pictures.steps.story import BOARD_NODE_LIMIT, NODE_LIMIT, Inset, Step, Story, Words

_ENDINGS = {Look.LEAF: ": a leaf", Look.GOAL: ": the goal", Look.DEAD_END: ": a dead end"}


def tree_story(view: View, limit: int | None) -> Story:
    limit = limit or (NODE_LIMIT if view.node().board is None else BOARD_NODE_LIMIT)
    diagram = outline(view, limit=limit).diagram
    root = diagram.nodes[0]
    story = Story(f"the tree of {_name(root)}", diagram)
    if root.look is Look.EMPTY:
        return Story("an empty tree", diagram, [Step(["The tree is empty"], 0, None, [0])])
    story.steps.append(Step(["Start at ", _name(root), _ending(root)], 0, root.board, [0]))
    _descend(story, 0)
    story.steps.append(Step([_totals(diagram)], 0, root.board))
    return story


def _descend(story: Story, parent: int) -> None:
    nodes = story.diagram.nodes
    here = nodes[parent]
    for turn, edge in enumerate(e for e in story.diagram.edges if e.tail == parent):
        child = nodes[edge.head]
        if turn:
            story.steps.append(Step(["Back up to ", _name(here)], parent, here.board))
        words: Words
        if child.look is Look.LEFT_OUT:
            words = ["More is left out below ", _name(here), f": {child.label}"]
            story.steps.append(Step(words, parent, here.board, [edge.head]))
            continue
        way = f" down to the {edge.side}, to " if edge.side else " down to "
        if edge.probability:
            way = f" “{edge.label}”, with probability {edge.probability}, leads to "
        elif edge.label:
            way = f" the move “{edge.label}” leads to "
        words = ["From ", _name(here), way, _name(child), _ending(child)]
        story.steps.append(Step(words, edge.head, child.board, [edge.head]))
        _descend(story, edge.head)


def _name(node: Node) -> Inset:
    return Inset(node.board, shorten(node.label, 32) or "(empty)")


def _ending(node: Node) -> str:
    return _ENDINGS.get(node.look, "")


def _totals(diagram: Diagram) -> str:
    if diagram.remark:
        return "Back at the root. There is more to this tree than is drawn"
    leaves = sum(node.look in _ENDINGS for node in diagram.nodes)
    nodes = counted(len(diagram.nodes), "node")
    return f"Back at the root: {nodes}, {leaves} {'leaf' if leaves == 1 else 'leaves'}"
