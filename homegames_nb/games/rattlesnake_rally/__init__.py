"""Rattlesnake Rally, from the Board Game Designers Forum's Game Design Showdown of April 2006."""

from ...engine import Definition, Repair
from ...engine.rules import rules_in
from .. import usual_parts
from . import components, rules, scoring, shack, state

DEFINITION = Definition(
    **usual_parts(__name__, track=components.RouteRow, parts=components.PartRow),
    title="Rattlesnake Rally",
    summary="Spend buggy parts in secret to claim flags, and take turns selling parts to your rivals.",
    designer="an entrant in the BGDF Game Design Showdown of April 2006",
    players=range(2, 7),
    state=state.Rally,
    stages=(rules.outfit, rules.race, rules.repair),
    replaceable=rules_in(rules, shack, state, scoring),
    endings=(scoring.FLAGS, scoring.CAP),
    ranks=scoring.ranks,
    rank_names=("flags", "cash", "the last leg's time"),
    round_name="leg",
    standings=scoring.standings,
    repair=Repair(
        "G18",
        "Drivers start with $5 more for each leg that they wait to be Mechanic, since early Mechanics win too often.",
        {"waiting_money": 5},
    ),
    search_rollouts=64,
    search_rounds=2,
)
