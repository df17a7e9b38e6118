"""How a car ends: its driver is killed, or gets a bill too many."""

from ...engine import BANK, replaceable
from . import events
from .state import GARAGE, Cause, Town, Wreck, bankruptcy_points, death_points

# For each kind of bill: the rule that charges it, and the rule that scores a bankruptcy.
BILLS = {Cause.ACCESSORY: ("R18", "R19"), Cause.RENTAL: ("R20", "G5"), Cause.REPAIR: ("R29", "R30")}


@replaceable
def charge(town: Town, seat: int, cost: int, cause: Cause) -> bool:
    """R19, R20, R30, G5: the driver pays a bill and stays in play, or else is bankrupt, and the car scores."""
    paying, scoring = BILLS[cause]
    if not town.ruins(seat, cost):
        town.pay(seat, BANK, cost, paying)
        town.record(paying, events.BillPaid(seat, cause, cost))
        return True
    car = town.cars[seat]
    points = award(town, seat, bankruptcy_points(town, car), scoring)
    town.record(scoring, events.Bankrupted(seat, car.model, cause, cost, points))
    scrap(town, seat, cause, points)
    return False


@replaceable
def kill(town: Town, seat: int) -> None:
    """R24, R25: Death scores what the passengers are worth, which may be less than nothing."""
    car = town.cars[seat]
    worth = death_points(town, car)
    rule = "R24" if worth >= 0 else "R25"
    points = award(town, seat, worth, rule)
    town.record(rule, events.Killed(seat, car.model, points, worth < 0))
    scrap(town, seat, Cause.DEATH, points)


@replaceable
def award(town: Town, seat: int, points: int, rule: str) -> int:
    """G13, G14: the garage pays a gain in full, even past what it holds, and takes a loss as far as 0 VP."""
    if points < 0:
        loss = min(-points, town.points[seat])
        town.pay(seat, GARAGE, loss, rule, "points")
        return -loss
    if not town.settings.overdraft:
        points = min(points, max(0, town.points[GARAGE]))
    town.pay(GARAGE, seat, points, rule, "points")
    return points


@replaceable
def scrap(town: Town, seat: int, cause: Cause, points: int) -> None:
    """G6: a car that has scored is discarded, with its cards and its driver's cash."""
    car, cash = town.cars.pop(seat), town.cash[seat]
    town.showroom.discards.append(car.model)
    town.deck.discards += (*car.ailments, *car.accessories)
    if cash >= 0:
        town.pay(seat, BANK, cash, "G6")
    else:  # A house rule gave the driver credit.
        town.pay(BANK, seat, -cash, "G6")
    town.wrecks += (Wreck(seat, car.model, cause, points, town.round - car.drawn + 1),)
