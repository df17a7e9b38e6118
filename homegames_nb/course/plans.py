"""What a lesson is made of: positions to play, exercises, and charts."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module

from ..analysis.predictions import Prediction
from ..engine import Game
from ..engine.answers import whole
from ..engine.errors import HomegamesError
from ..engine.record import HUMAN
from .exercises import Exercise

LESSONS = range(1, 11)


@dataclass(frozen=True, kw_only=True)
class Position:
    """A table to sit down at. `game` makes it, always the same; `summary` is the rules that it needs, in Markdown."""

    game: Callable[[], Game]
    seats: Sequence[str]
    summary: str
    for_a_class: bool = False  # Whether it is offered as a room, with a student in every seat.

    @property
    def people(self) -> list[int]:
        """The seats that no bot holds."""
        return [seat for seat, player in enumerate(self.seats) if player == HUMAN]


@dataclass(frozen=True)
class Chart:
    """A prediction for one of the lesson's positions, beside the bots' play and people's.

    The bots play `games` fresh deals, with `sensible` in the people's seats.
    """

    prediction: Prediction
    position: str
    games: int = 30


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """Hand-ins refer to its positions and exercises by name, so a name is never changed or reused."""

    number: int
    title: str
    revision: int = 1  # Goes up whenever a position or a right answer changes.
    positions: Mapping[str, Position]
    exercises: Mapping[str, Exercise]
    charts: Mapping[str, Chart]


def find_lesson(number: object) -> Lesson:
    if whole(number) not in LESSONS:
        raise HomegamesError(f"The lessons are numbered 1 to {LESSONS[-1]}, and there is no {number!r}.")
    lesson: Lesson = import_module(f"{__package__}.lessons.lesson_{number:02}").LESSON
    return lesson
