"""`check`, and what a teacher needs to define an exercise."""

from lecturekit.common.language import tr, trn
from lecturekit.exercises import Big, Fault, Report, check, exercise

__all__ = ["Big", "Fault", "Report", "check", "exercise", "tr", "trn"]
