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
# # Lab 1c: Fractals: solutions
#
# These are answers to the exercises of [lab 1c](../01c_fractals.ipynb). Yours may look different
# and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from lib import Turtle, check, draw, example_drawings

turtle = Turtle()  # to try an answer, copy these lines to a new cell
turtle.forward(10)  # and call your function here
draw(turtle)

# %% [markdown]
# ## 1c.A Trace by hand (first step)
#
# How long are the lines that `wander(turtle, 3)` draws? Work it out on paper, and do not run it.
# Write the lengths in the list below, in the order in which they are drawn.
#
# ```python
# def wander(turtle, n):
#     if n > 0:
#         wander(turtle, n - 1)
#         turtle.forward(10 * n)
#         turtle.left(90)
#         wander(turtle, n - 1)
# ```
#
# For example, if it drew a line of 50 and then one of 20, you would write `return [50, 20]`.


# %%
def wander_lengths() -> list[int]:
    return [10, 20, 10, 30, 10, 20, 10]


# %%
check(wander_lengths)

# %% [markdown]
# For 1, the only line is 10. For 2, the lines are 10, 20 and 10. For 3, those three lines come
# before the 30, and again after it. You never need to follow more than one level at a time.

# %% [markdown]
# ## 1c.B Fill in the missing line (first step)
#
# This function should draw `count` stairs, each 10 high and 10 wide. It leaves the turtle at the
# top, facing the same way as at the start. One line is missing. Write it in place of
# `raise NotImplementedError`.
#
# For example:

# %% jupyter={"source_hidden": true}
# The code for this picture
example_drawings("stairs")


# %%
def stairs(turtle: Turtle, count: int) -> None:
    if count == 0:
        return
    turtle.left(90)
    turtle.forward(10)
    turtle.right(90)
    turtle.forward(10)
    stairs(turtle, count - 1)


# %%
check(stairs)

# %% [markdown]
# The call needs no `return`, because it has no result. Its work is on the paper.

# %% [markdown]
# ## 1c.C Find the bug (first step)
#
# This function should draw a comb, as in the picture. Its *teeth* are the lines that point up. It
# should leave the turtle where it started, facing the same way. One line is wrong. On paper, find
# the smallest number of `teeth` that fails. Then fix the line.
#
# For example:

# %% jupyter={"source_hidden": true}
# The code for this picture
example_drawings("comb")


# %%
def comb(turtle: Turtle, teeth: int) -> None:
    if teeth == 0:
        return
    turtle.forward(10)
    turtle.left(90)
    turtle.forward(20)
    turtle.backward(20)
    turtle.right(90)
    comb(turtle, teeth - 1)
    turtle.backward(10)


# %%
check(comb)

# %% [markdown]
# The smallest comb that fails has 2 teeth. The smaller call has already undone its own walk. **Each
# call must undo only what it did itself.**

# %% [markdown]
# ## 1c.1 A spiral of triangles (warm-up)
#
# Draw a line of this `length`, and turn left by 120 degrees. Go on in the same way, with each line
# 10 shorter than the one before. If `length` is 0 or less, do nothing. The turtle stays where the
# spiral ends. Use recursion.
#
# For example:

# %% jupyter={"source_hidden": true}
# The code for this picture
example_drawings("triangle_spiral")


# %%
def triangle_spiral(turtle: Turtle, length: float) -> None:
    if length <= 0:
        return
    turtle.forward(length)
    turtle.left(120)
    triangle_spiral(turtle, length - 10)


# %%
check(triangle_spiral)

# %% [markdown]
# The test `length == 0` would not be enough. From 25, the lengths jump over 0.

# %% [markdown]
# ## 1c.2 Squares in a corner (warm-up)
#
# Draw `count` squares, which all have a corner at the turtle. They are in front of it, and on its
# left. The first has sides of this `size`, and each of the others has sides half as long as the one
# before. `count` may be 0. Leave the turtle where it started, facing the same way. Use recursion.
#
# For example:

# %% jupyter={"source_hidden": true}
# The code for this picture
example_drawings("corner_squares")


# %%
def corner_squares(turtle: Turtle, count: int, size: float) -> None:
    if count == 0:
        return
    for _ in range(4):
        turtle.forward(size)
        turtle.left(90)
    corner_squares(turtle, count - 1, size / 2)


# %%
check(corner_squares)

# %% [markdown]
# The fourth turn draws nothing, but we need it to keep the promise.

# %% [markdown]
# ## 1c.3 A tree with three branches (practice)
#
# Draw a trunk of this `length`, with three smaller trees on top. One is turned 45 degrees to the
# left, one goes straight on, and one is turned 45 degrees to the right. They have one level fewer,
# and their trunks are half as long. With 0 `levels`, draw nothing. Leave the turtle where it
# started, facing the same way.
#
# For example:

# %% jupyter={"source_hidden": true}
# The code for this picture
example_drawings("bush")


# %%
def bush(turtle: Turtle, levels: int, length: float) -> None:
    if levels == 0:
        return
    turtle.forward(length)
    turtle.left(45)
    bush(turtle, levels - 1, length / 2)
    turtle.right(45)
    bush(turtle, levels - 1, length / 2)
    turtle.right(45)
    bush(turtle, levels - 1, length / 2)
    turtle.left(45)
    turtle.backward(length)


# %%
check(bush)

# %% [markdown]
# Check the promise by adding up the turns: 90 degrees to the left in all, and 90 to the right.

# %% [markdown]
# ## 1c.4 A square bump (practice)
#
# Draw a curve like Koch's, but with a square bump on the turtle's left. Order 0 is a straight line.
# Order $n$ is five curves of order $n - 1$, each a third as wide. Leave the turtle where
# `forward(length)` would, facing the same way.
#
# For example:

# %% jupyter={"source_hidden": true}
# The code for this picture
example_drawings("square_curve")


# %%
def square_curve(turtle: Turtle, order: int, length: float) -> None:
    if order == 0:
        turtle.forward(length)
        return
    for angle in (90, -90, -90, 90, 0):
        square_curve(turtle, order - 1, length / 3)
        turtle.left(angle)


# %%
check(square_curve)

# %% [markdown]
# A left turn by −90 is a right turn by 90, so a loop can make all five calls. This curve has $5^n$
# lines.

# %% [markdown]
# ## 1c.5 Leave out the middle (practice)
#
# Order 0 is a straight line. For order $n$, draw order $n - 1$ in the first third of the `length`,
# and again in the last third. Leave the middle third empty. Leave the turtle where
# `forward(length)` would, facing the same way, with its pen down.
#
# For example:

# %% jupyter={"source_hidden": true}
# The code for this picture
example_drawings("dust")


# %%
def dust(turtle: Turtle, order: int, length: float) -> None:
    if order == 0:
        turtle.forward(length)
        return
    dust(turtle, order - 1, length / 3)
    turtle.penup()
    turtle.forward(length / 3)
    turtle.pendown()
    dust(turtle, order - 1, length / 3)


# %%
check(dust)

# %% [markdown]
# This fractal is the *Cantor set*. It has $2^n$ lines, and their total length gets closer and
# closer to 0.

# %% [markdown]
# ## 1c.6 The Sierpinski triangle (exam question)
#
# Order 0 is a triangle with three sides of this `size`. It has a corner at the turtle, and lies in
# front of it and on its left. Order $n$ is three triangles of order $n - 1$, with sides half as
# long: one in each corner. Leave the turtle where it started, facing the same way.
#
# For example:

# %% jupyter={"source_hidden": true}
# The code for this picture
example_drawings("gasket")


# %%
def gasket(turtle: Turtle, order: int, size: float) -> None:
    for _ in range(3):
        if order > 0:
            gasket(turtle, order - 1, size / 2)
        turtle.forward(size)
        turtle.left(120)


# %%
check(gasket)

# %% [markdown]
# Each smaller call brings the turtle back to its corner, so the walk round the large triangle is
# not disturbed. The base case is hidden in the `if`: order 0 makes no calls.

# %% [markdown]
# ## 1c.7 Hilbert's curve (challenge)
#
# This curve visits every point of a square grid. Order 0 is nothing at all. Order $n$ is four
# curves of order $n - 1$, joined by three lines of length 10. If `side` is 1, the curve lies on the
# turtle's left. If `side` is −1, it is the mirror image, on the right. The turtle ends straight
# ahead of where it started, facing the same way. Then work out, on paper, how many lines order $n$
# has.
#
# For example:

# %% jupyter={"source_hidden": true}
# The code for this picture
example_drawings("hilbert")


# %%
def hilbert(turtle: Turtle, order: int, side: int) -> None:
    if order == 0:
        return
    turtle.left(90 * side)
    hilbert(turtle, order - 1, -side)
    turtle.forward(10)
    turtle.right(90 * side)
    hilbert(turtle, order - 1, side)
    turtle.forward(10)
    hilbert(turtle, order - 1, side)
    turtle.right(90 * side)
    turtle.forward(10)
    hilbert(turtle, order - 1, -side)
    turtle.left(90 * side)


# %%
check(hilbert)

# %% [markdown]
# The argument `side` is another case of promising more. A function that could draw only on the left
# would be of no use for two of its four parts.
#
# Each order has four times as many lines as the one before, and three more: 0, 3, 15, 63. That is
# $4^n - 1$, one fewer than the points of the grid.

# %% [markdown]
# ## A fractal of your own
#
# Here is one, *Lévy's curve*. Its bump is two sides of a square. Each is shorter than the line that
# they replace, by a factor of $\sqrt{2}$, so the turtle ends in the right place.


# %%
def my_fractal(turtle: Turtle, order: int, length: float) -> None:
    if order == 0:
        turtle.forward(length)
        return
    turtle.left(45)
    my_fractal(turtle, order - 1, length / 2**0.5)
    turtle.right(90)
    my_fractal(turtle, order - 1, length / 2**0.5)
    turtle.left(45)


turtle = Turtle()
my_fractal(turtle, 10, 100)
draw(turtle)
