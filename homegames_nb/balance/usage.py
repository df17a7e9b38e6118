"""How often each rule and option of a game is offered, and how often it happens."""

from __future__ import annotations

import sys
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import isfinite, nan
from types import CodeType, FrameType, FunctionType
from typing import Any

from ..bots.options import Option, idle_answer, options_at, worth_listing
from ..bots.steps import steps_of
from ..bots.strategy import usual_bots
from ..engine import Definition, Game
from ..engine.rules import cited, original, sentence
from ..engine.walking import moves, positions
from ..engine.wording import listed
from .experiment import Experiment
from .findings import Findings, Row, estimate_in
from .glossary import rule_words
from .job import Trial
from .measures import SHARE, Metric
from .pages import Grid, Part, Text
from .scouting import scouted
from .variations import varied

SCOUTING_GAMES = 6
OTHER_GAMES = 3  # At each other player count.
RARE = 0.1  # Of games.
SELDOM = 0.02  # Of chances.
MOST_NAMED = 6  # In a headline.

OPTION, RULE, FUNCTION = "option", "rule", "function"
OFFERED, USED, RAN = "offered", "used", "ran"


def options_in(experiment: Experiment) -> dict[str, Option]:
    """The options that come up in a few games, by the study's bots and at random."""
    return {str(option): option for option in worth_listing(_options_met(experiment))}


def _options_met(experiment: Experiment) -> dict[Option, str]:
    return {
        option: place
        for game in scouted(experiment, SCOUTING_GAMES, at_random_too=True)
        for move in moves(game, experiment.since)
        for step in steps_of(move.decision, move.answer)
        for option, place in options_at(step.path, step.decision).items()
    }


@dataclass(frozen=True)
class Counting:
    """Goes through a finished game. Its keys are (OFFERED, option, field), (USED, option), and likewise for rules."""

    since: int

    def __call__(self, game: Game) -> Counter[Any]:
        counts: Counter[Any] = Counter((RAN, name) for name in _functions_run(game, self.since))
        acted = set()
        for move in moves(game.rebooked(None), self.since):
            for path, decision, answer in steps_of(move.decision, move.answer):
                for option, place in options_at(path, decision).items():
                    counts[OFFERED, option, place] += 1
                    counts[USED, option] += option.is_used(decision, answer)
                if rule := decision.wording.rule:
                    counts[OFFERED, rule] += 1
                    if idle_answer(decision) != [answer]:
                        acted.add((rule, move.before.step + 1))
        first = self.since and self.since + 1
        entries: list[Any] = [*game.journal.events, *game.journal.transfers]
        acted |= {(entry.rule, entry.step) for entry in entries if entry.rule and entry.step >= first}
        counts.update((USED, rule) for rule, _ in acted)
        return +counts


def _functions_run(game: Game, since: int) -> set[str]:
    """The rules that the game itself calls. It is replayed for this, since bots call rules too."""
    called: set[CodeType] = set()

    def note(frame: FrameType, event: str, _: object) -> None:
        called.add(frame.f_code)

    walk, usual = positions(game.rebooked(None), since), sys.getprofile()
    if since:
        next(walk)
    game.configuration.steady.clear()  # Or a rule whose numbers are remembered would seem never to run.
    sys.setprofile(note)
    try:
        _ = [position.result for position in deque(walk, maxlen=1)]
    finally:
        sys.setprofile(usual)
    return {name for name, rule in game.definition.rules.items() if _code_of(rule) in called}


def _code_of(rule: Any) -> CodeType | None:
    return getattr(getattr(rule, "func", rule), "__code__", None)


def _runs_citing(definition: Definition, rule: str) -> list[tuple[str, str]]:
    """The keys under which a game counts the functions that cite a numbered rule."""
    return [(RAN, name) for name, one in definition.written_rules.items() if rule in cited(one)]


def _recordable(definition: Definition) -> set[str]:
    """The words in the code around the rules, among which is each number that it can put in the log."""
    files = {
        id(one): one for rule in definition.rules.values() if (one := getattr(rule, "__globals__", None))
    }
    things = [thing for names in files.values() for thing in names.values()]
    things += [member for thing in things if isinstance(thing, type) for member in vars(thing).values()]
    codes: list[Any] = [original(thing).__code__ for thing in things if isinstance(thing, FunctionType)]
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
    return {word for code in codes for word in code.co_consts if isinstance(word, str)} | set(
        definition.flows
    )


def usage_trial(base: Experiment, games: int) -> Trial:
    return Trial({"": replace(base, probe=Counting(base.since))}, games)


@dataclass(repr=False)
class Usage(Findings):
    trial: Trial
    _scouted: dict[Option, str] = field(init=False)
    _kept: tuple[int, list[Row]] = field(default=(-1, []), init=False)

    title = "what gets used"
    columns = ("name", "kind", "share", "low", "high", "offered", "per_game", "per_chance")

    def __post_init__(self) -> None:
        self._scouted = _options_met(self.experiment)

    def rows(self) -> list[Row]:
        if self._kept[0] != len(self.trial.outcomes):
            self._kept = (
                len(self.trial.outcomes),
                sorted(self._rows(), key=lambda row: row["share"] if isfinite(row["share"]) else 2),
            )
        return self._kept[1]

    def _rows(self) -> Iterator[Row]:
        blocks, definition = self.trial.blocks(""), self.experiment.definition
        games = [one.counts or {} for block in blocks for one in block if not one.error]
        totals: Counter[Any] = Counter()
        for counts in games:
            totals.update(counts)

        def row(name: object, kind: str, used: Sequence[object], offered: Sequence[object] = ()) -> Row:
            share = Metric(
                "", "", lambda one: any(key in (one.counts or ()) for key in used), "share"
            ).estimate(blocks)
            uses, chances = (sum(totals[key] for key in keys) for keys in (used, offered))
            seen_in = sum(any(key in counts for key in (*offered, *used)) for counts in games)
            traced = all(key[0] == USED for key in used)  # type: ignore[index]
            figures = (
                seen_in / len(games) if chances or kind == OPTION else nan,
                uses / len(games) if traced else nan,
                uses / chances if chances and kind == OPTION else nan,
            )
            return dict(zip(self.columns, (str(name), kind, *share, *figures), strict=True))

        if not games:
            return
        offers = [key for key in totals if key[0] == OFFERED and isinstance(key[1], Option)]
        for option in worth_listing(self._scouted | {option: place for _, option, place in offers}):
            yield row(option, OPTION, [(USED, option)], [key for key in offers if key[1] == option])
        seen = [key[1] for key in totals if key[0] != RAN and isinstance(key[1], str)]
        recordable = {*_recordable(definition), *seen}
        for rule in dict.fromkeys([*definition.rulebook.rules, *definition.flows, *sorted(seen)]):
            signs = [(USED, rule)] if rule in recordable else _runs_citing(definition, rule)
            found = row(rule, RULE, signs, [(OFFERED, rule)])
            yield found if signs else found | dict.fromkeys(("share", "low", "high", "per_game"), nan)
        for name in definition.rules:
            yield row(name, FUNCTION, [(RAN, name)])

    def _is_for_other_tables(self, row: Row) -> bool:
        """Whether a rule never happens here, and always does with another number of players."""
        rule, definition = row["name"], self.experiment.definition
        keys = [(USED, rule)] if isfinite(row["per_game"]) else _runs_citing(definition, rule)
        return not row["share"] and any(
            games and all(any(key in counts for key in keys) for counts in games)
            for games in self._other_tables
        )

    @cached_property
    def _other_tables(self) -> list[list[Counter[Any]]]:
        base = self.experiment
        counts = [count for count in base.definition.players if count != len(base.bots) and not base.start]
        tables = [varied(base, [], bots=tuple(usual_bots(base.definition, count))) for count in counts]
        return [
            [*map(Counting(0), scouted(one, OTHER_GAMES, at_random_too=False, record=True))] for one in tables
        ]

    def neglected(self, kind: str) -> list[Row]:
        """Rules that are rare; or options that are often on offer, and yet hardly taken."""
        rows = [row for row in self.rows() if row["kind"] == kind]
        if kind != OPTION:
            repair = self.experiment.definition.repair
            rows = [
                row for row in rows if not (repair and row["name"] == repair.rule)
            ]  # It is for one edition.
            return [row for row in rows if row["share"] < RARE and not self._is_for_other_tables(row)]
        unused = [
            row
            for row in rows
            if row["offered"] >= 0.5 and (row["share"] < RARE or row["per_chance"] < SELDOM)
        ]
        return sorted(unused, key=lambda row: (row["share"], -row["offered"]))

    @property
    def headline(self) -> str:
        if not self.rows():
            return "Not known yet."
        leads = {
            OPTION: "Often on offer, and hardly taken",
            RULE: "Rules that happen in under one game in ten",
        }
        found = {lead: [row["name"] for row in self.neglected(kind)] for kind, lead in leads.items()}
        sentences = [f"{lead}: {some_of(names)}." for lead, names in found.items() if names]
        return (
            " ".join(sentences)
            or "Every rule happens, and every option on offer is taken, in one game in ten or more."
        )

    def body(self) -> Iterator[Part]:
        rows, definition = self.rows(), self.experiment.definition

        def figures(row: Row) -> list[str]:
            share = SHARE.words(estimate_in({**row, "value": row["share"]})) * isfinite(row["share"])
            return [_blank(row["offered"], ".0%"), share, _blank(row["per_game"], ",.1f")]

        usual = ["Offered in", "Happens in", "Times a game"]
        if options := [row for row in rows if row["kind"] == OPTION]:
            yield Text("Options", "heading")
            cells = [[row["name"], *figures(row), _blank(row["per_chance"], ".1%")] for row in options]
            yield Grid(["Option", *usual, "Of its chances"], cells)
            yield Text(
                "“bid” means any bid but a pass, or but the least allowed. “action=roll” is that answer to “action”. "
                "A dot leads into a form or a plan. The first two figures are shares of games.",
                "note",
            )
        if rules := [row for row in rows if row["kind"] == RULE]:
            yield Text("Rules", "heading")
            cells = [[row["name"], rule_words(definition, row["name"]), *figures(row)] for row in rules]
            yield Grid(["Rule", "", *usual], cells)
            yield Text(
                "A rule happens when it pays, adds to the log, or is answered with more than a pass. One with no count "
                "leaves no such trace, so its share is of the games in which it was applied at all. "
                "One with no share is named nowhere in the code.",
                "note",
            )
        if idle := [row["name"] for row in rows if row["kind"] == FUNCTION and not row["share"]]:
            yield Text("Never reached", "heading")
            yield Grid(["In the code", ""], [[name, sentence(definition.rules[name])] for name in idle])


def _blank(number: float, form: str) -> str:
    return format(number, form) if isfinite(number) else ""


def some_of(names: Sequence[str]) -> str:
    more = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{more} more"] if more > 1 else names)
