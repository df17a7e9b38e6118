"""Real Estate Madness's table: the six areas, each player's stock, and a page for each house and for the deck."""

from math import ceil

from ...drawing.furniture import caption, chip, empty_place, holding, mat, round_track, token
from ...drawing.layout import Art, Column, Part, Row, Stack, Text, board, cells, space
from ...drawing.palette import BLUE, GREEN, INK, LINE, MUTED, ORANGE, PAPER, seat_colour, tint
from ...drawing.svg import Svg, rect
from ...engine import BANK
from ...engine.wording import counted, dollars, listed, signed
from .art import COLOURS, RoomCard, crew, early_bird, goods, heap, price_tag, roof, room_cards
from .components import (
    AREAS,
    BUILDING,
    DAY_LABOR,
    HEADQUARTERS,
    LARGEST_PLAN,
    RESOURCES,
    SELLS,
    Area,
    Cost,
    in_words,
)
from .estimates import unmet
from .scoring import open_scores
from .state import (
    NO_CHANGE,
    Estate,
    Phase,
    last_turn,
    least_bid,
    lots_on_sale,
    selling_value,
    unfinished_penalty,
    wage,
)
from .topics import association_in_words, room_spot

STEPS = (
    "Rooms are built in steps. Each step takes one worker at Building, and some wood, stone, copper or cash."
)
CARDS_IN_A_ROW, CARD_HEIGHT = 4, 53  # In the deck,
ROOM_WIDTH, STOREY = 200, 72  # and in a house.


def draw(view: Estate) -> Svg:
    sites = [
        _site(
            view, HEADQUARTERS, BLUE, "change your plan", "add rooms to your plan or remove them, for a fee"
        ),
        _site(
            view, BUILDING, ORANGE, "build one step", "build the next step of a room, if you can pay for it"
        ),
        _site(view, DAY_LABOR, GREEN, f"earn ${wage(view, _viewer(view))}", "earn a wage"),
    ]
    return board(
        "Real Estate Madness's table",
        round_track("Turn", view.round, last_turn(view)) if view.round else Text(STEPS),
        cells(sites, across=len(sites)),
        holding(BANK, cells([_market(view, area) for area in SELLS], across=len(SELLS))),
        cells([_mat(view, seat) for seat in view.seats], across=len(view.seats)),
        _pages(view).grow(),
    )


def street(view: Estate) -> Svg:
    """The houses alone."""
    scores = open_scores(view)
    plots = [_mat(view, seat, _house(view, seat, scores[seat], floors=4).grow()) for seat in view.seats]
    return board("The houses", cells(plots, across=2), width=980, height=0)


def _viewer(view: Estate) -> int:
    """Or else whoever's go it is."""
    return view.seat if view.seat in view.seats else view.active or 0


def _queue(view: Estate, area: Area) -> Part:
    names = listed(view.names[seat] for seat in view.queues[area]) or "none"
    return crew(view.queues[area]).explained(f"Workers here, in order of arrival: {names}").grow()


def _site(view: Estate, area: Area, colour: str, job: str, meaning: str) -> Part:
    face = Row(Column(Text(area.title(), bold=True), caption(job), gap=0), _queue(view, area))
    return face.framed(tint(colour, 18), colour, pad=3).spot(
        area, f"{area.title()}: a worker here may {meaning}"
    )


def _market(view: Estate, area: Area) -> Part:
    resource, now = SELLS[area], view.phase is Phase.BIDDING and view.market is area
    lots = [_lot(view, area, place) for place in range(len(view.markets[area].lots))]
    lots = [lot.spot(f"lot-{place}") for place, lot in enumerate(lots)] if now else lots
    lots = lots or [Stack(empty_place(), Text(resource, fill=MUTED, align="middle"))] * lots_on_sale(
        view, area
    )
    heading = Row(goods(resource), Text(area.title(), bold=True), _queue(view, area))
    face = Column(heading, cells(lots, across=len(lots), gap=3).sized(height=37), gap=1)
    resale = view.resale[RESOURCES.index(resource)]
    return face.framed(
        tint(COLOURS[resource], 20), INK if now else COLOURS[resource], 3, stroke_width=1 + now
    ).spot(
        area,
        f"{area.title()}: a worker here may bid for one lot. Leftover {resource} sells for ${resale} each at the end",
    )


def _lot(view: Estate, area: Area, place: int) -> Part:
    lot, bid = view.markets[area].lots[place], view.markets[area].bids[place]
    closed = view.resolved > AREAS.index(area)
    if bid:
        price = Row(token(view, bid.seat), Text(f"${bid.price}", bold=True), gap=1, align="middle")
        words = f"{view.names[bid.seat]} {'won it' if closed else 'leads'} with ${bid.price}"
    else:
        words = "unsold" if closed else f"from ${least_bid(view, lot, None)}"
        price = Row(caption(words), align="middle")
    roomy = len(view.markets[area].lots) < 3
    name = Text(lot if roomy else lot.quantity, bold=True)
    face = Column(Row(name, heap(lot).grow(), gap=1), price.sized(height=18), gap=0)
    return face.framed(PAPER, seat_colour(bid.seat) if bid else LINE, 2).explained(f"A lot of {lot}: {words}")


def _mat(view: Estate, seat: int, house: Part | None = None) -> Part:
    stock = [
        goods(resource, held).explained(f"{held} {resource} in stock")
        for resource, held in zip(RESOURCES, view.stock(seat), strict=False)
    ]
    cash = Text(dollars(view.cash[seat]), 14, bold=True).explained("Cash")
    extra = view.borrowed[seat] - view.lent[seat]
    notes = [
        extra != 0
        and chip(
            signed(extra),
            f"{counted(abs(extra), 'worker')} {'borrowed' if extra > 0 else 'lent'} for next turn",
        ),
        seat == view.early_bird and early_bird(),
    ]
    purse = Row(stock, space(), cash, gap=3)
    return mat(view, seat, purse, house, active=seat == view.active, note=notes, spot=f"rival-{seat}")


def _pages(view: Estate) -> Part:
    """The viewer's own house opens first, or the deck while rooms are being picked."""
    first = "deck" if view.phase is Phase.PLANNING or view.change else f"house-{_viewer(view)}"
    tabs = [Row("Room deck").framed().tab("deck", "The rooms that a plan may hold")]
    cards = [_association(view, _viewer(view)).page("deck", shown=first == "deck")]
    pages = [_deck(view).page("deck", shown=first == "deck")]
    for seat, score in enumerate(open_scores(view)):
        name = f"house-{seat}"
        tab = Row(token(view, seat), align="middle").framed(pad=2).sized(32)
        tabs.append(tab.tab(name, f"{view.names[seat]}'s house"))
        cards.append(_association(view, seat).page(name, shown=name == first))
        pages.append(_house(view, seat, score, floors=3).page(name, shown=name == first))
    return Column(Row(tabs[0], caption("Houses"), tabs[1:], Stack(cards).grow(), gap=3), Stack(pages).grow())


def _association(view: Estate, seat: int) -> Part:
    words = association_in_words(view, seat) or f"{view.names[seat]}'s Association card is secret"
    return Text(words, align="end", lines=2).explained(
        "The Association card: a bonus and a penalty at the end, for which only finished rooms count"
    )


def _card(view: Estate, name: str, spot: str, done: int | None, *, planned: bool = False) -> RoomCard:
    room = view.tables.rooms[name]
    return RoomCard(
        room, spot, done, selling_value(view, room), unfinished_penalty(view, room, done or 0), planned
    )


def _house(view: Estate, seat: int, score: int, floors: int) -> Part:
    """The rooms stand on the lawn, under a roof that bears the score and what is left to do."""
    rooms = [_card(view, name, room_spot(seat, name), done) for name, done in view.houses[seat].items()]
    across = max(2, ceil(len(rooms) / floors))
    storeys = room_cards(rooms, across, STOREY if len(rooms) > 2 * across else 1.4 * STOREY)
    steps = sum(len(room.steps) - done for room, done in view.unfinished(seat))
    lacks = Cost(*[max(0, lack) for lack in unmet(view, seat)])
    worth = Text(f"{view.names[seat]}: {dollars(score)}", 14, bold=True, align="middle").explained(
        "The final score" if view.tallies else "The score if the game ended now, without the Association"
    )
    to_buy = Row("Still to buy:", price_tag(lacks)).explained(
        f"The plan needs {in_words(lacks)} beyond the stock"
    )
    to_do = Row(f"{counted(steps, 'step')} to build.", lacks.tokens > 0 and to_buy, align="middle").explained(
        STEPS
    )
    words = Column(worth, steps > 0 and not view.tallies and to_do, gap=1, align="middle")
    house = Column(
        Stack(Art(0, 44, lambda box: roof(seat, box), fills=True), words),
        storeys,
        gap=1,
    )
    plot = Row(house.sized(across * ROOM_WIDTH), align="middle") if across * floors < LARGEST_PLAN else house
    lawn = Art(0, 6, lambda box: rect(box, GREEN, None, radius=3), fills=True)
    return Column(
        space(), plot if rooms else Text("No rooms are planned.", align="middle").grow(), lawn, gap=0
    )


def _deck(view: Estate) -> Part:
    change = view.change or NO_CHANGE
    plan = {*view.houses[_viewer(view)], *change.added} - {*change.removed}
    cards = [_card(view, name, f"card-{name}", None, planned=name in plan) for name in view.tables.rooms]
    return room_cards(cards, CARDS_IN_A_ROW, CARD_HEIGHT)
