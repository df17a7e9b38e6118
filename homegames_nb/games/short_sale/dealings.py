"""The steps that Short Sale's deals are made of: values, loans, sales and foreclosure."""

from collections.abc import Iterable

from ...engine import BANK, Choose, replaceable
from . import events, topics
from .loans import Loan
from .market import loan_step, payoff_step, rate_after
from .state import (
    FORECLOSED,
    UNSOLD,
    Deal,
    Foreclosure,
    Homewood,
    auctions_allowed,
    loan_limit,
    loan_payment,
    loan_rate,
    term,
)


@replaceable
def purchase_step(city: Homewood, home: int) -> int:
    """R11, G7: buying a home from the bank or at auction adds 5% of base to each of its neighbours."""
    return city.settings.purchase_step


@replaceable
def sale_step(city: Homewood, home: int) -> int:
    """R12, G7: a sale to the bank or a foreclosure takes 5% of base off each of the home's neighbours."""
    return city.settings.sale_step


@replaceable
def renovation_step(city: Homewood, home: int) -> int:
    """R15, G7: a renovation adds 2% of base to each of the home's neighbours."""
    return city.settings.renovation_step


@replaceable
def revalue(city: Homewood, homes: Iterable[int], percent: int) -> None:
    """G7, G24: values move by a share of each one's base, rounded down, but never below half of it."""
    values, bases = city.values, city.bases
    for home in homes:
        values[home] = max(bases[home] // 2, values[home] + bases[home] * percent // 100)


@replaceable
def neighbours(city: Homewood, home: int) -> list[int]:
    """R11, R12, R15: a deal or a renovation moves the values of the other homes in its district."""
    return [other for other in city.tables.lots[city.tables.district_of[home]] if other != home]


@replaceable
def lift_neighbours(city: Homewood, seat: int, home: int, percent: int) -> None:
    """R11, R15: a home's neighbours gain value, whoever owns them."""
    others, before = neighbours(city, home), city.values.copy()
    revalue(city, others, percent)
    for other in others:
        if (owner := city.owners[other]) >= 0:
            city.spillover[seat][owner] += city.values[other] - before[other]


@replaceable
def loan_sizes(city: Homewood, seat: int, deal: Deal) -> list[int]:
    """G12: one borrows just what the price lacks, or one to four quarters of the most that the bank will lend."""
    limit, buying = loan_limit(city, deal.home), city.owners[deal.home] != seat
    most = min(limit, deal.price) if buying else limit
    least = max(0, deal.price - city.cash[seat]) if buying else city.balance(deal.home)
    larger = [size for size in (most // 4, most // 2, most * 3 // 4, most) if size > least]
    return [least, *larger] if buying else larger


@replaceable
async def choose_loan(city: Homewood, seat: int, deal: Deal) -> int:
    """G12: the borrower picks the size of the loan, if the bank will lend at all."""
    sizes = loan_sizes(city, seat, deal)
    city.deal = deal
    principal = await Choose(seat, topics.LOAN, sizes, deal) if any(sizes) else 0
    city.deal = None
    return principal


@replaceable
def sign_loan(city: Homewood, seat: int, home: int, principal: int) -> None:
    """R6, R7, G11: a mortgage keeps the rate that it is signed at, and then the market rate rises."""
    if principal:
        rate = loan_rate(city, city.rate)
        payment = loan_payment(city, principal, rate)
        city.loans[home] = Loan(principal, rate, term(city), payment, principal)
        city.loans_signed += 1
        city.pay(BANK, seat, principal, "R6")
        city.record("R6", events.Borrowed(rate, seat, city.tables.homes[home], principal, payment))
        city.rate = rate_after(city, loan_step(city))


@replaceable
def clear_loan(city: Homewood, seat: int, home: int) -> None:
    """R8, G12: the owner pays what is left of the mortgage, if there is one, and the market rate falls."""
    if loan := city.loans.pop(home, None):
        city.pay(seat, BANK, loan.balance, "R8")
        city.loans_cleared += 1
        city.rate = rate_after(city, -payoff_step(city))
        city.record("R8", events.PaidOff(city.rate, seat, city.tables.homes[home]))


@replaceable
async def buy_from_bank(city: Homewood, seat: int, deal: Deal, rule: str) -> None:
    """R11, G7, G12: the buyer of a bank home or a short sale borrows and pays, which lifts the neighbours."""
    sign_loan(city, seat, deal.home, await choose_loan(city, seat, deal))
    city.pay(seat, BANK, deal.price, rule)
    city.record(rule, events.Bought(seat, city.tables.homes[deal.home], deal.price))
    lift_neighbours(city, seat, deal.home, purchase_step(city, deal.home))


@replaceable
async def buy_from_rival(city: Homewood, seat: int, deal: Deal) -> None:
    """G7, G12-G14: the price clears the seller's mortgage, the renters stay, and no value moves."""
    home, price = deal
    seller = city.owners[home]
    principal = await choose_loan(city, seat, deal)
    city.pay(seat, seller, price, "G14")
    clear_loan(city, seller, home)
    sign_loan(city, seat, home, principal)
    city.convey(home, seat)
    city.record("G14", events.Bought(seat, city.tables.homes[home], price, seller))


@replaceable
def sell_to_bank(city: Homewood, seat: int, home: int) -> None:
    """R12, G12, G14: the bank pays its offer, out of which the seller clears the mortgage."""
    price = city.bank_offer(seat, home)
    city.pay(BANK, seat, price, "R12")
    city.record("R12", events.SoldToBank(seat, city.tables.homes[home], price))
    clear_loan(city, seat, home)
    vacate(city, home, UNSOLD)


@replaceable
def foreclose(city: Homewood, home: int) -> None:
    """R13, G17: a foreclosed home goes to short sale, and its debt and its owner's stake are gone."""
    owner = city.owners[home]
    city.foreclosures.append(Foreclosure(home, owner if owner >= 0 else None, auctions_allowed(city)))
    city.loans.pop(home, None)
    vacate(city, home, FORECLOSED)


@replaceable
def vacate(city: Homewood, home: int, holder: int) -> None:
    """R12, G7, G13: a home that goes back to the bank stands empty, and drags its district down."""
    city.convey(home, holder)
    city.renters[home] = 0
    revalue(city, neighbours(city, home), -sale_step(city, home))
