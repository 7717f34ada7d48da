"""The questions on minimax, alpha-beta and expectimax.

The leaves of a tree all differ, so there is one best move, and no cut-off depends on a tie.
"""

# ruff: noqa: RUF001  (the Greek letters and the multiplication sign are meant)

from collections.abc import Iterator
from fractions import Fraction

from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.game_tree import (
    MAX,
    MIN,
    AlphaBeta,
    CutOff,
    Tree,
    best_play,
    blank_picture,
    build,
    filled_picture,
    value,
    written,
)
from lecturekit.classroom.sheets.model import Candidate, Part, Question
from lecturekit.pictures.diagram.levels import CHANCE
from lecturekit.pictures.picture import Picture

SCORES = "Each leaf shows the score for Max. Max wants a high score, and Min wants a low one."
MOVES = ("on the left", "in the middle", "on the right")


def minimax(choices: Choices) -> Iterator[Candidate]:
    """Three plies and 12 leaves. Going towards the largest leaf is a mistake."""
    while True:
        scores = choices.different(range(-9, 16), 12)
        root = build([(MAX, 3), (MIN, 2), (MAX, 2)], iter(scores))
        if max(scores) not in best_play(root)[1].scores():
            yield value(root), _minimax_question(root)


def _minimax_question(root: Tree) -> Question:
    play = best_play(root)
    largest = max(root.scores())
    tempting = next(child for child in root.children if largest in child.scores())
    parts = [
        Part(
            "Write the minimax value of each node in its box.",
            f"The value of the root is {written(value(root))}.",
            points=5,
        ),
        Part(
            "Mark the path that the game takes if both players play perfectly.",
            f"Max starts with the move {_move(root, play[1])}, "
            f"and the game ends at the leaf {written(play[-1].score)}.",
            points=2,
        ),
        Part(
            f"The largest leaf is {largest}. Why does Max not move towards it?",
            f"After the move {_move(root, tempting)}, Min avoids that leaf. "
            f"Then Max gets only {written(value(tempting))}, "
            f"which is less than {written(value(root))}.",
            points=3,
            lines=3,
        ),
    ]
    return Question("Minimax", SCORES, parts, blank_picture(root), _solved(root))


def alpha_beta(choices: Choices) -> Iterator[Candidate]:
    """Four plies and 16 leaves, of which five are skipped.

    There are three cut-offs at Min nodes and one at a Max node, and just one of them is deep.
    """
    while True:
        scores = choices.different(range(1, 31), 16)
        root = build([(MAX, 2), (MIN, 2), (MAX, 2), (MIN, 2)], iter(scores))
        search = AlphaBeta(root)
        players = sorted(cut.node.player for cut in search.cut_offs)
        skipped = [
            place
            for place, node in enumerate(root.nodes())
            if not node.children and node not in search.returned
        ]
        deep = sum(cut.deep for cut in search.cut_offs)
        if players == [MAX, MIN, MIN, MIN] and deep == 1 and len(skipped) == 5:
            yield tuple(skipped), _alpha_beta_question(root, search)


def _alpha_beta_question(root: Tree, search: AlphaBeta) -> Question:
    statement = (
        f"{SCORES} Search this tree with alpha-beta, and take the children from left to right. "
        "A node skips its remaining children as soon as α ≥ β."
    )
    skipped = [n.score for n in root.nodes() if not n.children and n not in search.returned]
    parts = [
        Part(
            "Cross out every branch that the search skips.",
            f"It never looks at the leaves {_listed(skipped)}.",
            points=3,
        ),
        Part(
            "In the box of each node that it visits, write the value that the node returns: "
            "the best, for its player, of the children that were searched.",
            f"The root returns {search.returned[root]}. "
            "A node with a cut-off returns only a bound on its true value.",
            points=3,
        ),
        Part(
            "For each cut-off, give α and β at that moment.",
            "\n".join(map(_cut_off_text, search.cut_offs)),
            points=4,
            lines=5,
        ),
    ]
    filled = filled_picture(root, search.returned)
    return Question("Alpha-beta", statement, parts, blank_picture(root), filled)


def _cut_off_text(cut: CutOff) -> str:
    scores = [score for child in cut.skipped for score in child.scores()]
    words = f"{cut.node.player} skips {_listed(scores)}, with α = {cut.alpha} and β = {cut.beta}."
    return words + (" This is a deep cut-off: α comes from the root." if cut.deep else "")


def expectimax(choices: Choices) -> Iterator[Candidate]:
    """Max, chance and Min over 12 leaves, with halves, thirds and quarters, and whole values.

    An average that ignores the probabilities leads to a wrong move.
    """
    while True:
        scores = choices.different(range(1, 25), 12)
        root = build([(MAX, 3), (CHANCE, 2), (MIN, 2)], iter(scores))
        for node, parts in zip(root.children, choices.different((2, 3, 4), 3), strict=True):
            node.chances = choices.different((Fraction(1, parts), 1 - Fraction(1, parts)), 2)
        values = [value(node) for node in root.children]
        if len(set(values)) < 3 or any(each.denominator > 1 for each in values):
            continue
        unweighted = [sum(map(value, node.children)) for node in root.children]
        if unweighted[values.index(max(values))] < max(unweighted):
            yield max(values), _expectimax_question(root)


def _expectimax_question(root: Tree) -> Question:
    statement = (
        f"{SCORES} Max moves first. Then chance picks a branch, with the probability that is "
        "written beside it. Then Min moves."
    )
    sums = [
        f"{_move(root, node).capitalize()}: "
        + " + ".join(f"{p} × {value(c)}" for p, c in zip(node.chances, node.children, strict=True))
        + f" = {value(node)}."
        for node in root.children
    ]
    parts = [
        Part(
            "Write the expectimax value of each node in its box.",
            f"The value of the root is {value(root)}.",
            points=5,
        ),
        Part(
            "Show how you found the value of each chance node.", "\n".join(sums), points=3, lines=3
        ),
        Part(
            "Which move should Max choose: left, middle or right?",
            f"The move {_move(root, best_play(root)[1])}, which has the largest expected value.",
            points=2,
            lines=1,
        ),
    ]
    return Question("Expectimax", statement, parts, blank_picture(root), _solved(root))


def _solved(root: Tree) -> Picture:
    return filled_picture(root, {node: value(node) for node in root.nodes()}, best_play(root))


def _move(root: Tree, child: Tree) -> str:
    return MOVES[root.children.index(child)]


def _listed(numbers: list[int]) -> str:
    *others, last = map(str, numbers)
    return f"{', '.join(others)} and {last}" if others else last
