"""Lowball Battle: builders underbid each other for renovation contracts."""

from ...engine import Definition
from .. import usual_parts
from . import components, rules, scoring, state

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
    replaceable=(state.client_budget, state.favoured, state.earnings, state.failure_pay, state.respect_lost),
    endings=(scoring.RESPECT, scoring.CAP),
    ranks=scoring.ranks,
    standings=scoring.standings,
    search_rollouts=220,
    search_rounds=2,
)
