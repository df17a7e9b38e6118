"""Europoly's board, shares and cards, as its tables list them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field as Limits

from ...tables import TableError


class Colour(StrEnum):
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"


class Kind(StrEnum):
    START = "start"
    PROPERTY = "property"
    INCOME = "income"
    CARD = "card"
    TRAIN = "train"
    AIRPORT = "airport"
    AUCTION = "auction"
    JAIL = "jail"


FIELD_NAMES = {
    Kind.START: "Start",
    Kind.INCOME: "Income",
    Kind.CARD: "a Card field",
    Kind.TRAIN: "a train",
    Kind.AIRPORT: "an airport",
    Kind.AUCTION: "Auction",
    Kind.JAIL: "Jail",
}


class Property(NamedTuple):
    """R2-R5. The rules know a property by its place in this table."""

    colour: Colour
    number: Annotated[int, Limits(ge=1, le=3)]
    city: Annotated[str, Limits(min_length=1, max_length=40)]
    shares: Annotated[int, Limits(ge=1, le=8)]
    price: Annotated[int, Limits(ge=1, le=10_000_000)]

    def __str__(self) -> str:
        return f"{self.city} ({self.colour} {self.number})"


class Field(NamedTuple):
    """G3. Only a property field has a colour and a number."""

    field: Annotated[int, Limits(ge=0, lt=60)]
    kind: Kind
    colour: Colour | None
    number: int | None


class CardRow(NamedTuple):
    """G4. A card with no colours gives +1 die."""

    first: Colour | None
    second: Colour | None
    copies: Annotated[int, Limits(ge=0, le=100)]


class Card(NamedTuple):
    first: Colour | None
    second: Colour | None

    def __str__(self) -> str:
        return f"{self.first}/{self.second}" if self.first else "+1 die"


DIE_CARD = Card(None, None)


@dataclass(frozen=True, slots=True)
class Components:
    properties: tuple[Property, ...]
    colours: tuple[Colour, ...]  # By property.
    same_colour: tuple[tuple[int, ...], ...]  # For each property, the others of its colour.
    cards: tuple[Card, ...]
    kinds: tuple[Kind, ...]  # By field.
    names: tuple[str, ...]  # By field.
    sold_on: dict[int, int]  # The property sold on each property field.
    next_station: dict[int, int]  # R26
    flights: dict[int, tuple[int, ...]]  # R28: the fields that each airport reaches.
    start: int
    jail: int

    def __repr__(self) -> str:
        return f"<{len(self.kinds)} fields, {len(self.properties)} properties, {len(self.cards)} cards>"


def assemble(
    properties: tuple[Property, ...], board: tuple[Field, ...], cards: tuple[CardRow, ...]
) -> Components:
    board = tuple(sorted(board, key=lambda field: field.field))
    if faults := _faults(properties, board, cards):
        raise TableError("\n".join(faults))
    kinds = tuple(field.kind for field in board)
    index = {(one.colour, one.number): place for place, one in enumerate(properties)}
    sold_on = {
        field.field: index[field.colour, field.number] for field in board if field.colour and field.number
    }
    stretches = {start: _up_to_the_next(kinds, start) for start in range(len(kinds))}
    return Components(
        properties=properties,
        colours=tuple(one.colour for one in properties),
        same_colour=tuple(
            tuple(
                place for place, other in enumerate(properties) if other.colour is one.colour and other != one
            )
            for one in properties
        ),
        cards=tuple(Card(row.first, row.second) for row in cards for _ in range(row.copies)),
        kinds=kinds,
        names=tuple(
            str(properties[sold_on[n]]) if n in sold_on else FIELD_NAMES[kind] for n, kind in enumerate(kinds)
        ),
        sold_on=sold_on,
        next_station={start: way[-1] for start, way in stretches.items() if kinds[start] is Kind.TRAIN},
        flights={
            start: tuple(field for field in way if field in sold_on)
            for start, way in stretches.items()
            if kinds[start] is Kind.AIRPORT
        },
        start=kinds.index(Kind.START),
        jail=kinds.index(Kind.JAIL),
    )


def _up_to_the_next(kinds: tuple[Kind, ...], start: int) -> list[int]:
    """The fields after this one, as far as the next of its kind."""
    onward = [(start + step) % len(kinds) for step in range(1, len(kinds) + 1)]
    return onward[: [kinds[field] for field in onward].index(kinds[start]) + 1]


def _faults(
    properties: tuple[Property, ...], board: tuple[Field, ...], cards: tuple[CardRow, ...]
) -> list[str]:
    listed = Counter((one.colour, one.number) for one in properties)
    faults = [f"properties.csv lists {colour} {n} twice." for (colour, n), rows in listed.items() if rows > 1]
    cities = Counter(one.city.lower() for one in properties)
    faults += [f"properties.csv has the city {city} twice." for city, rows in cities.items() if rows > 1]
    if len(board) < 16 or [field.field for field in board] != list(range(len(board))):
        faults.append("board.csv needs 16 to 60 fields, numbered 0, 1, 2... with none missing or repeated.")
    for kind in (Kind.START, Kind.JAIL):
        if sum(field.kind is kind for field in board) != 1:
            faults.append(f"board.csv needs exactly one field of the kind {kind}.")
    for field in board:
        if field.kind is Kind.PROPERTY and (field.colour, field.number) not in listed:
            faults.append(f"board.csv, field {field.field}: no property is {field.colour} {field.number}.")
        if field.kind is not Kind.PROPERTY and (field.colour or field.number):
            faults.append(f"board.csv, field {field.field}: only a property has a colour and a number.")
    for row in cards:
        if (row.first is None) != (row.second is None) or (row.first and row.first is row.second):
            faults.append(
                f"cards.csv: the {row.first or row.second} card needs two colours; a die card, none."
            )
    return faults
