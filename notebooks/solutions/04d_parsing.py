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
# # 4d. Parsing: solutions
#
# These are answers to the exercises of [lecture 4d](../04d_parsing.ipynb). Yours may look different
# and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
import re
from dataclasses import dataclass
from typing import Any

from lib import check


@dataclass(frozen=True)
class Node:
    value: Any
    left: "Node | None" = None
    right: "Node | None" = None


class Tokens:
    def __init__(self, text: str) -> None:
        self.tokens = re.findall(r"[0-9]+|\S", text) + [""]
        self.place = 0

    def peek(self) -> str:
        return self.tokens[self.place]

    def take(self) -> str:
        self.place += 1
        return self.tokens[self.place - 1]


# %% [markdown]
# ## 4d.1 The operator comes first (warm-up)
#
# In *prefix* form, each operator stands before its two sides, so no brackets are needed. The
# operators are `+`, `-` and `*`. Return the value of such a formula.
#
# ```text
# formula = number or operator formula formula
# ```
#
# For example, `prefix_value("* + 2 3 4")` is `20`, and `prefix_value("- 10 7")` is `3`.


# %%
def read_prefix(tokens: Tokens) -> int:
    token = tokens.take()
    if token.isdecimal():
        return int(token)
    left = read_prefix(tokens)
    right = read_prefix(tokens)
    if token == "+":
        return left + right
    return left - right if token == "-" else left * right


def prefix_value(text: str) -> int:
    return read_prefix(Tokens(text))


# %%
check(prefix_value)

# %% [markdown]
# The two calls look the same, but they read different parts. They share `tokens`, and the first
# call leaves its place just where the second must start.

# %% [markdown]
# ## 4d.2 Read a nested list (practice)
#
# Return the list that `text` describes. Its items are whole numbers, 0 or more, and other lists. A
# list may be empty.
#
# ```text
# item = number or "[" [ item { "," item } ] "]"
# ```
#
# For example, `read_list("[1, [20, 3], []]")` is `[1, [20, 3], []]`.


# %%
def read_item(tokens: Tokens) -> Any:
    token = tokens.take()
    if token != "[":
        return int(token)
    items = []
    while tokens.peek() != "]":
        items.append(read_item(tokens))
        if tokens.peek() == ",":
            tokens.take()
    tokens.take()
    return items


def read_list(text: str) -> list[Any]:
    return read_item(Tokens(text))


# %%
check(read_list)

# %% [markdown]
# Each call must take its own `]`. If it does not, its caller sees that bracket and thinks that the
# outer list has ended. Add strings and dictionaries, and you have `json.loads`.

# %% [markdown]
# ## 4d.3 A minus sign in front (practice)
#
# Return the value of a formula with whole numbers, brackets, `+`, `-` and `*`. A minus sign may now
# also stand in front of any factor, even several times. First write down the new rule for a factor.
#
# For example, `calculate("2 * -(3 - 8)")` is `10`, and `calculate("-2 - -3")` is `1`.


# %%
def factor(tokens: Tokens) -> int:
    token = tokens.take()
    if token == "-":
        return -factor(tokens)
    if token == "(":
        value = expression(tokens)
        tokens.take()
        return value
    return int(token)


def term(tokens: Tokens) -> int:
    value = factor(tokens)
    while tokens.peek() == "*":
        tokens.take()
        value *= factor(tokens)
    return value


def expression(tokens: Tokens) -> int:
    value = term(tokens)
    while tokens.peek() in ("+", "-"):
        if tokens.take() == "+":
            value += term(tokens)
        else:
            value -= term(tokens)
    return value


def calculate(text: str) -> int:
    return expression(Tokens(text))


# %%
check(calculate)

# %% [markdown]
# The same token has two meanings, and the parser never confuses them. Where a factor must start, it
# is a sign. After a whole term, it is a subtraction.

# %% [markdown]
# ## 4d.4 Only the brackets that are needed (exam question)
#
# Return an expression tree as text, with a space on each side of every operator. Write brackets
# only where our parser would build a different tree without them. The leaves are whole numbers, 0
# or more, and the operators are `+`, `-`, `*` and `/`.
#
# For example, `as_text(Node("*", Node("+", Node(2), Node(3)), Node(4)))` is `"(2 + 3) * 4"`, and
# `as_text(Node("+", Node(1), Node("+", Node(2), Node(3))))` is `"1 + (2 + 3)"`.


# %%
def strength(node: Node) -> int:
    return {"+": 1, "-": 1, "*": 2, "/": 2}.get(node.value, 3)


def as_text(node: Node) -> str:
    if node.left is None or node.right is None:
        return str(node.value)
    left, right = as_text(node.left), as_text(node.right)
    if strength(node.left) < strength(node):
        left = f"({left})"
    if strength(node.right) <= strength(node):
        right = f"({right})"
    return f"{left} {node.value} {right}"


# %%
check(as_text)

# %% [markdown]
# The difference between `<` and `<=` is left-associativity. `1 + (2 + 3)` has the same value
# without its brackets, but it does not have the same tree.
