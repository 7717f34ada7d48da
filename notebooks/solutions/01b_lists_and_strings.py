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
# # Lab 1b: Lists and strings: solutions
#
# These are answers to the exercises of [lab 1b](../01b_lists_and_strings.ipynb). Yours may look
# different and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from typing import Any

from lib import check

# %% [markdown]
# ## 1b.A Trace by hand (first step)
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


# %%
def weigh_prints() -> list[int]:
    return [2, 5, 13]


# %%
check(weigh_prints)

# %% [markdown]
# The call on `[2]` gives 2 + 2 × 0. The call on `[1, 2]` gives 1 + 2 × 2. The first call gives 3 +
# 2 × 5.

# %% [markdown]
# ## 1b.B Fill in the missing line (first step)
#
# This function should return `text` without any copies of the character `letter`. One line is
# missing. Write it in place of `raise NotImplementedError`.
#
# For example, `without_letter("banana", "a")` is `"bnn"`.


# %%
def without_letter(text: str, letter: str) -> str:
    if text == "":
        return ""
    rest = without_letter(text[1:], letter)
    if text[0] == letter:
        return rest
    return text[0] + rest


# %%
check(without_letter)

# %% [markdown]
# With `rest + text[0]`, the result would be backwards.

# %% [markdown]
# ## 1b.C Find the bug (first step)
#
# This function should return the largest of the `numbers`. There is at least one, and they may be
# negative. The base case is wrong. On paper, find a smallest list that fails. Then fix the two
# lines of the base case.
#
# For example, `largest_number([4, 9, 2])` should be `9`, and `largest_number([-4, -9, -2])` should
# be `-2`.


# %%
def largest_number(numbers: list[int]) -> int:
    if len(numbers) == 1:
        return numbers[0]
    return max(numbers[0], largest_number(numbers[1:]))


# %%
check(largest_number)

# %% [markdown]
# A list such as `[-4]` fails. The base case made up a 0 that was not in the list. The promise is
# only for lists that are not empty, so the calls must stop before they reach an empty one.

# %% [markdown]
# ## 1b.1 Multiply a list (warm-up)
#
# Return all the `numbers` multiplied together. For an empty list, return 1. Use recursion, with the
# pattern *first and rest*.
#
# For example, `multiply_all([2, 3, 4])` is `24`.


# %%
def multiply_all(numbers: list[int]) -> int:
    if not numbers:
        return 1
    return numbers[0] * multiply_all(numbers[1:])


# %%
check(multiply_all)

# %% [markdown]
# The answer for an empty list must be 1, because multiplying by 1 changes nothing. With 0, every
# result would be 0.

# %% [markdown]
# ## 1b.2 Count a letter (warm-up)
#
# Return how many times the single character `letter` appears in `text`. Use recursion, and do not
# use the method `count`. A capital letter is different from a small one.
#
# For example, `count_letter("banana", "a")` is `3`.


# %%
def count_letter(text: str, letter: str) -> int:
    if text == "":
        return 0
    in_the_rest = count_letter(text[1:], letter)
    if text[0] == letter:
        return 1 + in_the_rest
    return in_the_rest


# %%
check(count_letter)

# %% [markdown]
# We make the smaller call whether the first character matches or not. A counter variable that
# starts at 0 would not work, because every call would have its own.

# %% [markdown]
# ## 1b.3 Double every number (warm-up)
#
# Return a new list, in which each of the `numbers` is multiplied by 2. Use recursion.
#
# For example, `doubled([1, 5, 2])` is `[2, 10, 4]`.


# %%
def doubled(numbers: list[int]) -> list[int]:
    if not numbers:
        return []
    return [2 * numbers[0]] + doubled(numbers[1:])


# %%
check(doubled)

# %% [markdown]
# The square brackets matter: `+` joins a list to a list, and cannot join a number to a list.

# %% [markdown]
# ## 1b.4 Keep the even numbers (practice)
#
# Return a new list with only the even `numbers`, in the same order. This is called *filtering* a
# list. Use recursion.
#
# For example, `keep_even([3, 8, 5, 2])` is `[8, 2]`.


# %%
def keep_even(numbers: list[int]) -> list[int]:
    if not numbers:
        return []
    rest = keep_even(numbers[1:])
    if numbers[0] % 2 == 0:
        return [numbers[0]] + rest
    return rest


# %%
check(keep_even)

# %% [markdown]
# This combines the last two exercises: a test on the first item, and a list as the result. An odd
# number must not stop the recursion.

# %% [markdown]
# ## 1b.5 Is it sorted? (practice)
#
# Return `True` if no number is larger than the number after it, and `False` otherwise. An empty
# list is sorted. Use recursion, and do not use `sorted` or `sort`.
#
# For example, `is_sorted([1, 4, 4, 9])` is `True`, and `is_sorted([1, 4, 3])` is `False`.


# %%
def is_sorted(numbers: list[int]) -> bool:
    if len(numbers) <= 1:
        return True
    return numbers[0] <= numbers[1] and is_sorted(numbers[1:])


# %%
check(is_sorted)

# %% [markdown]
# The rest is `numbers[1:]`, and not `numbers[2:]`. The second number must also be compared with the
# third.

# %% [markdown]
# ## 1b.6 Remove the outer spaces (practice)
#
# Return `text` without the spaces at its start and at its end. Keep the spaces between words. Use
# recursion, and work from the two ends. Do not use `strip`, `lstrip` or `rstrip`.
#
# For example, `trim("  a b ")` is `"a b"`.


# %%
def trim(text: str) -> str:
    if text.startswith(" "):
        return trim(text[1:])
    if text.endswith(" "):
        return trim(text[:-1])
    return text


# %%
check(trim)

# %% [markdown]
# Here the base case comes last: a text with no space at either end. That includes the empty string,
# because `startswith` and `endswith` are safe to use on it.

# %% [markdown]
# ## 1b.7 Flatten a nested list (practice)
#
# Each of the `items` is a whole number, or another list of this kind. Return all the numbers in one
# plain list, from left to right. Use recursion.
#
# For example, `flatten([1, [2, [3, 4]], [], 5])` is `[1, 2, 3, 4, 5]`.


# %%
def flatten(items: list[Any]) -> list[int]:
    result: list[int] = []
    for item in items:
        if isinstance(item, list):
            result += flatten(item)
        else:
            result.append(item)
    return result


# %%
check(flatten)

# %% [markdown]
# `append` adds one item, and `+=` adds all the items of another list. With `append` in both places,
# the result would still be nested. Each call makes its own `result`, so nothing is shared.

# %% [markdown]
# ## 1b.8 Running totals (practice)
#
# Return a list that holds the first number, then the sum of the first two, then the sum of the
# first three, and so on. Use recursion. You may add an argument with a default value, or write a
# helper function.
#
# For example, `running_totals([4, 1, 7])` is `[4, 5, 12]`.


# %%
def running_totals(numbers: list[int], so_far: int = 0) -> list[int]:
    if not numbers:
        return []
    so_far = so_far + numbers[0]
    return [so_far] + running_totals(numbers[1:], so_far)


# %%
check(running_totals)

# %% [markdown]
# A number is a safe default value, because a number cannot be changed. `so_far = …` gives a new
# value only to this call's own variable.

# %% [markdown]
# ## 1b.9 How many are smaller? (exam question)
#
# The `numbers` are sorted, and some may be equal. Return how many of them are smaller than `limit`.
# The list may be very long, so use `low` and `high`, as binary search does. Do not look at every
# number, and do not copy the list with slices. Do not use the module `bisect`.
#
# For example, `count_below([1, 3, 3, 8], 3)` is `1`, and `count_below([1, 3, 3, 8], 9)` is `4`.


# %%
def count_below(numbers: list[int], limit: int) -> int:
    return boundary(numbers, limit, 0, len(numbers))


def boundary(numbers: list[int], limit: int, low: int, high: int) -> int:
    if low == high:
        return low
    middle = (low + high) // 2
    if numbers[middle] < limit:
        return boundary(numbers, limit, middle + 1, high)
    return boundary(numbers, limit, low, middle)


# %%
check(count_below)

# %% [markdown]
# In every call, the numbers before `low` are smaller than `limit`, and the numbers from `high` on
# are not. When `low` and `high` meet, that place is the answer. We cannot stop at a number that
# equals `limit`, because there may be another one to its left.

# %% [markdown]
# ## 1b.10 Turn it into a loop (exam question)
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


# %%
def count_changes(text: str) -> int:
    changes = 0
    for i in range(len(text) - 1):
        if text[i] != text[i + 1]:
            changes += 1
    return changes


# %%
check(count_changes)

# %% [markdown]
# The base case gave the counter its first value, and each call became one turn of the loop. The
# loop is also much faster, because it does not copy the rest of the text at every step.
