"""The economy section of a balance report, drawn from the games' ledgers and series."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ..drawing.economy import Stream, economy_diagram
from ..engine import BANK, Definition
from ..engine.wording import amount
from ..plots.estimates import curves
from . import statistics
from .experiment import PLAYERS, Block, Detail, Flow
from .measures import AMOUNT, METRICS, Metric, detail_of, paid_per_round
from .sections import Section
from .statistics import Estimate

MOST_ROUNDS = 30  # Points along a curve.


def economy(blocks: Sequence[Block], definition: Definition) -> Section:
    details = [one.detail for block in blocks for one in block if one.detail]
    if not details or not definition.currencies:
        return Section("Economy", "No money has been counted.")
    gini, main = METRICS["gini"], next(iter(definition.currencies))
    section = Section("Economy", "", {gini.title: gini.estimate(blocks)})
    for unit in definition.currencies:
        flows = [
            flow
            for flow in dict.fromkeys(flow for detail in details for flow in detail.flows)
            if flow.unit == unit
        ]
        if flows:
            _add_diagram(section, blocks, definition, unit, flows)
    pattern = definition.currencies[main].pattern
    made = _per_round(lambda flow: (flow.unit, flow.source) == (main, BANK)).estimate(blocks)
    spent = _per_round(lambda flow: (flow.unit, flow.target) == (main, BANK)).estimate(blocks)
    section.figures |= {"All sources per round": made, "All sinks per round": spent}
    section.sentence = (
        f"In a round the bank pays out {_money(made, pattern)} and takes in {_money(spent, pattern)}. At the end "
        f"the Gini index of the players' {main} is {gini.words(section.figures[gini.title])}, where 0 is equal "
        "and 1 is all in one hand."
    )
    stock = _by_round(blocks, lambda detail: detail.stocks[main])
    section.parts.append(curves(f"{main.capitalize()} in play, in games still going", "Round", {main: stock}))
    for measure in definition.series:
        names = [name for name in details[0].series if name.partition(": ")[0] == measure.name]
        if names and measure.market:
            lines = {
                name.partition(": ")[2] or name: _by_round(blocks, partial(_series, name)) for name in names
            }
            section.parts.append(curves(measure.title or measure.name.capitalize(), "Round", lines))
    return section


def _series(name: str, detail: Detail) -> Mapping[int, float]:
    return detail.series.get(name, {})


def _add_diagram(
    section: Section, blocks: Sequence[Block], definition: Definition, unit: str, flows: list[Flow]
) -> None:
    pattern, streams = definition.currencies[unit].pattern, []
    for flow in flows:
        estimate = _per_round(flow.__eq__).estimate(blocks)
        name = f"{definition.flows[flow.rule]} ({flow.rule})" if flow.rule in definition.flows else flow.rule
        section.figures[f"{name}: {unit} per round from {flow.source} to {flow.target}"] = estimate
        streams.append(Stream(name, flow.source, flow.target, estimate.value, _money(estimate, pattern)))
    held = Metric("", "", lambda one: sum(detail_of(one).balances[unit])).estimate(blocks)
    pools = dict.fromkeys([PLAYERS, *(pool for flow in flows for pool in flow[2:] if pool != BANK)], "")
    pools[PLAYERS] = f"end with {_money(held, pattern).partition(' (')[0]} in all"
    section.parts.append(economy_diagram(f"{unit.capitalize()} per round", streams, pools))


def _per_round(wanted: Callable[[Flow], bool]) -> Metric:
    return Metric("", "", paid_per_round(wanted), span=AMOUNT)


def _by_round(
    blocks: Sequence[Block], series: Callable[[Detail], Mapping[int, float]]
) -> dict[int, Estimate]:
    """For as long as a quarter of the games are still going."""
    games = [series(one.detail) for block in blocks for one in block[:1] if one.detail]
    last = sorted(max(game, default=0) for game in games)[3 * len(games) // 4] if games else 0
    rounds = range(0, last + 1, last // MOST_ROUNDS + 1)
    return {number: statistics.mean([game[number] for game in games if number in game]) for number in rounds}


def _money(estimate: Estimate, pattern: str) -> str:
    if not estimate.high - estimate.low < float("inf"):
        return "an amount not known yet"
    places = 0 if abs(estimate.value) >= 100 else 2
    pattern = re.sub(r"\{.*?\}", f"{{:,.{places}f}}", pattern)
    value, low, high = (amount(round(number, places), pattern) for number in estimate)
    return f"{value} ({low} to {high})"
