import os

import pytest

from tests.browser.lab import CHROMIUM, Notebook, Server, chromium


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        reason = "There is no Chromium on PATH. Install it, or name a browser in HOMEGAMES_CHROMIUM."
        (pytest.fail if os.environ.get("HOMEGAMES_REQUIRE_BROWSER") else pytest.skip)(reason)
    with chromium() as running:
        yield running


@pytest.fixture
def server(browser, tmp_path):
    running = Server(tmp_path)
    yield running
    running.stop()


@pytest.fixture
def open_notebook(browser, server):
    """Opens and runs a shipped notebook by name, or a new one of these cells. Any error fails the test."""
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
