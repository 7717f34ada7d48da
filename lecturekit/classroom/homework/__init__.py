"""Homework: `lectures assign` and `lectures mark`. See homework.md and marking.md in docs/teachers.

`source` reads the teacher's notebook, and `assign` writes the students'. To mark, `submissions`
finds the files, `program` picks the code that the answers need, `marking` has `runner` check it
in a sandbox and `references` judge it outside, and `batch` writes the spreadsheets and the pages.

Notebooks that have been handed out import the names below, so these must never change.
They need no second process, and so they work in a browser too.
"""

from lecturekit.classroom.homework.definitions import assert_passes, assert_passes_in
from lecturekit.classroom.homework.examples import examples_check
from lecturekit.common.language import choose as choose_language

__all__ = ["assert_passes", "assert_passes_in", "choose_language", "examples_check"]
