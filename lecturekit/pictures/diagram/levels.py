"""Whose turn it is at each node and on each level of a diagram."""

from collections.abc import Iterable
from itertools import islice

from lecturekit.common.language import N_, tr
from lecturekit.pictures.diagram.model import Diagram, Look
from lecturekit.pictures.refusals import refusal

MOST_NAMES = 100
# Translators: the name of a level of a game tree on which dice, not a player, decide.
CHANCE = N_("Chance")
NOBODY_MOVES = (Look.LEAF, Look.GOAL, Look.DEAD_END, Look.CUT, Look.LEFT_OUT, Look.EMPTY)


def checked_levels(levels: object) -> tuple[str, ...]:
    """A user's `levels` argument, as `Diagram.levels` holds it."""
    if levels is None:
        return ()
    if isinstance(levels, Iterable) and not isinstance(levels, str | set | frozenset):
        names = tuple(str(name) for name in islice(levels, MOST_NAMES))
        if names:
            return names
    raise refusal(N_('levels must be a list of names such as ("Max", "Min"), not {value}.'), levels)


def turns(diagram: Diagram) -> list[str]:
    """The name of the player to move at each node, or "" where nobody moves."""
    names = diagram.levels
    if not names:
        return [""] * len(diagram.nodes)
    return [
        "" if node.look in NOBODY_MOVES else tr(CHANCE) if node.is_chance else name
        for node, name in zip(diagram.nodes, _players(diagram), strict=True)
    ]


def level_names(diagram: Diagram) -> list[str] | None:
    """The name of each layer, or None if some layer has nodes of two players."""
    layers = diagram.layers()
    names = [""] * (max(layers) + 1)
    for layer, turn in zip(layers, turns(diagram), strict=True):
        if turn and names[layer] not in ("", turn):
            return None
        names[layer] = names[layer] or turn
    return names


def _players(diagram: Diagram) -> list[str]:
    """The first name is the root's player, unless the game itself uses these very names."""
    players = [node.player for node in diagram.nodes]
    if players[0] is None:
        return _alternating(diagram)
    if all(str(player) in diagram.levels for player in players if player is not None):
        return list(map(str, players))
    met: list[object] = []  # players can be compared, but perhaps not hashed
    for player in players:
        if player is not None and player not in met:
            met.append(player)
    names = diagram.levels
    return ["" if player is None else names[met.index(player) % len(names)] for player in players]


def _alternating(diagram: Diagram) -> list[str]:
    layers = diagram.layers()
    names = [diagram.levels[layer % len(diagram.levels)] for layer in range(max(layers) + 2)]
    for edge in diagram.edges:
        head = diagram.nodes[edge.head]
        is_in_turn = names[layers[edge.head]] == names[layers[edge.tail] + 1]
        if head.look not in NOBODY_MOVES and not is_in_turn:
            message = N_(
                "levels cannot say whose turn it is at {value}, since either player "
                "can be to move there. Use folded=False."
            )
            raise refusal(message, head.label, ValueError)
    return [names[layer] for layer in layers]
