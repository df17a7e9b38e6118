import os

import pytest

from tests.browser.lab import CHROMIUM, Notebook, chromium
from tests.browser.screen import Screen
from tests.server import Server


@pytest.fixture(scope="package")
def required():
    def check(present, reason):
        if not present:
            (pytest.fail if os.environ.get("HOMEGAMES_REQUIRE_BROWSER") else pytest.skip)(reason)

    return check


@pytest.fixture(scope="package")
def browser(required):
    required(CHROMIUM, "There is no Chromium on PATH. Install it, or name a browser in HOMEGAMES_CHROMIUM.")
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def shared_screen(browser):
    return Screen(browser)


@pytest.fixture
def screen(shared_screen):
    """A table's screen with no Jupyter round it, which is much quicker."""
    yield shared_screen
    errors, shared_screen.errors = shared_screen.errors, []
    assert not errors


@pytest.fixture
def server(browser, tmp_path):
    running = Server(tmp_path)
    yield running
    running.stop()


@pytest.fixture
def open_notebook(browser, server):
    """Opens and runs a shipped notebook by name, or a new one of these cells, on a server of its own."""
    opened = []

    def run(*cells):
        name = cells[0] if cells[0].endswith(".ipynb") else server.write_notebook("test.ipynb", *cells)
        opened.append(Notebook(browser, server, name))
        opened[-1].run_all()
        return opened[-1]

    yield run
    faults = [fault for notebook in opened for fault in notebook.faults()]
    for notebook in opened:
        notebook.context.close()
    assert not faults


@pytest.fixture(scope="package")
def shared_notebook(browser, tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("lab"))
    try:
        yield Notebook(browser, running, running.write_notebook("shared.ipynb", ""))
    finally:
        running.stop()


@pytest.fixture
def run_cell(shared_notebook):
    """Runs one cell in a notebook that the tests share, which saves each of them some ten seconds."""
    yield shared_notebook.run_cell
    assert not shared_notebook.faults()
