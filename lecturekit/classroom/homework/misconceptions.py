"""Gathers the mistakes that `check` has named, across the class."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lecturekit.classroom.homework.result import Result


class Misconception(NamedTuple):
    title: str
    students: int
    exercises: Counter[str]
    example: Result  # the shortest answer, in the exercise where the mistake is commonest


def commonest(students: Sequence[Mapping[str, Result]]) -> list[Misconception]:
    titles = {result.misconception for own in students for result in own.values()} - {""}
    found = [_gathered(title, students) for title in titles]
    return sorted(found, key=lambda each: (-each.students, each.title))


def _gathered(title: str, students: Sequence[Mapping[str, Result]]) -> Misconception:
    cases = [
        (student, name, result)
        for student, own in enumerate(students)
        for name, result in own.items()
        if result.misconception == title
    ]
    exercises = Counter(name for _, name, _ in cases)
    *_, example = min(cases, key=lambda case: (-exercises[case[1]], len(case[2].code)))
    return Misconception(title, len({student for student, *_ in cases}), exercises, example)
