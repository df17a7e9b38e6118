"""A sum of floats that is the same on every version of Python.

From 3.12 the built-in `sum` corrects for rounding, so a bot that compares sums could break a near tie the other way
and play another game from the same seed. Rules and bots add floats with `add_up`.
"""

import sys
from collections.abc import Callable, Iterable
from functools import reduce
from operator import add


def _left_to_right(numbers: Iterable[float], start: float = 0) -> float:
    return reduce(add, numbers, start)


add_up: Callable[..., float] = _left_to_right if sys.version_info >= (3, 12) else sum
