"""Tabs of plots, for a dashboard or a read-only record. They share one plot, so only what is visible is drawn."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import ipywidgets as w

from ..plots.layout import Figure
from .widgets import PlotWidget

Charts = Mapping[str, Callable[[], Figure]]  # By title.


class LivePlots(w.VBox):  # type: ignore[misc]
    def __init__(self, redraw: Callable[[], None]) -> None:
        self.tab = w.ToggleButtons(options=[]).add_class("hg-tabs")
        self.chart = w.Dropdown(options=[]).add_class("hg-chart")
        self.plot = PlotWidget()
        super().__init__([w.HBox([self.tab, self.chart]).add_class("hg-row"), self.plot])
        self.add_class("hg-plots")
        self._drawing = False
        for choice in (self.tab, self.chart):
            choice.observe(lambda _: None if self._drawing else redraw(), "value")

    def draw(self, by_tab: Mapping[str, Charts | Callable[[], Charts]]) -> None:
        """A tab whose charts take work even to list may give a function, which is called if the tab is open."""
        tabs = {tab: charts for tab, charts in by_tab.items() if charts}
        self.layout.display = None if tabs else "none"
        if not tabs:
            return
        self._drawing = True
        try:
            chosen = tabs[offer(self.tab, list(tabs))]
            charts = chosen() if callable(chosen) else chosen
            self.plot.figure = charts[offer(self.chart, list(charts))]()
            self.chart.layout.display = None if len(charts) > 1 else "none"
        finally:
            self._drawing = False


def offer(choice: w.Dropdown, options: list[str]) -> str:
    """Give a selection widget these options, keeping its value if it is among them, and return that."""
    if list(choice.options) != options:
        chosen = choice.value
        choice.options = options
        choice.value = chosen if chosen in options else options[0]
    return str(choice.value)
