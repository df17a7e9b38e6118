"""What bots, prompts and boards learn of MassaCar's rules in force, by trying them on made-up cars and bids."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.rules import steady
from .components import FACES, Ability, Accessory, Ailment, Outcome
from .state import Car, Town, bankruptcy_points, bankrupts, bid_cost, death_points, nudge, rental, repair_bill

SOME_CASH = 10
MOST_FAULTS = 30  # That are tried, to find a bill that no discount wipes out.


def made_up_car(town: Town, abilities: Sequence[Ability]) -> Car:
    """The first model in the tables, with these abilities in place of its own."""
    accessories = tuple([Accessory(ability, 1, ability) for ability in abilities])
    return Car(town.tables.cars[0]._replace(ability=None), accessories=accessories)


class Tariff(NamedTuple):
    """A repair bill, as a straight line through the ailments' printed costs."""

    surcharge: int
    markup: float  # What each printed dollar adds.


def tariff(town: Town, abilities: Sequence[Ability], cost: int) -> Tariff:
    """For a car with these abilities, and ailments of about that cost."""
    car, fault = made_up_car(town, abilities), Ailment("Fault", cost, 1, 0)
    for _ in range(MOST_FAULTS):
        car = car.with_card(fault)
        if bill := repair_bill(town, car):
            break
    step = max(0, repair_bill(town, car.with_card(fault)) - bill)
    return Tariff(bill - step * len(car.ailments), step / cost)


@steady
def reserve(town: Town) -> int:
    """The least that a driver may have left after paying a bill."""
    lefts = range(-SOME_CASH, SOME_CASH)
    return next((left for left in lefts if not bankrupts(town, SOME_CASH, SOME_CASH - left)), SOME_CASH)


@steady
def death_prevails(town: Town) -> bool:
    """Whether a roll with both a Death and a Breakdown comes to Death."""
    fault = Ailment("Fault", 1, breakdown=1, death=1)
    car = made_up_car(town, ())._replace(ailments=(fault, fault), dice=(FACES, FACES - 1))
    return town.outcome(car) is Outcome.DEATH


class BidCosts(NamedTuple):
    """What each VP that is bid costs in a close auction."""

    winning: float
    losing: float


@steady
def bid_costs(town: Town, seat: int) -> BidCosts:
    rival = town.left_of(seat)
    bids = {seat: 2, rival: 2}
    return BidCosts(bid_cost(town, seat, bids, [seat]) / 2, bid_cost(town, seat, bids, [rival]) / 2)


@steady
def effect(town: Town, ability: Ability) -> str:
    """What an ability does, in a few words."""
    if ability is Ability.REROLL:
        return "reroll a die"
    if ability in (Ability.PLUS_ONE, Ability.MINUS_ONE):
        return _signed(nudge(town, ability), "{} to a die")
    what, rule, pattern = {
        Ability.DEAR_REPAIRS: ("repairs", repair_bill, "${}"),
        Ability.CHEAP_REPAIRS: ("repairs", repair_bill, "${}"),
        Ability.DEAR_RENTAL: ("rental", rental, "${}"),
        Ability.DEATH_BONUS: ("death", death_points, "{} VP"),
        Ability.BANKRUPTCY_BONUS: ("bankrupt", bankruptcy_points, "{} VP"),
    }[ability]
    fault = Ailment("Fault", SOME_CASH, 1, 0)
    plain, fitted = (rule(town, made_up_car(town, held).with_card(fault)) for held in ((), (ability,)))
    return f"{what} {_signed(fitted - plain, pattern)}"


def _signed(change: int, pattern: str) -> str:
    return ("−" if change < 0 else "+") + pattern.format(abs(change))
