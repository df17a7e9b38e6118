"""Lowball Battle: builders underbid each other for renovation contracts."""

from ...engine import Definition, Repair
from ...engine.rules import rules_in
from .. import usual_parts
from . import components, contracts, rules, scoring, state

DEFINITION = Definition(
    **usual_parts(
        __name__,
        properties=components.Property,
        renovations=components.Renovation,
        subcontractors=components.TradeRow,
    ),
    title="Lowball Battle",
    summary="Underbid your rivals in secret for renovation contracts, then find the crew to finish them.",
    players=range(2, 5),
    state=state.Battle,
    stages=(rules.reveal, rules.bid, rules.recruit, rules.settle, rules.clean_up),
    replaceable=rules_in(rules, contracts, state, scoring),
    endings=(scoring.RESPECT, scoring.CAP),
    ranks=scoring.ranks,
    rank_names=("Respect", "cash"),
    standings=scoring.standings,
    repair=Repair(
        "G19",
        "The last builder starts with one subcontractor, since recruiting last is a handicap.",
        {"head_start": 1},
    ),
    search_rollouts=220,
    search_rounds=2,
)
