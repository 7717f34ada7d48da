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

# %% [markdown] needs=["02"] slideshow={"slide_type": "slide"}
# # 3. Any move at once
#
# The priests of [lecture 2](02_hanoi.ipynb) have lost their place in the solution for 64 disks.
# They know only that the next move is number $10^{18}$.
#
# **Which disk must they move, and where should all the other disks be?**
#
# A computer that makes a billion moves a second would need thirty years to get there. We will need
# only a few dozen calls.
#
# *This lecture is optional. No later lecture depends on it.*

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass

from lib import draw, hanoi, show, steps, table, trace, whole_class
from lib.hanoi import Move, State

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# The lecture takes 73 minutes. It answers the puzzle at the end of lecture 2. Ask who found a move
# that is known at once.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Look at a whole solution first
#
# `hanoi.moves(n)` gives the moves of lecture 2's solution. Each is a `Move`, with a disk, a source
# and a target. We number the moves from 1.

# %%
for k, move in enumerate(hanoi.moves(3), start=1):
    print(k, move)

# %% [markdown]
# The largest disk moves once, **exactly in the middle**.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# On the board, draw a line with 31 marks, for five disks. Make the middle mark larger.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A move is the middle one, or it is in one half
#
# | Moves | What happens |
# |:--|:--|
# | 1 to $2^{n-1} - 1$ | **First half:** $n - 1$ disks go from the source to the spare |
# | $2^{n-1}$ | **Middle:** disk $n$ goes from the source to the target |
# | $2^{n-1} + 1$ to $2^n - 1$ | **Second half:** $n - 1$ disks go from the spare to the target |
#
# Each half is the whole solution of a smaller puzzle. The formula $2^n - 1$ tells us how long it
# is, **without running it**.
#
# So we compare $k$ with the middle, and then look in one half only. You look for a word in a
# printed dictionary in the same way. This is called **binary search**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: where is move 28 of five disks?
#
# Five disks take 31 moves, and the middle one is move 16. So move 28 is in the second half. Which
# move of that half is it?

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Move 28</summary>
#
# **Not so.** That half is a four-disk solution, with only 15 moves. It counts its own moves from 1.
#
# </details>
#
# <details>
# <summary>(b)&ensp;Move 13</summary>
#
# **Not so.** This subtracts the 15 moves of the first half, but forgets the middle move.
#
# </details>
#
# <details>
# <summary>(c)&ensp;Move 12</summary>
#
# **Right.** Sixteen moves come before the second half, and 28 − 16 = 12.
#
# </details>
#
# <details>
# <summary>(d)&ensp;Move 14</summary>
#
# **Not so.** We cut the solution in half. We do not divide the number of the move by two.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Many answers will be wrong by one. After the vote, continue by hand until you reach a middle move.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A plan describes a solution without running it
#
# Four facts describe a whole solution: the number of disks, and the role of each peg.


# %%
@dataclass(frozen=True)
class Plan:
    disks: int
    source: str = "S"
    target: str = "G"
    spare: str = "B"


# %%
Plan(5)

# %% [markdown]
# Each line names a **field**: an attribute, such as `self.disks`. A field with `=` has a default
# value. From these lines, `@dataclass` writes `__init__`, `==` and a printed form for us. With
# `frozen=True`, the fields can never change.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Dataclasses are new here. Lecture 5 explains them again. Try `Plan(5).disks = 6` live.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A plan knows its middle move
#
# We also give it a shorter printed form, for the pictures. Python uses the method `__repr__` to
# show an object.


# %%
# %%add_to Plan
def middle(self) -> int:
    return 2 ** (self.disks - 1)


def __repr__(self) -> str:
    return f"{self.disks}-disk {self.source}→{self.target}"


# %%
Plan(5), Plan(5).middle()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Its two halves are smaller plans
#
# These are the two calls of lecture 2's `solve`. But here we only write them down. We do not run
# them.


# %%
# %%add_to Plan
def first_half(self) -> Plan:
    return Plan(self.disks - 1, self.source, self.spare, self.target)


def second_half(self) -> Plan:
    return Plan(self.disks - 1, self.spare, self.target, self.source)


# %%
Plan(5).first_half(), Plan(5).second_half()

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Now let pairs of students write `move_at` from the table, before you show it. In the player, point
# out that the result comes back unchanged. All the work is done on the way down, which is the
# opposite of `factorial`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Go into one half only


# %%
# %%add_to Plan
@trace
def move_at(self, k: int) -> Move:
    if not 1 <= k < 2**self.disks:
        raise ValueError(f"{self.disks} disks have no move {k}")
    if k < self.middle():
        return self.first_half().move_at(k)
    if k > self.middle():
        return self.second_half().move_at(k - self.middle())
    return Move(self.disks, self.source, self.target)


# %%
Plan(5).move_at(28)

# %% [markdown]
# The base case is the last line: $k$ is the middle move.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Watch it find move 28
#
# Move 28 of five disks is move 12 of four disks. That is move 4 of three disks, which is a middle
# move.

# %% jupyter={"source_hidden": true}
# The code for this player
steps(Plan(5).move_at.trace(28))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test both ends, and then test everything

# %%
for k in (1, 2, 3, 29, 30, 31):
    print(k, Plan(5).move_at(k))

# %% [markdown] slideshow={"slide_type": "fragment"}
# For ten disks, we can compare every move with the full solution.

# %%
[Plan(10).move_at(k) for k in range(1, 2**10)] == list(hanoi.moves(10))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Ask which $k$ needs the fewest calls (the middle: one call), and which need the most (the odd
# ones). That leads to the pattern.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Moves 0 and 32 do not exist
#
# Five disks take moves 1 to 31. This cell fails on purpose, and says why.

# %% tags=["raises-exception"]
Plan(5).move_at(32)

# %% [markdown]
# Without the first `if`, move 32 would become move 16 of four disks, then move 8 of three disks,
# and so on. It would always be one past the end. Move 0 would always be in the first half. Neither
# would ever reach a middle move.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## It ends, it is right, and it is fast
#
# **It ends.** Each call has one disk fewer, and a $k$ that exists in its half. With one disk, the
# only such $k$ is 1, which is the middle move.
#
# **It is right.** We know the middle move from the plan. For any other move, we ask the half that
# holds it. By induction, that half gives the right answer.
#
# **It is fast.** There are at most $n$ calls. If we double the number of moves, we need just one
# more call. A cost like this is called **logarithmic**.

# %% jupyter={"source_hidden": true}
# The code for this table
rows = [(n, 2**n - 1, Plan(n).move_at.trace(1).calls) for n in (5, 16, 64)]
table(["disks", "moves", "calls to find move 1"], rows)

# %% [markdown] slideshow={"slide_type": "skip"}
# The **logarithm** $\log_2 m$ says how many times you must halve $m$ to reach 1. So about $2^n$
# moves need $\log_2 2^n = n$ calls. This is the opposite of the exponential growth in lecture 2.
# The only difference is that `solve` makes both calls, and `move_at` makes one.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["times_moved"]
# ## There is a pattern in the disks
#
# Each dot shows which disk makes that move. The pattern looks like the marks on a ruler.

# %% jupyter={"source_hidden": true}
# The code for this chart
disks = {k: Plan(5).move_at(k).disk for k in range(1, 21)}
for level in (5, 4, 3, 2, 1):
    marks = [
        " ●" if disk == level else " │" if disk > level else "  "
        for disk in disks.values()
    ]
    print(f"disk {level}", *marks)
print("move  ", *(f"{k:2}" for k in disks))

# %% [markdown]
# Disk 1 makes every odd move. Disk 2 makes moves 2, 6, 10, 14, and so on. Which moves does disk 3
# make? What do their numbers have in common?

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# If the class does not remember binary, count to eight together on the next slide. At each count,
# one bit changes from 0 to 1. That bit is the disk that moves.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Write $k$ in binary
#
# From the right, the binary digits, or **bits**, are worth 1, 2, 4, 8, and so on. So 12 = 8 + 4 is
# `1100`.

# %% jupyter={"source_hidden": true}
# The code for this table
picks = [1, 2, 3, 4, 6, 8, 10, 12]
table(
    ["move", *map(str, picks)],
    [["in binary", *(f"{k:04b}" for k in picks)], ["disk", *(disks[k] for k in picks)]],
)

# %% [markdown] slideshow={"slide_type": "fragment"}
# > The disk is the place of the **rightmost 1** in $k$. Count the places from the right, starting
# > at 1.
#
# Why? In a first half, $k$ stays the same. In a second half, we subtract $2^{n-1}$, and that erases
# the leftmost 1 of $k$. The calls continue until only the rightmost 1 is left. If it is in place
# $d$, then $k = 2^{d-1}$. That is the middle move of $d$ disks, so disk $d$ moves.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: which disk makes move 40,000?
#
# This was the puzzle at the end of lecture 2, for 16 disks. It may help to know that
# $40{,}000 = 625 \times 64$.

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Disk 5</summary>
#
# **Not so.** This counts the four zeros of 40,000 in decimal. We need the zeros at its end in
# binary.
#
# </details>
#
# <details>
# <summary>(b)&ensp;Disk 6</summary>
#
# **Not so.** You are close. 64 is $2^6$, so there are six zeros. The rightmost 1 is in the next
# place.
#
# </details>
#
# <details>
# <summary>(c)&ensp;Disk 7</summary>
#
# **Right.** An odd number times $2^6$ ends in `1000000`. Its rightmost 1 is in place 7.
#
# </details>
#
# <details>
# <summary>(d)&ensp;Disk 16</summary>
#
# **Not so.** That is the place of the *leftmost* 1. Disk 16 moves only once, at move 32,768.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Again, many answers will be wrong by one: the number of zeros is not the place of the 1.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Count how often you can halve $k$


# %%
def disk_at(k: int) -> int:
    if k % 2 == 1:
        return 1
    return 1 + disk_at(k // 2)


# %%
f"{40_000:b}", disk_at(40_000)

# %% [markdown]
# Halving an even number removes its last 0 in binary. Every $k \ge 1$ has a 1 somewhere, so the
# recursion ends.
#
# Notice that the answer does not depend on the number of disks.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["legal_moves"]
# ## Each disk goes round in a circle
#
# Follow one disk at a time through the solution for four disks.

# %%
for disk in (4, 3, 2, 1):
    stops = [move.target for move in hanoi.moves(4) if move.disk == disk]
    print(f"disk {disk}:", " → ".join(["S", *stops]))

# %% [markdown] slideshow={"slide_type": "fragment"}
# > Disk $d$ goes round S → G → B if $n - d$ is even. It goes round S → B → G if $n - d$ is odd.
#
# Why? Put the pegs in a circle. Say that the largest disk goes clockwise, from S to G. The next
# disk goes from S to B, and later from B to G. Both of those moves are anticlockwise. The same is
# true inside each half, so the direction changes again for each smaller disk.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Draw the three pegs in a circle. This gives a way to solve the puzzle by hand: move disk 1 round
# its circle, make the only other legal move, and repeat. If time is short, leave out this slide and
# the next.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## So a formula gives the move
#
# Disk 3 makes moves 4, 12, 20, and so on: one move in every eight. So before move 20, it has made
# `20 // 8` = 2 moves round its circle. Before move $k$, disk $d$ has made `k // 2**d` moves.


# %%
def move_at(n: int, k: int) -> Move:
    disk = disk_at(k)
    circle = "SGB" if (n - disk) % 2 == 0 else "SBG"
    earlier = k // 2**disk
    return Move(disk, circle[earlier % 3], circle[(earlier + 1) % 3])


# %%
move_at(16, 40_000), Plan(16).move_at(40_000)

# %% slideshow={"slide_type": "fragment"}
all(move_at(n, k) == Plan(n).move_at(k) for n in range(9) for k in range(1, 2**n))

# %% [markdown] slideshow={"slide_type": "skip"}
# After three moves round its circle, a disk is back on S. That is why we take `% 3`.
#
# Here is a proof of the count. Disk $d$ moves at the odd multiples of $2^{d-1}$, so we can write
# $k = (2j + 1) \times 2^{d-1}$. Its earlier moves have $0, 1, \dots, j - 1$ in place of $j$, so
# there are $j$ of them. And $k / 2^d = j + \frac{1}{2}$, which rounds down to $j$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The same idea gives the whole state
#
# We write a state as one letter for each disk, **smallest disk first**. So in `"BBS"`, disks 1 and
# 2 are on B, and disk 3 is on S.

# %%
draw([State("SSS"), State("BBS"), State("SBG")], labels=["SSS", "BBS", "SBG"])

# %% [markdown]
# Where is the largest disk after $k$ moves? Before the middle move, it is on the source. After the
# middle move, it is on the target. To find the other disks, we ask the half that we are in.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Ask how `state_at` will differ from `move_at`. It always goes all the way down, and it does its
# work on the way back.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Ask the half, then add the largest disk


# %%
# %%add_to Plan
@trace
def state_at(self, k: int) -> str:
    if not 0 <= k < 2**self.disks:
        raise ValueError(f"{self.disks} disks have no state {k}")
    if self.disks == 0:
        return ""
    if k < self.middle():
        return self.first_half().state_at(k) + self.source
    return self.second_half().state_at(k - self.middle()) + self.target


# %%
Plan(4).state_at(0), Plan(4).state_at(10), Plan(4).state_at(15)

# %% [markdown]
# Here $k$ counts the moves made so far, so it starts at 0.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The state is built on the way back
#
# Each call adds one letter. After 10 moves, disk 1 is on G, disk 2 on S, disk 3 on B and disk 4 on
# G.

# %%
show(Plan(4).state_at.trace(10))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Let pairs of students write the opposite function, from a state to its number, before you show it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["next_move"]
# ## Backwards: from a state to its number
#
# The largest disk tells us which half we are in. It is never on the spare peg. So if it is there,
# the state is not part of the solution.


# %%
# %%add_to Plan
def index_of(self, pegs: str) -> int:
    if self.disks == 0:
        return 0
    if pegs[-1] == self.source:
        return self.first_half().index_of(pegs[:-1])
    if pegs[-1] == self.target:
        return self.middle() + self.second_half().index_of(pegs[:-1])
    raise ValueError(f"disk {self.disks} should not be on {pegs[-1]}")


# %%
[Plan(4).index_of(Plan(4).state_at(k)) for k in range(16)]

# %% [markdown] slideshow={"slide_type": "skip"}
# Each disk gives one bit of $k$. The bit is 0 if the disk is on its plan's source, and 1 if it is
# on the target. So the solution has $2^n$ states. But each disk could be on any of three pegs,
# which makes $3^n$ states in all. The solution never visits most of them. [Lecture
# 8](08_trees_to_graphs.ipynb) draws a map of them all.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## This is how the temple should look

# %%
temple = Plan(64)
k = 10**18
draw(State(temple.state_at(k - 1)), caption="64 disks, just before move 10¹⁸")

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Before the last slide, let the class find the disk from the factors of $10^{18}$.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Which disk must the priests move?

# %%
print(temple.move_at(k), "found in", temple.move_at.trace(k).calls, "calls")

# %% [markdown]
# $10^{18}$ is $5^{18} \times 2^{18}$, so its rightmost 1 is in place 19. They must move **disk
# 19**.
#
# - If you know the **size** of each part of a recursion, you can skip the parts that you do not
#   need.
# - When each call has one disk fewer, two calls at every level make about $2^n$ calls in all.
#   **One** call at every level makes only $n$.
# - A chain of choices between two halves can be written as a **binary number**.
#
# The course's own `hanoi.move_at` uses no stack, so it works for much taller towers.

# %%
hanoi.move_at(100_000, 10**20_000)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The class that you built
#
# Here is `Plan` in one piece, from the cells that you have run. To save it as a Python file, run
# `whole_class(Plan).save("my_plan.py")`.

# %% slideshow={"slide_type": "skip"}
whole_class(Plan)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# The numbers 1, 2, 1, 3, 1, 2, 1, 4 are called the *ruler function*. They also say which bit
# changes at each step of a *Gray code*, a way of counting in which only one bit changes at a time.
# It is named after Frank Gray of Bell Labs.
#
# **Read more:** sequence A001511 in the On-Line Encyclopedia of Integer Sequences. Andreas Hinz,
# Sandi Klavžar, Uroš Milutinović and Ciril Petr, *The Tower of Hanoi: Myths and Maths*.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/03_hanoi_any_move.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from lib import check
from lib.hanoi import Move

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 3.1 Count one disk's moves (warm-up)
#
# How many of the first `k` moves of the shortest solution are made by `disk`? The tower is tall
# enough to need `k` moves. Here `k` is 0 or more, and it may be as large as $10^{18}$.
#
# For example, `times_moved(2, 10)` is `3`: they are moves 2, 6 and 10.


# %% slideshow={"slide_type": "skip"}
def times_moved(disk: int, k: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(times_moved)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# When does the disk first move? How long does it wait between two of its moves?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Disk $d$ moves at the multiples of $2^{d-1}$ that are not multiples of $2^d$. Use `//` to count
# each kind of multiple up to `k`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 3.2 Every legal move (practice)
#
# `pegs` gives the peg of each disk, smallest disk first. Return a list of all the legal moves from
# that state, in any order. Write each as `Move(disk, source, target)`.
#
# For example, `legal_moves("BS")` is `[Move(1, "B", "S"), Move(1, "B", "G"), Move(2, "S", "G")]`.


# %% slideshow={"slide_type": "skip"}
def legal_moves(pegs: str) -> list[Move]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(legal_moves)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# A disk is on top if no smaller disk is on its peg. The smaller disks are the letters before it in
# `pegs`.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# For each disk, let `smaller` be the part of the string before it. The disk can move if its own peg
# is not in `smaller`. It can go to any other peg that is not in `smaller`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 3.3 Help a lost player (exam question)
#
# A player has made some mistakes, so `pegs` may be **any** state. Return the first `Move` of the
# shortest way to bring all the disks to `target`. Return `None` if they are all there already. Your
# function must work for 64 disks.
#
# For example, `next_move("SSS", "G")` is `Move(1, "S", "G")`, and `next_move("BBS", "G")` is
# `Move(3, "S", "G")`.


# %% slideshow={"slide_type": "skip"}
def next_move(pegs: str, target: str) -> Move | None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(next_move)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start with the largest disk. If it is on the target, you can forget it. If it is not, where must
# all the other disks go first?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Ask for the next move that takes the smaller disks towards the third peg. If the answer is `None`,
# they are all there already. Then the largest disk can move.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## On paper
#
# In an exam, you have no computer. Copy the picture on to paper, and fill it in. Only then open the
# answer.
#
# Start with the largest disk. It moves only once: has that move happened yet?

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 3.4 Where are the disks?

# %% slideshow={"slide_type": "skip"}
from lib import question

question("hanoi", seed=1)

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
# Next: [4. Trees](04_trees.ipynb)
