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
# # 1a. Designing a recursion
#
# You want to cover a floor with square tiles, all of one size, and cut none of them. For this floor
# of 12 by 8, the largest tile that works is 4 by 4.
#
# **What is the largest tile for a floor of 1071 by 462?**
#
# You can read a recursion now. Today you start from an empty page, and write one.

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from lib import sketch, steps, table, trace


def box(x: int, y: int, width: int, height: int) -> list[tuple[int, int]]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]


tiles = [box(x, y, 4, 4) for x in (0, 4, 8) for y in (0, 4)]
sketch(tiles, caption="A floor of 12 by 8, with tiles of 4 by 4")

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# The lecture takes 85 minutes. Ask for the largest tile for 15 by 6 (it is 3). Collect guesses for
# the large floor. Students need paper today.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One recipe, in five steps
#
# | Step | Ask yourself |
# |:--|:--|
# | 1. **Promise** | What exactly does the function return, and for which inputs? |
# | 2. **Examples** | What are the answers for a few small inputs? Work them out by hand. |
# | 3. **Smaller problem** | Which smaller input has an answer that would help me? |
# | 4. **Trust the call** | If I had that answer, how would I get my own? |
# | 5. **Base case** | For which inputs does step 4 not work? Answer those directly. |
#
# We will use this recipe five times. Each time, you will get less help.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Write the five steps on the board, and leave them there. Point out that the base case comes last.
# Beginners often start with it, and then do not know how to go on.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## First problem: write a number in binary
#
# **Binary** uses only the digits 0 and 1. From the right, their places are worth 1, 2, 4, 8, and so
# on. So 1101 means 1×8 + 1×4 + 0×2 + 1×1, which is 13.
#
# **Step 1: the promise.** Write it as one sentence, before you write any code.
#
# > For a whole number `n`, 0 or more, `binary(n)` returns its binary digits as a string.
#
# “It converts a number” is not a promise. It does not say what we get back: a string, a number, or
# only something printed.

# %% [markdown] slideshow={"slide_type": "skip"}
# The standard word for a function's promise is its **specification**.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Before you show the examples, let the class work out 3, 6 and 12. Then ask which answers are
# hidden inside other answers.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Step 2: work out small examples by hand
#
# | `n` | As a sum | `binary(n)` |
# |--:|:--|--:|
# | 3 | 2 + 1 | `"11"` |
# | 6 | 4 + 2 | `"110"` |
# | 12 | 8 + 4 | `"1100"` |
# | 13 | 8 + 4 + 1 | `"1101"` |
#
# **Step 3: find the smaller problem.** Can you see one answer inside another?

# %% [markdown] slideshow={"slide_type": "fragment"}
# The answer for 13 starts with `"110"`, which is the answer for 6. The answer for 6 starts with
# `"11"`, which is the answer for 3. So the smaller problem is **half of `n`, rounded down**:
# `n // 2`.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["sum_of_squares", "with_commas"]
# ## Step 4: trust the call
#
# Imagine that a friend has already written `binary`, and that it keeps its promise. You may use it
# for any number smaller than yours. Do not ask how it works.
#
# Your number is 13. You ask for `binary(6)`, and get `"110"`. What is left for you to do?

# %% [markdown] slideshow={"slide_type": "fragment"}
# You add one digit at the end. It is 1 if your number is odd, and 0 if it is even. That digit is
# `n % 2`.
#
# ```python
# return binary(n // 2) + str(n % 2)
# ```
#
# This one line is the recursive case. We did not follow any calls to write it.

# %% [markdown] slideshow={"slide_type": "skip"}
# Other books call this step the *leap of faith*. It is safe for the reason that you saw in lecture
# 1: it is the step of a proof by induction.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what does this `binary(13)` return?
#
# Step 5 is the base case. The calls go from 13 to 6, 3, 1 and 0. Here is a first try.
#
# ```python
# def binary(n):
#     if n == 0:
#         return "0"
#     return binary(n // 2) + str(n % 2)
# ```

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;<code>"1101"</code></summary>
#
# **Not so.** The call on 0 returns a digit too, and all the others are added after it.
#
# </details>
#
# <details>
# <summary>(b)&ensp;<code>"01101"</code></summary>
#
# **Right.** `binary(1)` gives `"0" + "1"`, and that 0 stays at the front.
#
# </details>
#
# <details>
# <summary>(c)&ensp;<code>"0"</code></summary>
#
# **Not so.** The base case ends only the last call. Then each waiting call adds its digit.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Some will suggest returning `""` for 0. Ask what the promise says about `binary(0)`. A base case
# must keep the promise too.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["in_base", "BASE_VALUE"]
# ## Step 5: find the base case last, and test it first
#
# Step 4 does not work for 0, because `0 // 2` is not smaller. It does not work for 1, because we
# get `"01"`. So we answer both directly.


# %%
@trace
def binary(n: int) -> str:
    if n < 2:
        return str(n)
    return binary(n // 2) + str(n % 2)


# %%
binary(0), binary(1), binary(2), binary(13)

# %% [markdown]
# Test the base cases first, and then the smallest input that makes a call. All other answers are
# built on those.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["thirds_prints"]
# ## Now you may watch the calls
#
# Each call keeps the promise for its own `n`.

# %%
steps(binary.trace(13))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Second problem: powers
#
# This time, you do steps 3 to 5.
#
# > **Promise.** For a whole number `n`, 0 or more, `slow_power(b, n)` returns $b^n$.
#
# **Examples.** $2^3 = 8$, $\;2^4 = 16$ and $2^5 = 32$. Which smaller answer helps with $2^5$?

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Write your own function, before you scroll down.</p>


# %% slideshow={"slide_type": "fragment"}
@trace
def slow_power(b: int, n: int) -> int:
    if n == 0:
        return 1
    return b * slow_power(b, n - 1)


slow_power(2, 5), slow_power.trace(2, 100).calls

# %% [markdown]
# It is right. But $2^{100}$ takes 101 calls, because each call makes `n` only one smaller.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Give the class two minutes to write it. Then ask: if a friend told you the value of 2 to the power
# 50, how many multiplications would you need?
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Another smaller problem gives a faster function
#
# Half of `n` helps too: $2^{10} = 2^5 \times 2^5$. An odd power needs one more factor:
# $2^{11} = 2^5 \times 2^5 \times 2$.


# %%
@trace
def fast_power(b: int, n: int) -> int:
    if n == 0:
        return 1
    half = fast_power(b, n // 2)
    if n % 2 == 0:
        return half * half
    return half * half * b


# %%
fast_power(2, 100), fast_power.trace(2, 100).calls

# %% [markdown]
# Now there are 8 calls: for 100, 50, 25, 12, 6, 3, 1 and 0. **Your choice in step 3 decides the
# cost.**

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: how many calls for $2^{100}$ without `half`?
#
# This version does not keep the smaller answer in a variable. It asks for it twice.


# %%
@trace
def power_twice(b: int, n: int) -> int:
    if n == 0:
        return 1
    extra = b if n % 2 == 1 else 1
    return power_twice(b, n // 2) * power_twice(b, n // 2) * extra


# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Still 8</summary>
#
# **Not so.** Python does not remember the first answer. It runs the second call in full.
#
# </details>
#
# <details>
# <summary>(b)&ensp;About 16</summary>
#
# **Not so.** It is not only the first call that asks twice. Every call does.
#
# </details>
#
# <details>
# <summary>(c)&ensp;More than 200</summary>
#
# **Right.** Each of the 8 levels has twice as many calls as the one above it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Most will say 16. Draw the first three levels of the call tree.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Count the calls of all three

# %% jupyter={"source_hidden": true}
# The code for this table
powers = {
    "slow_power": slow_power,
    "fast_power": fast_power,
    "power_twice": power_twice,
}
rows = [(name, power.trace(2, 100).calls) for name, power in powers.items()]
table(["function", "calls for 2 to the power 100"], rows)

# %% [markdown]
# The last one makes 1 + 2 + 4 + … + 128 calls, so it is even slower than our first version.
#
# **If you need a smaller answer twice, make the call once and keep its result.**

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Third problem: is a number prime?
#
# A *divisor* of `n` divides it with nothing left over. A number from 2 up is *prime* if its only
# divisors are 1 and itself. So 7 is prime, and 9 is not.
#
# Try step 3. Suppose that you know the answers for 90 and for 45. Do they help with 91?

# %% [markdown] slideshow={"slide_type": "fragment"}
# They do not. When you find no smaller problem, **promise more**: answer a more general question.
# By hand, you would try the divisors 2, 3, 4, and so on. So we give the function one more argument,
# `d`: the next divisor to try.
#
# > `has_divisor(n, d)` returns whether `n` has a divisor from `d` up to `n - 1`.
#
# Now you do steps 4 and 5.

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Write your own function, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Let them look for a smaller problem, and fail, for a minute. Then ask what they would keep in
# their head while they test 91 by hand. That is the extra argument.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["prime_factors"]
# ## An extra argument says how far we have got


# %%
def has_divisor(n: int, d: int) -> bool:
    if d >= n:  # no divisors are left to try
        return False
    return n % d == 0 or has_divisor(n, d + 1)


def is_prime(n: int) -> bool:
    return n >= 2 and not has_divisor(n, 2)


# %%
is_prime(2), is_prime(7), is_prime(9), is_prime(91)

# %% [markdown]
# `d` goes up, but the problem gets smaller: fewer divisors are left. (And 91 is 7 × 13.)
#
# `has_divisor` is a **helper function**. It does the recursion, and `is_prime` only starts it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Fourth problem: the staircase, but fast
#
# In lecture 1, $\text{climbs}(n) = \text{climbs}(n-1) + \text{climbs}(n-2)$ gave 1, 1, 2, 3, 5, 8,
# … It needed two calls, and so it did the same work many times.
#
# One call is not enough, because we need *two* smaller answers. So promise more again. This time,
# **return two results**.
#
# > `two_climbs(n)` returns the pair $\text{climbs}(n)$, $\text{climbs}(n+1)$.
#
# Do steps 2 to 5 on paper. If `two_climbs(3)` is `(3, 5)`, what is `two_climbs(4)`?

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Write your own function, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Give them three minutes. If nobody sees it, write the pairs (1, 1), (1, 2), (2, 3) and (3, 5)
# under each other. A larger promise is more work for us, but the smaller call gives us more too.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["digit_range"]
# ## With two results, one call is enough


# %%
@trace
def two_climbs(n: int) -> tuple[int, int]:
    if n == 0:
        return 1, 1
    before, here = two_climbs(n - 1)
    return here, before + here


# %%
two_climbs(20), two_climbs.trace(20).calls

# %% [markdown]
# `return 1, 1` returns a pair, and `before, here = …` gives each half of a pair a name. The call
# gives us $\text{climbs}(n-1)$ and $\text{climbs}(n)$. Their sum is $\text{climbs}(n+1)$.
#
# There are the 10,946 ways to climb twenty steps again. This time they took only 21 calls.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["count_sevens"]
# ## When the answer is wrong, find the smallest input that fails
#
# This function should count the digits of `n`. It has a bug.


# %%
@trace
def digit_count(n: int) -> int:
    if n <= 10:
        return 1
    return 1 + digit_count(n // 10)


digit_count(472), digit_count(99_999), digit_count(10_500)

# %% [markdown]
# The last answer should be 5. Do not follow all its calls. Try small inputs, in order, until one
# fails.

# %% slideshow={"slide_type": "fragment"}
for n in range(1000):
    if digit_count(n) != len(str(n)):
        print("The smallest input that fails is", n)
        break

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Ask why the smallest input is the best one to look at, before you show the next slide. The
# exercises' `check` reports the smallest input for the same reason.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Then you have only one call to read
#
# At the smallest input that fails, **all the smaller calls are right**. So the mistake is in this
# one call. There are only three places to look.
#
# | Look at | Ask |
# |:--|:--|
# | The base case | Is it used for the right inputs? Does it keep the promise? |
# | The arguments of the call | Are they really a smaller problem, and the right one? |
# | The last step | Does it use the smaller answer correctly, and return the result? |
#
# `digit_count(10)` goes into the base case, and returns 1. But 10 has two digits. The test must be
# `n < 10`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Fifth problem: the tiles
#
# The side of the tile must divide both sides of the floor. The largest such number is their
# **greatest common divisor**, or **gcd**.
#
# Write `gcd(a, b)`, with all five steps. Your only help is this picture.

# %% jupyter={"source_hidden": true}
# The code for this picture
pieces = [box(0, 0, 6, 6), box(6, 0, 6, 6), box(12, 0, 3, 6)]
sketch(
    pieces, caption="A floor of 15 by 6 is two squares of 6 by 6, and a smaller floor"
)

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Write your own function, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# Give pairs five minutes. Some will cut off only one square, by taking the shorter side from the
# longer one. That is right too, but slower: ask them to try it on 1000 by 1.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Cut off the squares, and a smaller floor is left
#
# Our tile must fit the side of 6, so a square of 6 by 6 is no problem for it. Only the rest
# matters. So 15 by 6 has the same answer as 6 by 3, where 3 is `15 % 6`. And that has the same
# answer as 3 by 0.


# %%
@trace
def gcd(a: int, b: int) -> int:
    if b == 0:
        return a
    return gcd(b, a % b)


# %%
gcd(5, 0), gcd(12, 8), gcd(15, 6)

# %% [markdown]
# Step 4 does not work for `b == 0`, because we cannot divide by 0. Then nothing is left over, and
# the last square, with the side `a`, is our tile. The calls end, because `a % b` is always smaller
# than `b`.

# %% [markdown] slideshow={"slide_type": "skip"}
# The promise is: for whole numbers `a` and `b`, 0 or more and not both 0, `gcd(a, b)` returns the
# largest number that divides both. It does not matter which is larger. `gcd(6, 15)` calls
# `gcd(15, 6)`, because `6 % 15` is 6.
#
# This is **Euclid's algorithm**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A tail call can become a loop
#
# `gcd` returns the result of its call, and does nothing more with it. Such a call is a **tail
# call**. No work is waiting, so we can change the arguments and go back to the top.


# %%
def gcd_loop(a: int, b: int) -> int:
    while b != 0:
        a, b = b, a % b
    return a


gcd_loop(15, 6)

# %% [markdown]
# | In the recursion | In the loop |
# |:--|:--|
# | the arguments | the variables |
# | the base case | the end of the loop |
# | the tail call | giving the variables new values |

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# Ask whether the call in `binary` is a tail call. It is not: a digit is added after it returns.
# Being on the last line is not enough.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["steps_to_one"]
# ## A loop can become a recursion
#
# Each variable of the loop becomes an argument. Both functions add up 1 + 2 + … + `n`.


# %%
def sum_loop(n: int) -> int:
    total = 0
    while n > 0:
        n, total = n - 1, total + n
    return total


def sum_calls(n: int, total: int) -> int:
    if n == 0:
        return total
    return sum_calls(n - 1, total + n)


sum_loop(100), sum_calls(100, 0)

# %% [markdown]
# An argument like `total`, which holds the answer so far, is an **accumulator**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what does `sum_calls(5000, 0)` do?
#
# `sum_loop(5000)` returns 12,502,500. The call in `sum_calls` is a tail call.

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;It returns the same number</summary>
#
# **Not so.** Some languages turn a tail call into a loop for you. Python does not.
#
# </details>
#
# <details>
# <summary>(b)&ensp;It stops with a <code>RecursionError</code></summary>
#
# **Right.** Each call keeps its frame on the stack, even if it has no work left to do.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It returns 0</summary>
#
# **Not so.** Each call passes a larger `total` to the next one. Nothing sets it back to 0.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Try it
#
# This cell fails on purpose.

# %% tags=["raises-exception"]
sum_calls(5000, 0)

# %% [markdown]
# **Python does not remove tail calls.** It keeps every frame, so that an error message can list all
# the calls that led to the error.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## When is a loop better?
#
# | The function makes | Example | In Python, use |
# |:--|:--|:--|
# | One call, on a problem that is only a little smaller | `sum_calls`, `has_divisor` | **A loop.** The stack would get too tall. |
# | One call, on a problem that is much smaller | `binary`, `fast_power`, `gcd` | **Either.** Choose the clearer one. |
# | Several calls, on different problems | The Sierpinski triangle, the trees of later lectures | **Recursion.** A loop would need a stack of its own. |
#
# The recipe is the same for all three. Even the first kind is good practice for the third.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the large floor

# %%
gcd(1071, 462), gcd.trace(1071, 462).calls

# %% jupyter={"source_hidden": true}
# The code for this picture
squares = [box(462 * i, 0, 462, 462) for i in range(2)]
squares += [box(924, 147 * i, 147, 147) for i in range(3)]
squares += [box(924 + 21 * i, 441, 21, 21) for i in range(7)]
sketch(squares, caption="Two squares of 462, then three of 147, then seven of 21")

# %% [markdown]
# The largest tile is **21 by 21**, and it took four calls to find it. When you meet an empty page,
# ask for the **promise**, **examples**, the **smaller problem**, how to **trust the call**, and the
# **base case**.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Compare with the guesses. Ask the class for the five steps, with the board covered.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Euclid described his algorithm in the *Elements*, in about 300 BC. He explained it with lengths,
# much as we did. The Indian scholar Pingala used halving to compute powers of 2, about two thousand
# years ago. The language Scheme, from 1975, turns every tail call into a jump, so it needs no
# special loops.
#
# **Read more:** Matthias Felleisen and others, *How to Design Programs*. The book is free online,
# and it is built round a recipe like ours.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# The first three exercises are small steps: you trace a function, fill in a line and find a bug. In
# the others, replace `raise NotImplementedError` with your own code, and use the recipe. Run your
# cell, and then run the `check` cell below it. If you are stuck, open one hint at a time. When you
# have finished, compare your answers with the [solutions](solutions/01a_design.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from lib import check

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1a.A Trace by hand (first step)
#
# Which numbers does `thirds(14)` print? Work it out on paper, and do not run it. Write the numbers
# in the list below, in the order in which they are printed.
#
# ```python
# def thirds(n):
#     if n == 0:
#         return 0
#     print(n)
#     rest = thirds(n // 3)
#     print(rest)
#     return rest + n % 3
# ```
#
# For example, if it printed 5 and then 2, you would write `return [5, 2]`.


# %% slideshow={"slide_type": "skip"}
def thirds_prints() -> list[int]:
    return []


# %% slideshow={"slide_type": "skip"}
check(thirds_prints)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Draw one box for each call, with its own `n` and its own `rest`. `14 // 3` is 4, and `14 % 3` is 2.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Three calls print their `n` on the way down. The call on 0 prints nothing. On the way back, each
# of the three prints what the call below it has returned.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1a.B Fill in the missing line (first step)
#
# The promise of this function is: for `n`, 0 or more, return $1^2 + 2^2 + \dots + n^2$. One line is
# missing. Write it in place of `raise NotImplementedError`.
#
# For example, `sum_of_squares(3)` is `14`, which is 1 + 4 + 9.


# %% slideshow={"slide_type": "skip"}
def sum_of_squares(n: int) -> int:
    if n == 0:
        return 0
    smaller = sum_of_squares(n - 1)
    raise NotImplementedError  # the missing line


# %% slideshow={"slide_type": "skip"}
check(sum_of_squares)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Trust the call. If `n` is 3, then `smaller` is 1 + 4. What is missing from that sum?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Return `smaller`, plus the square of `n`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1a.C Find the bug (first step)
#
# This function should count the sevens among the digits of `n`, which is 0 or more. One line is
# wrong. On paper, find the smallest input that fails. Then fix the line.
#
# For example, `count_sevens(70717)` should be `3`.


# %% slideshow={"slide_type": "skip"}
def count_sevens(n: int) -> int:
    if n == 0:
        return 0
    if n % 10 == 7:
        return 1
    return count_sevens(n // 10)


# %% slideshow={"slide_type": "skip"}
check(count_sevens)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Try 7, 17, 70 and 77 in a new cell. Which of them is wrong?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# When the last digit is a 7, the function stops. But the other digits may hold sevens too, so that
# case needs a call as well.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1a.1 Any base (warm-up)
#
# Binary is *base* 2, and our usual digits are base 10. In base 3, the digits are 0, 1 and 2. From
# the right, their places are worth 1, 3, 9, 27, and so on. Return the digits of `n` in the given
# `base`, as a string. `n` is 0 or more, and `base` is from 2 to 10. Use recursion.
#
# For example, `in_base(14, 3)` is `"112"`, because 14 is 1×9 + 1×3 + 2×1. And `in_base(0, 5)` is
# `"0"`.


# %% slideshow={"slide_type": "skip"}
def in_base(n: int, base: int) -> str:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(in_base)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `binary`. Where does it use the number 2?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A number that is smaller than `base` is a single digit. Otherwise, the last digit is `n % base`,
# and the digits before it are those of `n // base`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1a.2 Commas in a long number (practice)
#
# Return `n` as a string, with a comma between each group of three digits, counted from the right.
# `n` is 0 or more. Use recursion.
#
# For example, `with_commas(1234567)` is `"1,234,567"`, and `with_commas(5008)` is `"5,008"`.


# %% slideshow={"slide_type": "skip"}
def with_commas(n: int) -> str:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(with_commas)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Do step 2 for 1234567, 1234 and 1. Which answer is inside which?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A number below 1000 needs no comma. Otherwise, take the answer for `n // 1000`, and add a comma
# and the last three digits. `str(8).zfill(3)` gives `"008"`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1a.3 The smallest and the largest digit (practice)
#
# Return a pair: the smallest digit of `n`, and its largest digit. `n` is 0 or more. Use recursion,
# and do not use strings.
#
# For example, `digit_range(4729)` is `(2, 9)`, and `digit_range(5)` is `(5, 5)`.


# %% slideshow={"slide_type": "skip"}
def digit_range(n: int) -> tuple[int, int]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(digit_range)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The call on 472 gives you `(2, 7)`. What do you do with the last digit, 9?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A number with one digit gives that digit twice. Otherwise, take apart the pair for `n // 10`.
# Compare each of its two numbers with the last digit, using `min` and `max`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1a.4 From a loop to a recursion (practice)
#
# Start from a whole number, 1 or more. If it is even, halve it. If it is odd, multiply it by 3 and
# add 1. This loop counts the steps until the number is 1. Write the same function with recursion.
# It must have only one argument, so if you want an accumulator, write a helper function.
#
# ```python
# count = 0
# while n != 1:
#     n = n // 2 if n % 2 == 0 else 3 * n + 1
#     count += 1
# ```
#
# For example, `steps_to_one(6)` is `8`: the numbers are 6, 3, 10, 5, 16, 8, 4, 2 and 1.


# %% slideshow={"slide_type": "skip"}
def steps_to_one(n: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(steps_to_one)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# If you knew the number of steps from 3, how many would there be from 6?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# From 1, there are no steps. From any other number, there is one step to the next number, and then
# all the steps from there.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1a.5 Prime factors (exam question)
#
# Return a list of the prime numbers that give `n` when you multiply them, from the smallest up. `n`
# is 1 or more, and for 1 the list is empty. Use recursion. You may write a helper function. First
# write down its promise.
#
# For example, `prime_factors(60)` is `[2, 2, 3, 5]`.


# %% slideshow={"slide_type": "skip"}
def prime_factors(n: int) -> list[int]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(prime_factors)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Promise more, as `has_divisor` does. Write a helper function with a second argument `d`, the next
# divisor to try. `[2] + [3, 5]` joins two lists.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If `n` is 1, return `[]`. If `d` divides `n`, then `d` is the first factor, and the others are
# those of `n // d`. Try the same `d` on that number again. If it does not divide `n`, go on with
# `d + 1`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## On paper
#
# In an exam, you have no computer. Write your answer on paper. Only then open ours.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1a.6 Find the bug

# %% slideshow={"slide_type": "skip"}
from lib import question

question("bug", seed=1)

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
# Next: [Lab 1b: Lists and strings](01b_lists_and_strings.ipynb)
