"""Fractals. The references rewrite strings of commands, where the solutions make calls."""

from collections.abc import Callable, Iterable, Mapping
from math import ceil
from random import Random

from lib import Turtle
from lib.exercises import exercise

from .inputs import Arguments, no_input

_NOT_BACK = (
    "The turtle does not go back to where it started, so the next part starts in the wrong place."
)
_INSIDE_ANGLE = (
    "The turtle turns by 60 degrees. For a triangle it must turn by the outside angle, 120."
)


def _rewritten(start: str, rules: Mapping[str, str], times: int) -> str:
    for _ in range(times):
        start = "".join(rules.get(letter, letter) for letter in start)
    return start


def _follow(turtle: Turtle, commands: str, step: float, angle: float = 90) -> None:
    """F and B walk, f jumps, + and - turn, and between ( and ) the steps are half as long."""
    for letter in commands:
        step *= {"(": 0.5, ")": 2}.get(letter, 1)
        if letter in "FBf":
            turtle.pen_is_down = letter != "f"
            turtle.forward(-step if letter == "B" else step)
            turtle.pendown()
        turtle.left({"+": angle, "-": -angle}.get(letter, 0))


def _turtles(
    levels: Iterable[float], sizes: Iterable[float] = ()
) -> Callable[[Random], list[Arguments]]:
    """Each level with a new turtle, and some with one that is somewhere else already."""

    def inputs(rng: Random) -> list[Arguments]:
        rests: list[Arguments] = [(size,) for size in sizes] or [()]
        found = [(Turtle(), level, *rest) for level in levels for rest in rests]
        return found + [(Turtle(5, -20, 30), *rest) for _, *rest in found[-4:-1]]

    return inputs


def _at_level_0(turtle: Turtle, level: float, *others: float) -> bool:
    return level <= 0


@exercise(
    no_input,
    by_hand=True,
    ideas={
        "A call draws its own line only after its first call has finished.": (
            lambda: [30, 20, 10, 10, 20, 10, 10]
        ),
        "Each call makes two calls. The second one draws all its lines again.": (
            lambda: [10, 20, 30]
        ),
        "The second call is a whole call too: it starts by calling `wander` again.": (
            lambda: [10, 20, 30, 20, 10]
        ),
    },
)
def wander_lengths() -> list[int]:
    return [10 * (k & -k).bit_length() for k in range(1, 8)]


@exercise(
    _turtles(range(6)),
    examples=[(Turtle(), 1), (Turtle(), 4)],
    empty=_at_level_0,
    start="""
def stairs(turtle: Turtle, count: int) -> None:
    if count == 0:
        return
    turtle.left(90)
    turtle.forward(10)
    turtle.right(90)
    turtle.forward(10)
    raise NotImplementedError  # the missing line
""",
    ideas={
        "Only one stair is drawn. The others need a call, with the same turtle.": (
            lambda turtle, count: stairs(turtle, min(count, 1))
        ),
    },
)
def stairs(turtle: Turtle, count: int) -> None:
    _follow(turtle, "+F-F" * count, 10)


@exercise(
    _turtles(range(6)),
    examples=[(Turtle(), 1), (Turtle(), 4)],
    empty=_at_level_0,
    start="""
def comb(turtle: Turtle, teeth: int) -> None:
    if teeth == 0:
        return
    turtle.forward(10)
    turtle.left(90)
    turtle.forward(20)
    turtle.backward(20)
    turtle.right(90)
    comb(turtle, teeth - 1)
    turtle.backward(10 * teeth)
""",
    ideas={
        "The bug is still there: the turtle goes back too far.": (
            lambda turtle, n: _follow(turtle, "F+FFBB-" * n + "B" * (n * (n + 1) // 2), 10)
        ),
        "The turtle does not go back to where it started.": (
            lambda turtle, teeth: _follow(turtle, "F+FFBB-" * teeth, 10)
        ),
    },
)
def comb(turtle: Turtle, teeth: int) -> None:
    _follow(turtle, "F+FFBB-" * teeth + "B" * teeth, 10)


def _spiral(turtle: Turtle, length: float, angle: float) -> None:
    for line in range(ceil(length / 10)):
        _follow(turtle, "F+", length - 10 * line, angle)


@exercise(
    _turtles([0, -5, 0.5, 1, 5, 10, 11, 20, 25, 30, 40, 55, 70]),
    examples=[(Turtle(), 30), (Turtle(), 100)],
    recursive=True,
    empty=_at_level_0,
    ideas={
        "The turtle turns right. It should turn left.": lambda t, length: _spiral(t, length, -120),
        _INSIDE_ANGLE: lambda turtle, length: _spiral(turtle, length, 60),
    },
)
def triangle_spiral(turtle: Turtle, length: float) -> None:
    _spiral(turtle, length, 120)


def _rounded_squares(turtle: Turtle, count: int, size: float) -> None:
    for square in range(count):
        _follow(turtle, "F+" * 4, size // 2**square if square else size)


@exercise(
    _turtles(range(6), (80, 25)),
    examples=[(Turtle(), 4, 80)],
    recursive=True,
    empty=_at_level_0,
    ideas={
        "The squares are on the turtle's right. They should be on its left.": (
            lambda turtle, count, size: _follow(turtle, "F-F-F-F-(" * count, size)
        ),
        "The turtle does not turn after the fourth side, so the next square faces another way.": (
            lambda turtle, count, size: _follow(turtle, "F+F+F+F(" * count, size)
        ),
        "The sizes are rounded down. Halve them with `/`, not `//`.": _rounded_squares,
    },
)
def corner_squares(turtle: Turtle, count: int, size: float) -> None:
    _follow(turtle, "F+F+F+F+(" * count, size)


def _bush(rule: str) -> Callable[[Turtle, int, float], None]:
    return lambda turtle, levels, length: _follow(
        turtle, _rewritten("X", {"X": rule}, levels), length, 45
    )


@exercise(
    _turtles(range(5), (80, 25)),
    examples=[(Turtle(heading=90), 2, 80), (Turtle(heading=90), 4, 80)],
    empty=_at_level_0,
    ideas={
        _NOT_BACK: _bush("F(+X-X-X+)"),
        "The turtle does not face along the trunk again before it goes back.": _bush("F(+X-X-X)B"),
        "The middle branch is missing.": _bush("F(+X--X+)B"),
    },
)
def bush(turtle: Turtle, levels: int, length: float) -> None:
    _bush("F(+X-X-X+)B")(turtle, levels, length)


def _curve(rule: str, parts: int = 3) -> Callable[[Turtle, int, float], None]:
    return lambda turtle, order, length: _follow(
        turtle, _rewritten("F", {"F": rule, "f": "fff"}, order), length / parts**order
    )


@exercise(
    _turtles(range(4), (90, 20)),
    examples=[(Turtle(), 1, 90), (Turtle(), 3, 90)],
    empty=_at_level_0,
    ideas={
        "The bump is on the turtle's right. It should be on its left.": _curve("F-F+F+F-F"),
        "There are five parts, but each is a third as wide, not a fifth.": _curve("F+F-F-F+F", 5),
    },
)
def square_curve(turtle: Turtle, order: int, length: float) -> None:
    _curve("F+F-F-F+F")(turtle, order, length)


def _pen_left_up(turtle: Turtle, order: int, length: float) -> None:
    turtle.forward(length / 3**order)
    turtle.pen_is_down = order == 0
    turtle.forward(length - length / 3**order)


@exercise(
    _turtles(range(5), (90, 20)),
    examples=[(Turtle(), 1, 90), (Turtle(), 3, 90)],
    empty=_at_level_0,
    ideas={
        "The middle third is drawn too. Call `turtle.penup()` before you cross it.": _curve("FFF"),
        "The pen stays up after the first gap. Call `turtle.pendown()` there.": _pen_left_up,
        "The turtle never crosses the middle third.": _curve("FF"),
    },
)
def dust(turtle: Turtle, order: int, length: float) -> None:
    _curve("FfF")(turtle, order, length)


def _gasket(turtle: Turtle, order: int, size: float, angle: float) -> None:
    _follow(turtle, _rewritten("X", {"X": "(X)F+" * 3}, order + 1), size, angle)


@exercise(
    _turtles(range(4), (80, 25)),
    examples=[(Turtle(), 1, 80), (Turtle(), 3, 80)],
    empty=_at_level_0,
    ideas={
        "The triangles are on the turtle's right. They should be on its left.": (
            lambda turtle, order, size: _gasket(turtle, order, size, -120)
        ),
        _INSIDE_ANGLE: lambda turtle, order, size: _gasket(turtle, order, size, 60),
        "There is one level too few. Order 0 is already a triangle.": (
            lambda turtle, order, size: _gasket(turtle, order - 1, size, 120)
        ),
    },
)
def gasket(turtle: Turtle, order: int, size: float) -> None:
    _gasket(turtle, order, size, 120)


def _hilbert(turtle: Turtle, order: int, angle: float, mirror: str = "-XF+YFY+FX-") -> None:
    _follow(turtle, _rewritten("X", {"X": "+YF-XFX-FY+", "Y": mirror}, order), 10, angle)


@exercise(
    _turtles(range(5), (1, -1)),
    examples=[(Turtle(), 1, 1), (Turtle(), 2, 1), (Turtle(), 3, 1)],
    empty=_at_level_0,
    ideas={
        "The curve is on the wrong side. With `side` 1, the first turn is to the left.": (
            lambda turtle, order, side: _hilbert(turtle, order, -90 * side)
        ),
        "All four parts are on the same side. Mirror the first part and the last.": (
            lambda turtle, order, side: _hilbert(turtle, order, 90 * side, "+YF-XFX-FY+")
        ),
    },
)
def hilbert(turtle: Turtle, order: int, side: int) -> None:
    _hilbert(turtle, order, 90 * side)
