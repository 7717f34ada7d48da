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
# # 14. Monte Carlo tree search
#
# Our Connect Four player needed an evaluation function, and we had to know the game well to write
# it. For some games, such as the board game Go, nobody could write a good one.
#
# **Can a program play well if it knows only the rules?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import log, sqrt
from random import Random
from typing import Any, Self

from lib import (
    Game,
    bars,
    best_move,
    draw,
    monte_carlo,
    play,
    plot,
    show,
    solve,
    table,
    tournament,
    whole_class,
)
from lib.games import ConnectFour, Mancala, TicTacToe

draw(ConnectFour.from_moves("44435525366"))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# The lecture takes 90 minutes. Ask how you could judge a position in a game that you have never
# seen before. Someone may say “play it a few times”.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["result_of", "playout_length"]
# ## Play to the end, with random moves
#
# This is called a **playout**. It needs no knowledge of the game. As always, the result is for the
# player to move, so it changes its sign on the way back.


# %%
def playout(game: Game[Any], dice: Random) -> int:
    if not game.moves():
        return game.outcome()
    move = dice.choice(game.moves())
    return -playout(game.play(move), dice)


# %%
dice = Random(1)
[playout(TicTacToe(), dice) for _ in range(12)]

# %% [markdown]
# `dice.choice` picks a random item. The 1 in `Random(1)` is a **seed**: the same seed gives the
# same choices in every run.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Compare it with negamax. Negamax tries every move, and a playout tries one. So a playout is one
# path, and it is very fast. Change the seed live.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One playout says little, but many say a lot
#
# A **Monte Carlo method** estimates a number from many random samples. Tic-tac-toe is small, so we
# can also compute the exact probabilities, and compare.


# %%
@cache
def chance_of(result: int, game: Game[Any]) -> Fraction:
    moves = game.moves()
    if not moves:
        return Fraction(1 if game.outcome() == result else 0)
    total = sum(chance_of(-result, game.play(move)) for move in moves)
    return Fraction(total, len(moves))


# %%
RESULTS = {"X wins": 1, "O wins": -1, "draw": 0}
for name, result in RESULTS.items():
    exact = chance_of(result, TicTacToe())
    print(f"{name}: {exact}, which is about {float(exact):.3f}")

# %% [markdown] slideshow={"slide_type": "skip"}
# With random moves, every position is a chance node, as in [lecture 13](13_chance.ipynb). A win for
# me is a loss for the player after me, so the call asks for `-result`.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["random_value"]
# ## The samples get closer to the exact numbers

# %% jupyter={"source_hidden": true}
# The code for this chart
dice = Random(1)
samples = [playout(TicTacToe(), dice) for _ in range(2_000)]
sizes = [*range(5, 100, 5), *range(100, 2_001, 25)]
shares = {
    name: {n: round(samples[:n].count(result) / n, 3) for n in sizes}
    for name, result in RESULTS.items()
}
plot(shares, x="playouts", y="share of the results")

# %% [markdown]
# The error gets smaller slowly. To make it half as large, you need four times as many playouts.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A first player: sample every move
#
# Make each move, run some playouts from there, and choose the move with the best average.


# %%
def averages(game: Game[Any], playouts: int, dice: Random) -> dict[Any, float]:
    found = {}
    for move in game.moves():
        results = [-playout(game.play(move), dice) for _ in range(playouts)]
        found[move] = sum(results) / playouts
    return found


# %%
first = averages(TicTacToe(), 500, Random(1))
{square: first[square] for square in (0, 1, 4)}

# %% [markdown]
# These are a corner, a side and the centre. With random moves, the centre does best. Nobody told it
# that.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Ask what the playouts assume about the opponent. They assume that the opponent moves at random.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: will more playouts always find the best move?
#
# It is O's turn. Only a side square saves the game. After a corner, X blocks and makes two threats.

# %% jupyter={"source_hidden": true}
# The code for this picture
trap = TicTacToe("X...O...X")
draw(trap)

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Yes, with enough playouts</summary>
#
# **Not so.** The averages do become exact. But they are exact for *random* players.
#
# </details>
#
# <details>
# <summary>(b)&ensp;No, not even with a million</summary>
#
# **Right.** A random X often misses the one winning reply. So a corner looks good on average.
#
# </details>
#
# <details>
# <summary>(c)&ensp;Yes, because the game is small</summary>
#
# **Not so.** A small game makes playouts fast. It does not change what they measure.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The exact averages for this board

# %% jupyter={"source_hidden": true}
# The code for this table
rows = []
for name, square in [("a corner", 2), ("a side", 1)]:
    after = trap.play(square)
    average = chance_of(-1, after) - chance_of(1, after)
    truth = {1: "a loss", 0: "a draw", -1: "a win"}[int(solve(after).value)]
    rows.append((name, f"{float(average):+.2f}", truth))
table(["O plays in", "average with random moves", "result with perfect play"], rows)

# %% [markdown]
# **Plain sampling prefers the losing move.** X has one good reply and four others, and an average
# gives all five the same weight. Lecture 10 warned us: one good reply is enough.
#
# So the playouts must **learn**. Both players should try their good moves more often.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# Now the question is how to learn which move is good, without wasting tries. Use restaurants as the
# example. Do you go to your favourite, or try the new one?
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["next_try"]
# ## Try something new, or repeat what has worked?
#
# - **Exploitation** means repeating the move with the best average so far.
# - **Exploration** means trying a move that we know little about. Its first results may have been
#   bad luck.
#
# The rule **UCB1** does both. It gives each move a bonus, and then picks the highest score:
#
# $$\text{score} = \text{average} + c \, \sqrt{\frac{\ln N}{n}}$$
#
# Here $n$ is the number of tries of this move, and $N$ is the number of tries of all moves. The
# logarithm $\ln N$ grows very slowly. The constant $c$ says how much to explore, and ours is
# $\sqrt{2}$.


# %%
def ucb(average: float, tries: int, all_tries: int, c: float = sqrt(2)) -> float:
    return average + c * sqrt(log(all_tries) / tries)


# %% [markdown] slideshow={"slide_type": "skip"}
# $\ln N$ is a logarithm, like $\log_2 N$, and it grows very slowly. Python calls it `log`. When we
# try a move, its $n$ goes up, so its bonus goes down. When we try the other moves, $N$ goes up, so
# its bonus slowly goes up again. So no move is forgotten for ever.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: which move does UCB1 try next?
#
# There have been 100 tries, and $c \sqrt{\ln 100}$ is about 3. So the bonus is about $3 / \sqrt{n}$.
#
# | Move | A | B | C |
# |:--|:-:|:-:|:-:|
# | Tries, $n$ | 80 | 16 | 4 |
# | Average | +0.5 | +0.2 | −0.3 |

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;A</summary>
#
# **Not so.** It has the best average, but its bonus is only 0.3. Its score is about 0.8.
#
# </details>
#
# <details>
# <summary>(b)&ensp;B</summary>
#
# **Not so.** Its bonus is about 0.75, so its score is about 0.95.
#
# </details>
#
# <details>
# <summary>(c)&ensp;C</summary>
#
# **Right.** Its bonus is about 1.5, so its score is about 1.2.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Let them compute the three scores in pairs. Then ask what happens to C if it keeps losing.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## UCB1 at work
#
# Three machines each pay +1 or −1. They pay +1 with probability 0.3, 0.5 and 0.7, but the player
# does not know that. UCB1 has 1,000 tries.


# %% jupyter={"source_hidden": true}
# The code for this chart
def try_machines(c: float, dice: Random) -> dict[float, int]:
    tries = {0.3: 0, 0.5: 0, 0.7: 0}
    totals = dict(tries)
    for turn in range(1_000):
        scores = {
            machine: ucb(totals[machine] / n, n, turn, c) if n else float("inf")
            for machine, n in tries.items()
        }
        machine = max(scores, key=scores.__getitem__)
        tries[machine] += 1
        totals[machine] += 1 if dice.random() < machine else -1
    return tries


tries = try_machines(sqrt(2), Random(1))
bars({f"machine {machine}": n for machine, n in tries.items()}, unit="tries")

# %% [markdown]
# It spends most of its tries on the best machine, but it keeps checking the others.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The amount of exploration can be tuned
#
# Books give $c = \sqrt{2} \approx 1.4$ for results from 0 to 1. For ours, from −1 to 1, the matching
# value is 2.8. We test each $c$ in 50 runs. How many of the 1,000 tries go to the best machine?

# %% jupyter={"source_hidden": true}
# The code for this table
counts = []
for c in (0, 1, sqrt(2), 2 * sqrt(2), 10):
    runs = [try_machines(c, Random(seed))[0.7] for seed in range(50)]
    counts.append((f"{c:.1f}", sum(runs) // 50, min(runs)))
table(["c", "on average", "in the worst run"], counts)

# %% [markdown]
# If $c$ is too small, bad luck can hide the best machine. If it is too large, we waste tries. Here
# values from about 1 to 1.4 work well, so we keep 1.4.

# %% [markdown] slideshow={"slide_type": "skip"}
# The bonus is added to the average, so the two must be of a similar size. If every result is ten
# times as large, $c$ must be ten times as large too. The value in the books comes from a proof,
# which must cover the worst case. So for a new game, try several values. That is called
# *tuning* $c$.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask what happens with $c = 0$ if the best machine loses on its first try. That machine may never
# get a second try, and the table's worst run shows it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Now use UCB1 at every node of a tree
#
# We build a game tree, one node at a time. Each node counts its **visits**, and adds up their
# results. The results are for the player to move at that node.


# %%
class Node:
    def __init__(self, position: Game[Any], move: Any = None) -> None:
        self.position = position
        self.move = move
        self.children: list[Self] = []
        self.visits = 0
        self.total = 0

    def average(self) -> float:
        return self.total / self.visits


# %% [markdown]
# **Monte Carlo tree search** repeats four steps: selection, expansion, simulation and
# backpropagation.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 17 min.</summary>
#
# Draw a small tree on the board, with visits and totals. Act out one round of the four steps before
# you show each method. Keep asking whose result each number is.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Steps 1 and 2: select a child, or add a new one
#
# **Selection** picks the child with the highest UCB1 score. A child's average is for the opponent,
# so we change its sign. **Expansion** adds a child for the next move that we have not tried.
# `type(self)` is this node's class.


# %%
# %%add_to Node
def select(self) -> Self:
    def score(child: Node) -> float:
        return ucb(-child.average(), child.visits, self.visits)

    return max(self.children, key=score)


def expand(self) -> Self:
    move = self.position.moves()[len(self.children)]
    child = type(self)(self.position.play(move), move)
    self.children.append(child)
    return child


# %% [markdown] slideshow={"slide_type": "slide"} teaches=["add_playout"]
# ## Steps 3 and 4: play it out, and pass the result up
#
# **Simulation** is a playout from the new node. **Backpropagation** records the result in every
# node on the path. Each node returns the result as its parent sees it.


# %%
# %%add_to Node
def simulate(self, dice: Random) -> int:
    return playout(self.position, dice)


def back_up(self, result: int) -> int:
    self.visits += 1
    self.total += result
    return -result


# %%
node = Node(trap)
node.back_up(node.simulate(Random(1))), node.visits, node.total

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One visit does all four steps
#
# It goes down the tree by selection, until it can add a node. Backpropagation is simply **the way
# back** of the recursion.


# %%
# %%add_to Node
def visit(self, dice: Random) -> int:
    moves = self.position.moves()
    if self.visits == 0 or not moves:
        result = self.simulate(dice)
    elif len(self.children) < len(moves):
        result = self.expand().visit(dice)
    else:
        result = self.select().visit(dice)
    return self.back_up(result)


# %% [markdown]
# The recursion ends, because each call is one move further into the game. Each visit adds at most
# one node.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Repeat it, and play the most visited move
#
# A move with many visits has kept a high score for a long time. That is safer than a high average
# from only a few visits.


# %%
# %%add_to Node
def grow(self, visits: int, dice: Random) -> Self:
    for _ in range(visits):
        self.visit(dice)
    return self


def favourite(self) -> Any:
    return max(self.children, key=lambda child: child.visits).move


# %%
puzzle = TicTacToe("XOO..X.XO")
Node(puzzle).grow(30, Random(1)).favourite()

# %% [markdown]
# Square 3 is the winning move on the first board of the course.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# In the pictures, point out the branch that gets most of the visits. Press C to see the code, and
# change the number of visits live.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The first visits try every move once
#
# This is the tree after 4 visits. The number beside each board counts its visits.


# %% jupyter={"source_hidden": true}
# The code for this picture
def picture(visits: int) -> Any:
    root = Node(puzzle).grow(visits, Random(1))
    counts = {}
    waiting = [root]
    while waiting:
        node = waiting.pop()
        counts[id(node.position)] = node.visits
        waiting += node.children
    return show(root, note=lambda position: counts[id(position)], sideways=False)


picture(4)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Then the tree grows towards the good moves
#
# After 20 visits, the winning move has had more than half of them.

# %% jupyter={"source_hidden": true}
# The code for this picture
picture(20)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Try the tree search on the trap
#
# X's nodes learn the winning reply to a corner. After that, the corners look bad to O, and the
# visits go to the sides.

# %% jupyter={"source_hidden": true}
# The code for this chart
root = Node(trap).grow(2_000, Random(1))
names = {child: "corner" if child.move % 2 == 0 else "side" for child in root.children}
bars(
    {f"{name} {child.move}": child.visits for child, name in names.items()},
    unit="visits",
)

# %% [markdown] slideshow={"slide_type": "skip"}
# With more and more visits, each node spends almost all of them on its best move. So its average
# gets closer and closer to the minimax value. And we can stop at any time, and still have a move.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what if we forget the minus sign?
#
# This version plays 20 games of tic-tac-toe against ours. How many does it lose?


# %%
class Forgetful(Node):
    def back_up(self, result: int) -> int:
        self.visits += 1
        self.total += result
        return result


# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;None: it raises an error</summary>
#
# **Not so.** Every result is still a number, so nothing fails.
#
# </details>
#
# <details>
# <summary>(b)&ensp;A few</summary>
#
# **Not so.** More visits cannot help if the results are for the wrong player.
#
# </details>
#
# <details>
# <summary>(c)&ensp;All, or almost all</summary>
#
# **Right.** A win for X is now recorded as a win for O too, so the averages are useless.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Ask how they would notice this bug if they had no correct version. A good test is a position with
# only one winning move, or a match against a random player.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A match between the two versions
#
# A **player** is any function from a position to a move. In a match, each player starts half of the
# games.

# %% jupyter={"source_hidden": true}
# The code for this table
Player = Callable[[Any], Any]


def searcher(kind: type[Node], visits: int) -> Player:
    dice = Random(1)
    return lambda game: kind(game).grow(visits, dice).favourite()


def duel(game: Game[Any], mover: Player, other: Player) -> int:
    if not game.moves():
        return game.outcome()
    return -duel(game.play(mover(game)), other, mover)


def match(game: Game[Any], ours: Player, rival: Player, games: int) -> list[int]:
    results = [duel(game, ours, rival) for _ in range(games // 2)]
    results += [-duel(game, rival, ours) for _ in range(games // 2)]
    return [results.count(result) for result in (1, 0, -1)]


rows = [
    [kind.__name__, *match(TicTacToe(), searcher(kind, 200), searcher(Node, 200), 20)]
    for kind in (Node, Forgetful)
]
table(["against the correct search", "won", "drew", "lost"], rows)

# %% [markdown]
# With only 200 visits, even the correct search makes some mistakes. But the other one loses every
# game.
#
# This is the most common bug in a tree search. It gives no error, so **only a test can find it.**

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A match against alpha-beta
#
# Now the game is Connect Four. Our search knows only the rules. Its opponent is the finished
# version of lecture 12's player, with an evaluation function and a depth of 2.


# %% jupyter={"source_hidden": true}
# The code for this table
def two_plies(game: ConnectFour) -> Any:
    return best_move(game, depth=2).move


rows = [
    [visits, *match(ConnectFour(), searcher(Node, visits), two_plies, 8)]
    for visits in (20, 400)
]
table(["visits for each move", "won", "drew", "lost"], rows)

# %% [markdown]
# Eight games are a small sample. But more visits clearly make a stronger player. With 400, it is
# about as strong as its opponent, and it has no knowledge of the game.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# A deeper alpha-beta is still very strong at Connect Four, because that game has many short traps.
# Tree search is at its best when there are many moves and no good evaluation.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What AlphaZero adds
#
# AlphaZero (2017) learnt Go and chess from the rules alone. It uses this tree search, and a *neural
# network*: a function that learns from examples.
#
# | Step | Our search | AlphaZero |
# |:--|:--|:--|
# | Selection | every new move gets the same bonus | the network says which moves look good |
# | Simulation | a random playout | the network guesses the value |
# | After the game | it forgets everything | the network learns from the visits and the result |
#
# The search makes the network's play better. Then the network learns from the search, and that
# makes the next search better.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A program that knows only the rules
#
# Play against the course's `monte_carlo`. It is the same search, and it also handles dice.


# %% jupyter={"source_hidden": true}
# The code for this board
def one_second(game: ConnectFour) -> Any:
    return monte_carlo(game, seconds=1.0).move


play(ConnectFour(), opponent=one_second)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Are the rules enough?
#
# Yes. With enough time, a program can play well with no other knowledge.
#
# - A **playout** judges a position with no evaluation function. But an average of playouts assumes
#   a random opponent.
# - **UCB1** balances exploration and exploitation.
# - **Monte Carlo tree search** uses UCB1 at every node, so both players improve. The tree grows
#   where it matters.
#
# | | Alpha-beta | Monte Carlo tree search |
# |:--|:--|:--|
# | It needs | an evaluation function | only the rules |
# | Its tree has | about the same depth everywhere | deep good branches, and short bad ones |
# | It can miss | anything beyond the horizon | a single good move among many bad ones |

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask which of the two they would try first for a game of their own. In the project, they may use
# either.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The class that you built
#
# Here is the whole search in one piece, from the cells that you have run. To save it as a Python
# file, run `whole_class(Node).save("my_tree_search.py")`.

# %% slideshow={"slide_type": "skip"}
whole_class(Node)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## A game with extra turns needs a correction
#
# Our search changes the sign after **every** move. That is right only if the players always take
# turns. After an extra turn, it counts a player's win as a loss for that player. You get no error.
#
# The correction is `for_me`, from [lecture 13](13_chance.ipynb): change the sign only if the player
# has changed. We need it in three places. The first is the playout. We chose $c$ for results from
# −1 to 1, so `max` and `min` also turn a final score into 1, 0 or −1.


# %% slideshow={"slide_type": "skip"}
def for_me(game: Any, child: Any, result: Any) -> Any:
    return result if child.to_move() == game.to_move() else -result


def careful_playout(game: Any, dice: Random) -> Any:
    if not game.moves():
        return max(-1, min(1, game.outcome()))
    child = game.play(dice.choice(game.moves()))
    return for_me(game, child, careful_playout(child, dice))


# %% [markdown] slideshow={"slide_type": "skip"}
# The other two places are selection and the way back. `visit` now returns the result for its own
# player, and the parent decides about the sign. It still calls `back_up` to count the visit, but
# does not use what that returns.


# %% slideshow={"slide_type": "skip"}
class CarefulNode(Node):
    def select(self) -> Self:
        def score(child: Node) -> float:
            average = for_me(self.position, child.position, child.average())
            return ucb(average, child.visits, self.visits)

        return max(self.children, key=score)

    def visit(self, dice: Random) -> int:
        moves = self.position.moves()
        if self.visits == 0 or not moves:
            result: int = careful_playout(self.position, dice)
        else:
            child = self.expand() if len(self.children) < len(moves) else self.select()
            result = for_me(self.position, child.position, child.visit(dice))
        self.back_up(result)
        return result


# %% [markdown] slideshow={"slide_type": "skip"}
# Mancala, the game of [the project](15_project.ipynb), has extra turns. Here the two versions play
# 20 games on a small board, with 50 visits for each move. An *opening* is a few random first moves,
# and each one is played from both sides.

# %% slideshow={"slide_type": "skip"}
versions = {"careful": searcher(CarefulNode, 50), "plain": searcher(Node, 50)}
tournament(Mancala(4, 3), versions, openings=10)

# %% [markdown] slideshow={"slide_type": "skip"}
# The plain version loses every game. It has the wrong sign after extra turns, and its $c$ is too
# small for scores. To use the careful version in your project, run `whole_class(CarefulNode)` in a
# new cell, and copy the code that it shows. Your player then makes a `CarefulNode` for the
# position, calls its `visit` until the time is almost up, and returns its `favourite()`.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Stanisław Ulam and John von Neumann developed the Monte Carlo method in the 1940s. It is named
# after the casino in Monaco. Peter Auer, Nicolò Cesa-Bianchi and Paul Fischer published UCB1 in 2002.
# In 2006, Rémi Coulom gave Monte Carlo tree search its name, and Levente Kocsis and Csaba
# Szepesvári combined it with UCB1. In 2016, AlphaGo used it to beat Lee Sedol, one of the best Go
# players in the world.
#
# **Read more:** Cameron Browne and others, “A Survey of Monte Carlo Tree Search Methods” (2012).
# Richard Sutton and Andrew Barto, *Reinforcement Learning: An Introduction*, chapter 2, on trying
# the new against repeating the good.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given,
# unless the exercise says so. If you are stuck, open one hint at a time. When you have finished,
# compare your answers with the [solutions](solutions/14_monte_carlo.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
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


# %% [markdown] slideshow={"slide_type": "skip"}
# In these exercises, `game` may be over already.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 14.1 Which move is next? (warm-up)
#
# Move `i` has been tried `tries[i]` times, and its results add up to `totals[i]`. The results are
# for the player who chooses. Return the index of the move that UCB1 tries next, with
# $c = \sqrt{2}$. If some moves have never been tried, return the first of them. If several moves
# have the highest score, return the first of those. There is at least one move.
#
# For example, `next_try([40, 3, -1], [80, 16, 4])` is `2`.


# %% slideshow={"slide_type": "skip"}
def next_try(totals: list[int], tries: list[int]) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(next_try)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The formula divides by the number of tries. So deal with the moves that have 0 tries first.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# For each move, compute the average, `total / n`. Add the bonus `sqrt(2 * log(N) / n)`, where `N`
# is the sum of all the tries. Return the index of the highest score.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 14.2 Find the bug (practice)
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


# %% slideshow={"slide_type": "skip"}
def result_of(game: Game[Any], moves: list[Any]) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(result_of)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# `outcome` is for the player to move at the end. When is that the same player as at the start?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Keep a sign that starts at 1, and change it after every move. Multiply the outcome by that sign.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 14.3 What the playouts measure (practice)
#
# Return the exact number that the average of many playouts gets close to. This is the expected
# result for the player to move, if both players choose their moves at random. Return it as a
# `Fraction`. It must be fast for tic-tac-toe.
#
# For example, `random_value(games.Nim((2,)))` is `Fraction(0)`.


# %% slideshow={"slide_type": "skip"}
def random_value(game: Game[Any]) -> Fraction:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(random_value)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from negamax. What replaces `max`, if every move is equally likely?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A finished game gives its outcome. Otherwise, change the sign of each child's value, add them up,
# and divide by the number of moves. Use `@cache`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 14.4 How long is a playout? (exam question)
#
# Return the expected number of moves in one playout from `game`, as an exact `Fraction`. It must be
# fast for tic-tac-toe. Then explain why one playout costs so much less than a full search.
#
# For example, `playout_length(nim)` is `Fraction(5, 2)`.


# %% slideshow={"slide_type": "skip"}
def playout_length(game: Game[Any]) -> Fraction:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(playout_length)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# A length is the same for both players, so no sign changes. What does one move add?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A finished game gives 0. Otherwise, return 1 plus the average of the children's lengths. Use
# `@cache`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 14.5 Add a playout to the tree (exam question)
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


# %% slideshow={"slide_type": "skip"}
def add_playout(node: Tally, moves: list[int], result: int) -> Tally:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(add_playout)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Record the result in `node`, and let a smaller call deal with the child. Which moves does that
# call get, and which result?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Update `visits` and `total`. If there are no moves, you have finished. If the first move has a
# child, go on there with the other moves and `-result`. If not, add a child that has one visit,
# and the total `-result`. In every case, return your own `node`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"} tags=["notebook-only"]
# ## How far have you got?
#
# Run this cell to see which exercises you have passed, and which one comes next.

# %% slideshow={"slide_type": "skip"} tags=["unrun"]
from lib import progress

progress()

# %% [markdown] slideshow={"slide_type": "skip"} tags=["next"]
# Next: [15. Project: a player of your own](15_project.ipynb)
