"""Mark one hand-in. Its answers are judged afresh, and nothing in it is trusted or run."""

from __future__ import annotations

import warnings
from dataclasses import dataclass, field

from ..controller.seating import tidy_name
from ..engine import Game, HomegamesError
from ..engine.answers import spelled
from ..saves import DivergenceWarning, from_bytes
from .arithmetic import TwoReadings
from .exercises import Exercise, Mark
from .handins import Attempt, HandIn
from .plans import Lesson, Position

CHANGED = "its lesson has changed since it was begun, so check the marks"
RIGHT, WRONG, UNANSWERED = "right", "wrong", "unanswered"
TWO_WAYS, UNREADABLE = "It can be read two ways", "It cannot be read"


def judged(exercise: Exercise, answer: object) -> Mark | None:
    """None if there is no answer. One that cannot be read is wrong, and its mark says why."""
    if answer is None:
        return None
    try:
        return exercise.judge(answer)
    except HomegamesError as error:
        return Mark(False, str(error), TWO_WAYS if isinstance(error, TwoReadings) else UNREADABLE)


@dataclass
class Marked:
    """`work` and `lesson` are None if the file could not be marked."""

    file: str
    work: HandIn | None = None
    lesson: Lesson | None = None
    marks: dict[str, Mark | None] = field(default_factory=dict)  # For each exercise that has a right answer.
    games: dict[str, Game] = field(default_factory=dict)  # By position.
    as_set: set[str] = field(default_factory=set)  # The positions that were played as the lesson set them.
    moves: int = 0
    bot_moves: int = 0  # That a bot made for the student.
    arrived: float = 0  # The file's own time.
    flags: list[str] = field(default_factory=list)

    @property
    def student(self) -> str:
        return tidy_name(self.work.name) if self.work else ""

    @property
    def score(self) -> int:
        return len(self.exercises(RIGHT))

    def exercises(self, state: str) -> list[str]:
        """Those that are RIGHT, WRONG or UNANSWERED."""
        states = {
            name: UNANSWERED if one is None else RIGHT if one.right else WRONG
            for name, one in self.marks.items()
        }
        return [name for name in states if states[name] == state]

    def attempt(self, exercise: str) -> Attempt:
        return self.work.attempt(exercise) if self.work else Attempt()

    @property
    def recency(self) -> tuple[float, ...]:
        """The later of two hand-ins has more. One that does not say when it was changed goes by the work in it."""
        assert self.work is not None
        effort = (
            self.moves + self.bot_moves + sum(one.tries + one.hints for one in self.work.answers.values())
        )
        return self.work.changed, effort, self.arrived


def mark(file: str, work: HandIn, lesson: Lesson) -> Marked:
    marked = Marked(file, work, lesson)
    if not marked.student:
        marked.flags.append("no name")
    if work.revision != lesson.revision:
        marked.flags.append(CHANGED)
    for name, exercise in lesson.exercises.items():
        if exercise.graded:
            marked.marks[name] = found = judged(exercise, marked.attempt(name).answer)
            if found and found.mistake == TWO_WAYS:
                marked.flags.append(f"{name}: can be read two ways, so look at it")
    for name in lesson.positions:
        if name in work.games:
            _add_game(marked, lesson, name, work.games[name])
    return marked


def _add_game(marked: Marked, lesson: Lesson, name: str, saved: bytes) -> None:
    position = lesson.positions[name]
    start = position.game()
    try:
        with warnings.catch_warnings(action="ignore", category=DivergenceWarning):
            game = from_bytes(saved, f"its game {name!r}", start.definition)
    except HomegamesError as error:
        marked.flags.append(f"unreadable: {error}")
        return
    if not isinstance(game, Game):
        marked.flags.append(f"{name}: its game cannot be played by today's rules")
        return
    differences = _differences(game, start, position)
    helps = {"used undo": game.sitting.used_undo, "looked at the open table": game.sitting.used_open_table}
    blamed = [] if CHANGED in marked.flags else differences
    marked.flags += [f"{name}: {one}" for one in (*blamed, *filter(helps.get, helps))]
    steps = {
        step for step, (seat, _) in enumerate(game.answers) if seat in position.people and step >= start.step
    }
    marked.moves += len(steps.difference(game.asides.by_bot, game.asides.unasked))
    marked.bot_moves += len(steps.intersection(game.asides.by_bot))
    marked.games[name] = game
    if not differences:
        marked.as_set.add(name)


def _differences(game: Game, start: Game, position: Position) -> list[str]:
    changed = [f"{name} = {value}" for name, value in game.settings.items() if value != start.settings[name]]
    same_start = (game.seed, game.players, game.origin and game.origin.state) == (
        start.seed,
        start.players,
        start.origin and start.origin.state,
    )
    checks = {
        f"changed settings ({', '.join(changed)})": bool(changed),
        "changed tables": game.configuration.tables.rows != start.configuration.tables.rows,
        "not the lesson's position": not same_start
        or spelled(game.answers[: start.step]) != spelled(start.answers),
        "changed seats": [seat.player for seat in game.sitting.seats] != list(position.seats),
        "edited, or saved under other rules": game.divergence is not None,
    }
    return [words for words, found in checks.items() if found]
