import secrets
from random import Random

import pytest


@pytest.fixture(autouse=True)
def autosaves(tmp_path, monkeypatch):
    """Keep each test's autosaves and rooms to itself."""
    monkeypatch.setenv("HOMEGAMES_ROOMS", str(tmp_path / "rooms"))
    monkeypatch.setenv("HOMEGAMES_AUTOSAVES", str(tmp_path / "autosaves"))
    return tmp_path / "autosaves"


@pytest.fixture(autouse=True)
def repeatable_deals(request, monkeypatch):
    """A game that is given no seed gets the same one at every run of its test."""
    monkeypatch.setattr(secrets, "randbelow", Random(request.node.name).randrange)
