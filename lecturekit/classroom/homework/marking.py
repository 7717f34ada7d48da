"""Marks one notebook, in a process of its own. If that has to be stopped, a new one carries on."""

from collections.abc import Sequence
from functools import partial
from threading import Lock

from lecturekit.classroom.homework import runner
from lecturekit.classroom.homework.examples import Description
from lecturekit.classroom.homework.program import Answer, StudentCode
from lecturekit.classroom.homework.result import Result, Standing, unchecked
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.statement import Statement
from lecturekit.limits.worker import Stopped, Worker

SECONDS = 5
_PARSER = Lock()  # two threads must not use Python's parser at once
_SECONDS_TO_LOAD = 120
_EARLIER_STATES = 3  # of the notebook, in which an answer is tried again
_CHECK_TAKES_LONGER = 6  # than a statement may: it tries many inputs, and looks for a repair


class Marker:
    def __init__(
        self,
        homework: Homework,
        cells: Sequence[tuple[str, str]],
        worker: Worker,
        seconds: float = SECONDS,
    ) -> None:
        self._on_other_cells = partial(Marker, homework, worker=worker, seconds=seconds)
        self._cells = cells
        with _PARSER:
            program, names = StudentCode(homework.given, cells), homework.exercises
            self._answers = {name: program.answer(name, names) for name in names}
            self._statements = program.in_order(self._answers.values())
        self._start, self._worker = (homework.definitions, homework.folder, homework.files), worker
        self._seconds = seconds  # for one statement
        self._is_ready = False
        self._errors: dict[Statement, str] = {}
        self._stopped: dict[Statement, str] = {}  # these are not run again

    def results(self) -> dict[str, Result]:
        found = {name: self._result(name, answer) for name, answer in self._answers.items()}
        return {name: self._at_its_best(name, result) for name, result in found.items()}

    def _at_its_best(self, name: str, result: Result) -> Result:
        """A lower cell may reuse a name, and so spoil an answer that worked when it was run."""
        for end in self._answers[name].later_cells[:_EARLIER_STATES]:
            if result.standing == Standing.RIGHT:
                break
            cells = enumerate(self._cells, 1)
            above = [(kind, text * (n < end or kind == "script")) for n, (kind, text) in cells]
            marker = self._on_other_cells(above)
            other = marker._result(name, marker._answers[name])
            result = min(
                result, other, key=lambda each: list(Standing).index(Standing(each.standing))
            )
        return result

    def failure_of_reference(self, name: str, description: Description) -> str | None:
        """The report on the teacher's own answer, if it fails the marking or the examples."""
        while not self._is_ready:
            self._is_ready = self._run_statements()
        seconds = self._seconds * _CHECK_TAKES_LONGER
        try:
            failure = self._worker.call(runner.check_reference, name, description, seconds=seconds)
        except Stopped as stopped:
            return f"While it was checked, it {stopped}."
        return str(failure) if failure else None

    def _result(self, name: str, answer: Answer) -> Result:
        while not self._is_ready:
            self._is_ready = self._run_statements()
        failed = self._errors | self._stopped
        troubles = [f"{each.where} {failed[each]}." for each in answer.needs if each in failed]
        troubles, seconds = answer.syntax_errors + troubles, self._seconds * _CHECK_TAKES_LONGER
        try:
            reply = self._worker.call(runner.check, name, troubles, seconds=seconds)
        except Stopped as stopped:
            self._is_ready = False
            reply = unchecked(name, Standing.DID_NOT_RUN, f"While it was checked, it {stopped}.")
        # The student's code may have spoiled the reply.
        standing, summary, html, misconception, _ = map(str, reply)
        return Result(Standing(standing), summary, html, misconception, answer.code)

    def _run_statements(self) -> bool:
        """False if one of them had to be stopped, which ends the process."""
        self._worker.call(runner.start, *self._start, seconds=_SECONDS_TO_LOAD)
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
                    self._stopped[statement] = str(stopped)
                    return False
                if error:
                    self._errors[statement] = error["words"]
                    name_was_missing |= error.get("missing_name", False)
            if not name_was_missing:
                break
        return True
