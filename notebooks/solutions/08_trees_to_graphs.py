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
# # 8. From trees to graphs: solutions
#
# These are answers to the exercises of [lecture 8](../08_trees_to_graphs.ipynb). Yours may look
# different and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from collections import deque
from functools import cache

from lib import check

# %% [markdown]
# ## 8.1 Across the city (warm-up)
#
# The streets of a city form a grid. You must walk `east` blocks to the east and `north` blocks to
# the north, one block at a time, in any order. Count the routes. Each number may be from 0 to 30.
#
# For example, `city_routes(2, 2)` is `6`.


# %%
@cache
def city_routes(east: int, north: int) -> int:
    if east == 0 or north == 0:
        return 1
    return city_routes(east - 1, north) + city_routes(east, north - 1)


# %%
check(city_routes)

# %% [markdown]
# Without the cache, there would be one leaf for every route. With it, we compute at most
# $31 \times 31$ positions. The numbers are Pascal's triangle again, because a route is a choice of
# which blocks go east.

# %% [markdown]
# ## 8.2 The fewest coins, quickly (practice)
#
# Return the smallest number of `coins` that pays `amount`, or `None` if it cannot be paid. You may
# use each coin as often as you like. The amount may be from 0 to 200.
#
# For example, `fewest_coins(6, (4, 3, 1))` is `2`.


# %%
@cache
def fewest_coins(amount: int, coins: tuple[int, ...]) -> int | None:
    if amount == 0:
        return 0
    rests = [fewest_coins(amount - coin, coins) for coin in coins if coin <= amount]
    return min((1 + rest for rest in rests if rest is not None), default=None)


# %%
check(fewest_coins)

# %% [markdown]
# Repeats do not change a minimum, so we can use the simple moves of `AnyCoin`. Then there is one
# position for each amount. The key of the memo must hold **everything** that the answer depends on.
# If the key were only the amount, the memo would give wrong answers for a different set of coins.

# %% [markdown]
# ## 8.3 The knight's journey (practice)
#
# A chess knight moves two squares in one direction, and then one square to the side. The board has
# `size` by `size` squares. Return the fewest moves from `start` to `goal`, or `None` if there is no
# way. A square is (row, column), counted from 0. The start may be the goal.
#
# For example, `knight_distance(8, (0, 0), (7, 7))` is `6`.


# %%
def knight_distance(
    size: int, start: tuple[int, int], goal: tuple[int, int]
) -> int | None:
    leaps = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
    distances, queue = {start: 0}, deque([start])
    while queue:
        row, column = queue.popleft()
        for down, right in leaps:
            square = (row + down, column + right)
            if min(square) >= 0 and max(square) < size and square not in distances:
                distances[square] = distances[row, column] + 1
                queue.append(square)
    return distances.get(goal)


# %%
check(knight_distance)

# %% [markdown]
# This is breadth-first search, but it stores distances and not paths. The dictionary also records
# which squares we have seen. So the search ends even when the goal cannot be reached, like the
# centre of a 3 by 3 board.

# %% [markdown]
# ## 8.4 What two words share (exam question)
#
# Delete as few letters as possible from `a` and from `b`, so that the two words become equal.
# Return the length of the word that is left. Each word may have from 0 to 40 letters. A capital
# letter is different from a small one. With how many different pairs of arguments can your function
# be called?
#
# For example, `common_length("RECURSION", "CUSHION")` is `6`, for CUSION.


# %%
@cache
def common_length(a: str, b: str) -> int:
    if not a or not b:
        return 0
    if a[0] == b[0]:
        return 1 + common_length(a[1:], b[1:])
    return max(common_length(a[1:], b), common_length(a, b[1:]))


# %%
check(common_length)

# %% [markdown]
# It is safe to keep two equal first letters. If a best answer began with some other pair of
# letters, we could use this pair in its place. Every call gets an ending of `a` and an ending of
# `b`. So words of $m$ and $n$ letters lead to at most $(m + 1)(n + 1)$ different calls.
#
# This problem is called the *longest common subsequence*. Programs use it to compare two versions
# of a file.
