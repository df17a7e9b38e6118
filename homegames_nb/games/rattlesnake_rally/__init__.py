"""Rattlesnake Rally, from the Board Game Designers Forum's Game Design Showdown of April 2006."""

from ...engine import Definition, Lazily, Rulebook
from ...engine.bundled import DATA
from ...tables import TableSet
from . import board, bots, components, rules, scoring, state
from .settings import Settings

FOLDER = DATA / "rattlesnake_rally"

DEFINITION = Definition(
    name="rattlesnake_rally",
    title="Rattlesnake Rally",
    summary="Spend buggy parts in secret to claim flags, and take turns selling parts to your rivals.",
    designer="an entrant in the BGDF Game Design Showdown of April 2006",
    players=range(2, 7),
    rulebook=Rulebook((FOLDER / "rules.md").read_text(encoding="utf-8")),
    settings_class=Settings,
    tables=TableSet(FOLDER, components.assemble, track=components.RouteRow, parts=components.PartRow),
    state=state.Rally,
    set_up=rules.set_up,
    stages=(rules.outfit, rules.race, rules.repair),
    replaceable=(state.flags_won, state.push_time, state.time_bonus, state.shack_price, state.next_mechanic),
    endings=(scoring.FLAGS, scoring.CAP),
    scores=scoring.scores,
    ranks=scoring.ranks,
    standings=scoring.standings,
    score_parts=scoring.score_parts,
    components=scoring.components,
    series=scoring.SERIES,
    flows=scoring.FLOWS,
    bots=bots.BOTS,
    board=board.draw,
    graphs=Lazily(f"{__name__}.graphs", "GRAPHS"),
    formulas=Lazily(f"{__name__}.models", "FORMULAS"),
    search_rollouts=64,
    search_rounds=2,
    home=__name__,
)
