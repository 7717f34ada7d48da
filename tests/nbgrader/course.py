"""A course in the real nbgrader, which `make` installs in an environment of its own."""

import csv
import os
import subprocess

from lecturekit.classroom.homework.assign import assign
from lecturekit.course import ROOT
from tests.homework import EXAMPLE, filled_in

ENVIRONMENT = ROOT / "build" / "nbgrader"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
NAME = EXAMPLE.stem
# The time for a cell is generous, since the machine may be slow.
CONFIG = """c.CourseDirectory.course_id = "recursion"
c.Exchange.root = {exchange!r}
c.Exchange.cache = {cache!r}
c.ExecutePreprocessor.timeout = c.Execute.timeout = c.Execute.startup_timeout = 600
"""


class Course:
    def __init__(self, folder):
        self.folder = folder
        self.released = folder / "release" / NAME / EXAMPLE.name
        assign(str(EXAMPLE), folder, nbgrader=True)
        (folder / "exchange").mkdir()
        places = {name: str(folder / name) for name in ("exchange", "cache")}
        (folder / "nbgrader_config.py").write_text(CONFIG.format(**places))
        self.run("generate_assignment", NAME)

    def run(self, *words):
        own = {name: str(self.folder / name) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR")}
        path = f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            [PROGRAMS / "nbgrader", *words],
            cwd=self.folder,
            env=os.environ | own | {"PATH": path},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr

    def hand_in(self, student, answers):
        path = self.folder / "submitted" / student / NAME / EXAMPLE.name
        filled_in(self.released, answers, path)

    def grades(self):
        self.run("export", "--to", "grades.csv")
        with (self.folder / "grades.csv").open(newline="") as file:
            return {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
