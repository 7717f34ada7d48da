"""Finds a mistake by fixing it: if one small edit makes the answer right, it shows the cause.

`edits` puts one into the student's function for a moment, and `search` tries them in turn. The
other modules propose them.
"""
