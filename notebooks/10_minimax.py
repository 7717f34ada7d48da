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

# %% [markdown] needs=["05"] slideshow={"slide_type": "slide"}
# # 10. Minimax
#
# In the game of **Nim**, there are some heaps of counters. A move takes one or more counters from
# one heap. The player who takes the last counter wins.
#
# **Is it better to go first or second? And can either player force a win at tic-tac-toe?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Any

from lib import Game, draw, explore, play, show, steps, table, trace, whole_class
from lib.boards import Grid, Heaps

draw(Heaps([3, 4, 5]))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# The lecture takes 89 minutes. Play 3 4 5 against a volunteer, and let them choose who starts.
# Whenever you can, leave 1 4 5, or 1 2 3, or two equal heaps.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A position of Nim is its heaps
#
# A move says which heap, counting from 0, and how many counters to take. Both players have the same
# moves, so we do not need to store whose turn it is.

# %%
Take = tuple[int, int]


@dataclass(frozen=True)
class Nim:
    heaps: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(map(str, self.heaps))

    def moves(self) -> list[Take]:
        return [(i, n) for i, size in enumerate(self.heaps) for n in range(1, size + 1)]


# %%
Nim((1, 2)).moves()

# %% [markdown] slideshow={"slide_type": "skip"}
# Read the two `for`s as two loops: for each heap, for each number that we can take from it.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# The class has seen several classes like this one, so go quickly.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["Kayles"]
# ## If it is your turn and nothing is left, you have lost
#
# As in [lecture 5](05_game_trees.ipynb), `outcome` gives the result for **the player to move**: +1
# is a win, 0 is a draw, and −1 is a loss.


# %%
# %%add_to Nim
def play(self, move: Take) -> Nim:
    i, n = move
    return Nim((*self.heaps[:i], self.heaps[i] - n, *self.heaps[i + 1 :]))


def outcome(self) -> int:
    return -1


def move_name(self, move: Take) -> str:
    return f"{move[1]} from {self.heaps[move[0]]}"


# %%
Nim((3, 4, 5)).play((0, 2))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Here is the whole game for heaps of 1 and 2
#
# We call the players **Max** (he moves first) and **Min** (she moves second). Each move removes a
# counter, so every play ends. Max wins the plays of odd length. “1 from 2” takes one counter from a
# heap of two.

# %%
show(Nim((1, 2)), levels=("Max", "Min"))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: who wins with heaps of 1 and 2?
#
# Max wins three of the five plays, and Min wins two. Both players play perfectly.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(Nim((1, 2)), levels=("Max", "Min"), sideways=True)

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Max, 3 times in 5</summary>
#
# **Not so.** That counts plays. But the players do not move at random: they choose.
#
# </details>
#
# <details>
# <summary>(b)&ensp;Max, if he is careful</summary>
#
# **Right.** He must leave 1 1. Then Min loses after *each* of her moves.
#
# </details>
#
# <details>
# <summary>(c)&ensp;Min</summary>
#
# **Not so.** She wins if Max empties a heap. But she cannot make him do that.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Some students will count leaves. Bring out the two parts of the answer. You need only *one* good
# move of your own, but it must work against *all* the replies.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Pass the values up the tree
#
# Score each leaf **for Max**: −1 if he cannot move, and +1 if Min cannot. Max picks the child with
# the highest value, and Min picks the lowest. This is **minimax**.


# %%
@trace
def max_value(game: Game[Any]) -> int:
    if not game.moves():
        return game.outcome()
    return max(min_value(game.play(move)) for move in game.moves())


@trace
def min_value(game: Game[Any]) -> int:
    if not game.moves():
        return -game.outcome()
    return min(max_value(game.play(move)) for move in game.moves())


# %% [markdown]
# On Min's turn, `outcome` is her result, so we change its sign. Two functions that call each other
# use **mutual recursion**.

# %% [markdown] slideshow={"slide_type": "skip"}
# The type `Game[Any]` allows any class that has `moves`, `play` and `outcome`.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# Fill in the values on the board before you step through them. Keep asking: whose turn is it, and
# what does that player want?
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The values go from the leaves to the root
#
# Every leaf is `0 0`. Its value depends on whose turn it is there.

# %%
steps(max_value.trace(Nim((1, 2))), levels=("Max", "Min"), code=False)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The value is a promise, for both players
#
# > **Claim.** Say that a position has the value $v$. Then Max can get at least $v$, whatever Min
# > does. And Min can stop him from getting more than $v$, whatever he does.
#
# **Base.** At a leaf, the result is $v$.
#
# **Step.** Suppose that the claim is true for the children, and that it is Max's turn. One child
# has the value $v$, so he can go there and get at least $v$. No child has a higher value, so
# wherever he goes, Min can stop him from getting more. If it is Min's turn, the argument is the
# same, with the players exchanged.
#
# So minimax does not need a perfect opponent. If your opponent makes a mistake, your result is the
# same or better.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["POINT_OF_VIEW"]
# ## One function can play both sides
#
# What is good for me is exactly as bad for you. So give every value for **the player to move**, and
# change its sign when it goes up a level. This form is called **negamax**.


# %%
@trace
def negamax(game: Game[Any]) -> int:
    if not game.moves():
        return game.outcome()
    return max(-negamax(game.play(move)) for move in game.moves())


# %%
negamax(Nim((1, 2)))

# %% [markdown]
# Say that my two moves give you +1 and −1. Then they give me −1 and +1, and I take the larger.
#
# The number of legal moves to choose from is the **branching factor**, $b$. If the tree has depth
# $d$, we make $O(b^d)$ calls.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Leave out the minus sign live. Then every position seems to be lost, because the −1 of a leaf
# reaches the root unchanged.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["winning_moves", "moves_to_win"]
# ## A position is won if some move leaves a lost position
#
# It is lost if every move leaves a won position. Here, each value is for the player to move.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(Nim((1, 2)), value=negamax, highlight=[(1, 1)], levels=("Max", "Min"))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Remember the values, and pick the best move
#
# We add the cache from [lecture 8](08_trees_to_graphs.ipynb). My best move gives my opponent the
# lowest value.


# %%
@cache
def value(game: Game[Any]) -> int:
    if not game.moves():
        return game.outcome()
    return max(-value(game.play(move)) for move in game.moves())


def best_move(game: Game[Any]) -> Any:
    return min(game.moves(), key=lambda move: value(game.play(move)))


# %%
heaps = Nim((3, 4, 5))
after = heaps.play(best_move(heaps))
print(f"{heaps} is worth {value(heaps)}: leave {after}, which is worth {value(after)}")

# %% [markdown]
# `lambda move: …` is a small function with no name. `min` calls this `key` function on each move,
# and returns the *move* with the lowest result.

# %% [markdown] slideshow={"slide_type": "skip"}
# The cache saves a lot of work, even for a game as small as this.

# %% slideshow={"slide_type": "skip"}
print(explore(heaps).nodes, "nodes, but", explore(heaps).positions, "positions")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Ask the solver which positions are lost
#
# It tells us to go first, and to leave 1 4 5. But why? Start with just two heaps.

# %% jupyter={"source_hidden": true}
# The code for this table
rows = []
for a in range(5):
    rows.append([a, *("lost" if value(Nim((a, b))) < 0 else "·" for b in range(5))])
table(["heaps", *map(str, range(5))], rows)

# %% [markdown]
# Two equal heaps are lost. Whatever you do to one heap, your opponent does to the other.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# If the class has not seen binary, count to seven together first. Then give them time with the
# bits, before you show the answer. This discovery is the best moment of the lecture.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## With three heaps, write the sizes in binary
#
# In **binary**, the digits (or **bits**) are worth 4, 2 and 1. So 5 = 4 + 1 is `101`.
#
# Here are all the lost positions with three different heaps, up to size 7. Look at the columns of
# bits. What do they have in common?

# %% jupyter={"source_hidden": true}
# The code for this table
lost = [trio for trio in combinations(range(1, 8), 3) if value(Nim(trio)) < 0]
print(*(f"{a} {b} {c}" for a, b, c in lost), sep="    ")
for heap in range(3):
    print(*(f" {trio[heap]:03b} " for trio in lost), sep="    ")

# %% [markdown] slideshow={"slide_type": "fragment"}
# > Every column has an **even** number of 1s.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Xor finds the columns with an odd number of 1s
#
# The operation **xor**, written `^`, gives a 1 where two bits are different. So in binary,
# `011 ^ 100` is `111`, and `111 ^ 101` is `010`. Our guess is that **a position is lost exactly
# when its xor is 0.**


# %%
# %%add_to Nim
def xor(self) -> int:
    total = 0
    for size in self.heaps:
        total = total ^ size
    return total


# %%
cube = [Nim((a, b, c)) for a in range(10) for b in range(10) for c in range(10)]
agreed = sum((value(game) < 0) == (game.xor() == 0) for game in cube)
print("the guess is right for", agreed, "of", len(cube), "positions")

# %% [markdown]
# That is good evidence, but it is not a proof. Charles Bouton proved it for all heaps in 1901.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# After the proof, let the class use the rule to beat you at 2 5 6.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["nim_move"]
# ## Why the xor rule is right
#
# Call a position **balanced** if every column has an even number of 1s. That means that its xor is 0.
#
# **From a balanced position, every move leads to an unbalanced one.** A move changes only one heap.
# So in some column exactly one bit changes, and that column becomes odd.
#
# **From an unbalanced position, some move leads to a balanced one.** Find the leftmost odd column,
# and pick a heap that has a 1 there. In that heap, change the bit of every odd column. Its leftmost
# change is from 1 to 0, so the heap gets smaller: this is a legal move.
#
# So if you leave a balanced position, you can do it again on every turn. The empty position is
# balanced, so you will be the one who leaves it, and you win.

# %% jupyter={"source_hidden": true}
# The code for this example
total = Nim((3, 4, 5)).xor()
print(f"011, 100 and 101 have the xor {total:03b}. So change 011 to {3 ^ total:03b}.")

# %% [markdown] slideshow={"slide_type": "skip"}
# In 3 4 5, only the middle column is odd. Only the heap of 3 has a 1 there. Changing that bit turns
# the 3 into a 1, and leaves 1 4 5. That is the same move that the solver found.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Tic-tac-toe: a position is nine squares
#
# The squares have the numbers 0 to 8, row by row. X starts, so the number of empty squares tells us
# whose turn it is.


# %%
@dataclass(frozen=True)
class TicTacToe:
    cells: str = "........."

    def player(self) -> str:
        return "X" if self.cells.count(".") % 2 == 1 else "O"

    def play(self, square: int) -> "TicTacToe":
        return TicTacToe(self.cells[:square] + self.player() + self.cells[square + 1 :])


# %%
TicTacToe().play(4).play(0)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Point out that the class needs no field for the turn.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Three in a line ends the game
#
# `has_line` looks for three squares that are all equal, and not empty.

# %%
ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
COLUMNS = [(0, 3, 6), (1, 4, 7), (2, 5, 8)]
LINES = [*ROWS, *COLUMNS, (0, 4, 8), (2, 4, 6)]


# %%
# %%add_to TicTacToe
def has_line(self) -> bool:
    cells = self.cells
    return any(cells[a] == cells[b] == cells[c] != "." for a, b, c in LINES)


def moves(self) -> list[int]:
    return [] if self.has_line() else [i for i in range(9) if self.cells[i] == "."]


# %%
TicTacToe("XX.OO....").moves(), TicTacToe("XXXOO....").moves()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what are the outcomes of these two boards?
#
# Remember whose result `outcome` gives.

# %% jupyter={"source_hidden": true}
# The code for this picture
draw([Grid(["XXX", "OO.", "..."]), Grid(["XX.", "OOO", "X.."])])

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;+1 and −1</summary>
#
# **Not so.** Those are the results for X. But `outcome` gives the result for the player to move.
#
# </details>
#
# <details>
# <summary>(b)&ensp;−1 and +1</summary>
#
# **Not so.** On the right it is X's turn, and X has lost.
#
# </details>
#
# <details>
# <summary>(c)&ensp;−1 and −1</summary>
#
# **Right.** A line always belongs to the player who has just moved. So the player to move has lost.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Many will give the results for X. Two slides later, point out that we have not changed `value` at
# all. Check one node on each level.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The outcome, and a board to draw
#
# The `clicks` of a board say which move to make when someone clicks on a square. The squares in
# `won` get a thick outline.


# %%
# %%add_to TicTacToe
def outcome(self) -> int:
    return -1 if self.has_line() else 0


def board(self) -> Grid:
    cells = self.cells
    clicks = {(square // 3, square % 3): square for square in self.moves()}
    full = [(a, b, c) for a, b, c in LINES if cells[a] == cells[b] == cells[c] != "."]
    won = [(square // 3, square % 3) for line in full for square in line]
    return Grid([cells[:3], cells[3:6], cells[6:]], clicks=clicks, winning_line=won)


# %%
TicTacToe("XXXOO....").outcome(), TicTacToe("XOXXOOOXX").outcome()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The same solver plays the new game
#
# This is the board from the first page of the course. X's winning move gives O the value −1.

# %% jupyter={"source_hidden": true}
# The code for this picture
puzzle = TicTacToe("XOO..X.XO")
show(puzzle, value=value, highlight=[best_move(puzzle)], levels=("X", "O"))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How big is the whole game?
#
# `results` counts the plays that X wins, that O wins, and that end in a draw. A `Counter` is a
# dictionary of counts, and we can add two of them.


# %%
@cache
def results(game: TicTacToe) -> Counter[str]:
    if not game.moves():
        last_player = "O" if game.player() == "X" else "X"
        return Counter({last_player if game.has_line() else "draw": 1})
    tally: Counter[str] = Counter()
    for move in game.moves():
        tally += results(game.play(move))
    return tally


# %% jupyter={"source_hidden": true}
# The code for this table
size, tally = explore(TicTacToe()), results(TicTacToe())
row = (size.nodes, size.leaves, tally["X"], tally["O"], tally["draw"], size.positions)
table(["nodes", "games", "X wins", "O wins", "draws", "positions"], [row])

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# If time is short, show only the table here, and leave out the next slide.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Many positions are the same, but turned or mirrored
#
# These eight boards must all have the same value. This is called **symmetry**. If we count each
# such family only once, there are far fewer than 5,478 positions.


# %% jupyter={"source_hidden": true}
# The code for this picture
def family(game: TicTacToe) -> list[TicTacToe]:
    quarter_turn = (6, 3, 0, 7, 4, 1, 8, 5, 2)  # where each square gets its mark from
    turns = [game.cells]
    for _ in range(3):
        turns.append("".join(turns[-1][square] for square in quarter_turn))
    mirrors = [cells[6:] + cells[3:6] + cells[:3] for cells in turns]
    return [TicTacToe(cells) for cells in turns + mirrors]


families: set[frozenset[TicTacToe]] = set()
layer = {TicTacToe()}
while layer:  # the positions after no moves, after one, and so on
    families.update(frozenset(family(game)) for game in layer)
    layer = {game.play(move) for game in layer for move in game.moves()}
labels = ["as it is", "turned 90°", "turned 180°", "turned 270°", *["mirrored"] * 4]
example = family(TicTacToe("XO..X...."))
draw(example, labels=labels, columns=4, caption=f"One of {len(families)} families")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## X wins most of the plays. Can X force a win?
#
# No. Because of symmetry, X has only three different first moves. With perfect play, each leads to
# a draw.

# %% jupyter={"source_hidden": true}
# The code for this picture
openings = [TicTacToe().play(square) for square in (0, 1, 4)]
draw(openings, labels=[f"value {value(game)}" for game in openings])

# %% slideshow={"slide_type": "fragment"}
corner = TicTacToe().play(0)
[move for move in corner.moves() if value(corner.play(move)) == 0]

# %% [markdown]
# But O must be careful. If X starts in a corner, every reply except the centre loses.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Try to beat your own program
#
# <span class="notebook-only">Run the cell, and click on a square.</span> Your opponent is the
# `best_move` that we wrote.

# %%
play(TicTacToe(), opponent=best_move)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Let the class play both games, and press *Show values*. Ask why the program always takes the first
# of several equally good moves, and whether that matters.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Give Nim a board too


# %%
# %%add_to Nim
def board(self) -> Heaps:
    return Heaps(self.heaps, clicks={move: move for move in self.moves()})


# %%
draw([heaps, heaps.play(best_move(heaps))], labels=["xor is 2: won", "xor is 0: lost"])

# %% [markdown] slideshow={"slide_type": "slide"}
# ## You can win this game
#
# Go first, and always leave an xor of 0. If you make one mistake, you will lose.

# %%
play(Nim((3, 4, 5)), opponent=best_move)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to our two questions

# %%
value(Nim((3, 4, 5))), value(TicTacToe())

# %% [markdown]
# Go first at this Nim. Tic-tac-toe is a draw.
#
# - The **value** of a position is its result with perfect play. To find it, **change the signs** of
#   the children's values, and take the largest.
# - This works when two players take turns, and one wins what the other loses (a **zero-sum** game).
#   There must be no luck, no hidden information and no endless play.
# - Counting wins does not give the value. One good reply is enough, however many bad ones there
#   are.
#
# Our solver looks at every move, even after it has found a win. Next time we will fix that.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Ask which well-known games fit the conditions (Connect Four, and chess with its rules for a draw).
# Ask which do not (most card games, and backgammon).
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The program that you built
#
# Here are the two games and the solver in one piece, from the cells that you have run. To save them
# as a Python file, add `.save("my_minimax.py")` to the line below.

# %% slideshow={"slide_type": "skip"}
whole_class(Nim, TicTacToe, best_move)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Charles Bouton published the theory of Nim in 1901. John von Neumann proved his minimax theorem in 1928.
# In 1950, Claude Shannon described how a computer could use minimax to play chess.
#
# **Read more:** Stuart Russell and Peter Norvig, *Artificial Intelligence: A Modern Approach*, the
# chapter on adversarial search. Claude Shannon, “Programming a Computer for Playing Chess”.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/10_minimax.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from dataclasses import dataclass
from functools import cache
from typing import Any

from lib import Game, check, games


@cache
def value(game: Game[Any]) -> int:
    if not game.moves():
        return game.outcome()
    return max(-value(game.play(move)) for move in game.moves())


value(games.Nim((1, 2)))  # games.Nim is the course's finished Nim

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 10.1 All the winning moves (warm-up)
#
# Return a list of every move that lets the player to move force a win, in any order. `game` may be
# any small game, and it may be over already. You may use `value`.
#
# For example, `winning_moves(games.Nim((1, 2)))` is `[(1, 1)]`.


# %% slideshow={"slide_type": "skip"}
def winning_moves(game: Game[Any]) -> list[Any]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(winning_moves)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# After your move, whose result does `value` give?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Keep the moves that lead to a position with the value −1. A draw is not a win.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 10.2 Nim without a search (practice)
#
# Return a winning move of Nim, as (index of the heap, counters taken). Return `None` if there is no
# winning move. If there are several, any of them is right. A heap may be empty, or it may hold
# millions of counters.
#
# For example, `nim_move([3, 4, 5])` is `(0, 2)`.


# %% slideshow={"slide_type": "skip"}
def nim_move(heaps: list[int]) -> tuple[int, int] | None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(nim_move)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The proof of the xor rule says how to find the move.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Let `total` be the xor of all the heaps. To balance the position, a heap must become
# `size ^ total`. That is a legal move only if it is smaller than `size`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 10.3 The rules of Kayles (practice)
#
# Bowling pins stand in a row. `I` is a pin that is standing, and `.` is a gap. A move knocks down
# one pin, or two pins that stand next to each other. The player who knocks down the last pin wins.
# Finish the class. A move is (index of the first pin, number of pins). `outcome` is used only when
# the game is over, and gives +1, 0 or −1 for the player to move. Then use `value` to find out who
# wins with a full row, and look for a simple reason.
#
# For example, `Kayles("II.I").moves()` is `[(0, 1), (0, 2), (1, 1), (3, 1)]`, in any order, and
# `Kayles("II.I").play((0, 2))` is `Kayles("...I")`.


# %% slideshow={"slide_type": "skip"}
@dataclass(frozen=True)
class Kayles:
    pins: str

    def moves(self) -> list[tuple[int, int]]:
        raise NotImplementedError

    def play(self, move: tuple[int, int]) -> "Kayles":
        raise NotImplementedError

    def outcome(self) -> int:
        raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(Kayles)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# A pin that falls leaves a gap, so the string keeps its length. `outcome` gives the result for the
# player to move.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# `(i, n)` is a move if the slice `pins[i : i + n]` equals `"I" * n`. To play it, replace that slice
# by `"." * n`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 10.4 How soon can you win? (exam question)
#
# If the player to move can force a win, return the number of moves that it takes. Count the moves
# of both players. The winner tries to finish as soon as possible, and the loser tries to play as
# long as possible. If there is no forced win, return `None`.
#
# In some games, the player who moves last loses. So a game may be over already, with a win for the
# player to move. That takes 0 moves.
#
# For example, `moves_to_win(games.Nim((1, 2)))` is `3`, and `moves_to_win(games.Nim((1, 1)))` is
# `None`.


# %% slideshow={"slide_type": "skip"}
def moves_to_win(game: Game[Any]) -> int | None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(moves_to_win)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Write a second function, which returns how many moves a *lost* position lasts. Each of the two
# functions calls the other.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# To win, you need one move that leaves a lost position, and you take the fastest. You are lost if
# *every* move leaves a won position, and then you take the slowest.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## On paper
#
# In an exam, you have no computer. Copy the picture on to paper, and fill it in. Only then open the
# answer.
#
# These games end with a score, and every number in the tree is the score for the first player, Max.
# So do not change any signs. Max takes the largest value of the children, and Min takes the
# smallest. Work from the leaves up.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 10.5 Fill in a game tree

# %% slideshow={"slide_type": "skip"}
from lib import question

question("minimax", seed=1)

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 10.6 Fill in another tree

# %% slideshow={"slide_type": "skip"}
question("minimax", seed=2)

# %% [markdown] slideshow={"slide_type": "skip"}
# <span class="notebook-only">For more practice, change the seed to any other whole number, and run
# the cell again.</span>

# %% [markdown] slideshow={"slide_type": "skip"} tags=["notebook-only"]
# ## How far have you got?
#
# Run this cell to see which exercises you have passed, and which one comes next.

# %% slideshow={"slide_type": "skip"} tags=["unrun"]
from lib import progress

progress()

# %% [markdown] slideshow={"slide_type": "skip"} tags=["next"]
# Next: [11. Alpha-beta](11_alpha_beta.ipynb)
