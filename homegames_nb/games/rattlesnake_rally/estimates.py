"""What the bots think parts are worth. Values are in flags."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

from ...engine import add_up
from .components import PARTS, Part, TrackCard

USE = (0.2, 0.15, 0.1, 0.06, 0.03)  # The share of a leg's flags for a part that its 1st, 2nd... card wins.
RUNGS = 12  # Past this many of one part, each is worth the same.
GLUT = 0.85  # Each further card of one part keeps this much of the last one's value for later legs.


class Appraisal:
    """What a part is worth, with these Track cards still to race.

    `spare` is the value of a part kept for legs not yet seen, and `urgency` is how much these cards count.
    """

    def __init__(self, ahead: tuple[TrackCard, ...], spare: float, urgency: float) -> None:
        demand = dict.fromkeys(PARTS, 0)
        for card in ahead:
            for part, _, flags in card.routes:
                demand[part] += flags
        self.ladders = {part: ladder(urgency * flags, spare) for part, flags in demand.items()}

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
def appraise(ahead: tuple[TrackCard, ...], spare: float, urgency: float = 1.0) -> Appraisal:
    """Every seat at a table asks for the same few."""
    return Appraisal(ahead, spare, urgency)


@lru_cache(maxsize=512)
def ladder(demand: float, spare: float) -> tuple[float, ...]:
    """What one more card of a part is worth, by how many are held, with that many flags ahead for it."""
    shares = zip_longest(range(RUNGS + 1), USE, fillvalue=0)
    return tuple(demand * share + spare * GLUT**held for held, share in shares)
