"""An experiment with something changed, to play on the same seeds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ..engine import Bot, Definition, Game
from ..engine.configuring import configure, find_setting
from ..engine.definition import Tables
from ..engine.settings import Setting, Value
from ..engine.wording import listed
from ..tables.changes import Edits
from .arguments import Data, able_to_go_on
from .experiment import Experiment, Probe
from .measures import Metric

FEW_EDITS = 3  # So many changed cells are named.


def varied(
    base: Experiment,
    metrics: Sequence[Metric],
    settings: Mapping[str, object] | None = None,
    *,
    definition: Definition | None = None,
    data: Data = None,
    bots: tuple[Bot, ...] | None = None,
) -> Experiment:
    """It keeps as much of each game as these metrics need."""
    usual, seated = base.configuration, bots or base.bots
    rules = definition or usual.definition
    tables = data or (usual.tables if rules.tables is usual.definition.tables else None)
    configuration = configure(rules, len(seated), {**changed_settings(base), **(settings or {})}, tables)
    probes = [metric.probe(seated) for metric in metrics if metric.probe]
    detail, probe = any(metric.detail for metric in metrics), partial(_all_of, probes) if probes else None
    return able_to_go_on(replace(base, configuration=configuration, bots=seated, detail=detail, probe=probe))


def _all_of(probes: Sequence[Probe], game: Game) -> dict[Any, Any]:
    return {key: value for probe in probes for key, value in probe(game).items()}


def difference(before: Experiment, after: Experiment) -> str:
    """What was changed, in words: nothing if they are the same game."""
    old, new = before.configuration, after.configuration
    if new.definition.identity != old.definition.identity:
        return f"the variant {new.definition.name}"
    settings = {
        name: value for name, value in new.setting_values.items() if value != old.setting_values[name]
    }
    return listed(filter(None, [settings_text(settings), edits_text(old.tables, new.tables)]))


def edits_text(old: Tables, new: Tables) -> str:
    if old.rows == new.rows:
        return ""
    edits = Edits(old.rows, new.rows)
    if len(edits.changes) > FEW_EDITS or not all(change.column for change in edits.changes):
        return "the edited tables"
    return listed("{1}'s {2}".format(*edits.words(change)) for change in edits.changes)


def setting_of(base: Experiment, name: str) -> Setting:
    """A setting or a cell, whose default is its value in this experiment."""
    found = find_setting(base.definition, name, base.configuration.tables)
    return replace(found, default=base.configuration.setting_values.get(name, found.default))


def changed_settings(base: Experiment) -> dict[str, Value]:
    """Those that are not at their defaults."""
    settings, present = base.configuration.definition.settings, base.configuration.setting_values
    return {name: value for name, value in present.items() if value != settings[name].default}


def alternatives(base: Experiment, names: Iterable[str]) -> list[tuple[str, Value]]:
    """Each of those settings with each of its other choices, or the ends of its range."""
    return [(name, value) for name in names for value in setting_of(base, name).alternatives]


def resized(bots: tuple[Bot, ...], players: int) -> tuple[Bot, ...]:
    """The last bots leave the table, or the last one fills the new seats."""
    return (bots + bots[-1:] * players)[:players]


def settings_text(settings: Mapping[str, object]) -> str:
    return listed(f"{name} = {value}" for name, value in settings.items())
