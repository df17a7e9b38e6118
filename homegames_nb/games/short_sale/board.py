"""Short Sale's board: six districts of homes round the roads of Homewood, with the players below."""

from collections.abc import Iterator
from functools import partial

from ...drawing import pieces, svg
from ...drawing.furniture import caption, holding, icon, mat
from ...drawing.layout import Art, Column, Part, Row, Text, board, cells
from ...drawing.palette import GREEN, GREY, INK, LINE, ORANGE, PAPER, RED, WHITE, seat_colour, tint
from ...drawing.svg import Box, Svg
from ...engine import BANK
from ...engine.wording import counted, dollars, listed
from .art import ASPHALT, SIGNS, dial, flag, house, medal, signpost
from .components import DISTRICTS, KINDS, LOTS, PLACES
from .estimates import cash_next_year
from .hours import roads
from .loans import percent
from .market import rate_limits
from .state import FORECLOSED, Homewood, rent, tax
from .supposing import unrenovated
from .topics import described, home_spot, net_yield, place_spot

# Where each place lies on the map of the roads, in shares of its width and its height.
STOPS = [(0.06, 0.1), (0.5, 0.1), (0.94, 0.1), (0.94, 0.9), (0.5, 0.9), (0.06, 0.9)]
STOPS += [(0.25, 0.45), (0.5, 0.38), (0.75, 0.45)]
KEY = "A lit window has a renter, the bar is the mortgage, and + counts renovations. Point at anything for more."


def draw(view: Homewood) -> Svg:
    plain = unrenovated(view)
    districts = [_district(view, district, _rents_and_tax(plain, district)) for district in DISTRICTS]
    news = Text(view.news or KEY, align="middle").framed(tint(ORANGE, 22) if view.news else PAPER, pad=2)
    streets = Art(300, 96, partial(_streets, view), fills=True)
    return board(
        f"Homewood in year {view.round}",
        news.explained(f"The last event card. {view.news}" if view.news else KEY),
        cells(districts[:3], across=3),
        Row(_rate(view).sized(72), streets.grow(), _pool(view).sized(72)).grow(),
        cells(districts[:2:-1], across=3),
        cells([_player(view, seat) for seat in view.seats], across=len(view.seats)),
    )


def _short(money: int) -> str:
    if money < 1000:
        return dollars(money)
    return f"${money / 1000:.0f}k" if money < 999_500 else f"${money / 10**6:.2f}m"


def _streets(view: Homewood, area: Box) -> Iterator[str]:
    stops = [(area.x + across * area.width, area.y + down * area.height) for across, down in STOPS]
    drives = [f"M{x:.0f} {y:.0f}V{area.y if y < area.cy else area.bottom:.0f}" for x, y in stops[:6]]
    ways = [(stops[start], stops[end], hours) for start, end, hours in roads(view)]
    lines = "".join(f"M{x1:.0f} {y1:.0f}L{x2:.0f} {y2:.0f}" for (x1, y1), (x2, y2), _ in ways)
    tarmac = svg.path(lines + "".join(drives), ASPHALT, 8), svg.path(lines, WHITE, 1, stroke_dasharray="4 6")
    yield svg.explained("Each road takes an hour, unless it is marked", tarmac)
    for (x1, y1), (x2, y2), hours in ways:
        if hours != 1:
            x, y = (x1 + x2) / 2, (y1 + y2) / 2
            mark = svg.circle(x, y, 11, PAPER, LINE), svg.text(x, y, f"{hours}h", 12)
            yield svg.explained(f"This road takes {counted(hours, 'hour')}", mark)
    for place, (x, y) in enumerate(stops):
        if place in SIGNS:
            sign = Box(x - 41, y - 14, 82, 28)
            yield svg.spot(place_spot(place), sign, signpost(place, sign), hint=view.tables.names[place])
        if pawns := [seat for seat in view.seats if view.pawns[seat] == place]:
            stand = Box(x - 50, y + 21 * (place in SIGNS), 100, 0)
            words = f"At {view.tables.names[place]}: {listed(view.names[seat] for seat in pawns)}"
            yield svg.explained(words, pieces.tokens(pawns, stand, 8))


def _rate(view: Homewood) -> Part:
    lowest, highest = rate_limits(view)
    needle = icon(partial(dial, (view.rate - lowest) / max(1, highest - lowest)), 38)
    words = "The market rate of new loans. Each loan raises it, and each payoff lowers it"
    return holding(BANK, _figure(needle, percent(view.rate), "market rate").explained(words))


def _pool(view: Homewood) -> Part:
    words = "Victory points still to be won. The game ends when the pool is empty"
    return holding("pool", _figure(icon(medal, 38), view.points["pool"], "in the pool").explained(words))


def _figure(picture: Part, value: object, name: str) -> Part:
    words = Text(value, 18, bold=True, align="middle"), Row(caption(name), align="middle")
    return Column(picture, words, gap=0, align="middle")


def _district(view: Homewood, district: int, terms: str) -> Part:
    """Its sign faces the roads."""
    name, rating = view.tables.names[district], view.ratings[district]
    heading = Row(Text(f"{PLACES[district]} · {name}", 13, bold=True).grow(), f"rated {rating}")
    words = f"{name} is rated {rating}, where 1 is best. Purchases and renovations improve a rating.\n{terms}"
    sign = heading.framed(tint(GREEN, 56 - 9 * rating), None, pad=5).spot(place_spot(district), words)

    def homes(area: Box) -> Iterator[str]:
        plots = [plot for row in area.rows(2, 2) for plot in row.columns(LOTS // 2, 2)]
        return map(partial(_lot, view), view.tables.lots[district], plots)

    parts = [Art(196, 100, homes, fills=True), sign]
    return Column(parts if district < 3 else parts[::-1], gap=2).framed(pad=2)


def _rents_and_tax(city: Homewood, district: int) -> str:
    homes = city.tables.lots[district]
    samples = sorted({city.tables.units[home]: home for home in homes}.items())  # One home of each kind.
    kinds = listed((KINDS[units].removesuffix("family") for units, _ in samples), "or")
    rents = listed((dollars(rent(city, home, 1)) for _, home in samples), "or")
    taxes = listed(map(dollars, sorted({tax(city, home) for home in homes})), "or")
    return f"A renter in a {kinds}family home pays {rents} a year. Tax is {taxes}."


def _lot(view: Homewood, home: int, plot: Box) -> str:
    owner, value = view.escrow.get(home, view.owners[home]), view.values[home]
    paint = seat_colour(owner) if owner >= 0 else tint(GREY, 30)
    in_hand = home == (view.deal.home if view.deal else view.lot)
    parts = [
        svg.rect(plot, tint(paint, 18), INK if in_hand else None, 4, stroke_width=2.5),
        house(plot.cx + 2, plot.y + 29, view.tables.units[home], view.renters[home], paint),
        svg.text(plot.cx, plot.bottom - 8, _short(value), 12, bold=owner >= 0),
    ]
    if owed := view.balance(home) / max(1, value):
        parts.append(pieces.gauge(Box(plot.x + 7, plot.y + 30, plot.width - 12, 3), owed, INK))
    sale = "sale" if home in view.listings else "sold" if home in view.escrow else ""
    if mark := "auction" if owner == FORECLOSED else sale:
        parts.append(flag(mark, plot))
    elif works := view.works[home]:
        parts.append(svg.text(plot.right - 1, plot.y + 6, f"+{len(works)}", 12, anchor="end", bold=True))
    if owner >= 0:
        parts.append(pieces.token(owner, plot.x + 8, plot.y + 8, 6.5))
    return svg.spot(home_spot(home), plot, parts, hint="\n".join(_facts(view, home, owner)))


def _facts(view: Homewood, home: int, owner: int) -> Iterator[str]:
    value, whose = view.values[home], view.names[owner] if owner >= 0 else "the bank"
    yield f"{described(view, home)}: {whose}'s, with {counted(view.renters[home], 'renter')}"
    yield f"Worth {dollars(value)}, {net_yield(view, home, value)} when let"
    if loan := view.loans.get(home):
        yield f"Mortgage (the bar): {dollars(loan.balance)} at {percent(loan.rate)}, {dollars(loan.payment)} a year"
    if works := view.works[home]:
        yield f"Renovations (+): {listed(view.tables.renovations[work] for work in works)}"
    if listing := view.listings.get(home):
        yield f"For sale at {dollars(listing.price)}"
    if home in view.escrow:
        yield "Sold at auction. The deed arrives next year"
    if owner == FORECLOSED:
        yield "Foreclosed. Register at the Auction House to bid in its short sale"


def _player(view: Homewood, seat: int) -> Part:
    cash, hours, spare = view.cash[seat], view.hours[seat], cash_next_year(view, seat)
    purse = Text(_short(cash), 14, bold=True).explained(f"Cash: {dollars(cash)}")
    points = Text(f"{view.points[seat]} VP", 14, bold=True).explained("Victory points. The most wins")
    homes = Text(counted(len(view.owned[seat]), "home")).explained("The most homes scores every year")
    assets = f"Assets, the homes' value. The greatest scores every year. Debt: {dollars(view.debt(seat))}"
    income = "This year's salary and rent. The highest income scores every year"
    bills = Text(_short(view.payments(seat) + view.taxes(seat)), fill=RED if spare < 0 else None)
    outlook = f"Next year's mortgages and tax. After salary and rent, they would leave {dollars(spare)}"
    time = Text(f"{hours} h", bold=True).explained(f"Hours left this year: {hours}")
    lines = (
        Row(purse.grow(), points),
        Row(homes.grow(), Text(_short(view.assets(seat))).explained(assets), gap=1),
        Row(caption("income").grow(), _short(view.income[seat])).explained(income),
        Row(caption("bills").grow(), bills).explained(outlook),
        Row(caption(_situation(view, seat)).grow(), time),
    )
    return mat(view, seat, Column(lines, gap=0), active=view.waiting[:1] == (seat,))


def _situation(view: Homewood, seat: int) -> str:
    job = ["manager"] if view.managers[seat] else ["out of work"] * bool(view.salaries_lost[seat])
    carried = [f"has {view.tables.renovations[work]}" for work in view.materials[seat]]
    notes = ["registered"] * (seat in view.registered) + ["owes tax"] * bool(view.arrears[seat])
    return ", ".join(job + notes + carried) or "employed"
