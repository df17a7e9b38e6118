"""Plotly figures of a game's economy, of graphs and of formulas.

The modules here build plain dicts, which is quick enough to do at every move. These functions wrap them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..engine import Game
from ..engine.journal import Viewer
from ..engine.record import Record
from .chances import WinChances
from .economy import Economy
from .layout import axis, figure, layout

if TYPE_CHECKING:
    from ..analysis import Formula

__all__ = ["blank", "flows", "formula", "graph", "money_stock", "series", "sources_and_sinks", "win_chances"]


def blank(title: str, x: str = "", y: str = "") -> Any:
    """An empty figure that suits light and dark, with its axes named, to add one's own traces to."""
    return figure({"data": [], "layout": layout(title, xaxis=axis(x), yaxis=axis(y))})


def series(game: Record, measure: str | None = None, *, seat: Viewer = None) -> Any:
    """One of the game's series, round by round. With `seat`, only what that seat may know."""
    return figure(Economy(game, seat).series(measure))


def money_stock(game: Record, unit: str | None = None, *, seat: Viewer = None) -> Any:
    """All the money outside the bank, and who holds it."""
    return figure(Economy(game, seat).money_stock(unit))


def sources_and_sinks(game: Record, unit: str | None = None, *, seat: Viewer = None) -> Any:
    """What each rule brought in from the bank, and took back, in each round."""
    return figure(Economy(game, seat).sources_and_sinks(unit))


def flows(game: Record, unit: str | None = None, *, seat: Viewer = None) -> Any:
    """A Sankey diagram of who has paid whom."""
    return figure(Economy(game, seat).flows(unit))


def win_chances(game: Game) -> Any:
    """Each player's chance of winning at each move, with the turning points marked. It uses every secret."""
    return figure(WinChances().figure(game))


def graph(graph: Any) -> Any:
    """A networkx graph. docs/analysis.md lists the attributes that shape the picture."""
    from .graphs import graph_figure

    return figure(graph_figure(graph))


def formula(formula: Formula, along: str | None = None, **values: float) -> Any:
    """A formula as a curve over one of its symbols, with a mark at the position's own value."""
    from .formulas import formula_figure

    return figure(formula_figure(formula, along, values))
