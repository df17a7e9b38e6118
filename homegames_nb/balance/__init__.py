"""The balance studio: measure a game by letting bots play it. docs/studio.md is the manual."""

from .job import Cancelled, FailedGamesWarning
from .reviewing import review
from .simulation import Run, load_run, simulate
from .studies import Study

__all__ = ["Cancelled", "FailedGamesWarning", "Run", "Study", "load_run", "review", "simulate"]
