"""The Money Pit's decisions as a person reads them, and the names of the board's spots."""

from ...engine import Label, Topic
from ...engine.wording import counted, dollars, listed
from .components import Item
from .estimates import tiles_to_go
from .grid import EAST, NORTH, SOUTH, WEST, cell_name, edge_name
from .house import FLOOR, ITEM, SYSTEMS, WALL, WORKERS, Layer, Tile, tile_name, where
from .lines import survey
from .market import bid_cost, places, winning_bidder
from .scoring import tile_points
from .state import MoneyPit, may_begin, may_pass, overloads, price

DIRECTIONS = {NORTH: "up", EAST: "right", SOUTH: "down", WEST: "left"}
GROUPS = {"floor": "Floors", "wall": "Walls", "item": "Items", "pipe": "Pipes", "wire": "Wires"}


def market_spot(tile: Tile) -> str:
    return f"buy:{tile.layer}:{tile.name}"


def place_spot(layer: Layer, place: int) -> str:
    return f"{'basement' if layer in SYSTEMS else 'wall' if layer is WALL else 'main'}:{place}"


def as_scored(view: MoneyPit, name: str) -> Item:
    """An item, showing the points that the rules in force give it."""
    item = view.tables.items[name]
    return item._replace(points=tile_points(view, item))


def item_facts(item: Item) -> str:
    needs = ["water"] * item.water + [f"{item.watts:,} W"] * bool(item.watts)
    facts = [counted(item.points, "point"), f"weight {item.weight}"]
    return ", ".join(facts + [f"needs {listed(needs)}"] * bool(needs))


def building_rule(view: MoneyPit, seat: int, name: str) -> str:
    """What a plan asks before it is begun, unless the rules would let it be with all such tiles damaged."""
    plan, wreck = view.tables.plans[name], view.tables.house._replace(plan=name)
    layer = plan.needs_sound
    for place in wreck.laid(layer) - wreck.damaged(layer):
        wreck = wreck.flipped(layer, place)
    if wreck.damaged(layer) and may_begin(view.with_house(seat, wreck), seat):
        return "no mending needed"
    return f"no damaged {layer}" + (f" in the old {plan.in_room.name}" if plan.in_room else "")


def _plan(view: MoneyPit, _: None, name: str) -> Label:
    seat, required = view.active, view.tables.plans[name].required
    tiles = tiles_to_go(view.starting_on(seat, name), seat)
    items = f"{listed(item.name for item in required)} for {sum(tile_points(view, item) for item in required)} points"
    detail = f"about {tiles} tiles; {items}; begin with {building_rule(view, seat, name)}"
    return Label(name.capitalize(), detail, f"plan:{name}")


def _tile(view: MoneyPit, _: None, tile: Tile | None) -> Label:
    if tile is None:
        return Label("Pass", "no tile and no disaster")
    facts = [dollars(price(view, tile))]
    if tile.layer in SYSTEMS and len(view.worst(tile.layer)) > 1:
        facts.append(f"bid for the {WORKERS[tile.layer]}")
    if tile.mends is not None:
        name = f"Mend the {tile.name if tile.layer is ITEM else tile.layer} {where(tile.layer, tile.mends)}"
        return Label(name, ", ".join(facts), place_spot(tile.layer, tile.mends), "Mending")
    if tile.layer is FLOOR:
        facts.append(f"bears weight {view.tables.floors[tile.name].bears}")
    elif tile.layer is WALL:
        facts.append(counted(tile_points(view, view.tables.walls[tile.name]), "point"))
    elif tile.layer is ITEM:
        facts.append(item_facts(as_scored(view, tile.name)))
    return Label(tile_name(tile).capitalize(), ", ".join(facts), market_spot(tile), GROUPS[tile.layer])


def _tile_prompt(view: MoneyPit, _: None) -> str:
    forced = ""
    if not may_pass(view, view.active):
        forced = " Everyone passed last round, so you must work." if view.must_work else " You must work."
    return f"Buy a tile, or mend a damaged one. You have {dollars(view.cash[view.active])}.{forced}"


def _bid_prompt(view: MoneyPit, tile: Tile) -> str:
    worker = WORKERS[tile.layer]
    if view.seat == view.active:
        tied = view.worst(tile.layer)
        level = {bidder: 100 for bidder in view.clockwise(view.seat) if bidder in tied}
        ties = "you win ties" if winning_bidder(view, level) == view.seat else "you lose ties"
        payers = (
            "losers pay too" if bid_cost(view, view.seat, level | {view.seat: 50}) else "only the winner pays"
        )
        return f"You are tied for the {worker}. Make a sealed bid: {ties}, and {payers}."
    return (
        f"{view.names[view.active]} wants the {worker}. Outbid them to stop the work, or bid $0 to let it be."
    )


def _rotation(view: MoneyPit, tile: Tile, openings: int) -> Label:
    sides = listed(name for side, name in DIRECTIONS.items() if openings & side)
    fits = counted(len(places(view, view.active, tile.layer, openings)), "cell")
    return Label(f"Open {sides}", f"fits {fits}", f"turn:{openings}")


def _place(view: MoneyPit, tile: Tile, place: int) -> Label:
    house, facts = view.houses[view.active], []
    if tile.layer is ITEM:
        item = view.tables.items[tile.name]
        for system in filter(item.needs, SYSTEMS):
            facts.append(f"{'over a' if place in survey(house.network(system)).live else 'no'} live {system}")
        facts += ["overloads the floor"] * overloads(view, item, view.tables.floor_at(house, place))
    elif tile.layer in SYSTEMS:
        facts += [f"under the {name}" for cell, name in house.items if cell == place]
    name = edge_name(place) if tile.layer is WALL else cell_name(place)
    return Label(name[0].upper() + name[1:], ", ".join(facts), place_spot(tile.layer, place))


PLAN = Topic("plan", "R3", "Which expansion will you build? The first one finished ends the game.", _plan)
TILE = Topic("tile", "R9", _tile_prompt, _tile)
BID = Topic("bid", "R17", _bid_prompt, unit="cash")
ROTATION = Topic("rotation", "G7", lambda _, tile: f"Which way round goes the {tile_name(tile)}?", _rotation)
PLACE = Topic("place", "R9", lambda _, tile: f"Where does the {tile_name(tile)} go?", _place)
