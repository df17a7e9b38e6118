"""How the bots price the market for rooms. Worth is in dollars, and goes only by what everyone can see."""

from collections.abc import Sequence
from typing import NamedTuple

from .state import Street, supports_needed

WORTH = (8.0, 3.5, 1.6)  # Of one more room: if it is needed now, in the next round, or later.
PULL = 6.0  # How many times likelier an offer is to be taken, for each dollar more.
RELUCTANCE = 0.3  # And how much likelier, if its owner needs the room now.


class Prospect(NamedTuple):
    """What an offer is likely to come to."""

    any_room: float  # The chance that at least one is turned up.
    rooms: float
    dollars: float  # Taken from rivals, less those that they take.


def slack(street: Street, seat: int) -> int:
    """The rounds for which the seat can go on adding floors without another room."""
    home, supports = street.homes[seat], supports_needed(street)
    ready = sum([room.points >= supports for room in street.face_up[seat]])
    if home.height:
        return ready + (home.floor(home.height).filled.bit_count() < supports)
    return ready + (not street.wood[seat] and not street.stone[seat])


def room_worth(slack: int) -> float:
    return WORTH[min(slack, len(WORTH) - 1)]


def spread(total: int, rooms: int) -> tuple[int, ...]:
    """A total shared as evenly as can be among up to so many rooms, largest first."""
    rooms = min(rooms, total)
    return tuple([total // rooms + (place < total % rooms) for place in range(rooms)])


def pull(dollars: int, slack: int) -> float:
    """How strongly an offer draws a chooser."""
    return PULL ** min(dollars, 20) * (1 if slack else RELUCTANCE)


class Market:
    """The offers as one seat expects them to stand. A rival who is yet to offer is given a usual one."""

    def __init__(self, street: Street, seat: int) -> None:
        self.seat, self.cash, self.slack = seat, street.cash[seat], slack(street, seat)
        self.left: dict[int, int] = {}  # Each rival's cash after offering.
        self.offers: list[tuple[int, int, float]] = []  # The owner, the dollars and the pull.
        for rival in street.clockwise(seat)[1:]:
            spare, made = slack(street, rival), [dollars for dollars in street.offers[rival] if dollars]
            guess = [] if made else [2, 1] if spare else [2, 2]
            self.left[rival] = street.cash[rival] - sum(guess)
            self.offers += [(rival, dollars, pull(dollars, spare)) for dollars in made or guess]

    def prospect(self, amounts: Sequence[int]) -> Prospect:
        """Each chooser, poorest first, takes a share of every open offer in proportion to its pull."""
        seat, left = self.seat, {**self.left, self.seat: self.cash - sum(amounts)}
        offers = self.offers + [(seat, dollars, pull(dollars, self.slack)) for dollars in amounts]
        still_open = [1.0] * len(offers)
        none, rooms, income = 1.0, 0.0, 0.0
        for chooser in sorted(left, key=left.__getitem__):
            choices, total, mine = [], 1e-9, 0.0
            for place, (owner, dollars, strength) in enumerate(offers):
                if owner != chooser:
                    weight = strength * still_open[place] ** 2
                    choices.append((place, owner, dollars, weight))
                    total += weight
            for place, owner, dollars, weight in choices:
                share = min(weight / total, still_open[place])
                still_open[place] -= share
                if owner == seat:
                    mine += share
                    income -= share * dollars
                elif chooser == seat:
                    income += share * dollars
            none, rooms = none * (1 - mine), rooms + mine
        return Prospect(1 - none, rooms, income)
