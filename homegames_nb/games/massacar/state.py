"""A position in MassaCar, and the rules that are sums: prices, prizes and orders."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from ...engine import Accounts, Chance, Currency, Deck, Dice, SetUp, State, replaceable
from ...mechanisms.votes import Vote
from .components import (
    BANKRUPTCY_BONUS,
    BREAKDOWN,
    CHEAP_REPAIRS,
    DEAR_RENTAL,
    DEAR_REPAIRS,
    DEATH,
    DEATH_BONUS,
    PLUS_ONE,
    SMOOTH,
    TRICKS,
    Ability,
    Accessory,
    Ailment,
    Card,
    Components,
    Model,
    Outcome,
    Typical,
)
from .settings import Settings

GARAGE = "garage"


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
        abilities = [self.model.ability] if self.model.ability else []
        for accessory in self.accessories:
            abilities.append(accessory.ability)
        return abilities

    @property
    def tricks(self) -> list[Ability]:
        """Those of its abilities that change a die."""
        return [ability for ability in self.abilities if ability in TRICKS]

    def with_card(self, card: Card) -> Car:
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
    @replaceable
    def lead(self) -> int:
        """G9: the lead moves one seat clockwise each turn."""
        return (self.first + self.round - 1) % len(self.seats)

    @property
    @replaceable
    def on_the_road(self) -> list[int]:
        """R11: any car that is not in the shop is on the road."""
        cars = self.cars
        return [seat for seat in self.seats if seat in cars and not cars[seat].in_shop]

    @property
    def in_the_shop(self) -> list[int]:
        cars = self.cars
        return [seat for seat in self.seats if seat in cars and cars[seat].in_shop]

    def from_the_lead(self, seats: Container[int]) -> list[int]:
        return [seat for seat in self.clockwise(self.lead) if seat in seats]

    def ruins(self, seat: int, cost: int) -> bool:
        """Whether the driver would be bankrupt if asked for that much."""
        return bankrupts(self, self.cash[seat], cost)

    @property
    def left_to_win(self) -> int:
        """The VP that the garage can still pay before the game ends."""
        return self.points[GARAGE] - closing_level(self)

    @replaceable
    def outcome(self, car: Car) -> Outcome:
        """R21, G7: each die is read against its ailment's chart, and the worst face counts."""
        rolled = [ailment.outcome(face) for ailment, face in zip(car.ailments, car.dice, strict=False)]
        broken = BREAKDOWN in rolled
        if DEATH in rolled and (self.settings.death_prevails or not broken):
            return DEATH
        return BREAKDOWN if broken else SMOOTH

    def last_wreck(self, seat: int) -> Wreck | None:
        return next((wreck for wreck in reversed(self.wrecks) if wreck.seat == seat), None)


@replaceable
def garage_size(town: Town | SetUp) -> int:
    """R8: the garage starts with 10 VP for each player."""
    return int(town.settings.garage_points) * len(town.seats)


@replaceable
def votes_needed(town: Town) -> int:
    """R14, G10: a division needs more than half the players on the road, counting its proposer."""
    return len(town.on_the_road) // 2 + 1


@replaceable
def divider(town: Town) -> int | None:
    """R15, R16, G10: with no agreement, whoever on the road has fewest VP divides the cards, or in a tie None."""
    road = town.on_the_road
    fewest = min([town.points[seat] for seat in road])
    last = [seat for seat in road if town.points[seat] == fewest]
    return last[0] if len(last) == 1 else None


@replaceable
def rental(town: Town, car: Car) -> int:
    """R20, G4, G17: a rental costs $1, or $1 more for a car that has any ability to make it dear."""
    return town.settings.rental + (DEAR_RENTAL in car.abilities)


@replaceable
def nudge(town: Town, ability: Ability) -> int:
    """G4: the ability "plus one" adds 1 to a die, and "minus one" takes 1 off."""
    return 1 if ability is PLUS_ONE else -1


@replaceable
def repairs(town: Town, waiting: int) -> int:
    """R26, R28: the shop repairs one car a turn, or two if four or more are waiting."""
    return 2 if waiting >= town.settings.busy_shop else 1


@replaceable
def tie_order(town: Town, tied: list[int]) -> list[int]:
    """G12: of tied bidders, those with fewest VP come first."""
    return sorted(tied, key=town.points.__getitem__)


@replaceable
def bid_cost(town: Town, seat: int, bids: Mapping[int, int], winners: Sequence[int]) -> int:
    """R27, G12: each winner pays their own bid, and the others keep theirs."""
    return bids[seat] if seat in winners else 0


@replaceable
def repair_bill(town: Town, car: Car) -> int:
    """R29, G4, G17: a repair costs what all the ailments do, and $2 more or less for each ability, down to $0."""
    count = car.abilities.count
    surcharge = 2 * (count(DEAR_REPAIRS) - count(CHEAP_REPAIRS))
    return max(0, sum([ailment.cost for ailment in car.ailments]) + surcharge)


@replaceable
def bankrupts(town: Town, cash: int, cost: int) -> bool:
    """R19, G5: a driver is bankrupt on owing more than the cash that they hold."""
    return cost > cash or (town.settings.bankrupt_at_zero and 0 < cost == cash)


@replaceable
def death_points(town: Town, car: Car) -> int:
    """R24, R25, G4: Death scores the passengers' values, netted, and 1 VP for each death bonus."""
    return car.model.death + car.abilities.count(DEATH_BONUS)


@replaceable
def bankruptcy_points(town: Town, car: Car) -> int:
    """R19, R30, G4: bankruptcy scores the VP on the car's card, and 1 VP for each bankruptcy bonus."""
    return car.model.bankruptcy + car.abilities.count(BANKRUPTCY_BONUS)


@replaceable
def closing_level(town: Town) -> int:
    """R32: the game ends when the garage is down to 0 VP."""
    return 0


@replaceable
def last_turn(town: Town) -> int:
    """G15: the game is stopped after turn 60."""
    return town.settings.round_cap
