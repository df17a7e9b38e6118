"""The steps that Short Sale's deals are made of: values, the market rate, loans, sales and foreclosure."""

from collections.abc import Iterable

from ...engine import BANK, Choose
from . import topics
from .loans import POINT, new_loan
from .state import FORECLOSED, UNSOLD, Deal, Foreclosure, Homewood, loan_limit


def revalue(city: Homewood, homes: Iterable[int], percent: int) -> None:
    """G7, G24: move values by a share of each one's base, but never below half of it."""
    values, bases = city.values, city.bases
    for home in homes:
        values[home] = max(bases[home] // 2, values[home] + bases[home] * percent // 100)


def neighbours(city: Homewood, home: int) -> list[int]:
    return [other for other in city.tables.lots[city.tables.district_of[home]] if other != home]


def lift_neighbours(city: Homewood, seat: int, home: int, percent: int) -> None:
    """R11, R15: the rest of the district gains, whoever owns it."""
    for other in neighbours(city, home):
        gain = city.bases[other] * percent // 100
        city.values[other] += gain
        if (owner := city.owners[other]) >= 0:
            city.spillover[seat][owner] += gain


def move_rate(city: Homewood, points: float) -> None:
    """R7, R8, G11"""
    city.rate = city.rate_after(points)


def loan_sizes(city: Homewood, seat: int, deal: Deal) -> list[int]:
    """G12: just what the buyer lacks, or a whole number of quarters of the most that the bank will lend."""
    limit = loan_limit(city, deal.home)
    most, least = min(limit, deal.price or limit), max(0, deal.price - city.cash[seat])
    larger = [size for size in (most // 4, most // 2, most * 3 // 4, most) if size > least]
    return [least, *larger] if deal.price else larger


async def choose_loan(city: Homewood, seat: int, deal: Deal) -> int:
    sizes = loan_sizes(city, seat, deal)
    return await Choose(seat, topics.LOAN, sizes, deal) if any(sizes) else 0


def sign_loan(city: Homewood, seat: int, home: int, principal: int) -> None:
    """R6, R7, G12: a mortgage at the market rate, which then rises."""
    if principal:
        city.loans[home] = loan = new_loan(principal, city.rate, city.settings.loan_years)
        city.loans_signed += 1
        city.pay(BANK, seat, principal, "R6")
        sentence = "{:who} borrows {:cash} at {:g}%, and will pay {:cash} a year."
        city.note("R6", sentence, seat, principal, loan.rate / POINT, loan.payment)
        move_rate(city, city.settings.loan_step)


def clear_loan(city: Homewood, seat: int, home: int) -> None:
    """R8, G12: pay what is left of the mortgage, if there is one, and the rate falls."""
    if loan := city.loans.pop(home, None):
        city.pay(seat, BANK, loan.balance, "R8")
        city.loans_cleared += 1
        move_rate(city, -city.settings.payoff_step)
        sentence = "{:who} pays off {}, and the rate is now {:g}%."
        city.note("R8", sentence, seat, city.address(home), city.rate / POINT)


async def buy_from_bank(city: Homewood, seat: int, deal: Deal, rule: str) -> None:
    """R11, G7: pay for a bank home or a short sale. The caller hands over the deed."""
    sign_loan(city, seat, deal.home, await choose_loan(city, seat, deal))
    city.pay(seat, BANK, deal.price, rule)
    city.note(rule, "{:who} buys {} for {:cash}.", seat, city.address(deal.home), deal.price)
    lift_neighbours(city, seat, deal.home, city.settings.purchase_step)


async def buy_from_rival(city: Homewood, seat: int, deal: Deal) -> None:
    """G7, G12-G14: the price clears the seller's mortgage, the renters stay, and no value moves."""
    home, price = deal
    seller = city.owners[home]
    principal = await choose_loan(city, seat, deal)
    city.pay(seat, seller, price, "G14")
    clear_loan(city, seller, home)
    sign_loan(city, seat, home, principal)
    city.convey(home, seat)
    city.note("G14", "{:who} buys {} from {:who} for {:cash}.", seat, city.address(home), seller, price)


def sell_to_bank(city: Homewood, seat: int, home: int) -> None:
    """R12, G13, G14"""
    price = city.bank_offer(seat, home)
    city.pay(BANK, seat, price, "R12")
    city.note("R12", "{:who} sells {} to the bank for {:cash}.", seat, city.address(home), price)
    clear_loan(city, seat, home)
    vacate(city, home, UNSOLD)


def foreclose(city: Homewood, home: int) -> None:
    """R13, G17: the debt, the renters and the owner's stake are all gone."""
    owner = city.owners[home]
    city.foreclosures.append(Foreclosure(home, owner if owner >= 0 else None))
    city.loans.pop(home, None)
    vacate(city, home, FORECLOSED)


def vacate(city: Homewood, home: int, holder: int) -> None:
    """R12, G7: the home stands empty, and drags its district down."""
    city.convey(home, holder)
    city.renters[home] = 0
    revalue(city, neighbours(city, home), -city.settings.sale_step)
