# ---
# jupyter:
#   jupytext:
#     formats: ipynb,py:percent
#     notebook_metadata_filter: rise,-jupytext.text_representation.jupytext_version
#     text_representation:
#       extension: .py
#       format_name: percent
#       format_version: '1.3'
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
#   rise:
#     center: false
#     controls: false
#     height: 720
#     margin: 0
#     minScale: 0.2
#     slideNumber: c/t
#     theme: white
#     transition: none
#     width: 1280
# ---

# %% [markdown] needs=["11"] slideshow={"slide_type": "slide"}
# # 12. Connect Four
#
# Two players drop discs into the columns. The first player with four discs in a line, in any
# direction, wins. There are more than four million million positions. The lecture has two parts.
#
# **How do you choose a good move in one second, when you cannot search to the end?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass
from functools import cache
from math import inf
from random import Random

from lib import (
    alpha_beta,
    bars,
    draw,
    explore,
    games,
    play,
    show,
    solve,
    table,
    whole_class,
)
from lib.boards import Grid

draw(games.ConnectFour.from_moves("44435525366"))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Part 1 takes 75 minutes. It makes positions fast, and then builds a player that guesses. Part 2
# finds exact answers where that is possible.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["discs_in_column"]
# ## A board fits in one whole number
#
# We will make very many positions, so each must be small and fast. Give each square one **bit**,
# column by column, with a spare bit on top of each column. Then a set of discs is one number,
# called a **bitboard**.

# %% jupyter={"source_hidden": true}
# The code for this table
for level in reversed(range(7)):
    bits = " ".join(f"{7 * column + level:3}" for column in range(7))
    print(bits, "  spare: always 0" if level == 6 else "")

# %% [markdown]
# Going up one square adds 1 to the number of the bit. Going right adds 7. The two diagonals add 6
# and 8.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 17 min.</summary>
#
# On the board, write a row of 0s and 1s, and the same row shifted by one place. Find where both
# have a 1. Ask what would go wrong without the spare bits.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["mirrored"]
# ## One operation works on all the squares at once
#
# | Python | For the bits | For the board |
# |:--|:--|:--|
# | `1 << n` | only bit $n$ is 1 | a single disc |
# | <code>a &#124; b</code> | 1 where `a` or `b` has a 1 | the discs of both together |
# | `a & b` | 1 where both have a 1 | the discs that they share |
# | `a & ~b` | 1 where `a` has a 1 and `b` has a 0 | `a` without the discs of `b` |
# | `a >> n` | every bit moves down $n$ places | the whole pattern **shifts** |

# %%
stack = 0b01111  # 0b means binary: four discs in the first column
pairs = stack & (stack >> 1)
print(f"discs {stack:05b}, pairs {pairs:05b}, fours {pairs & (pairs >> 2):05b}")

# %% [markdown]
# Shift by one square, and `&` marks each pair. Two pairs that are two squares apart make four.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Four directions test every line on the board


# %%
def has_four(discs: int, height: int) -> bool:
    for step in (1, height + 1, height, height + 2):  # up, right, the two diagonals
        pairs = discs & (discs >> step)
        if pairs & (pairs >> (2 * step)):
            return True
    return False


# %%
def squares(*bits: int) -> int:
    return sum(1 << bit for bit in bits)


has_four(squares(0, 8, 16, 24), height=6), has_four(squares(4, 5, 7, 8), height=6)

# %% [markdown]
# The first set is a diagonal. The second is the top of one column and the bottom of the next. The
# spare bit keeps them apart.

# %% [markdown] slideshow={"slide_type": "skip"}
# That is sixteen operations for the whole board. If we went square by square, we would have to look
# at dozens of lines, with four squares in each.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A position is two bitboards
#
# `mine` holds the discs of the player to move, and `theirs` the opponent's. The columns are
# numbered from 1.


# %%
@dataclass(frozen=True)
class ConnectFour:
    width: int = 7
    height: int = 6
    mine: int = 0
    theirs: int = 0

    def bit(self, column: int, level: int) -> int:
        return 1 << ((column - 1) * (self.height + 1) + level)

    def outcome(self) -> int:
        return -1 if has_four(self.theirs, self.height) else 0


# %%
ConnectFour().bit(2, 0) == 1 << 7

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 15 min.</summary>
#
# For the next slide, do the addition on the board. From outside, `moves`, `play` and `outcome` look
# the same as always, so all our searches still work.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Addition drops the disc
#
# In binary, `0111` + 1 is `1000`, just as 999 + 1 is 1000. So adding 1 to a column finds its first
# empty square. After the move, `mine` and `theirs` change places, because it is the other player's
# turn.


# %%
# %%add_to ConnectFour
def landing(self, column: int) -> int:
    taken = self.mine | self.theirs
    return (taken + self.bit(column, 0)) & ~taken


def play(self, column: int) -> ConnectFour:
    moved = self.mine | self.landing(column)
    return ConnectFour(self.width, self.height, self.theirs, moved)


# %%
ConnectFour().play(1).play(1).play(1)

# %% [markdown]
# `& ~taken` keeps only the new bit. In binary, X's two discs are `101`, and O's disc is `010`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A move is any column that is not full
#
# `from_moves` plays a whole string of columns, so that we can set up a position.


# %%
# %%add_to ConnectFour
def moves(self) -> list[int]:
    if self.outcome() != 0:
        return []
    taken, top = self.mine | self.theirs, self.height - 1
    return [c for c in range(1, self.width + 1) if not taken & self.bit(c, top)]


def from_moves(self, columns: str) -> ConnectFour:
    return self.play(int(columns[0])).from_moves(columns[1:]) if columns else self


# %%
empty = ConnectFour()
empty.from_moves("444444").moves(), empty.from_moves("1212121").moves()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The same position, as bits and as discs
#
# X is to move, and holds bits 21 and 28. O holds bits 14 and 22.


# %% jupyter={"source_hidden": true}
# The code that draws the board
# %%add_to ConnectFour
def disc(self, bit: int) -> str:
    if not (self.mine | self.theirs) & bit:
        return "."
    x_to_move = self.mine.bit_count() == self.theirs.bit_count()
    crosses = self.mine if x_to_move else self.theirs
    return "X" if crosses & bit else "O"


def winning_line(self) -> list[tuple[int, int]]:
    won, stride = 0, self.height + 1
    for step in (1, stride, stride - 1, stride + 1):
        pairs = self.theirs & (self.theirs >> step)
        firsts = pairs & (pairs >> (2 * step))
        for i in range(4):
            won |= firsts << (i * step)
    bits = [bit for bit in range(won.bit_length()) if won >> bit & 1]
    return [(self.height - 1 - bit % stride, bit // stride) for bit in bits]


def board(self) -> Grid:
    columns, levels = range(1, self.width + 1), reversed(range(self.height))
    rows = ["".join(self.disc(self.bit(c, n)) for c in columns) for n in levels]
    clicks = {(row, c - 1): c for c in self.moves() for row in range(self.height)}
    return Grid(rows, "holes", clicks=clicks, winning_line=self.winning_line())


# %%
game = empty.from_moves("4453")
print(game.mine == squares(21, 28), game.theirs == squares(14, 22))
draw(game)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Check the rules against published numbers
#
# One move by one player is called a **ply**. Here are the numbers of positions after 0 to 7 plies.
# They match sequence A212693 in the On-Line Encyclopedia of Integer Sequences.

# %%
layer, counts = {empty}, [1]
for _ in range(7):
    layer = {game.play(move) for game in layer for move in game.moves()}
    counts.append(len(layer))
counts

# %% [markdown]
# So far, each ply has multiplied the number by more than three, and a game can last 42 plies.
# Stefan Edelkamp and Peter Kissmann computed the total: 4,531,985,219,092. Our memo cannot hold
# that many.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Stop early, and guess
#
# We search only a few plies ahead. That limit is the **horizon**. There, an **evaluation function**
# guesses who is ahead. Our guess will need every line of four squares, each as a bitboard.


# %%
@cache
def lines(width: int, height: int) -> list[int]:
    board = ConnectFour(width, height)
    found = []
    for column in range(1, width + 1):
        for level in range(height):
            for right, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
                if column + 3 * right <= width and 0 <= level + 3 * up < height:
                    four = [(column + i * right, level + i * up) for i in range(4)]
                    found.append(sum(board.bit(*square) for square in four))
    return found


# %%
print("the board has", len(lines(7, 6)), "lines")

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# Do not read `lines` aloud: draw its four directions. On the next slide, ask why 1,000 is large
# enough (69 lines, with at most 9 points each). The points 1, 4 and 9 are only a guess.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## More discs in an open line are better
#
# A line is *open* if only one player has discs in it. One disc scores 1, two score 4, and three
# score 9. This is a **heuristic**. We divide by 1,000, so that **a guess is always worth less than
# a real win**.


# %%
# %%add_to ConnectFour
def estimate(self) -> float:
    points = 0
    for line in lines(self.width, self.height):
        mine, theirs = (self.mine & line).bit_count(), (self.theirs & line).bit_count()
        if mine == 0 or theirs == 0:
            points += mine**2 - theirs**2
    return points / 1000


# %%
[-empty.play(column).estimate() for column in empty.moves()]

# %% [markdown]
# `bit_count` counts discs. These are X's first moves: the estimate is for O, so we change its sign.

# %% [markdown] slideshow={"slide_type": "skip"}
# The centre scores best, because more lines go through it. `n.bit_count()` counts the 1s in `n`.
# Like every value, an estimate is for the player to move, and after X's move that player is O.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A player counts its work, and makes guesses
#
# The guess has a method of its own, so that another player can replace it.


# %%
class Player:
    def __init__(self) -> None:
        self.nodes = 0

    def guess(self, game: ConnectFour) -> float:
        return game.estimate()


# %%
Player().guess(empty.from_moves("41")), Player().guess(empty.from_moves("14"))

# %% [markdown]
# X is ahead if X takes the centre, and behind if O takes it.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# On the next slide, ask what is new since lecture 11: the depth, the guess, and the bonus for a
# quick win. Ask why the player needs a depth of 2 to block.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["wins_within"]
# ## Alpha-beta, with a depth limit
#
# Each call may look one ply less far. At depth 0, it guesses. A result counts for more if it comes
# early, so that we **win sooner and lose later**.


# %%
# %%add_to Player
def value(self, game: ConnectFour, depth: int, alpha: float, beta: float) -> float:
    self.nodes += 1
    if not game.moves():
        return game.outcome() * (1 + depth)
    if depth == 0:
        return self.guess(game)
    for move in game.moves():
        alpha = max(alpha, -self.value(game.play(move), depth - 1, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


# %%
Player().value(empty, 3, -inf, inf)

# %% [markdown] slideshow={"slide_type": "skip"}
# This is a shorter form of the search in lecture 11. Here `alpha` also does the job of `best`. If
# no move is better than α, it returns α itself. That still means “at most this much”, so the three
# cases are still true.
#
# Without the factor `1 + depth`, all wins would look the same. The player might choose a win in
# five moves, when it could win in one. Or it might not block, because it sees that it will lose
# later anyway.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Choose the move with the best value
#
# We only want to know whether a move is better than `best`. So our window is (`best`, ∞), and we
# turn it round for the child.


# %%
# %%add_to Player
def choose(self, game: ConnectFour, depth: int) -> int:
    choice, best = game.moves()[0], -inf
    for move in game.moves():
        score = -self.value(game.play(move), depth - 1, -inf, -best)
        if score > best:
            choice, best = move, score
    return choice


# %%
Player().choose(empty, depth=1), Player().choose(empty.from_moves("17171"), depth=2)

# %% [markdown]
# At depth 1, it starts in the centre. At depth 2, it blocks three Xs in column 1.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: how far must O look to see the danger?
#
# It is O's turn. X has two discs in the bottom row.

# %% jupyter={"source_hidden": true}
# The code for this picture
trap = empty.from_moves("554")
draw(trap)

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;2 plies</summary>
#
# **Not so.** After O's move and X's reply, X has only three in a row.
#
# </details>
#
# <details>
# <summary>(b)&ensp;4 plies</summary>
#
# **Right.** O plays somewhere else. X makes three, with both ends open. O blocks one end, and X
# takes the other.
#
# </details>
#
# <details>
# <summary>(c)&ensp;6 plies</summary>
#
# **Not so.** X needs only two more discs, and O cannot block both ends.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Let the class find the trap before the table shows it. Some will count only X's moves.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["safe_moves"]
# ## What each depth can see
#
# We call that position `trap`. Here is the value of each of O's moves, for four depths.

# %% jupyter={"source_hidden": true}
# The code for this table
rows = []
for depth in (1, 2, 3, 4):
    values = [-Player().value(trap.play(c), depth - 1, -inf, inf) for c in range(1, 8)]
    shown = ["loses" if v <= -1 else f"{v:+.3f}" for v in values]
    rows.append([depth, *shown, Player().choose(trap, depth)])
table(["depth", *(f"col. {c}" for c in range(1, 8)), "plays"], rows)

# %% [markdown]
# **A search cannot see beyond its horizon.** At depths 1, 2 and 3, it plays column 4, and loses.
#
# Every depth has such traps. A value is certain only if it is a forced win or loss, or if every
# play ends before the horizon. Any other value is just a guess.

# %% [markdown] slideshow={"slide_type": "skip"}
# A depth limit can also cause a stranger mistake. Suppose that the player sees a loss just inside
# its horizon. It may then make useless threats, which the opponent must answer. That moves the loss
# beyond the horizon, so the player thinks that it has escaped. This delaying of something bad is
# called the **horizon effect**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Is our evaluation any good?
#
# `Gambler` searches in the same way, but its guess is a random number (always the same one for the
# same position). `duel` plays one whole game between two players.


# %%
class Gambler(Player):
    def guess(self, game: ConnectFour) -> float:
        return Random(game.mine + 2 * game.theirs).uniform(-0.5, 0.5)


Entrant = tuple[Player, int]  # a player, and the depth to which it searches


def duel(game: ConnectFour, mover: Entrant, other: Entrant) -> int:
    if not game.moves():
        return game.outcome()
    player, depth = mover
    return -duel(game.play(player.choose(game, depth)), other, mover)


# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# Ask for guesses before you show the result. Then let the room play against the program together.
# That ends the first sitting. Exercises 12.1 to 12.4 need only part 1.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A good guess can be worth more than a deeper search
#
# Each match has fourteen games: seven different first moves, and each side plays both colours.

# %% jupyter={"source_hidden": true}
# The code for this table
starts = [empty.play(column) for column in empty.moves()]
rows = []
for depth in (2, 4):
    ours, rival = (Player(), 2), (Gambler(), depth)
    scores = [duel(start, ours, rival) for start in starts]
    scores += [-duel(start, rival, ours) for start in starts]
    rows.append([f"the gambler at depth {depth}", *map(scores.count, (1, 0, -1))])
table(["our player, at depth 2, against", "won", "drew", "lost"], rows)

# %% [markdown]
# Fourteen games are only a small sample, but our player is clearly ahead.
#
# This is also how you improve an evaluation. Change one number, and let the new version play
# against the old one.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Play against your own program
#
# Your opponent is our `Player`, with a depth of 4.


# %% jupyter={"source_hidden": true}
# The code for this board
def four_plies(game: ConnectFour) -> int:
    return Player().choose(game, depth=4)


play(empty, opponent=four_plies)

# %% [markdown] slideshow={"slide_type": "slide"}
# # Part 2: time limits and exact answers
#
# **So far:**
#
# - A position is two **bitboards**, so moves are fast.
# - `Player` runs alpha-beta down to a **depth limit**. There, an **evaluation function** guesses
#   the value.
# - It cannot see beyond that **horizon**, so it can walk into a trap.
#
# **How deep should we search? And when can we stop guessing?**

# %% [markdown] slideshow={"slide_type": "skip"}
# <span class="notebook-only">If you have closed the notebook since part 1, click on this cell and
# choose **Run ▸ Run All Above Selected Cell**.</span>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Part 2 takes 60 minutes. Draw the trap again, and ask which depth sees it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Search deeper until the time is up
#
# Search to depth 1, then 2, then 3, and so on. Play the last answer. This is **iterative
# deepening**. We count nodes and not seconds, so that every run gives the same result.


# %%
# %%add_to Player
def deepen(self, game: ConnectFour, budget: int) -> dict[int, tuple[int, int]]:
    rounds = {}
    for depth in range(1, game.width * game.height + 1):
        before = self.nodes
        rounds[depth] = self.choose(game, depth), self.nodes - before
        if self.nodes >= budget:
            break
    return rounds


# %%
rounds = Player().deepen(trap, budget=10_000)
print("the column chosen in each round:", [move for move, _ in rounds.values()])

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Someone will say that the earlier rounds are wasted. The chart answers that.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The repeated work is only a small part
#
# The last round costs more than all the others together. And we always have a move ready when the
# time is up.

# %% jupyter={"source_hidden": true}
# The code for this chart
bars({f"depth {depth}": nodes for depth, (_, nodes) in rounds.items()}, unit="nodes")

# %% [markdown] slideshow={"slide_type": "skip"}
# Our loop lets the last round go over its budget. A player with a real clock stops that round when
# the time is up, and uses the answer of the round before. It can also try that answer first in the
# next round, which is good move ordering. The course's `best_move` does both.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Near the end, we can stop guessing
#
# Eighteen squares are left, and it is X's turn. Can X force a win?

# %%
endgame = empty.from_moves("557415525133356143113172")
draw(endgame)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# Let the class try to find the win. The next three slides revise lecture 11.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A solver searches to the end
#
# We will add one idea at a time, and count the nodes of each version. The first version tries the
# moves from left to right, and does not use its table yet.


# %%
class Solver:
    def __init__(self) -> None:
        self.nodes = 0
        self.bounds: dict[ConnectFour, tuple[int, int]] = {}

    def order(self, game: ConnectFour) -> list[int]:
        return game.moves()


# %%
Solver().order(endgame)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Begin with plain alpha-beta
#
# Every value is from −1 to +1, so that is our window. The search now stops as soon as it finds a
# win.


# %%
# %%add_to Solver
def value(self, game: ConnectFour, alpha: int = -1, beta: int = 1) -> int:
    self.nodes += 1
    moves = self.order(game)
    if not moves:
        return game.outcome()
    for move in moves:
        alpha = max(alpha, -self.value(game.play(move), -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


# %%
plain = Solver()
print(f"value {plain.value(endgame)} from {plain.nodes} nodes")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Add the transposition table
#
# So X can force a win. Can we find that with less work? First we add the table of bounds from
# [lecture 11](11_alpha_beta.ipynb).


# %%
class WithTable(Solver):
    def value(self, game: ConnectFour, alpha: int = -1, beta: int = 1) -> int:
        low, high = self.bounds.get(game, (-1, 1))
        if low == high or low >= beta:
            return low
        if high <= alpha:
            return high
        result = super().value(game, alpha, beta)
        low = result if result > alpha else low
        high = result if result < beta else high
        self.bounds[game] = low, high
        return result


# %%
WithTable().value(endgame)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Try the centre first
#
# More lines go through the middle columns, so the best move is often there. We sort the moves by
# their distance from the centre.


# %%
class CentreFirst(WithTable):
    def order(self, game: ConnectFour) -> list[int]:
        return sorted(game.moves(), key=lambda c: abs(2 * c - game.width - 1))


# %%
CentreFirst().order(empty)

# %% [markdown]
# This is only a heuristic. If it is wrong, the search takes longer, but the answer is the same.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# At the chart, ask for each bar why the answer cannot change. The forced moves are pruning, as in
# lecture 9, and they need a proof. The order needs no proof.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Skip the moves that cannot be the best
#
# If you can win at once, do it. If not, and your opponent could win at once, you must block: every
# other move loses. This is not a guess. **It proves that the other moves need no search.**


# %%
class Alert(CentreFirst):
    def order(self, game: ConnectFour) -> list[int]:
        moves = super().order(game)
        for discs in (game.mine, game.theirs):  # first my win, then their threat
            for move in moves:
                if has_four(discs | game.landing(move), game.height):
                    return [move]
        return moves


# %%
Alert().order(trap), Alert().order(empty.from_moves("17171"))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Each idea saves work, and the answer stays the same

# %% jupyter={"source_hidden": true}
# The code for this chart
ideas = {
    "+ table": WithTable(),
    "+ centre first": CentreFirst(),
    "+ forced moves": Alert(),
}
answers = [solver.value(endgame) for solver in ideas.values()]
work = {"alpha-beta": plain.nodes} | {name: it.nodes for name, it in ideas.items()}
bars(
    work,
    unit="nodes searched",
    log=True,
    caption=f"Values with each idea: {answers}. Look-ups are not counted.",
)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: which bottom square is on the most lines?
#
# We tried the centre first because more lines of four go through it. Now the board is only 4 by 4.

# %% jupyter={"source_hidden": true}
# The code for this picture
draw(ConnectFour(4, 4))

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;A corner</summary>
#
# **Right.** It is on a row, a column and a diagonal. A middle square is on no diagonal of four.
#
# </details>
#
# <details>
# <summary>(b)&ensp;A middle square</summary>
#
# **Not so.** Count its lines: one row and one column. Its diagonals are too short.
#
# </details>
#
# <details>
# <summary>(c)&ensp;They are all the same</summary>
#
# **Not so.** Each is on one row and one column. But look at the diagonals too.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Then ask what “centre first” will do on this board. Its reason has gone, so we must measure.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Small boards can be solved from the start

# %% jupyter={"source_hidden": true}
# The code for this table
rows = []
for width, kind in [(4, WithTable), (4, CentreFirst), (4, Alert), (5, Alert)]:
    solver = kind()
    result = solver.value(ConnectFour(width, 4))
    rows.append((f"{width} by 4", kind.__name__, result, solver.nodes))
table(["board", "solver", "value", "nodes searched"], rows)

# %% [markdown]
# Both boards are draws. On the 4 by 4 board, the reason for “centre first” is not true, and that
# order doubles the work.
#
# A heuristic that helps in one game may not help in another. **Measure it on several positions.**

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The course's solver uses a few more ideas
#
# It avoids moves that give the opponent a win. It also tries first the moves that make the most
# threats.

# %%
print("5 by 5 has the score", games.ConnectFour(5, 5).score())

# %% [markdown]
# A score of 0 is a draw. A win is positive, and a faster win scores more. In our endgame, X wins
# with column 4. This solver needs fewer nodes than ours, although it also finds the *fastest* win.

# %%
games.ConnectFour.from_moves("557415525133356143113172").analyse()

# %% [markdown]
# The empty 7 by 6 board is too large for plain Python, but it has been solved. In 1988, James Allen
# and Victor Allis each showed that the first player can force a win.

# %% [markdown] slideshow={"slide_type": "skip"}
# On the 7 by 6 board, a win scores 22 minus the number of discs that the winner has played. So a
# score of 3 is a win with the 19th disc. A loss scores the negative of the opponent's win. This way
# of scoring, and several of the solver's ideas, come from Pascal Pons' tutorial on solving Connect
# Four.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Guess when you must, and be exact when you can
#
# That is the answer to our question, and this opponent plays in that way. It thinks for about one
# second.

# %%
play(games.ConnectFour())

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Let the room play against the program together.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Bring your own game
#
# If two players take turns, a frozen dataclass with three methods is enough. In this game, a move
# takes a square number of counters: 1, 4, 9, and so on.


# %%
@dataclass(frozen=True)
class Squares:
    left: int

    def moves(self) -> list[int]:
        return [n * n for n in range(1, self.left + 1) if n * n <= self.left]

    def play(self, taken: int) -> "Squares":
        return Squares(self.left - taken)

    def outcome(self) -> int:
        return -1


# %%
print("lost:", [n for n in range(40) if solve(Squares(n)).value < 0])

# %% [markdown] slideshow={"slide_type": "skip"}
# All the tools of the course work on it at once. `alpha_beta` is the plain search of lecture 11,
# with no table. It is slower than `solve`, and finds the same lost positions.

# %% slideshow={"slide_type": "skip"}
print("lost:", [n for n in range(25) if alpha_beta(Squares(n)) < 0])

# %% slideshow={"slide_type": "skip"}
show(Squares(6), value=lambda game: solve(game).value)

# %% slideshow={"slide_type": "skip"}
explore(Squares(40))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# The next slide makes a good small project. A good report has one picture, one table, one proof and
# one surprise.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Try it with a game of your own
#
# Invent a small game, or look up the rules of Hexapawn, Chomp or Domineering.
#
# 1. **Write** its position, `moves`, `play` and `outcome`. Prove that every play ends.
# 2. **Draw** a small case with `show`, and check it by hand.
# 3. **Measure** it with `explore`. How many nodes does it have, and how many positions?
# 4. **Solve** it with `solve`. Make a table of the small cases, and look for a rule.
# 5. **Play** it with `play`. If it is too big to solve, give it an `estimate`.
#
# Does your game keep a score, give extra turns, or use dice? Then you need the next lecture.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The classes that you built
#
# Here are the game, the player and the solver in one piece, from the cells that you have run. To
# save them as a Python file, add `.save("my_connect_four.py")` to the line below.

# %% slideshow={"slide_type": "skip"}
whole_class(ConnectFour, Player, Alert)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Claude Shannon proposed a depth limit and an evaluation function for chess in 1950. Hans Berliner
# named the horizon effect in 1973. In 1997, the computer Deep Blue won a match against the world
# chess champion, Garry Kasparov. It used alpha-beta and an evaluation function, as we do.
#
# **Read more:** Pascal Pons, *Solving Connect 4: How to Build a Perfect AI*, a tutorial online.
# John Tromp's *Connect Four Playground* gives the results for many sizes of board.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/12_connect_four.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from typing import Any

from lib import Game, check, draw, games

three = games.ConnectFour.from_moves("17171")  # the course's finished ConnectFour
threat = games.ConnectFour.from_moves("4455")
draw([three, threat], labels=["three", "threat"])

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 12.1 How full is a column? (warm-up)
#
# `taken` is the bitboard of all the discs, on a board that is `height` squares high. Return the
# number of discs in `column`. The columns are counted from 1.
#
# For example, `discs_in_column(0b11_0000001, 2, 6)` is `2`.


# %% slideshow={"slide_type": "skip"}
def discs_in_column(taken: int, column: int, height: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(discs_in_column)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Each column uses `height + 1` bits. Shift the column that you want down to bit 0.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# After the shift, `& ((1 << height) - 1)` keeps only that column. Then `.bit_count()` counts its
# 1s.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 12.2 The mirror image (practice)
#
# A position and its mirror image have the same value, so they could share one entry in the table.
# Return the mirror image of the bitboard `discs`: left and right change places.
#
# For example, `mirrored(0b11, 7, 6)` is `0b11 << 42`: the two discs go from column 1 to column 7.


# %% slideshow={"slide_type": "skip"}
def mirrored(discs: int, width: int, height: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(mirrored)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Move whole columns, and not single bits. The discs in a column must stay in the same order.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Take the columns from the low end of `discs`, one at a time. Before you add a column to the
# result, shift the result up by one column.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 12.3 Do not give the game away (practice)
#
# Return a list of the moves that do not lose at once, in any order. Leave out two kinds of move:
#
# - a move that ends the game with your loss (in some games, the player who moves last loses);
# - a move after which your opponent can end the game with a win.
#
# `game` may be any game, and it may be over already. Use only `moves`, `play` and `outcome`.
#
# For example, `safe_moves(three)` is `[1]`.


# %% slideshow={"slide_type": "skip"}
def safe_moves(game: Game[Any]) -> list[Any]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(safe_moves)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Look two plies ahead. Whose turn is it then? So what does an outcome of −1 mean there?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Write a helper function that says whether a game is over with a given outcome. A move is not safe
# if it leads to a finished game with the outcome +1. It is also not safe if some reply leads to a
# finished game with the outcome −1.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 12.4 A certain win within the horizon (exam question)
#
# Return whether the player to move can force a win within `plies` moves. Count the moves of both
# players. `plies` may be 0, and the game may be over already. Use only `moves`, `play` and
# `outcome`. Why can we trust `True`, although the search has a depth limit? What does `False` mean?
#
# For example, `wins_within(threat, 3)` is `True`, and `wins_within(threat, 2)` is `False`.


# %% slideshow={"slide_type": "skip"}
def wins_within(game: Game[Any], plies: int) -> bool:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(wins_within)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# You need *some* move for which *all* the replies lose. Be careful when there are no replies: the
# game may be a draw.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Write a second function, `loses_within`. Both functions first test whether the game is over, and
# then whether any plies are left. One uses `any`, and the other uses `all`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"} tags=["notebook-only"]
# ## How far have you got?
#
# Run this cell to see which exercises you have passed, and which one comes next.

# %% slideshow={"slide_type": "skip"} tags=["unrun"]
from lib import progress

progress()

# %% [markdown] slideshow={"slide_type": "skip"} tags=["next"]
# Next: [13. Scores, extra turns and dice](13_chance.ipynb)
