"""What happens in Retail: DIY, and how the log says it."""

from ...engine import Event
from ...engine.wording import counted
from . import components
from .components import Counts, Department, Tactic, cubes_in_words


class YearBegan(Event):
    says = "Year {year} begins: {card}."
    year: int
    card: str


class BidMade(Event):
    seat: int
    amount: int
    price: int  # What was paid for it.
    free: bool  # R13

    @property
    def says(self) -> str:
        return "{seat:who} bids {amount:cash}" + (" for free." if self.free else ", and pays at once.")


class Declined(Event):
    says = "{seat:who} declines, and takes place {place}."
    seat: int
    place: int


class WentFirst(Event):
    says = "{seat:who} goes first."
    seat: int


class Picked(Event):
    says = "{seat:who} picks {strategy}."
    seat: int
    strategy: Tactic
    price: int  # All that the seat paid in the year's auction.


class Built(Event):
    says = "{seat:who} builds for {price:cash}, and has room for {room_in_words}."
    seat: int
    price: int
    room: int

    @property
    def room_in_words(self) -> str:
        return counted(self.room, "cube")


class _Counted(Event):
    seat: int
    counts: Counts  # In the order of DEPARTMENTS.

    @property
    def counts_in_words(self) -> str:
        return cubes_in_words(self.counts)


class Stocked(_Counted):
    says = "{seat:who} stocks {counts_in_words}, for {price:cash}."
    price: int  # With any fees.


class Sold(_Counted):
    says = "{seat:who} sells {counts_in_words}, for {amount:cash}."
    amount: int


class TurnedAway(_Counted):
    says = "{seat:who} turns customers away: {counts_in_words}."


class SoldBack(Event):
    says = "{seat:who} sells the leftovers back for {amount:cash}."
    seat: int
    amount: int


class Advertised(Event):
    says = "{seat:who} advertises {department} for {price:cash}."
    seat: int
    department: Department
    price: int


class Favoured(Event):
    says = "{seat:who} gets one more {department} customer, by reputation."
    seat: int
    department: Department


class LostToATie(Event):
    says = "A tie in reputation loses {customers} of the {department} customers."
    department: Department
    customers: int


class WentHome(Event):
    says = "Customers who go home with nothing: {customers}."
    customers: int


class Locked(Event):
    says = "{seat:who}'s name for {department} locks at {score:+}."
    seat: int
    department: Department
    score: int


class Unlocked(Event):
    says = "{seat:who}'s name for {department} unlocks."
    seat: int
    department: Department


class NewsCame(Event):
    says = "News for year {year}. {news}."
    year: int
    news: components.Event
