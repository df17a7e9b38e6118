"""A house in cross-section, with the places still to fill marked."""

from functools import lru_cache

from ...drawing.palette import GREEN, SKY, WHITE, tint
from ...drawing.svg import Box, Parts, circle, explained, joined, path, placed, polygon, rect
from .art import built, gap
from .components import BATHROOM, STAIRCASE, Card
from .house import Code, House

ROOF, LAWN, TALLEST_FLOOR, WIDEST_ROOM = 18, 7, 40, 40
CLOUD = "M-22 10a9 9 0 0 1 1-18a14 14 0 0 1 26-4a10 10 0 0 1 15 6a8 8 0 0 1 1 16z"


class Section:
    """Where each room of a house lies on its plot. The stairwell is the last column."""

    def __init__(self, house: House, code: Code, plot: Box) -> None:
        frame = house.frame
        self.rooms = frame.width or max(code.narrowest, frame.rooms + (not frame.bathroom))
        self.floors = frame.floor + (code.complete(frame) and frame.staircase)
        self.width = min(WIDEST_ROOM, (plot.width - 16) / (self.rooms + 1))
        self.height = min(TALLEST_FLOOR, (plot.height - ROOF - LAWN - 4) / self.floors)
        self.left = plot.cx - self.width * (self.rooms + 1) / 2
        self.ground = plot.bottom - LAWN

    def cell(self, floor: int, column: int) -> Box:
        return Box(
            self.left + self.width * column, self.ground - self.height * floor, self.width, self.height
        )


def _rooms(cards: tuple[Card, ...]) -> list[Card]:
    return [card for card in cards if card.kind is not STAIRCASE]


@lru_cache(maxsize=16)
def cross_section(house: House, code: Code, plot: Box, colour: str, complete: int) -> str:
    """The first `complete` floors get a tick."""
    section = Section(house, code, plot)
    top, right = section.cell(section.floors, 0), section.cell(1, section.rooms).right
    eaves = [(top.x - 6, top.y), (top.x + 22, top.y - ROOF), (right - 22, top.y - ROOF), (right + 6, top.y)]
    parts: list[Parts] = [
        rect(plot, tint(SKY, 13), None, radius=8),
        _clouds(plot),
        rect(Box(plot.x, section.ground, plot.width, LAWN), tint(GREEN, 60), None, radius=3),
        rect(Box(right - 36, top.y - ROOF - 4, 13, 12), colour, None, radius=1),
        polygon(eaves, colour),
        rect(Box(top.x, top.y, right - top.x, section.ground - top.y), radius=0),
    ]
    for floor, cards in enumerate((*house.floors, ())[: section.floors], 1):
        parts.append(_floor(section, floor, cards))
        if floor <= complete:
            x, y = right + 1, section.cell(floor, 0).cy
            tick = circle(x, y, 6, GREEN, WHITE), path(f"M{x - 3:.1f} {y:.1f}l2 3l4-5", WHITE, 1.5)
            parts.append(explained(f"Floor {floor} is complete", tick))
    return joined(parts)


def _clouds(plot: Box) -> Parts:
    places = ((0.26, 30, 0.8), (0.72, 64, 0.6))
    cloud = path(CLOUD, None, 0, tint(WHITE, 22))
    return [placed(plot.x + across * plot.width, plot.y + down, size, cloud) for across, down, size in places]


def _floor(section: Section, floor: int, cards: tuple[Card, ...]) -> Parts:
    rooms, stairwell = _rooms(cards), section.cell(floor, section.rooms)
    stairs = [built(card, stairwell) for card in cards if card.kind is STAIRCASE]
    dry = all(card.kind is not BATHROOM for card in rooms)
    return [
        [built(card, section.cell(floor, column)) for column, card in enumerate(rooms)],
        [
            gap(BATHROOM if dry and column == section.rooms - 1 else None, section.cell(floor, column))
            for column in range(len(rooms), section.rooms)
        ],
        stairs or gap(STAIRCASE, stairwell),
    ]
