"""Nested data."""

import json
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import accumulate, groupby, product
from pathlib import Path
from random import Random
from typing import Any

from lib.exercises import Big, exercise

from .inputs import Arguments, no_input, rows, single

_MUSIC = Path("sample_music")
_SIZES = {  # as in the lab's set-up cell. None is an empty folder
    "demo": 40,
    "folk": None,
    "jazz/live.2024/blue.txt": 700,
    "jazz/live.2024/extra/rain.txt": 900,
    "jazz/slow.txt": 300,
    "rock/loud.txt": 500,
    "rock/new.txt": 0,
    "rock/old/lost": None,
    "rock/tapes": None,
}
_FILES = {f"{_MUSIC}/{name}": None if n is None else b"x" * n for name, n in _SIZES.items()}
_PATHS = sorted({path for name in _FILES for path in (Path(name), *Path(name).parents[:-1])})
_ONE_LEVEL = "This looks only at what is directly inside the folder. Its folders need a call."
_NO_LISTS = "This does not look inside lists. A list may hold dictionaries too."
_ONLY_KEYS = (
    "This does not look inside the values of a dictionary. A loop over a dictionary gives its "
    "keys, so use `data.values()`."
)


@dataclass
class Link:
    first: int
    rest: "Link | None" = None


def _files(path: Path, pattern: str = "**/*") -> list[Path]:
    return [each for each in (path, *path.glob(pattern)) if each.is_file()]


@exercise(
    no_input,
    by_hand=True,
    ideas={
        "The empty list is a list too, so its call reaches the `print`.": lambda: [7, 9, 5, 15],
        "A list prints its total only after the lists inside it have printed theirs.": (
            lambda: [15, 9, 7, 0, 5]
        ),
        "Each call has its own `total`, which starts at 0.": lambda: [10, 10, 10, 15, 15],
        "The calls on the inner lists reach the `print` too.": lambda: [15],
    },
)
def add_prints() -> list[int]:
    return [7, 9, 0, 5, 15]


@exercise(
    lambda rng: single(_PATHS),
    examples=[(_MUSIC,)],
    files=_FILES,
    start="""
def count_files(path: Path) -> int:
    if not path.is_dir():
        return 1
    count = 0
    for child in path.iterdir():
        raise NotImplementedError  # the missing line
    return count
""",
    ideas={
        "Each child counts as 1 here. But a folder may hold many files, or none.": (
            lambda path: len(list(path.iterdir())) if path.is_dir() else 1
        ),
        "The folders are counted too.": lambda path: len(list(path.rglob("*"))) + path.is_file(),
    },
)
def count_files(path: Path) -> int:
    return len(_files(path))


@exercise(
    lambda rng: [  # few, since each call needs a new copy of the folder
        *product(
            [_MUSIC / name for name in ("", "demo", "folk", "jazz", "rock")],
            ["demo", "loud.txt", "new.txt", "rain.txt", "slow.txt", "lost"],
        ),
        (_MUSIC, "low.txt"),  # only a part of a name
    ],
    examples=[(_MUSIC, "loud.txt"), (_MUSIC, "rock")],
    files=_FILES,
    start="""
def has_file(path: Path, name: str) -> bool:
    if not path.is_dir():
        return path.name == name
    for child in sorted(path.iterdir()):
        return has_file(child, name)
    return False
""",
    ideas={_ONE_LEVEL: lambda path, name: name in [each.name for each in _files(path, "*")]},
)
def has_file(path: Path, name: str) -> bool:
    return name in [each.name for each in _files(path)]


def _largest(files: Sequence[Path]) -> int:
    return max((len(each.read_bytes()) for each in files), default=0)


@exercise(
    lambda rng: single(_PATHS),
    examples=[(_MUSIC,)],
    files=_FILES,
    recursive=True,
    ideas={
        _ONE_LEVEL: lambda path: _largest(_files(path, "*")),
        "This adds up the sizes. Keep only the largest.": (
            lambda path: sum(_largest([each]) for each in _files(path))
        ),
    },
)
def largest_file(path: Path) -> int:
    return _largest(_files(path))


def _folders(path: Path) -> list[Path]:
    return [each for each in (path, *path.rglob("*")) if each.is_dir()]


@exercise(
    lambda rng: single(_PATHS),
    examples=[(_MUSIC,)],
    files=_FILES,
    free_order=1,
    recursive=True,
    ideas={
        "A folder that holds an empty folder is not empty itself.": (
            lambda path: [each.name for each in _folders(path) if not _files(each)]
        ),
        "No folder is ever found. To test for nothing inside, make a list of the children.": (
            lambda path: []
        ),
        "These are whole paths. Use `path.name` for the name alone.": (
            lambda path: [each for each in _folders(path) if not any(each.iterdir())]
        ),
    },
)
def empty_folders(path: Path) -> list[str]:
    return [each.name for each in _folders(path) if not any(each.iterdir())]


def _json_values(rng: Random, key: str) -> list[Any]:
    def grow(depth: int) -> Any:
        if depth == 0 or rng.random() < 0.2:
            return rng.choice([0, 1, 2, 7, "", "a", key, None])
        if rng.random() < 0.4:
            return [grow(depth - 1) for _ in range(rng.randint(0, 3))]
        return {name: grow(depth - 1) for name in rng.sample([key, "a", "b"], rng.randint(0, 3))}

    small: list[Any] = [1, None, "", key, [], {}, [key], [[]], [[], 1], [1, []], [{}], {"a": key}]
    small += [2.5, {f"old_{key}": 1}]
    held = [1, 0, None, "ab", [], [1, 2], {key: 2}, [{key: 3}]]
    around = [[{key: 1}], [1, {key: 2}], {"a": {key: 1}}, {key: 1, "a": {key: 1}}, [[[{key: 1}]]]]
    return [*small, *({key: each} for each in held), *around, *map(grow, (2, 3, 3, 4) * 6)]


def _dictionaries(
    data: Any, opens_lists: bool = True, opens: Callable[..., bool] = lambda owner, key: True
) -> list[dict[str, Any]]:
    """For a wrong idea, `opens` says which values of a dictionary are looked into."""
    parts = [data]
    for part in parts:
        if isinstance(part, dict):
            parts += [part[key] for key in part if opens(part, key)]
        elif opens_lists and isinstance(part, list):
            parts += part
    return [part for part in parts if isinstance(part, dict)]


def _values_of(data: Any, key: str, **limits: Any) -> list[Any]:
    return [each[key] for each in _dictionaries(data, **limits) if key in each]


@exercise(
    lambda rng: [*product(_json_values(rng, "id"), ["id"]), ({"id": 1, "a": 2}, "a")],
    examples=[({"id": 1, "parts": [{"id": 2}, {"size": 3}]}, "id")],
    free_order=1,
    recursive=True,
    ideas={
        _NO_LISTS: lambda data, key: _values_of(data, key, opens_lists=False),
        _ONLY_KEYS: lambda data, key: _values_of(data, key, opens=lambda *_: False),
        "When it finds a value, it does not look inside it. The key may be there too.": (
            lambda data, key: _values_of(data, key, opens=lambda _, name: name != key)
        ),
        "A value such as 0 or `None` is left out. Test with `key in data`.": (
            lambda data, key: [value for value in values_of(data, key) if value]
        ),
    },
)
def values_of(data: Any, key: str) -> list[Any]:
    return _values_of(data, key)


def _brackets_open(text: str) -> int:
    return max(accumulate((letter in "[{") - (letter in "]}") for letter in " " + text))


@exercise(
    lambda rng: single(_json_values(rng, "c")),
    examples=[({"a": [1, []], "b": "text"},)],
    recursive=True,
    ideas={
        _ONLY_KEYS: lambda data: json_depth(json.loads(json.dumps(data), object_hook=list)),
        "An empty list or dictionary has depth 1, not 0.": (
            lambda data: _brackets_open(json.dumps(data).replace("[]", "").replace("{}", ""))
        ),
        "This counts all the lists and dictionaries. Only the deepest child matters.": (
            lambda data: sum(map(json.dumps(data).count, "[{"))
        ),
    },
)
def json_depth(data: Any) -> int:
    return _brackets_open(json.dumps(data))


def _linked(items: Sequence[int]) -> Link | None:
    link = None
    for item in reversed(items):
        link = Link(item, link)
    return link


def _items(link: Link | None) -> list[int]:
    items = []
    while link:
        items.append(link.first)
        link = link.rest
    return items


def _chains(rng: Random) -> list[Link | None]:
    longer = [rng.choices((0, 1, 1, 2, 1000), k=length) for length in range(3, 10)]
    return [*map(_linked, [*rows((1, 2), 4), *longer, (0, 0), (int("1000"), int("1000"))])]


def _without_the_first(link: Link | None, unwanted: int) -> Link | None:
    items = _items(link)
    if unwanted in items:
        items.remove(unwanted)
    return _linked(items)


@exercise(
    lambda rng: [*product(_chains(rng), (1, 0)), (_linked([1000, 2]), int("1000"))],
    examples=[(_linked([4, 1, 4, 7]), 4)],
    recursive=True,
    ideas={
        "Only the first unwanted item is left out. The rest needs a call too.": _without_the_first,
        "The items are backwards. Put the new link in front of the answer for the rest.": (
            lambda link, unwanted: _linked(_items(without_item(link, unwanted))[::-1])
        ),
    },
)
def without_item(link: Link | None, unwanted: int) -> Link | None:
    return _linked([item for item in _items(link) if item != unwanted])


def _hide(dictionaries: Sequence[dict[str, Any]], everywhere: bool = False) -> None:
    for each in dictionaries:
        if everywhere or "password" in each:
            each["password"] = "***"


@exercise(
    lambda rng: single(_json_values(rng, "password")),
    examples=[([{"user": "ada", "password": "1815"}],)],
    ideas={
        _NO_LISTS: lambda data: _hide(_dictionaries(data, opens_lists=False)),
        "After it hides a password, it does not look at the other values of that dictionary.": (
            lambda data: _hide(_dictionaries(data, opens=lambda owner, _: "password" not in owner))
        ),
        "The key is added to dictionaries that did not have it.": (
            lambda data: _hide(_dictionaries(data), everywhere=True)
        ),
        'The data stays as it was. Assign to `data["password"]`, not to a variable or a copy.': (
            lambda data: hide_passwords(deepcopy(data))
        ),
    },
)
def hide_passwords(data: Any) -> None:
    _hide(_dictionaries(data))


def _discussions(rng: Random) -> Iterator[Arguments]:
    yield from [({}, 1), ({1: []}, 1), ({1: [0], 0: [2]}, 1), ({1: [2], 3: [4, 5]}, 1)]
    for size in (*range(2, 10), 6, 9, 12):
        replies: dict[int, list[int]] = {}
        for message in range(2, size + 1):
            replies.setdefault(rng.randrange(1, message), []).append(message)
        yield from ((replies, message) for message in (1, 2))


@exercise(
    _discussions,
    examples=[({1: [2, 3], 2: [4]}, 1)],
    big=[Big(({m: [m + 1] for m in range(5000)}, 0), text="{m: [m + 1] for m in range(5000)}, 0")],
    advice="Use a `while` loop, and a list of the messages that you still have to visit.",
    ideas={
        "The first message is counted too. Count only those below it.": (
            lambda replies, message: count_replies(replies, message) + 1
        ),
        "Only the direct replies are counted. Put each of them on the stack too.": (
            lambda replies, message: len(replies.get(message, []))
        ),
    },
)
def count_replies(replies: dict[int, list[int]], message: int) -> int:
    thread = [message]
    for each in thread:
        thread += replies.get(each, [])
    return len(thread) - 1


def _sites(rng: Random) -> Iterator[Arguments]:
    yield from [({"a": []}, "a"), ({"a": ["a"]}, "a"), ({"home": ["pay"], "pay": []}, "home")]
    for size in (2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8):
        pages = "abcdefgh"[:size]
        links = {page: rng.sample(pages, rng.choice((0, 1, 1, 2, 2))) for page in pages}
        yield from ((links, start) for start in "ab")


@exercise(
    _sites,
    examples=[({"a": ["b"], "b": ["a"], "c": ["a"]}, "a")],
    free_order=1,
    ideas={
        "This follows only one link. Go on from each page that you reach.": (
            lambda links, start: {start, *links[start]}
        ),
        "`start` is missing, unless a link leads back to it.": (
            lambda links, start: {p for page in links[start] for p in reachable(links, page)}
        ),
    },
)
def reachable(links: dict[str, list[str]], start: str) -> set[str]:
    pages = {start}
    for _ in links:
        pages |= {other for page in pages for other in links[page]}
    return pages


def _become(link: Link | None, items: Sequence[int]) -> None:
    if link:
        link.rest = _linked(items[1:])


def _in_pairs(link: Link | None) -> None:
    runs = [list(run) for _, run in groupby(_items(link))]
    _become(link, [item for run in runs for item in run[::2]])


@exercise(
    lambda rng: single(_chains(rng)),
    examples=[(_linked([3, 3, 3, 5, 3]),)],
    recursive=True,
    ideas={
        "Of three equal items, two are left. After you take a link out, the next may be equal "
        "too.": _in_pairs,
        "This also removes an item that comes back later. Compare only neighbours.": (
            lambda link: _become(link, list(dict.fromkeys(_items(link))))
        ),
    },
)
def drop_repeats(link: Link | None) -> None:
    _become(link, [item for item, _ in groupby(_items(link))])
