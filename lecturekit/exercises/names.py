"""Says why there is no answer to check under an exercise's name."""

import sys
from collections.abc import Collection, Iterable, Mapping

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import brief, clip, listed, nearest, prose
from lecturekit.exercises.definition import EXERCISES
from lecturekit.exercises.report import NOT_ATTEMPTED, NOT_CHECKED, UNKNOWN, Report
from lecturekit.exercises.running.attempt import Examinee

Variables = Mapping[str, object]


def name_of(answer: object, variables: Variables, exercises: Collection[str]) -> str:
    if isinstance(answer, str):
        return answer
    if not callable(answer):
        words = tr(
            "check takes your function itself, not {value}: "
            "write its name, with no brackets or arguments after it.",
            value=brief(answer),
        )
        raise TypeError(words)
    own = str(getattr(answer, "__name__", type(answer).__name__))
    # A home-made decorator leaves the function with a name such as "wrapper".
    aliases = (name for name in exercises if variables.get(name) is answer)
    return own if own in exercises else next(aliases, own)


def unknown(name: str, exercises: Collection[str]) -> Report:
    near = nearest(name, exercises) or nearest(name, exercises, cutoff=0)
    summary = tr("Nearest to it: {names}.", names=listed(f"`{each}`" for each in near))
    return Report(clip(name, 80), UNKNOWN, summary)


def not_attempted(name: str, variables: Variables, advice: str) -> Report:
    own = [
        other
        for other, value in variables.items()
        if callable(value) and getattr(value, "__module__", None) == variables.get("__name__")
        if other != name and other not in EXERCISES
    ]
    if near := nearest(name, own):
        words = N_("If your answer is `{own}`, change that name to `{name}` everywhere.")
        advice = prose(advice, tr(words, own=near[0], name=name))
    return Report(name, NOT_ATTEMPTED, advice)


def failed_cell(exercise: str, names: Iterable[str]) -> Report | None:
    """After a cell has failed, its names still hold the old code, which is not the answer."""
    ipython = sys.modules.get("IPython")
    shell = ipython and ipython.get_ipython()
    failures = shell.meta.get("failed_definitions", {}) if shell else {}  # kept by `kernel`
    for name in filter(failures.__contains__, names):
        summary = tr(
            "Cell [{cell}] stopped with an error (`{error}`), so Python does not have your newest "
            "`{name}`. Fix that cell and run it. Then run this one again.",
            cell=failures[name].cell,
            error=failures[name].error,
            name=name,
        )
        return Report(exercise, NOT_CHECKED, summary)
    return None


def lost_helper(exercise: str, examinee: Examinee) -> Report | None:
    """The set-up cell has put the course's `check` in place of the student's own."""
    for name, value in examinee.state.found:
        if name == "check" and getattr(value, "__module__", "").startswith("lecturekit."):
            summary = tr(
                "Your answer uses the name `check`, which the course needs for checking. Give your "
                "own function another name, wherever you use it, and run its cell again."
            )
            return Report(exercise, NOT_CHECKED, summary)
    return None
