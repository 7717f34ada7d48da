"""How long `lectures tournament` takes for a class. It takes about ten minutes on two cores.

Arguments, for a shorter run: the number of entries, and then the kinds of entry to try.
"""

import sys
import tempfile
import time
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from lecturekit.limits.worker import cores
from lecturekit.tournament.command.run import run_tournament
from tests.benchmarks.measure import print_table

ENTRY = """
import random, time
def choose(game):
    stop = time.monotonic() + 0.95
    {thinking}
    return random.choice(game.moves())
"""
THINKING = {
    "instant": "pass",
    "busy": "while time.monotonic() < stop: pass",
    "asleep": "time.sleep(0.95)",  # as long as "busy", but it leaves the processor free
}


def measure(entries: int, kind: str) -> list[object]:
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(StringIO()):
        for number in range(entries):
            Path(folder, f"student{number}.py").write_text(ENTRY.format(thinking=THINKING[kind]))
        start = time.perf_counter()
        league = run_tournament(Path(folder))
        seconds = time.perf_counter() - start
    forfeits = sum(row.forfeits for row in league.standings)
    return [kind, " ".join(league.remarks), len(league.games), forfeits, f"{seconds / 60:.1f}"]


def main(entries: str = "30", *kinds: str) -> None:
    print_table(
        f"A tournament of {entries} entries on {cores()} cores",
        ["entries", "plan", "games", "forfeits", "minutes"],
        (measure(int(entries), kind) for kind in kinds or ("instant", "busy")),
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
