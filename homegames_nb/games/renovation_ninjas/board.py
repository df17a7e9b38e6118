"""Renovation Ninjas' table: the client, the stacks, the last roll and card, and the house."""

from itertools import combinations

from ...drawing.palette import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, RED, WHITE, tint
from ...drawing.pieces import caption, card_back, die, empty_place, gauge, token
from ...drawing.svg import Box, Parts, Svg, circle, group, path, picture, rect, spot, text
from ...engine.wording import amount
from .art import bead, material_sign, ninja, permit_sign
from .components import COLUMNS, GRADES, MATERIALS, Permit, grade_name
from .room_art import room
from .state import Site, adjoin, deadline, last_round
from .terms import material_price, permit_price, plan_price
from .topics import place_in_words

WIDTH = 980
CLIENT = Box(10, 10, 200, 104)
DECKS = Box(218, 10, 258, 104)
DEPOT = Box(484, 10, 312, 104)
CHANCE = Box(804, 10, 166, 104)
ROLL = Box(10, 122, 320, 44)
EVENT = Box(338, 122, 632, 44)
HOUSE = Box(13, 178, 954, 600)


def draw(view: Site) -> Svg:
    return picture(
        WIDTH,
        HOUSE.bottom + 13,
        "Renovation Ninjas' table",
        _client(view),
        _decks(view),
        _depot(view),
        _roll(view),
        _event(view),
        *_house(view, HOUSE),
    )


def house(view: Site) -> Svg:
    """The rooms alone."""
    return picture(WIDTH, HOUSE.height + 26, "The house", *_house(view, HOUSE._replace(y=13)))


def _client(view: Site) -> Parts:
    box, rounds = CLIENT, last_round(view)
    name = view.client.name if view.client else "Not drawn yet"
    late = f"Fees cut by ${view.late_cut}" if view.late_cut else f"Full fees to round {deadline(view)}"
    return [
        rect(box, radius=10),
        caption(box.x + 12, box.y + 17, "Client"),
        caption(box.right - 12, box.y + 17, f"Round {view.round} of {rounds}", anchor="end"),
        text(box.x + 12, box.y + 43, name, 18, anchor="start", bold=True, fit=box.width - 24),
        gauge(
            Box(box.x + 12, box.y + 63, box.width - 24, 10),
            view.round / max(1, rounds),
            RED if view.late_cut else GREEN,
        ),
        text(box.x + 12, box.y + 88, late, 15, anchor="start", fill=RED if view.late_cut else MUTED),
    ]


def _decks(view: Site) -> Parts:
    """R3: the stacks, at the prices for the seat whose turn it is."""
    plans, workers, permits = DECKS.inset(6).columns(3, 4)
    days, hazards = CHANCE.inset(6).columns(2, 4)
    y = plans.y + 24
    blueprint = path(f"M{plans.cx - 14:g} {y - 11:g}h28v22h-28zm12 0v12h6m-18 2h6", WHITE, 1.6)
    sun = circle(days.cx, y, 7, ORANGE) + circle(
        days.cx, y, 12, "none", ORANGE, stroke_width=4, stroke_dasharray="2 5.54"
    )
    warning = path(f"M{hazards.cx:g} {y - 12:g}l13 23h-26zm0 8v7m0 4v.1", ORANGE, 2.4)
    return [
        rect(DECKS, radius=10),
        rect(CHANCE, radius=10),
        spot(
            "plans", plans, _deck(plans, f"Plan ${plan_price(view, view.active)}", len(view.plans), blueprint)
        ),
        spot("workers", workers, _deck(workers, "Worker", len(view.workers), ninja(workers.cx, y, RED))),
        spot(
            "permits",
            permits,
            _deck(
                permits,
                f"Permit ${permit_price(view, view.active)}",
                len(view.permits),
                permit_sign(Permit.ELECTRICAL, permits.cx, y, 1.2),
            ),
        ),
        _deck(days, "Day-to-day", len(view.days), sun),
        _deck(hazards, "Hazard", len(view.hazards), warning),
    ]


def _deck(box: Box, name: str, cards: int, emblem: str) -> str:
    card = Box(box.cx - 27, box.y + 2, 54, 68)
    pile = card_back(card) + emblem + text(card.cx, card.bottom - 16, cards, 16, bold=True, fill=WHITE)
    return (pile if cards else empty_place(card)) + text(box.cx, box.bottom - 10, name, 14, fit=box.width - 4)


def _depot(view: Site) -> Parts:
    """One spot to go there, and a spot for each stack once a player has."""
    stacks = DEPOT.inset(6).columns(len(MATERIALS), 4)
    cards = []
    for material, box in zip(MATERIALS, stacks, strict=True):
        card = Box(box.cx - 27, box.y + 2, 54, 68)
        face = [
            rect(card, tint(ORANGE, 16), MUTED, radius=4),
            material_sign(material, card.cx, card.y + 24, 1.4),
            text(card.cx, card.bottom - 14, f"${material_price(view, view.active, material)}", 17, bold=True),
            text(box.cx, box.bottom - 10, f"{view.depot[material]} {material}", 14, fit=box.width - 6),
        ]
        cards.append(spot(f"stack-{material}", box, face) if view.shopping else group(face))
    whole = [rect(DEPOT, radius=10), cards]
    return whole if view.shopping else spot("depot", DEPOT.inset(3), whole, hint="The depot")


def _roll(view: Site) -> Parts:
    box, roll = ROLL, view.roll
    if not roll:
        key = [
            bead(value, box.x + x, box.cy) + text(box.x + x + 14, box.cy, name, 15, anchor="start")
            for value, (name, x) in enumerate(zip(GRADES, (20, 108, 198), strict=True), 1)
        ]
        return [rect(box, radius=10), key]
    words = f"Target {amount(roll.target, '{}')}: {grade_name(roll.bead) if roll.bead else 'ruined'}"
    return [
        rect(box, radius=10),
        token(roll.seat, box.x + 22, box.cy),
        die(box.x + 60, box.cy, roll.face, 32),
        text(box.x + 84, box.cy, words, 16, anchor="start", bold=True, fit=box.width - 126),
        bead(roll.bead, box.right - 22, box.cy, 12) if roll.bead else "",
    ]


def _event(view: Site) -> Parts:
    box, event = EVENT, view.event
    if not event:
        return [
            rect(box, radius=10),
            caption(box.x + 12, box.cy, "No Day-to-day or Hazard card has been drawn."),
        ]
    return [
        rect(box, tint(RED, 12) if event.deck == "Hazard" else PAPER, radius=10),
        token(event.seat, box.x + 22, box.cy),
        text(box.x + 42, box.cy, event.name, 16, anchor="start", bold=True, fit=200),
        text(box.right - 12, box.cy, event.effect, 15, anchor="end", fit=box.width - 262),
    ]


def _house(view: Site, area: Box) -> list[Parts]:
    """R5, G21: the rooms, with a door in each wall that two share, and garden where there is none."""
    places = [cell for row in area.rows(2) for cell in row.columns(COLUMNS)]
    vacant = _garden if view.client else _empty_room
    seats = {one.place: seat for seat, one in enumerate(view.contractors) if one.place is not None}
    return [
        [
            spot(f"place-{place}", box.inset(8), vacant(box.inset(8), place))
            for place, box in enumerate(places)
            if place not in seats
        ],
        *[room(view, seat, places[place]) for place, seat in seats.items()],
        [
            _door(places[one], places[other])
            for one, other in combinations(sorted(seats), 2)
            if adjoin(one, other)
        ],
    ]


def _empty_room(box: Box, place: int) -> str:
    """While the rooms are being chosen: the outline of one, as on a blueprint."""
    outline = rect(box, tint(BLUE, 12), BLUE, radius=4, stroke_width=2, stroke_dasharray="10 6")
    door = path(f"M{box.x + 30:g} {box.bottom:g}v-46a46 46 0 0 1 46 46", BLUE, 1.5)
    return outline + door + text(box.cx, box.cy, place_in_words(place), 20, fill=MUTED)


def _garden(box: Box, place: int) -> str:
    """The same trees, mirrored by the place so that no two neighbours look alike."""
    row, column = divmod(place, COLUMNS)
    trees = [
        _tree(box.right - x if column % 2 else box.x + x, box.bottom - y if row else box.y + y, size)
        for x, y, size in ((70, 72, 30), (132, 112, 16), (226, 204, 36), (60, 226, 12))
    ]
    return group(rect(box, tint(GREEN, 16), None, radius=14), trees)


def _tree(x: float, y: float, size: float) -> str:
    """Seen from above. A ring of round dashes makes the leafy edge."""
    edge = {"stroke_width": size * 0.7, "stroke_dasharray": "0 1", "stroke_linecap": "round", "pathLength": 9}
    return circle(x, y, size, tint(GREEN, 45), tint(GREEN, 45), **edge) + circle(
        x, y, size / 2, tint(GREEN, 34), tint(GREEN, 34), **edge
    )


def _door(one: Box, other: Box) -> str:
    beside = one.y == other.y
    leaf = Box(other.x - 4, other.cy - 60, 8, 48) if beside else Box(other.cx - 24, other.y - 4, 48, 8)
    return rect(leaf, "#c98f4e", INK, radius=2)
