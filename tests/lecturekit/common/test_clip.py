import pytest

from lecturekit.common.printing import clip


@pytest.mark.parametrize(
    ("text", "options", "clipped"),
    [
        ("abcde", {}, "abcde"),
        ("abcdef", {}, "abcd…"),
        ("abcdef", {"tail": 2}, "ab…ef"),
        ("a\nb", {}, "a…"),
        ("a\nb\n", {"lines": 2}, "a\nb"),
        ("a\nb\nc", {"lines": 2}, "a\n…"),
    ],
)
def test_clip(text, options, clipped):
    assert clip(text, 5, **options) == clipped
