"""All that one call does: its result, and its effects on its arguments, the screen and files."""

import dis
import io
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

from lecturekit.exercises.definition import AnswerCode, Arguments
from lecturekit.exercises.equality import alike
from lecturekit.exercises.running import files
from lecturekit.exercises.running.files import Files
from lecturekit.exercises.running.saved_state import SavedState
from lecturekit.exercises.source import nested
from lecturekit.exercises.values import Raised, safe_copy
from lecturekit.limits.guard import is_students

if TYPE_CHECKING:
    from lecturekit.exercises.running.tasks import Task


@dataclass
class Outcome:
    result: Any = None
    changed: dict[int, Any] = field(default_factory=dict)  # arguments as they end up, by place
    printed: str = ""
    written: dict[str, Any] = field(default_factory=dict)  # files as they end up, by path
    lazy: bool = False  # the result came from a generator
    files: Files | None = None  # what the call starts with, if it uses any

    def done(self) -> dict[str, Any]:
        """The fields that say what the call did, and not what it was given."""
        return vars(self) | {"files": None}


def changed_arguments(task: "Task", used: Arguments) -> dict[int, Any]:
    """`used` are the copies of the task's arguments that a call has had."""
    copied = (place for place, each in enumerate(used) if each is not task.arguments[place])
    now = {place: safe_copy(used[place]) for place in copied if task.watches_arguments}
    return {
        place: value
        for place, value in now.items()
        if value != task.before[place] and not alike(value, task.before[place])
    }


def is_on_purpose(error: BaseException) -> bool:
    """Whether it comes from a `raise` in a teacher's or student's code, and not in a stub."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if not last or isinstance(error, NotImplementedError):
        return False
    frame = last.tb_frame
    is_raise = dis.opname[frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    return is_raise and is_students(frame.f_globals, frame.f_code)


def outcome_of(task: "Task", code: AnswerCode, given: Files | None) -> Outcome:
    """For the teacher's own code. It sets no limits."""
    with files.fresh_copy(given) as written:
        outcome = _run(task, code)
    outcome.written, outcome.files = written, given
    return outcome


def _run(task: "Task", code: AnswerCode) -> Outcome:
    arguments, lazy = deepcopy(task.arguments), False
    with redirect_stdout(io.StringIO()) as printed:
        try:
            result = task.ask(code, arguments)
            if lazy := isinstance(result, Iterator):
                result = task.all_of(result)
        except Exception as error:
            if not is_on_purpose(error):
                raise
            result = Raised(type(error).__name__)
    changed = changed_arguments(task, arguments)
    return Outcome(safe_copy(result), changed, files.tidied(printed.getvalue()), lazy=lazy)


def outcome_with_data(task: "Task", folder: Path) -> Outcome:
    """The reference's outcome, with just those files of `folder` that it turns out to need."""
    reference, blind = task.exercise.reference, None
    in_arguments = _paths_named(task.arguments, folder)
    tops = {PurePath(name).parts[0] for name in in_arguments | _paths_named(reference, folder)}
    with files.fresh_copy({}), files.touching() as touched, suppress(Exception):
        blind = _run(task, reference)
    if blind and not (tops or touched):
        return blind
    try:
        everything = files.read(folder, tops)
    except files.TooMuchData:
        if blind and not touched:  # an input such as "in" is only by chance the name of a folder
            return blind
        raise
    with files.fresh_copy(everything), files.touching() as touched:
        seeing = _run(task, reference)
    if blind and not touched and alike(vars(blind), vars(seeing)):
        return blind
    needed = files.read(folder, (touched | in_arguments) & everything.keys())
    homes = {PurePath(name).parent.as_posix() for name in touched} & everything.keys()
    return outcome_of(task, reference, dict.fromkeys(sorted(homes)) | needed)


def _paths_named(start: object, folder: Path) -> set[str]:
    """The strings that this value or code leads to, and that are paths within the folder."""
    state = SavedState(start)
    constants = (c for f in state.functions for code in nested(f.__code__) for c in code.co_consts)
    found = set()
    for text in [*(value for _, value in state.found), *constants]:
        if isinstance(text, str | PurePath) and (path := PurePath(text)).parts:
            with suppress(OSError, ValueError):  # no file could have such a name
                if not path.anchor and ".." not in path.parts and (folder / path.parts[0]).exists():
                    found.add(path.as_posix())
    return found
