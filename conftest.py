"""How nbval runs the notebooks, and which of their outputs it compares."""

import os
import tempfile

import nbval.kernel
import pytest
from jupyter_client.manager import KernelManager

from lecturekit.authoring.outputs import as_seen, own_sockets
from lecturekit.common.language import speaking

pytest_plugins = ["tests.kernel_session"]


def pytest_configure(config):
    # The stored outputs were made with seed 0, so one that depends on the seed will differ.
    os.environ.setdefault("PYTHONHASHSEED", "1")
    profile = tempfile.TemporaryDirectory()
    config.add_cleanup(profile.cleanup)
    os.environ["IPYTHONDIR"] = profile.name
    # The tests are of the whole course, whatever a teacher has chosen in course.toml.
    os.environ["COURSE_TOML"] = os.path.join(profile.name, "course.toml")
    open(os.environ["COURSE_TOML"], "w").close()
    # nbval has no option for this. tests/kernel_session.py starts its kernels this way too.
    nbval.kernel.KernelManager = lambda **options: KernelManager(
        config=own_sockets(tempfile.mkdtemp(dir=profile.name)), **options
    )


@pytest.fixture(autouse=True)
def in_english():
    """A command chooses the language for the rest of its process."""
    with speaking(""):
        yield


def pytest_collectstart(collector):
    # A picture's geometry varies with Graphviz. Its text form is compared instead.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "image/svg+xml")


def pytest_itemcollected(item):
    # On a slow machine, a search shows a progress line that it does not on a fast one.
    if compare := getattr(item, "compare_outputs", None):
        item.compare_outputs = lambda fresh, stored: compare(as_seen(fresh), as_seen(stored))
