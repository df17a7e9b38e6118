"""The card that follows each piece of work."""

from ...engine import BANK
from .components import Disaster, Victim
from .grid import cell_name, edge_name
from .house import FLOOR, ITEM, SYSTEMS, WALL, Layer
from .state import Hit, MoneyPit


def draw_disaster(pit: MoneyPit, seat: int, laid: Layer | None) -> None:
    """R11, R12, G14. `laid` is the kind of tile just laid or mended."""
    card = pit.disaster = pit.deck.draw()
    pit.deck.discards.append(card)
    pit.hits = ()
    if card.trigger not in (None, laid):
        pit.note("R12", "{:who} draws “{}”, which strikes only after {} work.", seat, card.name, card.trigger)
        return
    pit.note("R11", "{:who} draws “{}”.", seat, card.name)
    for victim in victims(pit, seat, card):
        if bill := min(card.bill, pit.cash[victim]):
            pit.pay(victim, BANK, bill, "G14")
            pit.note("G14", "{:who} pays a bill of {:cash}.", victim, bill)
        for _ in range(card.tiles):
            if card.target and (exposed := at_risk(pit, victim, card.target)):
                damage(pit, victim, card.target, pit.luck.choice(exposed))


def victims(pit: MoneyPit, seat: int, card: Disaster) -> list[int]:
    if card.victim is Victim.DRAWER or not pit.settings.disasters_spread:
        return [seat]
    return [pit.left_of(seat)] if card.victim is Victim.LEFT else pit.clockwise(seat)


def at_risk(pit: MoneyPit, seat: int, layer: Layer) -> list[int]:
    """The sound tiles that a card can hit. R29: of floors, only the overloaded; of items, only appliances."""
    house, tables = pit.houses[seat], pit.tables
    if layer in SYSTEMS:
        laid = {cell for cell, _ in house.network(layer).tiles}
    elif layer is WALL:
        laid = set(house.walls)
    elif layer is ITEM:
        laid = {cell for cell, name in house.items if tables.items[name].is_appliance}
    else:
        laid = {
            cell
            for cell, name in house.items
            if tables.items[name].weight > tables.floor_at(house, cell).bears
        }
    return sorted(laid - house.damaged(layer))


def damage(pit: MoneyPit, seat: int, layer: Layer, place: int) -> None:
    """R27. A floor that collapses takes its item with it."""
    house = pit.houses[seat] = pit.houses[seat].flipped(layer, place)
    pit.hits += (Hit(seat, layer, place),)
    what = dict(house.items)[place] if layer is ITEM else layer
    pit.note("R27", "{:who}'s {} {} is damaged.", seat, what, where(layer, place))
    if layer is FLOOR and place not in house.damaged_items:
        damage(pit, seat, ITEM, place)


def where(layer: Layer, place: int) -> str:
    return edge_name(place) if layer is WALL else f"at {cell_name(place)}"
