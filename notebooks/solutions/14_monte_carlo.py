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
# # 14. Monte Carlo tree search: solutions
#
# These are answers to the exercises of [lecture 14](../14_monte_carlo.ipynb). Yours may look
# different and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from math import log, sqrt
from typing import Any

from lib import Game, check, games

nim = games.Nim((1, 2))


@dataclass
class Tally:
    visits: int = 0
    total: int = 0
    children: dict[int, "Tally"] = field(default_factory=dict)  # a new {} for each node


# %% [markdown]
# ## 14.1 Which move is next? (warm-up)
#
# Move `i` has been tried `tries[i]` times, and its results add up to `totals[i]`. The results are
# for the player who chooses. Return the index of the move that UCB1 tries next, with
# $c = \sqrt{2}$. If some moves have never been tried, return the first of them. If several moves
# have the highest score, return the first of those. There is at least one move.
#
# For example, `next_try([40, 3, -1], [80, 16, 4])` is `2`.


# %%
def next_try(totals: list[int], tries: list[int]) -> int:
    if 0 in tries:
        return tries.index(0)
    scores = [
        total / n + sqrt(2 * log(sum(tries)) / n)
        for total, n in zip(totals, tries, strict=True)
    ]
    return scores.index(max(scores))


# %%
check(next_try)

# %% [markdown]
# A move that has never been tried has an infinite bonus. That is why our `visit` adds all the
# children of a node, before it selects any of them.

# %% [markdown]
# ## 14.2 Find the bug (practice)
#
# This function plays a list of `moves` that finishes the game. It should return the result for the
# player who is to move at the start. It is right about half of the time. Find out why, and fix it.
# The players take turns, and the list may be empty.
#
# ```python
# def result_of(game, moves):
#     for move in moves:
#         game = game.play(move)
#     return -game.outcome()
# ```
#
# For example, `result_of(nim, [(1, 2), (0, 1)])` should be `-1`.


# %%
def result_of(game: Game[Any], moves: list[Any]) -> int:
    sign = 1
    for move in moves:
        game = game.play(move)
        sign = -sign
    return sign * game.outcome()


# %%
check(result_of)

# %% [markdown]
# The wrong version changes the sign once, but it must change once for each move. So it was right
# only for an odd number of moves. The recursive `playout` cannot make this mistake, because each
# call changes the sign for its own move.

# %% [markdown]
# ## 14.3 What the playouts measure (practice)
#
# Return the exact number that the average of many playouts gets close to. This is the expected
# result for the player to move, if both players choose their moves at random. Return it as a
# `Fraction`. It must be fast for tic-tac-toe.
#
# For example, `random_value(games.Nim((2,)))` is `Fraction(0)`.


# %%
@cache
def random_value(game: Game[Any]) -> Fraction:
    moves = game.moves()
    if not moves:
        return Fraction(game.outcome())
    return Fraction(sum(-random_value(game.play(move)) for move in moves), len(moves))


# %%
check(random_value)

# %% [markdown]
# This is not the same as the average over all the leaves. A short play is more likely than a long
# one, because it needs fewer lucky choices. For tic-tac-toe, the result is
# $\frac{737}{1260} - \frac{121}{420} = \frac{187}{630}$.

# %% [markdown]
# ## 14.4 How long is a playout? (exam question)
#
# Return the expected number of moves in one playout from `game`, as an exact `Fraction`. It must be
# fast for tic-tac-toe. Then explain why one playout costs so much less than a full search.
#
# For example, `playout_length(nim)` is `Fraction(5, 2)`.


# %%
@cache
def playout_length(game: Game[Any]) -> Fraction:
    moves = game.moves()
    if not moves:
        return Fraction(0)
    below = sum(playout_length(game.play(move)) for move in moves)
    return 1 + Fraction(below, len(moves))


# %%
check(playout_length)

# %% [markdown]
# With a branching factor of $b$ and plays of $d$ moves, a full search visits $O(b^d)$ nodes. A
# playout follows one path, so it visits only $d$ nodes. Its cost grows with the depth, and not
# exponentially.

# %% [markdown]
# ## 14.5 Add a playout to the tree (exam question)
#
# Write expansion and backpropagation for a search tree. Its nodes have the form
# `Tally(visits, total, children)`, where `children` is a dictionary from a move to its child. One
# game has been played from `node`, with these `moves`. Its `result` is for the player to move at
# `node`, and the players take turns.
#
# Follow the moves down the tree. At the first move that has no child, add one, and go no further.
# Each node on this path gets one more visit, and adds the result for its own player to its `total`.
# This includes `node` and the new child. The list of moves may be empty, or end before a child is
# missing. **This function must change the tree**, and then return `node`.
#
# For example, `add_playout(Tally(), [4, 0], 1)` is `Tally(1, 1, {4: Tally(1, -1)})`.


# %%
def add_playout(node: Tally, moves: list[int], result: int) -> Tally:
    node.visits += 1
    node.total += result
    if moves and moves[0] in node.children:
        add_playout(node.children[moves[0]], moves[1:], -result)
    elif moves:
        node.children[moves[0]] = Tally(1, -result)
    return node


# %%
check(add_playout)

# %% [markdown]
# Here the result is known at the start, so we can record it on the way down. The lecture's `visit`
# learns it only at the bottom, so it records it on the way back. We add only one node, because most
# positions of a random game will never be reached again.
