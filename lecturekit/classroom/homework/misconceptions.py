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
    counts = Counter(title for own in students for title in {r.misconception for r in own.values()})
    found = []
    for title in counts.keys() - {""}:
        cases = [case for own in students for case in own.items() if case[1].misconception == title]
        exercises = Counter(name for name, _ in cases)
        _, example = min(cases, key=lambda case: (-exercises[case[0]], len(case[1].code)))
        found.append(Misconception(title, counts[title], exercises, example))
    return sorted(found, key=lambda each: (-each.students, each.title))
