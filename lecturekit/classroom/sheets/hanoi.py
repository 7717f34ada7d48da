"""The question that asks for the state of the Towers of Hanoi after move k."""

from collections.abc import Iterator

from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.model import Candidate, Part, Question
from lecturekit.common.language import N_, tr
from lecturekit.common.printing import commas
from lecturekit.pictures.picture import Picture
from lecturekit.pictures.svg.boards import draw_board
from lecturekit.pictures.svg.shapes import column, document, text
from lib.boards import Pegs
from lib.hanoi import PEGS, move_at, state_at

CODE = """\
def solve(n: int, source: str, target: str, spare: str) -> None:
    if n == 0:
        return
    solve(n - 1, source, spare, target)
    move(source, target)
    solve(n - 1, spare, target, source)"""
MOVED = N_("Disk {disk} went from {source} to {target} at move {k}, so it is on {target}.")
WAITING = N_(
    "Disk {disk} will go from {source} to {target} at move {k}, so it is still on {source}."
)


def hanoi(choices: Choices) -> Iterator[Candidate]:
    """Too many moves to play them all, and a state that uses every peg.

    Each 1 among the binary digits of k is a subtraction on the way to the answer.
    k is odd, since otherwise the next move would always be one of disk 1.
    """
    disks, ones = choices.one(((6, 3), (6, 4), (7, 3), (7, 4), (8, 4)))
    while True:
        k = choices.one(range(17, 2**disks, 2))
        if k.bit_count() == ones and set(state_at(disks, k).pegs) == set(PEGS):
            yield k, _question(disks, k)


def _question(disks: int, k: int) -> Question:
    statement = tr(
        "A tower of {disks} disks stands on peg S. Disk 1 is the smallest. The call "
        'solve({disks}, "S", "G", "B") takes the tower to peg G in {moves} moves. '
        "Each call of move is one move, and the first is move 1.",
        disks=disks,
        moves=2**disks - 1,
    )
    board = state_at(disks, k).board()
    draw = tr("Draw the disks, with their numbers, as they stand just after move {k}.", k=k)
    stacks = {peg: commas(stack) for peg, stack in board.disks.items()}
    state = tr("From the bottom up, S holds {S}; G holds {G}; B holds {B}.", **stacks)
    explain = tr("Explain how you found the peg of each disk, without playing all the moves.")
    which = tr("Which disk does move {k} take, and from which peg to which?", k=k + 1)
    following = tr("Disk {disk}, from {source} to {target}.", **move_at(disks, k + 1)._asdict())
    parts = [
        Part(draw, state, points=4),
        Part(explain, "\n".join(_reasons(disks, k)), points=4, lines=disks),
        Part(which, following, points=2, lines=1),
    ]
    empty = Pegs({peg: [] for peg in PEGS})
    blank = _picture(empty, disks, k, tr("Three empty pegs, S, G and B, to draw on."))
    filled = _picture(board, disks, k, state)
    return Question(tr("The Towers of Hanoi"), statement, parts, blank, filled, CODE)


def _reasons(disks: int, k: int) -> Iterator[str]:
    """From the largest disk down: each moves once, in the middle of the call that is running."""
    before = 0
    for disk in range(disks, 0, -1):
        middle = before + 2 ** (disk - 1)
        before = middle if middle <= k else before
        yield tr(MOVED if middle <= k else WAITING, k=middle, **move_at(disks, middle)._asdict())


def _picture(board: Pegs, disks: int, k: int, words: str) -> Picture:
    heading = text(tr("After move {k}", k=k), bold=True)
    return Picture(document(column([heading, draw_board(board, 56, disks).art], 8)), words, words)
