"""Seeded chance whose whole state is one integer, so that copying a game is cheap.

The generator is Knuth's 64-bit linear congruential one, read from its top bits, and seeds are scrambled
with SplitMix64. Saved games replay through it, so its output must never change.
"""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from functools import lru_cache
from typing import Any, Protocol, Self, TypeVar
from zlib import crc32

from .errors import HomegamesError

T = TypeVar("T")

MASK = 2**64 - 1
MULTIPLIER = 6364136223846793005
INCREMENT = 1442695040888963407
_GOLDEN = 0x9E3779B97F4A7C15


class Random(Protocol):
    """A `Chance` or a `random.Random`."""

    def random(self) -> float: ...


def scramble(key: int, index: int) -> int:
    """The `index`th of a family of unrelated 64-bit numbers."""
    z = (key + (index + 1) * _GOLDEN) & MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MASK
    return z ^ (z >> 31)


def stream(seed: int, name: str) -> int:
    """The starting state of a game's stream of that name."""
    return scramble(_root(seed), crc32(name.encode()))


@lru_cache(maxsize=1)  # A set-up asks for several streams of one seed.
def _root(seed: int) -> int:
    return scramble(seed, 0)


# Random words from which `Game.chance_for` makes a bot's stream: a look-up is cheaper than scrambling.
BY_STEP, BY_PAGE, BY_SEAT = ([scramble(table, index) for index in range(256)] for table in (1, 2, 3))


def shuffled(items: Sequence[T], rng: Random) -> list[T]:
    """The items in a random order."""
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = int(rng.random() * (last + 1))
        order[last], order[other] = order[other], order[last]
    return order


class Chance:
    """One stream of chance. Its methods mean what those of `random.Random` do."""

    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state

    def random(self) -> float:
        self.state = state = (self.state * MULTIPLIER + INCREMENT) & MASK
        return (state >> 11) * 2.0**-53

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        return self.choice(range(start) if stop is None else range(start, stop, step))

    def randint(self, low: int, high: int) -> int:
        return self.choice(range(low, high + 1))

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        items[:] = shuffled(items, self)

    def sample(self, items: Sequence[T], k: int) -> list[T]:
        if not 0 <= k <= len(items):
            raise ValueError(f"Cannot take {k} of {len(items)} items.")
        return shuffled(items, self)[:k]

    def copy(self) -> Self:
        return type(self)(self.state)

    def masked(self, seat: int) -> Self:
        """What a seat knows of the future: nothing."""
        return type(self)(0)

    def reseed(self, state: int) -> None:
        self.state = state

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chance) and self.state == other.state

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class Dice(Chance):
    """Dice with a stream of their own. Tests and lessons can script the next faces."""

    __slots__ = ("scripted",)

    def __init__(self, state: int, scripted: tuple[int, ...] = ()) -> None:
        self.state = state
        self.scripted = scripted

    def script(self, *faces: int) -> None:
        """Make these faces come up next, in order. Chance takes over after them."""
        self.scripted += faces

    def roll(self, sides: int = 6) -> int:
        if not self.scripted:
            return int(self.random() * sides) + 1
        face, self.scripted = self.scripted[0], self.scripted[1:]
        if not 1 <= face <= sides:
            raise HomegamesError(f"A die with {sides} sides cannot show the scripted {face}.")
        return face

    def copy(self) -> Self:
        return type(self)(self.state, self.scripted)

    def reseed(self, state: int) -> None:
        self.state, self.scripted = state, ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and (self.state, self.scripted) == (other.state, other.scripted)
