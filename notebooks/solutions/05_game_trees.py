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
# # 5. Game trees: solutions
#
# These are answers to the exercises of [lecture 5](../05_game_trees.ipynb). Yours may look
# different and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass

from lib import Position, check, games, show

start = games.PairSum((2, 7, 9, 3, 5, 4))  # the course's finished PairSum
show(start, depth=1)

# %% [markdown]
# ## 5.1 Count the plays (warm-up)
#
# Return the number of complete plays from `position`. Do not use `GameNode` or `explore`.
#
# For example, `count_plays(start)` is `17`.


# %%
def count_plays(position: Position[int]) -> int:
    if not position.moves():
        return 1
    return sum(count_plays(position.play(move)) for move in position.moves())


# %%
check(count_plays)

# %% [markdown]
# The calls themselves form the game tree, so we do not need to store it. `position.play(move)`
# takes the place of a child.

# %% [markdown]
# ## 5.2 The longest play itself (practice)
#
# Return a list of the moves of a longest play from `position`, in order. If several plays are
# equally long, any of them is right.
#
# For example, `longest_play(games.PairSum((1, 3, 2)))` is `[0, 0]`.


# %%
def longest_play(position: Position[int]) -> list[int]:
    plays = [[move, *longest_play(position.play(move))] for move in position.moves()]
    return max(plays, key=len, default=[])


# %%
check(longest_play)

# %% [markdown]
# `key=len` tells `max` to compare the lists by their lengths, and to return the longest.
#
# Without `key=len`, `max` would compare the lists move by move, and choose the one that starts with
# the highest move. The move goes in *front*, because it is made before the others.

# %% [markdown]
# ## 5.3 The rules of a new game (practice)
#
# In the game of *Divisors*, a position is a whole number, 1 or more. A move subtracts a divisor of
# the number, but not the number itself. A player who cannot move has lost. Finish the class. A move
# is the divisor that it subtracts. `outcome` is used only when the game is over, and gives +1, 0 or
# −1 for the player to move. Then draw a small game with `show`.
#
# For example, `Divisors(6).moves()` is `[1, 2, 3]`, in any order, and `Divisors(6).play(2)` is
# `Divisors(4)`.


# %%
@dataclass(frozen=True)
class Divisors:
    number: int

    def moves(self) -> list[int]:
        return [d for d in range(1, self.number) if self.number % d == 0]

    def play(self, divisor: int) -> "Divisors":
        return Divisors(self.number - divisor)

    def outcome(self) -> int:
        return -1


# %%
check(Divisors)

# %% [markdown]
# Every move makes the number smaller, but never smaller than 1. Every number above 1 has the move
# 1, so every play ends at exactly 1. After lecture 10, come back and find out which numbers win.

# %% [markdown]
# ## 5.4 How long are the plays? (exam question)
#
# Return a dictionary that maps each length to the number of plays of that length from `position`.
# Leave out the lengths that no play has. Then explain how you can use it to count the plays that
# the first player wins in the pair-sum game.
#
# For example, `plays_by_length(games.PairSum((2, 1, 3, 5)))` is `{1: 1, 2: 1}`.


# %%
def plays_by_length(position: Position[int]) -> dict[int, int]:
    if not position.moves():
        return {0: 1}
    counts: dict[int, int] = {}
    for move in position.moves():
        for length, count in plays_by_length(position.play(move)).items():
            counts[length + 1] = counts.get(length + 1, 0) + count
    return counts


# %%
check(plays_by_length)

# %% [markdown]
# Two children may both have plays of the same length. So we must add their counts, and not replace
# one by the other. The smallest key is `shortest`, the largest key is `longest`, and the values add
# up to the number of leaves.
#
# In a play of odd length, the first player makes the last move, and wins. But that does not tell us
# who wins if both players *try* to win. That is the subject of lecture 10.
