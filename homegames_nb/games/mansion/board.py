"""Mansion's table: the last bids, the face-up plans, each player's house, and the hands."""

from collections.abc import Iterator

from ...drawing.furniture import (
    caption,
    card_back,
    card_row,
    chip,
    holding,
    icon,
    mat,
    panel,
    round_track,
    stat,
    token,
)
from ...drawing.layout import Art, Column, Part, Row, Stack, Text, board, cells, space
from ...drawing.palette import MUTED, RED, seat_colour
from ...drawing.svg import Box, Svg, preview
from ...engine import BANK
from ...engine.wording import counted, listed
from .art import goods, plan_card, plan_slip, sign
from .components import GOODS, MATERIALS, Card, named
from .house_art import cross_section
from .scoring import score_parts
from .state import PLENTY, Mansion, building_code, complete_floors, display_size, floor_bonus, last_turn
from .topics import plan_spot

SLIPS_IN_A_ROW = 6


def draw(view: Mansion) -> Svg:
    return board(
        "Mansion's table",
        round_track("Turn", view.round, last_turn(view)),
        Row(_bids(view).sized(300), _display(view).grow()),
        _mats(view).grow(),
        _hands(view),
    )


def street(view: Mansion) -> Svg:
    """The houses alone."""
    return board("The houses", _mats(view).grow(), height=260)


def _bids(view: Mansion) -> Part:
    """A row for each area: its supply, and each seat's coins beside what they won."""

    def row(heading: Part, entries: list[Part]) -> Part:
        return Row(
            heading.sized(86),
            cells([Row(entry, align="middle") for entry in entries], across=len(view.seats), gap=0).grow(),
            gap=0,
        )

    rows = [
        row(
            caption(f"Bids of turn {view.revealed}" if view.revealed else "No bids yet"),
            [token(view, seat) for seat in view.seats],
        )
    ]
    for place, material in enumerate(MATERIALS):
        results = zip(view.sales[place].bids, view.sales[place].tokens, strict=True) if view.sales else ()
        rows.append(
            row(
                _supply(view, material),
                [_bid(coins, goods(material, won), f"{won} {material}") for coins, won in results],
            )
        )
    picks = [
        _bid(coins, _pick(card), f"the {card}" if card else "no plan")
        for coins, card in zip(view.plan_bids, view.picked, strict=True)
    ]
    rows.append(row(Row(card_back("", "Bids on plans buy the order of picking", 20, 20), "Plans"), picks))
    return holding(BANK, panel("", Column(rows, gap=1)))


def _supply(view: Mansion, material: str) -> Part:
    left = view.supply(material)
    words = Text(f"{left} left" if left < PLENTY else "no limit", fill=MUTED if left else RED)
    return Row(goods(material), words).spot(material, f"{material.capitalize()} in the supply")


def _pick(card: Card | None) -> Part:
    return icon(lambda x, y: sign(card.kind, x, y, 18), 20) if card else caption("–")


def _bid(coins: int, prize: Part, words: str) -> Part:
    if not coins:
        return Part()
    return Row(goods("coins", coins), prize, gap=0).explained(
        f"Bid {counted(coins, 'coin')}, and got {words}"
    )


def _display(view: Mansion) -> Part:
    cards = card_row(list(map(plan_card, view.display)), max(display_size(view), len(view.display)))
    return panel("Face-up plans", cards.grow(), note=caption(f"{len(view.deck)} in the deck"))


def _mats(view: Mansion) -> Part:
    return cells([_mat(view, seat) for seat in view.seats], across=len(view.seats))


def _mat(view: Mansion, seat: int) -> Part:
    score = score_parts(view)[seat]
    total = Text(sum(score.values()), 16, bold=True).explained(
        "Points: " + listed(f"{points} for {part.lower()}" for part, points in score.items())
    )
    starter = seat == view.starter and chip("1st", "Starting Player: builds first, and wins ties for plans")
    purse = [
        stat(goods(unit), held, unit.capitalize()) for unit, held in zip(GOODS, view.goods(seat), strict=True)
    ]
    house = Art(60, 90, lambda plot: _house(view, seat, plot), fills=True).grow()
    content = house, Row([part.grow() for part in purse], gap=0)
    return mat(view, seat, content, active=seat == view.active, note=[starter, total], spot=f"rival-{seat}")


def _house(view: Mansion, seat: int, plot: Box) -> Iterator[str]:
    """For the builder, with the house as each build would leave it, where the plan has just one place to go."""
    house, code, colour = view.houses[seat], building_code(view), seat_colour(seat)
    yield cross_section(house, code, plot, colour, view.floors(seat))
    builds = view.builds(seat) if seat == view.seat == view.active else []
    for plan, floor in builds:
        if sum(other.plan == plan for other in builds) == 1:
            after = house.with_card(named(plan, view.hands[seat]), floor)
            yield preview(
                plan_spot(plan), cross_section(after, code, plot, colour, complete_floors(view, after.frame))
            )


def _hands(view: Mansion) -> Part:
    """A page for each hand. A rival's shows the plans that were seen going into it."""
    first = view.seat if view.seat in view.seats else view.starter if view.active is None else view.active
    tabs, advice, hands = [], [], []
    for seat, hand in enumerate(view.hands):
        cards = sorted(hand.visible(), key=lambda card: (card.kind, card.tokens, card.name))
        unseen, page = len(hand) - len(cards), f"hand-{seat}"
        words = f"{counted(unseen, 'plan')} that you have not seen" if unseen else _advice(view, seat, cards)
        tab = Row(token(view, seat), len(hand), gap=1, align="middle").framed(pad=2).sized(44)
        tabs.append(tab.tab(page, f"{view.names[seat]}'s {counted(len(hand), 'plan')}"))
        advice.append(Text(words, align="end").page(page, shown=seat == first))
        hands.append(
            Column(card_row(list(map(plan_slip, cards)), SLIPS_IN_A_ROW), space(), gap=0).page(
                page, shown=seat == first
            )
        )
    return panel(Row(caption("Hands"), tabs, Stack(advice).grow()).grow(), Stack(hands).sized(height=44))


def _advice(view: Mansion, seat: int, hand: list[Card]) -> str:
    """The cheapest way to the next floor bonus, in a line."""
    floors = view.floors(seat)
    gain = floor_bonus(view, floors + 1) - floor_bonus(view, floors)
    if gain <= 0 or view.over:
        return ""
    used, lacking = building_code(view).cheapest_floor(view.houses[seat].frame, hand)
    if lacking:
        missing = listed(counted(lacking.count(kind), kind) for kind in dict.fromkeys(lacking))
        return f"Floor {floors + 1} adds {gain} points. This hand lacks {missing}."
    tokens = counted(sum(card.tokens for card in used), "token")
    return f"Floor {floors + 1} adds {gain} points, for {counted(len(used), 'plan')} and {tokens} at least."
