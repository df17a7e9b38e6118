"""The lens beside the board: a plot, a graph, a formula, the economy or a forecast, or a review."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import Any

from ..balance.reviewing import Review, loss_text
from ..drawing.palette import GREY
from ..engine import Game, HomegamesError
from ..engine.explaining import explained
from ..engine.journal import Viewer
from ..engine.wording import titled
from ..plots.chances import WinChances
from ..plots.economy import Economy
from ..plots.layout import Figure
from .session import Session
from .what_if import GAMES, WhatIf

WIN_CHANCES = "Win chances"
GAME = "{table}.game"  # In a line of Python. The host knows what the table is called.


class Tab(StrEnum):
    PLOTS = "Plots"
    GRAPHS = "Graphs"
    FORMULAS = "Formulas"
    ECONOMY = "Economy"
    WHAT_IF = "What if"
    REVIEW = "Review"


class Lenses:
    """Everything here is worked out from what the session's viewer may know."""

    def __init__(self, session: Session) -> None:
        self.session, self.tab = session, Tab.PLOTS
        self.overlay = False  # Whether plots show the other lines of play too.
        self.review: Review | None = None
        self._what_if = WhatIf(session)
        self._chosen: dict[Tab, str] = {}
        self._moved: dict[str, float] = {}  # The sliders that are off the position's values,
        self._moved_at: object = None  # and the question at which they were moved.
        self._places: dict[object, Any] = {}
        self._chances = WinChances()

    def choose(self, tab: str, name: str = "") -> None:
        """With no tab, `name` is the formula or the graph that a decision links to."""
        definition = self.session.game.definition
        wanted = tab or (Tab.FORMULAS if name in definition.formulas else Tab.GRAPHS)
        if wanted in self._tabs():
            self.tab, self._moved = Tab(wanted), {}
            self._chosen[self.tab] = name or self._chosen.get(self.tab, "")

    def slide(self, values: Mapping[str, object]) -> None:
        """With no values, the sliders go back to the position's."""
        kept = self._moved if values and self._moved_at == self.session.question else {}
        numbers = {name: value for name, value in values.items() if isinstance(value, int | float)}
        self._moved = {name: value for name, value in kept.items() if name not in numbers} | numbers
        self._moved_at = self.session.question

    def forecast(self, change: str) -> Iterator[float]:
        """The work of forecasting the series that is chosen."""
        self.choose(Tab.WHAT_IF)
        return self._what_if.begin(self._name(), change)

    def _name(self) -> str:
        names = self._names()
        return self._chosen[self.tab] if self._chosen.get(self.tab) in names else next(iter(names), "")

    def _tabs(self) -> list[Tab]:
        definition = self.session.game.definition
        offered = {
            Tab.PLOTS: definition.measures or self.session.line.result,
            Tab.GRAPHS: definition.home or definition.graphs,  # To ask a shipped game would load networkx.
            Tab.FORMULAS: definition.home or definition.formulas,
            Tab.ECONOMY: definition.currencies,
            Tab.WHAT_IF: definition.measures and not self.session.game.result,
            Tab.REVIEW: self.review and self.session.line.result,
        }
        return [tab for tab, there in offered.items() if there]

    def scene(self) -> dict[str, Any]:
        if not (tabs := self._tabs()):
            return {"tabs": []}
        self.tab = self.tab if self.tab in tabs else tabs[0]
        names, name = self._names(), self._name()
        try:
            content = self._content(name)
        except Exception as error:  # The other lenses, and the game, go on.
            content = {"fault": f"This cannot be shown here. {explained(error)}"}
        return {"tabs": tabs, "tab": self.tab, "names": list(names.items()), "name": name, **content}

    def _names(self) -> dict[str, str]:
        game = self.session.game
        if self.tab is Tab.PLOTS:
            titles = [*Economy(game).charts(), *[WIN_CHANCES] * bool(self.session.line.result)]
            return {title: title for title in titles}
        definition = game.definition
        names = {
            Tab.GRAPHS: definition.graphs,
            Tab.FORMULAS: definition.formulas,
            Tab.ECONOMY: definition.currencies,
            Tab.WHAT_IF: [measure.name for measure in definition.measures],
        }
        return {name: titled(name) for name in names.get(self.tab, ())}

    def _content(self, name: str) -> dict[str, Any]:
        game, viewer = self.session.game, self.session.viewer
        if self.tab is Tab.PLOTS:
            return self._plot(name)
        if self.tab is Tab.GRAPHS:
            return self._graph(name, game.graph(name, viewer), f"{GAME}.graph({name!r}{_seat(viewer)})")
        if self.tab is Tab.ECONOMY:
            from ..analysis import economy_graph

            code = f"hg.analysis.economy_graph({GAME}{_seat(viewer)}, unit={name!r})"
            return self._graph(name, economy_graph(game, viewer, name), code)
        if self.tab is Tab.FORMULAS:
            from ..plots.live_formulas import live_formula

            formula, moved = (
                game.formula(name, viewer),
                self._moved if self._moved_at == self.session.question else {},
            )
            code = f"{GAME}.formula({name!r}{_seat(viewer)})"
            return {"title": formula.title, "code": code, **live_formula(formula, moved)}
        if self.tab is Tab.WHAT_IF:
            asked = ", ".join(map(repr, filter(None, [name, self._what_if.change])))
            code = f"hg.Study({GAME}, games={GAMES}{_seat(viewer)}).forecast({asked})"
            return {"code": code, **self._what_if.scene(name)}
        return self._review()

    def _graph(self, name: str, graph: Any, code: str) -> dict[str, Any]:
        from ..plots.live_graphs import Places, live_graph

        places = self._places.setdefault((self.tab, name, self.session.viewer), Places())
        title = graph.graph.get("title", "")
        title += ": no links just now" * bool(title and not graph.number_of_edges())
        return {"title": title, "graph": live_graph(graph, places), "code": code}

    def _plot(self, title: str) -> dict[str, Any]:
        """The whole line is plotted, with what comes after the move on show shaded."""
        session = self.session
        if title == WIN_CHANCES:
            figure = self._chances.figure(session.line, session.game.step)
            return {"figure": figure, "code": f"hg.plots.win_chances({GAME})"}
        lines = zip(session.line_names(), session.lines, strict=True) if self.overlay else ()
        others = {name: Economy(line, session.viewer) for name, line in lines if line is not session.line}
        chart = Economy(session.game).charts()[title]
        over_time = chart.function != "flows"
        figure = Economy(session.line if over_time else session.game, session.viewer, others).draw(chart)
        if over_time and not session.at_the_end:
            _shade_after(figure, session.game, session.line)
        return {
            "figure": figure,
            "code": f"hg.plots.{chart.function}({GAME}, {chart.subject!r}{_seat(session.viewer)})",
        }

    def _review(self) -> dict[str, Any]:
        if (review := self.review) is None:
            raise HomegamesError("Nothing has been reviewed.")
        name = titled(review.game.definition.round_name)
        rows = [
            {
                **{key: row[key] for key in ("step", "did", "better")},
                "when": f"{name} {row['round']}",
                "loss": loss_text(row),
            }
            for row in review.rows()
        ]
        content = {"rows": rows, "method": review.method, "complete": review.complete}
        return {"title": review.headline, "review": content, "code": f"hg.review({GAME}, {review.seat})"}


def _seat(viewer: Viewer) -> str:
    return "" if viewer is None else f", seat={viewer!r}"


def _shade_after(figure: Figure, now: Game, line: Game) -> None:
    later = {"type": "rect", "x0": now.round, "x1": line.round + 0.3, "yref": "paper", "y0": 0, "y1": 1}
    figure["layout"]["shapes"] = [later | {"fillcolor": GREY, "opacity": 0.25, "line": {"width": 0}}]
