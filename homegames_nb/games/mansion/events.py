"""What happens in Mansion, and how the log says it."""

from ...engine import Event
from ...engine.wording import listed
from .components import AREAS, Card, Tokens, tokens_in_words


class TurnBegan(Event):
    says = "Turn {turn} begins, and income is paid."
    turn: int


class BidsRevealed(Event):
    says = "{seat:who} bids {bids_in_words}, and gets {won_in_words}."
    seat: int
    bids: tuple[int, ...]  # In the order of AREAS.
    won: Tokens

    @property
    def bids_in_words(self) -> str:
        bids = zip(AREAS, self.bids, strict=True)
        return listed(f"{coins} on {area}" for area, coins in bids if coins) or "nothing"

    @property
    def won_in_words(self) -> str:
        return tokens_in_words(self.won)


class RanOut(Event):
    says = "The {material} runs out, {short} short."
    material: str
    short: int


class Picked(Event):
    seat: int
    plan: Card | None
    coins: int  # That it bid on plans.

    @property
    def says(self) -> str:
        return "{seat:who} picks the {plan}." if self.plan else "{seat:who} takes no plan."


class NoPlanLeft(Event):
    says = "No plan is left for {seat:who}."
    seat: int


class Built(Event):
    says = "{seat:who} builds the {plan} on floor {floor}."
    seat: int
    plan: Card
    floor: int


class FloorCompleted(Event):
    says = "{seat:who} completes floor {floor}. The floor bonus is now {bonus}."
    seat: int
    floor: int
    bonus: int


class NewStarter(Event):
    says = "{seat:who} becomes the Starting Player."
    seat: int
