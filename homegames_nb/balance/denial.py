"""What an option is worth: how much less a bot wins when it may not use it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..bots.options import Option
from ..bots.steps import Step, chosen_among, reworked
from ..engine import Bot, Decision, HomegamesError, State
from ..engine.errors import unknown
from ..engine.playing import bot_name
from ..engine.wording import listed
from ..plots.estimates import intervals
from . import statistics
from .arguments import as_list
from .challenges import Challenges, gain_name, gain_words
from .experiment import WINS, Experiment, Outcome
from .findings import Findings, Row, estimate_in
from .measures import NUMBER, SHARE, Metric
from .pages import Grid, Part, Text
from .statistics import Estimate
from .usage import options_in

MARGIN = 0.03  # An option worth less than this either way is dead.
NO_OPTIONS = (
    "This game has no option that can be denied: none of its decisions has a few named choices, or can be passed. "
    "To test a move, seat a bot that never makes it, and measure that bot's edge."
)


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
        if not self.option.path.startswith(decision.topic):
            return self.bot(view, decision)
        return reworked(self.bot, view, decision, self._without)

    def _without(self, view: State, step: Step) -> Any:
        if step.path != self.option.path or not self.option.is_open(step.decision):
            return step.answer
        self.tally.update(chances=1, uses=int(self.option.is_used(step.decision, step.answer)))
        return self.option.avoided(step.decision, step.answer, partial(chosen_among, self.bot, view))


def _uses_per_chance(outcome: Outcome) -> float | None:
    return outcome.counts.get("uses", 0) / outcome.counts["chances"] if outcome.counts else None


def denial_trial(base: Experiment, options: Sequence[Option], games: int) -> Challenges:
    """One seat is denied, and every seat has the study's first bot."""
    bot = base.bots[0]
    return Challenges(base, {option: (Denied(bot, option), bot) for option in options}, games)


@dataclass(repr=False)
class Denial(Findings):
    trial: Challenges

    title = "what each option is worth"

    def worth(self, option: Option, level: float = statistics.LEVEL) -> Estimate:
        """What the denied bot loses."""
        return self.trial.gain(option, level).scaled(-1)

    def use(self, option: Option) -> Estimate:
        """Uses per opportunity, as a mean over the games that had one."""
        return Metric("", "", _uses_per_chance, "share").estimate(self.trial.blocks(option))

    def rows(self) -> list[Row]:
        options: list[Option] = list(self.trial.pairs)
        clear, rows = statistics.holm([partial(self.worth, option) for option in options]), []
        margin = MARGIN * self.trial.scale
        for option, matters in zip(options, clear, strict=True):
            worth, use = self.worth(option), self.use(option)
            if matters:
                verdict = "matters" if worth.value > 0 else "a trap"
            elif use.value == 0 and use.high < 0.2:
                verdict = "never used"
            else:
                verdict = "dead" if worth.low >= -margin and worth.high <= margin else "inconclusive"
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
            "never used": "Never used by these bots",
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
        options = {str(option): option for option in self.trial.pairs}
        worths = {row["option"]: estimate_in(row) for row in rows}
        lit = [row["verdict"] in ("matters", "a trap") for row in rows]
        objective = self.trial.objective
        title = f"{gain_name(objective).capitalize()} lost without the option"
        yield intervals(title, worths, mark=0, percent=objective == WINS, lit=lit)
        margin = f"{100 * MARGIN:.0f} points" if objective == WINS else NUMBER.text(MARGIN * self.trial.scale)
        cells = [
            [name, gain_words(objective, worths[name]), SHARE.words(self.use(options[name])), row["verdict"]]
            for name, row in zip(worths, rows, strict=True)
        ]
        yield Grid(["Option", "Worth", "Wanted, per chance", "Verdict"], cells)
        yield Text(
            f"Where no answer is named, the bot must pass or give the least. Dead means worth less than {margin} "
            "either way. One that is never used changed no game, and its interval allows for games not yet seen. "
            "An option that a bot uses badly looks useless, so try a stronger bot before you cut it.",
            "note",
        )
