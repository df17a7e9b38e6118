"""What happens in MassaCar, and how the log says it."""

from types import SimpleNamespace

from ...engine import Event
from .components import BREAKDOWN, REROLL, Ability, Ailment, Card, Model, Outcome
from .state import Cause

BOUGHT = {Cause.ACCESSORY: "the accessory", Cause.RENTAL: "a rental", Cause.REPAIR: "the repair"}


class CarDrawn(Event):
    says = "{seat:who} draws the {model}, whose driver has {model.cash:cash}."
    seat: int
    model: Model


class TurnedUp(Event):
    says = "Turned up: {cards}."
    cards: tuple[Card, ...]


class Proposed(Event):
    """A division, or with no drivers, a pass."""

    seat: int
    drivers: tuple[int, ...]
    cards: tuple[Card, ...]  # One for each of those seats.

    @property
    def says(self) -> str:
        shares = [f"{{each.card{n}}} for {{each.driver{n}:who}}" for n in range(len(self.drivers))]
        return f"{{seat:who}} proposes {', '.join(shares) or 'nothing'}."

    @property
    def each(self) -> SimpleNamespace:
        """The drivers and the cards under names of their own, for the sentence."""
        drivers = {f"driver{n}": driver for n, driver in enumerate(self.drivers)}
        return SimpleNamespace(**drivers, **{f"card{n}": card for n, card in enumerate(self.cards)})


class Sweetened(Event):
    says = "If it passes, {rival:who} gets {amount:points} from {seat:who}."
    seat: int
    rival: int
    amount: int


class VoteCounted(Event):
    agreed: bool

    @property
    def says(self) -> str:
        return "The division passes." if self.agreed else "The division fails."


class NoAgreement(Event):
    seat: int | None  # Who divides the cards, if anyone does.

    @property
    def says(self) -> str:
        if self.seat is None:
            return "There is no agreement, and the cards are dealt at random."
        return "There is no agreement, so {seat:who} divides the cards."


class Attached(Event):
    says = "{seat:who} gets {card}."
    seat: int
    card: Card
    price: int | None  # What an accessory's driver is charged. An ailment costs nothing yet.


class BillPaid(Event):
    seat: int
    cause: Cause
    price: int

    @property
    def says(self) -> str:
        price = "{price:cash}" if self.price else "nothing"
        back = ", and the car is back on the road" if self.cause is Cause.REPAIR else ""
        return f"{{seat:who}}'s driver pays {price} for {BOUGHT[self.cause]}{back}."


class Bankrupted(Event):
    seat: int
    model: Model
    cause: Cause
    price: int
    points: int

    @property
    def says(self) -> str:
        return f"{{price:cash}} for {BOUGHT[self.cause]} bankrupts the driver: {{seat:who}} scores {{points:points}}."


class DieChanged(Event):
    seat: int
    ability: Ability
    card: Ailment
    old: int
    new: int

    @property
    def says(self) -> str:
        if self.ability is REROLL:
            return "{seat:who} rerolls the {old} for {card}, and gets a {new}."
        return "{seat:who} turns the {old} for {card} to a {new}."


class Rolled(Event):
    seat: int
    dice: tuple[int, ...]
    outcome: Outcome

    @property
    def says(self) -> str:
        return "{seat:who} rolls {dice}: {outcome}." + " The car goes to the shop." * (
            self.outcome is BREAKDOWN
        )


class Killed(Event):
    seat: int
    model: Model
    points: int  # Gained, or below 0, lost.
    regretted: bool  # The passengers were worth less than nothing.

    @property
    def says(self) -> str:
        if self.regretted and not self.points:
            return "They did not deserve that, but {seat:who} has no VP to lose."
        if self.regretted:
            return "They did not deserve that: {seat:who} loses {loss:points}."
        return "Nobody walks away: {seat:who} scores {points:points}."

    @property
    def loss(self) -> int:
        return -self.points


class BidPaid(Event):
    """A losing bid is paid for only under a house rule."""

    seat: int
    price: int
    won: bool
    tie_break: str  # Such as "with fewer VP", where a loser bid as much.

    @property
    def says(self) -> str:
        if self.tie_break:
            return "{seat:who} wins the tie {tie_break}, and a repair for {price:points}."
        if self.won:
            return "{seat:who} wins a repair for {price:points}."
        return "{seat:who} pays {price:points} for a losing bid."
