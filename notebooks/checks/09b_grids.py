"""Grids."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product
from random import Random
from typing import Any

from lib.exercises import Big, exercise, tr, trn

from .inputs import Arguments, no_input, random_word, single

Square = tuple[int, int]
_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
_WITH_CORNERS = (*_SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1))
_RIGHT_AND_DOWN = _SIDES[:2]
_TALL = ["..", "##", "..", "#.", "##"]
_INLET = ["##..##.", ".###...", ".#.#..#", "##....."]  # water that is reached from below
_WINDING = [".....", "####.", ".....", ".####", "....."]
_CORNERS = "Squares that touch only at a corner count as neighbours here, but they are not."
_TWO_WAYS = "This goes only right and down. It must go left and up too."


def _holding(rows: Sequence[str], character: str) -> set[Square]:
    return {(r, c) for r, row in enumerate(rows) for c, held in enumerate(row) if held == character}


def _around(square: Square, steps: Iterable[Square] = _SIDES) -> list[Square]:
    return [(square[0] + down, square[1] + right) for down, right in steps]


def _area(squares: set[Square], start: Square, steps: Sequence[Square] = _SIDES) -> set[Square]:
    """Those of the squares that can be reached from `start`."""
    area, newest = set[Square](), {start} & squares
    while newest:
        area |= newest
        newest = {near for square in newest for near in _around(square, steps)} & squares - area
    return area


def _areas(squares: set[Square], steps: Sequence[Square] = _SIDES) -> set[frozenset[Square]]:
    return {frozenset(_area(squares, start, steps)) for start in squares}


def _touches_edge(rows: Sequence[str], area: Iterable[Square]) -> bool:
    return any(r in (0, len(rows) - 1) or c in (0, len(rows[0]) - 1) for r, c in area)


def _every_grid(characters: str, *sizes: Square) -> list[list[str]]:
    return [
        list(rows)
        for height, width in sizes
        for rows in product(map("".join, product(characters, repeat=width)), repeat=height)
    ]


def _random_grids(rng: Random, characters: str, sizes: Iterable[Square]) -> list[list[str]]:
    return [[random_word(rng, characters, width) for _ in range(height)] for height, width in sizes]


def _maps(rng: Random) -> list[list[str]]:
    sizes = [(2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4), (4, 5)] * 3
    return _every_grid(".#", (1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)) + _random_grids(
        rng, ".#", sizes
    )


def _places(rng: Random) -> Iterator[Arguments]:
    yield _WINDING, 0, 0
    yield [row.translate(str.maketrans(".#", "#.")) for row in _WINDING], 0, 0
    for rows in _maps(rng):
        squares = list(product(range(len(rows)), range(len(rows[0]))))
        yield from ((rows, *square) for square in rng.sample(squares, min(len(squares), 4)))


@exercise(
    no_input,
    by_hand=True,
    ideas={
        "The first call does not paint all its neighbours at once. Each neighbour's call finishes "
        "before the next one starts.": lambda: [5, 6, 4, 2, 9, 7, 1],
        "When a call is stuck, it returns, and its caller tries its next neighbour.": (
            lambda: [5, 6, 9]
        ),
        "Square 1 has a neighbour that is still not painted, and its call gets there first.": (
            lambda: [5, 6, 9, 4, 7, 1]
        ),
    },
)
def painting_order() -> list[int]:
    return [5, 6, 9, 4, 7, 1, 2]


def _walks(rows: Sequence[str], start: Square, steps: Sequence[Square]) -> list[list[Square]]:
    open_squares = _holding(rows, ".")
    walks = [[start]] if start in open_squares else []
    for walk in walks:
        nearby = [near for near in _around(walk[-1], steps) if near in open_squares]
        walks += [[*walk, near] for near in nearby if near not in walk]
    return walks


def _ways_to_the_corner(rows: Sequence[str], start: Square, steps: Sequence[Square]) -> int:
    goal = len(rows) - 1, len(rows[0]) - 1
    return sum(walk[-1] == goal for walk in _walks(rows, start, steps))


def _open_places(rng: Random) -> Iterator[Arguments]:
    sizes = [(2, 3), (3, 2), (3, 3), (2, 4), (3, 4)] * 3
    maps = _every_grid(".#", (1, 1), (1, 2), (2, 1), (2, 2)) + _random_grids(rng, "...#", sizes)
    for rows in [*maps, ["..."], ["...", "..."], ["...", "...", "..."]]:
        yield from ((rows, *square) for square in sorted(_holding(rows, "."))[:3])


@exercise(
    _open_places,
    examples=[(["...", ".#.", "..."], 0, 0)],
    start="""
def ways_down(rows: list[str], row: int, col: int) -> int:
    if row == len(rows) or col == len(rows[0]) or rows[row][col] == "#":
        return 0
    if row == len(rows) - 1 and col == len(rows[0]) - 1:
        return 1
    raise NotImplementedError  # the missing line
""",
    ideas={
        "This says only whether there is a way. Add the results of the two calls.": (
            lambda rows, row, col: min(ways_down(rows, row, col), 1)
        ),
        "This goes down and right in a single step. Make one call for each direction.": (
            lambda rows, row, col: _ways_to_the_corner(rows, (row, col), [(1, 1)])
        ),
    },
)
def ways_down(rows: list[str], row: int, col: int) -> int:
    return _ways_to_the_corner(rows, (row, col), _RIGHT_AND_DOWN)


def _unmarked_too_soon(free: set[Square], square: Square) -> int:
    free.discard(square)
    best = 0
    for near in _around(square):
        if near in free:
            best = max(best, _unmarked_too_soon(free, near))
            free.add(square)
    return 1 + best


@exercise(
    _open_places,
    examples=[(["...", "..#"], 0, 0)],
    start="""
def walk_from(grid: Squares, row: int, col: int) -> int:
    grid[row][col] = "o"
    best = 0
    for r, c in neighbours(grid, row, col):
        if grid[r][c] == ".":
            best = max(best, walk_from(grid, r, c))
    return 1 + best


def longest_walk(rows: list[str], row: int, col: int) -> int:
    return walk_from(make_grid(rows), row, col)
""",
    ideas={
        "This counts all the squares that can be reached. One walk may not cover them all.": (
            lambda rows, *at: len(_area(_holding(rows, "."), at))
        ),
        "The mark is removed too soon, so a walk can visit a square twice. Remove it after the "
        "loop.": lambda rows, *at: _unmarked_too_soon(_holding(rows, "."), at),
    },
)
def longest_walk(rows: list[str], row: int, col: int) -> int:
    return max(map(len, _walks(rows, (row, col), _SIDES)))


@exercise(
    _places,
    examples=[(["##.", ".#.", ".#."], 1, 1)],
    ideas={
        _CORNERS: lambda rows, *at: len(_holding(rows, "#") & {*_around(at, _WITH_CORNERS)}),
        "This counts the square itself too.": (
            lambda rows, row, col: land_around(rows, row, col) + (rows[row][col] == "#")
        ),
        "This counts the neighbours that are water. Land is `#`.": (
            lambda rows, *at: len(_holding(rows, ".") & {*_around(at)})
        ),
    },
)
def land_around(rows: list[str], row: int, col: int) -> int:
    return sum(abs(r - row) + abs(c - col) == 1 for r, c in _holding(rows, "#"))


def _painted(rows: list[str], area: set[Square]) -> list[str]:
    return [
        "".join("*" if (r, c) in area else held for c, held in enumerate(row))
        for r, row in enumerate(rows)
    ]


@exercise(
    _places,
    examples=[(["..#.", ".##."], 0, 0)],
    ideas={
        _CORNERS: lambda rows, *at: _painted(rows, _area(_holding(rows, "."), at, _WITH_CORNERS)),
        "If the first square is land, it is painted too. Test the square before you paint it.": (
            lambda rows, *at: _painted(rows, _area(_holding(rows, ".") | {at}, at))
        ),
        "Only the first square is painted. Do all the calls work on the same grid?": (
            lambda rows, *at: _painted(rows, _holding(rows, ".") & {at})
        ),
        'Each row is still a list. Turn it back into a string with `"".join(...)`.': (
            lambda *place: [list(row) for row in paint_water(*place)]
        ),
        "This paints all the water, even where it cannot be reached from the first square.": (
            lambda rows, row, col: (
                _painted(rows, _holding(rows, ".")) if rows[row][col] == "." else rows
            )
        ),
    },
)
def paint_water(rows: list[str], row: int, col: int) -> list[str]:
    return _painted(rows, _area(_holding(rows, "."), (row, col)))


@exercise(
    _places,
    examples=[(["##.#", ".#.."], 0, 0)],
    ideas={
        _CORNERS: lambda rows, *at: len(_area(_holding(rows, "#"), at, _WITH_CORNERS)),
        _TWO_WAYS: lambda rows, *at: len(_area(_holding(rows, "#"), at, _RIGHT_AND_DOWN)),
        "If the first square is water, it counts as land here. Then the result should be 0.": (
            lambda rows, *at: len(_area(_holding(rows, "#") | {at}, at))
        ),
        "This counts all the land on the map. Count only the land that is joined to this "
        "square.": lambda rows, row, col: len(_holding(rows, "#")) * (rows[row][col] == "#"),
    },
)
def island_size(rows: list[str], row: int, col: int) -> int:
    return len(_area(_holding(rows, "#"), (row, col)))


@exercise(
    lambda rng: single([*_maps(rng), *_maps(rng), _TALL, ["#." * 11]]),
    examples=[(["#.##", "#..#"],)],
    empty=lambda rows: not _holding(rows, "#"),
    ideas={
        _CORNERS: lambda rows: max(map(len, _areas(_holding(rows, "#"), _WITH_CORNERS)), default=0),
        "This counts the islands. The exercise asks for the size of the largest.": (
            lambda rows: len(_areas(_holding(rows, "#")))
        ),
        "This adds up all the islands. Keep only the largest size.": (
            lambda rows: len(_holding(rows, "#"))
        ),
    },
)
def largest_island(rows: list[str]) -> int:
    return max(map(len, _areas(_holding(rows, "#"))), default=0)


def _walled_maps(rng: Random) -> list[list[str]]:
    """Maps with a wall all round, which has one gap or none."""
    insides = _every_grid(".#", (1, 1), (1, 2), (2, 1), (2, 2))
    insides += _random_grids(rng, "..#", [(1, 3), (3, 1), (2, 3), (3, 2), (3, 3), (3, 4)] * 3)
    maps = []
    for inside in insides:
        wall = "#" * (len(inside[0]) + 2)
        rows = [wall, *(f"#{row}#" for row in inside), wall]
        edge = sorted(square for square in _holding(rows, "#") if _touches_edge(rows, [square]))
        gaps = edge if inside == ["."] else rng.sample(edge, 3)
        maps += [rows, *([r.replace("*", ".") for r in _painted(rows, {gap})] for gap in gaps)]
    return maps


def _starts(rng: Random) -> Iterator[Arguments]:
    yield ["#######", *(f"#{row}#" for row in _WINDING), "#####.#"], 1, 1
    for rows in _every_grid(".#", (1, 1), (1, 2), (2, 1)) + _walled_maps(rng):
        squares = sorted(_holding(rows, "."))
        yield from ((rows, *square) for square in rng.sample(squares, min(len(squares), 2)))


def _escapes(rows: list[str], start: Square, steps: Sequence[Square] = _SIDES) -> bool:
    return _touches_edge(rows, _area(_holding(rows, "."), start, steps))


_ROOM = [".###########", *["#..........#"] * 10, "#" * 12]
_ROOM_TEXT = '[".###########"] + ["#..........#"] * 10 + ["#" * 12], 5, 5'


@exercise(
    _starts,
    examples=[(["###", "#..", "###"], 1, 1), (["##.", "#.#", "###"], 1, 1)],
    big=[Big((_ROOM, 5, 5), 200_000, text=_ROOM_TEXT)],
    advice="Do not undo your marks. A square that led nowhere once will lead nowhere again.",
    ideas={
        _CORNERS: lambda rows, *at: _escapes(rows, at, _WITH_CORNERS),
        _TWO_WAYS: lambda rows, *at: _escapes(rows, at, _RIGHT_AND_DOWN),
        "This always gets out. A wall on the edge is not a way out.": lambda *_: True,
        "This looks only along straight lines. The way out may turn a corner.": (
            lambda rows, *at: any(_escapes(rows, at, [step]) for step in _SIDES)
        ),
    },
)
def can_get_out(rows: list[str], row: int, col: int) -> bool:
    return _escapes(rows, (row, col))


def _coasts(rng: Random) -> list[list[str]]:
    """Maps with water on several edges, and room for lakes."""
    return _random_grids(rng, "..###", [(3, 4), (4, 3), (3, 5), (5, 3), (4, 5), (5, 5)] * 10)


def _lakes(rows: list[str], steps: Sequence[Square] = _SIDES) -> list[frozenset[Square]]:
    return [area for area in _areas(_holding(rows, "."), steps) if not _touches_edge(rows, area)]


@exercise(
    lambda rng: single([*_maps(rng), *_walled_maps(rng), *_coasts(rng), _INLET]),
    examples=[(["#####", "#.#..", "#####"],)],
    ideas={
        _CORNERS: lambda rows: len(_lakes(rows, _WITH_CORNERS)),
        "This counts the water that touches the edge too.": (
            lambda rows: len(_areas(_holding(rows, ".")))
        ),
        "Water that touches only the top or the bottom edge counts as a lake here.": (
            lambda rows: count_lakes(["#" * len(rows[0]), *rows, "#" * len(rows[0])])
        ),
        "Water that touches only the left or the right edge counts as a lake here.": (
            lambda rows: count_lakes([f"#{row}#" for row in rows])
        ),
        "This counts the squares of the lakes. Paint a whole lake when you find it.": (
            lambda rows: sum(map(len, _lakes(rows)))
        ),
        "This finds only lakes of one square. A lake may have several.": (
            lambda rows: sum(len(lake) == 1 for lake in _lakes(rows))
        ),
        "This leaves out the edge squares, but not the water that is connected to them.": (
            lambda rows: len(_areas(_holding([row[1:-1] for row in rows[1:-1]], ".")))
        ),
    },
)
def count_lakes(rows: list[str]) -> int:
    return len(_lakes(rows))


def _count_walks(rows: list[str], open_squares: set[Square], steps: Sequence[Square]) -> int:
    goal = (len(rows) - 1, len(rows[0]) - 1)
    walks = [[(0, 0)]] if (0, 0) in open_squares else []
    for walk in walks:
        onward = open_squares.intersection(_around(walk[-1], steps)).difference(walk)
        walks += [[*walk, square] for square in onward if walk[-1] != goal]
    return sum(walk[-1] == goal for walk in walks)


def _mazes(rng: Random) -> list[Arguments]:
    sizes = [(2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4)]
    empty = [["." * width] * height for height, width in sizes[:-1]]
    small = _every_grid(".#", (1, 1), (1, 2), (2, 1), (2, 2))
    return single(small + empty + _random_grids(rng, ".....#", sizes * 4))


@exercise(
    _mazes,
    examples=[(["...", ".#.", "..."],)],
    ideas={
        _TWO_WAYS: lambda rows: _count_walks(rows, _holding(rows, "."), _RIGHT_AND_DOWN),
        "The first square is never tested, but it may be a wall.": (
            lambda rows: count_paths(["." + rows[0][1:], *rows[1:]])
        ),
        "The last square counts even if it is a wall. Test for a wall before the goal.": (
            lambda rows: count_paths([*rows[:-1], rows[-1][:-1] + "."])
        ),
        "This stops at the first path. Add up the paths from all the neighbours.": (
            lambda rows: min(count_paths(rows), 1)
        ),
    },
)
def count_paths(rows: list[str]) -> int:
    return _count_walks(rows, _holding(rows, "."), _SIDES)


def _spellings(
    rows: list[str], word: str, steps: Sequence[Square] = _SIDES
) -> list[tuple[Square, ...]]:
    """The walks that spell the word, even those that use a square twice."""
    walks: list[tuple[Square, ...]] = [(square,) for square in _holding(rows, word[0])]
    for letter in word[1:]:
        fitting = _holding(rows, letter)
        walks = [(*w, near) for w in walks for near in _around(w[-1], steps) if near in fitting]
    return walks


def _no_square_twice(walks: Iterable[tuple[Square, ...]]) -> bool:
    return any(len(set(walk)) == len(walk) for walk in walks)


def _word_searches(rng: Random) -> Iterator[Arguments]:
    small = _every_grid("AB", (1, 1), (1, 2), (2, 1), (1, 3), (2, 2))
    yield from product(small, ["A", "AB", "AAB", "ABA"])
    yield from [(["AB", "DC"], "ABCDA"), (["AB"], "ABX")]  # a loop; a letter that is often a mark
    for rows in _random_grids(rng, "AABC", [(2, 3), (3, 2), (3, 3), (3, 4)] * 8):
        yield rows, random_word(rng, "AABC", rng.randint(3, 5))
        unused = set(product(range(len(rows)), range(len(rows[0]))))
        word, onward = "", sorted(unused)
        while onward and len(word) < 7:  # a word that is there
            row, col = square = rng.choice(onward)
            word += rows[row][col]
            unused.remove(square)
            onward = [near for near in _around(square) if near in unused]
        yield rows, word


@exercise(
    _word_searches,
    examples=[(["TR", "EE"], "TREE"), (["TR", "EE"], "TRT")],
    ideas={
        "This may use a square twice. Mark the squares that are on the path.": (
            lambda rows, word: bool(_spellings(rows, word))
        ),
        "This starts only at the top left square. The word may start anywhere.": (
            lambda rows, word: _no_square_twice(w for w in _spellings(rows, word) if w[0] == (0, 0))
        ),
        _CORNERS: lambda rows, word: _no_square_twice(_spellings(rows, word, _WITH_CORNERS)),
        "This finds a word only in a straight line. The walk may turn at any square.": (
            lambda rows, word: any(_spellings(rows, word, [step]) for step in _SIDES)
        ),
        "This only tests that each letter is somewhere in the grid. The letters must lie "
        "along a walk.": lambda rows, word: set(word) <= set("".join(rows)),
    },
)
def has_word(rows: list[str], word: str) -> bool:
    return _no_square_twice(_spellings(rows, word))


def _repeats(lines: Iterable[Sequence[str]]) -> bool:
    return any(line.count(held) > 1 for line in lines for held in line if held != ".")


def _puzzles(rng: Random) -> Iterator[Arguments]:
    """Digits that break no rule, which need not mean that the grid can be filled."""
    grids = _every_grid(".1", (1, 1)) + _every_grid(".12", (2, 2))
    yield from single(g for g in grids if not _repeats([*g, *zip(*g, strict=True)]))
    yield (["..31", "...4", "....", ".3.."],)  # even the square with fewest choices needs a retry
    for size, tries in [(3, 2), (3, 4), (3, 6), (4, 6), (4, 9)] * 5 + [(5, 20), (5, 25)] * 2:
        rows = ["." * size] * size
        for _ in range(tries):
            r, c, digit = rng.randrange(size), rng.randrange(size), rng.choice("12345"[:size])
            if digit not in rows[r] and all(row[c] != digit for row in rows):
                rows[r] = rows[r][:c] + digit + rows[r][c + 1 :]
        yield (rows,)


def _fits(row: Sequence[str], given: str) -> bool:
    return all(old in (".", new) for old, new in zip(given, row, strict=True))


def _judge_square(filled: Any, expected: object, rows: list[str]) -> str | None:
    digits = "12345"[: len(rows)]
    if [len(row) for row in filled] != [len(rows)] * len(rows):
        return trn(
            "There should be {count} row of {count} digit.",
            "There should be {count} rows of {count} digits.",
            len(rows),
        )
    if not set("".join(filled)) <= set(digits):
        return tr("Every square should hold a digit from 1 to {last}.", last=len(rows))
    if not all(map(_fits, filled, rows)):
        return tr("One of the given digits has been changed.")
    if _repeats(filled):
        return tr("A digit appears twice in one row.")
    return (
        tr("A digit appears twice in one column.") if _repeats(zip(*filled, strict=True)) else None
    )


def _first_digit_that_fits(rows: list[str]) -> list[str] | None:
    rows = list(rows)
    for r, c in sorted(_holding(rows, ".")):
        free = set("12345"[: len(rows)]) - {*rows[r], *(row[c] for row in rows)}
        if not free:
            return None
        rows[r] = rows[r][:c] + min(free) + rows[r][c + 1 :]
    return rows


def _row_choices(given: str) -> list[str]:
    return ["".join(row) for row in permutations("12345"[: len(given)]) if _fits(row, given)]


@exercise(
    _puzzles,
    examples=[(["1..", "..1", ".1."],)],
    judge=_judge_square,
    ideas={
        "This takes the first digit that fits, and never goes back to try another.": (
            _first_digit_that_fits
        ),
        "This looks only at the row. A digit must not be in its column either.": (
            lambda rows: [_row_choices(row)[0] for row in rows]
        ),
        "This gives `True` or `False`. Return the filled grid, or `None`.": (
            lambda rows: latin_square(rows) is not None
        ),
    },
)
def latin_square(rows: list[str]) -> list[str] | None:
    grids: list[list[str]] = [[]]
    for choices in map(_row_choices, rows):
        longer = ([*grid, row] for grid in grids for row in choices)
        grids = [grid for grid in longer if not _repeats(zip(*grid, strict=True))]
    return grids[0] if grids else None
