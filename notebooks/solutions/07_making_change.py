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
# # 7. Making change: solutions
#
# These are answers to the exercises of [lecture 7](../07_making_change.ipynb). Yours may look
# different and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from lib import check

# %% [markdown]
# ## 7.1 Can it be paid? (warm-up)
#
# Return whether `amount` can be paid exactly with these `coins`. You may use each coin as often as
# you like, and a coin may be listed twice.
#
# For example, `can_pay(6, [5, 2])` is `True`, and `can_pay(3, [5, 2])` is `False`.


# %%
def can_pay(amount: int, coins: list[int]) -> bool:
    if amount == 0:
        return True
    if amount < 0 or not coins:
        return False
    return can_pay(amount - coins[0], coins) or can_pay(amount, coins[1:])


# %%
check(can_pay)

# %% [markdown]
# The test for 0 must come first, because 0 can be paid even with no coins. `or` stops as soon as it
# finds one way. The coins do not have to be sorted: any fixed order gives a correct tree.

# %% [markdown]
# ## 7.2 Find the bug (practice)
#
# This function should count the ways to pay. But it says that there are 5 ways to pay 4 with 2s and
# 1s. What is it counting? Fix it. The coins are all different.
#
# ```python
# def count_ways(amount, coins):
#     if amount == 0:
#         return 1
#     return sum(count_ways(amount - coin, coins) for coin in coins if coin <= amount)
# ```
#
# For example, `count_ways(4, [2, 1])` should be `3`.


# %%
def count_ways(amount: int, coins: list[int]) -> int:
    if amount == 0:
        return 1
    fitting = [i for i, coin in enumerate(coins) if coin <= amount]
    return sum(count_ways(amount - coins[i], coins[i:]) for i in fitting)


# %%
check(count_ways)

# %% [markdown]
# The wrong version counts orders, like `AnyCoin`. When we pass on `coins[i:]`, the coins are always
# paid in the order of the list, so each way has one path. With `coins[i + 1 :]`, we could never use
# a coin twice.

# %% [markdown]
# ## 7.3 A real purse (practice)
#
# `purse` lists the coins that you really have, so you can use each of them only once. Some may have
# the same value. Return a list of all the different ways to pay `amount`, each as a tuple of coins.
# No way may appear twice. There is one way to pay 0: the empty tuple. The ways may be in any order,
# and so may the coins in each way.
#
# For example, `purse_ways(5, [2, 1, 2, 5, 1])` is `[(5,), (2, 2, 1)]`.


# %%
def purse_ways(amount: int, purse: list[int]) -> list[tuple[int, ...]]:
    if amount == 0:
        return [()]
    if amount < 0 or not purse:
        return []
    coin = purse[0]
    paying = [(coin, *way) for way in purse_ways(amount - coin, purse[1:])]
    return paying + purse_ways(amount, [other for other in purse if other != coin])


# %%
check(purse_ways)

# %% [markdown]
# The two branches are “at least one more coin of this value” and “no more coins of this value”. No
# way can be in both. If we dropped only one coin, we could pay the first 2 and drop the second, or
# drop the first and pay the second. That would give the same way twice.

# %% [markdown]
# ## 7.4 An exact number of coins (exam question)
#
# Count the ways to pay `amount` with **exactly** `k` coins, where `k` is 0 or more. The `coins` are
# all different, and you may use each as often as you like. Explain why your recursion ends, and why
# it counts no way twice.
#
# For example, `count_with(9, [10, 5, 2, 1], 5)` is `2`: they are 5 1 1 1 1 and 2 2 2 2 1.


# %%
def count_with(amount: int, coins: list[int], k: int) -> int:
    if k == 0:
        return 1 if amount == 0 else 0
    if amount <= 0 or not coins:
        return 0
    paying = count_with(amount - coins[0], coins, k - 1)
    return paying + count_with(amount, coins[1:], k)


# %%
check(count_with)

# %% [markdown]
# It ends because `k` plus the length of `coins` goes down in each call. A way either uses the first
# coin or does not, so it is counted in exactly one branch. An amount of 0 is no longer always a
# goal: if we must still pay more coins, it is a dead end.
