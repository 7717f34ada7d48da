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

# %% [markdown] needs=["01"] slideshow={"slide_type": "slide"}
# # 2. The Towers of Hanoi
#
# This puzzle was first sold in 1883, together with a story. In a temple, priests are moving a tower
# of 64 golden disks from one peg to another. When they finish, the world will end.
#
# **They make one move every second. How much time do we have?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from lib import draw, play, plot, show, steps, table, trace, whole_class
from lib.boards import Pegs
from lib.hanoi import State

draw(State("SSSSSSSS"))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 2 min.</summary>
#
# The lecture takes 83 minutes. Collect guesses, and leave them on the board.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Move the tower from S to G
#
# The three sticks, or *pegs*, are **S**tart, **G**oal and **B**uffer (a place to wait). Move one
# top disk at a time, and **never put a disk on a smaller one**. <span class="notebook-only">Run the
# cell to play.</span> Try to use as few moves as you can.

# %%
play(State("SSS"))

# %% [markdown] slideshow={"slide_type": "skip"}
# `State("SSS")` says that each of three disks is on peg S. For four disks, write `"SSSS"`. Solve it
# at least once before you read on.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Let a volunteer call out the moves for three disks (seven is the best). If you can, give each pair
# of students three coins of different sizes. Ask what their method is. Most people find it easier
# to do than to explain.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: where are the others when the largest disk moves?
#
# There are four disks now. At some moment, the largest one moves from S to G. Where are the three
# smaller disks at that moment?

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;It depends on how you play</summary>
#
# **Not so.** Think about which pegs they may *not* be on. Only one peg is left.
#
# </details>
#
# <details>
# <summary>(b)&ensp;All three are on B</summary>
#
# **Right.** A disk on S would be on top of the largest one. A disk on G would have to go under the
# largest one.
#
# </details>
#
# <details>
# <summary>(c)&ensp;Some are on B, and some are on G</summary>
#
# **Not so.** The largest disk cannot go on top of any of them, so G must be empty.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Let them try it with their coins before the vote. Then ask how three disks can get to B. They have
# just solved that puzzle, with another goal.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Think about the largest disk
#
# It can move to G only when nothing is on top of it, and nothing is on G. So **all the other disks
# must be on B**.

# %% jupyter={"source_hidden": true}
# The code for this picture
stages = [State("SSSS"), State("BBBS"), State("BBBG"), State("GGGG")]
labels = ["start", "three disks to B", "the largest to G", "three disks on top"]
draw(stages, labels=labels, columns=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# This is the main idea of the lecture. Let the class say the three steps in their own words, before
# you show the next slide.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["neighbour_moves"]
# ## Moving the other disks is the same puzzle, but smaller
#
# To move a tower of $n$ disks from a *source* peg to a *target* peg, with the help of the *spare*
# peg:
#
# 1. Move the top $n - 1$ disks from the source to the spare.
# 2. Move disk $n$, the largest, from the source to the target.
# 3. Move the $n - 1$ disks from the spare to the target.
#
# How do we do steps 1 and 3? We trust the smaller calls. The base case is a tower of no disks: then
# we do nothing.

# %% [markdown] slideshow={"slide_type": "fragment"}
# The **names** S, G and B always mean the same pegs. The **roles** (source, target and spare)
# change from call to call. Our spare peg is the target of step 1, and the source of step 3.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Try the plan on four disks
#
# Do not think about single moves. First get three disks to B, then move the largest, and then get
# the three disks to G. Three disks take 7 moves, so you need 7 + 1 + 7.

# %%
play(State("SSSS"))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Before each move, ask the volunteer which tower they are moving, and where to. They will have
# several answers at once: that is the call stack.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# This ready-made puzzle is only for playing. We have a plan, and now we build a puzzle of our own
# that can follow it. We need pegs that keep the rule, a way to see them, and a way to move a disk.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Now we build it: a peg is a list of disks
#
# A disk is just a number: its size. Disk 1 is the smallest. We list the disks from the bottom up,
# so the top disk is the last item. `raise` stops the program with an error message.


# %%
class Peg:
    def __init__(self, disks: list[int]) -> None:
        self.disks = disks


# %% slideshow={"slide_type": "fragment"}
# %%add_to Peg
def top(self) -> int:
    if not self.disks:
        raise ValueError("this peg is empty")
    return self.disks[-1]


# %%
Peg([3, 2, 1]).top()

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# Go through the next five slides quickly: they revise classes. When you reach the one-line form,
# write `41/2/3` on the board and ask the class to draw it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The peg itself checks the rule


# %%
# %%add_to Peg
def put(self, disk: int) -> None:
    if self.disks and self.top() < disk:
        raise ValueError(f"disk {disk} cannot go on disk {self.top()}")
    self.disks.append(disk)


# %%
peg = Peg([4])
peg.put(2)
peg.disks

# %% [markdown]
# If our later code ever breaks the rule, we will know at once.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A larger disk is refused
#
# The peg holds disks 4 and 2. This cell fails on purpose.

# %% tags=["raises-exception"]
peg.put(3)

# %% [markdown]
# Start reading an error at its last line, which says what went wrong. The lines above it show the
# call stack at that moment: our cell called `put`, and `put` raised the error.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The puzzle is three pegs and a move counter
#
# It also has a `history`. There we will keep a **snapshot**, a copy of the board, from before each
# move.


# %%
class Hanoi:
    def __init__(self, disks: int) -> None:
        tower = list(range(disks, 0, -1))  # for 4 disks, [4, 3, 2, 1]
        self.pegs = {"S": Peg(tower), "G": Peg([]), "B": Peg([])}
        self.count = 0
        self.history: list[Pegs] = []


# %%
Hanoi(4).pegs["S"].disks

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A snapshot can be drawn
#
# `Pegs` is the course's class for a snapshot. `draw` can draw any object that has a `board` method.


# %%
# %%add_to Hanoi
def board(self) -> Pegs:
    return Pegs({name: tuple(peg.disks) for name, peg in self.pegs.items()})


# %%
draw(Hanoi(4))

# %% [markdown] slideshow={"slide_type": "skip"}
# `tuple(peg.disks)` makes a copy that cannot change. Without the copy, every snapshot would share
# the pegs' own lists. Then each move would change the whole history.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A snapshot can also be printed on one line
#
# We write the pegs as S/G/B, each from the bottom up. So `43/2/1` has 4 and 3 on S, 2 on G, and 1
# on B. `print` uses the method `__str__` to turn an object into text.


# %%
def shorthand(board: Pegs) -> str:
    pegs = ["".join(map(str, disks)) for disks in board.disks.values()]
    return "/".join(pegs)


# %%
# %%add_to Hanoi
def __str__(self) -> str:
    return shorthand(self.board())


# %%
print(Hanoi(4))

# %% [markdown] slideshow={"slide_type": "skip"}
# `board.disks` is the dictionary that we gave to `Pegs`. It maps each peg's name to its disks. For
# an empty peg, we write nothing.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: is this a safe way to move a disk?
#
# ```python
# disk = source_peg.disks.pop()
# target_peg.put(disk)
# ```
#
# Suppose that the move is illegal, so `put` raises its error. Where is the disk now?

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Back on the source peg</summary>
#
# **Not so.** An error stops the program. It does not undo anything that has already happened.
#
# </details>
#
# <details>
# <summary>(b)&ensp;On no peg at all</summary>
#
# **Right.** It has left one list, and has not reached the other. So we must do the step that can
# fail *first*.
#
# </details>
#
# <details>
# <summary>(c)&ensp;On the target peg</summary>
#
# **Not so.** `put` raises its error before it reaches `append`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Some students think that an error undoes the line before it. After the two-disk example, ask the
# class to find the three steps of the plan in it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["is_solution"]
# ## The method `move`
#
# It tries `put` first. Only if that works does it remove the disk from its old peg.


# %%
# %%add_to Hanoi
def move(self, source: str, target: str) -> None:
    before = self.board()
    self.pegs[target].put(self.pegs[source].top())
    self.pegs[source].disks.pop()
    self.history.append(before)
    self.count += 1


# %%
game = Hanoi(2)
game.move("S", "B")
game.move("S", "G")
game.move("B", "G")
print(f"{game} after {game.count} moves")

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["hanoi_moves"]
# ## The plan is the program
#
# Move $n - 1$ disks to the spare peg, move disk $n$ to the target, and then put the $n - 1$ disks
# onto it.


# %% slideshow={"slide_type": "fragment"}
# %%add_to Hanoi
@trace
def solve(self, n: int, source: str, target: str, spare: str) -> None:
    if n == 0:
        return
    self.solve(n - 1, source, spare, target)
    self.move(source, target)
    self.solve(n - 1, spare, target, source)


# %%
game = Hanoi(4)
game.solve(4, "S", "G", "B")
print(f"{game} after {game.count} moves")

# %% [markdown]
# The whole tower is on G, and no peg has raised an error.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Let the class tell you the arguments of the two calls, before they see the code. Then swap two
# arguments on purpose, and let `Peg` catch the mistake. Someone may want `n == 1` as the base case.
# That works, but it needs a second `move` line, and it fails for no disks.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: with three disks, where does disk 1 go first?
#
# Start at `solve(3, "S", "G", "B")`, and follow the calls until one makes a move.
#
# ```python
# def solve(self, n, source, target, spare):
#     if n == 0:
#         return
#     self.solve(n - 1, source, spare, target)
#     self.move(source, target)
#     self.solve(n - 1, spare, target, source)
# ```

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;To G</summary>
#
# **Right.** To get three disks to G, two must go to B. Before that, one must go to G.
#
# </details>
#
# <details>
# <summary>(b)&ensp;To B</summary>
#
# **Not so.** The top *two* disks go to B. Disk 2 must get there before disk 1.
#
# </details>
#
# <details>
# <summary>(c)&ensp;Either peg</summary>
#
# **Not so.** `solve` has no choice: its arguments decide. The other move would be slower.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Students often confuse the names with the roles. In the player, go slowly until disk 3 moves.
# Point out that the stack then holds only the first call. Play the second half quickly.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Watch the disks, the stack and the tree together
#
# Each call with $n > 0$ makes one move, **between** its two smaller calls.

# %%
steps(Hanoi(3).solve.trace(3, "S", "G", "B"), code=False)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The sixteen states of four disks
#
# A **state** says where all the disks are. Here is the history of our four-disk game, and its final
# board.

# %%
states = [*game.history, game.board()]
for k in range(8):
    print(f"{k:2}  {shorthand(states[k]):14}{k + 8:2}  {shorthand(states[k + 8])}")

# %% [markdown]
# In the left column, disk 4 waits on S while the others go to B. In the right column, disk 4 is on
# G, and the others follow it.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Ask the class to find the two three-disk solutions in the next picture. In the proof, ask where we
# need the words “does not move any larger disk”.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The same sixteen states, drawn

# %% jupyter={"source_hidden": true}
# The code for this picture
draw(states, labels=[f"after {k}" for k in range(16)], columns=4)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Why it works for any number of disks
#
# > **Claim.** If disks 1 to $n$ are on the source peg, `solve` takes them to the target by legal
# > moves, and does not move any larger disk.
#
# **Base.** For $n = 0$ there is nothing to do, and `solve` does nothing.
#
# **Step.** Suppose that the claim is true for $n - 1$. Then the first call takes the smaller disks
# to the spare peg. Now disk $n$ is on top, and any disks on the target are larger. So its move is
# legal. The second call puts the smaller disks on top of it.
#
# Larger disks never block a move, because a smaller disk may always go on top of them. The
# recursion ends, because $n$ goes down by one in each call.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How many moves does it take?
#
# Call this number $H(n)$. One disk takes one move. A taller tower takes the moves of the smaller
# tower twice, and one more move:
#
# $$H(1) = 1 \qquad\qquad H(n) = 2\,H(n-1) + 1$$
#
# An equation like this is called a **recurrence**. Our move counter gives its first values.


# %%
def moves_made(n: int) -> int:
    game = Hanoi(n)
    game.solve(n, "S", "G", "B")
    return game.count


[moves_made(n) for n in range(1, 11)]

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# Let the class guess the formula from 1, 3, 7, 15. Unrolling *finds* a formula, and induction
# *proves* it. Students need both.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Unroll the recurrence to find a formula
#
# Replace $H(n-1)$ by $2\,H(n-2) + 1$. Do the same again and again, until you reach $H(1) = 1$.
#
# $$\begin{aligned} H(n) &= 2\,H(n-1) + 1 \\ &= 4\,H(n-2) + 2 + 1 \\ &= 8\,H(n-3) + 4 + 2 + 1 \\ &\;\;\vdots \\ &= 2^{n-1} + \dots + 4 + 2 + 1 \end{aligned}$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# Add 1 to such a sum, and watch: 1 + 1 is 2, then 2 + 2 is 4, then 4 + 4 is 8. So $4 + 2 + 1$ is
# $8 - 1$.
#
# In the same way, our sum is one less than the next power of two: $H(n) = 2^n - 1$.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["moves_of_disk"]
# ## You can see the sum in the call tree
#
# Each level has twice as many calls as the one before. A call with $n > 0$ makes one move:
# $1 + 2 + 4$ in all.

# %%
show(Hanoi(3).solve.trace(3, "S", "G", "B"))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Induction turns the pattern into a proof
#
# > **Claim.** $H(n) = 2^n - 1$ for every $n \ge 1$.
#
# **Base.** $H(1) = 1 = 2^1 - 1$.
#
# **Step.** Suppose that $H(n-1) = 2^{n-1} - 1$. Then
#
# $$H(n) = 2\,H(n-1) + 1 = 2\,(2^{n-1} - 1) + 1 = 2^n - 1.$$
#
# Our move counter agrees, for 0 to 12 disks.

# %%
all(moves_made(n) == 2**n - 1 for n in range(13))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Could another method be faster?
#
# So far we have counted the moves of *our* method. Let $M(n)$ be the fewest moves that *any* method
# needs for $n$ disks. Take any solution, and watch the largest disk.
#
# - **Before its first move**, all the other disks must move to one other peg. That takes at least
#   $M(n-1)$ moves.
# - **It moves** at least once.
# - **After its last move**, all the other disks are on one other peg again, and must move on top of
#   it. That takes at least $M(n-1)$ more moves.

# %% [markdown] slideshow={"slide_type": "fragment"}
# So $M(n) \ge 2\,M(n-1) + 1$, and $M(1) = 1$. The same induction as before gives
# $M(n) \ge 2^n - 1$. **No solution is shorter than ours.**

# %% [markdown] slideshow={"slide_type": "skip"}
# We can say even more. To be this short, a solution must move the largest disk only once. It must
# also use a shortest solution before that move, and after it. By induction, this leaves no choice
# at all. So ours is the *only* shortest solution.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Stress that the question has changed, from one method to all methods. Ask why we say “first” and
# “last” move. Another method might move the largest disk several times.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One more disk doubles the work
#
# This is **exponential growth**. It soon becomes larger than $n^2$, and then larger than $n^3$.

# %% jupyter={"source_hidden": true}
# The code for this chart
growth = {
    "Hanoi": {n: 2**n - 1 for n in range(1, 15)},
    "n³": {n: n**3 for n in range(1, 15)},
    "n²": {n: n**2 for n in range(1, 15)},
}
plot(growth, x="disks, n", y="moves")

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Before the next slide, let anyone change their guess.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How much time do we have?

# %% jupyter={"source_hidden": true}
# The code for this table
year = 365 * 24 * 60 * 60 + 6 * 60 * 60
rows = [(n, 2**n - 1, (2**n - 1) // year) for n in (16, 32, 64)]
table(["disks", "moves", "whole years, at a move a second"], rows)

# %% [markdown]
# We have about **585 billion years**. That is about forty times the age of the universe. And we
# have proved that the priests cannot do it faster.
#
# A recursion of five lines describes all those moves. **A short program can be a very slow one.**

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A puzzle to take home: find just one move

# %%
moves_made(16)

# %% [markdown]
# Sixteen disks already take 65,535 moves. Suppose that you want to know only move number 40,000.
# Which disk moves, from where, and to where?
#
# You could make the 39,999 moves before it. But with 64 disks, that would take too long.
#
# **Find move $k$ of the solution for $n$ disks, without making the other moves.**
#
# Here is a hint. Which move do you know at once, for any $n$?

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 2 min.</summary>
#
# Give only the hint. Lecture 3, which is optional, has the answer.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The classes that you built
#
# We wrote `Peg` and `Hanoi` one method at a time. Here they are in one piece, as they would stand
# in a Python file. The code comes from the cells that you have run, so it includes your own
# changes. To save it, run `whole_class(Hanoi).save("my_hanoi.py")`.

# %% slideshow={"slide_type": "skip"}
whole_class(Hanoi)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# The French mathematician Édouard Lucas invented the puzzle in 1883. He sold it under the name N.
# Claus de Siam, which is an anagram of “Lucas d'Amiens”.
#
# **Read more:** Ronald Graham, Donald Knuth and Oren Patashnik, *Concrete Mathematics*, chapter 1.
# It begins with this puzzle, and then solves other recurrences.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/02_hanoi.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from lib import check

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 2.1 How often does each disk move? (warm-up)
#
# How many times does `disk` move in the shortest solution for `n` disks? You may assume that
# `1 <= disk <= n`. Your function must work for 64 disks.
#
# For example, `moves_of_disk(4, 1)` is `8`, and `moves_of_disk(4, 4)` is `1`.


# %% slideshow={"slide_type": "skip"}
def moves_of_disk(n: int, disk: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(moves_of_disk)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Look at the levels of the call tree. How many calls move the largest disk? How many move the next
# one?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# The largest disk moves once. Any other disk moves twice as often as it does in the solution for
# `n - 1` disks. Make one call, and double its result.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 2.2 Check a solution (practice)
#
# `moves` is a list of (source, target) pairs. Someone says that it takes `n` disks from S to G.
# Return `True` if every move is legal and all the disks end on G. It does not have to be a shortest
# solution. For an illegal move, return `False`: do not raise an error. The two pegs of a move are
# always different, and `n` may be 0.
#
# For example, `is_solution(1, [("S", "B"), ("B", "G")])` is `True`, and
# `is_solution(2, [("S", "G"), ("S", "G")])` is `False`.


# %% slideshow={"slide_type": "skip"}
def is_solution(n: int, moves: list[tuple[str, str]]) -> bool:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(is_solution)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# This exercise needs a loop, and no recursion. There are two ways in which a move can be illegal.
# What are they?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Keep a list for each peg. Return `False` if the source is empty, or if its top disk is larger than
# the target's top disk. After the last move, count the disks on G.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 2.3 Find the bug (practice)
#
# This function should return the shortest solution, as a list of (source, target) pairs. `done=[]`
# gives `done` a default value, for calls that leave it out. The function is right the first time
# that you call it, and wrong after that. Find out why, and write a version that is always right.
# For 0 disks, return an empty list.
#
# ```python
# def hanoi_moves(n, source, target, spare, done=[]):
#     if n > 0:
#         hanoi_moves(n - 1, source, spare, target)
#         done.append((source, target))
#         hanoi_moves(n - 1, spare, target, source)
#     return done
# ```
#
# For example, `hanoi_moves(2, "S", "G", "B")` should always be
# `[("S", "B"), ("S", "G"), ("B", "G")]`.


# %% slideshow={"slide_type": "skip"}
def hanoi_moves(n: int, source: str, target: str, spare: str) -> list[tuple[str, str]]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(hanoi_moves)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Python makes a default value only once, when it runs the `def`. So how many lists are there?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Remove `done`. Let each call return a new list: the moves of the first half, then its own move,
# then the moves of the second half.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 2.4 No jumping (exam question)
#
# The pegs stand in a row, in the order S, B, G. A disk may now move only to the **next** peg, so it
# can never move directly between S and G. Return the shortest list of (source, target) pairs that
# takes `n` disks from one end, `source`, to the other end, `target`. For 0 disks, return an empty
# list. Then find a recurrence for the length of the list, and solve it.
#
# For example, `neighbour_moves(1, "S", "G")` is `[("S", "B"), ("B", "G")]`.


# %% slideshow={"slide_type": "skip"}
def neighbour_moves(n: int, source: str, target: str) -> list[tuple[str, str]]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(neighbour_moves)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The largest disk needs two moves. Where must all the other disks be for its first move? Where must
# they be for its second?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# There are five stages. The small tower goes to the target. The largest disk goes to B. The small
# tower goes back to the source. The largest disk goes to the target. The small tower goes to the
# target again.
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
# Next: [3. Any move at once](03_hanoi_any_move.ipynb), which is optional, or go straight to [4.
# Trees](04_trees.ipynb).
