"""Reads course.toml, which says what this course is. See docs/teachers/adopting.md.

The wheel's build uses this too, so it needs only the standard library.
"""

import json
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from lecturekit import course
from lecturekit.common.language import ENGLISH, N_
from lecturekit.common.printing import brief, nearest
from lecturekit.course import Refusal

NAME, THEME = "course.toml", "rise.css"
OTHER_FILE = "COURSE_TOML"  # an environment variable, which names a file to read in its place
TITLE = N_("Recursion and Game Trees")
START, GLOSSARY = "00", "99"
LOGOS = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".svg": "image/svg+xml"}
_TEXTS = ("title", "teacher", "institution", "term", "logo")
_LISTS = ("languages", "lectures", "solutions")
_LONGEST = 80  # characters: all the texts share one line of a slide
_MOST_KILOBYTES = 100  # of the logo, which goes into every notebook


@dataclass(frozen=True)
class Settings:
    folder: Path
    file: Path
    lectures: list[Path]  # in order, with the glossary
    solutions: list[Path]  # those that are out
    languages: list[str]  # the first is the default
    title: str = TITLE
    teacher: str = ""
    institution: str = ""
    term: str = ""
    logo: Path | None = None

    @property
    def notebooks(self) -> list[Path]:
        return self.lectures + self.solutions

    @property
    def byline(self) -> list[str]:
        return [text for text in (self.teacher, self.institution, self.term) if text]

    def language(self, wanted: str | None) -> str:
        """The default if none is wanted. English can always be had."""
        if wanted not in (None, ENGLISH, *self.languages):
            offered = ", ".join(dict.fromkeys([*self.languages, ENGLISH]))
            raise Refusal(f"There is no language {wanted!r}: the languages are {offered}.")
        return wanted or self.languages[0]

    def files(self) -> dict[str, Path]:
        """All that students get of the folder, by name.

        They get the checks of a dropped lecture too, since they may have a copy of it.
        """
        paths = [*self.notebooks, self.folder / THEME, *sorted(self.folder.glob("checks/*.py"))]
        names = [each.relative_to(self.folder) for each in self.notebooks]
        own = [Path("checks.po"), *(name.with_suffix(".po") for name in names)]
        own += ["outputs" / name.with_suffix(".json") for name in names]
        translated = (
            self.folder / "locale" / code / each for code in self.languages for each in own
        )
        paths += filter(Path.exists, translated)
        named = {path.relative_to(self.folder).as_posix(): path for path in paths}
        named |= {self.logo.name: self.logo} if self.logo else {}
        return named | ({NAME: self.file} if self.file.exists() else {})


def load(folder: Path) -> Settings:
    other = os.environ.get(OTHER_FILE) if folder == course.NOTEBOOKS else None
    file = _File(Path(other).resolve(strict=True) if other else folder / NAME)
    everything = course.lectures(folder)
    chosen = file.chosen("lectures", everything, usual=everything)
    lectures = [path for path in everything if path in chosen or course.number(path) == GLOSSARY]
    if "lectures" in file.values:
        if not chosen:
            file.refuse("lectures", "`lectures` is empty. To have them all, leave the key out.")
        if missing := [*_missing(lectures)]:
            file.refuse("lectures", " ".join(missing))
    usual = [path for path in lectures if path.stem.partition("_")[2] != "project"]
    out = {path.name for path in file.chosen("solutions", lectures, usual)}
    solutions = [path for path in course.lectures(folder / "solutions") if path.name in out]
    texts = {key: text for key in _TEXTS if (text := file.text(key))}
    logo = file.logo(texts.pop("logo")) if "logo" in texts else None
    return Settings(
        folder, file.path, lectures, solutions, file.languages(folder), logo=logo, **texts
    )


def _missing(lectures: list[Path]) -> Iterator[str]:
    """A lecture lists what it `needs` in the metadata of its first cell."""
    have = set(map(course.number, lectures))
    for path in lectures:
        needs = []
        with suppress(OSError, ValueError, LookupError):  # whoever reads it next will say why
            needs = json.loads(path.read_bytes())["cells"][0]["metadata"]["needs"]
        listed = needs if isinstance(needs, list) else [needs]
        for number in sorted({course.padded(str(each)) for each in listed} - have):
            name = next((each.stem for each in path.parent.glob(f"{number}_*.ipynb")), number)
            own = course.number(path)
            yield f'{path.stem} needs {name}: add "{number}", or take out "{own}".'


class _File:
    """Its values, and messages that name their lines."""

    def __init__(self, path: Path) -> None:
        self.path, self.lines = path, list[str]()
        try:
            text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
            self.lines = text.split("\n")
            self.values: dict[str, Any] = tomllib.loads(text)
        except UnicodeError:
            raise Refusal(f"{path} is not saved as UTF-8.") from None
        except tomllib.TOMLDecodeError as error:
            self._refuse_syntax(str(error))
        for key in self.values:
            if key not in _TEXTS + _LISTS:
                near = nearest(key, _TEXTS + _LISTS, cutoff=0)[0]
                words = f"The nearest is `{near}`. The keys are {', '.join(_TEXTS + _LISTS)}."
                self.refuse(key, f"There is no key `{key}`. {words}")

    def text(self, key: str) -> str:
        value = self.values.get(key, "")
        if not isinstance(value, str):
            self.refuse(key, f'`{key}` must be text in straight quotes, as in {key} = "…".')
        text = " ".join(value.split())
        if len(text) > _LONGEST:
            self.refuse(key, f"`{key}` can have at most {_LONGEST} characters, not {len(text)}.")
        if re.search(r"[\x00-\x1f]", text):
            self.refuse(key, f"`{key}` has a control character. Write a backslash as \\\\.")
        return text

    def chosen(self, key: str, among: list[Path], usual: list[Path]) -> list[Path]:
        if (names := self.values.get(key)) is None:
            return usual
        if not isinstance(names, list):
            self.refuse(key, f'`{key}` must be a list such as ["01", "04b"], not {brief(names)}.')
        found = []
        for name in map(str, names):
            try:
                found += course.choose(among, [name])
            except Refusal as refusal:
                hint = " Is it missing from `lectures`?" * (key == "solutions")
                self.refuse(key, f"{refusal}{hint}", word=name)
        return found

    def languages(self, folder: Path) -> list[str]:
        known = [ENGLISH, *sorted({path.parent.name for path in folder.glob("locale/*/*.po")})]
        codes = self.values.get("languages", known)
        if not (codes and isinstance(codes, list) and all(code in known for code in codes)):
            words = f"must be a list of one or more of {json.dumps(known)}, not {brief(codes)}."
            self.refuse(
                "languages", f"`languages` {words} To add one: make translations LANGUAGE=fr"
            )
        return list(dict.fromkeys(codes))

    def logo(self, name: str) -> Path:
        path = self.path.parent / name
        if path.name != name or path.suffix.lower() not in LOGOS or not path.is_file():
            self.refuse("logo", f"There is no PNG, JPEG or SVG file {name!r} beside {NAME}.")
        if path.stat().st_size > _MOST_KILOBYTES * 1000:
            self.refuse("logo", f"{name} is larger than {_MOST_KILOBYTES} kB. Make it smaller.")
        return path

    def refuse(self, key: str, words: str, word: str = "") -> NoReturn:
        """At the key's line, or at the first line from there that has the word."""
        code = [line.partition("#")[0] for line in self.lines]
        opening = re.compile(rf"""[\s\["']*{re.escape(key)}(?![\w-])""")
        start = next((i for i, line in enumerate(code) if opening.match(line)), 0)
        place = next((i for i in range(start, len(code)) if word in code[i]), start)
        raise Refusal(f"{self.path}, line {place + 1}: {words}") from None

    def _refuse_syntax(self, error: str) -> NoReturn:
        at = re.search(r"at line (\d+)", error)
        number = int(at[1]) if at else len("\n".join(self.lines).rstrip().split("\n"))
        words = re.findall(r"(?m)^\s*([A-Za-z]+)", "\n".join(self.lines[:number])) or _TEXTS
        key = nearest(words[-1], _TEXTS + _LISTS, cutoff=0)[0]
        items = '["en", "it"]' if key == "languages" else '["01", "04b"]'
        example = f"{items}, with commas" if key in _LISTS else '"…"'
        raise Refusal(
            f"{self.path}, line {number}: {error.rpartition(' (')[0]}. The nearest key is `{key}`. "
            f"Write it once, with straight quotes, as in {key} = {example}."
        ) from None
