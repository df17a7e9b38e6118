"""The Money Pit."""

from ...engine import Definition, Lazily, Rulebook
from ...engine.bundled import DATA
from ...tables import TableSet
from . import board, bots, components, rules, scoring, state
from .settings import Settings

FOLDER = DATA / "money_pit"

DEFINITION = Definition(
    name="money_pit",
    title="The Money Pit",
    summary="Mend and extend a damaged house tile by tile, while disasters undo your work.",
    players=range(2, 5),
    rulebook=Rulebook((FOLDER / "rules.md").read_text(encoding="utf-8")),
    settings_class=Settings,
    tables=TableSet(
        FOLDER,
        components.assemble,
        rooms=components.RoomRow,
        plans=components.PlanRow,
        materials=components.Material,
        items=components.Item,
        house=components.StartingTile,
        disasters=components.Disaster,
    ),
    state=state.MoneyPit,
    set_up=rules.set_up,
    stages=(rules.choose_plans, rules.turn),
    replaceable=(state.faults, state.may_begin, state.price, state.income, scoring.is_complete),
    endings=(scoring.COMPLETED, scoring.CAP),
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
    formulas=Lazily(f"{__name__}.formulas", "FORMULAS"),
    search_rollouts=90,
    search_rounds=1,
    home=__name__,
)
