"""What the event cards do (R28, R29, G19)."""

from collections.abc import Sequence

from ...engine import replaceable
from .components import DISTRICTS, Effect, EventCard, Scope
from .dealings import foreclose, revalue
from .events import CardDrawn, LaidOff
from .market import rate_after
from .state import UNSOLD, Homewood


@replaceable
def strike(city: Homewood, card: EventCard) -> CardDrawn:
    """R28, R29, G19, G24: a card hits the rate, a job or some homes, and does nothing if it has no target."""
    if card.effect is Effect.RATE:
        city.rate = rate_after(city, card.size)
        return CardDrawn(card, rate=city.rate)
    if card.effect is Effect.JOB_LOSS:
        return CardDrawn(card, seat=lose_a_job(city, card.size))
    if card.scope is Scope.EVERYONE:
        hit_homes(city, card, range(len(city.owners)))
        return CardDrawn(card)
    if card.scope is Scope.DISTRICT:
        district = city.ratings.index(card.target) if card.target else city.fate.choice(DISTRICTS)
        hit_homes(city, card, city.tables.lots[district])
        return CardDrawn(card, district=city.tables.names[district])
    if not (homes := homes_at_risk(city, card)):
        return CardDrawn(card)
    home = city.fate.choice(homes)
    hit_homes(city, card, (home,) if card.scope is Scope.HOME else city.owned[city.owners[home]])
    return CardDrawn(card, home=city.tables.homes[home])


@replaceable
def lose_a_job(city: Homewood, salaries: int) -> int | None:
    """R13, G19: a random employee, whose seat this gives, will miss so many salaries."""
    employees = [seat for seat in city.seats if not city.managers[seat]]
    if not employees:
        return None
    seat = city.fate.choice(employees)
    city.salaries_lost[seat] += salaries
    city.record("G19", LaidOff(seat))
    return seat


@replaceable
def homes_at_risk(city: Homewood, card: EventCard) -> list[int]:
    """G19: a foreclosure picks among the bank's homes, a vacancy among let ones, and the rest among the players'."""
    if card.effect is Effect.FORECLOSURE:
        return [home for home, owner in enumerate(city.owners) if owner == UNSOLD]
    if card.effect is Effect.VACANCY:
        return [home for home, renters in enumerate(city.renters) if renters]
    return [home for home, owner in enumerate(city.owners) if owner >= 0]


@replaceable
def hit_homes(city: Homewood, card: EventCard, homes: Sequence[int]) -> None:
    """R29, G19: the homes are foreclosed, change in value, lose some renters, or are damaged and lose them all."""
    match card.effect:
        case Effect.FORECLOSURE:
            for home in homes:
                foreclose(city, home)
        case Effect.VALUE:
            revalue(city, homes, card.size)
        case Effect.VACANCY:
            for home in homes:
                city.renters[home] = max(0, city.renters[home] - card.size)
        case Effect.DAMAGE:
            for home in homes:
                city.renters[home] = 0
            revalue(city, homes, -card.size)
