"""What a lesson is made of: positions to play, exercises, and charts."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from os import PathLike
from pathlib import Path

from ..analysis.predictions import Prediction
from ..bots import best_bot, find_bot
from ..engine import Game
from ..engine.answers import whole
from ..engine.errors import HomegamesError, look_up
from ..engine.own_files import is_a_file, things_in
from ..engine.playing import play_on
from ..engine.record import HUMAN
from ..engine.wording import listed, titled
from .exercises import Exercise

LESSONS = range(1, 11)
NAME = r"\w+([ -]\w+)*"  # Of a lesson and of its parts, since files are named after them.
LONGEST_NAME = 50


@dataclass(frozen=True, kw_only=True)
class Position:
    """A table to sit down at. `game` makes it, always the same; `summary` is the rules that it needs, in Markdown.

    `lens` names the formula or the graph that is open beside the board, or a tab such as "Economy".
    """

    game: Callable[[], Game]
    seats: Sequence[str]
    summary: str
    lens: str = ""

    @property
    def people(self) -> list[int]:
        """The seats that no bot holds."""
        return [seat for seat, player in enumerate(self.seats) if player == HUMAN]


def played_until(game: Game, topic: str, *, seat: int = 0, round: int = 0, bot: str = "") -> Game:
    """Let bots play the game until that seat is asked about the topic, in that round or a later one."""
    bots = [find_bot(game.definition, bot or best_bot(game.definition))] * game.players
    topics: dict[str, None] = {}
    while True:
        asked = [str(one.topic) for one in game.decisions if one.seat == seat]
        if game.round >= round and topic in asked:
            break
        topics |= dict.fromkeys(asked)
        if game.result:
            raise HomegamesError(
                f"The game ended in round {game.round}, and seat {seat} was not asked {topic!r} from round {round} on. "
                f"It was asked {listed(topics)}."
            )
        play_on(game, bots, moves=1)
    return game


@dataclass(frozen=True)
class Chart:
    """A prediction for one of the lesson's positions, beside the bots' play and people's.

    The bots play so many whole `games` with that position's settings, with `sensible` in the people's seats.
    """

    prediction: Prediction
    position: str
    games: int = 30


@dataclass(frozen=True, kw_only=True, eq=False)
class Lesson:
    """Hand-ins refer to it, its positions and its exercises by name, so keep those once students have begun.

    Raise `revision` whenever a position or a right answer changes. Work begun before is then flagged.
    """

    name: str | int  # The course's own have numbers.
    title: str
    revision: int = 1
    positions: Mapping[str, Position] = field(default_factory=dict)
    exercises: Mapping[str, Exercise] = field(default_factory=dict)
    charts: Mapping[str, Chart] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in (str(self.name), *self.positions, *self.exercises, *self.charts):
            if not (isinstance(name, str) and len(name) <= LONGEST_NAME and re.fullmatch(NAME, name)):
                raise HomegamesError(
                    f"Name a lesson and its parts with up to {LONGEST_NAME} letters, digits and _, not {name!r}."
                )
        for chart in self.charts.values():
            look_up("position", chart.position, self.positions)

    @property
    def heading(self) -> str:
        return f"Lesson {self.name}. {self.title}" if isinstance(self.name, int) else self.title

    def title_of(self, exercise: str) -> str:
        return self.exercises[exercise].title or titled(exercise)


def find_lesson(which: object) -> Lesson:
    """One of the course's by its number, or the one in a file. Never give it a name that a hand-in holds."""
    if isinstance(which, Lesson):
        return which
    if isinstance(which, str | PathLike) and is_a_file(which):
        if (own := lesson_in(which)) is None:
            raise HomegamesError(f"{Path(which).name} defines no lesson. Write LESSON = Lesson(...) in it.")
        return own
    if whole(which) not in LESSONS:
        raise HomegamesError(
            f"The lessons are numbered 1 to {LESSONS[-1]}, and there is no {which!r}. "
            "For one of your own, give its .py file."
        )
    lesson: Lesson = import_module(f"{__package__}.lessons.lesson_{whole(which):02}").LESSON
    return lesson


def lesson_in(file: str | PathLike[str]) -> Lesson | None:
    """The last in the file, which is run afresh since its game may have changed."""
    found = [one for one in things_in(file, afresh=True)[1].values() if isinstance(one, Lesson)]
    if found and not isinstance(found[-1].name, str):
        raise HomegamesError(
            f'Numbers are for the course\'s lessons. Give the one in {Path(file).name} a name, as in name="my lesson".'
        )
    return found[-1] if found else None
