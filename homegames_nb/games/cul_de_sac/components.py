"""Cul de Sac's rooms, as its table lists them, and the zones that hold them face down."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field as Limits

from ...engine import Deck, Hand, Unseen
from ...tables import TableError, repeated_names
from .cells import PLAIN, POINT, turns

MOST_PLAYERS = 4  # R1
FEWEST_ROOMS = 28  # R9
WOOD, STONE, PIPE = GOODS = ("wood", "stone", "pipe")  # R5, R6
MATERIALS = WOOD, STONE
SHAPES = {  # R3
    "I": "xxxx",
    "J": "x../xxx",
    "L": "..x/xxx",
    "O": "xx/xx",
    "S": ".xx/xx.",
    "T": "xxx/.x.",
    "Z": "xx./.xx",
}
_BACKS: dict[str, Any] = {shape: Unseen(shape) for shape in SHAPES}


class Room(NamedTuple):
    """R3, R4, G1. The plan goes row by row: "oxo/.x." is a T with a structure point at each end."""

    name: Annotated[str, Limits(min_length=1, max_length=24)]
    shape: Literal["I", "J", "L", "O", "S", "T", "Z"]
    plan: Annotated[str, Limits(min_length=1, max_length=12)]

    @property
    def points(self) -> int:
        return self.plan.count(POINT)

    def __str__(self) -> str:
        return self.name


def shape_of(room: Room | Unseen) -> str:
    """G3: known of any room, face up or down."""
    return str(room.back) if isinstance(room, Unseen) else room.shape


class FaceDown(Hand[Room]):
    """R9, G3: a player's rooms, in the order of their shapes. Each keeps its place in a view and in a redeal."""

    __slots__ = ()

    def back(self, card: Room) -> str:
        return shape_of(card)

    def masked(self, seat: int) -> Self:
        if seat == self.owner:
            return self.copy()
        backs = [_BACKS[room.shape] if type(room) is Room else room for room in self]
        return type(self)(backs, self.group, self.owner)


class Undealt(Deck[Room]):
    """G1: the rooms out of play. Anyone can work out their shapes, but not their points."""

    __slots__ = ()

    def back(self, card: Room) -> str:
        return shape_of(card)


@dataclass(frozen=True, slots=True)
class Components:
    rooms: tuple[Room, ...]

    def __repr__(self) -> str:
        return f"<{len(self.rooms)} rooms>"


def _fault(room: Room) -> str | None:
    outline = SHAPES[room.shape]
    if not re.fullmatch(r"[ox./]+", room.plan) or room.plan.replace(POINT, PLAIN) not in turns(outline):
        return (
            f"In rooms.csv, the plan of the {room} is not the shape {room.shape}. Write it like {outline}, "
            "with o in place of x for each structure point."
        )
    return None if room.points else f"In rooms.csv, the {room} has no structure point (R4). Mark one with o."


def assemble(rooms: tuple[Room, ...]) -> Components:
    faults = repeated_names("rooms", (room.name for room in rooms))
    faults += filter(None, map(_fault, rooms))
    if len(rooms) < FEWEST_ROOMS:
        faults.append(f"rooms.csv has {len(rooms)} rooms. It needs {FEWEST_ROOMS}, for four players (R9).")
    if faults:
        raise TableError("\n".join(faults))
    return Components(rooms)
