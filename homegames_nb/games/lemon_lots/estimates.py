"""What jobs, stamps and cash are worth in points. The bots and the standings go by these rough figures."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from ...engine import add_up
from ...engine.copying import copy_state
from ...engine.rules import steady
from .components import Car
from .scoring import out_of_cars, scores
from .state import (
    Barter,
    Bill,
    Lots,
    Offer,
    bid_limits,
    car_points,
    may_refuse,
    pay_for,
    points_for,
    rent_cap,
    stamp_copies,
    stamp_price,
    wallet_is_short,
)

TURN = 1.5  # The points that a turn is worth.
DOLLAR = 0.003  # And a dollar, to a player who has plenty, if cash does not score.
COMFORT = 700  # With less cash than this, a dollar is worth more.
AUCTIONS_A_ROUND = 2.6
USUAL_BID = 150  # Where cash scores, until the auctions show otherwise.
RENT_SHARE = 0.6  # Of the highest rent, when the tool can be had in two places.
OWNING = 0.9  # The share of that rent which a stamp saves or earns, for each car that needs it.
CORNER = 0.7  # The share of the highest rent that owning both stamps adds, for each such car.
VETO = 0.7  # And the points that it adds, if an owner may refuse.
STUCK = 3.0  # The points lost by having a bill that can never be finished.
RIVALRY = 1 / 3  # How much a point for one rival counts against a player.


class Job(NamedTuple):
    """What winning a car is worth, in points."""

    unpaid: float  # At a bid of nothing.
    per_dollar: float

    def at(self, bid: float) -> float:
        return self.unpaid + self.per_dollar * bid


@lru_cache(maxsize=1024)
def _turns_saved(partners: tuple[frozenset[str], ...], stamps: tuple[str, ...]) -> float:
    """Over every car that needs a tool: a turn, which is less likely for each other tool lacked."""
    owned = set(stamps)
    return add_up([0.4 ** len(others - owned) for others in partners])


@steady
def highest_rents(lots: Lots) -> dict[str, int]:
    return {tool: rent_cap(lots, tool) for tool in lots.tables.tools}


@steady
def usual_floor(lots: Lots) -> float:
    """The lowest bid allowed, as a mean over all cars."""
    cars = lots.tables.cars.values()
    return sum([bid_limits(lots, car)[0] for car in cars]) / len(cars)


@steady
def cash_points(lots: Lots) -> tuple[float, ...]:
    """What a dollar adds to each seat's score."""
    trial = copy_state(lots)
    trial.cash.update(dict.fromkeys(lots.seats, 0))
    when_poor = scores(trial)
    trial.cash.update(dict.fromkeys(lots.seats, 6000))
    return tuple([(rich - poor) / 6000 for rich, poor in zip(scores(trial), when_poor, strict=True)])


@steady
def earnings(lots: Lots, seat: int, car: str) -> tuple[int, float]:
    """What a repair pays whatever the bid, and what each dollar of the bid adds, which is taken to be something."""
    free, dear = (pay_for(lots, seat, Bill(lots.tables.cars[car], bid, ())) for bid in (0, 600))
    return free, max(0.01, (dear - free) / 600)


class Appraisal:
    """One position, with an estimate of how long the game has left."""

    __slots__ = ("_uses", "auctions", "caps", "cornered", "dollar", "lots", "spare", "time", "turn")

    def __init__(self, lots: Lots, dollar: float = DOLLAR) -> None:
        scored = cash_points(lots)
        first_guess = max(usual_floor(lots) + 20, USUAL_BID * (scored[0] > 0))
        usual_bid = (lots.totals.bids + 4 * first_guess) / (lots.totals.auctions + 4)
        self.lots, self.spare, self.caps = lots, lots.spare, highest_rents(lots)
        affordable = max(0, self.spare) / max(1, usual_bid)
        self.auctions = min(affordable, len(lots.deck) + len(lots.lot))  # That are still to come.
        self.time = min(1.0, (affordable + 0.5) / (2 * AUCTIONS_A_ROUND))  # 1 while there is no hurry.
        self.dollar = [points if points > dollar else dollar for points in scored]  # By seat.
        self.turn = TURN / 3 if scored[0] > 0 else TURN  # With rivals underbidding, an opening gains less.
        self.cornered: dict[str, int] = {}  # The tools of which one seat has every stamp.
        for seat, stamps in enumerate(lots.stamps):
            if (short := COMFORT - lots.cash[seat]) > 0:  # Cash counts for more as it runs out.
                self.dollar[seat] += 0.02 * self.time * short / COMFORT
            for tool in stamps:
                if not lots.rack[tool] and stamps.count(tool) == stamp_copies(lots, tool):
                    self.cornered[tool] = seat
        self._uses: dict[tuple[int, str], float] = {}

    def rent(self, tool: str) -> float:
        """The dollars that one use is likely to cost."""
        return self.caps[tool] * (1 if tool in self.cornered else RENT_SHARE)

    def access(self, tool: str) -> float:
        """The chance of getting a tool that one lacks. It is poor once its only owner has been seen to refuse."""
        lots = self.lots
        if tool not in self.cornered or not may_refuse(lots, self.cornered[tool], tool):
            return 1
        held_up = any(tool in bill.refused and tool in bill.missing for bills in lots.bills for bill in bills)
        return 0.5 if held_up else 0.9

    def finishing(self, seat: int, points: int, missing: Collection[str]) -> Job:
        """What a job that lacks these stamps will bring, less the rent and the turns that it takes."""
        lots, dollar = self.lots, self.dollar[seat]
        if not missing:
            return Job(points, dollar)
        cost, saving, unowned, access = 0.0, 0.0, 0, 1.0
        for tool in missing:
            rent = self.rent(tool) * dollar
            if lots.rack[tool]:  # Buying it may come cheaper, since it will be of use again.
                net_price = max(0, stamp_price(lots, seat, tool) * dollar - self.future_use(seat, tool))
                if lots.rack[tool] == stamp_copies(lots, tool):
                    rent, unowned = net_price, unowned + 1
                saving = max(saving, rent - net_price)
            cost += rent
            access *= self.access(tool)
        turns = 1 + 0.6 * (unowned - 1) if unowned else 1
        chance, gain = self.time * access, points - self.turn * turns - cost + saving
        return Job(chance * gain - STUCK * self.time * (1 - access), chance * dollar)

    def job(self, seat: int, car: Car) -> Job:
        """What winning the car is worth, after the seat's other bills have had their turns."""
        lacking = self.lots.lacks(seat, car)
        backlog = len(self.lots.bills[seat]) if lacking else 0
        points, (fixed, share) = car_points(self.lots, seat, car), earnings(self.lots, seat, car.name)
        job = self.finishing(seat, points, lacking)
        return Job(
            job.at(fixed) - backlog * (self.turn / 3 + points * (1 - self.time) / 2), job.per_dollar * share
        )

    def letting(self, seat: int, car: Car, rival: int) -> float:
        """The rent that the seat can expect, in points, if that rival takes the car."""
        owned, rent = self.lots.stamps[seat], 0.0
        for tool in self.lots.lacks(rival, car):
            if tool in owned:
                rent += self.rent(tool) * (1 if tool in self.cornered else 0.5)
        return rent * self.dollar[seat] * self.time

    def break_even(self, seat: int, car: Car, rival: int | None) -> float:
        """The bid at which the seat would as soon leave the job to that rival, or to nobody."""
        job = self.job(seat, car)
        return ((0 if rival is None else self.letting(seat, car, rival)) - job.unpaid) / job.per_dollar

    def demand(self, tool: str) -> float:
        """How many of the cars yet to be won will need the tool."""
        tables = self.lots.tables
        return self.auctions * len(tables.partners[tool]) / len(tables.cars)

    def future_use(self, seat: int, tool: str) -> float:
        """The turns and the rent that one stamp of the tool will save, and the rent that it will earn."""
        if (use := self._uses.get((seat, tool))) is None:
            tables = self.lots.tables
            turns = _turns_saved(tables.partners[tool], self.lots.stamps[seat]) / len(tables.cars)
            rent = RENT_SHARE * self.caps[tool] * self.dollar[seat] * self.demand(tool)
            use = self._uses[seat, tool] = self.turn * turns * self.auctions / 5 + OWNING * rent
        return use

    def corner(self, seat: int, tool: str) -> float:
        """What the twin of a stamp adds: nobody can undercut the rent, or get round a refusal."""
        veto = VETO * may_refuse(self.lots, seat, tool)
        return self.demand(tool) * (CORNER * self.caps[tool] * self.dollar[seat] + veto)

    def stake(self, seat: int, bill: Bill) -> float:
        """What a bill brings when it is handed in."""
        return points_for(self.lots, seat, bill) + pay_for(self.lots, seat, bill) * self.dollar[seat]

    def profit(self, seat: int, bill: Bill) -> float:
        """The same, less the rent for the stamps that it still lacks."""
        return self.stake(seat, bill) - self.dollar[seat] * add_up([self.rent(tool) for tool in bill.missing])

    def mark(self, seat: int, bill: Bill, tool: str) -> float:
        """What one stamp on a bill saves: its rent, the risk of a refusal and, if it is the last, a turn."""
        rent = self.rent(tool) * self.dollar[seat]
        at_risk = max(0, self.stake(seat, bill) - rent)
        if len(bill.missing) == 1:
            return rent + self.turn * self.time + at_risk * (1 - self.time * self.access(tool))
        return self.time * (rent + at_risk * (1 - self.access(tool)))

    def gain(self, seat: int, tool: str, besides: Car | None = None) -> float:
        """What getting the stamp is worth, leaving out the bill for one car."""
        if tool in self.lots.stamps[seat]:
            return self.corner(seat, tool)
        marks = 0.0
        for bill in self.lots.bills[seat]:
            if tool in bill.missing and bill.car != besides:
                marks += self.mark(seat, bill, tool)
        return self.future_use(seat, tool) + marks

    def loss(self, seat: int, tool: str) -> float:
        """What parting with the stamp costs."""
        return (
            self.corner(seat, tool) if self.lots.stamps[seat].count(tool) > 1 else self.future_use(seat, tool)
        )

    def in_kind(self, owner: int, tool: str, barter: Barter | None) -> tuple[float, float]:
        """What a barter for the tool gains the renter and the owner, over a plain rental."""
        if barter is None:
            return 0, 0
        lots, renter = self.lots, self.lots.active
        if bill := barter.car and lots.bill_for(owner, barter.car):
            return 0, self.mark(owner, bill, barter.tool)
        return (
            self.gain(renter, tool, lots.car) - self.loss(renter, barter.tool),
            self.gain(owner, barter.tool) - self.loss(owner, tool),
        )

    def to_owner(self, tool: str, offer: Offer) -> float:
        """What an offer gains the owner, less a share of what it gains the renter."""
        theirs, mine = self.in_kind(offer.owner, tool, offer.barter)
        return mine + offer.cash * self.dollar[offer.owner] - RIVALRY * theirs

    def prospects(self, seat: int) -> float:
        """All that the seat's bills, stamps and cash will add to its score."""
        lots = self.lots
        jobs = [
            self.finishing(seat, points_for(lots, seat, bill), bill.missing).at(pay_for(lots, seat, bill))
            for bill in lots.bills[seat]
        ]
        stamps = [self.future_use(seat, tool) for tool in dict.fromkeys(lots.stamps[seat])]
        corners = [self.corner(seat, tool) for tool, owner in self.cornered.items() if owner == seat]
        reserve = self.time * 0.004 * min(lots.cash[seat], COMFORT)
        return add_up([max(0.0, job) for job in jobs] + stamps + corners) + reserve

    def place_in_line(self, seat: int, place: int) -> float:
        """What it is worth to move after only that many others. The first two get the pick of the lot."""
        picks = (
            sorted([self.job(seat, car).unpaid for car in self.lots.lot], reverse=True) if place < 2 else []
        )
        pick = max(0.0, picks[place]) / 2 if place < len(picks) else 0
        return self.time * (pick - 0.27 * place)


def standings(lots: Lots) -> list[float]:
    """The score, plus what open bills, stamps, cash and turn order can still add. Those fade near the end."""
    worth = [float(score) for score in scores(lots)]
    if wallet_is_short(lots) or out_of_cars(lots):
        return worth
    appraisal = Appraisal(lots)
    for place, seat in enumerate(lots.clockwise(lots.active)):
        worth[seat] += appraisal.prospects(seat) + appraisal.place_in_line(seat, place)
    return worth
