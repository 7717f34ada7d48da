import pytest
from markdown_it import MarkdownIt

from lecturekit.classroom.passages import in_code, in_markdown


def shouted(walk, text):
    return walk(text, lambda passage: passage.text.upper())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Two\nwords, and\nmore\n\nlast", "## TWO\nWORDS, AND MORE\n\nLAST"),
        ("- one\n  item\n- two\n\n1. three\n   more", "- ONE ITEM\n- TWO\n\n1. THREE MORE"),
        ("> one\n> quote\n>\n> - two", "> ONE QUOTE\n>\n> - TWO"),
        ("| ab | c |\n|:--|--:|\n| `ab` | $xy$ |", "| AB | C |\n|:--|--:|\n| `ab` | $xy$ |"),
        (
            '<details class="x">\n<summary>hint</summary>\n\nso\n\n</details>',
            '<details class="x">\n<summary>HINT</summary>\n\nSO\n\n</details>',
        ),
        ("<summary>(a)&ensp;<code>no</code></summary>",) * 2,
        ('<p class="pause">wait</p>', '<p class="pause">WAIT</p>'),
        (
            "so\n```python\nif x:  # why\n\n    go()\n```",
            "SO\n```python\nif x:  # WHY\n\n    go()\n```",
        ),
        ("```text\nsum = term\n\nterm = number\n```",) * 2,
    ],
)
def test_markdown_keeps_its_shape(text, expected):
    assert shouted(in_markdown, text) == expected


def test_code_offers_only_comments_and_strings_with_words():
    code = (
        "%%add_to Node\n"
        'def f(x: "Node | None"):  # it\'s here\n'
        '    """the doc"""\n'
        '    print("no # comment", f"{x} calls", f"{name}\\n", "a_b", "a/b.txt")  # noqa: E1'
    )
    found = []
    assert in_code(code, found.append) == code
    assert found == [
        ("comment", "it's here"),
        *(("string", text) for text in ("the doc", "no # comment", "{x} calls")),
    ]


@pytest.mark.parametrize(
    ("japanese", "html"),
    [
        ("これが**「再帰」**です。", "これが<strong>「再帰」</strong>です。"),
        (
            "**正解。**次は*「木」*と**葉**",
            "<strong>正解。</strong>次は<em>「木」</em>と<strong>葉</strong>",
        ),
        ("`a**b` は**`x`**です", "<code>a**b</code> は<strong><code>x</code></strong>です"),
        ("**正解。** 2 * 3 と 4 * 5", "<strong>正解。</strong> 2 * 3 と 4 * 5"),
    ],
)
def test_bold_works_beside_japanese_punctuation(japanese, html):
    assert MarkdownIt().renderInline(in_markdown("words", lambda _: japanese)) == html
