"""Rebuild each stale .ipynb from its .py, and run it."""

import os
import sys
import textwrap
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from lecturekit import course, settings
from lecturekit._support import reading
from lecturekit.authoring import consistency, outputs, pairs


def build(path: Path, *, force: bool = False) -> bool:
    """Bring one pair up to date, say what was done, and return whether all is well."""
    try:
        stale = force or not pairs.is_built(path)
        problems = _rebuild(path) if stale else []
        state = "not rebuilt" if problems else "rebuilt" if stale else "up to date"
        problems = problems or list(outputs.blemishes(pairs.read(path)))
    except course.Refusal as error:
        state, problems = "not rebuilt", [str(error)]
    details = "".join(textwrap.indent(problem, "    ") + "\n" for problem in problems)
    print(f"{path.parent.name}/{path.name}: {state}\n{details}", end="", flush=True)
    return not problems


def _rebuild(path: Path) -> list[str]:
    """Replace the .ipynb, or leave it alone and return the reasons."""
    notebook = pairs.reconcile(path)
    before = reading.contents(path)
    outputs.run(notebook, path.parent)
    if failures := list(outputs.failures(notebook)):
        # Later failures mostly follow from the first, so a line is enough for each.
        return [failures[0], *(failure.splitlines()[0] for failure in failures[1:])]
    if path.parent.name == "solutions" and (wrong := list(outputs.wrong_solutions(notebook))):
        return wrong
    if reading.contents(path) != before:
        return ["It was saved by something else during the run: build again."]
    pairs.save(notebook, path)
    return []


def main() -> None:
    parser = course.parser("lecturekit.authoring.notebooks", __doc__)
    parser.add_argument("--force", action="store_true", help="run even what is up to date")
    parser.add_argument("--given", action="store_true", help="only what course.toml gives out")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    among = settings.load(folder).notebooks if arguments.given else course.all_notebooks(folder)
    paths = course.choose(among, arguments.lectures)
    with ProcessPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        results = list(pool.map(partial(build, force=arguments.force), paths))
    own = settings.load(folder)  # only now is it known what each new lecture needs
    built = paths if all(results) and folder == course.NOTEBOOKS else []
    faults = [f"{path.name}: {fault}" for path in built for fault in consistency.faults(path, own)]
    sys.exit("\n".join(faults) or int(not all(results)))


if __name__ == "__main__":
    course.run_command(main)
