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

# %% [markdown] needs=["04"] slideshow={"slide_type": "slide"}
# # 5. Game trees
#
# Two players take turns. A move replaces two neighbouring numbers by their sum, but only if they
# are **both even or both odd**. A player who cannot move has lost.
#
# $$\Large 2 \quad 7 \quad 9 \quad 3 \quad 5 \quad 4$$
#
# **How soon can this game end? How long can it last? And what can the last row be?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass

from lib import Position, explore, show, steps, table, whole_class

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# The lecture takes 79 minutes. Let pairs of students play this row twice. Collect the lengths and
# the last rows of their games. Ask how they could be sure that they have seen every possibility.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Four things define a game with turns
#
# | | In the pair-sum game | In chess |
# |:--|:--|:--|
# | A **position** | the row of numbers | the board, whose turn it is, … |
# | Its **moves** | add two neighbours | move a piece |
# | **The end** | no move is left | checkmate, or a draw |
# | **The result** | the player who cannot move loses | a win, a loss or a draw |
#
# A position must hold everything that matters for the rest of the game. One whole series of moves,
# from the start to the end, is called a **play**.
#
# We will write these four things in Python, one at a time.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask what else a chess position must hold (for example, who may still castle).
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One new tool: a dataclass
#
# A **dataclass** lists its attributes, or **fields**. Python then writes `__init__`, `==` and a
# printed form for us.


# %%
@dataclass(frozen=True)
class Point:
    x: int
    y: int


corner = Point(3, 4)
corner, corner.x, corner == Point(3, 4)

# %% [markdown]
# With `frozen=True`, a field can never change: `corner.x = 5` is an error. We say that the object
# is **immutable**, like a string or a tuple. To get another point, we make a new one.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# This is the main new piece of Python today. Sets come later, with a slide of their own. Write the
# same class on the board with `__init__`, and ask what `==` would give then (`False`). Try
# `corner.x = 5` live.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A position is a row of numbers
#
# Both players have the same moves, so we do not store whose turn it is.


# %%
@dataclass(frozen=True)
class PairSum:
    numbers: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(map(str, self.numbers))


# %%
start = PairSum((2, 7, 9, 3, 5, 4))
print(start, start == PairSum((2, 7, 9, 3, 5, 4)))

# %% [markdown]
# The row is a tuple, which is like a list that cannot change. So nothing in a position can change.
# We will soon see why that matters.

# %% [markdown] slideshow={"slide_type": "skip"}
# The type `tuple[int, ...]` means a tuple with any number of whole numbers. `__str__` gives the
# text that `print` shows.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Point out the two pairs of brackets: the inner pair makes the tuple.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A position knows its moves
#
# A move is the index of the left number of the pair. Two numbers are both even, or both odd,
# exactly when their sum is even.


# %%
# %%add_to PairSum
def moves(self) -> list[int]:
    row = self.numbers
    return [i for i in range(len(row) - 1) if (row[i] + row[i + 1]) % 2 == 0]


def move_name(self, i: int) -> str:
    return f"{self.numbers[i]}+{self.numbers[i + 1]}"


# %%
for i in start.moves():
    print("move", i, "is", start.move_name(i))

# %% [markdown] slideshow={"slide_type": "skip"}
# The method `move_name` is optional. Pictures use it to label their edges.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Ask why the range stops at `len(row) - 1`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["Divisors"]
# ## Playing a move gives a new position


# %%
# %%add_to PairSum
def play(self, i: int) -> PairSum:
    row = self.numbers
    joined = (row[i] + row[i + 1],)  # a tuple with one item
    return PairSum(row[:i] + joined + row[i + 2 :])


# %%
for i in start.moves():
    print(start, " → ", start.play(i))

# %% [markdown]
# `+` joins the three parts into a new tuple. Notice that `start` is the same on every line.
#
# Be careful with the word: the method `play` makes one move, but *a* play is one whole game.

# %% [markdown] slideshow={"slide_type": "skip"}
# The type `PairSum` needs no quotes here, because in an `%%add_to` cell the class already exists.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The game is over when there are no moves
#
# So the end needs no method of its own. But the result does. We give it **for the player whose turn
# it is**: +1 for a win, 0 for a draw, and −1 for a loss.


# %%
# %%add_to PairSum
def outcome(self) -> int:
    return -1


# %%
end = start.play(2)
print(end, "has the moves", end.moves(), "and the outcome", end.outcome())

# %% [markdown]
# In this game, the player who cannot move always loses. So the first player can win at once, with
# 9+3.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Stress that we call `outcome` only when the game is over. Lecture 10 asks who *should* win a game
# that is not over yet.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Does every play end?
#
# Could two players keep moving for ever?

# %% [markdown] slideshow={"slide_type": "fragment"}
# No. **Each move makes the row one number shorter**, and a row with one number has no moves. So a
# row of $n$ numbers allows at most $n - 1$ moves.
#
# This is convergence again, as in lecture 1. To prove that a game ends, find a whole number that
# goes down with every move, and cannot go below zero.
#
# It also tells us that a recursion which follows the moves will end.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A game tree holds every play
#
# Its root is the start, and each move leads to a child. A node remembers the move that led to it.


# %%
class GameNode:
    def __init__(self, position: Position[int], move: int | None = None) -> None:
        self.position = position
        self.move = move
        self.children: list[GameNode] = []


# %%
root = GameNode(start)
print(root.position, root.move, root.children)

# %% [markdown]
# The tree knows nothing about sums. It works for any position that has `moves` and `play`.

# %% [markdown] slideshow={"slide_type": "skip"}
# That is what the type `Position[int]` says. Just as `list[int]` is a list whose items are whole
# numbers, this is a position whose moves are whole numbers. You do not need to write such types
# yourself.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Ask whether two nodes can hold the same position. They can: a node is a position *and* the path
# that led to it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Grow one child by hand


# %%
# %%add_to GameNode
def expand(self, move: int) -> GameNode:
    child = GameNode(self.position.play(move), move)
    self.children.append(child)
    return child


# %%
root = GameNode(start)
root.expand(1)
show(root)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## To grow the whole tree, let each child grow its own


# %%
# %%add_to GameNode
def generate(self) -> GameNode:
    self.children = []
    for move in self.position.moves():
        child = self.expand(move)
        child.generate()
    return self


# %%
small = GameNode(PairSum((1, 3, 2, 6))).generate()
len(small.children)

# %% [markdown]
# A position with no moves makes no calls. It is the base case, and it becomes a **leaf**.
#
# We empty `children` first. Then calling `generate` twice does not add every child twice.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Ask the class to draw the tree of 1 3 2 6 on paper, before you step through it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The tree grows depth first
#
# **Depth first** means that we follow one play to its end, before we start the next.

# %%
steps(small)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Here is every play of our game

# %%
tree = GameNode(start).generate()
show(tree)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Why do we make a new tuple for every move?
#
# Here is another version, which keeps a list. Its `play` *assigns* to a slice, and that changes the
# list.


# %%
class Careless:
    def __init__(self, numbers: list[int]) -> None:
        self.numbers = numbers

    def __str__(self) -> str:
        return " ".join(map(str, self.numbers))

    def moves(self) -> list[int]:
        return PairSum(tuple(self.numbers)).moves()

    def play(self, i: int) -> "Careless":
        self.numbers[i : i + 2] = [self.numbers[i] + self.numbers[i + 1]]
        return Careless(self.numbers)


# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Read `play` aloud, and then take a vote on the next slide.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what do the root and its two children hold?
#
# `play` changes `self.numbers`, and then returns `Careless(self.numbers)`. We grow two children by
# hand, with moves 1 and 2.

# %%
damaged = GameNode(Careless([2, 7, 9, 3, 5, 4]))
for move in (1, 2):
    damaged.expand(move)

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Three different rows, as before</summary>
#
# **Not so.** `Careless(self.numbers)` is a new object, but it has the *same list*.
#
# </details>
#
# <details>
# <summary>(b)&ensp;The same row, three times</summary>
#
# **Right.** There is only one list. Both moves change it, and all three nodes show the result.
#
# </details>
#
# <details>
# <summary>(c)&ensp;The root is wrong, but the children are right</summary>
#
# **Not so.** The first child shares the list, so the second move changes it too.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["CHANGED_ARGUMENT", "SHARED_LIST"]
# ## The tree of `Careless`

# %%
show(damaged)

# %% [markdown]
# The first row has been overwritten, and no error warned us. **A move must not change its parent**,
# because the parent is still needed for its other children. With a tuple in a frozen dataclass,
# this mistake is impossible.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Students often believe that a new object has a new list. Draw one list, with three arrows that
# point at it. Two names for one object are called *aliases*.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["count_plays"]
# ## Every leaf is the end of one play
#
# As in lecture 4, we ask each child and combine the answers.


# %%
# %%add_to GameNode
def size(self) -> int:
    return 1 + sum(child.size() for child in self.children)


def leaves(self) -> list[GameNode]:
    if not self.children:
        return [self]
    found: list[GameNode] = []
    for child in self.children:
        found += child.leaves()
    return found


# %%
print(tree.size(), "nodes and", len(tree.leaves()), "leaves")

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Each of the next methods visits each node once. Ask the same two questions every time. What does a
# leaf answer? How do we combine the children's answers?
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Seventeen plays, but only two endings
#
# A **set** keeps only one copy of equal things. So it gives us the different final positions.


# %%
# %%add_to GameNode
def endings(self) -> set[Position[int]]:
    return {leaf.position for leaf in self.leaves()}


# %%
sorted(map(str, tree.endings()))

# %% [markdown]
# The items of a set must be **hashable**: Python turns each one into a number, to find it quickly.
# A frozen dataclass is hashable, and equal positions give the same number.
#
# Both endings add up to 30, like the start. No move can change the total.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["plays_by_length"]
# ## The shortest and the longest play
#
# The length of the longest play is the height of the tree. For the shortest, we use `min` in place
# of `max`.


# %%
# %%add_to GameNode
def shortest(self) -> int:
    return min((1 + child.shortest() for child in self.children), default=0)


def longest(self) -> int:
    return max((1 + child.longest() for child in self.children), default=0)


# %%
tree.shortest(), tree.longest()

# %% [markdown]
# Now we know how many moves these two plays have. We do not yet know *where* they end.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Return the leaf together with its depth
#
# Each child reports a pair: a depth and a leaf. We add one for the move to that child, and keep the
# best pair so far.


# %%
# %%add_to GameNode
def shortest_leaf(self) -> tuple[int, GameNode]:
    best_depth, best_leaf = 0, self
    for child in self.children:
        depth, leaf = child.shortest_leaf()
        if best_leaf is self or depth + 1 < best_depth:
            best_depth, best_leaf = depth + 1, leaf
    return best_depth, best_leaf


# %%
depth, nearest = tree.shortest_leaf()
print(depth, "move to", nearest.position)

# %% [markdown]
# A leaf has no children, so it returns 0 and itself. `best_leaf is self` means that no child has
# reported yet, so the first child's answer is always kept.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Ask why the depth grows on the way back, while the leaf stays the same. Then let the class write
# `longest_leaf` before you show it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["longest_play"]
# ## The farthest leaf is found in the same way


# %%
# %%add_to GameNode
def longest_leaf(self) -> tuple[int, GameNode]:
    best_depth, best_leaf = 0, self
    for child in self.children:
        depth, leaf = child.longest_leaf()
        if depth + 1 > best_depth:
            best_depth, best_leaf = depth + 1, leaf
    return best_depth, best_leaf


# %%
depth, farthest = tree.longest_leaf()
print(depth, "moves to", farthest.position)

# %% [markdown]
# Why is this right? Every play begins with a move to some child. After that move, the longest play
# must continue with that child's longest play. If it did not, we could make it longer.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A longest play, from the root to its leaf

# %%
show(tree, highlight=farthest)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: can skill help in the game `1 13 2 7 9 2`?

# %%
other = GameNode(PairSum((1, 13, 2, 7, 9, 2))).generate()
print(other.size(), "nodes and", len(other.leaves()), "leaves")

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Yes: there are 20 plays, so some must be better</summary>
#
# **Not so.** Many plays can all have the same result. Look at what happens to the odd numbers.
#
# </details>
#
# <details>
# <summary>(b)&ensp;No: the first player always wins</summary>
#
# **Right.** The 1 can only join the 13, and the 7 can only join the 9. Both sums are even, so the
# row always becomes one number. That takes five moves, and the first player makes the fifth.
#
# </details>
#
# <details>
# <summary>(c)&ensp;No: the second player always wins</summary>
#
# **Not so.** Six numbers become one number in five moves. Count who makes the fifth move.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Let pairs of students play it once or twice before they vote. Many will think that more plays give
# more choice.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## All the plays in one picture
#
# We can **fold** the picture, so that equal positions are drawn only once. The 59 nodes become 15.

# %%
show(other, folded=True)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Game trees grow very fast
#
# In a row of even numbers, every pair can be added. The course's function `explore` measures a tree
# without building it.

# %%
figures = explore(PairSum((2, 4, 6, 8)))
print(figures.leaves, "plays and", figures.nodes, "nodes")

# %% jupyter={"source_hidden": true}
# The code for this table
rows = []
for n in (4, 8, 12, 16):
    figures = explore(PairSum(tuple(range(2, 2 * n + 1, 2))))
    rows.append((f"2 4 … {2 * n}", figures.leaves, figures.nodes, figures.positions))
table(["start", "plays", "nodes", "different positions"], rows)

# %% [markdown]
# With $n$ numbers there are $n - 1$ first moves, then $n - 2$, and so on. That makes $(n-1)!$
# plays. The last tree would never fit in memory. [Lecture 8](08_trees_to_graphs.ipynb) shows how
# `explore` uses the last column to measure it.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Point out that `explore` knows nothing about our class. It needs only `moves` and `play`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to our game

# %% jupyter={"source_hidden": true}
# The code for this table
rows = []
for node in (tree, other):
    endings = " or ".join(sorted(map(str, node.endings())))
    sizes = node.size(), len(node.leaves()), explore(node.position).positions
    rows.append((str(node.position), *sizes, node.shortest(), node.longest(), endings))
header = ["start", "nodes", "plays", "positions", "shortest", "longest", "endings"]
table(header, rows)

# %% [markdown]
# Our game lasts from one move to five, and it has two possible last rows.
#
# - A game is a **position** that knows its **moves**. Playing a move makes a new position.
# - The **game tree** has one leaf for every play. A question about all plays is a recursion on that
#   tree.
# - `GameNode` does not mention sums, so we can use it for other problems too.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Compare with the games from the start of the lecture. Did anyone find the win in one move?
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The classes that you built
#
# Here are `PairSum` and `GameNode` in one piece, from the cells that you have run. To save them as
# a Python file, run `whole_class(PairSum, GameNode).save("my_game_tree.py")`.

# %% slideshow={"slide_type": "skip"}
whole_class(PairSum, GameNode)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# In 1913, Ernst Zermelo studied chess in one of the first mathematical papers on games. John von
# Neumann and Oskar Morgenstern described games as trees in *Theory of Games and Economic Behavior*,
# in 1944.
#
# The games of lectures 5 to 7 come from Andrea Sterbini's course *Fondamenti di Programmazione*
# (2023).
#
# **Read more:** Elwyn Berlekamp, John Conway and Richard Guy, *Winning Ways for Your Mathematical
# Plays*. It is full of small games like ours.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/05_game_trees.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from dataclasses import dataclass

from lib import Position, check, games, show

start = games.PairSum((2, 7, 9, 3, 5, 4))  # the course's finished PairSum
show(start, depth=1)

# %% [markdown] slideshow={"slide_type": "skip"}
# In these exercises, `position` may belong to any game, and that game may be over already. Use only
# its methods `moves` and `play`.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 5.1 Count the plays (warm-up)
#
# Return the number of complete plays from `position`. Do not use `GameNode` or `explore`.
#
# For example, `count_plays(start)` is `17`.


# %% slideshow={"slide_type": "skip"}
def count_plays(position: Position[int]) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(count_plays)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Each play ends at one leaf. How many plays are there from a position that has no moves?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A finished game has one play: the play with no moves. Otherwise, play each move, count the plays
# from there, and add up the counts.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 5.2 The longest play itself (practice)
#
# Return a list of the moves of a longest play from `position`, in order. If several plays are
# equally long, any of them is right.
#
# For example, `longest_play(games.PairSum((1, 3, 2)))` is `[0, 0]`.


# %% slideshow={"slide_type": "skip"}
def longest_play(position: Position[int]) -> list[int]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(longest_play)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Suppose that you have a longest play from one child. How do you make it into a play from your own
# position?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Put each move in front of the longest play that follows it. Keep the longest of these lists. If
# there are no moves, return the empty list.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 5.3 The rules of a new game (practice)
#
# In the game of *Divisors*, a position is a whole number, 1 or more. A move subtracts a divisor of
# the number, but not the number itself. A player who cannot move has lost. Finish the class. A move
# is the divisor that it subtracts. `outcome` is used only when the game is over, and gives +1, 0 or
# −1 for the player to move. Then draw a small game with `show`.
#
# For example, `Divisors(6).moves()` is `[1, 2, 3]`, in any order, and `Divisors(6).play(2)` is
# `Divisors(4)`.


# %% slideshow={"slide_type": "skip"}
@dataclass(frozen=True)
class Divisors:
    number: int

    def moves(self) -> list[int]:
        raise NotImplementedError

    def play(self, divisor: int) -> "Divisors":
        raise NotImplementedError

    def outcome(self) -> int:
        raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(Divisors)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# `d` is a divisor of `n` if `n % d == 0`. Which number has no moves?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Try every `d` from 1 to `number - 1`. `play` returns a new `Divisors`. `outcome` is called only
# when the game is over, and it gives the result for the player who cannot move.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 5.4 How long are the plays? (exam question)
#
# Return a dictionary that maps each length to the number of plays of that length from `position`.
# Leave out the lengths that no play has. Then explain how you can use it to count the plays that
# the first player wins in the pair-sum game.
#
# For example, `plays_by_length(games.PairSum((2, 1, 3, 5)))` is `{1: 1, 2: 1}`.


# %% slideshow={"slide_type": "skip"}
def plays_by_length(position: Position[int]) -> dict[int, int]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(plays_by_length)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# A play of length 3 from a child is a play of length 4 from its parent. What is the dictionary for
# a leaf?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A leaf gives `{0: 1}`. Otherwise, start a new dictionary. For each entry in each child's
# dictionary, *add* its count to your entry for `length + 1`.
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
# Next: [6. Anagrams](06_anagrams.ipynb), which is optional, or go straight to [7. Making
# change](07_making_change.ipynb).
