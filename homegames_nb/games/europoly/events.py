"""What happens in Europoly, and how the log says it."""

from enum import StrEnum

from ...engine import Event, Holder
from ...engine.wording import counted, listed
from .components import DIE_CARD, Card, Property
from .state import ACTION_NAMES, Action

# Turns and actions.


class CashShared(Event):
    says = "Each player starts with {amount:cash}."
    amount: int


class WentFirst(Event):
    says = "{seat:who} goes first."
    seat: int


class TableCleared(Event):
    says = "The tokens come off, and every action is open again."


class Blocked(Event):
    says = "{seat:who} blocks a {title} slot, so that no rival can use it."
    seat: int
    action: Action

    @property
    def title(self) -> str:
        return ACTION_NAMES[self.action]


class Lobbied(Event):
    says = "{seat:who} lobbies."
    seat: int


class DividendPaid(Event):
    says = "{seat:who} collects a dividend of {amount:cash}."
    seat: int
    amount: int


class BrokerCalled(Event):
    says = "{seat:who} calls the broker."
    seat: int


class TakeoverSought(Event):
    says = "{seat:who} looks for a takeover."
    seat: int


class LawyerSeen(Event):
    seat: int
    cleared: int

    @property
    def says(self) -> str:
        deed = f", who clears {counted(self.cleared, 'risk point')}" if self.cleared else ""
        return f"{{seat:who}} sees the lawyer{deed}."


# Moving.


class Rolled(Event):
    says = "{seat:who} rolls {dice}."
    seat: int
    dice: tuple[int, ...]


class Moved(Event):
    says = "{seat:who} moves {steps} to {place}."
    seat: int
    steps: int
    field: int
    place: str  # The field's name.


class TourBegun(Event):
    says = "{seat:who} takes {tourist:who} on a tour, and will choose the move."
    seat: int
    tourist: int


class TourCalledOff(Event):
    says = "{seat:who} could pay for none of those stops, so the tour is off."
    seat: int


class NoTourist(Event):
    says = "{seat:who} has nobody to take on a tour."
    seat: int


class Flew(Event):
    says = "{seat:who} flies to {place}."
    seat: int
    field: int
    place: str


class Rode(Event):
    says = "{seat:who} rides to the next station."
    seat: int


class PassedStart(Event):
    says = "{seat:who} passes Start and takes {amount:cash}."
    seat: int
    amount: int


class IncomePaid(Event):
    says = "{seat:who} takes {amount:cash} income."
    seat: int
    amount: int


class AirportBought(Event):
    says = "{seat:who} buys the airport for {price:cash}."
    seat: int
    field: int
    price: int


class Grounded(Event):
    says = "{seat:who} cannot afford the airport, and so cannot fly."
    seat: int


# Cards.


class CardTaken(Event):
    """A card that everyone sees: one from the row, or any die card."""

    seat: int
    card: Card

    @property
    def says(self) -> str:
        if self.card == DIE_CARD:
            return "{seat:who} gets a +1 die card and lays it out."
        return "{seat:who} takes the face-up {card} card."


class CardDrawn(Event):
    says = "{seat:who} draws a card."
    seat: int


class CardSeen(Event):
    """Known only to the seat that drew it."""

    says = "The card that {seat:who} drew is {card}."
    seat: int
    card: Card


class NoCardLeft(Event):
    says = "There is no card left to draw."


class Discarded(Event):
    says = "{seat:who} discards {cards}."
    seat: int
    cards: tuple[Card, ...]
    site: Property  # That they were spent on.


# Shares and buildings.


class ShareBought(Event):
    says = "{seat:who} buys a share of {site} for {price:cash}."
    seat: int
    site: Property
    price: int


class TakenOver(Event):
    says = "{seat:who} takes over {share} of {site} from {rival:who} for {price:cash}."
    seat: int
    rival: int
    site: Property
    housed: bool
    price: int

    @property
    def share(self) -> str:
        return "a housed share" if self.housed else "a share"


class LotPicked(Event):
    says = "{seat:who} puts a share of {site} up for auction."
    seat: int
    site: Property


class NoLotLeft(Event):
    says = "No share is left to auction."


class LotUnsold(Event):
    says = "Nobody bids, so the share stays unsold."
    site: Property


class Built(Event):
    says = "{seat:who} {deed} in {site} for {price:cash}."
    seat: int
    site: Property
    hotel: bool
    price: int

    @property
    def deed(self) -> str:
        return "raises a hotel" if self.hotel else "builds a house"


class WonByHotels(Event):
    says = "{seat:who} has the hotels to win."
    seat: int


# Debts.


class Debt(StrEnum):
    """What a compulsory payment is for."""

    RENT = "rent"
    FARE = "fare"
    FEE = "fee"


_PURPOSES = {Debt.RENT: "in rent", Debt.FARE: "for the train", Debt.FEE: "to use the airport"}


class Paid(Event):
    says = "{seat:who} pays {creditor:who} {amount:cash} {purpose}."
    seat: int
    creditor: Holder
    amount: int
    debt: Debt

    @property
    def purpose(self) -> str:
        return _PURPOSES[self.debt]


class SoldBack(Event):
    says = "{seat:who} must sell a share of {site} for {price:cash}."
    seat: int
    site: Property
    price: int


class WentBankrupt(Event):
    says = "{seat:who} owed {amount:cash} and is bankrupt."
    seat: int
    amount: int


# Risk and jail.


class RiskyRoll(Event):
    says = "Two dice make {limit} or more, so {seat:who} takes a risk point."
    seat: int
    limit: int


class RiskyDraw(Event):
    says = "{seat:who} already held {limit} cards, and takes a risk point."
    seat: int
    limit: int


class RiskLimitReached(Event):
    says = "{seat:who} ends the turn with {risk} risk points."
    seat: int
    risk: int


class Caught(Event):
    says = "Stopping on {place} means jail."
    seat: int
    field: int
    place: str


class Jailed(Event):
    seat: int
    amount: int
    dice_lost: int

    @property
    def says(self) -> str:
        losses = ["loses the extra dice"] * bool(self.dice_lost) + ["pays a fine of {amount:cash}"] * bool(
            self.amount
        )
        return f"{{seat:who}} {listed(['goes to jail', *losses])}."


class SatOut(Event):
    says = "{seat:who} sits out a turn in jail."
    seat: int
