"""MassaCar's table: the garage, the cards turned up, and a lane for each player's car."""

from math import ceil, sqrt

from ...drawing.cars import road_markings
from ...drawing.palette import GREEN, MUTED, RED, WHITE, YELLOW, seat_colour, tint
from ...drawing.pieces import caption, empty_place, gauge, seat_panel, token
from ...drawing.svg import Box, Parts, Svg, group, picture, rect, spot, text
from ...engine.wording import amount, signed
from . import art
from .components import Card, Outcome
from .probes import effect
from .state import (
    GARAGE,
    Car,
    Cause,
    Town,
    bankruptcy_points,
    closing_level,
    death_points,
    divider,
    garage_size,
    repair_bill,
)
from .topics import card_spot, die_spot

WIDTH = 980
POOL = Box(10, 10, 232, 140)
CARDS = Box(250, 10, 720, 140)
LANES_TOP, LANE_HEIGHT, GAP = 182, 104, 6

# The columns of a lane, as they lie in the first.
MAT = Box(10, 0, 142, LANE_HEIGHT)
SCENE = Box(156, 0, 288, LANE_HEIGHT)
ATTACHED = Box(448, 0, 384, LANE_HEIGHT)
SHARE = Box(836, 0, 134, LANE_HEIGHT)
SMALL_CARD = Box(0, 0, 124, 46)


def draw(view: Town) -> Svg:
    tops = [LANES_TOP + seat * (LANE_HEIGHT + GAP) for seat in view.seats]
    bottom = tops[-1] + LANE_HEIGHT
    return picture(
        WIDTH,
        bottom + 10,
        "MassaCar's table",
        _garage(view),
        _turned_up(view),
        _headings(view),
        [_lane(view, seat, top) for seat, top in enumerate(tops)],
        spot("proposal", SHARE._replace(y=LANES_TOP, height=bottom - LANES_TOP)),
    )


def _garage(view: Town) -> Parts:
    left, box = view.points[GARAGE], POOL
    full = max(1, garage_size(view))
    return [
        rect(box, tint(art.WOOD, 22), radius=10),
        rect(box._replace(height=32), art.DARK_WOOD, None, radius=10),
        text(box.cx, box.y + 16, "The garage", 18, bold=True, fill=WHITE),
        art.tiki(box.x + 26, box.y + 68),
        art.tiki(box.right - 26, box.y + 68),
        text(box.cx, box.y + 66, amount(left, "{} VP"), 34, bold=True, fit=136),
        gauge(Box(box.x + 12, box.y + 100, box.width - 24, 12), left / full, art.WOOD),
        text(box.cx, box.bottom - 14, f"The game ends at {amount(closing_level(view))}", 14, fill=MUTED),
    ]


def _turned_up(view: Town) -> Parts:
    box, count = CARDS, len(view.seats)
    width = min(box.width - 16, 150 * count)
    slots = Box(box.cx - width / 2, box.y + 44, width, 88).columns(count, 6)
    takers = {place: seat for seat, place in view.division.items()}
    parts: list[Parts] = [
        rect(box, tint(art.ASPHALT, 8), radius=10),
        text(box.cx, box.y + 17, _news(view), 17, bold=True, fit=box.width - 20),
        [empty_place(slot) for slot in slots[len(view.turned_up) :]],
    ]
    for place, (card, slot) in enumerate(zip(view.turned_up, slots, strict=False)):
        parts.append(spot(card_spot(place), slot, art.large_card(art.printed(view, card), slot)))
        if place in takers:
            parts.append(token(takers[place], slot.cx, slot.y - 3, 10))
    return parts


def _news(view: Town) -> str:
    if view.left_to_win <= 0:
        return "The garage is empty" if view.points[GARAGE] <= 0 else "The garage is closed"
    if not view.turned_up:
        return "No cards to share until the next turn"
    last = divider(view)
    fallback = "they are dealt at random" if last is None else f"{view.names[last]} divides them"
    return f"One card each. With no majority, {fallback}"


def _headings(view: Town) -> Parts:
    y = LANES_TOP - 15
    key = [
        art.face(Box(x, y - 9, 18, 18), outcome) + caption(x + 23, y, outcome)
        for x, outcome in zip((ATTACHED.x + 24, ATTACHED.x + 136, ATTACHED.x + 274), Outcome, strict=True)
    ]
    heading = "Proposed" if view.division else "Last bids"
    return [caption(SCENE.x + 6, y, "Road and shop"), key, caption(SHARE.cx, y, heading, anchor="middle")]


def _lane(view: Town, seat: int, top: float) -> Parts:
    car = view.cars.get(seat)
    scene, attached = SCENE._replace(y=top), ATTACHED._replace(y=top)
    return [
        _mat(view, seat, MAT._replace(y=top)),
        _scene(view, seat, car, scene) if car else _empty_road(view, seat, scene),
        rect(attached, tint(seat_colour(seat), 7)),
        _attached(view, seat, car, attached) if car else "",
        _share(view, seat, SHARE._replace(y=top)),
    ]


def _mat(view: Town, seat: int, box: Box) -> Parts:
    wreck = view.last_wreck(seat)
    last = (
        f"last: {'death' if wreck.cause is Cause.DEATH else 'bankrupt'} {signed(wreck.points)}"
        if wreck
        else ""
    )
    return [
        seat_panel(seat, view.names[seat], box, active=seat == view.proposer),
        text(box.cx, box.y + 56, f"{view.points[seat]} VP", 28, bold=True, fit=box.width - 12),
        text(box.cx, box.bottom - 16, last, 14, fill=MUTED, fit=box.width - 10),
    ]


def _road(box: Box) -> Parts:
    return [rect(box, art.ASPHALT), road_markings(box.x + 8, box.right - 8, box.bottom - 5, YELLOW)]


def _scene(view: Town, seat: int, car: Car, box: Box) -> Parts:
    """The car on the road, or in the shop beside its Tiki, with what each end would score."""
    ability = car.model.ability
    facts = {
        "Cash": f"${view.cash[seat]}",
        "Bill": f"${repair_bill(view, car)}" if car.ailments else "–",
        "Death": signed(death_points(view, car)),
        "Bankrupt": signed(bankruptcy_points(view, car)),
    }
    parts: list[Parts] = [
        rect(box, art.DARK_WOOD) if car.in_shop else _road(box),
        text(box.x + 8, box.y + 14, car.model, 16, anchor="start", bold=True, fill=WHITE, fit=156),
        text(box.right - 8, box.y + 14, effect(view, ability), 13, anchor="end", fill=YELLOW, fit=112)
        if ability
        else "",
        art.car(car.model, seat, box.x + (32 if car.in_shop else 14), box.y + 33),
        art.tiki(box.x + 17, box.y + 68, 0.9) if car.in_shop else "",
    ]
    for line, (name, value) in enumerate(facts.items()):
        y = box.y + 33 + 17 * line
        parts += [
            text(box.x + 176, y, name, 14, anchor="start", fill=WHITE),
            text(box.right - 8, y, value, 15, anchor="end", bold=True, fill=WHITE),
        ]
    return parts


def _empty_road(view: Town, seat: int, box: Box) -> Parts:
    wreck = view.last_wreck(seat)
    if wreck is None:
        return _road(box)
    end = "Crashed" if wreck.cause is Cause.DEATH else f"Bankrupt by the {wreck.cause}"
    return [
        _road(box),
        text(box.cx, box.y + 32, wreck.model, 17, fill=WHITE, fit=box.width - 16),
        text(
            box.cx,
            box.y + 60,
            f"{end}: {signed(wreck.points)} VP",
            17,
            bold=True,
            fill=YELLOW,
            fit=box.width - 16,
        ),
    ]


def _attached(view: Town, seat: int, car: Car, box: Box) -> Parts:
    """Ailments, then accessories. More than six shrink to fit."""
    cards: list[Card] = [*car.ailments, *car.accessories]
    if not cards:
        return caption(box.cx, box.cy, "No ailments or accessories", anchor="middle")
    rows = max(2, ceil(sqrt(len(cards) / 1.5)))
    across = rows * 3 // 2
    rows += across * rows < len(cards)
    parts = []
    for place, card in enumerate(cards):
        row, column = divmod(place, across)
        slot = SMALL_CARD._replace(x=3 + 127 * column, y=4 + 50 * row)
        rolled = car.dice[place] if place < len(car.dice) else 0
        parts.append(spot(die_spot(seat, place), slot, art.small_card(art.printed(view, card), slot, rolled)))
    return group(parts, transform=f"translate({box.x:g} {box.y:g}) scale({2 / rows:.3g})")


def _share(view: Town, seat: int, box: Box) -> Parts:
    """The card that a proposal gives the seat, and its vote; or else its last bid."""
    parts: list[Parts] = [rect(box, "none")]
    if seat in view.division:
        slot = SMALL_CARD._replace(x=box.x + 5, y=box.y + 5)
        parts.append(art.small_card(art.printed(view, view.turned_up[view.division[seat]]), slot))
    elif seat in view.bids and not view.division:
        parts.append(text(box.cx, box.cy, f"{view.bids[seat]} VP", 20))
    elif seat in view.in_the_shop:
        parts.append(text(box.cx, box.cy, "in the shop", 15, fill=MUTED))
    if view.sweetener and view.sweetener.to == seat:
        parts.append(text(box.cx, box.y + 62, f"and {view.sweetener.points} VP", 15, bold=True))
    if vote := view.vote.cast.get(seat):
        words = "proposes" if seat == view.proposer else "✓ yes" if vote > 0 else "✗ no"
        pill = Box(box.x + 16, box.bottom - 31, box.width - 32, 26)
        parts += [
            rect(pill, tint(GREEN if vote > 0 else RED, 40), None, 13),
            text(pill.cx, pill.cy, words, 16, bold=True),
        ]
    return parts
