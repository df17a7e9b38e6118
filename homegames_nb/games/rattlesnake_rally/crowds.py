"""Where the bots expect their rivals to drive, and what that leaves a route worth. Values are in flags."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb, exp
from typing import NamedTuple

from ...engine import add_up
from ...engine.rules import steady
from ...engine.zones import ONLOOKER
from .components import PARTS, Route, TrackCard
from .estimates import RUNGS
from .state import Rally, bonus_for_lead, flags_alone, flags_won, route_time

MOST_CARDS = 5  # No bot commits more to one route.
TIME_COST = 0.1  # What rivals are taken to give for a unit of time.
BLUR = 0.35  # A pick that gains this much more is taken to draw e times as many drivers.
FIRST_THOUGHTS = 10  # How often strangers are taken to think again about where the others will go.
SECOND_THOUGHTS = (0.6, 0.4)  # How far they then change their minds, at each look at the Buggies.
USUAL_BUGGY = 7  # The parts that a stranger is taken to hold.
UNLIKELY = 0.05  # A holding with less chance than this is left out.

ByPick = Sequence[Sequence[float]]  # For each route, a number for 1, 2, 3... cards.


class Payoffs(NamedTuple):
    """What the rules pay on a route."""

    level: tuple[int, ...]  # For one card, against 0, 1, 2... rivals who commit one too.
    beaten: int  # For one card, against a rival with two.
    extra: tuple[int, ...]  # What committing 1, 2, 3... cards adds to that, by itself.


class Terms(NamedTuple):
    """What the rules make of a Track card, by route."""

    payoffs: tuple[Payoffs, ...]
    times: tuple[tuple[int, ...], ...]  # With 1, 2, 3... cards.


@steady
def terms_of(view: Rally, card: TrackCard) -> Terms:
    counts = range(1, MOST_CARDS + 1)
    return Terms(
        tuple(_payoffs(view, route) for route in card.routes),
        tuple(tuple(route_time(view, route, cards) for cards in counts) for route in card.routes),
    )


def _payoffs(view: Rally, route: Route) -> Payoffs:
    seat, drivers = view.seat, view.clockwise(view.seat)
    contests = [dict.fromkeys(drivers[: rivals + 1], 1) for rivals in view.seats]
    level = tuple(flags_won(view, route, contest).get(seat, 0) for contest in contests)
    beaten = flags_won(view, route, {seat: 1, drivers[1]: 2}).get(seat, 0)
    extra = [flags_alone(view, seat, route, cards) - level[0] for cards in range(2, MOST_CARDS + 1)]
    return Payoffs(level, beaten, (0, *extra))


@steady
def prize_for_speed(view: Rally) -> int:
    """The dollars between finishing a leg first and finishing it last."""
    return bonus_for_lead(view, view.seat, 1) - bonus_for_lead(view, view.seat, -1)


class Driver(NamedTuple):
    """What is known of a Buggy."""

    known: tuple[int, ...]  # The parts seen going in, for each route.
    unseen: int


def crowd(view: Rally, card: TrackCard, terms: Terms, costs: ByPick) -> ByPick:
    """The chance that a rival commits at least 1, 2, 3... cards to each route.

    `costs` has, for each route, what a driver gives up with the last, the second last... of its parts.
    """
    parts, drivers = [route.part for route in card.routes], []
    for seat, buggy in enumerate(view.buggies):
        seen = buggy.known_to(ONLOOKER) if seat == view.seat else buggy.visible()
        drivers.append(Driver(tuple(map(seen.count, parts)), len(buggy) - len(seen)))
    return _mean_of_others(forecast(terms, costs, tuple(drivers)), view.seat)


@lru_cache(maxsize=4)
def forecast(terms: Terms, costs: ByPick, drivers: tuple[Driver, ...]) -> list[ByPick]:
    """Each driver's chances, once all have thought about where the others will go. Every seat asks for the same."""
    usual_cost = round(4 * min(route[0] for route in costs)) / 4
    picks = [among_strangers(terms, len(drivers), usual_cost)] * len(drivers)
    for weight in SECOND_THOUGHTS:
        for seat, driver in enumerate(drivers):
            answer = _response(terms, costs, driver, len(drivers) - 1, _mean_of_others(picks, seat))
            picks[seat] = _blend(picks[seat], answer, weight)
    return picks


@lru_cache(maxsize=512)
def among_strangers(terms: Terms, players: int, cost: float) -> ByPick:
    """A first guess: the chances at which drivers settle who know nothing of each other's parts."""
    routes = len(terms.payoffs)
    stranger, costs = Driver((0,) * routes, USUAL_BUGGY), ((cost,) * (RUNGS + 1),) * routes
    picks: ByPick = [[0.0] * (MOST_CARDS + 1)] * routes
    for thought in range(1, FIRST_THOUGHTS + 1):
        picks = _blend(picks, _response(terms, costs, stranger, players - 1, picks), 2 / (thought + 1))
    return picks


def _response(terms: Terms, costs: ByPick, driver: Driver, rivals: int, others: ByPick) -> ByPick:
    """A driver leans towards the picks that gain most, as far as they are likely to have the parts."""
    hidden, guessed = chances_of_holding(driver.unseen), driver.unseen // len(PARTS)
    picks, total = [], 0.0
    for pays, times, ladder, known, reaching in zip(*terms, costs, driver.known, others, strict=True):
        held, cost, pulls = min(known + guessed, RUNGS), 0.0, [0.0] * (MOST_CARDS + 1)
        for extra, chance in enumerate(((1.0,) * known + hidden)[:MOST_CARDS]):
            cost += ladder[max(0, held - extra - 1)]
            value = prospect(pays, rivals, reaching, extra + 1) - cost - TIME_COST * times[extra]
            pulls[extra] = chance * exp(min(500, value / BLUR))
        picks.append(list(accumulate(reversed(pulls))))
        total += picks[-1][-1]
    return [[pull / total for pull in reversed(route)] for route in picks] if total else picks


def _blend(old: ByPick, new: ByPick, weight: float) -> ByPick:
    return [
        [was + weight * (now - was) for was, now in zip(*route, strict=True)]
        for route in zip(old, new, strict=True)
    ]


def _mean_of_others(picks: list[ByPick], seat: int) -> ByPick:
    others = picks[:seat] + picks[seat + 1 :]
    rivals = len(others)
    return [
        [total / rivals for total in map(add_up, zip(*route, strict=True))]
        for route in zip(*others, strict=True)
    ]


@lru_cache(maxsize=32)
def chances_of_holding(unseen: int) -> tuple[float, ...]:
    """The chance that at least 1, 2, 3... of these parts are of a given type, for as long as it is likely enough."""
    share = 1 / len(PARTS)
    exactly = [
        comb(unseen, held) * share**held * (1 - share) ** (unseen - held) for held in range(unseen + 1)
    ]
    chances = (add_up(exactly[least:]) for least in range(1, MOST_CARDS + 1))
    return tuple(chance for chance in chances if chance > UNLIKELY)


def prospect(pays: Payoffs, rivals: int, reaching: Sequence[float], cards: int) -> float:
    """What these cards gain on a route, given a rival's chance of committing at least 1, 2, 3... to it.

    That is their mean score, and what it takes from the average rival.
    """
    behind, level = 1 - reaching[cards - 1], reaching[cards - 1] - reaching[cards]
    flags = (1 - (behind + level) ** rivals) * pays.beaten
    for tied, score in enumerate(pays.level):
        if score:
            flags += comb(rivals, tied) * level**tied * behind ** (rivals - tied) * score
    contested = flags - (1 - reaching[0]) ** rivals * pays.level[0]
    return flags + pays.extra[cards - 1] + contested / rivals
