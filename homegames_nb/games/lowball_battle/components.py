"""Lowball Battle's properties, renovations and subcontractors, as its tables list them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field as Limits

from ...engine.wording import counted, listed
from ...tables import TableError

LOTS = ("A", "B", "C", "D")  # R10: the office's places, in the order in which they are resolved.
TABLES = (2, 3, 4, 5)  # R6, R12: each is named after the number that it seats.
SLOTS = 3  # R6
STEP = 50  # R14


class Trade(StrEnum):
    """R3: the five kinds of subcontractor."""

    PLUMBER = "plumber"
    MASON = "mason"
    FINISHER = "finisher"
    ELECTRICIAN = "electrician"
    FRAMER = "framer"


class Grade(StrEnum):
    """G5: how good a renovation's materials are."""

    BASIC = "basic"
    GOOD = "good"
    PREMIUM = "premium"


TRADES, GRADES = tuple(Trade), tuple(Grade)

Crew = tuple[Trade, ...]
Name = Annotated[str, Limits(min_length=1, max_length=40)]
Price = Annotated[int, Limits(ge=0, le=9950, multiple_of=STEP)]  # G18


class TradeRow(NamedTuple):
    """R3: how many subcontractors of a trade the bag holds."""

    trade: Trade
    copies: Annotated[int, Limits(ge=0, le=40)]


class Property(NamedTuple):
    """R1, G4: a property card."""

    name: Name
    renovations: Annotated[int, Limits(ge=1, le=SLOTS)]
    respect: Annotated[int, Limits(ge=1, le=20)]


class Renovation(NamedTuple):
    """R2, G5: a renovation card. The last three are the prices of its materials."""

    name: Name
    trade: Trade
    crew: Annotated[int, Limits(ge=1, le=3)]
    permit: Price
    basic: Price
    good: Price
    premium: Price

    def price(self, grade: Grade) -> int:
        return (self.basic, self.good, self.premium)[GRADES.index(grade)]

    def with_upgrades_at(self, percent: int) -> "Renovation":
        """The same card with what better materials cost over the basic ones scaled."""
        good, premium = (
            self.basic + rounded_down((price - self.basic) * percent / 100)
            for price in (self.good, self.premium)
        )
        return self._replace(good=good, premium=premium)


@dataclass(frozen=True, slots=True)
class Components:
    properties: tuple[Property, ...]
    renovations: tuple[Renovation, ...]
    subcontractors: Crew

    def __repr__(self) -> str:
        return (
            f"<{len(self.properties)} properties, {len(self.renovations)} renovations, "
            f"{len(self.subcontractors)} subcontractors>"
        )


def rounded_down(dollars: float) -> int:
    """R14, R25: to a multiple of $50."""
    return int(dollars // STEP) * STEP


def without(crew: Crew, others: Iterable[Trade]) -> Crew:
    """Who is left of a crew when one is taken away for each of the others, as far as there is one."""
    left = list(crew)
    for trade in others:
        if trade in left:
            left.remove(trade)
    return tuple(left)


def in_words(crew: Crew) -> str:
    """Subcontractors as a person would list them."""
    return listed(counted(crew.count(trade), trade) for trade in dict.fromkeys(crew)) or "nobody"


def assemble(
    properties: tuple[Property, ...],
    renovations: tuple[Renovation, ...],
    subcontractors: tuple[TradeRow, ...],
) -> Components:
    bag = tuple(row.trade for row in subcontractors for _ in range(row.copies))
    components = Components(properties, renovations, bag)
    if faults := _faults(components):
        raise TableError("\n".join(faults))
    return components


def _faults(components: Components) -> list[str]:
    faults = []
    if len(components.properties) < len(LOTS):
        faults.append(f"properties.csv needs at least {len(LOTS)} cards, to fill the office.")
    needed = sum(sorted(card.renovations for card in components.properties)[-len(LOTS) :])
    if len(components.renovations) < needed:
        faults.append(f"renovations.csv needs at least {needed} cards, for the four largest properties.")
    for card in components.renovations:
        if not card.basic <= card.good <= card.premium:
            faults.append(f"renovations.csv: the prices of {card.name} must not fall from basic to premium.")
    for trade in TRADES:
        most = max((card.crew for card in components.renovations if card.trade == trade), default=0)
        if (copies := components.subcontractors.count(trade)) < most:
            faults.append(
                f"subcontractors.csv has {copies} of the trade {trade}, but a renovation needs {most}."
            )
    return faults
