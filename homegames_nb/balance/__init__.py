"""The balance studio: measure a game by letting bots play it. docs/studio.md is the manual."""

from .job import Cancelled, FailedGamesWarning
from .run_files import load_run
from .simulation import Run, simulate
from .studies import Study

__all__ = ["Cancelled", "FailedGamesWarning", "Run", "Study", "load_run", "simulate"]
