"""The stored results of a game's lab questions, and the run that brings them up to date."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import isfinite
from pathlib import Path
from typing import NamedTuple

from ...balance.experiment import Experiment
from ...balance.job import Job, Trial, failure_notice
from ...balance.measures import METRICS
from ...balance.statistics import LEVEL, UNKNOWN, Estimate, widened
from ...balance.workers import Workers
from ...bots.strategy import usual_bots
from ...catalogue import find_game
from ...engine import HomegamesError
from ...engine.configuring import configure
from . import learned
from .hypotheses import SEED, Case, cases_of, playthroughs, questions_of
from .store import Entry, store, stored

PROFILE = "profile"
PROFILE_GAMES = 400
PROFILE_MEASURES = (
    "seat_advantage", "first_seat", "median_rounds", "decisions",
    "lead_changes", "halfway_leader_wins", "drama", "ties", "capped",
)  # fmt: skip


class Task(NamedTuple):
    """Something that is stored under a key, for as long as its fingerprint holds."""

    key: str
    fingerprint: Callable[[], str]
    play: Callable[[Job], Entry]


def judged(name: str, folder: Path | None = None) -> dict[str, Entry]:
    """What is stored, with each verdict given afresh on its estimate."""
    entries = stored(name, folder)
    for number, _ in enumerate(questions_of(name), start=1):
        for case in cases_of(name, number, folder):
            if entry := entries.get(case.key):
                entry["verdict"] = case.claim.verdict(estimate_of(entry["estimate"]))
    return entries


def level_of(case: Case, cases: list[Case]) -> float:
    """The varied cases' intervals are widened to hold together."""
    return widened(LEVEL, len(cases) - 1) if case.varied else LEVEL


def summary(case: Case, level: float, trial: Trial) -> Entry:
    estimate = case.estimate(trial, level)
    return {
        "verdict": case.claim.verdict(estimate),
        "estimate": _plain(estimate),
        "seed": case.seed,
        "games": len(trial.outcomes),
    }


def _plain(estimate: Estimate) -> list[float | None]:
    return [round(number, 6) if isfinite(number) else None for number in estimate]


def estimate_of(numbers: list[float | None]) -> Estimate:
    return Estimate(
        *(blank if number is None else number for number, blank in zip(numbers, UNKNOWN, strict=True))
    )


def _usual_table(name: str) -> Experiment:
    definition = find_game(name)
    return Experiment(configure(definition, 4), tuple(usual_bots(definition, 4)), SEED)


def profile_task(name: str) -> Task:
    """The metrics on which the games are compared: four sensible bots, and the default settings."""
    experiment = replace(_usual_table(name), detail=True)

    def measured(job: Job) -> Entry:
        job.run(trial := Trial({"": experiment}, PROFILE_GAMES))
        measures = {one: _plain(METRICS[one].estimate(trial.blocks(""))) for one in PROFILE_MEASURES}
        return {"measures": measures, "seed": SEED, "games": len(trial.outcomes)}

    return Task(PROFILE, lambda: playthroughs([experiment], [PROFILE_GAMES, PROFILE_MEASURES]), measured)


def _tried(case: Case, level: float, job: Job) -> Entry:
    job.run(trial := case.trial())
    return summary(case, level, trial)


def tasks_of(name: str, folder: Path | None = None) -> Iterator[Task]:
    """The cases are drawn up only once the bot has been learned, since they seat it."""
    yield profile_task(name)
    table, effort = _usual_table(name), [learned.GAMES, learned.MOST_HABITS]
    yield Task(learned.LEARNED, lambda: playthroughs([table], [*effort]), partial(learned.learn, table=table))
    for number, _ in enumerate(questions_of(name), start=1):
        for case in (cases := cases_of(name, number, folder)):
            yield Task(case.key, case.fingerprint, partial(_tried, case, level_of(case, cases)))


def is_fresh(task: Task, entries: dict[str, Entry]) -> bool:
    return task.key in entries and entries[task.key].get("fingerprint") == task.fingerprint()


def regenerate(
    name: str,
    folder: Path | None = None,
    jobs: int | None = None,
    watch: Callable[[str, Job], None] | None = None,
) -> bool:
    """Play what is missing or stale, and store each case as it ends. Says whether it got to the end."""
    entries, keys = judged(name, folder), []
    for task in tasks_of(name, folder):
        keys.append(task.key)
        if is_fresh(task, entries):
            continue
        entry = task.play(job := Job(Workers(jobs), watch and partial(watch, task.key)))
        if job.cancelled:
            return False
        if job.failures:
            raise HomegamesError(f"{name}, {task.key}: {failure_notice(job.failures)}")
        entries[task.key] = entry | {"fingerprint": task.fingerprint()}
        store(name, folder, entries)
    store(name, folder, {key: entries[key] for key in keys})
    return True
