"""The two decks as they are dealt."""

from statistics import fmean

from ...engine import SetUp, replaceable
from .components import Ailment, Card, Model, Passenger
from .state import Town


@replaceable
def cars_in_play(table: SetUp | Town) -> tuple[Model, ...]:
    """R3, R4, G2: each car has the passengers, cash, bankruptcy VP and ability that are printed on it."""
    cars, extra = table.tables.cars, table.settings.extra_cash
    if table.settings.equal_cars:
        death = round(fmean([car.death for car in cars]))
        cash = round(fmean([car.cash for car in cars]))
        bankruptcy = round(fmean([car.bankruptcy for car in cars]))
        cars = tuple(Model(car.name, (Passenger("Average driver", death),), cash, bankruptcy) for car in cars)
    return tuple(car._replace(cash=max(0, car.cash + extra)) for car in cars) if extra else tuple(cars)


@replaceable
def cards_in_play(table: SetUp) -> tuple[Card, ...]:
    """R5, R6, G3: each ailment and accessory has the cost, and the chart or the ability, that is printed on it."""
    extra = table.settings.extra_death_faces
    return tuple(
        card._replace(death=card.death + min(extra, card.smooth))
        if extra and isinstance(card, Ailment)
        else card
        for card in table.tables.cards
    )
