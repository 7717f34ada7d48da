"""For a search that has an answer to fall back on, and so may stop without complaint."""

from collections.abc import Callable
from time import monotonic

from lecturekit.common.language import N_
from lecturekit.limits.budget import POSITIONS, Budget
from lib.errors import LimitError

_NO_LIMIT = 10**12


class GiveUp(Exception):
    """Unwinds a search whose time or budget has run out."""


def open_budget(tool: str, unit: str = POSITIONS) -> Budget:
    """A budget for a search that only a deadline ends: it shows progress and watches memory."""
    advice = N_("Allow less time.")
    return Budget(tool, _NO_LIMIT + 1, default=_NO_LIMIT, advice=advice, unit=unit)  # so untimed


def spend_until(deadline: float, budget: Budget) -> Callable[..., None]:
    """`budget.spend`, but raising GiveUp where that refuses, or once `monotonic()` is too late."""

    def spend(amount: int = 1) -> None:
        if monotonic() > deadline:
            raise GiveUp
        try:
            budget.spend(amount)
        except LimitError:
            raise GiveUp from None

    return spend
