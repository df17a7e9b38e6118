"""Prepared positions of MassaCar."""

import homegames_nb as hg
from homegames_nb.games.massacar.components import Ability, Accessory, Ailment, Model, Passenger
from homegames_nb.games.massacar.state import GARAGE, Car

NAME = "massacar"
SMOOTH, BREAKDOWN, DEATH = 1, 4, 6  # Faces of `ailment()`.
PASS = (None,)


def ailment(cost=3, name="Rattle", breakdown=2, death=1):
    return Ailment(name, cost, breakdown, death)


def accessory(cost=1, ability=Ability.DEATH_BONUS, name="Sticker"):
    return Accessory(name, cost, ability)


def car(*cards, cash=9, passengers=(3,), bankruptcy=2, ability=None, in_shop=False):
    model = Model("Test car", tuple(Passenger("Dummy", one) for one in passengers), cash, bankruptcy, ability)
    made = Car(model, in_shop=in_shop)
    for card in cards:
        made = made.with_card(card)
    return made


def waiting(*cards, **more):
    return car(*(cards or [ailment()]), in_shop=True, **more)


def position(stage, cars, points=(), garage=30, cards=(), dice=(), game=NAME, seed=1, **settings):
    """Turn 1, with seat 0 in the lead. Tables are filled up to three with sound cars."""
    cars = [*cars, *[car()] * (3 - len(cars))]

    def prepare(town):
        town.round, town.first, town.cars = 1, 0, dict(enumerate(cars))
        town.cash.update({seat: one.model.cash for seat, one in town.cars.items()})
        town.points.update({**dict(enumerate(points)), GARAGE: garage})
        town.deck += reversed(cards)
        town.dice.script(*dice)

    return hg.new_game(game, len(cars), seed=seed, settings=settings, prepare=prepare, stage=stage)


def sharing(points=(3, 3, 3), **more):
    """Sound cars, and an accessory for each that costs one more than its place."""
    cards = [accessory(place + 1, name=f"Extra {place}") for place in range(len(points))]
    return position("share_out", [car()] * len(points), points, cards=cards, **more)
