"""Europoly, by joni (Ravin games)."""

from ...engine import Definition
from ...engine.rules import rules_in
from .. import usual_parts
from . import components, dealings, estimates, fields, limits, prices, rules, scoring, state

DEFINITION = Definition(
    **usual_parts(__name__, properties=components.Property, board=components.Field, cards=components.CardRow),
    title="Europoly",
    summary="Pick actions, buy shares in Europe's cities, and race to build hotels before the rent ruins you.",
    designer="joni (Ravin games)",
    players=range(2, 6),
    state=state.Europoly,
    stages=(rules.opening, rules.turn, rules.clearing),
    replaceable=rules_in(rules, fields, dealings, prices, limits, scoring),
    endings=(scoring.HOTELS, scoring.BANKRUPTCY, scoring.CAP),
    ranks=scoring.ranks,
    rank_names=("", "worth", "hotels", "cash"),
    standings=estimates.standings,
    search_rollouts=30,
    search_rounds=1,
)
