"""A report in another language: the same findings, and none of the English."""

import re
from pathlib import Path

import polib
import pytest
import wcwidth
from babel.messages.extract import extract_from_dir

from lecturekit import exercises
from lecturekit.common import language
from lecturekit.course import CHECKS
from lecturekit.exercises.definition import catalogue
from lecturekit.exercises.report import Fault, verdict_in
from tests.answers import checked, samples

KEYWORDS = {"tr": None, "N_": None, "trn": (1, 2), "trc": ((1, "c"), 2)}
SAMPLES = list({sample.verdict: sample for sample in samples()}.values())
# Words from the tracer or from Python, which this catalogue does not have.
NOT_ONLY_OURS = (Fault.BASE_CASE, Fault.ENDLESS)


def wide(text):
    """Each letter is two columns wide, and there are no spaces. Places and code stay."""
    parts = re.split(r"(`[^`]*`|\{[^}]*\})", text)
    parts[::2] = [re.sub("[A-Za-z]", "字", part).replace(" ", "") for part in parts[::2]]
    return "".join(parts)


@pytest.fixture(scope="module", autouse=True)
def made_up_language(tmp_path_factory):
    folder, entries = tmp_path_factory.mktemp("locale"), polib.POFile()
    entries.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    roots = (Path(exercises.__file__).parent, CHECKS)
    found = {(m[2], m[4]) for root in roots for m in extract_from_dir(root, keywords=KEYWORDS)}
    found |= {(w, None) for each in catalogue().values() for w in [*each.ideas, each.advice] if w}
    for text, context in found:
        one, *many = text if isinstance(text, tuple) else [text]
        forms = (
            {"msgid_plural": many[0], "msgstr_plural": {0: wide(one), 1: wide(many[0])}}
            if many
            else {"msgstr": wide(one)}
        )
        entries.append(polib.POEntry(msgid=one, msgctxt=context, **forms))
    (folder / "x-check").mkdir()
    entries.save(str(folder / "x-check/kit.po"))
    language.FOLDERS.append(folder)
    yield
    language.FOLDERS.remove(folder)


def facts(report):
    faults = [fault for fault, _ in report.findings]
    return report.verdict, faults, report.repair, report.is_nearly_right, len(report.rows)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.verdict)
def test_only_the_words_change(sample):
    english = checked(sample.name, sample.source)
    with language.speaking("x-check"):
        report = checked(sample.name, sample.source)
        text = repr(report)
    assert facts(report) == facts(english)
    assert verdict_in(text, sample.name) == english.verdict
    assert english.verdict not in text
    said = [report.summary, *report.notes, *(label for label, _ in report.rows)]
    said += [words for fault, words in report.findings if fault not in NOT_ONLY_OURS]
    assert not re.search(
        r"[a-z]{2,} [a-z]{2,}|^[A-Z]", re.sub("`[^`]*`", "", "\n".join(said)), re.M
    )


def test_wide_text_is_lined_up_and_wrapped():
    source = "def digit_sum(n):\n    if n:\n        digit_sum(n // 10)\n    return n % 10"
    with language.speaking("x-check"):
        lines = repr(checked("digit_sum", source)).splitlines()
    assert max(map(wcwidth.width, lines)) <= 96
    rows = [line for line in lines if line.startswith("    字")]
    assert len(rows) == 3 and len({wcwidth.width(row.rpartition(" ")[0]) for row in rows}) == 1
