"""One car as an absorbing Markov chain, in which a step is a turn.

The cards that the car already has are taken as they are. Each card still to come is the deck's typical
ailment or accessory, with no ability. Dice stay as they fall, and a repair costs at least $1. So every turn
either adds an ailment or spends cash: the chain never loops, and a recursion solves it without a matrix.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from .components import FACES, Ailment, Typical

End = Literal["death", "bankruptcy"]
DEATH: End = "death"
BANKRUPTCY: End = "bankruptcy"

HOPELESS = 0.08  # A smaller chance of running smooth counts as none, which keeps the chain finite.


class Condition(NamedTuple):
    """A state of the chain: all that matters about a car, apart from what it scores."""

    place: Literal["road", "shop"]
    cash: int
    ailments: int = 0
    bill: int = 0  # Before abilities. All bills too big to pay count as the least such.
    smooth: float = 1  # The chance that every die shows Smooth,
    spared: float = 1  # and that none shows the outcome that prevails (G7).


class Fate(NamedTuple):
    death: float  # Its chance. Otherwise the end is bankruptcy.
    turns: float  # The mean number still to begin.


Moves = Iterator[tuple[float, Condition | End]]


class Chain(NamedTuple):
    """The rules as they bear on one car."""

    typical: Typical
    repair_chance: float  # That a car in the shop is repaired in any one turn.
    rental: int
    surcharge: int
    reserve: int  # G5: the least that a driver must have left after paying.
    death_prevails: bool

    def condition(self, in_shop: bool, cash: int, ailments: Iterable[Ailment]) -> Condition:
        car = Condition("road", cash)
        for ailment in ailments:
            car = self.ail(car, ailment.cost, ailment.breakdown, ailment.death)
        return Condition("shop", cash, car.ailments, car.bill) if in_shop else car

    def ail(self, car: Condition, cost: int, breakdown: float, death: float) -> Condition:
        """R18"""
        smooth = car.smooth * (1 - (breakdown + death) / FACES)
        spared = car.spared * (1 - (death if self.death_prevails else breakdown) / FACES)
        bill = self.capped(car.bill + cost, car.cash)
        return Condition("road", car.cash, car.ailments + 1, bill, smooth * (smooth > HOPELESS), spared)

    def capped(self, bill: int, cash: int) -> int:
        return min(bill, max(1, cash - self.surcharge + 1))

    def paying(self, car: Condition, cost: int) -> Condition | None:
        """G5: the car after its driver has paid, or None if they cannot."""
        cash = car.cash - cost
        return car._replace(cash=cash, bill=self.capped(car.bill, cash)) if cash >= self.reserve else None

    def turn(self, car: Condition) -> Moves:
        """R9: where the car may be a turn later, with the chance of each."""
        if car.place == "shop":
            renting = self.paying(car, self.rental)
            yield from self.queue(renting) if renting else [(1, BANKRUPTCY)]
            return
        share, breakdown, death, repair, price = self.typical
        yield from _scaled(share, self.roll(self.ail(car, repair, breakdown, death)))
        fitted = self.paying(car, price)
        yield from _scaled(1 - share, self.roll(fitted)) if fitted else [(1 - share, BANKRUPTCY)]

    def roll(self, car: Condition) -> Moves:
        """R21-R24, G7"""
        prevailing, other = 1 - car.spared, car.spared - car.smooth
        death, breakdown = (prevailing, other) if self.death_prevails else (other, prevailing)
        if car.smooth:
            yield car.smooth, car
        yield death, DEATH
        if car.ailments:
            yield from _scaled(breakdown, self.queue(Condition("shop", car.cash, car.ailments, car.bill)))

    def queue(self, car: Condition) -> Moves:
        """R26, R31"""
        yield self.repair_chance, self.repaired(car)
        yield 1 - self.repair_chance, car

    def repaired(self, car: Condition) -> Condition | End:
        """R29, R30"""
        left = car.cash - max(1, car.bill + self.surcharge)
        return Condition("road", left) if left >= self.reserve else BANKRUPTCY


def _scaled(share: float, moves: Moves) -> Moves:
    return ((share * chance, there) for chance, there in moves)


@lru_cache(maxsize=2**16)
def fate(chain: Chain, car: Condition | End) -> Fate:
    """How a car will end, seen from the start of a turn."""
    if isinstance(car, str):
        return Fate(car == DEATH, 0)
    death, turns = _mean_fate(chain, chain.turn(car))
    return Fate(death, turns + 1)


@lru_cache(maxsize=2**16)
def fate_of_roll(chain: Chain, car: Condition) -> Fate:
    """The same, seen from just before the dice."""
    return _mean_fate(chain, chain.roll(car))


def _mean_fate(chain: Chain, moves: Moves) -> Fate:
    death = turns = 0.0
    for chance, there in moves:
        if chance > 0:
            later = fate(chain, there)
            death += chance * later.death
            turns += chance * later.turns
    return Fate(death, turns)
