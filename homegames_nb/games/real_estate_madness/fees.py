"""What a plan may hold, and what a change of plan costs."""

from typing import NamedTuple

from ...engine import replaceable
from .components import LARGEST_PLAN, SMALLEST_PLAN
from .state import Change, Estate


class Bill(NamedTuple):
    """R13, R15, R16: one way to pay for a change."""

    quick_fixes: int
    workers: int  # For the alterations.
    cards: int  # This and the next two are dollars.
    alterations: int
    fixes: int

    @property
    def cash(self) -> int:
        return self.cards + self.alterations + self.fixes


@replaceable
def smallest_plan(estate: Estate) -> int:
    """G3: a plan starts with at least 3 rooms."""
    return SMALLEST_PLAN


@replaceable
def largest_plan(estate: Estate) -> int:
    """G3: a plan never has more than 12 rooms."""
    return LARGEST_PLAN


@replaceable
def card_fee(estate: Estate, seat: int) -> int:
    """R13: each room that is added or removed costs $2."""
    return estate.settings.card_fee


@replaceable
def alteration_fee(estate: Estate, seat: int) -> int:
    """R15: each begun room that stays in a changed plan costs $2 to alter."""
    return estate.settings.alteration_fee


@replaceable
def quick_fix_fee(estate: Estate, seat: int) -> int:
    """R16: a quick fix costs $6."""
    return estate.settings.quick_fix_fee


@replaceable
def quick_fix_rooms(estate: Estate) -> int:
    """R16: a quick fix lets one worker alter 2 rooms."""
    return 2


@replaceable
def bills(estate: Estate, seat: int, change: Change) -> list[Bill]:
    """R15, G10, G11: the part-built rooms that stay take a worker each, or any mix of that and quick fixes."""
    begun = len([room for room, done in estate.unfinished(seat) if done and room.name not in change.removed])
    cards = card_fee(estate, seat) * (len(change.added) + len(change.removed))
    alteration, quick_fix = alteration_fee(estate, seat), quick_fix_fee(estate, seat)
    covered, ways = max(1, quick_fix_rooms(estate)), []
    for fixes in range(begun // covered + 1):
        singles = begun - covered * fixes
        ways.append(Bill(fixes, singles + fixes, cards, alteration * singles, quick_fix * fixes))
    return ways


@replaceable
def alterers(estate: Estate, crew: int) -> int:
    """G10: of a player's crew in Headquarters, all but the one who changes the plan can do alterations."""
    return crew if estate.settings.planner_alters else crew - 1


@replaceable
def payable(estate: Estate, seat: int, change: Change) -> list[Bill]:
    """G10: a change needs a bill for which the player has all the cash, and the workers in Headquarters."""
    cash, workers = estate.cash[seat], alterers(estate, estate.crew(seat))
    return [bill for bill in bills(estate, seat, change) if bill.cash <= cash and bill.workers <= workers]
