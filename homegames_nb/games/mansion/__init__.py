"""Mansion, by Dave Dobson, from the Board Game Designers Forum's Game Design Showdown of May 2010."""

from ...engine import Definition
from ...engine.rules import rules_in
from .. import usual_parts
from . import components, estimates, rules, scoring, state, trading

DEFINITION = Definition(
    **usual_parts(__name__, plans=components.Card),
    title="Mansion",
    summary="Bid in secret for materials and plans, trade for the rest, and build the best house.",
    designer="Dave Dobson",
    players=range(2, components.MOST_PLAYERS + 1),
    state=state.Mansion,
    stages=(rules.new_turn, rules.early_trading, rules.bidding, rules.building),
    replaceable=rules_in(rules, state, trading, scoring),
    round_name="turn",
    endings=(scoring.LAST_TURN,),
    standings=estimates.standings,
    search_rollouts=13,
    search_rounds=3,
)
