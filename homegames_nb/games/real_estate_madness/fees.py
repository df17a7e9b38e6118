"""What a change of plan costs."""

from typing import NamedTuple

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


def bills(estate: Estate, seat: int, change: Change) -> list[Bill]:
    """G10, G11: every mix of single alterations and quick fixes, from no quick fixes up."""
    settings = estate.settings
    begun = sum(done > 0 and room.name not in change.removed for room, done in estate.unfinished(seat))
    cards = settings.card_fee * (len(change.added) + len(change.removed))
    return [
        Bill(
            fixes,
            begun - fixes,
            cards,
            settings.alteration_fee * (begun - 2 * fixes),
            settings.quick_fix_fee * fixes,
        )
        for fixes in range(begun // 2 + 1)
    ]


def payable(estate: Estate, seat: int, change: Change) -> list[Bill]:
    """G10: those for which the seat has the cash, and the workers in Headquarters."""
    cash, workers = estate.cash[seat], estate.alterers(seat)
    return [bill for bill in bills(estate, seat, change) if bill.cash <= cash and bill.workers <= workers]
