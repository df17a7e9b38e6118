"""The balance studio: measure a game by letting bots play it. docs/studio.md is the manual."""

from .job import Cancelled, FailedGamesWarning
from .simulation import Run, load_run, simulate
from .studies import Study

__all__ = ["Cancelled", "FailedGamesWarning", "Run", "Study", "load_run", "simulate"]
