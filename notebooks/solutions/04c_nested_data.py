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
# # Lab 4c: Nested data: solutions
#
# These are answers to the exercises of [lab 4c](../04c_nested_data.ipynb). Yours may look different
# and still be right.

# %%
# Set-up: run this cell first
# %load_ext lib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lib import check


@dataclass
class Link:
    first: int
    rest: "Link | None" = None


SIZES = {
    "sample_music/demo": 40,
    "sample_music/jazz/live.2024/blue.txt": 700,
    "sample_music/jazz/live.2024/extra/rain.txt": 900,
    "sample_music/jazz/slow.txt": 300,
    "sample_music/rock/loud.txt": 500,
    "sample_music/rock/new.txt": 0,
}
for name in ("folk", "jazz/live.2024/extra", "rock/old/lost", "rock/tapes"):
    Path("sample_music", name).mkdir(parents=True, exist_ok=True)
for name, size in SIZES.items():
    if not Path(name).exists():
        Path(name).write_text("x" * size)

music = Path("sample_music")

# %% [markdown]
# ## 4c.A Trace by hand (first step)
#
# Which numbers does `add([1, [2, [3, 4]], [], [5]])` print? Work it out on paper, and do not run
# it. Write the numbers in the list below, in the order in which they are printed.
#
# ```python
# def add(data):
#     if not isinstance(data, list):
#         return data
#     total = 0
#     for item in data:
#         total += add(item)
#     print(total)
#     return total
# ```
#
# For example, if it printed 5 and then 2, you would write `return [5, 2]`.


# %%
def add_prints() -> list[int]:
    return [7, 9, 0, 5, 15]


# %%
check(add_prints)

# %% [markdown]
# These are the totals of `[3, 4]`, `[2, [3, 4]]`, `[]`, `[5]` and the whole list. Each call has its
# own `total`, which starts at 0.

# %% [markdown]
# ## 4c.B Fill in the missing line (first step)
#
# This function should return the number of files at or below `path`. Folders do not count. One line
# is missing. Write it instead of `raise NotImplementedError`.
#
# For example, `count_files(music)` is `6`.


# %%
def count_files(path: Path) -> int:
    if not path.is_dir():
        return 1
    count = 0
    for child in path.iterdir():
        count += count_files(child)
    return count


# %%
check(count_files)

# %% [markdown]
# This is `folder_size`, with every file counted as 1.

# %% [markdown]
# ## 4c.C Find the bug (first step)
#
# This function should return whether there is a file with this `name`, at or below `path`. It has
# one mistake. Find a small input that fails, and then fix the function.
#
# For example, `has_file(music, "loud.txt")` should be `True`, and `has_file(music, "rock")` should
# be `False`.


# %%
def has_file(path: Path, name: str) -> bool:
    if not path.is_dir():
        return path.name == name
    for child in sorted(path.iterdir()):
        if has_file(child, name):
            return True
    return False


# %%
check(has_file)

# %% [markdown]
# A `return` in a loop, with no `if`, ends the loop in its first turn. One child is enough for a
# yes, but a no needs all of them.

# %% [markdown]
# ## 4c.1 The largest file (warm-up)
#
# Return the size, in bytes, of the largest file at or below `path`. If there is no file, return 0.
# Use recursion.
#
# For example, `largest_file(music)` is `900`.


# %%
def largest_file(path: Path) -> int:
    if not path.is_dir():
        return path.stat().st_size
    largest = 0
    for child in path.iterdir():
        largest = max(largest, largest_file(child))
    return largest


# %%
check(largest_file)

# %% [markdown]
# Starting from 0 also gives the right answer for an empty folder.

# %% [markdown]
# ## 4c.2 Empty folders (practice)
#
# Return the names of all the empty folders at or below `path`, in any order. A folder is empty if
# there is nothing at all inside it, not even another folder. Use recursion.
#
# For example, `empty_folders(music)` is `["folk", "lost", "tapes"]`.


# %%
def empty_folders(path: Path) -> list[str]:
    if not path.is_dir():
        return []
    children = list(path.iterdir())
    if not children:
        return [path.name]
    found: list[str] = []
    for child in children:
        found += empty_folders(child)
    return found


# %%
check(empty_folders)

# %% [markdown]
# `if not path.iterdir()` would not work. `iterdir` does not return a list, and what it returns
# counts as true even for an empty folder.

# %% [markdown]
# ## 4c.3 Look up a key at any depth (practice)
#
# `data` comes from JSON: it is a dictionary, a list, a string, a number, `True`, `False` or `None`.
# Return a list of all the values that are stored under this `key`, in any of the dictionaries in
# it. The order does not matter. Such a value may be a dictionary that has the key again, and then
# both values count. Use recursion.
#
# For example, `values_of({"id": 1, "parts": [{"id": 2}, {"size": 3}]}, "id")` is `[1, 2]`.


# %%
def values_of(data: Any, key: str) -> list[Any]:
    found: list[Any] = []
    if isinstance(data, dict):
        if key in data:
            found.append(data[key])
        for child in data.values():
            found += values_of(child, key)
    elif isinstance(data, list):
        for child in data:
            found += values_of(child, key)
    return found


# %%
check(values_of)

# %% [markdown]
# We use `append` for one value, and `+=` for a list of results. If we wrote `found += data[key]`, a
# value that is a list would be taken apart.

# %% [markdown]
# ## 4c.4 How many levels? (practice)
#
# `data` comes from JSON. Return the number of levels of lists and dictionaries in it. A list or a
# dictionary has one level more than its child with the most levels, and has 1 level if it is empty.
# Any other value has 0 levels. Use recursion.
#
# For example, `json_depth({"a": [1, []], "b": "text"})` is `3`.


# %%
def json_depth(data: Any) -> int:
    if isinstance(data, dict):
        children = list(data.values())
    elif isinstance(data, list):
        children = data
    else:
        return 0
    deepest = 0
    for child in children:
        deepest = max(deepest, json_depth(child))
    return 1 + deepest


# %%
check(json_depth)

# %% [markdown]
# This is the height of a tree, from lecture 4, except that an empty list counts as a level.

# %% [markdown]
# ## 4c.5 A new linked list (warm-up)
#
# Return a linked list with the items of `link`, in the same order, but without those that equal
# `unwanted`. Do not change the old list. `link` may be `None`, and so may your result. Use
# recursion.
#
# For example, `without_item(Link(4, Link(1, Link(4, Link(7)))), 4)` is `Link(1, Link(7))`.


# %%
def without_item(link: Link | None, unwanted: int) -> Link | None:
    if link is None:
        return None
    rest = without_item(link.rest, unwanted)
    if link.first == unwanted:
        return rest
    return Link(link.first, rest)


# %%
check(without_item)

# %% [markdown]
# We never assign to `link.first` or `link.rest`, so the old list cannot change.

# %% [markdown]
# ## 4c.6 Hide the passwords, in place (practice)
#
# `data` comes from JSON. In every dictionary in it, at any depth, replace the value of the key
# `"password"` by the string `"***"`. Change the data **in place**, and return nothing. Do not add
# the key to a dictionary that does not have it.
#
# For example, `hide_passwords(data)` changes `[{"user": "ada", "password": "1815"}]` to
# `[{"user": "ada", "password": "***"}]`.


# %%
def hide_passwords(data: Any) -> None:
    if isinstance(data, dict):
        if "password" in data:
            data["password"] = "***"
        for child in data.values():
            hide_passwords(child)
    elif isinstance(data, list):
        for child in data:
            hide_passwords(child)


# %%
check(hide_passwords)

# %% [markdown]
# Here `for child in data` is fine. We do not assign to `child`. We change the dictionary that it
# names, and that is the same dictionary as the one in the list.

# %% [markdown]
# ## 4c.7 A very long chain of replies (practice)
#
# In a discussion, each message has a number. `replies[m]` is a list of the messages that answer
# message `m`. A message with no replies may be missing from the dictionary. There are no cycles.
# Return the number of messages below `message`: its replies, their replies, and so on. A chain may
# be 5,000 messages long, so use a stack of your own.
#
# For example, `count_replies({1: [2, 3], 2: [4]}, 1)` is `3`.


# %%
def count_replies(replies: dict[int, list[int]], message: int) -> int:
    count = 0
    stack = [message]
    while stack:
        answers = replies.get(stack.pop(), [])
        count += len(answers)
        stack += answers
    return count


# %%
check(count_replies)

# %% [markdown]
# The stack must be a new list. With `stack = replies[message]`, each `pop` would change the
# caller's data.

# %% [markdown]
# ## 4c.8 Which pages can you reach? (exam question)
#
# `links[page]` is a list of the pages that `page` links to. Every page is a key of the dictionary,
# and there may be cycles. Return all the pages that you can reach from `start`, including `start`
# itself. Return each of them once, as a set or a list.
#
# For example, `reachable({"a": ["b"], "b": ["a"], "c": ["a"]}, "a")` is `{"a", "b"}`.


# %%
def visit_page(links: dict[str, list[str]], page: str, seen: set[str]) -> None:
    if page not in seen:
        seen.add(page)
        for other in links[page]:
            visit_page(links, other, seen)


def reachable(links: dict[str, list[str]], start: str) -> set[str]:
    seen: set[str] = set()
    visit_page(links, start, seen)
    return seen


# %%
check(reachable)

# %% [markdown]
# Add the page to the set *before* you follow its links. Otherwise a cycle brings you back to it
# while it is still not marked.

# %% [markdown]
# ## 4c.9 Remove the repeats, in place (exam question)
#
# In the linked list `link`, wherever equal items stand next to each other, keep only the first of
# them. Change the list **in place**, and return nothing. `link` may be `None`. Use recursion.
#
# For example, `drop_repeats(chain)` changes `Link(3, Link(3, Link(3, Link(5, Link(3)))))` to
# `Link(3, Link(5, Link(3)))`.


# %%
def drop_repeats(link: Link | None) -> None:
    if link is None or link.rest is None:
        return
    drop_repeats(link.rest)
    if link.first == link.rest.first:
        link.rest = link.rest.rest


# %%
check(drop_repeats)

# %% [markdown]
# After the call, the rest has no repeats, so at most one link has to go. A function like this can
# never remove the *first* link, because the caller's variable would still name it. That is why we
# keep the first of the equal items.
