"""What cars, cards and repairs are worth, in VP, by the chain in chain.py."""

from __future__ import annotations

from typing import NamedTuple

from ...engine import add_up
from .chain import BANKRUPTCY, DEATH, Chain, Condition, End, Fate, fate, fate_of_roll
from .components import TRICKS, Ailment, Card, Outcome
from .state import Car, Town, bankruptcy_points, death_points, rental

PACE = 0.95  # The VP that a turn usually earns, and so what it costs to spend one more on the same car.
REPAIR_CHANCE = 0.55  # How often a car in the shop is the one repaired.
STEERING = 0.15  # The share of the gap between its two ends that a car gains by each way to change a die.


def chain_for(town: Town, car: Car) -> Chain:
    rules = town.settings
    return Chain(
        town.typical,
        REPAIR_CHANCE,
        rental(town, car),
        car.surcharge,
        rules.bankrupt_at_zero,
        rules.death_prevails,
    )


class Prospects(NamedTuple):
    """One car's chain, its place in it, and what each end would score."""

    chain: Chain
    condition: Condition
    death: int
    bankruptcy: int
    tricks: int

    def worth(self, outlook: Fate) -> float:
        """The VP that it can expect, less what the turns that it takes would earn with other cars."""
        points = outlook.death * self.death + (1 - outlook.death) * self.bankruptcy
        if self.tricks:
            points += min(1.0, self.tricks * STEERING) * (max(self.death, self.bankruptcy) - points)
        return points - PACE * outlook.turns

    def at(self, there: Condition | End) -> float:
        """Its worth if the turn ends like that."""
        if isinstance(there, str):
            return self.death if there == DEATH else self.bankruptcy
        return self.worth(fate(self.chain, there))

    @property
    def repair_gain(self) -> float:
        """In the shop: what it gains by winning this turn's auction."""
        return self.at(self.chain.repaired(self.condition)) - self.at(self.condition)

    def after(self, outcome: Outcome) -> float:
        """Its worth if the dice come to that."""
        if outcome is not Outcome.BREAKDOWN:
            return self.at(DEATH if outcome is Outcome.DEATH else self.condition)
        waiting = self.condition._replace(place="shop", smooth=1, spared=1)
        return add_up([chance * self.at(there) for chance, there in self.chain.queue(waiting)])


def prospects(town: Town, car: Car, cash: int) -> Prospects:
    chain = chain_for(town, car)
    return Prospects(
        chain,
        chain.condition(car.in_shop, cash, car.ailments),
        death_points(town, car),
        bankruptcy_points(town, car),
        sum([ability in TRICKS for ability in car.abilities]),
    )


def prospects_of(town: Town, seat: int) -> Prospects:
    return prospects(town, town.cars[seat], town.cash[seat])


def card_worths(town: Town, seat: int) -> tuple[float, ...]:
    """What the seat's car would be worth with each of the cards turned up."""
    now = prospects_of(town, seat)
    return tuple([_with_card(town, seat, now, card) for card in town.turned_up])


def _with_card(town: Town, seat: int, now: Prospects, card: Card) -> float:
    if isinstance(card, Ailment):
        ailing = now.chain.ail(now.condition, card.cost, card.breakdown, card.death)
        return now.worth(fate_of_roll(now.chain, ailing))
    fitted = prospects(town, town.cars[seat].with_card(card), town.cash[seat] - card.cost)
    if town.ruins(seat, card.cost):
        return fitted.at(BANKRUPTCY)
    return fitted.worth(fate_of_roll(fitted.chain, fitted.condition))
