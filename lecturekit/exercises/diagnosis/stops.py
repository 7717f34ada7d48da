"""Why an answer had to be stopped."""

import ast
from collections import Counter
from types import CodeType

from lecturekit.exercises.diagnosis.replay import Replay
from lecturekit.exercises.report import Fault, Finding
from lecturekit.exercises.running.attempt import Attempt
from lecturekit.exercises.running.stand_ins import KEPT_CHARACTERS
from lecturekit.exercises.source import called_name, line_of, walk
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
        code, loop = busy
        seen = f"The loop `{line_of(code, loop.lineno)}` did not end."
        if cause_is_known:
            return Finding(fault, seen)
        if queue := _refilled_queue(loop):
            words = f"Nothing stops the same places from going into `{queue}` again and again."
            return _finding(Fault.NOT_VISITED, seen, words, _REMEMBER)
        return _finding(fault, seen, _never_changed(loop) or "What should change, to make it end?")
    return _finding(fault, "It ran for much longer than this input needs.", _repeats(replay))


def _finding(fault: Fault, *sentences: str) -> Finding:
    return Finding(fault, " ".join(filter(None, sentences)))


def _guess(runaway: Runaway) -> str:
    """A call that comes back by way of others may have a good base case."""
    repeats = runaway.kind in (RunawayKind.SAME_ARGUMENTS, RunawayKind.SAME_OBJECT)
    by_way_of_others = repeats and sum(c.name == runaway.cycle[0].name for c in runaway.cycle) > 1
    return f"Here {runaway.reason}" + f" {_REMEMBER}" * by_way_of_others


def _refilled_queue(loop: ast.While | ast.For) -> str | None:
    """The queue that the loop takes from and adds to, if it records no visits or tests for none."""
    nodes = list(ast.walk(loop))
    methods = {
        (ast.unparse(node.func.value), node.func.attr)
        for node in nodes
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
    }
    taken_from = {owner for owner, method in methods if method in ("pop", "popleft")}
    added_to = {owner for owner, method in methods if method in ("append", "extend", "add")}
    recorded = {owner.partition("[")[0] for owner in added_to - taken_from}
    tested = set()
    for node in nodes:
        match node:
            case ast.Subscript(owner, _, ast.Store()):
                recorded.add(ast.unparse(owner).partition("[")[0])
            case ast.If(test) | ast.comprehension(ifs=[test, *_]):
                tested |= {part.id for part in ast.walk(test) if isinstance(part, ast.Name)}
    return None if recorded & tested else min(taken_from & added_to, default=None)


def _never_changed(loop: ast.While | ast.For) -> str:
    """A sentence, if the loop cannot change any variable of its test."""
    if not isinstance(loop, ast.While):
        return ""
    tested = dict.fromkeys(node.id for node in ast.walk(loop.test) if isinstance(node, ast.Name))
    tested.pop("len", None)
    touched = set()
    for node in (node for line in loop.body for node in ast.walk(line)):
        stores = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        if stores or (isinstance(node, ast.Call) and called_name(node) not in ("len", "print")):
            touched |= {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
    if not tested or touched & tested.keys():
        return ""
    return f"Nothing inside it changes {' or '.join(f'`{name}`' for name in tested)}."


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
                words = f"`{details.call}` is worked out again and again."
                return f"{words} {_why_repeated(details.code)}".strip()
    return ""


def _why_repeated(code: CodeType) -> str:
    """A sentence, if the function makes one call twice, or has something like a memo."""
    nodes = list(walk(code))
    read, written = set(), set()
    for node in nodes:
        match node:
            case ast.Compare(_, [ast.In() | ast.NotIn()], [ast.Name(memo)]):
                read.add(memo)
            case ast.Subscript(ast.Name(memo), _, ast.Store()):
                written.add(memo)
    looked_up = {ast.unparse(node.value) for node in nodes if isinstance(node, ast.Subscript)}
    for memo in sorted(read & looked_up - written):
        return f"It looks in `{memo}`, but never stores a result there."
    for memo in sorted(read & written):
        return (
            f"So `{memo}` is not doing its job. All the calls must share one `{memo}`, "
            "and each must store its result, with the same key that is looked up."
        )
    calls = Counter(ast.unparse(node) for node in nodes if called_name(node) == code.co_name)
    if repeated := [call for call in calls if calls[call] > 1]:
        return f"The code has `{repeated[0]}` twice. Call it once, and keep the result."
    return ""
