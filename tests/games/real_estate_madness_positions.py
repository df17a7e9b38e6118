"""Prepared positions of Real Estate Madness."""

import homegames_nb as hg
from homegames_nb.games.real_estate_madness.components import AREAS, DAY_LABOR, SELLS, Lot, Resource

NAME = "real_estate_madness"
KITCHEN = "Deluxe Kitchen"


def position(players=2, stage="new_turn", turn=1, houses=(), cards=(), queues=None, lots=(), **more):
    """Seat 0 is the early bird of turn 1. `lots` are the Lumber Yard's, and the rest are accounts by seat."""
    game, settings = more.pop("game", NAME), more.pop("settings", None)

    def prepare(estate):
        estate.first = estate.early_bird = 0
        estate.round = turn - (stage == "new_turn")
        estate.resolved = len(AREAS) if stage == "trading" else 0
        estate.houses[: len(houses)] = [dict(house) for house in houses]
        estate.queues |= queues or {}
        for hand, card in zip(estate.associations, cards, strict=False):
            hand[:] = [card]
        for area, resource in SELLS.items():
            if resource == "wood" and lots:
                estate.markets[area].lots = tuple(Lot(Resource.WOOD, *lot) for lot in lots)
                estate.markets[area].bids = [None] * len(lots)
        for unit, balances in more.items():
            for seat, balance in enumerate(balances):
                getattr(estate, unit)[seat] = balance

    return hg.new_game(game, players, seed=1, settings=settings, prepare=prepare, stage=stage)


def labor_until(game, turn=None):
    """Everyone earns wages and passes, until that turn begins or the game ends."""
    while game.decision and game.round != turn:
        game.apply(DAY_LABOR if game.decision.topic == "place" else None)
    return game.view(None)


def offer(get=None, give=None):
    return {"get": get or {}, "give": give or {}}
