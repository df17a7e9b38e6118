"""Lowball Battle's bots: an all-rounder, and others that each test one of the lab's questions."""

from math import inf
from typing import cast

from ...bots import Strategy
from ...engine import Amount, Choose, Form, Subset
from .components import GRADES, STEP, Crew, Grade, Trade, rounded_down, without
from .estimates import (
    affordable,
    best_first,
    chance_of_a_crew,
    decides_for_a_rival,
    likely_cost,
    likely_rivals,
    point_prices,
    points_on_sale,
    progress,
    prospect,
    staffed,
    would_win,
)
from .pay import pay_for, pay_for_failing
from .state import (
    Battle,
    Contract,
    bonus_so_far,
    failure_pay,
    holdover_fee,
    material_bonus,
    paid_at_once,
    respect_lost,
    respect_won,
    temp_wage,
    winning_respect,
)
from .topics import FAIL, FINISH, Work


class Sensible(Strategy):
    """Bids on what it can staff, counts Respect as money, and asks more when few rivals could do the job."""

    working_capital = 2000  # The cash that it never gives up for Respect.
    ambition = 0.07  # The share of the rest that it takes off a bid for each point.
    shame = 900.0  # The dollars that it wants for losing a point,
    comfort = 5000  # when it has this much. It wants half as many with no cash, and more when it is rich.
    urgency = 0.5  # What a point gains in worth by the time that the leader is at the finish.
    clincher = 0.4  # The most that it asks, in base costs, for a contested job that wins the game.
    caution = 2.2  # How many of the textbook's rivals it counts each real one as.
    whim = 0.22  # The most that chance takes off a bid, in base costs, so that rivals cannot read it.
    nerve = 0.8  # The least chance of a crew on which it bids to finish.
    overbooking = 0.2  # The chance that it gives a bid of losing, and so freeing its crew for another.
    taste = 0.15  # The share of its cash that it will pay for a point from materials,
    reserve = 3000  # and what it keeps back to fund later contracts.
    foresight = 0.5  # What it makes of a point on a leftover property that a table would let it staff.
    spares = 4  # The most of a trade that it holds over,
    payroll = 0.25  # and the share of its cash that it will spend on them.

    # Bidding.

    def bids(self, view: Battle, decision: Form) -> dict[str, int | None]:
        sheet: dict[str, int | None] = dict.fromkeys(view.office)
        booked: Crew = ()
        funds = view.cash[view.seat]
        for contract in best_first(view, view.office.values()):
            chance = self.chance_of_finishing(view, contract, booked, funds)
            bid = self.bid(view, contract, chance if chance >= self.nerve else 0)
            if bid is None or not (field := cast(Amount, decision.fields[contract.lot])).amounts:
                continue
            sheet[contract.lot] = bid = field.nearest(bid)
            if chance >= self.nerve:
                booked += contract.crew
                funds -= max(0, contract.base_cost - paid_at_once(view, bid))
        return sheet

    def chance_of_finishing(self, view: Battle, contract: Contract, booked: Crew, funds: int) -> float:
        """Given the workers that its other bids need, and the cash left if they win."""
        if temp_wage(view) is not None:
            return float(likely_cost(view, contract) <= funds)
        if contract.base_cost > view.cash[view.seat]:
            return 0
        alone = chance_of_a_crew(view, view.seat, contract.crew)
        if not alone or not booked:
            return alone
        together = chance_of_a_crew(view, view.seat, booked + contract.crew) * (contract.base_cost <= funds)
        return together + self.overbooking * (alone - together)

    def worth_of_a_point(self, view: Battle) -> tuple[float, float]:
        """What it would pay to gain one, and what it wants for losing one."""
        cash = view.cash[view.seat]
        broke = all(contract.base_cost > cash for contract in view.office.values())
        haste = 1 if broke else 1 + self.urgency * progress(view)
        gained = self.ambition * max(0, cash - self.working_capital)
        return haste * gained, haste * self.shame * (1 + cash / self.comfort) / 2

    def floor(self, view: Battle, contract: Contract, chance: float) -> float:
        """The bid at which the contract is worth nothing to it, given its chance of finishing."""
        gained, lost = self.worth_of_a_point(view)
        net_cost = likely_cost(view, contract) - gained * respect_won(view, contract)
        disgrace = lost * respect_lost(view, contract)
        consolation, percent = pay_for_failing(view)
        share_paid = chance + (1 - chance) * percent / 100
        if share_paid <= 0:
            return inf
        wanted = (chance * net_cost + (1 - chance) * (disgrace - consolation)) / share_paid
        return pay_for(view, view.seat, contract.lot).bid_for(wanted)

    def bid(self, view: Battle, contract: Contract, chance: float) -> int | None:
        """Its floor, plus a share of the room under the budget that shrinks with each rival."""
        floor, budget = self.floor(view, contract, chance), contract.budget
        if floor > budget:
            return None
        rivals = likely_rivals(view, contract)
        margin = pay_for(view, view.seat, contract.lot).sway * (budget - floor) / (1 + self.caution * rivals)
        margin -= self.whim * contract.base_cost * view.random.random()
        bid = max(0, floor + max(0, margin))
        if chance and rivals and would_win(view, contract):
            most = 0 if decides_for_a_rival(view, contract) else self.clincher * contract.base_cost
            bid = min(bid, most * view.random.uniform(0.5, 1))
        return rounded_down(bid)

    def rebid(self, view: Battle, decision: Amount) -> int:
        """Goes up to a third of the way down to its floor."""
        contract, highest = view.office[decision.about], decision.amounts[-1]
        room = highest - self.floor(view, contract, chance_of_a_crew(view, view.seat, contract.crew))
        return decision.nearest(highest - rounded_down(max(2 * STEP, room / 3) * view.random.random()))

    # Recruiting.

    def recruit(self, view: Battle, decision: Choose[int | None]) -> int:
        """By the Respect that a table saves it and denies to those still to pick, and by its use next round."""
        own, *rivals = [self.stakes(view, seat) for seat in (view.seat, *view.recruits[1:])]

        busy = [trade for contract in view.unsettled(view.seat) for trade in contract.crew]
        leftovers = [contract for contract in view.office.values() if not contract.bids]

        def worth(table: int) -> float:
            spare = without(view.crews[view.seat] + view.coffee_shop[table], busy)
            total = 2 * own.get(table, 0) + 0.1 * len(spare)
            for contract in leftovers:
                total += (
                    self.foresight * respect_won(view, contract) / 2 ** len(without(contract.crew, spare))
                )
            for stakes in rivals:
                if stake := stakes.get(table):
                    total += max(0, stake - max([stakes[other] for other in stakes if other != table])) / 2
            return total

        return max(filter(None, decision.options), key=worth)

    def stakes(self, view: Battle, seat: int) -> dict[int, float]:
        """For each table, the Respect of the contracts that a seat could do with it, less the price of temps."""
        stakes: dict[int, float] = {}
        if held := best_first(view, view.unsettled(seat)):
            for table, seated in view.coffee_shop.items():
                crew, stake = view.crews[seat] + seated, 0.0
                for contract in staffed(view, held, crew):
                    temps = (view.cost(contract, crew) or 0) - contract.base_cost
                    stake += respect_won(view, contract) - temps / self.shame
                stakes[table] = stake
        return stakes

    def keep(self, view: Battle, decision: Subset[Trade]) -> list[Trade]:
        """One of each trade comes first, then a second of each, and so on while its means last."""
        crew = decision.items
        depth = min(self.spares, len(crew))
        kept = [
            trade for copies in range(depth) for trade in dict.fromkeys(crew) if crew.count(trade) > copies
        ]
        fee = holdover_fee(view, view.seat)
        within_means = int(self.payroll * max(0, view.cash[view.seat]) / fee) if fee > 0 else None
        return kept[: decision.most][:within_means]

    # Settling.

    def is_worth_finishing(self, view: Battle, contract: Contract) -> bool:
        saved = contract.base_cost - contract.earnings + failure_pay(view, contract.earnings)
        at_stake = respect_won(view, contract) + respect_lost(view, contract)
        return saved <= self.shame * at_stake or would_win(view, contract)

    def intended(self, view: Battle) -> list[Contract]:
        """The contracts not yet begun that it means to finish."""
        waiting = [one for one in view.unsettled(view.seat) if one.lot != view.building]
        wanted = [one for one in waiting if self.is_worth_finishing(view, one)]
        return staffed(view, best_first(view, wanted), view.crews[view.seat])

    def contract(self, view: Battle, decision: Choose[str]) -> str:
        """Failures first, for their cash, and then the most profitable that it can pay for."""
        intended, cash = self.intended(view), view.cash[view.seat]
        if doomed := [lot for lot in decision.options if view.office[lot] not in intended]:
            return doomed[0]
        return max(intended, key=lambda one: (one.base_cost <= cash, one.earnings - one.base_cost)).lot

    def settle(self, view: Battle, decision: Choose[Work]) -> Work:
        wish = FINISH if view.office[decision.about] in self.intended(view) else FAIL
        return wish if wish in decision.options else decision.options[0]

    def materials(self, view: Battle, decision: Choose[Grade]) -> Grade:
        """The grade that takes in this renovation's share of the points that it means to buy."""
        contract = view.office[decision.about]
        jobs = contract.renovations[len(contract.grades) :]
        bought = self.points_to_buy(view, contract, points_on_sale(view, jobs))
        points = min(len(bought), sum(price in bought for price in point_prices(view, jobs[0])))
        wanted = material_bonus(view, jobs[0], GRADES[0]) + points
        return max(decision.options, key=lambda grade: min(wanted, material_bonus(view, jobs[0], grade)))

    def points_to_buy(self, view: Battle, contract: Contract, prices: list[float]) -> list[float]:
        """The cheapest first: all that it can pay for if the game will end, and otherwise the bargains."""
        later, jobs = self.intended(view), contract.renovations[len(contract.grades) :]
        cash = view.cash[view.seat] - sum(job.basic for job in jobs)
        after = cash + paid_at_once(view, contract.earnings) - sum(other.base_cost for other in later)
        prices = prices[: affordable(prices, min(cash, after))]
        respect = view.respect[view.seat] + sum(respect_won(view, held) for held in (contract, *later))
        respect += bonus_so_far(view, contract) + len(prices)
        rivals = [prospect(view, seat) for seat in view.seats if seat != view.seat]
        if max(respect, *rivals) >= winning_respect(view):
            return prices
        wealth = cash + contract.earnings + sum(other.earnings - other.base_cost for other in later)
        bargains = [price for price in prices if price <= self.taste * wealth]
        return bargains[: affordable(bargains, wealth - self.reserve)]


class Honest(Sensible):
    """Never bids in order to fail, and finishes whatever it can."""

    def bid(self, view: Battle, contract: Contract, chance: float) -> int | None:
        return super().bid(view, contract, chance) if chance else None

    def is_worth_finishing(self, view: Battle, contract: Contract) -> bool:
        return True


class Cowboy(Honest):
    """Wins small contracts in the first round only to fail them, and spends the money on better materials."""

    taste = 0.3

    def means_to_fail(self, view: Battle, contract: Contract) -> bool:
        return view.round == 1 and contract.card.renovations == 1

    def bid(self, view: Battle, contract: Contract, chance: float) -> int | None:
        if self.means_to_fail(view, contract):
            return rounded_down(contract.budget * view.random.uniform(0.7, 1))
        return super().bid(view, contract, chance)

    def is_worth_finishing(self, view: Battle, contract: Contract) -> bool:
        return not self.means_to_fail(view, contract)


class Profiteer(Honest):
    """Makes the textbook's equilibrium bid, as if Respect were worth nothing."""

    def bid(self, view: Battle, contract: Contract, chance: float) -> int | None:
        pay, budget = pay_for(view, view.seat, contract.lot), contract.budget
        floor = pay.bid_for(likely_cost(view, contract))
        if not chance or floor > budget:
            return None
        return rounded_down(floor + pay.sway * (budget - floor) / len(view.seats))


class Lowballer(Honest):
    """Gives up most of its cash to be sure of a contract."""

    ambition = 0.2
    caution = 4.0


class Predictable(Sensible):
    """Takes nothing off its bids by chance, so a rival who knows its mind can go just under them."""

    whim = 0.0


class Hoarder(Sensible):
    """Holds over every subcontractor that it can pay for."""

    spares = 99
    payroll = 1.0


class Lean(Sensible):
    """Holds over nobody, and recruits on demand."""

    spares = 0


BOTS = {
    bot.__name__: bot
    for bot in (Sensible(), Honest(), Cowboy(), Profiteer(), Lowballer(), Predictable(), Hoarder(), Lean())
}
