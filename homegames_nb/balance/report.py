"""The balance report: what is most worth fixing, and then each metric with its interval and a plain sentence."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from ..bots import Search
from ..engine import Game, HomegamesError
from ..engine.answers import whole
from ..engine.errors import unknown
from ..engine.playing import bot_name, random_bot
from ..engine.wording import capitalised, counted
from ..saves import to_bytes
from . import fixes, probes, sections
from .arguments import as_list
from .cards import Cards, CardTrial
from .denial import Denial, denial_trial, find_options
from .economy import economy
from .experiment import SCORE, Experiment
from .exploits import Exploits
from .findings import Findings, Offer, Row, estimate_in
from .fixes import Fix
from .job import Job, Trial
from .measures import METRICS
from .pages import Download, Part, Text
from .sections import Section
from .simulation import PICKS, Run, run_of
from .tournament import Tournament, tournament_trial
from .usage import Usage, usage_trial

COSTLY = {
    "late_uncertainty": "Late uncertainty",
    "skill_ladder": "Skill ladder",
    "luck": "Luck",
    "rule_worth": "Worth of a rule",
    "dominance": "Dominance",
}
SEARCHES = {"exploits": "Exploits", "cards": "Cards"}
MOST_FIXES = 3
USAGE_GAMES = 60


def report_on(job: Job, base: Experiment, games: int, costly: bool | str | Sequence[str]) -> Report:
    """Play the cheap metrics' games, and then those of any costly ones and searches, slowest last."""
    names = [*COSTLY, *SEARCHES] if costly is True else as_list(costly or ())
    for name in names:
        if name not in COSTLY | SEARCHES:
            raise HomegamesError(unknown("costly metric", name, COSTLY | SEARCHES))
    trial = alike = Trial({"": replace(base, detail=True)}, games)
    if base.block_size > 1:
        alike = Trial({"": replace(base, bots=base.bots[-1:] * len(base.bots))}, games)
    usage = Usage(job, base, usage_trial(replace(base, listening=False), min(games, USAGE_GAMES)))
    usage.trial.tolerant = True  # It plays the same games again.
    report = job.findings = Report(job, base, trial, alike, usage, _costly_trials(base, names, games))
    for table in base.configuration.tables.rows if "cards" in names else ():
        with suppress(HomegamesError):  # Not every table holds cards.
            report.cards.append(Cards(job, base, CardTrial(base, table, games)))
    trials = [
        *dict.fromkeys([trial, alike]),
        usage.trial,
        *report.costly.values(),
        *(one.trial for one in report.cards),
    ]
    report.exploits = Exploits(job, base, games) if "exploits" in names else None
    job.expect(sum(one.size for one in trials) + 5 * games * bool(report.exploits))
    job.run(*trials, planned=True)
    if report.exploits and not job.cancelled:
        report.exploits.search()
    job.finish()
    return report


def _costly_trials(base: Experiment, names: Sequence[str], games: int) -> dict[str, Any]:
    own = [bot for bot in base.definition.bots.values() if bot_name(bot) != bot_name(base.bots[0])]
    strategies = [base.bots[0], *own, *([] if base.bots[0] is random_bot else [random_bot])]
    if len(strategies) < 2:
        strategies.append(Search(for_score=base.objective == SCORE))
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
    usage: Usage
    costly: dict[str, Any]  # Their trials.
    cards: list[Cards] = field(default_factory=list, init=False)
    exploits: Exploits | None = field(default=None, init=False)
    _kept: tuple[int, list[Section], list[Fix]] = field(default=(-1, [], []), init=False)

    title = "balance report"

    @property
    def run(self) -> Run:
        """The games behind the cheap metrics, to replay or to save."""
        return run_of(self.experiment, self.trial.outcomes)

    def _worked_out(self) -> tuple[int, list[Section], list[Fix]]:
        if self._kept[0] != self.job.done:
            blocks, definition = self.trial.blocks(""), self.experiment.definition
            searches: list[Findings] = [*self.cards, *filter(None, [self.exploits])]
            found = [*fixes.of_seats(self.alike), *fixes.of_endings(self.trial), *fixes.of_usage(self.usage)]
            found += [fix for cards in self.cards for fix in fixes.of_cards(cards)]
            found += fixes.of_exploits(self.exploits) if self.exploits else ()
            parts = [
                self._seat_advantage(),
                sections.completion(blocks, definition),
                sections.length(blocks),
                sections.lead_changes(blocks),
                sections.drama(blocks),
                sections.runaway(blocks),
                economy(blocks, definition),
                *map(self._costly_section, COSTLY),
                *(Section(capitalised(one.title), one.headline, parts=list(one.body())) for one in searches),
            ]
            self._kept = self.job.done, parts, sorted(found, key=lambda fix: -fix.weight)[:MOST_FIXES]
        return self._kept

    @property
    def fixes(self) -> list[Fix]:
        """The three things most worth fixing, or as many as there are."""
        return self._worked_out()[2]

    def replay(self, fix: int) -> Game:
        """A game that shows the first, second or third of the fixes."""
        examples = {number: one.example for number, one in enumerate(self.fixes, 1)}
        if not (example := examples.get(whole(fix) or 0)):
            raise HomegamesError(
                f"There is no game for fix {fix!r}. This report has {len(examples)}, numbered from 1."
            )
        return example()

    @property
    def offers(self) -> Sequence[Offer]:
        examples = [
            Offer(f"Problem {number}", one.example) for number, one in enumerate(self.fixes, 1) if one.example
        ]
        picks = [Offer(f"The {pick}", partial(self.run.replay, pick)) for pick in PICKS]
        return [*examples, *picks, *(self.exploits.offers[1:2] if self.exploits else ())]

    def _seat_advantage(self) -> Section:
        measured = sections.seat_scores if self.experiment.objective == SCORE else sections.seat_advantage
        section = measured(self.alike.blocks(""), len(self.experiment.bots))
        if self.alike is not self.trial:
            section.sentence += f" That is with {bot_name(self.experiment.bots[-1])} in every seat."
        return section

    def _costly_section(self, name: str) -> Section:
        trial = self.costly.get(name)
        if trial is None:
            return Section(COSTLY[name], "This is slow, so it is measured only if you ask for it.")
        if trial.size and not trial.outcomes:
            return Section(COSTLY[name], "Not reached." if self.job.cancelled else "Still to come.")
        simple: dict[str, Callable[[Any], Section]] = {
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
    def _summary(self) -> str:
        blocks, capped = self.trial.blocks(""), METRICS["capped"]
        rounds, unwon = METRICS["median_rounds"], METRICS["no_winner"].estimate(blocks).value
        return (
            f"{self._seat_advantage().sentence.partition('. ')[0].rstrip('.')}. A game takes about "
            f"{rounds.text(rounds.estimate(blocks).value)} rounds, and "
            f"{capped.text(capped.estimate(blocks).value)} of games hit the safety cap."
        ) + f" Nobody wins {capped.text(unwon)} of them." * (unwon > 0)

    @property
    def headline(self) -> str:
        return " ".join([*(fix.words for fix in self.fixes[:1]), self._summary])

    @property
    def method(self) -> str:
        own = counted(len(self.trial.outcomes), "game")
        return f"Seats, endings and length rest on {own}. With the other parts, that makes {super().method}"

    def opening(self) -> list[Part]:
        parts: list[Part] = []
        for number, fix in enumerate(self.fixes, 1):
            parts += [Text(f"{number}. {fix.words}", "headline"), Text(f"Next: {fix.next_step}")]
            if fix.example and self.complete and not self.experiment.start:
                with suppress(HomegamesError):  # A bot that goes by the clock may not play the same again.
                    parts.append(
                        Download(
                            f"{self.experiment.definition.name} problem {number} replay.json",
                            to_bytes(fix.example()),
                        )
                    )
        if self.complete and len(self.fixes) < MOST_FIXES:
            parts.append(
                Text(
                    f"Nothing {'else ' * bool(parts)}clearly needs fixing.", "plain" if parts else "headline"
                )
            )
        if unsought := [
            words
            for words, done in (
                ("habits that beat the table", self.exploits),
                ("mispriced cards", self.cards or not self.experiment.definition.tables),
            )
            if not done
        ]:
            parts.append(Text(f"This report has not searched for {' or '.join(unsought)}.", "note"))
        return [*parts, Text(self._summary)]

    def rows(self) -> list[Row]:
        return [row for section in self._worked_out()[1] for row in section.rows()]

    def body(self) -> Iterator[Part]:
        for section in self._worked_out()[1]:
            yield Text(section.name, "heading")
            yield Text(section.sentence, "plain" if section.figures or section.parts else "note")
            yield from section.parts
