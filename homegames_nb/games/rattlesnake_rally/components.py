"""Rattlesnake Rally's Track cards and Parts cards, as its tables list them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field as Limits

from ...engine.wording import listed
from ...tables import TableError

# The tables must be large enough for these.
DEALT = 15  # R7
BRANCHES = 3  # R13
MOST_PLAYERS = 6  # G1
ROUTES_ON_A_CARD = range(2, 5)


class Part(StrEnum):
    """R2"""

    ENGINE = "engine"
    TIRES = "tires"
    SHOCKS = "shocks"
    BRAKES = "brakes"
    NITROS = "nitros"


PARTS = tuple(Part)
NAMES = {part: part.capitalize() for part in PARTS}


def in_words(parts: tuple[Part, ...], cash: int = 0) -> str:
    """Cash and cards as a person would list them."""
    counts = {NAMES[part]: parts.count(part) for part in parts}
    things = [name if count == 1 else f"{count} × {name}" for name, count in counts.items()]
    return listed([f"${cash}", *things] if cash else things) or "nothing"


class Pick(NamedTuple):
    """R14: a route, named by its part, and how many cards go on it. None in its place is a push."""

    part: Part
    cards: int


@lru_cache(maxsize=128)
def picks_of(part: Part, most: int) -> tuple[Pick, ...]:
    """One for each number of cards, from 1 to `most`."""
    return tuple(Pick(part, cards) for cards in range(1, most + 1))


class PartRow(NamedTuple):
    """G3"""

    part: Part
    copies: Annotated[int, Limits(ge=0, le=200)]


class RouteRow(NamedTuple):
    """G4. The rows that share a name are one Track card."""

    card: Annotated[str, Limits(min_length=1, max_length=40)]
    part: Part
    time: Annotated[int, Limits(ge=1, le=9)]
    flags: Annotated[int, Limits(ge=0, le=12)]


class Route(NamedTuple):
    """R3"""

    part: Part
    time: int
    flags: int


class TrackCard(NamedTuple):
    name: str
    routes: tuple[Route, ...]

    def route(self, part: Part) -> Route:
        """G5: the part identifies the route."""
        for route in self.routes:
            if route.part == part:
                return route
        raise KeyError(f"No route through {self.name} takes {part}.")

    def with_extra(self, flags: int) -> TrackCard:
        return self._replace(
            routes=tuple(route._replace(flags=max(0, route.flags + flags)) for route in self.routes)
        )

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Components:
    track: tuple[TrackCard, ...]
    parts: tuple[Part, ...]

    def __repr__(self) -> str:
        return f"<{len(self.track)} Track cards, {len(self.parts)} Parts cards>"


def assemble(track: tuple[RouteRow, ...], parts: tuple[PartRow, ...]) -> Components:
    routes: dict[str, list[Route]] = {}
    for row in track:
        routes.setdefault(row.card, []).append(Route(row.part, row.time, row.flags))
    components = Components(
        track=tuple(TrackCard(name, tuple(ways)) for name, ways in routes.items()),
        parts=tuple(row.part for row in parts for _ in range(row.copies)),
    )
    if faults := _faults(components):
        raise TableError("\n".join(faults))
    return components


def _faults(components: Components) -> list[str]:
    faults = []
    if len(components.track) < BRANCHES:
        faults.append(f"track.csv needs at least {BRANCHES} cards, to lay out a leg.")
    for name, routes in components.track:
        if len(routes) not in ROUTES_ON_A_CARD:
            faults.append(f"track.csv: {name} needs 2 to 4 routes, not {len(routes)}.")
        for part, count in Counter(route.part for route in routes).items():
            if count > 1:
                faults.append(f"track.csv: {name} has {count} routes for {part}. Each needs its own part.")
    if not any(route.flags for card in components.track for route in card.routes):
        faults.append("track.csv has no flags, so nobody could score.")
    if len(components.parts) < DEALT * MOST_PLAYERS:
        faults.append(
            f"parts.csv has {len(components.parts)} cards. It needs {DEALT * MOST_PLAYERS}, "
            f"to deal {DEALT} to each of {MOST_PLAYERS} players."
        )
    return faults
