import secrets
from random import Random

import pytest

from homegames_nb.bots import odds
from homegames_nb.starter import start_a_game


@pytest.fixture(autouse=True)
def autosaves(tmp_path, monkeypatch):
    """Keep each test's autosaves and rooms to itself."""
    monkeypatch.setenv("HOMEGAMES_ROOMS", str(tmp_path / "rooms"))
    monkeypatch.setenv("HOMEGAMES_AUTOSAVES", str(tmp_path / "autosaves"))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter_data_dir"))
    return tmp_path / "autosaves"


@pytest.fixture(autouse=True)
def repeatable_deals(request, monkeypatch):
    """A game that is given no seed gets the same one at every run of its test."""
    monkeypatch.setattr(secrets, "randbelow", Random(request.node.name).randrange)


@pytest.fixture
def harbour(tmp_path):
    """The file of a game just made with `homegames new`."""
    start_a_game("harbour", tmp_path)
    return tmp_path / "harbour" / "harbour.py"


@pytest.fixture
def rough_odds(monkeypatch):
    """Both sides of a comparison fit their win chances alike, so a few games will do."""
    for name, value in {"FEWEST_GAMES": 2, "MOST_GAMES": 2, "_fitted": {}}.items():
        monkeypatch.setattr(odds, name, value)


@pytest.fixture
def no_plotly(monkeypatch):
    monkeypatch.setattr("homegames_nb.balance.pages.plotly_script", bytes)  # It is 4 MB of each page.
