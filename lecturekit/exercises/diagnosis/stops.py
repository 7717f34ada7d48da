"""Why an answer had to be stopped."""

from collections import Counter

from lecturekit.exercises.diagnosis.replay import Replay
from lecturekit.exercises.report import Fault, Finding
from lecturekit.exercises.running.attempt import Attempt
from lecturekit.exercises.running.stand_ins import KEPT_CHARACTERS
from lecturekit.exercises.source import line_of
from lecturekit.tracing import Runaway, RunawayKind

_OFTEN = 4
_REMEMBER = "Where a move can be undone, a search must remember where it has already been."
# On a large input, after all the small ones have passed, these show only that the calls go deep.
_MAY_END_IF_LARGE = [RunawayKind.STILL_SHRINKING, RunawayKind.GROWING, RunawayKind.UNKNOWN]

NEEDS_NO_DIAGNOSIS = {
    "input": Finding(
        Fault.INPUT,
        "Nobody can type during a check. Remove `input()` or `breakpoint()`: "
        "the function gets all that it needs from its parameters.",
    ),
    "exit": Finding(Fault.EXIT, "To leave a function, use `return` and not `exit()`."),
}


def why_stopped(attempt: Attempt, replay: Replay | None, cause_is_known: bool = False) -> Finding:
    """What was seen to happen. If the cause is not known, a guess at it follows."""
    runaway = replay.trace.runaway if replay and replay.trace else None
    may_end = _MAY_END_IF_LARGE if attempt.task.big else [RunawayKind.STILL_SHRINKING]
    if runaway and runaway.kind not in may_end:
        guess = "" if cause_is_known else _guess(runaway)
        return _finding(Fault.BASE_CASE, f"The calls go `{runaway.chain_text}`.", guess)
    if attempt.task.big:
        advice = attempt.task.exercise.advice
        evidence = ["It is right on the small inputs.", _excess(attempt), _repeats(replay)]
        return _finding(Fault.TOO_MUCH_WORK, *evidence, advice)
    if attempt.stopped == "depth":
        guess = _guess(runaway) if runaway and not cause_is_known else ""
        return _finding(Fault.ENDLESS, "The calls went too deep.", guess)
    if attempt.stopped == "yields":
        return Finding(Fault.ENDLESS, "It went on yielding, far more results than there are.")
    if attempt.stopped == "memory":
        guess = "Look for a loop or a recursion that keeps adding to it, and never ends."
        seen = "A number, list or string grew much larger than this input needs."
        return _finding(Fault.MEMORY, seen, "" if cause_is_known else guess)
    fault = Fault.FLOOD if attempt.printout.characters > KEPT_CHARACTERS else Fault.ENDLESS
    if replay and (busy := replay.busy_loop()) and not attempt.recursed:
        return Finding(fault, f"The loop `{line_of(busy[0], busy[1].lineno)}` did not end.")
    return _finding(fault, "It ran for much longer than this input needs.", _repeats(replay))


def _finding(fault: Fault, *sentences: str) -> Finding:
    return Finding(fault, " ".join(filter(None, sentences)))


def _guess(runaway: Runaway) -> str:
    """A call that comes back by way of others may have a good base case."""
    repeats = runaway.kind in (RunawayKind.SAME_ARGUMENTS, RunawayKind.SAME_OBJECT)
    by_way_of_others = repeats and sum(c.name == runaway.cycle[0].name for c in runaway.cycle) > 1
    lead = "" if runaway.kind is RunawayKind.UNKNOWN else "Here "
    return lead + runaway.reason + f" {_REMEMBER}" * by_way_of_others


def _excess(attempt: Attempt) -> str:
    limits, name = attempt.watch.limits, attempt.watch.overused
    if name == "itertools":
        return f"On this one, it goes through more than {limits.uses[name]:,} candidates."
    if name:
        most = limits.calls if attempt.stopped == "calls" else limits.uses[name]
        return f"On this one, `{name}` was called more than {most:,} times."
    if attempt.stopped == "depth":
        return "On this one, the calls go deeper than Python allows."
    if attempt.stopped == "memory":
        return "On this one, it ran out of memory."
    return "On this one, it took many more steps than the exercise allows."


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
                return f"`{details.call}` is worked out again and again."
    return ""
