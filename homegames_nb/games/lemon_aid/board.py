"""Lemon Aid's table: the auction row or the bargaining, the favours, and the mats, which are in mats.py."""

from math import ceil

from ...drawing.furniture import caption, chip, gauge, holding, panel, round_track, token
from ...drawing.layout import Column, Flow, Part, Row, Text, board, cells
from ...drawing.palette import GREEN, GREY, MUTED, RED, YELLOW, seat_colour, tint
from ...drawing.svg import Svg
from ...engine import BANK
from ...engine.wording import amount, counted
from .art import COLOURS, sign
from .components import FIXES, NAMES, REPAIRS
from .mats import mat
from .state import ASIDE, Favour, Garage, Lot, Offer, Phase, car_score, dice_in_a_car, last_turn, promised
from .worksheets import best_fixed, fixed

COUNTER_HEIGHT = 118
MOST_NOTES, MOST_TALKS = 5, 4
CAR_TOKENS = (
    "When you use a card, or get one in a deal, a car token marks the dice that it fixes. "
    "They count as checks when this turn is scored, and then the card is discarded."
)


def draw(view: Garage) -> Svg:
    across = ceil(len(view.seats) / 2)
    mats = [mat(view, seat, wide=across < 3) for seat in view.seats]
    counter = (
        _auction_row(view)
        if view.phase is Phase.BID
        else Row(_talks(view).grow(), _worksheet(view).sized(160))
    )
    return board(
        "Lemon Aid's table",
        Row(round_track("Turn", view.round, last_turn(view)).grow(), holding(BANK, _prizes(view)), gap=12),
        holding(ASIDE, counter.sized(height=COUNTER_HEIGHT)),
        _favours(view).sized(height=22),
        cells(mats, len(mats) % 2 == 1 and _key(), across=across).grow(),
    )


def _prizes(view: Garage) -> Part:
    prizes = []
    for checks in range(dice_in_a_car(view) + 1):
        vp = amount(car_score(view, checks), "{} VP")
        prize = Row(caption(f"{checks} ✓"), Text(vp, bold=True)).framed(pad=2)
        prizes.append(prize.explained(f"A car with {counted(checks, 'check')} scores {vp} in each turn"))
    return Row(caption("A car scores"), prizes, gap=3)


def _auction_row(view: Garage) -> Part:
    return cells([_lot(view, place, lot) for place, lot in enumerate(view.lots)], across=len(view.lots))


def _lot(view: Garage, place: int, lot: Lot) -> Part:
    """The card, above each bidder's total, with the leader's first."""
    repair, damage = lot.card.repair, FIXES[lot.card.repair].capitalize()
    bidders = sorted((seat for seat in view.seats if lot.bids[seat]), key=lambda seat: -sum(lot.bids[seat]))
    bids = [_bid(view, lot, seat) for seat in bidders] or [caption("no bid")]
    face = Column(
        Row(sign(repair, 24), Text(lot.card, 14, bold=True), gap=3, align="middle"),
        Text(f"fixes {damage}", fill=MUTED, align="middle"),
        Column(Flow(bids, gap=1, align="middle"), align="middle").grow(),
        len(bids) < 5 and Text(f"card {place + 1}", fill=MUTED, align="middle"),
        gap=1,
    )
    return face.framed(tint(COLOURS[repair], 28), COLOURS[repair], 3).spot(
        f"lot-{place}", f"Card {place + 1}, {lot.card.name}: fixes every {damage} die on one car"
    )


def _bid(view: Garage, lot: Lot, seat: int) -> Part:
    leads, tokens = seat == lot.leader, " + ".join(map(str, lot.bids[seat]))
    bid = Row(
        token(view, seat), Text(sum(lot.bids[seat]), 14, bold=leads, fill=None if leads else MUTED), gap=1
    )
    return (bid.framed(stroke=seat_colour(seat), pad=1) if leads else bid).explained(
        f"{view.names[seat]} {'leads with' if leads else 'was outbid, with'} {tokens}"
    )


def _talks(view: Garage) -> Part:
    deal, no_deal = chip("deal", "It was accepted", GREEN), chip("no deal", "It was refused", GREY)
    offers = [_offer(view, talk.offer, deal if talk.agreed else no_deal) for talk in view.talks]
    offers += [_offer(view, view.offer, chip("open", "It awaits an answer", YELLOW))] if view.offer else []
    if view.phase is Phase.OVER:
        return Text("The garage is closed.", 16, fill=MUTED, align="middle").framed()
    if not offers:
        return panel("No offers yet in this turn", Text(CAR_TOKENS, 13, lines=4).grow())
    return panel("This turn's latest offers", Column(offers[-MOST_TALKS:], gap=2))


def _from_to(view: Garage, giver: int, taker: int) -> Part:
    return Row(token(view, giver), caption("→"), token(view, taker), gap=0)


def _offer(view: Garage, offer: Offer, verdict: Part) -> Part:
    terms = f"{offer.gives} for {offer.gets}"
    row = Row(_from_to(view, offer.by, offer.to), Text(terms, 13).grow(), verdict)
    return row.explained(f"{view.names[offer.by]} offered {view.names[offer.to]} {terms}")


def _worksheet(view: Garage) -> Part:
    """How near the table has come to the best repairs."""
    sheet = view.worksheet
    damaged, bars = sum(map(len, sheet.needs)), []
    for name, count, colour, meaning in (
        ("Damaged", damaged, RED, "were damaged when the bidding ended"),
        ("Fixable", best_fixed(sheet), YELLOW, "could be fixed if everyone shared their cards"),
        ("Fixed", fixed(sheet), GREEN, "have been fixed in this turn"),
    ):
        words = f"{count} of all the players' dice {meaning}"
        bar = Row(
            Text(name).sized(56),
            gauge(count / max(1, damaged), colour, words),
            Text(count, bold=True).sized(15),
        )
        bars.append(bar.explained(words).grow())
    return panel("Everyone's dice", bars)


def _favours(view: Garage) -> Part:
    def words(favour: Favour) -> str:
        debtor, creditor, promise, turn = favour
        return f"{view.names[debtor]} promised {view.names[creditor]} {promised(promise)} on turn {turn}"

    notes = [
        Row(_from_to(view, favour.debtor, favour.creditor), promised(favour.promise), gap=1)
        .framed(tint(YELLOW, 30), pad=1)
        .explained(words(favour))
        for favour in view.favours[:MOST_NOTES]
    ]
    rest = view.favours[MOST_NOTES:]
    more = Text(f"+{len(rest)}", bold=True).explained("\n".join(map(words, rest))) if rest else None
    return Row(caption("Favours" if notes else "Nobody owes a favour"), notes, more)


def _key() -> Part:
    """R6, for the place that an odd number of players leaves free."""
    rows = [
        Row(sign(repair, 24), f"{NAMES[repair]} fixes {FIXES[repair].capitalize()}").grow()
        for repair in REPAIRS
    ]
    return panel("One card fixes every matching die", rows)
