"""What Real Estate Madness needs on paper."""

from collections.abc import Iterator

from ...drawing.kit import Cards, Component, Face, Sheet, counters, markers, spaces
from ...engine.definition import Rows
from .components import DAY_LABOR, SELLS, Association, Room, in_words
from .fees import card_fee
from .scoring import stakes
from .state import Estate, extra_tokens, last_turn, regular_workers, selling_value, wage

SPARE_WORKERS = 4  # For each player, to stand for those hired or borrowed.


def kit(view: Estate, rows: Rows) -> Iterator[Component]:
    players = len(view.seats)
    for seat in view.seats:
        yield Cards(f"Player {seat + 1}'s rooms", [_room(view, room) for room in view.tables.rooms.values()])
    yield Cards("Associations", [_association(view, card) for card in view.tables.associations.values()])
    for area, resource in SELLS.items():
        extra = extra_tokens(view, resource)
        lots = view.tables.lots[resource]
        yield Cards(
            area.title(),
            [Face(f"{lot.quantity + extra} {resource}", [f"Minimum bid: ${lot.minimum}"]) for lot in lots],
        )
    headquarters = Face("Headquarters", [f"Change your plan, at ${card_fee(view, 0)} a card."], players)
    building = Face("Building", ["Each worker here does the next step of a room."], players)
    yield Cards("Private areas", [headquarters, building])
    yield Sheet(DAY_LABOR.title(), spaces([[f"Each worker earns ${wage(view, 0)}"]], 80, 6), width=190)
    for area, resource in SELLS.items():
        yield Sheet(f"{area.title()}: queue for {resource}", spaces([range(1, 11)], 48), width=190)
    yield Sheet("Turns: tick each off", spaces([range(1, last_turn(view) + 1)], 48), width=190)
    workers = regular_workers(view, 0)
    yield markers(view, workers + SPARE_WORKERS, f"Workers ({workers} each, and spares to hire or borrow)")
    yield counters("Early bird", {"Early bird": 1}, 27, 16)


def _room(view: Estate, room: Room) -> Face:
    worth = f"Finished: ${selling_value(view, room)}. If not: −${room.penalty}"
    steps = [f"□ Step {number}: {in_words(cost)}" for number, cost in enumerate(room.steps, 1)]
    return Face(room.name, [f"{room.size.capitalize()}, {room.kind}", worth, *steps])


def _association(view: Estate, card: Association) -> Face:
    bonus, penalty = stakes(view, card.name)
    return Face(
        card.name,
        [
            f"+${bonus} if you finish at least {card.bonus}.",
            f"−${penalty} unless you finish at least {card.penalty}.",
        ],
    )
