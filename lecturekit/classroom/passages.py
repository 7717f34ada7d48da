"""Finds the words in Markdown and in code. One walk both lists them and translates them."""

import re
from collections.abc import Callable
from typing import NamedTuple

COMMENT, STRING = "comment", "string"


class Passage(NamedTuple):
    context: str | None  # None for prose
    text: str


Reword = Callable[[Passage], str | None]  # None leaves it as it is

CODE_SPAN = re.compile(r"`[^`]+`|<code>.*?</code>")
FORMULA = re.compile(r"\$\$[^$]+\$\$|\$[^$]+\$")
_MARKUP = re.compile(rf"{CODE_SPAN.pattern}|{FORMULA.pattern}|<[^>]+>|&\w+;|\]\([^)]*\)")
_ITEM = r"(?:(?:[-*]|\d+\.)[ ])"
_BLOCK = re.compile(
    rf"""^(?:
      (?P<fence>[ ]*```(?P<kind>\w*)\n(?s:.*?)```)
    | (?:\#+[ ]|<summary>|<p\b[^>]*>|(?=\|)) (?P<line>.*?) (?:</summary>|</p>)?$
    | </?details.*
    | [> ]*+{_ITEM}?+ (?P<paragraph>.+
        (?:\n(?![> ]*(?:$|{_ITEM}|```|\#+[ ]|\||</?details)).+)*)
    )""",
    re.MULTILINE | re.VERBOSE,
)
_TOKEN = re.compile(
    r"""\#[ ]*(?P<comment>.*)
    | (?P<quote>\"\"\"|'''|["']) (?P<string>(?:\\.|[^\\])*?) (?P=quote)""",
    re.VERBOSE,
)
# Such as a file's name, an annotation in quotes, and a comment for a tool.
_NOT_WORDS = re.compile(r"[\w.]*[_/.]\w[\w./]*|.*\| None|(type|noqa|fmt|ruff):.*")
_EMPHASIS = re.compile(rf"{CODE_SPAN.pattern}|{FORMULA.pattern}|(?P<stars>\*\*?)")


def in_markdown(text: str, reword: Reword) -> str:
    """A passage is a paragraph, an item, a heading or a table's row, however it is wrapped."""

    def block(found: re.Match[str]) -> str:
        if found["kind"] == "python":
            return in_code(found[0], reword)
        part = "line" if found["line"] else "paragraph"
        words = re.sub(r"\s*\n[> ]*", " ", found[part] or "")
        has_words = re.search(r"[A-Za-z]{2}", _MARKUP.sub("", words)) or r"\text{" in words
        new = reword(Passage(None, words)) if has_words else None
        return _with(found, part, new and _with_sure_emphasis(new))

    return _BLOCK.sub(block, text)


def in_code(source: str, reword: Reword) -> str:
    """Each comment, and each string that may be a caption. A translator leaves data as it is."""

    def token(found: re.Match[str]) -> str:
        part = STRING if found["quote"] else COMMENT
        words = found[part]
        has_words = re.search(r"[A-Za-z][a-z]|^a $", re.sub(r"\{[^{}]*\}|\\n", "", words))
        is_passage = has_words and not _NOT_WORDS.fullmatch(words)
        return _with(found, part, reword(Passage(part, words)) if is_passage else None)

    return _TOKEN.sub(token, source)


def _with(found: re.Match[str], part: str, new: str | None) -> str:
    before = found.string[found.start() : found.start(part)]
    return before + new + found.string[found.end(part) : found.end()] if new else found[0]


def _with_sure_emphasis(text: str) -> str:
    """Markdown leaves the stars in **「再帰」**です, where no space follows. HTML always works."""
    stars = [each for each in _EMPHASIS.finditer(text) if each["stars"]]
    for marks, tag in (("**", "strong"), ("*", "em")):
        own = [each for each in stars if each[0] == marks]
        for first, last in zip(own[::2], own[1::2], strict=False):
            sides = [
                text[first.start() - 1 : first.end() + 1],
                text[last.start() - 1 : last.end() + 1],
            ]
            if re.match(r"\w\*+\W", sides[0]) or re.match(r"\W\*+\w", sides[1]):
                inside = text[first.end() : last.start()]
                rest = text[last.end() :]
                return _with_sure_emphasis(f"{text[: first.start()]}<{tag}>{inside}</{tag}>{rest}")
    return text
