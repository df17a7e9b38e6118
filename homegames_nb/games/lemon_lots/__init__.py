"""Lemon Lots, from the Board Game Designers Forum's Game Design Showdown of April 2006."""

from ...engine import Definition, Repair
from ...engine.rules import rules_in
from .. import usual_parts
from . import bills, components, estimates, renting, rules, scoring, state

DEFINITION = Definition(
    **usual_parts(__name__, tools=components.Tool, cars=components.CarRow),
    title="Lemon Lots",
    summary="Underbid rival mechanics for repair jobs, then buy, rent or swap the tools to finish them.",
    designer="an entrant in the BGDF Game Design Showdown of April 2006",
    players=range(components.PLAYERS, components.PLAYERS + 1),
    state=state.Lots,
    stages=(rules.show_stamps, rules.take_turn),
    replaceable=rules_in(rules, state, bills, renting, scoring),
    endings=(scoring.EMPTY_WALLET, scoring.NO_CARS, scoring.STALL, scoring.CAP),
    ranks=scoring.ranks,
    rank_names=("points", "cash"),
    standings=estimates.standings,
    repair=Repair(
        "G19",
        "Each $10 scores a point, so that jobs are worth haggling over, and later seats start with a little more.",
        {"points_per_1000": 100, "cash_for_waiting": 30},
    ),
    search_rollouts=48,
    search_rounds=2,
)
