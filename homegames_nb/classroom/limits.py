"""How much one device may ask of the server. docs/classroom.md states the limits."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil

from .state import Refusal

MOST_KEPT = 10_000  # Addresses or seats whose allowances are remembered.
MOST_POLLS = 4
BURST, EACH_SECOND = 200, 25  # Requests.

Clock = Callable[[], float]


class Allowances:
    """Each holder may do so many things at once, and after those one more every so many seconds."""

    def __init__(self, burst: int, seconds_each: float, clock: Clock) -> None:
        self._burst, self._seconds_each, self._clock = burst, seconds_each, clock
        self._whole_at: dict[str, float] = {}

    def wait(self, holder: str) -> float:
        return self._whole_at.get(holder, 0) - (self._burst - 1) * self._seconds_each - self._clock() - 1e-9

    def spend(self, holder: str) -> None:
        if len(self._whole_at) > MOST_KEPT:
            self._whole_at.clear()
        self._whole_at[holder] = max(self._whole_at.get(holder, 0), self._clock()) + self._seconds_each


class Guesses:
    """Limits wrong codes, from each address and from all together. Right ones cost nothing.

    While an allowance is spent even a right code must wait, or the limit would not slow a guesser. A link's key
    and a seat's secret are too long to guess, so they are neither counted nor held up.
    """

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._everyone, self._by_address = Allowances(600, 0.5, clock), Allowances(100, 2, clock)

    def check(self, address: str) -> None:
        if (wait := max(self._everyone.wait(""), self._by_address.wait(address))) > 0:
            raise Refusal(
                f"Too many wrong codes have been tried. Use the link or the QR code, or wait {ceil(wait)} s.",
                429,
            )

    def missed(self, address: str) -> None:
        self._everyone.spend("")
        self._by_address.spend(address)


class Traffic:
    """Limits each seat's requests, and how many of them may wait for news at once."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._requests = Allowances(BURST, 1 / EACH_SECOND, clock)
        self._polls: Counter[str] = Counter()

    def count(self, secret: str) -> None:
        if self._requests.wait(secret) > 0:
            raise Refusal(f"A seat may send {EACH_SECOND} requests a second. Wait a moment.", 429)
        self._requests.spend(secret)

    @contextmanager
    def polling(self, secret: str) -> Iterator[None]:
        if self._polls[secret] >= MOST_POLLS:
            raise Refusal(f"This seat is open on {MOST_POLLS} pages already. Close one.", 429)
        self._polls[secret] += 1
        try:
            yield
        finally:
            self._polls -= Counter([secret])
