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
# # 11. Alpha-beta: solutions
#
# These are answers to the exercises of [lecture 11](../11_alpha_beta.ipynb). Yours may look
# different and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass
from math import inf
from typing import Any

from lib import Game, check


@dataclass(frozen=True)
class Deal:  # the lecture's game of cards, with the moves 0, 1 and 2
    row: tuple[int, ...]
    sign: int = 1

    def moves(self) -> list[int]:
        return [0, 1, 2] if len(self.row) > 1 else []

    def play(self, move: int) -> "Deal":
        third = len(self.row) // 3
        return Deal(self.row[move * third : (move + 1) * third], -self.sign)

    def outcome(self) -> int:
        return self.sign * self.row[0]


nine_cards = Deal((5, 8, 6, 3, 9, 7, 10, 4, 2))

# %% [markdown]
# ## 11.1 What do we know? (warm-up)
#
# An alpha-beta search with the window (`alpha`, `beta`) has returned `result`. Return a pair: the
# lowest and the highest that the true value can be. Use `-inf` or `inf` where we know nothing.
#
# For example, `known_range(4, 5, 9)` is `(-inf, 4)`, and `known_range(7, 5, 9)` is `(7, 7)`.


# %%
def known_range(result: float, alpha: float, beta: float) -> tuple[float, float]:
    low = result if result > alpha else -inf
    high = result if result < beta else inf
    return low, high


# %%
check(known_range)

# %% [markdown]
# Be careful at the two ends of the window. A result that equals β has caused a cut-off, so there
# may be a better move that we have not seen. That is exactly the mistake that `WithMemo` made.

# %% [markdown]
# ## 11.2 Count the cards that we see (practice)
#
# Max picks one of the `piles`, and then Min picks a card from it. Alpha-beta goes through the piles
# from the left, and through each pile from the left. Return the number of cards that it looks at.
# No pile is empty, and a card may be any whole number. As in the lecture, there is a cut-off when α
# equals β.
#
# For example, `cards_seen([[5, 8, 6], [3, 9, 7], [10, 4, 2]])` is `6`.


# %%
def cards_seen(piles: list[list[int]]) -> int:
    alpha, seen = -inf, 0
    for pile in piles:
        for card in pile:
            seen += 1
            if card <= alpha:
                break
        else:
            alpha = min(pile)
    return seen


# %%
check(cards_seen)

# %% [markdown]
# The `else` of a loop runs only if there was no `break`. So α goes up only when a whole pile is
# better. We always see all of the first pile. In the best case, we see just one card of each other
# pile.

# %% [markdown]
# ## 11.3 Find the bug (practice)
#
# This alpha-beta often returns the wrong value. Find out why, and fix it. It must still make its
# cut-offs, and search each child only once. `check` calls it with the window `(-inf, inf)`.
#
# ```python
# def pruned_value(game, alpha, beta):
#     if not game.moves():
#         return game.outcome()
#     for move in game.moves():
#         alpha = max(alpha, -pruned_value(game.play(move), -alpha, -beta))
#         if alpha >= beta:
#             break
#     return alpha
# ```
#
# For example, `pruned_value(nine_cards, -inf, inf)` should be `5`.


# %%
def pruned_value(game: Game[Any], alpha: float, beta: float) -> float:
    if not game.moves():
        return game.outcome()
    for move in game.moves():
        alpha = max(alpha, -pruned_value(game.play(move), -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


# %%
check(pruned_value)

# %% [markdown]
# The wrong version gives the child the window (∞, −∞), which is closed from the start. The two ends
# must change places as well as signs.
#
# This version returns `alpha`, and has no separate `best`. That was not the bug. If no move is
# better than α, then “at most α” is still true.

# %% [markdown]
# ## 11.4 Yes or no (exam question)
#
# Return whether the player to move can force an outcome of **at least** `target`. All outcomes are
# whole numbers. Do not compute the value: stop as soon as you know the answer. Which alpha-beta
# window asks the same question?
#
# For example, `can_get(nine_cards, 5)` is `True`, and `can_get(nine_cards, 6)` is `False`.


# %%
def can_get(game: Game[Any], target: int) -> bool:
    if not game.moves():
        return game.outcome() >= target
    return any(not can_get(game.play(move), 1 - target) for move in game.moves())


# %%
check(can_get)

# %% [markdown]
# For whole numbers, “at most $-t$” means the same as “not at least $1 - t$”. `any` stops at the
# first success, and that is the cut-off.
#
# This is alpha-beta with the window $(t - 1, t)$, which has no whole number inside it. It is called
# a *null window*, and it gives the most cut-offs. Strong solvers find a value by a binary search,
# with a few of these questions.
