"""Merges the settings of a notebook or of a cell, whose base is known only by its fingerprint."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from nbformat import NotebookNode, from_dict

_MOST_BLENDS = 1024


def blends(mine: Any, theirs: Any) -> Iterator[tuple[Any, Any]]:
    """Each base that the two may come from if no setting was changed by both, with their merge.

    The caller tries the fingerprint on each. `...` stands for a setting that is not there.
    """
    if mine == theirs:
        yield mine, mine
        return
    yield from [(mine, theirs), (theirs, mine)]
    if isinstance(mine, dict) and isinstance(theirs, dict):
        keys = [*{**mine, **theirs}]
        ways = [blends(mine.get(key, ...), theirs.get(key, ...)) for key in keys]
        for way in islice(product(*ways), _MOST_BLENDS):
            was, now = (
                {key: pair[side] for key, pair in zip(keys, way, strict=True) if pair[side] != ...}
                for side in (0, 1)
            )
            yield was, now


def union(mine: Any, theirs: Any) -> Any:
    """Every setting of either. Where they differ, mine."""
    if isinstance(mine, dict) and isinstance(theirs, dict):
        return theirs | {key: union(value, theirs.get(key)) for key, value in mine.items()}
    return mine


def replace(owner: NotebookNode, old: dict[str, Any], new: dict[str, Any]) -> None:
    """What an editor added to the metadata by itself stays."""
    rest = {key: value for key, value in owner.metadata.items() if key not in old}
    owner.metadata = from_dict(rest | new)
