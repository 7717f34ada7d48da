"""Rebuild each stale .ipynb from its .py, and run it."""

import os
import sys
import textwrap
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from lecturekit import course, settings
from lecturekit._support import reading
from lecturekit.authoring import consistency, outputs, pairs
from lecturekit.authoring.translations import stored
from lecturekit.classroom.translating import translated
from lecturekit.common import language


def build(path: Path, *, force: bool = False, languages: Sequence[str] = ()) -> bool:
    """Bring one pair up to date, and then its stored outputs in the other languages."""
    for code in dict.fromkeys([language.ENGLISH, *languages]):
        with language.speaking(code):
            if not _build(path, force):
                return False
    return True


def _build(path: Path, force: bool) -> bool:
    """Say what was done, and return whether all is well."""
    is_english = language.current() == language.ENGLISH
    try:
        stale = force or not (pairs.is_built(path) if is_english else stored.is_built(path))
        problems = (_rebuild(path) if is_english else stored.rebuild(path)) if stale else []
        state = "not rebuilt" if problems else "rebuilt" if stale else "up to date"
        problems = problems or list(outputs.blemishes(translated(path)))
    except course.Refusal as error:
        state, problems = "not rebuilt", [str(error)]
    details = "".join(textwrap.indent(problem, "    ") + "\n" for problem in problems)
    name = f"{path.parent.name}/{path.name}" + f" ({language.current()})" * (not is_english)
    print(f"{name}: {state}\n{details}", end="", flush=True)
    return not problems


def _rebuild(path: Path) -> list[str]:
    """Replace the .ipynb, or leave it alone and return the reasons."""
    notebook = pairs.reconcile(path)
    before = reading.contents(path)
    outputs.run(notebook, path.parent)
    if problems := outputs.problems(notebook, path):
        return problems
    if reading.contents(path) != before:
        return ["It was saved by something else during the run: build again."]
    pairs.save(notebook, path)
    return []


def main() -> None:
    parser = course.parser("lecturekit.authoring.notebooks", __doc__)
    parser.add_argument("--force", action="store_true", help="run even what is up to date")
    parser.add_argument("--given", action="store_true", help="only what course.toml gives out")
    parser.add_argument("--language", help="only English and this one, not all of course.toml's")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    own = settings.load(folder)
    among = own.notebooks if arguments.given else course.all_notebooks(folder)
    languages = [own.language(arguments.language)] if arguments.language else own.languages
    paths = course.choose(among, arguments.lectures)
    with ProcessPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        results = list(pool.map(partial(build, force=arguments.force, languages=languages), paths))
    own = settings.load(folder)  # only now is it known what each new lecture needs
    built = paths if all(results) and folder == course.NOTEBOOKS else []
    faults = [f"{path.name}: {fault}" for path in built for fault in consistency.faults(path, own)]
    sys.exit("\n".join(faults) or int(not all(results)))


if __name__ == "__main__":
    course.run_command(main)
