"""A position in MassaCar, and the prices and prizes that follow from it."""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from ...engine import Accounts, Chance, Currency, Deck, Dice, State, replaceable
from ...mechanisms.votes import Vote
from .components import Ability, Accessory, Ailment, Card, Components, Model, Outcome, Typical
from .settings import Settings

GARAGE = "garage"
BILL_STEP = 2  # G4


class Cause(StrEnum):
    """What finished a car off. All but the first are bankruptcies."""

    DEATH = "death"
    ACCESSORY = "accessory"
    RENTAL = "rental"
    REPAIR = "repair"


class Car(NamedTuple):
    """A car in play. Its driver's cash is in `Town.cash`."""

    model: Model
    drawn: int = 1  # The turn.
    ailments: tuple[Ailment, ...] = ()
    accessories: tuple[Accessory, ...] = ()
    in_shop: bool = False
    dice: tuple[int, ...] = ()  # The last roll, ailment by ailment.

    @property
    def abilities(self) -> list[Ability]:
        own = [self.model.ability] if self.model.ability else []
        return own + [accessory.ability for accessory in self.accessories] if self.accessories else own

    @property
    def surcharge(self) -> int:
        """G4, G17: what its abilities add to a repair bill, or take off."""
        count = self.abilities.count
        return BILL_STEP * (count(Ability.DEAR_REPAIRS) - count(Ability.CHEAP_REPAIRS))

    def with_card(self, card: Card) -> Car:
        """R18"""
        model, drawn, ailments, accessories, in_shop, dice = self
        if isinstance(card, Ailment):
            return Car(model, drawn, (*ailments, card), accessories, in_shop, dice)
        return Car(model, drawn, ailments, (*accessories, card), in_shop, dice)

    def with_dice(self, dice: Iterable[int]) -> Car:
        return Car(self.model, self.drawn, self.ailments, self.accessories, self.in_shop, tuple(dice))

    def with_die(self, die: int, face: int) -> Car:
        return self.with_dice((*self.dice[:die], face, *self.dice[die + 1 :]))


class Wreck(NamedTuple):
    """A car that has scored."""

    seat: int
    model: Model
    cause: Cause
    points: int
    turns: int  # How many it was in play for.


class Tweak(NamedTuple):
    """G17: an ability used on the die of one ailment, counted from 0."""

    ability: Ability
    die: int


class Sweetener(NamedTuple):
    """G10: VP that the proposer pays if the division passes."""

    to: int
    points: int


@dataclass(slots=True)
class Town(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    points: Annotated[Accounts, Currency("{:,} VP", opening="R7")]  # The garage has an account too.
    cash: Annotated[Accounts, Currency("${:,}")]
    cars: dict[int, Car]  # By seat. A player whose car has scored has none until the next turn.
    showroom: Deck[Model]
    deck: Deck[Card]
    typical: Typical
    dice: Dice
    lots: Chance  # R16, G12
    turned_up: tuple[Card, ...] = ()
    speakers: tuple[int, ...] = ()  # G9: who may still propose, with the next first.
    proposer: int | None = None
    division: dict[int, int] = field(default_factory=dict)  # For each seat, a place in `turned_up`.
    sweetener: Sweetener | None = None
    vote: Vote = field(default_factory=Vote)
    bids: dict[int, int] = field(default_factory=dict)  # Those of the last repair step,
    winning_bid: int = 0  # and the highest of them.
    wrecks: tuple[Wreck, ...] = ()
    divisions: dict[str, int] = field(default_factory=lambda: {"agreed": 0, "dictated": 0, "dealt": 0})

    @property
    def lead(self) -> int:
        """G9: it moves one seat clockwise each turn."""
        return (self.first + self.round - 1) % len(self.seats)

    @property
    def on_the_road(self) -> list[int]:
        """R11, in the order of the seats."""
        cars = self.cars
        return [seat for seat in self.seats if seat in cars and not cars[seat].in_shop]

    @property
    def in_the_shop(self) -> list[int]:
        cars = self.cars
        return [seat for seat in self.seats if seat in cars and cars[seat].in_shop]

    def from_the_lead(self, seats: Container[int]) -> list[int]:
        return [seat for seat in self.clockwise(self.lead) if seat in seats]

    def ruins(self, seat: int, cost: int) -> bool:
        """G5: whether the driver would be bankrupt if asked for that much."""
        cash = self.cash[seat]
        return cost > cash or (self.settings.bankrupt_at_zero and 0 < cost == cash)

    def outcome(self, car: Car) -> Outcome:
        """R22-R24, G7: what the car's dice come to."""
        rolled = [ailment.outcome(face) for ailment, face in zip(car.ailments, car.dice, strict=False)]
        broken = Outcome.BREAKDOWN in rolled
        if Outcome.DEATH in rolled and (self.settings.death_prevails or not broken):
            return Outcome.DEATH
        return Outcome.BREAKDOWN if broken else Outcome.SMOOTH

    def last_wreck(self, seat: int) -> Wreck | None:
        return next((wreck for wreck in reversed(self.wrecks) if wreck.seat == seat), None)


@replaceable
def divider(town: Town) -> int | None:
    """R15, R16, G10: who divides the cards if there is no agreement. None leaves it to chance."""
    road = town.on_the_road
    fewest = min([town.points[seat] for seat in road])
    last = [seat for seat in road if town.points[seat] == fewest]
    return last[0] if len(last) == 1 else None


@replaceable
def rental(town: Town, car: Car) -> int:
    """R20, G17"""
    return town.settings.rental + (Ability.DEAR_RENTAL in car.abilities)


@replaceable
def repairs(town: Town, waiting: int) -> int:
    """R26, R28: how many of the cars in the shop are repaired."""
    return 2 if waiting >= town.settings.busy_shop else 1


@replaceable
def repair_bill(town: Town, car: Car) -> int:
    """R29, G17"""
    return max(0, sum([ailment.cost for ailment in car.ailments]) + car.surcharge)


@replaceable
def death_points(town: Town, car: Car) -> int:
    """R24, R25, G4"""
    return car.model.death + car.abilities.count(Ability.DEATH_BONUS)


@replaceable
def bankruptcy_points(town: Town, car: Car) -> int:
    """R19, R30, G4"""
    return car.model.bankruptcy + car.abilities.count(Ability.BANKRUPTCY_BONUS)
