"""Mark one hand-in. Its answers are judged afresh, and nothing in it is trusted or run."""

from __future__ import annotations

import warnings
from dataclasses import dataclass, field

from ..engine import Game, HomegamesError
from ..engine.answers import spelled
from ..saves import DivergenceWarning, from_bytes
from .handins import Attempt, HandIn
from .plans import Lesson, Position, find_lesson


@dataclass
class Marked:
    """`work` is None if the file could not be read. `games` has those played as the lesson set them."""

    file: str
    work: HandIn | None = None
    marks: dict[str, bool] = field(default_factory=dict)
    games: dict[str, Game] = field(default_factory=dict)
    moves: int = 0
    flags: list[str] = field(default_factory=list)

    def attempt(self, exercise: str) -> Attempt:
        return self.work.answers.get(exercise, Attempt()) if self.work else Attempt()


def mark(file: str, work: HandIn) -> Marked:
    lesson, marked = find_lesson(work.lesson), Marked(file, work)
    if not work.name.strip():
        marked.flags.append("no name")
    for name, exercise in lesson.exercises.items():
        if exercise.graded:
            try:
                marked.marks[name] = bool(exercise.judge(marked.attempt(name).answer).right)
            except HomegamesError:
                marked.marks[name] = False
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
    marked.flags += [f"{name}: {one}" for one in (*differences, *filter(helps.get, helps))]
    marked.moves += sum(seat in position.people for seat, _ in game.answers[start.step :])
    if not differences:
        marked.games[name] = game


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
