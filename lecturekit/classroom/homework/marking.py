"""Marks one notebook, in a process of its own. If that has to be stopped, a new one carries on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from lecturekit.classroom.homework import runner
from lecturekit.classroom.homework.program import Answer, StudentCode
from lecturekit.classroom.homework.source import Homework
from lecturekit.classroom.homework.statement import Statement
from lecturekit.exercises import Fault, Report
from lecturekit.exercises.report import FAILED, NOT_ATTEMPTED, PASSED, Figure, Finding
from lecturekit.limits.worker import Stopped, Worker

_SECONDS_TO_LOAD = 120
_CHECK_TAKES_LONGER = 6  # than a statement may: it tries many inputs, and looks for a repair


class Standing(StrEnum):
    RIGHT = "right"
    NEARLY = "nearly right"
    WRONG = "not right"
    DID_NOT_RUN = "did not run"
    MISSING = "no answer"


@dataclass(frozen=True)
class Result:
    """How one answer did. It holds only what JSON can, so that it can be saved."""

    standing: str
    summary: str
    code: str = ""
    rows: Sequence[Sequence[str]] = ()
    findings: Sequence[Sequence[Any]] = ()
    figure: Sequence[str] | None = None
    repair: str = ""

    def report(self, name: str) -> Report:
        verdicts = {Standing.RIGHT: PASSED, Standing.MISSING: Standing.MISSING}
        return Report(
            name,
            verdicts.get(Standing(self.standing), FAILED),
            self.summary,
            [(label, text) for label, text in self.rows],
            [Finding(fault and Fault(fault), words) for fault, words in self.findings],
            Figure(*self.figure) if self.figure else None,
            self.repair,
        )


@dataclass(frozen=True)
class Plan:
    """What to run. It is made beforehand, since Python's parser is not safe in threads."""

    answers: Mapping[str, Answer]
    statements: Sequence[Statement]


def plan(homework: Homework, cells: Sequence[tuple[str, str]]) -> Plan:
    program = StudentCode(homework.given, cells)
    answers = {name: program.answer(name, homework.exercises) for name in homework.exercises}
    return Plan(answers, program.in_order(answers.values()))


@dataclass
class Marker:
    homework: Homework
    plan: Plan
    worker: Worker
    seconds: float  # for one statement
    _is_ready: bool = False
    _errors: dict[Statement, str] = field(default_factory=dict)
    _stopped: dict[Statement, str] = field(default_factory=dict)  # these are not run again

    def results(self) -> dict[str, Result]:
        return {name: self._result(name, answer) for name, answer in self.plan.answers.items()}

    def _result(self, name: str, answer: Answer) -> Result:
        while not self._is_ready:
            self._is_ready = self._run_statements()
        failed = self._errors | self._stopped
        troubles = [f"{each.where} {failed[each]}." for each in answer.needs if each in failed]
        troubles = answer.syntax_errors + troubles
        try:
            seconds = self.seconds * _CHECK_TAKES_LONGER
            fields = self.worker.call(runner.check, name, seconds=seconds)
        except Stopped as stopped:
            self._is_ready = False
            return Result(Standing.DID_NOT_RUN, f"While it was checked, it {stopped}.", answer.code)
        if fields is None and troubles:
            return Result(Standing.DID_NOT_RUN, " ".join(troubles), answer.code)
        if fields is None:
            return Result(Standing.MISSING, f"The notebook has no function or class `{name}`.")
        verdict, nearly, lacks_a_name = map(fields.pop, ("verdict", "nearly", "lacks_a_name"))
        if verdict == PASSED:
            return Result(Standing.RIGHT, code=answer.code, **fields)
        if verdict == NOT_ATTEMPTED:
            return Result(Standing.MISSING, "Its code was not written.")
        if lacks_a_name and troubles:
            return Result(Standing.DID_NOT_RUN, " ".join(troubles), answer.code)
        fields["findings"] += [(None, trouble) for trouble in troubles]
        return Result(Standing.NEARLY if nearly else Standing.WRONG, code=answer.code, **fields)

    def _run_statements(self) -> bool:
        """False if one of them had to be stopped, which ends the process."""
        self.worker.call(runner.start, self.homework.definitions, seconds=_SECONDS_TO_LOAD)
        # A missing name may be defined lower down, if the cells were moved. So go round once more.
        for _ in range(2):
            self._errors.clear()
            name_was_missing = False
            for statement in self.plan.statements:
                if statement in self._stopped:
                    continue
                try:
                    error = self.worker.call(runner.run, statement, seconds=self.seconds)
                except Stopped as stopped:
                    self._stopped[statement] = str(stopped)
                    return False
                if error:
                    self._errors[statement] = error["words"]
                    name_was_missing |= error.get("missing_name", False)
            if not name_was_missing:
                break
        return True
