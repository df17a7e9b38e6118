"""MassaCar's cars, ailments and accessories, as its tables list them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean
from typing import Annotated, NamedTuple

from pydantic import Field as Limits

from ...tables import TableError, repeated_names

FACES = 6  # R21
MOST_PLAYERS = 6  # R1
MOST_PASSENGERS = 4

Name = Annotated[str, Limits(min_length=1, max_length=40)]
Cost = Annotated[int, Limits(ge=1, le=20)]
Copies = Annotated[int, Limits(ge=0, le=200)]


class Outcome(StrEnum):
    """R22-R24: what a face of a chart says."""

    SMOOTH = "Smooth"
    BREAKDOWN = "Breakdown"
    DEATH = "Death"


class Ability(StrEnum):
    """G4: what a car or an accessory can do."""

    PLUS_ONE = "plus one"
    MINUS_ONE = "minus one"
    REROLL = "reroll"
    DEAR_REPAIRS = "dear repairs"
    CHEAP_REPAIRS = "cheap repairs"
    DEAR_RENTAL = "dear rental"
    DEATH_BONUS = "death bonus"
    BANKRUPTCY_BONUS = "bankruptcy bonus"


PLUS_ONE, MINUS_ONE, REROLL, DEAR_REPAIRS, CHEAP_REPAIRS, DEAR_RENTAL, DEATH_BONUS, BANKRUPTCY_BONUS = Ability
SMOOTH, BREAKDOWN, DEATH = Outcome
TRICKS = (PLUS_ONE, MINUS_ONE, REROLL)  # G17: the abilities that change a roll.


class CarRow(NamedTuple):
    """G2: a car's own numbers."""

    car: Name
    cash: Annotated[int, Limits(ge=0, le=40)]
    bankruptcy: Annotated[int, Limits(ge=0, le=20)]
    ability: Ability | None


class PassengerRow(NamedTuple):
    """G2. A car's first passenger is its driver."""

    car: Name
    passenger: Name
    points: Annotated[int, Limits(ge=-9, le=9)]


class AilmentRow(NamedTuple):
    """G3. `breakdown` and `death` count faces of the die."""

    ailment: Name
    repair: Cost
    breakdown: Annotated[int, Limits(ge=1, le=FACES)]
    death: Annotated[int, Limits(ge=0, le=FACES)]
    copies: Copies


class AccessoryRow(NamedTuple):
    """G3: an accessory, and how many the deck holds."""

    accessory: Name
    cost: Cost
    ability: Ability
    copies: Copies


class Passenger(NamedTuple):
    name: str
    points: int


class Model(NamedTuple):
    """R3, R4: a car-and-driver card."""

    name: str
    passengers: tuple[Passenger, ...]
    cash: int
    bankruptcy: int
    ability: Ability | None = None

    @property
    def death(self) -> int:
        """G13: the passengers' values, netted."""
        return sum([passenger.points for passenger in self.passengers])

    def __str__(self) -> str:
        return self.name


class Ailment(NamedTuple):
    """R5. `cost` is what it takes to repair."""

    name: str
    cost: int
    breakdown: int
    death: int

    @property
    def smooth(self) -> int:
        return FACES - self.breakdown - self.death

    def outcome(self, face: int) -> Outcome:
        """G4: Smooth, Breakdown and Death, from low to high."""
        if face > FACES - self.death:
            return DEATH
        return BREAKDOWN if face > self.smooth else SMOOTH

    def __str__(self) -> str:
        return self.name


class Accessory(NamedTuple):
    """R6: a card that is paid for at once, and gives its car an ability."""

    name: str
    cost: int
    ability: Ability

    def __str__(self) -> str:
        return self.name


Card = Ailment | Accessory


class Typical(NamedTuple):
    """The deck's average card, which is what anyone can expect of a draw."""

    ailment_share: float
    breakdown: float  # Faces.
    death: float
    repair: int  # Costs, to the nearest dollar.
    accessory: int


def typical_of(cards: tuple[Card, ...]) -> Typical:
    ailments = [card for card in cards if isinstance(card, Ailment)]
    prices = [card.cost for card in cards if isinstance(card, Accessory)]
    return Typical(
        len(ailments) / len(cards),
        fmean([card.breakdown for card in ailments]),
        fmean([card.death for card in ailments]),
        round(fmean([card.cost for card in ailments])),
        round(fmean(prices or [1])),
    )


@dataclass(frozen=True, slots=True)
class Components:
    cars: tuple[Model, ...]
    cards: tuple[Card, ...]

    def __repr__(self) -> str:
        return f"<{len(self.cars)} cars, {len(self.cards)} ailments and accessories>"


def assemble(
    cars: tuple[CarRow, ...],
    passengers: tuple[PassengerRow, ...],
    ailments: tuple[AilmentRow, ...],
    accessories: tuple[AccessoryRow, ...],
) -> Components:
    aboard: dict[str, list[Passenger]] = {}
    for row in passengers:
        aboard.setdefault(row.car, []).append(Passenger(row.passenger, row.points))
    models = tuple(
        Model(row.car, tuple(aboard.get(row.car, ())), row.cash, row.bankruptcy, row.ability) for row in cars
    )
    if faults := _car_faults(models, list(aboard)) + _ailment_faults(ailments):
        raise TableError("\n".join(faults))
    cards: list[Card] = [Ailment(*row[:-1]) for row in ailments for _ in range(row.copies)]
    cards += [Accessory(*row[:-1]) for row in accessories for _ in range(row.copies)]
    return Components(models, tuple(cards))


def _car_faults(models: Sequence[Model], occupied: Sequence[str]) -> list[str]:
    faults = repeated_names("cars", names := [model.name for model in models])
    faults += [
        f"passengers.csv seats someone in {name}, which is not in cars.csv."
        for name in occupied
        if name not in names
    ]
    for model in models:
        if not 1 <= (count := len(model.passengers)) <= MOST_PASSENGERS:
            faults.append(f"passengers.csv: {model} needs 1 to {MOST_PASSENGERS} passengers, not {count}.")
    if len(models) < MOST_PLAYERS:
        faults.append(f"cars.csv has {len(models)} cars. It needs one for each of {MOST_PLAYERS} players.")
    if not any(model.bankruptcy or model.death > 0 for model in models):
        faults.append("No car in cars.csv is worth any VP, so nobody could score.")
    return faults


def _ailment_faults(ailments: Sequence[AilmentRow]) -> list[str]:
    faults = [
        f"ailments.csv: {row.ailment} has {row.breakdown + row.death} bad faces, and a die has only {FACES}."
        for row in ailments
        if row.breakdown + row.death > FACES
    ]
    if not any(row.copies for row in ailments):
        faults.append("ailments.csv has no copies of any card, so no car could ever go wrong.")
    return faults
