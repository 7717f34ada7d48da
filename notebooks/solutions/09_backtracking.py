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
# # 9. Backtracking: solutions
#
# These are answers to the exercises of [lecture 9](../09_backtracking.ipynb). Yours may look
# different and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from collections.abc import Iterator

from lib import check

# %% [markdown]
# ## 9.1 No two ones together (warm-up)
#
# Yield every string of `n` characters, each `0` or `1`, in which no two 1s are next to each other.
#
# For example, `list(spaced_bits(3))` is `["000", "001", "010", "100", "101"]`.


# %%
def spaced_bits(n: int) -> Iterator[str]:
    if n == 0:
        yield ""
        return
    for shorter in spaced_bits(n - 1):
        yield shorter + "0"
        if not shorter.endswith("1"):
            yield shorter + "1"


# %%
check(spaced_bits)

# %% [markdown]
# `yield` does not end a function, so the base case needs its `return`. Without it, the next call
# would have `n = -1`. We never make a bad string, so we waste no work. Count the results for each
# `n`, and you will see the Fibonacci numbers again.

# %% [markdown]
# ## 9.2 Balanced brackets (practice)
#
# Yield every string of `n` opening brackets and `n` closing brackets, in which each closing bracket
# matches an earlier opening bracket. Use pruning: do not make all possible strings and then test
# them.
#
# For example, `list(brackets(2))` is `["(())", "()()"]`.


# %%
def brackets(n: int) -> Iterator[str]:
    def extend(text: str) -> Iterator[str]:
        if len(text) == 2 * n:
            yield text
        if text.count("(") < n:
            yield from extend(text + "(")
        if text.count(")") < text.count("("):
            yield from extend(text + ")")

    return extend("")


# %%
check(brackets)

# %% [markdown]
# This pruning is perfect. Every string that passes both tests can be finished, so the tree has no
# dead ends. Strings are immutable, so there is nothing to undo.

# %% [markdown]
# ## 9.3 Orders without repeats (practice)
#
# Yield each different order of the letters of `word`, exactly once. It must be fast for
# `"AAAAAAAAAAAB"`. That word has 479,001,600 permutations, but only 12 of them are different. A
# capital letter is different from a small one.
#
# For example, `list(distinct_orders("ABA"))` is `["AAB", "ABA", "BAA"]`.


# %%
def distinct_orders(word: str) -> Iterator[str]:
    if not word:
        yield ""
    for letter in sorted(set(word)):
        for rest in distinct_orders(word.replace(letter, "", 1)):
            yield letter + rest


# %%
check(distinct_orders)

# %% [markdown]
# Different branches begin with different letters, so no result can appear twice. If we collected
# all the permutations in a set, we would get the same answer, but only after doing all the work.
# The `1` in `replace` removes only one copy of the letter.

# %% [markdown]
# ## 9.4 Colour a map (exam question)
#
# The countries have the numbers 0 to `countries - 1`. `borders` lists the pairs of countries that
# touch, and either country of a pair may come first. Give each country a colour from 0 to
# `colours - 1`, so that countries that touch have different colours. Return a list of the
# countries' colours, or `None` if it cannot be done. Any correct colouring is right. Explain why
# your pruning loses no solution.
#
# For example, `colour_map(3, [(0, 1), (1, 2)], 2)` may be `[0, 1, 0]`.


# %%
def colour_map(
    countries: int, borders: list[tuple[int, int]], colours: int
) -> list[int] | None:
    def extend(chosen: list[int]) -> list[int] | None:
        if any(max(a, b) < len(chosen) and chosen[a] == chosen[b] for a, b in borders):
            return None
        if len(chosen) == countries:
            return chosen
        for colour in range(colours):
            found = extend([*chosen, colour])
            if found is not None:
                return found
        return None

    return extend([])


# %%
check(colour_map)

# %% [markdown]
# If two coloured neighbours have the same colour, colouring more countries cannot fix that. So we
# lose nothing when we prune there. The loop makes this a backtracking search, and not a greedy one:
# if one colour leads to no solution, we try the next.
