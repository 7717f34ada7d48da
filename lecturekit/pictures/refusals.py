"""Errors for what a picture cannot be made from."""

from lecturekit.common.language import tr
from lecturekit.common.printing import brief


def refusal(
    message: str, value: object, kind: type[Exception] = TypeError, **places: object
) -> Exception:
    """`message` is marked with `N_`, and has a place for the `value` that was given."""
    return kind(tr(message, value=brief(value), **places))
