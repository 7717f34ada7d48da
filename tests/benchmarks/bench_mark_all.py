"""`lectures mark all` on copies in which two lectures were done, beside marking one of them."""

import argparse
import subprocess
import sys
import tempfile
import zipfile
from functools import partial
from pathlib import Path
from random import Random

from lecturekit import course
from lecturekit.classroom import release
from lecturekit.limits.worker import cores
from tests.adapted import answered, worked
from tests.answers import samples
from tests.benchmarks.bench_marking import seconds
from tests.benchmarks.measure import print_table

DONE = ("01_recursion.ipynb", "02_hanoi.ipynb")


def write_copies(folder, count):
    """Every other one is a zip. Seven answers in ten are right."""
    files = {item.name: item.data for item in release.items(course.NOTEBOOKS)}
    wrong = [each for each in samples() if each.verdict != "right"]
    for number in range(count):
        rng, own = Random(number), dict(files)
        for lecture in DONE:
            answers = dict(worked(lecture))
            for name in [name for name in answers if rng.random() > 0.7]:
                answers[name] = rng.choice([each.source for each in wrong if each.name == name])
            own[lecture] = answered(files[lecture], answers)
        (home := folder / f"student{number}").mkdir(parents=True)
        if number % 2:
            with zipfile.ZipFile(home / "my-course.zip", "w", zipfile.ZIP_DEFLATED) as archive:
                for name, data in own.items():
                    archive.writestr(f"my-course/{name}", data)
        else:
            (home / "solutions").mkdir()
            for name, data in own.items():
                (home / name).write_bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--copies", type=int, default=150)
    count, times = parser.parse_args().copies, {}
    with tempfile.TemporaryDirectory() as scratch:
        write_copies(copies := Path(scratch, "copies"), count)
        for source in ("01", "02", "all"):
            command = [sys.executable, "-m", "lecturekit.cli", "mark", source, copies]
            command += ["--out", Path(scratch, source)]
            times[source] = seconds(
                partial(subprocess.run, command, check=True, capture_output=True)
            )
    rows = [
        [f"mark {source}", f"{clock:.1f}", f"{used:.1f}", f"{times['all'][0] / clock:.2f}"]
        for source, (clock, used) in times.items()
    ]
    header = ["", "seconds", "of the processor", "`mark all` takes this many times as long"]
    print_table(f"{count} copies of the course, on {cores()} cores", header, rows)


if __name__ == "__main__":
    main()
