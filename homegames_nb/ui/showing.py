"""`hg.show`: a figure, a graph, a formula or a position, in the notebook's own colours."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import ipywidgets as w

from ..balance.pages import Page
from ..drawing.automatic import automatic_board
from ..drawing.svg import Svg
from ..engine import Game, HomegamesError, State
from .banner import Banner, as_text
from .findings_view import FindingsView
from .stills import Pictured, renew_stills
from .widgets import PlotWidget

if TYPE_CHECKING:
    from ..analysis import Formula, Quantity


def show(thing: Any) -> Any:
    """A plotly figure, a networkx graph, a formula with sliders, findings, or the board of a game or a view."""
    if isinstance(thing, Game):
        thing = thing.view(None if thing.result else "public")
    if isinstance(thing, State):
        return Svg((thing.definition.board or automatic_board)(thing))
    if isinstance(thing, Page):
        return FindingsView(thing)
    if hasattr(type(thing), "to_plotly_json"):
        return PlotWidget(figure=json.loads(thing.to_json()))
    import networkx as nx
    import sympy

    from ..analysis.formula import Formula, formula_of
    from ..plots.graphs import graph_figure

    if isinstance(thing, nx.Graph):
        return PlotWidget(figure=graph_figure(thing))
    if isinstance(thing, Formula | sympy.Expr):
        return FormulaSliders(thing if isinstance(thing, Formula) else formula_of(thing))
    raise HomegamesError(
        f"hg.show takes a figure, a graph, a formula, findings, a game or a view, not a {type(thing).__name__}."
    )


class FormulaSliders(Pictured):
    """A formula with a slider for each of its symbols, its value, and its curve."""

    def __init__(self, formula: Formula) -> None:
        import sympy

        self.formula = formula
        self.sliders = {quantity.name: _slider(quantity) for quantity in formula.quantities}
        choices = [(f"Plot against {one.name}", one.name) for one in formula.quantities]
        self.along = w.Dropdown(options=choices, layout={"display": None if len(choices) > 1 else "none"})
        self.result, self.plot, self.banner = w.HTML().add_class("hg-result"), PlotWidget(), Banner()
        rows = [
            w.VBox(
                [
                    w.HTML(f"<i>{as_text(one.name)}</i>, {as_text(one.meaning)}".rstrip(", ")),
                    self.sliders[one.name],
                ]
            )
            for one in formula.quantities
        ]
        algebra = w.HTMLMath(f"\\(\\displaystyle {sympy.latex(formula.expression)}\\)")
        super().__init__(
            [
                w.HTML(f"<h4>{as_text(formula.title)}</h4>"),
                w.HBox([algebra, self.result]).add_class("hg-equation"),
                self.banner,
                w.HBox([w.VBox([*rows, self.along]).add_class("hg-sliders"), self.plot]).add_class(
                    "hg-explore"
                ),
                w.HTML(f"<small>{as_text(formula.note)}</small>"),
            ]
        )
        self.add_class("hg-formula")
        for control in (*self.sliders.values(), self.along):
            control.observe(self._update, "value")
        self._update()

    def still(self) -> str:
        quantities = tuple(
            replace(one, value=self.sliders[one.name].value) for one in self.formula.quantities
        )
        return replace(self.formula, quantities=quantities)._repr_html_() + self.plot.still()

    def _update(self, _: object = None) -> None:
        from ..plots.formulas import formula_figure

        self.banner.clear()
        with self.banner.catching():
            values = {name: slider.value for name, slider in self.sliders.items()}
            number, unit = self.formula.words(**values)
            self.result.value = f"= <b>{number}</b> {as_text(unit)}"
            self.plot.figure = formula_figure(self.formula, self.along.value, values)
            renew_stills(self)


def _slider(quantity: Quantity) -> Any:
    value, step = quantity.value, quantity.step
    span = {"min": min(quantity.low, value), "max": max(quantity.high, value), "step": step, "value": value}
    if step % 1 == 0 and value % 1 == 0:
        return w.IntSlider(**span, readout_format=",d", continuous_update=False)
    return w.FloatSlider(**span, readout_format=".3g", continuous_update=False)
