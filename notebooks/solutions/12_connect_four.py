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
# # 12. Connect Four: solutions
#
# These are answers to the exercises of [lecture 12](../12_connect_four.ipynb). Yours may look
# different and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from typing import Any

from lib import Game, check, draw, games

three = games.ConnectFour.from_moves("17171")  # the course's finished ConnectFour
threat = games.ConnectFour.from_moves("4455")
draw([three, threat], labels=["three", "threat"])

# %% [markdown]
# ## 12.1 How full is a column? (warm-up)
#
# `taken` is the bitboard of all the discs, on a board that is `height` squares high. Return the
# number of discs in `column`. The columns are counted from 1.
#
# For example, `discs_in_column(0b11_0000001, 2, 6)` is `2`.


# %%
def discs_in_column(taken: int, column: int, height: int) -> int:
    shifted = taken >> (column - 1) * (height + 1)
    return (shifted & ((1 << height) - 1)).bit_count()


# %%
check(discs_in_column)

# %% [markdown]
# In binary, `(1 << height) - 1` is `height` 1s. A number that we use with `&` to keep only some
# bits is called a *mask*. Without the mask, we would also count the later columns.

# %% [markdown]
# ## 12.2 The mirror image (practice)
#
# A position and its mirror image have the same value, so they could share one entry in the table.
# Return the mirror image of the bitboard `discs`: left and right change places.
#
# For example, `mirrored(0b11, 7, 6)` is `0b11 << 42`: the two discs go from column 1 to column 7.


# %%
def mirrored(discs: int, width: int, height: int) -> int:
    if width == 0:
        return 0
    first = discs & ((1 << height) - 1)
    others = mirrored(discs >> (height + 1), width - 1, height)
    return first << (width - 1) * (height + 1) | others


# %%
check(mirrored)

# %% [markdown]
# The first column goes to the far end, and the mirror image of the other columns goes before it. We
# count `width` down to 0. The shift depends on `width`, and not on `discs`, because empty columns
# also need their space.

# %% [markdown]
# ## 12.3 Do not give the game away (practice)
#
# Return a list of the moves that do not lose at once, in any order. Leave out two kinds of move:
#
# - a move that ends the game with your loss (in some games, the player who moves last loses);
# - a move after which your opponent can end the game with a win.
#
# `game` may be any game, and it may be over already. Use only `moves`, `play` and `outcome`.
#
# For example, `safe_moves(three)` is `[1]`.


# %%
def safe_moves(game: Game[Any]) -> list[Any]:
    def ended(position: Game[Any], outcome: int) -> bool:
        return not position.moves() and position.outcome() == outcome

    def loses(after: Game[Any]) -> bool:
        return ended(after, 1) or any(ended(after.play(m), -1) for m in after.moves())

    return [move for move in game.moves() if not loses(game.play(move))]


# %%
check(safe_moves)

# %% [markdown]
# After a winning move there are no replies, so it is safe. In Connect Four, this finds more than
# the forced block of the lecture. It also avoids playing just below a square where the opponent
# would win. If the list is empty, the game is lost, and we do not need to search further.

# %% [markdown]
# ## 12.4 A certain win within the horizon (exam question)
#
# Return whether the player to move can force a win within `plies` moves. Count the moves of both
# players. `plies` may be 0, and the game may be over already. Use only `moves`, `play` and
# `outcome`. Why can we trust `True`, although the search has a depth limit? What does `False` mean?
#
# For example, `wins_within(threat, 3)` is `True`, and `wins_within(threat, 2)` is `False`.


# %%
def wins_within(game: Game[Any], plies: int) -> bool:
    if not game.moves():
        return game.outcome() > 0
    after = (game.play(move) for move in game.moves())
    return plies > 0 and any(loses_within(child, plies - 1) for child in after)


def loses_within(game: Game[Any], plies: int) -> bool:
    if not game.moves():
        return game.outcome() < 0
    after = (game.play(move) for move in game.moves())
    return plies > 0 and all(wins_within(child, plies - 1) for child in after)


# %%
check(wins_within)

# %% [markdown]
# `True` depends only on finished games, and it covers every reply. So it is a proof. `False` means
# only that there is no such proof within the horizon. The position may still be a win.
#
# We test for the end of the game before we test the depth. Otherwise, we would miss a win on the
# last ply.
