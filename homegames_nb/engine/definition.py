"""A game's definition: everything that the engine, the table and the studio need to know of it."""

from __future__ import annotations

import inspect
import re
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from importlib import import_module
from operator import attrgetter
from os import PathLike
from typing import Any, NamedTuple, Protocol

from .errors import HomegamesError, RulesError, unknown
from .journal import Measure
from .rulebook import Rulebook
from .settings import NoSettings, Setting, settings_of
from .shapes import shape_of
from .stages import FINISHED, Ending, Stage
from .state import Currency, State, currencies

Bot = Callable[[Any, Any], Any]  # Takes a view and a decision, and returns an answer.
Rows = dict[str, list[dict[str, Any]]]


class Tables(NamedTuple):
    """A game's boards and card lists: as plain rows by table, and as its rules use them."""

    rows: Rows
    built: Any


class TableSource(Protocol):
    def load(self, data: str | PathLike[str] | None = None) -> Tables:
        """The tables in a folder, with the game's own for any that it lacks."""

    def from_rows(self, rows: Rows) -> Tables:
        """The tables that a saved game holds."""


class Lazily(Mapping[str, Any]):
    """A dict in a module that is imported at first use, which keeps sympy and networkx out of plain play."""

    def __init__(self, module: str, name: str) -> None:
        self.module, self.name = module, name

    def _dict(self) -> Mapping[str, Any]:
        found: Mapping[str, Any] = getattr(import_module(self.module), self.name)
        return found

    def __getitem__(self, key: str) -> Any:
        return self._dict()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._dict())

    def __len__(self) -> int:
        return len(self._dict())


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Definition:
    """See docs/architecture.md for what each part is for."""

    name: str
    title: str
    players: range
    state: type[State]
    set_up: Callable[[Any], State]
    stages: Sequence[Stage]  # Play begins with the first.
    scores: Callable[[Any], Sequence[float]]
    ranks: Callable[[Any], Sequence[Any]] | None = None  # Highest wins; None cannot. Default: the scores.
    standings: Callable[[Any], Sequence[float]] | None = None  # Who is ahead now. Default: the scores.
    score_parts: Callable[[Any], Sequence[Mapping[str, Any]]] | None = None  # For the end screen.
    endings: Sequence[Ending] = (FINISHED,)
    components: Callable[[Any], object] | None = None  # A count of the pieces, which never changes.
    settings_class: type = NoSettings
    tables: TableSource | None = None
    rulebook: Rulebook = field(default_factory=Rulebook)
    summary: str = ""
    designer: str = ""
    revision: int = 1  # Goes up whenever the same seed and answers would play differently.
    bots: Mapping[str, Bot] = field(default_factory=dict)
    board: Callable[[Any], object] | None = None  # Draws a view; `str()` of the result is SVG.
    series: Sequence[Measure] = ()
    flows: Mapping[str, str] = field(default_factory=dict)  # A short name for each rule in the ledger.
    graphs: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    formulas: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    replaceable: Sequence[Callable[..., Any]] = ()
    house_rules: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    search_rollouts: int = 40  # For each decision: what the search bot can afford in about 2 s a game.
    search_rounds: int = 2  # How many round ends it looks ahead.
    home: str = ""  # The module whose DEFINITION this is, for a game in the catalogue.

    identity: str = field(init=False)  # Unique to this definition, and to its copies in other processes.

    def __post_init__(self) -> None:
        object.__setattr__(self, "identity", secrets.token_hex(8))
        if not isinstance(self.name, str) or not re.fullmatch(r"\w[\w -]{0,59}", self.name):
            raise HomegamesError(f"{self.name!r} cannot name a game. Use letters, digits, spaces, _ and -.")
        if not issubclass(self.state, State) or "__dataclass_fields__" not in vars(self.state):
            raise RulesError(f"{self.state.__name__} must be a subclass of State, marked with @dataclass.")
        if not self.stages or not all(map(inspect.iscoroutinefunction, self.stages)):
            raise RulesError(f"The stages of {self.title} must be functions written with `async def`.")
        shape_of(self.state)

    @property
    def settings(self) -> dict[str, Setting]:
        return dict(settings_of(self.settings_class))

    @property
    def currencies(self) -> dict[str, Currency]:
        return currencies(self.state)

    @property
    def rules(self) -> dict[str, Callable[..., Any]]:
        """The rules that a variant may replace, as this definition has them."""
        return {rule.__name__: inspect.unwrap(rule) for rule in self.replaceable} | dict(self.house_rules)

    @cached_property
    def measures(self) -> tuple[Measure, ...]:
        """The game's own series, after one for each currency that they leave out."""
        own = {measure.name for measure in self.series}
        balances = [
            Measure(unit, attrgetter(unit), private=currency.private)
            for unit, currency in self.currencies.items()
            if unit not in own
        ]
        return (*balances, *self.series)

    def stage(self, name: str) -> Stage:
        stages = {stage.__name__: stage for stage in self.stages}
        if name not in stages:
            raise HomegamesError(unknown("stage", name, stages))
        return stages[name]

    def variant(self, name: str, **house_rules: Callable[..., Any]) -> Definition:
        """A game of its own in which the named rules are replaced. This one stays as it is."""
        rules = self.rules
        for rule, replacement in house_rules.items():
            if rule not in rules:
                raise HomegamesError(unknown("replaceable rule", rule, rules))
            _check_replacement(rule, rules[rule], replacement)
        title = f"{self.title} ({name})"
        return replace(self, name=name, title=title, house_rules={**self.house_rules, **house_rules}, home="")

    def __reduce__(self) -> tuple[Any, ...]:
        if self.home and _at_home(self.home) is self:
            return _at_home, (self.home,)
        return _from_fields, ({one.name: getattr(self, one.name) for one in fields(self)},)

    def __repr__(self) -> str:
        return f"<{self.title}, for {self.players[0]} to {self.players[-1]} players>"


def _check_replacement(name: str, original: Callable[..., Any], replacement: object) -> None:
    arguments = list(inspect.signature(original).parameters)
    waits = inspect.iscoroutinefunction(original)
    try:
        inspect.signature(replacement).bind(*arguments)  # type: ignore[arg-type]
        fits = inspect.iscoroutinefunction(replacement) == waits
    except (TypeError, ValueError):
        fits = False
    if not fits:
        form = f"{'async ' if waits else ''}def {name}({', '.join(arguments)})"
        raise HomegamesError(f"The rule {name} must be replaced by a function of the form `{form}`.")


def _at_home(module: str) -> Definition:
    definition: Definition = import_module(module).DEFINITION
    return definition


def _from_fields(values: dict[str, Any]) -> Definition:
    identity = values.pop("identity")
    definition = Definition(**values)
    object.__setattr__(definition, "identity", identity)
    return definition
