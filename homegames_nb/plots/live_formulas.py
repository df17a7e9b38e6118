"""A formula as plain data for the table's lens: its algebra as MathML, its sliders, its value and its curve."""

from collections.abc import Mapping
from typing import Any

from sympy.printing.mathml import MathMLPresentationPrinter

from ..analysis import Formula
from .formulas import formula_figure


class _Printer(MathMLPresentationPrinter):  # type: ignore[misc]
    def _print_Piecewise(self, cases: Any) -> Any:
        """As a table of cases, where sympy would write a function of pairs."""
        rows = [
            self._node(
                "mtr", self._node("mtd", self._print(value)), self._node("mtd", *self._when(condition))
            )
            for value, condition in cases.args
        ]
        return self._node("mtable", *rows)

    def _when(self, condition: Any) -> list[Any]:
        if condition.is_Atom:
            return [self._node("mtext", "otherwise")]
        return [self._node("mtext", "if\u00a0"), self._print(condition)]

    def _node(self, tag: str, *children: Any) -> Any:
        node = self.dom.createElement(tag)
        for child in children:
            node.appendChild(self.dom.createTextNode(child) if isinstance(child, str) else child)
        return node


def live_formula(formula: Formula, moved: Mapping[str, float]) -> dict[str, Any]:
    """`moved` has the sliders that are off this position's values. The curve runs along the last of them."""
    moved = {
        name: value for name, value in moved.items() if name in {each.name for each in formula.quantities}
    }
    number, unit = formula.words(**moved)
    along = next(reversed(list(moved)), formula.quantities[0].name)
    figure = formula_figure(formula, along, moved)
    figure["layout"]["xaxis"]["title"]["text"] = along  # Its meaning is beside its slider.
    return {
        "formula": {
            "algebra": _Printer().doprint(formula.expression),
            "value": number,
            "unit": unit,
            "note": formula.note,
            "moved": bool(moved),
            "sliders": [
                {
                    "name": each.name,
                    "meaning": each.meaning,
                    "value": (value := float(moved.get(each.name, each.value))),
                    "low": float(min(each.low, each.value, value)),
                    "high": float(max(each.high, each.value, value)),
                    "step": float(each.step),
                }
                for each in formula.quantities
            ],
        },
        "figure": figure,
    }
