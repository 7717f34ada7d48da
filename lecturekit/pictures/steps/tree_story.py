"""The story of a game tree, or any other tree, growing in depth-first order."""

from lecturekit.common.language import N_, tr, trc, trn
from lecturekit.common.printing import shorten
from lecturekit.pictures.diagram.model import Diagram, Edge, Look, Node, View
from lecturekit.pictures.diagram.selection import outline
from lecturekit.pictures.diagram.text_form import node_count
from lecturekit.pictures.steps.story import BOARD_NODE_LIMIT, NODE_LIMIT, Inset, Step, Story, worded

# Translators: each ends a step, and says what the node is that it has just reached.
_ENDINGS = {
    Look.LEAF: N_(": a leaf"),
    Look.GOAL: N_(": the goal"),
    Look.DEAD_END: N_(": a dead end"),
}
_WAYS_DOWN = {
    None: N_("From {parent} down to {node}"),
    "left": N_("From {parent} down to the left, to {node}"),
    "right": N_("From {parent} down to the right, to {node}"),
}


def tree_story(view: View, limit: int | None) -> Story:
    limit = limit or (NODE_LIMIT if view.node().board is None else BOARD_NODE_LIMIT)
    diagram = outline(view, limit=limit).diagram
    root = diagram.nodes[0]
    if root.look is Look.EMPTY:
        return Story(tr("An empty tree"), diagram, [Step([tr("The tree is empty")], 0, None, [0])])
    story = Story(tr("The tree of {root}", root=_name(root)), diagram)
    start = worded(tr("Start at {node}"), node=_name(root))
    story.steps.append(Step([*start, _ending(root)], 0, root.board, [0]))
    _descend(story, 0)
    story.steps.append(Step([_totals(diagram)], 0, root.board))
    return story


def _descend(story: Story, parent: int) -> None:
    nodes = story.diagram.nodes
    here, name = nodes[parent], _name(nodes[parent])
    for turn, edge in enumerate(e for e in story.diagram.edges if e.tail == parent):
        child = nodes[edge.head]
        if turn:
            story.steps.append(Step(worded(tr("Back up to {node}"), node=name), parent, here.board))
        if child.look is Look.LEFT_OUT:
            words = worded(tr("More is left out below {node}: {more}"), node=name, more=child.label)
            story.steps.append(Step(words, parent, here.board, [edge.head]))
            continue
        words = worded(
            _way(edge), parent=name, node=_name(child), move=edge.label, p=edge.probability
        )
        story.steps.append(Step([*words, _ending(child)], edge.head, child.board, [edge.head]))
        _descend(story, edge.head)


def _way(edge: Edge) -> str:
    if edge.probability:
        return tr("From {parent} “{move}”, with probability {p}, leads to {node}")
    if edge.label:
        return tr("From {parent} the move “{move}” leads to {node}")
    return tr(_WAYS_DOWN[edge.side])


def _name(node: Node) -> Inset:
    return Inset(node.board, shorten(node.label, 32) or trc("a node with no label", "(empty)"))


def _ending(node: Node) -> str:
    return tr(_ENDINGS[node.look]) if node.look in _ENDINGS else ""


def _totals(diagram: Diagram) -> str:
    if diagram.remark:
        return tr("Back at the root. There is more to this tree than is drawn")
    nodes = node_count(len(diagram.nodes))
    leaves = trn("{count} leaf", "{count:,} leaves", sum(n.look in _ENDINGS for n in diagram.nodes))
    # Translators: {nodes} is such as "5 nodes", and {leaves} such as "3 leaves".
    return tr("Back at the root: {nodes}, {leaves}", nodes=nodes, leaves=leaves)
