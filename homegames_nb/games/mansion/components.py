"""Mansion's tokens and plan cards, as its table lists them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field as Limits

from ...engine.wording import counted, listed
from ...tables import TableError, repeated_names

MATERIALS = ("wood", "marble", "plumbing")  # R2
GOODS = (*MATERIALS, "coins")
AREAS = (*MATERIALS, "plans")  # R8
MOST_PLAYERS = 4  # R1
COINS_IN_THE_BOX = 30  # R2
FEWEST_PLANS = 38  # Enough for the largest deal that the settings allow.

Tokens = tuple[int, ...]  # So much of each material, in the order of MATERIALS.


class Kind(StrEnum):
    """G1"""

    BATHROOM = "bathroom"
    BEDROOM = "bedroom"
    ROOM = "room"
    STAIRCASE = "staircase"


BATHROOM, BEDROOM, ROOM, STAIRCASE = KINDS = tuple(Kind)


class Card(NamedTuple):
    """R21, G1: a plan. No two have the same name."""

    name: Annotated[str, Limits(min_length=1, max_length=30)]
    kind: Kind
    wood: Annotated[int, Limits(ge=0, le=12)]
    marble: Annotated[int, Limits(ge=0, le=12)]
    plumbing: Annotated[int, Limits(ge=0, le=12)]
    points: Annotated[int, Limits(ge=0, le=99)]

    @property
    def cost(self) -> Tokens:
        return self.wood, self.marble, self.plumbing

    @property
    def tokens(self) -> int:
        return self.wood + self.marble + self.plumbing

    def dearer(self, extra: int) -> Card:
        return self._replace(
            wood=self.wood + extra, marble=self.marble + extra, plumbing=self.plumbing + extra
        )

    def __str__(self) -> str:
        return self.name


def amounts_in_words(amounts: Iterable[int]) -> list[str]:
    """Materials, and then any coins, leaving out those of which there are none."""
    return [
        counted(amount, "coin") if unit == "coins" else f"{amount} {unit}"
        for unit, amount in zip(GOODS, amounts, strict=False)
        if amount
    ]


def tokens_in_words(tokens: Tokens) -> str:
    return listed(amounts_in_words(tokens)) or "nothing"


def named(name: str, cards: Iterable[Card]) -> Card:
    for card in cards:
        if card.name == name:
            return card
    raise KeyError(f"There is no plan called {name} here.")


@dataclass(frozen=True, slots=True)
class Components:
    plans: tuple[Card, ...]

    def __repr__(self) -> str:
        return f"<{len(self.plans)} plans>"


def assemble(plans: tuple[Card, ...]) -> Components:
    faults = repeated_names("plans", (card.name for card in plans))
    if len(plans) < FEWEST_PLANS:
        faults.append(f"plans.csv has {len(plans)} plans. It needs {FEWEST_PLANS}, for the largest deal.")
    kinds = {card.kind for card in plans}
    if BATHROOM not in kinds:
        faults.append("plans.csv has no bathroom, so no floor could be completed (R23).")
    if STAIRCASE not in kinds:
        faults.append("plans.csv has no staircase, so nobody could build upstairs (R27).")
    if faults:
        raise TableError("\n".join(faults))
    return Components(plans)
