"""Works out from the names of the handed-in files whose each one is."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import PurePosixPath
from statistics import median
from typing import NamedTuple

from lecturekit.classroom import record
from lecturekit.course import Refusal

MOODLE_SITE, CANVAS = "Moodle", "Canvas"
MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_")
_CANVAS_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>anon_(?P<id>[A-Za-z0-9]{5}))_\d+_(?=.)")
_CANVAS_TYPED = re.compile(r"(?P<name>.+?)(?P<late>_LATE)?_(?P<id>\d+)_(text|link)\.html$")
_CANVAS_NUMBERS = re.compile(r"(?=_(\d{3,})_(\d{3,})_.)")  # of the user, and of the file
_A_YEAR = re.compile(r"20\d\d")
_SHEETS = (".csv", ".xlsx")
_NOTES = [[suffix] for suffix in (*_SHEETS, ".txt", ".md")]


class Owner(NamedTuple):
    name: str
    id: str = ""  # from Moodle or Canvas
    site: str = ""
    is_late: bool = False
    feedback: str = ""  # the name by which the site knows whose page this is
    is_alone: bool = False  # nobody else has handed in anything


def owners(
    paths: Sequence[PurePosixPath], folders: Collection[PurePosixPath], whole: str
) -> dict[PurePosixPath, Owner]:
    """`whole` names what holds the paths. What belongs to no student is left out."""
    if PurePosixPath(record.NAME) in paths:  # it is one student's copy of the course
        return dict.fromkeys(paths, Owner(whole))
    work = _without_paperwork(paths)
    depth = _depth_of_students(work, folders)
    tops = {path: path.parts[depth] for path in work if len(path.parts) > depth}
    canvas = _from_canvas({top for path, top in tops.items() if _is_file(path, depth, folders)})
    found = {}
    for path, top in tops.items():
        if named := next(filter(None, map(MOODLE.match, path.parts)), None):
            page = f"{named[0]}file_feedback.html"
            found[path] = Owner(named["name"], named["id"], MOODLE_SITE, feedback=page)
        elif _is_file(path, depth, folders):
            stem = re.sub(r"(\.ipynb)?\.\w+$", "", top, flags=re.IGNORECASE)
            found[path] = canvas.get(top) or Owner(stem or top)
        else:
            found[path] = Owner(top)
    return found


def _is_file(path: PurePosixPath, depth: int, folders: Collection[PurePosixPath]) -> bool:
    return len(path.parts) == depth + 1 and path not in folders


def _without_paperwork(paths: Sequence[PurePosixPath]) -> list[PurePosixPath]:
    """Leaves out Moodle's worksheet, and loose notes beside the one folder that has the work."""
    if from_moodle := {path for path in paths if any(map(MOODLE.match, path.parts))}:
        around = {folder for path in from_moodle for folder in path.parents}
        return [p for p in paths if p in from_moodle or not (p in around or p.suffix in _SHEETS)]
    work = [p for p in paths if p.parent.parts or p.suffixes not in _NOTES]
    is_one_folder = len({p.parts[0] for p in work}) == 1 and any(p.parent.parts for p in work)
    return work if is_one_folder else [*paths]


def _depth_of_students(paths: Sequence[PurePosixPath], folders: Collection[PurePosixPath]) -> int:
    """To zip a folder of students is to put them all inside one more folder, or several."""
    for depth in range(max((len(path.parts) for path in paths), default=0)):
        here = [path for path in paths if len(path.parts) > depth]
        names = {path.parts[depth] for path in here}
        if any(map(MOODLE.match, names)):
            return depth
        if record.NAME in names:
            return 0
        if len(names) > 1:
            may_be_students = {
                PurePosixPath(path.parts[depth]).stem
                for path in here
                if path.suffix.lower() in (".ipynb", ".py", ".zip")
                or not _is_file(path, depth, folders)
            }
            return depth if len(may_be_students) > 1 else 0
    return 0


def _from_canvas(names: Collection[str]) -> dict[str, Owner]:
    """Nothing, unless the names together look like those of a class."""
    readings = {name: [*_CANVAS_NUMBERS.finditer(name, 1)] for name in sorted(names)}
    usual = [int(each[0][2]) for each in readings.values() if len(each) == 1]
    is_one_name = len({name[: each[0].start()] for name, each in readings.items() if each}) == 1
    found = {}
    for name, each in readings.items():
        if named := _CANVAS_ANONYMOUS.match(name) or (None if each else _CANVAS_TYPED.match(name)):
            page = f"{named[0]}feedback.html" * (named.re is _CANVAS_ANONYMOUS)
            found[name] = Owner(named["name"], named["id"], CANVAS, bool(named["late"]), page)
        elif each:
            # A group's name may end in a number, and a file's name may start with one. But the
            # files of one assignment have numbers that are close together.
            best = each[-1 if is_one_name and len(names) > 1 else 0]
            if usual:
                best = min(each, key=lambda reading: abs(int(reading[2]) - median(usual)))
            student, lates = re.subn(r"_(LATE|late)$", "", name[: best.start()])
            page = f"{name[: best.end(2)]}_feedback.html"
            found[name] = Owner(student, best[1], CANVAS, bool(lates), page)
    return found if _is_a_class(found) else {}


def _is_a_class(found: dict[str, Owner]) -> bool:
    """`hw1_2026_1001_ana` and `hw1_2026_1002_bo` look like two files of a user 2026."""
    files = defaultdict(list)
    for name, owner in found.items():
        files[owner.id].append(name)
    if len(files) == 1 < len(found) or len({each[:2] for each in found.values()}) > len(files):
        return False
    for id, shared in files.items():
        if len(shared) > 1 and _A_YEAR.fullmatch(id):
            refuse_to_guess(shared)
    return True


def refuse_to_guess(files: Iterable[str]) -> None:
    one, other, *_ = files
    raise Refusal(
        f'"{one}" and "{other}" may be from one student, or from two. Nothing was marked. '
        "Give a folder that has one file or one folder for each student, with a plain name."
    )
