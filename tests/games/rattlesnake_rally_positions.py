"""Prepared positions of Rattlesnake Rally."""

import homegames_nb as hg
from homegames_nb.games.rattlesnake_rally.components import Part, Route, TrackCard

NAME = "rattlesnake_rally"
ENGINE, TIRES, SHOCKS, BRAKES, NITROS = Part
SHOWN = (BRAKES, ENGINE, ENGINE, NITROS, TIRES)
HIDDEN = (SHOCKS, SHOCKS, NITROS)


def card(name="Test", **routes):
    """`engine=(4, 3)` is a route with time 4 and 3 flags."""
    return TrackCard(name, tuple(Route(Part(part), *numbers) for part, numbers in routes.items()))


def position(buggies, leg=(), stage="race", game=NAME, settings=None, more=None, **accounts):
    """Seat 0 is the Mechanic, and the Supplier begins with SHOWN and HIDDEN."""

    def prepare(rally):
        rally.mechanic, rally.leg = 0, (*leg, *rally.leg[len(leg) :])
        for buggy, parts in zip(rally.buggies, buggies, strict=True):
            rally.supplier += buggy
            buggy[:] = parts
        rally.supplier.stack(*SHOWN, *HIDDEN)
        for unit, balances in accounts.items():
            getattr(rally, unit).update(enumerate(balances))
        if more:
            more(rally)

    return hg.new_game(game, len(buggies), seed=1, settings=settings, prepare=prepare, stage=stage)


def repairs(buggies=((), ()), **more):
    return position(buggies, stage="repair", **more)


def offer(cards=(0, 1, 2, 3, 4), price=0, trade=()):
    return {"cards": cards, "price": price, "trade": trade}
