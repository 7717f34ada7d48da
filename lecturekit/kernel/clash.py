"""Tells a student whose own `check` has taken the place of the course's."""

import re
import sys
from collections.abc import Mapping

from IPython.core.interactiveshell import ExecutionResult

from lecturekit.common.language import N_, tr

_USES_THE_NAME = re.compile(r"^(def +)?check\b", re.MULTILINE)
_ADVICE = N_(
    "Your own `check` has replaced the one that checks the exercises. Give yours another name, "
    "and run its cell again. Then run the set-up cell, which brings the course's back."
)


class CheckClash:
    def __init__(self, namespace: Mapping[str, object]) -> None:
        self._namespace, self._had_the_courses = namespace, False

    def after_cell(self, result: ExecutionResult | None) -> None:
        source = result.info.raw_cell if result and result.info else None
        if str(getattr(self._namespace.get("check"), "__module__", "")).startswith("lecturekit."):
            self._had_the_courses = True
        elif self._had_the_courses and _USES_THE_NAME.search(source or ""):
            print(tr(_ADVICE), file=sys.stderr)
