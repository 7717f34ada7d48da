import pytest

from lecturekit.common.printing import clip


@pytest.mark.parametrize(
    ("text", "options", "clipped"),
    [
        ("abcde", {}, "abcde"),
        ("abcdef", {}, "abcd…"),
        ("abcdef", {"tail": 2}, "ab…ef"),
        ("再帰a", {}, "再帰a"),
        ("再帰呼び出し", {}, "再帰…"),
        ("再帰呼び出し", {"tail": 2}, "再…し"),
        ("perché", {}, "perc…"),
        ("a\nb", {}, "a…"),
        ("a\nb\n", {"lines": 2}, "a\nb"),
        ("a\nb\nc", {"lines": 2}, "a\n…"),
    ],
)
def test_clip(text, options, clipped):
    assert clip(text, 5, **options) == clipped
