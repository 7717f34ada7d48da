"""For each exercise, a maker of one random input that its statement allows.

They share no code with the exercises' own inputs, so they can show what those leave untested.
"""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import inf
from pathlib import Path
from random import Random

from lecturekit.exercises.input_types import Cards, Node, ToyGame, Tree
from lib import Turtle
from lib.games import Mancala, Nim, PairSum


@dataclass
class Tally:
    visits: int
    total: int
    children: dict


@dataclass
class Link:
    first: int
    rest: object = None


def text(r, letters, longest, shortest=0):
    return "".join(r.choices(letters, k=r.randint(shortest, longest)))


def numbers(r, longest=7, low=-6, high=12):
    return [r.randint(low, high) for _ in range(r.randint(0, longest))]


def different(r, longest=4, low=1, high=9, shortest=0):
    return r.sample(range(low, high + 1), r.randint(shortest, longest))


def anagrams(r, word):
    return word, "".join(r.sample(word, len(word)))


def nested(r, depth=4):
    size = r.randint(0, 3)
    return [
        nested(r, depth - 1) if depth and r.random() < 0.4 else r.randint(-12, 12)
        for _ in range(size)
    ]


def tree(r):
    nodes = [Tree(label) for label in r.sample("ABCDEFGHIJKLMN", r.randint(1, 13))]
    for i, node in enumerate(nodes[1:], 1):
        r.choice(nodes[:i]).children.append(node)
    return nodes[0]


def binary(r, values):
    if not values:
        return None
    i = r.randrange(len(values))
    return Node(values[i], binary(r, values[:i]), binary(r, values[i + 1 :]))


def search_tree(r, shortest=0):
    return binary(r, sorted(different(r, 9, -6, 12, shortest)))


def formula(r, depth=3, signs="+-*"):
    if depth == 0 or r.random() < 0.3:
        return Node(r.randint(0, 20))
    return Node(r.choice(signs), formula(r, depth - 1, signs), formula(r, depth - 1, signs))


def nearly_sorted(r):
    values = sorted(different(r, 8, -6, 12))
    if values and r.random() < 0.7:
        values[r.randrange(len(values))] += r.randint(-4, 4)
    return values


def game(r, outcomes=(-1, 0, 1)):
    def grow(depth):
        if depth == 0 or r.random() < 0.25:
            return r.choice(outcomes)
        return tuple(grow(depth - 1) for _ in range(r.randint(1, 3)))

    if r.random() < 0.1:
        return Nim((r.randint(0, 3), r.randint(1, 2)))
    return ToyGame(grow(r.randint(1, 5)))


def scored_game(r):
    if r.random() < 0.3:
        return Cards(tuple(r.choices(range(-4, 6), k=3 ** r.randint(0, 3))))
    return game(r, range(-4, 6))


def position(r):
    return (
        game(r) if r.random() < 0.5 else PairSum(tuple(r.choices(range(1, 8), k=r.randint(1, 5))))
    )


def claim(r):
    """Mostly legal moves, that often end on G."""
    n = r.randint(0, 3)
    pegs, moves = ["S"] * n, []
    while len(moves) < 40 and r.random() > (0.7 if pegs == ["G"] * n else 0.02):
        a, b = r.sample("SGB", 2)
        if (a in pegs and b not in pegs[: pegs.index(a)]) or r.random() < 0.04:
            moves.append((a, b))
            if a in pegs:
                pegs[pegs.index(a)] = b
    return n, moves


def swaps(r):
    word = text(r, "ABCde", 8, 2)
    return word, [tuple(sorted(r.sample(range(len(word)), 2))) for _ in range(r.randint(0, 5))]


def journey(r):
    size = r.randint(1, 7)
    return size, *((r.randrange(size), r.randrange(size)) for _ in range(2))


def country_map(r):
    countries, colours = r.randint(1, 6), r.choice((1, 2, 2, 2, 3, 3, 4))
    pairs = [p for p in combinations(range(countries), 2) if r.random() < 0.17 * colours]
    return countries, [tuple(r.sample(pair, 2)) for pair in r.sample(pairs, len(pairs))], colours


def grid(r, characters, largest=5):
    width = r.randint(1, largest)
    return [text(r, characters, width, width) for _ in range(r.randint(1, largest))]


def place(r, characters=".#", largest=5):
    rows = grid(r, characters, largest)
    return rows, r.randrange(len(rows)), r.randrange(len(rows[0]))


def open_place(r, largest=7):
    while True:
        rows, row, col = place(r, ".#", largest)
        inside = 0 < row < len(rows) - 1 and 0 < col < len(rows[0]) - 1
        if rows[row][col] == "." and (inside or r.random() < 0.1):
            return rows, row, col


def latin_puzzle(r):
    n = r.randint(1, 4)
    rows = [["."] * n for _ in range(n)]
    for _ in range(r.randint(n * n // 2, n * n)):
        row, col, digit = r.randrange(n), r.randrange(n), str(r.randint(1, n))
        if digit not in rows[row] + [line[col] for line in rows]:
            rows[row][col] = digit
    return (["".join(row) for row in rows],)


def board(r):
    width, height = r.randint(1, 8), r.randint(1, 7)
    return (
        sum((2 ** r.randint(0, height) - 1) << c * (height + 1) for c in range(width)),
        width,
        height,
    )


def column(r):
    taken, width, height = board(r)
    return taken, r.randint(1, width), height


def discs(r):
    taken, width, height = board(r)
    return taken & r.getrandbits(64), width, height


def lottery(r):
    prizes = different(r, 5, -9, 30, 1)
    weights = [r.randint(1, 9) for _ in prizes]
    return ({p: Fraction(w, sum(weights)) for p, w in zip(prizes, weights, strict=True)},)


def record(r):
    tries = [r.randint(r.random() > 0.1, r.choice((3, 40, 400))) for _ in range(r.randint(1, 4))]
    return [r.randint(-n, n) for n in tries], tries


def playout(r):
    start = here = game(r)
    moves = []
    while here.moves():
        moves.append(r.choice(here.moves()))
        here = here.play(moves[-1])
    return start, moves


def tally(r, depth=3):
    children = {move: tally(r, depth - 1) for move in different(r, min(depth, 2), 0, 2)}
    visits = 1 + sum(child.visits for child in children.values())
    return Tally(visits, r.randint(-visits, visits), children)


def mancala(r, most=4, over=True):
    pits = r.randint(2, 3)
    mine, theirs = ([r.randint(0, most) for _ in range(pits)] for _ in range(2))
    stores = {"my_store": r.randint(0, 5), "their_store": r.randint(0, 5)}
    found = Mancala(mine=mine, theirs=theirs, **stores, side=r.choice(["South", "North"]))
    return found if over or found.moves() else mancala(r, most, over)


def whole(r):
    return r.randrange(10 ** r.randint(1, 12))


def turtle(r):
    return Turtle(r.randint(-9, 9), r.randint(-9, 9), r.choice((0, 90, r.randrange(360))))


def drawing(r, levels):
    return turtle(r), r.randint(0, levels), r.randint(1, 400) / 4


NAMES = ["a", "b.txt", "B.txt", ".c", "d e", "f.old"]


def folder(r, path, depth):
    """As an exercise's `files`. The same name may be a file here and a folder there."""
    found = {path: None}
    for name in r.sample(NAMES, r.randint(max(depth - 1, 0), depth + 1)):
        if depth and r.random() < 0.6:
            found |= folder(r, f"{path}/{name}", depth - 1)
        else:
            found[f"{path}/{name}"] = b"x" * r.choice((0, 1, r.randrange(2000)))
    return found


FILES = folder(Random(0), "top", 4)


def path(r):
    return Path(r.choice(list(FILES)))


def json_data(r, keys, depth=4):
    kind = r.choice((list, dict, dict, None)) if depth else None
    if kind is None:
        return r.choice([None, -1, 0, 1, 2.5, "", "text", *keys])
    parts = {key: json_data(r, keys, depth - 1) for key in r.sample(keys, r.randint(0, 3))}
    return parts if kind is dict else list(parts.values())


def chain(r):
    link = None
    for item in numbers(r, 9, -1, 2):
        link = Link(item, link)
    return link


def discussion(r):
    messages, replies = different(r, 12, 0, 15, 1), {}
    for i, message in enumerate(messages):
        if r.random() < 0.3:
            replies[message] = []
        if i and r.random() < 0.9:
            replies.setdefault(r.choice(messages[:i]), []).append(message)
    return replies, r.choice(messages)


def site(r):
    pages = r.sample([*NAMES, "home", "help"], r.randint(1, 8))
    return {page: r.choices(pages, k=r.randint(0, 3)) for page in pages}, r.choice(pages)


def prefix(r, depth=4):
    if depth == 0 or r.random() < 0.3:
        return str(r.randint(0, 120))
    return f"{r.choice('+-*')} {prefix(r, depth - 1)} {prefix(r, depth - 1)}"


def infix(r, depth=2):
    def factor():
        inside = f"({infix(r, depth - 1)})" if depth and r.random() < 0.3 else r.randint(0, 120)
        return "-" * r.choice((0, 0, 0, 1, 2, 3)) + str(inside)

    rest = (r.choice("+-*") + r.choice(("", " ")) + factor() for _ in range(r.randint(0, 4)))
    return r.choice(("", " ")).join([factor(), *rest])


WIDE = {
    "digit_sum": lambda r: (r.randrange(10 ** r.randint(1, 12)),),
    "is_palindrome": lambda r: ((half := text(r, "abA", 4)) + text(r, "ab ", 3) + half[::-1],),
    "safe_climbs": lambda r: (
        n := r.randint(0, 10),
        {s for s in range(1, n + 1) if r.random() < 0.2},
    ),
    "power": lambda r: (r.randint(-4, 9), r.randint(0, 70)),
    "sum_of_squares": lambda r: (r.randint(0, 90),),
    "count_sevens": lambda r: (whole(r),),
    "in_base": lambda r: (whole(r), r.randint(2, 10)),
    "with_commas": lambda r: (int(text(r, "0001239", 13, 1)),),
    "digit_range": lambda r: (whole(r),),
    "steps_to_one": lambda r: (r.randint(1, 300),),
    "prime_factors": lambda r: (r.randint(1, 400),),
    "without_letter": lambda r: (text(r, "abA .0", 9), r.choice("abA .0")),
    "largest_number": lambda r: ([r.randint(-20, 9), *numbers(r, 7, -20, 9)],),
    "multiply_all": lambda r: (numbers(r),),
    "count_letter": lambda r: (text(r, "abA .0", 9), r.choice("abA .0")),
    "doubled": lambda r: (numbers(r),),
    "keep_even": lambda r: (numbers(r),),
    "is_sorted": lambda r: (nearly_sorted(r),),
    "trim": lambda r: (text(r, "a!Z    ", 9),),
    "flatten": lambda r: (nested(r),),
    "running_totals": lambda r: (numbers(r),),
    "count_below": lambda r: (sorted(numbers(r, 20)), r.randint(-7, 13)),
    "count_changes": lambda r: (text(r, "abA 0", 9),),
    "stairs": lambda r: (turtle(r), r.randint(0, 12)),
    "comb": lambda r: (turtle(r), r.randint(0, 12)),
    "triangle_spiral": lambda r: (turtle(r), r.randint(-40, 300) / 2),
    "corner_squares": lambda r: drawing(r, 7),
    "bush": lambda r: drawing(r, 4),
    "square_curve": lambda r: drawing(r, 3),
    "dust": lambda r: drawing(r, 5),
    "gasket": lambda r: drawing(r, 3),
    "hilbert": lambda r: (turtle(r), r.randint(0, 3), r.choice((1, -1))),
    "moves_of_disk": lambda r: (n := r.randint(1, 30), r.randint(1, n)),
    "is_solution": claim,
    "hanoi_moves": lambda r: (r.randint(0, 7), *r.sample("SGB", 3)),
    "neighbour_moves": lambda r: (r.randint(0, 5), *r.sample("SG", 2)),
    "times_moved": lambda r: (r.randint(1, 9), r.randint(0, 600)),
    "legal_moves": lambda r: (text(r, "SGB", 8, 1),),
    "next_move": lambda r: (text(r, "SGB", 8, 1), r.choice("SGB")),
    "count_leaves": lambda r: (tree(r),),
    "route": lambda r: (tree(r), r.choice("ABCDEFGHIJKLMN")),
    "subsets": lambda r: (different(r, 5, -3, 9),),
    "height_and_diameter": lambda r: (tree(r),),
    "count_larger": lambda r: (binary(r, numbers(r, 9)), r.randint(-7, 13)),
    "holds": lambda r: (binary(r, numbers(r, 9)), r.randint(-7, 13)),
    "tree_sum": lambda r: (binary(r, numbers(r, 9)),),
    "count_levels": lambda r: (binary(r, numbers(r, 12)),),
    "preorder": lambda r: (binary(r, numbers(r, 9)),),
    "leaf_values": lambda r: (binary(r, numbers(r, 9)),),
    "mirror_tree": lambda r: (binary(r, numbers(r, 9)),),
    "postfix": lambda r: (formula(r),),
    "smallest_value": lambda r: (search_tree(r, 1),),
    "values_between": lambda r: (search_tree(r), *sorted(r.choices(range(-7, 14), k=2))),
    "is_search_tree": lambda r: (binary(r, nearly_sorted(r)),),
    "balanced_tree": lambda r: (sorted(different(r, 24, -20, 20)),),
    "count_files": lambda r: (path(r),),
    "has_file": lambda r: (path(r), r.choice([*NAMES, "b"])),
    "largest_file": lambda r: (path(r),),
    "empty_folders": lambda r: (path(r),),
    "values_of": lambda r: (json_data(r, ["x", "y", "xy", ""]), r.choice(["x", "xy", ""])),
    "json_depth": lambda r: (json_data(r, ["x", "y", "z"], 5),),
    "without_item": lambda r: (chain(r), r.randint(-1, 3)),
    "hide_passwords": lambda r: (json_data(r, ["password", "passwords", "pass", "user"]),),
    "count_replies": discussion,
    "reachable": site,
    "drop_repeats": lambda r: (chain(r),),
    "prefix_value": lambda r: (prefix(r),),
    "read_list": lambda r: (str(nested(r)).replace("-", "1").replace(" ", text(r, " ", 2)),),
    "calculate": lambda r: (infix(r),),
    "as_text": lambda r: (formula(r, 4, "+-*/"),),
    "count_plays": lambda r: (position(r),),
    "longest_play": lambda r: (position(r),),
    "Divisors": lambda r: (r.randint(1, 100),),
    "plays_by_length": lambda r: (position(r),),
    "apply_swaps": swaps,
    "cycle_lengths": lambda r: anagrams(r, "".join(r.sample("AEKRTZbmsy", r.randint(1, 9)))),
    "neighbour_swaps": lambda r: anagrams(r, text(r, "ABZe", 9, 1)),
    "can_pay": lambda r: (r.randint(0, 16), numbers(r, 4, 2, 11)),
    "count_ways": lambda r: (r.randint(0, 12), different(r)),
    "purse_ways": lambda r: (r.randint(0, 10), numbers(r, 7, 1, 5)),
    "count_with": lambda r: (r.randint(0, 12), different(r, 4, 1, 6), r.randint(0, 5)),
    "city_routes": lambda r: (r.randint(0, 10), r.randint(0, 10)),
    "fewest_coins": lambda r: (r.randint(0, 20), tuple(different(r, 3, 1, 11, 1))),
    "knight_distance": journey,
    "common_length": lambda r: (text(r, "ABa", 7), text(r, "ABa", 7)),
    "spaced_bits": lambda r: (r.randint(0, 11),),
    "brackets": lambda r: (r.randint(0, 7),),
    "distinct_orders": lambda r: (text(r, "ABZa", 5),),
    "colour_map": country_map,
    "ways_down": lambda r: place(r, "....#"),
    "longest_walk": lambda r: open_place(r, 4),
    "land_around": place,
    "paint_water": lambda r: place(r, "..#"),
    "island_size": lambda r: place(r, ".##"),
    "largest_island": lambda r: (grid(r, ".#"),),
    "can_get_out": open_place,
    "count_lakes": lambda r: (grid(r, ".##", 7),),
    "count_paths": lambda r: (grid(r, "....#", 4),),
    "has_word": lambda r: (grid(r, "ABC", 4), text(r, "ABC", 5, 1)),
    "latin_square": latin_puzzle,
    "winning_moves": lambda r: (game(r),),
    "nim_move": lambda r: ([r.randint(0, 20) for _ in range(r.randint(1, 5))],),
    "Kayles": lambda r: (text(r, "II.", 9, 1),),
    "moves_to_win": lambda r: (game(r),),
    "known_range": lambda r: (r.randint(-6, 6), *sorted(r.sample([-inf, *range(-5, 6), inf], 2))),
    "cards_seen": lambda r: (
        [[r.randint(-5, 5), *numbers(r, 3, -5, 5)] for _ in range(r.randint(1, 5))],
    ),
    "pruned_value": lambda r: (scored_game(r), -inf, inf),
    "can_get": lambda r: (scored_game(r), r.randint(-5, 6)),
    "discs_in_column": column,
    "mirrored": discs,
    "safe_moves": lambda r: (game(r),),
    "wins_within": lambda r: (game(r), r.randint(0, 6)),
    "expected_prize": lottery,
    "coin_lead": lambda r: (tuple(numbers(r, 8, 1, 20)),),
    "turn_value": lambda r: (mancala(r, r.choice((1, 1, 2))),),
    "pig_points": lambda r: (r.randint(0, 30),),
    "next_try": record,
    "result_of": playout,
    "random_value": lambda r: (game(r),),
    "playout_length": lambda r: (game(r),),
    "add_playout": lambda r: (tally(r), numbers(r, 5, 0, 2), r.randint(-1, 1)),
    "store_lead": lambda r: (mancala(r),),
    "greedy_pit": lambda r: (mancala(r, 8, over=False),),
    "look_ahead": lambda r: (mancala(r), r.randint(0, 4)),
    "fast_look_ahead": lambda r: (mancala(r), r.randint(0, 5), -inf, inf),
    "best_pit": lambda r: (mancala(r, over=False), r.randint(1, 4)),
}
