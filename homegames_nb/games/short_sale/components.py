"""Homewood's districts, homes, roads, chart, renovations and events, as its tables list them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import product
from typing import Annotated, NamedTuple

from pydantic import Field as Limits

from ...tables import TableError

Name = Annotated[str, Limits(min_length=1, max_length=40)]
Money = Annotated[int, Limits(ge=0, le=1_000_000)]
Percent = Annotated[int, Limits(ge=0, le=100)]

PLACES = ("A", "B", "C", "D", "E", "F", "bank", "store", "auction")  # G8. The rules know each by its number.
DISTRICTS = range(6)  # R10
THE_BANK, THE_STORE, THE_AUCTION = 6, 7, 8
LOTS = 8  # The most homes in a district.
KINDS = {1: "one-family", 2: "two-family", 4: "four-family"}  # R9, by units.
NO_WAY = 10**6


class District(NamedTuple):
    """G6"""

    district: str
    name: Name
    price_percent: Annotated[int, Limits(ge=20, le=1000)]


class Home(NamedTuple):
    """R9, G5, G6. The rules know a home by its place in this table."""

    district: str
    address: Name
    units: int
    price: Annotated[int, Limits(ge=50_000, le=10_000_000)]

    def __str__(self) -> str:
        return self.address


class ChartRow(NamedTuple):
    """R33-R36: rent for each unit, and tax."""

    rating: int
    one_family: Money
    two_family: Money
    four_family: Money
    tax: Money


class Road(NamedTuple):
    """G8"""

    start: str
    end: str
    hours: Annotated[int, Limits(ge=1, le=8)]


class Renovation(NamedTuple):
    """R25, G15"""

    name: Name
    materials: Money
    hours: Annotated[int, Limits(ge=1, le=8)]
    value: Percent
    rent: Percent
    most: Annotated[int, Limits(ge=1, le=5)]

    def __str__(self) -> str:
        return self.name.lower()


class Scope(StrEnum):
    JOB = "job"
    MARKET = "market"
    HOME = "home"
    PLAYER = "player"
    DISTRICT = "district"
    EVERYONE = "everyone"


class Effect(StrEnum):
    JOB_LOSS = "job loss"
    RATE = "rate"
    FORECLOSURE = "foreclosure"
    DAMAGE = "damage"
    VACANCY = "vacancy"
    VALUE = "value"


class EventCard(NamedTuple):
    """G19. The target is a district's rating; with none, chance picks."""

    name: Name
    scope: Scope
    target: int | None
    effect: Effect
    size: Annotated[int, Limits(ge=-100, le=100)]

    def __str__(self) -> str:
        return self.name


class Verb(StrEnum):
    """G9"""

    GO = "go"
    BUY = "buy"
    OFFER = "offer"
    LET = "let"
    RENOVATE = "renovate"
    LIST = "list"
    SHOP = "shop"
    BORROW = "borrow"
    REPAY = "repay"
    REGISTER = "register"


GO, BUY, OFFER, LET, RENOVATE, LIST, SHOP, BORROW, REPAY, REGISTER = Verb


class Act(NamedTuple):
    """One step of phase 4. Its target is a place to go to, the renovation to shop for, or else a home."""

    verb: Verb
    target: int = 0
    work: int = 0  # The renovation to make.


@lru_cache(maxsize=1024)
def act(verb: Verb, target: int = 0, work: int = 0) -> Act:
    """The same few acts are offered again and again, and are quicker to look up than to make."""
    return Act(verb, target, work)


@dataclass(frozen=True, slots=True)
class Components:
    names: tuple[str, ...]  # By place.
    homes: tuple[Home, ...]
    district_of: tuple[int, ...]  # By home, as are units and prices.
    units: tuple[int, ...]
    prices: tuple[int, ...]
    lots: tuple[tuple[int, ...], ...]  # The homes at each place.
    rents: dict[int, dict[int, int]]  # For one unit, by rating and then by the home's units.
    taxes: dict[int, int]  # By rating.
    roads: tuple[tuple[int, int, int], ...]  # Two places, and the hours between them.
    travel: tuple[tuple[int, ...], ...]  # The hours of the quickest way between any two places.
    renovations: tuple[Renovation, ...]
    events: tuple[EventCard, ...]

    def __repr__(self) -> str:
        return f"<{len(self.homes)} homes, {len(self.roads)} roads, {len(self.events)} events>"


def assemble(
    districts: tuple[District, ...],
    homes: tuple[Home, ...],
    chart: tuple[ChartRow, ...],
    roads: tuple[Road, ...],
    renovations: tuple[Renovation, ...],
    events: tuple[EventCard, ...],
) -> Components:
    if faults := _city_faults(districts, homes, chart, roads) + _card_faults(renovations, events):
        raise TableError("\n".join(faults))
    ways = tuple((PLACES.index(road.start), PLACES.index(road.end), road.hours) for road in roads)
    travel = _quickest_ways(ways)
    if cut_off := [place for place, hours in zip(PLACES, travel[THE_BANK], strict=True) if hours == NO_WAY]:
        raise TableError(f"roads.csv has no way from the bank to {', '.join(cut_off)}.")
    district_of = tuple(PLACES.index(home.district) for home in homes)
    return Components(
        names=(*(one.name for one in districts), "the Bank", "the Store", "the Auction House"),
        homes=homes,
        district_of=district_of,
        units=tuple(home.units for home in homes),
        prices=tuple(
            home.price * districts[district].price_percent // 100
            for home, district in zip(homes, district_of, strict=True)
        ),
        lots=tuple(tuple(n for n, home in enumerate(homes) if home.district == place) for place in PLACES),
        rents={row.rating: {1: row.one_family, 2: row.two_family, 4: row.four_family} for row in chart},
        taxes={row.rating: row.tax for row in chart},
        roads=ways,
        travel=travel,
        renovations=renovations,
        events=events,
    )


def _quickest_ways(roads: tuple[tuple[int, int, int], ...]) -> tuple[tuple[int, ...], ...]:
    """Floyd and Warshall's method, since playing the rules must not import networkx."""
    places = range(len(PLACES))
    hours = [[0 if start == end else NO_WAY for end in places] for start in places]
    for start, end, length in roads:
        hours[start][end] = hours[end][start] = length
    for via, start, end in product(places, repeat=3):
        hours[start][end] = min(hours[start][end], hours[start][via] + hours[via][end])
    return tuple(map(tuple, hours))


def _city_faults(
    districts: tuple[District, ...],
    homes: tuple[Home, ...],
    chart: tuple[ChartRow, ...],
    roads: tuple[Road, ...],
) -> list[str]:
    letters, faults = PLACES[: len(DISTRICTS)], []
    if tuple(one.district for one in districts) != letters:
        faults.append("districts.csv needs the districts A to F, once each and in that order.")
    if sorted(row.rating for row in chart) != [district + 1 for district in DISTRICTS]:
        faults.append("chart.csv needs one row for each rating from 1 to 6.")
    stock = Counter(home.district for home in homes)
    faults += [
        f"homes.csv needs 1 to {LOTS} homes in {one}." for one in letters if not 0 < stock[one] <= LOTS
    ]
    faults += [f"homes.csv: there is no district {one}." for one in stock if one not in letters]
    faults += [f"homes.csv: {one.address} needs 1, 2 or 4 units." for one in homes if one.units not in KINDS]
    addresses = Counter(home.address.lower() for home in homes)
    faults += [f"homes.csv lists {address} twice." for address, rows in addresses.items() if rows > 1]
    for ends, rows in Counter(tuple(sorted(road[:2])) for road in roads).items():
        if rows > 1 or len(set(ends) & set(PLACES)) != 2:
            faults.append(f"roads.csv: list {ends[0]} to {ends[1]} once, between two of {', '.join(PLACES)}.")
    return faults


def _card_faults(renovations: tuple[Renovation, ...], events: tuple[EventCard, ...]) -> list[str]:
    names = Counter(one.name.lower() for one in renovations)
    faults = [f"renovations.csv lists {name} twice." for name, rows in names.items() if rows > 1]
    bound = {Effect.JOB_LOSS: (Scope.JOB,), Effect.RATE: (Scope.MARKET,), Effect.FORECLOSURE: (Scope.HOME,)}
    for event in events:
        scopes = bound.get(event.effect, (Scope.HOME, Scope.PLAYER, Scope.DISTRICT, Scope.EVERYONE))
        if event.scope not in scopes:
            faults.append(f"events.csv, {event}: {event.effect} needs the scope {' or '.join(scopes)}.")
        if event.target is not None and (
            event.scope is not Scope.DISTRICT or event.target - 1 not in DISTRICTS
        ):
            faults.append(f"events.csv, {event}: only a district has a target, its rating from 1 to 6.")
        if event.size < 1 and event.effect not in (Effect.RATE, Effect.VALUE):
            faults.append(f"events.csv, {event}: {event.effect} needs a size of 1 or more.")
    return faults
