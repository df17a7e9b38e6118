"""Figures of a game's series and ledger. Each point of a time plot has its step as `customdata`."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from ..drawing.palette import GREY, NOT_SEATS
from ..engine import BANK, Game, Holder, HomegamesError
from ..engine.errors import unknown
from ..engine.journal import TABLE, Reading, Transfer, Viewer, known_to
from ..engine.record import Record
from ..engine.wording import holder_name, titled
from .layout import Figure, axis, faded, holder_marker, layout, literal, message

BY_UNIT = {"money_stock": "Money stock", "sources_and_sinks": "Sources and sinks", "flows": "Who pays whom"}


class Chart(NamedTuple):
    function: str  # Its name in `plots`, and in `Economy`.
    subject: str  # A measure, or a currency.


class Economy:
    """A game's records as one viewer may know them. `others` are lines of play to draw beside it, by name."""

    def __init__(
        self, game: Record, viewer: Viewer = None, others: Mapping[str, Economy] | None = None
    ) -> None:
        if not isinstance(game, Record):
            raise HomegamesError(f"Give a game to plot, not a {type(game).__name__}. A table has .game.")
        self.game, self.viewer, self.others = game, game.viewer(viewer), others or {}
        definition = game.definition if isinstance(game, Game) else None
        self.round_name = titled(definition.round_name) if definition else "Round"
        self.flow_names = definition.flows if definition else {}
        measures = [*definition.series, *definition.measures] if definition else []
        self.titles = {measure.name: measure.title or titled(measure.name) for measure in measures} or {
            reading.measure: titled(reading.measure) for reading in self.readings
        }
        self.units = list(
            definition.currencies if definition else dict.fromkeys(t.unit for t in self.transfers)
        )

    @cached_property
    def readings(self) -> list[Reading]:
        return known_to(self.viewer, self.game.all_readings())

    @cached_property
    def transfers(self) -> list[Transfer]:
        return known_to(self.viewer, self.game.all_transfers())

    @cached_property
    def round_ends(self) -> dict[int, int]:
        """The last step of each round so far."""
        return {reading.round: reading.step for reading in self.readings}

    def charts(self) -> dict[str, Chart]:
        """Every chart on offer, by title."""
        charts = {title: Chart("series", measure) for measure, title in self.titles.items()}
        for method, title in BY_UNIT.items():
            for unit in self.units:
                charts[f"{title}: {unit}" if len(self.units) > 1 else title] = Chart(method, unit)
        return charts

    def draw(self, chart: Chart) -> Figure:
        figure: Figure = getattr(self, chart.function)(chart.subject)
        return figure

    @cached_property
    def _not_seats(self) -> list[Holder]:
        holders = [reading.holder for reading in self.readings] + [each.target for each in self.transfers]
        return [holder for holder in dict.fromkeys(holders) if isinstance(holder, str)]

    def _marker(self, holder: Holder) -> dict[str, str]:
        """A holder keeps its colour from one chart to the next."""
        return holder_marker(holder, self._not_seats.index(holder) if holder in self._not_seats else -1)

    def name(self, holder: Holder) -> str:
        return literal(holder_name(holder, self.game.names))

    def series(self, measure: str | None = None) -> Figure:
        measure = _one_of("measure", measure, list(self.titles))
        lines = self._lines(measure)
        for name, other in self.others.items():
            lines += [_overlaid(line, name) for line in other._lines(measure)]
        return self._over_rounds(self.titles[measure], lines)

    def _lines(self, measure: str) -> list[dict[str, Any]]:
        by_holder: dict[Holder, list[Reading]] = defaultdict(list)
        for reading in self.readings:
            if reading.measure == measure:
                by_holder[reading.holder].append(reading)
        return [
            {
                "type": "scatter",
                "mode": "lines+markers",
                "name": literal(titled(measure)) if holder == TABLE else self.name(holder),
                "x": [reading.round for reading in readings],
                "y": [reading.value for reading in readings],
                "customdata": [reading.step for reading in readings],
                "marker": self._marker(holder) | {"size": 7},
            }
            for holder, readings in by_holder.items()
        ]

    def money_stock(self, unit: str | None = None) -> Figure:
        unit = _one_of("currency", unit, self.units)
        holdings = self._balances(unit)
        traces: list[dict[str, Any]] = []
        for holder, balances in holdings.items():
            marker = self._marker(holder)
            fill = {
                "stackgroup": "all",
                "fillcolor": faded(marker["color"], 0.45),
                "marker": marker | {"size": 5},
            }
            traces.append(
                {
                    "type": "scatter",
                    "mode": "lines+markers",
                    "name": self.name(holder),
                    "y": balances,
                    **fill,
                    **self._rounds(),
                }
            )
        for name, other in self.others.items():
            total = [sum(column) for column in zip(*other._balances(unit).values(), strict=True)]
            line = {
                "type": "scatter",
                "name": "All",
                "y": total,
                "marker": {"color": GREY},
                **other._rounds(),
            }
            traces.append(_overlaid(line, name))
        return self._over_rounds(f"{titled(unit)} in play, stacked by holder", traces)

    def _balances(self, unit: str) -> dict[Holder, list[int]]:
        """Each holder's balance at the end of each round. Those whose balance is private are pooled."""
        hidden = isinstance(self.game, Game) and self.game.definition.currencies[unit].private
        pooled = {seat for seat in range(self.game.players) if hidden and self.viewer not in (None, seat)}
        changes: dict[Holder, Counter[int]] = defaultdict(Counter)
        for transfer in self.transfers:
            for holder, sign in ((transfer.source, -1), (transfer.target, 1)):
                if transfer.unit == unit and holder != BANK:
                    changes["others" if holder in pooled else holder][transfer.round] += (
                        sign * transfer.amount
                    )
        return {
            holder: list(accumulate(changes[holder][number] for number in self.round_ends))
            for holder in sorted(changes, key=_seats_first)
        }

    def sources_and_sinks(self, unit: str | None = None) -> Figure:
        unit = _one_of("currency", unit, self.units)
        title = f"{titled(unit)} from the bank (above the line) and back to it (below)"
        totals = self._bank_totals(unit)
        if not totals:
            return message(title, "Nothing has come from the bank or gone to it since the set-up.")
        rules = list(dict.fromkeys([*self.flow_names, *(rule for _, rule in totals)]))
        bars: list[dict[str, Any]] = [
            {
                "type": "bar",
                "name": self._rule_name(rule),
                "legendgroup": rule,
                "showlegend": way == next(first for first, other in totals if other == rule),
                "y": [amounts[number] or None for number in self.round_ends],
                "marker": {
                    "color": NOT_SEATS[rules.index(rule) % len(NOT_SEATS)],
                    "pattern": {"shape": "" if rules.index(rule) < len(NOT_SEATS) else "/"},
                },
                **self._rounds(),
            }
            for (way, rule), amounts in sorted(totals.items(), key=lambda item: -item[1].total())
        ]
        for name, line in {"": self, **self.others}.items():
            net = [
                sum(amounts[number] for amounts in line._bank_totals(unit).values())
                for number in line.round_ends
            ]
            trace = {
                "type": "scatter",
                "mode": "lines",
                "name": "Net",
                "y": net,
                "marker": {"color": GREY},
                **line._rounds(),
            }
            bars.append(_overlaid(trace, name) if name else trace)
        height = max(300, 90 + 20 * len({bar["name"] for bar in bars}))  # So that the legend shows whole.
        legend = {"font": {"size": 11}, "tracegroupgap": 0}
        return self._over_rounds(title, bars, barmode="relative", height=height, legend=legend)

    def _bank_totals(self, unit: str) -> dict[tuple[int, str], Counter[int]]:
        """By direction and rule, then by round. Opening balances would dwarf the rest, and are left out."""
        totals: dict[tuple[int, str], Counter[int]] = defaultdict(Counter)
        for transfer in self.transfers:
            if transfer.unit == unit and transfer.round and BANK in (transfer.source, transfer.target):
                sign = 1 if transfer.source == BANK else -1
                totals[sign, transfer.rule][transfer.round] += sign * transfer.amount
        return totals

    def flows(self, unit: str | None = None) -> Figure:
        unit = _one_of("currency", unit, self.units)
        title = f"{titled(unit)} paid since the set-up, from left to right"
        paid: dict[tuple[Holder, Holder], Counter[str]] = defaultdict(Counter)
        for transfer in self.transfers:
            if transfer.unit == unit and transfer.round:
                paid[transfer.source, transfer.target][transfer.rule] += transfer.amount
        if not paid:
            return message(title, "Nobody has paid anybody yet.")
        nodes = sorted(
            {(side, pair[side]) for pair in paid for side in (0, 1)}, key=lambda n: (n[0], _seats_first(n[1]))
        )
        colours = {holder: GREY if holder == BANK else self._marker(holder)["color"] for _, holder in nodes}
        sankey = {
            "type": "sankey",
            "valueformat": ",d",
            "textfont": {"shadow": "none", "size": 13},
            "node": {
                "label": [f"{self.name(holder)} {('pays', 'gets')[side]}" for side, holder in nodes],
                "color": [colours[holder] for _, holder in nodes],
                "line": {"width": 0},
                "pad": 12,
            },
            "link": {
                "source": [nodes.index((0, source)) for source, _ in paid],
                "target": [nodes.index((1, target)) for _, target in paid],
                "value": [rules.total() for rules in paid.values()],
                "color": [faded(colours[source], 0.35) for source, _ in paid],
                "label": [
                    "<br>".join(f"{self._rule_name(rule)}: {total:,}" for rule, total in rules.most_common())
                    for rules in paid.values()
                ],
            },
        }
        return {"data": [sankey], "layout": layout(title)}

    def _rule_name(self, rule: str) -> str:
        return literal(f"{self.flow_names[rule]} ({rule})" if rule in self.flow_names else rule)

    def _rounds(self) -> dict[str, list[int]]:
        return {"x": list(self.round_ends), "customdata": list(self.round_ends.values())}

    def _over_rounds(self, title: str, traces: list[dict[str, Any]], **more: Any) -> Figure:
        last = max(self.round_ends, default=0)
        ticks: dict[str, Any] = {"dtick": 1} if last < 10 and not self.others else {}
        if not (last or self.others):  # Plotly would set a lone point between rounds -1 and 1.
            ticks["range"] = [-0.6, 1.1]
        # Round a level line, Plotly would show a range of only 2.
        level = len({y for trace in traces for y in trace["y"]}) == 1
        up = axis(rangemode="tozero" if level else "normal")
        axes = {"xaxis": axis(self.round_name, zeroline=False, **ticks), "yaxis": up}
        return {"data": traces, "layout": layout(title, showlegend=True, hovermode="closest", **axes, **more)}


def _overlaid(trace: dict[str, Any], line: str) -> dict[str, Any]:
    """Another line of play's trace: dotted, and not a place to jump to."""
    dotted = {"mode": "lines", "line": {"dash": "dot", "color": trace["marker"]["color"]}, "customdata": None}
    return trace | dotted | {"name": f"{trace['name']}, {literal(line)}"}


def _seats_first(holder: Holder) -> tuple[bool, Any]:
    return isinstance(holder, str), holder


def _one_of(kind: str, name: str | None, names: list[str]) -> str:
    if name is None and names:
        return names[0]
    if name not in names:
        raise HomegamesError(unknown(kind, name, names))
    return name
