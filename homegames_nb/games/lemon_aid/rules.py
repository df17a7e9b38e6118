"""A turn of Lemon Aid (R8). The auction is in bidding.py, and the deals and favours in bargaining.py."""

from ...engine import BANK, Choose, Next, SetUp
from ...mechanisms.auctions import OpenAuction
from . import topics
from .bargaining import take_a_go, use_card
from .bidding import sell_cards
from .components import CURES, DICE, SIDES, Face, after_repairs, die_faces, kinds_of
from .scoring import LAST_TURN
from .state import ASIDE, Garage, Phase, Tokens, Worksheet, car_score, next_start, token_score
from .worksheets import best_fixed, fixed


def set_up(table: SetUp) -> Garage:
    """R2-R5, R7, G13. The dice begin on checks, so that turn 1 rolls them all."""
    start, count = table.random_seat(), table.settings.bid_tokens
    return Garage(
        vp=table.accounts(),
        tokens=table.accounts(count, **{ASIDE: 0}),
        numbers=[full_set(count) for _ in table.seats],
        dice=[(Face.CHECK,) * DICE for _ in table.seats],
        cups=[table.dice(f"dice {seat}") for seat in table.seats],
        deck=table.deck("repairs", table.tables.cards),
        cards=[() for _ in table.seats],
        booked=[() for _ in table.seats],
        starter=start,
        auction=OpenAuction([]),
        lots=[],
        kept=[0 for _ in table.seats],
        broken=[0 for _ in table.seats],
        first=start,
    )


def full_set(count: int) -> Tokens:
    """R3"""
    return tuple(range(count, 0, -1))


async def roll(garage: Garage) -> Next:
    """R9, R10: damage stays, and checks are rolled again."""
    garage.begin_round()
    faces = die_faces(garage.settings.check_faces)
    for seat, cup in enumerate(garage.cups):
        dice = [face if face in CURES else faces[cup.roll(SIDES) - 1] for face in garage.dice[seat]]
        garage.dice[seat] = tuple(dice)
        garage.note("R9", "{:who} shows {}.", seat, garage.dice[seat])
    return bid


async def bid(garage: Garage) -> Next:
    """R11-R17"""
    garage.phase = Phase.BID
    await sell_cards(garage)
    return negotiate


async def negotiate(garage: Garage) -> Next:
    """R18, G9: one circuit of bargaining."""
    if garage.circuit == 0:
        needs, cards = map(garage.needs, garage.seats), map(garage.spares, garage.seats)
        garage.worksheet = Worksheet(garage.round, tuple(needs), tuple(cards), ((),) * len(garage.seats))
    if garage.circuit == garage.settings.circuits:
        return repair
    garage.phase = Phase.NEGOTIATE
    garage.circuit += 1
    for seat in garage.clockwise(garage.starter):
        garage.active = seat
        await take_a_go(garage, seat)
    return negotiate


async def repair(garage: Garage) -> Next:
    """R23, R25, R32, G9, G12: the last circuit, for own cards only, and the rest of the turn."""
    garage.phase = Phase.REPAIR
    for seat in garage.clockwise(garage.starter):
        garage.active = seat
        while (usable := garage.usable(seat)) and (
            card := await Choose(seat, topics.REPAIR, [*usable, None])
        ):
            use_card(garage, seat, card)
    for seat in garage.seats:
        turn_dice(garage, seat)
        score(garage, seat)
    end_turn(garage)
    if garage.turns_left:
        return roll
    garage.phase, garage.favours = Phase.OVER, ()
    return LAST_TURN


def turn_dice(garage: Garage, seat: int) -> None:
    """R25, R31"""
    if booked := garage.booked[seat]:
        garage.dice[seat] = after_repairs(garage.dice[seat], kinds_of(booked))
        garage.deck.discards += booked
        garage.booked[seat] = ()


def score(garage: Garage, seat: int) -> None:
    """R26-R28, G7, G8"""
    settings, checks, own = garage.settings, garage.checks(seat), garage.numbers[seat]
    car, unused = car_score(garage, checks), token_score(garage, own)
    gained = (garage.tokens[seat] - len(own)) * settings.token_vp * settings.deal_tokens_score
    payable = garage.vp[seat] + (0 if settings.floor_dice_first else unused + gained)
    if car > 0:
        garage.pay(BANK, seat, car, "R26", "vp")
    if unused:
        garage.pay(BANK, seat, unused, "R28", "vp")
    if gained:
        garage.pay(BANK, seat, gained, "G7", "vp")
    if car < 0:
        car = max(car, -payable)
        garage.pay(seat, BANK, -car, "R26", "vp")
    news = "{:who} scores {:vp} for the car and {:vp} for tokens, and has {}."
    garage.note("R26", news, seat, car, unused + gained, garage.vp[seat])


def end_turn(garage: Garage) -> None:
    """R29, R30. Tokens go home by way of the pile that was set aside."""
    count = garage.settings.bid_tokens
    for seat in garage.seats:
        if garage.tokens[seat] > count:
            garage.pay(seat, ASIDE, garage.tokens[seat] - count, "R30", "tokens")
    for seat in garage.seats:
        garage.pay(ASIDE, seat, count - garage.tokens[seat], "R30", "tokens")
    garage.numbers = [full_set(count)] * len(garage.seats)
    garage.dice_missed += best_fixed(garage.worksheet) - fixed(garage.worksheet)
    garage.starter = next_start(garage)
    garage.active, garage.circuit, garage.talks = None, 0, ()
