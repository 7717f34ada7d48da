"""The `lectures` command: your own copy of Recursion and Game Trees."""

# Jupyter takes seconds to import, so each command imports it only after the words are checked.
import argparse
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from lecturekit import course, settings
from lecturekit.common import language
from lecturekit.common.language import tr

INTERRUPTED = 130
_FURTHER = "Further options, such as --no-browser or --port=8890, are JupyterLab's own."
_TRUSTED = "use no sandbox, so the code has all your rights: only for files of your own"
# Each of these takes its command's arguments by their names.
_FOR_TEACHERS = {
    "assign": "lecturekit.classroom.homework.assign:assign",
    "mark": "lecturekit.classroom.homework.command:mark",
    "sheet": "lecturekit.classroom.sheets.files:write_sheets",
    "tournament": "lecturekit.tournament.command.run:run_tournament",
}


def run_open(arguments: argparse.Namespace, options: list[str]) -> None:
    with _stopping_at_once():
        from lecturekit.classroom import commands, folder

        copy = folder.locate(str(arguments.folder))
        try:
            commands.open_copy(copy, arguments.language)
        except commands.Unfinished as unfinished:
            if arguments.copy_only:
                raise
            print(unfinished, file=sys.stderr)  # one locked file need not keep the rest shut
        if arguments.copy_only:
            return
        print(tr("Starting JupyterLab. Keep this window open; Ctrl+C stops it."), flush=True)
        import jupyterlab.labapp  # noqa: F401  (most of the wait, so it belongs in this block)

        from lecturekit.jupyter.lab import open_lab

    first = folder.notebooks(copy)[:1]
    open_lab(copy, f"lab/tree/{first[0].name}" if first else "lab", options)


def run_update(arguments: argparse.Namespace, options: list[str]) -> None:
    with _stopping_at_once():
        from lecturekit.classroom import commands, folder

        commands.update_copy(folder.locate(str(arguments.folder)))


def run_present(arguments: argparse.Namespace, options: list[str]) -> None:
    with _stopping_at_once():
        from lecturekit.classroom import commands, folder

        copy = folder.locate(str(arguments.folder))
        notebook = folder.lecture(copy, arguments.lecture)
        language.choose(folder.language_of(copy) or language.ENGLISH)
        if arguments.language:
            language.choose(settings.load(course.INSTALLED).language(arguments.language))
        import jupyterlab.labapp  # noqa: F401

        from lecturekit.jupyter.talk import present

    present(notebook, options, commands.for_a_talk)


def run_for_teacher(arguments: argparse.Namespace, options: list[str]) -> None:
    given = {name: value for name, value in vars(arguments).items() if name != "command"}
    language.choose(settings.load(course.INSTALLED).language(given.pop("language")))
    if arguments.command == "mark":
        given["follow_hand_ins"] = arguments.language is None
    with _stopping_at_once():
        from pkgutil import resolve_name

        # Where it is installed, nbformat's jsonschema takes a second to load this, for no use.
        sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
        run = resolve_name(_FOR_TEACHERS[arguments.command])
        if arguments.command in ("assign", "sheet"):
            run(**given)
            return
    run(**given)  # the others have processes to end after Ctrl+C


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("lectures", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, help: str, epilog: str = "") -> Callable[..., object]:
        return commands.add_parser(name, help=help, epilog=epilog).add_argument

    copy = {"type": _path, "metavar": "DIR", "help": "the folder of your copy"}
    out = {"type": _path, "required": True, "metavar": "DIR", "help": "the folder to write to"}
    spoken = {"metavar": "CODE", "help": "one of the course's languages, such as en, it or ja"}
    source = {"metavar": "SOURCE", "help": "the teacher's notebook, or a lecture's number: 01"}

    add = command("open", "open your copy in JupyterLab, and make it if there is none", _FURTHER)
    add("folder", **copy)
    add("--language", **spoken)
    add("--copy-only", action="store_true", help="do not start JupyterLab")

    add = command("update", "bring in new and corrected lectures, and keep every edit of yours")
    add("folder", **copy)

    add = command("present", "show a lecture of the copy as slides, without changing it", _FURTHER)
    add("folder", **copy)
    add("lecture", metavar="NN", help="a lecture's number: 05, 04b")
    add("--language", **spoken)

    add = command("assign", "make the students' homework from the teacher's")
    add("source_name", **source)
    add("--out", **out)
    add("--language", **spoken)
    add("--nbgrader", action="store_true", help="write nbgrader's source format")

    add = command("mark", "mark a class's notebooks, and write feedback")
    add("source_name", metavar="SOURCE", help=f"{source['help']}; or all, for whole copies")
    add("place", type=_path, metavar="SUBMISSIONS", help="a folder, or Moodle's or Canvas's zip")
    add("--out", **out)
    add("--language", **spoken)
    add("--partial", type=_share, default=0.5, metavar="N", help="for a nearly right answer (0.5)")
    add("--seconds", type=_positive, default=5, metavar="N", help="for one statement (5)")
    add("--megabytes", type=_positive, default=500, metavar="N", help="for each notebook (500)")
    add("--decimal-comma", action="store_true", help="write 1,5 and put ; between the columns")
    book = "Moodle's grading worksheet or Canvas's export, to fill in"
    add("--gradebook", type=_path, metavar="FILE", help=book)
    add("--column", metavar="HEADING", help="the gradebook's column for these marks")
    add("--trusted", action="store_true", help=_TRUSTED)

    add = command("sheet", "make questions for paper, and their key")
    kinds = "calls, bug, write, hanoi, traversals, memo, minimax, alpha-beta or expectimax"
    add("words", nargs="+", metavar="KIND", help=f"{kinds}; several of these; or all")
    add("--seed", type=int, metavar="N", help="decides the numbers (a new one each time)")
    versions = "equally hard, from 1 to 6 (1)"
    add("--versions", dest="count", type=int, default=1, metavar="N", help=versions)
    add("--title", default="", metavar="TEXT", help='the name of the test: "Mid-term test"')
    add("--language", **spoken)
    add("--date", default="", metavar="TEXT", help="printed as you type it (a line to write on)")
    add("--out", **out)

    add = command("tournament", "play a class's players against each other")
    add("folder", type=_path, metavar="DIR", help="a folder or zip, as for mark, with choose(game)")
    add("--out", type=_path, metavar="DIR", help="where the results go (DIR/results)")
    add("--language", **spoken)
    games = "mancala (the default), connect-four, tic-tac-toe, nim, or your own as FILE.py:NAME"
    add("--game", default="mancala", help=games)
    add("--seconds", type=_positive, default=1, metavar="N", help="the limit for a move (1)")
    add("--megabytes", type=_positive, default=500, metavar="N", help="for each player (500)")
    add("--minutes", type=_positive, default=10, metavar="N", help="for the tournament (10)")
    add("--seed", type=int, default=0, metavar="N", help="decides the openings and the dice (0)")
    add("--trusted", action="store_true", help=_TRUSTED)
    return parser


def _path(word: str) -> Path:
    if not word:
        raise argparse.ArgumentTypeError("it is empty: name a folder")
    return Path(word)


def _share(word: str) -> float:
    with suppress(ValueError):
        if 0 <= float(word) <= 1:
            return float(word)
    raise argparse.ArgumentTypeError(f"it must be a number from 0 to 1, not {word!r}")


def _positive(word: str) -> float:
    with suppress(ValueError):
        if 0 < float(word) < 1e9:
            return float(word)
    raise argparse.ArgumentTypeError(f"it must be a number above 0, not {word!r}")


def parse(words: Sequence[str] | None) -> tuple[argparse.Namespace, list[str]]:
    parser = _parser()
    arguments, options = parser.parse_known_args(words)
    is_copy_only = arguments.command == "open" and arguments.copy_only
    for option in options:
        if not option.startswith("-"):
            parser.error(
                f"{option!r} was not expected: put quotes round a folder whose name has spaces, "
                "and write an option's value as in --port=8890"
            )
        if is_copy_only or arguments.command not in ("open", "present"):
            why = ", since JupyterLab is not started" if is_copy_only else ""
            parser.error(f"{option} is not an option here{why}")
    return arguments, options


@contextmanager
def _stopping_at_once() -> Iterator[None]:
    """Ctrl+C ends the process where it stands. Every write is safe against that.

    A KeyboardInterrupt would not do: during an import it can be printed, lost or turned into
    another error.
    """

    def stop(*_: object) -> None:
        words = tr("Interrupted. No work was lost: run the command again to finish.")
        os.write(2, f"\n{words}\n".encode())
        os._exit(INTERRUPTED)

    before = signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def main(words: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # not every console can print every path
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        arguments, options = parse(words)
        for_a_copy = {"open": run_open, "update": run_update, "present": run_present}
        for_a_copy.get(arguments.command, run_for_teacher)(arguments, options)
    except course.Refusal as refusal:
        sys.exit(str(refusal))
    except OSError as error:
        where = error.filename or vars(arguments).get("out") or arguments.folder
        why = error.strerror or error
        sys.exit(tr('"{path}" cannot be used ({why}). No work was lost.', path=where, why=why))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


if __name__ == "__main__":
    main()
