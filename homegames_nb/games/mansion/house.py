"""A house, and the building code that says where each card may go."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .components import BATHROOM, BEDROOM, ROOM, STAIRCASE, Card, Kind


class Frame(NamedTuple):
    """All that the building code needs to know of a house. Floors are numbered from 1."""

    floor: int = 1  # The top one, which the other fields describe.
    rooms: int = 0
    bathroom: bool = False
    staircase: bool = False
    width: int = 0  # R24, G12: 0 until a card upstairs fixes it.

    def complete_floors(self, code: Code | None = None) -> int:
        """Under that building code, or else the usual one."""
        code = code or Code()
        return self.floor - 1 + (code.complete(self) and (self.staircase or not code.stairs_on_top))

    def after(self, kind: Kind, floor: int) -> Frame:
        """With such a card on that floor."""
        _, rooms, bathroom, staircase, width = Frame(floor, width=self.rooms) if floor > self.floor else self
        is_stairs = kind is STAIRCASE
        return Frame(
            floor, rooms + (not is_stairs), bathroom or kind is BATHROOM, staircase or is_stairs, width
        )


class House(NamedTuple):
    floors: tuple[tuple[Card, ...], ...] = ((),)  # From the ground up.
    frame: Frame = Frame()
    bedrooms: int = 0
    points: int = 0  # Printed on its cards.

    def with_card(self, card: Card, floor: int) -> House:
        beside = self.floors[-1] if floor == self.frame.floor else ()
        return House(
            (*self.floors[: floor - 1], (*beside, card)),
            self.frame.after(card.kind, floor),
            self.bedrooms + (card.kind is BEDROOM),
            self.points + card.points,
        )


class Code(NamedTuple):
    """The numbers of the building code, and what follows from them."""

    narrowest: int = 3  # Rooms on a floor.
    widest: int = 5
    stairs_on_top: bool = False  # Whether the top floor needs a staircase to count.

    def complete(self, frame: Frame) -> bool:
        """Whether the top floor has a bathroom and all its rooms."""
        return frame.bathroom and frame.rooms >= (frame.width or self.narrowest)

    def takes(self, frame: Frame, kind: Kind) -> bool:
        """Whether the top floor has a place for such a card."""
        if kind is STAIRCASE:
            return not frame.staircase
        free = (frame.width or self.widest) - frame.rooms
        return free > 1 or (free == 1 and (frame.bathroom or kind is BATHROOM))

    def still_needed(self, frame: Frame) -> tuple[Kind, ...]:
        """The fewest cards that make one more floor count. ROOM stands for any room at all."""
        if frame.complete_floors(self) == frame.floor:
            way_up = () if frame.staircase else (STAIRCASE,)
            return (*way_up, *self.still_needed(Frame(frame.floor + 1, width=frame.rooms)))
        bathroom = () if frame.bathroom else (BATHROOM,)
        rooms = (ROOM,) * ((frame.width or self.narrowest) - frame.rooms - len(bathroom))
        return (*bathroom, *rooms, *((STAIRCASE,) if self.stairs_on_top and not frame.staircase else ()))

    def cheapest_floor(self, frame: Frame, hand: Iterable[Card]) -> tuple[list[Card], list[Kind]]:
        """The cheapest plans in the hand that go towards one more floor, and the kinds that it lacks.

        This is the shortest path in the `next_floor` graph, found without networkx so that the board can show it.
        """
        spare, used, lacking = sorted(hand, key=lambda card: card.tokens), [], []
        for kind in self.still_needed(frame):
            fitting = [
                card for card in spare if card.kind is kind or (kind is ROOM and card.kind is not STAIRCASE)
            ]
            if fitting:
                spare.remove(fitting[0])
                used.append(fitting[0])
            else:
                lacking.append(kind)
        return used, lacking
