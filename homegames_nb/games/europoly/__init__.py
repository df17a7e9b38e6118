"""Europoly, by joni (Ravin games)."""

from ...engine import Definition, Lazily, Rulebook
from ...engine.bundled import DATA
from ...tables import TableSet
from . import board, bots, components, rules, scoring, state
from .settings import Settings

FOLDER = DATA / "europoly"

DEFINITION = Definition(
    name="europoly",
    title="Europoly",
    summary="Pick actions, buy shares in Europe's cities, and race to build hotels before the rent ruins you.",
    designer="joni (Ravin games)",
    players=range(2, 6),
    rulebook=Rulebook((FOLDER / "rules.md").read_text(encoding="utf-8")),
    settings_class=Settings,
    tables=TableSet(
        FOLDER,
        components.assemble,
        properties=components.Property,
        board=components.Field,
        cards=components.CardRow,
    ),
    state=state.Europoly,
    set_up=rules.set_up,
    stages=(rules.opening, rules.turn, rules.clearing),
    replaceable=(state.rent, state.market_price, state.dividend, state.fine, state.worth),
    endings=(scoring.HOTELS, scoring.BANKRUPTCY, scoring.CAP),
    scores=scoring.scores,
    ranks=scoring.ranks,
    standings=scoring.standings,
    score_parts=scoring.score_parts,
    components=scoring.components,
    series=scoring.SERIES,
    flows=scoring.FLOWS,
    bots=bots.BOTS,
    board=board.draw,
    graphs=Lazily(f"{__name__}.models", "GRAPHS"),
    formulas=Lazily(f"{__name__}.models", "FORMULAS"),
    search_rollouts=30,
    search_rounds=1,
    home=__name__,
)
