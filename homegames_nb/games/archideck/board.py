"""Archideck's table: the supply stacks, a hand, and each player's yard."""

from collections import Counter
from functools import lru_cache
from math import ceil

from ...drawing.palette import INK, LINE, MUTED, ORANGE, PAPER, RED, seat_colour, tint
from ...drawing.pieces import caption, card_back, gauge, seat_panel
from ...drawing.svg import (
    Box,
    Parts,
    Svg,
    circle,
    group,
    path,
    picture,
    rect,
    spot,
    text,
    tooltip,
)
from ...engine import Unseen
from ...engine.wording import counted
from .art import chip, hand_card, material, material_stack, stack
from .components import MATERIALS, WEATHERPROOF, Card
from .ending import cards_missing
from .prices import in_force
from .scoring import scores
from .state import Street, hand_target, last_turn, serving_order, structure_limit
from .topics import described, hand_spot, stack_spot, yard_spot

WIDTH, GAP, STACKS_IN_A_ROW = 980, 6, 7
MATERIAL_ROW = Box(10, 34, 960, 48)
TRACK_ROW = Box(10, 88, 960, 124)
HAND_HEIGHT, YARD_HEIGHT = 84, 176
MOST_PLANKS = 30  # In the meter that shows how near a player is to ending the game.


def draw(view: Street) -> Svg:
    hand = Box(10, _supply_bottom(view) + 4, 960, HAND_HEIGHT)
    seated = view.seat in view.seats
    top = hand.bottom + 8 if seated else hand.y
    order = view.clockwise(view.seat if seated else 0)
    rows = [Box(10, top + row * (YARD_HEIGHT + 8), 960, YARD_HEIGHT) for row in range(ceil(len(order) / 2))]
    mats = [mat for row in rows for mat in row.columns(2, 8)]
    if len(order) % 2:
        mats[:2] = rows[:1]
    return picture(
        WIDTH,
        rows[-1].bottom + 10,
        "Archideck's table",
        _heading(view),
        _supply(view),
        _hand(view, hand) if seated else "",
        *[_yard(view, seat, mat) for seat, mat in zip(order, mats, strict=True)],
    )


def supply(view: Street) -> Svg:
    """The stacks alone."""
    return picture(WIDTH, _supply_bottom(view) + 4, "The supply", _heading(view), _supply(view))


def _supply_bottom(view: Street) -> float:
    return TRACK_ROW.bottom + GAP + ceil(len(view.extras) / STACKS_IN_A_ROW) * (TRACK_ROW.height + GAP)


def _card(view: Street, name: str) -> Card:
    """With its numbers for the viewer, or else for whoever holds the priority marker."""
    return in_force(view, view.seat if view.seat in view.seats else view.priority, name)


def _heading(view: Street) -> Parts:
    turn = f"Turn {view.round} of at most {last_turn(view)}"
    costs = [_card(view, name).cost for name in MATERIALS]
    least = f"{min(costs)} to " if min(costs) < max(costs) else ""
    price = f"A material costs any {least}{counted(max(costs), 'unit')}"
    return [
        text(12, 18, turn, 17, anchor="start", bold=True),
        caption(WIDTH / 2, 18, price, anchor="middle"),
        caption(968, 18, f"{view.names[serving_order(view)[0]]} is served first", anchor="end", fit=300),
    ]


def _supply(view: Street) -> Parts:
    places = list(zip(MATERIALS, MATERIAL_ROW.columns(len(MATERIALS), GAP), strict=True))
    parts = [_stack(_card(view, name), view.supply[name], box) for name, box in places]
    for track, half in zip(
        (view.tables.production, view.tables.scoring), TRACK_ROW.columns(2, GAP), strict=True
    ):
        for basic, box in zip(track, half.columns(3, 14), strict=True):
            parts.append(_stack(_card(view, basic.name), view.supply[basic.name], box))
            if basic.below:
                parts.append(path(f"M{box.x - 10:.0f} {box.cy - 7}l6 7l-6 7", INK, 2.5))
    for place, card in enumerate(view.extras):
        row, column = divmod(place, STACKS_IN_A_ROW)
        line = TRACK_ROW._replace(y=TRACK_ROW.y + (row + 1) * (TRACK_ROW.height + GAP))
        box = line.columns(STACKS_IN_A_ROW, GAP)[column]
        parts.append(_stack(_card(view, card.name), view.supply[card.name], box))
    return parts


@lru_cache(maxsize=128)
def _stack(card: Card, left: int, box: Box) -> str:
    drawing = material_stack if card.name in MATERIALS else stack
    return spot(stack_spot(card.name), box, drawing(card, left, box), hint=described(card))


def _hand(view: Street, box: Box) -> Parts:
    hand = view.hands[view.seat]
    count = max(7, len(hand))
    places = Box(box.x + 104, box.y + 7, box.width - 111, box.height - 14).columns(count, GAP)
    button = Box(box.x + 7, box.y + 36, 90, 41)
    words = text(button.cx, button.y + 12, "Play all", 14) + text(button.cx, button.y + 29, "materials", 14)
    several = len(set(hand) & set(MATERIALS)) > 1
    return [
        rect(box, PAPER, seat_colour(view.seat)),
        text(button.cx, box.y + 19, "Your hand", 16, bold=True),
        "" if hand else caption(box.cx, box.cy, "No cards left", anchor="middle"),
        spot("materials", button, rect(button), words) if several else "",
        *[
            spot(
                hand_spot(name), place, hand_card(view.cards[name], place), hint=described(_card(view, name))
            )
            for name, place in zip(sorted(hand, key=list(view.cards).index), places, strict=False)
        ],
    ]


def _yard(view: Street, seat: int, box: Box) -> Parts:
    score = f"{scores(view)[seat]} VP in {counted(view.deck_size(seat), 'card')}"
    return [
        seat_panel(seat, view.names[seat], box, active=seat == view.seat, fit=box.width - 350),
        text(box.right - 168, box.y + 18, score, 15, anchor="end", fit=138),
        _end_meter(view, seat, Box(box.right - 160, box.y + 7, 152, 22)),
        _materials(view, seat, Box(box.x + 8, box.y + 34, box.width - 16, 51)),
        _built(view, seat, Box(box.x + 8, box.y + 89, box.width - 16, 56)),
        _cycle(view, seat, Box(box.x + 8, box.bottom - 26, box.width - 16, 20)),
    ]


def _end_meter(view: Street, seat: int, box: Box) -> str:
    """R30: a plank for each VP card in play, and a gap for each further Frame that it would take to end the game."""
    filled = view.vp_cards(seat)
    missing = cards_missing(view, seat, [view.tables.scoring[0].name] * MOST_PLANKS)
    if missing is None or (slots := filled + missing) < 1:  # A variant's ending may go by something else.
        return text(box.right, box.cy, f"{counted(filled, 'VP card')} in play", 14, anchor="end", bold=True)
    planks = box._replace(x=box.x + 46, width=box.width - 46).columns(slots, 2)
    return group(
        text(box.x + 42, box.cy, f"{filled}/{slots}", 14, anchor="end", bold=True),
        [rect(plank, ORANGE if place < filled else PAPER, radius=2) for place, plank in enumerate(planks)],
    )


def _materials(view: Street, seat: int, box: Box) -> Parts:
    yard = view.yards[seat]
    places = box._replace(width=box.width - 100).columns(len(MATERIALS), 2)
    purse = Box(box.right - 94, box.y, 94, box.height)
    return [
        *[
            _material(seat, name, yard.fresh.count(name), yard.spent.count(name), place)
            for name, place in zip(MATERIALS, places, strict=True)
        ],
        rect(purse, tint(ORANGE, 16), None),
        text(purse.cx, purse.y + 17, counted(view.units[seat], "unit"), 17, bold=True),
        text(purse.cx, purse.y + 37, f"{view.generic(seat)} generic", 13, fill=MUTED),
    ]


def _material(seat: int, name: str, fresh: int, spent: int, box: Box) -> str:
    x, y = box.cx, box.y + 17
    if not fresh and not spent:
        return circle(x, y, 14, "none", LINE, stroke_dasharray="3 3")
    label = (
        text(x, box.bottom - 10, f"×{fresh}", 14, bold=True)
        if fresh
        else text(x, box.bottom - 10, "spent", 13, fill=MUTED)
    )
    disc = group(material(name, x, y, 15), opacity=None if fresh else 0.3)
    return spot(yard_spot(seat, name), box, disc, label, hint=f"{name}: {fresh} fresh, {spent} spent")


def _built(view: Street, seat: int, box: Box) -> Parts:
    yard = view.yards[seat]
    built = Counter(sorted(yard.built, key=list(view.cards).index))
    if not built:
        return caption(box.cx, box.cy, "Nothing built in this cycle", anchor="middle")
    rows = box.rows(max(2, ceil(len(built) / 4)), 3)
    places = [place for row in rows for place in row.columns(3 if len(built) <= 6 else 4, 4)]
    return [
        spot(
            yard_spot(seat, name),
            place,
            chip(view.cards[name], count, place, used=name not in yard.ready),
            hint=described(in_force(view, seat, name)),
        )
        for (name, count), place in zip(built.items(), places, strict=False)
    ]


def _cycle(view: Street, seat: int, box: Box) -> Parts:
    """How near the clean-up is, if the whole hand goes each turn; then attacks, or else the hand."""
    pile, hand = view.piles[seat], view.hands[seat]
    turns = len(pile) // max(1, hand_target(view, seat))
    when = f"in {counted(turns, 'turn')}" if turns else "this turn"
    attacks = []
    if fewer := view.attack(seat, WEATHERPROOF):
        attacks.append(f"draws {fewer} fewer")
    if (limit := structure_limit(view, seat)) is not None:
        attacks.append(f"limit of {limit}")
    known = [name for name in hand if not isinstance(name, Unseen)] if seat != view.seat else []
    hint = f"In hand: {', '.join(known) or 'unknown'}. Discards: {', '.join(pile.discards) or 'none'}."
    counts = f"hand {len(hand)}, discards {len(pile.discards)}"
    return group(
        tooltip(hint) if seat != view.seat else "",
        card_back(Box(box.x, box.y - 1, 28, 22), len(pile)),
        gauge(
            Box(box.x + 34, box.y + 5, 56, 10),
            1 - len(pile) / max(1, view.deck_size(seat)),
            seat_colour(seat),
        ),
        text(box.x + 96, box.cy, f"Clean-up {when}", 14, anchor="start"),
        text(
            box.right,
            box.cy,
            ", ".join(attacks) or counts,
            14,
            anchor="end",
            bold=bool(attacks),
            fill=RED if attacks else MUTED,
            fit=215,
        ),
    )
