"""A player's mat in Lemon Aid: the car with its dice, the bid tokens and the cards."""

from collections import Counter
from collections.abc import Iterator

from ...drawing import furniture
from ...drawing.furniture import caption, icon
from ...drawing.layout import Art, Column, Part, Row, Stack, Text, space
from ...drawing.palette import LINE, tint
from ...drawing.svg import TARGET, Box, circle, placed
from ...engine.wording import counted
from .art import CAR, COLOURS, bid_token, car, damage_die, lemon, sign
from .components import CURES, FIXES, NAMES, Face
from .state import Garage, Phase, full_set
from .topics import card_spot, record


def mat(view: Garage, seat: int, *, wide: bool) -> Part:
    """A `wide` mat has the cards beside the car, and a narrow one has them below."""
    score = Text(f"{view.vp[seat]} VP", 14, bold=True).explained("Victory points so far")
    passed = view.phase is Phase.BID and seat not in view.auction.bidders
    parked = Stack(
        Art(150, 70, lambda box: _car(view, seat, box), fills=True).spot(f"car-{seat}"),
        passed and Column(Row(caption("passed").explained("Out of this turn's bidding"), align="end")),
    ).grow()
    cards = _cards(view, seat, named=wide or len(view.cards[seat]) < 4) or [caption("No cards")]
    if wide:
        rows = [Row(parked, Column(cards, gap=1, align="middle").sized(76)).grow(), _purse(view, seat)]
    else:
        rows = [parked, _purse(view, seat), Row(cards, gap=3).sized(height=TARGET)]
    note = [seat == view.starter and lemon(), score]
    return furniture.mat(view, seat, rows, active=seat == view.active, note=note)


def _car(view: Garage, seat: int, box: Box) -> Iterator[str]:
    scale, dice, needs = (
        min(box.width / CAR.width, box.height / CAR.height),
        view.dice[seat],
        view.needs(seat),
    )
    yield placed(box.cx - scale * CAR.cx, box.cy - scale * CAR.cy, scale, car(seat))
    pitch = min(max(39, 52 * scale), box.width / max(1, len(dice)))
    for place, face in enumerate(dice):
        die = Box(box.cx + pitch * (place - len(dice) / 2), box.cy + 3 - pitch / 2, pitch, pitch).inset(2)
        yield damage_die(face, die, None if face is Face.CHECK or CURES[face] in needs else seat)


def _purse(view: Garage, seat: int) -> Part:
    """The seat's own tokens, with gaps for those that have gone, then those gained, and its record of favours."""
    held, places = list(view.numbers[seat]), []
    gained = view.tokens[seat] - len(held)
    for number in reversed(full_set(view, seat)):
        if number in held:
            held.remove(number)
            words = f"A bid token: it bids {number}, or scores at the end of the turn if it is kept"
            places.append(bid_token(seat, number).spot(f"token-{seat}-{number}", words))
        else:
            gap = icon(lambda x, y: circle(x, y, 11, "none", LINE, stroke_dasharray="3 3"), TARGET)
            places.append(gap.explained(f"The {number} is spent, and comes back next turn"))
    extra = gained > 0 and Text(f"+{gained}", 14, bold=True).explained(
        f"{counted(gained, 'token')} from rivals"
    )
    past = Column(map(caption, record(view, seat).split(", ")), gap=-3).explained(
        f"Favours: {record(view, seat)}"
    )
    return Row(places, extra, space(), view.kept[seat] + view.broken[seat] > 0 and past, gap=0)


def _cards(view: Garage, seat: int, *, named: bool) -> list[Part]:
    cards = []
    for repair, count in Counter(view.spares(seat)).items():
        face = Row(sign(repair), named and NAMES[repair], count > 1 and Text(f"×{count}", bold=True), gap=2)
        held = counted(count, f"unused {NAMES[repair]} card")
        words = f"{held}. One fixes every {FIXES[repair].capitalize()} die on a car"
        cards.append(
            face.framed(tint(COLOURS[repair], 28), COLOURS[repair], 3).spot(card_spot(seat, repair), words)
        )
    return cards
