"""What happens in Lemon Aid, and how the log says it."""

from ...engine import Event
from ...mechanisms.haggling import Offered
from .components import Card, Cards, Face, Repair, claimed
from .state import Promise, Tokens


class Rolled(Event):
    says = "{seat:who} shows {dice}."
    seat: int
    dice: tuple[Face, ...]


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
    says = "Nobody wants the {card}."
    card: Card


class Won(Event):
    says = "{seat:who} wins the {card}."
    seat: int
    card: Card
    price: int  # How many tokens the winner spent on it,
    total: int  # and what the numbers of the winning bid added up to.


class DealOffered(Offered):
    """Each side is a `Side`."""

    says = "{seat:who} offers {rival:who} {gives} for {gets}."


class Booked(Event):
    says = "{seat:who} puts a car token on the {card}."
    seat: int
    card: Card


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
    says = "{seat:who} scores {for_car:vp} for the car and {for_tokens:vp} for tokens, and has {total}."
    seat: int
    for_car: int
    for_tokens: int
    total: int
