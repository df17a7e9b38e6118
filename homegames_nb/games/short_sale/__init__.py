"""Short Sale: borrow, buy, renovate and let homes in a city whose values move with every deal."""

from ...engine import Definition
from ...engine.rules import rules_in
from .. import usual_parts
from . import (
    actions,
    components,
    dealings,
    estimates,
    event_cards,
    hours,
    market,
    opening,
    rules,
    scoring,
    state,
)

DEFINITION = Definition(
    **usual_parts(
        __name__,
        districts=components.District,
        homes=components.Home,
        chart=components.ChartRow,
        roads=components.Road,
        renovations=components.Renovation,
        events=components.EventCard,
    ),
    title="Short Sale",
    summary="Borrow, buy, renovate and let homes in a city where every deal moves prices and the mortgage rate.",
    players=range(2, 6),
    state=state.Homewood,
    stages=(
        rules.ratings,
        rules.income,
        rules.upkeep,
        rules.turn,
        rules.bank_sales,
        rules.auctions,
        rules.event,
        rules.victory_points,
    ),
    replaceable=rules_in(rules, opening, actions, hours, dealings, market, event_cards, state, scoring),
    endings=(scoring.POOL,),
    ranks=scoring.ranks,
    rank_names=("victory points", "net worth"),
    round_name="year",
    standings=estimates.standings,
    search_rollouts=18,
    search_rounds=2,
)
