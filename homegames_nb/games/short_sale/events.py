"""What the event cards do (R28, R29, G19)."""

from collections.abc import Sequence

from ...engine.wording import counted
from .components import DISTRICTS, Effect, Event, Scope
from .dealings import foreclose, move_rate, revalue
from .loans import POINT
from .state import UNSOLD, Homewood

NOTHING = "nothing comes of it"  # G24


def strike(city: Homewood, card: Event) -> str:
    """Carry out an event, and say what it did."""
    if card.effect is Effect.RATE:
        move_rate(city, card.size)
        return f"the market rate goes to {city.rate / POINT:g}%"
    if card.effect is Effect.JOB_LOSS:
        return _lose_a_job(city, card.size)
    homes, where = _homes_hit(city, card)
    if not homes:
        return NOTHING
    if card.effect is Effect.FORECLOSURE:
        foreclose(city, homes[0])
        return f"{where} goes to short sale"
    if card.effect is Effect.VALUE:
        revalue(city, homes, card.size)
        return f"values in {where} {'rise' if card.size > 0 else 'fall'} by {abs(card.size)}% of base"
    for home in homes:
        city.renters[home] = 0 if card.effect is Effect.DAMAGE else max(0, city.renters[home] - card.size)
    if card.effect is Effect.VACANCY:
        return f"renters leave {where}"
    revalue(city, homes, -card.size)
    return f"{where} loses {card.size}% of base value and all renters"


def _lose_a_job(city: Homewood, salaries: int) -> str:
    employees = [seat for seat in city.seats if not city.managers[seat]]
    if not employees:
        return NOTHING
    seat = city.fate.choice(employees)
    city.salaries_lost[seat] += salaries
    city.note("G19", "{:who} is out of work.", seat)
    return f"an employee will miss {counted(salaries, 'salary', 'salaries')}"


def _homes_hit(city: Homewood, card: Event) -> tuple[Sequence[int], str]:
    """The homes in an event's scope, and what to call them."""
    everywhere = range(len(city.owners))
    if card.scope is Scope.EVERYONE:
        return everywhere, "Homewood"
    if card.scope is Scope.DISTRICT:
        district = city.ratings.index(card.target) if card.target else city.fate.choice(DISTRICTS)
        return city.tables.lots[district], city.tables.names[district]
    if card.effect is Effect.FORECLOSURE:
        homes = [home for home in everywhere if city.owners[home] == UNSOLD]
    elif card.effect is Effect.VACANCY:
        homes = [home for home in everywhere if city.renters[home]]
    else:
        homes = [home for home in everywhere if city.owners[home] >= 0]
    if not homes:
        return (), ""
    home = city.fate.choice(homes)
    if card.scope is Scope.HOME:
        return (home,), city.address(home)
    return city.owned[city.owners[home]], f"the portfolio that holds {city.address(home)}"
