"""Experiments that show whether one call leaves something behind that breaks the next."""

from collections.abc import Sequence

from lecturekit.common.printing import clip
from lecturekit.exercises.report import Fault, Finding
from lecturekit.exercises.running.attempt import Attempt, Examinee
from lecturekit.exercises.running.comparing import same
from lecturekit.exercises.running.saved_state import Container

_EARLIER_CALLS_TRIED = 40
_ADVICE = (
    "A default value such as `[]`, or a variable outside the function, is shared by every call. "
    "Give each new problem a new one, or return the result instead of storing it."
)
_CACHE_ADVICE = (
    "`@cache` gives back the very same object each time, so a list that has been changed, "
    "or a generator that has been used up, stays that way."
)


def leftover_state(
    examinee: Examinee, failure: Attempt, earlier: Sequence[Attempt]
) -> Finding | None:
    task, state = failure.task, examinee.state
    first = examinee.from_clean_state(task)
    if first.right:
        for before in [failure, *earlier[::-1][:_EARLIER_CALLS_TRIED]]:
            if not examinee.from_clean_state(before.task, task).right:
                break
        else:
            examinee.from_clean_state(*(attempt.task for attempt in [*earlier, failure]))
            return _finding(examinee, "This call is right on its own, but not after others.")
        when = f"after `{clip(before.task.text, 80, tail=20)}`"
        when = "the second time" if before is failure else when
        return _finding(examinee, f"This call is right on its own, but wrong {when}.")

    # The student's own trials, before the check, may already have left something behind.
    second = examinee.attempt(task)
    if first.returned and second.returned and not same(task, first.got, second.got):
        return _finding(examinee, "The same call, made twice, gives two different results.")
    for store in state.stores:
        if isinstance(store, Container) and store.live:
            state.restore()
            store.live.clear()
            if examinee.attempt(task).right and store.live:
                words = f"This call is right once `{store.name}` has been emptied."
                return Finding(Fault.LEFTOVER_STATE, f"{words} {_ADVICE}")
    return None


def _finding(examinee: Examinee, evidence: str) -> Finding | None:
    """If nothing was stored, the difference may come from chance, such as `random`."""
    if names := list(dict.fromkeys(examinee.state.changed())):
        kept = " and ".join(f"`{name}`" for name in names[:3])
        return Finding(Fault.LEFTOVER_STATE, f"{evidence} It keeps something in {kept}. {_ADVICE}")
    if examinee.state.caches:
        return Finding(Fault.LEFTOVER_STATE, f"{evidence} {_CACHE_ADVICE}")
    return None
