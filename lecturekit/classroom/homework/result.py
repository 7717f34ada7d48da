"""How one answer did, in a form that a process can send and a file can hold."""

from enum import StrEnum
from typing import NamedTuple

from lecturekit.common.language import N_
from lecturekit.exercises import Report
from lecturekit.exercises.report import FAILED


class Standing(StrEnum):
    """The best comes first."""

    # Translators: this and the next four say how an answer to an exercise did.
    RIGHT = N_("right")
    NEARLY = N_("nearly right")
    WRONG = N_("not right")
    DID_NOT_RUN = N_("did not run")
    MISSING = N_("no answer")


class Result(NamedTuple):
    standing: str
    html: str  # the whole report
    misconception: str = ""
    code: str = ""
    doubt: str = ""  # for the teacher, in English

    @property
    def rank(self) -> int:
        return list(Standing).index(Standing(self.standing))


def unchecked(name: str, standing: Standing, summary: str) -> Result:
    verdict = standing if standing == Standing.MISSING else FAILED
    return Result(standing, Report(name, verdict, summary)._repr_html_())
