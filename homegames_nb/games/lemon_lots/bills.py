"""What happens to a bill: it is opened, stamped, and handed in."""

from ...engine import BANK, GameOver, Holder, replaceable
from . import events
from .components import Car
from .scoring import EMPTY_WALLET, tell_of_cash
from .state import WALLET, Bill, Lots, pay_for, points_for, stamp_price, wallet_is_short


@replaceable
def open_bill(lots: Lots, seat: int, car: Car, price: int) -> None:
    """R17, R20, R31, G15: the winner writes a bill and stamps it with their own tools, and the wallet is checked."""
    lots.bills[seat] += (Bill(car, price, lots.lacks(seat, car)),)
    lots.record("R17", events.JobTaken(seat, car, price))
    check_wallet(lots)
    hand_in(lots, seat)


@replaceable
def buy_stamp(lots: Lots, seat: int, tool: str, rule: str) -> None:
    """R12, R21, G2: a buyer pays for a stamp, keeps it for good, and uses it on all their bills."""
    price = stamp_price(lots, seat, tool)
    lots.pay(seat, stamp_payee(lots), price, "R12")
    lots.rack[tool] -= 1
    lots.stamps[seat] += (tool,)
    lots.record(rule, events.Bought(seat, tool, price))
    stamp(lots, seat, tool)
    hand_in(lots, seat)


@replaceable
def stamp_payee(lots: Lots) -> Holder:
    """R12, G9: money for stamps goes to the bank, and does not refill the wallet."""
    return WALLET if lots.settings.stamps_refill_wallet else BANK


@replaceable
def stamp(lots: Lots, seat: int, tool: str, car: str | None = None) -> None:
    """R20, G12, G13: a rented tool marks the bill for one car, and a player's own tool marks all their bills."""
    bills = list(lots.bills[seat])
    for place, bill in enumerate(bills):
        if tool in bill.missing and car in (None, bill.car.name):
            missing = tuple([other for other in bill.missing if other != tool])
            bills[place] = Bill(bill.car, bill.price, missing, bill.refused)
    lots.bills[seat] = tuple(bills)


@replaceable
def hand_in(lots: Lots, seat: int) -> None:
    """R19, R26, R27, R31, G13: each fully stamped bill is paid from the wallet at once, and its car scores."""
    for bill in lots.bills[seat]:
        if not bill.missing:
            points, pay = points_for(lots, seat, bill), min(pay_for(lots, seat, bill), lots.cash[WALLET])
            lots.bills[seat] = tuple([other for other in lots.bills[seat] if other is not bill])
            lots.repaired[seat] += (bill.car,)
            lots.pay(WALLET, seat, pay, "R26")
            lots.pay(BANK, seat, points, "R27", "points")
            lots.record("R26", events.Repaired(seat, bill.car, pay, points))
            check_wallet(lots)


@replaceable
def check_wallet(lots: Lots) -> None:
    """R28, G15: the game stops at once when the wallet is short."""
    if wallet_is_short(lots):
        lots.record("R28", events.WalletFellShort(lots.cash[WALLET], lots.promised))
        tell_of_cash(lots)
        raise GameOver(EMPTY_WALLET)
