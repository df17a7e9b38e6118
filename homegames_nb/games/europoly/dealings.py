"""The steps that Europoly's actions and fields are made of: cards, shares, buildings, debts and jail."""

from collections.abc import Mapping
from itertools import combinations
from typing import Any

from ...engine import BANK, Choose, GameOver, Privately, Topic
from . import topics
from .components import DIE_CARD, Card
from .scoring import BANKRUPTCY, HOTELS
from .state import HOTEL_SHARES, SAFE_HAND, Europoly, Holding, fine


def draw_card(euro: Europoly, seat: int, rule: str) -> None:
    """R25, G4"""
    if euro.pile.exhausted:
        euro.note("G4", "There is no card left to draw.")
    else:
        take_card(euro, seat, euro.pile.draw(), rule, face_up=False)


def take_card(euro: Europoly, seat: int, card: Card, rule: str, *, face_up: bool) -> None:
    """R14, R31, G7"""
    hand = euro.hands[seat]
    risky = len(hand) >= SAFE_HAND
    if card == DIE_CARD:
        euro.extra_dice[seat] += 1
        euro.note("R14", "{:who} gets a +1 die card and lays it out.", seat)
    elif face_up:
        hand.add_openly(card)
        euro.note(rule, "{:who} takes the face-up {} card.", seat, card)
    else:
        hand.add(card)
        euro.note(rule, "{:who} draws a card.", seat)
        euro.note("G4", "The card that {:who} drew is {}.", seat, card, to=(seat,))
    if risky:
        euro.risk[seat] += 1
        euro.note("R31", "{:who} already held 5 cards, and takes a risk point.", seat)


async def spend_cards(
    euro: Europoly, seat: int, property: int, count: int, rule: str, topic: Topic = topics.DISCARD
) -> bool:
    """Let the seat discard cards that show a property's colour, and say whether it did."""
    cards = await Privately(discard_choice, euro, seat, property, count, topic)
    if cards is None:
        return False
    for card in cards:
        euro.hands[seat].remove(card)
    euro.pile.discards += cards
    euro.note(rule, "{:who} discards {}.", seat, cards)
    return True


def discard_choice(
    euro: Europoly, seat: int, property: int, count: int, topic: Topic
) -> Choose[tuple[Card, ...] | None]:
    cards = sorted(euro.cards_of(seat, euro.colour(property)))
    return Choose(seat, topic, [*dict.fromkeys(combinations(cards, count)), None], property)


def buy_share(euro: Europoly, seat: int, property: int, price: int, rule: str) -> None:
    euro.pay(seat, BANK, price, rule)
    euro.sold[property] += 1
    give_share(euro, seat, property)
    euro.note(rule, "{:who} buys a share of {} for {:cash}.", seat, euro.tables.properties[property], price)


def give_share(euro: Europoly, seat: int, property: int, *, housed: bool = False) -> None:
    shares, houses, hotels = euro.holding(seat, property)
    euro.holdings[seat][property] = Holding(shares + 1, houses + housed, hotels)


def remove_share(euro: Europoly, seat: int, property: int, *, housed: bool = False) -> None:
    shares, houses, hotels = euro.holdings[seat][property]
    if shares == 1:
        del euro.holdings[seat][property]
    else:
        euro.holdings[seat][property] = Holding(shares - 1, houses - housed, hotels)


def build(euro: Europoly, seat: int, property: int, rule: str) -> None:
    """R13, R35, R38, G11, G17: a house, or the hotel that stands in for the third."""
    holding, name = euro.holdings[seat][property], euro.tables.properties[property]
    price = euro.settings.house_price
    if not holding.hotel_is_next:
        euro.pay(seat, BANK, price, "R13")
        euro.holdings[seat][property] = holding._replace(houses=holding.houses + 1)
        euro.note(rule, "{:who} builds a house in {} for {:cash}.", seat, name, price)
        return
    euro.pay(seat, BANK, price, "R35")
    houses = max(holding.houses - HOTEL_SHARES, 0)
    euro.holdings[seat][property] = Holding(holding.shares, houses, holding.hotels + 1)
    euro.note("R35", "{:who} raises a hotel in {} for {:cash}.", seat, name, price)
    if euro.has_won(seat):
        euro.note("R38", "{:who} has the hotels to win.", seat)
        raise GameOver(HOTELS)


def settle(euro: Europoly, seat: int, debts: Mapping[Any, int], rule: str, purpose: str) -> None:
    """G14: a compulsory payment. Creditors get what there is, in order, and a shortfall ends the game."""
    owed = sum(debts.values())
    if euro.settings.forced_sales:
        sell_back(euro, seat, owed)
    short = owed > euro.cash[seat]
    for creditor, debt in debts.items():
        paid = min(debt, euro.cash[seat])
        euro.pay(seat, creditor, paid, rule)
        euro.note(rule, "{:who} pays {:who} {:cash} {}.", seat, creditor, paid, purpose)
    if short:
        euro.bankrupt = seat
        euro.note("G14", "{:who} owed {:cash} and is bankrupt.", seat, owed)
        raise GameOver(BANKRUPTCY)


def sell_back(euro: Europoly, seat: int, owed: int) -> None:
    """G14's other ruling: bare shares go back at half their base price, cheapest first, until it is enough."""
    properties = euro.tables.properties
    for property in sorted(euro.holdings[seat], key=lambda place: (properties[place].price, place)):
        while euro.cash[seat] < owed and euro.holding(seat, property).bare:
            price = properties[property].price // 2
            remove_share(euro, seat, property)
            euro.sold[property] -= 1
            euro.pay(BANK, seat, price, "G14")
            euro.note("G14", "{:who} must sell a share of {} for {:cash}.", seat, properties[property], price)


def go_to_jail(euro: Europoly, seat: int) -> None:
    """R29, R33, R34, G4"""
    amount = fine(euro, seat)
    euro.pay(seat, BANK, amount, "R33")
    euro.pile.discards += [DIE_CARD] * euro.extra_dice[seat]
    lost = ", loses the extra dice" if euro.extra_dice[seat] else ""
    euro.pawns[seat], euro.jailed[seat] = euro.tables.jail, True
    euro.extra_dice[seat] = euro.risk[seat] = 0
    euro.note("R33", "{:who} goes to jail{} and pays a fine of {:cash}.", seat, lost, amount)
