"""What happens in Lowball Battle, and how the log says it."""

from ...engine import Event
from ...engine.wording import counted
from .components import Crew, Grade, Property, Renovation, in_words


class GivenHeadStart(Event):
    says = "{seat:who} recruits last, and so starts with {crew_in_words}."
    seat: int
    crew: Crew

    @property
    def crew_in_words(self) -> str:
        return in_words(self.crew)


class BidRevealed(Event):
    """A first bid. Rebids are the `Bid` events that all auctions share."""

    says = "{seat:who} bids {amount:cash} on {card.name}."
    seat: int
    card: Property
    amount: int


class Tied(Event):
    says = "{card.name} is tied at {amount:cash}, so the bidding goes lower."
    card: Property
    amount: int


class Awarded(Event):
    seat: int
    card: Property
    price: int  # What the client will pay.
    tied: bool
    tie_break: str  # Such as "with more Respect", where the last bids were level.

    @property
    def says(self) -> str:
        winner = f"wins the tie {self.tie_break}".strip() + ", and " if self.tied else ""
        return "{seat:who} " + winner + "takes {card.name} for {price:cash}."


class LeftOver(Event):
    says = "Nobody bids on {card.name}, so it stays and is worth 1 more Respect."
    card: Property


class Recruited(Event):
    seat: int
    table: int | None
    crew: Crew

    @property
    def says(self) -> str:
        return "{seat:who} recruits " + ("table {table}: {crew_in_words}." if self.table else "nobody.")

    @property
    def crew_in_words(self) -> str:
        return in_words(self.crew)


class Renovated(Event):
    """The materials bought for one renovation. It has no line of its own, as `Finished` lists the grades."""

    seat: int
    card: Renovation
    grade: Grade
    price: int


class Finished(Event):
    says = (
        "{seat:who} finishes {card.name} with {grades_used} materials for {cost:cash}, "
        "earning {amount:cash} and {respect} Respect."
    )
    seat: int
    card: Property
    grades: tuple[Grade, ...]
    cost: int
    amount: int
    respect: int

    @property
    def grades_used(self) -> tuple[Grade, ...]:
        return tuple(dict.fromkeys(self.grades))


class Failed(Event):
    seat: int
    card: Property
    amount: int
    respect_lost: int
    lacking: Crew  # Who was missing, if that made it impossible.

    @property
    def says(self) -> str:
        reason = f" for want of {in_words(self.lacking)}" if self.lacking else ""
        pay = "{amount:cash}" if self.amount else "nothing"
        return f"{{seat:who}} fails {{card.name}}{reason}, is paid {pay} and loses {{respect_lost}} Respect."


class HeldOver(Event):
    seat: int
    kept: int
    crew_size: int
    price: int

    @property
    def says(self) -> str:
        crew = counted(self.crew_size, "subcontractor")
        if not self.kept:
            return f"{{seat:who}} lets {crew} go."
        some = "{kept} of " if self.kept < self.crew_size else ""
        return f"{{seat:who}} keeps {some}{crew} for {{price:cash}}."
