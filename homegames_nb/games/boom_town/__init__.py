"""Boom Town, a computer-moderated game from allansgames.co.uk."""

from ...engine import Definition
from ...engine.rules import rules_in
from .. import usual_parts
from . import committee, components, estimates, orders, rules, scoring, state

DEFINITION = Definition(
    **usual_parts(__name__, tiles=components.Tile, zones=components.ZoneRow, tokens=components.TokenRow),
    title="Boom Town",
    summary="Build houses, parks and sewage farms in secret, then vote on what to pull down.",
    designer="the author of allansgames.co.uk",
    players=components.PLAYERS,
    state=state.Town,
    stages=(rules.construction, committee.objections, committee.vote),
    replaceable=rules_in(rules, orders, committee, state, scoring),
    endings=(scoring.VOTED,),
    ranks=scoring.ranks,
    round_name="turn",
    standings=estimates.standings,
    search_rollouts=180,
    search_rounds=2,
)
