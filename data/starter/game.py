"""TITLE: buy boats and buildings, by auction or at the market, and with borrowed money if you dare.

What to change first, easiest first:
1. The cards, in cards.csv. Add a row, or change a cost.
2. The numbers, in `Settings` below.
3. A rule: try `sealed_auction` in place of `open_auction`.
Keep rules.md true as you go, since the table and the printed game show it.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import NonNegativeInt

from homegames_nb import mechanisms
from homegames_nb.engine import BANK, Accounts, Currency, Deck, Definition, State, replaceable, setting
from homegames_nb.mechanisms import Auction, Loans, Market
from homegames_nb.tables import TableSet

HERE = Path(__file__).parent


class Card(NamedTuple):
    """A row of cards.csv. For a new column there, add a field here."""

    name: str
    cost: NonNegativeInt
    income: int
    worth: int
    copies: NonNegativeInt


@dataclass(frozen=True)
class Settings:
    """Each has its default, its rule's number, its meaning and its range. The studio can sweep and tune them."""

    start_cash: int = setting(12, "R1", "Cash to start with", (0, 40))
    wage: int = setting(3, "R5", "What everyone earns each round", (0, 10))
    interest: int = setting(20, "R6", "Interest each round, in percent", (0, 100, 5))
    rounds: int = setting(6, "R7", "Rounds in a game", (1, 12))


@dataclass
class Harbour(State):
    """Everything on the table. The board draws each field, and a list with an entry a player goes on their mats."""

    cash: Annotated[Accounts, Currency("${:,}", opening="R1")]
    deck: Deck[Card]
    market: Market[Card]
    auction: Auction
    loans: Loans
    cards: list[list[Card]]


def set_up(table):
    return Harbour(
        cash=table.accounts(table.settings.start_cash),
        deck=table.deck("cards", [card for card in table.tables for _ in range(card.copies)]),
        market=Market(places=4),
        auction=Auction(),
        loans=Loans(percent=table.settings.interest, limit=20, step=5),
        cards=[[] for _ in table.seats],
    )


@replaceable
def income(harbour, seat):
    """R5: a wage, and what the player's cards earn."""
    return harbour.settings.wage + sum(card.income for card in harbour.cards[seat])


async def play_round(harbour):
    """R2 to R6: an auction, the market, and then pay day. Each `await` asks the players something."""
    harbour.begin_round()
    order = harbour.clockwise((harbour.round - 1) % len(harbour.seats))

    for lot in harbour.deck.deal(1):
        if sale := await mechanisms.open_auction(
            harbour, lot, bidders=order, shown_in=harbour.auction, rule="R2"
        ):
            harbour.cards[sale.buyer].append(lot)

    harbour.market.restock(harbour.deck, price=lambda card: card.cost)
    for seat in order:
        await harbour.loans.borrow(harbour, seat, rule="R4")
        if sale := await harbour.market.buy(harbour, seat, rise=1, rule="R3"):
            harbour.cards[seat].append(sale.thing)

    for seat in order:
        harbour.pay(BANK, seat, income(harbour, seat), "R5")
        harbour.note("R5", "{:who} earns {:cash}.", seat, income(harbour, seat))
    harbour.loans.charge_interest(harbour, rule="R6")
    harbour.market.move_prices(-2, lowest=1)
    return play_round if harbour.round < harbour.settings.rounds else None


def scores(harbour):
    """R7: cash and cards, less debt."""
    return [
        harbour.cash[seat] + sum(card.worth for card in harbour.cards[seat]) - harbour.loans.debt(seat)
        for seat in harbour.seats
    ]


def value(view, card):
    """What a card would bring from now to the end."""
    return card.worth + card.income * (view.settings.rounds - view.round + 1)


def sensible(view, decision):
    """Buys what will bring more than it costs, and borrows for that if the interest allows."""
    cash = view.cash[view.seat]
    if decision.topic == "bid":
        limit = value(view, decision.about) * view.random.uniform(0.6, 0.9)
        return decision.amounts[0] if decision.amounts[0] <= limit else None
    profits = {card: value(view, card) - view.market.price_of(card) for card in view.market.cards}
    if decision.topic == "buy":
        best = max(decision.options, key=lambda card: profits.get(card, 0))
        return best if profits.get(best, 0) > 0 else None
    if decision.topic == "borrow":
        interest = view.loans.percent / 100 * (view.settings.rounds - view.round + 1)

        def gain(loan):
            within_reach = [card for card in profits if view.market.price_of(card) <= cash + loan]
            return max([0, *(profits[card] for card in within_reach)]) - loan * interest

        return max(decision.amounts, key=gain)
    return decision.sample(view.random)  # Whatever you add is played at random, until you teach it.


GAME = Definition(
    name="NAME",
    summary="Buy boats and buildings, by auction or at the market, and with borrowed money if you dare.",
    players=range(2, 5),
    state=Harbour,
    set_up=set_up,
    stages=[play_round],
    scores=scores,
    settings_class=Settings,
    tables=TableSet(HERE, lambda cards: cards, cards=Card),
    rulebook=(HERE / "rules.md").read_text(encoding="utf-8-sig"),
    series={"score": scores, "debt": lambda harbour: [harbour.loans.debt(seat) for seat in harbour.seats]},
    flows={"R2": "Auctions", "R3": "Market", "R4": "Loans", "R5": "Income", "R6": "Interest"},
    bots={"sensible": sensible},
)
