"""Europoly, by joni (Ravin games)."""

from ...engine import Definition
from .. import usual_parts
from . import components, estimates, rules, scoring, state

DEFINITION = Definition(
    **usual_parts(__name__, properties=components.Property, board=components.Field, cards=components.CardRow),
    title="Europoly",
    summary="Pick actions, buy shares in Europe's cities, and race to build hotels before the rent ruins you.",
    designer="joni (Ravin games)",
    players=range(2, 6),
    state=state.Europoly,
    stages=(rules.opening, rules.turn, rules.clearing),
    replaceable=(state.rent, state.market_price, state.dividend, state.fine, state.worth),
    endings=(scoring.HOTELS, scoring.BANKRUPTCY, scoring.CAP),
    ranks=scoring.ranks,
    standings=estimates.standings,
    search_rollouts=30,
    search_rounds=1,
)
