"""MassaCar, from the Board Game Designers Forum's Game Design Showdown of April 2006."""

from ...engine import Definition
from ...engine.rules import rules_in
from .. import usual_parts
from . import components, decks, rules, scoring, sharing, state, wrecks

DEFINITION = Definition(
    **usual_parts(
        __name__,
        cars=components.CarRow,
        passengers=components.PassengerRow,
        ailments=components.AilmentRow,
        accessories=components.AccessoryRow,
    ),
    title="MassaCar",
    summary="Be a car: vote on who gets which fault, and score by wrecking or bankrupting your driver.",
    designer="an entrant in the BGDF Game Design Showdown of April 2006",
    players=range(3, 7),
    state=state.Town,
    stages=(rules.draw_cars, rules.share_out, rules.negotiate, rules.roll, rules.repair),
    replaceable=rules_in(rules, decks, sharing, wrecks, state, scoring),
    endings=(scoring.GARAGE_EMPTY, scoring.CAP),
    ranks=scoring.ranks,
    rank_names=("VP", "cars finished off"),
    round_name="turn",
    standings=scoring.standings,
    search_rollouts=320,
    search_rounds=2,
)
