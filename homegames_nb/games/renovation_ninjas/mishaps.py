"""Day-to-day cards, Hazards, and being fired."""

from functools import partial

from ...engine import BANK, Choose, replaceable
from . import events, topics
from .components import MATERIALS, Day, DayKind
from .holdings import let_go
from .state import FIRED, WORKING, Event, Site, Status, adjoin, displeasure, luck_limit
from .terms import material_price


@replaceable
async def day_to_day(site: Site, seat: int) -> None:
    """R23, R24, G8: a Day-to-day card falls on whoever drew it, or on a rival if it is a Sabotage."""
    card = site.days.draw()
    site.days.discards.append(card)
    drawn = events.DayDrawn(seat, card, displeasure(site, card))
    site.event = Event("Day-to-day", card.name, drawn.effect, seat)
    site.record("R23", drawn)
    if card.kind is not DayKind.SABOTAGE:
        befall(site, seat, card)
    elif rivals := victims(site, seat):
        victim = await Choose(seat, topics.SABOTAGE, rivals, card)
        site.event = site.event._replace(seat=victim)
        site.record("R24", events.Sabotaged(seat, victim, card))
        befall(site, victim, card)
    else:
        site.record("G8", events.Sabotaged(seat, None, card))


@replaceable
def victims(site: Site, seat: int) -> list[int]:
    """G8, G14, G21: a Sabotage can reach any rival who is still at work."""
    place, anywhere = site.contractors[seat].place, not site.settings.adjoining_sabotage
    return [
        rival
        for rival in site.working()
        if rival != seat and (anywhere or adjoin(place, site.contractors[rival].place))
    ]


@replaceable
def befall(site: Site, seat: int, card: Day) -> None:
    """R31, G8: a Day-to-day card may change cash, the next roll, materials, satisfaction and happiness."""
    contractor, limit = site.contractors[seat], luck_limit(site)
    if card.cash > 0:
        site.pay(BANK, seat, card.cash, "R24")
    else:
        site.pay(seat, BANK, -card.cash, "R24")
    contractor.luck = max(-limit, min(limit, contractor.luck + card.roll))
    if card.lost:
        lose_material(site, seat)
    if anger := displeasure(site, card):
        displease(site, seat, anger)
    if contractor.worker and contractor.status is WORKING:
        if card.happiness < 0:
            upset(site, seat)
        else:
            contractor.happiness = min(contractor.worker.happiness, contractor.happiness + card.happiness)


@replaceable
def upset(site: Site, seat: int) -> None:
    """R31, R34, G9, G13: an upset worker loses 1 happiness and brings a Hazard, and quits at 0."""
    contractor, card = site.contractors[seat], site.hazards.draw()
    contractor.happiness -= 1
    site.hazards.discards.append(card)
    drawn = events.HazardDrawn(seat, card, displeasure(site, card))
    site.event = Event("Hazard", card.name, drawn.effect, seat)
    site.record("R34", drawn)
    site.pay(seat, BANK, card.fine, "R34")
    contractor.idle += card.turns
    if card.lost:
        lose_material(site, seat)
    if drawn.displeasure:
        displease(site, seat, drawn.displeasure)
    if contractor.happiness <= 0:
        let_go(site, seat, events.Parting.QUIT)


@replaceable
def lose_material(site: Site, seat: int) -> None:
    """G7, G8: the dearest material that is not yet built goes back to its stack."""
    stock = site.contractors[seat].stock
    if held := [material for material in MATERIALS if stock[material]]:
        material = max(held, key=partial(material_price, site, seat))
        stock[material] -= 1
        site.depot[material] += 1
        site.record("R31", events.MaterialLost(seat, material))


@replaceable
def displease(site: Site, seat: int, anger: int) -> None:
    """R32, R33: the client's satisfaction falls, and a player is fired when it reaches 0."""
    site.contractors[seat].satisfaction -= anger
    if site.contractors[seat].satisfaction <= 0:
        fire(site, seat, events.Firing.DISPLEASED)


@replaceable
def fire(site: Site, seat: int, why: events.Firing) -> None:
    """G17, G18: a player who is fired or who resigns has no satisfaction, and no more turns."""
    site.contractors[seat].satisfaction = 0
    stop_work(site, seat, FIRED)
    site.record("R33" if why is events.Firing.DISPLEASED else "G17", events.Fired(seat, why))


@replaceable
def stop_work(site: Site, seat: int, status: Status) -> None:
    """G5, G7: on finishing or being fired, permits go under their deck and spare materials to the depot."""
    contractor = site.contractors[seat]
    site.permits[:0] = contractor.permits
    for material, spare in contractor.stock.items():
        site.depot[material] += spare
    contractor.permits, contractor.stock = (), dict.fromkeys(MATERIALS, 0)
    contractor.status, contractor.stopped, contractor.idle = status, site.round, 0
