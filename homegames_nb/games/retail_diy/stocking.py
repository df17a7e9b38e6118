"""How many customers a store can count on, and so which cubes are worth its shelves, as the bots reckon it."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from ...engine import add_up
from .components import KINDS, Tactic
from .estimates import USUAL_PRICE
from .layouts import capacity
from .market import precedence, reputation_after
from .prices import payout, stock_price
from .reputation import COMMENDATION
from .state import Retail
from .terms import terms

UNLIKELY = 0.03  # A chance that is too small to plan for.

Odds = list[tuple[float, int]]  # The chance of each number of customers.


class Rival(NamedTuple):
    """Another store, in one department."""

    cubes: int
    standing: int


class Batch(NamedTuple):
    """Some more cubes of a kind."""

    merit: float  # Their profit, for each place that they take on the shelves.
    kind: int
    cubes: int


def standing(view: Retail, seat: int, kind: int, commendations: int) -> int:
    """R43: a store's precedence in a department, after so many more commendations."""
    before = after = view.shops[seat].reputation[kind]
    for _ in range(commendations):
        after = reputation_after(view, after, COMMENDATION)
    return precedence(view, seat, kind) + after.score - before.score


def most_customers(customers: int, share: int, own: int, rivals: Sequence[Rival]) -> int:
    """R36, R42-R44: those who would come to a store of this standing that never ran out."""
    pool = customers - share - sum([min(rival.cubes, share) for rival in rivals])
    served = share
    while rivals := [rival for rival in rivals if rival.cubes > served]:
        if pool <= len(rivals):
            return served + (pool > sum([rival.standing >= own for rival in rivals]))
        pool -= len(rivals) + 1
        served += 1
    return served + max(0, pool)


def expected_customers(view: Retail, seat: int, hope: float, advertised: int | None) -> list[Odds]:
    """For each kind, given the stock of those who have bought.

    Each of the others either leaves a kind alone or stocks one over its share. The chance that it leaves it is
    `hope` times the part of its customers that it has no room or cash for.
    """
    shares, legs = view.shares(), view.legs
    offers = {rival: view.on_offer(rival) for rival in view.bought}
    waiting = [rival for rival in view.seats if rival != seat and rival not in offers]
    means = [
        min(capacity(view.shops[rival].store, legs), view.cash[rival] / USUAL_PRICE) for rival in waiting
    ]
    lacking = [max(0, 1 - cubes / (sum(shares) + len(KINDS))) for cubes in means]
    absent = min(1, hope * add_up(lacking) / max(1, len(waiting)))
    chances = [
        comb(len(waiting), count) * (1 - absent) ** count * absent ** (len(waiting) - count)
        for count in range(len(waiting) + 1)
    ]
    expected = []
    for kind, (customers, share) in enumerate(zip(view.market[0].customers, shares, strict=True)):
        earned = int(share > 0)
        own = standing(view, seat, kind, earned + (kind == advertised))
        known = [Rival(offer[kind], standing(view, rival, kind, earned)) for rival, offer in offers.items()]
        guessed = sorted([Rival(share + 1, standing(view, rival, kind, earned)) for rival in waiting])[::-1]
        expected.append(
            [
                (chance, most_customers(customers, share, own, known + guessed[:count]))
                for count, chance in enumerate(chances)
                if chance > UNLIKELY
            ]
        )
    return expected


def batches(view: Retail, seat: int, expected: Sequence[Odds], room: int, thrift: float) -> list[Batch]:
    """Those that make a profit, best first. Each dollar that they cost counts as `thrift` places on the shelves."""
    refunded = terms(view, seat).refunded * view.holds(seat, Tactic.CREATIVE_ACCOUNTING)
    spare = 2 * view.holds(seat, Tactic.BLOWOUT_SALE)  # Cubes that never sell may still earn the discount.
    limits = [min(room, max([customers for _, customers in odds]) + spare) for odds in expected]
    payouts = [0, *[payout(view, units) for units in range(1, max(limits) + 1)]]
    found, depths = [], view.legs.holds[0]
    for kind, (odds, limit) in enumerate(zip(expected, limits, strict=True)):
        depth, certainty = max(1, depths[kind]), add_up([chance for chance, _ in odds])
        profits, sizes = [0.0], [0.0]
        for cubes in range(1, limit + 1):
            price = stock_price(view, seat, kind, cubes)
            takings = 0.0
            for chance, customers in odds:
                sold = cubes if cubes < customers else customers
                takings += chance * (payouts[sold] + refunded * price * (cubes - sold))
            profits.append(takings / certainty - cubes * price)
            sizes.append(cubes + 0.9 * (-cubes % depth) + thrift * cubes * price)
        held = 0
        while held < limit:
            merit, cubes = 0.0, held
            for more in range(held + 1, limit + 1):
                gain, size = profits[more] - profits[held], sizes[more] - sizes[held]
                if gain > 0 and gain >= merit * size:
                    merit, cubes = gain / max(0.1, size), more
            if merit <= 0:
                break
            found.append(Batch(merit, kind, cubes - held))
            held = cubes
    return sorted(found, reverse=True)


def advert_gains(view: Retail, seat: int, offers: Sequence[Sequence[int]]) -> list[int]:
    """R17, R43: for each kind, what one more commendation would add to this year's sales, with these stocks."""
    gains = [0] * len(KINDS)
    for kind, (customers, share) in enumerate(zip(view.market[0].customers, view.shares(), strict=True)):
        earned, cubes = int(share > 0), offers[seat][kind]
        usual, advertised = standing(view, seat, kind, earned), standing(view, seat, kind, earned + 1)
        if cubes <= share or advertised <= usual:
            continue
        rivals = [
            Rival(offers[rival][kind], standing(view, rival, kind, earned))
            for rival in view.seats
            if rival != seat
        ]
        sold = most_customers(customers, share, usual, rivals)
        if sold < min(cubes, most_customers(customers, share, advertised, rivals)):
            gains[kind] = payout(view, sold + 1) - payout(view, sold)
    return gains
