"""Prepared positions of Mansion."""

import homegames_nb as hg
from homegames_nb.games.mansion.components import BATHROOM, BEDROOM, ROOM, STAIRCASE, Card
from homegames_nb.games.mansion.house import House

NAME = "mansion"
LETTERS = {"b": BATHROOM, "z": BEDROOM, "r": ROOM, "s": STAIRCASE}


def card(name, kind=ROOM, cost=(1, 1, 1), points=1):
    return Card(name, kind, *cost, points)


def house(*floors):
    """Each floor is a list of cards, or letters: (b)athroom, bedroom (z), (r)oom and (s)taircase."""
    built = House()
    for number, floor in enumerate(floors, 1):
        for one in floor:
            built = built.with_card(card(one, LETTERS[one]) if isinstance(one, str) else one, number)
    return built


def position(
    players=4, stage="new_turn", hands=(), houses=(), starter=0, game=NAME, settings=None, **accounts
):
    def prepare(mansion):
        mansion.starter = mansion.first = starter
        mansion.round = mansion.revealed = int(stage == "building")
        for hand, cards in zip(mansion.hands, hands, strict=False):
            hand[:] = cards
        mansion.houses[: len(houses)] = houses
        for unit, balances in accounts.items():
            for seat, balance in enumerate(balances):
                getattr(mansion, unit)[seat] = balance

    return hg.new_game(game, players, seed=1, settings=settings, prepare=prepare, stage=stage)


def site(floors=(), hand=(), **more):
    """Seat 0 of two is about to build."""
    return position(2, "building", hands=[hand], houses=[house(*floors)], **more)


def bid(game, **areas):
    """Each area's bids, by seat."""
    for decision in game.decisions:
        game.apply({area: bids[decision.seat] for area, bids in areas.items()}, decision.seat)
    return game.view(None)


def pass_the_turn(game):
    turn = game.round
    while game.decision and game.round == turn:
        game.apply({} if game.decision.topic == "bid" else None)
    return game.view(None)


def offer(get=None, give=None, get_plans=(), give_plans=()):
    return {"get": get or {}, "get_plans": get_plans, "give": give or {}, "give_plans": give_plans}
