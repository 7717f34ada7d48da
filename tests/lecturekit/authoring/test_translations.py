import io

import polib
import pytest
from polib import POEntry

from lecturekit import settings
from lecturekit.authoring import notebooks
from lecturekit.authoring.translations import english
from lecturekit.authoring.translations.__main__ import update
from lecturekit.authoring.translations.faults import faults
from lecturekit.classroom.adapting import Adapter
from lecturekit.common.language import speaking
from tests.samples import code, write_lecture

FRENCH = {
    "Trees": "Arbres",
    "A tree has a root, and some leaves.": "Un arbre a une racine et des feuilles.",
    "leaves:": "feuilles :",
    "count them": "on les compte",
}


@pytest.fixture
def lecture(tmp_path, monkeypatch):
    """With a French catalogue, made by the command and filled in as an editor would."""
    monkeypatch.setattr(english, "KIT_LOCALE", tmp_path / "kit")
    monkeypatch.setattr(english, "PAGES", [])
    monkeypatch.setattr(english, "_marked", lambda *_: [])
    prose = "# Trees\n\nA tree has a root,\nand some leaves."
    path = write_lecture(
        tmp_path / "01_a.ipynb", [prose, code('print("leaves:", 3)  # count them')]
    )
    assert update(tmp_path, "fr")
    catalogue = polib.pofile(tmp_path / "locale/fr/01_a.po")
    assert catalogue.metadata["Plural-Forms"].startswith("nplurals=")
    for entry in catalogue:
        entry.msgstr = FRENCH[entry.msgid]
    catalogue.save()
    assert notebooks.build(path, languages=["fr"])
    return path


def in_french(path):
    with speaking("fr"):
        prose, cell = Adapter(settings.load(path.parent)).adapted(path).cells
    return prose.source, cell.source, cell.outputs[0].text


def edit(path, old, new):
    script = path.with_suffix(".py")
    script.write_text(script.read_text().replace(old, new))


def test_a_third_language_needs_only_a_catalogue(lecture):
    assert settings.load(lecture.parent).languages == ["en", "fr"]
    assert in_french(lecture) == (
        "# Arbres\n\nUn arbre a une racine et des feuilles.",
        'print("feuilles :", 3)  # on les compte',
        "feuilles : 3\n",
    )


def test_a_note_for_translators_goes_to_the_next_message_only():
    source = b'# Translators: a verb.\none = tr("Play")\ntwo = tr("Stop")\n'
    found = english._in_python(io.BytesIO(source), options=None)
    assert [(words, notes) for _, _, words, notes in found] == [
        (["Play"], ["Translators: a verb."]),
        (["Stop"], []),
    ]


def test_what_has_changed_shows_in_english_and_is_listed(lecture, capsys):
    edit(lecture, "some leaves", "many leaves")
    edit(lecture, ", 3)", ", 4)")
    assert notebooks.build(lecture)
    prose, _, output = in_french(lecture)
    assert (prose, output) == ("# Arbres\n\nA tree has a root,\nand many leaves.", "leaves: 4\n")

    capsys.readouterr()
    update(lecture.parent, "fr")
    [listed] = [line for line in capsys.readouterr().out.splitlines() if "01_a" in line]
    assert listed.endswith("fr/01_a.po: changed: A tree has a root, and many leaves.")
    [fuzzy] = polib.pofile(lecture.parent / "locale/fr/01_a.po").fuzzy_entries()
    assert fuzzy.msgstr == FRENCH[fuzzy.previous_msgid]
    assert notebooks.build(lecture, languages=["fr"])
    assert in_french(lecture)[::2] == (prose, "feuilles : 4\n")


@pytest.mark.parametrize(
    ("context", "original", "translation", "expected"),
    [
        (None, "`f(n)` gives 10,946 for five", "`f(n)` dà 10\u202f946 per 5", []),
        (None, "It takes 12 calls", "Servono 21 chiamate", ["it lacks 12"]),
        (None, "Call `f(n)`", "Chiama `f(m)`", ["it lacks `f(n)`"]),
        (None, r"$n - 1 \text{ if odd}$", r"$n - 1 \text{ se dispari}$", []),
        (None, "So $n - 1$", "Quindi $n + 1$", ["it lacks $n - 1$"]),
        (None, "[it](a.ipynb)", "[qui](b.ipynb)", ["it lacks ](a.ipynb)", "it adds ](b.ipynb)"]),
        (None, "| a | b |", "| a b |", ["it needs '|' 3 times"]),
        ("string", "{n} calls", "{m} chiamate", ["it lacks {n}", "it adds {m}"]),
        ("string", "the end", 'la "fine"', ["it needs '\"' 0 times"]),
    ],
)
def test_a_translation_keeps_what_is_not_words(context, original, translation, expected):
    assert list(faults(POEntry(msgctxt=context, msgid=original, msgstr=translation))) == expected
