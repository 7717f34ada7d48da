"""How one answer did, in a form that a process can send and a file can hold."""

from enum import StrEnum
from typing import NamedTuple

from lecturekit.exercises import Report
from lecturekit.exercises.report import FAILED


class Standing(StrEnum):
    """The best comes first."""

    RIGHT = "right"
    NEARLY = "nearly right"
    WRONG = "not right"
    DID_NOT_RUN = "did not run"
    MISSING = "no answer"


class Result(NamedTuple):
    standing: str
    summary: str
    html: str  # the whole report
    misconception: str = ""
    code: str = ""
    doubt: str = ""  # for the teacher

    @property
    def rank(self) -> int:
        return list(Standing).index(Standing(self.standing))


def unchecked(name: str, standing: Standing, summary: str) -> Result:
    verdict = standing if standing == Standing.MISSING else FAILED
    return Result(standing, summary, Report(name, verdict, summary)._repr_html_())
