"""These tests use the site that `make web` built, served from a sub-folder by a plain host."""

import json
import os
import shutil
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from lecturekit import course
from lecturekit.authoring.browser import chromium
from lecturekit.authoring.web import offline
from lecturekit.authoring.web.lectures import write_lectures
from tests.web.host import hosted
from tests.web.visitor import PATIENCE, visit

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site():
    built = Path(os.environ.get("WEB_SITE", course.ROOT / "build" / "web")).resolve()
    assert (built / "course.json").is_file(), "Run `make web` first."
    return built


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def address(site):
    with hosted(site) as host:
        yield host.address


@pytest.fixture(scope="session")
def shared_visitor(browser, address):
    with visit(browser, address) as visitor:
        yield visitor


@pytest.fixture
def regular(shared_visitor, request):
    """Tests share a page, so that the type checker starts only once. A failure ends that page."""
    if shared_visitor.page.url == "about:blank":
        shared_visitor.open("00_start_here.ipynb")
    failures = request.session.testsfailed
    yield shared_visitor
    if request.session.testsfailed > failures:
        shared_visitor.page.close()
        shared_visitor.page = shared_visitor.context.new_page()


@pytest.fixture
def host(site):
    """One that a test may give a new release."""
    with hosted(site) as running:
        yield running


@pytest.fixture
def newcomer(browser, host):
    with visit(browser, host.address) as visitor:
        yield visitor


@pytest.fixture
def typist(browser, host):
    """A newcomer who runs no cell."""
    with visit(browser, host.address, runs_cells=False) as visitor:
        yield visitor


@pytest.fixture
def publish(site, host, tmp_path):
    """Gives the host a release in which these lectures have more text in their first cell."""

    def publish(text, *names):
        lectures = shutil.copytree(site / "files", tmp_path / "lectures")
        for name in names:
            notebook = nbformat.read(lectures / name, 4)
            notebook.cells[0].source += f"\n\n{text}"
            nbformat.write(notebook, lectures / name)
        write_lectures(lectures, newer := tmp_path / "release")
        offline.write_list(newer)
        old, new = (json.loads((folder / offline.LIST).read_bytes()) for folder in (site, newer))
        (newer / offline.LIST).write_text(json.dumps(old | new))
        host.newer = newer

    return publish
