"""A position in Lowball Battle, and the prices that follow from it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Chance, Currency, Deck, Private, State, replaceable
from .components import Components, Crew, Grade, Property, Renovation, Trade, rounded_down, without
from .settings import Settings


@dataclass(slots=True)
class Contract:
    """A property in the office, from its reveal until the cleanup after it is settled."""

    lot: str
    card: Property
    renovations: tuple[Renovation, ...]
    crew: Crew  # All who must work on it.
    base_cost: int  # G3
    budget: int
    chits: int = 0  # R18
    bids: dict[int, int] = field(default_factory=dict)  # By seat, once revealed.
    rebids: dict[int, int] = field(default_factory=dict)  # The last of each seat that made one.
    builder: int | None = None
    earnings: int = 0
    grades: tuple[Grade, ...] = ()  # Those chosen so far.
    outcome: int | None = None  # The Respect won or lost, once it is settled.
    finished: bool = False

    @property
    def respect(self) -> int:
        """R22, G10: what finishing brings, before any bonus for materials."""
        return self.card.respect + self.chits

    @property
    def last_bids(self) -> dict[int, int]:
        """R17: each bidder's bid as it stands, after any rebids."""
        return self.bids | self.rebids


class Report(NamedTuple):
    """How a contract turned out."""

    round: int
    card: Property
    base_cost: int
    budget: int
    bids: tuple[tuple[int, int], ...]  # Each bidder's seat and first bid.
    builder: int
    earnings: int
    finished: bool
    respect: int


@dataclass(slots=True)
class Battle(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cash: Annotated[Accounts, Currency("${:,}", opening="R7"), Private]  # G15
    respect: Annotated[Accounts, Currency()]
    properties: Deck[Property]
    renovations: Deck[Renovation]
    bag: list[Trade]  # Anyone can work out who is in it. Only the next draw is unknown.
    draw: Chance
    coffee_shop: dict[int, Crew]
    crews: list[Crew]
    starter: int
    office: dict[str, Contract] = field(default_factory=dict)
    active: int | None = None  # None while bids are made.
    recruits: tuple[int, ...] = ()  # The seats that have yet to pick a table this round.
    owed: int = 0  # G9: earnings that the settling builder is still waiting for.
    building: str | None = None  # The lot whose materials are being chosen.
    failure_money: int = 0  # R25: all that has been paid for failures.
    reports: tuple[Report, ...] = ()

    @property
    def order(self) -> list[int]:
        """G1"""
        return self.clockwise(self.starter)

    def unsettled(self, seat: int) -> list[Contract]:
        return [one for one in self.office.values() if one.builder == seat and one.outcome is None]

    def tables_for(self, missing: Crew) -> list[int]:
        """The tables that seat all of these."""
        return [table for table, seated in self.coffee_shop.items() if not without(missing, seated)]

    def cost(self, contract: Contract, crew: Crew) -> int | None:
        """R20, G6: the least that finishing costs with these workers, or None if they cannot do it."""
        if not (missing := without(contract.crew, crew)):
            return contract.base_cost
        if not self.settings.temps:
            return None
        return contract.base_cost + len(missing) * (self.settings.temp_wage - self.settings.wage)

    def can_finish(self, seat: int, contract: Contract) -> bool:
        cost = self.cost(contract, self.crews[seat])
        return cost is not None and cost <= self.cash[seat]


def shortfall(contracts: Iterable[Contract], crew: Crew) -> Crew:
    """G6: whom a crew lacks to do all of these contracts."""
    return without(tuple(trade for contract in contracts for trade in contract.crew), crew)


def new_contract(battle: Battle, lot: str, card: Property, renovations: Sequence[Renovation]) -> Contract:
    """R11, G3"""
    crew: Crew = ()
    cost = 0
    for job in renovations:
        crew += (job.trade,) * job.crew
        cost += job.permit + job.crew * battle.settings.wage + job.basic
    return Contract(lot, card, tuple(renovations), crew, cost, client_budget(battle, cost))


@replaceable
def client_budget(battle: Battle, base_cost: int) -> int:
    """G3: the highest bid allowed."""
    return rounded_down(base_cost * battle.settings.budget_multiple)


@replaceable
def favoured(battle: Battle, tied: list[int]) -> list[int]:
    """R16: those of the tied lowest bidders who stay in. If there are several, they bid again."""
    if battle.settings.ties_to == "rebid":
        return tied
    respect = [battle.respect[seat] for seat in tied]
    best = max(respect) if battle.settings.ties_to == "most_respect" else min(respect)
    return [seat for seat in tied if battle.respect[seat] == best]


@replaceable
def earnings(battle: Battle, contract: Contract, bids: list[int]) -> int:
    """G2: what the client pays, given every bidder's last bid, lowest first."""
    if battle.settings.earnings == "own_bid":
        return bids[0]
    return bids[1] if len(bids) > 1 else contract.budget


@replaceable
def failure_pay(battle: Battle, earnings: int) -> int:
    """R25"""
    return rounded_down(earnings * battle.settings.failure_percent // 100)


@replaceable
def respect_lost(battle: Battle, contract: Contract) -> int:
    """R24, G10"""
    return contract.card.respect
