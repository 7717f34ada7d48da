"""What a translation must keep of its original."""

import re
from collections.abc import Iterator

from polib import POEntry

from lecturekit.classroom.passages import CODE_SPAN, COMMENT, FORMULA, STRING

_PLACE = re.compile(r"\{[^{}]*\}")
_LINK_OR_TAG = re.compile(r"\]\([^#)][^)]*\)|</?(?:a|span|img|kbd|sub|sup)\b[^>]*>")
_GROUPS = re.compile(r"(?<=\d)[,\s](?=\d{3}(?!\d))")


def faults(entry: POEntry) -> Iterator[str]:
    """It may add code or a number. One that it writes in another way goes in its comment."""
    english = entry.msgid_plural or entry.msgid
    has_places = entry.msgctxt == STRING or "python-brace-format" in entry.flags
    for number, text in (entry.msgstr_plural or {0: entry.msgstr}).items():
        lost, added = _kept(english) - _kept(f"{text} {entry.tcomment}"), set[str]()
        for pattern in [_LINK_OR_TAG, _PLACE][: 1 + has_places]:
            lost |= set(pattern.findall(english)) - set(pattern.findall(text))
            added |= set(pattern.findall(text)) - set(pattern.findall(entry.msgid + english))
        if number == 0 and len(entry.msgstr_plural) > 1:  # "a call" may stand for "1 call"
            lost = {each for each in lost if not each.startswith("{count")} & _all_of(entry.msgid)
        yield from (f"it lacks {each}" for each in sorted(lost))
        yield from (f"it adds {each}" for each in sorted(added))
        marks = {STRING: '"\n', COMMENT: "\n"}.get(entry.msgctxt or "", "|" * (english[0] == "|"))
        for mark in marks:
            if text.count(mark) != english.count(mark):
                yield f"it needs {mark!r} {english.count(mark)} times"


def _kept(text: str) -> set[str]:
    """Its code, its formulas but for the words in them, and its numbers."""
    prose = CODE_SPAN.sub(" ", text).replace("{,}", r"\,")
    formulas = [re.sub(r"\\text\{[^}]*\}", r"\\text{}", each) for each in FORMULA.findall(prose)]
    numbers = re.findall(r"[0-9]+(?:\.[0-9]+)?", _GROUPS.sub("", FORMULA.sub(" ", prose)))
    return {*CODE_SPAN.findall(text), *formulas, *numbers}


def _all_of(text: str) -> set[str]:
    return {*_kept(text), *_PLACE.findall(text), *_LINK_OR_TAG.findall(text)}
