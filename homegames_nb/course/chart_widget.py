"""A lesson's chart on the page, with the button that draws it again."""

from collections.abc import Callable

import ipywidgets as w

from ..plots.layout import Figure
from ..ui.banner import Banner
from ..ui.controls import button
from ..ui.stills import Pictured, renew_stills
from ..ui.widgets import PlotWidget


class ChartWidget(Pictured):
    def __init__(self, figure: Callable[[], Figure], again: str) -> None:
        self._figure, self.plot, self.banner = figure, PlotWidget(), Banner()
        redraw = button("redraw", again, "refresh", "From the game above", self.draw)
        super().__init__(
            [self.plot, w.HBox([redraw]).add_class("hg-row"), self.banner], layout={"max_width": "920px"}
        )
        self.add_class("hg-table")
        self.draw()

    def draw(self) -> None:
        with self.banner.catching():
            self.plot.figure = self._figure()
            renew_stills(self)
