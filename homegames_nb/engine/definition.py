"""A game's definition: everything that the engine, the table and the studio need to know of it."""

from __future__ import annotations

import inspect
import re
import secrets
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from importlib import import_module
from itertools import chain
from operator import attrgetter
from os import PathLike
from typing import Any, NamedTuple, Protocol

from .answers import whole
from .editions import AS_WRITTEN, REPAIRED, Repair
from .errors import HomegamesError, RulesError, unknown
from .freezing import Changeable, FrozenDict, frozen
from .journal import Measure
from .rulebook import Change, Rulebook
from .rules import Rule, Rules, check_replacement, cited, divert, is_marked, marked_among, original, sentence
from .settings import NoSettings, Setting, Value, make_settings, settings_of
from .shapes import shape_of
from .stages import FINISHED, Ending, Stage
from .state import Currency, Shocks, State, currencies, described

Bot = Callable[[Any, Any], Any]  # Takes a view and a decision, and returns an answer.
Rows = dict[str, list[dict[str, Any]]]

MOST_PLAYERS = 30


class Tables(NamedTuple):
    """A game's boards and card lists: as plain rows by table, and as its rules use them."""

    rows: Rows
    built: Any
    warnings: tuple[str, ...] = ()
    shared: bool = True  # Whether `built` is frozen. If not, each game and each view gets a copy.

    @classmethod
    def of(cls, rows: Rows, built: Any) -> Tables:
        try:
            return cls(rows, frozen(built))
        except (Changeable, RecursionError):
            return cls(rows, built, shared=False)

    def for_a_game(self) -> Any:
        return self.built if self.shared else deepcopy(self.built)


class TableSource(Protocol):
    def load(self, data: str | PathLike[str] | None = None) -> Tables:
        """The tables in a folder or a file, with the game's own for any that it lacks."""

    def from_rows(self, rows: Rows) -> Tables:
        """The tables that a saved game holds."""

    def cell(self, tables: Tables, key: str) -> Setting:
        """The cell `table.row.column`, as a setting whose default is what it holds."""

    def with_cells(self, tables: Tables, values: Mapping[str, object]) -> Tables:
        """The tables with those cells changed."""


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
    """docs/new-game.md builds one from the six parts that are needed; docs/architecture.md lists them all."""

    name: str
    title: str = ""  # Default: the name.
    players: range  # One number will do.
    state: type[State]
    set_up: Callable[[Any], State]
    stages: Sequence[Stage]  # Play begins with the first.
    scores: Callable[[Any], Any]  # A list or a dict by seat, as are `ranks` and `standings`.
    ranks: Callable[[Any], Sequence[Any]] | None = None  # Highest wins; None cannot. Default: the scores.
    rank_names: Sequence[str] = ()  # What each part of a rank compares, such as ("Respect", "cash").
    standings: Callable[[Any], Sequence[float]] | None = None  # Who is ahead now. Default: the scores.
    score_parts: Callable[[Any], Sequence[Mapping[str, Any]]] | None = None  # For the end screen.
    endings: Sequence[Ending] = (FINISHED,)
    components: Callable[[Any], object] | None = None  # A count of the pieces, which never changes.
    settings_class: type = NoSettings
    repair: Repair | None = None  # Where the designer's own rules are the flaw.
    tables: TableSource | None = None
    rulebook: Rulebook = field(default_factory=Rulebook)
    summary: str = ""
    designer: str = ""
    round_name: str = "round"  # What its players call one, such as "year".
    revision: int = 1  # Goes up whenever the same seed and answers would play differently.
    renew_position: Callable[[Any], Any] | None = None  # Brings a saved position's JSON up to date.
    bots: Mapping[str, Bot] = field(default_factory=dict)
    board: Callable[[Any], object] | None = None  # Draws a view; `str()` of the result is SVG.
    kit: Callable[[Any, Rows], Iterable[Any]] | None = None  # What to print. Default: a deck for each table.
    series: Sequence[Measure] = ()
    flows: Mapping[str, str] = field(default_factory=dict)  # A short name for each rule in the ledger.
    graphs: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    formulas: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    theory: Mapping[str, Any] = field(
        default_factory=dict
    )  # Each a `Prediction`, to chart beside a class's play.
    replaceable: Sequence[Rule] = ()  # Default: the marked rules in the files of its state and its stages.
    house_rules: Mapping[str, Rule] = field(default_factory=dict)  # Filled in by `variant`,
    at_round: Shocks = field(default_factory=dict)  # as is this.
    search_rollouts: int = 0  # The search bot's budget for a decision. Default: by the game's length.
    search_rounds: int = 1000  # How many round ends it looks ahead. Give good `standings` to lower it.
    home: str = ""  # The module whose DEFINITION this is, for a game in the catalogue.
    written_stages: Sequence[Stage] = ()  # Filled in: the stages as they were before any `replace`.

    identity: str = field(init=False)  # Unique to this definition, and to its copies in other processes.

    def __post_init__(self) -> None:
        object.__setattr__(self, "identity", secrets.token_hex(8))
        if not isinstance(self.name, str) or not re.fullmatch(r"\w[\w -]{0,59}", self.name):
            raise HomegamesError(f"{self.name!r} cannot name a game. Use letters, digits, spaces, _ and -.")
        object.__setattr__(self, "title", self.title or self.name.replace("_", " ").capitalize())
        object.__setattr__(self, "players", _player_counts(self.players))
        self._take_as_meant()
        self._check_parts()
        object.__setattr__(self, "house_rules", FrozenDict(self.house_rules))
        object.__setattr__(self, "at_round", FrozenDict(self.at_round))
        self._gather_rules()
        if not {*map(_name, self.written_stages)} & {*map(_name, self.stages)}:  # Another game altogether.
            object.__setattr__(self, "written_stages", tuple(self.stages))

    def _take_as_meant(self) -> None:
        """Text will do for the rulebook, and a dict of functions for the series."""
        rulebook: object = self.rulebook
        if isinstance(rulebook, str):
            if "\n" not in rulebook and rulebook.endswith((".md", ".txt")):
                raise RulesError(
                    f'Give the text itself: rulebook=Path("{rulebook}").read_text(encoding="utf-8").'
                )
            object.__setattr__(self, "rulebook", Rulebook(inspect.cleandoc(rulebook)))
        elif not isinstance(rulebook, Rulebook):
            raise RulesError('Give the rulebook as Markdown text: rulebook=path.read_text(encoding="utf-8").')
        series: Any = self.series
        if isinstance(series, Mapping):
            object.__setattr__(self, "series", series := [Measure(*pair) for pair in series.items()])
        if not isinstance(series, Sequence) or not all(
            callable(getattr(one, "read", None)) for one in series
        ):
            raise RulesError(
                'Give the series as a dict of functions of the state: series={"pot": lambda s: s.pot}.'
            )

    def _gather_rules(self) -> None:
        if not self.home:  # Each time, since `replace` or a cell that was run again may have brought more.
            files = [getattr(part, "__globals__", {}).values() for part in (self.set_up, *self.stages)]
            module = sys.modules.get(self.state.__module__)
            found = marked_among(
                chain(self.replaceable, [self.state], vars(module).values() if module else (), *files)
            )
            object.__setattr__(self, "replaceable", tuple({_name(rule): rule for rule in found}.values()))
        names = [_name(rule) for rule in self.replaceable]
        if twice := [name for name in names if [*names, "name", "at_round"].count(name) > 1]:
            raise RulesError(f"A variant could not tell which `{twice[0]}` is meant. Rename the rule.")
        for rule in (*self.replaceable, *self.stages):
            if _name(rule) in self.house_rules and is_marked(rule):
                divert(rule)

    def _check_parts(self) -> None:
        state = self.state
        if not (
            isinstance(state, type) and issubclass(state, State) and "__dataclass_fields__" in vars(state)
        ):
            raise RulesError(
                f"The state of {self.title} must be a subclass of State, marked with @dataclass: "
                "write `@dataclass` and under it `class MyGame(State):`."
            )
        if not isinstance(self.stages, Sequence) or not self.stages:
            raise RulesError(f"Give the stages of {self.title} as a list, such as stages=[play].")
        if not all(map(inspect.iscoroutinefunction, self.stages)):
            raise RulesError(
                f"The stages of {self.title} must be functions written with `async def`, and listed with no "
                "brackets after their names."
            )
        for part in ("set_up", "scores"):
            if not callable(getattr(self, part)):
                raise RulesError(f"`{part}` must be a function. Give its name, with no brackets after it.")
        if not isinstance(self.bots, Mapping) or not all(map(callable, self.bots.values())):
            raise RulesError('Give the bots as a dict of functions, such as bots={"sensible": my_bot}.')
        shape_of(state)
        make_settings(self.settings_class, self.editions.get(REPAIRED))

    @property
    def player_counts(self) -> str:
        return " to ".join(map(str, sorted({self.players[0], self.players[-1]})))

    @property
    def settings(self) -> dict[str, Setting]:
        return dict(settings_of(self.settings_class))

    @property
    def editions(self) -> dict[str, dict[str, Value]]:
        """The settings of each."""
        return {AS_WRITTEN: {}, **({REPAIRED: dict(self.repair.settings)} if self.repair else {})}

    @property
    def currencies(self) -> dict[str, Currency]:
        return currencies(self.state)

    @cached_property
    def written_rules(self) -> dict[str, Rule]:
        """The marked rules, and any stages that are not marked, by name."""
        return {_name(rule): rule for rule in (*self.replaceable, *self.stages)}

    @property
    def rules(self) -> Rules:
        """Every rule that a variant may replace, as this definition has it. Calling one runs just that version."""
        return Rules(
            {name: original(rule) for name, rule in self.written_rules.items()} | dict(self.house_rules)
        )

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

    @cached_property
    def successors(self) -> dict[Stage, Stage | None]:
        """For each stage that `replace` took out, the one with its name or else in its place, if there is one."""
        written, named = self.written_stages, {_name(stage): stage for stage in self.stages}
        places = zip(written, self.stages, strict=True) if len(written) == len(self.stages) else ()
        placed = {old: new for old, new in places if new not in written}
        return {old: named.get(_name(old), placed.get(old)) for old in written if old not in self.stages}

    @cached_property
    def stand_ins(self) -> dict[Stage, Stage | None]:
        """What the engine runs when a stage returns one that has been taken out or replaced."""
        rules = self.house_rules
        replaced = {stage: rules[_name(stage)] for stage in self.stages if _name(stage) in rules}
        return {
            **{old: new and replaced.get(new, new) for old, new in self.successors.items()},
            **{original(old): new for old, new in replaced.items()},
            **replaced,
        }

    def stage(self, name: str) -> Stage:
        stages = {_name(old): new for old, new in self.successors.items() if new}
        stages |= {_name(stage): stage for stage in self.stages}
        if name not in stages:
            raise HomegamesError(unknown("stage", name, stages))
        return stages[name]

    def variant(
        self, name: str, at_round: Mapping[int, Callable[[Any], object]] | None = None, **house_rules: Rule
    ) -> Definition:
        """A game of its own in which the named rules are replaced. This one stays as it is.

        `at_round` gives shocks: functions that change the state as those rounds begin.
        """
        rules = self.rules
        for rule, replacement in house_rules.items():
            if rule not in rules:
                raise HomegamesError(unknown("replaceable rule", rule, rules))
            check_replacement(rule, original(self.written_rules[rule]), replacement)
        shocks = _checked_shocks({} if at_round is None else at_round)
        changes = [
            Change(f"`{rule}` is replaced. {sentence(new)}".strip(), cited(self.written_rules[rule]))
            for rule, new in house_rules.items()
        ]
        changes += [Change(f"As round {number} begins: {described(new)}") for number, new in shocks.items()]
        added = {number: (*self.at_round.get(number, ()), shock) for number, shock in shocks.items()}
        return replace(
            self,
            name=name,
            title=f"{self.title} ({name})",
            house_rules={**self.house_rules, **house_rules},
            at_round={**self.at_round, **added},
            rulebook=self.rulebook.amended(changes),
            home="",
        )

    @property
    def changes(self) -> dict[str | int, str]:
        """A phrase for each house rule by its name, and for each shock by its round."""
        rules = {name: f"the house rule `{name}`" for name in self.house_rules}
        return {**rules, **{number: f"the shock in round {number}" for number in self.at_round}}  # type: ignore[dict-item]

    def __reduce__(self) -> tuple[Any, ...]:
        if self.home and _at_home(self.home) is self:
            return _at_home, (self.home,)
        return _from_fields, ({one.name: getattr(self, one.name) for one in fields(self)},)

    def __repr__(self) -> str:
        return f"<{self.title}, for {self.player_counts} players>"


def _name(stage: Stage) -> str:
    return getattr(stage, "__name__", "")


def _player_counts(players: object) -> range:
    counts = range(players, players + 1) if type(players) is int else players
    if (
        not isinstance(counts, range)
        or not counts
        or counts.step != 1
        or not 1 <= counts[0] <= counts[-1] <= MOST_PLAYERS
    ):
        raise RulesError(
            f"`players` is a number from 1 to {MOST_PLAYERS}, or a range: range(2, 5) is for 2, 3 or 4. "
            f"It cannot be {players!r}."
        )
    return counts


def _checked_shocks(at_round: object) -> dict[int, Callable[[Any], object]]:
    form = "`at_round` is a dict of rounds and functions of the state, as in at_round={5: double_the_rate}."
    if not isinstance(at_round, Mapping):
        raise HomegamesError(form)
    shocks = {}
    for key, shock in at_round.items():
        if (number := whole(key)) is None or number < 1:
            raise HomegamesError(f"{form} The first round is 1, and there is no round {key!r}.")
        check_replacement(f"at_round_{number}", lambda state: None, shock)
        shocks[number] = shock
    return shocks


def _at_home(module: str) -> Definition:
    definition: Definition = import_module(module).DEFINITION
    return definition


def _from_fields(values: dict[str, Any]) -> Definition:
    identity = values.pop("identity")
    definition = Definition(**values)
    object.__setattr__(definition, "identity", identity)
    return definition
