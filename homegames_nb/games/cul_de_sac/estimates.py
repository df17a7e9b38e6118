"""What the bots and the search reckon with: the time left, the pipe races, and who is ahead."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.rules import steady
from .plumbing import CUT_OFF, Plumbing, clear_runs, survey
from .scoring import award_floors, longest_pipe_awards, points_from_awards, points_from_rooms
from .state import Street, multiplier, open_runs, price, supports_needed
from .trails import Stretch


class Extension(NamedTuple):
    """More pipe on a floor: the run to begin with, the segments in all, and the longest trail after them."""

    first: Stretch
    segments: int
    longest: int


class Race(NamedTuple):
    """A way to gain on a longest-pipe award."""

    gain: float  # In VP a segment.
    floor: int
    extension: Extension


def rounds_left(street: Street) -> int:
    """After this one, if each player turns up one room a round."""
    return 0 if street.last_round else min(map(len, street.face_down)) or 1


@steady
def needs_feed(street: Street) -> bool:
    """Whether ground pipe must be joined to the tap."""
    return not open_runs(street, CUT_OFF)


@lru_cache(maxsize=256)
def best_run(plumbing: Plumbing, hydrant_feed: bool) -> tuple[Stretch, int, Plumbing] | None:
    """The run that lengthens the longest trail most, if any does, with that length and the plumbing after it."""
    runs, longest, best = clear_runs(plumbing, hydrant_feed), survey(plumbing).longest, None
    for run in plumbing.joined(runs) or runs:
        after = plumbing.with_run(run)
        if (length := survey(after).longest) > longest:
            longest, best = length, (run, length, after)
    return best


def extensions(plumbing: Plumbing, hydrant_feed: bool, most: int) -> list[Extension]:
    """Longer and longer trails, each with the best run added to the last, for up to `most` segments."""
    found: list[Extension] = []
    segments = 0
    while segments < most and (step := best_run(plumbing, hydrant_feed)):
        run, longest, plumbing = step
        if (segments := segments + run.segments) <= most:
            found.append(Extension(found[0].first if found else run, segments, longest))
    return found


def races(street: Street, seat: int, most: int) -> list[Race]:
    """On each floor, the best use of up to `most` segments, best first. A lead is safer the longer it is."""
    home, last, found = street.homes[seat], street.last_round, []
    feed = needs_feed(street)
    for award in longest_pipe_awards(street):
        claims = award.claims
        rival = max([*claims[:seat], *claims[seat + 1 :]])
        now = _hold(claims[seat] - rival, last) if claims[seat] else 0
        for floor in (award.floor,) if award.floor else award_floors(street):
            plumbing = home.floor(floor).plumbing
            if now == 1 or not plumbing.points or plumbing.segments + most < rival:
                continue  # The race is won, or out of reach.
            ways = [
                (award.points * (_hold(way.longest - rival, last) - now) / way.segments, floor, way)
                for way in extensions(plumbing, feed, most)
            ]
            if ways and (best := Race(*max(ways))).gain > 0:
                found.append(best)
    return sorted(found, reverse=True)


def _hold(lead: int, last_round: bool) -> float:
    """The share of an award that a lead of so many segments is likely to keep."""
    shares = (0.0, 0.45, 0.9, 0.97, 1.0) if last_round else (0.0, 0.3, 0.65, 0.85, 1.0)
    return shares[0 if lead < 0 else 4 if lead > 3 else lead + 1]


def standings(street: Street) -> list[float]:
    """The score so far and what a seat has to build on. The weights follow a regression on games of bots."""
    left, supports = rounds_left(street), supports_needed(street)
    rooms, awards = points_from_rooms(street), points_from_awards(street)
    found: list[float] = []
    for seat, home in enumerate(street.homes):
        reach = home.height + (home.floor(home.height).filled.bit_count() >= supports)
        ready = min(left, sum([room.points >= supports for room in street.face_up[seat]]))
        unfinished = sum([multiplier(street, floor) * one.room.points for floor, one in home.unfinished()])
        stock = sum([held * price(street, good) for good, held in street.stock(seat).items()])
        promise = 8 * reach + 11 * ready + 5 * len(street.face_down[seat]) + unfinished + stock
        found.append(rooms[seat] + (0.2 * awards[seat] + promise if left else awards[seat]))
    return found
