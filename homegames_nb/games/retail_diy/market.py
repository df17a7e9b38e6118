"""How one department's customers are dealt out, and what that does to reputations."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import replaceable
from ...mechanisms.auctions import ranked
from . import events
from .components import DEPARTMENTS
from .reputation import COMMENDATION, COMPLAINT, Reputation
from .state import Retail, equal_share


class Deal(NamedTuple):
    """The lists go by seat."""

    served: list[int]
    refused: list[int]
    by_reputation: int
    discarded: int


@replaceable
def deal(retail: Retail, kind: int, room: Sequence[int]) -> Deal:
    """R37, R41, R42, R45, G15, G16: stores place their shares, and the rest go one each a lap to those with `room`."""
    pool = retail.market[0].customers[kind]
    share = max(0, equal_share(retail, pool))
    served = [share if cubes > share else cubes for cubes in room]
    refused = [share - placed for placed in served]
    for seat, turned_away in enumerate(refused if share else ()):
        if turned_away:
            react(retail, seat, kind, COMPLAINT, complaints(retail, seat, turned_away))
        else:
            react(retail, seat, kind, COMMENDATION, commendations(retail, seat, share))
    pool = max(0, pool - sum(served))
    takers = [seat for seat in retail.seats if room[seat] > share]
    while takers and pool >= len(takers):
        for seat in takers:
            served[seat] += 1
        pool -= len(takers)
        takers = [seat for seat in takers if room[seat] > served[seat]]
    favoured = short_lap(retail, kind, takers, pool) if takers and pool else []
    for seat in favoured:
        served[seat] += 1
        retail.record("R43", events.Favoured(seat, DEPARTMENTS[kind]))
    return Deal(served, refused, len(favoured), pool - len(favoured))


@replaceable
def complaints(retail: Retail, seat: int, refused: int) -> int:
    """R41: each customer of a kind who is turned away leaves one complaint."""
    return refused


@replaceable
def commendations(retail: Retail, seat: int, served: int) -> int:
    """R47, G16: placing all the customers of a kind from the first deal earns one commendation."""
    return 1


@replaceable
def short_lap(retail: Retail, kind: int, takers: list[int], pool: int) -> list[int]:
    """R44, G15: the last few customers go by precedence, and stop at the first tie that they cannot serve in full."""
    favoured: list[int] = []
    for tied in ranked({seat: precedence(retail, seat, kind) for seat in takers}):
        if len(favoured) + len(tied) > pool:
            if lost := pool - len(favoured):
                retail.record("R44", events.LostToATie(DEPARTMENTS[kind], lost))
            break
        favoured += tied
    return favoured


@replaceable
def precedence(retail: Retail, seat: int, kind: int) -> int:
    """R43: in an uneven deal, the store with the highest reputation in the department is served first."""
    return retail.shops[seat].reputation[kind].score


@replaceable
def react(retail: Retail, seat: int, kind: int, cube: int, times: int) -> None:
    """R46, G17: commendations and complaints arrive one at a time, on the department's square of a player's board."""
    board = retail.shops[seat].reputation
    old = new = board[kind]
    for _ in range(times):
        new = board[kind] = reputation_after(retail, new, cube)
    if new.locked and (not old.locked or new.score != old.score):
        retail.record("R50", events.Locked(seat, DEPARTMENTS[kind], new.score))
    elif old.locked and not new.locked:
        retail.record("R51", events.Unlocked(seat, DEPARTMENTS[kind]))


@replaceable
def reputation_after(retail: Retail, reputation: Reputation, cube: int) -> Reputation:
    """R48, R50-R52, G18: a cube moves the score by 1 or locks it at its limit, where opposite cubes pile up."""
    score, locked, piled = reputation
    if not locked:
        return (
            Reputation(score, True)
            if abs(score + cube) > reputation_limit(retail)
            else Reputation(score + cube)
        )
    if cube * score > 0:
        return Reputation(score, True, piled - 1) if piled else reputation
    return Reputation(score, True, piled + 1) if piled + 1 < cubes_to_unlock(retail) else Reputation()


@replaceable
def reputation_limit(retail: Retail) -> int:
    """R49: a reputation runs from -5 to +5."""
    return 5


@replaceable
def cubes_to_unlock(retail: Retail) -> int:
    """R51, G18: as many opposite cubes as the limit clear a locked square to 0."""
    return reputation_limit(retail)
