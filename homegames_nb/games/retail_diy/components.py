"""Retail: DIY's departments, strategies and market cards, as its tables list them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from pydantic import Field as Limits

from ...engine import HomegamesError
from ...engine.errors import unknown
from ...engine.wording import listed
from ...tables import TableError

FEWEST_YEARS = 18  # Enough for the longest game that the settings allow.

Name = Annotated[str, Limits(min_length=1, max_length=30)]
Counts = tuple[int, ...]  # A number for each department, in the order of DEPARTMENTS.


class Department(StrEnum):
    """R28"""

    LUMBER = "Lumber"
    HARDWARE = "Hardware"
    TOOLS = "Tools"
    APPLIANCES = "Appliances"
    SEASONAL = "Seasonal"
    DECOR = "Decor"


DEPARTMENTS = tuple(Department)
KINDS = range(len(DEPARTMENTS))  # A kind is a department's place in DEPARTMENTS.
KIND_OF = dict(zip(DEPARTMENTS, KINDS, strict=True))
LUMBER, HARDWARE, TOOLS, APPLIANCES, SEASONAL, DECOR = KINDS
NOTHING: Counts = (0,) * len(KINDS)


class Tactic(StrEnum):
    """R12-R18: the seven strategies."""

    FIRST_BUILD = "First Build"
    FREE_BID = "Free Bid"
    GUARANTEED_PRICE = "Guaranteed Build Price"
    BLOWOUT_SALE = "Blowout Sale"
    YEARS_AHEAD = "Years Ahead"
    ADVERTISING = "Advertising"
    CREATIVE_ACCOUNTING = "Creative Accounting"


TACTICS = tuple(Tactic)


def kind_of(department: str) -> int:
    """The kind that a person names."""
    if department not in DEPARTMENTS:
        raise HomegamesError(unknown("department", department, [one.value for one in DEPARTMENTS]))
    return KIND_OF[Department(department)]


def cubes_in_words(counts: Counts) -> str:
    """Such as "3 Tools and 1 Decor"."""
    named = zip(counts, DEPARTMENTS, strict=True)
    return listed(f"{count} {department}" for count, department in named if count) or "nothing"


class Listing(NamedTuple):
    """G4: one department's line on a year card."""

    card: Name
    department: Department
    price: Annotated[int, Limits(ge=1, le=20)]
    per_player: Annotated[int, Limits(ge=0, le=9)]
    extra: Annotated[int, Limits(ge=0, le=9)]


class Year(NamedTuple):
    """G4: a year card, with a line for each department."""

    name: str
    listings: tuple[Listing, ...]


class Event(NamedTuple):
    """G5. One with no department touches them all."""

    name: Name
    department: Department | None
    change: Literal["demand", "stock price", "build prices"]
    amount: Annotated[int, Limits(ge=-2, le=2)]

    @property
    def effect(self) -> str:
        what = f"{self.department} {self.change}" if self.department else self.change
        size = f"${abs(self.amount)}" if self.change != "demand" else f"{abs(self.amount)} a player"
        return f"{what} {'−' if self.amount < 0 else '+'}{size}"

    def __str__(self) -> str:
        return f"{self.name}: {self.effect}"


class Forecast(NamedTuple):
    """R35, G5: a year card in the Market, with what its events make of it."""

    card: Year
    events: tuple[Event, ...]
    prices: Counts
    customers: Counts
    surcharge: int  # On every wall and tile.


@dataclass(frozen=True, slots=True)
class Components:
    years: tuple[Year, ...]
    events: tuple[Event, ...]

    def __repr__(self) -> str:
        return f"<{len(self.years)} year cards and {len(self.events)} events>"


def assemble(years: tuple[Listing, ...], events: tuple[Event, ...]) -> Components:
    lines: dict[str, list[Listing]] = {}
    for line in sorted(years, key=lambda line: KIND_OF[line.department]):
        lines.setdefault(line.card, []).append(line)
    faults = [
        f"years.csv must give the card {name} exactly one row for each of {listed(DEPARTMENTS)}."
        for name, card in lines.items()
        if tuple(line.department for line in card) != DEPARTMENTS
    ]
    if len(lines) < FEWEST_YEARS:
        faults.append(f"years.csv has {len(lines)} cards. It needs {FEWEST_YEARS}, for the longest game.")
    faults += [
        f"In events.csv, {event.name} changes build prices, so it takes no department and no amount below 0."
        for event in events
        if event.change == "build prices" and (event.department or event.amount < 0)
    ]
    if faults:
        raise TableError("\n".join(faults))
    return Components(tuple(Year(name, tuple(card)) for name, card in lines.items()), events)
