"""The Money Pit's decisions as a person reads them, and the names of the board's spots."""

from ...engine import Label, Topic
from ...engine.wording import counted, dollars, listed
from .components import Item, Plan
from .disasters import where
from .estimates import tiles_to_go
from .grid import EAST, NORTH, SOUTH, WEST, cell_name, edge_name
from .house import FLOOR, ITEM, SYSTEMS, WALL, WORKERS, Layer, Tile
from .lines import survey
from .market import places
from .state import MoneyPit, price

DIRECTIONS = {NORTH: "up", EAST: "right", SOUTH: "down", WEST: "left"}
GROUPS = {"floor": "Floors", "wall": "Walls", "item": "Items", "pipe": "Pipes", "wire": "Wires"}


def tile_name(tile: Tile) -> str:
    return tile.name if tile.layer is ITEM else f"{tile.name} {tile.layer}"


def market_spot(tile: Tile) -> str:
    return f"buy:{tile.layer}:{tile.name}"


def place_spot(layer: Layer, place: int) -> str:
    return f"{'basement' if layer in SYSTEMS else 'wall' if layer is WALL else 'main'}:{place}"


def item_facts(item: Item) -> str:
    needs = ["water"] * item.water + [f"{item.watts:,} W"] * bool(item.watts)
    facts = [counted(item.points, "point"), f"weight {item.weight}"]
    return ", ".join(facts + [f"needs {listed(needs)}"] * bool(needs))


def building_rule(plan: Plan) -> str:
    return f"no damaged {plan.needs_sound}" + (f" in the old {plan.in_room.name}" if plan.in_room else "")


def _plan(view: MoneyPit, _: None, name: str) -> Label:
    plan, tiles = view.tables.plans[name], tiles_to_go(view.tables.house._replace(plan=name), view.tables)
    items = f"{listed(item.name for item in plan.required)} for {sum(item.points for item in plan.required)} points"
    return Label(
        name.capitalize(), f"about {tiles} tiles; {items}; begin with {building_rule(plan)}", f"plan:{name}"
    )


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
        facts.append(counted(view.tables.walls[tile.name].points, "point"))
    elif tile.layer is ITEM:
        facts.append(item_facts(view.tables.items[tile.name]))
    return Label(tile_name(tile).capitalize(), ", ".join(facts), market_spot(tile), GROUPS[tile.layer])


def _tile_prompt(view: MoneyPit, _: None) -> str:
    forced = " Everyone passed last round, so you must work." if view.must_work else ""
    return f"Buy a tile, or mend a damaged one. You have {dollars(view.cash[view.active])}.{forced}"


def _bid_prompt(view: MoneyPit, tile: Tile) -> str:
    worker = WORKERS[tile.layer]
    if view.seat == view.active:
        return f"You are tied for the {worker}. Make a sealed bid: you win ties, and only the winner pays."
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
        facts += ["overloads the floor"] * (item.weight > view.tables.floor_at(house, place).bears)
    elif tile.layer in SYSTEMS:
        facts += [f"under the {name}" for cell, name in house.items if cell == place]
    name = edge_name(place) if tile.layer is WALL else cell_name(place)
    return Label(name[0].upper() + name[1:], ", ".join(facts), place_spot(tile.layer, place))


PLAN = Topic("plan", "R3", "Which expansion will you build? The first one finished ends the game.", _plan)
TILE = Topic("tile", "R9", _tile_prompt, _tile)
BID = Topic("bid", "R17", _bid_prompt, unit="cash")
ROTATION = Topic("rotation", "G7", lambda _, tile: f"Which way round goes the {tile_name(tile)}?", _rotation)
PLACE = Topic("place", "R9", lambda _, tile: f"Where does the {tile_name(tile)} go?", _place)
