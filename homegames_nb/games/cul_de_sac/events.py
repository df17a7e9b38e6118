"""What happens in Cul de Sac, and how the log says it."""

from ...engine import Event
from .cells import cell_name
from .components import GOODS, Room


class RoundBegan(Event):
    says = "{seat:who} goes first in this round."
    seat: int


class ToppedUp(Event):
    says = "The bank tops {seat:who} up by {amount:cash}."
    seat: int
    amount: int


class NoOffer(Event):
    says = "{seat:who} cannot afford a total that is still free."
    seat: int


class OffersMade(Event):
    """The rooms are face down, so only their shapes are told."""

    says = "{seat:who} offers {in_words}."
    seat: int
    amounts: tuple[int, ...]
    shapes: tuple[str, ...]

    @property
    def in_words(self) -> tuple[str, ...]:
        offers = zip(self.amounts, self.shapes, strict=True)
        return tuple(
            f"${amount} on {'an' if shape in 'ILOS' else 'a'} {shape} room" for amount, shape in offers
        )


class OfferTaken(Event):
    says = "{seat:who} takes {price:cash}, and turns up {owner:who}'s {room}."
    seat: int
    owner: int
    room: Room
    price: int  # That the owner pays for it.


class Stranded(Event):
    says = "No rival's offer is left for {seat:who}."
    seat: int


class OffersReturned(Event):
    says = "{seat:who} gets back {amount:cash} that nobody took."
    seat: int
    amount: int


class RoomBuilt(Event):
    says = "{seat:who} builds the {room} on floor {floor}."
    seat: int
    room: Room
    floor: int


class RoomFinished(Event):
    says = "{seat:who} finishes the {room} in {material}, for {points} VP."
    seat: int
    room: Room
    floor: int
    material: str
    points: int


class PipeLaid(Event):
    says = "{seat:who} joins {ends} with pipe, on floor {floor}."
    seat: int
    floor: int
    start: int
    end: int
    segments: int

    @property
    def ends(self) -> tuple[str, str]:
        return cell_name(self.start), cell_name(self.end)


class AwardMoved(Event):
    """A player's share of an award has changed, by their own pipe or by a rival's."""

    seat: int
    award: str
    floor: int  # Or 0, for the whole home.
    change: int

    @property
    def says(self) -> str:
        verb, where = "gains" if self.change > 0 else "loses", " on floor {floor}" if self.floor else ""
        return f"{{seat:who}} {verb} {abs(self.change)} VP for {{award}}{where}."


class Bought(Event):
    says = "{seat:who} buys {in_words}, for {price:cash}."
    seat: int
    goods: tuple[str, ...]  # One for each piece.
    price: int

    @property
    def in_words(self) -> tuple[str, ...]:
        return tuple(f"{self.goods.count(good)} {good}" for good in GOODS if good in self.goods)
