"""MassaCar's four steps. Its sums are in state.py, proposals and votes in sharing.py, and a car's end in wrecks.py."""

from collections.abc import Mapping
from functools import partial

from ...engine import BANK, Choose, Next, SetUp, replaceable
from ...mechanisms.auctions import ranked, sealed_bids
from . import events, topics
from .components import BREAKDOWN, DEATH, FACES, REROLL, Ability, Accessory, Card, typical_of
from .decks import cards_in_play, cars_in_play
from .scoring import CAP, GARAGE_EMPTY
from .sharing import deal_at_random, fall_back, hear_proposal, speaking_order
from .state import (
    GARAGE,
    Car,
    Cause,
    Town,
    Tweak,
    bid_cost,
    garage_size,
    last_turn,
    nudge,
    rental,
    repair_bill,
    repairs,
    tie_order,
)
from .wrecks import charge, kill


@replaceable
def set_up(table: SetUp) -> Town:
    """R1, R2, R7: each player starts with 3 VP, the garage is filled, and both decks are shuffled."""
    cards = tuple(cards_in_play(table))
    return Town(
        points=table.accounts(table.settings.starting_points, garage=garage_size(table)),
        cash=table.accounts(),
        cars={},
        showroom=table.deck("cars", cars_in_play(table)),
        deck=table.deck("cards", cards),
        typical=typical_of(cards),
        dice=table.dice(),
        lots=table.chance("lots"),
        first=table.random_seat(),
    )


@replaceable
async def draw_cars(town: Town) -> Next:
    """R9, R10: in step 1, each player with no car draws one, and takes its cash for the driver."""
    town.begin_round()
    for seat in town.clockwise(town.lead):
        if seat not in town.cars:
            model = town.showroom.draw()
            town.cars[seat] = Car(model, town.round)
            town.pay(BANK, seat, model.cash, "R10")
            town.record("R10", events.CarDrawn(seat, model))
    return share_out


@replaceable
async def share_out(town: Town) -> Next:
    """R12, R17, G9, G16: step 2 turns up a card for each car on the road, to be dealt if there is one or too few."""
    road = town.on_the_road
    town.turned_up = tuple(town.deck.deal(len(road)))
    if len(town.turned_up) < max(2, len(road)):
        deal_at_random(town)
        return settle(town)
    town.record("R12", events.TurnedUp(town.turned_up))
    town.speakers = tuple(speaking_order(town))
    return negotiate


@replaceable
async def negotiate(town: Town) -> Next:
    """R13, G9: players propose in turn until a division passes, or else the fallback decides."""
    if not town.speakers:
        await fall_back(town)
    elif not await hear_proposal(town):
        return negotiate
    return settle(town)


@replaceable
def settle(town: Town) -> Next:
    """R18, R20: as step 2 ends, cars on the road take their cards, and drivers in the shop pay for rentals."""
    for seat in town.from_the_lead(town.cars):
        car = town.cars[seat]
        if car.in_shop:
            charge(town, seat, rental(town, car), Cause.RENTAL)
        elif seat in town.division:
            attach(town, seat, town.turned_up[town.division[seat]])
    town.turned_up, town.speakers, town.division, town.proposer = (), (), {}, None
    return unless_over(town, roll)


@replaceable
def attach(town: Town, seat: int, card: Card) -> None:
    """R18: the card goes on the car, and the driver must pay for an accessory at once."""
    town.cars[seat] = town.cars[seat].with_card(card)
    price = card.cost if isinstance(card, Accessory) else None
    town.record("R18", events.Attached(seat, card, price))
    if price is not None:
        charge(town, seat, price, Cause.ACCESSORY)


@replaceable
async def roll(town: Town) -> Next:
    """R21, G17: in step 3, each ailment on the road gets a die, and all are rolled before any is changed."""
    rolling = [seat for seat in town.from_the_lead(town.on_the_road) if town.cars[seat].ailments]
    for seat in rolling:
        car = town.cars[seat]
        town.cars[seat] = car.with_dice([town.dice.roll() for _ in car.ailments])
    for seat in rolling:
        await change_dice(town, seat)
    for seat in rolling:
        drive(town, seat)
    return unless_over(town, repair)


@replaceable
async def change_dice(town: Town, seat: int) -> None:
    """G4, G17: each card that can change a die may do so once, with all the dice in sight."""
    tricks = town.cars[seat].tricks
    while tricks and (options := tweaks(town, town.cars[seat], tricks)):
        tweak = await Choose(seat, topics.TWEAK, (*options, None))
        if tweak is None:
            return
        tricks.remove(tweak.ability)
        car = town.cars[seat]
        old = car.dice[tweak.die]
        new = town.dice.roll() if tweak.ability is REROLL else old + nudge(town, tweak.ability)
        town.cars[seat] = car.with_die(tweak.die, new)
        town.record("G17", events.DieChanged(seat, tweak.ability, car.ailments[tweak.die], old, new))


@replaceable
def tweaks(town: Town, car: Car, tricks: list[Ability]) -> list[Tweak]:
    """G4: an ability may change any of the car's dice, as long as it stays within 1 to 6."""
    return [
        Tweak(ability, die)
        for ability in dict.fromkeys(tricks)
        for die, face in enumerate(car.dice)
        if ability is REROLL or 1 <= face + nudge(town, ability) <= FACES
    ]


@replaceable
def drive(town: Town, seat: int) -> None:
    """R22-R24: Smooth leaves the car on the road, Breakdown sends it to the shop, and Death kills its passengers."""
    car = town.cars[seat]
    outcome = town.outcome(car)
    town.record("R21", events.Rolled(seat, car.dice, outcome))
    if outcome is DEATH:
        kill(town, seat)
    elif outcome is BREAKDOWN:
        town.cars[seat] = car._replace(in_shop=True)


@replaceable
async def repair(town: Town) -> Next:
    """R26, G11, G15: step 4 mends cars in the shop, by auction if some must wait, and may end the last turn."""
    waiting = town.from_the_lead(town.in_the_shop)
    places = max(0, repairs(town, len(waiting)))
    town.bids, town.winning_bid = {}, 0
    winners = await auction(town, waiting, places) if 0 < places < len(waiting) else waiting[:places]
    for seat in winners:
        mend(town, seat)
    return unless_over(town, CAP if town.round >= last_turn(town) else draw_cars)


@replaceable
async def auction(town: Town, waiting: list[int], places: int) -> list[int]:
    """R26, R27, G12: the top secret bids win the repairs, and are paid into the garage before any bill."""
    town.bids = bids = await sealed_bids(town, waiting, topics.BID, amounts=partial(legal_bids, town))
    order = repair_order(town, bids)
    town.winning_bid, winners = bids[order[0]], order[:places]
    how = {seat: _tie_break(town, seat, order[places]) for seat in winners}
    for seat in order:
        price = min(bid_cost(town, seat, bids, winners), town.points[seat])
        town.pay(seat, GARAGE, price, "R27", "points")
        if price or seat in winners:
            town.record("R27", events.BidPaid(seat, price, seat in winners, how.get(seat, "")))
    return winners


def _tie_break(town: Town, winner: int, loser: int) -> str:
    """For the log: what parted a winner from the best loser, if their bids did not."""
    if town.bids[winner] != town.bids[loser]:
        return ""
    if tie_order(town, [loser, winner])[0] == loser:
        return "by a random draw"
    return "with fewer VP" if town.points[winner] < town.points[loser] else "by this variant's rule"


@replaceable
def legal_bids(town: Town, seat: int) -> range:
    """R26, G11: a player in the shop must bid, from 0 up to all their VP."""
    return range(town.points[seat] + 1)


@replaceable
def repair_order(town: Town, bids: Mapping[int, int]) -> list[int]:
    """R26, G12: higher bids come first, and a random draw settles what the order for ties does not."""
    order: list[int] = []
    for tied in ranked(bids):
        town.lots.shuffle(tied)
        order += tie_order(town, tied)
    return order


@replaceable
def mend(town: Town, seat: int) -> None:
    """R29, R31, G8: if its driver can pay the bill, the car loses its ailments and goes back on the road."""
    car = town.cars[seat]
    if charge(town, seat, repair_bill(town, car), Cause.REPAIR):
        kept, lost = tuple(accessories_kept(town, car)), list(car.accessories)
        for accessory in kept:
            lost.remove(accessory)
        town.deck.discards += (*car.ailments, *lost)
        town.cars[seat] = Car(car.model, car.drawn, accessories=kept)


@replaceable
def accessories_kept(town: Town, car: Car) -> tuple[Accessory, ...]:
    """G8: a repaired car keeps all its accessories."""
    return car.accessories if town.settings.keep_accessories else ()


@replaceable
def unless_over(town: Town, following: Next) -> Next:
    """R32, G14: the game ends after any step that leaves the garage with no VP to be won."""
    return following if town.left_to_win > 0 else GARAGE_EMPTY
