"""Small catalogues for a test, and a made-up language with no Latin letters."""

import re
from itertools import count
from string import ascii_letters

import polib

from lecturekit.common import language

_MADE_UP = str.maketrans(ascii_letters, "".join(chr(0x10D0 + i % 26) for i in range(52)))
_KEPT = re.compile(r"(`[^`]*`|\{[^{}]*\}|\$[^$]*\$|<[^>]+>|&\w+;|\]\([^)]*\)|\\\w)")
_CODES = (f"x{number}" for number in count())


def made_up(text):
    parts = _KEPT.split(text)
    return "".join(part if i % 2 else part.translate(_MADE_UP) for i, part in enumerate(parts))


def write_catalogue(path, entries, plural="nplurals=2; plural=(n != 1);"):
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": plural}
    catalogue.extend(entries)
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.save(path)


def speak(entries, folder, monkeypatch, **options):
    """From now on, the kit speaks a new language with these messages."""
    code = next(_CODES)
    write_catalogue(folder / code / "kit.po", entries, **options)
    monkeypatch.setattr(language, "FOLDERS", [*language.FOLDERS, folder])
    monkeypatch.setenv(language.VARIABLE, code)
    return code
