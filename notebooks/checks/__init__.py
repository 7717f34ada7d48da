"""The exercises' definitions, in one file for each lecture. See docs/teachers/exercises.md."""
