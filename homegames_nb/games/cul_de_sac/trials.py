"""Finished games measured home by home, to set beside the formulas."""

from collections.abc import Iterable
from typing import NamedTuple

from ...engine import Game, HomegamesError
from .scoring import points_from_awards, points_from_rooms, room_score
from .state import multiplier


class Outcome(NamedTuple):
    """One home at the end of a game."""

    height: int
    rooms: int
    room_points: int
    if_flat: int  # What the same rooms, filled alike, would score with no multiplier.
    award_points: int
    won: float
    rounds: int
    from_bank: int  # The starting cash and the top-ups, before the last round.


def outcomes(games: Iterable[Game]) -> list[Outcome]:
    found = []
    for game in games:
        if not (result := game.result):
            raise HomegamesError("Give games that are over, such as run.replay(0).")
        street = game.view(None)
        rooms, awards = points_from_rooms(street), points_from_awards(street)
        gifts = [one for one in street.transfers() if one.rule in ("R10", "R12") and one.round < game.round]
        for seat, home in enumerate(street.homes):
            built = home.rooms()
            flat = sum(
                room_score(street, floor, one) // (multiplier(street, floor) or 1) for floor, one in built
            )
            bank = sum(one.amount for one in gifts if one.target == seat)
            found.append(
                Outcome(
                    home.height,
                    len(built),
                    rooms[seat],
                    flat,
                    awards[seat],
                    result.share(seat),
                    game.round,
                    bank,
                )
            )
    return found
