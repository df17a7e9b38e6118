"""Lowball Battle: builders underbid each other for renovation contracts."""

from ...engine import Definition, Lazily, Rulebook
from ...engine.bundled import DATA
from ...tables import TableSet
from . import board, bots, components, rules, scoring, state
from .settings import Settings

FOLDER = DATA / "lowball_battle"

DEFINITION = Definition(
    name="lowball_battle",
    title="Lowball Battle",
    summary="Underbid your rivals in secret for renovation contracts, then find the crew to finish them.",
    players=range(2, 5),
    rulebook=Rulebook((FOLDER / "rules.md").read_text(encoding="utf-8")),
    settings_class=Settings,
    tables=TableSet(
        FOLDER,
        components.assemble,
        properties=components.Property,
        renovations=components.Renovation,
        subcontractors=components.TradeRow,
    ),
    state=state.Battle,
    set_up=rules.set_up,
    stages=(rules.reveal, rules.bid, rules.recruit, rules.settle, rules.clean_up),
    replaceable=(state.client_budget, state.favoured, state.earnings, state.failure_pay, state.respect_lost),
    endings=(scoring.RESPECT, scoring.CAP),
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
    search_rollouts=220,
    search_rounds=2,
    home=__name__,
)
