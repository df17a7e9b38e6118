"""What a car, some cards and a promise are worth in VP. The bots and the standings both go by this."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ...engine import add_up
from .components import DICE, REPAIRS, Repair, Repairs, of_use, unmet
from .state import Garage, car_score

CHECK_LATER = 0.3  # What a check adds to later turns, since that die may come up a check again.
SPARE = 1.9  # A card kept for a later turn.
FADING = (0.0, 0.6, 0.9)  # How much of that is left near the end, by the turns still to come.
SECOND_COPY = 0.6  # Each further card of a kind is worth this much of the one before.

GOODWILL = 2  # A stranger is trusted as if they had kept this many promises, and broken one.
GRUDGE = 6  # One broken promise outweighs this many kept ones.


class Holding(NamedTuple):
    """A player's damage and unused cards: their best `worth`, and the cards to `use` now to reach it."""

    worth: float
    use: Repairs


class Margins(NamedTuple):
    """What one card more of each kind would add to a holding, and what one less would take from it."""

    gains: dict[Repair, float]
    losses: dict[Repair, float]


class Appraisal:
    """Values holdings, for one scale of points and one price on spare cards. It remembers its answers."""

    def __init__(self, car: tuple[float, ...], spare: float) -> None:
        self.car, self.spare = car, spare
        self.holding = lru_cache(maxsize=8192)(self._holding)
        self.margins = lru_cache(maxsize=8192)(self._margins)
        self.change = lru_cache(maxsize=8192)(self._change)

    def _holding(self, needs: Repairs, cards: Repairs) -> Holding:
        usable = [repair for repair in REPAIRS if repair in needs and repair in cards]
        plans = [use for count in range(len(usable) + 1) for use in combinations(usable, count)]
        return max(Holding(self._worth(needs, cards, use), use) for use in plans)

    def _worth(self, needs: Repairs, cards: Repairs, use: Repairs) -> float:
        checks = DICE - len(needs) + sum(map(needs.count, use))
        kept = [cards.count(repair) - (repair in use) for repair in REPAIRS]
        hoard = add_up([1 - SECOND_COPY**copies for copies in kept]) / (1 - SECOND_COPY)
        return self.car[checks] + self.spare * hoard

    def _margins(self, needs: Repairs, cards: Repairs) -> Margins:
        now = self.holding(needs, cards).worth
        return Margins(
            {repair: self.holding(needs, plus(cards, (repair,))).worth - now for repair in REPAIRS},
            {repair: now - self.holding(needs, less(cards, (repair,))).worth for repair in cards},
        )

    def _change(self, needs: Repairs, cards: Repairs, gets: Repairs, gives: Repairs, keep: bool) -> float:
        """What the cards of a deal do for a holding. Unless it may `keep` them, those that match are used."""
        used = () if keep else of_use(gets, needs)
        then = self.holding(unmet(needs, used), less(plus(cards, gets), gives + used))
        return then.worth - self.holding(needs, cards).worth


@lru_cache(maxsize=4096)
def plus(cards: Repairs, more: Repairs) -> Repairs:
    return tuple(sorted(cards + more))


def less(cards: Repairs, gone: Repairs) -> Repairs:
    left = list(cards)
    for repair in gone:
        left.remove(repair)
    return tuple(left)


def appraise(view: Garage, spare: float = SPARE) -> Appraisal:
    points = view.settings.points
    if view.house_rules:
        points = tuple(car_score(view, checks) for checks in range(DICE + 1))
    turns = view.turns_left
    return _appraisal(points, FADING[turns] if turns < len(FADING) else 1.0, spare)


@lru_cache(maxsize=32)
def _appraisal(points: tuple[int, ...], future: float, spare: float) -> Appraisal:
    """The estimates were made for the designer's scale, on which the four checks span 7 VP."""
    scale = future * (points[-1] - points[0]) / 7
    car = tuple(vp + scale * CHECK_LATER * checks for checks, vp in enumerate(points))
    return Appraisal(car, scale * spare)


def trust(kept: int, broken: int) -> float:
    """The chance, as the bots see it, that a player with this record keeps the next promise."""
    return (kept + GOODWILL) / (kept + GOODWILL + 1 + GRUDGE * broken)
