"""Where no cause is known: which of the student's calls is the first to go wrong, and how."""

import ast

from lecturekit.common.printing import clip
from lecturekit.exercises.diagnosis.replay import CallDetails, Replay
from lecturekit.exercises.running.comparing import difference
from lecturekit.exercises.running.tasks import Task, tasks_for
from lecturekit.exercises.source import line_of, walk
from lecturekit.exercises.values import listed, quoted


def where_it_goes_wrong(replay: Replay) -> str | None:
    """It goes by the inputs of the exercise, since a call may have others that make no sense."""
    exercise = replay.attempt.task.exercise
    tasks = {listed(task.before): task for task in tasks_for(exercise) if not task.big}
    own = [each for each in replay.calls if each.code.co_name == exercise.name and each.last_line]
    known = {id(each): tasks.get(listed(each.arguments.values())) for each in own}
    if not (own and replay.attempt.returned and replay.attempt.difference is not None):
        return None
    wrong = [each for each in own[1:] if _is_wrong(each, known[id(each)])]
    call = next((w for w in wrong if not any(other.caller is w for other in wrong)), own[0])
    inner = [each for each in replay.calls if each.caller is call]
    line = clip(line_of(call.code, call.last_line), 100, tail=30)
    task = known[id(call)]
    start = "This call"
    if task and call is not own[0]:
        start = (
            f"The first wrong call is `{task.text}`, which should give {quoted(task.expected)}. It"
        )
    if inner and all(known.get(id(each)) for each in inner):
        return (
            f"{start} gets the right results from its own calls. So look at which calls it "
            f"makes, and at what it does with their results, as in `{line}`."
        )
    tests = [
        node.test
        for node in walk(call.code)
        if isinstance(node, ast.If) and call.last_line in [each.lineno for each in node.body]
    ]
    if tests and not inner:
        return f"{start} ends at `{line}`, because `{ast.unparse(tests[0])}` is true."
    return None if call is own[0] else f"{start} ends at `{line}`."


def _is_wrong(details: CallDetails, task: Task | None) -> bool:
    return task is not None and difference(task, details.value) is not None
