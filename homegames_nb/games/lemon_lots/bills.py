"""What happens to a bill: it is opened, stamped, and handed in."""

from ...engine import BANK, GameOver
from .components import Car
from .scoring import EMPTY_WALLET
from .state import WALLET, Bill, Lots, points_for, stamp_price, wallet_is_short


def open_bill(lots: Lots, seat: int, car: Car, price: int) -> None:
    """R17, R20, R31, G15"""
    lots.bills[seat] += (Bill(car, price, lots.lacks(seat, car)),)
    lots.note("R17", "{:who} takes on the {} for {:cash}.", seat, car, price)
    check_wallet(lots)
    hand_in(lots, seat)


def buy_stamp(lots: Lots, seat: int, tool: str, rule: str) -> None:
    """R12, R21, G9"""
    price = stamp_price(lots, seat, tool)
    lots.pay(seat, WALLET if lots.settings.stamps_refill_wallet else BANK, price, "R12")
    lots.rack[tool] -= 1
    lots.stamps[seat] += (tool,)
    lots.note(rule, "{:who} buys the {} for {:cash}.", seat, tool, price)
    stamp(lots, seat, tool)
    hand_in(lots, seat)


def stamp(lots: Lots, seat: int, tool: str, car: str | None = None) -> None:
    """R20, G12, G13: mark the seat's bill for that car or, with a tool of their own, all their bills."""
    bills = list(lots.bills[seat])
    for place, bill in enumerate(bills):
        if tool in bill.missing and car in (None, bill.car.name):
            missing = tuple([other for other in bill.missing if other != tool])
            bills[place] = Bill(bill.car, bill.price, missing, bill.refused)
    lots.bills[seat] = tuple(bills)


def hand_in(lots: Lots, seat: int) -> None:
    """R19, R26, R27, G13: every fully stamped bill is paid, and its car scores."""
    for bill in lots.bills[seat]:
        if not bill.missing:
            points, pay = points_for(lots, seat, bill), min(bill.price, lots.cash[WALLET])
            lots.bills[seat] = tuple([other for other in lots.bills[seat] if other is not bill])
            lots.repaired[seat] += (bill.car,)
            lots.pay(WALLET, seat, pay, "R26")
            lots.pay(BANK, seat, points, "R27", "points")
            lots.note(
                "R26", "{:who} repairs the {}, is paid {:cash} and scores {}.", seat, bill.car, pay, points
            )
            check_wallet(lots)


def check_wallet(lots: Lots) -> None:
    """R28, G15"""
    if wallet_is_short(lots):
        lots.note("R28", "The wallet has {:cash}, and {:cash} is owed.", lots.cash[WALLET], lots.promised)
        raise GameOver(EMPTY_WALLET)
