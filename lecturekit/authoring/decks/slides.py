"""Present a lecture in RISE. Further options are JupyterLab's own."""

import sys

from lecturekit import course, settings
from lecturekit.authoring import notebooks, pairs
from lecturekit.classroom.adapting import Adapter
from lecturekit.common import language
from lecturekit.jupyter.talk import present


def main() -> None:
    parser = course.parser("lecturekit.authoring.decks.slides", __doc__)
    parser.add_argument("--language", help="such as it (the first of course.toml's)")
    arguments, options = parser.parse_known_args()
    own = settings.load(arguments.folder)
    code = own.language(arguments.language)
    paths = course.choose(course.lectures(arguments.folder), arguments.lectures)
    if not arguments.lectures or len(paths) != 1:
        names = "".join(f"\n  {path.stem}" for path in paths)
        raise course.Refusal(f"Name one lecture, as in `make slides LECTURE=05`:{names}")
    [path] = paths
    if not pairs.agree(path):
        notebooks.build(path)
        if not pairs.agree(path):
            sys.exit(1)
    language.choose(code)
    present(path, options, Adapter(own).adapted)


if __name__ == "__main__":
    course.run_command(main)
