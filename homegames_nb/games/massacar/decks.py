"""The two decks as the settings change them."""

from statistics import fmean

from .components import Ailment, Card, Components, Model, Passenger
from .settings import Settings


def cars_in_play(tables: Components, settings: Settings) -> tuple[Model, ...]:
    """G2"""
    cars = tables.cars
    if settings.equal_cars:
        death = round(fmean([car.death for car in cars]))
        cash = round(fmean([car.cash for car in cars]))
        bankruptcy = round(fmean([car.bankruptcy for car in cars]))
        cars = tuple(Model(car.name, (Passenger("Average driver", death),), cash, bankruptcy) for car in cars)
    if settings.extra_cash:
        cars = tuple(car._replace(cash=max(0, car.cash + settings.extra_cash)) for car in cars)
    return cars


def cards_in_play(tables: Components, settings: Settings) -> tuple[Card, ...]:
    """G3"""
    if not (extra := settings.extra_death_faces):
        return tables.cards
    return tuple(
        card._replace(death=card.death + min(extra, card.smooth)) if isinstance(card, Ailment) else card
        for card in tables.cards
    )
