"""A house, and the building code that says where each card may go."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from .components import BATHROOM, BEDROOM, KINDS, ROOM, STAIRCASE, Card, Kind

NARROWEST, WIDEST = 3, 5  # R22


class Frame(NamedTuple):
    """All that the building code needs to know of a house. Floors are numbered from 1."""

    floor: int = 1  # The top one, which the other fields describe.
    rooms: int = 0
    bathroom: bool = False
    staircase: bool = False
    width: int = 0  # R24, G12: 0 until a card upstairs fixes it.

    @property
    def complete(self) -> bool:
        """R22-R24, G10, G12"""
        return self.bathroom and self.rooms >= (self.width or NARROWEST)

    def complete_floors(self, stairs_on_top: bool = False) -> int:
        """R33, G10"""
        return self.floor - 1 + (self.complete and (self.staircase or not stairs_on_top))

    def takes(self, kind: Kind) -> bool:
        """R22, R24, R27, G11, G16: whether the top floor has a place for such a card."""
        if kind is STAIRCASE:
            return not self.staircase
        free = (self.width or WIDEST) - self.rooms
        return free > 1 or (free == 1 and (self.bathroom or kind is BATHROOM))


@lru_cache(maxsize=1024)
def floors_open(frame: Frame) -> dict[Kind, tuple[int, ...]]:
    """R25, R26, G10, G12: the floors on which each kind of card may be built."""
    upstairs = (frame.floor + 1,) if frame.complete and frame.staircase else ()
    return {kind: (frame.floor, *upstairs) if frame.takes(kind) else upstairs for kind in KINDS}


@lru_cache(maxsize=1024)
def frame_after(frame: Frame, kind: Kind, floor: int) -> Frame:
    if floor > frame.floor:
        frame = Frame(floor, width=frame.rooms)
    if kind is STAIRCASE:
        return frame._replace(staircase=True)
    return frame._replace(rooms=frame.rooms + 1, bathroom=frame.bathroom or kind is BATHROOM)


class House(NamedTuple):
    floors: tuple[tuple[Card, ...], ...] = ((),)  # From the ground up.
    frame: Frame = Frame()
    bedrooms: int = 0
    points: int = 0  # R31

    def with_card(self, card: Card, floor: int) -> House:
        """R21"""
        beside = self.floors[-1] if floor == self.frame.floor else ()
        return House(
            (*self.floors[: floor - 1], (*beside, card)),
            frame_after(self.frame, card.kind, floor),
            self.bedrooms + (card.kind is BEDROOM),
            self.points + card.points,
        )


@lru_cache(maxsize=1024)
def still_needed(frame: Frame, stairs_on_top: bool = False) -> tuple[Kind, ...]:
    """The fewest cards that make one more floor count. ROOM stands for any room at all."""
    if frame.complete_floors(stairs_on_top) == frame.floor:
        way_up = () if frame.staircase else (STAIRCASE,)
        return (*way_up, *still_needed(Frame(frame.floor + 1, width=frame.rooms), stairs_on_top))
    bathroom = () if frame.bathroom else (BATHROOM,)
    rooms = (ROOM,) * ((frame.width or NARROWEST) - frame.rooms - len(bathroom))
    return (*bathroom, *rooms, *((STAIRCASE,) if stairs_on_top and not frame.staircase else ()))


def cheapest_floor(frame: Frame, hand: Iterable[Card], stairs_on_top: bool) -> tuple[list[Card], list[Kind]]:
    """The cheapest plans in the hand that go towards one more floor, and the kinds that it lacks.

    This is the shortest path in the `next_floor` graph, found without networkx so that the board can show it.
    """
    spare, used, lacking = sorted(hand, key=lambda card: card.tokens), [], []
    for kind in still_needed(frame, stairs_on_top):
        fitting = [
            card for card in spare if card.kind is kind or (kind is ROOM and card.kind is not STAIRCASE)
        ]
        if fitting:
            spare.remove(fitting[0])
            used.append(fitting[0])
        else:
            lacking.append(kind)
    return used, lacking
