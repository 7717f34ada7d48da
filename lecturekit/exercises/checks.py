"""Stands for the course's folder `checks`, whose files are imported as modules of this package.

Their names then start with `lecturekit.`, so a reference is never taken for a student's code.
"""

from lecturekit import course

__path__ = [str(course.CHECKS)]
