"""What the committed notebooks hold, judged without running them."""

import json
import re

import pytest

from lecturekit import course
from lecturekit.authoring import outputs, pairs
from tests.samples import HEADER

MOST_BYTES = 1_200_000
MACHINE_DETAIL = re.compile(
    r"(?<![\w.:/])(~|/home|/Users|/root|/tmp|/usr|/var|/opt|/private)/\w|\b[A-Z]:\\\w"
    r"|site-packages|\.venv| at 0x[0-9a-fA-F]{6}"
)

every_notebook = pytest.mark.parametrize(
    "path", course.all_notebooks(), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def machine_details(output):
    bundle = output.get("data", {})
    parts = [output.get("text"), output.get("evalue"), *output.get("traceback", [])]
    text = "\n".join(filter(None, [*parts, bundle.get("text/plain"), bundle.get("text/html")]))
    text = re.sub(r"\x1b\[[0-9;]*m|base64,[\w+/=]+", "", text)
    found = [match[0] for match in MACHINE_DETAIL.finditer(text)]
    return found + re.findall(re.escape(f"{course.ROOT}/"), text)


def test_the_lectures_are_found():
    assert course.lectures()[0].name == "00_start_here.ipynb"


@every_notebook
def test_the_pair_agrees(path):
    assert pairs.agree(path), "The .py and the .ipynb differ: run `make notebooks`."


@every_notebook
def test_it_was_built_with_the_checks_as_they_are_now(path):
    assert pairs.is_built(path), "Run `make notebooks`."


@every_notebook
def test_every_cell_ran_and_only_the_tagged_ones_complain(path):
    notebook = pairs.read(path)
    assert [*outputs.failures(notebook), *outputs.blemishes(notebook)] == []
    for cell in notebook.cells:
        if "type-error" in cell.metadata.get("tags", []):
            assert "Type check" in str(cell.outputs), cell.source


@every_notebook
def test_no_cell_is_exempt_from_nbval(path):
    for cell in pairs.read(path).cells:
        marks = cell.source + json.dumps(cell.metadata)
        assert not re.search(r"nbval[-_](skip|ignore|raises)|PYTEST_VALIDATE", marks, re.I)


@every_notebook
def test_outputs_have_a_text_form_and_name_no_machine(path):
    for cell in pairs.read(path).cells:
        for output in cell.get("outputs", []):
            assert machine_details(output) == [], cell.source
            if "data" in output:  # nbval compares nothing else of a picture
                assert not re.fullmatch(r"(<[\w.]+ object>)?", output.data.get("text/plain", ""))


@pytest.mark.parametrize(
    "text",
    [
        "File \x1b[32m/home/ada/course/lib/tree.py",
        r"File C:\Users\ada\tree.py",
        "File ~/course/lib/tree.py",
        "<Tree object at 0x7f3a2c1d>",
    ],
)
def test_a_machine_detail_is_noticed(text):
    assert machine_details({"traceback": [text]})


@every_notebook
def test_small_enough_to_review(path):
    assert path.stat().st_size <= MOST_BYTES


@pytest.mark.parametrize("path", course.lectures(), ids=lambda path: path.stem)
def test_the_header_is_the_one_that_the_theme_needs(path):
    metadata = pairs.read(path).metadata
    assert {key: metadata.get(key) for key in HEADER} == HEADER
