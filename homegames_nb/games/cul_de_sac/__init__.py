"""Cul de Sac, by Richard Durham, from the Board Game Designers Forum's Game Design Showdown of May 2010."""

from ...engine import Definition
from ...engine.rules import rules_in
from .. import usual_parts
from . import components, estimates, rules, scoring, state

DEFINITION = Definition(
    **usual_parts(__name__, rooms=components.Room),
    title="Cul de Sac",
    summary="Pay rivals to release your tetromino rooms, then stack, fill and plumb them.",
    designer="Richard Durham",
    players=range(2, components.MOST_PLAYERS + 1),
    state=state.Street,
    stages=(rules.new_round, rules.offering, rules.accepting, rules.construction, rules.buying),
    replaceable=rules_in(rules, state, scoring),
    endings=(scoring.OUT_OF_ROOMS,),
    ranks=scoring.ranks,
    rank_names=("VP", "cash"),
    standings=estimates.standings,
    search_rollouts=21,
    search_rounds=3,
)
