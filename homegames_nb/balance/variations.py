"""An experiment with something changed, to play on the same seeds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ..engine import Bot, Definition
from ..engine.configuring import configure
from ..engine.settings import Setting, Value, setting_named
from ..engine.wording import listed
from .arguments import Data
from .experiment import Experiment
from .measures import Metric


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
    return Experiment(configuration, seated, base.seed, any(metric.detail for metric in metrics))


def difference(before: Experiment, after: Experiment) -> str:
    """What was changed, in words: nothing if they are the same game."""
    old, new = before.configuration, after.configuration
    if new.definition.identity != old.definition.identity:
        return f"the variant {new.definition.name}"
    settings = {
        name: value for name, value in new.setting_values.items() if value != old.setting_values[name]
    }
    return listed(
        filter(None, [settings_text(settings), "the edited tables" * (new.tables.rows != old.tables.rows)])
    )


def setting_of(base: Experiment, name: str) -> Setting:
    return setting_named(base.configuration.definition.settings_class, name)


def changed_settings(base: Experiment) -> dict[str, Value]:
    """Those that are not at their defaults."""
    settings, present = base.configuration.definition.settings, base.configuration.setting_values
    return {name: value for name, value in present.items() if value != settings[name].default}


def alternatives(base: Experiment, names: Iterable[str]) -> list[tuple[str, Value]]:
    """Each of those settings with each of its other choices, or the ends of its range."""
    settings, present = [setting_of(base, name) for name in names], base.configuration.setting_values
    return [
        (one.name, value)
        for one in settings
        for value in replace(one, default=present[one.name]).alternatives
    ]


def resized(bots: tuple[Bot, ...], players: int) -> tuple[Bot, ...]:
    """The last bots leave the table, or the last one fills the new seats."""
    return (bots + bots[-1:] * players)[:players]


def settings_text(settings: Mapping[str, object]) -> str:
    return listed(f"{name} = {value}" for name, value in settings.items())
