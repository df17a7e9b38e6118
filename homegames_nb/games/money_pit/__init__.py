"""The Money Pit."""

from ...engine import Definition, Repair
from ...engine.rules import rules_in
from .. import usual_parts
from . import components, disasters, estimates, market, rules, scoring, state

DEFINITION = Definition(
    **usual_parts(
        __name__,
        rooms=components.RoomRow,
        plans=components.PlanRow,
        materials=components.Material,
        items=components.Item,
        house=components.StartingTile,
        disasters=components.Disaster,
    ),
    title="The Money Pit",
    summary="Mend and extend a damaged house tile by tile, while disasters undo your work.",
    players=range(2, 5),
    state=state.MoneyPit,
    stages=(rules.choose_plans, rules.turn),
    replaceable=rules_in(rules, state, market, disasters, scoring),
    endings=(scoring.COMPLETED, scoring.CAP),
    ranks=scoring.ranks,
    rank_names=("points", "cash"),
    standings=estimates.standings,
    repair=Repair(
        "G24",
        "An idle worker moves on and the last round is played out, so neither hogging nor going first wins.",
        {"workers_move_on": True, "equal_turns": True},
    ),
    search_rollouts=54,
    search_rounds=5,
)
