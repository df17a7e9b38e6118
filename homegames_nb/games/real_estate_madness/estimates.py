"""What a player can still hope to finish, and so what workers and tokens are worth to them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from ...engine.rules import steady
from .components import AREAS, BUILDING, DAY_LABOR, RESOURCES, SELLS, Association, Cost, Lot, Room, total
from .scoring import house_value, judged, scores, stakes
from .state import (
    Estate,
    Phase,
    extra_tokens,
    hire_cost,
    least_bid,
    lot_price,
    regular_workers,
    selling_value,
    unfinished_penalty,
    wage,
)

MARKUP = 0.15  # What a token is expected to cost above its resale price.
LOTS_A_TURN = 1.4  # Of one resource: the most that a player can count on winning.
_LATE_AREAS = [(AREAS.index(area), area) for area in (BUILDING, DAY_LABOR, *SELLS)]


class Supply(NamedTuple):
    """What the markets offer of each resource, under the rules in force."""

    sizes: tuple[float, ...]  # The tokens in an average lot.
    prices: tuple[float, ...]  # What a token is expected to cost.


@steady
def supply_of(estate: Estate) -> Supply:
    """A token is expected to cost its resale price, a markup, and whatever is charged beyond the lot's minimum."""
    sizes, prices = [], []
    for resource, mean, resale in zip(RESOURCES, estate.tables.mean_lots, estate.resale, strict=True):
        lots, size = estate.tables.lots[resource], max(0.1, mean + extra_tokens(estate, resource))
        surcharge = sum([opening_price(estate, lot) - lot.minimum for lot in lots]) / len(lots)
        sizes.append(size)
        prices.append(resale + MARKUP + surcharge / size)
    return Supply(tuple(sizes), tuple(prices))


def opening_price(estate: Estate, lot: Lot) -> int:
    """What a lot costs if nobody else bids."""
    return lot_price(estate, lot, least_bid(estate, lot, None))


def workers_left(estate: Estate, seat: int) -> int:
    """The days of work that the seat still has to come, without hiring."""
    waiting = estate.unplaced[seat] + estate.borrowed[seat] - estate.lent[seat]
    for place, area in _LATE_AREAS:
        if place >= estate.resolved:
            waiting += estate.queues[area].count(seat)
    return waiting + regular_workers(estate, seat) * estate.turns_left


def labor_worth(estate: Estate, seat: int, days: float) -> float:
    """Days of work to spare earn wages, and those that are lacked must be hired."""
    return days * (wage(estate, seat) if days > 0 else hire_cost(estate, seat))


def markets_left(estate: Estate) -> int:
    """The turns, counting this one until its trading, whose lots would come in time to be built with."""
    return max(0, estate.turns_left - (estate.round == 0 or estate.resolved == len(AREAS)))


def unmet(estate: Estate, seat: int) -> list[int]:
    """What the whole plan still needs of each resource, less the stock. Below 0, there is some to spare."""
    due = total([room.due[done] for room, done in estate.unfinished(seat)])
    return [due.wood - estate.wood[seat], due.stone - estate.stone[seat], due.copper - estate.copper[seat]]


def last_chances(estate: Estate, seat: int) -> list[int]:
    """Once the markets can no longer help, the most of each resource that any one rival could still spare."""
    if estate.phase is not Phase.TRADING or estate.turns_left != 1:
        return [0, 0, 0]
    rivals = [unmet(estate, rival) for rival in estate.seats if rival != seat]
    return [max(0, -min(lacks)) for lacks in zip(*rivals, strict=True)]


def association_shares(
    estate: Estate, seat: int, unfinished: Sequence[tuple[Room, int]]
) -> Mapping[str, float]:
    """Each stake that the plan can still win, shared among the unfinished rooms that would count."""
    card = estate.association(seat)
    if card is None:
        return {}
    names = tuple([room.name for room, _ in unfinished])
    return _shares(card, stakes(estate, card.name), tuple(estate.houses[seat]), names)


@lru_cache(maxsize=512)
def _shares(
    card: Association, amounts: tuple[int, int], plan: tuple[str, ...], unfinished: tuple[str, ...]
) -> Mapping[str, float]:
    shares: dict[str, float] = {}
    for clause, stake in zip((card.bonus, card.penalty), amounts, strict=True):
        names: list[str] = []
        for condition in clause.conditions:
            planned = [name for name in plan if name in condition.rooms]
            if len(planned) < condition.count:
                break
            left = [name for name in planned if name in unfinished]
            names += left if len(planned) - len(left) < condition.count else ()
        else:
            for name in names:
                shares[name] = shares.get(name, 0) + stake / len(names)
    return shares


class Agenda:
    """The rooms that are worth finishing with the workers, cash and turns that are left, best first."""

    __slots__ = ("cash", "fees", "gain", "lacks", "last_gain", "rooms", "seat", "spare", "steps", "surplus")

    def __init__(self, estate: Estate, seat: int) -> None:
        self.seat = seat
        self.rooms: list[tuple[Room, int]] = []
        self.steps = 0
        self.fees = 0  # The cash that their steps take.
        self.gain = 0.0  # What finishing them all is worth,
        self.last_gain = 0.0  # and finishing the last of them.
        self.lacks = [0, 0, 0]  # The tokens still to get for them,
        self.surplus = [estate.wood[seat], estate.stone[seat], estate.copper[seat]]  # and those left over.
        self.spare: float = workers_left(estate, seat)  # The days of work that they leave; below 0, hires.
        self.cash: float = estate.cash[seat]  # The cash that they leave, before wages and hires.
        pay, hire = wage(estate, seat), hire_cost(estate, seat)
        sizes, prices = supply_of(estate)
        resale, lots, for_sale = estate.resale, markets_left(estate) * LOTS_A_TURN, last_chances(estate, seat)
        last_turn = estate.turns_left <= 0  # Its wages come after its building.
        for _, gain, room, done in _ranked(estate, seat, pay):
            due, steps = room.due[done], len(room.steps) - done
            work, money, used = float(steps), float(due.cash), 0
            for kind, held in enumerate(self.surplus):
                if (lack := due[kind] - held) <= 0:
                    used += due[kind] * resale[kind]
                elif lack + self.lacks[kind] > lots * sizes[kind] + for_sale[kind]:
                    break
                else:
                    used += held * resale[kind]
                    work += lack / sizes[kind]
                    money += lack * prices[kind]
            else:
                spare, cash = self.spare - work, self.cash - money
                before = self.cash + self.spare * (pay if self.spare > 0 else hire)
                after = cash + spare * (pay if spare > 0 else hire)
                if after >= 0 and not (last_turn and cash < 0) and gain > before - after + used:
                    self.rooms.append((room, done))
                    self._set_aside(due)
                    self.steps, self.gain = self.steps + steps, self.gain + gain
                    self.spare, self.cash = spare, cash
                    self.last_gain = gain

    def _set_aside(self, due: Cost) -> None:
        self.fees += due.cash
        for kind, held in enumerate(self.surplus):
            if due[kind] > held:
                self.lacks[kind] += due[kind] - held
                self.surplus[kind] = 0
            else:
                self.surplus[kind] = held - due[kind]

    def ready(self, stock: Cost) -> list[tuple[str, Cost]]:
        """The steps that the stock would pay for now, in the order to build them."""
        wood, stone, copper, cash = stock
        steps = []
        for room, done in self.rooms:
            for step in room.steps[done:]:
                if step.wood > wood or step.stone > stone or step.copper > copper or step.cash > cash:
                    break
                wood, stone, copper, cash = (
                    wood - step.wood,
                    stone - step.stone,
                    copper - step.copper,
                    cash - step.cash,
                )
                steps.append((room.name, step))
        return steps


def _ranked(estate: Estate, seat: int, pay: int) -> list[tuple[float, float, Room, int]]:
    """The unfinished rooms by what each would gain for a dollar's worth of what it still takes."""
    unfinished, ranked = estate.unfinished(seat), []
    shares = association_shares(estate, seat, unfinished)
    wood, stone, copper = estate.resale
    for room, done in unfinished:
        gain = selling_value(estate, room) + unfinished_penalty(estate, room, done) + shares.get(room.name, 0)
        due = room.due[done]
        cost = (
            pay * (len(room.steps) - done)
            + due.cash
            + wood * due.wood
            + stone * due.stone
            + copper * due.copper
        )
        ranked.append((gain / (cost + 1) if cost > 0 else gain, gain, room, done))
    ranked.sort(key=itemgetter(0), reverse=True)
    return ranked


def outlook(estate: Estate, seat: int) -> float:
    """The seat's final score if it carries out its agenda, and its other workers earn wages."""
    agenda = Agenda(estate, seat)
    built = [*estate.finished(seat), *(room.name for room, _ in agenda.rooms)]
    bonus, penalty = judged(estate, seat, built)
    rooms = house_value(estate, built)
    rooms -= sum(
        unfinished_penalty(estate, room, done)
        for room, done in estate.unfinished(seat)
        if room.name not in built
    )
    leftovers = sum(tokens * price for tokens, price in zip(agenda.surplus, estate.resale, strict=True))
    labor = labor_worth(estate, seat, agenda.spare)
    risk = sum(agenda.lacks)  # A dollar for each token that is still to be won.
    return agenda.cash + labor + leftovers + rooms + bonus - penalty - risk


def standings(estate: Estate) -> list[float]:
    if estate.phase is Phase.OVER:
        return list(scores(estate))
    return [outlook(estate, seat) for seat in estate.seats]
