"""How a car ends: its driver is killed, or gets a bill too many."""

from ...engine import BANK
from .state import GARAGE, Cause, Town, Wreck, bankruptcy_points, death_points

# For each kind of bill: the rule that charges it, the rule that scores a bankruptcy, and what it is for.
BILLS = {
    Cause.ACCESSORY: ("R18", "R19", "the accessory"),
    Cause.RENTAL: ("R20", "G5", "a rental"),
    Cause.REPAIR: ("R29", "R30", "the repair"),
}


def charge(town: Town, seat: int, cost: int, cause: Cause) -> bool:
    """R18-R20, R29, R30, G5: hand the driver a bill. Returns whether the car is still in play."""
    paying, scoring, what = BILLS[cause]
    if not town.ruins(seat, cost):
        town.pay(seat, BANK, cost, paying)
        town.note(paying, "{:who}'s driver pays {:cash} for {}.", seat, cost, what)
        return True
    points = award(town, seat, bankruptcy_points(town, town.cars[seat]), scoring)
    town.note(
        scoring, "{:cash} for {} bankrupts the driver: {:who} scores {:points}.", cost, what, seat, points
    )
    scrap(town, seat, cause, points)
    return False


def kill(town: Town, seat: int) -> None:
    """R24, R25, G13"""
    points = death_points(town, town.cars[seat])
    if points >= 0:
        points = award(town, seat, points, "R24")
        town.note("R24", "Nobody walks away: {:who} scores {:points}.", seat, points)
    else:
        points = max(points, -town.points[seat])
        town.pay(seat, GARAGE, -points, "R25", "points")
        town.note("R25", "They did not deserve that: {:who} loses {:points}.", seat, -points)
    scrap(town, seat, Cause.DEATH, points)


def award(town: Town, seat: int, points: int, rule: str) -> int:
    """G13, G14. Returns what the garage paid."""
    if not town.settings.overdraft:
        points = min(points, town.points[GARAGE])
    town.pay(GARAGE, seat, points, rule, "points")
    return points


def scrap(town: Town, seat: int, cause: Cause, points: int) -> None:
    """G6"""
    car = town.cars.pop(seat)
    town.showroom.discards.append(car.model)
    town.deck.discards += (*car.ailments, *car.accessories)
    town.pay(seat, BANK, town.cash[seat], "G6")
    town.wrecks += (Wreck(seat, car.model, cause, points, town.round - car.drawn + 1),)
