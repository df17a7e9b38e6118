"""Staged turns played under the real rules, to set beside the formulas, and tables of how games were voted."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...engine import Chance, Game, HomegamesError
from ...engine.answers import checked_whole
from ...engine.configuring import configure
from ...engine.preparing import prepared
from ...mechanisms.votes import Vote
from .orders import steps_of
from .state import Objection, Order, Town, approved, houses_a_turn, signs_are_fixed
from .supposing import table_room


def _staged(
    game: Game, prepare: Callable[[Town], None], stage: str, trials: int, *chances: float
) -> Iterator[Game]:
    checked_whole("The number of trials", trials)
    if not all(0 <= chance <= 1 for chance in chances):
        raise HomegamesError("Give chances from 0 to 1.")
    table = configure(game.definition, game.players, game.settings, game.configuration.tables)
    start = prepared(table, 1, prepare, stage)
    return (Game(table, 1, start, record=False) for _ in range(trials))


def failure_rate(game: Game, vacant: int, p: float, trials: int = 400, seed: int = 1) -> float:
    """How often seat 0's full order fails, in a zone to which each rival sends a full order with chance p."""
    start, luck, failures = game.at(0), Chance(seed), 0
    view = start.view(None)
    name, zone = next(iter(view.zones.items()))
    sites = len(zone.houses) + table_room(view, zone)
    if vacant not in range(sites + 1):
        raise HomegamesError(f"A zone has from 0 to {sites} vacant sites, not {vacant!r}.")
    views = [start.view(seat) for seat in view.seats]
    full = [steps_of(own, Order(houses=(name,) * houses_a_turn(own, own.seat))) for own in views]
    empty = [steps_of(own, Order()) for own in views]

    def crowd(town: Town) -> None:
        town.first, town.zones[name].houses = 0, (1,) * (sites - vacant)

    for turn in _staged(game, crowd, "construction", trials, p):
        for seat in view.seats:
            turn.apply((full if seat == 0 or luck.random() < p else empty)[seat], seat)
        failures += turn.view(None).failed_houses[0] > 0
    return failures / trials


def survival_rate(game: Game, vote: int, p: float, q: float, trials: int = 400, seed: int = 1) -> float:
    """How often a development survives seat 0's vote, if each rival votes with chance q, and keeps it with p."""
    luck, survivals = Chance(seed), 0
    if signs_are_fixed(game.view(None)):
        raise HomegamesError("These rivals choose their own signs, so switch off fixed_signs.")

    def dispute(town: Town) -> None:
        zone, tile = next(iter(town.zones.values())), town.hand(0)[0]
        town.hands[tile.size][0].remove(tile)
        zone.developments, town.objections = (tile,), {tile.name: Objection(tile, zone.name)}

    for turn in _staged(game, dispute, "vote", trials, p, q):
        town = turn.view(None)
        (name,) = town.objections
        turn.apply({name: vote}, 0)
        for seat in town.seats[1:]:
            token, votes, keeps = luck.choice(town.tokens[seat]), luck.random() < q, luck.random() < p
            turn.apply({name: token * votes * (1 if keeps else -1)}, seat)
        survivals += name in turn.view(None).developments()
    return survivals / trials


class Cast(NamedTuple):
    """One seat's vote on one objection."""

    seat: int
    tile: str
    vote: int  # 0 for an abstention.
    stake: int  # The points that the seat has if the development stays.
    pivotal: bool  # Whether the result would have been different had the seat abstained.


def _is_pivotal(town: Town, vote: Vote, seat: int) -> bool:
    others = Vote({voter: cast for voter, cast in vote.cast.items() if voter != seat})
    return approved(town, vote) != approved(town, others)


def votes_cast(games: Iterable[Game]) -> list[Cast]:
    """Every line of every ballot in these games."""
    return [
        Cast(
            seat,
            name,
            vote,
            town.stake(seat, one.tile, town.zones[one.zone]),
            _is_pivotal(town, one.vote, seat),
        )
        for town in (game.view(None) for game in games)
        for name, one in town.objections.items()
        if one.vote
        for seat in town.seats
        for vote in [one.vote.cast.get(seat, 0)]
    ]
