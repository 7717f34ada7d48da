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
# # Lab 4b: Binary trees: solutions
#
# These are answers to the exercises of [lab 4b](../04b_binary_trees.ipynb). Yours may look
# different and still be right.

# %%
# Set-up: run this cell first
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

# %% [markdown]
# ## 4b.A Trace by hand (first step)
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


# %%
def weight_prints() -> list[int]:
    return [0, 1, 0, 7, 0, 0]


# %%
check(weight_prints)

# %% [markdown]
# The nodes print in the order 1, 2, 4, 5, 8, 9. Only 2 and 5 have anything on their left.

# %% [markdown]
# ## 4b.B Fill in the missing line (first step)
#
# This function should return how many of the values in `tree` are larger than `limit`. It may be
# any binary tree. One line is missing. Write it in place of `raise NotImplementedError`.
#
# For example, `count_larger(tree, 3)` is `4`.


# %%
def count_larger(tree: Tree, limit: int) -> int:
    if tree is None:
        return 0
    here = 1 if tree.value > limit else 0
    left = count_larger(tree.left, limit)
    return here + left + count_larger(tree.right, limit)


# %%
check(count_larger)

# %% [markdown]
# `limit` is passed on, unchanged, to every call. Only the tree gets smaller.

# %% [markdown]
# ## 4b.C Find the bug (first step)
#
# This function should return whether `wanted` is anywhere in `tree`, which may be any binary tree.
# It has one mistake. Find a smallest tree that fails, and then fix the function.
#
# For example, `holds(tree, 9)` should be `True`, and `holds(tree, 7)` should be `False`.


# %%
def holds(tree: Tree, wanted: int) -> bool:
    if tree is None:
        return False
    if tree.value == wanted:
        return True
    if holds(tree.left, wanted):
        return True
    return holds(tree.right, wanted)


# %%
check(holds)

# %% [markdown]
# The smallest tree that fails has three nodes, with `wanted` on the right. We do not need to test
# whether the left child exists, because the base case answers for an empty tree.

# %% [markdown]
# ## 4b.1 Add up the values (warm-up)
#
# Return the sum of all the values in `tree`. They are whole numbers. The sum of the empty tree is 0.
#
# For example, `tree_sum(tree)` is `29`.


# %%
def tree_sum(tree: Tree) -> int:
    if tree is None:
        return 0
    return tree.value + tree_sum(tree.left) + tree_sum(tree.right)


# %%
check(tree_sum)

# %% [markdown]
# One base case is enough. A leaf needs no special case, because both of its subtrees give 0.

# %% [markdown]
# ## 4b.2 Count the levels (warm-up)
#
# Return the number of nodes on the longest path from the root down to a leaf. The empty tree has 0
# levels.
#
# For example, `count_levels(tree)` is `3`.


# %%
def count_levels(tree: Tree) -> int:
    if tree is None:
        return 0
    return 1 + max(count_levels(tree.left), count_levels(tree.right))


# %%
check(count_levels)

# %% [markdown]
# The calls are the same as in `size`. Only the way of combining the answers is different. Lecture
# 4's *height* counts edges, so it is one less than this.

# %% [markdown]
# ## 4b.3 Preorder (warm-up)
#
# Return the values of `tree` as a list, in preorder: the node's own value, then its left subtree,
# then its right subtree.
#
# For example, `preorder(tree)` is `[5, 2, 1, 4, 8, 9]`.


# %%
def preorder(tree: Tree) -> list[Any]:
    if tree is None:
        return []
    return [tree.value] + preorder(tree.left) + preorder(tree.right)


# %%
check(preorder)

# %% [markdown]
# If you insert the values of a search tree in preorder, you get the same tree again, because every
# parent comes before its children. So preorder is a good way to save a tree in a file.

# %% [markdown]
# ## 4b.4 List the leaves (practice)
#
# Return the values of the leaves, from left to right. A leaf is a node whose two subtrees are both
# empty.
#
# For example, `leaf_values(tree)` is `[1, 4, 9]`.


# %%
def leaf_values(tree: Tree) -> list[Any]:
    if tree is None:
        return []
    if tree.left is None and tree.right is None:
        return [tree.value]
    return leaf_values(tree.left) + leaf_values(tree.right)


# %%
check(leaf_values)

# %% [markdown]
# The test for a leaf needs `and`. The node 8 has one empty subtree, but it is not a leaf. It is
# also the reason why we still need the case for `None`.

# %% [markdown]
# ## 4b.5 Mirror a tree (practice)
#
# Return a new tree that is the mirror image of `tree`: left and right change places at every node.
# Use `show` to look at your result.
#
# For example, `mirror_tree(Node(2, Node(1, Node(0)), Node(4)))` is
# `Node(2, Node(4), Node(1, None, Node(0)))`.


# %%
def mirror_tree(tree: Tree) -> Tree:
    if tree is None:
        return None
    return Node(tree.value, mirror_tree(tree.right), mirror_tree(tree.left))


# %%
check(mirror_tree)

# %% [markdown]
# The smaller calls return trees, and we combine them with `Node(…)`, where `tree_sum` uses `+`.

# %% [markdown]
# ## 4b.6 A formula with no brackets (practice)
#
# Some calculators want each operator *after* its two sides. This is called *postfix* form. Return
# an expression tree in postfix form, with one space between the items. Every node is a leaf or has
# two children.
#
# For example, `postfix(formula)` is `"1 2 + 9 5 - *"`.


# %%
def postfix(node: Node) -> str:
    if node.left is None or node.right is None:
        return str(node.value)
    return f"{postfix(node.left)} {postfix(node.right)} {node.value}"


# %%
check(postfix)

# %% [markdown]
# This is a postorder traversal. It needs no brackets, because each operator always takes the two
# results just before it.

# %% [markdown]
# ## 4b.7 The smallest value (practice)
#
# `tree` is a binary search tree, and it is not empty. Return its smallest value. Follow a single
# path: do not visit every node.
#
# For example, `smallest_value(tree)` is `1`.


# %%
def smallest_value(tree: Node) -> int:
    if tree.left is None:
        return tree.value
    return smallest_value(tree.left)


# %%
check(smallest_value)

# %% [markdown]
# The smallest value need not be in a leaf. Its node may have a right subtree, but never a left one.

# %% [markdown]
# ## 4b.8 All the values in a range (practice)
#
# `tree` is a binary search tree. Return a sorted list of its values from `low` to `high`, including
# both. The tree may be large, so do not go into a subtree that cannot hold such a value.
#
# For example, `values_between(tree, 2, 7)` is `[2, 4, 5]`.


# %%
def values_between(tree: Tree, low: int, high: int) -> list[int]:
    if tree is None:
        return []
    if tree.value < low:
        return values_between(tree.right, low, high)
    if tree.value > high:
        return values_between(tree.left, low, high)
    left = values_between(tree.left, low, high)
    right = values_between(tree.right, low, high)
    return left + [tree.value] + right


# %%
check(values_between)

# %% [markdown]
# Inorder gives the values already sorted. Leaving out a subtree that cannot help is called
# *pruning*. It will be very important from lecture 9 on.

# %% [markdown]
# ## 4b.9 Is it a search tree? (exam question)
#
# Return whether `tree` is a binary search tree. For every node, *all* the values in its left
# subtree must be smaller than its value, and *all* those in its right subtree must be larger. The
# values are whole numbers. The empty tree is a search tree.
#
# For example, `is_search_tree(tree)` is `True`, and
# `is_search_tree(Node(5, Node(2, None, Node(6))))` is `False`.


# %%
def is_search_tree(tree: Tree) -> bool:
    return fits(tree, float("-inf"), float("inf"))


def fits(tree: Tree, low: float, high: float) -> bool:
    if tree is None:
        return True
    if not low < tree.value < high:
        return False
    return fits(tree.left, low, tree.value) and fits(tree.right, tree.value, high)


# %%
check(is_search_tree)

# %% [markdown]
# The two extra arguments carry down what the nodes above have decided. Another good answer is to
# check that the inorder list is strictly rising.

# %% [markdown]
# ## 4b.10 Build a balanced tree (exam question)
#
# The `values` are sorted, and all different. Return a binary search tree that holds them, with as
# few levels as possible. If there are several such trees, any of them is right.
#
# For example, `balanced_tree([1, 2, 3])` is `Node(2, Node(1), Node(3))`.


# %%
def balanced_tree(values: list[int]) -> Tree:
    if not values:
        return None
    middle = len(values) // 2
    left = balanced_tree(values[:middle])
    right = balanced_tree(values[middle + 1 :])
    return Node(values[middle], left, right)


# %%
check(balanced_tree)

# %% [markdown]
# A search in this tree looks at the same values as a binary search in the list. Each level halves
# the values, so 500 values need only 9 levels.
