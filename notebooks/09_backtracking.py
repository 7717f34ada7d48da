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
# # 9. Backtracking
#
# A chess queen attacks along her row, her column and both diagonals.
#
# **In how many ways can eight queens stand on the board, so that none attacks another?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import comb
from typing import Self

from lib import bars, draw, show, steps, table, trace, whole_class
from lib.boards import Grid

top = ["*..*..*.", ".*.*.*..", "..***...", "***Q****"]
draw(Grid([*top, "..***...", ".*.*.*..", "*..*..*.", "...*...*"], "chess"))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# The lecture takes 79 minutes. Let the class try four queens on a 4 by 4 board, on paper. Ask what
# they did when they were stuck. Did they start again, or remove only the last queen?
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## We do not have to keep the tree
#
# There are over four billion ways to choose eight squares. That is too many to store. But when a
# search has finished with a branch, it never needs that branch again.
#
# Imagine that you walk through a maze with a long rope:
#
# 1. **Choose** a path, and let the rope out behind you.
# 2. **Explore** everything that you can reach from there.
# 3. **Undo** your choice: follow the rope back, and try the next path.
#
# This is **backtracking**, a kind of **depth-first search**. The rope is the path from the root,
# and we store nothing else.
#
# We do not want to store the solutions either. For that, we need a new piece of Python.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# On the next slide, call `next` a few more times, and watch the function continue.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["USED_UP"]
# ## A generator gives one result at a time
#
# A function with `yield` in it is a **generator**. `yield` gives a value to the caller, and
# **pauses** the function until the caller wants the next value.


# %%
def countdown(n: int) -> Iterator[int]:
    while n > 0:
        print("working on", n)
        yield n
        n -= 1


# %%
numbers = countdown(1_000_000)
next(numbers), next(numbers)

# %% [markdown]
# `next` asks for one more value. The other 999,998 have not been computed. A `for` loop asks for
# the values one by one, and `list` collects them all. The type `Iterator[int]` says that the values
# are whole numbers.

# %% [markdown] slideshow={"slide_type": "skip"}
# Calling a generator does not run any of its code yet. The call returns an **iterator**. Each time
# that we ask the iterator for a value, it runs until the next `yield`. You can go through an
# iterator only once.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["spaced_bits", "distinct_orders", "NO_UNDO"]
# ## Choose, explore, undo: every order of some letters
#
# These orders are called **permutations**. The list `path` holds the letters that we have chosen so
# far.


# %%
@trace
def orders(letters: str, path: list[str]) -> Iterator[str]:
    if len(path) == len(letters):
        yield "".join(path)
    for letter in letters:
        if letter not in path:
            path.append(letter)  # choose
            yield from orders(letters, path)  # explore
            path.pop()  # undo


# %%
list(orders("ABC", []))

# %% [markdown]
# `yield from` runs the inner generator, and passes on everything that it yields.

# %% [markdown] slideshow={"slide_type": "skip"}
# Without `yield from`, the call would make a generator, but nothing would ever run it.
#
# `yield` does not end the call, as `return` does. When the path is full, the loop still runs. But
# every letter has been used, so it makes no calls.
#
# With $n$ letters there are $n!$ results, as for the books in lecture 1. But the stack never holds
# more than $n + 1$ calls.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# Delete the `pop` live, and ask the class why there is only one result. Then delete `yield from`,
# and keep the call: nothing below the root runs. In the player, stop at a `pop`, and ask in how
# many frames `path` has changed. Each frame has its own `letter`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## All the calls share one list
#
# Each frame has its own `letter`, but every `path` is the **same list**. Watch it grow at `append`,
# and shrink at `pop`.

# %% jupyter={"source_hidden": true}
# The code for this player
steps(orders.trace("AB", []))

# %% [markdown] slideshow={"slide_type": "skip"}
# In [lecture 5](05_game_trees.ipynb), changing a shared list destroyed the tree, because the parent
# still needed the old list. Here it is safe, because `pop` restores the list before the parent
# looks at it again. By induction, the inner call leaves the list as it found it. So `pop` removes
# exactly the letter that we added.
#
# The letters must all be different. Otherwise, `letter not in path` would refuse the second copy.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what is `list(leaky("AB", []))`?
#
# This version yields the list itself.


# %%
def leaky(letters: str, path: list[str]) -> Iterator[list[str]]:
    if len(path) == len(letters):
        yield path
    for letter in letters:
        if letter not in path:
            path.append(letter)
            yield from leaky(letters, path)
            path.pop()


# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;<code>[['A', 'B'], ['B', 'A']]</code></summary>
#
# **Not so.** Each result is right when it is yielded. But then the search changes it.
#
# </details>
#
# <details>
# <summary>(b)&ensp;<code>[['B', 'A'], ['B', 'A']]</code></summary>
#
# **Not so.** There is only one list, but the search undoes B and A too.
#
# </details>
#
# <details>
# <summary>(c)&ensp;<code>[[], []]</code></summary>
#
# **Right.** It holds the same list twice. At the end, every choice has been undone.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Take a vote, and ask each group how many lists there are.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What `leaky` gives us

# %%
list(leaky("AB", []))

# %% [markdown]
# **Yield a copy, and never the path itself.** `orders` was safe because `"".join(path)` makes a new
# string.
#
# There are two ways to backtrack:
#
# | | To choose | To undo |
# |:--|:--|:--|
# | **One shared list** | change it | change it back |
# | **Immutable positions** | `play` makes a new one | just return: the caller still has the old one |
#
# The first way copies less. The second has no undo step to forget, so we will use it for the
# queens.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Students often believe that `yield` makes a copy. Print the results in a `for` loop. They look
# right, and that is why this bug is so hard to find.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Place the queens row by row
#
# Each row needs exactly one queen. A position lists the columns of the queens so far.


# %%
@dataclass(frozen=True)
class Queens:
    size: int
    columns: tuple[int, ...] = ()

    def play(self, column: int) -> Self:
        return replace(self, columns=(*self.columns, column))

    def is_goal(self) -> bool:
        return len(self.columns) == self.size


# %%
two_placed = Queens(6).play(1).play(3)
two_placed

# %% [markdown]
# `replace` copies a dataclass, and changes one field of the copy. `Self` means “the same class as
# `self`”.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# Find the test for a diagonal together, on the board. Ask the class to mark the squares that these
# two queens attack, before the picture shows them.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Which squares are attacked?
#
# A square is on a queen's diagonal if its distance from her is the same in columns and in rows.
# `abs` removes a minus sign.


# %%
# %%add_to Queens
def attacks(self, row: int, column: int) -> bool:
    return any(
        column == its_column or abs(column - its_column) == abs(row - its_row)
        for its_row, its_column in enumerate(self.columns)
    )


# %%
[two_placed.attacks(2, column) for column in range(6)]

# %% [markdown]
# We do not test the rows, because we only ask about a row that is still empty.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Describe the board, so that we can draw it
#
# `Grid` takes one string for each row: `Q` is a queen, `*` is an attacked square, and a dot is any
# other square.


# %%
# %%add_to Queens
def square(self, row: int, column: int) -> str:
    if row < len(self.columns):
        return "Q" if self.columns[row] == column else "."
    return "*" if self.attacks(row, column) else "."


def board(self) -> Grid:
    span = range(self.size)
    return Grid(["".join(self.square(r, c) for c in span) for r in span], "chess")


# %%
two_placed.board().rows

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A move is a safe square in the next row


# %%
# %%add_to Queens
def moves(self) -> list[int]:
    row = len(self.columns)
    return [column for column in range(self.size) if not self.attacks(row, column)]


# %%
draw(two_placed, caption=f"Safe columns in the next row: {two_placed.moves()}")

# %% [markdown] slideshow={"slide_type": "skip"}
# A full board has no moves, and we need no special case for it. Every column has a queen, so every
# square of an extra row would be attacked.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["colour_map"]
# ## The search is four lines long


# %%
# %%add_to Queens
@trace
def solutions(self) -> Iterator[Queens]:
    if self.is_goal():
        yield self
    for column in self.moves():
        yield from self.play(column).solutions()


# %%
draw(list(Queens(4).solutions()))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# In the player, let the class say “place” or “go back” before each call or return. A first queen in
# the corner leads nowhere, but we find that out only two rows later.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Watch it go back from the dead ends
#
# The stack holds only one path: the empty board, and at most one more board for each row.

# %%
steps(Queens(4).solutions.trace())

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["brackets"]
# ## Cutting off a branch early is called pruning
#
# If two queens attack each other, more queens cannot fix that. So we never look below such a
# position.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(Queens(4))

# %% [markdown] slideshow={"slide_type": "skip"}
# **The search finds every solution.** In the first rows of a solution, no queen attacks another. So
# we never prune the path to a solution.
#
# **It finds only solutions**, because we check each queen against all the earlier ones.
#
# **It ends**, because every move fills one row.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: how many solutions are there for three queens?
#
# Four queens have 2 solutions, and five queens have these 10. Search the 3 by 3 board by hand.

# %% jupyter={"source_hidden": true}
# The code for this picture
draw(list(Queens(5).solutions()), columns=5)

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;None</summary>
#
# **Right.** Start in a corner, and the third row is full of attacks. Start in the middle, and the
# second row is.
#
# </details>
#
# <details>
# <summary>(b)&ensp;One</summary>
#
# **Not so.** A solution's mirror image would be a second solution.
#
# </details>
#
# <details>
# <summary>(c)&ensp;Two</summary>
#
# **Not so.** You can place two queens. Then every square of the last row is attacked.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Let them draw the whole tree: it has six nodes. Then collect guesses for six queens. Most will
# expect more than 10. Two slides later, ask whether `next` would save any work if the function
# returned a list. It would not: the whole tree would be searched first.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The solutions for 1 to 10 queens

# %% jupyter={"source_hidden": true}
# The code for this table
runs = {n: Queens(n).solutions.trace() for n in range(1, 11)}
counts = ["solutions", *(len(run.result) for run in runs.values())]
visits = ["nodes", *(run.calls for run in runs.values())]
table(["queens", *map(str, runs)], [counts, visits])

# %% [markdown]
# Nobody knows a simple formula. At the end of the table, each extra queen makes the tree four times
# larger.

# %% jupyter={"source_hidden": true}
# The code for this picture
draw(list(Queens(6).solutions()), caption="The four solutions for six queens")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## If one solution is enough, stop there
#
# A generator does only the work that we ask for. With `next`, the search stops at the first
# solution.

# %%
draw([next(Queens(n).solutions()) for n in (6, 8, 12)], labels=["6", "8", "12"])

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A subclass lets us try other rules
#
# A chess rook does not attack along diagonals. `class Rooks(Queens)` makes a **subclass** of
# `Queens`. It **inherits** all the methods of `Queens`, but it has its own `moves`.


# %%
class Rooks(Queens):
    def moves(self) -> list[int]:
        return [column for column in range(self.size) if column not in self.columns]


# %%
Queens(4).play(0).moves(), Rooks(4).play(0).moves()

# %% [markdown]
# The inherited `play` uses `replace`, so it returns a `Rooks` again. The inherited `solutions`
# calls `self.moves()`, so on a `Rooks` it uses the **new** moves.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Subclasses are new for anyone who has skipped lecture 6, and lectures 11 and 12 need them. Ask
# which `moves` runs when we call `solutions` on a `Rooks`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How much does the diagonal test save?
#
# Without it, the leaves are all the permutations of the columns. We would have to check each of
# them at the end.


# %%
def nodes(position: Queens) -> int:
    return 1 + sum(nodes(position.play(column)) for column in position.moves())


# %%
print(nodes(Rooks(8)), "nodes without the diagonal test,", nodes(Queens(8)), "with it")

# %% [markdown]
# With no test at all, each row would have eight choices. That makes $1 + 8 + 8^2 + \dots + 8^8$
# nodes.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# On the next slide, ask why an odd board needs more care. A first queen in the middle column stays
# there in the mirror. Pruning near the root saves much more than pruning near the leaves.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One more idea: use a mirror
#
# The mirror image of a solution is another solution. If the size is even, exactly one of the two
# has its first queen in the left half. So we search only that half, and double the count.


# %%
class LeftHalf(Queens):
    def moves(self) -> list[int]:
        if not self.columns:  # the first queen
            return list(range(self.size // 2))
        return super().moves()


# %%
half = list(LeftHalf(8).solutions())
print("twice", len(half), "solutions, from", nodes(LeftHalf(8)), "nodes")

# %% [markdown]
# `super().moves()` calls the old `moves`, from `Queens`. For every pruning rule, ask: **why can
# nothing that I need be below this cut?**

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test as early as you can
#
# Each bar adds one more rule. The scale is logarithmic: each step along it multiplies by the same
# number.

# %% jupyter={"source_hidden": true}
# The code for this chart
work = {
    "any eight squares": comb(64, 8),
    "one in each row": sum(8**row for row in range(9)),
    "and in each column": nodes(Rooks(8)),
    "and on each diagonal": nodes(Queens(8)),
    "and use the mirror": nodes(LeftHalf(8)),
}
bars(work, unit="boards", log=True)

# %% [markdown] slideshow={"slide_type": "skip"}
# On an ordinary scale, you could see only the first bar. It is $\binom{64}{8}$, from lecture 4: a
# team of eight squares. It counts only finished boards. The other bars count every node of a tree.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the eight queens

# %% jupyter={"source_hidden": true}
# The code for this picture
found = list(Queens(8).solutions())
draw(found[::23], caption=f"Four of the {len(found)} solutions")

# %% [markdown]
# There are **92 ways**. **Backtracking** keeps one path at a time. A **generator** gives each
# result as soon as it is found. **Pruning** cuts off a branch as soon as it cannot succeed.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Ask whether a memo would help here. It would not, because only one path leads to each board. Lab
# 9b gives practice on grids. After that, another player will make half of the choices.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The class that you built
#
# Here is `Queens` in one piece, from the cells that you have run. To save it as a Python file, run
# `whole_class(Queens).save("my_queens.py")`.

# %% slideshow={"slide_type": "skip"}
whole_class(Queens)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Max Bezzel published the puzzle of the eight queens in 1848, and Franz Nauck published solutions
# in 1850. Derrick Lehmer gave *backtracking* its name in the 1950s.
#
# **Read more:** Jeff Erickson, *Algorithms*, chapter 2, “Backtracking”. Sequence A000170 in the
# On-Line Encyclopedia of Integer Sequences gives the numbers of solutions for larger boards.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/09_backtracking.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from collections.abc import Iterator

from lib import check

# %% [markdown] slideshow={"slide_type": "skip"}
# In the first three exercises, the results may come in any order. If `n` is 0, or the word is
# empty, there is one result: the empty string.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9.1 No two ones together (warm-up)
#
# Yield every string of `n` characters, each `0` or `1`, in which no two 1s are next to each other.
#
# For example, `list(spaced_bits(3))` is `["000", "001", "010", "100", "101"]`.


# %% slideshow={"slide_type": "skip"}
def spaced_bits(n: int) -> Iterator[str]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(spaced_bits)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Take each such string that is one character shorter. What may you add to its end?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# For `n == 0`, yield the empty string, and then stop. Otherwise, loop over the shorter strings. You
# can always add a 0. You can add a 1 if the string does not end in 1.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9.2 Balanced brackets (practice)
#
# Yield every string of `n` opening brackets and `n` closing brackets, in which each closing bracket
# matches an earlier opening bracket. Use pruning: do not make all possible strings and then test
# them.
#
# For example, `list(brackets(2))` is `["(())", "()()"]`.


# %% slideshow={"slide_type": "skip"}
def brackets(n: int) -> Iterator[str]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(brackets)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Build the string from the left. When may you add an opening bracket? When may you add a closing
# bracket?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Write a helper function that takes the string so far. If it is complete, yield it. Add `(` if you
# have used fewer than `n` of them. Add `)` if the string has more `(` than `)`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9.3 Orders without repeats (practice)
#
# Yield each different order of the letters of `word`, exactly once. It must be fast for
# `"AAAAAAAAAAAB"`. That word has 479,001,600 permutations, but only 12 of them are different. A
# capital letter is different from a small one.
#
# For example, `list(distinct_orders("ABA"))` is `["AAB", "ABA", "BAA"]`.


# %% slideshow={"slide_type": "skip"}
def distinct_orders(word: str) -> Iterator[str]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(distinct_orders)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# If two branches begin with equal letters, they give exactly the same results.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Loop over the *set* of the letters. For each letter, remove one copy of it from the word. Put it
# in front of every order of the remaining letters.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9.4 Colour a map (exam question)
#
# The countries have the numbers 0 to `countries - 1`. `borders` lists the pairs of countries that
# touch, and either country of a pair may come first. Give each country a colour from 0 to
# `colours - 1`, so that countries that touch have different colours. Return a list of the
# countries' colours, or `None` if it cannot be done. Any correct colouring is right. Explain why
# your pruning loses no solution.
#
# For example, `colour_map(3, [(0, 1), (1, 2)], 2)` may be `[0, 1, 0]`.


# %% slideshow={"slide_type": "skip"}
def colour_map(
    countries: int, borders: list[tuple[int, int]], colours: int
) -> list[int] | None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(colour_map)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# This is like the queens: a country is a row, and a colour is a column. It is not enough to take
# the first free colour and never go back.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Write a helper function that takes the colours chosen so far. If two countries that touch have the
# same colour, fail. If the list is complete, succeed. Otherwise, try each colour for the next
# country, and return the first success.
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
# Next: [Lab 9b: Grids](09b_grids.ipynb)
