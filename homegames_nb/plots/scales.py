"""An axis of a still picture: where its values go, and its ticks."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import Any

MOST_NAMES = 40


class Scale:
    """`axis` is plotly's description of it, and `values` are all that is drawn along it."""

    def __init__(self, axis: dict[str, Any], values: Sequence[Any]) -> None:
        self.axis = axis
        named = axis.get("type") == "category" or any(isinstance(value, str) for value in values)
        self._names = {name: place for place, name in enumerate(dict.fromkeys(values))} if named else None
        self._log = axis.get("type") == "log" and not named and all(value > 0 for value in values)
        places = sorted({*map(self._place, values), *[0] * (axis.get("rangemode") == "tozero")}) or [0]
        self._step = min((after - before for before, after in pairwise(places)), default=1)
        margin = max(
            min(self._step, (places[-1] - places[0]) / 8 or 1) / 2, 0.5 * named, (places[-1] - places[0]) / 25
        )
        low, high = self._ends = axis.get("range") or (places[0] - margin, places[-1] + margin)
        if axis.get("autorange") == "reversed":
            self._ends = high, low
        self.ticks = self._ticks(*sorted(self._ends)) if axis.get("visible", True) else []
        self.fit(0, 1)

    def fit(self, start: float, end: float) -> None:
        """Lay it between these two places in the picture."""
        self._start, self._stretch = start, (end - start) / (self._ends[1] - self._ends[0] or 1)
        self.gap: float = abs(self._stretch) * self._step  # Between the nearest two values.

    def __call__(self, value: Any) -> float:
        return float(self._start + (self._place(value) - self._ends[0]) * self._stretch)

    def _place(self, value: Any) -> float:
        return self._names[value] if self._names is not None else log10(value) if self._log else float(value)

    def _ticks(self, low: float, high: float) -> list[tuple[Any, str]]:
        if self._names is not None:
            return [(name, str(name)) for name in self._names][:: 1 + len(self._names) // MOST_NAMES]
        rough = (high - low or 1) / 7
        step = next(one for size in (1, 2, 5, 10) if (one := size * 10 ** floor(log10(rough))) >= rough)
        step = max(step, 1) if self._log or self.axis.get("dtick") == 1 else step
        values = [count * step for count in range(ceil(low / step), floor(high / step) + 1)]
        percent = "%" in self.axis.get("tickformat", "")
        return [
            (value, f"{100 * value:.10g}%" if percent else f"{value:,.10g}")
            for value in ([10.0**one for one in values] if self._log else values)
        ]
