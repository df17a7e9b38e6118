"""Boom Town, a computer-moderated game from allansgames.co.uk."""

from ...engine import Definition, Lazily, Rulebook
from ...engine.bundled import DATA
from ...tables import TableSet
from . import board, bots, committee, components, estimates, rules, scoring, state
from .settings import Settings

FOLDER = DATA / "boom_town"

DEFINITION = Definition(
    name="boom_town",
    title="Boom Town",
    summary="Build houses, parks and sewage farms in secret, then vote on what to pull down.",
    designer="the author of allansgames.co.uk",
    players=components.PLAYERS,
    rulebook=Rulebook((FOLDER / "rules.md").read_text(encoding="utf-8")),
    settings_class=Settings,
    tables=TableSet(
        FOLDER,
        components.assemble,
        tiles=components.Tile,
        zones=components.ZoneRow,
        tokens=components.TokenRow,
    ),
    state=state.Town,
    set_up=rules.set_up,
    stages=(rules.construction, committee.objections, committee.vote),
    replaceable=(
        state.desirability,
        state.zone_points,
        state.houses_built,
        state.developments_built,
        state.approved,
    ),
    endings=(scoring.VOTED,),
    scores=scoring.scores,
    standings=estimates.standings,
    score_parts=scoring.score_parts,
    components=scoring.components,
    series=scoring.SERIES,
    flows=scoring.FLOWS,
    bots=bots.BOTS,
    board=board.draw,
    graphs=Lazily(f"{__name__}.graphs", "GRAPHS"),
    formulas=Lazily(f"{__name__}.models", "FORMULAS"),
    search_rollouts=180,
    search_rounds=2,
    home=__name__,
)
