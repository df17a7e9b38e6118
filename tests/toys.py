"""Small games that prove each kind of decision and secret."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, NamedTuple

from homegames_nb.drawing import svg
from homegames_nb.drawing.grids import Grid, outline
from homegames_nb.engine import (
    BANK,
    Accounts,
    Allocation,
    Amount,
    Choose,
    Currency,
    Deck,
    Definition,
    Dice,
    Form,
    Hand,
    Label,
    Plan,
    Private,
    Privately,
    Sealed,
    State,
    Subset,
    Topic,
    carry_out,
    setting,
)  # fmt: skip
from homegames_nb.mechanisms.haggling import haggle, reply_topic

# Bazaar: sealed allocations, cash behind a screen, hidden hands, and haggling over cards.


@dataclass(frozen=True)
class BazaarSettings:
    rounds: int = setting(3, "", "Rounds", (1, 9))


@dataclass(slots=True)
class Bazaar(State):
    cash: Annotated[Accounts, Currency("${:,}"), Private]
    deck: Deck[int]
    hands: list[Hand[int]]


class Sale(NamedTuple):
    cards: tuple[int, ...]
    price: int


def set_up_bazaar(table):
    deck = table.deck("goods", range(1, 41))
    return Bazaar(cash=table.accounts(20), deck=deck, hands=table.hands(deck, 3))


def ask_for_bids(bazaar, seat):
    return Allocation(seat, "bids", ["top", "second"], min(5, bazaar.cash[seat]))


async def bid(bazaar):
    bazaar.begin_round()
    bids = await Sealed(bazaar.seats, partial(ask_for_bids, bazaar))
    for lot in ("top", "second"):
        winner = max(bazaar.seats, key=lambda seat, lot=lot: bids[seat][lot])
        bazaar.pay(winner, BANK, bids[winner][lot], "R1")
        card = bazaar.deck.draw()
        bazaar.hands[winner].add(card)
        bazaar.note("R1", "{:who} wins the {} card for {:cash}.", winner, lot, bids[winner][lot])
        bazaar.note("R1", "It is a {}.", card, to=[winner])
    return trade


def sale_form(bazaar, seller, seat, standing):
    cards = standing.cards if standing else bazaar.hands[seller]
    fields = [Subset(seat, "cards", cards, most=2), Amount(seat, Topic("price", unit="cash"), range(11))]
    return Form(
        seat,
        "offer",
        fields,
        standing,
        may_pass=True,
        initial=standing and standing._asdict(),
        objection=lambda offer: None if offer["cards"] else "Offer at least one card.",
    )


def table_sale(bazaar, seller, seat, answer):
    bazaar.hands[seller].show(*answer["cards"])
    bazaar.note("R2", "{:who} proposes {} for {:cash}.", seat, answer["cards"], answer["price"])
    return Sale(**answer)


REPLY = reply_topic("R2", lambda view, sale: f"Cards {sale.cards} for ${sale.price}?")


async def trade(bazaar):
    seller = bazaar.round % len(bazaar.seats)
    buyer = bazaar.left_of(seller)
    sale = await haggle(
        bazaar,
        seller,
        buyer,
        form=partial(sale_form, bazaar, seller),
        table=partial(table_sale, bazaar, seller),
        reply=REPLY,
        can_accept=lambda seat, sale: sale.price <= bazaar.cash[buyer],
    )
    if sale:
        bazaar.pay(buyer, seller, sale.price, "R2")
        for card in sale.cards:
            bazaar.hands[seller].remove(card)
            bazaar.hands[buyer].add_openly(card)
    return bid if bazaar.round < bazaar.settings.rounds else None


BAZAAR = Definition(
    name="bazaar",
    title="Bazaar",
    players=range(2, 5),
    state=Bazaar,
    set_up=set_up_bazaar,
    stages=[bid, trade],
    settings_class=BazaarSettings,
    scores=lambda bazaar: [bazaar.cash[seat] + sum(bazaar.hands[seat]) for seat in bazaar.seats],
    components=lambda bazaar: sorted([*bazaar.deck, *(card for hand in bazaar.hands for card in hand)]),
)

# Gardens: sealed plans that lay dominoes on a grid.

SIZE = 4


@dataclass(slots=True)
class Garden:
    cells: dict[tuple[int, int], int] = field(default_factory=dict)  # The round in which each was planted.


@dataclass(slots=True)
class Gardens(State):
    cash: Annotated[Accounts, Currency()]
    gardens: list[Garden]
    weather: Dice


def covered(cell, way):
    return [cell, (cell[0] + (way == "across"), cell[1] + (way == "down"))]


def free_places(garden, way):
    cells = [(x, y) for x in range(SIZE) for y in range(SIZE)]
    return [
        cell for cell in cells if all(one in cells and one not in garden.cells for one in covered(cell, way))
    ]


WHERE = Topic(
    "where", label=lambda view, _, cell: Label(f"Cell {cell}", spot=f"{view.seat}:{cell[0]},{cell[1]}")
)


async def plant(gardens, seat):
    garden = gardens.gardens[seat]
    for _ in range(2):
        ways = [way for way in ("across", "down") if free_places(garden, way) and gardens.cash[seat]]
        way = await Choose(seat, "way", [*ways, None])
        if way is None:
            return
        cell = await Choose(seat, WHERE, free_places(garden, way))
        garden.cells |= dict.fromkeys(covered(cell, way), gardens.round)
        gardens.pay(seat, BANK, 1, "R1")


def bare(gardens, seat):
    return None if gardens.gardens[seat].cells else "Plant something in the first round."


async def season(gardens):
    gardens.begin_round()
    plans = await Sealed(gardens.seats, lambda seat: Plan(seat, "garden", gardens, plant, objection=bare))
    for seat, plan in plans.items():
        carry_out(plant, gardens, seat, plan)
        gardens.pay(BANK, seat, gardens.weather.roll(2) - 1, "R2")
    return season if gardens.round < 3 else None


def draw_gardens(view):
    cells = [
        svg.spot(f"{seat}:{x},{y}", box, svg.rect(box, "green" if (x, y) in garden.cells else "white"))
        for seat, garden in enumerate(view.gardens)
        for x in range(SIZE)
        for y in range(SIZE)
        for box in [svg.Box(10 + 220 * seat + 50 * x, 10 + 50 * y, 48, 48)]
    ]
    return svg.picture(660, 220, "Gardens", cells)


GARDENS = Definition(
    name="gardens",
    title="Gardens",
    players=range(2, 4),
    state=Gardens,
    set_up=lambda table: Gardens(table.accounts(4), [Garden() for _ in table.seats], table.dice()),
    stages=[season],
    scores=lambda gardens: [len(garden.cells) for garden in gardens.gardens],
    board=draw_gardens,
)


def domino_label(view, about, domino):
    way, (x, y) = domino
    ghost = outline(Grid(10, 10, SIZE, SIZE, 50), covered((x, y), way))
    return Label(f"{way} from {x}, {y}", spot=f"0:{x},{y}", facing=way, ghost=ghost)


async def one_domino(gardens):
    garden = gardens.gardens[0]
    places = [(way, cell) for way in ("across", "down") for cell in free_places(garden, way)]
    way, cell = await Choose(0, Topic("domino", label=domino_label), places)
    garden.cells |= dict.fromkeys(covered(cell, way), 1)


ONE_DOMINO = replace(GARDENS, name="one_domino", stages=[one_domino])

# Tricks: hidden hands and nothing else. The tests of `hg.check` plant their faults in it.


@dataclass(slots=True)
class Tricks(State):
    points: Annotated[Accounts, Currency(opening="R1")]
    deck: Deck[int]
    hands: list[Hand[int]]
    played: list[int]
    memo: int = 0


def set_up_tricks(table):
    deck = table.deck("cards", range(60))
    return Tricks(table.accounts(), deck, table.hands(deck, 4), [])


def card_choice(tricks, seat):
    return Choose(seat, "card", tricks.hands[seat])


async def play_card(tricks, seat):
    card = await Privately(card_choice, tricks, seat)
    tricks.hands[seat].remove(card)
    tricks.played.append(card)
    tricks.pay(BANK, seat, card, "R1", "points")
    tricks.hands[seat].append(tricks.deck.draw())
    tricks.note("R1", "{:who} plays {}.", seat, card)


def tricks_with(turn=play_card, **changes):
    async def trick(tricks):
        tricks.begin_round()
        for seat in tricks.seats:
            await turn(tricks, seat)
        return trick if tricks.round < 8 else None

    parts = {
        "name": "tricks",
        "title": "Tricks",
        "players": range(2, 4),
        "state": Tricks,
        "set_up": set_up_tricks,
        "stages": [trick],
        "scores": lambda tricks: [tricks.points[seat] for seat in tricks.seats],
        "components": lambda one: sorted([*one.deck, *one.played, *(c for hand in one.hands for c in hand)]),
    }
    return Definition(**parts | changes)


TRICKS = tricks_with()
