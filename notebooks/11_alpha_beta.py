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

# %% [markdown] needs=["10"] slideshow={"slide_type": "slide"}
# # 11. Alpha-beta
#
# A chess player thinks about a move, and sees a reply that would take her queen. She does not study
# the other replies. One is enough to reject the move.
#
# Minimax does not work like that. It visits all 549,946 nodes of tic-tac-toe.
#
# **How much of the tree can we ignore, and still be certain of its value?**
#
# The lecture has two parts, and each part takes one class.

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass, replace
from functools import cache
from math import ceil, inf
from random import Random
from typing import Any, Self

from lib import (
    Game,
    bars,
    draw,
    explore,
    minimax,
    show,
    steps,
    table,
    trace,
    whole_class,
)
from lib.games import TicTacToe

PLAYERS = ("Max", "Min")

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Part 1 takes 70 minutes. Collect guesses: a tenth of the tree, half of it, or more? Stress the
# word “certain”. We want the exact value.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A game with scores shows the idea best
#
# Nine cards lie in a row. Max keeps the left third, the middle third or the right third. Then Min
# picks one of those three cards, and must pay Max the number on it.


# %%
@dataclass(frozen=True)
class Cards:
    row: tuple[int, ...]
    sign: int = 1  # +1 on Max's turn, -1 on Min's

    def __str__(self) -> str:
        return " ".join(map(str, self.row))

    def outcome(self) -> int:
        return self.sign * self.row[0]


# %%
Cards((7,)).outcome(), Cards((7,), sign=-1).outcome()

# %% [markdown]
# `outcome` is for the player to move. So a 7 is +7 on Max's turn, and −7 on Min's turn.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Play the game once, with nine real cards.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A move keeps one third of the row
#
# With 27 cards the game would last three moves, and with 81 cards it would last four.


# %%
# %%add_to Cards
def moves(self) -> list[str]:
    return ["left", "middle", "right"] if len(self.row) > 1 else []


def play(self, move: str) -> Self:
    third = len(self.row) // 3
    start = third * ["left", "middle", "right"].index(move)
    return replace(self, row=self.row[start : start + third], sign=-self.sign)


# %%
cards = Cards((5, 8, 6, 3, 9, 7, 10, 4, 2))
print(cards.play("middle"))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Max wants a high card, and Min wants a low one
#
# Min would pay 5 on the left, 3 in the middle, and 2 on the right. So Max goes left, and gets 5.

# %%
show(cards, levels=PLAYERS)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: which cards does Max not need to see?
#
# Imagine that the cards are face down. Max turns them over from the left, to decide which third to
# keep. Which cards can he leave face down?

# %% jupyter={"source_hidden": true}
# The code for this picture
show(cards, levels=PLAYERS)

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;None</summary>
#
# **Not so.** When Max is sure of 5, the 3 is enough to reject the middle third.
#
# </details>
#
# <details>
# <summary>(b)&ensp;9, 7 and 2</summary>
#
# **Right.** As soon as a third shows a card below 5, Max will not choose it.
#
# </details>
#
# <details>
# <summary>(c)&ensp;8, 6, 9, 7 and 2</summary>
#
# **Not so.** The 8 or the 6 could have been a 1. Then Max would not be sure of 5.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Use the real cards, face down. After each card, ask: could the rest of this third change Max's
# choice?
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Carry two numbers down the tree
#
# They record the other choices that each player had, on the path to this node.
#
# | | Meaning | Starts at | Changed by |
# |:--|:--|:--|:--|
# | **α**, alpha | Max can already get at least this much | −∞ | Max, upwards |
# | **β**, beta | Min can already stop him from getting more | +∞ | Min, downwards |
#
# The range from α to β is called the **window**. Only a value inside the window can change the
# result.
#
# If α reaches β, the window is closed. One of the players has a choice earlier in the game that is
# at least as good, and will not come here. So we skip the remaining moves. This is a **cut-off**.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Write α and β at the top of the board. Turn the cards over again, and update the two numbers as
# you go.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["cards_seen"]
# ## Stop as soon as the window closes
#
# Every value is scored for Max. `inf` is Python's infinity.


# %%
@trace
def pruned(game: Cards, alpha: float, beta: float) -> float:
    if not game.moves():
        return game.row[0]
    found: list[float] = []
    for move in game.moves():
        found.append(pruned(game.play(move), alpha, beta))
        if game.sign > 0:
            alpha = max(alpha, found[-1])
        else:
            beta = min(beta, found[-1])
        if alpha >= beta:
            break
    return max(found) if game.sign > 0 else min(found)


# %%
pruned(cards, -inf, inf)

# %% [markdown] slideshow={"slide_type": "skip"}
# This is the minimax of [lecture 10](10_minimax.ipynb), with every value scored for Max. It uses a
# loop, so that we can leave early with `break`. Max can only make α larger, and Min can only make β
# smaller. `inf` is Python's infinity. It is a `float`, so that is the type of the values.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Watch the window close
#
# The left third raises Max's α to 5. In the middle third, the 3 lowers Min's β to 3. Then Min skips
# the 9 and the 7, because α ≥ β.

# %% jupyter={"source_hidden": true}
# The code for this player
steps(pruned.trace(cards, -inf, inf), cuts=True, levels=PLAYERS)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 14 min.</summary>
#
# Go line by line through the middle third. Ask for α and β before each change. Each call has its
# own α and β, so when Min lowers her β, the β of Max does not change. On the next slide, spend time
# on the 4, because part 2 depends on it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A cut-off gives a bound, and not a value
#
# The right third returns 4, but its true value is 2. We have learnt only that it is **at most 4**.
# That is a **bound**, and it was enough. Each node shows the window that it started with.

# %%
show(pruned.trace(cards, -inf, inf), cuts=True, levels=PLAYERS)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## If Min goes first, β makes the cut-offs
#
# Now Min picks the third, and Max picks the card. The left third costs her 8. So a 9 or a 10 is
# enough to reject a third.

# %%
min_first = Cards(cards.row, sign=-1)
show(pruned.trace(min_first, -inf, inf), cuts=True, levels=("Min", "Max"))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A bound can come from far above
#
# Here is a deeper game. On your turn, you either **take** the first card, which ends the game, or
# **pass** and throw it away. Min pays Max the card that is taken, or the last card if nobody takes
# one.


# %%
class TakeOrPass(Cards):
    def moves(self) -> list[str]:
        return ["take", "pass"] if len(self.row) > 1 else []

    def play(self, move: str) -> Self:
        row = self.row[:1] if move == "take" else self.row[1:]
        return replace(self, row=row, sign=-self.sign)


# %%
deep = TakeOrPass((5, 8, 2, 3, 9, 7))
pruned(deep, -inf, inf)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# In the picture, cover the 5 at the top with your hand. Then nothing allows the cut: at the node
# just above, Max has only a 2, and a 3 would be better for him.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## This is a deep cut-off
#
# At `3 9 7`, Min can take the 3. That is less than the 5 that Max could take **three levels
# higher**.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(pruned.trace(deep, -inf, inf), cuts=True, levels=PLAYERS, sideways=False)

# %% [markdown] slideshow={"slide_type": "skip"}
# One level above that node, Max has found only a 2. The 3 is better than 2, so that choice alone
# gives no cut-off. But α also carries the 5 from the root. This is why we pass α and β all the way
# down, and do not compare a node only with its parent.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["pruned_value"]
# ## In negamax form, we turn the window round
#
# As in lecture 10, one function can play both sides. Then α is what **the player to move** can
# already get, and β is the most that the opponent will allow.
#
# | After the left third | α | β | In words |
# |:--|:-:|:-:|:--|
# | Max's window | 5 | ∞ | “I can get at least 5” |
# | Min's window | −∞ | −5 | “He will not let me get more than −5” |
#
# > To pass a window $(\alpha, \beta)$ down to a child, **change the signs and swap the ends**:
# > $(-\beta, -\alpha)$.
#
# When the result comes back, we change its sign, as before.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 14 min.</summary>
#
# The recursive call, two slides later, is the hardest line of the course. Follow the middle third
# through it: Min gets β = −5, finds −3, and stops.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A search that counts its own work
#
# It gets its moves from a method called `order`. We will improve that method in part 2.


# %%
class Search:
    def __init__(self) -> None:
        self.nodes = 0
        self.leaves = 0

    def order(self, game: Game[Any]) -> list[Any]:
        return list(game.moves())


# %%
Search().order(cards)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## This is alpha-beta


# %%
# %%add_to Search
def value(self, game: Game[Any], alpha: float = -inf, beta: float = inf) -> float:
    self.nodes += 1
    if not game.moves():
        self.leaves += 1
        return game.outcome()
    best = -inf
    for move in self.order(game):
        sure_of = max(alpha, best)  # our alpha now
        theirs = self.value(game.play(move), -beta, -sure_of)
        best = max(best, -theirs)
        if best >= beta:  # the opponent will not let us come here
            break
    return best


# %%
search = Search()
print(f"value {search.value(cards)} from {search.leaves} leaves")

# %% [markdown] slideshow={"slide_type": "skip"}
# Follow the middle third. Max is sure of 5, so Min is called with β = −5. Her first card is the 3,
# which is worth −3 to her. That is at least β, so she stops and returns −3. Max changes the sign
# and gets 3. That is not better than his 5.
#
# It is easy to get a sign wrong here, so let us test the search. The course's `minimax` is the
# search of lecture 10, with no cut-offs. We shuffle 27 cards 100 times, and count the deals on
# which the two agree.

# %% slideshow={"slide_type": "skip"}
deals = [Cards(tuple(Random(seed).sample(range(27), 27))) for seed in range(100)]
sum(Search().value(deal) == minimax(deal) for deal in deals)

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["known_range", "can_get"]
# ## What a result means depends on the window
#
# | If the result $r$ is | the true value is | because |
# |:--|:--|:--|
# | inside the window | **exactly** $r$ | one move gives $r$, and no move is better |
# | β or more | **at least** $r$ | one move is that good, and we stopped looking |
# | α or less | **at most** $r$ | no move is better than that |
#
# We have seen one such bound. In the right third, Min had β = −5, and returned −4. That meant “at
# least −4”. Her true value there was −2.
#
# > At the root, the window is (−∞, ∞). So **alpha-beta returns exactly the minimax value.**

# %% [markdown] slideshow={"slide_type": "skip"}
# We prove the three cases by induction. A leaf returns its true value, and that fits all three
# cases. Now suppose that they are true for the children. A child's window is our window turned
# round, and its result has the opposite sign. Say that a move scores $s$ for us. There are three
# possibilities.
#
# - **$s$ is β or more.** For the child, $-s$ was its *at most* case. So the move is worth at least
#   $s$ to us. Then our position is worth at least $s$ too, and we may stop.
# - **$s$ is between `sure_of` and β.** Then $-s$ was inside the child's window. So the move is
#   worth exactly $s$.
# - **$s$ is `sure_of` or less.** For the child, $-s$ was its *at least* case. So the move is worth
#   at most $s$ to us.
#
# If there is no cut-off, then no move is worth more than the final `best`. That is our *at most*
# case. And if `best` is above α, the move that gave it was exact. That is our *exactly* case.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# Part 2 needs these three cases again. The next slide ends the first sitting. All four exercises
# need only part 1.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How much does it save at tic-tac-toe?
#
# We keep the solver from lecture 10, so that we can check our answers.


# %%
@cache
def true_value(game: Game[Any]) -> int:
    if not game.moves():
        return game.outcome()
    return max(-true_value(game.play(move)) for move in game.moves())


# %%
plain = Search()
print("values:", plain.value(TicTacToe()), true_value(TicTacToe()))
print("nodes:", plain.nodes, "of", explore(TicTacToe()).nodes)

# %% [markdown]
# The value is the same, and alpha-beta visits only **one node in 30**.

# %% [markdown] slideshow={"slide_type": "slide"}
# # Part 2: move ordering and tables
#
# **So far:**
#
# - Alpha-beta carries a **window** (α, β) down the tree. When the window closes, a **cut-off**
#   skips the remaining moves.
# - A result inside the window is exact. A result of β or more means **at least**. A result of α or
#   less means **at most**.
# - At the root, the result is always the minimax value.
#
# **Can we make the cut-offs happen sooner? And can we add a memo?**

# %% [markdown] slideshow={"slide_type": "skip"}
# <span class="notebook-only">If you have closed the notebook since part 1, click on this cell and
# choose **Run ▸ Run All Above Selected Cell**.</span>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Part 2 takes 65 minutes. Go through the nine cards once more. Write the three cases on the board,
# and leave them there.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: how many cards must Max see now?
#
# Before, he saw 6. The groups are the same, but we have changed the order of the groups and of the
# cards.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(Cards((10, 4, 2, 9, 7, 3, 8, 6, 5)), levels=PLAYERS)

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;5</summary>
#
# **Not so.** That needs the best group first. Here it is last.
#
# </details>
#
# <details>
# <summary>(b)&ensp;6, as before</summary>
#
# **Not so.** A cut-off needs a good move to compare with, and we must see that move *first*.
#
# </details>
#
# <details>
# <summary>(c)&ensp;All 9</summary>
#
# **Right.** Each group is better than the one before, so there is no cut-off. The value is still 5.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 15 min.</summary>
#
# Many will say “the same cards, so the same work”. At “Where the formula comes from”, mark the two
# proofs in the nine cards, in two colours.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Compare two orders
#
# Choosing which move to try first is called **move ordering**. To see what is possible, we cheat,
# and sort the moves by their true values.


# %%
class BestFirst(Search):
    def order(self, game: Game[Any]) -> list[Any]:
        return sorted(game.moves(), key=lambda move: true_value(game.play(move)))


class WorstFirst(BestFirst):
    def order(self, game: Game[Any]) -> list[Any]:
        return list(reversed(super().order(game)))


def leaves_seen(search: Search, game: Game[Any]) -> int:
    search.value(game)
    return search.leaves


# %%
leaves_seen(BestFirst(), cards), leaves_seen(WorstFirst(), cards)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How many leaves must we see?
#
# With a branching factor of $b$ and a depth of $d$, there are $b^d$ leaves. The best order needs
# only a few times the **square root** of that:
#
# $$b^{\lceil d/2 \rceil} + b^{\lfloor d/2 \rfloor} - 1$$
#
# Here $\lceil\;\rceil$ rounds up, and $\lfloor\;\rfloor$ rounds down. For our cards, $b = 3$.

# %% jupyter={"source_hidden": true}
# The code for this table
rows = []
for d in (2, 3, 4, 8):
    deal = Cards(tuple(Random(d).sample(range(3**d), 3**d)))
    seen = [leaves_seen(kind(), deal) for kind in (WorstFirst, Search, BestFirst)]
    rows.append((d, 3**d, *seen, 3 ** ceil(d / 2) + 3 ** (d // 2) - 1))
table(["depth", "leaves", "worst first", "shuffled", "best first", "formula"], rows)

# %% [markdown] slideshow={"slide_type": "skip"}
# In the last two rows, even the worst order gets some cut-offs. That depends on the cards. With
# other cards at depth 4, the worst order may visit all 81 leaves.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Where the formula comes from
#
# To be certain that the value is $v$, we need two proofs.
#
# - **Max can get at least $v$.** We show *one* move at each of his turns, against *all* $b$ moves
#   at each of Min's turns. That needs $b^{\lfloor d/2 \rfloor}$ leaves, like our 5, 8 and 6.
# - **Max cannot get more than $v$.** We show *one* move at each of her turns, against *all* of his
#   moves. That needs $b^{\lceil d/2 \rceil}$ leaves, like our 5, 3 and 2.
#
# The two proofs share one leaf, so we subtract 1. If a hidden card could be any number, no method
# can be certain with fewer leaves. The formula is due to Michael Levin.
#
# So in the same time, a search with good move ordering can go about **twice as deep**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Guess a good order
#
# If we knew the best move, we would not need to search. So we use a **heuristic**: a simple rule
# that is often right. At tic-tac-toe, try the centre first, and then the corners.


# %%
class CentreFirst(Search):
    def order(self, game: Game[Any]) -> list[Any]:
        free = game.moves()
        return [square for square in (4, 0, 2, 6, 8, 1, 3, 5, 7) if square in free]


# %%
ordered = CentreFirst()
print(f"value {ordered.value(TicTacToe())} from {ordered.nodes} nodes")

# %% [markdown]
# That is less than half of the 18,297 nodes that we needed before.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Ask for a better order, and try it live.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Now add a memo
#
# Different orders of moves can reach the same position. This is called a *transposition*, so the
# memo of a game is called a **transposition table**.


# %%
class WithMemo(Search):
    def __init__(self) -> None:
        super().__init__()
        self.known: dict[Game[Any], float] = {}

    def value(self, game: Game[Any], alpha: float = -inf, beta: float = inf) -> float:
        if game not in self.known:
            self.known[game] = super().value(game, alpha, beta)
        return self.known[game]


# %%
with_memo = WithMemo()
print(f"value {with_memo.value(TicTacToe())} from {with_memo.nodes} nodes")

# %% [markdown]
# `super()` reaches the methods of `Search`. `super().value` is our alpha-beta. It calls
# `self.value`, so the table is used on every level.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: is `WithMemo` right?
#
# It says that tic-tac-toe is a draw, which is true, and it needs far fewer nodes.
#
# ```python
# if game not in self.known:
#     self.known[game] = super().value(game, alpha, beta)
# return self.known[game]
# ```

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Yes: the answer proves it</summary>
#
# **Not so.** One right answer is only one test. A mistake may not reach the root.
#
# </details>
#
# <details>
# <summary>(b)&ensp;No: it forgets whose turn it is</summary>
#
# **Not so.** The board says whose turn it is. But the key does leave out α and β.
#
# </details>
#
# <details>
# <summary>(c)&ensp;No: it forgets the window</summary>
#
# **Right.** It stores bounds as if they were values. A bound may not be enough next time.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Take a vote, and ask how we could find out.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test it on every position
#
# The loop collects the positions after no moves, after one move, and so on. `kind` is a class, so
# `kind()` makes a new search, with an empty table, for each position.

# %%
positions: list[TicTacToe] = []
layer = {TicTacToe()}
while layer:
    positions += sorted(layer, key=str)
    layer = {game.play(move) for game in layer for move in game.moves()}


def mistakes(kind: type[Search]) -> list[TicTacToe]:
    return [game for game in positions if kind().value(game) != true_value(game)]


# %%
wrong = mistakes(WithMemo)
print(len(wrong), "wrong of", len(positions))

# %% [markdown]
# It is right more than 99 times in 100. A bug like that is very hard to notice.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A closer look at one position
#
# The left board is a draw, but `WithMemo` says +1. The cause is the right board, which this search
# reaches twice.

# %% jupyter={"source_hidden": true}
# The code for this picture
start, twice = TicTacToe("...XXOO.."), TicTacToe("OX.XXOO.X")
draw([start, twice], labels=["start: X to move", "twice: O to move"])

# %%
with_memo = WithMemo()
print("start: search says", with_memo.value(start), "but it is", true_value(start))
print("twice: table says", with_memo.known[twice], "but it is", true_value(twice))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 14 min.</summary>
#
# Ask the class to find the move that saves O. Follow both paths on the next slide. Then ask why the
# first visit was right to skip that move.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Two paths lead to the same board, with different windows
#
# On the top path, O makes a mistake, and X has already found a win on the third board. So O's β is
# −1. On the bottom path, X has found only a draw, so O's β is 0.


# %% jupyter={"source_hidden": true}
# The code for this picture
class Watched(WithMemo):
    def __init__(self) -> None:
        super().__init__()
        self.path: list[TicTacToe] = []
        self.visits: list[tuple[list[TicTacToe], float]] = []

    def value(self, game: Any, alpha: float = -inf, beta: float = inf) -> float:
        self.path.append(game)
        if game == twice:
            self.visits.append((self.path[:], beta))
        result = super().value(game, alpha, beta)
        self.path.pop()
        return result


watched = Watched()
watched.value(start)
boards, labels = [], []
for name, (path, beta) in zip(("first", "second"), watched.visits, strict=True):
    boards += path
    labels += ["start", "X moves", "O moves", f"{name} visit: β = {beta}"]
draw(boards, labels=labels, columns=4)

# %% [markdown] slideshow={"slide_type": "skip"}
# Look at the third board of the top path. There, X could win by completing the middle column, and
# the search has already found that move. So any other move by X can be rejected as soon as it is no
# better than a win. For O, that means β = −1.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What the first visit sees
#
# O's first try is the marked path, and it loses. But “at least −1” already reaches β = −1. So **the
# other branch is cut off**, and that branch is the draw.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(twice, value=true_value, highlight=[2, 7], sideways=True, levels=("O", "X"))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What the table stores
#
# **“At least a loss” was stored as “a loss”.** The second visit has a wider window, and there the
# other branch matters.

# %%
print("with β = -1:", Search().value(twice, -inf, -1))
print("with β =  0:", Search().value(twice, -inf, 0))

# %% [markdown]
# A new search would find the draw. But `WithMemo` looks in its table, and says that O has lost.
#
# > Store **what you really know**: a **lower bound** and an **upper bound** for the value.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A second kind of table
#
# A result above α is a lower bound. A result below β is an upper bound. Inside the window, it is
# both.


# %%
class Careful(Search):
    def __init__(self) -> None:
        super().__init__()
        self.bounds: dict[Game[Any], tuple[float, float]] = {}

    def value(self, game: Game[Any], alpha: float = -inf, beta: float = inf) -> float:
        low, high = self.bounds.get(game, (-inf, inf))
        if low == high or low >= beta:  # exact, or at least beta
            return low
        if high <= alpha:  # at most alpha
            return high
        result = super().value(game, alpha, beta)
        low = result if result > alpha else low  # a new lower bound?
        high = result if result < beta else high  # a new upper bound?
        self.bounds[game] = low, high
        return result


# %% [markdown] slideshow={"slide_type": "skip"}
# The last lines are our three cases. A result above α is exact or “at least”, so it is a lower
# bound. A result below β is exact or “at most”, so it is an upper bound. A result inside the window
# is both.
#
# The first lines use the table only if it gives an answer that these three cases allow: the exact
# value, “at least β”, or “at most α”. If it does not, we search again.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# Match each `if` with one of the three cases on the board.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test the new table on every position

# %%
print("mistakes:", len(mistakes(Careful)))

# %% [markdown]
# We can use both ideas together. This subclass of `Careful` takes its order from `CentreFirst`.


# %%
class Both(Careful):
    def order(self, game: Game[Any]) -> list[Any]:
        return CentreFirst().order(game)


print("mistakes:", len(mistakes(Both)))

# %% [markdown]
# When a slow method is clearly right, **keep it, and use it to test the fast one.**

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How much of the tree can we ignore?

# %% jupyter={"source_hidden": true}
# The code for this chart
careful, both = Careful(), Both()
for search in (careful, both):
    search.value(TicTacToe())
whole = explore(TicTacToe())
work = {"minimax": whole.nodes, "minimax with a memo": whole.positions}
work |= {"plain alpha-beta": plain.nodes}
work |= {"… with move ordering": ordered.nodes, "… with a table": careful.nodes}
work |= {"… with both": both.nodes}
bars(work, unit="nodes searched", log=True, caption="Look-ups are not counted")

# %% [markdown]
# **More than 99%**, and the value is still certain. **Cut-offs** skip what cannot matter. **Move
# ordering** makes them happen sooner. A table of **bounds** saves us from searching twice.

# %% [markdown] slideshow={"slide_type": "skip"}
# For a game as small as this, the memo of lecture 10 does better than plain alpha-beta. But a memo
# must hold every position, and alpha-beta holds only one path. In a large game the memo does not
# fit, and alpha-beta still works.
#
# Beside `minimax`, the course's library has `alpha_beta`, which the next two lectures use. Both are
# short recursions that you can read. Its `solve` adds a table and move ordering.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Compare with the guesses from part 1. Is this enough for chess? Chess has a branching factor of
# about 35, and a game has about 80 moves. Even the square root of that tree is above $10^{60}$. The
# next lecture shows what to do then.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The classes that you built
#
# Here is the finished search in one piece, from the cells that you have run. To save it as a Python
# file, run `whole_class(Both).save("my_alpha_beta.py")`.

# %% slideshow={"slide_type": "skip"}
whole_class(Both)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Several people found alpha-beta independently, in the 1950s and early 1960s. John McCarthy was one
# of them. Timothy Hart and Daniel Edwards described it in a report in 1961, and they credit the
# formula for the best case to Michael Levin. Donald Knuth and Ronald Moore published a full
# analysis in 1975.
#
# **Read more:** Donald Knuth and Ronald Moore, “An Analysis of Alpha-Beta Pruning”. The Chess
# Programming Wiki has pages on alpha-beta, move ordering and transposition tables.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/11_alpha_beta.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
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

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 11.1 What do we know? (warm-up)
#
# An alpha-beta search with the window (`alpha`, `beta`) has returned `result`. Return a pair: the
# lowest and the highest that the true value can be. Use `-inf` or `inf` where we know nothing.
#
# For example, `known_range(4, 5, 9)` is `(-inf, 4)`, and `known_range(7, 5, 9)` is `(7, 7)`.


# %% slideshow={"slide_type": "skip"}
def known_range(result: float, alpha: float, beta: float) -> tuple[float, float]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(known_range)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# There are three cases. Which case is it if the result *equals* α, or equals β?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the result is α or less, it is only an upper bound. If it is β or more, it is only a lower
# bound. If it is strictly between them, it is both.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 11.2 Count the cards that we see (practice)
#
# Max picks one of the `piles`, and then Min picks a card from it. Alpha-beta goes through the piles
# from the left, and through each pile from the left. Return the number of cards that it looks at.
# No pile is empty, and a card may be any whole number. As in the lecture, there is a cut-off when α
# equals β.
#
# For example, `cards_seen([[5, 8, 6], [3, 9, 7], [10, 4, 2]])` is `6`.


# %% slideshow={"slide_type": "skip"}
def cards_seen(piles: list[list[int]]) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(cards_seen)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# You need only α, the most that Max can get so far. When does it change?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Leave a pile at its first card that is α or less, but count that card. If you reach the end of a
# pile without a cut-off, its lowest card is the new α.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 11.3 Find the bug (practice)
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


# %% slideshow={"slide_type": "skip"}
def pruned_value(game: Game[Any], alpha: float, beta: float) -> float:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(pruned_value)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Write down the window that the first child gets. Which of its two ends is the lower one?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# When you change the signs of two numbers, their order changes too. The child's α must come from
# our β.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 11.4 Yes or no (exam question)
#
# Return whether the player to move can force an outcome of **at least** `target`. All outcomes are
# whole numbers. Do not compute the value: stop as soon as you know the answer. Which alpha-beta
# window asks the same question?
#
# For example, `can_get(nine_cards, 5)` is `True`, and `can_get(nine_cards, 6)` is `False`.


# %% slideshow={"slide_type": "skip"}
def can_get(game: Game[Any], target: int) -> bool:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(can_get)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# You get at least 5 if your opponent gets at most −5. Now say that as something that your opponent
# *cannot* do.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# You can get `target` if you have a move after which your opponent cannot get `1 - target`. Return
# as soon as you find such a move.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## On paper
#
# In an exam, you have no computer. Copy the picture on to paper, and fill it in. Only then open the
# answer.
#
# Write α and β beside each node as you arrive there, and change them as its children return. Each
# tree has a deep cut-off.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 11.5 Find the cut-offs

# %% slideshow={"slide_type": "skip"}
from lib import question

question("alpha-beta", seed=1)

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 11.6 Find them in another tree

# %% slideshow={"slide_type": "skip"}
question("alpha-beta", seed=2)

# %% [markdown] slideshow={"slide_type": "skip"}
# <span class="notebook-only">For more practice, change the seed to any other whole number, and run
# the cell again.</span>

# %% [markdown] slideshow={"slide_type": "skip"} tags=["notebook-only"]
# ## How far have you got?
#
# Run this cell to see which exercises you have passed, and which one comes next.

# %% slideshow={"slide_type": "skip"} tags=["unrun"]
from lib import progress

progress()

# %% [markdown] slideshow={"slide_type": "skip"} tags=["next"]
# Next: [12. Connect Four](12_connect_four.ipynb)
