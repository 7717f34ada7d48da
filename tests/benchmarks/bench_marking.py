"""Marking a class with `lectures mark`, beside nbgrader on a sample of the same notebooks."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from lecturekit.limits.worker import cores
from tests.benchmarks.measure import print_table
from tests.homework import EXAMPLE, answers_of
from tests.nbgrader.course import NAME, Course


def seconds(work):
    """On the clock, and of the processor in all the processes that it started."""
    before, start = os.times(), time.perf_counter()
    work()
    after = os.times()
    return time.perf_counter() - start, sum(after[2:4]) - sum(before[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=15, help="notebooks for both")
    parser.add_argument("--whole", type=int, default=150, help="notebooks for `lectures mark`")
    sample, whole = vars(parser.parse_args()).values()
    with tempfile.TemporaryDirectory() as folder:
        course, runs = Course(Path(folder)), []
        for size in (sample, whole):
            for number in range(size):
                course.hand_in(f"student{number}", answers_of(f"student{number}"))
            if not runs:
                runs.append(("nbgrader", size, seconds(partial(course.run, "autograde", NAME))))
            command = [sys.executable, "-m", "lecturekit.cli", "mark", EXAMPLE]
            command += [course.folder / "submitted", "--out", course.folder / f"marks{size}"]
            ours = partial(subprocess.run, command, check=True, capture_output=True)
            runs.append(("lectures mark", size, seconds(ours)))
    peer = runs[0][2][0] / sample
    header = ["", "notebooks", "seconds", "for each", "of the processor, each", "times as fast"]
    rows = [
        [name, n, *(f"{x:.2f}" for x in (clock, clock / n, used / n, peer * n / clock))]
        for name, n, (clock, used) in runs
    ]
    print_table(f"Marking the example homework, on {cores()} cores", header, rows)


if __name__ == "__main__":
    main()
