"""Archideck's cards, as its tables list them and as the rules use them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from pydantic import Field as Limits

from ...engine.wording import listed
from ...tables import TableError

MATERIALS = ("Lumber", "Brick", "Cement", "Steel", "Plastic", "Land", "Water")  # R2
LEVELS = (1, 2, 3)  # R19
FEWEST_EXTRAS = 10  # Besides any Building Codes: the most random stacks that the settings allow.

Name = Annotated[str, Limits(min_length=1, max_length=24)]
Cost = Annotated[int, Limits(ge=1, le=20)]
Small = Annotated[int, Limits(ge=0, le=20)]
Names = tuple[str, ...]  # Of cards.


class Kind(StrEnum):
    MATERIAL = "material"
    PRODUCTION = "production"
    SCORING = "scoring"
    STRUCTURE = "structure"
    DEVELOPMENT = "development"
    JUNK = "junk"


class Effect(StrEnum):
    """R23-R27, G7"""

    DRAW = "draw"
    WEATHERPROOF = "weatherproof"
    TOOLKIT = "toolkit"
    COMPOST = "compost"
    CODES = "codes"
    CONVERT = "convert"
    DISCOUNT = "discount"
    RECOVER = "recover"
    KEEP = "keep"


MATERIAL, PRODUCTION, SCORING, STRUCTURE, DEVELOPMENT, JUNK = Kind
DRAW, WEATHERPROOF, TOOLKIT, COMPOST, CODES, CONVERT, DISCOUNT, RECOVER, KEEP = Effect


class Basic(NamedTuple):
    """R17: a row of basics.csv. `needs` names the materials in its cost, with spaces between."""

    name: Name
    track: Literal["production", "scoring"]
    level: Annotated[int, Limits(ge=1, le=3)]
    cost: Cost
    needs: str
    operating: Small
    points: Small
    output: Small
    copies: Cost


class Extra(NamedTuple):
    """R22, G7: a row of extras.csv."""

    name: Name
    kind: Literal["structure", "development"]
    cost: Cost
    needs: str
    operating: Small
    points: Small
    effect: Effect
    amount: Annotated[int, Limits(ge=1, le=3)]
    copies: Cost


@dataclass(frozen=True, slots=True)
class Card:
    """Any card. Hands, piles and yards hold only its name."""

    name: str
    kind: Kind
    cost: int  # In units, counting the materials that it `needs`.
    copies: int  # G8: for each player.
    needs: tuple[str, ...] = ()
    operating: int = 0
    points: int = 0
    effect: Effect | None = None
    amount: int = 0  # The size of its effect, or a production structure's output.
    level: int = 0
    below: str = ""  # R21: what an upgrade to it trashes.

    @property
    def is_structure(self) -> bool:
        return self.kind in (PRODUCTION, SCORING, STRUCTURE)


RUBBLE = Card("Rubble", JUNK, cost=0, copies=0)  # G1


def cards_in_words(names: Iterable[str]) -> str:
    """A list of cards, with the copies of each counted."""
    counts = Counter(names).items()
    return listed(name if count == 1 else f"{name} ×{count}" for name, count in counts) or "nothing"


@dataclass(frozen=True, slots=True)
class Components:
    production: tuple[Card, ...]  # Each track from level 1 up.
    scoring: tuple[Card, ...]
    extras: tuple[Card, ...]
    named: tuple[str, ...]  # The materials in the tracks' costs, production's first.

    def __repr__(self) -> str:
        return f"<two tracks and {len(self.extras)} random cards>"


def assemble(basics: tuple[Basic, ...], extras: tuple[Extra, ...]) -> Components:
    if faults := _faults(basics, extras):
        raise TableError("\n".join(faults))
    production, scoring = _track(basics, PRODUCTION), _track(basics, SCORING)
    named = dict.fromkeys(name for card in production + scoring for name in card.needs)
    return Components(production, scoring, tuple(map(_extra, extras)), tuple(named))


def _needs(row: Basic | Extra) -> tuple[str, ...]:
    return tuple(row.needs.title().split())


def _card(row: Basic | Extra, kind: Kind) -> Card:
    return Card(row.name, kind, row.cost, row.copies, _needs(row), row.operating, row.points)


def _extra(row: Extra) -> Card:
    return replace(_card(row, Kind(row.kind)), effect=row.effect, amount=row.amount)


def _track(basics: tuple[Basic, ...], kind: Kind) -> tuple[Card, ...]:
    rows = sorted((row for row in basics if row.track == kind), key=lambda row: row.level)
    return tuple(
        replace(_card(row, kind), amount=row.output, level=row.level, below=below)
        for row, below in zip(rows, ("", rows[0].name, rows[1].name), strict=True)
    )


def _faults(basics: tuple[Basic, ...], extras: tuple[Extra, ...]) -> list[str]:
    rows: tuple[Basic | Extra, ...] = (*basics, *extras)
    names = Counter([*MATERIALS, *(row.name for row in rows)])
    faults = [f"{count} cards are called {name}. Rename one." for name, count in names.items() if count > 1]
    for track in (PRODUCTION, SCORING):
        if tuple(sorted(row.level for row in basics if row.track == track)) != LEVELS:
            faults.append(f"basics.csv needs one {track} structure of each level, 1, 2 and 3 (R19).")
    for row in rows:
        needs = _needs(row)
        if not set(needs) <= set(MATERIALS) or len(set(needs)) < len(needs) or not 1 <= len(needs) <= 3:
            faults.append(f"{row.name} needs {row.needs!r}. Name 1 to 3 of {listed(MATERIALS)}, once each.")
        elif len(needs) > row.cost:
            faults.append(f"{row.name} names {len(needs)} materials, so it must cost at least that (G2).")
    for basic in basics:
        if basic.track == PRODUCTION and not basic.output:
            faults.append(f"{basic.name} is on the production track, so it needs an output (G4).")
        if basic.track == SCORING and not basic.points:
            faults.append(f"{basic.name} is on the scoring track, so it needs points (R20).")
    for extra in extras:
        if extra.amount > 1 and extra.effect not in (DRAW, WEATHERPROOF, DISCOUNT, KEEP):
            faults.append(f"{extra.name} has the effect {extra.effect}, whose amount is always 1.")
    if (others := sum(row.effect is not CODES for row in extras)) < FEWEST_EXTRAS:
        faults.append(f"extras.csv has {others} cards besides Building Codes. It needs {FEWEST_EXTRAS}.")
    return faults
