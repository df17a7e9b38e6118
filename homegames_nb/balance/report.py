"""The balance report: twelve metrics, each with its interval and a plain sentence."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from ..bots import Search
from ..engine import HomegamesError
from ..engine.errors import unknown
from ..engine.playing import bot_name, random_bot
from . import probes, sections
from .arguments import as_list
from .denial import Denial, denial_trial, find_options
from .economy import economy
from .experiment import Experiment
from .findings import Findings, Row, estimate_in
from .job import Trial
from .measures import METRICS
from .pages import Part, Text
from .sections import Section
from .simulation import Run, run_of
from .tournament import Tournament, tournament_trial

COSTLY = {
    "late_uncertainty": "Late uncertainty",
    "skill_ladder": "Skill ladder",
    "luck": "Luck",
    "rule_worth": "Worth of a rule",
    "dominance": "Dominance",
}


def costly_trials(base: Experiment, wanted: bool | str | Sequence[str], games: int) -> dict[str, Trial]:
    """The trials of the costly metrics, sized from the report's own number of games, slowest last."""
    names = list(COSTLY) if wanted is True else as_list(wanted or ())
    for name in names:
        if name not in COSTLY:
            raise HomegamesError(unknown("costly metric", name, COSTLY))
    own = [
        bot for bot in base.configuration.definition.bots.values() if bot_name(bot) != bot_name(base.bots[0])
    ]
    strategies = [base.bots[0], *own, *([] if base.bots[0] is random_bot else [random_bot])]
    if len(strategies) < 2:
        strategies.append(Search())
    makers: dict[str, Callable[[], Trial]] = {
        "late_uncertainty": lambda: probes.late_uncertainty_trial(base, max(8, games // 8)),
        "luck": lambda: probes.luck_trial(base, games),
        "dominance": lambda: tournament_trial(base, strategies, max(8, games // 4)),
        "rule_worth": lambda: denial_trial(base, find_options(base, None), max(8, games // 2)),
        "skill_ladder": lambda: probes.ladder_trial(base, max(8, games // 16)),
    }
    return {name: make() for name, make in makers.items() if name in names}


@dataclass(repr=False)
class Report(Findings):
    trial: Trial
    alike: Trial  # With one bot in every seat, since a gap in skill would hide a gap between seats.
    costly: dict[str, Trial]
    _kept: tuple[int, list[Section]] = field(default=(-1, []), init=False)

    title = "balance report"

    @property
    def run(self) -> Run:
        """The games behind the cheap metrics, to replay or to save."""
        return run_of(self.experiment, self.trial.outcomes)

    def sections(self) -> list[Section]:
        if self._kept[0] != self.job.done:
            blocks, configuration = self.trial.blocks(""), self.experiment.configuration
            self._kept = (
                self.job.done,
                [
                    self._seat_advantage(),
                    sections.completion(blocks, configuration.definition),
                    sections.length(blocks),
                    sections.lead_changes(blocks),
                    sections.drama(blocks),
                    sections.runaway(blocks),
                    economy(blocks, configuration.definition),
                    *map(self._costly_section, COSTLY),
                ],
            )
        return self._kept[1]

    def _seat_advantage(self) -> Section:
        section = sections.seat_advantage(self.alike.blocks(""), len(self.experiment.bots))
        if self.alike is not self.trial:
            section.sentence += f" That is with {bot_name(self.experiment.bots[-1])} in every seat."
        return section

    def _costly_section(self, name: str) -> Section:
        trial = self.costly.get(name)
        if trial is None:
            return Section(COSTLY[name], f'Not run, since it is slow. Ask for the costly metric "{name}".')
        if trial.size and not trial.outcomes:
            return Section(COSTLY[name], "Not reached." if self.job.cancelled else "Still to come.")
        simple = {
            "late_uncertainty": probes.late_uncertainty,
            "skill_ladder": probes.skill_ladder,
            "luck": probes.luck,
        }
        if name in simple:
            return simple[name](trial)
        inner = (Denial if name == "rule_worth" else Tournament)(self.job, self.experiment, trial)
        figures = {
            row.get("option") or f"{row['strategy']} among {row['among']}": estimate_in(row)
            for row in inner.rows()
        }
        return Section(COSTLY[name], inner.headline, figures, list(inner.body()))

    @property
    def headline(self) -> str:
        blocks, players = self.trial.blocks(""), len(self.experiment.bots)
        seats, capped = sections.seat_advantage(self.alike.blocks(""), players), METRICS["capped"]
        rounds, unwon = METRICS["median_rounds"], METRICS["no_winner"].estimate(blocks).value
        return (
            f"{seats.sentence.partition('. ')[0].rstrip('.')}. A game takes about "
            f"{rounds.text(rounds.estimate(blocks).value)} rounds, and "
            f"{capped.text(capped.estimate(blocks).value)} of games hit the safety cap."
        ) + f" Nobody wins {capped.text(unwon)} of them." * (unwon > 0)

    def rows(self) -> list[Row]:
        return [row for section in self.sections() for row in section.rows()]

    def body(self) -> Iterator[Part]:
        for section in self.sections():
            yield Text(section.name, "heading")
            yield Text(section.sentence, "plain" if section.figures else "note")
            yield from section.parts
