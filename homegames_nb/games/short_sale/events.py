"""What happens in Short Sale, and how the log says it. Rates are in hundredths of a point."""

from ...engine import Event
from ...engine.wording import counted, listed
from .components import KINDS, Effect, EventCard, Home, Renovation, Scope
from .loans import percent


class AboutTheRate(Event):
    """The part that the events with a rate share."""

    rate: int

    @property
    def rate_in_words(self) -> str:
        return percent(self.rate)


class Rated(Event):
    says = "The districts are rated, best first: {districts}."
    districts: tuple[str, ...]


class Quit(Event):
    says = "{seat:who} quits, and is now a property manager."
    seat: int


class Collected(Event):
    seat: int
    salary: int
    rent: int

    @property
    def says(self) -> str:
        parts = ["{salary:cash} in salary"] * bool(self.salary) + ["{rent:cash} in rent"] * bool(self.rent)
        return f"{{seat:who}} collects {listed(parts) or 'no salary and no rent'}."


class BackTaxPaid(Event):
    says = "{seat:who} pays {amount:cash} in back tax."
    seat: int
    amount: int


class MortgagesPaid(Event):
    says = "{seat:who} pays {amount:cash} on mortgages."
    seat: int
    amount: int


class HomeKept(Event):
    """An owner who cannot pay every mortgage has paid this one."""

    says = "{seat:who} pays {amount:cash} to keep {home}."
    seat: int
    home: Home
    amount: int


class Foreclosed(Event):
    says = "{seat:who} cannot pay for {home}, and the bank forecloses."
    seat: int
    home: Home


class Repossessed(Event):
    """A home that no player owned."""

    says = "The bank puts {home} up for short sale."
    home: Home


class TaxPaid(Event):
    seat: int
    amount: int
    due: int

    @property
    def says(self) -> str:
        if self.amount == self.due:
            return "{seat:who} pays {amount:cash} in tax."
        if not self.amount:
            return "{seat:who} cannot pay {due:cash} in tax, and owes it."
        return "{seat:who} pays {amount:cash} of {due:cash} in tax, and owes the rest."


class DeedArrived(Event):
    says = "{seat:who} gets the deed to {home}."
    seat: int
    home: Home


class Travelled(Event):
    says = "{seat:who} goes to {place}."
    seat: int
    place: str


class Bought(Event):
    """From a rival, or else from the bank: over the counter under R23, or at a short sale under R14."""

    seat: int
    home: Home
    price: int
    rival: int | None = None

    @property
    def says(self) -> str:
        if self.rival is None:
            return "{seat:who} buys {home} for {price:cash}."
        return "{seat:who} buys {home} from {rival:who} for {price:cash}."


class OfferedFor(Event):
    says = "{seat:who} offers {price:cash} for {home}."
    seat: int
    home: Home
    price: int


class Let(Event):
    says = "{seat:who} finds renters for {home}."
    seat: int
    home: Home


class Shopped(Event):
    says = "{seat:who} buys materials for {price:cash}: {renovation}."
    seat: int
    renovation: Renovation
    price: int


class Renovated(Event):
    says = "{seat:who} renovates {home}: {renovation}."
    seat: int
    home: Home
    renovation: Renovation


class Listed(Event):
    says = "{seat:who} asks {price:cash} for {home}."
    seat: int
    home: Home
    price: int


class Withdrawn(Event):
    says = "{seat:who} takes {home} off the market."
    seat: int
    home: Home


class Borrowed(AboutTheRate):
    says = (
        "{seat:who} borrows {amount:cash} at {rate_in_words}, and will pay {payment:cash} a year on {home}."
    )
    seat: int
    home: Home
    amount: int
    payment: int


class PaidOff(AboutTheRate):
    says = "{seat:who} pays off {home}, and the market rate is now {rate_in_words}."
    seat: int
    home: Home


class Registered(Event):
    says = "{seat:who} registers for this year's short sales."
    seat: int


class Finished(Event):
    says = "{seat:who} is done for the year."
    seat: int


class SoldToBank(Event):
    says = "{seat:who} sells {home} to the bank for {price:cash}."
    seat: int
    home: Home
    price: int


class UpForShortSale(Event):
    says = "{home}, worth {value:cash}, is up for short sale."
    home: Home
    value: int


class Unsold(Event):
    says = "{home} finds no buyer, and returns to the bank."
    home: Home


class NobodyBorrowed(AboutTheRate):
    says = "Nobody borrowed, so the market rate is now {rate_in_words}."


class LaidOff(Event):
    says = "{seat:who} is out of work."
    seat: int


class CardDrawn(Event):
    """An event card, and what it picked out, if anything."""

    says = "{news}"
    card: EventCard
    seat: int | None = None
    home: Home | None = None
    district: str | None = None
    rate: int | None = None  # The market rate that it leaves, if it moves that.

    @property
    def news(self) -> str:
        return f"{self.card}: {self.outcome}."

    @property
    def outcome(self) -> str:
        where, size = self.where, self.card.size
        if self.rate is not None:
            return f"the market rate goes to {percent(self.rate)}"
        if self.seat is not None:
            return f"an employee will miss {counted(size, 'salary', 'salaries')}"
        if not where:
            return "nothing comes of it"
        match self.card.effect:
            case Effect.FORECLOSURE:
                return f"{where} goes to short sale"
            case Effect.VALUE:
                return f"values in {where} {'rise' if size > 0 else 'fall'} by {abs(size)}% of base price"
            case Effect.VACANCY if self.card.scope is Scope.HOME and size >= max(KINDS):
                return f"the renters leave {where}"
        homes = where if self.card.scope is Scope.HOME else f"each home in {where}"
        if self.card.effect is Effect.VACANCY:
            return f"{homes} loses {'a renter' if size == 1 else f'up to {size} renters'}"
        return f"{homes} loses {size}% of its base price and all its renters"

    @property
    def where(self) -> str | None:
        if self.home:
            return (
                f"the portfolio that holds {self.home}" if self.card.scope is Scope.PLAYER else str(self.home)
            )
        return "Homewood" if self.card.scope is Scope.EVERYONE else self.district


class Scored(Event):
    says = "{seat:who} scores {points:points} for {category}."
    seat: int
    points: int
    category: str
