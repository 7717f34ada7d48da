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
# # Glossary
#
# These are the words that the course uses, and that you will meet in other books. Each link leads
# to the place that explains the word with an example.

# %% [markdown]
# ## A to C
#
# | Word | Meaning | Where |
# |:--|:--|:--|
# | **Accumulator** | An extra argument that carries the answer so far down the calls. | [Lecture 1a](01a_design.ipynb), [lab 1b](01b_lists_and_strings.ipynb) |
# | **Acyclic** | Having no cycles. In an acyclic graph, no path comes back to where it started. | [Lecture 8](08_trees_to_graphs.ipynb) |
# | **Alpha-beta** | Minimax that skips the moves which cannot change the result. It gives the same value. | [Lecture 11](11_alpha_beta.ipynb) |
# | **Associativity** | Which way a row of equal operators is grouped. `8 - 3 - 2` groups from the left, and `2 ** 3 ** 2` from the right. | [Lecture 4d](04d_parsing.ipynb) |
# | **Backtracking** | A search that makes a choice, explores it, and then undoes it to try the next choice. | [Lecture 9](09_backtracking.ipynb) |
# | **Balanced tree** | A tree whose paths from the root are all short, about $\log_2 n$ for $n$ nodes. | [Lab 4b](04b_binary_trees.ipynb) |
# | **Base case** | An input that a recursive function answers without calling itself. | [Lecture 1](01_recursion.ipynb) |
# | **Big O** | A way to say how fast a cost grows. $O(n^2)$ means: for large $n$, at most some fixed number times $n^2$. | [Lecture 4](04_trees.ipynb) |
# | **Binary** | Writing numbers with only the digits 0 and 1, which are called *bits*. From the right, they are worth 1, 2, 4, 8, and so on. | [Lecture 1a](01a_design.ipynb), [lecture 10](10_minimax.ipynb) |
# | **Binary search** | Finding something in a sorted list by looking at the middle, and then searching only one half. | [Lab 1b](01b_lists_and_strings.ipynb) |
# | **Binary search tree** | A binary tree in which each node has only smaller values on its left, and only larger values on its right. | [Lab 4b](04b_binary_trees.ipynb) |
# | **Binary tree** | A tree that is empty, or has a value, a left subtree and a right subtree. | [Lab 4b](04b_binary_trees.ipynb) |
# | **Bitboard** | A whole number whose bits stand for the squares of a board. | [Lecture 12](12_connect_four.ipynb) |
# | **Bound** | What we know about a value when we do not know it exactly. “At least 3” is a *lower bound*, and “at most 5” is an *upper bound*. | [Lecture 11](11_alpha_beta.ipynb) |
# | **Branching factor** | The number of moves in a typical position. | [Lecture 10](10_minimax.ipynb) |
# | **Breadth-first search** | A search that visits the nearest positions first. It finds a shortest path. | [Lecture 8](08_trees_to_graphs.ipynb) |
# | **Cache** | Another word for a memo. A *cache hit* is a call that finds its answer there. | [Lecture 8](08_trees_to_graphs.ipynb), [lecture 10](10_minimax.ipynb) |
# | **Call stack** | The calls that have started and have not yet returned. Each has its own frame. | [Lecture 1](01_recursion.ipynb) |
# | **Call tree** | A picture of a whole run, in which each call is joined to the calls that it makes. | [Lecture 1](01_recursion.ipynb) |
# | **Chance node** | A position in which a die or a card decides the move, and not a player. | [Lecture 13](13_chance.ipynb) |
# | **Child, parent, siblings** | A node's children are the nodes directly below it. It is their parent, and they are siblings. | [Lecture 4](04_trees.ipynb) |
# | **Combination** | A choice of $k$ things from $n$, where the order does not matter. | [Lecture 4](04_trees.ipynb) |
# | **Convergence** | Every chain of calls reaches a base case. Other books call this *termination*, or *making progress*. | [Lecture 1](01_recursion.ipynb) |
# | **Cut-off** | The moment when alpha-beta skips the remaining moves of a position. In a *deep cut-off*, the bound comes from several levels higher. | [Lecture 11](11_alpha_beta.ipynb) |
# | **Cycle** | A path that comes back to where it started. | [Lecture 8](08_trees_to_graphs.ipynb), [lab 4c](04c_nested_data.ipynb) |

# %% [markdown]
# ## D to G
#
# | Word | Meaning | Where |
# |:--|:--|:--|
# | **Dataclass** | A class that lists its fields. Python writes `__init__` and `==` for it. If it is *frozen*, its fields cannot change. | [Lecture 5](05_game_trees.ipynb), [lab 4b](04b_binary_trees.ipynb) |
# | **Dead end** | A position of a puzzle that has no moves, and is not a goal. | [Lecture 7](07_making_change.ipynb) |
# | **Default value** | The value that an argument has if a call leaves it out. | [Lab 1b](01b_lists_and_strings.ipynb) |
# | **Depth** | The number of edges from the root to a node. The depth of a *search* is the number of moves that it looks ahead. | [Lecture 4](04_trees.ipynb) |
# | **Depth-first search** | A search that follows one path to its end, before it tries the next. | [Lecture 5](05_game_trees.ipynb) |
# | **Diameter** | The number of edges in the longest path between any two nodes of a tree. | [Lecture 4](04_trees.ipynb) |
# | **Divide and conquer** | Split a problem into parts, solve each part by recursion, and combine the answers. | [Lecture 4](04_trees.ipynb) |
# | **Dynamic programming** | Storing the answers to smaller problems, usually in a table that is filled from the smallest up. | [Lecture 8](08_trees_to_graphs.ipynb) |
# | **Edge** | A line that joins two nodes. In a game tree, it is a move. | [Lecture 4](04_trees.ipynb) |
# | **Evaluation function** | A function that guesses the value of a position, without searching. | [Lecture 12](12_connect_four.ipynb) |
# | **Expected value** | The average result over very many tries. Multiply each result by its probability, and add them up. | [Lecture 13](13_chance.ipynb) |
# | **Expectimax** | Minimax that takes the expected value at each chance node. | [Lecture 13](13_chance.ipynb) |
# | **Exploration and exploitation** | Trying moves that we know little about, and repeating moves that have done well. A good search needs both. | [Lecture 14](14_monte_carlo.ipynb) |
# | **Exponential growth** | Growth like $2^n$: each step of $n$ multiplies the result. | [Lecture 2](02_hanoi.ipynb) |
# | **Expression tree** | A formula as a tree. Its leaves are numbers, and its other nodes are operators. | [Lab 4b](04b_binary_trees.ipynb), [lecture 4d](04d_parsing.ipynb) |
# | **Flood fill** | Marking a square, and everything that can be reached from it. | [Lab 9b](09b_grids.ipynb) |
# | **Fractal** | A shape that is made of smaller copies of itself. | [Lecture 1](01_recursion.ipynb) |
# | **Frame** | The part of the call stack that holds the variables of one call. | [Lecture 1](01_recursion.ipynb) |
# | **Game tree** | The tree of all the plays of a game. The root is the start, and each move leads to a child. | [Lecture 5](05_game_trees.ipynb) |
# | **Generator** | A function that gives its results one at a time, with `yield`. | [Lecture 9](09_backtracking.ipynb) |
# | **Goal** | A position in which a puzzle is solved. | [Lecture 7](07_making_change.ipynb) |
# | **Grammar** | Rules that say how the parts of a text may fit together. | [Lecture 4d](04d_parsing.ipynb) |
# | **Graph** | Nodes that are joined by edges. Several paths may lead to the same node. | [Lecture 8](08_trees_to_graphs.ipynb) |
# | **Greatest common divisor** | The largest whole number that divides two given numbers, or *gcd*. *Euclid's algorithm* finds it. | [Lecture 1a](01a_design.ipynb) |
# | **Greedy** | Taking the move that looks best now, and never going back. | [Lecture 7](07_making_change.ipynb) |

# %% [markdown]
# ## H to O
#
# | Word | Meaning | Where |
# |:--|:--|:--|
# | **Hashable** | Allowed as a dictionary key, or as an item of a set. | [Lecture 5](05_game_trees.ipynb) |
# | **Height** | The number of edges on the longest path from a node down to a leaf. | [Lecture 4](04_trees.ipynb) |
# | **Helper function** | A function that does the recursion for another function, often with extra arguments. | [Lecture 1a](01a_design.ipynb), [lab 1b](01b_lists_and_strings.ipynb) |
# | **Heuristic** | A simple rule that is often right, but not always. | [Lecture 11](11_alpha_beta.ipynb) |
# | **Horizon** | The depth at which a search stops and guesses. The *horizon effect* is delaying a loss until it is beyond the horizon, and then thinking that it has gone. | [Lecture 12](12_connect_four.ipynb) |
# | **Immutable** | Not able to change. Numbers, strings and tuples are immutable, and lists are not. | [Lecture 5](05_game_trees.ipynb) |
# | **In place** | By changing the data that a function is given, and not by returning a new copy. | [Lab 4c](04c_nested_data.ipynb) |
# | **Induction** | A proof in two parts. The claim is true for the smallest case. And if it is true for all smaller cases, it is true for the next case. | [Lecture 1](01_recursion.ipynb) |
# | **Iterative deepening** | Searching to depth 1, then 2, then 3, and so on, until the time is up. | [Lecture 12](12_connect_four.ipynb) |
# | **JSON** | A form of text for data. It holds dictionaries, lists, strings and numbers, inside each other. | [Lab 4c](04c_nested_data.ipynb) |
# | **Kernel** | The Python program that runs the cells of a notebook. | [Start here](00_start_here.ipynb) |
# | **Leaf** | A node with no children. | [Lecture 4](04_trees.ipynb) |
# | **Left recursion** | A rule of a grammar that begins with itself. As a function, it calls itself for ever. | [Lecture 4d](04d_parsing.ipynb) |
# | **Linked list** | A list that is empty, or is one item and a link to the rest of the list. | [Lab 4c](04c_nested_data.ipynb) |
# | **Logarithm** | $\log_2 n$ is the number of times that you must halve $n$ to reach 1. | [Lecture 4](04_trees.ipynb) |
# | **Memoisation** | Storing each answer in a *memo*, so that it is computed only once. American books write *memoization*. | [Lecture 8](08_trees_to_graphs.ipynb) |
# | **Merge sort** | Sort each half of a list, and then merge the two sorted halves. | [Lecture 4](04_trees.ipynb) |
# | **Minimax** | Finding the value of a game. One player takes the highest value of the children, and the other takes the lowest. | [Lecture 10](10_minimax.ipynb) |
# | **Monte Carlo method** | Estimating a number by taking many random samples. | [Lecture 14](14_monte_carlo.ipynb) |
# | **Monte Carlo tree search** | A search that grows a tree towards the moves whose playouts go well. It repeats four steps: selection, expansion, simulation and backpropagation. | [Lecture 14](14_monte_carlo.ipynb) |
# | **Move ordering** | Trying the most promising moves first, so that cut-offs happen sooner. | [Lecture 11](11_alpha_beta.ipynb) |
# | **Mutual recursion** | Two or more functions that call each other. | [Lecture 10](10_minimax.ipynb), [lecture 4d](04d_parsing.ipynb) |
# | **Negamax** | Minimax with one function. Every value is for the player to move, and changes its sign on the way up. | [Lecture 10](10_minimax.ipynb) |
# | **Node** | One point of a tree or a graph. In a game tree, it is a position together with the path that led there. | [Lecture 4](04_trees.ipynb) |
# | **Order of a fractal** | The number of times that its rule has been used. Order 0 is the base case. | [Lab 1c](01c_fractals.ipynb) |
# | **Outcome** | The result of a finished game, for the player to move. | [Lecture 5](05_game_trees.ipynb) |

# %% [markdown]
# ## P to Z
#
# | Word | Meaning | Where |
# |:--|:--|:--|
# | **Parsing** | Turning a text into a tree. A *recursive descent* parser has one function for each rule of the grammar. | [Lecture 4d](04d_parsing.ipynb) |
# | **Permutation** | One of the orders in which some things can be put. | [Lecture 9](09_backtracking.ipynb) |
# | **Play** | One whole series of moves, from the start to the end. The method `play` makes just one move. | [Lecture 5](05_game_trees.ipynb) |
# | **Playout** | Playing a game to its end with random moves. Other books call it a *rollout* or a *simulation*. | [Lecture 14](14_monte_carlo.ipynb) |
# | **Ply** | One move by one player. | [Lecture 12](12_connect_four.ipynb) |
# | **Position** | Everything that matters about one moment of a game or a puzzle. Another word for it is *state*. | [Lecture 5](05_game_trees.ipynb) |
# | **Precedence** | Which operator is used first. `*` has higher precedence than `+`: it *binds tighter*. | [Lecture 4d](04d_parsing.ipynb) |
# | **Probability** | How likely something is, from 0 (never) to 1 (always). | [Lecture 13](13_chance.ipynb) |
# | **Promise** | What a function returns or does, and for which inputs. Other books call it the *specification*. | [Lecture 1a](01a_design.ipynb) |
# | **Pruning** | Leaving out a branch of a search, because it cannot hold anything that we need. | [Lecture 9](09_backtracking.ipynb) |
# | **Puzzle** | A game for one player, who tries to reach a goal. | [Lecture 7](07_making_change.ipynb), [lecture 6](06_anagrams.ipynb) |
# | **Queue** | A waiting line. Items join at the back, and leave at the front. | [Lecture 8](08_trees_to_graphs.ipynb) |
# | **Quicksort** | Pick one value, the *pivot*. Sort the smaller values and the larger values, and put the pivot between them. | [Lab 4b](04b_binary_trees.ipynb) |
# | **Recurrence** | An equation that gives a value from earlier values, such as $H(n) = 2\,H(n-1) + 1$. | [Lecture 2](02_hanoi.ipynb) |
# | **Recursion** | Solving a problem by solving smaller problems of the same kind. A *recursive* function calls itself. | [Lecture 1](01_recursion.ipynb) |
# | **Recursive case** | The part of a recursive function that calls itself on a smaller problem. | [Lecture 1](01_recursion.ipynb) |
# | **Root** | The top node of a tree. | [Lecture 4](04_trees.ipynb) |
# | **Seed** | The starting value of a random number generator. The same seed gives the same choices. | [Lecture 14](14_monte_carlo.ipynb) |
# | **Slice** | A copy of part of a list or a string, such as `items[1:]`. | [Lab 1b](01b_lists_and_strings.ipynb) |
# | **Stack** | A list in which items are added and removed only at the end. The newest item leaves first. | [Lab 4c](04c_nested_data.ipynb) |
# | **Subclass** | A class that *inherits* the methods of another class, and may replace some of them. | [Lecture 9](09_backtracking.ipynb), [lecture 6](06_anagrams.ipynb) |
# | **Subtree** | A node together with everything below it. | [Lecture 4](04_trees.ipynb) |
# | **Symmetry** | Two positions are the same by symmetry if one is the other, turned or mirrored. | [Lecture 10](10_minimax.ipynb) |
# | **Tail call** | A call whose result is returned at once, with no more work. It can be turned into a loop. | [Lecture 1a](01a_design.ipynb) |
# | **Token** | One word of a text that is being parsed, such as a number, an operator or a bracket. | [Lecture 4d](04d_parsing.ipynb) |
# | **Transposition table** | The memo of a game search. With alpha-beta, it must store bounds. | [Lecture 11](11_alpha_beta.ipynb) |
# | **Traversal** | Visiting every node of a tree once. A node comes before its subtrees in *preorder*, between them in *inorder*, and after them in *postorder*. | [Lab 4b](04b_binary_trees.ipynb), [lecture 4](04_trees.ipynb) |
# | **Turtle** | A pen with a place and a direction, which draws a line as it walks. | [Lab 1c](01c_fractals.ipynb) |
# | **UCB1** | A rule for choosing what to try next: take the highest average plus a bonus for having few tries. | [Lecture 14](14_monte_carlo.ipynb) |
# | **Value** | The result of a position if both players play perfectly. | [Lecture 10](10_minimax.ipynb) |
# | **Walk** | Another word for a traversal, used most often for folders. | [Lab 4c](04c_nested_data.ipynb) |
# | **Window** | The range from α to β. Only a value inside it can change the result. | [Lecture 11](11_alpha_beta.ipynb) |
# | **Xor** | An operation on bits, written `^`. It gives 1 where two bits are different. | [Lecture 10](10_minimax.ipynb) |
# | **Zero-sum game** | A game in which one player wins exactly what the other loses. | [Lecture 10](10_minimax.ipynb) |

# %% [markdown]
# [Back to the start](00_start_here.ipynb)
