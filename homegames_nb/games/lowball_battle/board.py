"""Lowball Battle's table: the office, the coffee shop, the newspaper and the builders' mats."""

from ...drawing import svg
from ...drawing.furniture import caption, card_row, gauge, holding, mat, panel, stat, token
from ...drawing.layout import Art, Column, Part, Row, Text, board, cells, space
from ...drawing.palette import WHITE, tint
from ...engine import BANK
from ...engine.wording import amount, dollars, listed, signed
from .art import BROWN, GOLD, SHIELD, STAR, awning, worker
from .components import LOTS, TABLES, TRADES, in_words
from .office_art import property_card
from .pay import pay_for_failing
from .state import Battle, Report, respect_lost, respect_won, wage, winning_respect
from .topics import place_in_order, table_spot


def draw(view: Battle) -> svg.Svg:
    office = card_row([property_card(view, contract) for contract in view.office.values()], len(LOTS))
    return board(
        "Lowball Battle's table",
        holding(BANK, office).grow(),
        Row(_coffee_shop(view).grow(), _newspaper(view).sized(240)),
        cells([_mat(view, seat) for seat in view.seats], across=len(view.seats)),
    )


def _coffee_shop(view: Battle) -> Part:
    terms = caption(f"Wage {dollars(wage(view))} · {len(view.bag)} in the bag").explained(
        "A subcontractor is paid the wage only for working. The tables are filled from the bag each round."
    )
    return Column(
        Art(0, 7, awning, fills=True),
        Row(Text("Coffee shop", 13, bold=True).grow(), terms),
        Row([_table(view, table).grow(table + 0.5) for table in TABLES], gap=6).grow(),
        Row([Row(worker(trade, 16), caption(trade), gap=1).grow() for trade in TRADES], gap=0),
        gap=2,
    ).framed(tint(BROWN, 14))


def _table(view: Battle, table: int) -> Part:
    seated = view.coffee_shop[table]
    guests = Row([worker(trade, 28) for trade in seated], gap=0, align="middle").sized(height=28)
    top = Text(f"Table {table}", bold=True, fill=WHITE, align="middle").framed("#6b4428", None, pad=1)
    words = f"Table {table}: {in_words(seated)}. A builder recruits everyone at one table."
    return Column(guests, top, gap=0, align="middle").spot(table_spot(table), words)


def _newspaper(view: Battle) -> Part:
    """The contracts of the latest round that has left the office, or until there are any, how to play."""
    old = [report for report in view.reports if report.round < view.round]
    news = [report for report in old[-len(LOTS) :] if report.round == old[-1].round]
    advice = (
        "The lowest bid takes the contract.",
        "Finish it: gain its Respect, and the pay.",
        _failing(view),
        "Starred materials add more Respect.",
    )
    return panel(
        Text("The Daily Builder", 13, bold=True),
        Column([_story(view, report) for report in news] or advice, gap=0 if news else 4).sized(height=80),
        note=caption(f"Round {news[0].round}") if news else None,
    )


def _failing(view: Battle) -> str:
    alike = all(
        respect_lost(view, contract) + contract.chits == respect_won(view, contract)
        for contract in view.office.values()
    )
    fixed, percent = pay_for_failing(view)
    pay = [dollars(fixed)] * bool(fixed) + [f"{percent:g}% of the pay"] * bool(percent or not fixed)
    return f"Fail it: lose {'as much' if alike else 'Respect'}, for {listed(pay)}."


def _story(view: Battle, report: Report) -> Part:
    outcome, change = "finished" if report.finished else "failed", signed(report.respect)
    bids = listed(map(dollars, sorted(bid for _, bid in report.bids)))
    result = Text(f"{'✓' if report.finished else '✗'} {change}", bold=True, align="end").sized(36)
    return Row(
        token(view, report.builder), Text(report.card.name).grow(), dollars(report.earnings), result
    ).explained(
        f"{view.names[report.builder]} took {report.card.name} for {dollars(report.earnings)} and {outcome} it: "
        f"{change} Respect. Its cost was {dollars(report.base_cost)}. First bids: {bids}."
    )


def _mat(view: Battle, seat: int) -> Part:
    cash, crew, respect, goal = view.cash[seat], view.crews[seat], view.respect[seat], winning_respect(view)
    race = f"Respect: {amount(respect)}. The game ends when anyone has {goal}, and the most wins."
    score = Text(amount(respect), 15, bold=True), gauge(respect / max(1, goal), GOLD, race)
    purse = (
        SHIELD if cash is None else Text(dollars(cash), 13, bold=True).explained("Cash, hidden from rivals")
    )
    order = caption(f"recruits {place_in_order(view, seat)}").explained(
        "The order of recruiting and settling, which moves on each round"
    )
    hired = [
        stat(worker(trade, 21), crew.count(trade), f"{trade.capitalize()}s in the crew")
        for trade in dict.fromkeys(crew)
    ]
    return mat(
        view,
        seat,
        Row(STAR, score, caption(f"of {goal}")).explained(race),
        Row(purse, space(), order),
        Row(hired or caption("No crew"), gap=2).sized(height=21),
        active=seat == view.active,
    )
