"""All fifteen games side by side, from the stored results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...balance.comparisons import AFTER, BEFORE, Comparison
from ...balance.job import Job, Trial
from ...balance.measures import METRICS
from ...balance.pages import Grid, Page, Part, Text
from ...balance.variations import settings_text
from ...balance.workers import Workers
from ...catalogue import NAMES, find_game
from ...engine.errors import HomegamesError, unknown
from ...engine.settings import Value
from ...plots.estimates import intervals
from ...plots.layout import figure
from .hypotheses import cases_of, questions_of
from .results import PROFILE, PROFILE_MEASURES, estimate_of, is_fresh, judged, profile_task
from .showing import METHOD, survival


class Overview(Page):
    """A game is marked stale if its four sensible bots no longer play as they did."""

    heading = "The lab questions"

    def __init__(self) -> None:
        self._entries = {name: judged(name) for name in NAMES}
        self._titles = {
            name: find_game(name).title + ("" if is_fresh(profile_task(name), entries) else " (stale)")
            for name, entries in self._entries.items()
            if PROFILE in entries
        }

    def _measured(self, measure: str) -> dict[str, Any]:
        if measure not in PROFILE_MEASURES:
            raise HomegamesError(unknown("stored measure", measure, PROFILE_MEASURES))
        return {
            title: estimate_of(self._entries[name][PROFILE]["measures"][measure])
            for name, title in self._titles.items()
        }

    @property
    def table(self) -> Any:
        """A DataFrame with a row for each game, and a column for each measure."""
        import pandas as pd

        columns = {
            one: {title: found.value for title, found in self._measured(one).items()}
            for one in PROFILE_MEASURES
        }
        return pd.DataFrame(columns).round(2) + 0.0  # The sum turns -0.0 into 0.0.

    def chart(self, measure: str, mark: float | None = None) -> Any:
        """One measure with its intervals, largest first, against a dotted line at `mark`."""
        rows = dict(sorted(self._measured(measure).items(), key=lambda item: -item[1].value))
        return figure(
            intervals(METRICS[measure].title, rows, mark=mark, percent=METRICS[measure].kind != "number")
        )

    def page(self) -> list[Part]:
        rows = []
        for name, title in self._titles.items():
            for number, question in enumerate(questions_of(name), start=1):
                cases, entries = cases_of(name, number), self._entries[name]
                if entry := entries.get(cases[0].key):
                    effect = f"{cases[0].measured}: {cases[0].words(estimate_of(entry['estimate']))}"
                    rows.append(
                        [
                            title,
                            question.hypothesis,
                            f"{question.test} {effect}",
                            entry["verdict"],
                            survival(cases, entries),
                        ]
                    )
        tally = ", ".join(
            f"{count} {verdict}" for verdict, count in Counter(row[3] for row in rows).most_common()
        )
        grid = Grid(["Game", "Hypothesis", "What was measured", "Verdict", "When varied"], rows)
        return [Text(f"Of {len(rows)} hypotheses: {tally}.", "headline"), grid, Text(METHOD, "note")]


def try_fix(game: str, question: int, fix: Mapping[str, Value], games: int, seed: int = 1) -> Comparison:
    """A lab question's own bots and measure, before and after some settings change, on other deals."""
    if question not in (1, 2, 3):
        raise HomegamesError(f"A game has questions 1, 2 and 3, not {question!r}.")
    case = cases_of(game, question)[0]
    before, after = (replace(case.experiment(change), seed=seed) for change in ({}, fix))
    job, trial = Job(Workers()), Trial({BEFORE: before, AFTER: after}, games)
    return job.answer(Comparison(job, before, trial, [case.claim.metric], settings_text(fix)), trial)
