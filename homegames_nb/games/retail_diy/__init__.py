"""Retail: DIY, whose designer we do not know."""

from ...engine import Definition
from ...engine.rules import rules_in
from .. import usual_parts
from . import components, estimates, forecasts, market, orders, premises, prices, rules, scoring, state
from .old_positions import renewed

DEFINITION = Definition(
    **usual_parts(__name__, years=components.Listing, events=components.Event),
    title="Retail: DIY",
    summary="Lay out a hardware store, stock it against a four-year forecast, and compete for customers.",
    players=range(2, 5),
    state=state.Retail,
    stages=(rules.first_stores, rules.bidding, rules.planning, rules.building, rules.buying, rules.selling),
    replaceable=rules_in(rules, forecasts, orders, premises, prices, state, market, scoring),
    renew_position=renewed,
    endings=(scoring.LAST_YEAR,),
    ranks=scoring.ranks,
    rank_names=("cash", "total reputation"),
    round_name="year",
    standings=estimates.standings,
    search_rollouts=11,
    search_rounds=2,
)
