"""Where no cause is known: whether the failing call's own calls are right, and where it ends."""

import ast

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import clip
from lecturekit.exercises.diagnosis.replay import Replay
from lecturekit.exercises.running.comparing import difference
from lecturekit.exercises.running.tasks import tasks_for
from lecturekit.exercises.source import line_of, walk
from lecturekit.exercises.values import listed

_OWN_CALLS_ARE_RIGHT = N_(
    "This call gets the right results from its own calls. So look at which calls it "
    "makes, and at what it does with their results, as in `{line}`."
)


def where_it_goes_wrong(replay: Replay) -> str | None:
    """It goes by the inputs of the exercise, since a call may have others that make no sense."""
    exercise = replay.attempt.task.exercise
    tasks = {listed(task.before): task for task in tasks_for(exercise) if not task.big}
    own = [each for each in replay.calls if each.code.co_name == exercise.name and each.last_line]
    if not (own and replay.attempt.returned and replay.attempt.difference is not None):
        return None
    call, inner = own[0], [each for each in replay.calls if each.call in own[0].call.children]
    line = clip(line_of(call.code, call.last_line), 100, tail=30)
    for each in inner:
        task = tasks.get(listed(each.arguments.values()))
        if each not in own or not task or difference(task, each.value) is not None:
            return None
    if inner:
        return tr(_OWN_CALLS_ARE_RIGHT, line=line)
    for node in walk(call.code):
        if isinstance(node, ast.If) and call.last_line in [each.lineno for each in node.body]:
            test = ast.unparse(node.test)
            return tr("This call ends at `{line}`, because `{test}` is true.", line=line, test=test)
    return None
