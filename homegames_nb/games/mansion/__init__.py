"""Mansion, by Dave Dobson, from the Board Game Designers Forum's Game Design Showdown of May 2010."""

from ...engine import Definition, Lazily, Rulebook
from ...engine.bundled import DATA
from ...tables import TableSet
from . import board, bots, components, estimates, rules, scoring, state
from .settings import Settings

FOLDER = DATA / "mansion"

DEFINITION = Definition(
    name="mansion",
    title="Mansion",
    summary="Bid in secret for materials and plans, trade for the rest, and build the best house.",
    designer="Dave Dobson",
    players=range(2, components.MOST_PLAYERS + 1),
    rulebook=Rulebook((FOLDER / "rules.md").read_text(encoding="utf-8")),
    settings_class=Settings,
    tables=TableSet(FOLDER, components.assemble, plans=components.Card),
    state=state.Mansion,
    set_up=rules.set_up,
    stages=(rules.new_turn, rules.early_trading, rules.bidding, rules.building),
    replaceable=(state.income, state.payout, state.picking_order, state.bedroom_bonus, state.floor_bonus),
    endings=(scoring.LAST_TURN,),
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
    search_rollouts=13,
    search_rounds=3,
    home=__name__,
)
