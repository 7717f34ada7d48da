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

# %% [markdown] needs=["04"] slideshow={"slide_type": "slide"}
# # Lab 4b: Binary trees
#
# Binary search is fast, but it needs a sorted list, and adding a number to the middle of a list is
# slow. In this tree, every number has smaller ones on its left and larger ones on its right.
#
# **With 500 numbers in such a tree, how many steps does it take to find one, or to add one?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass
from random import Random
from types import SimpleNamespace
from typing import Any

from lib import draw, show, steps, table, trace


def twig(value: int, left: object = None, right: object = None) -> object:
    return SimpleNamespace(value=value, left=left, right=right)


show(twig(5, twig(2, twig(1), twig(4)), twig(8, None, twig(9))))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 2 min.</summary>
#
# The lab takes 80 minutes: about 30 for the slides, and the rest for the exercises. Ask the class
# how they would look for 4 in this tree, and where they would add 7.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A binary tree is empty, or it is a node with two subtrees
#
# Each node has a value, a **left subtree** and a **right subtree**. We write the **empty tree** as
# `None`.


# %%
@dataclass(frozen=True)
class Node:
    value: Any
    left: "Node | None" = None
    right: "Node | None" = None


Tree = Node | None

# %%
tree = Node(5, Node(2, Node(1), Node(4)), Node(8, None, Node(9)))
tree.right

# %% [markdown]
# From the three lines in the class, `@dataclass` writes `__init__`, `==` and a printed form for us.
# With `frozen=True`, a node can never be changed.

# %% [markdown] slideshow={"slide_type": "skip"}
# This `tree` is the one in the first picture. `= None` lets us leave out an empty subtree, so
# `Node(9)` is a leaf. The type `Any` allows a value of any kind, and the type `Node | None` means
# “a node, or `None`”.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Let the class match the brackets in `tree` with the first picture.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["count_larger", "holds", "tree_sum", "count_levels"]
# ## The empty tree is the base case
#
# Almost every function on a binary tree has this form: answer for `None`, ask both subtrees, and
# combine their answers.


# %%
@trace
def size(tree: Tree) -> int:
    if tree is None:
        return 0
    left = size(tree.left)
    right = size(tree.right)
    return 1 + left + right


# %%
size(tree)

# %% [markdown]
# Do not test whether a child exists before you call it. Make the call, and let the base case
# answer.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["leaf_values"]
# ## A leaf makes two calls too
#
# Both are calls on the empty tree, and both return 0.

# %%
steps(size.trace(Node(2, Node(1), Node(4))))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Left and right are different
#
# To make a tree of $n$ nodes, take one node for the root, and share the others between the two
# sides.


# %%
def shapes(n: int) -> list[Tree]:
    if n == 0:
        return [None]
    found: list[Tree] = []
    for on_left in range(n):
        for left in shapes(on_left):
            for right in shapes(n - 1 - on_left):
                found.append(Node("●", left, right))
    return found


# %% slideshow={"slide_type": "fragment"}
[len(shapes(n)) for n in range(6)]

# %% [markdown]
# These are the numbers of shapes with 0 to 5 nodes. They are called the **Catalan numbers**.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask the class to draw all the shapes with three nodes before you show the counts. Many will find
# only two, because they do not tell left from right.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The five shapes with three nodes

# %%
draw([show(shape) for shape in shapes(3)], columns=5)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: in which order does `visit(tree)` print?
#
# ```python
# def visit(tree):
#     if tree is not None:
#         visit(tree.left)
#         print(tree.value, end=" ")
#         visit(tree.right)
# ```

# %% jupyter={"source_hidden": true}
# The code for this picture
show(tree)

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;5, 2, 1, 4, 8, 9</summary>
#
# **Not so.** The root is called first, but it prints only after its left call.
#
# </details>
#
# <details>
# <summary>(b)&ensp;1, 2, 4, 5, 8, 9</summary>
#
# **Right.** Each node prints after all of its left subtree, and before its right.
#
# </details>
#
# <details>
# <summary>(c)&ensp;1, 4, 2, 9, 8, 5</summary>
#
# **Not so.** That needs the `print` after both calls.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Draw a line round the outside of the tree. It passes each node three times: on its left, under it
# and on its right. These are the three traversals.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["weight_prints", "preorder"]
# ## Three ways to visit every node
#
# A **traversal** visits each node once. The three traversals differ only in where the node's own
# value goes.


# %%
def inorder(tree: Tree) -> list[Any]:
    if tree is None:
        return []
    return inorder(tree.left) + [tree.value] + inorder(tree.right)


inorder(tree)

# %% [markdown]
# | Traversal | Order | Our tree |
# |:--|:--|:--|
# | **Preorder** | **value**, left, right | 5, 2, 1, 4, 8, 9 |
# | **Inorder** | left, **value**, right | 1, 2, 4, 5, 8, 9 |
# | **Postorder** | left, right, **value** | 1, 4, 2, 9, 8, 5 |

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A formula is a tree
#
# In an **expression tree**, the leaves are numbers, and every other node is an operator.

# %%
formula = Node("*", Node("+", Node(1), Node(2)), Node("-", Node(9), Node(5)))
show(formula)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Ask which operator is computed first, and which last. Then ask which traversal that is
# (postorder).
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## To compute a formula, compute both sides first
#
# This is a postorder traversal. The base case is a leaf: a number, with nothing to compute.


# %%
@trace
def evaluate(node: Node) -> int:
    if node.left is None or node.right is None:
        return node.value
    left, right = evaluate(node.left), evaluate(node.right)
    if node.value == "+":
        return left + right
    if node.value == "-":
        return left - right
    return left * right


# %%
evaluate(formula)

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["postfix"]
# ## To print a formula, put the operator in the middle
#
# This is an inorder traversal. The brackets keep the shape of the tree.


# %%
def written(node: Node) -> str:
    if node.left is None or node.right is None:
        return str(node.value)
    return f"({written(node.left)} {node.value} {written(node.right)})"


# %%
print(written(formula), "=", evaluate(formula))

# %% [markdown]
# Python does the opposite when it reads your program: it turns the text into a tree.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["smallest_value", "values_between", "is_search_tree"]
# ## In a search tree, one side is enough
#
# In a **binary search tree**, all the values in a node's left subtree are smaller than its own
# value, and all those in its right subtree are larger. So a search follows a single path.


# %%
@trace
def contains(tree: Tree, wanted: int) -> bool:
    if tree is None:
        return False
    if wanted < tree.value:
        return contains(tree.left, wanted)
    if wanted > tree.value:
        return contains(tree.right, wanted)
    return True


# %%
contains(tree, 4), contains(tree, 7)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Stress “all the values”, and not only the two children. Exercise 4b.9 depends on it. Ask where the
# search for 7 ends: that is where 7 must be added.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["mirror_tree"]
# ## Insert a value where the search for it ends
#
# A node cannot be changed, so `insert` returns a new tree. Only the nodes on one path are new.


# %%
def insert(tree: Tree, value: int) -> Node:
    if tree is None:
        return Node(value)
    if value < tree.value:
        return Node(tree.value, insert(tree.left, value), tree.right)
    if value > tree.value:
        return Node(tree.value, tree.left, insert(tree.right, value))
    return tree  # the value is there already


# %%
draw([show(tree), show(insert(tree, 7))], labels=["before", "with 7"])

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what is the shape of `build([1, 2, 3, 4, 5])`?
#
# `build` starts with the empty tree, and inserts the values one after another.


# %%
def build(values: list[int]) -> Tree:
    tree: Tree = None
    for value in values:
        tree = insert(tree, value)
    return tree


# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;A low tree, with 3 at the root</summary>
#
# **Not so.** The first value becomes the root, and `insert` never moves it.
#
# </details>
#
# <details>
# <summary>(b)&ensp;One long path, to the right</summary>
#
# **Right.** Each value is larger than all the earlier ones, so it always goes right.
#
# </details>
#
# <details>
# <summary>(c)&ensp;One long path, to the left</summary>
#
# **Not so.** A value goes left only if it is smaller than the node's value.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Many expect a sorted input to be the best case. Build the tree by hand.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["balanced_tree"]
# ## The same values, in two orders
#
# **A sorted input makes a chain**, so a search may look at every value. A low tree is called
# **balanced**.

# %%
mixed, in_order = build([3, 1, 4, 2, 5]), build([1, 2, 3, 4, 5])
draw([show(mixed), show(in_order)], labels=["3 1 4 2 5", "1 2 3 4 5"])

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Quicksort makes the same tree
#
# **Quicksort** takes the first value as its **pivot**. It sorts the smaller values and the larger
# values, and puts the pivot between them.


# %%
@trace
def quicksort(values: list[int]) -> list[int]:
    if not values:
        return []
    pivot, rest = values[0], values[1:]
    smaller = [value for value in rest if value < pivot]
    larger = [value for value in rest if value >= pivot]
    return quicksort(smaller) + [pivot] + quicksort(larger)


# %%
quicksort([3, 1, 4, 2, 5]), inorder(build([3, 1, 4, 2, 5]))

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Compare the last line with `inorder`. Ask which input is the worst for this quicksort (a sorted
# one).
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Each pivot is a node of the search tree
#
# The first value in each call is its pivot: 3 at the root, then 1 and 4, then 2 and 5. Each call on
# `[]` is an empty subtree. So a sorted input is the worst case for this quicksort too.

# %%
show(quicksort.trace([3, 1, 4, 2, 5]))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the 500 numbers
#
# We build two search trees from the same numbers, and count the calls that find each number.

# %% jupyter={"source_hidden": true}
# The code for this table
numbers = list(range(500))
shuffled = Random(1).sample(numbers, len(numbers))


def calls_to_find(tree: Tree, wanted: int) -> int:
    calls = 1
    while tree is not None and tree.value != wanted:
        tree = tree.left if wanted < tree.value else tree.right
        calls += 1
    return calls


rows = []
for name, order in [("shuffled", shuffled), ("sorted", numbers)]:
    search_tree = build(order)
    costs = [calls_to_find(search_tree, number) for number in numbers]
    rows.append((name, round(sum(costs) / len(costs)), max(costs)))
table(["the numbers were inserted", "calls on average", "calls at most"], rows)

# %% [markdown]
# **The cost is the length of a path, so the shape decides.** A shuffled input gives a tree that is
# nearly balanced. Real libraries use search trees that balance themselves after each insertion.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 47 min.</summary>
#
# Exercises. Everyone should finish A, B, C and 1 to 7. Exercises 1 to 5 all have the form of
# `size`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Tony Hoare invented quicksort in 1959, and published it in 1961. In 1962, Georgy Adelson-Velsky
# and Evgenii Landis published the first search tree that balances itself, the *AVL tree*.
#
# **Read more:** Pat Morin, *Open Data Structures*, chapter 6, “Binary Trees”. The book is free
# online. Sequence A000108 in the On-Line Encyclopedia of Integer Sequences lists many other things
# that the Catalan numbers count.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# The first three exercises are small steps: you trace a function, fill in a line and find a bug. In
# the others, replace `raise NotImplementedError` with your own code. Run your cell, and then run
# the `check` cell below it. Your code must not change a list, a set or a tree that it is given. If
# you are stuck, open one hint at a time. When you have finished, compare your answers with the
# [solutions](solutions/04b_binary_trees.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
# %load_ext lib
from dataclasses import dataclass
from typing import Any

from lib import check, show


@dataclass(frozen=True)
class Node:
    value: Any
    left: "Node | None" = None
    right: "Node | None" = None


Tree = Node | None
tree = Node(5, Node(2, Node(1), Node(4)), Node(8, None, Node(9)))
formula = Node("*", Node("+", Node(1), Node(2)), Node("-", Node(9), Node(5)))
show(tree)

# %% [markdown] slideshow={"slide_type": "skip"}
# An argument of the type `Tree` may be the empty tree, `None`. A list may be empty too.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.A Trace by hand (first step)
#
# Which numbers does `weight(tree)` print, for the `tree` of the set-up cell? Work it out on paper,
# and do not run it. Write the numbers in the list below, in the order in which they are printed.
#
# ```python
# def weight(tree):
#     if tree is None:
#         return 0
#     left = weight(tree.left)
#     print(left)
#     right = weight(tree.right)
#     return left + tree.value + right
# ```
#
# For example, if it printed 5 and then 2, you would write `return [5, 2]`.


# %% slideshow={"slide_type": "skip"}
def weight_prints() -> list[int]:
    return []


# %% slideshow={"slide_type": "skip"}
check(weight_prints)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# There are two questions. What does each node print? And in which order do the nodes print?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Each node prints the sum of its left subtree, which is 0 if that is empty. It prints between its
# two calls, so the nodes take their turns in inorder.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.B Fill in the missing line (first step)
#
# This function should return how many of the values in `tree` are larger than `limit`. It may be
# any binary tree. One line is missing. Write it in place of `raise NotImplementedError`.
#
# For example, `count_larger(tree, 3)` is `4`.


# %% slideshow={"slide_type": "skip"}
def count_larger(tree: Tree, limit: int) -> int:
    if tree is None:
        return 0
    here = 1 if tree.value > limit else 0
    left = count_larger(tree.left, limit)
    raise NotImplementedError  # the missing line


# %% slideshow={"slide_type": "skip"}
check(count_larger)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# A tree has three parts. Two of them have been counted.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Return the sum of `here`, `left` and a call on the right subtree.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.C Find the bug (first step)
#
# This function should return whether `wanted` is anywhere in `tree`, which may be any binary tree.
# It has one mistake. Find a smallest tree that fails, and then fix the function.
#
# For example, `holds(tree, 9)` should be `True`, and `holds(tree, 7)` should be `False`.


# %% slideshow={"slide_type": "skip"}
def holds(tree: Tree, wanted: int) -> bool:
    if tree is None:
        return False
    if tree.value == wanted:
        return True
    if tree.left is not None:
        return holds(tree.left, wanted)
    return holds(tree.right, wanted)


# %% slideshow={"slide_type": "skip"}
check(holds)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Try `Node(1, Node(2), Node(3))`, and look for each of its three values.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the left subtree says no, the right subtree may still say yes. Return early only for a yes.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.1 Add up the values (warm-up)
#
# Return the sum of all the values in `tree`. They are whole numbers. The sum of the empty tree is 0.
#
# For example, `tree_sum(tree)` is `29`.


# %% slideshow={"slide_type": "skip"}
def tree_sum(tree: Tree) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(tree_sum)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `size`. It adds 1 for each node. What should you add?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the tree is `None`, return 0. Otherwise, add the node's value, the sum of the left subtree and
# the sum of the right subtree.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.2 Count the levels (warm-up)
#
# Return the number of nodes on the longest path from the root down to a leaf. The empty tree has 0
# levels.
#
# For example, `count_levels(tree)` is `3`.


# %% slideshow={"slide_type": "skip"}
def count_levels(tree: Tree) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(count_levels)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The longest path goes into only one of the two subtrees. Which one?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the tree is `None`, return 0. Otherwise, take the larger of the two subtrees' answers, and add
# 1 for the root.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.3 Preorder (warm-up)
#
# Return the values of `tree` as a list, in preorder: the node's own value, then its left subtree,
# then its right subtree.
#
# For example, `preorder(tree)` is `[5, 2, 1, 4, 8, 9]`.


# %% slideshow={"slide_type": "skip"}
def preorder(tree: Tree) -> list[Any]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(preorder)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `inorder`, and move one part.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# The empty tree gives `[]`. Otherwise, join three lists: `[tree.value]`, the preorder of the left
# subtree and the preorder of the right subtree.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.4 List the leaves (practice)
#
# Return the values of the leaves, from left to right. A leaf is a node whose two subtrees are both
# empty.
#
# For example, `leaf_values(tree)` is `[1, 4, 9]`.


# %% slideshow={"slide_type": "skip"}
def leaf_values(tree: Tree) -> list[Any]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(leaf_values)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# This time you need two base cases. Is the node 8 a leaf?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# The empty tree gives `[]`. A leaf gives a list with its own value. Any other node joins the lists
# of its two subtrees.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.5 Mirror a tree (practice)
#
# Return a new tree that is the mirror image of `tree`: left and right change places at every node.
# Use `show` to look at your result.
#
# For example, `mirror_tree(Node(2, Node(1, Node(0)), Node(4)))` is
# `Node(2, Node(4), Node(1, None, Node(0)))`.


# %% slideshow={"slide_type": "skip"}
def mirror_tree(tree: Tree) -> Tree:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(mirror_tree)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# A node cannot be changed, so make a new one, as `insert` does. It is not enough to swap the two
# subtrees of the root.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# The mirror image of `None` is `None`. Otherwise, return a new `Node` with the same value. Its left
# subtree is the mirror image of the old right subtree, and the other way round.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.6 A formula with no brackets (practice)
#
# Some calculators want each operator *after* its two sides. This is called *postfix* form. Return
# an expression tree in postfix form, with one space between the items. Every node is a leaf or has
# two children.
#
# For example, `postfix(formula)` is `"1 2 + 9 5 - *"`.


# %% slideshow={"slide_type": "skip"}
def postfix(node: Node) -> str:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(postfix)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `written`. Which traversal do you need?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A leaf gives its number, as a string. Any other node gives the left side, a space, the right side,
# a space and its operator.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.7 The smallest value (practice)
#
# `tree` is a binary search tree, and it is not empty. Return its smallest value. Follow a single
# path: do not visit every node.
#
# For example, `smallest_value(tree)` is `1`.


# %% slideshow={"slide_type": "skip"}
def smallest_value(tree: Node) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(smallest_value)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Where are the values that are smaller than the root's value? What if there are none?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the left subtree is empty, the root has the smallest value. Otherwise, the answer is the
# smallest value of the left subtree.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.8 All the values in a range (practice)
#
# `tree` is a binary search tree. Return a sorted list of its values from `low` to `high`, including
# both. The tree may be large, so do not go into a subtree that cannot hold such a value.
#
# For example, `values_between(tree, 2, 7)` is `[2, 4, 5]`.


# %% slideshow={"slide_type": "skip"}
def values_between(tree: Tree, low: int, high: int) -> list[int]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(values_between)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# If the node's value is below `low`, what do you know about its whole left subtree?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If the value is too small, ask only the right subtree. If it is too large, ask only the left
# subtree. Otherwise, do the same as `inorder`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.9 Is it a search tree? (exam question)
#
# Return whether `tree` is a binary search tree. For every node, *all* the values in its left
# subtree must be smaller than its value, and *all* those in its right subtree must be larger. The
# values are whole numbers. The empty tree is a search tree.
#
# For example, `is_search_tree(tree)` is `True`, and
# `is_search_tree(Node(5, Node(2, None, Node(6))))` is `False`.


# %% slideshow={"slide_type": "skip"}
def is_search_tree(tree: Tree) -> bool:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(is_search_tree)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Draw the second example. Each node is on the correct side of its parent, so comparing a node with
# its children is not enough.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Write a helper function with two extra arguments, `low` and `high`. Every value must be between
# them. When you go left, the node's value becomes `high`. When you go right, it becomes `low`.
# Start with `float("-inf")` and `float("inf")`, which are infinity.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.10 Build a balanced tree (exam question)
#
# The `values` are sorted, and all different. Return a binary search tree that holds them, with as
# few levels as possible. If there are several such trees, any of them is right.
#
# For example, `balanced_tree([1, 2, 3])` is `Node(2, Node(1), Node(3))`.


# %% slideshow={"slide_type": "skip"}
def balanced_tree(values: list[int]) -> Tree:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(balanced_tree)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Which value should be at the root, so that the two sides are about the same size?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# No values give `None`. Otherwise, the middle value is the root. Build the left subtree from the
# values before it, and the right subtree from the values after it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## On paper
#
# In an exam, you have no computer. Write your answer on paper. Only then open ours.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4b.11 Traversals

# %% slideshow={"slide_type": "skip"}
from lib import question

question("traversals", seed=1)

# %% [markdown] slideshow={"slide_type": "skip"} tags=["notebook-only"]
# ## How far have you got?
#
# Run this cell to see which exercises you have passed, and which one comes next.

# %% slideshow={"slide_type": "skip"} tags=["unrun"]
from lib import progress

progress()

# %% [markdown] slideshow={"slide_type": "skip"} tags=["next"]
# Next: [Lab 4c: Nested data](04c_nested_data.ipynb)
