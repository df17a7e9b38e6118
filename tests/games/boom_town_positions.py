"""Prepared positions of Boom Town."""

import homegames_nb as hg
from homegames_nb.games.boom_town.components import Size, Tile
from homegames_nb.games.boom_town.scoring import scores
from homegames_nb.games.boom_town.state import Objection

NAME = "boom_town"
ASH, BROOK, CASTLE = "Ashgrove", "Brookside", "Castle Hill"
TILES = {tile.name: tile for tile in hg.catalogue()[NAME].tables.load().built.tiles}
HANDS = [
    ("Marina", "Landfill", "Bakery", "Pylon"),
    ("Zoo", "Quarry", "Lido", "Car Wash"),
    ("Cinema", "Prison", "Florist", "Tannery"),
]


def rated(rating):
    """A tile from outside the box, named after its rating."""
    return Tile(f"{rating:+}", Size.LARGE if abs(rating) > 3 else Size.SMALL, rating)


def position(zones=(), stage="construction", players=3, objections=(), game=NAME, settings=None, **fields):
    """Each zone is (houses by seat, ratings or tiles). The first seats hold HANDS, and seat 0 starts."""

    def prepare(town):
        for size in Size:
            stack, hands = town.stacks[size], town.hands[size]
            stack += [tile for hand in hands for tile in hand]
            stack.stack(*(TILES[name] for names in HANDS for name in names if TILES[name].size is size))
            for hand in hands:
                hand[:] = stack.deal(2)
        for zone, (houses, ratings) in zip(town.zones.values(), zones, strict=False):
            zone.houses = tuple(seat for seat, count in enumerate(houses) for _ in range(count))
            zone.developments = tuple(tile if isinstance(tile, Tile) else rated(tile) for tile in ratings)
        for name in objections:
            tile, zone = town.developments()[name]
            town.objections[name] = Objection(tile, zone.name)
        town.points.update(enumerate(scores(town)))
        for name, value in {"first": 0, **fields}.items():
            setattr(town, name, value)

    return hg.new_game(game, players, seed=1, settings=settings, prepare=prepare, stage=stage)


def order(tile=None, site=None, houses=()):
    return [*([tile, site] if tile else [None]), *houses, *[None] * (len(houses) < 3)]


def turn(game, *orders):
    """One construction turn. Seats without an order do nothing."""
    for seat in range(game.players):
        game.apply(orders[seat] if seat < len(orders) else order(), seat)
    return game.view(None)
