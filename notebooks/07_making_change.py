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
# # 7. Making change
#
# You must pay 9 cents. You have plenty of coins worth 10, 5, 2 and 1. A cashier in a shop would
# take the largest coin that fits, again and again: 5, 2, 2.
#
# **In how many ways can you pay? And does the cashier's rule always use the fewest coins?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass

from lib import GameNode, explore, plot, show, steps, table, whole_class

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# The lecture takes 74 minutes. Give the class two minutes to list the ways. If someone is sure that
# their list is complete, ask how they know. Keeping the coins in order is the main idea of the
# lecture. Take a vote on the cashier.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A first try: a move pays any coin that fits
#
# This is a **puzzle**: a game for one player. The position is the amount that we still have to pay.


# %%
@dataclass(frozen=True)
class AnyCoin:
    amount: int

    def __str__(self) -> str:
        return str(self.amount)

    def moves(self) -> list[int]:
        return [coin for coin in (10, 5, 2, 1) if coin <= self.amount]

    def play(self, coin: int) -> "AnyCoin":
        return AnyCoin(self.amount - coin)


# %%
AnyCoin(4).moves()

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Ask the class to list the ways to pay 4. Then take a vote on the next slide.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: how many leaves does the tree of `AnyCoin(4)` have?
#
# There are three ways to pay 4 cents:
#
# $$2 + 2 \qquad\qquad 2 + 1 + 1 \qquad\qquad 1 + 1 + 1 + 1$$

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;1</summary>
#
# **Not so.** There is only one final *position*. But a tree has a leaf for each play that leads to
# it.
#
# </details>
#
# <details>
# <summary>(b)&ensp;3</summary>
#
# **Not so.** That is what we want. But the rules allow us to pay 1 first and 2 later.
#
# </details>
#
# <details>
# <summary>(c)&ensp;5</summary>
#
# **Right.** We can pay the coins 2, 1, 1 in three orders, and each order is a different play.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The tree of `AnyCoin(4)`
#
# **It counts each order of the coins**, like the staircase of [lecture 1](01_recursion.ipynb). But
# in a shop, the order does not matter.

# %%
show(AnyCoin(4))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# It is easy to confuse plays with ways. Ask the class to find 2 1 1, 1 2 1 and 1 1 2.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["count_ways"]
# ## Better rules for the moves
#
# We could remove the repeats afterwards. But it is much better not to make them.
#
# Let us agree to pay **the larger coins first**. Then we only ever ask one question: what do we do
# with the largest coin that is still allowed?
#
# | Move | We may do this if | What changes |
# |:--|:--|:--|
# | **Pay** it | it fits | the amount goes down; the coin is still allowed |
# | **Drop** it | there is another coin | we never use this coin again |
#
# This is *take or leave*, as for the teams in lecture 4. The difference is that we can take a coin
# again.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# Ask what a position must remember now, apart from the amount.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A position is an amount, and the coins that are still allowed
#
# We list the coins from the largest down. A puzzle has a **goal**: here, to have nothing left to
# pay.


# %%
@dataclass(frozen=True)
class Change:
    amount: int
    coins: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.amount} : " + " ".join(map(str, self.coins))

    def is_goal(self) -> bool:
        return self.amount == 0


# %%
start = Change(9, (10, 5, 2, 1))
print(start)

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["purse_ways"]
# ## There are at most two moves
#
# A move is the amount that it pays. Dropping a coin pays 0.


# %%
# %%add_to Change
def moves(self) -> list[int]:
    if self.is_goal():
        return []
    largest = self.coins[0]
    pay = [largest] if largest <= self.amount else []
    drop = [0] if len(self.coins) > 1 else []
    return pay + drop


# %%
start.moves(), Change(9, (5, 2, 1)).moves(), Change(9, (1,)).moves()

# %% [markdown]
# A 10 does not fit, so we must drop it. With a 5, we have a choice. We cannot drop the last coin.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A move makes the amount smaller, or the coins fewer


# %%
# %%add_to Change
def play(self, paid: int) -> Change:
    if paid == 0:
        return Change(self.amount, self.coins[1:])
    return Change(self.amount - paid, self.coins)


def move_name(self, paid: int) -> str:
    return f"pay {paid}" if paid else f"no {self.coins[0]}s"


# %%
print(start.play(0), start.play(0).play(5), sep="  →  ")

# %% [markdown]
# So every play ends. Add the amount and the number of allowed coins: this total goes down with each
# move.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Now each way has one leaf
#
# We pay 4 cents again. Step through the tree, and count its leaves.

# %%
steps(Change(4, (2, 1)))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Before each step, ask which moves the position has. Ask why we do not allow a coin worth 0 (there
# would be infinitely many ways).
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Why each way has exactly one play
#
# Take any way to pay, and look at the largest coin that is allowed.
#
# - If the way **uses** that coin, its play must begin by paying it. If we dropped the coin, we
#   could never use it.
# - If the way **does not** use that coin, its play must begin by dropping it.
#
# In both cases there is only one possible first move, and it is legal. After it, we have a way to
# pay from a smaller position. By induction, that has exactly one play.
#
# So there is exactly one goal leaf for each way to pay.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The whole tree for nine cents
#
# `GameNode` is the class from [lecture 5](05_game_trees.ipynb), which we now import.

# %%
tree = GameNode(start).generate()
show(tree)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# Count the eight goals, but do not try to read the labels: the next slide shows the top of the tree
# larger. Later, compare the order of the output with the students' own lists.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Each path describes a way to pay
#
# Here is the top of that tree. Read the marked edges: no 10s, pay 5, no 5s, pay 2, pay 2.

# %%
show(tree, depth=5, highlight=[0, 5, 0, 2, 2], sideways=True)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Collect the moves on each path
#
# Each node remembers the move that led to it. At a goal we return `[()]`: one path, with no moves.

# %%
Path = tuple[int, ...]


def paths_to_goals(node: GameNode[Change]) -> list[Path]:
    if node.position.is_goal():
        return [()]
    paths: list[Path] = []
    for child in node.children:
        paths += [(child.move, *rest) for rest in paths_to_goals(child)]
    return paths


# %%
paths_to_goals(tree)[:3]

# %% [markdown]
# The star in `(child.move, *rest)` puts in the items of `rest`, one by one.

# %% [markdown] slideshow={"slide_type": "skip"}
# At a goal there is one path, with no moves in it. So we return `[()]`, a list that holds one empty
# tuple. At any other node, we put each child's move in front of each of that child's paths.
# `GameNode[Change]` is the type of a node whose position is a `Change`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Leave out the moves that pay nothing


# %%
# %%add_to Change
def ways(self) -> list[Path]:
    paths = paths_to_goals(GameNode(self).generate())
    return [tuple(paid for paid in path if paid > 0) for path in paths]


# %%
for way in start.ways():
    print(*way)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what happens if there is no coin worth 1?
#
# We must pay 6, and we have only 5s and 2s. What does the tree of `Change(6, (5, 2))` look like?

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;At one leaf, there is still money to pay</summary>
#
# **Right.** After a 5, we still have to pay 1. No coin fits, and we cannot drop the last coin.
#
# </details>
#
# <details>
# <summary>(b)&ensp;It never ends</summary>
#
# **Not so.** The amount plus the number of coins still goes down with each move, whatever the coins
# are.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It has one leaf, for 2 + 2 + 2</summary>
#
# **Not so.** That is the only way to pay. But the rules also allow us to pay the 5, because they do
# not look ahead.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Let the class draw the tree before they vote.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["can_pay"]
# ## The tree for 5s and 2s
#
# A **dead end** is a leaf that is not a goal. `paths_to_goals` finds no path there.

# %%
show(Change(6, (5, 2)), sideways=True)

# %%
Change(6, (5, 2)).ways()

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# A common mistake is to count leaves and not goals. A coin worth 1 hides this mistake. Ask why
# there are no dead ends when we have that coin.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["count_with"]
# ## We can count the ways without listing them
#
# A goal counts as 1. Any other position adds up the ways of its children. So a dead end counts as 0.


# %%
# %%add_to Change
def count(self) -> int:
    if self.is_goal():
        return 1
    return sum(self.play(move).count() for move in self.moves())


# %%
start.count(), Change(6, (5, 2)).count()

# %% slideshow={"slide_type": "fragment"}
Change(3, (5, 2)).count(), Change(0, (5, 2)).count()

# %% [markdown]
# There is no way to pay 3. There is **one** way to pay 0: give no coins.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The cashier follows the first branch
#
# A **greedy** method takes the move that looks best now, and never goes back. The cashier is
# greedy. Paying is always first in our list of moves, so the cashier always takes the first move.


# %%
# %%add_to Change
def greedy(self) -> Path | None:
    position = self
    paid: list[int] = []
    while position.moves():
        move = position.moves()[0]
        if move > 0:
            paid.append(move)
        position = position.play(move)
    return tuple(paid) if position.is_goal() else None


# %%
start.greedy(), Change(6, (5, 2)).greedy()

# %% [markdown]
# So a greedy method can reach a dead end, even when there is a way to pay.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Now let the class try the cashier's rule on their own sets of coins. Keep those sets for later.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The search finds the fewest coins
#
# With `key=len`, `min` compares the ways by their lengths, and returns the shortest.


# %%
# %%add_to Change
def fewest(self) -> Path | None:
    return min(self.ways(), key=len, default=None)


# %%
start.fewest(), Change(6, (5, 2)).fewest()

# %% slideshow={"slide_type": "fragment"}
awkward = Change(102, (100, 3))
print("greedy:", awkward.greedy())
print("ways:", [f"{len(way)} coins of {way[0]}" for way in awkward.ways()])

# %% [markdown]
# The 100 looks like a good start, but then we must pay 2. The only way is 34 coins of 3.

# %% [markdown] slideshow={"slide_type": "skip"}
# Why do we not use `shortest` from lecture 5? It would also count the moves that pay nothing, and
# it would accept a dead end. The shortest *play* is not the way with the fewest *coins*.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: is the cashier right if there is a coin worth 1?
#
# A country has coins of 4, 3 and 1, so there are no dead ends. Does the cashier always use the
# fewest coins?

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Yes: a larger coin leaves less to pay</summary>
#
# **Not so.** A smaller amount can need more coins. Paying 2 needs two coins, but paying 3 needs
# only one.
#
# </details>
#
# <details>
# <summary>(b)&ensp;No: the rule fails for 6</summary>
#
# **Right.** The cashier pays 4 + 1 + 1, but 3 + 3 is better.
#
# </details>
#
# <details>
# <summary>(c)&ensp;No: the rule fails for 5</summary>
#
# **Not so.** For 5, the cashier pays 4 + 1. No single coin is worth 5, so that is the best.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Let them try some amounts on paper. Students who have not found such a set of coins will trust the
# cashier.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Coins of 4, 3 and 1

# %%
six = Change(6, (4, 3, 1))
print("greedy:", six.greedy(), "  fewest:", six.fewest())

# %% jupyter={"source_hidden": true}
# The code for this picture
show(six, depth=5, highlight=[0, 3, 3], sideways=True)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test other sets of coins
#
# Let the search check the cashier, for every amount up to 50.


# %%
def greed_fails(coins: tuple[int, ...]) -> list[int]:
    failures = []
    for amount in range(51):
        debt = Change(amount, tuple(sorted(coins, reverse=True)))
        greedy, best = debt.greedy(), debt.fewest()
        if best is not None and (greedy is None or len(greedy) > len(best)):
            failures.append(amount)
    return failures


# %%
for coins in [(10, 5, 2, 1), (25, 10, 5, 1), (25, 10, 1)]:
    print(coins, "fails for", greed_fails(coins))

# %% [markdown]
# The second set is American. Without its 5, the cashier pays 30 with a 25 and five 1s. Three 10s
# are better.

# %% [markdown] slideshow={"slide_type": "skip"}
# Checking up to 50 does not prove anything about larger amounts. But for 10, 5, 2 and 1, there is a
# short proof. A way with the fewest coins never contains any of these:
#
# | It never has | Because this is better |
# |:--|:--|
# | 1 + 1 | 2 |
# | 2 + 2 + 1 | 5 |
# | 2 + 2 + 2 | 5 + 1 |
# | 5 + 5 | 10 |
#
# So its 1s add up to at most 1. Its 2s and 1s together add up to at most 4. And without a 10, it
# can pay at most 9. So to pay 10 or more, it must use a 10. To pay 5 to 9, it must use a 5. To pay
# 2 to 4, it must use a 2. That is exactly what the cashier does.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Try the class's own sets of coins in `greed_fails`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Listing every way is a lot of work
#
# The number of nodes grows much faster than the number of different positions. Lecture 8 makes use
# of this.

# %% jupyter={"source_hidden": true}
# The code for this chart
sizes = {amount: explore(Change(amount, start.coins)) for amount in range(0, 101, 10)}
curves = {
    "nodes": {amount: size.nodes for amount, size in sizes.items()},
    "positions": {amount: size.positions for amount, size in sizes.items()},
}
plot(curves, x="amount", y="how many")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the nine cents

# %% jupyter={"source_hidden": true}
# The code for this table
row = (explore(start).nodes, start.count(), str(start.greedy()), str(start.fewest()))
table(["nodes", "ways", "greedy", "fewest"], [row])

# %% [markdown]
# There are **eight ways**, and with these coins the cashier is right. With other coins, the cashier
# may use too many, or reach a dead end.
#
# - To count each thing only once, **choose its parts in a fixed order**.
# - A leaf may be a **goal** or a **dead end**.
# - Often the answer is the **path**, and not the position at its end.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Ask for guesses: in how many ways can you pay two euros? Keep them for the next lecture.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The class that you built
#
# Here is `Change` in one piece, from the cells that you have run. To save it as a Python file, run
# `whole_class(Change).save("my_change.py")`.

# %% slideshow={"slide_type": "skip"}
whole_class(Change)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# A set of coins for which the greedy method is always right is called *canonical*. In 1994, Dexter
# Kozen and Shmuel Zaks showed that you only need to check a few amounts. If the greedy method ever
# fails, and there is a coin worth 1, then it fails for some amount below the sum of the two largest
# coins.
#
# **Read more:** Harold Abelson and Gerald Jay Sussman, *Structure and Interpretation of Computer
# Programs*, section 1.2.2. It counts change with the same two moves. The book is free online.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/07_making_change.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from lib import check

# %% [markdown] slideshow={"slide_type": "skip"}
# In these exercises, `amount` is 0 or more, and small enough for a plain recursion. A list of coins
# may be empty, and it may be in any order.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 7.1 Can it be paid? (warm-up)
#
# Return whether `amount` can be paid exactly with these `coins`. You may use each coin as often as
# you like, and a coin may be listed twice.
#
# For example, `can_pay(6, [5, 2])` is `True`, and `can_pay(3, [5, 2])` is `False`.


# %% slideshow={"slide_type": "skip"}
def can_pay(amount: int, coins: list[int]) -> bool:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(can_pay)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Pay the first coin or drop it, as in the lecture. One way is enough, so how do you combine the two
# answers?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# An amount of 0 can be paid. A negative amount cannot be paid. With no coins, no other amount can
# be paid. Otherwise, join the two calls with `or`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 7.2 Find the bug (practice)
#
# This function should count the ways to pay. But it says that there are 5 ways to pay 4 with 2s and
# 1s. What is it counting? Fix it. The coins are all different.
#
# ```python
# def count_ways(amount, coins):
#     if amount == 0:
#         return 1
#     return sum(count_ways(amount - coin, coins) for coin in coins if coin <= amount)
# ```
#
# For example, `count_ways(4, [2, 1])` should be `3`.


# %% slideshow={"slide_type": "skip"}
def count_ways(amount: int, coins: list[int]) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(count_ways)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The lecture had two classes. Which one does this function behave like?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# After you have paid `coins[i]`, you must never use the coins before it again. So pass on
# `coins[i:]`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 7.3 A real purse (practice)
#
# `purse` lists the coins that you really have, so you can use each of them only once. Some may have
# the same value. Return a list of all the different ways to pay `amount`, each as a tuple of coins.
# No way may appear twice. There is one way to pay 0: the empty tuple. The ways may be in any order,
# and so may the coins in each way.
#
# For example, `purse_ways(5, [2, 1, 2, 5, 1])` is `[(5,), (2, 2, 1)]`.


# %% slideshow={"slide_type": "skip"}
def purse_ways(amount: int, purse: list[int]) -> list[tuple[int, ...]]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(purse_ways)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# When you pay a coin, it leaves the purse. If you decide not to pay one 2, what should happen to
# the other 2s?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Either pay the first coin, and continue with the rest of the purse. Or drop **every** coin that
# has this value.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 7.4 An exact number of coins (exam question)
#
# Count the ways to pay `amount` with **exactly** `k` coins, where `k` is 0 or more. The `coins` are
# all different, and you may use each as often as you like. Explain why your recursion ends, and why
# it counts no way twice.
#
# For example, `count_with(9, [10, 5, 2, 1], 5)` is `2`: they are 5 1 1 1 1 and 2 2 2 2 1.


# %% slideshow={"slide_type": "skip"}
def count_with(amount: int, coins: list[int], k: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(count_with)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# What must a position remember, apart from the amount and the coins? Which of the two moves changes
# it?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# When `k` is 0, you have found a way only if the amount is 0 too. Paying a coin makes both smaller.
# Dropping a coin changes neither of them.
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
# Next: [8. From trees to graphs](08_trees_to_graphs.ipynb)
