"""What a position's `to_move()`, `move_name()` and `chances()` add to its node and its edges."""

from fractions import Fraction

from lecturekit.engine.inspection import move_label, player_to_move
from lecturekit.engine.referee import chances_of
from lecturekit.pictures.diagram.model import Edge, Look, Node


def add_turn(node: Node, position: object) -> None:
    """Record on `node` who is to move in `position`: a player, or chance."""
    node.player = player_to_move(position)
    if chances_of(position):
        if node.look is Look.INNER:
            node.look = Look.CHANCE
        else:
            node.sign = Look.CHANCE


def move_edge(position: object, move: object) -> Edge:
    return Edge(label=move_label(position, move), probability=_probability(position, move))


def _probability(position: object, move: object) -> str:
    """Such as "1/6" or "0.25", or "" if a player chooses the move."""
    chances = chances_of(position)
    if not chances or move not in chances:
        return ""
    probability = chances[move]
    fraction = Fraction(probability).limit_denominator(1000)
    decimal = f"{float(probability):.3g}"
    is_decimal = isinstance(probability, float) and float(decimal) == probability
    return decimal if is_decimal or abs(fraction - probability) > 1e-12 else str(fraction)
