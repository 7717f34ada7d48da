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
# # 4d. Parsing
#
# You type a formula, and Python gives you its value. But what you type is only a row of characters.
#
# $$\Large 2 + 3 * 4 \qquad\quad 8 - 3 - 2 \qquad\quad 2 \mathbin{**} 3 \mathbin{**} 2$$
#
# **How does a program know which operator to use first?**
#
# This lecture is optional. We build a calculator, which goes from text to a tree, and from the tree
# to a value.

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
import ast
import re
from dataclasses import dataclass
from random import Random
from typing import Any

from lib import draw, show, steps, trace, whole_class

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# The lecture takes 80 minutes. Collect values for the three formulas. Expect both 64 and 512 for
# the last one. Ask for the rule in each case: there are three different rules.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## We keep a formula as a tree
#
# In an **expression tree**, a leaf holds a number. Every other node holds an operator, and has two
# children.


# %%
@dataclass(frozen=True)
class Node:
    value: Any
    left: "Node | None" = None
    right: "Node | None" = None


one = Node("+", Node(2), Node("*", Node(3), Node(4)))
other = Node("*", Node("+", Node(2), Node(3)), Node(4))

# %% [markdown]
# From the three lines in the class, `@dataclass` writes `__init__` for us. With `frozen=True`, a
# node cannot be changed. The type `Node | None` means “a node, or `None`”. A leaf, such as
# `Node(2)`, has `None` on both sides.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A tree leaves no doubt
#
# It needs no brackets, because its shape says what belongs together.

# %% jupyter={"source_hidden": true}
# The code for this picture
draw([show(one), show(other)], labels=["2 + 3 * 4", "(2 + 3) * 4"])

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# This is revision for those who did lab 4b. Ask which operator is used last. It is the one at the
# root.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## From a tree to its value is easy
#
# Trust the calls on the two children, and then use the operator.


# %%
def evaluate(node: Node) -> float:
    if node.left is None or node.right is None:
        return node.value
    left, right = evaluate(node.left), evaluate(node.right)
    if node.value == "+":
        return left + right
    if node.value == "-":
        return left - right
    if node.value == "*":
        return left * right
    return left / right if node.value == "/" else left**right


evaluate(one), evaluate(other)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## From a tree back to text is easy too
#
# `print` uses the method `__str__`. We put brackets round each operator and its two sides, so that
# the text shows the shape of the tree.


# %%
# %%add_to Node
def __str__(self) -> str:
    if self.left is None:
        return str(self.value)
    return f"({self.left} {self.value} {self.right})"


# %%
print(one, "and", other)

# %% [markdown]
# This is a recursion too: `{self.left}` calls `__str__` on the left child.
#
# The hard direction is from text to a tree. That is called **parsing**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## First, cut the text into tokens
#
# A **token** is one word of a formula: a whole number, an operator or a bracket. After this step,
# there are no spaces, and `12` is one thing.


# %%
def tokenise(text: str) -> list[str]:
    return re.findall(r"[0-9]+|\*\*|\S", text)


# %%
tokenise("12*(3 + 45)**2")

# %% [markdown]
# `re.findall` finds every piece that fits a pattern. This pattern says: one or more digits, or two
# stars, or any one character that is not a space.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Do not teach regular expressions here. On the next slide, act out `peek` and `take` with a row of
# cards and one finger.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A parser reads the tokens from left to right
#
# `peek` looks at the next token. `take` also moves past it. The empty string marks the end.


# %%
class Parser:
    def __init__(self, text: str) -> None:
        self.tokens = tokenise(text) + [""]
        self.place = 0

    def peek(self) -> str:
        return self.tokens[self.place]

    def take(self) -> str:
        self.place += 1
        return self.tokens[self.place - 1]


# %%
parser = Parser("8 - 3")
parser.take(), parser.peek(), parser.peek()

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["prefix_value"]
# ## Each method reads one part, and returns its tree
#
# All our other methods will make the same promise.
#
# > Start at the current place. Take the tokens of one part of the formula, **and no more**. Return
# > the tree of that part.
#
# The simplest part is a number. We call it a *factor*, for a reason that you will soon see.


# %%
# %%add_to Parser
def factor(self) -> Node:
    return Node(int(self.take()))


# %%
parser = Parser("8 - 3")
parser.factor(), parser.peek()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A grammar says how the parts fit together
#
# A **grammar** is a list of rules. Here is a first try, for formulas with only `+` and `-`. A token
# is in quotes, and round brackets only group things. Square brackets mark a part that may be left
# out.
#
# ```text
# expression = factor [ ("+" or "-") expression ]
# ```
#
# The rule is recursive, and we can turn it into a method word by word.


# %%
# %%add_to Parser
def expression(self) -> Node:
    tree = self.factor()
    if self.peek() in ("+", "-"):
        operator = self.take()
        return Node(operator, tree, self.expression())
    return tree


# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 12 min.</summary>
#
# Read the rule aloud: “an expression is a number, and then perhaps a sign and another expression”.
# It is the pattern *first and rest*. Before the vote, let everyone draw the tree that it makes.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what value does this parser give for `8 - 3 - 2`?
#
# ```python
# def expression(self):
#     tree = self.factor()
#     if self.peek() in ("+", "-"):
#         operator = self.take()
#         return Node(operator, tree, self.expression())
#     return tree
# ```

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;3</summary>
#
# **Not so.** That is the true value. But here the smaller call takes all of `3 - 2`.
#
# </details>
#
# <details>
# <summary>(b)&ensp;7</summary>
#
# **Right.** It takes the 8, and then the smaller call takes `3 - 2`. So it computes 8 − 1.
#
# </details>
#
# <details>
# <summary>(c)&ensp;5</summary>
#
# **Not so.** The smaller call does not stop after the 3. It sees the second minus sign, and goes
# on.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The large subtree is on the wrong side

# %%
wrong = Parser("8 - 3 - 2").expression()
right = Node("-", Node("-", Node(8), Node(3)), Node(2))
evaluate(wrong), evaluate(right)

# %% jupyter={"source_hidden": true}
# The code for this picture
draw([show(wrong), show(right)], labels=["8 - (3 - 2)", "(8 - 3) - 2"])

# %% [markdown]
# Subtraction must group from the left. We say that it is **left-associative**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what if the recursion comes first?
#
# We want the large subtree on the left. So let us put the `expression` at the start of the rule.
#
# ```text
# expression = [ expression ("+" or "-") ] factor
# ```


# %%
# %%add_to Parser
def expression(self) -> Node:
    tree = self.expression()
    operator = self.take()
    return Node(operator, tree, self.factor())


# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Now it gives 3</summary>
#
# **Not so.** That is what the rule means. But how would the call know where to stop?
#
# </details>
#
# <details>
# <summary>(b)&ensp;It still gives 7</summary>
#
# **Not so.** It never gets far enough to give any value.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It never reads a token</summary>
#
# **Right.** Its first step is a call with the same place, so the problem is no smaller.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 11 min.</summary>
#
# Someone will ask for an `if` before the call. Ask what it would test. The next token is 8, whether
# a minus sign follows or not.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A rule must not begin with itself
#
# This cell fails on purpose.

# %% tags=["raises-exception"]
Parser("8 - 3 - 2").expression()

# %% [markdown]
# This mistake is called **left recursion**. For a parser, the smaller problem is *fewer tokens
# left*. So ours must **take at least one token before it calls the same method again**.
#
# An `if` before the call cannot help. The next token is 8, whether a minus sign follows or not.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A loop groups from the left
#
# Curly brackets mark a part that may come any number of times. They become a `while` loop.
#
# ```text
# expression = factor { ("+" or "-") factor }
# ```


# %%
# %%add_to Parser
def expression(self) -> Node:
    tree = self.factor()
    while self.peek() in ("+", "-"):
        operator = self.take()
        tree = Node(operator, tree, self.factor())
    return tree


# %%
evaluate(Parser("8 - 3 - 2").expression())

# %% [markdown]
# In each turn of the loop, the whole tree so far becomes the **left** child of a new root.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["as_text"]
# ## Multiplication needs a rule of its own
#
# If `*` went into the same loop, `2 + 3 * 4` would mean `(2 + 3) * 4`. So we see a formula as a sum
# of **terms**, and each term as a product of **factors**.
#
# | A term | | A term | | A term |
# |:-:|:-:|:-:|:-:|:-:|
# | `2` | `+` | `3 * 4` | `-` | `5 * 6 / 2` |
#
# ```text
# expression = term { ("+" or "-") term }
# term       = factor { ("*" or "/") factor }
# ```
#
# A call of `term` takes *all* of `3 * 4` before it returns. So the `+` can never get the 3 alone.
# We say that `*` **binds tighter** than `+`, or that it has higher **precedence**.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Ask the class to underline the terms of a longer formula. Then let them write `term`, by copying
# `expression` and changing it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A term has the same loop, for `*` and `/`


# %%
# %%add_to Parser
@trace
def term(self) -> Node:
    tree = self.factor()
    while self.peek() in ("*", "/"):
        operator = self.take()
        tree = Node(operator, tree, self.factor())
    return tree


# %%
parser = Parser("3 * 4 - 5")
print(parser.term(), "and the next token is", parser.peek())

# %% [markdown]
# `term` stops at the minus sign, and leaves it for its caller.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## An expression is now made of terms


# %%
# %%add_to Parser
@trace
def expression(self) -> Node:
    tree = self.term()
    while self.peek() in ("+", "-"):
        operator = self.take()
        tree = Node(operator, tree, self.term())
    return tree


# %%
tree = Parser("2 + 3 * 4").expression()
print(tree, "is", evaluate(tree))

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["read_list", "calculate"]
# ## Brackets bring the recursion back
#
# Between brackets there is a whole expression. From the outside, it is just one factor.
#
# ```text
# factor = number or "(" expression ")"
# ```


# %%
# %%add_to Parser
@trace
def factor(self) -> Node:
    if self.peek() == "(":
        self.take()
        tree = self.expression()
        self.take()  # the closing bracket
        return tree
    return Node(int(self.take()))


# %%
evaluate(Parser("(2 + 3) * 4").expression())

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 10 min.</summary>
#
# Ask where the recursion is: no method calls itself. In the player, stop when `expression` is on
# the stack twice. Ask why the inner one stops at the closing bracket.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Three methods call each other
#
# `expression` calls `term`, which calls `factor`, which may call `expression`. This is **mutual
# recursion**. It ends, because `factor` takes a bracket before it goes round again.

# %%
steps(Parser("(2 + 3) * 4").expression.trace(), code=False)

# %% [markdown] slideshow={"slide_type": "skip"}
# A parser that has one function for each rule of its grammar is a **recursive descent** parser.
# Many real compilers are written in this way.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A good error points to its place
#
# Our parser trusts its input too much. It would accept `(2 + 3 4`, with the 4 as the closing
# bracket. But it always knows its place, and what it expects there.


# %%
# %%add_to Parser
def expect(self, is_there: bool, wanted: str) -> None:
    if not is_there:
        before = "".join(token + " " for token in self.tokens[: self.place])
        pointer = " " * len(before) + "^"
        raise ValueError(f"expected {wanted}\n{' '.join(self.tokens)}\n{pointer}")


# %%
def parse(text: str) -> Node:
    parser = Parser(text)
    tree = parser.expression()
    parser.expect(parser.peek() == "", "an operator")
    return tree


# %% [markdown]
# `raise` stops the program with an error message. `parse` reads one expression, and makes sure that
# nothing is left over.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Collect wrong formulas from the class, such as an empty one, `2 +`, `2 3` and `)`. Try them two
# slides later, when all three calls of `expect` are there.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## `factor` tests what it takes
#
# `isdecimal` asks whether a string is made of digits.


# %%
# %%add_to Parser
def factor(self) -> Node:
    if self.peek() == "(":
        self.take()
        tree = self.expression()
        self.expect(self.peek() == ")", "a closing bracket")
        self.take()
    else:
        self.expect(self.peek().isdecimal(), "a number")
        tree = Node(int(self.take()))
    return tree


# %% [markdown] slideshow={"slide_type": "slide"}
# ## Try three wrong formulas
#
# `try` and `except` catch each error, so that we can print its message and go on.

# %%
for text in ["2 * (3 + ) - 1", "(2 + 3 4", "2 + 3) * 4"]:
    try:
        parse(text)
    except ValueError as error:
        print(error)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A power groups from the right
#
# In mathematics, $2^{3^2}$ is $2^9$. So here we *want* the recursion at the end of the rule.
#
# ```text
# factor = (number or "(" expression ")") [ "**" factor ]
# ```


# %%
# %%add_to Parser
def factor(self) -> Node:
    if self.peek() == "(":
        self.take()
        tree = self.expression()
        self.expect(self.peek() == ")", "a closing bracket")
        self.take()
    else:
        self.expect(self.peek().isdecimal(), "a number")
        tree = Node(int(self.take()))
    if self.peek() == "**":
        self.take()
        return Node("**", tree, self.factor())
    return tree


# %% [markdown] slideshow={"slide_type": "slide"}
# ## Is it right? Make many formulas at random
#
# A grammar can also *write* formulas. `depth` makes sure that this recursion ends. The test
# `dice.random() < 0.2` is true one time in five.


# %%
def random_formula(dice: Random, depth: int) -> str:
    if depth == 0 or dice.random() < 0.2:
        return str(dice.randint(1, 9))
    operator = dice.choice(["+", "-", "*", "/", "**"])
    left, right = random_formula(dice, depth - 1), random_formula(dice, depth - 1)
    text = f"{left} {operator} {right}"
    return f"({text})" if dice.random() < 0.3 else text


dice = Random(1)  # the same choices in every run
formulas = [random_formula(dice, 3) for _ in range(1000)]
formulas[:3]

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Ask why we do not simply compare the values. Some formulas divide by zero, and a tower of powers
# can be too large to compute. A wrong tree can also give the right value by luck.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Compare our trees with Python's own
#
# `ast.parse` is Python's parser, and `ast.dump` describes its tree. We write our own tree as text,
# with all its brackets. If we grouped the formula as Python does, the brackets do not change
# Python's tree.


# %%
def agrees(text: str) -> bool:
    ours = str(parse(text))
    return ast.dump(ast.parse(ours)) == ast.dump(ast.parse(text))


print(formulas[1], " is ", parse(formulas[1]))
print(sum(agrees(text) for text in formulas), "of", len(formulas), "agree")

# %% [markdown]
# A test like this finds cases that we would never think of. It is not a proof, but it is strong
# evidence.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the three formulas

# %% jupyter={"source_hidden": true}
# The code for this picture
texts = ["2 + 3 * 4", "8 - 3 - 2", "2 ** 3 ** 2"]
labels = [f"{text} is {evaluate(parse(text))}" for text in texts]
draw([show(parse(text)) for text in texts], labels=labels)

# %% [markdown]
# **The grammar decides**, and the calls follow the grammar.
#
# - The further an operator's rule is from `expression`, the **tighter** it binds.
# - A **loop** groups from the left. A **call at the end** of the rule groups from the right.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Compare with the values from the start. Ask where a rule for `<` would go: above `expression`,
# because it binds more loosely than `+`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## The classes that you built
#
# Here are `Node` and `Parser` in one piece, from the cells that you have run. To save them as a
# Python file, run `whole_class(Node, Parser).save("my_parser.py")`.

# %% slideshow={"slide_type": "skip"}
whole_class(Node, Parser)

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Noam Chomsky used recursive rules to describe human languages, in 1956. John Backus and Peter Naur
# used them to define the programming language ALGOL 60. Our square and curly brackets come from
# Niklaus Wirth, in 1977. Since version 3.9, Python's own parser has been a recursive descent
# parser, which a program writes from the grammar. It uses an extra trick, so that it can allow left
# recursion.
#
# **Read more:** Robert Nystrom, *Crafting Interpreters*, chapter 6, “Parsing Expressions”. The book
# is free online.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# In each exercise, replace `raise NotImplementedError` with your own code. Run that cell, and then
# run the `check` cell below it. If you are stuck, open one hint at a time. When you have finished,
# compare your answers with the [solutions](solutions/04d_parsing.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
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


# %% [markdown] slideshow={"slide_type": "skip"}
# `Tokens` is the start of our `Parser`, with no rules. Make one `Tokens(text)`, and pass it to
# helper functions: one for each rule. The text is always correct, so you do not need to look for
# errors. Do not use `eval`, or any of Python's own parsers.

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4d.1 The operator comes first (warm-up)
#
# In *prefix* form, each operator stands before its two sides, so no brackets are needed. The
# operators are `+`, `-` and `*`. Return the value of such a formula.
#
# ```text
# formula = number or operator formula formula
# ```
#
# For example, `prefix_value("* + 2 3 4")` is `20`, and `prefix_value("- 10 7")` is `3`.


# %% slideshow={"slide_type": "skip"}
def prefix_value(text: str) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(prefix_value)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Write a helper function that takes the tokens of one formula, and no more, and returns its value.
# You do not need to build a tree.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Take a token. If it is a number, return it as an `int`. Otherwise, call the helper twice, for the
# left side and the right side, and use the operator on the results.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4d.2 Read a nested list (practice)
#
# Return the list that `text` describes. Its items are whole numbers, 0 or more, and other lists. A
# list may be empty.
#
# ```text
# item = number or "[" [ item { "," item } ] "]"
# ```
#
# For example, `read_list("[1, [20, 3], []]")` is `[1, [20, 3], []]`.


# %% slideshow={"slide_type": "skip"}
def read_list(text: str) -> list[Any]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(read_list)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# One helper function, for an item, is enough. If the first token is not a number, it is `[`.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# After the `[`, start an empty list. While the next token is not `]`, read an item and append it,
# and then take the comma if there is one. At the end, take the `]`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4d.3 A minus sign in front (practice)
#
# Return the value of a formula with whole numbers, brackets, `+`, `-` and `*`. A minus sign may now
# also stand in front of any factor, even several times. First write down the new rule for a factor.
#
# For example, `calculate("2 * -(3 - 8)")` is `10`, and `calculate("-2 - -3")` is `1`.


# %% slideshow={"slide_type": "skip"}
def calculate(text: str) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(calculate)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# The rule is `factor = number or "(" expression ")" or "-" factor`. It takes a token before it
# calls itself, so it is safe.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Write `expression`, `term` and `factor` as functions of `tokens`. Let each return a value in place
# of a tree. If `factor` takes a minus sign, it returns minus the next factor.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4d.4 Only the brackets that are needed (exam question)
#
# Return an expression tree as text, with a space on each side of every operator. Write brackets
# only where our parser would build a different tree without them. The leaves are whole numbers, 0
# or more, and the operators are `+`, `-`, `*` and `/`.
#
# For example, `as_text(Node("*", Node("+", Node(2), Node(3)), Node(4)))` is `"(2 + 3) * 4"`, and
# `as_text(Node("+", Node(1), Node("+", Node(2), Node(3))))` is `"1 + (2 + 3)"`.


# %% slideshow={"slide_type": "skip"}
def as_text(node: Node) -> str:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(as_text)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Give each node a strength: 1 for `+` and `-`, 2 for `*` and `/`, and 3 for a number. Compare a
# child's strength with its parent's. Are the two sides the same?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# The left child needs brackets if it is weaker than its parent. The right child needs them if it is
# weaker *or equally strong*, because our parser groups from the left.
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
# Next: [5. Game trees](05_game_trees.ipynb)
