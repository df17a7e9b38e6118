"""How Cul de Sac ends, who wins, and what is plotted on the way."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...engine import Ending, Measure, replaceable
from .components import Room
from .home import Built
from .plumbing import Plumbing, survey
from .state import Street, multiplier, room_points

OUT_OF_ROOMS = Ending("out of rooms", "R32", "A player has no rooms left face down, so the homes are scored.")
LONGEST, CONNECTED = "Longest pipe", "Most connected"


class Award(NamedTuple):
    name: str
    floor: int  # Or 0, for the whole home.
    points: int
    claims: Sequence[int]  # By seat: segments in the trail, or structure points joined.

    @property
    def holders(self) -> list[int]:
        """Those with the best claim, if it is more than nothing."""
        best = max(self.claims)
        return [seat for seat, claim in enumerate(self.claims) if claim == best > 0]


def full_score(street: Street, floor: int, built: Built, material: str) -> int:
    """What the room scores once it is full of that material."""
    return room_points(street, built.room, material) * multiplier(street, floor)


@replaceable
def room_score(street: Street, floor: int, built: Built) -> int:
    """R33: a room scores only if all its structure points are filled."""
    return 0 if built.empty else full_score(street, floor, built, built.material)


@replaceable
def award_floors(street: Street) -> Sequence[int]:
    """R7, R8: there are award cards for floors 1, 2 and 3."""
    return 1, 2, 3


@replaceable
def longest_pipe(street: Street, plumbing: Plumbing) -> int:
    """G15: a floor's longest pipe is the most segments in a trail that uses none twice."""
    return survey(plumbing).longest


@replaceable
def connected_points(street: Street, plumbing: Plumbing) -> int:
    """G17: a floor's connected points are those in its largest network of pipe."""
    return survey(plumbing).connected


def awards(street: Street) -> list[Award]:
    return [*longest_pipe_awards(street), *most_connected_awards(street)]


@replaceable
def longest_pipe_awards(street: Street) -> list[Award]:
    """R37, R38, G16: the longest pipe on each floor with a card scores 7, times the floor's multiplier."""
    points, kind, homes = street.settings.pipe_award, street.settings.pipe_awards, street.homes
    if kind == "single":
        best = [max([0, *[longest_pipe(street, floor.plumbing) for floor in home.floors]]) for home in homes]
        return [Award(LONGEST, 0, points, best)]
    return [
        Award(
            LONGEST,
            floor,
            points * (multiplier(street, floor) if kind == "multiplied" else 1),
            [longest_pipe(street, home.floor(floor).plumbing) for home in homes],
        )
        for floor in award_floors(street)
    ]


@replaceable
def most_connected_awards(street: Street) -> list[Award]:
    """R36, R38, G17: the home with the most connected points, over all its floors, scores 7."""
    points, homes = street.settings.connected_award, street.homes
    if not street.settings.floor_cards:
        joined = [sum([connected_points(street, floor.plumbing) for floor in home.floors]) for home in homes]
        return [Award(CONNECTED, 0, points, joined)]
    return [
        Award(
            CONNECTED,
            floor,
            points * multiplier(street, floor),
            [connected_points(street, home.floor(floor).plumbing) for home in homes],
        )
        for floor in award_floors(street)
    ]


@replaceable
def award_share(street: Street, award: Award, seat: int) -> int:
    """G18: an award needs at least one run, and tied players split it, rounded down."""
    holders = award.holders
    return award.points // len(holders) if seat in holders else 0


def points_from_rooms(street: Street) -> list[int]:
    return [sum([room_score(street, *room) for room in home.rooms()]) for home in street.homes]


def points_from_awards(street: Street) -> list[int]:
    cards = awards(street)
    return [sum([award_share(street, award, seat) for award in cards]) for seat in street.seats]


@replaceable
def scores(street: Street) -> list[int]:
    """R39, G21: a home scores its rooms and its awards, and cash, stock and unbuilt rooms score nothing."""
    return [sum(parts) for parts in zip(points_from_rooms(street), points_from_awards(street), strict=True)]


@replaceable
def ranks(street: Street) -> list[tuple[int, int]]:
    """R39, G21: the most VP wins, and a tie goes to the most cash, and is then shared."""
    return [(score, street.cash[seat]) for seat, score in enumerate(scores(street))]


def score_parts(street: Street) -> list[dict[str, int]]:
    parts = [{"Rooms": rooms, LONGEST: 0, CONNECTED: 0} for rooms in points_from_rooms(street)]
    for award in awards(street):
        for seat, own in enumerate(parts):
            own[award.name] = own.get(award.name, 0) + award_share(street, award, seat)
    return parts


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
