"""The Money Pit on paper: a house for each player, the market's tiles and the disasters."""

from collections import Counter
from collections.abc import Iterator

from ...drawing import svg
from ...drawing.kit import AlsoNeeded, Cards, Chart, Component, Face, Sheet, Tokens, spaces
from ...engine.definition import Rows
from ...engine.wording import counted, dollars
from .art import crack, face
from .components import Disaster, Victim
from .disasters import disaster_cards
from .grid import ROTATIONS, TEE, cell_name
from .house import FLOOR, ITEM, LAYERS, SYSTEMS, WALL, WORKERS, Tile, tile_name, where
from .house_art import BASEMENT, MAIN, both_floors
from .market import lines_left
from .state import MoneyPit, is_payday, last_round, price
from .topics import building_rule, tile_facts

CELL = 18  # Millimetres.
TEES = 6  # Of each system, for each player. The rules set no limit.
VICTIMS = {Victim.DRAWER: "You", Victim.LEFT: "The player on your left", Victim.ALL: "Everyone"}
AT_RISK = {FLOOR: "overloaded floor", ITEM: "appliance"}


def kit(view: MoneyPit, rows: Rows) -> Iterator[Component]:
    tables, players = view.tables, len(view.seats)
    plans, house = tables.plans.values(), tables.house
    yield Chart(
        "Plans",
        [
            {
                "plan": name.capitalize(),
                "cells": ", ".join(map(cell_name, sorted(plan.room.cells))),
                "needs": ", ".join(item.name for item in plan.required),
                "optional": ", ".join(item.name for item in plan.optional),
                "to_begin": building_rule(view, 0, name),
            }
            for name, plan in tables.plans.items()
        ],
    )
    wares = [tile for tiles in tables.new_tiles.values() for tile in tiles.values()]
    yield Chart(
        "Market",
        [
            {
                "tile": tile_name(tile).capitalize(),
                "price": dollars(price(view, tile)),
                "details": "" if tile.layer in SYSTEMS else tile_facts(view, tile),
            }
            for tile in wares
        ],
    )
    yield Chart(
        "Damage to mark at the start",
        [
            {"tile": layer, "place": where(layer, place)}
            for layer in LAYERS
            for place in sorted(house.damaged(layer))
        ],
    )
    yield Cards(
        "Disasters",
        [_disaster(card, copies) for card, copies in Counter(disaster_cards(view)).items()],
    )
    yield Sheet("Your house", _house(view), players, (BASEMENT.x - MAIN.x) * CELL / MAIN.cell(0, 0).width)
    rounds = [
        f"{number} Payday" if is_payday(view, number) else number for number in range(1, last_round(view) + 1)
    ]
    yield Sheet(
        "Rounds",
        spaces([rounds[first : first + 12] for first in range(0, len(rounds), 12)], 45, 1.4),
        width=190,
    )
    floors = dict.fromkeys(tables.floors, players * max(len(plan.room.cells) for plan in plans))
    floors[tables.best_floor.name] = view.best_floors
    yield Tokens(
        "Floors",
        [
            Face(name.capitalize(), [tile_facts(view, Tile(FLOOR, name))], copies)
            for name, copies in floors.items()
        ],
        CELL,
        CELL,
    )
    walls = players * max(len(plan.room.edges - house.walls) for plan in plans)
    yield Tokens("Walls", [_tile(view, Tile(WALL, name), walls) for name in tables.walls], CELL, CELL / 3)
    yield Tokens(
        "Items",
        [
            _tile(view, Tile(ITEM, item.name), view.stock.get(item.name, players))
            for plan in plans
            for item in plan.items
        ],
        CELL,
        CELL,
    )
    lines = [
        _tile(
            view,
            Tile(system, shape),
            players * TEES if shape == TEE else lines_left(view, Tile(system, shape)) or 0,
        )
        for system in SYSTEMS
        for shape in ROTATIONS
    ]
    yield Tokens("Pipes (thick; top left of a cell) and wires (thin; bottom right)", lines, 11, 11)
    yield Tokens("Damage", [Face("", (), 10 * players, svg.picture(18, 18, "Damage", crack(9, 9)))], 10, 10)
    yield Tokens(
        "Markers",
        [
            Face(name.capitalize(), [use])
            for name, use in [*((worker, "booked") for worker in WORKERS.values()), ("round", "marker")]
        ],
    )
    yield AlsoNeeded("a die to pick damaged tiles")
    yield AlsoNeeded("scrap paper for sealed bids and the watts left")


def _disaster(card: Disaster, copies: int) -> Face:
    harm = [f"Pay {dollars(card.bill)}."] * bool(card.bill)
    if card.target:
        harm.append(f"Damage {counted(card.tiles, AT_RISK.get(card.target, card.target))}, picked at random.")
    when = [f"Only after {card.trigger} work."] * bool(card.trigger)
    return Face(
        card.name, [*when, f"{VICTIMS[card.victim]}:", *harm] if harm else ["Nothing happens."], copies
    )


def _tile(view: MoneyPit, tile: Tile, copies: int) -> Face:
    if tile.layer is WALL:
        return Face("", (), copies, svg.picture(54, 18, tile.name, svg.text(27, 9, f"{tile.name} wall", 10)))
    picture = svg.picture(34, 34, tile.name, face(view, tile, svg.Box(0, 0, 34, 34)))
    return Face(tile.name if tile.layer is ITEM else "", (), copies, picture)


def _house(view: MoneyPit) -> str:
    """With nothing damaged, since markers show that, and with the main floor above the basement."""
    house = view.tables.house
    for layer in LAYERS:
        for place in house.damaged(layer):
            house = house.flipped(layer, place)
    drawn, width, height = (
        both_floors(view.with_house(0, house), 0),
        BASEMENT.x - MAIN.x,
        MAIN.box.height + 42,
    )
    names = f"Main floor: {view.tables.old_floor.name} floors, {view.tables.old_wall.name} walls", "Basement"
    storeys = [
        svg.element(
            "svg",
            drawn,
            svg.text(level * width + MAIN.x, -12, name, 12, anchor="start", bold=True),
            y=level * height,
            width=width,
            height=height,
            viewBox=f"{level * width + 2} -22 {width} {height}",
        )
        for level, name in enumerate(names)
    ]
    return svg.picture(width, 2 * height, "A house", storeys)
