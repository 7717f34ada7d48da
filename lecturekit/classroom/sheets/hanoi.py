"""The question that asks for the state of the Tower of Hanoi after move k."""

from collections.abc import Iterator

from lecturekit.classroom.sheets.choices import Choices
from lecturekit.classroom.sheets.model import Candidate, Part, Question, commas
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
    statement = (
        f"A tower of {disks} disks stands on peg S. Disk 1 is the smallest. The call "
        f'solve({disks}, "S", "G", "B") takes the tower to peg G in {2**disks - 1} moves. '
        "Each call of move is one move, and the first is move 1."
    )
    board, following = state_at(disks, k).board(), move_at(disks, k + 1)
    parts = [
        Part(
            f"Draw the disks, with their numbers, as they stand just after move {k}.",
            f"From the bottom up, {_stacks(board)}.",
            points=4,
        ),
        Part(
            "Explain how you found the peg of each disk, without playing all the moves.",
            "\n".join(_reasons(disks, k)),
            points=4,
            lines=disks,
        ),
        Part(
            f"Which disk does move {k + 1} take, and from which peg to which?",
            f"Disk {following.disk}, from {following.source} to {following.target}.",
            points=2,
            lines=1,
        ),
    ]
    empty = Pegs({peg: [] for peg in PEGS})
    blank = _picture(empty, disks, k, "three empty pegs, S, G and B, to draw on")
    filled = _picture(board, disks, k, _stacks(board))
    return Question("The Tower of Hanoi", statement, parts, blank, filled, CODE)


def _reasons(disks: int, k: int) -> Iterator[str]:
    """From the largest disk down: each moves once, in the middle of the call that is running."""
    before = 0
    for disk in range(disks, 0, -1):
        middle = before + 2 ** (disk - 1)
        _, source, target = move_at(disks, middle)
        move = f"from {source} to {target} at move {middle}"
        if middle <= k:
            yield f"Disk {disk} went {move}, so it is on {target}."
            before = middle
        else:
            yield f"Disk {disk} will go {move}, so it is still on {source}."


def _stacks(board: Pegs) -> str:
    return "; ".join(f"{peg} holds {commas(stack)}" for peg, stack in board.disks.items())


def _picture(board: Pegs, disks: int, k: int, words: str) -> Picture:
    heading = f"After move {k}"
    art = document(column([text(heading, bold=True), draw_board(board, 56, disks).art], 8))
    return Picture(art, f"{heading}: {words}.", f"{heading}: {words}.")
