"""Day-to-day cards, Hazards, and being fired."""

from ...engine import BANK, Choose
from . import topics
from .components import MATERIALS, Day, DayKind
from .holdings import let_go
from .state import FIRED, WORKING, Event, Site, Status, victims


async def day_to_day(site: Site, seat: int) -> None:
    """R23, R24, G8"""
    card = site.days.draw()
    site.days.discards.append(card)
    site.event = Event("Day-to-day", card.name, topics.day_in_words(card), seat)
    site.note("R23", "{:who} draws {}. {}", seat, card.name, site.event.effect)
    if card.kind is not DayKind.SABOTAGE:
        befall(site, seat, card)
    elif rivals := victims(site, seat):
        victim = await Choose(seat, topics.SABOTAGE, rivals, card)
        site.event = site.event._replace(seat=victim)
        site.note("R24", "{:who} sabotages {:who}.", seat, victim)
        befall(site, victim, card)
    else:
        site.note("G8", "There is nobody to sabotage.")


def befall(site: Site, seat: int, card: Day) -> None:
    """R31, R32, G8"""
    contractor = site.contractors[seat]
    if card.cash > 0:
        site.pay(BANK, seat, card.cash, "R24")
    else:
        site.pay(seat, BANK, -card.cash, "R24")
    contractor.luck = max(-1, min(1, contractor.luck + card.roll))
    if card.lost:
        lose_material(site, seat)
    if card.displeases:
        displease(site, seat)
    if contractor.worker and contractor.status is WORKING:
        if card.happiness < 0:
            upset(site, seat)
        else:
            contractor.happiness = min(contractor.worker.happiness, contractor.happiness + card.happiness)


def upset(site: Site, seat: int) -> None:
    """R31, R32, R34, G9, G13: the worker loses 1 happiness, which brings a Hazard."""
    contractor, card = site.contractors[seat], site.hazards.draw()
    contractor.happiness -= 1
    site.hazards.discards.append(card)
    site.event = Event("Hazard", card.name, topics.hazard_in_words(card), seat)
    site.note("R34", "{:who}'s worker is upset: {}. {}", seat, card.name, site.event.effect)
    site.pay(seat, BANK, card.fine, "R34")
    contractor.idle += card.turns
    if card.lost:
        lose_material(site, seat)
    if card.displeases:
        displease(site, seat)
    if not contractor.happiness:
        let_go(site, seat, "G6", "{:who}'s worker {} quits, and is paid {:cash}.")


def lose_material(site: Site, seat: int) -> None:
    """G7, G8: the dearest that is not yet built."""
    stock = site.contractors[seat].stock
    if held := [material for material in MATERIALS if stock[material]]:
        material = max(held, key=site.tables.prices.__getitem__)
        stock[material] -= 1
        site.depot[material] += 1
        site.note("R31", "{:who} loses a unit of {}.", seat, material.value)


def displease(site: Site, seat: int) -> None:
    """R32, R33, G14"""
    site.contractors[seat].satisfaction -= 1
    if not site.contractors[seat].satisfaction:
        fire(site, seat, "R33", "The client has had enough: {:who} is fired.")


def fire(site: Site, seat: int, rule: str, line: str) -> None:
    """R33, G17, G18"""
    site.contractors[seat].satisfaction = 0
    stop_work(site, seat, FIRED)
    site.note(rule, line, seat)


def stop_work(site: Site, seat: int, status: Status) -> None:
    """G5, G7: permits go under their deck, and spare materials back to the depot."""
    contractor = site.contractors[seat]
    site.permits[:0] = contractor.permits
    for material, spare in contractor.stock.items():
        site.depot[material] += spare
    contractor.permits, contractor.stock = (), dict.fromkeys(MATERIALS, 0)
    contractor.status, contractor.stopped, contractor.idle = status, site.round, 0
