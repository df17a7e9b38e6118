"""Prepared positions of Lemon Lots."""

import homegames_nb as hg
from homegames_nb.games.lemon_lots.state import Bill

NAME = "lemon_lots"
BEETLE = "Yellow Beetle"  # 3 points: Jack and Tire iron.
SCOUT = "Squealing Scout"  # 5 points: Jack, Tire iron and Wrench.
TAXI = "Dripping Taxi"  # 2 points: Wrench.
RAMBLER = "Rusty Rambler"  # 6 points: Welder and Hoist.
LOT = (BEETLE, SCOUT, TAXI, RAMBLER)
ROUND_FIGURES = {"wallet": 3000, "lowest_bid": 100, "may_refuse": False}  # As in the worked examples.


def position(stamps=(), bills=(), cash=(), lot=LOT, more=None, game=NAME, data=None, **settings):
    """Seat 0 is to move. `stamps`, `cash` and `bills` go by seat, and a seat's bills are {car: price}."""

    def prepare(lots):
        cars = lots.tables.cars
        lots.first = lots.active = 0
        lots.stamps = [tuple(one) for one in (*stamps, (), (), (), ())[:4]]
        lots.rack = {tool: 2 - sum(held.count(tool) for held in lots.stamps) for tool in lots.rack}
        for seat, jobs in enumerate(bills):
            lots.bills[seat] = tuple(
                Bill(cars[car], bid, lots.lacks(seat, cars[car])) for car, bid in jobs.items()
            )
        jobs = [car for one in bills for car in one]
        lots.lot = tuple(cars[car] for car in lot if car not in jobs)
        lots.deck[:] = [car for name, car in cars.items() if name not in (*lot, *jobs)]
        lots.cash.update(enumerate(cash))
        if more:
            more(lots)

    settings = ROUND_FIGURES | settings
    return hg.new_game(game, seed=1, settings=settings, data=data, prepare=prepare, stage="take_turn")


def asking_for_a_jack(stamps=(("Tire iron",), ("Jack",)), bills=(), **more):
    """Seat 0 has the Beetle at $250, and has just asked to rent a Jack."""
    game = position(stamps, [{BEETLE: 250}, *bills], **more)
    game.apply(("work", BEETLE))
    game.apply(("rent", "Jack"))
    return game


def offer(cash=0, barter=None):
    return {"barter": barter, "cash": cash}
