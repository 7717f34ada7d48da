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
# # 13. Scores, extra turns and dice
#
# In the game of **Pig**, you throw one die as often as you like, and add up the numbers. You may
# stop at any time, and keep your points. But if you throw a 1, you lose them all.
#
# $$\Large 4 \quad 6 \quad 3 \quad 5 \quad \dots$$
#
# **You have 18 points. Should you stop, or throw again?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Any, Self

from lib import alpha_beta, draw, minimax, play, plot, show, solve, table, whole_class
from lib.boards import Grid

# %% [markdown] slideshow={"slide_type": "skip"}
# A *die* is a small cube with the numbers 1 to 6. The plural of this word is *dice*.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# The lecture takes 85 minutes. Play one turn with the whole room and a real die. Everyone stands,
# and sits down when they want to stop. Take a vote on 18 points.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Real games break our three rules
#
# Nim, tic-tac-toe and Connect Four all follow three rules. Many games break at least one of them.
#
# | In those three games | But in many games | Today's example |
# |:--|:--|:--|
# | A game is won, drawn or lost | there is a **score** | a row of coins |
# | The players always take turns | a player can get an **extra turn** | dots and boxes |
# | A player chooses every move | a **die** decides some moves | Pig |
#
# The card game of lecture 11 already had a score. Now we will drop all three rules, one at a time.
# What must change in the solver of [lecture 10](10_minimax.ipynb)?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A game with a score
#
# Two players take turns to take a coin from one end of a row. Each wants more money than the other.
# We store one number, the **lead**: how far the player to move is ahead.


# %%
@dataclass(frozen=True)
class Coins:
    row: tuple[int, ...]
    lead: int = 0

    def __str__(self) -> str:
        return " ".join(map(str, self.row)) or "none"

    def moves(self) -> list[str]:
        return ["left", "right"][: len(self.row)]  # one coin has only one end

    def outcome(self) -> int:
        return self.lead


# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Ask why one number is enough, and why we do not need both players' totals. What one player gains,
# the other loses.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Taking a coin changes the lead
#
# After my move, it is your turn. If I am now 8 ahead, then you are 8 behind. So the lead changes
# its sign.


# %%
# %%add_to Coins
def play(self, end: str) -> Self:
    if end == "left":
        coin, rest = self.row[0], self.row[1:]
    else:
        coin, rest = self.row[-1], self.row[:-1]
    return replace(self, row=rest, lead=-(self.lead + coin))


# %%
coins = Coins((8, 15, 3, 7))
coins.play("left")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: which coin should you take first?
#
# $$\Large 8 \quad 15 \quad 3 \quad 7$$
#
# You want to finish as far ahead as possible, and your opponent plays perfectly.

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;The 8</summary>
#
# **Not so.** That is the greedy move. But then your opponent takes the 15, and you lose by 3.
#
# </details>
#
# <details>
# <summary>(b)&ensp;The 7</summary>
#
# **Right.** Then your opponent must take the 8 or the 3. Either way, you get the 15.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It does not matter</summary>
#
# **Not so.** Think about who gets the 15 in each case.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Let pairs of students play it first. Then point out that `negamax` is exactly the function from
# lecture 10.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["coin_lead"]
# ## Negamax already works with scores
#
# It only compares values and changes their signs. It never needed them to be 1, 0 or −1.


# %%
@cache
def negamax(game: Any) -> int:
    if not game.moves():
        return game.outcome()
    return max(-negamax(game.play(move)) for move in game.moves())


# %%
{end: -negamax(coins.play(end)) for end in coins.moves()}

# %% [markdown]
# The coin on the right wins by 11. The greedy move, the coin on the left, loses by 3.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Each value is the final lead of the player to move

# %%
show(coins, value=negamax, highlight=["right"], depth=2, levels=("First", "Second"))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A game with extra turns
#
# In **dots and boxes**, a move draws one line between two dots. If your line closes a box, you
# score it, and you **must move again**.

# %% jupyter={"source_hidden": true}
# The code for this picture
before = ["+-+-+", "|.|..", "+.+-+"]
after = ["+-+-+", "|A|..", "+-+-+"]
draw(
    [Grid(before, "dots"), Grid(after, "dots")],
    labels=["A to move", "A closes a box, and moves again"],
)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# Play a 2 by 2 game on the board. Go quickly through the next two slides. The only important part
# is the `if` in `play`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A position is the lines that have been drawn
#
# We put the dots, the lines and the boxes on one grid. A box has an odd row and an odd column. A
# line has one odd number and one even number. A `frozenset` is a set that cannot change.

# %%
Line = tuple[int, int]


@dataclass(frozen=True)
class Boxes:
    height: int
    width: int
    drawn: frozenset[Line] = frozenset()
    player: str = "A"
    lead: int = 0

    def moves(self) -> list[Line]:
        rows, cols = range(2 * self.height + 1), range(2 * self.width + 1)
        lines = [(r, c) for r in rows for c in cols if (r + c) % 2 == 1]
        return [line for line in lines if line not in self.drawn]


# %% [markdown] slideshow={"slide_type": "slide"}
# ## Count the closed boxes
#
# A box is closed if all four of its sides have been drawn. For sets, `a <= b` means that every item
# of `a` is in `b`.


# %%
# %%add_to Boxes
def closed(self) -> int:
    count = 0
    for r in range(1, 2 * self.height, 2):
        for c in range(1, 2 * self.width, 2):
            if {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} <= self.drawn:
                count += 1
    return count


def outcome(self) -> int:
    return self.lead


# %%
one_box = Boxes(1, 1)
one_box.moves(), one_box.closed()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## If you close a box, it is still your turn
#
# So the position must say whose turn it is. The method `to_move` tells us. `|` joins two sets.


# %%
# %%add_to Boxes
def play(self, line: Line) -> Self:
    after = replace(self, drawn=self.drawn | {line})
    gained = after.closed() - self.closed()
    if gained > 0:
        return replace(after, lead=self.lead + gained)
    other = "B" if self.player == "A" else "A"
    return replace(after, player=other, lead=-self.lead)


def to_move(self) -> str:
    return self.player


# %%
end = one_box.play((0, 1)).play((1, 0)).play((1, 2)).play((2, 1))
end.to_move(), end.outcome()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what does `negamax` say about one box?
#
# There are four lines. A draws the first and the third. So B draws the fourth, closes the box, and
# wins by 1. It is still B's turn at the end, so the outcome is +1.
#
# ```python
# def negamax(game):
#     if not game.moves():
#         return game.outcome()
#     return max(-negamax(game.play(move)) for move in game.moves())
# ```

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;−1, a loss for A</summary>
#
# **Not so.** That is the true value. But count how many times `negamax` changes the sign.
#
# </details>
#
# <details>
# <summary>(b)&ensp;+1, a win for A</summary>
#
# **Right.** It changes the sign four times, but the player has changed only three times.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It raises an error</summary>
#
# **Not so.** Nothing fails. It gives a wrong answer with no warning, which is much worse.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Write the four positions in a column, with the player to move beside each. Let the class pass the
# +1 up by hand.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["turn_value"]
# ## When should the sign change?
#
# **Only when the player changes.** `for_me` turns a child's value into a value for the player who
# made the move.


# %%
def for_me(game: Any, child: Any, value: Any) -> Any:
    return value if child.to_move() == game.to_move() else -value


@cache
def best_lead(game: Any) -> int:
    if not game.moves():
        return game.outcome()
    children = [game.play(move) for move in game.moves()]
    return max(for_me(game, child, best_lead(child)) for child in children)


# %%
negamax(one_box), best_lead(one_box)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Who wins the small boards?

# %%
sizes = [(1, 1), (1, 2), (1, 3), (2, 2)]
rows = [(f"{h} by {w}", best_lead(Boxes(h, w))) for h, w in sizes]
table(["boxes", "lead of the first player"], rows)

# %% [markdown]
# The first player wins the 2 by 2 board, by three boxes to one.
#
# The recursion still ends, because every move draws a line. An extra turn does not change that.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["expected_prize", "FLOATS"]
# ## What is a throw of a die worth?
#
# A die does not choose the best move for you, or the worst. So we take neither the maximum nor the
# minimum. We take the average.
#
# The **expected value** is the average result over very many tries. Multiply each result by its
# **probability**, and add them up:
#
# $$\tfrac16 \times 1 + \tfrac16 \times 2 + \dots + \tfrac16 \times 6 = \tfrac72$$

# %%
DIE = {face: Fraction(1, 6) for face in range(1, 7)}
print(sum(probability * face for face, probability in DIE.items()))

# %% [markdown]
# A `Fraction` is exact, where a `float` would be rounded. No single throw gives $3\frac12$, but the
# average does.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# If probability is new to the class, throw a die twenty times, and compute the average. Then offer
# the game on the next slide: you win the number on the die, but you may throw again once.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A game against a die
#
# You win the number on the die. But you may throw again, if you have throws left. `face` is 0 while
# the die is in the air. Then `chances` gives the probability of each move.


# %%
@dataclass(frozen=True)
class Throws:
    left: int
    face: int = 0

    def __str__(self) -> str:
        return f"a {self.face}" if self.face else "throw"

    def chances(self) -> dict[int, Fraction]:
        return DIE if self.face == 0 else {}

    def to_move(self) -> str:
        return "you"  # there is only one player


# %% [markdown] slideshow={"slide_type": "slide"}
# ## Sometimes the die moves, and sometimes you do


# %%
# %%add_to Throws
def moves(self) -> list[Any]:
    if self.chances():
        return list(self.chances())
    return ["keep", "again"] if self.left > 0 else []


def play(self, move: Any) -> Self:
    if move == "keep":
        return replace(self, left=0)
    if move == "again":
        return replace(self, face=0)
    return replace(self, left=self.left - 1, face=move)


def outcome(self) -> int:
    return self.face


# %% [markdown] slideshow={"slide_type": "slide"}
# ## The tree has a new kind of node
#
# At a **chance node**, the die decides. Each of its edges shows a probability. This is the top of
# the tree for two throws.

# %%
show(Throws(2), depth=2)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Expectimax takes the average at chance nodes
#
# Where a player chooses, take the best value, as before. Where the die decides, take the expected
# value. This is **expectimax**.


# %%
@cache
def expectimax(game: Any) -> Fraction:
    if not game.moves():
        return Fraction(game.outcome())
    values = {}
    for move in game.moves():
        child = game.play(move)
        values[move] = for_me(game, child, expectimax(child))
    if game.chances():
        return Fraction(sum(p * values[move] for move, p in game.chances().items()))
    return max(values.values())


# %%
print(expectimax(Throws(1)), expectimax(Throws(2)))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# Check 17/4 by hand with the picture. You keep 4, 5 or 6, and throw again on 1, 2 or 3. So the
# value is (4 + 5 + 6 + 3 × 3.5) / 6.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## With one throw left, when should you keep your number?
#
# The last throw is worth 7/2. So you keep a 4, a 5 or a 6.

# %%
show(Throws(2), depth=2, value=expectimax)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: you throw a 4, and have two more throws
#
# One throw is worth 7/2, which is 3.5. A game of two throws is worth 17/4, which is 4.25. Should
# you keep your 4?

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Yes: 4 is more than 3.5</summary>
#
# **Not so.** That would be right with only one throw left. With two, you can throw again after a
# bad number.
#
# </details>
#
# <details>
# <summary>(b)&ensp;No: 4 is less than 4.25</summary>
#
# **Right.** If you throw again, you are at the start of a game of two throws. That game is worth
# more than 4.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It is just luck</summary>
#
# **Not so.** One game is luck. But over many games, one choice wins more than the other.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# This is “trust the smaller call” again: the rest of the game is a smaller game, and we know its
# value.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The value of one, two and three throws

# %%
for throws in (1, 2, 3):
    value = expectimax(Throws(throws))
    print(f"with {throws}: {value}, which is about {float(value):.2f}")

# %% [markdown]
# A value is now a promise about the **average**, and not about each game. You can make the best
# move, and still have bad luck.
#
# The course's `solve` also understands scores, `to_move` and `chances`.

# %%
print(solve(coins).value, solve(one_box).value, solve(Throws(3)).value)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## With dice, the size of a score matters
#
# Minimax only compares scores. You can change them in any way that keeps their order, and the best
# move stays the same. That is not true for an average.
#
# | A sure prize | Or toss a coin for | The coin is worth | Best choice |
# |:-:|:-:|:-:|:--|
# | 3 | 1 or 4 | 2.5 | the sure prize |
# | 3 | 1 or 40 | 20.5 | the coin |
#
# In both rows, the three prizes are in the same order. But the best choice is different.

# %% [markdown] slideshow={"slide_type": "fragment"}
# For the same reason, **our alpha-beta does not work at a chance node**. If the first side of the
# coin gives 1, we cannot stop. The other side might give 40.

# %% [markdown] slideshow={"slide_type": "skip"}
# The course's `alpha_beta` stays right in a simple way: at a chance node, it searches every child
# with the full window (−∞, ∞). So it always agrees with `minimax`, which makes no cut-offs at all.

# %% slideshow={"slide_type": "skip"}
for game in (coins, one_box, Throws(3)):
    print("minimax:", minimax(game), " alpha-beta:", alpha_beta(game))

# %% [markdown] slideshow={"slide_type": "skip"}
# If you know that all scores are within some limits, you can make some cut-offs at chance nodes.
# But there are far fewer of them than in a game without dice.
#
# An evaluation function needs more care too. It is not enough that better positions get higher
# numbers. The numbers should be in proportion to what you can expect to win.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Ask whether they would really toss the coin for 1 or 40 million euros, against a sure 3 million.
# An expected value is the right guide when you play many times.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Now we can write Pig
#
# One turn of Pig is a game for one player. `stage` says what happens next.


# %%
@dataclass(frozen=True)
class Pig:
    points: int = 0
    stage: str = "choose"  # or "throw", or "over"

    def __str__(self) -> str:
        return f"{self.points} points"

    def to_move(self) -> str:
        return "you"

    def chances(self) -> dict[int, Fraction]:
        return DIE if self.stage == "throw" else {}

    def outcome(self) -> int:
        return self.points


# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# On the next slide, ask why we need the limit of 50 points. Without it, a lucky player could throw
# for ever, and the recursion would have no base case. Change it to 30 or 80, and see that the value
# stays the same.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The moves of Pig
#
# Every play must end, so we make the player stop at 50 points. Stopping is called **holding**.


# %%
# %%add_to Pig
def moves(self) -> list[Any]:
    if self.stage == "choose":
        return ["hold", "throw"] if self.points < 50 else ["hold"]
    return list(self.chances())


def play(self, move: Any) -> Self:
    if move == "hold":
        return replace(self, stage="over")
    if move == "throw":
        return replace(self, stage="throw")
    if move == 1:
        return replace(self, points=0, stage="over")
    return replace(self, points=self.points + move, stage="choose")


# %% [markdown] slideshow={"slide_type": "slide"}
# ## Try a turn
#
# <span class="notebook-only">Run the cell.</span> The board throws the die for you.

# %%
play(Pig())

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["pig_points"]
# ## What do you gain by throwing again?
#
# For each number of points, we compare the value of throwing with the value of holding.

# %% jupyter={"source_hidden": true}
# The code for this chart
gains = {n: float(expectimax(Pig(n, "throw")) - n) for n in range(10, 31)}
lines = {"throw": gains, "hold": dict.fromkeys(gains, 0.0)}
plot(lines, x="points so far", y="expected gain")

# %% [markdown] slideshow={"slide_type": "fragment"}
# One face loses your $n$ points, and the other five add $2 + 3 + 4 + 5 + 6 = 20$. They balance at
# $n = 20$.

# %% [markdown] slideshow={"slide_type": "skip"}
# The two lines cross at 20, and there is a simple reason. With probability $\frac16$, you lose your
# $n$ points. The other five faces add $2 + 3 + 4 + 5 + 6 = 20$ points between them. So one more
# throw gains $\frac{20 - n}{6}$ on average, if you hold after it. That is positive below 20, and
# negative above 20.
#
# Above 20, you never want to throw. So our limit of 50 points does not change the value.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the 18 points

# %%
print("hold:", 18, "  throw:", round(float(expectimax(Pig(18, "throw"))), 2))
turn = expectimax(Pig())
print("a whole turn is worth", turn, "which is about", round(float(turn), 2))

# %% [markdown]
# Throw again, and **hold at 20**. Here is all that we changed today.
#
# | If the game has | the position needs | and the search |
# |:--|:--|:--|
# | a score | any number from `outcome` | stays the same |
# | extra turns | `to_move` | changes the sign only when the player changes |
# | dice | `chances` | takes the expected value at chance nodes |

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Go back to the vote. Holding at 20 gives the most points for one turn. In a race to 100 against an
# opponent, it is not always the best way to win.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The program that you built
#
# Here are the four games and expectimax in one piece, from the cells that you have run. To save
# them as a Python file, add `.save("my_games.py")` to the line below.

# %% slideshow={"slide_type": "skip"}
whole_class(Coins, Boxes, Throws, Pig, expectimax)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# In 1654, Blaise Pascal and Pierre de Fermat exchanged letters about how to share the prize of an
# unfinished game of chance. Their answer was an expected value. Édouard Lucas, who invented the
# Towers of Hanoi, also published dots and boxes. Donald Michie proposed expectimax in 1966. John
# Scarne described the game of Pig in 1945.
#
# **Read more:** Todd Neller and Clifton Presser, “Optimal Play of the Dice Game Pig” (2004). It
# solves the whole game for two players, where holding at 20 is not always best.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/13_chance.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from fractions import Fraction
from functools import cache
from typing import Any

from lib import check, draw, games

small = games.Mancala(pits=2, seeds=2)  # a game with a score and extra turns
draw(small)

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 13.1 An expected value (warm-up)
#
# `prizes` is a dictionary that maps each possible prize to its probability. A prize may be
# negative. The probabilities are `Fraction`s, and they add up to 1. Return the expected prize, as
# an exact `Fraction`.
#
# For example, `expected_prize({0: Fraction(3, 4), 10: Fraction(1, 4)})` is `Fraction(5, 2)`.


# %% slideshow={"slide_type": "skip"}
def expected_prize(prizes: dict[int, Fraction]) -> Fraction:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(expected_prize)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The prizes are not all equally likely, so a plain average is wrong.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Multiply each prize by its probability, and add up the results. Do not divide by anything.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 13.2 A long row of coins (practice)
#
# Return the lead of the first player in the game of coins, if both play perfectly. The row may be
# empty, or it may have up to 30 coins.
#
# For example, `coin_lead((8, 15, 3, 7))` is `11`.


# %% slideshow={"slide_type": "skip"}
def coin_lead(row: tuple[int, ...]) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(coin_lead)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# After you take a coin, your opponent is the first player of a shorter row. How does their lead
# there change your lead?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Your lead is the coin that you take, minus `coin_lead` of the rest. Try both ends, and take the
# better one. Use `@cache`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 13.3 Find the bug (practice)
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


# %% slideshow={"slide_type": "skip"}
def turn_value(game: Any) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(turn_value)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The values of the children are not all for the same player. Can you compare them as they are?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# First turn each child's value into a value for the player who is moving now. Only then take the
# maximum.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 13.4 Hold at another number (exam question)
#
# A player of Pig throws until they have at least `target` points, and then holds. Return the
# expected points of one such turn, as an exact `Fraction`. The target may be from 0 to 60. Then
# find the best targets. Why are there two?
#
# For example, `pig_points(1)` is `Fraction(10, 3)`.


# %% slideshow={"slide_type": "skip"}
def pig_points(target: int) -> Fraction:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(pig_points)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Write a helper function that takes the points so far. The player has no choices, so you need no
# `max`.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the points have reached the target, return them. Otherwise, add up the results for the faces 2
# to 6, and divide by 6. A 1 gives nothing. Use a memo.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## On paper
#
# In an exam, you have no computer. Copy the picture on to paper, and fill it in. Only then open the
# answer.
#
# Every number in this tree is the score for Max, so do not change any signs. Work from the leaves
# up.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 13.5 Fill in a tree with chance

# %% slideshow={"slide_type": "skip"}
from lib import question

question("expectimax", seed=1)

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
# Next: [14. Monte Carlo tree search](14_monte_carlo.ipynb)
