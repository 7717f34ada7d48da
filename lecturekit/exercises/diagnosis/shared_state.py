"""Experiments that show whether one call leaves something behind that breaks the next."""

from collections.abc import Sequence

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import clip, listed
from lecturekit.exercises.report import Fault, Finding
from lecturekit.exercises.running.attempt import Attempt, Examinee
from lecturekit.exercises.running.comparing import same
from lecturekit.exercises.running.saved_state import Container
from lecturekit.exercises.values import quoted

_EARLIER_CALLS_TRIED = 40
_ADVICE = N_(
    "A default value such as `[]`, or a variable outside the function, is shared by all calls."
)
_CACHE_ADVICE = N_(
    "`@cache` gives back the very same object each time, so a list that has been changed, "
    "or a generator that has been used up, stays that way."
)


def leftover_state(
    examinee: Examinee, failure: Attempt, earlier: Sequence[Attempt]
) -> Finding | None:
    task, state = failure.task, examinee.state
    first = examinee.from_clean_state(task)
    if first.right or (first.returned and not same(task, first.got, failure.got)):
        for before in [failure, *earlier[::-1][:_EARLIER_CALLS_TRIED]]:
            if examinee.from_clean_state(before.task, task).outcome != first.outcome:
                break
        else:
            examinee.from_clean_state(*(attempt.task for attempt in [*earlier, failure]))
            words = N_("This call gives another result on its own than after others.")
            return _finding(examinee, tr(words))
        words = N_("This call gives {result} on its own, but not after `{call}`.")
        if before is failure:
            words = N_("This call gives {result} on its own, but not the second time.")
        call = clip(before.task.text, 80, tail=20)
        return _finding(examinee, tr(words, result=quoted(first.got), call=call))

    # The student's own trials, before the check, may already have left something behind.
    for store in state.stores:
        if isinstance(store, Container) and store.live:
            state.restore()
            store.live.clear()
            if examinee.attempt(task).right and store.live:
                words = tr("This call is right once `{name}` has been emptied.", name=store.name)
                return Finding(Fault.LEFTOVER_STATE, f"{words} " + tr(_ADVICE))
    return None


def _finding(examinee: Examinee, evidence: str) -> Finding | None:
    """If nothing was stored, the difference may come from chance, such as `random`."""
    if names := list(dict.fromkeys(examinee.state.changed())):
        kept = tr("It keeps something in {names}.", names=listed(f"`{n}`" for n in names[:3]))
        return Finding(Fault.LEFTOVER_STATE, f"{evidence} {kept} " + tr(_ADVICE))
    if examinee.state.caches:
        return Finding(Fault.LEFTOVER_STATE, f"{evidence} " + tr(_CACHE_ADVICE))
    return None
