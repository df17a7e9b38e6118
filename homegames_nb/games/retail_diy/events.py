"""What happens in Retail: DIY, and how the log says it."""

from ...engine import Event
from ...engine.wording import counted
from . import components
from .components import Counts, Department, Tactic, cubes_in_words
from .reputation import Reputation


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
    says = "{seat:who} declines, and takes place {place} in the turn order."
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
    price: int  # With any fees.

    @property
    def says(self) -> str:
        return "{seat:who} stocks {counts_in_words}" + (", for {price:cash}." if any(self.counts) else ".")


class Sold(_Counted):
    amount: int

    @property
    def says(self) -> str:
        return "{seat:who} sells {counts_in_words}" + (", for {amount:cash}." if any(self.counts) else ".")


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
    says = "Stores tie on reputation, so nobody gets the last {customers_in_words}."
    department: Department
    customers: int

    @property
    def customers_in_words(self) -> str:
        return counted(self.customers, f"{self.department} customer").removeprefix("1 ")


class WentHome(Event):
    customers: int

    @property
    def says(self) -> str:
        return (
            f"{{customers}} {'customer goes' if self.customers == 1 else 'customers go'} home with nothing."
        )


class Locked(Event):
    says = "{seat:who}'s reputation in {department} locks at {score_in_words}."
    seat: int
    department: Department
    score: int

    @property
    def score_in_words(self) -> str:
        return str(Reputation(self.score))


class Unlocked(Event):
    says = "{seat:who}'s reputation in {department} unlocks."
    seat: int
    department: Department


class NewsCame(Event):
    says = "News for year {year}. {news}."
    year: int
    news: components.Event
