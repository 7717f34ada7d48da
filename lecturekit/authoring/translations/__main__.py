"""Bring the catalogues up to date with the English, and list what is still to be translated."""

import argparse
import os
import re
import sys
from difflib import get_close_matches
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.plurals import get_plural
from polib import POEntry, POFile

from lecturekit import course, settings
from lecturekit.authoring.translations import english
from lecturekit.authoring.translations.faults import faults
from lecturekit.classroom import passages, translating, writing
from lecturekit.common.language import ENGLISH
from lecturekit.common.printing import shorten


def updated(path: Path, entries: list[POEntry], language: str) -> POFile:
    """A passage that has changed keeps its old translation as a start, marked as fuzzy."""
    old, new = translating.read(path), POFile(wrapwidth=0)
    new.header, new.metadata = old.header, {"Language": language, **_HEADERS} | old.metadata
    rule = new.metadata.setdefault("Plural-Forms", get_plural(language).plural_forms)
    forms = range(int(re.findall(r"\d+", rule)[0]))
    known = {each.msgid_with_context: each for each in old}
    wanted = {each.msgid_with_context for each in entries}
    gone = [key for key, each in known.items() if key not in wanted and _is_begun(each)]
    for entry in entries:
        key = entry.msgid_with_context
        keys = [key] if key in known else get_close_matches(key, gone, 1)
        was = known[keys[0]] if keys else POEntry()
        entry.tcomment = was.tcomment
        if entry.msgid_plural:
            entry.msgstr_plural = {form: was.msgstr_plural.get(form, "") for form in forms}
        else:
            entry.msgstr = was.msgstr
        is_same = (was.msgid_with_context, was.msgid_plural) == (key, entry.msgid_plural)
        if _is_begun(entry) and (was.fuzzy or not is_same):
            entry.flags.append("fuzzy")
            entry.previous_msgid = was.previous_msgid or was.msgid
        new.append(entry)
    return new


_HEADERS = {
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}


def _is_begun(entry: POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()))


def translated_page(page: Path, catalogue: Path) -> str:
    """For a folder below the English page, so its links to English pages go up by one."""
    text = passages.in_markdown(page.read_text("utf-8"), translating.translations(catalogue).get)
    beside = "|".join(re.escape(each.name) for each in english.PAGES)
    text = re.sub(rf"(\]\((?:{beside}))#[^)]*", r"\1", text)  # its headings are translated
    text = re.sub(rf"\]\((?!\w+:|#|{beside})", "](../", text)
    return f"<!-- `make translations` writes this file from {catalogue.name}. -->\n{text}"


def update(folder: Path, language: str) -> bool:
    """Returns whether no translation has a fault."""
    waiting, is_sound = 0, True
    for path, entries in english.by_catalogue(folder, language).items():
        catalogue = updated(path, entries, language)
        writing.write(path, str(catalogue).encode())
        for entry in catalogue:
            if entry.translated():
                state = "; ".join(faults(entry))
                is_sound &= not state
            else:
                state, waiting = "changed" if entry.fuzzy else "new", waiting + 1
            if state:
                print(f"{os.path.relpath(path)}: {state}: {shorten(entry.msgid, 70)}")
    for page in english.PAGES:
        text = translated_page(page, folder / "locale" / language / "pages.po")
        writing.write(page.parent / language / page.name, text.encode())
    print(f"{language}: passages that show in English: {waiting}")
    return is_sound


def _language(code: str) -> str:
    try:
        return str(Locale.parse(code))
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{code!r} is not a code such as fr or pt_BR") from None


def main() -> None:
    parser = argparse.ArgumentParser(f"python -m {__package__}", description=__doc__)
    parser.add_argument("languages", nargs="*", type=_language, help="those of course.toml")
    languages = parser.parse_args().languages or settings.load(course.NOTEBOOKS).languages
    results = [update(course.NOTEBOOKS, each) for each in languages if each != ENGLISH]
    sys.exit(int(not all(results)))


if __name__ == "__main__":
    course.run_command(main)
