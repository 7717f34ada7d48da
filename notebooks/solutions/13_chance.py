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
# # 13. Scores, extra turns and dice: solutions
#
# These are answers to the exercises of [lecture 13](../13_chance.ipynb). Yours may look different
# and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from fractions import Fraction
from functools import cache
from typing import Any

from lib import check, draw, games

small = games.Mancala(pits=2, seeds=2)  # a game with a score and extra turns
draw(small)

# %% [markdown]
# ## 13.1 An expected value (warm-up)
#
# `prizes` is a dictionary that maps each possible prize to its probability. A prize may be
# negative. The probabilities are `Fraction`s, and they add up to 1. Return the expected prize, as
# an exact `Fraction`.
#
# For example, `expected_prize({0: Fraction(3, 4), 10: Fraction(1, 4)})` is `Fraction(5, 2)`.


# %%
def expected_prize(prizes: dict[int, Fraction]) -> Fraction:
    total = Fraction(0)
    for prize, probability in prizes.items():
        total += prize * probability
    return total


# %%
check(expected_prize)

# %% [markdown]
# The probabilities already add up to 1, so we do not divide by the number of prizes. A plain
# average is the special case in which every probability is $1/n$.

# %% [markdown]
# ## 13.2 A long row of coins (practice)
#
# Return the lead of the first player in the game of coins, if both play perfectly. The row may be
# empty, or it may have up to 30 coins.
#
# For example, `coin_lead((8, 15, 3, 7))` is `11`.


# %%
@cache
def coin_lead(row: tuple[int, ...]) -> int:
    if not row:
        return 0
    return max(row[0] - coin_lead(row[1:]), row[-1] - coin_lead(row[:-1]))


# %%
check(coin_lead)

# %% [markdown]
# The lead so far does not change which move is best, so we leave it out of the position. Then a
# position is only a part of the row, and 30 coins have fewer than 500 such parts. With the lead in
# the key, the cache would help much less.

# %% [markdown]
# ## 13.3 Find the bug (practice)
#
# This function should return the value of a game with extra turns. `game` is a position of mancala,
# with the methods `moves`, `play`, `outcome` and `to_move`, and it may be over already. The author
# knew that the sign must not always change, but the result is still often wrong. Find out why, and
# fix it.
#
# ```python
# def turn_value(game):
#     if not game.moves():
#         return game.outcome()
#     children = [game.play(move) for move in game.moves()]
#     best = max(children, key=turn_value)
#     same = best.to_move() == game.to_move()
#     return turn_value(best) if same else -turn_value(best)
# ```
#
# For example, `turn_value(small)` should be `-2`.


# %%
def turn_value(game: Any) -> int:
    if not game.moves():
        return game.outcome()
    values = []
    for move in game.moves():
        child = game.play(move)
        value = turn_value(child)
        values.append(value if child.to_move() == game.to_move() else -value)
    return max(values)


# %%
check(turn_value)

# %% [markdown]
# The wrong version compares my values with my opponent's values. It can choose a move because that
# move is very good for my opponent! Values must be for the same player before we compare them.

# %% [markdown]
# ## 13.4 Hold at another number (exam question)
#
# A player of Pig throws until they have at least `target` points, and then holds. Return the
# expected points of one such turn, as an exact `Fraction`. The target may be from 0 to 60. Then
# find the best targets. Why are there two?
#
# For example, `pig_points(1)` is `Fraction(10, 3)`.


# %%
def pig_points(target: int) -> Fraction:
    @cache
    def expected(points: int) -> Fraction:
        if points >= target:
            return Fraction(points)
        return Fraction(sum(expected(points + face) for face in range(2, 7)), 6)

    return expected(0)


# %%
check(pig_points)

# %% [markdown]
# We add five results but divide by 6, because the sixth result, for a 1, is 0. The best targets are
# 20 and 21. They differ only when you have exactly 20 points, and then one more throw gains
# $\frac{20 - 20}{6} = 0$ on average.
