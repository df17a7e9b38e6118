"""A lesson's position as a room, for the teacher: its dashboard, and the lesson's charts of the class's play."""

from __future__ import annotations

from functools import partial

import ipywidgets as w

from ..classroom.dashboard import Dashboard
from ..classroom.opening import deal_terms, find_room, open_room
from ..classroom.pooling import class_play, observed
from ..classroom.room import Room
from ..classroom.table_count import table_count
from ..plots.layout import Figure
from ..ui.banner import Banner
from ..ui.controls import button
from ..ui.stills import Pictured
from .chart_widget import ChartWidget
from .charts import chart_figure
from .lesson_table import summary_of
from .plans import Lesson


class ClassTable(Pictured):
    """It starts on the room that is open at the position, if there is one."""

    def __init__(self, lesson: Lesson, position: str) -> None:
        self._lesson, self._name, self._position = lesson, position, lesson.positions[position]
        self.banner, count = Banner(), table_count()
        tip = "Students join from their own devices, with one in every seat"
        self.start = button("open-room", "Open a room", "users", tip, lambda: self._gather(count.value))
        super().__init__([w.HBox([self.start, count]).add_class("hg-table").add_class("hg-row"), self.banner])
        if room := find_room(deal_terms(self._position.game())):
            self._show_room(room)

    def _gather(self, tables: int, fresh: bool = False) -> None:
        with self.banner.catching():
            self._show_room(open_room(self._position.game(), tables=tables, fresh=fresh))

    def _show_room(self, room: Room) -> None:
        self.room = room
        fresh = partial(self._gather, len(room.tables), fresh=True)
        again = button("all-rooms", "Open a new room, for another class", "users", "This one is kept", fresh)
        self.charts = [
            ChartWidget(partial(self._figure, name), "Add the class's latest moves")
            for name, chart in self._lesson.charts.items()
            if chart.position == self._name
        ]
        foot = [w.HBox([again]).add_class("hg-table"), self.banner]
        self.children = [summary_of(self._position), Dashboard(room), *self.charts, *foot]

    def _figure(self, name: str) -> Figure:
        """A lesson charts only what has been revealed, so games with secrets count too."""
        points = observed(self._lesson.charts[name].prediction, class_play(self.room._now, secrets=True))
        return chart_figure(self._lesson, name, points, "The class")
