"""R36-R45: how one department's customers are dealt out."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import replaceable
from ...mechanisms.auctions import ranked
from .components import DEPARTMENTS
from .reputation import COMMENDATION, COMPLAINT, after
from .state import Retail


class Deal(NamedTuple):
    """The lists go by seat."""

    served: list[int]
    refused: list[int]
    by_reputation: int
    discarded: int


@replaceable
def complaints(retail: Retail, seat: int, refused: int) -> int:
    """R41: the black cubes for turning so many customers of one kind away."""
    return refused


@replaceable
def precedence(retail: Retail, seat: int, kind: int) -> int:
    """R43: in an uneven deal, the highest is served first."""
    return retail.shops[seat].reputation[kind].score


def deal(retail: Retail, kind: int, room: Sequence[int]) -> Deal:
    """R36, R37, R41-R45, R47, G9, G15, G16. `room` is each seat's reachable cubes."""
    pool = retail.market[0].customers[kind]
    share = pool // len(room)
    served = [share if cubes > share else cubes for cubes in room]
    refused = [share - placed for placed in served]
    for seat, turned_away in enumerate(refused if share else ()):
        if turned_away:
            react(retail, seat, kind, COMPLAINT, complaints(retail, seat, turned_away))
        else:
            react(retail, seat, kind, COMMENDATION)
    pool -= sum(served)
    takers = [seat for seat in retail.seats if room[seat] > share]
    while takers and pool >= len(takers):
        for seat in takers:
            served[seat] += 1
        pool -= len(takers)
        takers = [seat for seat in takers if room[seat] > served[seat]]
    favoured = _short_lap(retail, kind, takers, pool) if takers and pool else []
    for seat in favoured:
        served[seat] += 1
    return Deal(served, refused, len(favoured), pool - len(favoured))


def _short_lap(retail: Retail, kind: int, takers: list[int], pool: int) -> list[int]:
    """R43, R44, G15"""
    favoured: list[int] = []
    for tied in ranked({seat: precedence(retail, seat, kind) for seat in takers}):
        if len(favoured) + len(tied) > pool:
            retail.note(
                "R44",
                "A tie in reputation loses {} of the {} customers.",
                pool - len(favoured),
                DEPARTMENTS[kind],
            )
            break
        favoured += tied
    for seat in favoured:
        retail.note("R43", "{:who} gets one more {} customer, by reputation.", seat, DEPARTMENTS[kind])
    return favoured


def react(retail: Retail, seat: int, kind: int, cube: int, times: int = 1) -> None:
    """R46-R52"""
    board = retail.shops[seat].reputation
    old = board[kind]
    new = board[kind] = after(old, cube, times)
    if new.locked and (not old.locked or new.score != old.score):
        retail.note("R50", "{:who}'s name for {} locks at {:+}.", seat, DEPARTMENTS[kind], new.score)
    elif old.locked and not new.locked:
        retail.note("R51", "{:who}'s name for {} unlocks.", seat, DEPARTMENTS[kind])
