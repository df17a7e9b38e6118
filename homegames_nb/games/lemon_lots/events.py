"""What happens in Lemon Lots, and how the log says it."""

from ...engine import Event
from .components import Car
from .state import Barter, Offer


class Started(Event):
    says = "{seat:who} starts with a stamp: {tools}."
    seat: int
    tools: tuple[str, ...]


class PaidForWaiting(Event):
    says = "{seat:who} gets {amount:cash} for moving later."
    seat: int
    amount: int


class Passed(Event):
    says = "{seat:who} passes."
    seat: int


class Bought(Event):
    says = "{seat:who} buys the {tool} for {price:cash}."
    seat: int
    tool: str
    price: int


class Opened(Event):
    says = "{seat:who} offers to repair the {car} for {price:cash}."
    seat: int
    car: Car
    price: int


class OpenedAtTheFloor(Event):
    says = "Nobody may bid less."


class JobTaken(Event):
    says = "{seat:who} takes on the {car} for {price:cash}."
    seat: int
    car: Car
    price: int


class WorkBegan(Event):
    says = "{seat:who} works on the {car}."
    seat: int
    car: Car


class WorkStopped(Event):
    says = "The {car} still lacks the {missing}."
    seat: int
    car: Car
    missing: tuple[str, ...]


class Quoted(Event):
    seat: int
    tool: str
    price: int | None  # None is a refusal.

    @property
    def says(self) -> str:
        if self.price is None:
            return "{seat:who} will not rent out the {tool}."
        return "{seat:who} quotes {price:cash} for the {tool}."


class Countered(Event):
    says = "{seat:who} offers {rival:who} {terms}."
    seat: int
    rival: int
    tool: str
    price: int
    barter: Barter | None

    @property
    def terms(self) -> str:
        return " for ".join(Offer(self.rival, self.price, self.barter).sides(self.tool))


class WentWithout(Event):
    says = "{seat:who} does without the {tool}."
    seat: int
    tool: str


class Rented(Event):
    seat: int
    rival: int
    tool: str
    price: int

    @property
    def says(self) -> str:
        return "{seat:who} rents the {tool} from {rival:who}" + (" for {price:cash}." if self.price else ".")


class StampedInReturn(Event):
    says = "{seat:who} stamps the {car} with the {tool} in return."
    seat: int
    rival: int
    tool: str
    car: Car


class Swapped(Event):
    seat: int
    rival: int
    tool: str
    given: str
    price: int  # Any cash that went with it.

    @property
    def says(self) -> str:
        cash = " and {price:cash}" if self.price else ""
        return "{seat:who} gives {rival:who} the {given}" + cash + ", and now owns the {tool}."


class Repaired(Event):
    says = "{seat:who} repairs the {car}, is paid {amount:cash} and scores {points}."
    seat: int
    car: Car
    amount: int
    points: int


class CashScored(Event):
    says = "{seat:who} scores {points} for {amount:cash} in cash."
    seat: int
    amount: int
    points: int


class WalletFellShort(Event):
    says = "The wallet has only {held:cash}, and the unpaid bills come to {owed:cash}."
    held: int
    owed: int
