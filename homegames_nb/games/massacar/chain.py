"""One car as an absorbing Markov chain, in which a step is a turn.

The cards that the car already has are taken as they are. Each card still to come is the deck's typical
ailment or accessory, with no ability. Dice stay as they fall, and a repair costs at least $1. So a turn adds an
ailment, spends cash or, where something is free, changes nothing: a recursion solves the chain without a matrix.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from .components import FACES, Ailment, Typical

End = Literal["death", "bankruptcy"]
DEATH: End = "death"
BANKRUPTCY: End = "bankruptcy"

HOPELESS = 0.08  # A smaller chance of running smooth counts as none, which keeps the chain finite.
MOST_CASH = 60  # More counts as this much, which keeps it small.


class Condition(NamedTuple):
    """A state of the chain: all that matters about a car, apart from what it scores."""

    place: Literal["road", "shop"]
    cash: int
    ailments: int = 0
    bill: int = 0  # Before abilities. All bills too big to pay count as the least such.
    smooth: float = 1  # The chance that every die shows Smooth,
    spared: float = 1  # and that none shows the outcome that prevails (G7).

    def in_the_shop(self) -> Condition:
        return Condition("shop", self.cash, self.ailments, self.bill)


class Fate(NamedTuple):
    death: float  # Its chance. Otherwise the end is bankruptcy.
    turns: float  # The mean number still to begin.


Moves = list[tuple[float, Condition | End]]


class Chain(NamedTuple):
    """The rules as they bear on one car."""

    typical: Typical
    repair_chance: float  # That a car in the shop is repaired in any one turn.
    rental: int
    surcharge: int
    markup: float  # What each dollar printed on an ailment adds to the bill.
    reserve: int  # G5: the least that a driver must have left after paying.
    death_prevails: bool
    most_ailments: int = 1  # More count as this many. A fate goes only by whether there are any.

    def condition(self, in_shop: bool, cash: int, ailments: Iterable[Ailment], bill: int) -> Condition:
        """A real car's state, whose bill is so much more than its ailments add up to."""
        car = Condition("road", min(cash, MOST_CASH), 0, bill)
        for ailment in ailments:
            car = self.ail(car, ailment.cost, ailment.breakdown, ailment.death)
        return car.in_the_shop() if in_shop else car

    def ail(self, car: Condition, cost: int, breakdown: float, death: float) -> Condition:
        """R18: the car with one more ailment."""
        _, cash, ailments, bill, smooth, spared = car
        smooth *= 1 - (breakdown + death) / FACES
        spared *= 1 - (death if self.death_prevails else breakdown) / FACES
        ailments += ailments < self.most_ailments
        bill = self.capped(bill + round(cost * self.markup), cash)
        return Condition("road", cash, ailments, bill, smooth if smooth > HOPELESS else 0.0, spared)

    def capped(self, bill: int, cash: int) -> int:
        """A bill that is too big to pay counts as the least such."""
        most = cash - self.surcharge - (self.reserve if self.reserve < 0 else 0)
        return bill if bill <= most else min(bill, max(1, most + 1))

    def paying(self, car: Condition, cost: int) -> Condition | None:
        """G5: the car after its driver has paid, or None if they cannot."""
        if cost <= 0:
            return car
        place, cash, ailments, bill, smooth, spared = car
        if (left := cash - cost) < self.reserve:
            return None
        return Condition(place, left, ailments, self.capped(bill, left), smooth, spared)

    def turn(self, car: Condition) -> Moves:
        """R9: where the car may be a turn later, with the chance of each."""
        if car.place == "shop":
            renting = self.paying(car, self.rental)
            return self.queue(renting) if renting else [(1, BANKRUPTCY)]
        share, breakdown, death, repair, price = self.typical
        ailing, fitted = self.roll(self.ail(car, repair, breakdown, death), share), self.paying(car, price)
        return ailing + (self.roll(fitted, 1 - share) if fitted else [(1 - share, BANKRUPTCY)])

    def roll(self, car: Condition, share: float = 1) -> Moves:
        """R21-R24, G7: where the dice may take it, with each chance multiplied by `share`."""
        smooth, spared = car.smooth, car.spared
        prevailing, other = 1 - spared, spared - smooth
        death, breakdown = (prevailing, other) if self.death_prevails else (other, prevailing)
        moves: Moves = [(share * smooth, car), (share * death, DEATH)]
        if car.ailments:
            for chance, there in self.queue(car.in_the_shop()):
                moves.append((share * (breakdown * chance), there))
        return moves

    def queue(self, car: Condition) -> Moves:
        """R26, R31: it is repaired, or it waits."""
        return [(self.repair_chance, self.repaired(car)), (1 - self.repair_chance, car)]

    def repaired(self, car: Condition) -> Condition | End:
        """R29, R30: the car after its bill."""
        bill = car.bill + self.surcharge
        left = car.cash - (bill if bill > 1 else 1)
        return Condition("road", left) if left >= self.reserve else BANKRUPTCY


@lru_cache(maxsize=14_000)  # Play reaches some 20,000 states, and slows sharply if few are kept.
def fate(chain: Chain, car: Condition) -> Fate:
    """How a car will end, seen from the start of a turn."""
    death, turns, stays = _mean_fate(chain, chain.turn(car), car)
    return Fate(death / (1 - stays), (turns + 1) / (1 - stays))


@lru_cache(maxsize=3_000)
def fate_of_roll(chain: Chain, car: Condition) -> Fate:
    """The same, seen from just before the dice."""
    death, turns, _ = _mean_fate(chain, chain.roll(car))
    return Fate(death, turns)


def _mean_fate(chain: Chain, moves: Moves, start: Condition | None = None) -> tuple[float, float, float]:
    """The chance of death and the turns to come, over the moves that leave `start`, and the chance of staying."""
    death = turns = stays = 0.0
    for chance, there in moves:
        if chance <= 0 or there is BANKRUPTCY:
            continue
        if there is DEATH:
            death += chance
        elif there is start:
            stays += chance
        else:
            later = fate(chain, there)
            death += chance * later.death
            turns += chance * later.turns
    return death, turns, stays
