"""What happens in Rattlesnake Rally, and how the log says it."""

from enum import StrEnum

from ...engine import Event
from ...engine.wording import counted
from .components import NAMES, Part, TrackCard, in_words


class PartsKept(Event):
    says = "{seat:who} keeps {count} parts."
    seat: int
    count: int


class WaitingPaid(Event):
    says = "{seat:who} must wait to be Mechanic, and starts with {amount:cash} more."
    seat: int
    amount: int


class LegLaid(Event):
    says = "The next leg runs through {leg}."
    leg: tuple[TrackCard, ...]


class Pushed(Event):
    says = "{seat:who} pushes the buggy through {card}, in time {time}."
    seat: int
    card: TrackCard
    time: int


class Drove(Event):
    says = "{seat:who} reveals {count} × {part_name} at {card}, for time {time}."
    seat: int
    card: TrackCard
    part: Part
    count: int  # The parts spent.
    time: int

    @property
    def part_name(self) -> str:
        return NAMES[self.part]


class Claim(StrEnum):
    """How a driver came to score."""

    ALONE = "is alone"
    MOST = "spent the most parts"
    TIED = "ties"


class Scored(Event):
    says = "{seat:who} {claim} on the {part_name} route and wins {prize}."
    seat: int
    card: TrackCard
    part: Part
    claim: Claim
    flags: int

    @property
    def prize(self) -> str:
        return counted(self.flags, "flag") if self.flags else "no flags"

    @property
    def part_name(self) -> str:
        return NAMES[self.part]


class BonusPaid(Event):
    says = "{seat:who} finishes the leg in time {time} and takes a time bonus of {amount:cash}."
    seat: int
    time: int
    amount: int


class _PartsEvent(Event):
    seat: int
    parts: tuple[Part, ...]

    @property
    def parts_in_words(self) -> str:
        return in_words(self.parts)


class Shown(_PartsEvent):
    says = "{seat:who} is shown {parts_in_words}."


class Haggled(_PartsEvent):
    """A customer's offer for shown parts, or the Mechanic's counter-offer."""

    price: int
    trade: tuple[Part, ...]
    counter: bool

    @property
    def says(self) -> str:
        return f"{{seat:who}} {'asks' if self.counter else 'offers'} {{payment}} for {{parts_in_words}}."

    @property
    def payment(self) -> str:
        return in_words(self.trade, self.price)


class DealClosed(_PartsEvent):
    """The seat buys shown parts. The log has given the terms already, so this has no line."""

    mechanic: int
    price: int
    trade: tuple[Part, ...]


class SelfServed(_PartsEvent):
    price: int

    @property
    def says(self) -> str:
        return "{seat:who}, the Mechanic, takes {parts_in_words} for " + (
            "{price:cash}." if self.price else "free."
        )


class ShackVisited(Event):
    seat: int
    count: int
    price: int  # For them all.

    @property
    def says(self) -> str:
        if not self.count:
            return "{seat:who} buys nothing."
        return f"{{seat:who}} buys {counted(self.count, 'part')} from the shack for {{price:cash}}."


class ShackPartsGot(_PartsEvent):
    """Known only to the buyer and the Mechanic."""

    says = "{seat:who} gets {parts_in_words}."
    price: int


class ShackPassed(Event):
    says = "The shack passes to {seat:who}, the next Mechanic."
    seat: int
