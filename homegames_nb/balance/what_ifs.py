"""Changes that can be laid over a forecast, and those of them that need no code."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, replace
from typing import Any

from ..engine import BANK, Definition, HomegamesError, State
from ..engine.errors import look_up
from ..engine.set_up import Configuration
from ..engine.settings import Setting, Value
from ..engine.state import described
from .arguments import checked_count
from .experiment import Experiment
from .variations import difference, varied

Shock = Callable[[Any], object]
WhatIf = str | Mapping[str, object] | Definition | Shock

FACTORS = {"doubles": 2, "halves": 0.5}


def what_ifs(configuration: Configuration) -> dict[str, Mapping[str, object] | Shock]:
    """By their words: each number that a series shows, and everyone's money, doubled or halved; and other settings."""
    definition = configuration.definition
    numeric = {one.name for one in fields(definition.state) if one.type in (int, float, "int", "float")}
    series = [one for one in definition.series if one.market or not definition.home]  # Ours keep tallies too.
    shown = {one.name: one.field or one.name for one in series if one.field or one.name in numeric}
    shown |= {f"everyone's {'stock of ' * unit.endswith('s')}{unit}": unit for unit in definition.currencies}
    shocks = {
        f"{name} {verb}": _scaling(field, factor, f"{name} {verb}.", paid=field in definition.currencies)
        for name, field in shown.items()
        for verb, factor in FACTORS.items()
    }
    present = configuration.setting_values
    settings = [
        (name, value) for name, one in definition.settings.items() for value in _others(one, present[name])
    ]
    return {**shocks, **{f"{name} = {value}": {name: value} for name, value in settings}}


def _others(setting: Setting, present: Value) -> Iterator[Value]:
    if isinstance(present, bool | str) or not present:
        yield from replace(setting, default=present).alternatives
        return
    scaled = (
        type(present)(min(max(present * factor, setting.low), setting.high)) for factor in FACTORS.values()
    )
    yield from (value for value in scaled if value != present)


def _scaling(field: str, factor: float, words: str, *, paid: bool) -> Shock:
    def scaled(value: Any) -> Any:
        return [*map(scaled, value)] if isinstance(value, list) else type(value)(value * factor)

    def shock(state: State) -> None:
        value = getattr(state, field)
        if not paid:
            setattr(state, field, scaled(value))
            return
        for seat in state.seats:
            gain = scaled(value[seat]) - value[seat]
            source, target = (BANK, seat) if gain > 0 else (seat, BANK)
            state.pay(source, target, abs(gain), "shock", field, secret=True)

    shock.__doc__ = words
    return shock


def changed(base: Experiment, what_if: WhatIf, at: int | None) -> tuple[Experiment, str]:
    """The experiment with that change, and its words. A shock strikes as round `at` begins: by default, the next."""
    definition = base.definition
    change = (
        look_up("what-if", what_if, what_ifs(base.configuration)) if isinstance(what_if, str) else what_if
    )
    if callable(change):
        now = base.start.game.round if base.start else 0
        number = now + 1 if at is None else checked_count(at, f"the shock's {definition.round_name}")
        after = varied(base, [], definition=definition.variant("what if", at_round={number: change}))
        if number <= now:
            raise HomegamesError(
                f"The game is in {definition.round_name} {now}, so a shock must come later than that."
            )
        return replace(
            after, listening=False
        ), f"{described(change).rstrip('.')} in {definition.round_name} {number}"
    if at is not None:
        raise HomegamesError(
            "Only a shock has a round. A setting or a variant counts from the start of the forecast."
        )
    if not isinstance(change, Definition | Mapping):
        raise HomegamesError(f"A what-if is settings, a variant, or a function of the state, not {change!r}.")
    after = (
        varied(base, [], definition=change) if isinstance(change, Definition) else varied(base, [], change)
    )
    if not (words := difference(base, after)):
        raise HomegamesError("That is the game as it is. Change something, or leave the what-if out.")
    return after, words
