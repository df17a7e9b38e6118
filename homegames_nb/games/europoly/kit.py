"""Europoly on paper: the ring with the action table inside it, the shares and the influence cards."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from ...drawing import svg
from ...drawing.kit import AlsoNeeded, Component, Face, Sheet, Tokens, counters, markers
from ...drawing.palette import INK, PAPER
from ...drawing.tracks import ring
from ...engine.definition import Rows
from ...engine.wording import counted
from .art import card_face, field_face, field_sign
from .components import DIE_CARD, Card, Kind
from .limits import actions_per_clearing, base_dice, risk_limit
from .prices import airport_price, income, market_price, salary, train_fare
from .state import ACTION_NAMES, Europoly
from .topics import ACTION_USES, euros

OUTER = svg.Box(0, 0, 880, 580)
DEPTH = 64  # Of the ring.
NOTES = {500: 3, 1000: 6, 5000: 3, 10_000: 8}  # With the copies for each player.
LARGEST_NOTE = 50_000


def kit(view: Europoly, rows: Rows) -> Iterator[Component]:
    tables, players = view.tables, len(view.seats)
    yield Sheet(
        "The board", svg.picture(OUTER.width, OUTER.height, "Europoly's board", _fields(view), _actions(view))
    )
    yield Tokens(
        "Influence cards", [_card(card, copies) for card, copies in Counter(tables.cards).items()], 38, 50
    )
    shares = [
        Face(
            site.city,
            [
                f"{site.colour.capitalize()} {site.number}, share {sold + 1} of {site.shares}",
                f"Price {euros(_price(view, property, sold))}",
                f"Base {euros(site.price)}",
            ],
        )
        for property, site in enumerate(tables.properties)
        for sold in range(site.shares)
    ]
    yield Tokens("Shares: stack each city's with share 1 on top", shares, 38, 25)
    each = 1 + ceil(actions_per_clearing(view) / 2) + tables.kinds.count(Kind.AIRPORT)
    yield markers(view, each, "Pawns, action tokens and airport markers", 11)
    yield counters("House", {"House": len(shares) * 2 // 3}, 13, 10)
    yield counters("Hotel", {"Hotel": len(tables.properties)}, 19, 13)
    yield counters("Risk", {"Risk": players * (risk_limit(view, 0) + 1)}, 12, 12)
    yield counters("Miss a turn", {"Miss a turn": players}, 24, 12)
    notes = {note: copies * players for note, copies in NOTES.items()}
    notes[LARGEST_NOTE] = ceil(2 * sum(view.cash.values()) / LARGEST_NOTE)
    yield counters("Cash", {euros(note): copies for note, copies in notes.items()}, 27, 16)
    yield AlsoNeeded("scrap paper for the small change from fines")
    yield AlsoNeeded(counted(base_dice(view) + tables.cards.count(DIE_CARD), "die", "dice"))


def _price(view: Europoly, property: int, sold: int) -> int:
    view.sold[property] = sold
    price, view.sold[property] = market_price(view, property), 0
    return price


def _card(card: Card, copies: int) -> Face:
    picture = svg.picture(60, 60, str(card), card_face(card, 28, 34).draw(svg.Box(16, 13, 28, 34)))
    use = "Lay it in front of you" if card == DIE_CARD else "Counts as either colour"
    return Face(str(card).replace("/", " or ").capitalize(), [use], copies, picture)


def _fields(view: Europoly) -> Iterator[svg.Parts]:
    airports = [field for field, kind in enumerate(view.tables.kinds) if kind is Kind.AIRPORT]
    terms = {
        Kind.START: f"+{euros(salary(view, 0))}" * bool(salary(view, 0)),
        Kind.INCOME: f"+{euros(income(view, 0))}",
        Kind.TRAIN: euros(train_fare(view, 0)),
        Kind.AIRPORT: euros(max((airport_price(view, field) for field in airports), default=0)),
    }
    for field, box in enumerate(ring(len(view.tables.kinds), OUTER, DEPTH)):
        sold = view.tables.sold_on.get(field)
        words = terms.get(view.tables.kinds[field], "") if sold is None else view.colour(sold)
        yield field_face(view, field, box.inset(1), PAPER), field_sign(view, field, box)
        yield svg.text(box.cx, box.bottom - 10, words, 12)


def _actions(view: Europoly) -> Iterator[svg.Parts]:
    table = OUTER.inset(DEPTH + 14).rows(len(view.free_slots), 6)
    for (action, slots), box in zip(view.free_slots.items(), table, strict=True):
        yield (
            svg.rect(box),
            svg.text(box.x + 10, box.cy - 10, ACTION_NAMES[action], 17, anchor="start", bold=True),
        )
        yield svg.text(box.x + 10, box.cy + 11, ACTION_USES[action].capitalize(), 12, anchor="start")
        yield [svg.circle(box.right - 26 - 44 * slot, box.cy, 20, PAPER, INK) for slot in range(slots)]
