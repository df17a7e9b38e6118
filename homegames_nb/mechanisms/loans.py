"""Loans from the bank, with interest."""

from dataclasses import dataclass, field
from functools import cache

from ..engine import BANK, Amount, Event, State, Topic

BORROW_TIP = "A loan is cash now, and interest every round. It pays if what you buy earns more than that."
REPAY_TIP = "What you repay costs no more interest. Keep enough for what you mean to buy."


class Banked(Event):
    seat: int
    deed: str
    amount: int
    unit: str

    @property
    def says(self) -> str:
        return f"{{seat:who}} {{deed}} {{amount:{self.unit}}}."


@dataclass(slots=True)
class Loans:
    """Each seat may owe up to `limit`, in steps of `step`, at `percent` each time that interest is charged."""

    percent: int
    limit: int
    step: int = 1
    unit: str = "cash"
    owed: dict[int, int] = field(default_factory=dict)

    def debt(self, seat: int) -> int:
        """What the seat owes. Take it off its score."""
        return self.owed.get(seat, 0)

    def interest(self, seat: int) -> int:
        """What it would be charged now, rounded up."""
        return -(-self.debt(seat) * self.percent // 100)

    async def borrow(self, state: State, seat: int, rule: str = "loan") -> int:
        """Ask the seat "borrow", an `Amount`, unless it is at the limit. Gives what it borrowed."""
        amounts = range(0, self.limit - self.debt(seat) + 1, self.step)
        topic = _topic("borrow", rule, self.unit, f"Borrow how much, at {self.percent}%?", BORROW_TIP)
        if amount := len(amounts) > 1 and await Amount(seat, topic, amounts):
            self._owe(state, Banked(seat, "borrows", amount, self.unit), amount, rule)
            state.pay(BANK, seat, amount, rule, self.unit)
        return int(amount)

    async def repay(self, state: State, seat: int, rule: str = "repayment") -> int:
        """Ask the seat "repay", an `Amount`, if it owes anything. Gives what it repaid."""
        amounts = range(max(0, min(self.debt(seat), getattr(state, self.unit)[seat])) + 1)
        topic = _topic("repay", rule, self.unit, "Repay how much?", REPAY_TIP)
        if amount := self.debt(seat) and await Amount(seat, topic, amounts):
            self._owe(state, Banked(seat, "repays", amount, self.unit), -amount, rule)
            state.pay(seat, BANK, amount, rule, self.unit)
        return int(amount)

    def charge_interest(self, state: State, rule: str = "interest") -> None:
        """Everyone pays their interest. Whatever they cannot pay is added to their debt."""
        for seat in filter(self.interest, state.seats):
            due = self.interest(seat)
            if paid := max(0, min(due, getattr(state, self.unit)[seat])):
                state.pay(seat, BANK, paid, rule, self.unit)
                state.record(rule, Banked(seat, "pays interest of", paid, self.unit))
            if due > paid:
                self._owe(state, Banked(seat, "falls behind by", due - paid, self.unit), due - paid, rule)

    def _owe(self, state: State, event: Banked, more: int, rule: str) -> None:
        self.owed[event.seat] = self.debt(event.seat) + more
        state.record(rule, event)


@cache
def _topic(name: str, rule: str, unit: str, prompt: str, tip: str) -> Topic:
    return Topic(name, rule, prompt, unit=unit, tip=tip)
