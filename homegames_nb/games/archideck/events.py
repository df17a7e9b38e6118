"""What happens in Archideck, and how the log says it. Cards go by their names."""

from ...engine import Event
from ...engine.wording import counted
from .components import Names, cards_in_words


class Played(Event):
    """A structure or a development goes in play. The log tells of it with the rest of the turn."""

    seat: int
    card: str
    price: int


class Trashed(Event):
    says = "{seat:who} trashes {card}."
    seat: int
    card: str


class Recovered(Event):
    says = "{seat:who} recovers {card} from the discards."
    seat: int
    card: str


class TurnTaken(Event):
    seat: int
    played: Names
    discarded: Names

    @property
    def says(self) -> str:
        discards = ", and discards {discarded_in_words}." if self.discarded else "."
        return "{seat:who} plays {played_in_words}" + discards

    @property
    def played_in_words(self) -> str:
        return cards_in_words(self.played)

    @property
    def discarded_in_words(self) -> str:
        return cards_in_words(self.discarded)


class Bought(Event):
    seat: int
    card: str
    price: int
    trashed: str | None  # By an upgrade.

    @property
    def says(self) -> str:
        return "{seat:who} upgrades {trashed} to {card}." if self.trashed else "{seat:who} buys {card}."


class SoldOut(Event):
    says = "No {card} is left for {seat:who}, who gets its price back."
    seat: int
    card: str
    amount: int  # The units given back.


class YardFilled(Event):
    says = "{seat:who} has {vp_cards} VP cards in play, which ends the game."
    seat: int
    vp_cards: int


class CleanedUp(Event):
    seat: int
    retaken: Names
    wasted: int

    @property
    def says(self) -> str:
        loses = f", loses {counted(self.wasted, 'unspent unit')}" if self.wasted else ""
        return f"{{seat:who}} cleans up{loses}, and takes back {{retaken_in_words}}."

    @property
    def retaken_in_words(self) -> str:
        return cards_in_words(self.retaken)


class Kept(Event):
    says = "{seat:who} keeps {cards} in play."
    seat: int
    cards: Names
