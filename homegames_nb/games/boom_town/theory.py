"""How often Boom Town's orders should fail for want of room, to chart beside play."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import cast

from ...analysis.predictions import Point, Prediction
from ...engine import Game, Plan
from ...engine.walking import happenings, moves
from .events import HousesFailed, Oversubscribed
from .state import Order, Town, houses_a_turn
from .supposing import table_room


def _scale(start: Town) -> tuple[int, int]:
    """The houses in a full order, and the sites in a zone, as the game begins."""
    full = max(1, *(houses_a_turn(start, seat) for seat in start.seats))
    return full, max(table_room(start, zone) for zone in start.zones.values())


def _bands(start: Town) -> list[str]:
    """Room for no rival's full order, for one, and so on."""
    full, sites = _scale(start)
    *few, most = range(0, full * max(1, min(len(start.seats), sites // full)), full)
    return [*(f"{low} to {low + full - 1}" if full > 1 else str(low) for low in few), f"{most} or more"]


def failure_chances(game: Game) -> Iterator[Point]:
    """R15: the chance that an order fails, if each rival sends a full order to a zone picked at random."""
    opening = game.at(0)
    start = opening.view("public")
    full, sites = _scale(start)
    for place, band in enumerate(_bands(start), 1):
        formula = opening.formula("order_fails", vacant=min(place * full, sites))
        yield band, 100 * formula.at(p=1 / len(start.zones))


def failures(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """For each zone in each order that had room: 100 if rivals spoiled it, and otherwise 0."""
    start = game.at(0).view("public")
    (full, _), bands = _scale(start), _bands(start)
    vacant = {
        (reading.round + 1, reading.holder): int(reading.value)
        for reading in game.all_readings()
        if reading.measure == "vacant sites"
    }
    room = {(each.step, each.event.zone): each.event.room for each in happenings(game, Oversubscribed)}
    spoiled = {
        (each.round, each.event.seat, each.event.zone)
        for each in happenings(game, HousesFailed)
        if each.event.houses <= room.get((each.step, each.event.zone), 0)
    }
    for before, decision, answer in moves(game, since):
        turn, seat = before.round, decision.seat
        if isinstance(decision, Plan) and seat in seats and turn < game.round:
            order = cast(Town, decision.draft(answer).state).draft or Order()
            for zone, ordered in Counter(order.houses).items():
                if (spare := vacant[turn, zone] - ordered) >= 0:
                    yield bands[min(spare // full, len(bands) - 1)], 100 * ((turn, seat, zone) in spoiled)


CROWDING = Prediction(
    title="Orders for houses that fail",
    x="Sites left in the zone for your rivals, after your order",
    y="Orders that fail (%)",
    formula=failure_chances,
    observe=failures,
)
THEORY = {"crowding": CROWDING}
