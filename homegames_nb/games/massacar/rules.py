"""MassaCar's four steps. Proposals and votes are in sharing.py, and the end of a car is in wrecks.py."""

from ...engine import BANK, Choose, Next, SetUp
from ...mechanisms.auctions import ranked, sealed_bids
from . import topics
from .components import FACES, NUDGES, TRICKS, Ability, Accessory, Outcome, typical_of
from .decks import cards_in_play, cars_in_play
from .scoring import CAP, GARAGE_EMPTY
from .sharing import deal_at_random, fall_back, hear_proposal
from .state import GARAGE, Car, Cause, Town, Tweak, rental, repair_bill, repairs
from .wrecks import charge, kill


def set_up(table: SetUp) -> Town:
    """R7, R8"""
    settings = table.settings
    cards = cards_in_play(table.tables, settings)
    return Town(
        points=table.accounts(settings.starting_points, garage=settings.garage_points * len(table.seats)),
        cash=table.accounts(),
        cars={},
        showroom=table.deck("cars", cars_in_play(table.tables, settings)),
        deck=table.deck("cards", cards),
        typical=typical_of(cards),
        dice=table.dice(),
        lots=table.chance("lots"),
        first=table.random_seat(),
    )


async def draw_cars(town: Town) -> Next:
    """R9, R10: step 1."""
    town.begin_round()
    for seat in town.clockwise(town.lead):
        if seat not in town.cars:
            model = town.showroom.draw()
            town.cars[seat] = Car(model, town.round)
            town.pay(BANK, seat, model.cash, "R10")
            town.note("R10", "{:who} draws the {}, whose driver has {:cash}.", seat, model, model.cash)
    return share_out


async def share_out(town: Town) -> Next:
    """R12, R17, G9, G16: step 2 begins."""
    road = town.on_the_road
    town.turned_up = tuple(town.deck.deal(len(road)))
    if len(town.turned_up) < max(2, len(road)):
        deal_at_random(town)
        return settle(town)
    town.note("R12", "Turned up: {}.", town.turned_up)
    town.speakers = tuple(town.from_the_lead(road)) * town.settings.proposals
    return negotiate


async def negotiate(town: Town) -> Next:
    """R13-R16, G9: one player's go, or the fallback when all have had theirs."""
    if not town.speakers:
        await fall_back(town)
    elif not await hear_proposal(town):
        return negotiate
    return settle(town)


def settle(town: Town) -> Next:
    """R18-R20: step 2 ends. Cars on the road take their cards, and drivers in the shop pay for rentals."""
    for seat in town.from_the_lead(town.cars):
        car = town.cars[seat]
        if car.in_shop:
            charge(town, seat, rental(town, car), Cause.RENTAL)
        elif seat in town.division:
            card = town.turned_up[town.division[seat]]
            town.cars[seat] = car.with_card(card)
            town.note("R18", "{:who} gets {}.", seat, card)
            if isinstance(card, Accessory):
                charge(town, seat, card.cost, Cause.ACCESSORY)
    town.turned_up, town.speakers, town.division, town.proposer = (), (), {}, None
    return unless_over(town, roll)


async def roll(town: Town) -> Next:
    """R21-R25, G17: step 3."""
    rolling = [seat for seat in town.from_the_lead(town.on_the_road) if town.cars[seat].ailments]
    for seat in rolling:
        car = town.cars[seat]
        town.cars[seat] = car.with_dice([town.dice.roll() for _ in car.ailments])
    for seat in rolling:
        await change_dice(town, seat)
    for seat in rolling:
        car = town.cars[seat]
        outcome = town.outcome(car)
        town.note("R21", "{:who} rolls {}: {}.", seat, car.dice, outcome)
        if outcome is Outcome.DEATH:
            kill(town, seat)
        elif outcome is Outcome.BREAKDOWN:
            town.cars[seat] = car._replace(in_shop=True)
    return unless_over(town, repair)


async def change_dice(town: Town, seat: int) -> None:
    """G4, G17: each card's ability may be used once, with all the dice in sight."""
    tricks = [ability for ability in town.cars[seat].abilities if ability in TRICKS]
    while tricks and (options := tweaks(town.cars[seat], tricks)):
        tweak = await Choose(seat, topics.TWEAK, (*options, None))
        if tweak is None:
            return
        tricks.remove(tweak.ability)
        car = town.cars[seat]
        old = car.dice[tweak.die]
        new = old + NUDGES[tweak.ability] if tweak.ability in NUDGES else town.dice.roll()
        town.cars[seat] = car.with_die(tweak.die, new)
        town.note("G17", "{:who} changes the {} for {} to a {}.", seat, old, car.ailments[tweak.die], new)


def tweaks(car: Car, tricks: list[Ability]) -> list[Tweak]:
    """G4: a die stays within 1 to 6."""
    return [
        Tweak(ability, die)
        for ability in dict.fromkeys(tricks)
        for die, face in enumerate(car.dice)
        if 1 <= face + NUDGES.get(ability, 0) <= FACES
    ]


async def repair(town: Town) -> Next:
    """R26-R31, G11, G15: step 4."""
    waiting = town.from_the_lead(town.in_the_shop)
    places = repairs(town, len(waiting))
    town.bids, town.winning_bid = {}, 0
    winners = await auction(town, waiting, places) if 0 < places < len(waiting) else waiting[:places]
    for seat in winners:
        mend(town, seat)
    return unless_over(town, CAP if town.round >= town.settings.round_cap else draw_cars)


async def auction(town: Town, waiting: list[int], places: int) -> list[int]:
    """R26-R28, G12: the seats whose cars are repaired."""
    town.bids = await sealed_bids(
        town, waiting, topics.BID, amounts=lambda seat: range(town.points[seat] + 1)
    )
    order: list[int] = []
    for tied in ranked(town.bids):
        town.lots.shuffle(tied)
        order += sorted(tied, key=town.points.__getitem__)
    town.winning_bid = town.bids[order[0]]
    for seat in order[:places]:
        town.pay(seat, GARAGE, town.bids[seat], "R27", "points")
        town.note("R27", "{:who} wins a repair for {:points}.", seat, town.bids[seat])
    return order[:places]


def mend(town: Town, seat: int) -> None:
    """R29-R31, G8"""
    car = town.cars[seat]
    if charge(town, seat, repair_bill(town, car), Cause.REPAIR):
        kept = car.accessories if town.settings.keep_accessories else ()
        town.deck.discards += (*car.ailments, *car.accessories[len(kept) :])
        town.cars[seat] = Car(car.model, car.drawn, accessories=kept)


def unless_over(town: Town, following: Next) -> Next:
    """R32, G14"""
    return following if town.points[GARAGE] > 0 else GARAGE_EMPTY
