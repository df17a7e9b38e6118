"""What an option is worth: how much less a bot wins when it may not use it."""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from ..engine import Bot, Choose, Decision, Game, HomegamesError, State
from ..engine.errors import unknown
from ..engine.playing import bot_name, play_on, random_bot
from ..engine.wording import listed
from ..plots.estimates import intervals
from . import statistics
from .arguments import as_list
from .experiment import Experiment, Outcome
from .findings import Findings, Row, estimate_in
from .job import Trial
from .measures import EDGE, SHARE, Metric, bot_edge
from .pages import Grid, Part, Text
from .statistics import Estimate

SCOUTING_GAMES = 6
MOST_NAMED = 8  # A topic with more named options than this is a list of things, and not of rules.
MARGIN = 0.03  # An option worth less than this either way is dead.
NO_OPTIONS = (
    "This game has no option that can be denied: none of its decisions is a short list of named choices, or can be "
    "passed, and steps inside a form or a plan are out of reach. To test one of those, seat a bot that never takes "
    "it, and measure that bot's edge."
)


class Option(NamedTuple):
    """One named answer to a topic, or with no name, every answer but passing."""

    topic: str
    name: str = ""

    def __str__(self) -> str:
        return f"{self.topic}={self.name}" if self.name else self.topic

    def is_used_by(self, answer: object) -> bool:
        return answer == self.name if self.name else answer is not None

    def is_open(self, decision: Decision[Any]) -> bool:
        """Whether the decision offers this, and something else too."""
        if decision.topic != self.topic:
            return False
        if isinstance(decision, Choose):
            return len({self.is_used_by(option) for option in decision.options}) == 2
        return not self.name and decision.allows(None)


def options_in(experiment: Experiment) -> dict[str, Option]:
    """The options that come up in a few games, by the study's bots and at random."""
    found: dict[Option, None] = {}

    def scout(bot: Bot, view: State, decision: Decision[Any]) -> Any:
        names = [str(one) for one in getattr(decision, "options", ()) if isinstance(one, str)]
        possible = [Option(str(decision.topic), name) for name in ("", *names)]
        found.update(dict.fromkeys(option for option in possible if option.is_open(decision)))
        return bot(view, decision)

    quick = [bot if not bot_name(bot).startswith("search") else random_bot for bot in experiment.bots]
    for number in range(SCOUTING_GAMES):
        bots = [partial(scout, bot if number % 2 else random_bot) for bot in quick]
        with suppress(HomegamesError):  # The study itself reports games that fail.
            play_on(Game(experiment.configuration, number, record=False), bots)
    named = Counter(option.topic for option in found if option.name)
    kept = [
        option
        for option in sorted(found)
        if not option.name or named[option.topic] <= MOST_NAMED
        if not (option.name and named[option.topic] == 1 and Option(option.topic) in found)
    ]
    return {str(option): option for option in kept}


def find_options(experiment: Experiment, names: str | Sequence[str] | None) -> list[Option]:
    known = options_in(experiment)
    wanted = list(known) if names is None else as_list(names)
    for name in wanted:
        if not isinstance(name, str) or name not in known:
            raise HomegamesError(unknown("option", name, known) if known else NO_OPTIONS)
    return [known[name] for name in wanted]


@dataclass
class Denied:
    """A bot without one option. It tallies how often it had the chance, and how often it wanted to."""

    bot: Bot
    option: Option
    tally: Counter[str] = field(default_factory=Counter, compare=False)

    @property
    def __name__(self) -> str:
        return f"{bot_name(self.bot)} without {self.option}"

    def fresh(self) -> Denied:
        return Denied(self.bot, self.option)

    def __call__(self, view: State, decision: Decision[Any]) -> Any:
        answer = self.bot(view, decision)
        if not self.option.is_open(decision):
            return answer
        self.tally["chances"] += 1
        if not self.option.is_used_by(answer):
            return answer
        self.tally["uses"] += 1
        if not self.option.name or not isinstance(decision, Choose):
            return None
        rest = copy.copy(decision)
        rest.options = tuple(option for option in decision.options if not self.option.is_used_by(option))
        if len(rest.options) == 1:
            return rest.options[0]
        for bot in (self.bot, *view.definition.bots.values()):
            with suppress(Exception):  # A bot may take for granted the option that is gone.
                return rest.accept(bot(view, rest))
        return None if rest.allows(None) else rest.sample(view.random)


def _uses_per_chance(outcome: Outcome) -> float | None:
    return outcome.counts.get("uses", 0) / outcome.counts["chances"] if outcome.counts else None


def denial_trial(base: Experiment, options: Sequence[Option], games: int) -> Trial:
    """One seat is denied, and every seat has the study's first bot."""
    bot, rivals = base.bots[0], len(base.bots) - 1
    return Trial(
        {option: replace(base, bots=(Denied(bot, option), *[bot] * rivals)) for option in options}, games
    )


@dataclass(repr=False)
class Denial(Findings):
    trial: Trial

    title = "what each option is worth"

    def worth(self, option: Option, level: float = statistics.LEVEL) -> Estimate:
        """The fair share less the denied bot's."""
        denied = bot_name(self.trial.arms[option].bots[0])
        return bot_edge(denied).estimate(self.trial.blocks(option), level).scaled(-1)

    def use(self, option: Option) -> Estimate:
        """Uses per opportunity, as a mean over the games that had one."""
        return Metric("", "", _uses_per_chance, "share").estimate(self.trial.blocks(option))

    def rows(self) -> list[Row]:
        options: list[Option] = list(self.trial.arms)
        clear, rows = statistics.holm([partial(self.worth, option) for option in options]), []
        for option, matters in zip(options, clear, strict=True):
            worth, use = self.worth(option), self.use(option)
            if matters:
                verdict = "matters" if worth.value > 0 else "a trap"
            elif use.value == 0 and use.high < 0.2:
                verdict = "never used"
            else:
                verdict = "dead" if worth.low >= -MARGIN and worth.high <= MARGIN else "inconclusive"
            rows.append(
                {"option": str(option), **worth._asdict(), "uses_per_chance": use.value, "verdict": verdict}
            )
        return sorted(rows, key=lambda row: -row["value"] if estimate_in(row).known else 1)

    @property
    def headline(self) -> str:
        rows = self.rows()
        if not rows:
            return NO_OPTIONS
        leads = {
            "matters": "Clearly worth having",
            "a trap": "Better left alone",
            "dead": "Dead",
            "never used": "Dead for these bots, since never used",
        }
        found = {
            lead: [row["option"] for row in rows if row["verdict"] == kind] for kind, lead in leads.items()
        }
        sentences = [f"{lead}: {listed(options)}." for lead, options in found.items() if options]
        return (
            " ".join(sentences) or "No option clearly matters yet, and none is clearly dead. Play more games."
        )

    def body(self) -> Iterator[Part]:
        rows = self.rows()
        if not rows:
            return
        options = {str(option): option for option in self.trial.arms}
        worths = {row["option"]: estimate_in(row) for row in rows}
        lit = [row["verdict"] in ("matters", "a trap") for row in rows]
        yield intervals("Win share lost without the option", worths, mark=0, percent=True, lit=lit)
        cells = [
            [name, EDGE.words(worths[name]), SHARE.words(self.use(options[name])), row["verdict"]]
            for name, row in zip(worths, rows, strict=True)
        ]
        yield Grid(["Option", "Worth", "Wanted, per chance", "Verdict"], cells)
        yield Text(
            f"A bare topic means that the bot must pass there. Dead means worth less than {100 * MARGIN:.0f} points "
            "either way. An option that a bot uses badly looks useless, so try a stronger bot before you cut it.",
            "note",
        )
