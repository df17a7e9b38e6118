"""Archideck, from the Board Game Designers Forum's Game Design Showdown on home improvement."""

from ...engine import Definition
from ...engine.rules import rules_in
from .. import usual_parts
from . import components, moves, prices, rules, scoring, stacks, state, turns

DEFINITION = Definition(
    **usual_parts(__name__, basics=components.Basic, extras=components.Extra),
    title="Archideck",
    summary="Build a deck of cards to build a deck of planks, with materials for both money and labour.",
    designer="an entrant in a BGDF Game Design Showdown",
    players=range(2, 5),
    state=state.Street,
    stages=(rules.planning, rules.drawing),
    replaceable=rules_in(rules, stacks, turns, moves, prices, state, scoring),
    endings=(scoring.FULL_YARD, scoring.CAP),
    ranks=scoring.ranks,
    rank_names=("VP", "ending the game", "deck size"),
    round_name="turn",
    standings=scoring.standings,
    search_rollouts=18,
    search_rounds=3,
)
