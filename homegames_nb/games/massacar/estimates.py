"""What cars, cards and repairs are worth, in VP, by the chain in chain.py."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ...engine import add_up
from ...engine.rules import steady
from .chain import DEATH, Chain, Condition, End, Fate, fate, fate_of_roll
from .components import BREAKDOWN, SMOOTH, Ability, Accessory, Ailment, Card, Outcome, Typical
from .probes import death_prevails, reserve, tariff
from .state import Car, Town, bankruptcy_points, death_points, rental, repair_bill

PACE = 0.95  # The VP that a turn usually earns, and so what it costs to spend one more on the same car.
REPAIR_CHANCE = 0.55  # How often a car in the shop is the one repaired.
STEERING = 0.15  # The share of the gap between its two ends that a car gains by each way to change a die.


class Terms(NamedTuple):
    """What the rules in force say about one car."""

    chain: Chain
    bill: int  # What its repair costs beyond what the chain would reckon.
    death: int  # VP beyond those printed,
    bankruptcy: int  # and likewise.


def terms(town: Town, car: Car) -> Terms:
    typical, model = town.typical, car.model
    surcharge, markup = tariff(town, car.abilities, max(1, typical.repair))
    chain = Chain(
        typical, REPAIR_CHANCE, rental(town, car), surcharge, markup, reserve(town), death_prevails(town)
    )
    reckoned = max(0, surcharge + sum([round(ailment.cost * markup) for ailment in car.ailments]))
    return Terms(
        chain,
        repair_bill(town, car) - reckoned if car.ailments else 0,
        death_points(town, car) - model.death,
        bankruptcy_points(town, car) - model.bankruptcy,
    )


@steady
def _terms_of(town: Town, seat: int, extra: Accessory | None, typical: Typical, *abilities: Ability) -> Terms:
    """For the seat's car with one more card. As the rules are written, the other arguments settle them."""
    return terms(town, town.cars[seat].with_card(extra) if extra else town.cars[seat])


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
        if outcome is not BREAKDOWN:
            return self.at(self.condition if outcome is SMOOTH else DEATH)
        waiting = self.condition.in_the_shop()
        return add_up([chance * self.at(there) for chance, there in self.chain.queue(waiting)])


def prospects(car: Car, cash: int, rules: Terms) -> Prospects:
    chain, bill, death, bankruptcy = rules
    return Prospects(
        chain,
        chain.condition(car.in_shop, cash, car.ailments, bill),
        car.model.death + death,
        car.model.bankruptcy + bankruptcy,
        len(car.tricks),
    )


def prospects_of(town: Town, seat: int) -> Prospects:
    car = town.cars[seat]
    return prospects(car, town.cash[seat], _terms_of(town, seat, None, town.typical, *car.abilities))


def card_worths(town: Town, seat: int) -> tuple[float, ...]:
    """What the seat's car would be worth with each of the cards turned up."""
    car, cards, typical = town.cars[seat], town.turned_up, town.typical
    abilities = car.abilities
    fittings = [
        (town.ruins(seat, card.cost), _terms_of(town, seat, card, typical, *abilities))
        for card in cards
        if isinstance(card, Accessory)
    ]
    now = _terms_of(town, seat, None, typical, *abilities)
    return _card_worths(car, town.cash[seat], now, cards, *fittings)


@lru_cache(maxsize=8)
def _card_worths(
    car: Car, cash: int, rules: Terms, cards: tuple[Card, ...], *fittings: tuple[bool, Terms]
) -> tuple[float, ...]:
    """`fittings` has, for each accessory, whether its cost is ruin, and the car's terms with it."""
    now, remaining, worths = prospects(car, cash, rules), iter(fittings), []
    for card in cards:
        if isinstance(card, Ailment):
            ailing = now.chain.ail(now.condition, card.cost, card.breakdown, card.death)
            worths.append(now.worth(fate_of_roll(now.chain, ailing)))
        else:
            ruined, changed = next(remaining)
            fitted = prospects(car.with_card(card), cash - card.cost, changed)
            worths.append(
                fitted.bankruptcy if ruined else fitted.worth(fate_of_roll(fitted.chain, fitted.condition))
            )
    return tuple(worths)
