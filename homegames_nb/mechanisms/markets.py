"""A row of cards for sale, whose prices move."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic, TypeVar

from ..engine import BANK, Choose, Deck, Label, State, Topic
from ..engine.topics import plain_label
from ..engine.wording import name_of
from .selling import Sold, in_money, sell

C = TypeVar("C")

TIP = "Buy one card from the row, or pass. Prices move, so a card may be cheaper later, or gone."


@dataclass(slots=True)
class Market(Generic[C]):
    """So many `places` for `cards`, each with its price in `prices`. Declare it as `market: Market[Card]`."""

    places: int
    unit: str = "cash"
    cards: list[C] = field(default_factory=list)
    prices: list[int] = field(default_factory=list)

    def restock(self, deck: Deck[C], price: Callable[[C], int]) -> None:
        """Fill the empty places from the deck, as far as it goes. Each new card costs `price(card)`."""
        for card in deck.deal(self.places - len(self.cards)):
            self.cards.append(card)
            self.prices.append(price(card))

    def move_prices(self, by: int, lowest: int = 0) -> None:
        """Every card becomes dearer by so much, or cheaper if it is negative."""
        self.prices = [max(min(lowest, price), price + by) for price in self.prices]

    def price_of(self, card: C) -> int:
        """Of its cheapest copy in the row."""
        return min(price for one, price in zip(self.cards, self.prices, strict=True) if one == card)

    async def buy(self, state: State, seat: int, *, rise: int = 0, rule: str = "market") -> Sold | None:
        """The seat may buy one card, and the rest then `rise` in price. None if it passes.

        It is asked "buy", a `Choose` among the cards that it can afford, and None.
        """
        prices = {card: self.price_of(card) for card in self.cards}
        affordable = [card for card in prices if prices[card] <= getattr(state, self.unit)[seat]]
        card = await Choose(seat, _topic(rule, self.unit), [*affordable, None], tuple(prices.items()))
        if card is None:
            return None
        place = list(zip(self.cards, self.prices, strict=True)).index((card, prices[card]))
        del self.cards[place], self.prices[place]
        self.move_prices(rise)
        return sell(state, Sold(seat, card, prices[card], self.unit), BANK, rule)


def stall_spot(card: object) -> str:
    return f"market {name_of(card)}"


@cache
def _topic(rule: str, unit: str) -> Topic:
    def label(view: State, prices: tuple[tuple[Any, int], ...], card: object) -> Label:
        plain = plain_label(card)
        if card is None:
            return plain
        return Label(
            f"{plain.text} for {in_money(view, dict(prices)[card], unit)}", plain.detail, stall_spot(card)
        )

    return Topic("buy", rule, "Buy a card?", label, tip=TIP)
