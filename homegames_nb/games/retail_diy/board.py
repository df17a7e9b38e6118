"""Retail: DIY's table: one store at full size, every player's mat, the strategies, and the forecast."""

from collections.abc import Iterable
from functools import lru_cache

from ...drawing.furniture import caption, chip, holding, icon, mat, panel, token
from ...drawing.grids import Grid, squared_paper
from ...drawing.layout import Art, Column, Part, Row, Stack, Text, board, cells, space
from ...drawing.palette import GREEN, MUTED, ORANGE, PAPER, RED, SKY, seat_colour, tint
from ...drawing.svg import Box, Parts, Svg, element, explained, overlay, picture, spot, text
from ...engine import BANK, HomegamesError
from ...engine.wording import counted
from .art import building, cube, customer, goods, memories, out_of_reach, padlock, shading, star
from .components import DEPARTMENTS, KINDS, NOTHING, TACTICS, Forecast, Tactic, kind_of
from .grid import NOWHERE, PLACES, SIZE, Squares
from .prices import base_price, building_bill, opening_price, piece_price
from .reach import Legs
from .reputation import Reputation
from .scoring import ranks
from .state import Retail, equal_share
from .store import PLAIN, Store
from .topics import FLOOR_PLAN, department_spot, effect, square_spot, store_on_show, strategy_spot

ORDINALS = ("1st", "2nd", "3rd", "4th")


def draw(view: Retail) -> Svg:
    stores = [
        _store(view, seat).page(f"store-{seat}", shown=seat == store_on_show(view)) for seat in view.seats
    ]
    paper = explained("A square is named by its column and its row", squared_paper(FLOOR_PLAN, lettered=True))
    plot = Stack(Art(368, 386, lambda _: paper), stores).framed()
    mats = Column([_mat(view, seat).grow() for seat in view.seats], gap=3)
    strategies = cells(
        Row(caption("Strategies"), align="middle"),
        [_strategy(view, each) for each in TACTICS],
        across=2,
        gap=2,
    )
    beside = Column(mats.grow(), strategies, _building_prices(view), gap=3)
    return board("Retail: DIY's table", Row(plot.sized(376), beside.grow()), _forecast(view).grow())


def _cube(kind: int, size: float = 16) -> Part:
    return icon(lambda x, y: cube(kind, x, y, size), size)


def _store(view: Retail, seat: int) -> Part:
    """This year's stock once buying has begun, and until the next order, last year's with its customers."""
    shop, near, legs = view.shops[seat], view.reach(seat), view.legs
    store, trading = shop.store, shop.trading
    if view.past and view.active is None and not view.bought:
        cubes, stock = trading.stocked, goods(FLOOR_PLAN, trading.stocked, near, trading.sold)
        words = f"Year {len(view.past)}: sold {sum(trading.sold)} for ${trading.revenue}"
    else:
        cubes, covered = tuple(shop.stocked), Squares.of(*sum(shop.stocked, ())) | store.staffed
        stock = [memories(FLOOR_PLAN, shop.last_held, covered), goods(FLOOR_PLAN, cubes, near, NOTHING)]
        words = f"{sum(shop.stock())} of {counted(view.room(seat), 'place')} filled"
    layers = {"Reach": None} | {f"{DEPARTMENTS[kind]} reach": kind for kind in KINDS if store.desks[kind]}
    hint, unreached = (
        "The number is the steps that a customer has left there.",
        store.tiles - NOWHERE.union(*near),
    )
    drawing = [
        building(FLOOR_PLAN, store),
        out_of_reach(FLOOR_PLAN, unreached) if store.entrances and store.exits else "",
        stock,
        [overlay(name, shading(FLOOR_PLAN, store, legs, kind), hint=hint) for name, kind in layers.items()],
        _squares(store, cubes, unreached) if seat == store_on_show(view) else "",
    ]
    heading = Row(
        token(view, seat), Text(f"{view.names[seat]}'s store", 13, bold=True).grow(), caption(words)
    )
    return Column(heading, Art(0, 0, lambda _: drawing))


def _squares(store: Store, cubes: tuple[tuple[str, ...], ...], unreached: Squares) -> Parts:
    """Each square is a spot, whose tooltip says what is on it."""
    things: list[tuple[Iterable[str], str]] = [
        (store.aisles, "aisle"),
        (store.floors, "floor"),
        (store.outdoors, "outdoor tile"),
        (store.service, "service desk"),
    ]
    things += [(store.desks[kind], f"{DEPARTMENTS[kind]} desk") for kind in KINDS]
    things += [*zip(cubes, DEPARTMENTS, strict=True), (unreached, "out of reach")]
    facts: dict[str, list[str]] = {name: [name] for name in PLACES}
    for squares, words in things:
        for name in squares:
            facts[name].append(words)
    return "".join(
        spot(square_spot(name), FLOOR_PLAN.cell(*place).inset(4), hint=", ".join(facts[name]))
        for name, place in PLACES.items()
    )


def _mat(view: Retail, seat: int) -> Part:
    auction, trading = view.auction, view.shops[seat].trading
    speaking = auction.bidders[0] if auction and auction.bidders else view.active
    cash = Text(f"${view.cash[seat]:,}", 15, bold=True).explained("Cash. Whoever has most at the end wins")
    sign = icon(star, 14).explained("Reputation in each kind. It settles who gets the last few customers")
    reputations = Row(sign, [_reputation(view, seat, kind).grow() for kind in KINDS], gap=1)
    last_year = (
        len(view.seats) < len(ORDINALS)
        and caption(
            f"Year {len(view.past)}: served {sum(trading.sold)}, turned away {sum(trading.refused)}"
            if view.past
            else "No customers yet"
        ).grow()
    )
    face = mat(
        view, seat, reputations.grow(), last_year, active=seat == speaking, note=[_place(view, seat), cash]
    )
    return face.tab(f"store-{seat}", f"Show {view.names[seat]}'s store")


def _place(view: Retail, seat: int) -> Part:
    if view.over:
        place = sum(rank > ranks(view)[seat] for rank in ranks(view))
        return chip(ORDINALS[place], "Place at the end of the game", SKY if place else ORANGE)
    paid = f"Paid ${view.bids[seat]} in this year's bidding"
    if view.auction and seat in view.auction.bidders:
        words = f"bid ${view.last_bids[seat]}" if view.last_bids[seat] else "to bid"
        return chip(
            words, f"Still bidding to go first. {paid}", ORANGE if seat == view.auction.leader else SKY
        )
    return caption(f"goes {ORDINALS[view.order.index(seat)]}").explained(f"Place in the turn order. {paid}")


def _reputation(view: Retail, seat: int, kind: int) -> Part:
    shop = view.shops[seat]
    score, locked, _ = reputation = shop.reputation[kind]
    figure = Text(Reputation(score), bold=True, fill=GREEN if score > 0 else RED if score else MUTED)
    return (
        Row(_cube(kind, 14), figure, locked and icon(padlock, 7), gap=0)
        .explained(
            f"Reputation in {DEPARTMENTS[kind]}: {reputation}. "
            f"Last year: served {shop.trading.sold[kind]}, turned away {shop.trading.refused[kind]}"
        )
        .sized(0)
    )


def _strategy(view: Retail, strategy: Tactic) -> Part:
    """With its holder's token, or that of last year's holder if they have still to gain by it."""
    holder = view.strategies.get(strategy)
    carried = {Tactic.FREE_BID: view.free_bidder, Tactic.YEARS_AHEAD: view.first_picker}.get(strategy)
    seat, since = (carried, "last year") if holder is None else (holder, "this year")
    face = Row(Part(), Text(strategy, lines=2).grow(), seat is not None and token(view, seat), gap=2).sized(
        height=30
    )
    held = "" if seat is None else f". {view.names[seat]} picked it {since}"
    return face.framed(PAPER if holder is None else tint(seat_colour(holder), 18), pad=1).spot(
        strategy_spot(strategy), f"{strategy}: {effect(view, strategy)}{held}"
    )


def _building_prices(view: Retail) -> Part:
    """R21: the Construction Board, with the pieces of an order that is being drafted."""
    bought = view.marker + (0 if view.active is None else building_bill(view, view.active).pieces)
    bases = [base_price(view, piece) for piece in PLAIN]
    prices = [
        piece_price(view, base, bought + 1) if view.round else opening_price(view, base) for base in bases
    ]
    listing = " · ".join(f"{piece} ${price}" for piece, price in zip(PLAIN, prices, strict=True))
    heading = Row(caption("The next piece costs"), space(), caption(f"{bought} bought this year"))
    return (
        Column(heading, listing, gap=1)
        .framed()
        .explained(
            "Once the first stores are built, each piece that anyone buys makes the next dearer until the year ends"
        )
    )


def _forecast(view: Retail) -> Part:
    """A row for each year in the Market. Near the end, years gone by take the place of those that never come."""
    years = (*view.past, *view.market[view.over :])[: view.years]
    key = Row(
        caption("$ price"), Row(_customer(), caption("each"), gap=1), caption("+ left over"), gap=7
    ).explained(
        "A cube's price, the customers that each store is dealt, and those left over for stores with cubes to spare"
    )
    kinds = [
        Row(_cube(kind), name, gap=2, align="middle").spot(department_spot(name), f"{name}: a kind of stock")
        for kind, name in enumerate(DEPARTMENTS)
    ]
    rows = [_year(view, year, card).grow() for year, card in enumerate(years, 1)][-len(view.market) :]
    return holding(
        BANK, panel("", Column(_across(key, kinds).framed("none", None, pad=1), rows, gap=0).grow())
    )


def _across(heading: Part, entries: list[Part]) -> Part:
    return Row(heading.sized(160), cells(entries, across=len(KINDS), gap=0).grow(), gap=0)


def _customer() -> Part:
    return icon(lambda x, y: customer(x, y, 11, MUTED), 10)


def _year(view: Retail, year: int, card: Forecast) -> Part:
    shares, ahead = (
        tuple(equal_share(view, count) for count in card.customers),
        year - len(view.past) - (not view.over),
    )
    return Art(0, 18, lambda box: _year_drawn(year, ahead, card, shares, len(view.seats), box), fills=True)


@lru_cache(maxsize=8)
def _year_drawn(year: int, ahead: int, card: Forecast, shares: tuple[int, ...], stores: int, box: Box) -> str:
    entries, ink = [], MUTED if ahead < 0 else None
    for name, price, customers, share in zip(DEPARTMENTS, card.prices, card.customers, shares, strict=True):
        over = max(0, customers - share * stores)
        figures = Text(f"${price}", fill=ink).sized(20), _customer(), Text(share, bold=True, fill=ink)
        entries.append(
            Row(figures, caption(f"+{over}" if over else "").sized(16), gap=1, align="middle").explained(
                f"{name} in year {year}: ${price} a cube; "
                f"{counted(share, 'customer')} for each store, and {over} left over"
            )
        )
    news = bool(card.events) and chip("!", "News. " + "; ".join(map(str, card.events)), RED)
    heading = Row(Text(f"Year {year}", bold=True, fill=ink), caption(card.card.name), news, gap=3)
    return "".join(
        _across(heading, entries).framed("none" if ahead else tint(ORANGE, 25), None, pad=1).draw(box)
    )


def floor_plan(store: Store, legs: Legs, department: str | None = None, title: str = "") -> Svg:
    """One store by itself, shaded by the steps that this department's customers have left, or else anyone."""
    if not store.tiles:
        raise HomegamesError("This store has no tiles yet. Pick a position after the first stores are built.")
    xs, ys = zip(*(PLACES[name] for name in store.tiles), strict=True)
    columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    left = (SIZE * 48 + 48 - columns * 48) / 2
    grid = Grid(left - min(xs) * 48, 52 - min(ys) * 48, SIZE, SIZE, 48)
    kind = None if department is None else kind_of(department)
    near = Squares.of(*legs.steps_left(store, kind))
    width = SIZE * 48 + 48
    drawing = picture(
        width,
        rows * 48 + 104,
        "A floor plan",
        text(width / 2, 22, title, 18, bold=True, fit=width - 20),
        building(grid, store),
        shading(grid, store, legs, kind),
        out_of_reach(grid, store.tiles - near),
        text(
            width / 2,
            rows * 48 + 84,
            f"{legs.cubes(store, near)} of {legs.cubes(store)} cubes in reach",
            15,
            fill=MUTED,
        ),
    )
    return Svg(element("div", drawing, style=f"max-width:{width}px"))
