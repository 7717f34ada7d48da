"""Every lecture, lab and solution gives the same text in a browser as on a computer."""

import nbformat
import pytest

from lecturekit import course, settings
from lecturekit.authoring.outputs import as_seen

NAMES = [
    path.relative_to(course.NOTEBOOKS).as_posix()
    for path in settings.load(course.NOTEBOOKS).notebooks
]


def text_of(outputs):
    """What nbval compares. A type complaint may come late, so it is put first."""
    outputs = [nbformat.from_dict(output) for output in outputs]
    outputs.sort(key=lambda output: output.get("name") != "stderr")
    texts = [
        output.get("text") or output.get("ename") or output.data.get("text/plain", "")
        for output in as_seen(as_seen(outputs))
    ]
    # A wiped progress line leaves spaces, and a board an empty result.
    return [text for text in texts if text.strip()]


@pytest.mark.parametrize("name", NAMES)
def test_the_outputs_are_the_stored_ones(regular, site, name):
    stored = nbformat.read(site / "files" / name, 4).cells
    code = [i for i, cell in enumerate(stored) if cell.cell_type == "code" and cell.source.strip()]
    regular.switch_to(name)
    regular.command("notebook:clear-all-cell-outputs")
    for place in code:
        regular.run(place)
        if "%load_ext lib" in stored[place].source:
            regular.wait_for_type_checker()
    if code:
        regular.wait_for_type_checker()
        regular.run(regular.add("pass"))  # by now the kernel has handed on any late complaint
    fresh = regular.cells()
    differences = [
        (stored[place].source, was, now)
        for place in code
        if (was := text_of(stored[place].outputs)) != (now := text_of(fresh[place]["outputs"]))
        and "unrun" not in stored[place].metadata.get("tags", [])
    ]
    assert not differences, "\n\n".join(
        "{}\nstored: {}\nfresh:  {}".format(*d) for d in differences
    )
    assert regular.outside == []
