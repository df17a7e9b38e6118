"""What jobs, stamps and cash are worth in points. The bots and the standings go by these rough figures."""

from collections.abc import Collection
from functools import lru_cache

from ...engine import add_up
from .components import COPIES, Car
from .state import Barter, Bill, Lots, Offer

TURN = 1.5  # The points that a turn is worth.
DOLLAR = 0.003  # And a dollar, to a player who has plenty.
COMFORT = 700  # With less cash than this, a dollar is worth more.
AUCTIONS_A_ROUND = 2.6
RENT_SHARE = 0.8  # Of a stamp's value.
RIVALRY = 1 / 3  # How much a point for one rival counts against a player.


@lru_cache(maxsize=4096)
def _savings(partners: tuple[frozenset[str], ...], stamps: tuple[str, ...], rent: float) -> float:
    """Over every car that needs a tool: its rent, and a turn that is less likely for each other tool lacked."""
    return add_up([rent + turn for turn in _turns_saved(partners, stamps)])


@lru_cache(maxsize=4096)
def _turns_saved(partners: tuple[frozenset[str], ...], stamps: tuple[str, ...]) -> tuple[float, ...]:
    owned = set(stamps)
    return tuple([TURN * 0.4 ** len(others - owned) for others in partners])


class Appraisal:
    """One position, with an estimate of how long the game has left."""

    __slots__ = ("_uses", "auctions", "dollar", "lots", "spare", "time")

    def __init__(self, lots: Lots, dollar: float = DOLLAR) -> None:
        settings, totals = lots.settings, lots.totals
        usual_bid = (totals.bids + 4 * (settings.lowest_bid + 20)) / (totals.auctions + 4)
        self.lots, self.spare = lots, lots.spare
        affordable = self.spare / usual_bid
        self.auctions = min(affordable, len(lots.deck) + len(lots.lot))  # That are still to come.
        self.time = min(1.0, (affordable + 0.5) / (2 * AUCTIONS_A_ROUND))  # 1 while there is no hurry.
        plenty = max(dollar, settings.points_per_1000 / 1000)
        self.dollar = [plenty] * len(lots.seats)  # By seat.
        for seat in lots.seats:
            if (short := COMFORT - lots.cash[seat]) > 0:  # Cash counts for more as it runs out.
                self.dollar[seat] += 0.02 * self.time * short / COMFORT
        self._uses: dict[tuple[int, str], float] = {}

    def blocked(self, seat: int, tool: str) -> bool:
        """Whether one rival has every stamp of the tool, and may refuse to rent it."""
        lots = self.lots
        return lots.settings.may_refuse and not lots.rack[tool] and len(lots.owners(tool, seat)) == 1

    def finishing(self, seat: int, points: int, missing: Collection[str]) -> float:
        """What a job that lacks these stamps will bring, less the rent and the turns that it takes."""
        if not missing:
            return points
        lots, cost, unowned, chance = self.lots, 0, 0, self.time
        for tool in missing:
            cost += lots.tables.tools[tool].value
            unowned += lots.rack[tool] == COPIES
            if self.blocked(seat, tool):
                chance *= 0.4
        turns = 1 + 0.6 * (unowned - 1) if unowned else 1
        return chance * (points - TURN * turns - RENT_SHARE * cost * self.dollar[seat])

    def job(self, seat: int, car: Car) -> float:
        """What winning the car is worth, before the pay."""
        lacking = self.lots.lacks(seat, car)
        backlog = len(self.lots.bills[seat]) if lacking else 0
        return self.finishing(seat, car.points, lacking) - backlog * (0.5 + car.points * (1 - self.time) / 2)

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
        if len(bill.missing) == 1:
            saved += TURN * self.time + bill.car.points * (1 - self.time)
        return saved + (0.6 * bill.car.points if self.blocked(seat, tool) else 0)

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
            [max(0.0, self.finishing(seat, bill.car.points, bill.missing)) for bill in lots.bills[seat]]
        )
        stamps = add_up([self.future_use(seat, tool) for tool in dict.fromkeys(lots.stamps[seat])])
        return jobs + 1.1 * stamps + self.time * 0.004 * min(lots.cash[seat], COMFORT)

    def place_in_line(self, seat: int, place: int) -> float:
        """What it is worth to move after only that many others. The first two get the pick of the lot."""
        picks = sorted([self.job(seat, car) for car in self.lots.lot], reverse=True) if place < 2 else []
        pick = max(0.0, picks[place]) / 2 if place < len(picks) else 0
        return self.time * (pick - 0.27 * place)
