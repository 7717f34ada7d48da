"""Messages in the reader's language. See docs/contributors/translating.md."""

import gettext
import io
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

ENGLISH = "en"
VARIABLE = "COURSE_LANGUAGE"  # in the environment, so that kernels and other children inherit it
RECORD = ".lectures.json"  # of a student's copy
_KIT = Path(__file__).parents[1]
# Each has a folder for each language: the kit's, and the course's in a wheel or in a checkout.
FOLDERS = [_KIT / "locale", _KIT / "classroom/lectures/locale", _KIT.parent / "notebooks/locale"]


def tr(text: str, /, **places: object) -> str:
    """The translation, with its `{places}` filled in. With none given, braces are plain text."""
    return _filled(_catalogue(current()).gettext(text), places)


def trn(one: str, many: str, count: int, /, **places: object) -> str:
    """The plural form that suits the count, which also fills the place `{count}`."""
    return _filled(_catalogue(current()).ngettext(one, many, count), {"count": count, **places})


def trc(context: str, text: str, /, **places: object) -> str:
    """For a word or two that could mean several things. The translator sees the context."""
    return _filled(_catalogue(current()).pgettext(context, text), places)


def N_(text: str) -> str:
    """Marks a constant for the catalogue. `tr` translates it later, when it is shown."""
    return text


def grouped(number: str) -> str:
    """Python's 1,000 would be read as 1 where the comma is a decimal point."""
    return number.replace(",", trc("between groups of three digits", ","))


def current() -> str:
    return os.environ.get(VARIABLE) or _of_this_copy()


def choose(language: str) -> None:
    os.environ[VARIABLE] = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = os.environ.get(VARIABLE, "")
    choose(language)
    try:
        yield
    finally:
        choose(before)


def available() -> list[str]:
    found = {path.parent.name for folder in FOLDERS for path in folder.glob("*/*.po")}
    return [ENGLISH, *sorted(found - {ENGLISH})]


def catalogues(language: str) -> list[Path]:
    """Those that `tr` reads."""
    paths = [folder / language / name for folder in FOLDERS for name in ("kit.po", "checks.po")]
    return list(filter(os.path.isfile, paths))


def own_name(language: str) -> str:
    with speaking(language):
        name = trc("the name of your language, in your language", "English")
    return name if name != "English" or language == ENGLISH else language


def places_in(text: str) -> set[tuple[str | None, ...]]:
    """The name, format and conversion of each. Raises ValueError for a stray brace."""
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


@cache
def _of_this_copy() -> str:
    """So a copy keeps its language in any editor. Its solutions are one folder down."""
    for folder in (Path(), Path("..")):
        with suppress(OSError, ValueError, LookupError, TypeError):
            return str(json.loads((folder / RECORD).read_bytes())["language"])
    return ENGLISH


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Compiled here, so that there is no .mo file to fall behind its .po."""
    found = gettext.NullTranslations()
    for path in catalogues(language):
        import polib

        entries = polib.pofile(path.read_text("utf-8-sig"), encoding="utf-8")
        entries[:] = filter(_can_be_filled, entries)
        found.add_fallback(gettext.GNUTranslations(io.BytesIO(entries.to_binary())))
    return found


def _can_be_filled(entry: Any) -> bool:
    """A slip in a translation must not turn a message into a crash."""
    if "python-brace-format" not in entry.flags:
        return True
    with suppress(ValueError):
        known = places_in(entry.msgid + entry.msgid_plural)
        return all(
            places_in(form) <= known for form in [entry.msgstr, *entry.msgstr_plural.values()]
        )
    return False


class _Places(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return grouped(text) if "," in format_spec else text


def _filled(text: str, places: dict[str, object]) -> str:
    return _Places().vformat(text, (), places) if places else text
