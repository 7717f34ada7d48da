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

# %% [markdown]
# # Lab 9b: Grids: solutions
#
# These are answers to the exercises of [lab 9b](../09b_grids.ipynb). Yours may look different and
# still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from lib import check

Squares = list[list[str]]


def make_grid(rows: list[str]) -> Squares:
    return [list(row) for row in rows]


def neighbours(grid: Squares, row: int, col: int) -> list[tuple[int, int]]:
    around = [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
    height, width = len(grid), len(grid[0])
    return [(r, c) for r, c in around if 0 <= r < height and 0 <= c < width]


# %% [markdown]
# ## 9b.A Trace by hand (first step)
#
# The squares of this map have the numbers 1 to 9. Squares 3 and 8 are water, and the others are
# land.
#
# ```text
# 1 2 3      # # .
# 4 5 6      # # #
# 7 8 9      # . #
# ```
#
# We call the lab's `fill` on square 5. It paints its own square, and then tries the neighbours in
# the order right, down, left, up. In which order are the squares painted? Work it out on paper, and
# write their numbers in the list below.
#
# For example, if it painted square 5 and then square 2, you would write `return [5, 2]`.


# %%
def painting_order() -> list[int]:
    return [5, 6, 9, 4, 7, 1, 2]


# %%
check(painting_order)

# %% [markdown]
# Square 2 is next to the start, but it is painted last. It is reached from 1, before the call on 5
# has had its turn to go up.

# %% [markdown]
# ## 9b.B Fill in the missing line (first step)
#
# This function should count the ways from the square (`row`, `col`) to the bottom right square, if
# every step goes right or down, and never on to a wall, `#`. One line is missing. Write it in place
# of `raise NotImplementedError`.
#
# For example, `ways_down(["...", ".#.", "..."], 0, 0)` is `2`.


# %%
def ways_down(rows: list[str], row: int, col: int) -> int:
    if row == len(rows) or col == len(rows[0]) or rows[row][col] == "#":
        return 0
    if row == len(rows) - 1 and col == len(rows[0]) - 1:
        return 1
    return ways_down(rows, row + 1, col) + ways_down(rows, row, col + 1)


# %%
check(ways_down)

# %% [markdown]
# We need no marks here. A walk that goes only right and down can never come back to a square.

# %% [markdown]
# ## 9b.C Find the bug (first step)
#
# `longest_walk` should return the number of squares in the longest walk that starts on the open
# square (`row`, `col`). `#` is a wall. A walk uses only open squares, `.`, and visits none of them
# twice. The code has one mistake. Find a small map that fails, and then fix the code.
#
# For example, `longest_walk(["...", "..#"], 0, 0)` should be `5`.


# %%
def walk_from(grid: Squares, row: int, col: int) -> int:
    grid[row][col] = "o"
    best = 0
    for r, c in neighbours(grid, row, col):
        if grid[r][c] == ".":
            best = max(best, walk_from(grid, r, c))
    grid[row][col] = "."
    return 1 + best


def longest_walk(rows: list[str], row: int, col: int) -> int:
    return walk_from(make_grid(rows), row, col)


# %%
check(longest_walk)

# %% [markdown]
# In the example, the first walks go right, and mark every square. Without the undo, the walk that
# starts by going down is never tried, and that one is the longest.

# %% [markdown]
# ## 9b.1 Land next door (warm-up)
#
# Return how many neighbours of the square (`row`, `col`) are land, `#`. The square itself does not
# count. You need no recursion.
#
# For example, `land_around(["##.", ".#.", ".#."], 1, 1)` is `2`.


# %%
def land_around(rows: list[str], row: int, col: int) -> int:
    grid = make_grid(rows)
    count = 0
    for r, c in neighbours(grid, row, col):
        if grid[r][c] == "#":
            count += 1
    return count


# %%
check(land_around)

# %% [markdown]
# Every search in this lab has this loop. The only new step is to make a call for each neighbour,
# where this function counts it.

# %% [markdown]
# ## 9b.2 Paint the water (warm-up)
#
# Paint the square (`row`, `col`) with `*`, together with all the water, `.`, that can be reached
# from it. Return the new map as a list of strings. If that square is land, paint nothing.
#
# For example, `paint_water(["..#.", ".##."], 0, 0)` is `["**#.", "*##."]`.


# %%
def paint_water(rows: list[str], row: int, col: int) -> list[str]:
    grid = make_grid(rows)
    paint(grid, row, col)
    return ["".join(line) for line in grid]


def paint(grid: Squares, row: int, col: int) -> None:
    if grid[row][col] != ".":
        return
    grid[row][col] = "*"
    for r, c in neighbours(grid, row, col):
        paint(grid, r, c)


# %%
check(paint_water)

# %% [markdown]
# The grid is made once, and all the calls share it. If every call made its own copy, no call would
# see the paint of the others.

# %% [markdown]
# ## 9b.3 The size of an island (practice)
#
# Return the number of squares in the island that holds the square (`row`, `col`). If that square is
# water, return 0.
#
# For example, `island_size(["##.#", ".#.."], 0, 0)` is `3`.


# %%
def island_size(rows: list[str], row: int, col: int) -> int:
    return paint_and_count(make_grid(rows), row, col)


def paint_and_count(grid: Squares, row: int, col: int) -> int:
    if grid[row][col] != "#":
        return 0
    grid[row][col] = "*"
    size = 1
    for r, c in neighbours(grid, row, col):
        size += paint_and_count(grid, r, c)
    return size


# %%
check(island_size)

# %% [markdown]
# This is `size` from lecture 4, on a grid. The paint makes sure that no square is counted twice, so
# it must not be undone.

# %% [markdown]
# ## 9b.4 The largest island (practice)
#
# Return the number of squares in the largest island, or 0 if there is no land. You may use your
# helper function from the last exercise.
#
# For example, `largest_island(["#.##", "#..#"])` is `3`.


# %%
def largest_island(rows: list[str]) -> int:
    grid = make_grid(rows)
    largest = 0
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            largest = max(largest, paint_and_count(grid, row, col))
    return largest


# %%
check(largest_island)

# %% [markdown]
# One grid serves for all the islands. After an island has been painted, its other squares give 0 at
# once, so each island is measured only once.

# %% [markdown]
# ## 9b.5 Can you get out? (practice)
#
# Here `#` is a wall, and `.` is open. You stand on the open square (`row`, `col`). Return whether
# you can walk to an open square on the edge of the grid. If you are on the edge already, you can.
# It must be fast in a closed room of 10 by 10 squares.
#
# For example, `can_get_out(["###", "#..", "###"], 1, 1)` is `True`, and
# `can_get_out(["##.", "#.#", "###"], 1, 1)` is `False`.


# %%
def can_get_out(rows: list[str], row: int, col: int) -> bool:
    return walk(make_grid(rows), row, col)


def walk(grid: Squares, row: int, col: int) -> bool:
    if row in (0, len(grid) - 1) or col in (0, len(grid[0]) - 1):
        return True
    grid[row][col] = "x"
    for r, c in neighbours(grid, row, col):
        if grid[r][c] == "." and walk(grid, r, c):
            return True
    return False


# %%
check(can_get_out)

# %% [markdown]
# “I have been here” is a fact, so the mark stays. With an undo, the answer would still be right,
# but the search would try every path through a closed room. That could take years.

# %% [markdown]
# ## 9b.6 Count the lakes (practice)
#
# A *lake* is an area of connected water, `.`, that does not touch the edge of the map. Return the
# number of lakes.
#
# For example, `count_lakes(["#####", "#.#..", "#####"])` is `1`.


# %%
def count_lakes(rows: list[str]) -> int:
    grid = make_grid(rows)
    height, width = len(grid), len(grid[0])
    squares = [(row, col) for row in range(height) for col in range(width)]
    for row, col in squares:
        if row in (0, height - 1) or col in (0, width - 1):
            paint(grid, row, col)
    lakes = 0
    for row, col in squares:
        if grid[row][col] == ".":
            lakes += 1
            paint(grid, row, col)
    return lakes


# %%
check(count_lakes)

# %% [markdown]
# It is tempting to stop a flood fill as soon as it reaches the edge. But then a part of the sea
# stays unpainted, and later it looks like a lake.

# %% [markdown]
# ## 9b.7 Paths through a maze (practice)
#
# Count the paths from the top left square to the bottom right square that visit no square twice,
# and never go through a wall, `#`. If one of those two squares is a wall, there are no paths.
#
# For example, `count_paths(["...", ".#.", "..."])` is `2`.


# %%
def count_paths(rows: list[str]) -> int:
    return paths_from(make_grid(rows), 0, 0)


def paths_from(grid: Squares, row: int, col: int) -> int:
    if grid[row][col] != ".":
        return 0
    if (row, col) == (len(grid) - 1, len(grid[0]) - 1):
        return 1
    grid[row][col] = "o"
    count = sum(paths_from(grid, r, c) for r, c in neighbours(grid, row, col))
    grid[row][col] = "."
    return count


# %%
check(count_paths)

# %% [markdown]
# Testing the square at the start of the call covers the start, the goal and every other square with
# one `if`. The test for a wall must come before the test for the goal.

# %% [markdown]
# ## 9b.8 Find a word (exam question)
#
# Each square holds a capital letter. Return whether you can spell `word` by walking from square to
# neighbouring square, without using a square twice. You may start anywhere. The word has at least
# one letter.
#
# For example, `has_word(["TR", "EE"], "TREE")` is `True`, and `has_word(["TR", "EE"], "TRT")` is
# `False`.


# %%
def has_word(rows: list[str], word: str) -> bool:
    grid = make_grid(rows)
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if spells(grid, row, col, word):
                return True
    return False


def spells(grid: Squares, row: int, col: int, word: str) -> bool:
    if grid[row][col] != word[0]:
        return False
    if len(word) == 1:
        return True
    grid[row][col] = "."
    found = any(spells(grid, r, c, word[1:]) for r, c in neighbours(grid, row, col))
    grid[row][col] = word[0]
    return found


# %%
check(has_word)

# %% [markdown]
# Using a square is a choice, so it is undone. The smaller problem is the rest of the word, as in
# lab 1b, and the path is never longer than the word.

# %% [markdown]
# ## 9b.9 A Latin square (exam question)
#
# The grid has $n$ rows and $n$ columns, where $n$ is at most 5. Each square holds a digit from 1 to
# $n$, or `.` if it is empty. Fill the empty squares so that no digit appears twice in a row or in a
# column. There are no boxes. Return the filled grid as a list of strings, or `None` if it cannot be
# done. The given digits do not break the rule. If there are several solutions, any of them is
# right.
#
# For example, `latin_square(["1..", "..1", ".1."])` may be `["123", "231", "312"]`.


# %%
def latin_square(rows: list[str]) -> list[str] | None:
    grid = make_grid(rows)
    if complete(grid):
        return ["".join(line) for line in grid]
    return None


def complete(grid: Squares) -> bool:
    n = len(grid)
    empty = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == "."]
    if not empty:
        return True
    row, col = empty[0]
    used = grid[row] + [line[col] for line in grid]
    for digit in "12345"[:n]:
        if digit not in used:
            grid[row][col] = digit
            if complete(grid):
                return True
            grid[row][col] = "."
    return False


# %%
check(latin_square)

# %% [markdown]
# When the search succeeds, it returns at once and undoes nothing, so the solution is still in the
# grid. When it fails, it has undone all its choices, so its caller can try the next digit.
