"""A game's three verdicts as a page, with a button to play any of them again."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from ...balance.claims import BOTS, PLAYERS, RULING
from ...balance.findings import Findings, Row
from ...balance.job import Job, Trial
from ...balance.pages import Grid, Page, Part, Text
from ...balance.variations import settings_text
from ...balance.workers import Workers
from ...catalogue import find_game
from ...engine import HomegamesError
from ...engine.wording import listed
from .hypotheses import Case, cases_of, questions_of
from .learned import LEARNED, habits_in
from .results import estimate_of, judged, level_of, summary
from .store import Entry

VARIED = {RULING: "other rulings", PLAYERS: "another player count", BOTS: "learned bots"}
NO_CASE = "So it plays as sensible does, and has no case of its own."
METHOD = (
    "Bots played these games, not people. Brackets hold 95% intervals, widened in the varied cases so that they "
    "hold together. Supported: the whole interval is where the claim says, and the effect is large enough to matter. "
    "Refuted: the effect is absent, the other way round, or too small to matter. Otherwise it is inconclusive."
)


def survival(cases: list[Case], entries: Mapping[str, Entry]) -> str:
    """Whether the verdict as stated comes out the same when each kind of thing is varied."""
    verdicts = [entries.get(case.key, {}).get("verdict", "inconclusive") for case in cases]
    groups: dict[str, list[str]] = {}
    for kind, words in VARIED.items():
        if found := {verdict for case, verdict in zip(cases, verdicts, strict=True) if case.varied == kind}:
            if others := sorted(found - {verdicts[0], "inconclusive"}):
                fate = f"It can come out {listed(others, 'or')} under"
            else:
                fate = (
                    "It is not settled under"
                    if "inconclusive" in found
                    else f"It is also {verdicts[0]} under"
                )
            groups.setdefault(fate, []).append(words)
    return " ".join(f"{fate} {listed(kinds)}." for fate, kinds in groups.items())


def _parts(cases: list[Case], entries: Mapping[str, Entry], stale: set[str]) -> Iterator[Part]:
    first, question = cases[0], cases[0].question
    yield Text(question.test)
    if first.key not in entries:
        yield Text("No result is stored. Press Rerun.", "warning")
        return
    estimate = estimate_of(entries[first.key]["estimate"])
    yield Text(
        f"{first.claim.verdict_text(estimate)}. {first.measured}: {first.words(estimate)}.", "headline"
    )
    yield Text(survival(cases, entries))
    if stale & {case.key for case in cases}:
        yield Text(
            "Stale: the game or its bots no longer play as they did when this was measured.", "warning"
        )
    rows = [
        [
            case.name,
            f"{entry['games']:,}",
            case.words(estimate_of(entry["estimate"])),
            entry["verdict"],
            "stale" * (case.key in stale),
        ]
        if (entry := entries.get(case.key))
        else [case.name, "0", "not played yet", "", ""]
        for case in cases
    ]
    yield Grid(["Case", "Games", "Measured", "Verdict", ""], rows)
    change = settings_text(question.change)
    claim = f"with {change}, the change in {first.claim}" if change else str(first.claim)
    yield Text(f"The claim: {claim}, with a margin of {first.claim.margin_text}. Seed {first.seed}.", "note")


class Verdicts(Page):
    """What is stored. Each case's fingerprint is checked by playing a few games."""

    def __init__(self, name: str, folder: Path | None = None) -> None:
        self.name, self.entries = name, judged(name, folder)
        self.cases = [cases_of(name, number, folder) for number in range(1, len(questions_of(name)) + 1)]
        self.stale = {
            case.key
            for cases in self.cases
            for case in cases
            if self.entries.get(case.key, {}).get("fingerprint") != case.fingerprint()
        }

    @property
    def heading(self) -> str:
        return f"{find_game(self.name).title}: three hypotheses"

    def page(self) -> list[Part]:
        parts: list[Part] = []
        for cases in self.cases:
            parts.append(Text(f"Q{cases[0].number}. {cases[0].question.hypothesis}", "heading"))
            parts += _parts(cases, self.entries, self.stale)
        if LEARNED in self.entries:
            habits = [habit.words(find_game(self.name).round_name) for habit in habits_in(self.entries)]
            parts.append(
                Text(
                    " ".join(["The learned bot:", self.entries[LEARNED]["found"], *(habits or [NO_CASE])]),
                    "note",
                )
            )
        return [*parts, Text(METHOD, "note")]


@dataclass(repr=False)
class Rerun(Findings):
    trials: list[tuple[Case, Trial]]

    @property
    def title(self) -> str:
        return f"Q{self.trials[0][0].number}, played again"

    @property
    def headline(self) -> str:
        return self.trials[0][0].question.hypothesis

    def rows(self) -> list[Row]:
        cases = [case for case, _ in self.trials]
        return [
            {"case": case.key} | summary(case, level_of(case, cases), trial)
            for case, trial in self.trials
            if trial.outcomes
        ]

    def body(self) -> Iterator[Part]:
        return _parts([case for case, _ in self.trials], {row["case"]: row for row in self.rows()}, set())


def rerun(cases: list[Case], watch: Callable[[Job], None] | None = None) -> Rerun:
    trials = [(case, case.trial()) for case in cases]
    job = Job(Workers(), watch)
    findings = Rerun(job, cases[0].experiment(cases[0].question.change), trials)
    return job.answer(findings, *(trial for _, trial in trials))


def verdicts(game: str) -> Any:
    """A shipped game's three lab questions and their stored verdicts, with a button to rerun each."""
    import ipywidgets as w

    from ...ui.findings_view import FindingsView
    from ...ui.stills import Pictured
    from ...ui.work import Work

    if not isinstance(game, str):
        raise HomegamesError('Only the shipped games have lab questions. Give a name, such as "europoly".')
    page = Verdicts(game)
    which = w.Dropdown(
        options=[(f"Q{cases[0].number}", cases[0].number) for cases in page.cases], layout={"width": "70px"}
    )
    work = Work("Rerun", lambda watch: partial(rerun, page.cases[which.value - 1], watch))
    work.bar.children = [which, *work.bar.children]
    box = Pictured([FindingsView(page), work.bar, work.banner, work.view], layout={"max_width": "920px"})
    return box.add_class("hg-table").add_class("mathjax_ignore")
