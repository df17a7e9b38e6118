"""Real Estate Madness, by Simon Stump, from the Board Game Designers Forum's Game Design Showdown of May 2010."""

from ...engine import Definition
from ...engine.rules import rules_in
from .. import usual_parts
from . import components, estimates, fees, headquarters, markets, rules, scoring, state, trading

DEFINITION = Definition(
    **usual_parts(
        __name__,
        rooms=components.RoomRow,
        steps=components.StepRow,
        lots=components.Lot,
        associations=components.AssociationRow,
        conditions=components.ConditionRow,
    ),
    title="Real Estate Madness",
    summary="Plan a house in secret, send workers to earn, bid and build, and finish it in ten turns.",
    designer="Simon Stump",
    players=range(2, components.MOST_PLAYERS + 1),
    state=state.Estate,
    stages=(rules.planning, rules.new_turn, rules.hiring, rules.working, rules.bidding, rules.trading),
    replaceable=rules_in(rules, state, headquarters, fees, markets, trading, scoring),
    round_name="turn",
    endings=(scoring.LAST_TURN,),
    ranks=scoring.ranks,
    rank_names=("money", "the value of the house"),
    standings=estimates.standings,
    search_rollouts=12,
    search_rounds=1,
)
