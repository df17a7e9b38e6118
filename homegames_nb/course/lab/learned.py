"""A game's learned bot: `sensible` with the habits that were found to help it, stored as plain data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ...balance.experiment import Experiment
from ...balance.job import Job
from ...balance.learning import Learning
from ...bots.habits import Condition, Habit, Number, habitual
from ...engine import Bot
from ...engine.playing import bot_name

LEARNED = "learned"  # Its key among the stored results.
GAMES, MOST_HABITS = 300, 2


def learn(job: Job, table: Experiment) -> dict[str, Any]:
    learning = Learning(job, table, table.bots[0])
    learning.search(GAMES, MOST_HABITS)
    return {"habits": list(map(_plain, learning.bot.habits)), "found": learning.headline, "games": job.done}


def _plain(habit: Habit) -> list[Any]:
    when = habit.when
    condition = [*when.number, when.at_least, when.threshold] if isinstance(when, Condition) else []
    return [str(habit.path), habit.verb, habit.name, habit.by, *condition]


def habits_in(entries: Mapping[str, Mapping[str, Any]]) -> list[Habit]:
    return [
        Habit(path, verb, name, by, Condition(Number(*when[:2]), *when[2:]) if when else None)
        for path, verb, name, by, *when in entries.get(LEARNED, {}).get("habits", ())
    ]


def taught(bots: Sequence[Bot], sensible: Bot, habits: Sequence[Habit]) -> tuple[Bot, ...]:
    """Every `sensible` bot takes on the habits, or else the last seat's does. Each keeps its name, for the measure."""
    pupil = sensible if sensible in bots else bots[-1]
    learned = habitual(pupil, habits, bot_name(pupil))
    return tuple(learned if bot is pupil else bot for bot in bots)
