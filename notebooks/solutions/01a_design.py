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
# # 1a. Designing a recursion: solutions
#
# These are answers to the exercises of [lecture 1a](../01a_design.ipynb). Yours may look different
# and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from lib import check

# %% [markdown]
# ## 1a.A Trace by hand (first step)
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


# %%
def thirds_prints() -> list[int]:
    return [14, 4, 1, 0, 1, 2]


# %%
check(thirds_prints)

# %% [markdown]
# | Call | First prints | Then prints `rest` | Returns |
# |:--|--:|--:|--:|
# | `thirds(14)` | 14 | 2 | 4 |
# | `thirds(4)` | 4 | 1 | 2 |
# | `thirds(1)` | 1 | 0 | 1 |
# | `thirds(0)` | | | 0 |
#
# Read the first column of numbers downwards, and the second one upwards.

# %% [markdown]
# ## 1a.B Fill in the missing line (first step)
#
# The promise of this function is: for `n`, 0 or more, return $1^2 + 2^2 + \dots + n^2$. One line is
# missing. Write it in place of `raise NotImplementedError`.
#
# For example, `sum_of_squares(3)` is `14`, which is 1 + 4 + 9.


# %%
def sum_of_squares(n: int) -> int:
    if n == 0:
        return 0
    smaller = sum_of_squares(n - 1)
    return smaller + n * n


# %%
check(sum_of_squares)

# %% [markdown]
# The smaller call has added all the squares except the last one. So this call adds only one.

# %% [markdown]
# ## 1a.C Find the bug (first step)
#
# This function should count the sevens among the digits of `n`, which is 0 or more. One line is
# wrong. On paper, find the smallest input that fails. Then fix the line.
#
# For example, `count_sevens(70717)` should be `3`.


# %%
def count_sevens(n: int) -> int:
    if n == 0:
        return 0
    if n % 10 == 7:
        return 1 + count_sevens(n // 10)
    return count_sevens(n // 10)


# %%
check(count_sevens)

# %% [markdown]
# The smallest input that fails is 77. Its call returns 1, and never looks at the other 7.

# %% [markdown]
# ## 1a.1 Any base (warm-up)
#
# Binary is *base* 2, and our usual digits are base 10. In base 3, the digits are 0, 1 and 2. From
# the right, their places are worth 1, 3, 9, 27, and so on. Return the digits of `n` in the given
# `base`, as a string. `n` is 0 or more, and `base` is from 2 to 10. Use recursion.
#
# For example, `in_base(14, 3)` is `"112"`, because 14 is 1×9 + 1×3 + 2×1. And `in_base(0, 5)` is
# `"0"`.


# %%
def in_base(n: int, base: int) -> str:
    if n < base:
        return str(n)
    return in_base(n // base, base) + str(n % base)


# %%
check(in_base)

# %% [markdown]
# `base` is the same in every call. Only one of the arguments has to get smaller.

# %% [markdown]
# ## 1a.2 Commas in a long number (practice)
#
# Return `n` as a string, with a comma between each group of three digits, counted from the right.
# `n` is 0 or more. Use recursion.
#
# For example, `with_commas(1234567)` is `"1,234,567"`, and `with_commas(5008)` is `"5,008"`.


# %%
def with_commas(n: int) -> str:
    if n < 1000:
        return str(n)
    return with_commas(n // 1000) + "," + str(n % 1000).zfill(3)


# %%
check(with_commas)

# %% [markdown]
# Every group needs three digits, except the first. The first group is the base case, so it gets no
# extra zeros.

# %% [markdown]
# ## 1a.3 The smallest and the largest digit (practice)
#
# Return a pair: the smallest digit of `n`, and its largest digit. `n` is 0 or more. Use recursion,
# and do not use strings.
#
# For example, `digit_range(4729)` is `(2, 9)`, and `digit_range(5)` is `(5, 5)`.


# %%
def digit_range(n: int) -> tuple[int, int]:
    if n < 10:
        return n, n
    low, high = digit_range(n // 10)
    last = n % 10
    return min(low, last), max(high, last)


# %%
check(digit_range)

# %% [markdown]
# With `n == 0` as the base case, every number would seem to have a digit 0 at its front.

# %% [markdown]
# ## 1a.4 From a loop to a recursion (practice)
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


# %%
def steps_to_one(n: int) -> int:
    if n == 1:
        return 0
    if n % 2 == 0:
        return 1 + steps_to_one(n // 2)
    return 1 + steps_to_one(3 * n + 1)


# %%
check(steps_to_one)

# %% [markdown]
# Here `n` sometimes gets larger, so our usual argument for convergence does not work. In fact,
# nobody knows whether every number reaches 1. This is the *Collatz problem*.

# %% [markdown]
# ## 1a.5 Prime factors (exam question)
#
# Return a list of the prime numbers that give `n` when you multiply them, from the smallest up. `n`
# is 1 or more, and for 1 the list is empty. Use recursion. You may write a helper function. First
# write down its promise.
#
# For example, `prime_factors(60)` is `[2, 2, 3, 5]`.


# %%
def factors_from(n: int, d: int) -> list[int]:
    if n == 1:
        return []
    if n % d == 0:
        return [d] + factors_from(n // d, d)
    return factors_from(n, d + 1)


def prime_factors(n: int) -> list[int]:
    return factors_from(n, 2)


# %%
check(prime_factors)

# %% [markdown]
# The helper's promise is: if `n` has no prime factor below `d`, return all its prime factors. We
# never have to test whether `d` is prime. When `d` is 4, all the twos have already been taken out,
# so 4 cannot divide `n`.
