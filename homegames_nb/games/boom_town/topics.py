"""Boom Town's decisions as a person reads them, with what each is worth."""

from ...engine import Label, Topic
from ...engine.wording import amount, counted, signed
from .components import DISCARD, Tile
from .state import Order, Town, Zone, houses_a_turn, houses_built, objections_allowed, signs_are_fixed
from .supposing import house_points, quota, room, takes_any

SHORT_BALLOT = 8  # Objections.


def zone_spot(name: str) -> str:
    return f"zone-{name}"


def tile_spot(name: str) -> str:
    return f"tile-{name}"


def token_name(view: Town, token: int) -> str:
    return signed(token) if signs_are_fixed(view) else str(token)


def _stakes(view: Town, tile: Tile, zone: Zone) -> str:
    """The points that the tile gives the viewer there, and the rival that it matters to most."""
    if not zone.houses:
        return "no houses there"
    rival = max(view.clockwise(view.seat)[1:], key=zone.houses.count)
    own, theirs = (signed(view.stake(seat, tile, zone)) for seat in (view.seat, rival))
    return f"you {own}, {view.names[rival]} {theirs}" if rival in zone.houses else f"you {own}, rivals 0"


def _tile(view: Town, _: None, name: str | None) -> Label:
    if name is None:
        return Label("Play no tile", "go on to houses")
    tile = next(tile for tile in view.hand(view.seat) if tile.name == name)
    return Label(str(tile), f"{tile.size} tile", tile_spot(name))


def _site(view: Town, tile: Tile, site: str) -> Label:
    if site == DISCARD:
        return Label("Discard it", f"and draw another {tile.size} tile", DISCARD)
    zone = view.zones[site]
    if not takes_any(view, zone, [tile]):
        return Label(f"Build in {site}", "full: this will fail", zone_spot(site))
    return Label(f"Build in {site}", _stakes(view, tile, zone), zone_spot(site))


def _house_prompt(view: Town, order: Order) -> str:
    seat = view.seat
    crowded = (
        houses_built(view, zone, (seat,) * (room(view, zone, seat) + 1)) for zone in view.zones.values()
    )
    warning = "" if any(crowded) else " A zone that gets too many builds none."
    return f"Where does house {len(order.houses) + 1} of {houses_a_turn(view, seat)} go?{warning}"


def _house(view: Town, order: Order, name: str | None) -> Label:
    if name is None:
        return Label("No more houses" if order.houses else "No houses")
    seat, zone = view.seat, view.zones[name]
    earlier, sites = (seat,) * order.houses.count(name), room(view, zone, seat)
    if sites <= len(earlier):
        doomed = "this house" if houses_built(view, zone, (*earlier, seat)) else "every house ordered there"
        return Label(f"House in {name}", f"no room: {doomed} will fail", zone_spot(name))
    planned = zone.with_houses(earlier)
    if (tile := order.tile) and order.site == name:
        detail = (
            f"{signed(house_points(view, planned.with_tile(tile), seat))} with your tile, room for {sites}"
        )
    else:
        detail = f"worth {signed(house_points(view, planned, seat))}, room for {sites}"
    return Label(f"House in {name}", detail, zone_spot(name))


def _unwise(view: Town, _: None) -> str:
    """What in the order so far cannot be built, whatever the others do."""
    tile, site, houses = view.draft or Order()
    if tile and site in view.zones and not takes_any(view, view.zones[site], [tile]):
        return f"{site} has no site for another tile, so {tile.name} will not be built."
    for name in houses:
        if (sites := room(view, view.zones[name], view.seat)) < houses.count(name):
            return (
                f"{name} has room for {counted(sites, 'house')}, and you have ordered {houses.count(name)}."
            )
    return ""


def _objection_prompt(view: Town, _: None) -> str:
    return (
        f"Object to up to {counted(objections_allowed(view, view.seat), 'tile')}. "
        "Beside each is what you gain if it is demolished."
    )


def _objection(view: Town, _: None, name: str) -> Label:
    return Label(name, signed(-view.stake(view.seat, *view.developments()[name])), tile_spot(name))


def _ballot_prompt(view: Town, _: None) -> str:
    tokens = ", ".join(token_name(view, token) for token in view.tokens[view.seat])
    return f"Tokens {tokens}, each once at most. A total above {amount(quota(view) - 1)} keeps a tile."


def _motion_prompt(view: Town, name: str) -> str:
    """A long ballot leaves the rivals' stakes to the board."""
    tile, zone = view.developments()[name]
    if len(view.objections) > SHORT_BALLOT:
        return f"{tile}: you {signed(view.stake(view.seat, tile, zone))}"
    return f"{tile}: {_stakes(view, tile, zone)}"


def _vote(view: Town, name: str, vote: int) -> str:
    return f"{'Keep' if vote > 0 else 'Demolish'} {signed(vote)}" if vote else "Abstain"


def motion(name: str) -> Topic:
    """The ballot's line for the tile of that name."""
    return Topic(name, "R28", _motion_prompt, _vote)


ORDER = Topic(
    "order",
    "R9",
    "Write your secret order.",
    why="houses",
    caution=_unwise,
    tip="Each house is worth its zone's desirability, the sum of the tiles there. "
    "Order one tile and some houses, which go up when everyone has ordered.",
)
TILE = Topic(
    "tile",
    "R10",
    "Pick a tile to build or to discard.",
    _tile,
    why="lead_gained",
    tip="A tile adds its number to every house in a zone, whoever owns it. "
    "Good tiles are for your zones, and bad ones for your rivals'.",
)
SITE = Topic(
    "site",
    "R10",
    lambda view, tile: f"Where does {tile} go? It counts for every house there.",
    _site,
    why="lead_gained",
    tip="Put a good tile where you have more houses than your rivals, and a bad one where they have more. "
    "If no zone suits, discard it and draw another.",
)
HOUSE = Topic(
    "house",
    "R13",
    _house_prompt,
    _house,
    why="order_fails",
    tip="A house scores its zone's desirability at the end, even if that is below zero. "
    "The best zones fill up fast, so mind the room that is left.",
)
OBJECT_TO = Topic(
    "object_to",
    "R22",
    _objection_prompt,
    _objection,
    why="lead_gained",
    tip="Only tiles under objection are voted on, and may be demolished. "
    "Pick bad tiles beside your houses, or good ones that help the leader more than you.",
)
BALLOT = Topic(
    "ballot",
    "R28",
    _ballot_prompt,
    why="vote_worth",
    tip="Cast a token as a plus to keep a tile, or as a minus to demolish it. "
    "Spend your big tokens where you have most at stake and the vote looks close.",
)
