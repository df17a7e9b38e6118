"""The steps that Europoly's actions and fields are made of: cards, shares, buildings, debts and jail."""

from collections.abc import Mapping
from itertools import combinations
from typing import Any

from ...engine import BANK, Choose, GameOver, Privately, Topic, replaceable
from . import events, topics
from .components import DIE_CARD, Card
from .limits import bare_shares, has_won, hotel_is_next, hotel_shares, safe_hand
from .prices import fine, house_price, resale_price
from .scoring import BANKRUPTCY, HOTELS
from .state import Europoly, Holding


@replaceable
def draw_card(euro: Europoly, seat: int, rule: str) -> None:
    """R25, G4: a player draws the top card, if there is one even after a reshuffle."""
    if euro.pile.exhausted:
        euro.record("G4", events.NoCardLeft())
    else:
        take_card(euro, seat, euro.pile.draw(), rule, face_up=False)


@replaceable
def take_card(euro: Europoly, seat: int, card: Card, rule: str, *, face_up: bool) -> None:
    """R14, R31, G7: a die card is laid out and any other joins the hand, and either is a risk to a full hand."""
    hand, limit = euro.hands[seat], safe_hand(euro)
    risky = len(hand) >= limit
    if card == DIE_CARD:
        euro.extra_dice[seat] += 1
        euro.record("R14", events.CardTaken(seat, card))
    elif face_up:
        hand.add_openly(card)
        euro.record(rule, events.CardTaken(seat, card))
    else:
        hand.add(card)
        euro.record(rule, events.CardDrawn(seat))
        euro.record("G4", events.CardSeen(seat, card), to=(seat,))
    if risky:
        euro.risk[seat] += 1
        euro.record("R31", events.RiskyDraw(seat, limit))


@replaceable
async def spend_cards(
    euro: Europoly, seat: int, property: int, count: int, rule: str, topic: Topic = topics.DISCARD
) -> bool:
    """R12, R20, G4: a player discards cards that show a property's colour, or backs out, which is False."""
    cards = await Privately(discard_choice, euro, seat, property, count, topic)
    if cards is None:
        return False
    for card in cards:
        euro.hands[seat].remove(card)
    euro.pile.discards += cards
    euro.record(rule, events.Discarded(seat, cards, euro.tables.properties[property]))
    return True


def discard_choice(
    euro: Europoly, seat: int, property: int, count: int, topic: Topic
) -> Choose[tuple[Card, ...] | None]:
    cards = sorted(euro.cards_of(seat, euro.colour(property)))
    return Choose(seat, topic, [*dict.fromkeys(combinations(cards, max(0, count))), None], property)


@replaceable
def buy_share(euro: Europoly, seat: int, property: int, price: int, rule: str) -> None:
    """R21, G13: a buyer pays the bank for a share, which then counts as sold."""
    euro.pay(seat, BANK, price, rule)
    euro.sold[property] += 1
    give_share(euro, seat, property)
    euro.record(rule, events.ShareBought(seat, euro.tables.properties[property], price))


def give_share(euro: Europoly, seat: int, property: int, *, housed: bool = False) -> None:
    shares, houses, hotels = euro.holding(seat, property)
    euro.holdings[seat][property] = Holding(shares + 1, houses + housed, hotels)


def remove_share(euro: Europoly, seat: int, property: int, *, housed: bool = False) -> None:
    shares, houses, hotels = euro.holdings[seat][property]
    if shares == 1:
        del euro.holdings[seat][property]
    else:
        euro.holdings[seat][property] = Holding(shares - 1, houses - housed, hotels)


@replaceable
def build(euro: Europoly, seat: int, property: int, rule: str) -> None:
    """R13, R35, G11, G15, G17: a player pays for a house, or for a hotel that replaces houses and may win the game."""
    holding, site = euro.holdings[seat][property], euro.tables.properties[property]
    shares, houses, hotels = holding
    price = house_price(euro, seat, property)
    if not hotel_is_next(euro, holding):
        euro.pay(seat, BANK, price, "R13")
        euro.holdings[seat][property] = Holding(shares, houses + 1, hotels)
        euro.record(rule, events.Built(seat, site, hotel=False, price=price))
        return
    euro.pay(seat, BANK, price, "R35")
    replaced = min(houses, max(0, hotel_shares(euro)))
    euro.holdings[seat][property] = Holding(shares, houses - replaced, hotels + 1)
    euro.record("R35", events.Built(seat, site, hotel=True, price=price))
    if has_won(euro, seat):
        euro.record("R38", events.WonByHotels(seat))
        raise GameOver(HOTELS)


@replaceable
def settle(euro: Europoly, seat: int, debts: Mapping[Any, int], rule: str, debt: events.Debt) -> None:
    """R39, G14: of a compulsory payment the creditors get what there is, in order, and a shortfall ends the game."""
    owed = sum(debts.values())
    if owed > euro.cash[seat]:
        sell_back(euro, seat, owed)
    short = owed > euro.cash[seat]
    for creditor, amount in debts.items():
        paid = min(amount, euro.cash[seat])
        euro.pay(seat, creditor, paid, rule)
        if paid:
            euro.record(rule, events.Paid(seat, creditor, paid, debt))
    if short:
        euro.bankrupt = seat
        euro.record("G14", events.WentBankrupt(seat, owed))
        raise GameOver(BANKRUPTCY)


@replaceable
def sell_back(euro: Europoly, seat: int, owed: int) -> None:
    """G14: a debtor sells whatever bare shares the bank will buy, cheapest first, until it is enough."""
    properties = euro.tables.properties
    for property in sorted(euro.holdings[seat], key=lambda place: (properties[place].price, place)):
        while euro.cash[seat] < owed and bare_shares(euro, euro.holding(seat, property)):
            if (price := resale_price(euro, property)) is None:
                break
            remove_share(euro, seat, property)
            euro.sold[property] -= 1
            euro.pay(BANK, seat, price, "G14")
            euro.record("G14", events.SoldBack(seat, properties[property], price))


@replaceable
def go_to_jail(euro: Europoly, seat: int) -> None:
    """R29, R33, R34, G4: a jailed player moves to Jail, pays a fine, and loses their extra dice, risk and next turn."""
    amount, dice_lost = fine(euro, seat), euro.extra_dice[seat]
    euro.pay(seat, BANK, amount, "R33")
    euro.pile.discards += [DIE_CARD] * dice_lost
    euro.pawns[seat], euro.jailed[seat] = euro.tables.jail, True
    euro.extra_dice[seat] = euro.risk[seat] = 0
    euro.record("R33", events.Jailed(seat, amount, dice_lost))
