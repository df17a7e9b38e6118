"""Boom Town's table: the turns, the zones, the firms, and below them a hand or the committee's agenda."""

from collections.abc import Mapping
from math import ceil

from ...drawing.palette import GREEN, INK, LINE, MUTED, ORANGE, PAPER, RED, WHITE, tint
from ...drawing.pieces import caption, empty_place, seat_panel, spread, token
from ...drawing.svg import Box, Parts, Svg, group, picture, rect, spot, text, text_width, tooltip
from ...engine.wording import amount, counted, listed, signed
from . import art
from .components import DISCARD
from .scoring import scores, vote_swing
from .state import Objection, Order, Phase, Town, Zone, construction_turns, desirability, zone_points
from .supposing import quota, table_room, tile_room
from .topics import tile_spot, token_name, zone_spot

WIDTH, GAP = 980, 8
TURNS = Box(10, 8, 960, 28)
ZONE_HEIGHT, LONE_ROW_HEIGHT, FIRM_HEIGHT, HAND_HEIGHT, MOTION_HEIGHT = 272, 380, 90, 108, 62


def draw(view: Town) -> Svg:
    across = 2 if len(view.zones) in (2, 4) else 3
    down = ceil(len(view.zones) / across)
    town = Box(10, TURNS.bottom + GAP, 960, LONE_ROW_HEIGHT if down == 1 else 2 * ZONE_HEIGHT + GAP)
    places = [place for row in town.rows(down, GAP) for place in row.columns(across, GAP)]
    firms = Box(10, town.bottom + GAP, 960, FIRM_HEIGHT)
    building = view.phase is Phase.CONSTRUCTION
    height = HAND_HEIGHT if building else 36 + MOTION_HEIGHT * ceil(len(view.objections) / 3)
    foot = Box(10, firms.bottom + GAP, 960, height)
    return picture(
        WIDTH,
        foot.bottom + 10,
        "Boom Town's table",
        _turns(view.round, max(1, construction_turns(view))),
        [_zone(view, zone, place) for zone, place in zip(view.zones.values(), places, strict=False)],
        [_firm(view, seat, box) for seat, box in enumerate(firms.columns(len(view.seats), GAP))],
        _hand(view, foot) if building else _agenda(view, foot),
    )


def _turns(now: int, construction: int) -> str:
    steps = ["Build"] * construction + ["Object", "Vote"]
    return group(
        [
            rect(box, tint(ORANGE, 55) if turn == now else PAPER, INK if turn == now else LINE, 14)
            + text(box.cx, box.cy, f"{turn} {step}", 16, bold=turn == now, fill=MUTED if turn < now else INK)
            for turn, (step, box) in enumerate(zip(steps, TURNS.columns(len(steps), 5), strict=True), 1)
        ]
    )


def _zone(view: Town, zone: Zone, box: Box) -> Parts:
    worth, inner = desirability(view, zone), box.inset(8)
    body = Box(inner.x, box.y + 42, inner.width, box.height - 72)
    streets = body._replace(height=body.height * 0.39)
    sites = Box(body.x, streets.bottom + 6, body.width, body.height - streets.height - 6)
    sign = Box(inner.right - 56, box.y + 6, 56, 30)
    return spot(
        zone_spot(zone.name),
        box,
        rect(box, tint(GREEN, 7), radius=10),
        text(inner.x + 2, sign.cy, zone.name, 19, anchor="start", bold=True, fit=inner.width * 0.39),
        _vacancies(view, zone, sign.x - 6, sign.cy),
        group(
            tooltip("Desirability: what each house here is worth"),
            rect(sign, art.GOOD if worth > 0 else art.BAD if worth else "#66707d", None, 15),
            text(sign.cx, sign.cy, signed(worth), 20, bold=True, fill=WHITE),
        ),
        _houses(view, zone, streets),
        _shares(view, zone, Box(inner.x, box.bottom - 27, inner.width, 24)),
    ) + _developments(view, zone, sites)


def _vacancies(view: Town, zone: Zone, x: float, y: float) -> str:
    """The room that is left or, after R15 or G7 has struck, what failed."""
    if view.phase is not Phase.CONSTRUCTION:
        return ""
    room = table_room(view, zone)
    words = f"room for {room}" if room else "full"
    failed = [
        counted(n, noun) for n, noun in ((zone.failed_houses, "house"), (zone.failed_tiles, "tile")) if n
    ]
    if not failed:
        return text(x, y, words, 15, anchor="end", fill=MUTED)
    news = text(x, y + 8, f"{listed(failed, '+')} failed", 14, anchor="end", bold=True, fill=RED, fit=125)
    return text(x, y - 8, words, 14, anchor="end", fill=MUTED) + news


def _houses(view: Town, zone: Zone, box: Box) -> Parts:
    """R4: from top left to bottom right. Those in an order being written are dashed."""
    sites = len(zone.houses) + table_room(view, zone)
    rows = 2 if box.width > 4 * box.height else 3
    cells = [cell for row in box.rows(rows) for cell in row.columns(ceil(sites / rows))][:sites]
    planned = view.draft.houses.count(zone.name) if view.draft else 0
    vacant = cells[len(zone.houses) :]
    return [
        [art.house(owner, cell) for owner, cell in zip(zone.houses, cells, strict=False)],
        [art.house(view.seat, cell, planned=True) for cell in vacant[:planned]],
        [art.plot(cell) for cell in vacant[planned:]],
    ]


def _developments(view: Town, zone: Zone, box: Box) -> str:
    """The best first. A click reaches the zone beneath, except while objections are being chosen."""
    tiles = sorted(zone.developments + zone.demolished, key=lambda tile: -tile.rating)
    sites = max(len(tiles), len(zone.developments) + tile_room(view, zone))
    cells = [cell for row in box.rows(max(3, ceil(sites / 2)), 4) for cell in row.columns(2, 5)][:sites]
    disputed = [name for name, objection in view.objections.items() if not objection.vote]
    objecting = view.phase is Phase.OBJECTIONS
    parts: list[Parts] = []
    for tile, cell in zip(tiles, cells, strict=False):
        if tile in zone.demolished:
            parts.append(art.rubble(tile, cell))
        else:
            face = art.development(tile, cell, marked=tile.name in disputed)
            parts.append(spot(tile_spot(tile.name), cell.inset(1), face) if objecting else face)
    vacant = cells[len(tiles) :]
    if vacant and view.draft and view.draft.tile and view.draft.site == zone.name:
        parts.append(art.development(view.draft.tile, vacant.pop(0), planned=True))
    return group(parts, map(empty_place, vacant), pointer_events=None if objecting else "none")


def _shares(view: Town, zone: Zone, box: Box) -> Parts:
    """R19: the points that each builder has here."""
    points, builders = zone_points(view, zone), sorted(set(zone.houses))
    shares = {seat: amount(points[seat]) for seat in builders}
    row = box._replace(x=box.x + 56, width=box.width - 56)
    if not shares or row.width < 60 * len(shares):
        return _by_seat(shares, box)
    return [caption(box.x + 2, box.cy, "Points"), _by_seat(shares, row)]


def _by_seat(figures: Mapping[int, str], row: Box) -> Parts:
    """Each seat's token, with its figure beside it."""
    return [
        token(seat, cell.x + 11, cell.cy, 9)
        + text(cell.x + 23, cell.cy, words, 16, anchor="start", fit=cell.width - 22)
        for (seat, words), cell in zip(figures.items(), row.columns(max(4, len(figures))), strict=False)
    ]


def _firm(view: Town, seat: int, box: Box) -> Parts:
    tokens, points = view.tokens[seat], amount(scores(view)[seat])
    row = Box(box.x + 6, box.bottom - 28, box.width - 12, 24)
    radius = min(11.5, row.width / max(1, len(tokens)) / 2 - 0.5)
    places = spread(len(tokens), row, 2 * radius + 3, centred=False)
    if view.phase is Phase.OVER:
        note = caption(box.right - 8, box.y + 47, f"vote {signed(vote_swing(view)[seat])}", anchor="end")
    else:
        note = caption(box.x + 16 + text_width(points, 24, bold=True), box.y + 48, "points")
    return [
        seat_panel(seat, view.names[seat], box, active=seat == view.seat),
        text(box.x + 10, box.y + 46, points, 24, anchor="start", bold=True),
        note,
        group(
            tooltip("Vote tokens"),
            [
                art.vote_token(token_name(view, one), x, row.cy, radius)
                for one, x in zip(tokens, places, strict=True)
            ],
        ),
    ]


def _hand(view: Town, box: Box) -> Parts:
    """The viewer's tiles. With no seat of their own, a viewer gets a list of the tiles that they know of."""
    if view.seat not in view.seats:
        return _known_tiles(view, box)
    hand, draft = view.hand(view.seat), view.draft or Order()
    *cells, bin_ = Box(box.x + 10, box.y + 28, box.width - 20, box.height - 36).columns(
        max(6, len(hand) + 1), 10
    )
    return [
        rect(box, radius=10),
        caption(box.x + 12, box.y + 15, "Your tiles"),
        [
            spot(
                tile_spot(tile.name),
                cell,
                group(art.hand_tile(tile, cell), opacity=0.35 if draft.tile not in (None, tile) else None),
            )
            for tile, cell in zip(hand, cells, strict=False)
        ],
        spot(DISCARD, bin_, art.skip(bin_)),
    ]


def _known_tiles(view: Town, box: Box) -> Parts:
    cells = [cell for row in box.inset(8).rows(3) for cell in row.columns(2, 12)]
    parts: list[Parts] = [rect(box, radius=10)]
    for seat, cell in zip(view.seats, cells, strict=False):
        known = view.hand(seat)
        unseen = sum(len(hands[seat]) for hands in view.hands.values()) - len(known)
        words = [*(signed(tile.rating) for tile in known), *[counted(unseen, "hidden tile")] * bool(unseen)]
        parts += [
            token(seat, cell.x + 14, cell.cy, 10),
            text(cell.x + 32, cell.cy, f"holds {listed(words) or 'no tiles'}", 16, anchor="start"),
        ]
    return parts


def _agenda(view: Town, box: Box) -> Parts:
    area = Box(box.x + 8, box.y + 32, box.width - 16, box.height - 38)
    cells = [cell for row in area.rows(ceil(len(view.objections) / 3), 4) for cell in row.columns(3, GAP)]
    if view.phase is Phase.OBJECTIONS:
        heading = "Planning committee: click the developments that you object to"
    elif view.objections and view.phase is Phase.VOTE:
        heading = "Planning committee: the points that each development gives each player while it stands"
    elif view.objections:
        heading = f"Planning committee: a development stays only if its votes total more than {amount(quota(view) - 1)}"
    else:
        heading = "Planning committee: there were no objections"
    motions = [_motion(view, one, cell) for one, cell in zip(view.objections.values(), cells, strict=False)]
    return [rect(box, radius=10), caption(box.x + 12, box.y + 18, heading), *motions]


def _motion(view: Town, objection: Objection, box: Box) -> Parts:
    """Before the vote, what each seat has at stake. After it, how each voted."""
    tile, vote, zone = objection.tile, objection.vote, view.zones[objection.zone]
    if vote:
        stays = tile in zone.developments
        verdict = f"{signed(vote.total)}: {'stays' if stays else 'demolished'}"
        colour, numbers = GREEN if stays else RED, vote.cast
    else:
        verdict, colour = zone.name, ORANGE
        numbers = {seat: stake for seat, stake in enumerate(view.stakes(tile, zone)) if stake}
    row = Box(box.x + 4, box.bottom - 27, box.width - 6, 24)
    return group(
        tooltip("The votes cast" if vote else "The points that it gives each player"),
        rect(box, tint(colour, 12), tint(colour, 60)),
        text(box.x + 8, box.y + 16, tile, 16, anchor="start", bold=True, fit=box.width - 140),
        text(box.right - 8, box.y + 16, verdict, 15, anchor="end", fit=120),
        _by_seat({seat: signed(number) for seat, number in numbers.items()}, row),
        "" if numbers else caption(row.x + 4, row.cy, "Nobody voted" if vote else "Nobody lives there"),
    )
