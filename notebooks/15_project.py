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

# %% [markdown] needs=["12", "13"] slideshow={"slide_type": "slide"}
# # 15. Project: a player of your own
#
# This is **mancala**, one of a very old family of games. None of our solvers can search it to the
# end. You will write a whole program that plays it.
#
# **How strong can you make your player, with one second for each move?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from random import Random

from lib import draw, ladder, play, steps, tournament
from lib.games import Mancala

draw(Mancala())

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# This introduction takes 65 minutes, with time to start on the milestones. Students need about six
# more hours to finish. Give the date of the tournament today.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A move spreads the seeds of one pit
#
# South and North each have six **pits**, and a **store** on their right. On your turn, take all the
# seeds from one of your pits. Drop them one by one into the next pits, anticlockwise. Include your
# own store, but skip your opponent's store.

# %% jupyter={"source_hidden": true}
# The code for this picture
start = Mancala()
draw([start, start.play(4)], labels=["the start", "South has played pit 4"], columns=2)

# %% [markdown]
# A move is the number of a pit, from 0 to 5. Pit 5 is next to your store.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Play a few moves with real seeds or coins. There are many kinds of mancala. These rules are called
# Kalah.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["look_ahead"]
# ## Three more rules
#
# 1. **Extra turn.** If your last seed lands in your store, you move again.
# 2. **Capture.** If your last seed lands in an empty pit of your own, and the opposite pit has
#    seeds, that seed and all the opposite seeds go to your store.
# 3. **The end.** The game ends when one side has no seeds in its pits. The other player keeps the
#    seeds on their own side. The player with more seeds wins.

# %% jupyter={"source_hidden": true}
# The code for this picture
before = start.play(4).play(0)
draw([before, before.play(0)], labels=["South to move", "pit 0 captures"], columns=2)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: which first move gives South an extra turn?
#
# Each pit has four seeds, and the pits have the numbers 0 to 5.

# %% jupyter={"source_hidden": true}
# The code for this picture
draw(start)

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Pit 1</summary>
#
# **Not so.** Its seeds land in pits 2, 3, 4 and 5. The last one stops just before the store.
#
# </details>
#
# <details>
# <summary>(b)&ensp;Pit 2</summary>
#
# **Right.** Its seeds land in pits 3, 4 and 5, and the last one lands in the store.
#
# </details>
#
# <details>
# <summary>(c)&ensp;Pit 5</summary>
#
# **Not so.** Its *first* seed lands in the store. The last one lands on North's side.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Then let the room play one game against the computer.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Play a game, to learn the rules

# %%
play(Mancala(), seconds=0.2)

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["store_lead"]
# ## What your program can ask a position
#
# | | Gives |
# |:--|:--|
# | `moves()`, `play(pit)` | the pits that you may play; the next position |
# | `to_move()` | `"South"` or `"North"`. After an extra turn, it stays the same |
# | `outcome()` | at the end, the lead of the player to move, in seeds |
# | `mine`, `theirs` | the seeds in the six pits of the player to move, and of the opponent |
# | `my_store`, `their_store` | the seeds in the two stores |

# %%
game = Mancala().play(2)
print(game.to_move(), game.mine, game.my_store, game.moves())

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Stress that `mine` always belongs to the player to move. So a program does not need to know
# whether it is South or North.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what is pit 2 worth to South?
#
# After pit 2, it is still South's turn. Suppose that your search gives that new position the value
# +3.

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;−3</summary>
#
# **Not so.** That is right when the turn passes to the opponent. Here it does not pass.
#
# </details>
#
# <details>
# <summary>(b)&ensp;+3</summary>
#
# **Right.** The value is for the player to move, and that is still South. So the sign stays the
# same.
#
# </details>
#
# <details>
# <summary>(c)&ensp;+4, because of the seed in the store</summary>
#
# **Not so.** The value of the new position already includes that seed.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# This is the mistake that will cost the most games in the tournament. Lecture 13 has the function
# `for_me`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["greedy_pit", "best_pit"]
# ## A player is a function from a position to a move
#
# Here are three very simple players. Yours will have the same form.


# %%
def first_pit(game: Mancala) -> int:
    return game.moves()[0]


def last_pit(game: Mancala) -> int:
    return game.moves()[-1]


def any_pit(game: Mancala) -> int:
    return Random(str(game)).choice(game.moves())


# %%
first_pit(start), last_pit(start)

# %% [markdown] slideshow={"slide_type": "skip"}
# `any_pit` gives the position to `Random`, as its *random seed* (see lecture 14). So it looks
# random, but it gives the same result in every run.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The ladder tells you how strong a player is
#
# `ladder` plays your function against four opponents, from weak to strong. Each is one *rung*, or
# step.

# %%
ladder(last_pit)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Ask why a few games are not enough to compare two players, and why each opening is played from
# both sides.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A tournament compares many players
#
# Each pair plays from both sides. The games begin with a few random moves, so that they are not all
# the same.

# %%
players = {"first pit": first_pit, "last pit": last_pit, "any pit": any_pit}
league = tournament(Mancala(), players, seed=1)
league

# %% [markdown] slideshow={"slide_type": "slide"}
# ## You can step through any game afterwards
#
# When your player loses, this is how you find out why.

# %%
steps(league.games[0])

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["fast_look_ahead"]
# ## Your plan
#
# A **milestone** is one step of the project that you can test by itself.
#
# | Milestone | You write | It uses |
# |:--|:--|:--|
# | 1 | an evaluation function | lecture 12 |
# | 2 | a greedy player | lecture 7 |
# | 3 | a search with a depth limit | lectures 12 and 13 |
# | 4 | the same search, with alpha-beta | lecture 11 |
# | 5 | a function that picks the best move | lecture 12 |
#
# After those, it is your project: improve the player, climb the ladder, and save it as a file.
#
# In the class's tournament, a player **loses the game** if it raises an error, makes an illegal
# move, or thinks for too long.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 25 min.</summary>
#
# Students start on the milestones. Collect one `.py` file from each student, put them in one
# folder, and run `lectures tournament FOLDER`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/15_project.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from math import inf

from lib import check, ladder, play, steps, tournament, whole_class
from lib.games import Mancala

start = Mancala()

# %% [markdown] slideshow={"slide_type": "skip"}
# These five exercises are the milestones. Each one uses the ones before it. A game may be over
# already, unless the exercise says that it is not.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 15.1 Evaluate a position (milestone)
#
# Return the lead of the player to move: the seeds in their store, minus the seeds in the opponent's
# store. Ignore the pits.
#
# For example, `store_lead(start.play(2))` is `1`, and `store_lead(start.play(4))` is `-1`.


# %% slideshow={"slide_type": "skip"}
def store_lead(game: Mancala) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(store_lead)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Look at the table of what you can ask a position. Why do the two examples have different signs?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Subtract `game.their_store` from `game.my_store`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 15.2 A greedy player (milestone)
#
# Return the move after which the player who makes it has the largest `store_lead`. If several moves
# are equally good, return the first of them. The game is not over.
#
# For example, `greedy_pit(start)` is `2`.


# %% slideshow={"slide_type": "skip"}
def greedy_pit(game: Mancala) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(greedy_pit)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# After the move, whose lead does `store_lead` give? It depends on whether the move gives an extra
# turn.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# For each move, compute `store_lead` of the new position. Change its sign if `to_move()` has
# changed. Use `max` with a `key`, which returns the first of the best moves.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 15.3 Look ahead (milestone)
#
# Return the value of `game` for the player to move, looking `depth` moves ahead. A finished game
# gives its `outcome()`. Otherwise, at depth 0, use `store_lead`. Every move counts as one, also
# when it is an extra turn.
#
# For example, `look_ahead(start, 2)` is `2`.


# %% slideshow={"slide_type": "skip"}
def look_ahead(game: Mancala, depth: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(look_ahead)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `best_lead` in lecture 13, and add a depth.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Test for the end of the game first, and then for depth 0. Otherwise, get each child's value at
# `depth - 1`. Change its sign only if the player has changed, and return the largest.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 15.4 Add alpha-beta (milestone)
#
# Return the same value as `look_ahead`, but use cut-offs. `check` calls it with the window
# `(-inf, inf)`, and limits the number of positions that it may visit.
#
# For example, `fast_look_ahead(start, 4, -inf, inf)` is `1`.


# %% slideshow={"slide_type": "skip"}
def fast_look_ahead(game: Mancala, depth: int, alpha: float, beta: float) -> float:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(fast_look_ahead)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The window belongs to the player to move, just like the value. What should happen to it on an
# extra turn?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the player stays the same, pass `alpha` and `beta` as they are, and keep the sign. If the
# player changes, pass `-beta` and `-alpha`, and change the sign.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 15.5 Choose a move (milestone)
#
# Return a move that achieves the value `look_ahead(game, depth)`. The game is not over, and `depth`
# is 1 or more. If several moves are equally good, any of them is right.
#
# For example, `best_pit(start, 2)` may be `2`.


# %% slideshow={"slide_type": "skip"}
def best_pit(game: Mancala, depth: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(best_pit)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `choose` in lecture 12. It needs the same change for extra turns.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Search each child to `depth - 1`, and turn its value into a value for you. Remember the move with
# the highest value.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Your player
#
# The tournament calls your function `choose`. For now, it plays the first legal pit. When you have
# passed the milestones, change its last line to `return best_pit(game, 4)`, and run these cells
# again.


# %% slideshow={"slide_type": "skip"}
def choose(game: Mancala) -> int:
    return game.moves()[0]


# %% slideshow={"slide_type": "skip"}
ladder(choose)

# %% [markdown] slideshow={"slide_type": "skip"}
# A player that uses its whole second needs several minutes for the ladder.
# `ladder(choose, openings=2)` is quicker. An *opening* is a few random first moves, and each one is
# played from both sides. Now play against it yourself.

# %% slideshow={"slide_type": "skip"}
play(Mancala(), opponent=choose)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Make it stronger
#
# Change one thing at a time, and test each change. Let your new version play against your last one,
# `old_choose`. For now, that plays the last legal pit. To keep a version, save it as `old.py`, as
# the section *Save it as a file* shows. Then write `old_choose = run_path("old.py")["choose"]`. In
# a few games, a small lead may be only luck, so use `openings=20` before you decide.


# %% slideshow={"slide_type": "skip"}
def old_choose(game: Mancala) -> int:
    return game.moves()[-1]


# %% slideshow={"slide_type": "skip"}
trial = tournament(Mancala(), {"new": choose, "old": old_choose}, seconds=1)
trial

# %% [markdown] slideshow={"slide_type": "skip"}
# `trial.games` is a list of all the games, and `trial.lost_by("new")` has those that the new
# version lost. You can step through any of them.

# %% slideshow={"slide_type": "skip"}
steps(trial.games[0])

# %% [markdown] slideshow={"slide_type": "skip"}
# Here are some ideas to try.
#
# - **Use your time.** Search deeper and deeper, as in lecture 12, and stop before one second has
#   passed. `time.monotonic()` gives you a clock. The tournament's computer may be slower than
#   yours, so do not use a fixed depth that takes almost a second.
# - **Order the moves.** Try the extra turns and the captures first.
# - **Improve the evaluation.** Are the seeds in your own pits worth something too?
# - **Do not stop in the middle of a turn.** Try not counting an extra turn as a move. Why does the
#   search still end?
# - **Try another method.** How strong is the tree search of [lecture 14](14_monte_carlo.ipynb) at
#   this game? Start from `CarefulNode`, near the end of that lecture. The plain `Node` changes the
#   sign after every move, so it is wrong after an extra turn.
#
# ## Save it as a file
#
# `whole_class` collects `choose`, and all the code that it needs, from the cells that you have run.

# %% slideshow={"slide_type": "skip"}
whole_class(choose)

# %% [markdown] slideshow={"slide_type": "skip"}
# Add `.save("your_name.py")` to that line, and run it again. The name of the file is your name in
# the tournament.
#
# The tournament has only your file, so test the file too. Copy these lines into a new cell, and run
# it. `run_path` runs the file by itself, with none of this notebook's variables. As in the
# tournament, your player gets one second for each move.
#
# ```python
# from runpy import run_path
#
# saved = run_path("your_name.py")
# ladder(saved["choose"], seconds=1, openings=2)
# ```
#
# ## Write a short report
#
# 1. What does your player do? Explain it in ten lines.
# 2. Which change helped most? Show a table of results.
# 3. Which idea did not help? Why do you think that was?
# 4. Step through one game that your player lost. What did it fail to see?
#
# We began the course by counting the ways to climb a staircase. Your player uses the same idea:
# **ask the smaller problems, trust their answers, and combine them.**

# %% [markdown] slideshow={"slide_type": "skip"} tags=["notebook-only"]
# ## How far have you got?
#
# Run this cell to see which exercises you have passed, and which one comes next.

# %% slideshow={"slide_type": "skip"} tags=["unrun"]
from lib import progress

progress()

# %% [markdown] slideshow={"slide_type": "skip"} tags=["next"]
# Next: [Glossary](99_glossary.ipynb)
