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
# # Lab 1b: Lists and strings
#
# In the lectures, the smaller problem was a smaller number. Today it is a shorter list or a shorter
# string. A few patterns cover almost every case.
#
# **A list holds a million numbers, in order. How many must you look at, to find one of them?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from typing import Any

from lib import show, steps, table, trace

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 2 min.</summary>
#
# The lab has two parts. Part 1 takes 70 minutes: about 20 for the slides, and the rest for the
# exercises. Collect guesses for the million numbers, and keep them for part 2.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A list is its first item and the rest
#
# A **slice** copies part of a list or a string. Suppose that `items = [4, 1, 7, 2]`.
#
# | Pattern | The parts | In Python |
# |:--|:--|:--|
# | **First and rest** | `4` and `[1, 7, 2]` | `items[0]`, `items[1:]` |
# | **The two ends** | `4`, `[1, 7]` and `2` | `items[0]`, `items[1:-1]`, `items[-1]` |
# | **Halves** | `[4, 1]` and `[7, 2]` | `items[:2]`, `items[2:]` |
#
# These are three ways to find the smaller problem. The recipe is that of [lecture
# 1a](01a_design.ipynb): promise, examples, smaller problem, trust the call, base case.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["largest_number", "multiply_all", "count_letter"]
# ## First and rest: add up a list
#
# The sum of an empty list is 0. The sum of any other list is its first item, plus the sum of the
# rest.


# %% slideshow={"slide_type": "fragment"}
@trace
def total(numbers: list[int]) -> int:
    if not numbers:
        return 0
    rest = total(numbers[1:])
    return numbers[0] + rest


# %%
total([4, 1, 7])

# %% [markdown]
# `if not numbers` means “if the list is empty”. Test your function on the empty list first, if its
# promise allows one.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Go through the recipe aloud before you show the code. Expect `len(numbers) == 1` as a base case,
# and try it on an empty list.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["weigh_prints"]
# ## The list gets shorter, and then the sum grows
#
# Watch `rest`. It gets a value only when the smaller call returns.

# %%
steps(total.trace([4, 1, 7]))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what does `mystery("ABC")` return?
#
# The same pattern works on a string, and the result can be a string too.


# %%
@trace
def mystery(text: str) -> str:
    if text == "":
        return ""
    return mystery(text[1:]) + text[0]


# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;<code>"ABC"</code></summary>
#
# **Not so.** That would be `text[0] + mystery(text[1:])`. Here the first letter is added at the
# end.
#
# </details>
#
# <details>
# <summary>(b)&ensp;<code>"BCA"</code></summary>
#
# **Not so.** The A does go to the end. But the call on `"BC"` moves its own first letter too.
#
# </details>
#
# <details>
# <summary>(c)&ensp;<code>"CBA"</code></summary>
#
# **Right.** The call on `"BC"` returns `"CB"`, and then we add the A.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Some students will apply the rule once and stop. Ask them what the smaller call returns.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["without_letter"]
# ## Follow the calls

# %%
print(mystery.trace("ABC"))

# %% [markdown]
# To **reverse** a string, reverse the rest, and put the first letter after it. Each call builds a
# new string from the smaller answer. Nothing is changed.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["trim"]
# ## The two ends: work towards the middle
#
# We can also take one letter from each end, and swap them. Now the length goes down by two, so it
# can end at 0 or at 1. The base case must cover both.


# %%
@trace
def reverse(text: str) -> str:
    if len(text) <= 1:
        return text
    return text[-1] + reverse(text[1:-1]) + text[0]


# %%
print(reverse.trace("PARTS"))

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["doubled", "keep_even", "is_sorted"]
# ## Your turn: lists and strings
#
# You now have two patterns, and they are enough for [exercises](#Exercises) A, B, C and 1 to 6.
#
# | If the answer is | The base case often returns | And the last step often uses |
# |:--|:--|:--|
# | a count or a sum | `0` | `+` |
# | a string | `""` | `+`, to join strings |
# | a list | `[]` | `+`, to join lists: `[first] + rest` |
# | yes or no | `True` or `False` | `and`, `or` |
#
# Do those exercises before you go on.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 38 min.</summary>
#
# Exercises. When a student is stuck, ask for the promise and the smaller problem. Do not give the
# code.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A list inside a list is a smaller problem too
#
# In a **nested list**, some items are lists. This one has four items, and two of them are lists.

# %%
show([1, [2, [3, 4]], [], 5])

# %% [markdown]
# To add up all its numbers, we need the total of `[2, [3, 4]]`. That is the same problem, but
# smaller.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["flatten"]
# ## Go along the list, and make a call for each list inside
#
# `isinstance(item, list)` asks whether an item is a list. The type `Any` allows items of any kind.


# %%
@trace
def deep_total(items: list[Any]) -> int:
    result = 0
    for item in items:
        if isinstance(item, list):
            result += deep_total(item)
        else:
            result += item
    return result


# %%
deep_total([1, [2, [3, 4]], [], 5])

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# The loop goes along one list, and the recursion goes into the lists inside it. Ask where the base
# case is: a list with no list inside makes no calls.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## There is one call for each list
#
# The loop goes along a list, and the recursion goes down into the lists inside it. A list with no
# lists inside makes no calls, so it is the base case.

# %%
show(deep_total.trace([1, [2, [3, 4]], [], 5]))

# %% [markdown]
# Now do exercise 7.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 14 min.</summary>
#
# Exercise 7, and time to finish the earlier ones.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# # Part 2: Extra arguments
#
# In part 1, each call got a shorter list, and nothing else. Now we **promise more**, and give each
# call an extra argument. It says what we have so far, or where to look.
#
# **How many of a million sorted numbers must you look at, to find one of them?**

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 2 min.</summary>
#
# Part 2 takes 65 minutes: about 25 for the slides, and the rest for the exercises. Ask someone to
# write `total` on the board, from memory.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["running_totals"]
# ## An accumulator carries the answer down
#
# An **accumulator** is an extra argument that holds the answer so far. Now the adding happens on
# the way down, and the base case returns the sum.


# %%
@trace
def add_up(numbers: list[int], so_far: int = 0) -> int:
    if not numbers:
        return so_far
    return add_up(numbers[1:], so_far + numbers[0])


# %%
print(add_up.trace([4, 1]))

# %% [markdown]
# `= 0` gives `so_far` a **default value**, which is used if a call leaves that argument out.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Compare it with `total`. Ask what each call returns here (they all return the same number).
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what does `letters("C")` return?
#
# Python makes a default value when it runs the `def`. We call `letters("AB")`, and then
# `letters("C")`.
#
# ```python
# def letters(text, found=[]):
#     if text == "":
#         return found
#     found.append(text[0])
#     return letters(text[1:], found)
# ```

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;<code>['C']</code></summary>
#
# **Not so.** That needs a new list for each call. But there is only one default list.
#
# </details>
#
# <details>
# <summary>(b)&ensp;<code>['A', 'B', 'C']</code></summary>
#
# **Right.** The `def` runs only once, so there is one list. Both calls add to it.
#
# </details>
#
# <details>
# <summary>(c)&ensp;<code>[]</code></summary>
#
# **Not so.** `append` changes the list, and the base case returns that changed list.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Almost everyone expects a new list. Ask when the two square brackets are run.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["LEFTOVER_STATE"]
# ## Try the two calls


# %%
def letters(text: str, found: list[str] = []) -> list[str]:
    if text == "":
        return found
    found.append(text[0])
    return letters(text[1:], found)


print(letters("AB"))
print(letters("C"))

# %% [markdown]
# **A default list is shared by all calls.** Do not use one. A default number is safe, because a
# number cannot be changed.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Let a second function pass in a new list
#
# `collect` is a **helper function**: it does the recursion. `letters` only starts it, with a new
# `[]` each time.


# %%
def collect(text: str, found: list[str]) -> list[str]:
    if text == "":
        return found
    found.append(text[0])
    return collect(text[1:], found)


def letters(text: str) -> list[str]:
    return collect(text, [])


letters("AB"), letters("C")

# %% [markdown]
# Now do exercise 8.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 14 min.</summary>
#
# Exercise 8. It can be done with a default number, or with a helper function.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Halves: first search by hand
#
# Is 11 in the sorted list `[2, 3, 5, 7, 11, 13, 17]`? Look at the middle number. Then you know
# which half to search. This is **binary search**.
#
# | Still possible | The middle number | So |
# |:--|:-:|:--|
# | 2, 3, 5, **7**, 11, 13, 17 | 7 | 11 is larger: keep the right half |
# | 11, **13**, 17 | 13 | 11 is smaller: keep the left half |
# | **11** | 11 | found |
#
# There are two ways to stop: we find the number, or no numbers are left. Try it yourself, for 4.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Play “guess my number” from 1 to 100 first.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["count_below"]
# ## Two extra arguments say where to look
#
# A slice would copy half of the list. So we keep the whole list, and search from index `low` up to,
# but not including, `high`.


# %%
@trace
def search(numbers: list[int], wanted: int, low: int, high: int) -> bool:
    if low == high:  # no numbers are left
        return False
    middle = (low + high) // 2
    if wanted < numbers[middle]:
        return search(numbers, wanted, low, middle)
    if wanted > numbers[middle]:
        return search(numbers, wanted, middle + 1, high)
    return True


# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Ask why the second call says `middle + 1`. With `middle`, a part that holds one number would never
# get smaller.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A second function starts the search
#
# A caller should not have to know about `low` and `high`. The three calls are the three rows of our
# table.


# %%
def contains(numbers: list[int], wanted: int) -> bool:
    return search(numbers, wanted, 0, len(numbers))


primes = [2, 3, 5, 7, 11, 13, 17]
contains(primes, 11), contains(primes, 12)

# %%
print(search.trace(primes, 11, 0, 7))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Python allows about 1,000 calls at once
#
# A recursion on the rest of a list needs one call for each item, and they all wait on the stack.
# This cell fails on purpose.


# %% tags=["raises-exception"]
def length(items: list[int]) -> int:
    if not items:
        return 0
    return 1 + length(items[1:])


length(list(range(5_000)))

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["count_changes"]
# ## When is a loop better?
#
# An accumulator turns into the variable of a loop. A loop needs no stack and copies no slices.


# %%
def add_up_in_a_loop(numbers: list[int]) -> int:
    so_far = 0
    for number in numbers:
        so_far = so_far + number
    return so_far


add_up_in_a_loop(list(range(5_000)))

# %% [markdown]
# In real programs, **use a loop to go along a list**. Use recursion when the problem **branches**,
# as a nested list does, or when it gets small quickly, as in binary search.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the million numbers
#
# Each call of `search` looks at one number, and leaves at most half of the others. We search for
# −1, which is not there. The last call finds that nothing is left, and looks at no number.

# %% jupyter={"source_hidden": true}
# The code for this table
rows = []
for size in (10, 1_000, 1_000_000):
    run = search.trace(list(range(size)), -1, 0, size)
    rows.append((size, run.calls - 1))
table(["numbers in the list", "numbers looked at"], rows)

# %% [markdown]
# **Twenty are enough.** Now do exercises 9 and 10.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 27 min.</summary>
#
# Exercises 9 and 10. For 9, let students search a list of five numbers by hand first, and write
# down `low` and `high` at each step.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Lisp, which John McCarthy designed in 1958, builds every list from a first item and the rest.
# Binary search is easy to get wrong: in 2006, Joshua Bloch reported a bug that had been in Java's
# version for about nine years.
#
# **Read more:** the module `bisect` in Python's documentation. It does binary search with a loop.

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
# [solutions](solutions/01b_lists_and_strings.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from typing import Any

from lib import check

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.A Trace by hand (first step)
#
# Which numbers does `weigh([3, 1, 2])` print? Work it out on paper, and do not run it. Write the
# numbers in the list below, in the order in which they are printed.
#
# ```python
# def weigh(numbers):
#     if not numbers:
#         return 0
#     result = numbers[0] + 2 * weigh(numbers[1:])
#     print(result)
#     return result
# ```
#
# For example, if it printed 5 and then 2, you would write `return [5, 2]`.


# %% slideshow={"slide_type": "skip"}
def weigh_prints() -> list[int]:
    return []


# %% slideshow={"slide_type": "skip"}
check(weigh_prints)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Write down the four calls, one under another. Which is the first that reaches the `print`?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Nothing is printed on the way down. The call on `[]` returns 0. Then the call on `[2]` can work
# out its result, then the call on `[1, 2]`, and then the first call.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.B Fill in the missing line (first step)
#
# This function should return `text` without any copies of the character `letter`. One line is
# missing. Write it in place of `raise NotImplementedError`.
#
# For example, `without_letter("banana", "a")` is `"bnn"`.


# %% slideshow={"slide_type": "skip"}
def without_letter(text: str, letter: str) -> str:
    if text == "":
        return ""
    rest = without_letter(text[1:], letter)
    if text[0] == letter:
        return rest
    raise NotImplementedError  # the missing line


# %% slideshow={"slide_type": "skip"}
check(without_letter)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Trust the call. For `"banana"`, the variable `rest` is `"nn"`. What is missing?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Here the first character is one that we keep. Return it, followed by `rest`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.C Find the bug (first step)
#
# This function should return the largest of the `numbers`. There is at least one, and they may be
# negative. The base case is wrong. On paper, find a smallest list that fails. Then fix the two
# lines of the base case.
#
# For example, `largest_number([4, 9, 2])` should be `9`, and `largest_number([-4, -9, -2])` should
# be `-2`.


# %% slideshow={"slide_type": "skip"}
def largest_number(numbers: list[int]) -> int:
    if not numbers:
        return 0
    return max(numbers[0], largest_number(numbers[1:]))


# %% slideshow={"slide_type": "skip"}
check(largest_number)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Try `largest_number([-4])`. Where does the result come from?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# An empty list has no largest number, so it cannot be the base case. Stop at a list with one
# number, and return that number.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# From here on, your function must also work for an empty list or text.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.1 Multiply a list (warm-up)
#
# Return all the `numbers` multiplied together. For an empty list, return 1. Use recursion, with the
# pattern *first and rest*.
#
# For example, `multiply_all([2, 3, 4])` is `24`.


# %% slideshow={"slide_type": "skip"}
def multiply_all(numbers: list[int]) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(multiply_all)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `total`. Two things must change.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the list is empty, return 1. Otherwise, multiply `numbers[0]` by the answer for `numbers[1:]`,
# and return that.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.2 Count a letter (warm-up)
#
# Return how many times the single character `letter` appears in `text`. Use recursion, and do not
# use the method `count`. A capital letter is different from a small one.
#
# For example, `count_letter("banana", "a")` is `3`.


# %% slideshow={"slide_type": "skip"}
def count_letter(text: str, letter: str) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(count_letter)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Suppose that you know the count for `text[1:]`. When do you add 1 to it?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# An empty string gives 0. Otherwise, count the letter in the rest. Add 1 if the first character is
# the letter. Return the result in both cases.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.3 Double every number (warm-up)
#
# Return a new list, in which each of the `numbers` is multiplied by 2. Use recursion.
#
# For example, `doubled([1, 5, 2])` is `[2, 10, 4]`.


# %% slideshow={"slide_type": "skip"}
def doubled(numbers: list[int]) -> list[int]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(doubled)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The result is a list, so the base case must return a list too. `+` joins two lists.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# An empty list gives `[]`. Otherwise, make a list that holds only the first number, doubled. Join
# it to the answer for the rest.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.4 Keep the even numbers (practice)
#
# Return a new list with only the even `numbers`, in the same order. This is called *filtering* a
# list. Use recursion.
#
# For example, `keep_even([3, 8, 5, 2])` is `[8, 2]`.


# %% slideshow={"slide_type": "skip"}
def keep_even(numbers: list[int]) -> list[int]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(keep_even)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# `n` is even if `n % 2 == 0`. What do you return when the first number is odd?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# First get the even numbers of the rest. If the first number is even, put it in front of them. If
# it is odd, return them as they are.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.5 Is it sorted? (practice)
#
# Return `True` if no number is larger than the number after it, and `False` otherwise. An empty
# list is sorted. Use recursion, and do not use `sorted` or `sort`.
#
# For example, `is_sorted([1, 4, 4, 9])` is `True`, and `is_sorted([1, 4, 3])` is `False`.


# %% slideshow={"slide_type": "skip"}
def is_sorted(numbers: list[int]) -> bool:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(is_sorted)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# You need to compare the first two numbers. Which lists do not have two numbers?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A list with fewer than two numbers is sorted. Any other list is sorted if its first two numbers
# are in order and the rest is sorted.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.6 Remove the outer spaces (practice)
#
# Return `text` without the spaces at its start and at its end. Keep the spaces between words. Use
# recursion, and work from the two ends. Do not use `strip`, `lstrip` or `rstrip`.
#
# For example, `trim("  a b ")` is `"a b"`.


# %% slideshow={"slide_type": "skip"}
def trim(text: str) -> str:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(trim)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Remove just one space, and let the smaller call remove the others. What if the text has nothing
# but spaces?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the text starts with a space, trim `text[1:]`. If it ends with a space, trim `text[:-1]`.
# Otherwise it is finished. Take care: an empty string has no `text[0]`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.7 Flatten a nested list (practice)
#
# Each of the `items` is a whole number, or another list of this kind. Return all the numbers in one
# plain list, from left to right. Use recursion.
#
# For example, `flatten([1, [2, [3, 4]], [], 5])` is `[1, 2, 3, 4, 5]`.


# %% slideshow={"slide_type": "skip"}
def flatten(items: list[Any]) -> list[int]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(flatten)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `deep_total`. Do not add the numbers up. Put them in a list.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Begin with an empty list. If an item is a number, `append` it. If it is a list, flatten it, and
# add all of that result with `+=`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.8 Running totals (practice)
#
# Return a list that holds the first number, then the sum of the first two, then the sum of the
# first three, and so on. Use recursion. You may add an argument with a default value, or write a
# helper function.
#
# For example, `running_totals([4, 1, 7])` is `[4, 5, 12]`.


# %% slideshow={"slide_type": "skip"}
def running_totals(numbers: list[int]) -> list[int]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(running_totals)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The smaller call needs to know the sum of the numbers that came before it. Use an accumulator.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Add the argument `so_far: int = 0`. Add the first number to it. That sum is the first item of your
# result, and you also pass it to the call on the rest.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.9 How many are smaller? (exam question)
#
# The `numbers` are sorted, and some may be equal. Return how many of them are smaller than `limit`.
# The list may be very long, so use `low` and `high`, as binary search does. Do not look at every
# number, and do not copy the list with slices. Do not use the module `bisect`.
#
# For example, `count_below([1, 3, 3, 8], 3)` is `1`, and `count_below([1, 3, 3, 8], 9)` is `4`.


# %% slideshow={"slide_type": "skip"}
def count_below(numbers: list[int], limit: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(count_below)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The answer is the index of the first number that is not smaller than `limit`. Write a helper
# function with `low` and `high`, like `search`.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If `low == high`, return `low`. If the middle number is smaller than `limit`, the answer is to its
# right. Otherwise, go on in the left half, even if the middle number equals `limit`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.10 Turn it into a loop (exam question)
#
# This function counts the places where a character differs from the next one. It is right, but it
# fails on a long text. Write a version that works for 5,000 characters.
#
# ```python
# def count_changes(text):
#     if len(text) <= 1:
#         return 0
#     here = 1 if text[0] != text[1] else 0
#     return here + count_changes(text[1:])
# ```
#
# For example, `count_changes("aabccc")` is `2`.


# %% slideshow={"slide_type": "skip"}
def count_changes(text: str) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(count_changes)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Use an index `i` in place of the slices. Which is the last `i` that still has a next character?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Start a counter at 0. For each `i` in `range(len(text) - 1)`, add 1 if `text[i]` differs from
# `text[i + 1]`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## On paper
#
# In an exam, you have no computer. Write your answer on paper. Only then open ours.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 1b.11 Write a function

# %% slideshow={"slide_type": "skip"}
from lib import question

question("write", seed=1)

# %% [markdown] slideshow={"slide_type": "skip"} tags=["notebook-only"]
# ## How far have you got?
#
# Run this cell to see which exercises you have passed, and which one comes next.

# %% slideshow={"slide_type": "skip"} tags=["unrun"]
from lib import progress

progress()

# %% [markdown] slideshow={"slide_type": "skip"} tags=["next"]
# Next: [Lab 1c: Fractals](01c_fractals.ipynb)
