"""MassaCar, from the Board Game Designers Forum's Game Design Showdown of April 2006."""

from ...engine import Definition, Lazily, Rulebook
from ...engine.bundled import DATA
from ...tables import TableSet
from . import board, bots, components, rules, scoring, state
from .settings import Settings

FOLDER = DATA / "massacar"

DEFINITION = Definition(
    name="massacar",
    title="MassaCar",
    summary="Be a car: vote on who gets which fault, and score by wrecking or bankrupting your driver.",
    designer="an entrant in the BGDF Game Design Showdown of April 2006",
    players=range(3, 7),
    rulebook=Rulebook((FOLDER / "rules.md").read_text(encoding="utf-8")),
    settings_class=Settings,
    tables=TableSet(
        FOLDER,
        components.assemble,
        cars=components.CarRow,
        passengers=components.PassengerRow,
        ailments=components.AilmentRow,
        accessories=components.AccessoryRow,
    ),
    state=state.Town,
    set_up=rules.set_up,
    stages=(rules.draw_cars, rules.share_out, rules.negotiate, rules.roll, rules.repair),
    replaceable=(
        state.divider,
        state.rental,
        state.repairs,
        state.repair_bill,
        state.death_points,
        state.bankruptcy_points,
    ),
    endings=(scoring.GARAGE_EMPTY, scoring.CAP),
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
    search_rollouts=320,
    search_rounds=2,
    home=__name__,
)
