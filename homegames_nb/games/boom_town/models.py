"""Boom Town's sympy formulas: a tile's lead, the risk of stacking, a crowded zone, and a vote's worth."""

from statistics import pvariance

import sympy

from ...analysis import Formula, Quantity, voting
from ...engine.answers import checked_whole
from ...engine.errors import HomegamesError, look_up
from .. import seat_option
from .components import Size
from .rules import starting_tokens, tiles_in_play
from .scoring import scores
from .state import Town, construction_turns, houses_a_turn, turn_order
from .supposing import quota, table_room, tile_room

H, S, h1, h2, p, q, r, v, z = sympy.symbols("H S h1 h2 p q r v z")


def _number(name: str, value: int | None, usual: int, allowed: range) -> int:
    """An option that is a whole number."""
    return checked_whole(f"The {name}", usual if value is None else value, allowed)


def _house_sites(view: Town) -> int:
    return max(len(zone.houses) + table_room(view, zone) for zone in view.zones.values())


def _full_order(view: Town) -> int:
    return max(1, *(houses_a_turn(view, seat) for seat in view.seats))


def lead_gained(
    view: Town, player: int | None = None, rival: int | None = None, zone: str | None = None
) -> Formula:
    """R18, R19: a tile gains its rating for each house that a player has there more than a rival.

    By default that is the best-placed rival, in the zone where their houses differ most.
    """
    seat, points = seat_option(view, player, "player"), scores(view)
    other = _number("rival", rival, max(view.clockwise(seat)[1:], key=points.__getitem__), view.seats)
    if zone is None:
        place = max(
            view.zones.values(), key=lambda one: abs(one.houses.count(seat) - one.houses.count(other))
        )
    else:
        place = look_up("zone", zone, view.zones)
    own, theirs, most = place.houses.count(seat), place.houses.count(other), _house_sites(view)
    ratings = [tile.rating for tile in view.tables.tiles]
    best = max(
        [tile.rating for tile in view.hand(seat)] or ratings, key=lambda rating: rating * (own - theirs)
    )
    quantities = (
        Quantity("r", "the tile's rating", best, min(ratings), max(ratings)),
        Quantity("h1", f"houses of {view.names[seat]} in {place.name}", own, 0, most),
        Quantity("h2", f"houses of {view.names[other]} there", theirs, 0, most),
    )
    note = "Demolishing the tile takes the same lead away."
    return Formula("Lead gained by building a tile", r * (h1 - h2), quantities, "points", note)


def tile_variance(view: Town, size: Size) -> float:
    """G6: what one random tile adds to the variance of a zone's desirability."""
    return float(pvariance([tile.rating for tile in tiles_in_play(view, size)]))


def score_variance(view: Town, large: int = 1, small: int = 1) -> Formula:
    """Houses spread evenly over zones that each get this many random tiles, drawn independently."""
    sites = range(
        max(1, *(len(zone.developments) + tile_room(view, zone) for zone in view.zones.values())) + 1
    )
    tiles = {Size.LARGE: _number("large", large, 1, sites), Size.SMALL: _number("small", small, 1, sites)}
    variance = sum(count * tile_variance(view, size) for size, count in tiles.items())
    built = _full_order(view) * construction_turns(view)
    quantities = (
        Quantity("z", "zones that the houses are spread over", len(view.zones), 1, 6),
        Quantity("v", "variance of one zone's desirability", variance, 0, 120, 0.5),
        Quantity("H", "houses", built, 1, 40),
    )
    note = f"Each zone gets random tiles: {large} large and {small} small. Real players aim theirs."
    return Formula("Variance of a score", z * (H / z) ** 2 * v, quantities, "points²", note)


def order_fails(
    view: Town, zone: str | None = None, houses: int | None = None, vacant: int | None = None
) -> Formula:
    """R15: the chance that rivals crowd out an order, by default a full one for the fullest zone that could take it."""
    most, sites, rivals = _full_order(view), _house_sites(view), len(view.seats) - 1
    own = _number("houses", houses, most, range(1, most + 1))
    zones = view.zones.values() if zone is None else [look_up("zone", zone, view.zones)]
    room = min((table_room(view, place) for place in zones), key=lambda room: (room < own, room))
    room = _number("vacant", vacant, room, range(sites + 1))
    crowd = [{most: p, 0: 1 - p}] * (max(map(len, turn_order(view))) - 1)
    chance = sum(chance for theirs, chance in voting.totals(crowd).items() if own + theirs > room)
    return Formula(
        f"Chance that an order of {own} fails, with room for {room}",
        sympy.factor(chance),
        (Quantity("p", f"chance that each rival sends {most} houses there", 0.5, 0, 1, 0.05),),
        "chance",
        f"Each of {rivals} rivals sends all their houses or none, whatever the others do.",
    )


def _greatest_stake(view: Town, seat: int) -> int:
    """The most that the seat has riding on one objection or, if there are none, on one development."""
    disputed = [(one.tile, view.zones[one.zone]) for one in view.objections.values()]
    places = disputed or view.developments().values()
    return max((abs(view.stake(seat, *place)) for place in places), default=0)


def vote_worth(view: Town, vote: int | None = None, player: int | None = None) -> Formula:
    """R33, R34: the stake, times the chance that this vote turns the result.

    By default it is the best token of the viewer or, for an onlooker, of the seat with most at stake.
    """
    stakes = [_greatest_stake(view, seat) for seat in view.seats]
    seat = seat_option(view, player, "player", stakes.index(max(stakes)))
    if not (tokens := starting_tokens(view, seat)):
        raise HomegamesError(f"{view.names[seat]} has no vote tokens in this game.")
    cast = _number("vote", vote, tokens[0], range(min(-9, *tokens), max(9, *tokens) + 1))
    # Polynomials, unlike general expressions, multiply out quickly.
    rival = voting.voter([abs(token) for token in tokens], sympy.Poly(p, p, q), sympy.Poly(q, p, q))
    pivotal = sympy.Poly(voting.pivot_chance(cast, [rival] * (len(view.seats) - 1), quota(view)), p, q)
    quantities = (
        Quantity("p", "chance that a voting rival would keep it", 0.5, 0, 1, 0.05),
        Quantity("q", "chance that a rival votes on it", 0.75, 0, 1, 0.05),
        Quantity("S", f"points that {view.names[seat]} has at stake", stakes[seat], 0, max(100, *stakes)),
    )
    note = "Rivals vote independently, each with any one of their tokens, and may give it either sign."
    title = f"What a vote of {cast:+} is worth"
    return Formula(title, S * sympy.factor(pivotal.as_expr()), quantities, "points", note)


FORMULAS = {formula.__name__: formula for formula in (lead_gained, score_variance, order_fails, vote_worth)}
