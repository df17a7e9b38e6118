"""What jobs, stamps and cash are worth in points. The bots and the standings go by these rough figures."""

from collections.abc import Collection
from functools import lru_cache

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
    stamp_copies,
    wallet_is_short,
)

TURN = 1.5  # The points that a turn is worth.
DOLLAR = 0.003  # And a dollar, to a player who has plenty.
COMFORT = 700  # With less cash than this, a dollar is worth more.
AUCTIONS_A_ROUND = 2.6
RENT_SHARE = 0.8  # Of a stamp's value.
RIVALRY = 1 / 3  # How much a point for one rival counts against a player.


@lru_cache(maxsize=1024)
def _savings(partners: tuple[frozenset[str], ...], stamps: tuple[str, ...], rent: float) -> float:
    """Over every car that needs a tool: its rent, and a turn that is less likely for each other tool lacked."""
    owned = set(stamps)
    return add_up([rent + TURN * 0.4 ** len(others - owned) for others in partners])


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

    __slots__ = ("_uses", "auctions", "dollar", "lots", "spare", "time")

    def __init__(self, lots: Lots, dollar: float = DOLLAR) -> None:
        usual_bid = (lots.totals.bids + 4 * (usual_floor(lots) + 20)) / (lots.totals.auctions + 4)
        self.lots, self.spare = lots, lots.spare
        affordable = max(0, self.spare) / max(1, usual_bid)
        self.auctions = min(affordable, len(lots.deck) + len(lots.lot))  # That are still to come.
        self.time = min(1.0, (affordable + 0.5) / (2 * AUCTIONS_A_ROUND))  # 1 while there is no hurry.
        self.dollar = [points if points > dollar else dollar for points in cash_points(lots)]  # By seat.
        for seat in lots.seats:
            if (short := COMFORT - lots.cash[seat]) > 0:  # Cash counts for more as it runs out.
                self.dollar[seat] += 0.02 * self.time * short / COMFORT
        self._uses: dict[tuple[int, str], float] = {}

    def blocked(self, seat: int, tool: str) -> bool:
        """Whether one rival has every stamp of the tool, and may refuse to rent it."""
        if self.lots.rack[tool]:
            return False
        owners = self.lots.owners(tool, seat)
        return len(owners) == 1 and may_refuse(self.lots, owners[0], tool)

    def finishing(self, seat: int, points: int, missing: Collection[str]) -> float:
        """What a job that lacks these stamps will bring, less the rent and the turns that it takes."""
        if not missing:
            return points
        lots, cost, unowned, chance = self.lots, 0, 0, self.time
        for tool in missing:
            cost += lots.tables.tools[tool].value
            unowned += lots.rack[tool] == stamp_copies(lots, tool)
            if self.blocked(seat, tool):
                chance *= 0.4
        turns = 1 + 0.6 * (unowned - 1) if unowned else 1
        return chance * (points - TURN * turns - RENT_SHARE * cost * self.dollar[seat])

    def job(self, seat: int, car: Car) -> float:
        """What winning the car is worth, before the pay."""
        lacking = self.lots.lacks(seat, car)
        backlog = len(self.lots.bills[seat]) if lacking else 0
        points = car_points(self.lots, seat, car)
        return self.finishing(seat, points, lacking) - backlog * (0.5 + points * (1 - self.time) / 2)

    def future_use(self, seat: int, tool: str) -> float:
        """The turns and the rent that owning the tool will save on cars yet to be won."""
        if (use := self._uses.get((seat, tool))) is None:
            tables = self.lots.tables
            rent = RENT_SHARE * tables.tools[tool].value * self.dollar[seat]
            saved = _savings(tables.partners[tool], self.lots.stamps[seat], rent)
            use = self._uses[seat, tool] = saved / len(tables.cars) * self.auctions / 5
        return use

    def mark(self, seat: int, bill: Bill, tool: str) -> float:
        """What one stamp on a bill saves: its rent and, if it is the last, a turn."""
        saved = RENT_SHARE * self.lots.tables.tools[tool].value * self.dollar[seat]
        points = points_for(self.lots, seat, bill)
        if len(bill.missing) == 1:
            saved += TURN * self.time + points * (1 - self.time)
        return saved + (0.6 * points if self.blocked(seat, tool) else 0)

    def gain(self, seat: int, tool: str, besides: Car | None = None) -> float:
        """What getting the stamp is worth, leaving out the bill for one car."""
        if tool in self.lots.stamps[seat]:
            return 0
        marks = 0.0
        for bill in self.lots.bills[seat]:
            if tool in bill.missing and bill.car != besides:
                marks += self.mark(seat, bill, tool)
        return self.future_use(seat, tool) + marks

    def loss(self, seat: int, tool: str) -> float:
        """What parting with the stamp costs."""
        return 0 if self.lots.stamps[seat].count(tool) > 1 else self.future_use(seat, tool)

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
        jobs = add_up(
            [
                max(0.0, self.finishing(seat, points_for(lots, seat, bill), bill.missing))
                for bill in lots.bills[seat]
            ]
        )
        stamps = add_up([self.future_use(seat, tool) for tool in dict.fromkeys(lots.stamps[seat])])
        return jobs + 1.1 * stamps + self.time * 0.004 * min(lots.cash[seat], COMFORT)

    def place_in_line(self, seat: int, place: int) -> float:
        """What it is worth to move after only that many others. The first two get the pick of the lot."""
        picks = sorted([self.job(seat, car) for car in self.lots.lot], reverse=True) if place < 2 else []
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
