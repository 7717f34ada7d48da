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

# %% [markdown] slideshow={"slide_type": "slide"}
# # Recursion and Game Trees
#
# In tic-tac-toe, three in a line wins. **It is X's turn on the top board. Can X force a win?** The
# tree shows every way in which the game can continue.

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
from lib import show, solve
from lib.games import TicTacToe

start = TicTacToe("XOO..X.XO")
show(start)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 3 min.</summary>
#
# This introduction takes 10 minutes. The minutes in a note are counted from its slide to the next
# note. Take a vote on the board: the last slide gives the answer. Do not read out the four tables
# that follow.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} tags=["map"]
# ## First: recursion
#
# You need to know Python's functions, lists, dictionaries and simple classes. A **lab** gives you
# practice after a lecture.
#
# | Lecture or lab | Its question |
# |:--|:--|
# | [1. Recursion](01_recursion.ipynb) | In how many ways can you climb a staircase? |
# | [1a. Designing a recursion](01a_design.ipynb) | How do you get from an empty page to a function? |
# | [Lab 1b: Lists and strings](01b_lists_and_strings.ipynb) | How do you find one number among a million? |
# | [Lab 1c: Fractals](01c_fractals.ipynb) | How long is the edge of a snowflake? |
# | [2. The Towers of Hanoi](02_hanoi.ipynb) | How long does it take to move 64 disks? |
# | [3. Any move at once](03_hanoi_any_move.ipynb) | Optional. Can you find one move without making the others? |

# %% [markdown] slideshow={"slide_type": "slide"} tags=["map"]
# ## Next: trees
#
# | Lecture or lab | Its question |
# |:--|:--|
# | [4. Trees](04_trees.ipynb) | What do caves, sorting and picking a team have in common? |
# | [Lab 4b: Binary trees](04b_binary_trees.ipynb) | How can a tree make searching fast? |
# | [Lab 4c: Nested data](04c_nested_data.ipynb) | How many bytes are in a folder? |
# | [4d. Parsing](04d_parsing.ipynb) | Optional. How does a program read a formula? |

# %% [markdown] slideshow={"slide_type": "slide"} tags=["map"]
# ## Then: puzzles, and trees that are too big to build
#
# | Lecture or lab | Its question |
# |:--|:--|
# | [5. Game trees](05_game_trees.ipynb) | What are all the ways in which a game can go? |
# | [6. Anagrams](06_anagrams.ipynb) | Optional. Which swaps put the letters of a word in order fastest? |
# | [7. Making change](07_making_change.ipynb) | Is the largest coin always the best one to pay? |
# | [8. From trees to graphs](08_trees_to_graphs.ipynb) | Why solve the same position twice? |
# | [9. Backtracking](09_backtracking.ipynb) | How can eight queens share a chessboard? |
# | [Lab 9b: Grids](09b_grids.ipynb) | How do you count islands, leave a maze and solve a Sudoku? |

# %% [markdown] slideshow={"slide_type": "slide"} tags=["map"]
# ## Last: programs that play
#
# | Lecture or lab | Its question |
# |:--|:--|
# | [10. Minimax](10_minimax.ipynb) | What is the best move against a perfect opponent? |
# | [11. Alpha-beta](11_alpha_beta.ipynb) | How much of the tree can you safely ignore? |
# | [12. Connect Four](12_connect_four.ipynb) | What do you do when the game is still too big? |
# | [13. Scores, extra turns and dice](13_chance.ipynb) | When should you stop throwing the die? |
# | [14. Monte Carlo tree search](14_monte_carlo.ipynb) | Can a program play well if it knows only the rules? |
# | [15. Project: a player of your own](15_project.ipynb) | How strong can you make your own program? |

# %% [markdown]
# Take them in order. Each takes 60 to 90 minutes, but some have two parts of that length, and the
# project takes longer. The [glossary](99_glossary.ipynb) explains the main words.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Run the cells from the top down
#
# Click in a code cell, and press **Shift+Enter** to run it. Always begin with the *Set-up* cell at
# the top, which loads the course's tools. Then change 10 to 100 here, and run this cell.

# %%
2**10

# %% [markdown]
# - The outputs that you see at first were saved with the lecture. Python knows only the cells that
#   *you* have run.
# - Some cells are **folded** to one line, because you do not need to read them. Click on one to
#   open it. The blue bar on its left folds it again.
# - If a cell takes too long, press the square **stop** button.
# - If you are lost, choose **Kernel ▸ Restart Kernel and Run up to Selected Cell**. The **kernel**
#   is the Python program that runs your cells.

# %% [markdown] slideshow={"slide_type": "skip"}
# Some cells fail on purpose, so that we can read the error together. The text above such a cell
# always tells you.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Ask everyone to run the cells of this slide and the next four. Losing a method confuses many
# students, so let it happen once now.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## We build a class one method at a time
#
# A class starts small. Then a cell that begins with `%%add_to` gives it another method.


# %%
class Square:
    def __init__(self, side: int) -> None:
        self.side = side


# %% slideshow={"slide_type": "fragment"}
# %%add_to Square
def area(self) -> int:
    return self.side * self.side


# %% slideshow={"slide_type": "fragment"}
Square(3).area()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what if we run the class cell again?
#
# The lectures often stop with a question like this. First choose an answer. Then click on it, to
# see why it is right or wrong.
#
# We run `class Square` a second time. What does `Square(3).area()` give now?

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;Still 9</summary>
#
# **Not so.** That would be true if the cell updated the old class. But a `class` statement always
# makes a new class.
#
# </details>
#
# <details>
# <summary>(b)&ensp;An error</summary>
#
# **Right.** The statement makes a new class, with only the methods that are written in it. `area`
# is not one of them.
#
# </details>
#
# <details>
# <summary>(c)&ensp;0</summary>
#
# **Not so.** Python never invents a result for a method that it cannot find.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Let us try it


# %%
class Square:
    def __init__(self, side: int) -> None:
        self.side = side


hasattr(Square, "area")

# %% [markdown]
# `hasattr` asks whether the class has that method. It does not. So **when you run a class cell
# again, also run the `%%add_to` cells below it.**
#
# To change just one method, edit its own cell and run that. The new version replaces the old one.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Types are checked as you work
#
# `side: int` says that a side is a whole number. `-> int` says that the result is a whole number,
# and `-> None` says that there is no result. Before a cell runs, a **type checker** compares it
# with these promises. This cell breaks one, on purpose.

# %% tags=["type-error"]
tile = Square("3")
print(tile.side * 2)

# %% [markdown]
# The cell still ran. Python repeated the *text* `"3"`, with no error. The type checker's message
# shows you the cause. Your own code does not need types, but they help you to find mistakes like
# this one.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The same notebook is a slide show
#
# | To | Press |
# |:--|:--|
# | Start or leave the slides | **Alt+R** |
# | Go forward, or back | **→** or **Space**; **←** or **Shift+Space** |
# | Run the marked cell; stop it | **Ctrl+Enter**; **I** |
# | Open the teacher's notes | **T** |
# | See all the keys | **?** |
#
# The slides show a copy, so nothing that you do there changes your notebook. If you opened the
# course from a link, with nothing to install, there are no slides.
#
# In the notebook, each note is a closed line that says *For the teacher*. If you are studying
# alone, you can ignore them.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 1 min.</summary>
#
# In a terminal, `lectures present my-course 05` opens lecture 5 as slides. You can run a cell on
# any slide, and nothing that you do changes the lecture.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the first board
#
# X can force a win, by playing to the left of the centre. That makes two threats, and O can block
# only one of them.

# %%
show(start, highlight=[solve(start).move])

# %% [markdown] slideshow={"slide_type": "skip"}
# You will write your own solver in lecture 10. Its main part is only four lines long. The way to
# those lines starts with [lecture 1: Recursion](01_recursion.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 1 min.</summary>
#
# Follow both of O's replies to the end. Then ask how a program could have found the move. That is
# the rest of the course.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## For reference: some Python that the lectures use
#
# Come back to this table when a line of code looks strange. Bigger ideas, such as dataclasses and
# generators, are explained where we need them.
#
# | Code | Meaning |
# |:--|:--|
# | `7 // 2`, `7 % 2`, `2**3` | 3 (divide and round down), 1 (the remainder), 8 (a power) |
# | `print(a, b, sep="-", end=" ")` | `sep` goes between the items, and `end` replaces the new line |
# | `10_000` | 10000. The underscore only makes it easier to read |
# | `row[-1]`, `row[1:]`, `row[:-1]`, `row[:]` | the last item; all except the first; all except the last; a copy |
# | `a, b = 1, 2` | two assignments at once. `(1, 2)` is a *tuple*, which is like a list that cannot change. `(1,)` is a tuple with one item |
# | `ages.get(name, 0)` | `ages[name]` if the dictionary has that key, and 0 if not. Without the 0, it gives `None` |
# | `{2, 5}` | a *set*: its items have no order and no repeats. `2 in {2, 5}` is true |
# | `def f(n, step=1):` | a call may leave out `step`, and then it is 1 |
# | `for _ in range(3):` | do it three times. `_` is a name for a value that we do not need |
# | `if not row:` | if `row` is empty. `0`, `None` and empty things count as false |
# | `x if test else y` | `x` if the test is true, and `y` if it is false |
# | `x or y` | `x`, unless that counts as false, and then `y` |
# | `[n * n for n in row if n > 0]` | a *comprehension*: a list of the squares of the positive items. With `{ }`, it makes a set or a dictionary |
# | `sum(…)`, `max(…)`, `any(…)`, `all(…)` | the total; the largest; whether at least one is true; whether all are true. Each can take a comprehension without its square brackets |
# | `[(a, b) for a in row for b in row]` | a comprehension with two loops: for each `a`, for each `b` |
# | `lambda n: n * n` | a small function with no name. This one takes `n`, and returns its square |
# | `min(words, key=len)` | the item for which the function `key` gives the lowest result. `max` and `sorted` take a `key` too |
# | `[0, *row]`, `print(*row)` | the star puts in the items of `row`, as if you had written them one by one |
# | `for i, item in enumerate(row):` | each item, together with its index |
# | `" ".join(map(str, row))` | each item as text, with spaces between them |
# | `f"{n} disks"`, `f"{n:4}"`, `f"{n:b}"` | text with a value in it: as it is; four characters wide; in binary |
# | `list[int]`, `dict[str, int]`, <code>int &#124; None</code> | types: a list of whole numbers; a dictionary from text to whole numbers; a whole number or `None` |
# | `tuple[int, ...]`, `Any`, `"Tree"` | more types: a tuple with any number of whole numbers; anything at all; a class that is still being defined, so its name needs quotes |

# %% [markdown] slideshow={"slide_type": "skip"} tags=["notebook-only"]
# ## How far have you got?
#
# Run this cell to see which exercises you have passed, and which one comes next.

# %% slideshow={"slide_type": "skip"} tags=["unrun"]
from lib import progress

progress()

# %% [markdown] slideshow={"slide_type": "skip"} tags=["next"]
# Next: [1. Recursion](01_recursion.ipynb)
