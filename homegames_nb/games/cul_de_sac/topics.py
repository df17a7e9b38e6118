"""Cul de Sac's decisions as a person reads them, with what each move would score."""

from ...engine import Choose, Label, Topic, Unseen
from ...engine.copying import copy_state
from ...engine.wording import counted, listed
from . import layout
from .cells import Place, cell_name, footprints
from .components import MATERIALS, Room
from .home import Fill
from .plumbing import stretch
from .scoring import full_score, longest_pipe, scores
from .state import (
    Build,
    Pick,
    Run,
    Street,
    barred_totals,
    lot_size,
    most_offers,
    multiplier,
    price,
    top_up_from,
    vp_a_point,
)


def described(room: Room | Unseen) -> str:
    if isinstance(room, Unseen):
        return f"{room.back} shape, face down"
    return f"{room.shape} shape, {counted(room.points, 'point')}"


def stock_in_words(view: Street, seat: int) -> str:
    return listed(f"{held} {good}" for good, held in view.stock(seat).items() if held) or "no stock"


def construction_summary(view: Street, seat: int) -> str:
    return f"Your home would score {scores(view)[seat]} VP, with {stock_in_words(view, seat)} left."


def _offer_prompt(view: Street, _: None) -> str:
    taken = listed((f"${total}" for total in sorted(barred_totals(view, view.seat))), "or")
    return (
        f"Put money on up to {counted(most_offers(view, view.seat), 'room')}. A rival who takes it turns that room "
        f"up for you to build.{f' Your total cannot be {taken}.' if taken else ''}"
    )


def _offer(view: Street, _: None, place: str) -> Label:
    room = view.face_down[view.seat][int(place)]
    return Label(room.name, described(room), layout.offer_spot(view.seat, int(place)))


def _pick(view: Street, _: None, pick: Pick) -> Label:
    rooms, after = view.face_down[pick.owner], copy_state(view)
    after.face_down[pick.owner].pop(pick.place)
    ends = len(rooms) == 1 and after.last_round
    detail = described(rooms[pick.place]) + ("; their last, so the game ends" if ends else "")
    dollars = view.offers[pick.owner][pick.place]
    return Label(f"${dollars} from {view.names[pick.owner]}", detail, layout.offer_spot(*pick))


def _construct_prompt(view: Street, _: None) -> str:
    return f"{'Last round. ' if view.last_round else ''}Build rooms, then fill points, then lay pipe."


def _room(view: Street, _: None, build: Build | None) -> Label:
    if build is None:
        return Label("No more rooms")
    room = view.waiting(view.seat, build.room)
    detail = f"{described(room)}, scores ×{multiplier(view, build.floor)}"
    return Label(f"{room} on floor {build.floor}", detail, layout.room_spot(room.name), room.name)


def _place(view: Street, build: Build, place: Place) -> Label:
    footprint = footprints(view.waiting(view.seat, build.room).plan, lot_size(view))[place]
    return Label(
        f"At {cell_name(place.cell)}",
        spot=layout.cell_spot(build.floor, place.cell),
        facing=f"turned {90 * place.turn}°",
        ghost=layout.ghost(layout.grid_in(view), footprint),
    )


def _fill(view: Street, _: None, fill: Fill | None) -> Label:
    if fill is None:
        return Label("No more material")
    built, material = view.homes[view.seat].room_at(fill.floor, fill.cell), fill.material.capitalize()
    score, more = full_score(view, fill.floor, built, fill.material), built.vacancies - 1
    return Label(
        f"{material} in the {built.room}, {cell_name(fill.cell)}",
        f"{score} VP after {more} more" if more else f"finishes it, for {score} VP",
        layout.cell_spot(fill.floor, fill.cell),
        f"{material} on floor {fill.floor}",
    )


def _run(view: Street, _: None, run: Run | None) -> Label:
    if run is None:
        return Label("No more pipe")
    line = stretch(run.start, run.end)
    longest = longest_pipe(view, view.homes[view.seat].floor(run.floor).plumbing.with_run(line))
    return Label(
        f"Pipe {cell_name(run.start)} to {cell_name(run.end)} on floor {run.floor}",
        f"uses {line.segments}; longest {longest}",
        layout.run_spot(run),
        f"Pipe on floor {run.floor}",
    )


def use_of(view: Street, good: str) -> str:
    return f"{vp_a_point(view, good):.3g} VP a point, times the floor" if good in MATERIALS else "one segment"


def _good(view: Street, _: None, good: str | None) -> Label:
    if good is None:
        return Label("That is all")
    return Label(
        good.capitalize(), f"${price(view, good)}; {use_of(view, good)}", layout.good_spot(view.seat, good)
    )


def _buy_prompt(view: Street, _: None) -> str:
    level = top_up_from(view, view.seat, 0)
    if level > 0 and not top_up_from(view, view.seat, level):
        return f"Buy for next round, when cash is topped up to ${level}."
    return f"Buy for the next round. If you keep no cash, the bank will give you ${level}."


def _good_prompt(view: Street, _: None) -> str:
    return f"You have ${view.cash[view.seat]}, and {stock_in_words(view, view.seat)}."


def _only_pick(view: Street, decision: Choose[Pick]) -> list[Pick]:
    """G7: taking an offer is compulsory, and everyone can see when just one is left."""
    return list(decision.options) if len(decision.options) == 1 else []


OFFER = Topic(
    "offer",
    "R14",
    _offer_prompt,
    _offer,
    unit="cash",
    phase="the offers",
    why="contracts",
    tip="You can build a room only after a rival takes your money from it. "
    "Money that is not taken comes back, but rivals take the best offers first.",
)
ACCEPT = Topic(
    "accept",
    "R18",
    "Take an offer. You get the money, and its owner gets the room.",
    _pick,
    phase="the offers",
    why="contracts",
    settled=_only_pick,
    tip="The money is yours to spend in this round. Weigh it against handing a room to a rival who is ahead.",
)
CONSTRUCT = Topic(
    "construct",
    "R21",
    _construct_prompt,
    phase="the building",
    why="tower",
    tip="A room scores once all its points are filled, and scores more on a higher floor. "
    "Click the small floors under the plan to move between them.",
)
ROOM = Topic(
    "room",
    "R22",
    "Build a face-up room, or keep it for a higher floor?",
    _room,
    why="tower",
    tip="The higher the floor, the more a room scores. An upper room must stand on filled points of the floor below.",
)
PLACE = Topic(
    "place",
    "R23",
    lambda _, build: f"Where on floor {build.floor} does the {build.room} go?",
    _place,
    why="supports",
    tip="Point at a lit cell to see the room there, and rotate it if you like. "
    "Points in line with each other can be joined by pipe.",
)
FILL = Topic(
    "fill",
    "R25",
    "Click a structure point to fill it.",
    _fill,
    why="supports",
    tip="A room takes one material, and scores only when it is full. "
    "Filled points also carry the floor above, from the next round on.",
)
PIPE = Topic(
    "pipe",
    "R27",
    "Click between two points to lay pipe.",
    _run,
    why="plumbing",
    tip="Pipe scores only by winning the awards under the plan. "
    "Point at an award to see how it is counted, and what each rival has.",
)
BUY = Topic(
    "buy",
    "R30",
    _buy_prompt,
    phase="the buying",
    why="bank_money",
    tip="Wood and stone fill points, which score and carry the next floor, and pipe wins awards. "
    "The bank tops up low cash, so saving a little gains nothing.",
)
GOOD = Topic(
    "good",
    "R31",
    _good_prompt,
    _good,
    why="bank_money",
    tip="Each click buys one piece, to use from the next round. "
    "Stone scores more than wood, but fills fewer points for the money.",
)
