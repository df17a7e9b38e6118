"""The quick way to carry out a turn that has been planned."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from .state import Street
from .turns import take_turn


def follow(street: Street, seat: int, answers: Iterable[Any]) -> None:
    """Carry out a plan that has been accepted. Unlike `carry_out` it lists no moves, which are the dear part."""
    steps = take_turn(street, seat, lambda street, seat: [])
    with suppress(StopIteration):
        for answer in (None, *answers):
            steps.send(answer)
