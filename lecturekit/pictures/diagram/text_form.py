"""A diagram in words: all of it for the text form, and its gist for the alt text."""

from collections import Counter

from lecturekit.common.language import tr, trc, trn
from lecturekit.common.printing import commas, prose
from lecturekit.pictures.diagram.board_facts import board_text, can_draw
from lecturekit.pictures.diagram.levels import level_names, turns
from lecturekit.pictures.diagram.model import Diagram, Edge, Look, Node
from lecturekit.pictures.labels import one_line, short_label, value_text

DEEPEST_INDENT = 40
LONGEST_LIST = 292


def node_count(count: int) -> str:
    return trn("{count} node", "{count:,} nodes", count)


def summary(diagram: Diagram) -> str:
    """A few sentences for a reader who cannot see the picture."""
    if diagram.nodes[0].look is Look.EMPTY:
        return tr("An empty tree.")
    nodes = [node for node in diagram.nodes if node.look is not Look.LEFT_OUT]
    root, size = one_line(nodes[0].label) or '""', node_count(len(nodes))
    if diagram.is_tree():
        # Translators: {nodes} is such as "5 nodes", {edges} is "4 edges", and {root} is a label.
        sentences = [tr("A tree of {nodes} from {root}.", nodes=size, root=root)]
    else:
        edges = trn("{count} edge", "{count:,} edges", len(diagram.edges))
        sentences = [
            tr("A graph of {nodes} and {edges} from {root}.", nodes=size, edges=edges, root=root)
        ]
    kinds: Counter[Look] = Counter(look for node in nodes for look in node.all_looks)
    del kinds[Look.INNER]
    if counts := [f"{diagram.word_for(look)} ({kinds[look]})" for look in Look if look in kinds]:
        sentences.append(tr("Kinds of node: {kinds}.", kinds=commas(counts)))
    if names := [one_line(name) for name in level_names(diagram) or () if name]:
        sentences.append(tr("Levels: {names}.", names=short_label(commas(names), LONGEST_LIST)))
    if nodes[0].result:
        # Translators: "it" is the first call of a tree of calls.
        sentences.append(tr("It returns {value}.", value=one_line(nodes[0].result)))
    if (value := nodes[0].value) is not None:
        # Translators: "its" is the root's.
        sentences.append(tr("Its value is {value}.", value=value_text(value, diagram.has_scores())))
    if chosen := [one_line(node.label) for node in nodes if node.chosen]:
        sentences.append(tr("Marked: {nodes}.", nodes=short_label("; ".join(chosen), LONGEST_LIST)))
    return prose(*sentences, diagram.remark)


def text_form(diagram: Diagram) -> str:
    """Every node and edge, and no geometry: what a stored notebook is compared by."""
    below: list[list[Edge]] = [[] for _ in diagram.nodes]
    for edge in diagram.edges:
        below[edge.tail].append(edge)
    lines = [summary(diagram)]
    nodes = [_node(diagram, *pair) for pair in zip(diagram.nodes, turns(diagram), strict=True)]
    if diagram.is_tree():
        stack = [(0, Edge())]
        while stack:
            depth, edge = stack.pop()
            indent = (
                "  " * depth
                if depth <= DEEPEST_INDENT
                else tr("(depth {depth})", depth=depth) + " "
            )
            lines.append(indent + _edge(diagram, edge) + nodes[edge.head])
            stack += [(depth + 1, child) for child in reversed(below[edge.head])]
    else:
        for index, node in enumerate(nodes):
            lines.append(f"#{index} {node}")
            for edge in below[index]:
                arrow = "<->" if edge.both_ways else "->"
                lines.append(f"  {_edge(diagram, edge)}{arrow} #{edge.head}")
    return "\n".join(lines)


def _traits(diagram: Diagram, part: Node | Edge) -> list[str]:
    traits = [] if part.look is Look.INNER else [diagram.word_for(part.look)]
    if part.result:
        traits.append(trc("a note on a call", "returns {value}", value=one_line(part.result)))
    return [*traits, trc("a note on a node or an edge", "chosen")] if part.chosen else traits


def _node(diagram: Diagram, node: Node, turn: str) -> str:
    label = one_line(node.label)
    traits = ([diagram.word_for(node.sign)] if node.sign else []) + _traits(diagram, node)
    if turn and not node.is_chance:
        traits.insert(0, one_line(turn))
    if node.board is not None and can_draw(node.board):
        board = one_line(board_text(node.board))
        traits += [] if board == label else [trc("a note on a node", "board {board}", board=board)]
    if node.value is not None:
        value = value_text(node.value, diagram.has_scores())
        traits.append(trc("a note on a node", "value {value}", value=value))
    if node.note:
        traits.append(one_line(node.note))
    return f"{label} ({commas(traits)})" if traits else label


def _edge(diagram: Diagram, edge: Edge) -> str:
    chance = edge.probability and tr("probability {value}", value=edge.probability)
    words = commas(filter(None, [one_line(edge.name), chance, *_traits(diagram, edge)]))
    return f"[{words}] " if words else ""
