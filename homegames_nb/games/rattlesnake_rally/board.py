"""Rattlesnake Rally's table: the leg, the Time Track, the shack and the drivers' mats."""

from collections.abc import Sequence

from ...drawing.furniture import caption, card_back, chip, gauge, holding, mat, stat, token
from ...drawing.layout import Art, Column, Row, Text, board, cells, space
from ...drawing.layout import Part as Piece
from ...drawing.palette import seat_colour, tint
from ...drawing.svg import Svg
from ...engine import BANK, Unseen
from ...engine.wording import counted
from .art import CLOCK, FLAG, part_card, part_icon, snake, track_card
from .components import NAMES, PARTS, Part, in_words
from .shack import places_of
from .state import Rally, bonus_for_lead, push_time, shack_price, winning_flags

MECHANIC = "The Mechanic sells parts to the others after the leg, and then stocks up"


def draw(view: Rally) -> Svg:
    mats = cells([_mat(view, seat) for seat in view.seats], across=2 if len(view.seats) in (2, 4) else 3)
    return board("Rattlesnake Rally's table", _leg(view).grow(), _time_track(view), _shack(view), mats)


def road_map(view: Rally, parts: Sequence[Part | None] = ()) -> Svg:
    """The leg alone, with one way through the branches still to race picked out in green."""
    return board("The routes of this leg", _leg(view, parts).grow(), height=220)


def _leg(view: Rally, way: Sequence[Part | None] = ()) -> Piece:
    lit = dict(enumerate(way, view.branch))
    return cells(
        [track_card(view, branch, lit.get(branch)) for branch in range(len(view.leg))], across=len(view.leg)
    )


def _time_track(view: Rally) -> Piece:
    length = max(20, *view.times, sum(push_time(view, card) for card in view.leg))
    prize = f"Lowest time takes ${bonus_for_lead(view, view.mechanic, 1)}"
    track = Art(400, 54, lambda box: snake(view.times, length, box), fills=True).grow()
    times = "".join(f"\n{name}: {time}" for name, time in zip(view.names, view.times, strict=True))
    return Row(track, caption(prize, lines=2).sized(68)).explained(
        f"Time Track: each driver's time in this leg{times}"
    )


def _shack(view: Rally) -> Piece:
    """Its shelves while it is open, and otherwise a key to the routes."""
    mechanic = Text(f"{view.names[view.mechanic]} is the Mechanic", 13, bold=True, lines=2)
    talk = Text(_talk(view), bold=view.offer is not None, lines=3)
    owner = Column(
        Row(token(view, view.mechanic), mechanic.grow()).explained(MECHANIC), talk, gap=2, align="middle"
    )
    key = Column(
        Row(part_icon(Part.TIRES), "A route uses up parts of one type, win or lose."),
        Row(FLAG, "Whoever spends the most parts on it takes its flags."),
        Row(CLOCK, "Its time moves your pawn along the snake."),
        align="middle",
    )
    shack = Row(owner.sized(190), (key if view.customer is None else _shelves(view)).grow(), gap=10)
    return holding(BANK, shack.framed(tint("#8c6d46", 16)).sized(height=84))


def _shelves(view: Rally) -> Piece:
    wanted = places_of(view, view.offer.cards) if view.offer else ()
    shown = [
        part_card(part, wanted=place in wanted).spot(
            f"shown-{place}", NAMES[part] + ", in the offer" * (place in wanted)
        )
        for place, part in enumerate(view.shown)
    ]
    hidden = [
        card_back("?", "A part that only the Mechanic has seen", 44, 50)
        if isinstance(part, Unseen)
        else part_card(part)
        for part in view.shack
    ]
    return Row(
        Column(caption("Shown: haggle for these"), Row(shown, gap=3), gap=2)
        .framed("none", None, 3)
        .spot("shown"),
        space(),
        Column(caption(f"Unseen: ${shack_price(view, view.shopper)} each"), Row(hidden, gap=3), gap=2)
        .framed("none", None, 3)
        .spot("shack"),
        gap=0,
    )


def _talk(view: Rally) -> str:
    if view.customer is None:
        return "The shack is closed." if view.finished else "The shack opens after this leg."
    if offer := view.offer:
        verb = "asks" if offer.by == view.mechanic else "offers"
        payment, parts = in_words(offer.trade, offer.price), counted(len(offer.cards), "part")
        return f"{view.names[offer.by]} {verb} {payment} for {parts}."
    return f"Now serving {view.names[view.customer]}."


def _mat(view: Rally, seat: int) -> Piece:
    """A rival's Buggy shows the parts that the viewer saw go in, and a count of the rest."""
    buggy, flags, target = view.buggies[seat], view.flags[seat], winning_flags(view)
    unseen, race = (
        len(buggy) - len(buggy.visible()),
        f"Flags. The leg in which anyone reaches {target} is the last",
    )
    parts = [
        stat(part_icon(part), buggy.count(part), f"{NAMES[part]} {'known to be ' * bool(unseen)}in the Buggy")
        for part in PARTS
        if buggy.count(part)
    ]
    if unseen:
        parts.append(stat(card_back("?", "Unseen parts", 15, 18), unseen, "Parts that you have not seen"))
    score = Row(
        stat(FLAG, f"{flags}/{target}", race),
        gauge(flags / max(1, target), seat_colour(seat), race),
        _last_pick(view, seat),
    )
    note = [
        seat == view.mechanic and chip("Mechanic", MECHANIC),
        Text(f"${view.cash[seat]}", 14, bold=True).explained("Cash"),
    ]
    return mat(
        view,
        seat,
        score,
        Row(parts or caption("no parts"), gap=3).sized(height=18),
        active=seat == view.customer,
        note=note,
    )


def _last_pick(view: Rally, seat: int) -> Piece | None:
    """R15. After a leg's last branch, this is all that is left of it on the table."""
    if (reveal := view.last_reveal) is None:
        return None
    pick, won = reveal.picks[seat], reveal.flags[seat]
    spent = [part_icon(pick.part), f"×{pick.cards}"] if pick else "pushed"
    deed = (
        f"spent {pick.cards} × {NAMES[pick.part]} and won {counted(won, 'flag')}"
        if pick
        else "pushed the buggy"
    )
    shown = Row(caption("last:"), spent, won > 0 and Text(f"+{won}", bold=True), gap=2)
    return shown.explained(f"At {reveal.card}, {view.names[seat]} {deed}")
