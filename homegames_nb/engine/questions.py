"""Ways of asking in which the engine builds the decisions itself, and builds them again after a redeal."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Any, Generic, TypeVar

from .decisions import Decision

A = TypeVar("A")


class Sealed(Generic[A]):
    """Ask several seats at once. They answer in any order, and the rules get nothing until all have.

    `ask(seat)` makes each seat's decision. Awaiting gives the answers by seat, in the order of `seats`.
    """

    __slots__ = ("ask", "seats")

    def __init__(self, seats: Iterable[int], ask: Callable[[int], Decision[A]]) -> None:
        self.seats: Sequence[int] = seats if type(seats) is range else tuple(seats)
        self.ask = ask

    def __await__(self) -> Generator[Any, dict[int, A], dict[int, A]]:
        return (yield self) if self.seats else {}


class Privately(Generic[A]):
    """Ask one seat a decision, `ask(*arguments)`, whose options depend on cards that others cannot see."""

    __slots__ = ("arguments", "ask")

    def __init__(self, ask: Callable[..., Decision[A]], *arguments: Any) -> None:
        self.ask = ask
        self.arguments = arguments

    def __await__(self) -> Generator[Any, A, A]:
        return (yield self)
