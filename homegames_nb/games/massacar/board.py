"""MassaCar's table: the garage, the cards turned up, and each player's car with its cards."""

from math import ceil

from ...drawing.furniture import caption, card_row, chip, empty_place, gauge, holding, mat, panel, token
from ...drawing.layout import Art, Column, Part, Row, Stack, Text, board, cells
from ...drawing.palette import MUTED, ORANGE, SKY, WHITE, YELLOW, tint
from ...drawing.svg import Svg
from ...engine.wording import amount, listed, signed
from . import art, state
from .components import Card, Outcome
from .probes import effect
from .state import GARAGE, Car, Cause, Town
from .topics import car_spot, card_spot, die_spot

MEANINGS = {
    Outcome.SMOOTH: "the car stays on the road",
    Outcome.BREAKDOWN: "the car goes to the shop",
    Outcome.DEATH: "you score the passengers",
}
MOST_ROWS, MOST_ACROSS = 3, 6  # Of the cards on a car.


def draw(view: Town) -> Svg:
    key = [
        Row(art.face(outcome), outcome, gap=2).explained(
            f"{outcome}: {meaning}. The worst face rolled counts."
        )
        for outcome, meaning in MEANINGS.items()
    ]
    across = ceil(len(view.seats) / 2)
    mats = [_mat(view, seat, 2 if across > 2 else 3) for seat in view.seats]
    return board(
        "MassaCar's table",
        panel(_garage(view), _turned_up(view).sized(height=56), note=Row(key, gap=8)),
        cells(mats, len(mats) % 2 == 1 and _reminder(), across=across).grow(),
    )


def _garage(view: Town) -> Part:
    left, closing = view.points[GARAGE], amount(state.closing_level(view))
    words = f"The garage pays all VP, and has {amount(left)}. The game ends when it is down to {closing}."
    sign = Text(f"Garage: {left} VP" if left > 0 else "The garage is empty", 14, bold=True, fill=WHITE)
    stock = gauge(left / max(1, state.garage_size(view)), ORANGE, words)
    row = Row(art.tiki(20), sign, stock, Text(f"game ends at {closing}", fill=WHITE), Part(), gap=6)
    return holding(GARAGE, row.framed(art.DARK_WOOD, None, pad=2).explained(words))


def _turned_up(view: Town) -> Part:
    """Under each card, the player who is to get it."""
    if not view.turned_up:
        words = "Each turn, a card is turned up here for each car on the road."
        return Stack(empty_place(), Text(words, fill=MUTED, align="middle"))
    takers = {place: Row(token(view, seat), view.names[seat], gap=1) for seat, place in view.division.items()}
    cards = [
        Column(art.card_face(view, card), takers.get(place, caption("for whom?")).grow(), gap=1).spot(
            card_spot(place), art.card_words(view, card)
        )
        for place, card in enumerate(view.turned_up)
    ]
    return card_row(cards, len(view.seats))


def _reminder() -> Part:
    """It takes the spare place at a table of three or five."""
    faces = [Row(art.face(outcome), meaning).explained(outcome) for outcome, meaning in MEANINGS.items()]
    aim = "You are the car. Kill or bankrupt your driver to score, and then draw another."
    ruin = "A driver who cannot pay for an accessory, a rental or a repair is bankrupt."
    return panel("How to score", Text(aim, lines=3), faces, Text(ruin, lines=3))


def _mat(view: Town, seat: int, across: int) -> Part:
    car = view.cars.get(seat)
    bid = f" The last bid for a repair was {view.bids[seat]}." if seat in view.bids else ""
    score = Text(f"{view.points[seat]} VP", 15, bold=True).explained(f"Victory points: the most wins.{bid}")
    scene = _scene(view, seat, car) if car else _wreck(view, seat)
    content = scene.grow(), _cards(view, seat, across)
    return mat(view, seat, content, active=seat == view.proposer, note=[_standing(view, seat), score])


def _standing(view: Town, seat: int) -> Part | None:
    if not (vote := view.vote.cast.get(seat)):
        waiting = seat in view.in_the_shop
        return chip("in shop", "Waiting for a repair, with no card and no vote") if waiting else None
    if seat == view.proposer:
        return chip("proposes", "Made this proposal, and votes for it", SKY)
    return chip("yes", "Voted for the proposal", SKY) if vote > 0 else chip("no", "Voted against it", YELLOW)


def _scene(view: Town, seat: int, car: Car) -> Part:
    """The car on the road, or in the shop beside its Tiki, with what each end would score."""
    model, bill = car.model, state.repair_bill(view, car) if car.ailments else 0
    aboard = listed(f"{passenger.name} ({signed(passenger.points)} VP)" for passenger in model.passengers)
    facts = [
        ("Cash", f"${view.cash[seat]}", "The driver's cash. Owing more than this is bankruptcy"),
        ("Bill", f"${bill}", "What a repair would cost the driver"),
        ("Death", signed(state.death_points(view, car)), f"The VP scored if a die shows Death: {aboard}"),
        ("Bankrupt", signed(state.bankruptcy_points(view, car)), "The VP scored if the driver cannot pay"),
    ]
    lines = [
        Row(Text(name, fill=WHITE).grow(), Text(value, bold=True, fill=WHITE)).explained(meaning).grow()
        for name, value, meaning in facts
    ]
    picture = Art(40, 27, lambda box: art.car(model, seat, box), fills=True).grow()
    left = Column(
        Text(model, bold=True, fill=WHITE),
        model.ability and Text(effect(view, model.ability), fill=YELLOW).explained("This car's own ability"),
        Row(car.in_shop and art.tiki(27), picture, gap=0)
        .spot(car_spot(seat), f"In the {model}: {aboard}. Those who smile lose you VP if they die.")
        .grow(),
        gap=0,
    )
    scene = Row(Part(), left.grow(), Column(lines, gap=0).sized(76), Part(), gap=3)
    return scene.framed(art.DARK_WOOD if car.in_shop else art.ASPHALT, None, pad=2)


def _wreck(view: Town, seat: int) -> Part:
    lines = []
    if wreck := view.last_wreck(seat):
        end = "Death" if wreck.cause is Cause.DEATH else f"Bankrupt by the {wreck.cause}"
        lines = [wreck.model.name, end, f"{signed(wreck.points)} VP"]
    story = Column([Text(line, bold=True, fill=WHITE, align="middle") for line in lines], align="middle")
    return story.framed(art.ASPHALT, None).spot(
        car_spot(seat), "This car has scored. A new one comes next turn."
    )


def _cards(view: Town, seat: int, across: int) -> Part:
    """Ailments, then accessories, then the card on offer. A crowd of them is drawn narrow."""
    car, offered = view.cars.get(seat), _offered(view, seat)
    held: list[Card] = [*car.ailments, *car.accessories] if car else []
    columns = min(MOST_ACROSS, max(across, ceil((len(held) + len(offered)) / MOST_ROWS)))
    dice = dict(enumerate(car.dice if car else ()))
    faces = [
        art.card_face(view, card, dice.get(place, 0), narrow=columns > across).spot(
            die_spot(seat, place), art.card_words(view, card, dice.get(place, 0))
        )
        for place, card in enumerate(held)
    ] + offered
    return cells(faces, [empty_place().sized(height=34)] * (2 * columns - len(faces)), across=columns, gap=2)


def _offered(view: Town, seat: int) -> list[Part]:
    """The card that a proposal gives the seat, or the place that the viewer is asked to fill."""
    if seat in view.division:
        card, offer = view.turned_up[view.division[seat]], view.sweetener
        gets = f"+{offer.points} VP and" if offer and offer.to == seat else "would get"
        face = Column(caption(gets), Text(card, bold=True), gap=0).framed(tint(SKY, 30), SKY, pad=2)
        return [face.spot("proposal" if seat == view.seat else f"offer-{seat}", art.card_words(view, card))]
    waiting = [driver for driver in view.on_the_road if driver not in view.division]
    if view.proposer is not None and view.seat == view.proposer and waiting[:1] == [seat]:
        return [Text("Which card?", bold=True, align="middle").framed(tint(ORANGE, 30), ORANGE, pad=2)]
    return []
