"""Present a lecture in RISE. Further options are JupyterLab's own."""

import sys

from lecturekit import course, settings
from lecturekit.authoring import notebooks, pairs
from lecturekit.classroom.adapting import Adapter
from lecturekit.jupyter.talk import present


def main() -> None:
    parser = course.parser("lecturekit.authoring.decks.slides", __doc__)
    arguments, options = parser.parse_known_args()
    paths = course.choose(course.lectures(arguments.folder), arguments.lectures)
    if not arguments.lectures or len(paths) != 1:
        names = "".join(f"\n  {path.stem}" for path in paths)
        raise course.Refusal(f"Name one lecture, as in `make slides LECTURE=05`:{names}")
    [path] = paths
    if not pairs.agree(path):
        notebooks.build(path)
        if not pairs.agree(path):
            sys.exit(1)
    present(path, options, Adapter(settings.load(arguments.folder)).adapted)


if __name__ == "__main__":
    course.run_command(main)
