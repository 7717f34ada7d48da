"""The time of `check` on wrong answers, against its time on right ones."""

import time
from statistics import median, quantiles

from lecturekit.exercises.running import tasks
from tests.answers import checked, samples
from tests.benchmarks.measure import print_table


def main() -> None:
    checked("digit_sum", "def digit_sum(n): return digit_sum(n)")  # imports all that is needed
    seconds: dict[bool, list[float]] = {True: [], False: []}
    for sample in samples():
        tasks.tasks_for.cache_clear()  # each is timed as an exercise's first check
        tasks.demands.cache_clear()
        start = time.process_time()
        passed = checked(sample.name, sample.source).passed
        seconds[passed].append(time.process_time() - start)
    slow = {passed: quantiles(times, n=20)[-1] for passed, times in seconds.items()}
    rows = [
        [
            name,
            len(times),
            f"{median(times):.2f}",
            f"{slow[passed]:.2f}",
            f"{slow[passed] / slow[True]:.1f}",
        ]
        for (passed, times), name in zip(seconds.items(), ["Right", "Wrong"], strict=True)
    ]
    header = ["Answers", "Number", "Median, s", "95th percentile, s", "Against right answers"]
    print_table("check", header, rows)


if __name__ == "__main__":
    main()
