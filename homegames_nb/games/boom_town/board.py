"""Boom Town's table: the turns, the zones, the firms, and below them a hand or the committee's notice."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice
from math import ceil

from ...drawing import svg
from ...drawing.furniture import caption, chip, empty_place, icon, mat, token
from ...drawing.layout import Art, Column, Flow, Part, Row, Text, board, cells
from ...drawing.palette import GREEN, INK, LINE, MUTED, ORANGE, PAPER, RED, WHITE, YELLOW, tint
from ...drawing.svg import TARGET, Box, Svg
from ...engine.wording import amount, counted, listed, signed
from . import art
from .components import DISCARD, Tile
from .scoring import scores
from .state import Phase, Town, Zone, construction_turns, desirability, zone_points
from .supposing import quota, table_room, tile_room
from .topics import tile_spot, token_name, zone_spot


def draw(view: Town) -> Svg:
    across = len(view.zones) if len(view.zones) <= 3 else ceil(len(view.zones) / 2)
    zones = [_zone(view, zone, tall=across == len(view.zones)) for zone in view.zones.values()]
    rows = [cells(row, across=len(row)).grow() for row in (zones[:across], zones[across:]) if row]
    firms = cells(map(partial(_firm, view), view.seats, scores(view)), across=len(view.seats))
    foot = _hand(view) if view.phase is Phase.CONSTRUCTION else _notice(view)
    return board("Boom Town's table", _turns(view), rows, firms, foot)


def _turns(view: Town) -> Part:
    steps = ["Build"] * max(1, construction_turns(view)) + ["Object", "Vote"]
    marks = [
        Text(
            f"{turn} {step}",
            bold=turn == view.round,
            fill=MUTED if turn < view.round else INK,
            align="middle",
        ).framed(tint(ORANGE, 55) if turn == view.round else PAPER, pad=1)
        for turn, step in enumerate(steps, 1)
    ]
    return cells(marks, across=len(steps)).explained("The turns. Only the points after the vote count")


def _zone(view: Town, zone: Zone, *, tall: bool) -> Part:
    worth, room = desirability(view, zone), table_room(view, zone)
    sign = Text(signed(worth), 15, bold=True, fill=WHITE, align="middle").sized(30)
    sign = sign.framed(art.GOOD if worth > 0 else art.BAD if worth else "#66707d", None, pad=1)
    heading = Row(
        Text(zone.name, 13, bold=True).grow(),
        view.phase is Phase.CONSTRUCTION and _vacancies(zone, room),
        sign.explained(
            f"Desirability {signed(worth)}: the tiles here, added up. Each house here is worth that"
        ),
        gap=3,
    )
    sites, per_row = len(zone.houses) + room, 8 if tall else 12
    streets = Art(150, 17 * ceil(sites / per_row), partial(_houses, view, zone, sites, per_row), fills=True)
    tiles = cells(_developments(view, zone), across=1 if tall else 2, gap=2)
    face = Column(heading, streets.grow(), tiles.grow(3), gap=2).framed(tint(GREEN, 7), pad=3)
    return face.spot(zone_spot(zone.name), zone.name)


def _vacancies(zone: Zone, room: int) -> Iterator[Part]:
    """The room that is left and, after R15 or G7 has struck, what failed."""
    if failed := [
        counted(n, noun) for n, noun in ((zone.failed_houses, "house"), (zone.failed_tiles, "tile")) if n
    ]:
        yield chip("failed", f"{listed(failed)} failed here last time, for lack of room", RED)
    yield caption(f"room {room}" if room else "full").explained(f"Room for {counted(room, 'more house')}")


def _houses(view: Town, zone: Zone, sites: int, per_row: int, area: Box) -> Iterator[str]:
    """Each firm's together, since position has no effect (R4). Those in an order being written are dashed."""
    rows, points = area.rows(ceil(sites / per_row)), zone_points(view, zone)
    free = islice((site for row in rows for site in row.columns(per_row)), sites)
    for seat, own in groupby(sorted(zone.houses)):
        houses = list(map(art.house, own, free))
        yield svg.explained(
            f"{view.names[seat]}: {counted(len(houses), 'house')} here, for {amount(points[seat])} points",
            houses,
        )
    for site in islice(free, view.draft.houses.count(zone.name) if view.draft else 0):
        yield svg.explained("A house in your order", art.house(view.seat, site, planned=True))
    yield svg.explained("A vacant site for a house", map(art.plot, free))


def _developments(view: Town, zone: Zone) -> list[Part]:
    """The best first, then any in an order being written, and then the vacant sites."""
    tiles = sorted(zone.developments + zone.demolished, key=lambda tile: -tile.rating)
    parts = [_development(view, zone, tile) for tile in tiles]
    vacant = tile_room(view, zone) - len(zone.demolished)
    if vacant and view.draft and view.draft.tile and view.draft.site == zone.name:
        planned = Art(60, TARGET, partial(art.development, view.draft.tile, planned=True), fills=True)
        parts, vacant = [*parts, planned.explained(f"{view.draft.tile}, in your order")], vacant - 1
    return parts + [empty_place().sized(height=TARGET).explained("A vacant site for a tile")] * vacant


def _development(view: Town, zone: Zone, tile: Tile) -> Part:
    objection, mark, words = (
        view.objections.get(tile.name),
        "",
        f"{tile} counts for every house in {zone.name}",
    )
    if objection and (vote := objection.vote):
        cast = listed(f"{view.names[seat]} {signed(number)}" for seat, number in vote.cast.items())
        mark, words = (
            art.APPROVAL,
            f"{tile} {'stays' if tile in zone.developments else 'is demolished'}. Votes: {cast or 'none'}",
        )
    elif objection:
        stakes = listed(
            f"{name} {signed(stake)}"
            for name, stake in zip(view.names, view.stakes(tile, zone), strict=True)
            if stake
        )
        mark, words = (
            art.OBJECTION,
            f"{tile} is under objection. While it stands it gives {stakes or 'nobody anything'}",
        )
    face = partial(art.rubble, tile) if tile in zone.demolished else partial(art.development, tile, mark=mark)
    return Art(60, TARGET, face, fills=True).spot(tile_spot(tile.name), words)


def _firm(view: Town, seat: int, points: int) -> Part:
    def disc(name: str) -> Part:
        size = 13 if len(name) < 2 else 18
        return icon(
            lambda x, y: svg.circle(x, y, size / 2, tint(YELLOW, 45), LINE) + svg.text(x, y, name, 12), size
        )

    score = Row(Text(amount(points), 16, bold=True), caption("points")).explained(
        "Points: each house, times its zone's desirability. They are counted afresh every turn"
    )
    tokens = Flow([disc(token_name(view, value)) for value in view.tokens[seat]], gap=0)
    votes = view.phase is not Phase.CONSTRUCTION and tokens.explained("Vote tokens. Each can be cast once")
    return mat(view, seat, Column(score, votes, gap=0), active=seat == view.seat)


def _hand(view: Town) -> Part:
    """The viewer's tiles. With no seat of their own, a viewer gets the ratings that they know of."""
    if view.seat not in view.seats:
        return (
            cells([_known_tiles(view, seat) for seat in view.seats], across=3, gap=0)
            .sized(height=40)
            .framed()
        )
    tiles = [
        Art(
            60,
            40,
            partial(art.development, tile, planned=bool(view.draft and view.draft.tile == tile)),
            fills=True,
        ).spot(
            tile_spot(tile.name), f"Your {tile.size} tile, {tile}, would count for every house in its zone"
        )
        for tile in view.hand(view.seat)
    ]
    picture = icon(lambda x, y: svg.placed(x, y, 1, art.SKIP), 20)
    skip = Column(picture, Text("Discard", align="middle"), gap=0).framed(pad=2, stroke_dasharray="4 3")
    discard = skip.spot(DISCARD, "Throw a tile away, and draw another").sized(56)
    hand = cells(tiles, across=len(tiles)).grow()
    return Row(caption("Your tiles", lines=2).sized(30), hand, discard).framed()


def _known_tiles(view: Town, seat: int) -> Part:
    known = view.hand(seat)
    unseen = sum(len(hands[seat]) for hands in view.hands.values()) - len(known)
    words = listed(
        [*(signed(tile.rating) for tile in known), *[counted(unseen, "hidden tile")] * bool(unseen)]
    )
    return Row(token(view, seat), f"holds {words or 'no tiles'}")


def _notice(view: Town) -> Part:
    if view.phase is Phase.OBJECTIONS:
        words = "Click the tiles that you want demolished."
    elif view.objections:
        words = f"A tile under objection stays only if its votes total more than {amount(quota(view) - 1)}."
    else:
        words = "There were no objections."
    return Row(Text("Planning committee", 13, bold=True), words, gap=8).framed()
