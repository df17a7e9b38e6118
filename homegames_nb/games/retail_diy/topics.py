"""Retail: DIY's decisions as a person reads them, with every price shown."""

from ...drawing.grids import Grid, outline
from ...engine import Label, Plan, Topic
from ...engine.wording import capitalised, counted, listed, ordinal
from .art import edge_box
from .components import DEPARTMENTS, KIND_OF, KINDS, Counts, Department, Tactic, cubes_in_words
from .grid import NOWHERE, PLACES, SIZE, Edge
from .market import reputation_after
from .premises import flaw, open_sites
from .prices import (
    advert_price,
    base_price,
    building_bill,
    extra_fittings,
    fitting_price,
    guaranteed_place,
    legal_bids,
    most_bought,
    payout,
    removal_price,
    restocking_fee,
    stock_bill,
    stock_price,
)
from .reputation import COMMENDATION
from .state import Retail
from .store import DESKS, DOORS, PLAIN, TILES, Piece, Site, with_piece, works
from .terms import terms

FLOOR_PLAN = Grid(29, 34, SIZE, SIZE, 38)  # Where the board draws a store, and so where its ghosts go.


def store_on_show(view: Retail) -> int:
    """Whose store the board opens at, and the graphs are about."""
    return view.seat if view.seat in view.seats else view.active or 0


def square_spot(square: str) -> str:
    return f"square-{square}"


def department_spot(department: Department) -> str:
    return f"department-{department}"


def strategy_spot(strategy: Tactic) -> str:
    return f"strategy-{strategy}"


def effect(view: Retail, strategy: Tactic) -> str:
    """R12-R18: what a strategy does, for the viewer or else for the first player."""
    stock = terms(view, view.seat if view.seat in view.seats else view.order[0])
    place = ordinal(guaranteed_place(view))
    share = "" if stock.refunded == 1 else f"{stock.refunded:.0%} of "
    return {
        Tactic.FIRST_BUILD: "build before prices rise",
        Tactic.FREE_BID: "one free raise next year",
        Tactic.GUARANTEED_PRICE: f"every piece at the {place} piece's price, if that is cheaper",
        Tactic.BLOWOUT_SALE: f"buy last, at ${stock.blowout_discount} off any kind that you buy most of",
        Tactic.YEARS_AHEAD: "pick a strategy first next year",
        Tactic.ADVERTISING: "buy one commendation",
        Tactic.CREATIVE_ACCOUNTING: f"sell leftover stock back at {share}cost",
    }[strategy]


def _bid_prompt(view: Retail, credit: int) -> str:
    assert view.auction
    if not credit:
        cost = "You pay your bid at once"
    elif credit == view.last_bids[view.seat]:
        cost = f"You pay the rise on your last bid of ${credit}"
    else:
        least = legal_bids(view, view.seat).start
        cost = f"A bid of ${least} costs you ${least - credit} at once"
    return (
        f"Bid to go first. {cost}, win or lose. "
        f"If you decline, you take place {len(view.auction.bidders)} of {len(view.seats)}."
    )


def _against_cash(view: Retail, seat: int, cost: int) -> str:
    left = view.cash[seat] - cost
    return f"leaving ${left}" if left >= 0 else f"which is ${-left} more than you have"


def building_cost(view: Retail, seat: int) -> str:
    store, total = view.shops[seat].store, building_bill(view, seat).total
    if not store.tiles:
        return f"You have ${view.cash[seat]}, and an empty plot."
    near = view.legs.cubes(store, NOWHERE.union(*view.reach(seat)))
    room = f"Room for {counted(view.room(seat), 'cube')}, {near} in reach."
    return (
        f"${total} with walls, {_against_cash(view, seat, total)}. {room} {flaw(view, store) or ''}".strip()
    )


def _too_little_for_stock(view: Retail, _: None) -> str:
    """Of an order that leaves too little cash to fill a quarter of the shelves, even with the cheapest kind."""
    seat = view.seat
    total, room = building_bill(view, seat).total, view.room(seat)
    left, price = view.cash[seat] - total, min(stock_price(view, seat, kind, 1) for kind in KINDS)
    if not total or left < 0 or 4 * left >= room * price:
        return ""
    if left < price:
        return "This leaves no cash for stock. With nothing to sell, you will never earn any more."
    return f"This leaves cash for at most {counted(left // price, 'cube')} of stock, in a store that holds {room}."


def _cannot_build(view: Retail, plan: Plan) -> list[tuple[None]]:
    seat, store = plan.seat, view.shops[plan.seat].store
    bills = (
        building_bill(view, seat, with_piece(store, piece, site))
        for piece, sites in open_sites(view, store).items()
        for site in sites
    )
    return [(None,)] if not view.cash[seat] and all(bill.total > 0 for bill in bills) else []


def _cannot_buy(view: Retail, plan: Plan) -> list[tuple[None]]:
    amounts = range(1, view.room(plan.seat) + 1)
    bills = (cubes * stock_price(view, plan.seat, kind, cubes) for cubes in amounts for kind in KINDS)
    return [(None,)] if all(bill > view.cash[plan.seat] for bill in bills) else []


def _cost_again(view: Retail, seat: int) -> str:
    cubes = [len(squares) for squares in view.shops[seat].trading.stocked]
    cost = sum(count * stock_price(view, seat, kind, count) for kind, count in enumerate(cubes))
    return f"Last year's {counted(sum(cubes), 'cube')} would now cost ${cost}." if any(cubes) else ""


def stock_cost(view: Retail, seat: int) -> str:
    if not any(view.shops[seat].stocked):
        return f"You have ${view.cash[seat]}, and empty shelves. {_cost_again(view, seat)}".strip()
    cost, fees = stock_bill(view, seat)
    sure = sum(payout(view, min(pair)) for pair in zip(view.on_offer(seat), view.shares(), strict=True))
    return (
        f"${cost + fees} for {cubes_in_words(view.shops[seat].stock())}{f', with ${fees} in fees' if fees else ''}, "
        f"{_against_cash(view, seat, cost + fees)}. Sure sales: ${sure}."
    )


def _holding(holds: Counts) -> str:
    """What a tile takes, such as "2 of a kind" or "1 Lumber"."""
    if len(set(holds)) == 1:
        return f"{holds[0]} of a kind"
    return listed((f"{count} {kind}" for count, kind in zip(holds, DEPARTMENTS, strict=True) if count), "or")


def _piece_detail(view: Retail, piece: Piece) -> str:
    shop, legs = view.shops[view.seat], view.legs
    if piece is Piece.REMOVE:
        usual = all(removal_price(view, sort) == base_price(view, sort) for sort in PLAIN)
        return "at base price" if usual else "priced by the piece"
    if piece in PLAIN:
        base, holds = f"base ${base_price(view, piece)}", dict(zip(TILES, legs.holds, strict=True))
        if piece is Piece.FLOOR:
            return f"{base}; a desk or {counted(max(holds[piece]), 'cube')}"
        return f"{base}; holds {_holding(holds[piece])}" if piece in TILES else base
    drafted = works(shop.paid_for, shop.store).fittings
    before, after = (
        extra_fittings(view, shop.paid_for, fittings) for fittings in (drafted, (*drafted, piece))
    )
    price = f"${fitting_price(view, piece)}" if len(after) > len(before) else "free"
    if piece in DOORS:
        return f"{price}; reach {legs.steps}" if piece is Piece.ENTRANCE else price
    return f"{price}; reach {legs.bonus:+}"


def _piece(view: Retail, _: None, piece: Piece | None) -> Label:
    if piece is None:
        return Label("Finish building")
    name = "Inner wall" if piece is Piece.WALL else capitalised(piece)
    desk = piece is Piece.SERVICE_DESK or piece in DESKS
    return Label(name, _piece_detail(view, piece), group="Desk" if desk else "Door" if piece in DOORS else "")


def _site_prompt(view: Retail, piece: Piece) -> str:
    if piece is Piece.REMOVE:
        return "Click what is to go. A desk goes before its tile."
    if piece in TILES:
        return f"Click a square for each {piece} tile. The walls move out to fit."
    turn = " Rotate picks the side." if piece in DOORS or piece is Piece.WALL else ""
    return f"Click a square for the {piece}.{turn}"


def _on_square(text: str, detail: str, square: str) -> Label:
    return Label(
        text, detail, square_spot(square), facing="square", ghost=outline(FLOOR_PLAN, [PLACES[square]])
    )


def _site(view: Retail, piece: Piece, site: Site | None) -> Label:
    if site is None:
        return Label("Done with this piece")
    store = view.shops[view.seat].store
    more = (
        building_bill(view, view.seat, with_piece(store, piece, site)).total
        - building_bill(view, view.seat).total
    )
    detail, removing = f"${more}" if more >= 0 else f"saves ${-more}", piece is Piece.REMOVE
    if not isinstance(site, Edge):
        thing = "desk" if site in store.staffed else "tile"
        return _on_square(f"Remove the {thing} on {site}" if removing else f"On {site}", detail, site)
    x, y, width, height = edge_box(FLOOR_PLAN, site, 14)
    thing = "door" if site in store.doors else "wall"
    return Label(
        f"Remove the {thing} on {site}" if removing else f"On {site}",
        detail,
        square_spot(site.square),
        facing="square" if removing else site.side,
        ghost=_door_ghost(site, f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}Z"),
    )


def _door_ghost(site: Edge, strip: str) -> str:
    """The strip with a mark in the middle of its square, so that the four sides look different."""
    cell = FLOOR_PLAN.cell(*PLACES[site.square])
    return f"{strip}M{cell.cx - 5:g} {cell.cy - 5:g}h10v10h-10Z"


def _department(view: Retail, _: None, department: Department | None) -> Label:
    if department is None:
        return Label("Finish buying")
    kind = KIND_OF[department]
    price, share = stock_price(view, view.seat, kind, 1), view.shares()[kind]
    if blowout := view.holds(view.seat, Tactic.BLOWOUT_SALE):
        price = view.market[0].prices[kind] + terms(view, view.seat).markups[kind]
    detail = f"${price} each; sell {share} for ${payout(view, share)}"
    if blowout:
        enough = most_bought(view, view.seat, kind) + 1
        detail += f"; buy {enough}+ at ${stock_price(view, view.seat, kind, enough)}"
    return Label(department.value, detail, department_spot(department))


def _shelf_prompt(view: Retail, department: Department) -> str:
    kind = KIND_OF[department]
    return (
        f"Click a square for each cube of {department}. You will be dealt "
        f"{counted(view.shares()[kind], 'customer')}, and have {view.on_offer(view.seat)[kind]} in reach."
    )


def _shelf(view: Retail, department: Department, square: str | None) -> Label:
    if square is None:
        return Label(f"Done with {department}")
    kind, shop = KIND_OF[department], view.shops[view.seat]
    detail = f"${stock_price(view, view.seat, kind, shop.cubes(kind) + 1)}"
    fee = restocking_fee(view, view.seat, kind)
    if fee and shop.changing(kind, [square]) and square not in shop.stocked[kind]:
        detail += f" and a ${fee} fee"
    if square not in view.reach(view.seat)[kind]:
        detail += "; out of reach"
    return _on_square(f"On {square}", detail, square)


def _advert(view: Retail, _: None, department: Department | None) -> Label:
    if department is None:
        return Label("Do not advertise")
    kind = KIND_OF[department]
    now = view.shops[view.seat].reputation[kind]
    detail = (
        f"${advert_price(view, view.seat, kind)}; from {now} to {reputation_after(view, now, COMMENDATION)}"
    )
    return Label(department.value, detail, department_spot(department))


FIRST_STORE = Topic(
    "first_store",
    "R2",
    "Lay out your first store, with an entrance and an exit.",
    phase="the first store",
    why="walk",
    caution=_too_little_for_stock,
    tip="Aisles hold the stock, and a service desk on a floor tile by the door lets customers walk further. "
    "Keep about a third of your cash to fill the shelves.",
)
BUILD = Topic(
    "build",
    "R19",
    "Add to your store, or leave it.",
    phase="the building",
    why="building_cost",
    settled=_cannot_build,
    caution=_too_little_for_stock,
    tip="More shelves let you serve more customers in every year that is left. "
    "Each piece that anyone buys makes the next dearer, so build a little at a time.",
)
PIECE = Topic(
    "piece",
    "R2",
    "Pick a piece.",
    _piece,
    tip="Tiles hold stock, doors let customers in and out, and desks help them walk further. "
    "Outer walls are added for you, and a compact store needs fewer.",
)
SITE = Topic(
    "site",
    "G6",
    _site_prompt,
    _site,
    why="walk",
    tip="Customers walk only a few squares from an entrance. "
    "Stock on a hatched square is out of their reach, and never sells.",
)
BID = Topic(
    "bid",
    "R8",
    _bid_prompt,
    lambda view, credit, amount: "Decline" if amount is None else f"${amount}",
    "cash",
    "the bidding",
    why="bidding_war",
    tip="Going first gives you the first pick of the strategies, and cheaper building. "
    "A bid is paid even if you lose, so a long fight costs more than it wins.",
)
FREE_BID = Topic(
    "free_bid",
    "R13",
    "You may make one raise for free this year.",
    lambda view, least, use: f"Bid ${least} for free" if use else "Not now",
    phase="the bidding",
    why="bidding_war",
    tip="Last year's strategy pays for one bid. "
    "It saves more once the bids are high, but is lost if you decline.",
)
STRATEGY = Topic(
    "strategy",
    "R11",
    "Pick this year's strategy.",
    lambda view, _, strategy: Label(strategy.value, effect(view, strategy), strategy_spot(strategy)),
    why="guaranteed_saving",
    tip="A strategy bends one rule for you alone. "
    "Pick one for building if you mean to grow, and otherwise one for stock.",
)
BUY = Topic(
    "buy",
    "R27",
    "Stock your shelves. What does not sell is thrown away.",
    phase="the buying",
    why="shelf_flow",
    settled=_cannot_buy,
    tip="Each customer buys one cube of their kind, and the forecast shows how many you are sure of. "
    "Extra cubes sell only to those who are left over.",
)
DEPARTMENT = Topic(
    "department",
    "R28",
    "Pick a kind of stock.",
    _department,
    why="payout",
    tip="Each cube of one kind sells for more than the last. "
    "Favour kinds that are cheap and have many customers.",
)
SHELF = Topic(
    "shelf",
    "R29",
    _shelf_prompt,
    _shelf,
    why="shelf_flow",
    tip="Each click puts one cube on a square, and a square takes just one kind. "
    "A faint cube shows what it held last, and changing that costs a fee.",
)
ADVERTISE = Topic(
    "advertise",
    "R17",
    "Pay one kind's stock price for a commendation?",
    _advert,
    why="reputation",
    tip="A commendation raises your reputation in one kind. "
    "Reputation settles who gets the last few customers, if you have cubes to spare.",
)
