"""The card that follows each piece of work."""

from ...engine import BANK, SetUp, replaceable
from . import events
from .components import NEAR_MISS, Disaster, Victim
from .house import FLOOR, ITEM, Layer
from .scoring import telling_any_loss
from .state import Hit, MoneyPit, overloads


@replaceable
def disaster_cards(pit: MoneyPit | SetUp) -> list[Disaster]:
    """R25, G14: the deck holds the listed disasters, twelve of them for pipes and wires, and twelve near misses."""
    return [*pit.tables.disasters, *[NEAR_MISS] * pit.settings.near_misses]


@replaceable
def draw_disaster(pit: MoneyPit, seat: int, laid: Layer | None) -> None:
    """R11, G14: the player shows the top card, and it strikes its victims if their work has triggered it."""
    card = pit.disaster = pit.deck.draw()
    pit.deck.discards.append(card)
    pit.hits = ()
    triggered = is_triggered(pit, card, laid)
    pit.record("R11" if triggered else "R12", events.Drew(seat, card, triggered))
    if triggered:
        for victim in victims(pit, seat, card):
            strike(pit, victim, card)


@replaceable
def is_triggered(pit: MoneyPit, card: Disaster, laid: Layer | None) -> bool:
    """R12, G14: a card that names a kind of tile strikes only if that kind was just laid or mended."""
    return card.trigger in (None, laid)


@replaceable
def victims(pit: MoneyPit, seat: int, card: Disaster) -> list[int]:
    """R12, G14: a card hits the player who drew it, or their left neighbour, or everyone."""
    if card.victim is Victim.DRAWER or not pit.settings.disasters_spread:
        return [seat]
    return [pit.left_of(seat)] if card.victim is Victim.LEFT else pit.clockwise(seat)


@replaceable
def strike(pit: MoneyPit, seat: int, card: Disaster) -> None:
    """G14: a victim pays as much of any bill as they can, and loses tiles picked at random."""
    if (bill := min(bill_for(pit, seat, card), pit.cash[seat])) > 0:
        pit.pay(seat, BANK, bill, "G14")
        pit.record("G14", events.Billed(seat, bill))
    if not card.target:
        return
    if not at_risk(pit, seat, card.target):
        pit.record("G14", events.Spared(seat, card.target))
        return
    with telling_any_loss(pit, seat, "G15", "The damage"):
        for _ in range(tiles_hit(pit, seat, card)):
            if exposed := at_risk(pit, seat, card.target):
                damage(pit, seat, card.target, pit.luck.choice(exposed))


@replaceable
def bill_for(pit: MoneyPit, seat: int, card: Disaster) -> int:
    """G14: a victim is billed the amount printed on the card."""
    return card.bill


@replaceable
def tiles_hit(pit: MoneyPit, seat: int, card: Disaster) -> int:
    """G14: a victim loses as many tiles as the card says."""
    return card.tiles


@replaceable
def at_risk(pit: MoneyPit, seat: int, layer: Layer) -> list[int]:
    """R29, G14: a card can hit any sound tile, but of floors only the overloaded, and of items only appliances."""
    house, tables = pit.houses[seat], pit.tables
    if layer is ITEM:
        exposed = frozenset(cell for cell, name in house.items if tables.items[name].is_appliance)
    elif layer is FLOOR:
        exposed = frozenset(
            cell
            for cell, name in house.items
            if overloads(pit, tables.items[name], tables.floor_at(house, cell))
        )
    else:
        exposed = house.laid(layer)
    return sorted(exposed - house.damaged(layer))


@replaceable
def damage(pit: MoneyPit, seat: int, layer: Layer, place: int) -> None:
    """R27, G15: a damaged tile is flipped where it lies, and a floor that collapses takes its item with it."""
    house = pit.houses[seat] = pit.houses[seat].flipped(layer, place)
    pit.hits += (Hit(seat, layer, place),)
    item = dict(house.items).get(place) if layer in (FLOOR, ITEM) else None
    pit.record("R27", events.Damaged(seat, layer, place, item if layer is ITEM else None))
    if layer is FLOOR and item and place not in house.damaged_items:
        damage(pit, seat, ITEM, place)
