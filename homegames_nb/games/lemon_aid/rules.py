"""A turn of Lemon Aid (R8). The auction is in bidding.py, and the deals and favours in bargaining.py."""

from ...engine import Choose, Next, SetUp, replaceable
from ...mechanisms.auctions import OpenAuction
from . import events, topics
from .bargaining import take_a_go, use_card
from .bidding import sell_cards
from .components import CURES, Face, after_repairs, kinds_of
from .scoring import LAST_TURN
from .state import (
    ASIDE,
    Garage,
    Phase,
    Worksheet,
    car_score,
    circuits,
    deal_token_score,
    dice_in_a_car,
    die_sides,
    floored,
    full_set,
    next_start,
    token_score,
    turn_order,
)
from .worksheets import best_fixed, fixed


@replaceable
def set_up(table: SetUp) -> Garage:
    """R1-R5, R7, G2, G13: each player gets a car and bid tokens, the deck is shuffled, and one is picked to start."""
    start = table.random_seat()
    numbers = [full_set(table, seat) for seat in table.seats]
    return Garage(
        vp=table.accounts(),
        tokens={**{seat: len(numbers[seat]) for seat in table.seats}, ASIDE: 0},
        numbers=numbers,
        dice=[(Face.CHECK,) * dice_in_a_car(table) for _ in table.seats],  # So turn 1 rolls them all.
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


@replaceable
async def roll(garage: Garage) -> Next:
    """R8-R10: a turn begins with everyone rolling the dice that show a check, while damage stays."""
    garage.begin_round()
    faces = die_sides(garage)
    for seat, cup in enumerate(garage.cups):
        dice = [face if face in CURES else faces[cup.roll(len(faces)) - 1] for face in garage.dice[seat]]
        garage.dice[seat] = tuple(dice)
        garage.record("R9", events.Rolled(seat, garage.dice[seat]))
    return bid


@replaceable
async def bid(garage: Garage) -> Next:
    """R8: after the roll comes the auction, and then the bargaining."""
    garage.phase = Phase.BID
    await sell_cards(garage)
    return negotiate


@replaceable
async def negotiate(garage: Garage) -> Next:
    """R18, G9: everyone has a go at bargaining, unless all the circuits have been played."""
    if garage.circuit == 0:
        needs, cards = map(garage.needs, garage.seats), map(garage.spares, garage.seats)
        garage.worksheet = Worksheet(garage.round, tuple(needs), tuple(cards), ((),) * len(garage.seats))
    if garage.circuit >= circuits(garage):
        return repair
    garage.phase = Phase.NEGOTIATE
    garage.circuit += 1
    for seat in turn_order(garage):
        garage.active = seat
        await take_a_go(garage, seat)
    return negotiate


@replaceable
async def repair(garage: Garage) -> Next:
    """R8, R32, G9, G12, G14: everyone may use their own cards, cars are scored, and the turn ends, or the game."""
    garage.phase = Phase.REPAIR
    for seat in turn_order(garage):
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


@replaceable
def turn_dice(garage: Garage, seat: int) -> None:
    """R25, R31: each card with a player's car token turns all their matching dice to checks, and is discarded."""
    if booked := garage.booked[seat]:
        garage.dice[seat] = after_repairs(garage.dice[seat], kinds_of(booked))
        garage.deck.discards += booked
        garage.booked[seat] = ()


@replaceable
def score(garage: Garage, seat: int) -> None:
    """R26-R28, G7: a player scores their car, their own unused tokens, and the tokens that they gained in deals."""
    own = garage.numbers[seat]
    unused, gained = token_score(garage, own), deal_token_score(garage, garage.tokens[seat] - len(own))
    checks = garage.checks(seat)
    earned = car_score(garage, checks)
    car = floored(garage, seat, earned, unused + gained)
    if car > 0:
        garage.credit(seat, car, "R26")
    garage.credit(seat, unused, "R28")
    garage.credit(seat, gained, "G7")
    if car < 0:  # Last, so that the ledger never shows a score below 0.
        garage.credit(seat, car, "R26")
    garage.record("R26", events.Scored(seat, car, unused + gained, garage.vp[seat], checks, car > earned))


@replaceable
def end_turn(garage: Garage) -> None:
    """R29, R30: all tokens go home by way of the pile that was set aside, and the start player changes."""
    garage.numbers = [full_set(garage, seat) for seat in garage.seats]
    for seat, own in enumerate(garage.numbers):
        if garage.tokens[seat] > len(own):
            garage.pay(seat, ASIDE, garage.tokens[seat] - len(own), "R30", "tokens")
    for seat, own in enumerate(garage.numbers):
        garage.pay(ASIDE, seat, len(own) - garage.tokens[seat], "R30", "tokens")
    garage.dice_missed += best_fixed(garage.worksheet) - fixed(garage.worksheet)
    garage.starter = next_start(garage)
    garage.active, garage.circuit, garage.talks = None, 0, ()
