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
    build,
    picture,
    written,
)
from lecturekit.classroom.sheets.model import Candidate, Part, Question
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import listed, prose
from lecturekit.pictures.diagram.levels import CHANCE
from lecturekit.pictures.picture import Picture

SCORES = N_("Each leaf shows the score for Max. Max wants a high score, and Min wants a low one.")
MOVES = (
    N_("Max chooses the move on the left."),
    N_("Max chooses the move in the middle."),
    N_("Max chooses the move on the right."),
)
SUMS = (N_("On the left: {sum}."), N_("In the middle: {sum}."), N_("On the right: {sum}."))


def minimax(choices: Choices) -> Iterator[Candidate]:
    """Three plies and 12 leaves. Going towards the largest leaf is a mistake."""
    while True:
        scores = choices.different(range(-9, 16), 12)
        root = build([(MAX, 3), (MIN, 2), (MAX, 2)], iter(scores))
        if max(scores) not in root.best_play()[1].scores():
            yield root.value, _minimax_question(root)


def _minimax_question(root: Tree) -> Question:
    largest = max(root.scores())
    tempting = next(child for child in root.children if largest in child.scores())
    fill = tr("Write the minimax value of each node in its box.")
    mark = tr("Mark the path that the game takes if both players play perfectly.")
    end = tr("The game ends at the leaf {score}.", score=written(root.value))
    why = tr("The largest leaf is {score}. Why does Max not move towards it?", score=largest)
    because = tr(
        "After that move, Min avoids that leaf. "
        "Then Max gets only {less}, which is less than {best}.",
        less=written(tempting.value),
        best=written(root.value),
    )
    parts = [
        Part(fill, _root_value(root), points=5),
        Part(mark, prose(_best_move(root), end), points=2),
        Part(why, because, points=3, lines=3),
    ]
    return Question(tr("Minimax"), tr(SCORES), parts, picture(root), _solved(root))


def alpha_beta(choices: Choices) -> Iterator[Candidate]:
    """Four plies and 16 leaves, of which five are skipped.

    There are three cut-offs at Min nodes and one at a Max node, and just one of them is deep.
    """
    while True:
        scores = choices.different(range(1, 31), 16)
        root = build([(MAX, 2), (MIN, 2), (MAX, 2), (MIN, 2)], iter(scores))
        search = AlphaBeta(root)
        players = sorted(cut.player for cut in search.cut_offs)
        skipped = [leaf for cut in search.cut_offs for leaf in cut.skipped]
        deep = sum(cut.deep for cut in search.cut_offs)
        if players == [MAX, MIN, MIN, MIN] and deep == 1 and len(skipped) == 5:
            yield tuple(map(scores.index, skipped)), _alpha_beta_question(root, search, skipped)


def _alpha_beta_question(root: Tree, search: AlphaBeta, skipped: list[int]) -> Question:
    rule = tr(
        "Search this tree with alpha-beta, and take the children from left to right. "
        "A node skips its remaining children as soon as α ≥ β."
    )
    unseen = tr("It never looks at the leaves {scores}.", scores=listed(map(str, skipped)))
    fill = tr(
        "In the box of each node that it visits, write the value that the node returns: "
        "the best, for its player, of the children that were searched."
    )
    returned = tr(
        "The root returns {value}. A node with a cut-off returns only a bound on its true value.",
        value=root.value,
    )
    cut_offs = "\n".join(map(_cut_off_text, search.cut_offs))
    parts = [
        Part(tr("Cross out every branch that the search skips."), unseen, points=3),
        Part(fill, returned, points=3),
        Part(tr("For each cut-off, give α and β at that moment."), cut_offs, points=4, lines=5),
    ]
    statement, filled = prose(tr(SCORES), rule), picture(root, search.returned)
    return Question(tr("Alpha-beta"), statement, parts, picture(root), filled)


def _cut_off_text(cut: CutOff) -> str:
    places = cut._asdict() | {"skipped": listed(map(str, cut.skipped))}
    # Translators: {player} is Max or Min, and {skipped} is the score of one leaf or of several.
    words = tr("{player} skips {skipped}, with α = {alpha} and β = {beta}.", **places)
    deep = tr("This is a deep cut-off: α comes from the root.")
    return prose(words, deep) if cut.deep else words


def expectimax(choices: Choices) -> Iterator[Candidate]:
    """Max, chance and Min over 12 leaves, with halves, thirds and quarters, and whole values.

    An average that ignores the probabilities leads to a wrong move.
    """
    while True:
        scores = choices.different(range(1, 25), 12)
        root = build([(MAX, 3), (CHANCE, 2), (MIN, 2)], iter(scores))
        for node, parts in zip(root.children, choices.different((2, 3, 4), 3), strict=True):
            node.chances = choices.different((Fraction(1, parts), 1 - Fraction(1, parts)), 2)
        values = [node.value for node in root.children]
        if len(set(values)) < 3 or any(each.denominator > 1 for each in values):
            continue
        unweighted = [sum(child.value for child in node.children) for node in root.children]
        if unweighted[values.index(max(values))] < max(unweighted):
            yield max(values), _expectimax_question(root)


def _expectimax_question(root: Tree) -> Question:
    order = tr(
        "Max moves first. Then chance picks a branch, with the probability that is "
        "written beside it. Then Min moves."
    )
    sums = []
    for words, node in zip(SUMS, root.children, strict=True):
        terms = (f"{p} × {c.value}" for p, c in zip(node.chances, node.children, strict=True))
        sums.append(tr(words, sum=f"{' + '.join(terms)} = {node.value}"))
    show = tr("Show how you found the value of each chance node.")
    best = prose(_best_move(root), tr("That move has the largest expected value."))
    parts = [
        Part(
            tr("Write the expectimax value of each node in its box."), _root_value(root), points=5
        ),
        Part(show, "\n".join(sums), points=3, lines=3),
        Part(tr("Which move should Max choose: left, middle or right?"), best, points=2, lines=1),
    ]
    return Question(tr("Expectimax"), prose(tr(SCORES), order), parts, picture(root), _solved(root))


def _solved(root: Tree) -> Picture:
    return picture(root, {node: node.value for node in root.nodes()}, root.best_play())


def _root_value(root: Tree) -> str:
    return tr("The value of the root is {value}.", value=written(root.value))


def _best_move(root: Tree) -> str:
    return tr(MOVES[root.children.index(root.best_play()[1])])
