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

# %% [markdown] needs=["02", "07"] slideshow={"slide_type": "slide"}
# # 8. From trees to graphs
#
# Here are two questions that game trees cannot answer well. The first tree has millions of nodes,
# and the second tree has no end.
#
# **Part 1. In how many ways can you pay two euros, with coins from 1 cent to 2 euros?**
#
# **Part 2. What is the shortest way between any two states of the Towers of Hanoi?**
#
# One idea answers both: never solve the same position twice. Each part takes one class.

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from collections import deque
from dataclasses import dataclass
from functools import cache
from typing import Any

from lib import (
    Position,
    bars,
    draw,
    explore,
    hanoi,
    shortest_solution,
    show,
    steps,
    table,
    trace,
    whole_class,
)
from lib.games import Change
from lib.hanoi import State

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Part 1 takes 55 minutes. Collect guesses for the two euros.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The same position appears again and again
#
# This is `Change` from lecture 7. We have already reached each marked position by another path.

# %%
show(Change(4, (3, 2, 1)), repeats=True, sideways=True)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Ask the class to find a whole subtree that is repeated, before you fold the picture.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Draw each position once, and the tree becomes a graph
#
# A **graph** is a set of nodes, joined by edges. In a graph, a node may have several parents.

# %%
show(Change(4, (3, 2, 1)), folded=True)

# %% [markdown]
# If you follow the moves forwards, no path comes back to where it started. A graph like this is
# called **acyclic**.

# %% [markdown] slideshow={"slide_type": "skip"}
# We have lost nothing. Every play is still there, as a path from the start. What can happen next
# depends only on the position, and not on how we reached it. So one copy of each position is
# enough.
#
# A path that comes back to its start is a **cycle**. Our edges have a direction, and there are no
# cycles, so the full name is *directed acyclic graph*, or DAG.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["city_routes", "common_length"]
# ## Write down each answer
#
# We count the ways as in [lecture 7](07_making_change.ipynb), but we keep each answer in a
# dictionary, the **memo**. This method is called **memoisation**.


# %%
class Accountant:
    def __init__(self) -> None:
        self.memo: dict[Change, int] = {}


# %%
# %%add_to Accountant
@trace
def count(self, position: Change) -> int:
    if position not in self.memo:
        ways = 1 if position.is_goal() else 0
        for move in position.moves():
            ways += self.count(position.play(move))
        self.memo[position] = ways
    return self.memo[position]


# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Read `count` as: if I do not know the answer yet, compute it and write it down. In the player,
# stop at the first call that finds its position in the memo.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A call that finds its answer makes no more calls

# %%
steps(Accountant().count.trace(Change(3, (2, 1))))

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["MEMO_KEY"]
# ## What can be a key?
#
# A dictionary key must be **hashable**: Python must be able to turn it into a number. A list is not
# hashable, so Python refuses it. An object of an ordinary class *is* hashable, even if it can
# change.


# %%
class Purse:
    def __init__(self, amount: int) -> None:
        self.amount = amount


purse = Purse(4)
memo = {purse: "3 ways"}
purse.amount = 9
print(memo[purse], "to pay", purse.amount, "  |  found again:", Purse(4) in memo)

# %% [markdown]
# There is no error, but both results are wrong. Such a key means “this very object”, whatever it
# holds now. **Use immutable keys**: numbers, strings, tuples and frozen dataclasses.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# This is the dangerous case, because nothing fails. Ask what each of the two results should have
# been (no stored answer for 9, and a stored answer for 4).
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Now pay two euros

# %%
euro_coins = (200, 100, 50, 20, 10, 5, 2, 1)
two_euros = Change(200, euro_coins)
accountant = Accountant()
run = accountant.count.trace(two_euros)
print(run.result, "ways, from", len(accountant.memo), "positions")

# %% jupyter={"source_hidden": true} slideshow={"slide_type": "fragment"}
# The code for this chart
costs = {"without a memo": explore(two_euros).nodes, "with a memo": run.calls}
bars(costs, unit="calls")

# %% [markdown] slideshow={"slide_type": "skip"}
# Each of the 491 positions is computed once, and makes at most two calls. So the cost now depends
# on the size of the *graph*, and not on the size of the tree.
#
# This is also how `explore` works. The size of a position's tree is one plus the sizes of its
# children's trees. We can keep that in a memo, like any other answer.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask how many calls a second `accountant.count(two_euros)` would make (one).
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: how many calls does `climbs(6)` make with a memo?
#
# Python's `@cache` keeps a memo for us, and uses the arguments as the key. Here is the staircase of
# lecture 1, with that line added. Without it, `climbs(6)` makes 25 calls.


# %%
@trace
@cache
def climbs(n: int) -> int:
    return 1 if n <= 1 else climbs(n - 1) + climbs(n - 2)


# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;7</summary>
#
# **Not so.** Seven answers are computed, for 0 to 6. But asking for a stored answer is also a call.
#
# </details>
#
# <details>
# <summary>(b)&ensp;11</summary>
#
# **Right.** One call starts it. Then 6, 5, 4, 3 and 2 each make two calls, only once.
#
# </details>
#
# <details>
# <summary>(c)&ensp;25, because the cache starts empty</summary>
#
# **Not so.** It fills up *during* the call. The first branch stores what the second needs.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Students often confuse the number of positions with the number of calls.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The calls of `climbs(6)`
#
# When a call finds its answer in the cache, we call that a **cache hit**. It makes no more calls.

# %% jupyter={"source_hidden": true}
# The code for this picture
climbs.cache_clear()
show(climbs.trace(6))

# %% [markdown] slideshow={"slide_type": "skip"}
# Without `cache_clear`, a second run would show a single cache hit, because the cache still holds
# the answers from last time. That is safe only because `climbs` always gives the same answer for
# the same argument, and does nothing else. Never cache a function that prints, or that reads
# something which may change.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## We can also write the answers in a table
#
# An entry counts the ways to pay its column's amount with its row's coins.

# %% jupyter={"source_hidden": true}
# The code for this table
rows = [["none", 1, *[0] * 9]]
for coins in [(1,), (2, 1), (5, 2, 1)]:
    counts = [Accountant().count(Change(amount, coins)) for amount in range(10)]
    rows.append([", ".join(map(str, coins)), *counts])
table(["coins allowed", *map(str, range(10))], rows)

# %% [markdown]
# Look at the 8 in the corner. If we *drop* the 5, we go up one row, and find 5 ways. If we *pay*
# it, we go five columns to the left, and find 3 ways. And 5 + 3 = 8.
#
# An entry needs only entries above it and to its left. So we need no recursion.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 14 min.</summary>
#
# Copy the first three rows to the board, and fill in the last row with the class.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["fewest_coins"]
# ## Smallest problems first: dynamic programming


# %%
def ways_table(amount: int, coins: tuple[int, ...]) -> list[list[int]]:
    rows = [[1] + [0] * amount]  # with no coins, only 0 can be paid
    for coin in sorted(coins):
        row = rows[-1][:]  # drop the coin: copy the row above
        for owed in range(coin, amount + 1):
            row[owed] += row[owed - coin]  # or pay it
        rows.append(row)
    return rows


# %%
ways_table(200, euro_coins)[-1][200]

# %% [markdown]
# Filling in a table of smaller answers is called **dynamic programming**. It needs no stack. But we
# must find an order in which each answer is ready before we need it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The answer to part 1
#
# We can pay two euros in **73,682 ways**. We found that number by two methods.
#
# | | Memoisation | A table |
# |:--|:--|:--|
# | Starts from | the whole problem (**top-down**) | the smallest problems (**bottom-up**) |
# | Computes | only the answers that it needs | every entry |
# | Needs | the call stack | an order for the entries |
#
# Both need an **acyclic** graph, so that an answer never depends on itself.
#
# They can also find a *best* answer: use `min` or `max` in place of the sum.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# This is the end of the first sitting. Exercises 8.1, 8.2 and 8.4 need only part 1.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# # Part 2: graphs with cycles
#
# **So far:**
#
# - Many nodes of a tree can hold the same position. If we draw each position once, we get a
#   **graph**.
# - **Memoisation** stores each answer, so we compute each position only once.
# - That works if the graph is **acyclic**: no play ever comes back to an earlier position.
#
# **What is the shortest way between any two states of the Towers of Hanoi?**

# %% [markdown] slideshow={"slide_type": "skip"}
# <span class="notebook-only">If you have closed the notebook since part 1, click on this cell and
# choose **Run ▸ Run All Above Selected Cell**.</span>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Part 2 takes 67 minutes. Ask the class to explain memoisation in one sentence, and what it needs
# from the graph.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A state of Hanoi is one letter for each disk
#
# The letter is the disk's peg, and the **smallest disk comes first**. So in `"BBS"`, disks 1 and 2
# are on B, and disk 3 is on S.

# %%
draw([State("SSS"), State("BBS"), State("SBG")], labels=["SSS", "BBS", "SBG"])

# %% [markdown]
# We do not need to store the order on each peg, because the smaller disks are always on top.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## In Hanoi, you can undo a move
#
# So there are **cycles**, paths that come back to their start, and the tree never ends. A memo does
# not help, because we reach a position again *before* we know its answer.

# %%
show(State("SS"), depth=2, repeats=True)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 12 min.</summary>
#
# Two slides later, ask why only one edge joins each pair of copies. The largest disk can move only
# when all the others are on the third peg. Put the fractal of lecture 1 beside it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## But the graph is small
#
# Each disk is on one of three pegs, so $n$ disks have $3^n$ states. Here are the nine states of two
# disks. Disk 1 moves round a small triangle. Disk 2 moves from one triangle to another.


# %% jupyter={"source_hidden": true}
# The code for this picture
def place(state: State) -> tuple[float, float]:
    corner = {"S": (0.0, 0.0), "G": (2.0, 0.0), "B": (1.0, 1.73)}
    x = y = 0.0
    for peg in reversed(state.pegs):
        x, y = 2 * x + corner[peg][0], 2 * y + corner[peg][1]
        one, other = (name for name in "SGB" if name != peg)
        corner[one], corner[other] = corner[other], corner[one]
    return x, y


show(State("SS"), folded=True, place=place)

# %% [markdown] slideshow={"slide_type": "skip"}
# The folded cell defines the function `place`. It only decides where each state is drawn. The edges
# come from the rules. The largest disk chooses one third of the picture, the next disk chooses a
# third of that, and so on.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Four disks make the Sierpinski triangle
#
# There are three copies of the smaller puzzle: one for each peg of the largest disk. The solution
# from lecture 2 goes along the bottom side.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(State("SSSS"), folded=True, place=place, highlight=list(hanoi.moves(4)))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Search outwards, like a ripple on water
#
# First visit all the positions that are one move away. Then visit those that are two moves away,
# and so on. This is **breadth-first search**. Positions wait in a **queue**: they join at the back,
# and leave at the front.


# %%
class Ripple:
    def __init__(self, start: Position[Any]) -> None:
        self.queue = deque([start])
        self.paths: dict[Position[Any], list[Any]] = {start: []}


# %%
ripple = Ripple(State("SS"))
ripple.paths

# %% [markdown]
# `paths` holds the moves that lead to each position that we have found. A `deque` is like a list,
# but it can remove its first item quickly, with `popleft`.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 15 min.</summary>
#
# Run the queue by hand on the two-disk graph. Ask what would happen if we took positions from the
# *back*. We would go deep first, and find a path, but not always a shortest one.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["knight_distance", "QUEUE_ORDER"]
# ## One step: take the first position, and add its new neighbours
#
# Below the code, you see the queue after each of the first four steps from `SS`.


# %%
# %%add_to Ripple
def step(self) -> None:
    position = self.queue.popleft()
    for move in position.moves():
        neighbour = position.play(move)
        if neighbour not in self.paths:
            self.paths[neighbour] = [*self.paths[position], move]
            self.queue.append(neighbour)


# %% jupyter={"source_hidden": true}
# The code for this trial
ripple = Ripple(State("SS"))
for _ in range(4):
    ripple.step()
    print("waiting:", *(f"{s} ({len(ripple.paths[s])} away)" for s in ripple.queue))

# %% [markdown] slideshow={"slide_type": "skip"}
# Look at the distances in the queue. They never go down from front to back, and they differ by at
# most one.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Repeat until we find the goal


# %%
# %%add_to Ripple
def path_to(self, goal: Position[Any]) -> list[Any] | None:
    while self.queue and goal not in self.paths:
        self.step()
    return self.paths.get(goal)


# %%
Ripple(State("SS")).path_to(State("GG"))

# %% [markdown]
# **It ends**, because the number of positions is finite, and none joins the queue twice.
#
# **The path is a shortest one**, because we handle all the positions at distance $d$ before any at
# $d + 1$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The search finds the nearest states first
#
# Each state shows its distance from the bottom left corner.

# %% jupyter={"source_hidden": true}
# The code for this picture
ripple = Ripple(State("SS"))
while ripple.queue:
    ripple.step()
away = {state: f"{len(path)} away" for state, path in ripple.paths.items()}
show(State("SS"), folded=True, place=place, note=away.get)

# %% [markdown] slideshow={"slide_type": "skip"}
# The course's finished version is `shortest_solution`. It stops at any position whose `is_goal()`
# is true. Our version copies a whole path for every position, which is slow when paths are long.
# The finished version keeps only the last move to each position. At the end, it reads the path
# backwards from the goal.

# %% slideshow={"slide_type": "skip"}
shortest_solution(State("SS"))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: how many moves lead from `GGS` to `SSG`?

# %% jupyter={"source_hidden": true}
# The code for this picture
before, after = State("GGS"), State("SSG")
draw([before, after], labels=["GGS", "SSG"])

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;4 moves</summary>
#
# **Not so.** That is three moves for the small tower and one for disk 3. But each of them blocks
# the other.
#
# </details>
#
# <details>
# <summary>(b)&ensp;5 moves</summary>
#
# **Right.** Disk 3 moves to B. The small tower crosses in three moves. Then disk 3 moves again.
#
# </details>
#
# <details>
# <summary>(c)&ensp;7 moves</summary>
#
# **Not so.** That is the best if disk 3 moves only once. But does it have to move only once?
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Most will assume that the largest disk moves only once, as it did in lecture 2.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The shortest way from `GGS` to `SSG`
#
# It goes through the top triangle, where disk 3 is on B. So **the largest disk may have to move
# twice**.

# %% jupyter={"source_hidden": true}
# The code for this picture
ripple = Ripple(before)
show(before, folded=True, place=place, highlight=ripple.path_to(after), boards=False)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## We cannot search 64 disks, so we must think
#
# First, how many moves **gather** all the disks on one peg? We gather the smaller disks on the
# third peg, move the largest disk, and put the smaller tower on top.


# %%
def third(one: str, other: str) -> str:
    return "SGB".replace(one, "").replace(other, "")


def gather(pegs: str, target: str) -> int:
    if not pegs:
        return 0
    smaller, source = pegs[:-1], pegs[-1]
    if source == target:
        return gather(smaller, target)
    tower = 2 ** len(smaller) - 1
    return gather(smaller, third(source, target)) + 1 + tower


# %%
gather("SSS", "G"), gather("BBS", "G")

# %% [markdown] slideshow={"slide_type": "skip"}
# The smaller disks follow as one whole tower, and we know from lecture 2 that this takes
# $2^{n-1} - 1$ moves. By induction, `gather` is never more than $2^n - 1$. Could it be faster to
# move the largest disk twice? Then the small tower would have to move twice. With the two moves of
# the largest disk, that makes $2^n$ moves, which is more.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 15 min.</summary>
#
# At the next slide, go back to the triangle and follow both routes. If time is short, leave these
# three slides for reading at home.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The largest disk has two possible routes
#
# It must go from its *source* to its *target*. The numbers are the moves from `GGS` to `SSG`.
#
# | | It moves once | | It moves twice | |
# |:--|:--|--:|:--|--:|
# | **The others** | gather on the spare peg | 3 | gather on the target | 0 |
# | **The largest** | goes to the target | 1 | goes to the spare peg | 1 |
# | **The others** | | | move to the source | 3 |
# | **The largest** | | | goes to the target | 1 |
# | **The others** | go to their places | 3 | go to their places | 0 |
# | | | **7** | | **5** |
#
# Going *from* a tower to their places is a `gather`, played backwards.

# %% [markdown] slideshow={"slide_type": "skip"}
# Why are there no other routes? The largest disk never needs to go back to a peg that it has left.
# If it did, we could delete all its moves in between. The other moves would still be legal, because
# the largest disk never blocks a smaller one. There are three pegs, so it moves at most twice. If
# it is already in its place, it does not move at all.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The distance is the shorter of the two routes


# %%
def distance(a: str, b: str) -> int:
    if a == b:
        return 0
    source, target = a[-1], b[-1]
    if source == target:
        return distance(a[:-1], b[:-1])
    spare, tower = third(source, target), 2 ** len(a[:-1]) - 1
    once = gather(a[:-1], spare) + 1 + gather(b[:-1], spare)
    twice = gather(a[:-1], target) + 1 + tower + 1 + gather(b[:-1], source)
    return min(once, twice)


# %% jupyter={"source_hidden": true}
# The code for this check
states = [State(a + b + c) for a in "SGB" for b in "SGB" for c in "SGB"]
agreed = [
    distance(a.pegs, b.pegs) == len(Ripple(a).path_to(b) or [])
    for a in states
    for b in states
]
print("it agrees with the search on", sum(agreed), "of", len(agreed), "pairs of states")

# %% [markdown]
# `distance` makes $O(n)$ calls. The search visits up to $3^n$ states.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What if there are four pegs?
#
# Move $n - m$ disks to one peg, using all four pegs. Move the other $m$ disks with the three pegs
# that are left. Then put the first group on top. Call the number of moves $F(n)$. We try every $m$
# from 1 to $n$:
#
# $$F(0) = 0 \qquad\qquad F(n) = \text{the smallest value of } 2\,F(n - m) + (2^m - 1)$$


# %%
@cache
def four_pegs(n: int) -> int:
    options = [2 * four_pegs(n - m) + 2**m - 1 for m in range(1, n + 1)]
    return min(options, default=0)


# %%
print([four_pegs(n) for n in range(11)])
print("64 disks take", four_pegs(64), "moves")

# %% [markdown]
# With one more peg, the priests of lecture 2 would finish in about five hours.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Ask what `four_pegs(64)` would cost without `@cache`. The number of calls doubles with each disk.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Is that the best? Ask the search
#
# We have tried only one kind of plan, which Frame and Stewart published in 1941. Breadth-first
# search tries everything. It needs only a class with the rules for four pegs.


# %% jupyter={"source_hidden": true}
# The code for this table
@dataclass(frozen=True)
class FourPegs:
    pegs: str  # as in State, with C for the fourth peg

    def moves(self) -> list[tuple[int, str]]:
        found = []
        for index, source in enumerate(self.pegs):
            smaller = self.pegs[:index]
            for target in "SGBC":
                if target != source and source not in smaller and target not in smaller:
                    found.append((index, target))
        return found

    def play(self, move: tuple[int, str]) -> "FourPegs":
        index, target = move
        return FourPegs(self.pegs[:index] + target + self.pegs[index + 1 :])


paths = [Ripple(FourPegs("S" * n)).path_to(FourPegs("G" * n)) for n in range(7)]
planned = ["by the recurrence", *(four_pegs(n) for n in range(7))]
searched = ["by the search", *(len(path or []) for path in paths)]
table(["disks", *map(str, range(7))], [planned, searched])

# %% [markdown]
# The two methods agree, as far as we can search. But no search can check every $n$. For more than
# seventy years, nobody had a proof. In 2014, Thierry Bousch proved that no solution is shorter.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Never solve the same position twice

# %%
print(accountant.count(two_euros), "ways to pay two euros")
print(distance("GGS" * 20, "SSG" * 20), "moves between two states of 60 disks")

# %% [markdown]
# | If the positions form | use | The cost depends on |
# |:--|:--|:--|
# | a tree | plain recursion | the number of nodes |
# | an acyclic graph | memoisation, or a table | the number of positions and moves |
# | a graph with cycles | breadth-first search, for a shortest path | the number of positions and moves |
#
# These methods need memory, because they keep every position. The next lecture keeps almost
# nothing.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask which row each of these belongs to: merge sort (the first), the pair-sum game (the second),
# and a sliding puzzle (the third).
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The classes that you built
#
# Here are `Accountant` and `Ripple` in one piece, from the cells that you have run. To save them as
# a Python file, run `whole_class(Accountant, Ripple).save("my_searches.py")`.

# %% slideshow={"slide_type": "skip"}
whole_class(Accountant, Ripple)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Richard Bellman developed dynamic programming in the 1950s. Donald Michie introduced *memo
# functions* in 1968. Edward Moore published breadth-first search in 1959, to find the shortest path
# through a maze. The question about 200 cents is problem 31 of Project Euler, where it uses British
# coins.
#
# **Read more:** Jeff Erickson, *Algorithms*, chapter 3, “Dynamic Programming”, and chapter 5,
# “Basic Graph Algorithms”. The book is free online.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/08_trees_to_graphs.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from collections import deque
from functools import cache

from lib import check

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 8.1 Across the city (warm-up)
#
# The streets of a city form a grid. You must walk `east` blocks to the east and `north` blocks to
# the north, one block at a time, in any order. Count the routes. Each number may be from 0 to 30.
#
# For example, `city_routes(2, 2)` is `6`.


# %% slideshow={"slide_type": "skip"}
def city_routes(east: int, north: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(city_routes)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The first block goes east or north. How many routes are there when one of the two numbers is 0?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Add the routes for `(east - 1, north)` and for `(east, north - 1)`. The same pairs appear again
# and again, so write `@cache` above the function.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 8.2 The fewest coins, quickly (practice)
#
# Return the smallest number of `coins` that pays `amount`, or `None` if it cannot be paid. You may
# use each coin as often as you like. The amount may be from 0 to 200.
#
# For example, `fewest_coins(6, (4, 3, 1))` is `2`.


# %% slideshow={"slide_type": "skip"}
def fewest_coins(amount: int, coins: tuple[int, ...]) -> int | None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(fewest_coins)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# After the first coin, you must pay the rest with the fewest coins too. Here it does not matter if
# you try the same way twice.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Try each coin that fits. Ignore the calls that return `None`. Take the smallest of the other
# results, and add one. Use `@cache`, or fill in a table from 0 upwards.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 8.3 The knight's journey (practice)
#
# A chess knight moves two squares in one direction, and then one square to the side. The board has
# `size` by `size` squares. Return the fewest moves from `start` to `goal`, or `None` if there is no
# way. A square is (row, column), counted from 0. The start may be the goal.
#
# For example, `knight_distance(8, (0, 0), (7, 7))` is `6`.


# %% slideshow={"slide_type": "skip"}
def knight_distance(
    size: int, start: tuple[int, int], goal: tuple[int, int]
) -> int | None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(knight_distance)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# You can undo a knight's move, so the graph has cycles. Which method works for such a graph?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Keep a queue of squares, and a dictionary of their distances. Take a square from the front of the
# queue. Add each neighbour that is on the board and is not in the dictionary yet.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 8.4 What two words share (exam question)
#
# Delete as few letters as possible from `a` and from `b`, so that the two words become equal.
# Return the length of the word that is left. Each word may have from 0 to 40 letters. A capital
# letter is different from a small one. With how many different pairs of arguments can your function
# be called?
#
# For example, `common_length("RECURSION", "CUSHION")` is `6`, for CUSION.


# %% slideshow={"slide_type": "skip"}
def common_length(a: str, b: str) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(common_length)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Compare the first letters. If they are different, you must delete at least one of them.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If either word is empty, the answer is 0. If the first letters are equal, keep them, and continue
# with the rest of both words. If not, try deleting each of them, and take the better result. Use a
# memo.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## On paper
#
# In an exam, you have no computer. Write your answer on paper. Only then open ours.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 8.5 Fill in a memo

# %% slideshow={"slide_type": "skip"}
from lib import question

question("memo", seed=1)

# %% [markdown] slideshow={"slide_type": "skip"} tags=["notebook-only"]
# ## How far have you got?
#
# Run this cell to see which exercises you have passed, and which one comes next.

# %% slideshow={"slide_type": "skip"} tags=["unrun"]
from lib import progress

progress()

# %% [markdown] slideshow={"slide_type": "skip"} tags=["next"]
# Next: [9. Backtracking](09_backtracking.ipynb)
