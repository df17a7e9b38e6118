"""The stored results of a game's lab questions, and the run that brings them up to date."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from functools import partial
from math import isfinite
from pathlib import Path
from typing import Any, NamedTuple

from ...balance.experiment import Experiment
from ...balance.job import Job, Trial, failure_notice
from ...balance.measures import METRICS
from ...balance.statistics import LEVEL, UNKNOWN, Estimate, widened
from ...balance.workers import Workers
from ...bots.strategy import usual_bots
from ...catalogue import find_game
from ...engine import HomegamesError
from ...engine.bundled import DATA
from ...engine.configuring import configure
from ...saves.document import parse
from ...saves.files import read_bounded, write_atomically
from .hypotheses import SEED, Case, cases_of, playthroughs, questions_of

FORMAT, VERSION = "homegames set of verdicts", 1
PROFILE = "profile"
PROFILE_GAMES = 400
PROFILE_MEASURES = (
    "seat_advantage", "first_seat", "median_rounds", "decisions",
    "lead_changes", "halfway_leader_wins", "drama", "ties", "capped",
)  # fmt: skip

Entry = dict[str, Any]


class Task(NamedTuple):
    """Something that is stored under a key, for as long as its fingerprint holds."""

    key: str
    fingerprint: Callable[[], str]
    trial: Callable[[], Trial]
    summary: Callable[[Trial], Entry]


def path_of(name: str, folder: Path | None = None) -> Path:
    return folder / f"{name}.json" if folder else DATA / name / "verdicts.json"


def stored(name: str, folder: Path | None = None) -> dict[str, Entry]:
    if not (path := path_of(name, folder)).exists():
        return {}
    entries: dict[str, Entry] = parse(read_bounded(path), path.name, FORMAT, VERSION).get("results", {})
    return entries


def judged(name: str, folder: Path | None = None) -> dict[str, Entry]:
    """What is stored, with each verdict given afresh on its estimate."""
    entries = stored(name, folder)
    for number, _ in enumerate(questions_of(name), start=1):
        for case in cases_of(name, number):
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


def profile_task(name: str) -> Task:
    """The metrics on which the games are compared: four sensible bots, and the default settings."""
    definition = find_game(name)
    experiment = Experiment(configure(definition, 4), tuple(usual_bots(definition, 4)), SEED, detail=True)

    def measured(trial: Trial) -> Entry:
        measures = {one: _plain(METRICS[one].estimate(trial.blocks(""))) for one in PROFILE_MEASURES}
        return {"measures": measures, "seed": SEED, "games": len(trial.outcomes)}

    trial = partial(Trial, {"": experiment}, PROFILE_GAMES)
    return Task(
        PROFILE, lambda: playthroughs([experiment], [PROFILE_GAMES, PROFILE_MEASURES]), trial, measured
    )


def tasks_of(name: str) -> Iterator[Task]:
    yield profile_task(name)
    for number, _ in enumerate(questions_of(name), start=1):
        for case in (cases := cases_of(name, number)):
            yield Task(case.key, case.fingerprint, case.trial, partial(summary, case, level_of(case, cases)))


def is_fresh(task: Task, entries: dict[str, Entry]) -> bool:
    return task.key in entries and entries[task.key].get("fingerprint") == task.fingerprint()


def regenerate(
    name: str,
    folder: Path | None = None,
    jobs: int | None = None,
    watch: Callable[[str, Job], None] | None = None,
) -> bool:
    """Play what is missing or stale, and store each case as it ends. Says whether it got to the end."""
    tasks, entries = list(tasks_of(name)), judged(name, folder)
    for task in tasks:
        if is_fresh(task, entries):
            continue
        job = Job(Workers(jobs), watch and partial(watch, task.key))
        job.run(trial := task.trial())
        if job.cancelled:
            return False
        if job.failures:
            raise HomegamesError(f"{name}, {task.key}: {failure_notice(job.failures)}")
        entries[task.key] = task.summary(trial) | {"fingerprint": task.fingerprint()}
        lines = [
            f"{json.dumps(one.key)}: {json.dumps(entries[one.key])}" for one in tasks if one.key in entries
        ]
        body = ",\n".join(lines)
        write_atomically(
            path_of(name, folder),
            f'{{"format": "{FORMAT}", "version": {VERSION}, "results": {{\n{body}\n}}}}\n'.encode(),
        )
    return True
