"""The lens that plays on from the move on show, with and without one change."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..balance.arguments import experiment_of, seated_bots
from ..balance.forecast import Forecast, forecast_of
from ..balance.job import Job
from ..balance.what_ifs import what_ifs
from ..balance.workers import Workers
from .session import Session

GAMES = 100


class WhatIf:
    """A forecast is for one position, one viewer and one series, and is not shown for any other."""

    def __init__(self, session: Session) -> None:
        self._session, self.change = session, ""
        self._forecast: Forecast | None = None
        self._made_for: object = None

    def begin(self, series: str, change: str) -> Iterator[float]:
        game, viewer = self._session.game, self._session.viewer
        base = experiment_of(game, seated_bots(game, None, None), 0, seat=viewer)
        self._forecast = made = forecast_of(Job(Workers(1)), base, GAMES, series, change or None, None, None)
        self._made_for, self.change = self._asked(series), change
        return made.job.steps(made.trial)

    def _asked(self, series: str) -> object:
        return self._session.question, self._session.viewer, series

    def scene(self, series: str) -> dict[str, Any]:
        form = {"changes": list(what_ifs(self._session.game.configuration)), "change": self.change}
        forecast = self._forecast if self._made_for == self._asked(series) else None
        if forecast is None or not forecast.rows():
            words = "Bots play on from here many times. What you cannot see is dealt afresh."
            return {"what_if": form | {"words": words}}
        figures = forecast.comparison().rows[1:2] if self._session.viewer in self._session.people else []
        lines = [f"{name}: {' or, with the change, '.join(cells[:2])}." for name, *cells in figures]
        games = f"From {forecast.job.done:,} of {forecast.job.total:,} games between bots."
        words = " ".join([forecast.headline, *lines, games])
        return {"what_if": form | {"words": words}, "figure": forecast.chart()}
