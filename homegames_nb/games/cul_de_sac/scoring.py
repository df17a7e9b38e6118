"""How Cul de Sac ends, who wins, and what is plotted on the way."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...engine import Ending, Measure
from .components import Room
from .home import Built
from .plumbing import survey
from .state import Street, multiplier, room_points

OUT_OF_ROOMS = Ending("out of rooms", "R32", "A player has no rooms left face down, so the homes are scored.")
AWARD_FLOORS = (1, 2, 3)  # R7, R8
LONGEST, CONNECTED = "Longest pipe", "Most connected"


class Award(NamedTuple):
    name: str
    floor: int  # Or 0, for the whole home.
    points: int
    claims: Sequence[int]  # By seat: segments in the trail, or structure points joined.

    @property
    def holders(self) -> list[int]:
        """G18"""
        best = max(self.claims)
        return [seat for seat, claim in enumerate(self.claims) if claim == best > 0]

    def share(self, seat: int) -> int:
        """G18"""
        holders = self.holders
        return self.points // len(holders) if seat in holders else 0


def full_score(street: Street, floor: int, built: Built, material: str) -> int:
    """R34, R35, R38"""
    return room_points(street, built.room, material) * multiplier(street, floor)


def room_score(street: Street, floor: int, built: Built) -> int:
    """R33"""
    return 0 if built.empty else full_score(street, floor, built, built.material)


def awards(street: Street) -> list[Award]:
    return longest_pipe_awards(street) + most_connected_awards(street)


def longest_pipe_awards(street: Street) -> list[Award]:
    """R37, R38, G16"""
    points, kind, homes = street.settings.pipe_award, street.settings.pipe_awards, street.homes
    if kind == "single":
        best = [max([0, *[survey(floor.plumbing).longest for floor in home.floors]]) for home in homes]
        return [Award(LONGEST, 0, points, best)]
    return [
        Award(
            LONGEST,
            floor,
            points * (multiplier(street, floor) if kind == "multiplied" else 1),
            [survey(home.floor(floor).plumbing).longest for home in homes],
        )
        for floor in AWARD_FLOORS
    ]


def most_connected_awards(street: Street) -> list[Award]:
    """R36, R38, G17"""
    points, homes = street.settings.connected_award, street.homes
    if not street.settings.floor_cards:
        joined = [sum([survey(floor.plumbing).connected for floor in home.floors]) for home in homes]
        return [Award(CONNECTED, 0, points, joined)]
    return [
        Award(
            CONNECTED,
            floor,
            points * multiplier(street, floor),
            [survey(home.floor(floor).plumbing).connected for home in homes],
        )
        for floor in AWARD_FLOORS
    ]


def points_from_rooms(street: Street) -> list[int]:
    return [sum([room_score(street, *room) for room in home.rooms()]) for home in street.homes]


def points_from_awards(street: Street) -> list[int]:
    cards = awards(street)
    return [sum([award.share(seat) for award in cards]) for seat in street.seats]


def scores(street: Street) -> list[int]:
    """R39"""
    return [sum(parts) for parts in zip(points_from_rooms(street), points_from_awards(street), strict=True)]


def ranks(street: Street) -> list[tuple[int, int]]:
    """G21"""
    return [(score, street.cash[seat]) for seat, score in enumerate(scores(street))]


def score_parts(street: Street) -> list[dict[str, int]]:
    cards = awards(street)
    return [
        {"Rooms": rooms}
        | {name: sum(one.share(seat) for one in cards if one.name == name) for name in (LONGEST, CONNECTED)}
        for seat, rooms in enumerate(points_from_rooms(street))
    ]


def components(street: Street) -> Counter[Room]:
    """Every room. Money, material and pipe are in the ledger."""
    built = [one.room for home in street.homes for _, one in home.rooms()]
    return Counter(
        room for rooms in (street.undealt, *street.face_down, *street.face_up, built) for room in rooms
    )


def offers_taken(street: Street) -> list[int]:
    now = [one for one in street.contracts if one.round == street.round]
    return [sum(one.dollars for one in now if one.owner == seat) for seat in street.seats]


SERIES = (
    Measure("score", scores, "Score"),
    Measure("cash", lambda street: [street.cash[seat] for seat in street.seats], "Cash after buying"),
    Measure("top-up", lambda street: street.topped_up, "Dollars from the bank"),
    Measure("offered", lambda street: street.offered, "Dollars offered"),
    Measure("taken", offers_taken, "Dollars that rivals took"),
    Measure("rooms left", lambda street: [len(rooms) for rooms in street.face_down], "Rooms face down"),
    Measure("height", lambda street: [home.height for home in street.homes], "Floors"),
    Measure("room points", points_from_rooms, "VP from rooms"),
    Measure("award points", points_from_awards, "VP from awards"),
)

FLOWS = {
    "R10": "Set-up",
    "R12": "Top-ups",
    "R14": "Offers made",
    "R18": "Offers taken",
    "G6": "Offers returned",
    "R25": "Filling points",
    "R27": "Laying pipe",
    "R31": "Purchases",
}
