"""Keeps the catalogues in step with the English. See docs/contributors/translating.md."""
