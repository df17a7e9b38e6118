"""A game's settings: a frozen dataclass whose fields are made with `setting`."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from numbers import Real
from typing import Any, TypeVar, cast

from .errors import HomegamesError, unknown
from .wording import listed

Value = bool | int | float | str
V = TypeVar("V", bool, int, float, str)

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Setting:
    name: str
    default: Value
    rule: str
    description: str
    low: float = 0
    high: float = 0
    step: float = 1  # For sliders and sweeps; any value in the range is allowed.
    choices: tuple[str, ...] = ()
    swing: bool = False  # Whether it is one of the rulings likeliest to change the winner.
    formerly: Value | None = None  # Its value in saves from before it existed.

    def checked(self, value: object) -> Value:
        """The value, if this setting can take it."""
        if isinstance(self.default, bool):
            if isinstance(value, bool):
                return value
        elif self.choices:
            if isinstance(value, str) and value in self.choices:
                return value
        elif isinstance(value, Real) and not isinstance(value, bool):
            number = cast(float, value)
            if self.low <= number <= self.high and (isinstance(self.default, float) or number % 1 == 0):
                return type(self.default)(number)
        raise HomegamesError(f"The setting {self.name} must be {self.allowed}, not {value!r}.")

    def parsed(self, text: str) -> Value:
        """The value that text on a command line means."""
        if isinstance(self.default, bool):
            return self.checked(_TRUTH.get(text.strip().lower(), text))
        try:
            number = float(text)
        except ValueError:
            return self.checked(text.strip())
        return self.checked(int(number) if number.is_integer() else number)

    @property
    def allowed(self) -> str:
        if isinstance(self.default, bool):
            return "True or False"
        if self.choices:
            return listed(map(repr, self.choices), "or")
        kind = "a whole number" if isinstance(self.default, int) else "a number"
        return f"{kind} from {self.low:,} to {self.high:,}"

    @property
    def alternatives(self) -> tuple[Value, ...]:
        """The other choices, or the two ends of the range."""
        if isinstance(self.default, bool):
            return (not self.default,)
        values: Sequence[Value] = self.choices or (self.low, self.high)
        return tuple(self.checked(value) for value in values if value != self.default)


def setting(
    default: V,
    rule: str,
    description: str,
    allowed: tuple[float, float] | tuple[float, float, float] | Sequence[str] = (),
    *,
    swing: bool = False,
    formerly: V | None = None,
) -> V:
    """Declare a setting. `allowed` is (low, high), (low, high, step) or the choices; a bool needs none."""
    limits: dict[str, Any] = (
        {"choices": tuple(allowed)}
        if isinstance(default, str)
        else dict(zip(("low", "high", "step"), allowed, strict=False))
    )
    spec = Setting("", default, rule, description, swing=swing, formerly=formerly, **limits)
    return dataclasses.field(default=default, metadata={"setting": spec})


@dataclass(frozen=True, slots=True)
class NoSettings:
    """The settings of a game that has none."""


@cache
def settings_of(cls: type) -> dict[str, Setting]:
    specs = {}
    for field in dataclasses.fields(cls):
        if "setting" not in field.metadata:
            raise HomegamesError(f"Declare {cls.__name__}.{field.name} with setting(default, rule, ...).")
        specs[field.name] = spec = dataclasses.replace(field.metadata["setting"], name=field.name)
        spec.checked(spec.default)
    return specs


def is_cell(name: object) -> bool:
    """Whether a name is of the form `table.row.column`, which no setting's can be."""
    return isinstance(name, str) and "." in name


def setting_named(cls: type, name: str) -> Setting:
    specs = settings_of(cls)
    if not isinstance(name, str) or name not in specs:
        raise HomegamesError(unknown("setting", name, specs))
    return specs[name]


def make_settings(cls: type, values: Mapping[str, object] | None) -> Any:
    """The settings with these values, and defaults for the rest."""
    if values is not None and not isinstance(values, Mapping):
        raise HomegamesError(f"Give settings as a dict of names and values, not {values!r}.")
    return cls(**{name: setting_named(cls, name).checked(value) for name, value in (values or {}).items()})
