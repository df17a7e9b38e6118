"""Renovation Ninjas, by a hobby designer whose name we do not know."""

from ...engine import Definition
from ...engine.rules import rules_in
from .. import usual_parts
from . import actions, components, estimates, holdings, mishaps, rules, scoring, state, terms, trading

DEFINITION = Definition(
    **usual_parts(
        __name__,
        clients=components.Temper,
        orders=components.Order,
        plans=components.FloorPlan,
        permits=components.PermitStack,
        workers=components.Worker,
        materials=components.MaterialStack,
        days=components.Day,
        hazards=components.Hazard,
    ),
    title="Renovation Ninjas",
    summary="Remodel one room with a plan, a permit, a worker and a die, before the client fires you.",
    players=range(2, len(components.ROOMS) + 1),
    state=state.Site,
    stages=(rules.moving_in, rules.new_round, rules.turn),
    replaceable=rules_in(rules, actions, state, terms, holdings, mishaps, trading, scoring),
    endings=(scoring.ALL_DONE, scoring.ALL_FIRED, scoring.CAP),
    ranks=scoring.ranks,
    rank_names=("points", "their two best achievements"),
    standings=estimates.standings,
    search_rollouts=45,
    search_rounds=4,
)
