"""A position in Lowball Battle, and the rules that are sums: limits, prices and pay."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Chance, Currency, Deck, Private, State, replaceable
from .components import (
    GRADES,
    LOTS,
    STEP,
    Components,
    Crew,
    Grade,
    Property,
    Renovation,
    Trade,
    rounded_down,
    without,
)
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
    @replaceable
    def order(self) -> list[int]:
        """G1: player order is clockwise from the start token."""
        return self.clockwise(self.starter)

    def unsettled(self, seat: int) -> list[Contract]:
        return [held for held in self.office.values() if held.builder == seat and held.outcome is None]

    def tables_for(self, missing: Crew) -> list[int]:
        """The tables that seat all of these."""
        trades, tables = set(missing), self.coffee_shop.items()
        return [table for table, seated in tables if trades.issubset(seated) and not without(missing, seated)]

    def cost(self, contract: Contract, crew: Crew) -> int | None:
        """R20, G6: the least that finishing costs with these workers, or None if they cannot do it."""
        if not (missing := without(contract.crew, crew)):
            return contract.base_cost
        if (dearer := temp_wage(self)) is None:
            return None
        return contract.base_cost + len(missing) * (dearer - wage(self))

    @replaceable
    def can_finish(self, seat: int, contract: Contract) -> bool:
        """G6, G8, G15: finishing takes the whole crew, and the whole cost from the cash behind one's own shield."""
        cost = self.cost(contract, self.crews[seat])
        return cost is not None and cost <= self.cash[seat]


def shortfall(contracts: Iterable[Contract], crew: Crew) -> Crew:
    """G6: whom a crew lacks to do all of these contracts."""
    return without(tuple(trade for contract in contracts for trade in contract.crew), crew)


def new_contract(battle: Battle, lot: str, card: Property, renovations: Sequence[Renovation]) -> Contract:
    """A property with its renovations, priced for the office."""
    crew = tuple([job.trade for job in renovations for _ in range(job.crew)])
    cost = base_cost_of(battle, renovations)
    return Contract(lot, card, tuple(renovations), crew, cost, client_budget(battle, cost))


def base_cost_of(battle: Battle, renovations: Sequence[Renovation]) -> int:
    """Permits, wages and basic materials together."""
    each = wage(battle)
    return sum([job.permit + job.crew * each + job.basic for job in renovations])


@replaceable
def office_size(battle: Battle) -> int:
    """R10: the office is filled to four properties, which is all that the board has room for."""
    return len(LOTS)


@replaceable
def table_size(battle: Battle, table: int) -> int:
    """R12: table 2 seats two subcontractors, table 3 three, and so on."""
    return table


@replaceable
def client_budget(battle: Battle, base_cost: int) -> int:
    """G3: the client's budget is one and a half times the base cost, rounded down to a multiple of $50."""
    return rounded_down(base_cost * battle.settings.budget_multiple)


@replaceable
def legal_bids(battle: Battle, seat: int, contract: Contract) -> range:
    """R14, G3: a bid is a multiple of $50, from nothing up to the client's budget."""
    return range(0, contract.budget + 1, STEP)


@replaceable
def favoured(battle: Battle, tied: list[int]) -> list[int]:
    """R16: of the tied lowest bidders, those with most Respect stay in."""
    if battle.settings.ties_to == "rebid":
        return tied
    respect = [battle.respect[seat] for seat in tied]
    best = max(respect) if battle.settings.ties_to == "most_respect" else min(respect)
    return [seat for seat in tied if battle.respect[seat] == best]


@replaceable
def earnings(battle: Battle, contract: Contract, bids: list[int]) -> int:
    """G2: of every bidder's last bid, lowest first, the client pays the first."""
    if battle.settings.earnings == "own_bid":
        return bids[0]
    return bids[1] if len(bids) > 1 else contract.budget


@replaceable
def wage(battle: Battle) -> int:
    """R21: a subcontractor who works costs $250."""
    return battle.settings.wage


@replaceable
def temp_wage(battle: Battle) -> int | None:
    """G6: a temp who stands in for a missing subcontractor costs this, which is None where there are no temps."""
    return battle.settings.temp_wage if battle.settings.temps else None


@replaceable
def respect_won(battle: Battle, contract: Contract) -> int:
    """R22, G10: finishing brings the property's Respect and its chits, before any bonus for materials."""
    return contract.card.respect + contract.chits


@replaceable
def material_bonus(battle: Battle, job: Renovation, grade: Grade) -> int:
    """R23, G5: good materials add 1 Respect for a renovation, and premium ones 2."""
    return GRADES.index(grade)


def bonus_so_far(battle: Battle, contract: Contract) -> int:
    """What the materials that have been chosen for it add up to."""
    chosen = zip(contract.renovations, contract.grades, strict=False)
    return sum([material_bonus(battle, job, grade) for job, grade in chosen])


@replaceable
def respect_lost(battle: Battle, contract: Contract) -> int:
    """R24, G10: failing loses the property's printed Respect, whatever chits it has."""
    return contract.card.respect


@replaceable
def failure_pay(battle: Battle, earnings: int) -> int:
    """R25: a builder who fails still gets half the earnings, rounded down to a multiple of $50."""
    return rounded_down(earnings * battle.settings.failure_percent // 100)


@replaceable
def paid_at_once(battle: Battle, amount: int) -> int:
    """G9: all of a contract's pay comes in time to fund the builder's next."""
    return amount if battle.settings.paid_at_once else 0


@replaceable
def winning_respect(battle: Battle) -> int:
    """R26: it takes 10 Respect to end the game."""
    return battle.settings.winning_respect


@replaceable
def last_round(battle: Battle) -> int:
    """G16: the game is stopped after round 30."""
    return battle.settings.round_cap


@replaceable
def holdover_fee(battle: Battle, seat: int) -> int:
    """R29: each subcontractor kept for the next round costs $50."""
    return battle.settings.holdover


@replaceable
def next_starter(battle: Battle) -> int:
    """R30: the start token moves one seat to the left."""
    return battle.left_of(battle.starter)
