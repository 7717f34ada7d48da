"""Why an answer had to be stopped."""

from collections import Counter

from lecturekit.common.language import N_, tr, trn
from lecturekit.common.printing import prose
from lecturekit.exercises.diagnosis.replay import Replay
from lecturekit.exercises.report import Fault, Finding
from lecturekit.exercises.running.attempt import Attempt
from lecturekit.exercises.running.stand_ins import KEPT_CHARACTERS
from lecturekit.exercises.source import line_of
from lecturekit.tracing import Runaway, RunawayKind

_OFTEN = 4
_REMEMBER = N_("Where a move can be undone, a search must remember where it has already been.")
# On a large input, after all the small ones have passed, these show only that the calls go deep.
_MAY_END_IF_LARGE = [RunawayKind.STILL_SHRINKING, RunawayKind.GROWING, RunawayKind.UNKNOWN]
_NO_TYPING = N_(
    "Nobody can type during a check. Remove `input()` or `breakpoint()`: "
    "the function gets all that it needs from its parameters."
)


def why_stopped(attempt: Attempt, replay: Replay | None, cause_is_known: bool = False) -> Finding:
    """What was seen to happen. If the cause is not known, a guess at it follows."""
    if attempt.stopped == "input":
        return Finding(Fault.INPUT, tr(_NO_TYPING))
    if attempt.stopped == "exit":
        return Finding(Fault.EXIT, tr("To leave a function, use `return` and not `exit()`."))
    runaway = replay.trace.runaway if replay and replay.trace else None
    may_end = _MAY_END_IF_LARGE if attempt.task.big else [RunawayKind.STILL_SHRINKING]
    guess = _guess(runaway) if runaway and not cause_is_known else ""
    if runaway and runaway.kind not in may_end:
        seen = tr("The calls go `{chain}`.", chain=runaway.chain_text)
        return _finding(Fault.BASE_CASE, seen, guess)
    if attempt.task.big:
        advice = attempt.task.exercise.advice
        evidence = [tr("It is right on the small inputs."), _excess(attempt), _repeats(replay)]
        return _finding(Fault.TOO_MUCH_WORK, *evidence, advice and tr(advice))
    if attempt.stopped == "depth":
        return _finding(Fault.ENDLESS, tr("The calls went too deep."), guess)
    if attempt.stopped == "yields":
        return Finding(Fault.ENDLESS, tr("It went on yielding, far more results than there are."))
    if attempt.stopped == "memory":
        guess = tr("Look for a loop or a recursion that keeps making it larger, and never ends.")
        seen = tr("A number, list or string grew much larger than this input needs.")
        return _finding(Fault.MEMORY, seen, "" if cause_is_known else guess)
    fault = Fault.FLOOD if attempt.printout.characters > KEPT_CHARACTERS else Fault.ENDLESS
    if replay and (busy := replay.busy_loop()) and not attempt.recursed:
        line = line_of(busy[0], busy[1].lineno)
        return Finding(fault, tr("The loop `{line}` did not end.", line=line))
    return _finding(fault, tr("It ran for much longer than this input needs."), _repeats(replay))


def _finding(fault: Fault, *sentences: str) -> Finding:
    return Finding(fault, prose(*sentences))


def _guess(runaway: Runaway) -> str:
    """A call that comes back by way of others may have a good base case."""
    repeats = runaway.kind in (RunawayKind.SAME_ARGUMENTS, RunawayKind.SAME_OBJECT)
    by_way_of_others = repeats and sum(c.name == runaway.cycle[0].name for c in runaway.cycle) > 1
    return prose(runaway.reason, tr(_REMEMBER) * by_way_of_others)


def _excess(attempt: Attempt) -> str:
    limits, name = attempt.watch.limits, attempt.watch.overused
    most = (limits.calls if attempt.stopped == "calls" else limits.uses.get(name)) or 0
    if name == "itertools":
        return trn(
            "On this one, it goes through more than one candidate.",
            "On this one, it goes through more than {count:,} candidates.",
            most,
        )
    if name:
        return trn(
            "On this one, `{name}` was called more than once.",
            "On this one, `{name}` was called more than {count:,} times.",
            most,
            name=name,
        )
    if attempt.stopped == "depth":
        return tr("On this one, the calls go deeper than Python allows.")
    if attempt.stopped == "memory":
        return tr("On this one, it ran out of memory.")
    return tr("On this one, it took many more steps than the exercise allows.")


def _repeats(replay: Replay | None) -> str:
    """A recursive call that runs to its end several times, with exactly the same arguments."""
    if not replay:
        return ""
    counts: Counter[object] = Counter()
    for details in replay.calls:
        recurses = any(child.name == details.call.name for child in details.call.children)
        if recurses and details.key and details.call.outcome == "returned":
            counts[details.key] += 1
            if counts[details.key] == _OFTEN:
                return tr("`{call}` is worked out again and again.", call=details.call)
    return ""
