"""Prepared positions in The Money Pit. A, B and C are seats 0, 1 and 2."""

import homegames_nb as hg
from homegames_nb.games.money_pit.components import NEAR_MISS
from homegames_nb.games.money_pit.grid import SIDES, cell_at
from homegames_nb.games.money_pit.house import FLOOR, ITEM, LAYERS, WALL, Tile
from homegames_nb.games.money_pit.rules import put, reserve_watts

A, B, C = range(3)


def at(name):
    return cell_at("ABCDEFGH".index(name[0]), int(name[1]) - 1)


def sides(letters):
    return sum(SIDES[letter] for letter in letters)


def position(edit=None, *, plan="kitchen", sound=True, cards=(), settings=None, data=None):
    """Three players with one plan in round 1, A first. These cards come next, and then near misses."""

    def prepare(pit):
        pit.first, pit.active, pit.round = A, A, 1
        for seat in pit.seats:
            pit.houses[seat] = pit.houses[seat]._replace(plan=plan)
            for layer in LAYERS if sound else ():
                for place in pit.houses[seat].damaged(layer):
                    flip(pit, seat, layer, place)
        reserve_watts(pit)
        named = {card.name: card for card in pit.deck}
        pit.deck.stack(*(named[name] for name in cards), *[NEAR_MISS] * 8)
        if edit:
            edit(pit)

    return hg.new_game("money_pit", 3, seed=1, settings=settings, data=data, prepare=prepare, stage="turn")


def flip(pit, seat, layer, place):
    pit.houses[seat] = pit.houses[seat].flipped(layer, at(place) if isinstance(place, str) else place)


def lay_lines(pit, seat, system, **tiles):
    for cell, letters in tiles.items():
        put(pit, seat, Tile(system, ""), at(cell), sides(letters))


def build(pit, seat, floor="pine", wall=None, **items):
    """Lay all of the plan's floors, perhaps all its walls, and these items by cell."""
    room = pit.plan(seat).room
    for cell in room.cells:
        put(pit, seat, Tile(FLOOR, floor), cell)
    for edge in room.edges if wall else ():
        put(pit, seat, Tile(WALL, wall), edge)
    for cell, name in items.items():
        put(pit, seat, Tile(ITEM, name), at(cell))
