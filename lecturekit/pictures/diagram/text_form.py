"""A diagram in words: all of it for the text form, and its gist for the alt text."""

from collections import Counter

from lecturekit.common.printing import counted
from lecturekit.pictures.diagram.board_facts import board_text, can_draw
from lecturekit.pictures.diagram.levels import CHANCE, level_names, turns
from lecturekit.pictures.diagram.model import Diagram, Edge, Look, Node
from lecturekit.pictures.labels import one_line, short_label, value_text

DEEPEST_INDENT = 40


def summary(diagram: Diagram) -> str:
    """A few sentences for a reader who cannot see the picture."""
    if diagram.nodes[0].look is Look.EMPTY:
        return "An empty tree."
    nodes = [node for node in diagram.nodes if node.look is not Look.LEFT_OUT]
    root = one_line(nodes[0].label) or "the start"
    if diagram.is_tree():
        sentences = [f"A tree of {counted(len(nodes), 'node')} from {root}."]
    else:
        edges = counted(len(diagram.edges), "edge")
        sentences = [f"A graph of {counted(len(nodes), 'node')} and {edges} from {root}."]
    kinds: Counter[Look] = Counter(look for node in nodes for look in node.all_looks)
    del kinds[Look.INNER]
    if kinds:
        counts = [f"{diagram.word_for(look)}: {kinds[look]}" for look in Look if look in kinds]
        sentences.append(", ".join(counts).capitalize() + ".")
    if names := [one_line(name) for name in level_names(diagram) or () if name]:
        sentences.append(short_label(f"Levels: {', '.join(names)}", letters=300) + ".")
    if nodes[0].result:
        sentences.append(f"It returns {one_line(nodes[0].result)}.")
    if nodes[0].value is not None:
        sentences.append(f"Its value is {value_text(nodes[0].value, diagram.has_scores())}.")
    if chosen := [one_line(node.label) for node in nodes if node.chosen]:
        sentences.append(short_label("Marked: " + "; ".join(chosen), letters=300) + ".")
    return " ".join([*sentences, diagram.remark]).strip()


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
            indent = "  " * depth if depth <= DEEPEST_INDENT else f"(depth {depth}) "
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
        traits.append(f"returns {one_line(part.result)}")
    return [*traits, "chosen"] if part.chosen else traits


def _node(diagram: Diagram, node: Node, turn: str) -> str:
    label = one_line(node.label)
    traits = ([diagram.word_for(node.sign)] if node.sign else []) + _traits(diagram, node)
    if turn not in ("", CHANCE):
        traits.insert(0, one_line(turn))
    if node.board is not None and can_draw(node.board):
        board = one_line(board_text(node.board))
        traits += [] if board == label else [f"board {board}"]
    if node.value is not None:
        traits.append(f"value {value_text(node.value, diagram.has_scores())}")
    if node.note:
        traits.append(one_line(node.note))
    return f"{label} ({', '.join(traits)})" if traits else label


def _edge(diagram: Diagram, edge: Edge) -> str:
    chance = edge.probability and f"probability {edge.probability}"
    words = ", ".join(
        filter(None, [one_line(edge.label) or edge.side, chance, *_traits(diagram, edge)])
    )
    return f"[{words}] " if words else ""
