"""One task given to an answer, and what came of it."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from types import CodeType, TracebackType
from typing import Any, NamedTuple

from lecturekit.exercises.definition import AnswerCode, Big
from lecturekit.exercises.input_types import Node, Tree, rebuilt, with_notebook_class
from lecturekit.exercises.running.comparing import difference
from lecturekit.exercises.running.saved_state import SavedState
from lecturekit.exercises.running.stand_ins import Printout, stand_ins
from lecturekit.exercises.running.tasks import Task
from lecturekit.exercises.running.watch import Watch
from lecturekit.exercises.source import line_of, nested
from lecturekit.exercises.values import safe_copy, written
from lecturekit.limits.guard import Stop, StopReason, is_students

_ITEMS_OF_AN_ARGUMENT = 10_000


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
    got: Any = None
    stopped: StopReason | None = None
    error: BaseException | None = None
    error_site: ErrorSite | None = None  # None if the error arose outside the student's code
    changes: list[tuple[Any, Any]] = field(default_factory=list)  # an argument, before and after
    difference: str | None = ""  # None if the result is right

    @property
    def returned(self) -> bool:
        return not self.stopped and self.error is None

    @property
    def right(self) -> bool:
        return self.difference is None and not self.changes

    @property
    def recursed(self) -> bool:
        return any(tally.recursive for tally in self.watch.tallies.values())


class Examinee:
    """The answer that is being checked. `variables` are those of its notebook."""

    def __init__(self, answer: AnswerCode, variables: Mapping[str, object]) -> None:
        self.answer = answer
        self._tree_class = variables.get("Tree")
        self._node_class = variables.get("Node")
        self.state = SavedState(answer, self._tree_class, self._node_class)
        self.codes = [code for f in self.state.functions for code in nested(f.__code__)]
        # The answer itself, or its methods, without helpers and without what a decorator wrote.
        name = getattr(answer, "__qualname__", "")
        self.own_codes = [code for code in self.codes if code.co_qualname.split(".")[0] == name]

    def attempt(self, task: Task, watch: Watch | None = None) -> Attempt:
        watch = watch or Watch(task.big or Big(()))
        attempt = Attempt(task, watch, Printout(watch))
        arguments = tuple(map(self.own_copy, task.arguments))
        with stand_ins(watch, attempt.printout, self.state.functions):
            try:
                result = watch.run(lambda: task.ask(self.answer, arguments))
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
                attempt.error_site = _error_site(error.__traceback__)
                attempt.error = error.with_traceback(None)
        attempt.stopped = watch.stopped or attempt.stopped
        if attempt.returned:
            attempt.got = safe_copy(result, task.most_items)
            attempt.difference = difference(task, attempt.got)
        if not attempt.stopped:
            for old, new in zip(task.arguments, arguments, strict=True):
                now = old if new is old else safe_copy(new, _ITEMS_OF_AN_ARGUMENT)
                if now != old and written(now) != written(old):
                    attempt.changes.append((old, now))
        return attempt

    def own_copy(self, argument: object) -> object:
        """A copy of an input for the answer to work on, made with the notebook's classes."""
        with suppress(TypeError, AttributeError):  # their class is not like the lecture's
            if isinstance(argument, Tree) and isinstance(self._tree_class, type):
                return with_notebook_class(argument, self._tree_class)
            if isinstance(argument, Node) and isinstance(self._node_class, type):
                return rebuilt(argument, self._node_class)
        return deepcopy(argument)

    def from_clean_state(self, *tasks: Task) -> Attempt:
        """The last of these tasks, given in turn with nothing left over from before."""
        self.state.restore()
        return [self.attempt(task) for task in tasks][-1]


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
