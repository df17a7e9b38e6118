"""Lemon Lots, from the Board Game Designers Forum's Game Design Showdown of April 2006."""

from ...engine import Definition, Lazily, Rulebook
from ...engine.bundled import DATA
from ...tables import TableSet
from . import board, bots, components, rules, scoring, state
from .settings import Settings

FOLDER = DATA / "lemon_lots"

DEFINITION = Definition(
    name="lemon_lots",
    title="Lemon Lots",
    summary="Underbid rival mechanics for repair jobs, then buy, rent or swap the tools to finish them.",
    designer="an entrant in the BGDF Game Design Showdown of April 2006",
    players=range(components.PLAYERS, components.PLAYERS + 1),
    rulebook=Rulebook((FOLDER / "rules.md").read_text(encoding="utf-8")),
    settings_class=Settings,
    tables=TableSet(FOLDER, components.assemble, tools=components.Tool, cars=components.CarRow),
    state=state.Lots,
    set_up=rules.set_up,
    stages=(rules.show_stamps, rules.take_turn),
    replaceable=(
        state.stamp_price,
        state.rent_cap,
        state.bid_limits,
        state.points_for,
        state.wallet_is_short,
    ),
    endings=(scoring.EMPTY_WALLET, scoring.NO_CARS, scoring.STALL, scoring.CAP),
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
    search_rollouts=48,
    search_rounds=2,
    home=__name__,
)
