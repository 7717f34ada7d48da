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
# # Lab 4c: Nested data
#
# Trees are everywhere in real programs. A folder, for example, holds files and other folders. The
# disk stores the size of each file, but not the size of a folder.
#
# **How many bytes are in this folder?**

# %% jupyter={"source_hidden": true}
# Set-up: run this cell first
# %load_ext lib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lib import Picture, draw, show, steps, trace

SIZES = {
    "sample_trip/plan.txt": 120,
    "sample_trip/diary/pisa.txt": 500,
    "sample_trip/diary/rome/day1.txt": 900,
    "sample_trip/diary/rome/food.csv": 80,
    "sample_trip/money/hotel.csv": 200,
    "sample_trip/money/train.csv": 300,
}
Path("sample_trip/photos").mkdir(parents=True, exist_ok=True)
for name, size in SIZES.items():
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    if not Path(name).exists():
        Path(name).write_text("x" * size)


def inside(path: Path) -> list[Path]:
    return sorted(path.iterdir()) if path.is_dir() else []


show(
    Path("sample_trip"),
    children=inside,
    label=lambda path: path.name + "/" * path.is_dir(),
)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 2 min.</summary>
#
# The lab has two parts. Part 1 takes 65 minutes: about 25 for the slides, and the rest for the
# exercises. Ask who has waited while a computer “calculates” the size of a folder, and what it was
# doing.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A path names a file or a folder
#
# | For a `Path` called `path` | Gives |
# |:--|:--|
# | `path.name` | its last part, such as `"plan.txt"` |
# | `path.is_dir()` | whether it is a folder. Another word for a folder is *directory* |
# | `path.iterdir()` | the paths that are directly inside a folder, in no fixed order |
# | `path.stat().st_size` | the size of a file, in bytes |

# %%
trip = Path("sample_trip")
for child in sorted(trip.iterdir()):
    print(child.name, child.is_dir())

# %% [markdown] slideshow={"slide_type": "skip"}
# `Path` comes from Python's module `pathlib`. The set-up cell has made the folder `sample_trip`
# beside this notebook, and you can open it in the file browser on the left. Its files hold only the
# letter x. You may delete it when you have finished.
#
# Three more things are useful in exams: `path / "plan.txt"` is the path of something inside a
# folder, `path.exists()` says whether it is there, and `path.read_text()` gives the text of a file.
#
# Older programs do the same things with `os.path.isdir`, `os.listdir` and `os.path.getsize`.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 5 min.</summary>
#
# Point out that `iterdir` goes only one level down. Ask for the promise of `folder_size`. It is
# easier if it allows a file too.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["count_files", "largest_file"]
# ## The size of a folder is the sum of what is inside it
#
# A file is a leaf. A folder is a node, and its children are the things inside it.


# %%
def folder_size(path: Path) -> int:
    if not path.is_dir():
        return path.stat().st_size
    total = 0
    for child in path.iterdir():
        total += folder_size(child)
    return total


# %%
folder_size(Path("sample_trip/money"))

# %% [markdown]
# We promise an answer for **any path, a file or a folder**. So the loop does not need to ask what
# each child is. A traversal like this is often called a **walk**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what happens at the empty folder?
#
# The folder `photos` has nothing in it. It is not a file, so the `if` does not return. What does
# `folder_size` do there?

# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;It raises an error</summary>
#
# **Not so.** A loop over nothing is allowed. Its body just never runs.
#
# </details>
#
# <details>
# <summary>(b)&ensp;It returns 0</summary>
#
# **Right.** The loop makes no calls, and `total` is still 0. This is a second base case, with no
# `if`.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It returns <code>None</code></summary>
#
# **Not so.** `return total` is after the loop, so it runs even if the loop does nothing.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Many want to add a test for an empty folder. It does no harm, but it is not needed. On the next
# slide, ask why we must not write `return search(child, ending)` in the loop.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["has_file", "empty_folders"]
# ## A search joins the lists that the children return
#
# The promise: return the names of all the files at or below `path` that have this `ending`.


# %%
def search(path: Path, ending: str) -> list[str]:
    if not path.is_dir():
        return [path.name] if path.name.endswith(ending) else []
    found: list[str] = []
    for child in sorted(path.iterdir()):
        found += search(child, ending)
    return found


# %%
search(trip, ".csv"), search(Path("sample_trip/photos"), ".csv")

# %% [markdown]
# It has the same shape as `folder_size`, with lists instead of numbers. **Every call returns a
# list**, even for one file or for none.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A listing passes the depth down
#
# A call cannot see how deep it is. So its caller tells it, in an extra argument.


# %%
def listing(path: Path, depth: int) -> None:
    print("    " * depth + path.name)
    if path.is_dir():
        for child in sorted(path.iterdir()):
            listing(child, depth + 1)


listing(Path("sample_trip/diary"), 0)

# %% [markdown]
# **Arguments carry information down the tree, and results carry it up.**

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# Move the `print` below the loop, and ask what changes. A folder's size can be printed only there,
# after its children.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## JSON is a tree of dictionaries and lists
#
# **JSON** is a form of text that programs use to send data to each other. `json.loads` turns it
# into Python's dictionaries, lists, strings and numbers.

# %%
text = """{"city": "Rome", "nights": 3,
           "costs": {"hotel": 240, "meals": [18, 25]}}"""
visit = json.loads(text)
show(visit)

# %% [markdown] slideshow={"slide_type": "skip"}
# JSON also has `true`, `false` and `null`. In Python they become `True`, `False` and `None`.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 6 min.</summary>
#
# Ask what the children of a dictionary are, and those of a list. Then ask what a string's children
# are. It has none: a loop over a string gives strings again, for ever.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["add_prints", "values_of", "json_depth"]
# ## Write one case for each kind of value
#
# `isinstance(data, dict)` asks whether `data` is a dictionary. The type `Any` allows a value of any
# kind.


# %%
def leaves(data: Any) -> list[Any]:
    if isinstance(data, dict):
        children = list(data.values())
    elif isinstance(data, list):
        children = data
    else:
        return [data]
    found: list[Any] = []
    for child in children:
        found += leaves(child)
    return found


leaves(visit)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Back to the size of the folder
#
# Each folder's number is the sum of the numbers of its children.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(trip, children=inside, label=lambda path: f"{path.name}: {folder_size(path)}")

# %% [markdown]
# It holds **2,100 bytes**. The computer had to visit every file to find that out. Now do exercises
# A, B, C, and 1 to 4.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 42 min.</summary>
#
# Exercises. When a student is stuck, ask: what is a leaf here, what are a node's children, and how
# do you combine their answers?
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# # Part 2: Change, depth and cycles
#
# In part 1, every walk had one shape: answer for a leaf, or combine the answers of the children. We
# only read the data, and it was a small, proper tree.
#
# **Will the same walk work on any data that a program meets?**

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 2 min.</summary>
#
# Part 2 takes 70 minutes: about 30 for the slides, and the rest for the exercises. Ask what could
# go wrong.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A linked list is a tree that never branches
#
# Each **link** holds one item, and the rest of the list. The empty list is `None`.


# %%
@dataclass
class Link:
    first: int
    rest: "Link | None" = None


chain = Link(4, Link(1, Link(7)))


# %% jupyter={"source_hidden": true}
# The code for this picture
def picture(link: Link | None) -> Picture:
    return show(link, children=lambda each: [each.rest], sideways=True)


picture(chain)

# %% [markdown]
# `@dataclass` writes `__init__` for us. The type `Link | None` means “a link, or `None`”.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 4 min.</summary>
#
# This is the pattern *first and rest* again. But `link.rest` copies nothing, where `items[1:]`
# copies the whole rest.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["without_item"]
# ## One way to change data: return a new copy
#
# The promise: return a **new** list with every item doubled, and leave the old one as it is.


# %%
def doubled(link: Link | None) -> Link | None:
    if link is None:
        return None
    return Link(2 * link.first, doubled(link.rest))


result = doubled(chain)

# %% jupyter={"source_hidden": true}
# The code for this picture
draw([picture(chain), picture(result)], labels=["chain", "result"])

# %% [markdown]
# Each call builds one new link. **The result is all that matters**, so the caller must keep it.

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["drop_repeats"]
# ## The other way: change it in place
#
# The promise: double every item **in place**, in the links that we are given, and return nothing.


# %%
def double(link: Link | None) -> None:
    if link is not None:
        link.first = 2 * link.first
        double(link.rest)


chain = Link(4, Link(1, Link(7)))
tail = chain.rest  # a second name for a part of the same list
double(chain)

# %% jupyter={"source_hidden": true}
# The code for this picture
draw([picture(chain), picture(tail)], labels=["chain", "tail"])

# %% [markdown]
# No new links are made. But the old values are gone, and **everyone who shares the data sees the
# change**.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 9 min.</summary>
#
# Ask which of the two an exam question wants, if it says “modify”, and if it says “return”. Then
# try `chain = double(chain)` live: the list is lost.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what does this do to `[1, [2, 3]]`?
#
# It should double every number in a nested list, in place.


# %%
def double_all(items: list[Any]) -> None:
    for item in items:
        if isinstance(item, list):
            double_all(item)
        else:
            item = 2 * item


# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;It becomes <code>[2, [4, 6]]</code></summary>
#
# **Not so.** `item = …` gives the variable a new value. It does not touch the list.
#
# </details>
#
# <details>
# <summary>(b)&ensp;It becomes <code>[2, [2, 3]]</code></summary>
#
# **Not so.** The inner list and the outer list are treated in the same way.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It stays <code>[1, [2, 3]]</code></summary>
#
# **Right.** Only the variable `item` changes, and the list does not know about it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["hide_passwords"]
# ## To change a list, assign to a place in it


# %%
def double_all(items: list[Any]) -> None:
    for i in range(len(items)):
        if isinstance(items[i], list):
            double_all(items[i])
        else:
            items[i] = 2 * items[i]


# %% [markdown]
# `items[i] = …` changes an object, but `item = …` changes only a name. Here is the other way, which
# returns a new tree.


# %%
def doubled_all(item: Any) -> Any:
    if isinstance(item, list):
        return [doubled_all(child) for child in item]
    return 2 * item


# %% [markdown] slideshow={"slide_type": "slide"}
# ## A new tree, or the same tree changed

# %%
first, second = [1, [2, 3]], [1, [2, 3]]
new = doubled_all(first)
double_all(second)

# %% jupyter={"source_hidden": true}
# The code for this picture
labels = ["first, as it was", "new", "second, changed"]
draw([show(first), show(new), show(second)], labels=labels)

# %% [markdown]
# A new tree is safer, because it surprises nobody. A change in place needs less memory.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Some data is too deep for Python's calls
#
# Here the number 7 is inside 5,000 lists. Our walk needs a frame for each. This cell fails on
# purpose.

# %% tags=["raises-exception"]
deep: list[Any] = [7]
for _ in range(4_999):
    deep = [deep]

leaves(deep)

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 7 min.</summary>
#
# Ask what the call stack was remembering for us: the parts that we have not visited yet. We can
# keep those in a list.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["count_replies"]
# ## Keep a stack of your own
#
# A **stack** is a list in which we add and remove items only at the end. Ours holds the parts that
# we still have to visit. `pop` removes the last item, and returns it.


# %%
@trace
def deep_total(items: list[Any]) -> int:
    total = 0
    stack: list[Any] = [items]
    while stack:
        item = stack.pop()
        if isinstance(item, list):
            stack += item  # instead of the calls
        else:
            total += item
    return total


# %%
deep_total([1, [2, 3], 4]), deep_total(deep)

# %% [markdown] slideshow={"slide_type": "skip"}
# A list can grow as long as there is memory, so this walk has no limit of 1,000 levels. It visits
# the last child first. For a sum, that does not matter. To go from left to right, add the children
# in the opposite order: `stack += reversed(item)`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Watch the stack grow and shrink
#
# There is only one call now. Watch its variable `stack`.

# %%
steps(deep_total.trace([1, [2, 3], 4]))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predict: what does `count_pages("home")` do?
#
# Each page of this web site has links to other pages. The last page has a link back to the first.

# %%
LINKS = {"home": ["news", "shop"], "news": [], "shop": ["pay"], "pay": ["home"]}


def count_pages(page: str) -> int:
    count = 1
    for other in LINKS[page]:
        count += count_pages(other)
    return count


# %% [markdown] editable=false
# <details>
# <summary>(a)&ensp;It returns 4</summary>
#
# **Not so.** Nothing tells the function that it has seen `home` before.
#
# </details>
#
# <details>
# <summary>(b)&ensp;It returns 5</summary>
#
# **Not so.** The second call on `home` follows all the links again, as the first one did.
#
# </details>
#
# <details>
# <summary>(c)&ensp;It stops with a <code>RecursionError</code></summary>
#
# **Right.** It goes from `home` to `shop`, to `pay`, to `home`, and so on for ever.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# <p class="pause" style="margin-bottom: 24em">Choose an answer and click on it, before you scroll down.</p>

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 8 min.</summary>
#
# Ask whether a stack of our own would help. It would be worse: the loop would run until the memory
# was full, so do not try it live.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} teaches=["reachable", "NOT_VISITED"]
# ## Remember where you have been
#
# If you can follow links from a page and come back to it, that is a **cycle**. Then the data is not
# a tree, and a child is not a smaller problem. So all the calls share one **set** of the pages that
# they have seen.


# %%
@trace
def count_pages(page: str, seen: set[str]) -> int:
    if page in seen:
        return 0
    seen.add(page)
    count = 1
    for other in LINKS[page]:
        count += count_pages(other, seen)
    return count


# %%
count_pages("home", set())

# %% [markdown] slideshow={"slide_type": "skip"}
# A set is like a list with no order and no repeats, and `in` is very fast on it. `set()` is the
# empty set, and `add` puts an item in. A set with items is written `{"a", "b"}`. But take care:
# `{}` is an empty *dictionary*.
#
# Folders can have cycles too. A *symbolic link* is a file that stands for another path, and that
# path may be a folder higher up. `path.is_symlink()` recognises one, so that a walk can leave it
# out.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The second visit is a base case
#
# Here are the calls, each with its page. The second call on `home` returns 0 at once.

# %% jupyter={"source_hidden": true}
# The code for this picture
show(count_pages.trace("home", set()), label=lambda call: call.arguments[0].text)

# %% [markdown]
# Now something gets smaller again: the number of pages that we have not seen.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Will the same walk work on any data?
#
# Almost. Ask three questions before you write it.
#
# | Ask | If so |
# |:--|:--|
# | Must I **change** the data? | Choose: return a new copy, or change it in place. Say which in your promise. |
# | Can it be more than a few hundred levels **deep**? | Use a loop, with a stack of your own. |
# | Can a link lead **back**? | Keep a set of what you have seen. |
#
# Now do exercises 5 to 9.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details class="teacher-note">
# <summary>For the teacher, 40 min.</summary>
#
# Exercises. Everyone should finish 5, 6 and 7. Ask each student first whether the exercise wants a
# result or a change.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ## History and further reading
#
# Folders inside folders came from the operating system Multics, in 1965. Allen Newell, Cliff Shaw
# and Herbert Simon used linked lists in about 1956, in one of the first programs that proved
# theorems. Douglas Crockford described JSON in the early 2000s.
#
# **Read more:** the modules `pathlib` and `json` in Python's documentation. `Path.rglob` and
# `os.walk` walk through folders for you.

# %% [markdown] slideshow={"slide_type": "skip"}
# ## Exercises
#
# Run the set-up cell below first. It has all that the exercises need, so you can start here on
# another day.
#
# The first three exercises are small steps: you trace a function, fill in a line and find a bug. In
# the others, replace `raise NotImplementedError` with your own code. Run your cell, and then run
# the `check` cell below it. Do not change the data that you are given, unless the exercise says “in
# place”. If you are stuck, open one hint at a time. When you have finished, compare your answers
# with the [solutions](solutions/04c_nested_data.ipynb).

# %% slideshow={"slide_type": "skip"}
# Set-up for the exercises: run this cell first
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

# %% [markdown] slideshow={"slide_type": "skip"}
# That cell makes the folder `sample_music` beside this notebook. `check` uses its own copy of that
# folder. A `path` may be a file or a folder, unless the exercise says otherwise.

# %% jupyter={"source_hidden": true} slideshow={"slide_type": "skip"}
# The code for this picture
from lib import show

show(
    music,
    children=lambda path: sorted(path.iterdir()) if path.is_dir() else [],
    label=lambda path: path.name + ("/" if path.is_dir() else ""),
    caption="A name that ends with / is a folder",
)

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.A Trace by hand (first step)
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


# %% slideshow={"slide_type": "skip"}
def add_prints() -> list[int]:
    return []


# %% slideshow={"slide_type": "skip"}
check(add_prints)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Draw the nested list as a tree. Only a call on a list reaches the `print`. How many lists are
# there?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A list prints its total after all the lists inside it have printed theirs. So the first number is
# for `[3, 4]`, and the last is for the whole list.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.B Fill in the missing line (first step)
#
# This function should return the number of files at or below `path`. Folders do not count. One line
# is missing. Write it instead of `raise NotImplementedError`.
#
# For example, `count_files(music)` is `6`.


# %% slideshow={"slide_type": "skip"}
def count_files(path: Path) -> int:
    if not path.is_dir():
        return 1
    count = 0
    for child in path.iterdir():
        raise NotImplementedError  # the missing line
    return count


# %% slideshow={"slide_type": "skip"}
check(count_files)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Trust the call: `count_files(child)` is the number of files in that child, whatever it is.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Add the result of that call to `count`. Do not use `return` here, because the loop must go on.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.C Find the bug (first step)
#
# This function should return whether there is a file with this `name`, at or below `path`. It has
# one mistake. Find a small input that fails, and then fix the function.
#
# For example, `has_file(music, "loud.txt")` should be `True`, and `has_file(music, "rock")` should
# be `False`.


# %% slideshow={"slide_type": "skip"}
def has_file(path: Path, name: str) -> bool:
    if not path.is_dir():
        return path.name == name
    for child in sorted(path.iterdir()):
        return has_file(child, name)
    return False


# %% slideshow={"slide_type": "skip"}
check(has_file)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Try `Path("sample_music/rock")`, with each of its two files. How many times does the body of the
# loop run?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If a child says yes, you can return at once. If it says no, you must still ask the others. So the
# line in the loop needs an `if`.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.1 The largest file (warm-up)
#
# Return the size, in bytes, of the largest file at or below `path`. If there is no file, return 0.
# Use recursion.
#
# For example, `largest_file(music)` is `900`.


# %% slideshow={"slide_type": "skip"}
def largest_file(path: Path) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(largest_file)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `folder_size`. Only the way of combining the answers is different.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A file gives its own size. For a folder, start with 0, and keep the largest of the children's
# answers.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.2 Empty folders (practice)
#
# Return the names of all the empty folders at or below `path`, in any order. A folder is empty if
# there is nothing at all inside it, not even another folder. Use recursion.
#
# For example, `empty_folders(music)` is `["folk", "lost", "tapes"]`.


# %% slideshow={"slide_type": "skip"}
def empty_folders(path: Path) -> list[str]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(empty_folders)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `search`. `list(path.iterdir())` gives a list, and you can test whether that is empty.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A file gives `[]`. A folder with no children gives a list with its own name. Any other folder
# joins the lists of its children.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.3 Look up a key at any depth (practice)
#
# `data` comes from JSON: it is a dictionary, a list, a string, a number, `True`, `False` or `None`.
# Return a list of all the values that are stored under this `key`, in any of the dictionaries in
# it. The order does not matter. Such a value may be a dictionary that has the key again, and then
# both values count. Use recursion.
#
# For example, `values_of({"id": 1, "parts": [{"id": 2}, {"size": 3}]}, "id")` is `[1, 2]`.


# %% slideshow={"slide_type": "skip"}
def values_of(data: Any, key: str) -> list[Any]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(values_of)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `leaves`. A leaf has no keys, so what does it return now?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Start with an empty list. If `data` is a dictionary that has the key, append its value. Then add
# the results for all the children, of a dictionary or of a list.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.4 How many levels? (practice)
#
# `data` comes from JSON. Return the number of levels of lists and dictionaries in it. A list or a
# dictionary has one level more than its child with the most levels, and has 1 level if it is empty.
# Any other value has 0 levels. Use recursion.
#
# For example, `json_depth({"a": [1, []], "b": "text"})` is `3`.


# %% slideshow={"slide_type": "skip"}
def json_depth(data: Any) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(json_depth)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Find the children as `leaves` does. Then combine their answers as `largest_file` does.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Return 0 for anything that is not a list or a dictionary. Otherwise, find the largest answer of a
# child, starting from 0, and add 1.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.5 A new linked list (warm-up)
#
# Return a linked list with the items of `link`, in the same order, but without those that equal
# `unwanted`. Do not change the old list. `link` may be `None`, and so may your result. Use
# recursion.
#
# For example, `without_item(Link(4, Link(1, Link(4, Link(7)))), 4)` is `Link(1, Link(7))`.


# %% slideshow={"slide_type": "skip"}
def without_item(link: Link | None, unwanted: int) -> Link | None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(without_item)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `doubled`. When does a call not need to make a link?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# `None` gives `None`. Otherwise, get the answer for the rest. If the first item is unwanted, return
# that answer as it is. If not, put a new link in front of it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.6 Hide the passwords, in place (practice)
#
# `data` comes from JSON. In every dictionary in it, at any depth, replace the value of the key
# `"password"` by the string `"***"`. Change the data **in place**, and return nothing. Do not add
# the key to a dictionary that does not have it.
#
# For example, `hide_passwords(data)` changes `[{"user": "ada", "password": "1815"}]` to
# `[{"user": "ada", "password": "***"}]`.


# %% slideshow={"slide_type": "skip"}
def hide_passwords(data: Any) -> None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(hide_passwords)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Walk as in exercise 4c.3. To change a dictionary, assign to one of its keys.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# If `data` is a dictionary that has the key, write `data["password"] = "***"`. Then make a call for
# each child. The calls have no results to combine.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.7 A very long chain of replies (practice)
#
# In a discussion, each message has a number. `replies[m]` is a list of the messages that answer
# message `m`. A message with no replies may be missing from the dictionary. There are no cycles.
# Return the number of messages below `message`: its replies, their replies, and so on. A chain may
# be 5,000 messages long, so use a stack of your own.
#
# For example, `count_replies({1: [2, 3], 2: [4]}, 1)` is `3`.


# %% slideshow={"slide_type": "skip"}
def count_replies(replies: dict[int, list[int]], message: int) -> int:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(count_replies)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `deep_total`. `replies.get(m, [])` gives an empty list if `m` is missing.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Put `message` on the stack. While the stack is not empty, pop a message, add the number of its
# replies to a counter, and put those replies on the stack.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.8 Which pages can you reach? (exam question)
#
# `links[page]` is a list of the pages that `page` links to. Every page is a key of the dictionary,
# and there may be cycles. Return all the pages that you can reach from `start`, including `start`
# itself. Return each of them once, as a set or a list.
#
# For example, `reachable({"a": ["b"], "b": ["a"], "c": ["a"]}, "a")` is `{"a", "b"}`.


# %% slideshow={"slide_type": "skip"}
def reachable(links: dict[str, list[str]], start: str) -> set[str]:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(reachable)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# Start from `count_pages`. What does `seen` hold when the first call has finished?
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# Make an empty set, with `set()`. Call a helper function that adds a page to the set and visits its
# links, unless the page is in the set already. Then return the set.
#
# </details>

# %% [markdown] slideshow={"slide_type": "skip"}
# ### 4c.9 Remove the repeats, in place (exam question)
#
# In the linked list `link`, wherever equal items stand next to each other, keep only the first of
# them. Change the list **in place**, and return nothing. `link` may be `None`. Use recursion.
#
# For example, `drop_repeats(chain)` changes `Link(3, Link(3, Link(3, Link(5, Link(3)))))` to
# `Link(3, Link(5, Link(3)))`.


# %% slideshow={"slide_type": "skip"}
def drop_repeats(link: Link | None) -> None:
    raise NotImplementedError


# %% slideshow={"slide_type": "skip"}
check(drop_repeats)

# %% [markdown] slideshow={"slide_type": "skip"}
# <details>
# <summary>First hint</summary>
#
# `link.rest = link.rest.rest` takes the second link out of the list. Draw it.
#
# </details>
#
# <details>
# <summary>Second hint: an outline</summary>
#
# A list with fewer than two links is finished. Otherwise, first remove the repeats from the rest.
# Then, if the first two items are equal, take the second link out.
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
# Next: [4d. Parsing](04d_parsing.ipynb), which is optional, or go straight to [5. Game
# trees](05_game_trees.ipynb).
