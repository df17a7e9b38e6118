"""Lemon Aid's damage dice and repair cards."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field as Limits

from ...engine.wording import counted
from ...tables import TableError

T = TypeVar("T")

DICE = 4  # R2
SIDES = 6  # R2
FEWEST_CARDS = 7  # R11: the first turn of six players.


class Face(StrEnum):
    """R2, G1"""

    FLAT = "flat"
    OIL = "oil"
    RAD = "rad"
    DENT = "dent"
    CHECK = "check"


class Repair(StrEnum):
    """R5"""

    TIRE = "tire"
    OIL = "oil"
    FLUSH = "flush"
    PAINT = "paint"


Repairs = tuple[Repair, ...]

REPAIRS = tuple(Repair)
FIXES = {Repair.TIRE: Face.FLAT, Repair.OIL: Face.OIL, Repair.FLUSH: Face.RAD, Repair.PAINT: Face.DENT}  # R6
CURES = {face: repair for repair, face in FIXES.items()}
NAMES = {repair: repair.capitalize() for repair in REPAIRS}


def die_faces(checks: int) -> tuple[Face, ...]:
    """G1: the kinds of damage in turn, on as many sides as the checks leave."""
    return (*FIXES.values(), *FIXES.values())[: SIDES - checks] + (Face.CHECK,) * checks


class CardRow(NamedTuple):
    """G2"""

    name: Annotated[str, Limits(min_length=1, max_length=40)]
    repair: Repair
    copies: Annotated[int, Limits(ge=0, le=100)]


class Card(NamedTuple):
    """R5. The name is only for colour."""

    repair: Repair
    name: str

    def __str__(self) -> str:
        return self.repair.capitalize()


Cards = tuple[Card, ...]


def claimed(claim: Repair | int) -> str:
    """What a creditor asks for, in words."""
    return f"one {NAMES[claim]}" if isinstance(claim, Repair) else counted(claim, "token")


def without(held: tuple[T, ...], gone: tuple[T, ...]) -> tuple[T, ...]:
    """The cards or tokens that are left."""
    left = list(held)
    for piece in gone:
        left.remove(piece)
    return tuple(left)


@lru_cache(maxsize=512)
def kinds_of(cards: Cards) -> Repairs:
    return tuple([card.repair for card in cards])


@lru_cache(maxsize=1024)
def repairs_for(dice: tuple[Face, ...]) -> Repairs:
    """R6: the repair that each damaged die calls for, sorted."""
    return tuple(sorted(CURES[face] for face in dice if face is not Face.CHECK))


def after_repairs(dice: tuple[Face, ...], cards: Repairs) -> tuple[Face, ...]:
    """R25: a card turns every die of its kind to a check."""
    check = Face.CHECK
    return tuple([check if CURES.get(face) in cards else face for face in dice])


def unmet(needs: Repairs, cards: Repairs) -> Repairs:
    """R25: a card meets every need of its kind."""
    return tuple([repair for repair in needs if repair not in cards]) if cards else needs


def of_use(cards: Repairs, needs: Repairs) -> Repairs:
    """Each kind of these cards that is needed."""
    return tuple({repair: None for repair in cards if repair in needs})


@dataclass(frozen=True, slots=True)
class Components:
    cards: Cards

    def __repr__(self) -> str:
        return f"<{len(self.cards)} repair cards>"


def assemble(repairs: tuple[CardRow, ...]) -> Components:
    cards = tuple(Card(row.repair, row.name) for row in repairs for _ in range(row.copies))
    faults = [
        f"repairs.csv has no {repair} card, so {FIXES[repair]} damage could never be fixed."
        for repair in REPAIRS
        if all(card.repair is not repair for card in cards)
    ]
    if len(cards) < FEWEST_CARDS:
        faults.append(
            f"repairs.csv has {len(cards)} cards. It needs {FEWEST_CARDS}, for a turn of six players."
        )
    if faults:
        raise TableError("\n".join(faults))
    return Components(cards)
