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
# # Lab 1c: Fractals
#
# Today our recursions draw. This snowflake began as a triangle whose sides were 1 metre long. Then
# each side got a *bump*, like a small mountain. Then every line got a smaller bump.
#
# **If we go on adding bumps, how long does the edge of the snowflake get?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from lib import Turtle, draw, steps, table, trace


def bumpy(way: str, order: int) -> Turtle:
    """For the pictures: F is a line, and + and - are turns."""
    for _ in range(order):
        way = way.replace("F", "F+F--F+F")
    turtle = Turtle()
    for letter in way:
        if letter == "F":
            turtle.forward(3**-order)
        else:
            turtle.left(60 if letter == "+" else -60)
    return turtle


flakes = [bumpy("F--F--F--", order) for order in range(4)]
draw(flakes, columns=4)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 2 min.</summary>
#
# The lab takes 80 minutes: about 30 for the slides, and the rest for the exercises. The edge starts
# at 3 metres. Collect guesses for where it ends up.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A turtle draws a line as it walks
#
# A **turtle** has a place, a direction and a pen. It starts by facing right. The red arrow shows
# where it is now, and the ring shows where its line began.

# %%
turtle = Turtle()
turtle.forward(100)
turtle.left(90)  # turn by 90 degrees, without moving
turtle.forward(40)
draw(turtle)

# %% [markdown]
# It can also go `backward` and turn `right`. After `penup()` it walks without drawing, until
# `pendown()`.

# %% [markdown] slideshow={"slide_type": "skip"}
# Left and right are the turtle's own left and right, not yours. `draw` makes every drawing as large
# as it can, so only the relative lengths matter.
#
# Python has its own module `turtle`, which draws in a separate window. Its methods have the same
# names, so the functions that you write today work there too.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Let one student be the turtle, and walk the commands. Then ask for the smaller problem in a
# spiral.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["stairs", "triangle_spiral"]
# ## A spiral is one line, and then a smaller spiral


# %%
def spiral(turtle: Turtle, length: float) -> None:
    if length <= 0:
        return
    turtle.forward(length)
    turtle.left(90)
    spiral(turtle, length - 5)


turtle = Turtle()
spiral(turtle, 100)
draw(turtle)

# %% [markdown] slideshow={"slide_type": "skip"}
# This function returns nothing. Its job is to change the turtle. Each call has its own `length`,
# but **all the calls share one turtle**. So each call starts wherever the call before it has left
# the turtle.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: does this function draw a tree?
#
# A tree is one line, its *trunk*, with two smaller trees on top.


# %%
def first_try(turtle: Turtle, levels: int, length: float) -> None:
    if levels > 0:
        turtle.forward(length)
        turtle.left(30)
        first_try(turtle, levels - 1, length * 0.6)
        turtle.right(60)
        first_try(turtle, levels - 1, length * 0.6)


# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Yes</summary>
#
# **Not so.** The turtle does not jump back when a call returns.
#
# </details>
#
# <details>
# <summary>(b)&ensp;No, it draws one bent line</summary>
#
# **Right.** The second tree starts wherever the first one ended.
#
# </details>
#
# <details>
# <summary>(c)&ensp;No, it draws only the trunk</summary>
#
# **Not so.** Each smaller call draws a trunk of its own.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Many expect the turtle to go back by itself, as a call's variables do. Ask where it stands when
# the first smaller call returns.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["corner_squares"]
# ## A promise must say where the turtle ends

# %%
turtle = Turtle(heading=90)  # it starts by facing up
first_try(turtle, 3, 100)
draw(turtle)

# %% [markdown]
# We cannot trust a call if we do not know where it leaves the turtle. So we promise more:
#
# > `tree` draws a tree, and **leaves the turtle where it started, facing the same way**.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["comb", "bush", "gasket"]
# ## Each call keeps that promise
#
# We trust the two smaller calls to bring the turtle back to the top of the trunk. Then we undo our
# own turns and our own walk.


# %%
@trace
def tree(turtle: Turtle, levels: int, length: float) -> None:
    if levels == 0:
        return
    turtle.forward(length)
    turtle.left(30)
    tree(turtle, levels - 1, length * 0.6)
    turtle.right(60)
    tree(turtle, levels - 1, length * 0.6)
    turtle.left(30)  # face along the trunk again
    turtle.backward(length)  # and go back down it


# %% [markdown]
# In total, the turtle does not turn: 30 to the left, 60 to the right, and 30 to the left.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# In the player, stop whenever a call returns. Ask whether the turtle is where that call found it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["wander_lengths"]
# ## Watch the tree grow
#
# Each call that is waiting on the stack is one branch, on the way from the ground to the turtle.

# %%
steps(tree.trace(Turtle(heading=90), 3, 100), code=False)

# %% [markdown] slideshow={"slide_type": "skip"}
# Here is a smaller tree, one line of code at a time.

# %% slideshow={"slide_type": "skip"}
steps(tree.trace(Turtle(heading=90), 2, 100))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Each level has twice as many branches

# %% jupyter={"source_hidden": true}
# The code for this picture
trees, labels = [], []
for levels in (2, 3, 4, 7):
    trees.append(Turtle(heading=90))
    tree(trees[-1], levels, 100)
    branches = len(trees[-1].lines) // 2  # the turtle walks each branch twice
    labels.append(f"{levels} levels:\n{branches} branches")
draw(trees, labels=labels, columns=4)

# %% [markdown]
# There is 1 trunk, then there are 2 branches, then 4, and so on. A tree of $n$ levels has $2^n - 1$
# in all, if we count the trunk. **The drawing is its own call tree**, without the base cases.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Koch's curve: put a bump on every line
#
# The **order** of a fractal is its number of levels. Order 0 is a straight line. A curve of order
# $n$ is four curves of order $n - 1$. Each of them is a third as wide.

# %% jupyter={"source_hidden": true}
# The code for this picture
curves = [bumpy("F", order) for order in range(4)]
draw(curves, labels=[f"order {order}" for order in range(4)], columns=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Ask the class to find the four copies of order 2 in order 3. Then let them tell you the three
# turns. Expect 60 for the turn at the top. The turtle turns by the outside angle, which is 120.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["square_curve", "dust", "hilbert"]
# ## This time the promise is different
#
# > `koch` leaves the turtle **where `forward(length)` would**, facing the same way.


# %%
@trace
def koch(turtle: Turtle, order: int, length: float) -> None:
    if order == 0:
        turtle.forward(length)
        return
    koch(turtle, order - 1, length / 3)
    turtle.left(60)
    koch(turtle, order - 1, length / 3)
    turtle.right(120)
    koch(turtle, order - 1, length / 3)
    turtle.left(60)
    koch(turtle, order - 1, length / 3)


# %% [markdown]
# So first draw order 1 with `forward`, and then replace each `forward` by a call. At the top we
# turn by 120: 60 to face straight on again, and 60 more to go down.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Only the base case draws
#
# In `tree`, every call above the base case drew a line. Here they only turn.

# %%
steps(koch.trace(Turtle(), 2, 90), code=False)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Three curves make a snowflake
#
# We can use `koch` wherever we would use `forward`. So we draw a triangle with it.


# %%
def snowflake(turtle: Turtle, order: int, length: float) -> None:
    for _ in range(3):
        koch(turtle, order, length)
        turtle.right(120)


turtle = Turtle()
snowflake(turtle, 4, 1)
draw(turtle)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what happens to the length of the edge?
#
# The snowflake of order 0 is a triangle, and its edge is 3 metres long. We go on to order 1, order
# 2, and so on. Every snowflake fits inside the same circle.

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;It stays at 3 metres</summary>
#
# **Not so.** Four lines take the place of one, and each is a third as long. That is longer.
#
# </details>
#
# <details>
# <summary>(b)&ensp;It grows, but it never reaches 10 metres</summary>
#
# **Not so.** The new bumps get smaller, but there are more and more of them.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It grows beyond any limit</summary>
#
# **Right.** Each order multiplies the length by 4/3, and so adds more than the order before it did.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Most choose (b), because the area does have a limit. Ask what happens to one line.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the snowflake
#
# A curve of order $n$ has $4^n$ lines, and each is $1/3^n$ metres long. So its length is $(4/3)^n$
# metres. A snowflake is three of these curves.

# %% jupyter={"source_hidden": true}
# The code for this table
from math import dist

rows = []
for order in (0, 1, 2, 4, 6):
    turtle = Turtle()
    snowflake(turtle, order, 1)
    edge = sum(dist(start, end) for start, end in turtle.lines)
    rows.append((order, len(turtle.lines), round(edge, 1)))
table(["order of the snowflake", "lines", "edge, in metres"], rows)

# %% [markdown]
# **The edge grows without limit**, although the snowflake stays inside one circle.
#
# Before you write a function that draws, decide **where it leaves the turtle**.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 50 min.</summary>
#
# Exercises. Everyone should finish A, B, C and the first four, and then try a fractal of their own.
# When a student is stuck, ask for the promise, and then for the smallest drawing that is wrong.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Helge von Koch described his curve in 1904, and David Hilbert described his in 1891. Benoit
# Mandelbrot invented the word *fractal* in 1975. He also asked how long the coast of Britain is: as
# with our snowflake, a shorter ruler gives a longer answer. The turtle comes from the language
# Logo, which Seymour Papert and others made for children in the 1960s.
#
# **Read more:** Przemysław Prusinkiewicz and Aristid Lindenmayer, *The Algorithmic Beauty of
# Plants*. The book is free online, and its first chapter draws many fractals with a turtle.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# The first three exercises are small steps: you trace a function, fill in a line and find a bug. In
# the others, replace `raise NotImplementedError` with your own code. Run your cell, and then run
# the `check` cell below it. If you are stuck, open one hint at a time. When you have finished,
# compare your answers with the [solutions](solutions/01c_fractals.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from lib import Turtle, check, draw, example_drawings

turtle = Turtle()  # to try an answer, copy these lines to a new cell
turtle.forward(10)  # and call your function here
draw(turtle)

# %% [markdown] slideshow={"slide_type": "skip"}
# `check` compares your drawing with the right one. You may draw any line first, and you may go over
# a line twice. It also looks at where the turtle ends, which way it faces, and that its pen is
# down. Use the turtle that your function is given, and do not make a new one.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1c.A Trace by hand (first step)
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


# %% slideshow={"slide_type": "skip"}
def wander_lengths() -> list[int]:
    return []


# %% slideshow={"slide_type": "skip"}
check(wander_lengths)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start small. What does `wander(turtle, 1)` draw? Use that to find what `wander(turtle, 2)` draws.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Each call draws all the lines of the smaller call, then its own line, and then all the lines of
# the smaller call again.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1c.B Fill in the missing line (first step)
#
# This function should draw `count` stairs, each 10 high and 10 wide. It leaves the turtle at the
# top, facing the same way as at the start. One line is missing. Write it in place of
# `raise NotImplementedError`.
#
# For example:

# %% jupyter={"source_hidden": true} slideshow={"slide_type": "skip"}
# The code for this picture
example_drawings("stairs")


# %% slideshow={"slide_type": "skip"}
def stairs(turtle: Turtle, count: int) -> None:
    if count == 0:
        return
    turtle.left(90)
    turtle.forward(10)
    turtle.right(90)
    turtle.forward(10)
    raise NotImplementedError  # the missing line


# %% slideshow={"slide_type": "skip"}
check(stairs)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The lines above it have drawn one stair. How many are still to be drawn?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Call `stairs` with the same turtle, and with one stair fewer.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1c.C Find the bug (first step)
#
# This function should draw a comb, as in the picture. Its *teeth* are the lines that point up. It
# should leave the turtle where it started, facing the same way. One line is wrong. On paper, find
# the smallest number of `teeth` that fails. Then fix the line.
#
# For example:

# %% jupyter={"source_hidden": true} slideshow={"slide_type": "skip"}
# The code for this picture
example_drawings("comb")


# %% slideshow={"slide_type": "skip"}
def comb(turtle: Turtle, teeth: int) -> None:
    if teeth == 0:
        return
    turtle.forward(10)
    turtle.left(90)
    turtle.forward(20)
    turtle.backward(20)
    turtle.right(90)
    comb(turtle, teeth - 1)
    turtle.backward(10 * teeth)


# %% slideshow={"slide_type": "skip"}
check(comb)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Draw it with 1 tooth, and then with 2. Look at the red arrow.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Trust the call: it brings the turtle back to where that call started. How far is the turtle from
# your own start then?
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1c.1 A spiral of triangles (warm-up)
#
# Draw a line of this `length`, and turn left by 120 degrees. Go on in the same way, with each line
# 10 shorter than the one before. If `length` is 0 or less, do nothing. The turtle stays where the
# spiral ends. Use recursion.
#
# For example:

# %% jupyter={"source_hidden": true} slideshow={"slide_type": "skip"}
# The code for this picture
example_drawings("triangle_spiral")


# %% slideshow={"slide_type": "skip"}
def triangle_spiral(turtle: Turtle, length: float) -> None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(triangle_spiral)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `spiral`. Two numbers must change.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Return if `length <= 0`. Otherwise, go forward, turn left, and draw the spiral whose first line is
# 10 shorter.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1c.2 Squares in a corner (warm-up)
#
# Draw `count` squares, which all have a corner at the turtle. They are in front of it, and on its
# left. The first has sides of this `size`, and each of the others has sides half as long as the one
# before. `count` may be 0. Leave the turtle where it started, facing the same way. Use recursion.
#
# For example:

# %% jupyter={"source_hidden": true} slideshow={"slide_type": "skip"}
# The code for this picture
example_drawings("corner_squares")


# %% slideshow={"slide_type": "skip"}
def corner_squares(turtle: Turtle, count: int, size: float) -> None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(corner_squares)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# First draw just one square, with a loop. Where is the turtle after four sides and four turns?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Return if `count` is 0. Otherwise, go forward and turn left four times. Then make one call, with
# one square fewer and `size / 2`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1c.3 A tree with three branches (practice)
#
# Draw a trunk of this `length`, with three smaller trees on top. One is turned 45 degrees to the
# left, one goes straight on, and one is turned 45 degrees to the right. They have one level fewer,
# and their trunks are half as long. With 0 `levels`, draw nothing. Leave the turtle where it
# started, facing the same way.
#
# For example:

# %% jupyter={"source_hidden": true} slideshow={"slide_type": "skip"}
# The code for this picture
example_drawings("bush")


# %% slideshow={"slide_type": "skip"}
def bush(turtle: Turtle, levels: int, length: float) -> None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(bush)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `tree`. After each smaller call, the turtle is at the top of the trunk again, and faces
# as it did before that call.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Go forward, and turn left by 45. Make three calls, with a right turn of 45 between them. Turn left
# by 45, and go backward.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1c.4 A square bump (practice)
#
# Draw a curve like Koch's, but with a square bump on the turtle's left. Order 0 is a straight line.
# Order $n$ is five curves of order $n - 1$, each a third as wide. Leave the turtle where
# `forward(length)` would, facing the same way.
#
# For example:

# %% jupyter={"source_hidden": true} slideshow={"slide_type": "skip"}
# The code for this picture
example_drawings("square_curve")


# %% slideshow={"slide_type": "skip"}
def square_curve(turtle: Turtle, order: int, length: float) -> None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(square_curve)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Write down the commands for order 1. There are five lines, and four turns between them.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# The turns are left, right, right and left, each by 90 degrees. Put a call on `order - 1` and
# `length / 3` in place of each line.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1c.5 Leave out the middle (practice)
#
# Order 0 is a straight line. For order $n$, draw order $n - 1$ in the first third of the `length`,
# and again in the last third. Leave the middle third empty. Leave the turtle where
# `forward(length)` would, facing the same way, with its pen down.
#
# For example:

# %% jupyter={"source_hidden": true} slideshow={"slide_type": "skip"}
# The code for this picture
example_drawings("dust")


# %% slideshow={"slide_type": "skip"}
def dust(turtle: Turtle, order: int, length: float) -> None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(dust)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Use `turtle.penup()` and `turtle.pendown()`. The pen is part of the promise: every call needs it
# to be down.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Make one call. Lift the pen, go forward by a third, and put the pen down again. Make the second
# call.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1c.6 The Sierpinski triangle (exam question)
#
# Order 0 is a triangle with three sides of this `size`. It has a corner at the turtle, and lies in
# front of it and on its left. Order $n$ is three triangles of order $n - 1$, with sides half as
# long: one in each corner. Leave the turtle where it started, facing the same way.
#
# For example:

# %% jupyter={"source_hidden": true} slideshow={"slide_type": "skip"}
# The code for this picture
example_drawings("gasket")


# %% slideshow={"slide_type": "skip"}
def gasket(turtle: Turtle, order: int, size: float) -> None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(gasket)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Walk round the large triangle. What could you draw at each corner, before you walk along the next
# side?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Do this three times: draw the smaller triangle (unless the order is 0), go forward by `size`, and
# turn left by 120 degrees.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1c.7 Hilbert's curve (challenge)
#
# This curve visits every point of a square grid. Order 0 is nothing at all. Order $n$ is four
# curves of order $n - 1$, joined by three lines of length 10. If `side` is 1, the curve lies on the
# turtle's left. If `side` is −1, it is the mirror image, on the right. The turtle ends straight
# ahead of where it started, facing the same way. Then work out, on paper, how many lines order $n$
# has.
#
# For example:

# %% jupyter={"source_hidden": true} slideshow={"slide_type": "skip"}
# The code for this picture
example_drawings("hilbert")


# %% slideshow={"slide_type": "skip"}
def hilbert(turtle: Turtle, order: int, side: int) -> None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(hilbert)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Find the four copies of order 1 in order 2. For each one, draw an arrow from its start to its end.
# The turtle must face that way before the call. Is the copy on the left of the arrow, or on its
# right?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# For `side` 1: turn left, draw a mirror image, go forward, turn right, draw a copy, go forward,
# draw a copy, turn right, go forward, draw a mirror image, and turn left. Multiply every angle by
# `side`. A mirror image is a call with `-side`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## A fractal of your own
#
# There is no `check` for this one. Choose one of the two promises, and keep it.
#
# - **A curve**, like `koch`. Invent a bump. It must leave the turtle where `forward(length)` would,
#   facing the same way.
# - **A plant**, like `tree`. Change the angles, the lengths and the number of branches. Let a
#   branch grow from the middle of the trunk.
#
# Draw order 1 first, and look at the red arrow. Does it keep the promise? Then try order 2, and
# only then a high order.


# %% slideshow={"slide_type": "skip"}
def my_fractal(turtle: Turtle, order: int, length: float) -> None:
    turtle.forward(length)  # change this


turtle = Turtle()
my_fractal(turtle, 1, 100)
draw(turtle)

# %% [markdown] slideshow={"slide_type": "skip"}
# To keep your picture, write `draw(turtle).save("my_fractal.svg")`.

# %% [markdown] slideshow={"slide_type": "skip"} tags=["notebook-only"]
# ## How far have you got?
#
# Run this cell to see which exercises you have passed, and which one comes next.

# %% slideshow={"slide_type": "skip"} tags=["unrun"]
from lib import progress

progress()

# %% [markdown] slideshow={"slide_type": "skip"} tags=["next"]
# Next: [2. The Towers of Hanoi](02_hanoi.ipynb)
