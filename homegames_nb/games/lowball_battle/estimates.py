"""What Lowball Battle's bots work out from a view: who can staff what, and what materials can add."""

from collections.abc import Iterable, Sequence
from math import comb

from ...engine import add_up
from ...engine.rules import steady
from .components import GRADES, TABLES, Crew, Renovation, without
from .state import Battle, Contract, material_bonus, respect_won, temp_wage, winning_respect


def chance_of_a_table(suitable: int, picks_before: int) -> float:
    """That one of the suitable tables is still there, if those who pick earlier do so at random."""
    if suitable > picks_before:
        return 1.0
    return 1 - comb(picks_before, suitable) / comb(len(TABLES), suitable)


def chance_of_a_crew(view: Battle, seat: int, needed: Crew) -> float:
    """That a seat which has yet to recruit will have these workers."""
    if not (missing := without(needed, view.crews[seat])):
        return 1.0
    return chance_of_a_table(len(view.tables_for(missing)), view.recruits.index(seat))


def upgrades(renovations: Sequence[Renovation]) -> list[int]:
    """What each step up to the next grade of materials costs, cheapest first."""
    return sorted(step for job in renovations for step in (job.good - job.basic, job.premium - job.good))


def points_on_sale(view: Battle, renovations: Sequence[Renovation]) -> list[float]:
    """The price of each point of Respect that better materials can add, cheapest first."""
    return sorted([price for job in renovations for price in point_prices(view, job)])


@steady
def point_prices(view: Battle, job: Renovation) -> tuple[float, ...]:
    """The same for one renovation, grade by grade. Points that come together share their price."""
    prices: list[float] = []
    spent, held = job.basic, material_bonus(view, job, GRADES[0])
    for grade in GRADES[1:]:
        if (gain := material_bonus(view, job, grade) - held) > 0:
            prices += [(job.price(grade) - spent) / gain] * gain
            spent, held = job.price(grade), held + gain
    return tuple(prices)


def affordable(prices: Sequence[float], cash: float) -> int:
    """How many of the prices, taken in order, the cash will pay."""
    for count, price in enumerate(prices):
        cash -= price
        if cash < 0:
            return count
    return len(prices)


def best_first(view: Battle, contracts: Iterable[Contract]) -> list[Contract]:
    """In order of the Respect that they bring."""
    return sorted(contracts, key=lambda contract: -respect_won(view, contract))


def staffed(view: Battle, contracts: Sequence[Contract], crew: Crew) -> list[Contract]:
    """Those of the contracts that a crew can do together, giving the earlier ones first call."""
    chosen = []
    for contract in contracts:
        if view.cost(contract, crew) is not None:
            chosen.append(contract)
            crew = without(crew, contract.crew)
    return chosen


def likely_cost(view: Battle, contract: Contract) -> int:
    """What finishing will cost the viewer: with the best table, and temps for the rest if they are allowed."""
    if temp_wage(view) is None:
        return contract.base_cost
    crew = view.crews[view.seat]
    return min(view.cost(contract, crew + seated) or 0 for seated in view.coffee_shop.values())


def likely_rivals(view: Battle, contract: Contract) -> float:
    """How many of the other builders can expect to staff the contract."""
    rivals = add_up(chance_of_a_crew(view, seat, contract.crew) for seat in view.seats if seat != view.seat)
    return rivals if temp_wage(view) is None else max(rivals, len(view.seats) / 2)


def would_win(view: Battle, contract: Contract) -> bool:
    """Whether finishing it, with the best materials in reach, takes the viewer to the winning Respect."""
    short = winning_respect(view) - view.respect[view.seat] - respect_won(view, contract)
    spare = view.cash[view.seat] - likely_cost(view, contract)
    return short <= affordable(points_on_sale(view, contract.renovations), spare)


def decides_for_a_rival(view: Battle, contract: Contract) -> bool:
    """Whether a rival who can expect to staff it would reach the winning Respect by it."""
    enough = winning_respect(view) - respect_won(view, contract)
    close = [seat for seat in view.seats if seat != view.seat and view.respect[seat] >= enough]
    return any(chance_of_a_crew(view, seat, contract.crew) >= 0.5 for seat in close)


def progress(view: Battle) -> float:
    """How far the leader is along the way to the winning Respect, from 0 to 1."""
    return min(1, max(0, *view.respect.values()) / max(1, winning_respect(view)))


def prospect(view: Battle, seat: int) -> int:
    """A seat's Respect once it has finished the contracts that it has the crew for."""
    held = staffed(view, best_first(view, view.unsettled(seat)), view.crews[seat])
    return view.respect[seat] + sum(respect_won(view, contract) for contract in held)
