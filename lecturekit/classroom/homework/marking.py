"""Marks one notebook, in two sandboxes.

The first is told the right outcomes, so that it can explain a mistake. An answer that passes there
is run again in the second, which is told nothing. The teacher's process judges what that gives.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import Any

import nh3

from lecturekit.classroom.homework import runner
from lecturekit.classroom.homework.course_files import Cells
from lecturekit.classroom.homework.examiner import Examiner
from lecturekit.classroom.homework.program import StudentCode
from lecturekit.classroom.homework.result import Result, Standing, unchecked
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.statement import Statement
from lecturekit.common.language import N_
from lecturekit.common.message import joined, message, translated
from lecturekit.common.printing import clip
from lecturekit.limits.stopped import Stopped, from_reply
from lecturekit.limits.worker import Worker

SECONDS = 5
_PARSER = Lock()  # two threads must not use Python's parser at once
_SECONDS_TO_LOAD = 120
_EARLIER_STATES = 3  # of the notebook, in which an answer is tried again
_CHECK_TAKES_LONGER = 6  # than a statement may: it tries many inputs, and looks for a repair
_STYLES = "background-color border-left cursor margin min-width overflow-x padding white-space"
_only_a_report = partial(
    nh3.clean,
    tags={"code", "details", "div", "figcaption", "figure", "img", "p", "pre", "strong", "summary"},
    attributes={"*": {"class", "style", "alt", "open", "src", "tabindex", "width"}},
    url_schemes={"data"},
    filter_style_properties=set(_STYLES.split()),
)


class Marker:
    def __init__(
        self,
        homework: Homework,
        examiner: Examiner,
        new_worker: Callable[[], Worker],
        seconds: float = SECONDS,
    ) -> None:
        self._notebook = partial(_Notebook, homework, seconds=seconds)
        self._examiner, self._new_worker = examiner, new_worker

    def results(self, cells: Cells) -> dict[str, Result]:
        passed: dict[_Notebook, list[str]] = defaultdict(list)
        with self._new_worker() as worker:
            whole = self._notebook(cells, worker)
            results = {name: self._checked(whole, name) for name in whole.answers}
            for name, answer in whole.answers.items():
                best = whole
                # A lower cell may reuse a name, and so spoil an answer that worked when it was run.
                for end in answer.later_cells[:_EARLIER_STATES]:
                    if results[name].standing != Standing.RIGHT:
                        earlier = self._notebook(_above(cells, end), worker)
                        if (result := self._checked(earlier, name)).rank < results[name].rank:
                            best, results[name] = earlier, result
                if results[name].standing == Standing.RIGHT:
                    passed[best].append(name)
        for notebook, names in passed.items():
            with self._new_worker() as worker:
                notebook.move_to(worker)
                results |= {name: self._confirmed(notebook, name, results[name]) for name in names}
        return results

    def _checked(self, notebook: "_Notebook", name: str) -> Result:
        answer, troubles = notebook.answers[name], notebook.troubles(name)
        exercise = self._examiner.packed(name, True)
        oracle = partial(self._examiner.oracle, name)
        told = [*map(translated, troubles)]
        try:
            reply = notebook.call(runner.check, exercise, answer.name, told, oracle=oracle)
        except Stopped as stopped:
            troubles = [joined(N_("The check of this code could not finish."), stopped.reason)]
            reply = unchecked(name, Standing.DID_NOT_RUN, translated(troubles[0]))
        # The student's code may have written the reply.
        standing, html, misconception, *_ = map(str, reply)
        doubts = [f"`{answer.name}` was marked as `{name}`."] * (answer.name != name)
        doubts += [f"{name} did not run.", *troubles] * (standing == Standing.DID_NOT_RUN)
        html = _only_a_report(html)
        return Result(Standing(standing), html, misconception, answer.code, " ".join(doubts))

    def _confirmed(self, notebook: "_Notebook", name: str, result: Result) -> Result:
        exercise = self._examiner.packed(name, False)
        try:
            outcomes = notebook.call(runner.outcomes, exercise, notebook.answers[name].name)
            if not (wrong := self._examiner.first_wrong(name, outcomes)):
                return result
            why = message(N_("It was wrong on `{call}`."), call=clip(wrong, 200))
        except Stopped as stopped:
            why = stopped.reason
        words = joined(N_("It passed the check, but failed when it was run again on its own."), why)
        failed = unchecked(name, Standing.WRONG, translated(words))
        return failed._replace(code=result.code, doubt=f"`{name}`: {words}")


def _above(cells: Cells, end: int) -> Cells:
    numbered = enumerate(cells, 1)
    return [(kind, text * (number < end or kind == "script")) for number, (kind, text) in numbered]


class _Notebook:
    """Its statements, run in a worker. If that has to be stopped, a new process carries on."""

    def __init__(self, homework: Homework, cells: Cells, worker: Worker, seconds: float) -> None:
        with _PARSER:
            program, names = StudentCode(homework.given, cells), homework.exercises
            self.answers = {name: program.answer(name, names) for name in names}
            self._statements = program.in_order(self.answers.values())
        self._files, self._seconds = homework.files, seconds  # for one statement
        self._errors: dict[Statement, str] = {}
        self._stopped: dict[Statement, str] = {}  # these are not run again
        self.move_to(worker)

    def move_to(self, worker: Worker) -> None:
        self._worker, self._has_run = worker, False

    def troubles(self, name: str) -> list[str]:
        """What went wrong in the statements that the answer needs."""
        self._get_ready()
        answer, failed = self.answers[name], self._errors | self._stopped
        troubles = [joined(each.failure, failed[each]) for each in answer.needs if each in failed]
        return answer.syntax_errors + troubles

    def call(self, work: Callable[..., object], *arguments: object, **options: Any) -> Any:
        self._get_ready()
        seconds = self._seconds * _CHECK_TAKES_LONGER
        return self._worker.call(work, *arguments, seconds=seconds, **options)

    def _get_ready(self) -> None:
        while not (self._has_run and self._worker.is_running):
            self._has_run = True
            self._run_statements()

    def _run_statements(self) -> None:
        """Up to any that has to be stopped, which ends the process."""
        self._worker.call(runner.start, self._files, seconds=_SECONDS_TO_LOAD)
        # A missing name may be defined lower down, if the cells were moved. So go round once more.
        for _ in range(2):
            self._errors.clear()
            name_was_missing = False
            for statement in self._statements:
                if statement in self._stopped:
                    continue
                try:
                    error = self._worker.call(runner.run, statement, seconds=self._seconds)
                except Stopped as stopped:
                    self._stopped[statement] = stopped.reason
                    return
                if error:
                    self._errors[statement] = from_reply(error[0]).reason
                    name_was_missing |= error[1]
            if not name_was_missing:
                return
