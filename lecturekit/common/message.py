"""Words that are kept in English, for a file or the teacher, and translated for a student."""

import re
from collections.abc import Callable, Mapping, Sequence

from lecturekit.common.language import ENGLISH, current, tr
from lecturekit.common.printing import prose

Sentences = Sequence[tuple[str, Mapping[str, str]]]  # each text is marked with N_, and has places


class Message(str):
    """The English. JSON can hold its `sentences`."""

    sentences: Sentences


def message(text: str, /, **places: object) -> Message:
    return made_of([(text, {name: str(value) for name, value in places.items()})])


def made_of(sentences: Sentences, english: str = "") -> Message:
    """`english` may say more than the sentences do."""
    made = Message(english or _written(sentences, str))
    made.sentences = sentences
    return made


def joined(*parts: str) -> Message:
    """Each part is a Message, or a text that has no places."""
    return made_of([each for part in parts for each in sentences_of(part)], " ".join(parts))


def translated(text: str) -> str:
    return text if current() == ENGLISH else _written(sentences_of(text), tr)


def sentences_of(text: str) -> Sentences:
    return text.sentences if isinstance(text, Message) else [(text, {})]


def _written(sentences: Sentences, translate: Callable[[str], str]) -> str:
    """Not by `str.format`, since a student's process may have sent them."""

    def filled(text: str, places: Mapping[str, str]) -> str:
        return re.sub(r"\{(\w+)\}", lambda place: places.get(place[1], place[0]), translate(text))

    return prose(*(filled(*sentence) for sentence in sentences))
