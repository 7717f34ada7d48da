"""Tells a game that is only won, drawn or lost from one that may keep a score.

A search may stop at the first win only if nothing can beat a win. Playing cannot show that, as a
bigger score may lie in a branch that was cut off. So this reads the code of `outcome()` itself.
"""

import dis
from functools import lru_cache
from math import inf
from types import CodeType, FunctionType

from lecturekit.engine.inspection import offers

_DROP: tuple[str, int | None] = ("POP_TOP", None)
_CONSTANTS = ("LOAD_CONST", "LOAD_SMALL_INT", "LOAD_COMMON_CONSTANT", "RETURN_CONST")


def largest_outcome(game: object) -> float:
    """1 if every `return` of `outcome()` has a plain 1, 0 or -1; otherwise infinity."""
    if not offers(game, "outcome"):  # a game that only names its winner keeps no score
        return 1
    method = getattr(type(game), "outcome", None)
    return 1 if isinstance(method, FunctionType) and _returns_no_score(method.__code__) else inf


@lru_cache
def _returns_no_score(code: CodeType) -> bool:
    steps = list(dis.get_instructions(code))

    def is_plain(index: int) -> bool:
        """Whether the value at hand after this step is always 1, 0 or -1 (or None, a mistake)."""
        step = steps[index]
        if step.opname in _CONSTANTS:
            return step.argval in (1, 0, -1, None)
        for size in 2, 3:  # a return inside a loop first drops the loop's own values
            leaving = steps[index + 1 - size : index + 1]
            if [(s.opname, s.arg) for s in leaving] == [("SWAP", size), *[_DROP] * (size - 1)]:
                return not any(s.is_jump_target for s in leaving) and is_plain(index - size)
        jumps = [i for i, s in enumerate(steps) if "JUMP" in s.opname and s.argval == step.offset]
        passes_it_on = step.opname in ("RETURN_VALUE", "JUMP_FORWARD", "NOP")
        return passes_it_on and all(map(is_plain, [index - 1, *jumps]))

    return all(is_plain(i) for i, step in enumerate(steps) if step.opname.startswith("RETURN"))
