"""`check`, and what a teacher needs to define an exercise. See docs/teachers/exercises.md.

The data goes one way. The exercises are the course's, in notebooks/checks/. `running/` turns an
exercise into tasks, and an answer's run on each into an attempt. `diagnosis/` turns failed
attempts into findings, and `checking` puts these into a report.
"""

from lecturekit.exercises.checking import check
from lecturekit.exercises.definition import Big, exercise
from lecturekit.exercises.report import Fault, Report

__all__ = ["Big", "Fault", "Report", "check", "exercise"]
