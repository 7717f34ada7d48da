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

# %% [markdown] needs=["09"] slideshow={"slide_type": "slide"}
# # Lab 9b: Grids
#
# Maps, mazes and Sudoku are all grids of squares. A search on a grid marks the squares that it
# visits.
#
# **The dark squares are land. How many islands are there? And when must a search erase its marks?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from lib import draw, steps, trace
from lib.boards import Grid

WORLD = [
    "##...##....#",
    "#....###...#",
    "..#...#..#..",
    ".###....###.",
    "..#..#..#.#.",
    "....##..###.",
]
draw(Grid(WORLD, "map"))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 2 min.</summary>
#
# The lab takes 80 minutes: about 30 for the slides, and the rest for the exercises. Let the class
# count. Some will ask whether squares that touch at a corner are joined. They are not.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A grid is a list of rows
#
# We write a map as strings: `#` is land and `.` is water. A string cannot be changed, so we turn
# each row into a list. Then `grid[row][col]` is one square. Both numbers start at 0, at the top
# left.

# %%
Squares = list[list[str]]


def make_grid(rows: list[str]) -> Squares:
    return [list(row) for row in rows]


# %%
grid = make_grid(["##.#", ".#..", ".#.#"])
print(grid[0], grid[2][1])
draw(Grid(grid, "map"))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask what `grid[-1][0]` is. It raises no error, and that is why the next slide tests both ends.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["land_around"]
# ## A square has up to four neighbours
#
# They are to its right, below it, to its left and above it. We keep only those that are inside the
# grid.


# %%
def neighbours(grid: Squares, row: int, col: int) -> list[tuple[int, int]]:
    around = [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
    height, width = len(grid), len(grid[0])
    return [(r, c) for r, c in around if 0 <= r < height and 0 <= c < width]


# %%
neighbours(grid, 1, 1), neighbours(grid, 0, 0)

# %% [markdown]
# Do not forget `0 <=`. In Python, the index −1 is not an error: it means the last item. A search
# would step off one edge, and come back on the other side.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["paint_water", "island_size"]
# ## Flood fill: paint a square, and then its neighbours
#
# A drawing program's paint bucket works like this. We paint one island with `*`.


# %%
@trace
def fill(grid: Squares, row: int, col: int) -> None:
    if grid[row][col] != "#":  # water, or painted already
        return
    grid[row][col] = "*"
    for r, c in neighbours(grid, row, col):
        fill(grid, r, c)


# %%
fill(grid, 0, 0)
draw(Grid(grid, "map"))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# In the player, stop when a call arrives at a square that is already painted. Ask what would happen
# if it were not.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["painting_order"]
# ## Watch the paint spread
#
# All the calls share one grid, so each call sees what the others have painted.

# %%
steps(fill.trace(make_grid(["##.#", ".#..", ".#.#"]), 0, 0))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what if we paint after the loop?
#
# ```python
# def fill(grid, row, col):
#     if grid[row][col] != "#":
#         return
#     for r, c in neighbours(grid, row, col):
#         fill(grid, r, c)
#     grid[row][col] = "*"
# ```

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;The same island is painted, in another order</summary>
#
# **Not so.** No call reaches the last line, so nothing is painted.
#
# </details>
#
# <details>
# <summary>(b)&ensp;Only the last square is painted</summary>
#
# **Not so.** A square is painted only after its loop, and that loop never ends.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It fails with a <code>RecursionError</code></summary>
#
# **Right.** The first square calls the second. That calls the first, which is still unpainted.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask what gets smaller in the correct version. It is not `row` or `col`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What gets smaller?
#
# In a tree, a call can never come back to its parent. On a grid it can, because you are a neighbour
# of your neighbour.
#
# > **Mark a square before you visit its neighbours.**
#
# Then every call that goes on has painted one more square. The number of unpainted land squares
# gets smaller, so the recursion ends.
#
# Each land square is painted once, and makes at most four calls. So the cost grows only in
# proportion to the size of the island.

# %% [markdown] slideshow={"slide_type": "skip"}
# The stack can grow as tall as the island is large. For an island of more than about 1,000 squares,
# keep the waiting squares in a list, and use a loop, as breadth-first search does in [lecture
# 8](08_trees_to_graphs.ipynb).

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["largest_island", "count_lakes"]
# ## To count the islands, paint them one by one
#
# Look at every square. If it is land that is not painted yet, we have found a new island.


# %%
def count_islands(rows: list[str]) -> int:
    grid = make_grid(rows)
    islands = 0
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if grid[row][col] == "#":
                islands += 1
                fill(grid, row, col)
    return islands


# %%
count_islands(WORLD)

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["can_get_out"]
# ## A maze: stop at the first way out
#
# Now `#` is a wall, and `G` is the goal. We mark our path with `o`. If a square leads nowhere, we
# mark it `x`, and never try it again.


# %%
@trace
def escape(grid: Squares, row: int, col: int) -> bool:
    if grid[row][col] == "G":
        return True
    grid[row][col] = "o"
    for r, c in neighbours(grid, row, col):
        if grid[r][c] in ".G" and escape(grid, r, c):
            return True
    grid[row][col] = "x"
    return False


# %%
MAZE = ["....#", ".##.#", ".#.##", "....G"]
escape(make_grid(MAZE), 0, 0)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# In the player, point out that the squares marked `o` are exactly the calls on the stack. Ask
# whether the path is always a shortest one (no: that needs breadth-first search).
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The path on the grid is the call stack

# %%
steps(escape.trace(make_grid(MAZE), 0, 0))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what does this give for 2 by 2, with no walls?
#
# It should count **all** the paths from corner to corner that visit no square twice.
#
# ```python
# def paths(grid, row, col):
#     if (row, col) == (len(grid) - 1, len(grid) - 1):
#         return 1
#     grid[row][col] = "o"
#     free = [(r, c) for r, c in neighbours(grid, row, col) if grid[r][c] == "."]
#     return sum(paths(grid, r, c) for r, c in free)
# ```

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;2, but it is wrong on larger grids</summary>
#
# **Right.** On a larger grid, the marks of one path block the next path.
#
# </details>
#
# <details>
# <summary>(b)&ensp;2, and it is right on every grid</summary>
#
# **Not so.** Try 3 by 3. Many paths use the centre, but the first leaves its mark there.
#
# </details>
#
# <details>
# <summary>(c)&ensp;1, because the goal is marked</summary>
#
# **Not so.** The call at the goal returns before it marks anything.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# The lesson is also about testing: one small example can hide a bug. Delete the undo on the next
# slide, and run it again.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["ways_down", "longest_walk", "count_paths", "has_word"]
# ## Counting every path
#
# A mark now means “this square is on **my current path**”. So we must undo it when we leave.


# %%
def paths(grid: Squares, row: int, col: int) -> int:
    if (row, col) == (len(grid) - 1, len(grid[0]) - 1):
        return 1
    grid[row][col] = "o"  # choose
    count = 0
    for r, c in neighbours(grid, row, col):
        if grid[r][c] == ".":
            count += paths(grid, r, c)  # explore
    grid[row][col] = "."  # undo
    return count


# %%
[paths(make_grid(["." * n] * n), 0, 0) for n in range(1, 6)]

# %% [markdown]
# These are the counts for open grids from 1 by 1 to 5 by 5. With the undo, the cost is exponential.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Sudoku: which digits are allowed in a square?
#
# Each row, each column and each 2 by 2 box must hold the digits 1 to 4, once each. `top` and `left`
# are the corner of this square's box.


# %%
def allowed(grid: Squares, row: int, col: int) -> list[str]:
    top, left = row - row % 2, col - col % 2
    box = grid[top][left : left + 2] + grid[top + 1][left : left + 2]
    used = grid[row] + [line[col] for line in grid] + box
    return [digit for digit in "1234" if digit not in used]


# %%
PUZZLE = [".1..", "..31", "231.", ".4.3"]
first = allowed(make_grid(PUZZLE), 0, 0)
draw(Grid(PUZZLE, "sudoku"), caption=f"Allowed at the top left: {first}")

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Let the class solve it by hand. A person starts with a square that has only one choice. Our
# program just takes the first empty square, so it sometimes has to go back.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["latin_square"]
# ## Try a digit, and erase it if it leads nowhere
#
# `empty` lists the squares that have no digit yet. If there are none, the puzzle is solved.


# %%
@trace
def solve(grid: Squares) -> bool:
    empty = [(r, c) for r in range(4) for c in range(4) if grid[r][c] == "."]
    if not empty:
        return True
    row, col = empty[0]
    for digit in allowed(grid, row, col):
        grid[row][col] = digit  # choose
        if solve(grid):  # explore
            return True
        grid[row][col] = "."  # undo
    return False


# %%
solve(make_grid(PUZZLE))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Watch it guess, fail and go back

# %%
steps(solve.trace(make_grid(PUZZLE)))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Count all the solutions
#
# A good puzzle has exactly one solution. Every filled 4 by 4 Sudoku is a solution of the empty
# grid.


# %%
def count_solutions(grid: Squares) -> int:
    empty = [(r, c) for r in range(4) for c in range(4) if grid[r][c] == "."]
    if not empty:
        return 1
    row, col = empty[0]
    count = 0
    for digit in allowed(grid, row, col):
        grid[row][col] = digit
        count += count_solutions(grid)
        grid[row][col] = "."
    return count


# %%
count_solutions(make_grid(PUZZLE)), count_solutions(make_grid(["...."] * 4))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to our two questions

# %%
print("The map has", count_islands(WORLD), "islands.")

# %% [markdown]
# | Task | A mark means | Undo it? | Cost |
# |:--|:--|:--|:--|
# | Flood fill | I have been here | no | once for each square |
# | One way out of a maze | I have been here | no | once for each square |
# | All the paths | this is on my path now | yes | exponential |
# | Sudoku | this is my guess now | yes | exponential |
#
# If a mark records a **fact**, keep it. If it records a **choice**, undo it when you try another
# choice.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 48 min.</summary>
#
# Exercises. Everyone should finish A, B, C and 1 to 5. Before a student writes any code, ask: is
# your mark a fact or a choice?
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# In the 19th century, Charles Pierre Trémaux solved mazes by marking the paths that he had used.
# That is an early form of depth-first search. A path that visits no square twice is called a
# *self-avoiding walk*. Nobody knows a formula for the number of them.
#
# **Read more:** Peter Norvig, “Solving Every Sudoku Puzzle”, an essay online. Sequence A007764 in
# the On-Line Encyclopedia of Integer Sequences counts the paths on larger grids.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# The first three exercises are small steps: you trace a function, fill in a line and find a bug. In
# the others, replace `raise NotImplementedError` with your own code. Run your cell, and then run
# the `check` cell below it. Your code must not change a list, a set or a tree that it is given. If
# you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/09b_grids.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from lib import check

Squares = list[list[str]]


def make_grid(rows: list[str]) -> Squares:
    return [list(row) for row in rows]


def neighbours(grid: Squares, row: int, col: int) -> list[tuple[int, int]]:
    around = [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
    height, width = len(grid), len(grid[0])
    return [(r, c) for r, c in around if 0 <= r < height and 0 <= c < width]


# %% [markdown] slideshow={"slide_type": "skip"}
# Each exercise gives you its grid as `rows`, a list of strings of equal length. It has at least one
# square. If you need to mark squares, use `make_grid(rows)` to get a copy, and pass that copy to a
# helper function. Squares that touch only at a corner are not neighbours.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.A Trace by hand (first step)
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


# %% slideshow={"slide_type": "skip"}
def painting_order() -> list[int]:
    return []


# %% slideshow={"slide_type": "skip"}
check(painting_order)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# A call finishes everything that it can reach through one neighbour, before it tries the next
# neighbour.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# From 5 it goes right, and then as far as it can. When it is stuck, it goes back to the newest call
# that still has a neighbour to try. Seven squares are painted.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.B Fill in the missing line (first step)
#
# This function should count the ways from the square (`row`, `col`) to the bottom right square, if
# every step goes right or down, and never on to a wall, `#`. One line is missing. Write it in place
# of `raise NotImplementedError`.
#
# For example, `ways_down(["...", ".#.", "..."], 0, 0)` is `2`.


# %% slideshow={"slide_type": "skip"}
def ways_down(rows: list[str], row: int, col: int) -> int:
    if row == len(rows) or col == len(rows[0]) or rows[row][col] == "#":
        return 0
    if row == len(rows) - 1 and col == len(rows[0]) - 1:
        return 1
    raise NotImplementedError  # the missing line


# %% slideshow={"slide_type": "skip"}
check(ways_down)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Look only at the first step, as we did for the staircase in lecture 1.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Return the sum of two calls: one with `row + 1`, and one with `col + 1`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.C Find the bug (first step)
#
# `longest_walk` should return the number of squares in the longest walk that starts on the open
# square (`row`, `col`). `#` is a wall. A walk uses only open squares, `.`, and visits none of them
# twice. The code has one mistake. Find a small map that fails, and then fix the code.
#
# For example, `longest_walk(["...", "..#"], 0, 0)` should be `5`.


# %% slideshow={"slide_type": "skip"}
def walk_from(grid: Squares, row: int, col: int) -> int:
    grid[row][col] = "o"
    best = 0
    for r, c in neighbours(grid, row, col):
        if grid[r][c] == ".":
            best = max(best, walk_from(grid, r, c))
    return 1 + best


def longest_walk(rows: list[str], row: int, col: int) -> int:
    return walk_from(make_grid(rows), row, col)


# %% slideshow={"slide_type": "skip"}
check(longest_walk)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Is the mark a fact or a choice? Compare `walk_from` with the lab's `paths`.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A square that one walk has used must be free again for the next walk. One line is missing, just
# before the `return`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.1 Land next door (warm-up)
#
# Return how many neighbours of the square (`row`, `col`) are land, `#`. The square itself does not
# count. You need no recursion.
#
# For example, `land_around(["##.", ".#.", ".#."], 1, 1)` is `2`.


# %% slideshow={"slide_type": "skip"}
def land_around(rows: list[str], row: int, col: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(land_around)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# `neighbours` gives you pairs of a row and a column. It has already left out those that are outside
# the grid.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Make the grid. Start a counter at 0, and add 1 for each neighbour `(r, c)` where
# `grid[r][c] == "#"`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.2 Paint the water (warm-up)
#
# Paint the square (`row`, `col`) with `*`, together with all the water, `.`, that can be reached
# from it. Return the new map as a list of strings. If that square is land, paint nothing.
#
# For example, `paint_water(["..#.", ".##."], 0, 0)` is `["**#.", "*##."]`.


# %% slideshow={"slide_type": "skip"}
def paint_water(rows: list[str], row: int, col: int) -> list[str]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(paint_water)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Write a helper function like `fill`, but for water. Make the grid only once, outside the helper.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Make the grid, and call the helper on it. Then turn each row back into a string, with
# `"".join(line)`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.3 The size of an island (practice)
#
# Return the number of squares in the island that holds the square (`row`, `col`). If that square is
# water, return 0.
#
# For example, `island_size(["##.#", ".#.."], 0, 0)` is `3`.


# %% slideshow={"slide_type": "skip"}
def island_size(rows: list[str], row: int, col: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(island_size)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Change `fill` so that it returns the number of squares that it has painted.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Water or a painted square gives 0. Otherwise, paint the square, and return 1 plus the results of
# the calls on its neighbours.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.4 The largest island (practice)
#
# Return the number of squares in the largest island, or 0 if there is no land. You may use your
# helper function from the last exercise.
#
# For example, `largest_island(["#.##", "#..#"])` is `3`.


# %% slideshow={"slide_type": "skip"}
def largest_island(rows: list[str]) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(largest_island)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `count_islands`. What do you need to remember, in place of a count?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Make one grid. For every square, paint its island and get the size. Keep the largest size that you
# have seen.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.5 Can you get out? (practice)
#
# Here `#` is a wall, and `.` is open. You stand on the open square (`row`, `col`). Return whether
# you can walk to an open square on the edge of the grid. If you are on the edge already, you can.
# It must be fast in a closed room of 10 by 10 squares.
#
# For example, `can_get_out(["###", "#..", "###"], 1, 1)` is `True`, and
# `can_get_out(["##.", "#.#", "###"], 1, 1)` is `False`.


# %% slideshow={"slide_type": "skip"}
def can_get_out(rows: list[str], row: int, col: int) -> bool:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(can_get_out)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `escape`. What is the new test for the goal? Should you undo your marks?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Return `True` in the first or last row, and in the first or last column. Otherwise, mark the
# square, and try each open neighbour. Return `False` only after the loop. Keep the marks.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.6 Count the lakes (practice)
#
# A *lake* is an area of connected water, `.`, that does not touch the edge of the map. Return the
# number of lakes.
#
# For example, `count_lakes(["#####", "#.#..", "#####"])` is `1`.


# %% slideshow={"slide_type": "skip"}
def count_lakes(rows: list[str]) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(count_lakes)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# First paint all the water that is *not* a lake. Where can you start, to find it?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Start a flood fill of water from every square on the edge. Then count the areas of water that are
# left, as `count_islands` counts land.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.7 Paths through a maze (practice)
#
# Count the paths from the top left square to the bottom right square that visit no square twice,
# and never go through a wall, `#`. If one of those two squares is a wall, there are no paths.
#
# For example, `count_paths(["...", ".#.", "..."])` is `2`.


# %% slideshow={"slide_type": "skip"}
def count_paths(rows: list[str]) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(count_paths)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `paths`. It never looks at the square where it starts. Is your mark a fact or a choice?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# In a helper function, first return 0 if the square is not open. Then return 1 at the goal.
# Otherwise, mark the square, add up the paths from its neighbours, and undo the mark.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.8 Find a word (exam question)
#
# Each square holds a capital letter. Return whether you can spell `word` by walking from square to
# neighbouring square, without using a square twice. You may start anywhere. The word has at least
# one letter.
#
# For example, `has_word(["TR", "EE"], "TREE")` is `True`, and `has_word(["TR", "EE"], "TRT")` is
# `False`.


# %% slideshow={"slide_type": "skip"}
def has_word(rows: list[str], word: str) -> bool:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(has_word)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Write a helper function that says whether the word can be spelt from one given square. A square
# that fails for one path may still be needed by another.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the square does not hold `word[0]`, fail. If that was the last letter, succeed. Otherwise, mark
# the square, try `word[1:]` from each neighbour, and put the letter back.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 9b.9 A Latin square (exam question)
#
# The grid has $n$ rows and $n$ columns, where $n$ is at most 5. Each square holds a digit from 1 to
# $n$, or `.` if it is empty. Fill the empty squares so that no digit appears twice in a row or in a
# column. There are no boxes. Return the filled grid as a list of strings, or `None` if it cannot be
# done. The given digits do not break the rule. If there are several solutions, any of them is
# right.
#
# For example, `latin_square(["1..", "..1", ".1."])` may be `["123", "231", "312"]`.


# %% slideshow={"slide_type": "skip"}
def latin_square(rows: list[str]) -> list[str] | None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(latin_square)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# This is `solve`, with any size and with no boxes. The digits are `"12345"[:n]`.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Let a helper function fill the grid and return `True` or `False`. It takes the first empty square,
# and tries each digit that is not in that row or column. It erases the digit if the rest cannot be
# filled.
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
# Next: [10. Minimax](10_minimax.ipynb)
