"""One task given to an answer, and what came of it."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from enum import EnumType
from functools import partial
from types import CodeType, FunctionType, TracebackType
from typing import Any, NamedTuple

from lecturekit.exercises.definition import AnswerCode, Arguments, Big
from lecturekit.exercises.input_types import Node, Tree, rebuilt, with_notebook_class
from lecturekit.exercises.running import files
from lecturekit.exercises.running.comparing import Mismatch, difference, wrong_effects
from lecturekit.exercises.running.outcome import Outcome, changed_arguments, is_on_purpose
from lecturekit.exercises.running.saved_state import SavedState
from lecturekit.exercises.running.stand_ins import Printout, stand_ins
from lecturekit.exercises.running.tasks import Task, demands
from lecturekit.exercises.running.watch import Watch
from lecturekit.exercises.source import line_of, nested
from lecturekit.exercises.values import Raised, is_home_made, safe_copy
from lecturekit.limits.alarm import Alarm
from lecturekit.limits.guard import Stop, StopReason, is_students


class ErrorSite(NamedTuple):
    """The last place in the student's code that an error passed through."""

    code: CodeType
    instruction: int
    line: str
    variables: dict[str, object]


@dataclass(eq=False)
class Attempt:
    task: Task
    watch: Watch
    printout: Printout
    outcome: Outcome = field(default_factory=Outcome)
    stopped: StopReason | None = None
    error: BaseException | None = None
    error_site: ErrorSite | None = None  # None if the error arose outside the student's code
    difference: str | None = ""  # None if the result is right
    effects: list[Mismatch] = field(default_factory=list)  # those that are wrong

    @property
    def got(self) -> Any:
        return self.outcome.result

    @property
    def returned(self) -> bool:
        return not self.stopped and self.error is None

    @property
    def right(self) -> bool:
        return self.difference is None and not self.effects

    @property
    def recursed(self) -> bool:
        return any(tally.recursive for tally in self.watch.tallies.values())


class Examinee:
    """The answer that is being checked. `variables` are those of its notebook."""

    def __init__(self, answer: AnswerCode, variables: Mapping[str, object]) -> None:
        self.answer, self._variables = answer, variables
        self._tree_class = variables.get("Tree")
        self._node_class = variables.get("Node")
        self.state = SavedState(answer, self._tree_class, self._node_class)
        self.codes = _used_by(SavedState(answer).functions, self.state.functions)
        # The answer itself, or its methods, without helpers and without what a decorator wrote.
        name = getattr(answer, "__qualname__", "")
        self.own_codes = [code for code in self.codes if code.co_qualname.split(".")[0] == name]

    def attempt(
        self, task: Task, watch: Watch | None = None, alarm: Alarm | None = None
    ) -> Attempt:
        """With an alarm, the answer runs at full speed, and only the time is watched."""
        watch = watch or Watch(task.big or Big(()))
        attempt = Attempt(task, watch, Printout(watch))
        given = task.wanted.files or ({} if demands(task.exercise).uses_files else None)
        arguments = self.own_copies(task)
        work, result = partial(task.result_of, self.answer, arguments), None
        with (
            files.fresh_copy(given) as written,
            stand_ins(watch, attempt.printout, self.state.functions),
        ):
            try:
                result = alarm.run(watch, work) if alarm else watch.run(work)
            except Stop as stop:
                attempt.stopped = stop.reason
            except RecursionError:
                attempt.stopped = "depth"
            except MemoryError:
                attempt.stopped = "memory"
            except SystemExit:
                attempt.stopped = "exit"
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                if _is_expected(error, task):
                    result = task.expected
                else:
                    attempt.error_site = _error_site(error.__traceback__)
                    attempt.error = error.with_traceback(None)
        attempt.stopped = watch.stopped or attempt.stopped
        if not attempt.stopped:
            got, changed = safe_copy(result, task.most_items), changed_arguments(task, arguments)
            attempt.outcome = Outcome(got, changed, files.tidied(attempt.printout.kept), written)
            attempt.effects = wrong_effects(task, attempt.outcome)
        if attempt.returned:
            attempt.difference = difference(task, attempt.got)
        return attempt

    def own_copies(self, task: Task) -> Arguments:
        """Copies of the arguments for the answer to work on, made with the notebook's classes."""
        made: dict[int, object] = {}  # `deepcopy` keeps its copies here, and uses what it finds
        classes: dict[type, type] = {}
        for kind in filter(is_home_made, task.kinds):
            theirs = self._variables.get(kind.__name__)
            if isinstance(theirs, type) and isinstance(kind, EnumType):
                members: Mapping[str, object] = kind.__members__
                made |= {id(each): getattr(theirs, name, each) for name, each in members.items()}
            elif isinstance(theirs, type):
                classes[kind] = theirs
        copies = tuple(self._own_copy(argument, made) for argument in task.arguments)
        for copy in (each for each in made.values() if type(each) in classes):
            with suppress(TypeError):  # their class is not like the teacher's
                object.__setattr__(copy, "__class__", classes[type(copy)])
        return copies

    def _own_copy(self, argument: object, made: dict[int, object]) -> object:
        with suppress(TypeError, AttributeError):  # their class is not like the lecture's
            if isinstance(argument, Tree) and isinstance(self._tree_class, type):
                return with_notebook_class(argument, self._tree_class)
            if isinstance(argument, Node) and isinstance(self._node_class, type):
                return rebuilt(argument, self._node_class)
        return deepcopy(argument, made)

    def from_clean_state(self, *tasks: Task) -> Attempt:
        """The last of these tasks, given in turn with nothing left over from before."""
        self.state.restore()
        return [self.attempt(task) for task in tasks][-1]


def _used_by(own: list[FunctionType], functions: list[FunctionType]) -> list[CodeType]:
    """The code of the answer's own functions, and of the others that it names, such as methods."""
    codes = [code for function in own for code in nested(function.__code__)]
    for code in codes:
        named = (f.__code__ for f in functions if f.__name__ in code.co_names)
        codes += [part for each in named if each not in codes for part in nested(each)]
    return codes


def _is_expected(error: BaseException, task: Task) -> bool:
    """By name, since the notebook has its own copy of the teacher's class of errors."""
    kinds = type(error).__mro__ if is_on_purpose(error) else [type(error)]
    return any(Raised(kind.__name__) == task.expected for kind in kinds)


def _error_site(traceback: TracebackType | None) -> ErrorSite | None:
    site = None
    while traceback:
        frame, code = traceback.tb_frame, traceback.tb_frame.f_code
        line = line_of(code, traceback.tb_lineno)
        # The methods that `@dataclass` writes have no source.
        if is_students(frame.f_globals, code) and (line or not site):
            used = {name: frame.f_globals[name] for name in frame.f_globals.keys() & code.co_names}
            site = ErrorSite(code, traceback.tb_lasti, line, {**used, **frame.f_locals})
        traceback = traceback.tb_next
    return site
