"""What happens in Lemon Aid, and how the log says it."""

from ...engine import Event
from ...engine.wording import counted, listed
from ...mechanisms.haggling import Offered
from .components import FIXES, Card, Cards, Face, Repair, claimed
from .state import Promise, Tokens


class Rolled(Event):
    says = "{seat:who}'s car shows {faces}."
    seat: int
    dice: tuple[Face, ...]

    @property
    def faces(self) -> str:
        damage, checks = (
            [face.capitalize() for face in self.dice if face is not Face.CHECK],
            self.dice.count(Face.CHECK),
        )
        return listed(damage + [counted(checks, "check")] * bool(checks))


class Revealed(Event):
    says = "Up for auction: {cards}."
    cards: Cards


class Passed(Event):
    seat: int
    could_bid: bool

    @property
    def says(self) -> str:
        return "{seat:who} passes." if self.could_bid else "{seat:who} has no bid to make."


class TokensBid(Event):
    says = "{seat:who} puts {tokens} on card {number} ({card}), to lead with {total}."
    seat: int
    tokens: Tokens
    place: int  # In the row, from 0.
    card: Card
    total: int

    @property
    def number(self) -> int:
        return self.place + 1


class Unsold(Event):
    says = "Nobody bid on the {card}, so it is discarded."
    card: Card


class Won(Event):
    says = "{seat:who} wins the {card}."
    seat: int
    card: Card
    price: int  # How many tokens the winner spent on it,
    total: int  # and what the numbers of the winning bid added up to.


class DealOffered(Offered):
    """Each side is a `Side`."""

    says = "{seat:who} offers {gives} to {rival:who}, for {gets}.{small_print}"
    keep: bool

    @property
    def small_print(self) -> str:
        return " The cards would stay unused." if self.keep else ""


class Booked(Event):
    says = "{seat:who} uses the {card}: a car token marks {damage} as fixed."
    seat: int
    card: Card
    dice: int

    @property
    def damage(self) -> str:
        face = FIXES[self.card.repair].capitalize()
        return counted(self.dice, f"{face} die", f"{face} dice")


class FavourCalled(Event):
    says = "{seat:who} calls in {debtor:who}'s favour: {claim_in_words}."
    seat: int
    debtor: int
    claim: Repair | int

    @property
    def claim_in_words(self) -> str:
        return claimed(self.claim)


class PromiseKept(Event):
    says = "{seat:who} keeps the promise."
    seat: int
    promise: Promise


class PromiseBroken(Event):
    seat: int
    promise: Promise
    could_pay: bool

    @property
    def says(self) -> str:
        if self.could_pay:
            return "{seat:who} breaks the promise."
        return "{seat:who} cannot pay, so the promise is broken."


class Scored(Event):
    seat: int
    for_car: int
    for_tokens: int
    total: int
    checks: int
    floored: bool  # Whether the car lost less than it should, to keep the score at 0.

    @property
    def says(self) -> str:
        car = "{seat:who} scores {for_car:vp} for " + counted(self.checks, "check")
        floor = " No score falls below 0." if self.floored else ""
        return car + " and {for_tokens:vp} for tokens, and has {total:vp}." + floor
