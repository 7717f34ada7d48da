"""Every cell of every lecture passes `mypy --strict` and ruff, unless it errs on purpose."""

import re

import pytest

from lecturekit.course import NOTEBOOKS, all_notebooks
from lecturekit.kernel.typecheck.mypy_client import Mypy
from tests.lectures.faults import lint_faults, steps, type_faults, unused_imports

SOURCES = [path.with_suffix(".py") for path in all_notebooks()]
SOUND = """\
# %%
# %load_ext lib
from dataclasses import dataclass

from lib import hanoi


# %%
@dataclass(frozen=True)
class Box:
    n: int


# %%
# %%add_to Box
def grown(self) -> Box:
    return Box(hanoi.move_at(self.n, 1).disk)


# %%
# %%add_to Box
def grown(self) -> Box:
    return Box(self.n + 1)


# %% tags=["type-error"]
Box("one")

# %%
box = Box(1).grown()
box = str(box)
box.upper()
"""


@pytest.fixture(scope="module")
def mypy():
    # To mypy, 2**n may be of any type, and a lecture is not to write 1 << n for that reason.
    strict = Mypy(["--strict", "--no-warn-return-any"])
    yield strict
    strict.close()


def faults(path, mypy, scratch):
    lecture = list(steps(path))
    examples = " ".join(re.findall(r"For example, `(.*?)`", path.read_text(encoding="utf-8")))
    unused = unused_imports(lecture, set(re.findall(r"\w+", examples)))
    return [*type_faults(lecture, mypy), *lint_faults(lecture, scratch), *unused]


@pytest.mark.parametrize("path", SOURCES, ids=lambda p: p.relative_to(NOTEBOOKS).as_posix())
def test_lecture(path, mypy, tmp_path):
    if found := faults(path, mypy, tmp_path):
        pytest.fail("\n".join(f"{path.name}, {fault}" for fault in found), pytrace=False)


@pytest.mark.parametrize(
    ("right", "wrong", "report"),
    [
        ("", "", None),
        ("1).disk)", "1).source)", "code cell 3, line 3: Argument 1"),  # in a replaced method
        ("-> Box:\n    return Box(self", ":\n    return Box(self", "[no-untyped-def]"),
        ("Box(1).grown()", "Box(1).grow()", "code cell 6, line 1"),
        ("self.n + 1", "self.n + int(step)", "[name-defined]"),
        (' tags=["type-error"]', "", "code cell 5, line 1: Argument 1"),
        ('Box("one")', "Box(1)", "mypy has no complaint"),
        ("box.upper()", "box.up()  # type: ignore", "may not silence"),
        ("    return Box(self", "    spare = 1\n    return Box(self", "cell 4, line 3: Local"),
        ("import dataclass", "import dataclass, field", "[F401]"),
        ("box.upper()", "box.upper()  #" + " long" * 20, "[E501]"),
    ],
)
def test_a_planted_fault_is_found(right, wrong, report, mypy, tmp_path):
    path = tmp_path / "sample.py"
    path.write_text(SOUND.replace(right, wrong))
    found = faults(path, mypy, tmp_path)
    assert any(report in fault for fault in found) if report else found == [], found
