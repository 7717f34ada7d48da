"""One JupyterLab and one Chromium for all the browser tests, and a fresh page for each."""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from lecturekit import course
from lecturekit.authoring.browser import chromium, offline_page
from lecturekit.authoring.server import copy_course, serve
from tests.browser.firefox import find_firefox, launch
from tests.browser.lab import Lab

PATIENCE = 180_000  # a busy machine can take over a minute to load JupyterLab
expect.set_options(timeout=PATIENCE)


def give_up(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as stack:
        try:
            yield stack.enter_context(chromium())
        except course.Refusal as no_browser:
            give_up(str(no_browser))


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """Serves a copy of notebooks/. It asks for the browser so as not to start in vain."""
    scratch = tmp_path_factory.mktemp("jupyter")
    with serve(copy_course(course.NOTEBOOKS, scratch), scratch) as running:
        yield running


@pytest.fixture
def lab(server):
    yield Lab(server)
    server.close_sessions()


@pytest.fixture
def page(browser, lab):
    """Asks for `lab` so as to close first: an open page would answer the loss of its kernel."""
    with offline_page(browser) as opened:
        opened.context.set_default_timeout(PATIENCE)
        yield opened


@pytest.fixture
def firefox(lab, tmp_path_factory):
    """A tab in a new Firefox. Like `page`, it closes before `lab`."""
    program = find_firefox()
    if program is None:
        give_up("No Firefox was found: install it, or set FIREFOX to its path.")
    with launch(program, tmp_path_factory.mktemp("firefox")) as tab:
        yield tab
