"""What the bots expect of a route, and what they think parts are worth. Values are in flags."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import comb, exp
from typing import NamedTuple

from ...engine import add_up
from ...engine.rules import steady
from .components import PARTS, Part, Route, TrackCard
from .state import Rally, bonus_for_lead, flags_alone, flags_won, route_time

MOST_CARDS = 5  # No bot commits more to one route.
FULL_BUGGY = 10  # A rival with more parts than this is taken to drive no differently.
USE = (0.2, 0.15, 0.1, 0.06, 0.03)  # The share of a leg's flags for a part that its 1st, 2nd... card wins.
TIME_COST = 0.15  # What rivals are taken to give for a unit of time.
RUNGS = 12  # Past this many of one part, each is worth the same.
GLUT = 0.85  # Each further card of one part keeps this much of the last one's value for later legs.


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


def crowd(card: TrackCard, players: int) -> tuple[float, ...]:
    """The chance that a driver takes each route, once all have leaned towards whichever pays best."""
    chances = [1 / len(card.routes)] * len(card.routes)
    for _ in range(12):
        pulls = [
            exp(
                min(
                    500,
                    2 * (flags * (1 - (1 - chance) ** players) / (players * chance) - TIME_COST * time),
                )
            )
            for (_, time, flags), chance in zip(card.routes, chances, strict=True)
        ]
        chances = [
            0.75 * chance + 0.25 * pull / add_up(pulls) for chance, pull in zip(chances, pulls, strict=True)
        ]
    return tuple(chances)


@lru_cache(maxsize=512)
def expected_flags(
    card: TrackCard, payoffs: tuple[Payoffs, ...], rivals: int, their_parts: int
) -> tuple[tuple[float, ...], ...]:
    """By route, what 1, 2, 3... cards would win against rivals who hold about that many parts each.

    The more flags and parts, the likelier a rival is to add each extra card.
    """
    racing = 1 - (1 - len(card.routes) / len(PARTS)) ** their_parts
    table = []
    for route, pays, chance in zip(card.routes, payoffs, crowd(card, rivals + 1), strict=True):
        another = route.flags / (route.flags + 2.5) * their_parts / FULL_BUGGY
        at_least = [racing * chance * another**extra for extra in range(MOST_CARDS + 1)]
        table.append(
            tuple(
                _share(pays, rivals, 1 - at_least[extra], at_least[extra] - at_least[extra + 1])
                + pays.extra[extra]
                for extra in range(MOST_CARDS)
            )
        )
    return tuple(table)


def _share(pays: Payoffs, rivals: int, behind: float, level: float) -> float:
    """The mean score, given each rival's chances of committing fewer cards, and as many."""
    unbeaten = add_up(
        comb(rivals, tied) * level**tied * behind ** (rivals - tied) * flags
        for tied, flags in enumerate(pays.level)
    )
    return unbeaten + (1 - (behind + level) ** rivals) * pays.beaten


class Appraisal:
    """What a part and a dollar are worth, with these Track cards still to race.

    `spare` is the value of a part kept for legs not yet seen.
    """

    def __init__(self, ahead: tuple[TrackCard, ...], spare: float, dollar: float) -> None:
        self.dollar = dollar
        demand = dict.fromkeys(PARTS, 0)
        for card in ahead:
            for part, _, flags in card.routes:
                demand[part] += flags
        self.ladders = {part: ladder(flags, spare) for part, flags in demand.items()}

    def gains(self, buggy: Sequence[Part], cards: Iterable[Part]) -> list[float]:
        """What each of these cards adds to a Buggy, if they are added in order."""
        held, gains = list(buggy), []
        for card in cards:
            gains.append(self.ladders[card][min(held.count(card), RUNGS)])
            held.append(card)
        return gains

    def losses(self, buggy: Sequence[Part], cards: Iterable[Part]) -> list[float]:
        """What each of these cards takes from a Buggy, if they are given up in order."""
        held, losses = list(buggy), []
        for card in cards:
            held.remove(card)
            losses.append(self.ladders[card][min(held.count(card), RUNGS)])
        return losses

    def unseen_card(self, buggy: Sequence[Part]) -> float:
        """The mean gain from a card of any type."""
        gains = [rungs[min(buggy.count(part), RUNGS)] for part, rungs in self.ladders.items()]
        return add_up(gains) / len(gains)


@lru_cache(maxsize=64)
def appraise(ahead: tuple[TrackCard, ...], spare: float, dollar: float) -> Appraisal:
    """Every seat at a table asks for the same few."""
    return Appraisal(ahead, spare, dollar)


@lru_cache(maxsize=512)
def ladder(demand: int, spare: float) -> tuple[float, ...]:
    """What one more card of a part is worth, by how many are held, with that many flags ahead for it."""
    shares = zip_longest(range(RUNGS + 1), USE, fillvalue=0)
    return tuple(demand * share + spare * GLUT**held for held, share in shares)
