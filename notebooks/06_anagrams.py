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

# %% [markdown] needs=["05"] slideshow={"slide_type": "slide"}
# # 6. Anagrams
#
# One swap of two letters turns LEMON into its **anagram**, MELON. Now turn the top word into the
# bottom word. Every swap must put a letter in its right place.
#
# **How few swaps do you need? Does it matter which ones you choose?**
#
# *This lecture is optional. No later lecture depends on it.*

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass, replace
from typing import Self

from lib import GameNode, arrows, draw, explore, show, steps, table, whole_class
from lib.boards import Grid

draw(Grid(["BEDCAD", "ABCDDE"]))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# The lecture takes 78 minutes. Give out six letter cards, or let pairs of students work on paper.
# Collect their counts, and see whether they agree.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A puzzle is a game for one player
#
# Its position is the word so far, together with the target word. It has a **goal**, and no outcome.
# We begin with five letters that are all different.


# %%
@dataclass(frozen=True)
class Anagram:
    word: str
    target: str

    def __str__(self) -> str:
        return self.word

    def is_goal(self) -> bool:
        return self.word == self.target


# %%
start = Anagram("BEDCA", "ABCDE")
start.is_goal()

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask the class to list the useful swaps of BEDCA now, before you show the rule.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Which places are wrong?
#
# We count the places from 0, as Python does.


# %%
# %%add_to Anagram
def wrong_places(self) -> list[int]:
    return [i for i in range(len(self.word)) if self.word[i] != self.target[i]]


# %%
Anagram("LEMON", "MELON").wrong_places()

# %% [markdown]
# If every swap were a move, we could swap the same two letters for ever, and the tree would have no
# end. So we allow only swaps that fix a wrong place.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A move brings the correct letter from further right
#
# A move is a pair $(i, j)$ with $i < j$. The letter at $i$ must be wrong, and $j$ must hold the
# letter that belongs at $i$.

# %%
Swap = tuple[int, int]


# %%
# %%add_to Anagram
def moves(self) -> list[Swap]:
    return [
        (i, j)
        for i in self.wrong_places()
        for j in range(i + 1, len(self.word))
        if self.word[j] == self.target[i]
    ]


# %%
start.moves()

# %% [markdown] slideshow={"slide_type": "skip"}
# In `BEDCA`, place 0 needs the A from place 4, and place 2 needs the C from place 3. Place 1 needs
# the B, but the B is on its left, so it has to wait. Taking letters only from the right keeps the
# tree smaller. We will prove that this never costs an extra swap.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# On the next slide, ask why we may change `letters`, after the warning in lecture 5. It is our own
# new copy.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["apply_swaps"]
# ## Playing a swap makes a new word


# %%
# %%add_to Anagram
def play(self, swap: Swap) -> Self:
    i, j = swap
    letters = list(self.word)
    letters[i], letters[j] = letters[j], letters[i]
    return replace(self, word="".join(letters))


def move_name(self, swap: Swap) -> str:
    return f"{swap[0]}↔{swap[1]}"


# %%
start.play((0, 4))

# %% [markdown]
# `replace` copies a dataclass, and changes one field of the copy. `Self` means “the same class as
# `self`”.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## We can use the same tree as before
#
# `GameNode` is the class from [lecture 5](05_game_trees.ipynb), which we now import. It needs only
# `moves` and `play`.

# %%
tree = GameNode(start).generate()
steps(tree)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Every play ends, and it ends at the goal
#
# **It ends.** Give points to each wrong place: 1 for the last place, 2 for the one before it, and
# so on. A move fixes place $i$. It may make place $j$ wrong, but $j$ is further right, so it has
# fewer points. So the total goes down with every move, and it cannot go below zero.
#
# **It cannot get stuck.** Look at the first wrong place. All the letters before it are correct. So
# the letter that it needs must be further right, and that gives us a move.

# %% slideshow={"slide_type": "fragment"}
[str(ending) for ending in explore(start).endings]

# %% [markdown]
# So every leaf is a solution. The only question is how long the solutions are.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# First ask whether the *number* of wrong places always goes down. It does not: from BAA to AAB, the
# move (0, 1) fixes one place and makes another wrong. That is why the places have different points.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: are all solutions equally long?
#
# For `BEDCA`, every play takes three swaps. Now try `AAB` to `ABA`, and `BAA` to `AAB`.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(tree, sideways=True)

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Yes, for both</summary>
#
# **Not so.** In `BAA`, place 0 can take either A. Try each of them.
#
# </details>
#
# <details>
# <summary>(b)&ensp;Only for <code>AAB</code></summary>
#
# **Right.** `BAA` takes one swap or two. It depends on which A you take.
#
# </details>
#
# <details>
# <summary>(c)&ensp;For neither</summary>
#
# **Not so.** `AAB` has only one move: swap the last two letters.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Remind the class of their counts for the first puzzle.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["cycle_lengths"]
# ## Follow each letter to its home
#
# Suppose that no letter repeats. A letter's **home** is its place in the target. Draw an arrow from
# each letter to the letter that sits in its home now: B's home holds E, so B → E. The arrows form
# rings, called **cycles**.


# %%
# %%add_to Anagram
def sitters(self) -> dict[str, str]:
    return dict(zip(self.target, self.word, strict=True))


# %%
arrows(start.sitters())

# %% [markdown] slideshow={"slide_type": "skip"}
# For example, B's home is place 1, and in `BEDCA` the letter E sits there. So B points to E. `zip`
# pairs the two words, place by place. `strict=True` checks that they have the same length.
#
# Each letter has one arrow going out, and one arrow coming in. So if you follow the arrows, you
# must come back to where you started.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 16 min.</summary>
#
# Put five students in a row, with letters. Each points at the student who is in their home. Make a
# swap, and see that only the two students who pointed at those places now point at someone else.
# Count the rings again.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A swap changes just two arrows
#
# An arrow ends at the letter in some place. Swap two letters, and **the two arrows that ended at
# them exchange their ends**. Here we swap B and A. Before, A → B and E → A. After, A → A and E → B.

# %% jupyter={"source_hidden": true}
# The code for this picture
before, after = start, start.play((0, 4))
pictures = [arrows(before.sitters()), arrows(after.sitters())]
draw(pictures, labels=[f"before: {before}", f"after: {after}"], columns=2)

# %% [markdown]
# B and A were in **the same cycle**, and the swap has **split** it in two.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A swap between two cycles joins them
#
# Now we swap B and C. Before, A → B and D → C. After, A → C and D → B. Each arrow used to close its
# own cycle. Now each leads into the other cycle.

# %% jupyter={"source_hidden": true}
# The code for this picture
before, after = start, start.play((0, 3))
pictures = [arrows(before.sitters()), arrows(after.sitters())]
draw(pictures, labels=[f"before: {before}", f"after: {after}"])

# %% [markdown] slideshow={"slide_type": "skip"}
# Here is the reason in general. Say that we swap the letters $x$ and $y$. The arrow that ended at
# $x$ now ends at $y$, and the other way round. Start at $x$, and follow the arrows.
#
# - **If $x$ and $y$ were in the same cycle**, you go on until the arrow that used to end at $y$. It
#   now takes you back to $x$. So you have a cycle without $y$, and the other letters form a second
#   cycle.
# - **If they were in different cycles**, you go all round the cycle of $x$. Its last arrow now
#   takes you to $y$. Then you go all round the cycle of $y$, and its last arrow takes you back to
#   $x$. So there is one long cycle.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The cycles tell us the number of swaps
#
# Say that the word has $n$ letters and $c$ cycles. At the goal every letter points to itself, so
# there are $n$ cycles.
#
# - **Any swap adds at most one cycle.** It splits one cycle, or it joins two. So we need at least
#   $n - c$ swaps, of any kind.
# - **Each of our moves adds exactly one cycle.** It swaps a letter with the letter in its home, and
#   those two are in the same cycle.
#
# > If no letter repeats, **every play takes $n - c$ moves**, and nothing is shorter.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## So we can count the swaps without a tree


# %%
# %%add_to Anagram
def cycles(self) -> int:
    unvisited = self.sitters()
    count = 0
    for letter in self.word:
        if letter in unvisited:
            count += 1
        while letter in unvisited:
            letter = unvisited.pop(letter)
    return count


# %% jupyter={"source_hidden": true}
# The code for this table
rows = []
for puzzle in (start, Anagram("ABCDEF", "FBCDEA"), Anagram("LISTEN", "SILENT")):
    plays = GameNode(puzzle).generate()
    swaps = len(puzzle.word) - puzzle.cycles()
    rows.append((puzzle.word, puzzle.target, swaps, plays.shortest(), plays.longest()))
table(["from", "to", "n - c", "shortest play", "longest play"], rows)

# %% [markdown] slideshow={"slide_type": "skip"}
# The `while` loop goes once round a cycle. `pop(letter)` erases that letter's arrow, and returns
# the letter that it pointed to. For each puzzle in the table, the formula agrees with both the
# shortest and the longest play.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Now let a letter repeat
#
# The target is `DCFED`. Each D can go to either home, and **the plays have different lengths**.

# %%
tree = GameNode(Anagram("CDEFD", "DCFED")).generate()
show(tree, highlight=tree.shortest_leaf()[1])

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Ask the class to find a short play and a long play.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: which B should we take?
#
# Turn the top word into the bottom word. Place 0 needs a B, and there are two.

# %% jupyter={"source_hidden": true}
# The code for this picture
draw(Grid(["ABBC", "BCAB"]))

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;The nearer B</summary>
#
# **Not so.** That gives BABC. The A is in another wrong place, and we need two more swaps.
#
# </details>
#
# <details>
# <summary>(b)&ensp;The farther B</summary>
#
# **Right.** That gives BBAC, and sends the A home too. One more swap finishes it.
#
# </details>
#
# <details>
# <summary>(c)&ensp;Either B</summary>
#
# **Not so.** The two Bs look the same, but the A goes to the place that the B came from.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The tree of `ABBC`
#
# A **greedy** method takes the first good move, and never looks back. Here it needs three swaps.
# The marked play needs only two.

# %%
tricky = GameNode(Anagram("ABBC", "BCAB")).generate()
show(tricky, highlight=tricky.shortest_leaf()[1])

# %% [markdown] slideshow={"slide_type": "skip"}
# A greedy method is fast, because it follows only one path. But you need a proof that it is
# *right*. To show that it is *wrong*, one small example like this is enough.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Someone may suggest that we prefer swaps that fix two places. That is a good rule. But when there
# is no such swap, we still have to choose.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["neighbour_swaps"]
# ## Find the swaps themselves
#
# The best solution is some first move, followed by the best solution from there.


# %%
# %%add_to Anagram
def best_swaps(self) -> list[Swap]:
    options = [[swap, *self.play(swap).best_swaps()] for swap in self.moves()]
    return min(options, key=len, default=[])


# %%
Anagram("ABBC", "BCAB").best_swaps()

# %% [markdown]
# The star in `[swap, *rest]` puts in the items of `rest`, one by one. With `key=len`, `min`
# compares the lists by their lengths.
#
# This is `shortest` from lecture 5, but it returns a list of moves and not a count. The list is
# built on the way back, from the last swap to the first.
#
# It makes no `GameNode`. Its call tree *is* the game tree.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Put `shortest` from lecture 5 beside it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Solve the first puzzle

# %%
opening = Anagram("BEDCAD", "ABCDDE")
puzzle = opening
for swap in opening.best_swaps():
    print(puzzle, puzzle.move_name(swap), puzzle.play(swap))
    puzzle = puzzle.play(swap)

# %% slideshow={"slide_type": "fragment"}
figures = explore(opening)
print(figures.nodes, "nodes,", figures.leaves, "plays")
print(f"from {figures.shortest} to {figures.longest} swaps")

# %% [markdown]
# Many plays make the same swaps in a different order. Do we have to try them all?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Fix only the first wrong place
#
# We must fix it at some time, so let us do it now. The only choice left is which copy of the letter
# to take.


# %%
class Orderly(Anagram):
    def moves(self) -> list[Swap]:
        return [(i, j) for i, j in super().moves() if i == self.wrong_places()[0]]


# %%
Orderly("BEDCAD", "ABCDDE").moves(), opening.moves()

# %% [markdown]
# `Orderly` is a **subclass** of `Anagram`. It **inherits** all the methods of `Anagram`, but it has
# its own `moves`. With `super()`, it can still call the old `moves`.
#
# The inherited `best_swaps` calls `self.moves()`. So on an `Orderly`, it uses the **new** moves.

# %% [markdown] slideshow={"slide_type": "skip"}
# This stays true all the way down the tree. `play` uses `replace`, and `replace` makes an object of
# the same class as `self`. If `play` said `Anagram(…)`, the children would use the old moves again.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Subclasses are new here. Lecture 9 explains them again. Ask which `moves` runs when we call
# `best_swaps` on an `Orderly`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The tree is smaller, and it still has a best play
#
# Only five of the 91 nodes are left. Where there is a real choice, as for `ABBC`, the tree still
# has branches.

# %%
show(Orderly("BEDCAD", "ABCDDE"), sideways=True)

# %%
orderly = Orderly("ABBC", "BCAB")
show(orderly, highlight=orderly.best_swaps(), sideways=True)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Number the copies, and no letter repeats
#
# A solution decides which copy of a letter goes to which home. Write the target as B₁CAB₂. There
# are two ways to number the Bs of `ABBC`:
#
# | Numbered word | Its cycles | Swaps, $n - c$ |
# |:--|:--|:--|
# | A B₁ B₂ C | B₁ → A → B₂ → C → B₁ | 4 − 1 = 3 |
# | A B₂ B₁ C | B₁ → A → B₁ and C → B₂ → C | 4 − 2 = 2 |
#
# With the numbers, all the letters are different, so the cycles tell us the number of swaps.
#
# So we are really searching for **the numbering with the most cycles**.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# This is the hardest part. Use two colours for the Bs, and draw both sets of arrows.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Why `Orderly` always keeps a best solution
#
# Take the numbering with the most cycles.
#
# 1. Every move that sends a numbered letter home adds one cycle. So **any order** of such moves is
#    a shortest solution.
# 2. One of those orders always fixes the first wrong place.
# 3. That play is in the tree of `Orderly`, because `Orderly` tries every copy of the letter that is
#    needed there.
#
# > When we make a tree smaller, we need not keep *every* best play. But we must prove that we keep
# > **one**.

# %% [markdown] slideshow={"slide_type": "skip"}
# Step 3 leaves out a detail. Could the first wrong place hold the right letter with the wrong
# number, such as D₂ in the home of D₁? `Orderly` would see nothing to fix there. But in that case,
# we could exchange the numbers of those two Ds. That would split a cycle, and give a numbering with
# more cycles. We took the numbering with the most cycles, so this cannot happen.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The tree can be very much smaller

# %% jupyter={"source_hidden": true}
# The code for this table
pairs = [("CDEFD", "DCFED"), ("BEDCAD", "ABCDDE"), ("ASTRONOMER", "MOONSTARER")]
pairs.append(("AAAAABBBBB", "BBBBBAAAAA"))
rows = []
for word, target in pairs:
    full, slim = explore(Anagram(word, target)), explore(Orderly(word, target))
    rows.append((word, target, full.nodes, slim.nodes, full.shortest, slim.shortest))
table(["from", "to", "nodes", "orderly nodes", "best", "orderly best"], rows)

# %% [markdown]
# If no letter repeats, `Orderly` has just one move at each step, so its tree is a single path. If a
# letter has many copies, it still has to try them in every order.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the first puzzle
#
# `BEDCAD` becomes `ABCDDE` in **four** swaps if you choose well, and in five if you do not.


# %% jupyter={"source_hidden": true}
# The code for this table
def words(node: GameNode[Anagram], leaf: GameNode[Anagram]) -> list[str]:
    below = [word for child in node.children for word in words(child, leaf)]
    return [node.position.word, *below] if below or node is leaf else []


tree = GameNode(opening).generate()
ends = [tree.shortest_leaf(), tree.longest_leaf()]
table(["swaps", "play"], [(n, " → ".join(words(tree, leaf))) for n, leaf in ends])

# %% [markdown]
# - If no letter repeats, every play takes $n - c$ swaps. We understand the problem, so we need no
#   search.
# - If letters repeat, we must search, because the **greedy** choice can be wrong.
# - **We choose the moves.** The same puzzle can have an endless tree, a large tree or a small tree.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# Go back to the counts from the start. Where do the two plays in the table become different?
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The classes that you built
#
# Here are `Anagram` and `Orderly` in one piece, from the cells that you have run. To save them as a
# Python file, run `whole_class(Orderly).save("my_anagram.py")`.

# %% slideshow={"slide_type": "skip"}
whole_class(Orderly)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# An arrangement of different things is called a *permutation*. Joseph-Louis Lagrange studied
# permutations in 1770, and Augustin-Louis Cauchy developed their theory from 1812. The fewest swaps
# between two permutations, our $n - c$, is called the *Cayley distance*, after Arthur Cayley. When
# letters may repeat, the problem is known to be *NP-hard*. This means that nobody knows a method
# that is always fast.
#
# **Read more:** Thomas Judson, *Abstract Algebra: Theory and Applications*, chapter 5, “Permutation
# Groups”. The book is free online.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/06_anagrams.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from lib import check

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 6.1 Make the swaps (warm-up)
#
# Make the `swaps` in `word`, in order, and return the new word. Each swap is a pair of places, with
# the smaller place first. The list of swaps may be empty.
#
# For example, `apply_swaps("ABBC", [(0, 2), (1, 3)])` is `"BCAB"`.


# %% slideshow={"slide_type": "skip"}
def apply_swaps(word: str, swaps: list[tuple[int, int]]) -> str:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(apply_swaps)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# You cannot change a string, but you can change a list of its letters.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Make a list of the letters. For each swap, exchange two of them. Then join them into a string
# again.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 6.2 The sizes of the cycles (practice)
#
# `word` and `target` are anagrams, and no letter repeats. Return a list of the lengths of all their
# cycles, in any order. A letter that is at home is a cycle of length 1.
#
# For example, `cycle_lengths("BEDCA", "ABCDE")` is `[3, 2]`.


# %% slideshow={"slide_type": "skip"}
def cycle_lengths(word: str, target: str) -> list[int]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(cycle_lengths)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from the lecture's `cycles`. What does its `while` loop do, each time that it runs?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Count the arrows that you erase as you go round each cycle. Keep each count that is not 0.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 6.3 Neighbours only (exam question)
#
# Now you may swap only two letters that are **next to each other**. Return the fewest such swaps
# that turn `word` into its anagram `target`. Letters may repeat. The words may have 30 letters, so
# a search is too slow. When a letter has several copies, explain why the copy that you choose is
# the best.
#
# For example, `neighbour_swaps("ABBC", "BCAB")` is `3`.


# %% slideshow={"slide_type": "skip"}
def neighbour_swaps(word: str, target: str) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(neighbour_swaps)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# How many swaps bring the letter at place `j` to the front? Is it ever useful to swap two equal
# letters?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Find the *nearest* copy of the target's first letter. Its index is the number of swaps that it
# needs. Remove it from the word, and solve the same problem for the rest of the target.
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
# Next: [7. Making change](07_making_change.ipynb)
