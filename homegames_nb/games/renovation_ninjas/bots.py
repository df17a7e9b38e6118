"""Renovation Ninjas' bots: an all-rounder, and four that test the lab's questions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from ...bots import Strategy
from ...engine import Amount, Choose, add_up
from ...mechanisms.haggling import Reply
from .components import FloorPlan, Material, Permit, Room, named
from .estimates import BEAD, SATISFACTION, SEARCH_TURNS, UPSET, Appraisal, applicants, odds, standings
from .helping import credit_chance, credit_due, next_target
from .state import (
    ASSISTS,
    DEPOT,
    FIRED,
    HIRE,
    PERMIT,
    PLAN,
    RESIGN,
    TRADES,
    TREAT,
    WORKING,
    Act,
    Goods,
    Lot,
    Move,
    Offer,
    Site,
    assist_bonus,
    can_attempt,
    deadline,
    failure_upsets,
    goodwill_left,
    last_round,
    target,
)
from .terms import (
    affordable,
    likeliest,
    material_price,
    permit_price,
    permitted,
    plan_price,
    suitable,
    suits,
    treat_happiness,
    treat_price,
)
from .trading import list_price, lots

Option = TypeVar("Option")


def _first_legal(wishes: Iterable[Option | None], options: Sequence[Option | None]) -> Option | None:
    """Failing those it passes, if it may."""
    for wish in wishes:
        if wish in options:
            return options[options.index(wish)]
    return None if None in options else options[0]


class Sensible(Strategy):
    """Redraws a plan or a worker while that should pay, trades spares, assists for credit, and sabotages the leader."""

    cushion = 6  # The cash that it keeps, over the bare price of its permit and materials.
    margin = 2  # The least that it asks for something that it has no use for.
    turn_value = 3.0  # The dollars that it takes to draw it away from its own job for a turn.
    tact = 3  # For so many rounds after a refusal, it makes no offer.

    def room(self, view: Site, decision: Choose[Room]) -> Room:
        return decision.sample(view.random)

    def place(self, view: Site, decision: Choose[int]) -> int:
        return decision.sample(view.random)

    # The turn.

    def action(self, view: Site, decision: Choose[Move | None]) -> Move | None:
        options = decision.options
        if view.contractors[view.seat].status is not WORKING:
            return _first_legal([self.pastime(view, decision)], options)
        worth = Appraisal(view, view.seat)
        if not view.traded and (lot := self.bargain(view, worth)) and TRADES[lot.seller] in options:
            return TRADES[lot.seller]
        if self.has_time(view, worth) and (assist := self.assist(view, decision, self.turn_value)):
            return assist
        return _first_legal(self.wishes(view, worth), options)

    def pastime(self, view: Site, decision: Choose[Move | None]) -> Move | None:
        """What it does once it has finished."""
        return self.assist(view, decision, 0)

    def has_time(self, view: Site, worth: Appraisal) -> bool:
        """Whether it could spare a turn, and still finish before fees are cut."""
        plan = worth.best_plan()
        if not plan or not worth.contractor.worker:
            return False
        turns = worth.ahead(plan, worth.skill).turns + SEARCH_TURNS * (not permitted(view, view.seat, plan))
        return view.round + turns + 2 < min(deadline(view), last_round(view))

    def assist(self, view: Site, decision: Choose[Move | None], least: float) -> Move | None:
        """The assist that gains most, if that is over `least` dollars."""
        if goodwill_left(view, view.seat) - credit_due(view, view.seat) < 0.5:
            return None
        gains = {
            rival: self.assist_gain(view, rival)
            for rival in view.working()
            if ASSISTS[rival] in decision.options
        }
        best = max(gains, key=gains.__getitem__, default=None)
        return ASSISTS[best] if best is not None and gains[best] > least else None

    def assist_gain(self, view: Site, rival: int) -> float:
        """The credit that it can expect, less what the rival gains. That counts for less among more rivals."""
        needed, plan = next_target(view, rival), likeliest(view, rival)
        if needed is None or not plan:
            return 0
        alone, helped = odds(view, needed), odds(view, needed - assist_bonus(view, rival))
        theirs = BEAD * (helped.bead - alone.bead) / plan.pieces + UPSET * (helped.success - alone.success)
        return SATISFACTION * credit_chance(view, rival) - theirs / (len(view.seats) - 1)

    def wishes(self, view: Site, worth: Appraisal) -> Iterator[Move | None]:
        """Moves from the best down. It takes the first that is legal, and resigns if it cannot pay its way."""
        contractor, plan = worth.contractor, worth.best_plan()
        if not contractor.worker:
            yield HIRE
        elif not plan:
            yield PLAN
        else:
            yield from self.redraws(view, worth, plan)
            needed = target(view, view.seat, plan, contractor.worker)
            if not can_attempt(view, needed):
                yield from (HIRE,) if contractor.job else (HIRE, PLAN)
            elif not permitted(view, view.seat, plan):
                yield PERMIT if view.permits else None
            else:
                yield from self.work(view, worth, plan, needed)
        yield RESIGN

    def redraws(self, view: Site, worth: Appraisal, plan: FloorPlan) -> list[Move]:
        """A new worker or another plan, if there is time and cash to spare and it should gain."""
        contractor, cash = worth.contractor, self.spare_cash(view, worth, plan)
        turns = min(worth.ahead(plan, worth.skill).turns, 2 * plan.pieces)
        turns += SEARCH_TURNS * (not permitted(view, view.seat, plan))
        if view.round + turns > last_round(view) - 8:
            return []
        gains = {}
        if contractor.worker and cash >= contractor.worker.salary:
            gains[HIRE] = worth.new_worker(plan)
        if not contractor.job and not any(contractor.stock.values()) and cash >= plan_price(view, view.seat):
            gains[PLAN] = worth.new_plan(plan)
        return sorted([move for move in gains if gains[move] > 0], key=lambda move: -gains[move])

    def spare_cash(self, view: Site, worth: Appraisal, plan: FloorPlan) -> float:
        permit = 0 if permitted(view, view.seat, plan) else SEARCH_TURNS * permit_price(view, view.seat)
        hard = worth.success(plan) <= 0.5  # It would hardly finish as it is, so it keeps nothing back.
        return view.cash[view.seat] - worth.shortfall(plan) - (0 if hard else permit + self.cushion)

    def work(self, view: Site, worth: Appraisal, plan: FloorPlan, needed: int) -> Iterator[Move | None]:
        """Keep the worker from quitting, build the dearest piece in stock, and shop when there is none."""
        contractor = worth.contractor
        lacking = [one for one, left in contractor.lacking(plan).items() if left]
        ready = [one for one in lacking if contractor.stock[one]]
        at_risk = (
            contractor.happiness == 1 and odds(view, needed).success < 1 and failure_upsets(view, view.seat)
        )
        spare = view.cash[view.seat] - worth.shortfall(plan)
        if at_risk and spare >= treat_price(view, view.seat) and treat_happiness(view, view.seat) > 0:
            yield TREAT
        if ready:
            yield Move(Act.BUILD, None, max(ready, key=partial(material_price, view, view.seat)), plan.name)
        elif set(lacking) & set(affordable(view, view.seat)):
            yield DEPOT
        elif spare >= 0:
            yield None  # The depot is out of stock, for now.

    def buy(self, view: Site, decision: Choose[Material | None]) -> Material | None:
        """What the plan lacks, and then a spare of each kind that is likelier than not to be ruined."""
        worth = Appraisal(view, view.seat)
        contractor, plan = worth.contractor, worth.best_plan()
        if plan:
            lacking, stock = contractor.lacking(plan), contractor.stock
            wanted = [one for one in decision.options if one and lacking[one]]
            if short := [one for one in wanted if stock[one] < lacking[one]]:
                return short[0]
            success = worth.success(plan)
            for one in wanted:
                cheap = view.cash[view.seat] - material_price(view, view.seat, one) >= self.cushion
                if cheap and stock[one] == lacking[one] and success ** lacking[one] <= 0.5:
                    return one
        return _first_legal([], decision.options)

    def sabotage(self, view: Site, decision: Choose[int]) -> int:
        return max(decision.options, key=standings(view).__getitem__)

    def drop_plan(self, view: Site, decision: Choose[str]) -> str:
        worth = Appraisal(view, view.seat)
        useful = suitable(view, view.seat)
        plans = [named(name, worth.contractor.plans) for name in decision.options]
        return min(plans, key=lambda plan: (plan in useful, worth.plan(plan))).name

    def drop_permit(self, view: Site, decision: Choose[Permit]) -> Permit:
        worth = Appraisal(view, view.seat)
        held, plans = worth.contractor.permits, suitable(view, view.seat)
        best = max(plans, key=lambda plan: worth.job(plan, worth.skill), default=None)
        return max(decision.options, key=lambda one: (held.count(one), not best or one is not best.permit))

    # Trading.

    def use(self, view: Site, worth: Appraisal, lot: Lot) -> float:
        """The dollars by which having the lot beats lacking it, for the seat whose appraisal this is."""
        contractor = worth.contractor
        selling = worth.seat == lot.seller
        if contractor.status is not WORKING:
            return 0
        if lot.goods is Goods.PLAN:
            return self.plan_use(view, worth, named(lot.name, view.contractors[lot.seller].plans))
        plan = worth.best_plan()
        if lot.goods is Goods.PERMIT:
            if contractor.permits.count(Permit(lot.name)) > selling:
                return 0
            return worth.permit * (1 / len(Permit) if not plan else plan.permit == lot.name)
        material = Material(lot.name)
        others = contractor.stock[material] - lot.cards * selling
        useful = min(lot.cards, contractor.lacking(plan)[material] - others) if plan else 0
        return max(0, useful) * (material_price(view, worth.seat, material) + 3)

    def plan_use(self, view: Site, worth: Appraisal, plan: FloorPlan) -> float:
        contractor = worth.contractor
        if contractor.job or not suits(view, worth.seat, plan):
            return 0
        if others := [worth.plan(other) for other in suitable(view, worth.seat) if other != plan]:
            return max(
                0, worth.plan(plan) - max(others) - worth.shortfall(plan) * any(contractor.stock.values())
            )
        drawn, search = worth.drawable(), SEARCH_TURNS * (plan_price(view, worth.seat) + 1)
        return max(0, search + worth.plan(plan) - add_up(drawn) / len(drawn))

    def limit(self, view: Site, lot: Lot) -> int:
        """The most that it would pay, or the least that it would take: a share of what the buyer gains."""
        theirs = Appraisal(view, lot.buyer)
        gain = self.use(view, theirs, lot)
        if lot.buyer == view.seat:
            plan = theirs.best_plan()
            kept = theirs.shortfall(plan) if plan and lot.goods is not Goods.MATERIAL else 0
            return int(min(gain, view.cash[view.seat] - kept, view.cash[view.seat] / 2))
        return ceil(self.use(view, Appraisal(view, view.seat), lot) + max(self.margin, gain / 3))

    def wanted(self, view: Site, worth: Appraisal) -> Iterator[Lot]:
        """Rivals' spare plans of its style, permits that it lacks, and the last material that it needs."""
        contractor, plan = worth.contractor, worth.best_plan()
        short = []
        if contractor.job:
            short = [
                one
                for one, left in contractor.lacking(contractor.job).items()
                if left > contractor.stock[one]
            ]
        unlicensed = plan if plan and not permitted(view, view.seat, plan) else None
        for rival, other in enumerate(view.contractors):
            if rival == view.seat or other.status is FIRED:
                continue
            for spare in () if contractor.job else other.plans:
                if suits(view, view.seat, spare) and spare != likeliest(view, rival):
                    yield Lot(rival, view.seat, Goods.PLAN, spare.name)
            if unlicensed and (held := other.permits.count(unlicensed.permit)):
                theirs = likeliest(view, rival)
                if held > bool(theirs and theirs.permit is unlicensed.permit):
                    yield Lot(rival, view.seat, Goods.PERMIT, unlicensed.permit.value)
            if len(short) == 1 and (held := other.stock[short[0]]):
                theirs = likeliest(view, rival)
                if theirs and held > other.lacking(theirs)[short[0]]:
                    yield Lot(rival, view.seat, Goods.MATERIAL, short[0].value)

    def bargain(self, view: Site, worth: Appraisal, rival: int | None = None) -> Lot | None:
        """The purchase that would gain it most, if it could pay the bank's price for it."""
        rebuffed = worth.contractor.rebuffed
        if rival is None and rebuffed and view.round - rebuffed < self.tact:
            return None
        gains = {
            lot: self.use(view, worth, lot) for lot in self.wanted(view, worth) if rival in (None, lot.seller)
        }
        good = [lot for lot in gains if gains[lot] and self.limit(view, lot) >= max(1, list_price(view, lot))]
        legal = [lot for lot in good if lot in lots(view, lot.seller, lot.buyer)]
        return max(legal, key=gains.__getitem__, default=None)

    def lot(self, view: Site, decision: Choose[Lot | None]) -> Lot | None:
        return _first_legal(
            [self.bargain(view, Appraisal(view, view.seat), decision.about)], decision.options
        )

    def price(self, view: Site, decision: Amount) -> int:
        lot = decision.about
        limit = self.limit(view, lot)
        if lot.buyer != view.seat:
            return decision.nearest(limit)
        least = min(limit, list_price(view, lot))
        return decision.nearest(least + (limit - least) * view.random.uniform(0, 0.5))

    def reply(self, view: Site, decision: Choose[Reply]) -> Reply:
        offer: Offer = decision.about
        limit, buying = self.limit(view, offer.lot), offer.lot.buyer == view.seat
        if offer.price <= limit if buying else offer.price >= limit:
            return Reply.ACCEPT
        possible = limit > 0 if buying else limit <= view.cash[offer.lot.buyer]
        return Reply.COUNTER if possible and Reply.COUNTER in decision.options else Reply.REFUSE

    def counter(self, view: Site, decision: Amount) -> int:
        return decision.nearest(self.limit(view, decision.about))


class Headhunter(Sensible):
    """Dismisses workers until it has one of the top skill, for as long as its cash lasts."""

    def redraws(self, view: Site, worth: Appraisal, plan: FloorPlan) -> list[Move]:
        worker, best = worth.contractor.worker, applicants(view)[-1][0]
        if worker and worker.skill < best and self.spare_cash(view, worth, plan) >= worker.salary:
            return [HIRE]
        return [move for move in super().redraws(view, worth, plan) if move != HIRE]


class Hasty(Sensible):
    """Makes do with its first worker and its first plan of the right style, if they can build at all."""

    def redraws(self, view: Site, worth: Appraisal, plan: FloorPlan) -> list[Move]:
        return []

    def plan_use(self, view: Site, worth: Appraisal, plan: FloorPlan) -> float:
        settled = any(one != plan for one in suitable(view, worth.seat))
        return 0 if settled and worth.seat == view.seat else super().plan_use(view, worth, plan)


class Loner(Sensible):
    """Never sells, and never assists."""

    def assist(self, view: Site, decision: Choose[Move | None], least: float) -> Move | None:
        return None

    def reply(self, view: Site, decision: Choose[Reply]) -> Reply:
        return Reply.REFUSE if decision.about.lot.seller == view.seat else super().reply(view, decision)


class Helper(Sensible):
    """Gives away what it has no use for, and once it has finished assists even for no credit."""

    def limit(self, view: Site, lot: Lot) -> int:
        if lot.buyer == view.seat:
            return super().limit(view, lot)
        return ceil(self.use(view, Appraisal(view, view.seat), lot))

    def pastime(self, view: Site, decision: Choose[Move | None]) -> Move | None:
        anyone = (move for move in decision.options if move and move.act is Act.ASSIST)
        return super().pastime(view, decision) or next(anyone, None)


BOTS = {bot.__name__: bot for bot in (Sensible(), Headhunter(), Hasty(), Loner(), Helper())}
