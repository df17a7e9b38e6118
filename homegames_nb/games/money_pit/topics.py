"""The Money Pit's decisions as a person reads them, and the names of the board's spots."""

from typing import Any

from ...engine import Amount, Choose, Label, Topic
from ...engine.wording import capitalised, counted, dollars, listed
from .components import Item
from .estimates import tiles_to_go
from .grid import EAST, NORTH, ROTATIONS, SOUTH, WEST, cell_name, edge_name
from .house import FLOOR, ITEM, SOURCES, SYSTEMS, TRADES, WALL, WORKERS, House, Layer, Tile, tile_name, where
from .inspection import inspect
from .lines import survey
from .market import bid_amounts, bid_cost, lines_left, places, winning_bidder
from .scoring import tile_points
from .state import (
    MoneyPit,
    bid_books,
    faults,
    incomplete_lines,
    may_begin,
    may_hire,
    may_pass,
    overloads,
    price,
)

DIRECTIONS = {NORTH: "up", EAST: "right", SOUTH: "down", WEST: "left"}
SKETCHES = dict(zip((way for ways in ROTATIONS.values() for way in ways), "┃━┗┏┓┛┣┳┫┻", strict=True))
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


def tile_facts(view: MoneyPit, tile: Tile) -> str:
    if tile.layer is FLOOR:
        return f"bears weight {view.tables.floors[tile.name].bears}"
    if tile.layer is WALL:
        return counted(tile_points(view, view.tables.walls[tile.name]), "point")
    if tile.layer is ITEM:
        return item_facts(as_scored(view, tile.name))
    left = lines_left(view, tile)
    return "" if left is None else f"{left} left"


def line_in_words(house: House, system: Layer, cell: int) -> str:
    """What a cell of the basement has of one system, if anything."""
    network = house.network(system)
    if cell == network.source:
        return f"the {SOURCES[system]}"
    if cell in network.damaged:
        return f"a damaged {system}"
    if cell in survey(network).live:
        return f"a live {system}"
    return f"a {system} cut off from the {SOURCES[system]}" if cell in network.openings else ""


def faults_in_words(view: MoneyPit, seat: int, system: Layer) -> str:
    """How "the worst" plumbing or wiring is counted in one house."""
    house, count = view.houses[seat], faults(view, system)[seat]
    found = inspect(house.network(system), house.items, system, view.tables)
    findings = {
        f"damaged {system}": found.damaged,
        "incomplete line": incomplete_lines(view, found),
        "unconnected appliance": found.lacking,
    }
    parts = listed(counted(number, noun) for noun, number in findings.items())
    link = ":" if count == sum(findings.values()) else " by this game's count, with"
    claim = f"The most faults get the {WORKERS[system]}"
    if (seat, system) in view.idlers:
        claim += ", but this player left that worker idle, and is passed over on rivals' turns"
    return f"{counted(count, f'{TRADES[system]} fault')}{link} {parts}. {claim}."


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
    points = sum(tile_points(view, item) for item in required)
    detail = f"about {tiles} tiles; items score {points}; begin with {building_rule(view, seat, name)}"
    return Label(name.capitalize(), detail, f"plan:{name}")


def _tile(view: MoneyPit, _: None, tile: Tile | None) -> Label:
    if tile is None:
        return Label("Pass", "no tile and no disaster")
    facts = [dollars(price(view, tile))]
    if tile.layer in SYSTEMS and len(may_hire(view, tile.layer)) > 1:
        facts.append(f"bid for the {WORKERS[tile.layer]}")
    if tile.mends is not None:
        name = f"Mend the {tile.name if tile.layer is ITEM else tile.layer} {where(tile.layer, tile.mends)}"
        return Label(name, ", ".join(facts), place_spot(tile.layer, tile.mends), "Mending")
    facts.append(tile_facts(view, tile))
    if tile.layer is ITEM and (flooring := view.houses[view.active].flooring):
        facts += ["overloads your floor"] * overloads(
            view, view.tables.items[tile.name], view.tables.floors[flooring]
        )
    return Label(
        tile_name(tile).capitalize(), ", ".join(filter(None, facts)), market_spot(tile), GROUPS[tile.layer]
    )


def _tile_prompt(view: MoneyPit, _: None) -> str:
    forced = ""
    if not may_pass(view, view.active):
        forced = " Everyone passed last round, so you must work." if view.must_work else " You must work."
    if view.finisher is not None:
        forced += f" {view.names[view.finisher]} has finished, so this is your last turn."
    return f"Buy a tile, or mend a damaged one. You have {dollars(view.cash[view.active])}.{forced}"


def _bid_prompt(view: MoneyPit, tile: Tile) -> str:
    worker, booked = WORKERS[tile.layer], bid_books(view)
    if view.seat == view.active:
        tied = may_hire(view, tile.layer)
        level = {bidder: 100 for bidder in view.clockwise(view.seat) if bidder in tied}
        ties = "you win ties" if winning_bidder(view, level) == view.seat else "you lose ties"
        payers = (
            "losers pay too" if bid_cost(view, view.seat, level | {view.seat: 50}) else "only the winner pays"
        )
        prize = worker + " for a round" * booked
        return f"You are tied for the most {TRADES[tile.layer]} faults. Bid for the {prize}: {ties}, and {payers}."
    gain = f"have the {worker} on your turn instead" if booked else "stop the work"
    return f"{view.names[view.active]} wants the {worker}. Outbid them to {gain}, or bid $0 to let it be."


def _uncontested(view: MoneyPit, bid: Amount) -> list[int]:
    """The lowest bid, if it is all that the seat can afford, or it wins whatever the rivals' cash allows."""
    tile, lowest = bid.about, bid.amounts[0]
    bidders = [seat for seat in view.clockwise(view.active) if seat in may_hire(view, tile.layer)]
    utmost = {seat: lowest if seat == bid.seat else bid_amounts(view, tile, seat)[-1] for seat in bidders}
    return [lowest] * (len(bid.amounts) == 1 or winning_bidder(view, utmost) == bid.seat)


def _only_option(_: MoneyPit, choice: Choose[Any]) -> list[Any]:
    return list(choice.options) if len(choice.options) == 1 else []


def _rotation(view: MoneyPit, tile: Tile, openings: int) -> Label:
    sides = [name for side, name in DIRECTIONS.items() if openings & side]
    fits = counted(len(places(view, view.active, tile.layer, openings)), "cell")
    return Label(
        f"Open {listed(sides)}",
        f"fits {fits}",
        f"turn:{openings}",
        facing=f"{SKETCHES[openings]} {'-'.join(sides)}",
    )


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
    return Label(capitalised(name), ", ".join(facts), place_spot(tile.layer, place))


PLAN = Topic(
    "plan",
    "R3",
    "Which expansion will you build? The first one finished ends the game.",
    _plan,
    tip="You keep this plan for the whole game, and finishing first earns a bonus. "
    "Appliances score most, but need pipes and wires, which break, and power, which runs out.",
    why="time_to_finish",
)
TILE = Topic(
    "tile",
    "R9",
    _tile_prompt,
    _tile,
    tip="Any work draws a disaster, and a pass draws none. "
    "Only whoever has the most faults in their pipes or wires may work on them, so lay new lines before you mend.",
    why="time_to_finish",
)
BID = Topic(
    "bid",
    "R17",
    _bid_prompt,
    unit="cash",
    tip="Damaged tiles, incomplete lines and unconnected appliances are faults, and those tied for most bid. "
    "Bid more when power is short, or someone is about to finish.",
    why="time_to_finish",
    settled=_uncontested,
)
ROTATION = Topic(
    "rotation",
    "G7",
    lambda _, tile: f"Lay the {tile_name(tile)}. T turns it, and a click on a lit cell lays it there.",
    _rotation,
    tip="The lit cells are where it fits this way round, and it cannot be turned once laid. "
    "Leave an opening towards your plan's appliances.",
    why="basement",
    settled=_only_option,
)
PLACE = Topic(
    "place",
    "R9",
    lambda _, tile: f"Where does the {tile_name(tile)} go?",
    _place,
    tip="A tile stays where it is laid. "
    "An appliance works only over the live pipe or wire that it needs, and a line that ends under none costs points.",
    settled=_only_option,
)
