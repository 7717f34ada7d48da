import json
import subprocess
import sys

import pytest
from polib import POEntry

from lecturekit.common import language
from lecturekit.common.language import tr, trc, trn
from lecturekit.common.printing import figure, listed
from tests.languages import speak

BRACES = ["python-brace-format"]


def test_english_needs_no_catalogue():
    assert tr("{b} before {a}", a=1, b="{a}") == "{a} before 1"
    assert tr("The set {1, 2}") == "The set {1, 2}"
    assert [trn("a call", "{count:,} calls", n) for n in (0, 1, 2000)] == [
        *("0 calls", "a call", "2,000 calls")
    ]
    assert listed("abc") == "a, b and c" and listed("ab", either=True) == "a or b"


def test_a_language_has_its_own_order_plurals_and_digits(tmp_path, monkeypatch):
    polish = (
        "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
    )
    forms = {0: "ruch", 1: "{count:,} ruchy", 2: "{count:,} ruchów"}
    entries = [
        POEntry(msgid="{a} before {b}", msgstr="{b} po {a}", flags=BRACES),
        POEntry(msgid="a move", msgid_plural="{count:,} moves", msgstr_plural=forms, flags=BRACES),
        POEntry(msgctxt="between groups of three digits", msgid=",", msgstr=" "),
        POEntry(msgctxt="of a game", msgid="draw", msgstr="remis"),
    ]
    speak(entries, tmp_path, monkeypatch, plural=polish)
    assert tr("{a} before {b}", a="1,000", b=2) == "2 po 1,000"
    assert [trn("a move", "{count:,} moves", n) for n in (1, 22, 12_345)] == [
        *("ruch", "22 ruchy", "12 345 ruchów")
    ]
    assert (trc("of a game", "draw"), tr("draw"), figure(10**6)) == ("remis", "draw", "1 000 000")
    with language.speaking("en"):
        assert trc("of a game", "draw") == "draw"


@pytest.mark.parametrize(
    ("text", "flags"),
    [("{nome}", []), ("{name", []), ("{}", []), ("{name.__class__}", []), ("ciao", ["fuzzy"])],
)
def test_a_slip_or_a_fuzzy_entry_shows_in_english(tmp_path, monkeypatch, text, flags):
    speak([POEntry(msgid="Hi {name}", msgstr=text, flags=BRACES + flags)], tmp_path, monkeypatch)
    assert tr("Hi {name}", name="Ada") == "Hi Ada"


@pytest.mark.parametrize(("folder", "expected"), [(".", "it"), ("solutions", "it"), ("..", "en")])
def test_any_python_that_starts_in_a_copy_speaks_its_language(tmp_path, folder, expected):
    (tmp_path / "copy/solutions").mkdir(parents=True)
    (tmp_path / "copy/.lectures.json").write_text(json.dumps({"language": "it"}))
    program = "from lecturekit.common import language; print(language.current())"
    said = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path / "copy" / folder)
    assert said.decode().strip() == expected
