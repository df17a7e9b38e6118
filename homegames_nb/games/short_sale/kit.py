"""Short Sale on paper. Values, loans and cash run to the dollar, so they are kept in pencil."""

from collections.abc import Iterator
from math import cos, pi, sin

from ...drawing import svg
from ...drawing.kit import (
    AlsoNeeded,
    Cards,
    Chart,
    Component,
    Face,
    Row,
    Sheet,
    Tokens,
    counters,
    markers,
    spaces,
)
from ...drawing.palette import PAPER
from ...engine.definition import Rows
from ...engine.wording import counted, dollars, signed
from .art import ASPHALT
from .components import DISTRICTS, KINDS, PLACES, Effect, EventCard, Scope
from .loans import POINT, new_loan, percent
from .market import rate_limits
from .state import Homewood, employee_hours, loan_years, rent

YEARS = 10  # On a ledger.
LEDGER = ("Salary", "Rent", "Mortgages", "Tax", "Spent", "Raised", "Cash left")
DEED = ("Value _______________", "Loan _________ at ____%", "Payment _______ × ____", "Works _______________")
HOMES_HIT = {Effect.FORECLOSURE: "bank", Effect.VACANCY: "let"}


def kit(view: Homewood, rows: Rows) -> Iterator[Component]:
    tables, players = view.tables, len(view.seats)
    months = rent(view, 0, 1) / max(1, tables.rents[view.column(tables.district_of[0])][tables.units[0]])
    lowest, highest = rate_limits(view)
    yield Chart(
        "A year's rent for each renter, and tax for each home",
        [
            {
                "rating": rating,
                **{KINDS[units]: dollars(round(each * months)) for units, each in rents.items()},
                "tax": dollars(tables.taxes[rating]),
            }
            for rating, rents in tables.rents.items()
        ],
    )
    yield Chart(
        "Renovations",
        [
            {
                "work": work.name,
                "materials": dollars(work.materials),
                "hours": work.hours,
                "value": f"+{work.value}% of base",
                "rent": f"+{work.rent}%",
                "most_in_a_home": work.most,
            }
            for work in tables.renovations
        ],
    )
    yield Chart(
        "For each $1,000 borrowed: the yearly payment, and what is owed after each year",
        [_schedule(view, rate) for rate in range(lowest, highest + 1, POINT // 2)],
    )
    yield Cards("Events", [Face(card.name, [_effect(card)]) for card in tables.events])
    yield Sheet("Homewood", _map(view), width=170)
    view.managers[0] = True
    hours = range(max(employee_hours(view), view.full_hours(0)) + 1)
    yield Sheet("Hours left", spaces([hours[first : first + 9] for first in hours[::9]]), width=170)
    yield Sheet(
        "Market rate: note each change",
        spaces([[percent(view.rate), *[""] * 11], *[[""] * 12] * 3], 36, 1.6),
        width=170,
    )
    yield Sheet(
        "Cash",
        spaces(
            [["Player", *LEDGER], *([f"Year {year + 1}", *[""] * len(LEDGER)] for year in range(YEARS))],
            26,
            3.6,
        ),
        players,
        188,
    )
    deeds = [
        Face(home.address, [f"{home.district} · {KINDS[home.units]}", f"Base {dollars(base)}", *DEED])
        for home, base in zip(tables.homes, view.bases, strict=True)
    ]
    yield Tokens("Deeds", deeds, 47, 42)
    yield markers(view, 2, "Pawns and hour markers", 12)
    yield counters("Rating", {district + 1: 1 for district in DISTRICTS}, 14, 14)
    yield counters("Renter", {"Renter": sum(tables.units)}, 12, 9)
    yield counters("Materials", {work.name: players for work in tables.renovations}, 19, 12)
    yield Tokens(
        "Signs",
        [
            Face(words, [whom], 2 * players)
            for words, whom in (("For sale", "at $________"), ("Foreclosed", "in year ____"))
        ],
        27,
        14,
    )
    yield counters("Player", dict.fromkeys(("Manager", "Out of work", "Registered"), players), 23, 12)
    yield counters("Points", {"1 VP": 8 * players, "5 VP": view.points["pool"] // 5 + 1}, 14, 14)
    yield AlsoNeeded("a calculator, an eraser, dice to pick at random, scrap paper for sealed bids")


def _schedule(view: Homewood, rate: int) -> Row:
    loan = new_loan(100_000, rate, loan_years(view))
    row = {"rate": percent(rate), "payment": f"${loan.payment / 100:,.2f}"}
    for year in range(1, min(YEARS, loan.years)):
        loan = loan.after_a_payment()
        row[str(year)] = dollars(loan.balance / 100)
    return row


def _effect(card: EventCard) -> str:
    where = {
        Scope.HOME: f"One random {HOMES_HIT.get(card.effect, 'player-owned')} home",
        Scope.PLAYER: f"Pick a random {HOMES_HIT.get(card.effect, 'player-owned')} home. Each of its owner's homes",
        Scope.DISTRICT: f"Each home in the district rated {card.target}"
        if card.target
        else "Each home in a random district",
    }.get(card.scope, "Every home")
    return {
        Effect.JOB_LOSS: f"A random employee misses {counted(card.size, 'salary', 'salaries')}.",
        Effect.RATE: f"The market rate {'rises' if card.size > 0 else 'falls'} by {counted(abs(card.size), 'point')}.",
        Effect.FORECLOSURE: f"{where} is foreclosed.",
        Effect.DAMAGE: f"{where} loses its renters, and {card.size}% of its base price in value.",
        Effect.VACANCY: f"{where} loses up to {counted(card.size, 'renter')}.",
        Effect.VALUE: f"{where} changes in value by {signed(card.size)}% of its base price.",
    }[card.effect]


def _map(view: Homewood) -> str:
    """The districts in a ring, and the other places inside it, each on the straight way across."""
    bearings = [(280, district) for district in DISTRICTS] + [(110, sixth) for sixth in (0, 4, 2)]
    stops = [
        (360 + reach * sin(sixth * pi / 3), 330 - reach * cos(sixth * pi / 3)) for reach, sixth in bearings
    ]
    roads, times, signs = [], [], []
    for start, end, hours in view.tables.roads:
        (x1, y1), (x2, y2) = stops[start], stops[end]
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        way = f"M{x1:.0f} {y1:.0f}L{x2:.0f} {y2:.0f}"
        roads.append(svg.path(way, PAPER, 18) + svg.path(way, ASPHALT, 7))
        times.append(svg.rect(svg.Box(x - 14, y - 10, 28, 20)) + svg.text(x, y, f"{hours} h", 13))
    for place, (x, y) in enumerate(stops):
        name = (
            f"{PLACES[place]} · {view.tables.names[place]}"
            if place in DISTRICTS
            else PLACES[place].capitalize()
        )
        half = 64 if place in DISTRICTS else 42
        signs.append(
            svg.rect(svg.Box(x - half, y - 0.62 * half, 2 * half, 1.24 * half))
            + svg.text(x, y - 0.62 * half + 14, name, 16, bold=True, fit=2 * half)
        )
    return svg.picture(720, 660, "Homewood's roads", roads, signs, times)
