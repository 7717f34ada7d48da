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

# %% [markdown] needs=["00"] slideshow={"slide_type": "slide"}
# # 1. Recursion
#
# You climb a staircase. Each move takes you up one step or two steps. Here are the five ways to
# climb four steps.
#
# **In how many ways can you climb twenty steps?**
#
# There are too many to list. A recursive function will count them.

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from lib import show, sketch, steps, table, trace

blocks = []  # one for each move
for i, way in enumerate([(1, 1, 1, 1), (1, 1, 2), (1, 2, 1), (2, 1, 1), (2, 2)]):
    for j, move in enumerate(way):
        top = sum(way[: j + 1])
        left, right = 5.5 * i + top - move, 5.5 * i + top - 0.1
        blocks.append([(left, 0), (right, 0), (right, top), (left, top)])
sketch(blocks, fill=True, caption="1+1+1+1,  1+1+2,  1+2+1,  2+1+1  and  2+2")

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# The lecture takes 78 minutes. Ask the class to list the ways for five steps (there are eight).
# Collect guesses for twenty steps, and leave them on the board.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Start with an easier question
#
# In how many different orders can $n$ books stand on a shelf? We write this number as $n!$, and say
# “$n$ **factorial**”.
#
# Any of the $n$ books can go first. After that, we must put the other $n - 1$ books in order. That
# is **the same problem, but smaller**:
#
# $$n! = n \times (n-1)!$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# The problem cannot get smaller for ever. With no books, there is exactly one order: the empty
# shelf.
#
# $$0! = 1$$

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Act it out before you show the code. Give a student the number 4. They ask a neighbour for the
# factorial of 3, and *wait*. Five students will be standing before anybody multiplies.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["digit_sum"]
# ## Those two equations are already a program


# %%
@trace
def factorial(n: int) -> int:
    if n == 0:
        return 1
    smaller = factorial(n - 1)
    return n * smaller


# %%
factorial(4)

# %% [markdown]
# A function that calls itself is **recursive**. The case that needs no call, `n == 0`, is its
# **base case**.
#
# The line `@trace` is a *decorator*: it adds an ability to the function below it. This one lets us
# watch the calls. It does not change the result.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["is_palindrome"]
# ## The calls go down, and the results come back
#
# `factorial.trace(4)` calls `factorial(4)`, and records everything that happens.

# %%
print(factorial.trace(4))

# %% [markdown]
# Nothing is multiplied on the way down. All the multiplying happens **on the way back**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Every call has its own variables
#
# Waiting calls form the **call stack**. Each has a **frame**, with its own `n` and `smaller`.

# %%
steps(factorial.trace(3))

# %% [markdown] slideshow={"slide_type": "skip"}
# This is a **player**. Its buttons move through the run one step at a time, and the marked line of
# code is the one that has just run. Choose *call* to move a whole call at a time.
#
# Each row of the stack is a frame: it holds the variables of one call. A call adds a new frame, and
# `return` removes the newest one. Only the newest frame is running. The others are waiting at the
# line `smaller = factorial(n - 1)`, so they have no `smaller` yet. Each of them will continue from
# that same line.
#
# <span class="notebook-only">If the player has no buttons, run the *Set-up* cell, the cell with
# `factorial`, and then the player's own cell.</span>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Stop when the stack is tallest. Ask how many variables called `n` exist (four), and how many
# called `smaller` (none). Then ask which line runs next, before each step back up.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what does `echo(3)` print?


# %%
@trace
def echo(n: int) -> None:
    if n > 0:
        print(n, end=" ")
        echo(n - 1)
        print(n, end=" ")


# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;<code>3 2 1</code></summary>
#
# **Not so.** A call is not a jump, like a loop. It returns, and the second `print` runs.
#
# </details>
#
# <details>
# <summary>(b)&ensp;<code>3 2 1 0 0 0</code></summary>
#
# **Not so.** The calls do not share one `n`. Each call has its own.
#
# </details>
#
# <details>
# <summary>(c)&ensp;<code>3 2 1 1 2 3</code></summary>
#
# **Right.** Each call prints, waits for the smaller call, and prints its own `n` again.
#
# </details>
#
# <details>
# <summary>(d)&ensp;<code>3 3 2 2 1 1</code></summary>
#
# **Not so.** The second `print` must wait until `echo(n - 1)` has finished.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Take a vote before anyone clicks, and ask one student to explain each answer. Some will read the
# call as a loop. Some will think that there is only one `n`. In the player, stop at the first line
# that runs after a call has returned.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["RUNS_ON"]
# ## What `echo` does

# %%
echo(3)

# %% [markdown]
# Read `echo(3)` as three things, one after another:
#
# | First | then | and last |
# |:-:|:-:|:-:|
# | `print(3)` | the whole of `echo(2)` | `print(3)` |
# | `3` | `2 1 1 2` | `3` |
#
# **Work goes on after a call returns.** A recursive call is like any other call: the caller waits,
# and then it continues.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Watch `echo` run
#
# When a call returns, which line runs next, and with which `n`?

# %%
steps(echo.trace(2))

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["safe_climbs"]
# ## Back to the stairs: look only at the first move
#
# Every climb of $n$ steps begins in one of two ways.
#
# | The first move is | What remains | Ways to finish |
# |:--|:--|:--|
# | one step | a staircase of $n - 1$ steps | $\text{climbs}(n-1)$ |
# | two steps | a staircase of $n - 2$ steps | $\text{climbs}(n-2)$ |
#
# Every climb belongs to exactly one of these two rows. So we add them:
#
# $$\text{climbs}(n) = \text{climbs}(n-1) + \text{climbs}(n-2)$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# This works for $n \ge 2$, so we need base cases for 1 and 0. One step can be climbed in one way.
# Zero steps can also be climbed in one way: you stay where you are.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Someone will say that zero steps can be climbed in zero ways. Try that on the next slide. Then
# `climbs(2)` gives 1, because it misses the move of two steps.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The function calls itself twice


# %%
@trace
def climbs(n: int) -> int:
    if n <= 1:
        return 1
    return climbs(n - 1) + climbs(n - 2)


# %%
[climbs(n) for n in range(10)]

# %% [markdown]
# This list shows `climbs(n)` for `n` from 0 to 9. Four steps give 5, as in our first picture. Each
# number is the sum of the two before it. These are the **Fibonacci numbers**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Two calls make a tree
#
# In this **call tree**, lines join each call to the calls that it makes. The arrows show the
# results.

# %%
show(climbs.trace(4))

# %% [markdown]
# The first call is the **root**. A call that makes no other calls is a **leaf**.

# %% [markdown] slideshow={"slide_type": "skip"}
# Every leaf returns 1, and stands for one complete climb. So the answer is the number of leaves.
# Follow the path from the root to any leaf, and you can read the moves of that climb.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: how tall does the stack get?
#
# What is the largest number of these nine calls that are on the stack at the same time?

# %% jupyter={"source_hidden": true}
# The code for this picture
show(climbs.trace(4))

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;2</summary>
#
# **Not so.** A call makes two calls. But those make calls too, and their callers are still waiting.
#
# </details>
#
# <details>
# <summary>(b)&ensp;4</summary>
#
# **Right.** The stack holds one path from the root. The longest path is 4, 3, 2, 1.
#
# </details>
#
# <details>
# <summary>(c)&ensp;5</summary>
#
# **Not so.** There are five leaves, but they never run at the same time. One call finishes before
# the next starts.
#
# </details>
#
# <details>
# <summary>(d)&ensp;9</summary>
#
# **Not so.** A call leaves the stack when it returns. The tree shows the whole run, and the stack
# shows one moment.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Some students will count all the calls. In the player, stop before each call, and let the class
# say what comes next. This order, all the way down before going across, is called *depth first*. It
# comes back in lecture 5.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Compare the stack with the tree
#
# **The stack is one path through the tree.** A call finishes its first call before it starts its
# second.

# %%
steps(climbs.trace(4))

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["MISSING_CASE", "EMPTY_INPUT"]
# ## Every recursion needs three things
#
# | | What it is | In `climbs` |
# |:--|:--|:--|
# | **Base case** | An input that needs no call | `n <= 1` |
# | **Recursive case** | Calls on smaller problems | `n - 1` and `n - 2` |
# | **Convergence** | Every chain of calls reaches a base case | `n` reaches 1 or 0 |
#
# When you write a recursion, do not follow all the calls in your head. **Trust the smaller calls**:
# suppose that they give the right answers, and ask only how to use those answers.
#
# That may feel like cheating. Why is it allowed?

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Put the proof on the next slide beside the code, and match them line by line. Someone may say “but
# you assumed what you want to prove”. We assumed it for *smaller* inputs only. That is why
# convergence matters.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recursion and induction are the same idea
#
# > **Claim.** For every $n \ge 0$, `climbs(n)` returns the number of ways to climb $n$ steps.
#
# **Base.** For 0 and 1 it returns 1, and there is one way. So it is right.
#
# **Step.** Take any $n \ge 2$, and suppose that it is right for all smaller staircases. Then its
# first call counts the climbs that begin with one step, and its second call counts those that begin
# with two. The sum counts all the climbs, so it is right for $n$ too.

# %% [markdown] slideshow={"slide_type": "fragment"}
# It is right for 0 and 1, so it is right for 2. Then it is right for 3, then for 4, and so on. This
# is a proof by **induction**. Its base matches the function's `if`, and its step matches the last
# line.

# %% [markdown] slideshow={"slide_type": "skip"}
# Here is another way to see it. Suppose that `climbs` is sometimes wrong. Then there is a
# *smallest* $n$ for which it is wrong. That $n$ is not 0 or 1, because we have checked those. So it
# makes two calls on smaller numbers, and both of them are right. Adding them gives the right answer
# for $n$. But we said that this answer was wrong! So no such $n$ exists.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["BASE_CASE"]
# ## Without a base case, the calls never stop
#
# Python allows about 1,000 frames on the stack. After that, it stops the program with an error.
# This cell fails on purpose.


# %% tags=["raises-exception"]
def endless(n: int) -> int:
    return n * endless(n - 1)


endless(3)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# This mistake and the next two are very common in a first recursion. Let the class find each one.
# Then fix it live, and run the cell again.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A base case does not help if the calls miss it
#
# This function should add 6 + 4 + 2, or 5 + 3 + 1. It works for 6. For 5, the trace shows what goes
# wrong.


# %%
@trace
def every_other(n: int) -> int:
    if n == 0:
        return 0
    return n + every_other(n - 2)


print(every_other(6))
print(every_other.trace(5))

# %% [markdown] slideshow={"slide_type": "skip"}
# From 5, the calls go to 3, 1, −1, −3, and so on for ever. They jump over 0. The fix is
# `if n <= 0`.
#
# When you see a `RecursionError`, ask two questions. Is there a base case? Does *every* chain of
# calls reach it?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what does `first_digit(472)` return?
#
# `n // 10` is `n` without its last digit.
#
# ```python
# def first_digit(n: int) -> int:
#     if n < 10:
#         return n
#     first_digit(n // 10)
# ```

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;4</summary>
#
# **Not so.** The deepest call returns 4, but only to its own caller. A `return` ends one call.
#
# </details>
#
# <details>
# <summary>(b)&ensp;472</summary>
#
# **Not so.** 472 is not below 10, so the first call does not run `return n`.
#
# </details>
#
# <details>
# <summary>(c)&ensp;<code>None</code></summary>
#
# **Right.** The last line does nothing with the answer. With no `return`, a call gives `None`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["DROPPED_RESULT", "NO_RETURN", "PRINTS"]
# ## Follow the result of `first_digit`
#
# The type checker sees this mistake before the cell runs.


# %% tags=["type-error"]
@trace
def first_digit(n: int) -> int:
    if n < 10:
        return n
    first_digit(n // 10)


# %%
print(first_digit.trace(472))

# %% [markdown]
# The 4 goes up one level, and is lost. **Every call must return its result.** The last line should
# be `return first_digit(n // 10)`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recursion can draw
#
# Join the middle points of a triangle's three sides. You get a triangle of half the size at each
# corner.

# %%
Point = tuple[float, float]
Triangle = tuple[Point, Point, Point]


def midpoint(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def corners(triangle: Triangle) -> list[Triangle]:
    a, b, c = triangle
    ab, bc, ca = midpoint(a, b), midpoint(b, c), midpoint(c, a)
    return [(a, ab, ca), (ab, b, bc), (ca, bc, c)]


# %% [markdown]
# `Point` and `Triangle` are *type aliases*: short names for longer types.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Do not read the code line by line. Ask for the base case, the smaller problem and the reason for
# convergence. Then change the depth live: 2, 3, 6. If time is short, leave out these four slides.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One triangle becomes three

# %%
whole: Triangle = ((0, 0), (2, 0), (1, 1.73))
sketch(corners(whole), fill=True, caption="The three corners of a triangle")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Now do the same to each corner


# %%
def sierpinski(triangle: Triangle, depth: int) -> list[Triangle]:
    if depth == 0:
        return [triangle]
    pieces: list[Triangle] = []
    for corner in corners(triangle):
        pieces += sierpinski(corner, depth - 1)
    return pieces


# %%
[len(sierpinski(whole, depth)) for depth in range(6)]

# %% [markdown]
# A triangle can always be made smaller, so we need `depth` to reach a base case. Each level has
# three times as many pieces. Before you go on, draw depth 2 on paper.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The Sierpinski triangle is three copies of itself
#
# A shape that is made of smaller copies of itself is a **fractal**. It comes back in lecture 8.

# %%
sketch(sierpinski(whole, 5), fill=True, caption="The Sierpinski triangle at depth 5")

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["power", "TOO_MUCH_WORK"]
# ## How much work is the staircase?
#
# We measure the **cost** of a recursion by counting its calls.

# %% jupyter={"source_hidden": true}
# The code for this table
rows = [(n, climbs(n), climbs.trace(n).calls) for n in (4, 5, 10, 15, 20)]
table(["steps", "ways", "calls made"], rows)

# %% [markdown]
# Each leaf is one way. For four steps there are 5 leaves, and 4 more calls add them up. In general
# there are $2 \times \text{ways} - 1$ calls.
#
# Look down the table: five more steps need about eleven times as many calls.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask whether `climbs(100)` would finish. Use the factor of eleven to find the answer.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Most of that work is done more than once
#
# The marked calls ask a question that has already been answered. In lecture 8 we will fix that.

# %%
show(climbs.trace(5), repeats=True)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the twenty steps

# %%
climbs(20)

# %% [markdown]
# There are **10,946 ways**, and we did not list any of them. We only said how a staircase depends
# on shorter staircases, and where to stop.
#
# - A recursion needs a **base case**, a **recursive case** and **convergence**.
# - Every call has **its own variables**. It continues after the calls that it makes.
# - To write a recursion, or to prove it right, **trust the smaller calls**. That is induction.
# - Several calls make a **tree**. Its size is the cost, and the stack is one path through it.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 2 min.</summary>
#
# Go back to the guesses on the board. Lecture 1a shows how to write a recursion from nothing.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Leonardo of Pisa, now called Fibonacci, used the numbers 1, 2, 3, 5, 8 in his book *Liber Abaci*
# in 1202. Indian scholars knew them centuries earlier. They counted the rhythms that you can make
# from short and long syllables, which is the same problem as our staircase. Wacław Sierpiński
# described his triangle in 1915. Lisp and ALGOL 60, from about 1960, were among the first
# programming languages that allowed recursion.
#
# **Read more:** Allen Downey, *Think Python*, chapter 5, “Conditionals and Recursion”.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/01_recursion.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from lib import check

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1.1 Add up the digits (warm-up)
#
# Return the sum of the digits of `n`, which is 0 or more. Use recursion, and do not use strings.
#
# For example, `digit_sum(472)` is `13`.


# %% slideshow={"slide_type": "skip"}
def digit_sum(n: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(digit_sum)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# `n % 10` is the last digit of `n`, and `n // 10` is `n` without that digit.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If `n` is 0, the sum is 0. Otherwise, add the last digit to the digit sum of `n // 10`, and return
# that.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1.2 The same in both directions (practice)
#
# A *palindrome* is a text that reads the same forwards and backwards. Return whether `text` is a
# palindrome. Use recursion. Compare the characters exactly, so `A` is different from `a`. The empty
# text is a palindrome.
#
# For example, `is_palindrome("level")` and `is_palindrome("noon")` are `True`, and
# `is_palindrome("lever")` is `False`.


# %% slideshow={"slide_type": "skip"}
def is_palindrome(text: str) -> bool:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(is_palindrome)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# What must be true of the first and the last character? What must be true of `text[1:-1]`, the part
# between them?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Each call removes two characters, so the calls can end at a length of 1 *or* of 0. Both are
# palindromes. Otherwise, the two ends must be equal, and the middle must be a palindrome.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1.3 A broken staircase (practice)
#
# The floor is step 0. Count the ways to climb from the floor to step `n`, going up one step or two
# steps in each move. You must never stand on a step that is in the set `broken`. The floor is never
# broken, but step `n` may be. If `n` is 0, there is one way.
#
# For example, `safe_climbs(4, {2})` is `1`: the only way uses steps 1, 3 and 4.


# %% slideshow={"slide_type": "skip"}
def safe_climbs(n: int, broken: set[int]) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(safe_climbs)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# This time, think about the *last* move. From which steps can you arrive at step `n`?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# There are 0 ways to reach a broken step, or a step below the floor. There is 1 way to reach the
# floor. For any other step, add the ways to reach the two steps below it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1.4 Fast powers (exam question)
#
# Return `base` to the power `exponent`, which is a whole number, 0 or more. Do not use `**` or
# `pow`. For an exponent of 1,000, your function may make only a few dozen calls (or turns of a
# loop). Notice that $b^{10} = b^5 \times b^5$. Then prove by induction that your function is right.
#
# For example, `power(2, 10)` is `1024`.


# %% slideshow={"slide_type": "skip"}
def power(base: int, exponent: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(power)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# If you knew $b^{500}$, how many multiplications would you need for $b^{1000}$? How many for
# $b^{1001}$?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Compute `power(base, exponent // 2)` **once**, and keep it in a variable. Multiply it by itself.
# If the exponent is odd, multiply by `base` once more.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## On paper
#
# In an exam, you have no computer. Copy the picture on to paper, and fill it in. Only then open the
# answer.
#
# First write the arguments, from the top down. Then write the results, from the bottom up.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1.5 Trace the calls

# %% slideshow={"slide_type": "skip"}
from lib import question

question("calls", seed=1)

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1.6 Trace another function

# %% slideshow={"slide_type": "skip"}
question("calls", seed=2)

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
# Next: [1a. Designing a recursion](01a_design.ipynb)
