"""Lemon Aid, from the Board Game Designers Forum's Game Design Showdown of April 2006."""

from ...engine import Definition
from ...engine.rules import rules_in
from .. import usual_parts
from . import bargaining, bidding, components, rules, scoring, state

DEFINITION = Definition(
    **usual_parts(__name__, repairs=components.CardRow),
    title="Lemon Aid",
    summary="Bid for repairs to your old car, bargain for the rest, and promise favours that you need not keep.",
    designer="an entrant in the BGDF Game Design Showdown of April 2006",
    players=range(3, 7),
    state=state.Garage,
    stages=(rules.roll, rules.bid, rules.negotiate, rules.repair),
    replaceable=rules_in(rules, state, bidding, bargaining, scoring),
    round_name="turn",
    endings=(scoring.LAST_TURN,),
    standings=scoring.standings,
    search_rollouts=64,
    search_rounds=1,
)
