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

# %% [markdown] needs=["01"] slideshow={"slide_type": "slide"}
# # 4. Trees
#
# - A cave has many rooms, joined by tunnels. What is the longest walk through it?
# - You have 1,024 cards. How can you sort them without comparing every pair?
# - Four friends want to play. Which teams of two can you pick?
#
# **What do these three problems have in common?**
#
# So far, trees have been pictures of what our functions did. Today they become data.

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from lib import show, steps, table, trace, whole_class

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# The lecture takes 77 minutes. Ask for things that split into branches and never join again:
# folders, the chapters of a book, the brackets in a formula.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A tree is a label and some smaller trees
#
# This definition is recursive. Its base case is a tree with no children.


# %%
class Tree:
    def __init__(self, label: str, *children: "Tree") -> None:
        self.label = label
        self.children = list(children)

    def __repr__(self) -> str:
        return self.label


# %%
Tree("A", Tree("B"), Tree("C")).children

# %% [markdown]
# The star in `*children` collects all the remaining arguments, so a tree can have any number of
# children. `__repr__` tells Python how to show an object.

# %% [markdown] slideshow={"slide_type": "skip"}
# A tree whose nodes can have any number of children is called an **n-ary tree**. The type `"Tree"`
# is in quotes because the class does not exist yet when Python reads that line.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# On the next slide, ask the class to draw the cave from its code, before they look at the picture.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Here is the cave
#
# A room is a **node**, and a tunnel is an **edge**. The entrance is the **root**. A node with no
# children is a **leaf**.

# %%
west = Tree("E", Tree("G", Tree("J")))
east = Tree("F", Tree("H", Tree("K")), Tree("I"))
cave = Tree("A", Tree("B", west, east), Tree("C"), Tree("D"))
show(cave)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Trees use the words of a family
#
# B is the **parent** of E and F. They are its **children**, and they are **siblings**. A node with
# everything below it, like the marked part, is a **subtree**.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(cave, mark=lambda node: node.label in "FHKI")

# %% [markdown] slideshow={"slide_type": "skip"}
# Every node except the root has exactly one parent. So there is exactly one path between any two
# nodes.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["count_leaves"]
# ## Size: ask each child, and add one for yourself


# %%
# %%add_to Tree
@trace
def size(self) -> int:
    return 1 + sum(child.size() for child in self.children)


# %%
cave.size()

# %% [markdown]
# `sum(… for child in self.children)` adds up one value for each child.
#
# Where is the base case? A leaf has no children, so it makes no calls, and the sum of no numbers is 0.
# **This recursion needs no `if`.**
#
# It ends because each child's subtree is smaller than the whole tree.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Some students will want `if not self.children: return 1`. It is not wrong. Add it and delete it,
# to show that nothing changes.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The call tree has the same shape as the tree
#
# There is one call for each node. A recursion that visits every node like this is called a
# **traversal**.

# %%
show(cave.size.trace())

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Height: the longest path down to a leaf
#
# We count its edges. A leaf has height 0. Any other node is one higher than its highest child.


# %%
# %%add_to Tree
@trace
def height(self) -> int:
    return max((1 + child.height() for child in self.children), default=0)


# %%
cave.height(), east.height(), Tree("leaf").height()

# %% [markdown]
# An empty collection has no largest item, so `max` needs a `default`. That is our base case.
#
# Compare this with `size`. The calls are the same. Only the way of **combining** their answers is
# different.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# In the player, ask for each result before it comes back. After the picture of depths, ask which
# depth equals the height of the whole tree (the greatest).
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Heights are computed from the leaves up
#
# A node cannot answer until all its children have answered.

# %%
steps(cave.height.trace())

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["route", "GIVES_UP", "NONE_OR_EMPTY"]
# ## Depth: the distance from the root to one node
#
# A node does not know its parent, so we search from the root. `None` means “not in this subtree”.


# %%
# %%add_to Tree
def depth(self, label: str) -> int | None:
    if self.label == label:
        return 0
    for child in self.children:
        below = child.depth(label)
        if below is not None:
            return below + 1
    return None


# %%
cave.depth("A"), cave.depth("H"), cave.depth("Z")

# %% [markdown] slideshow={"slide_type": "skip"}
# Two mistakes are common here. The first is to write `return child.depth(label)` inside the loop,
# which gives up after the first child. The second is to write `if below:`. That treats a depth of 0
# as “not found”, because Python counts both 0 and `None` as false.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Depth is measured from the root, and height from the leaves

# %% jupyter={"source_hidden": true}
# The code for this picture
show(cave, note=lambda node: f"depth {cave.depth(node.label)}, height {node.height()}")

# %% [markdown] slideshow={"slide_type": "skip"}
# A node's depth depends on the nodes above it, and its height depends on the nodes below it. C and
# J are both leaves, so both have height 0. But C has depth 1, and J has depth 4.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: how long is the longest walk in the cave?
#
# It may start in any room, but it may not use a tunnel twice. Its length is the **diameter** of the
# tree.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(cave)

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;4 edges</summary>
#
# **Not so.** That is the height: the longest walk that *starts at the entrance*. We may start
# anywhere.
#
# </details>
#
# <details>
# <summary>(b)&ensp;5 edges</summary>
#
# **Not so.** J to C is the longest walk *through* the entrance. Does it have to go through the
# entrance?
#
# </details>
#
# <details>
# <summary>(c)&ensp;6 edges</summary>
#
# **Right.** It goes from J up to B, and then down to K. It never visits the root.
#
# </details>
#
# <details>
# <summary>(d)&ensp;8 edges</summary>
#
# **Not so.** J to A and back down to K is 8 edges. But it uses the tunnel between A and B twice.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# Many will assume that the walk must go through the entrance. The habit to teach is this: split all
# the possible answers into cases, and let the recursion handle those that are inside one child.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The longest walk
#
# **It does not have to go through the root.**

# %% jupyter={"source_hidden": true}
# The code for this picture
show(cave, mark=lambda node: node.label in "JGEBFHK")

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["height_and_diameter"]
# ## There are two cases for a walk
#
# If it goes through the root, the best choice is the two longest branches. If not, it stays inside
# one child.


# %%
# %%add_to Tree
def diameter(self) -> int:
    branches = sorted(1 + child.height() for child in self.children)
    through_root = sum(branches[-2:])
    inside = max((child.diameter() for child in self.children), default=0)
    return max(through_root, inside)


# %%
cave.diameter()

# %% [markdown]
# `branches[-2:]` is the last two items, so the two longest branches. Each call sees its own node as
# the root. At A, `through_root` is 4 + 1. At B, it is 3 + 3.

# %% [markdown] slideshow={"slide_type": "skip"}
# If a list has fewer than two items, `[-2:]` gives all that there are. So a node with one child, or
# with none, needs no special case.
#
# This version repeats a lot of work. It computes a node's height again for every node above it. For
# a chain of $n$ nodes, that is about $n^2 / 2$ calls. Exercise 4.4 fixes this.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Now the cards: two sorted piles are easy to merge
#
# The smallest card is at the front of one of the piles. Take it, and compare the front cards again.
# Each comparison places one card, and the last card needs none. So $n$ cards need fewer than $n$
# comparisons.


# %%
def merge(left: list[int], right: list[int]) -> list[int]:
    merged: list[int] = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


# %%
merge([2, 5, 8], [1, 3, 9])

# %% [markdown] slideshow={"slide_type": "skip"}
# To **merge** two piles is to join them into one sorted pile. When one pile is empty, the rest of
# the other pile is already in order. The last line adds it to the end.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# First merge two piles of real cards.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Merge sort: sort each half, then merge
#
# Where do we get two sorted piles? We trust the smaller calls.


# %%
@trace
def merge_sort(cards: list[int]) -> list[int]:
    if len(cards) <= 1:
        return cards[:]
    middle = len(cards) // 2
    left = merge_sort(cards[:middle])
    right = merge_sort(cards[middle:])
    return merge(left, right)


# %%
merge_sort([5, 2, 8, 1, 9, 3, 7, 4])

# %% [markdown]
# One card, or no card, is already sorted. Otherwise, both halves are smaller, so they come back
# sorted. We split the problem, solve the parts, and combine them. This is called **divide and
# conquer**.

# %% [markdown] slideshow={"slide_type": "skip"}
# A slice, such as `cards[:middle]` or `cards[:]`, makes a new list. So the caller's list is never
# changed.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: can the base case be `len(cards) == 0`?
#
# In `factorial`, the base case was 0. What would happen here?
#
# ```python
# if len(cards) == 0:
#     return []
# middle = len(cards) // 2
# left = merge_sort(cards[:middle])
# right = merge_sort(cards[middle:])
# return merge(left, right)
# ```

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;It works, with a few more calls</summary>
#
# **Not so.** Try one card. Its halves are an empty list and *the same card again*.
#
# </details>
#
# <details>
# <summary>(b)&ensp;It fails with a <code>RecursionError</code></summary>
#
# **Right.** One card splits into no cards and one card, so the second call is no smaller.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It loses some cards</summary>
#
# **Not so.** The two slices always hold all the cards. But no answer ever comes back.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Some will believe that the simplest base case always works. In the player, ask before each return
# what the result will be. Nothing is sorted on the way down.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Split on the way down, and merge on the way back

# %%
steps(merge_sort.trace([5, 2, 8, 1, 9, 3]))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The shape of the tree gives the cost
#
# Each level holds each of the $n$ cards at most once. So the merges of one level need fewer than
# $n$ comparisons.

# %%
show(merge_sort.trace([5, 2, 8, 1, 9, 3, 7, 4]))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# Compare it with Hanoi, which also makes two calls. There, each call is smaller by one. Here, each
# call is half the size. That decides the height of the tree, and the height decides the cost.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Halving keeps the tree low
#
# We can halve 8 three times: 4, 2, 1. This number of halvings is the **logarithm**: $\log_2 8 = 3$.
# So $n$ cards need about $\log_2 n$ levels, and at most about $n \log_2 n$ comparisons.

# %% jupyter={"source_hidden": true}
# The code for this table
rows = [(2**h, h, h * 2**h, 2**h * (2**h - 1) // 2) for h in (3, 6, 10, 20)]
table(["cards", "height", "comparisons, at most", "all pairs of cards"], rows)

# %% [markdown]
# In any call tree, the **size** is the number of calls, and the **height** tells us how tall the
# stack gets.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Big O says how fast a cost grows
#
# Often we do not need the exact count. We say that merge sort is $O(n \log n)$. This **big O**
# means: for large $n$, the cost is at most some fixed number times $n \log n$.
#
# | Big O | Name | Example | If $n$ doubles, the cost |
# |:--|:--|:--|:--|
# | $O(\log n)$ | logarithmic | halving $n$ until it is 1 | goes up by one step |
# | $O(n)$ | linear | `size` of a tree | doubles |
# | $O(n \log n)$ | | merge sort | a little more than doubles |
# | $O(n^2)$ | quadratic | comparing all pairs | is four times as large |
# | $O(2^n)$ | exponential | the Towers of Hanoi | is squared |

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Now the team: take the first friend, or leave them
#
# We want to pick $k$ of the friends A, B, C and D. Either A is in the team, or A is not.
#
# | Choice | Still to pick | From |
# |:--|:--|:--|
# | **Take** A | $k - 1$ | B, C, D |
# | **Leave** A | $k$ | B, C, D |
#
# After either choice we have the same problem, with one friend fewer.

# %% [markdown] slideshow={"slide_type": "fragment"}
# There are two base cases.
#
# - If we need nobody else, there is **one** way to finish: add nobody.
# - If we need more people than are left, there is **no** way to finish.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# List the six teams on the board. Put the teams that have A on the left.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["subsets"]
# ## Each call makes one choice


# %%
@trace
def teams(people: str, k: int) -> list[str]:
    if k == 0:
        return [""]
    if len(people) < k:
        return []
    first, rest = people[0], people[1:]
    taking = [first + team for team in teams(rest, k - 1)]
    leaving = teams(rest, k)
    return taking + leaving


# %%
teams("ABCD", 2)

# %% [markdown]
# `[""]` is a list with one team in it: the empty team. `[]` is a list with no teams.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Change `[""]` to `[]` live, and ask why all the teams disappear. Then ask the class to find the
# team AC in the picture: take, leave, take.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## This is a tree of choices
#
# The first branch takes a friend, and the second leaves them. Each leaf with $k = 0$ is a team.

# %%
show(teams.trace("ABC", 2))

# %% [markdown] slideshow={"slide_type": "skip"}
# The recursion ends because `people` gets shorter in each call. It finds each team exactly once,
# because a team decides every choice on the way down. So each team has exactly one path.
#
# The second base case could be just `if not people`. But then the calls would continue even when
# too few people are left. Our test stops them early, so every call that makes more calls leads to
# at least one team.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Count the teams, and Pascal's triangle appears

# %%
for n in range(7):
    counts = [len(teams("ABCDEF"[:n], k)) for k in range(n + 1)]
    print("".join(f"{count:^4}" for count in counts).center(28))

# %% [markdown]
# Teams are also called **combinations**. Their number is “$n$ choose $k$”. It is entry $k$ of row
# $n$, if you count from 0. Each entry is the sum of the two above it: *take* plus *leave*.
#
# $$\binom{n}{k} = \binom{n-1}{k-1} + \binom{n-1}{k}$$

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What the three problems have in common
#
# Each is a tree, and one pattern solves them all. **Ask each child the same question, and then
# combine the answers.**
#
# | Problem | The children | How to combine | Answer |
# |:--|:--|:--|:--|
# | The cave | the next rooms | take the longest | a walk of 6 tunnels |
# | 1,024 cards | the two halves | merge | at most 10,240 comparisons |
# | Teams of two | take, or leave | join the lists | 6 teams |
#
# We stored the cave's tree in objects. The other two trees existed only as calls. In lecture 5 we
# will store a tree of choices, and the choices will be the moves of a game.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask for a fourth row: the total size of a folder, or the value of a formula with brackets. Lab 4b
# gives practice on binary trees.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The class that you built
#
# Here is `Tree` in one piece, from the cells that you have run. To save it as a Python file, run
# `whole_class(Tree).save("my_tree.py")`. Do that before you start the exercises, because they make
# a new `Tree` class.

# %% slideshow={"slide_type": "skip"}
whole_class(Tree)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Arthur Cayley gave trees their name in 1857. John von Neumann invented merge sort in 1945. Big O
# comes from the mathematician Paul Bachmann, in 1894. Pascal's triangle is much older than Blaise
# Pascal: it was known in India, Persia and China centuries before him.
#
# **Read more:** Jeff Erickson, *Algorithms*, chapter 1, “Recursion”. The book is free online.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. Your code must not change a list, a set or a tree that it is given.
# If you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/04_trees.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from lib import check, show


# A new Tree class, without the methods that the lecture added
class Tree:
    def __init__(self, label: str, *children: "Tree") -> None:
        self.label = label
        self.children = list(children)

    def __repr__(self) -> str:
        return self.label


west = Tree("E", Tree("G", Tree("J")))
east = Tree("F", Tree("H", Tree("K")), Tree("I"))
cave = Tree("A", Tree("B", west, east), Tree("C"), Tree("D"))
show(cave)

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4.1 Count the leaves (warm-up)
#
# Return the number of leaves of a `Tree`.
#
# For example, `count_leaves(cave)` is `5`.


# %% slideshow={"slide_type": "skip"}
def count_leaves(tree: Tree) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(count_leaves)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# This function needs an `if`, although `size` did not. What should a single node give?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A node with no children is one leaf. For any other node, add up the leaves of all its children. Do
# not count the node itself.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4.2 Give directions (practice)
#
# Return a list of the labels on the path from the root down to the node called `label`. Include
# both ends. Return `None` if there is no such node. All the labels in the tree are different.
#
# For example, `route(cave, "H")` is `["A", "B", "F", "H"]`.


# %% slideshow={"slide_type": "skip"}
def route(tree: Tree, label: str) -> list[str] | None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(route)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# This is like `depth`, but it returns a list where `depth` returns a number.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the root has the label, the route is just that label. Otherwise, ask each child in turn. When a
# child returns a route, put your own label in front of it. Return `None` only after the loop.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4.3 Find the bug (practice)
#
# `items` holds different numbers, or none. This function should list all their subsets, by *take or
# leave*. But most of the subsets are missing, and the caller's list ends up empty. Find out why,
# and fix it. The subsets may be in any order.
#
# ```python
# def subsets(items):
#     if not items:
#         return [[]]
#     first = items.pop(0)
#     return [[first, *rest] for rest in subsets(items)] + subsets(items)
# ```
#
# For example, `subsets([1, 2])` should be `[[1, 2], [1], [2], []]`.


# %% slideshow={"slide_type": "skip"}
def subsets(items: list[int]) -> list[list[int]]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(subsets)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# What is left in `items` when the second call is made?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# `pop` changes the list that all the calls share. Use `items[0]` and the slice `items[1:]` instead.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4.4 The diameter in one traversal (exam question)
#
# The lecture's `diameter` computes the same heights again and again. Return the pair (height,
# diameter), with only one call for each node. Both numbers count edges.
#
# For example, `height_and_diameter(cave)` is `(4, 6)`.


# %% slideshow={"slide_type": "skip"}
def height_and_diameter(tree: Tree) -> tuple[int, int]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(height_and_diameter)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Suppose that every child gives you both its height and its diameter. Do you need anything else?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Call the function once on each child, and keep the pairs. From the heights, compute your own
# height and the longest walk through the root. The diameters give the longest walk that does not
# use the root.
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
# Next: [Lab 4b: Binary trees](04b_binary_trees.ipynb)
