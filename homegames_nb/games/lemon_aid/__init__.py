"""Lemon Aid, from the Board Game Designers Forum's Game Design Showdown of April 2006."""

from ...engine import Definition, Lazily, Rulebook
from ...engine.bundled import DATA
from ...tables import TableSet
from . import board, bots, components, rules, scoring, state
from .settings import Settings

FOLDER = DATA / "lemon_aid"

DEFINITION = Definition(
    name="lemon_aid",
    title="Lemon Aid",
    summary="Bid for repairs to your old car, bargain for the rest, and promise favours that you need not keep.",
    designer="an entrant in the BGDF Game Design Showdown of April 2006",
    players=range(3, 7),
    rulebook=Rulebook((FOLDER / "rules.md").read_text(encoding="utf-8")),
    settings_class=Settings,
    tables=TableSet(FOLDER, components.assemble, repairs=components.CardRow),
    state=state.Garage,
    set_up=rules.set_up,
    stages=(rules.roll, rules.bid, rules.negotiate, rules.repair),
    replaceable=(
        state.cards_revealed,
        state.car_score,
        state.token_score,
        state.broken_favour_fine,
        state.next_start,
    ),
    endings=(scoring.LAST_TURN,),
    scores=scoring.scores,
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
    search_rounds=1,
    home=__name__,
)
