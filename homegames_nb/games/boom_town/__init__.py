"""Boom Town, a computer-moderated game from allansgames.co.uk."""

from ...engine import Definition
from .. import usual_parts
from . import committee, components, estimates, rules, scoring, state

DEFINITION = Definition(
    **usual_parts(__name__, tiles=components.Tile, zones=components.ZoneRow, tokens=components.TokenRow),
    title="Boom Town",
    summary="Build houses, parks and sewage farms in secret, then vote on what to pull down.",
    designer="the author of allansgames.co.uk",
    players=components.PLAYERS,
    state=state.Town,
    stages=(rules.construction, committee.objections, committee.vote),
    replaceable=(
        state.desirability,
        state.zone_points,
        state.houses_built,
        state.developments_built,
        state.approved,
    ),
    endings=(scoring.VOTED,),
    standings=estimates.standings,
    search_rollouts=180,
    search_rounds=2,
)
