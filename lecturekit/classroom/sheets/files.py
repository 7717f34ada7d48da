"""`lectures sheet`: the sheets and their keys as PDF, and their pictures alone."""

import re
import secrets
import shlex
from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase

from lecturekit import settings
from lecturekit._support import reading
from lecturekit.classroom import release, writing
from lecturekit.classroom.sheets import paper
from lecturekit.classroom.sheets.model import Question
from lecturekit.classroom.sheets.questions import KINDS, MOST_VERSIONS, versions
from lecturekit.common.language import ENGLISH, current, tr
from lecturekit.course import Refusal
from lecturekit.pictures.labels import printable
from lecturekit.pictures.saving import save

_DIGITS = 9  # of a seed that we choose: too many for a student to try them all
_LONGEST = 80  # characters of a title or a date: more would shrink until nobody could read them


def write_sheets(
    words: Sequence[str], seed: int | None, count: int, title: str, date: str, out: Path
) -> None:
    """A name holds the seed and the language, so a run never replaces another sheet's key."""
    own = settings.load(release.installed())
    taught = _taught_in(own.lectures)
    kinds = _kinds(words, taught)
    if not 1 <= count <= MOST_VERSIONS:
        raise Refusal(f"--versions must be from 1 to {MOST_VERSIONS}, not {count}.")
    title, date = _one_line(title, "--title"), _one_line(date, "--date")
    seed = secrets.randbelow(10**_DIGITS) if seed is None else seed
    asked = {kind: versions(kind, seed, count) for kind in kinds}
    name = "all" if kinds == taught else "_".join(kinds)
    paper.require_font([first for first, *_ in asked.values()])
    language = "" if current() == ENGLISH else current()
    command = f"lectures sheet {' '.join(kinds)} --seed {seed} --versions {count}"
    spoken = current() if language or own.languages[0] != ENGLISH else ""
    for option, text in (("--title", title), ("--date", date), ("--language", spoken)):
        command += f" {option}={shlex.quote(text)}" if text else ""
    origin = tr("Made by: {command}", command=command)
    for index in range(count):
        version = ascii_uppercase[index] if count > 1 else ""
        ending = "_".join(filter(None, [str(seed), version, language]))
        questions = [asked[kind][index] for kind in kinds]
        sheet, key = out / f"{name}_{ending}.pdf", out / f"{name}_{ending}_key.pdf"
        writing.write(sheet, paper.sheets(own, questions, version, title, date))
        writing.write(key, paper.sheets(own, questions, version, title, date, origin))
        for kind, question in zip(kinds, questions, strict=True):
            _write_parts(question, out / "pictures", f"{kind}_{ending}")
        print(f'Wrote "{sheet}" and "{key}".')
    print(f'The seed is {seed}. For an exam of your own, see "{out / "pictures"}".')


def _one_line(text: str, option: str) -> str:
    if len(text) > _LONGEST:
        raise Refusal(f"{option} can have at most {_LONGEST} characters, not {len(text)}.")
    return printable(" ".join(text.splitlines())).strip()


def _taught_in(lectures: Sequence[Path]) -> list[str]:
    """The kinds of question that these lectures let students practise."""
    cells = (cell for path in lectures for cell in reading.stored_cells(path.read_bytes()))
    text = "".join("".join(cell["source"]) for cell in cells)
    return [kind for kind in KINDS if f'question("{kind}"' in text]


def _kinds(words: Sequence[str], taught: list[str]) -> list[str]:
    known = {_letters(kind): [kind] for kind in KINDS} | {"all": taught}
    kinds = []
    for word in filter(None, ",".join(words).split(",")):
        if _letters(word) not in known:
            raise Refusal(f'There is no kind "{word}". Choose from {", ".join(KINDS)}, or all.')
        kinds += known[_letters(word)]
    if not kinds:
        raise Refusal(f"KIND is empty. Choose from {', '.join(KINDS)}, or all.")
    return list(dict.fromkeys(kinds))


def _letters(word: str) -> str:
    return re.sub(r"[-_ ]", "", word.lower())


def _write_parts(question: Question, folder: Path, name: str) -> None:
    for stem, picture, words in (
        (name, question.blank, question.asked_text),
        (f"{name}_key", question.filled, question.answer_text),
    ):
        writing.write(folder / f"{stem}.txt", f"{words}\n".encode())
        if picture:
            for kind in ("svg", "png", "pdf"):
                save(paper.in_greys(picture.art), "", folder / f"{stem}.{kind}")
