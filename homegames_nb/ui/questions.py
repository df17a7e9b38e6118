"""The studio's questions. Each has its fields, and turns what they hold into a call on a `Study`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import ipywidgets as w

from ..balance import Study
from ..balance.denial import NO_OPTIONS
from ..balance.findings import Findings
from ..balance.measures import metrics_for
from ..balance.report import COSTLY
from ..bots import bots_of
from ..engine import HomegamesError
from .set_up_form import SettingsForm

Call = Callable[[Study], Findings]


class Question(NamedTuple):
    about: str
    fields: list[Any]
    read: Callable[[], Call]  # Takes the fields as they are at the click, since the work goes on after it.


class MeasureField(w.Dropdown):  # type: ignore[misc]
    """Shares are typed in percent or points, as they are shown."""

    def __init__(self, study: Study, value: str | None, description: str = "Measure") -> None:
        self._metrics = metrics_for(study.definition, study.bots)
        options = [(title, name) for name, title in study.measures.items()]
        super().__init__(options=[("nothing", None)] * (value is None) + options, description=description)
        self.index = [name for _, name in self.options].index(value)

    def scaled(self, typed: float) -> float:
        return typed if self._metrics[self.value].kind == "number" else typed / 100


def _settings(study: Study) -> list[tuple[str, str]]:
    return [(f"{one.description} ({name})", name) for name, one in study.definition.settings.items()]


def _several(description: str, options: list[Any], value: list[Any]) -> Any:
    return w.SelectMultiple(
        options=options, value=value, description=description, rows=min(7, max(2, len(options)))
    )


def _chosen(field: Any, what: str) -> list[Any]:
    if not field.value:
        raise HomegamesError(f"Choose at least one {what}. Hold Ctrl or Cmd to choose several.")
    return list(field.value)


def report(study: Study) -> Question:
    boxes = {name: w.Checkbox(description=title, indent=False) for name, title in COSTLY.items()}

    def read() -> Call:
        costly = [name for name, box in boxes.items() if box.value]
        return lambda study: study.report(costly)

    return Question(
        "Is the game fair, and how does it play? Tick any of the slow metrics that you want too.",
        list(boxes.values()),
        read,
    )


def compare(study: Study) -> Question:
    form = SettingsForm(study.definition, {})

    def read() -> Call:
        values = form.values
        return lambda study: study.compare(values)

    return Question(
        "Does this change help? Change a setting or two; both versions play the same deals.", [form], read
    )


def sweep(study: Study) -> Question:
    first = w.Dropdown(options=_settings(study), description="Setting")
    second = w.Dropdown(options=[("nothing", None), *_settings(study)], description="and")
    measure = MeasureField(study, "rounds")

    def read() -> Call:
        names, chosen = [name for name in (first.value, second.value) if name], measure.value
        return lambda study: study.sweep(names, chosen)

    return Question(
        "What should this be? One setting gives a curve, and two a heat map.", [first, second, measure], read
    )


def rank(study: Study) -> Question:
    measure = MeasureField(study, "rounds")

    def read() -> Call:
        chosen = measure.value
        return lambda study: study.rank(chosen)

    return Question(
        "Which settings matter most? Each is moved alone to the ends of its range.", [measure], read
    )


def deny(study: Study) -> Question:
    if not (options := study.options):
        return Question(NO_OPTIONS, [], lambda: Study.deny)
    field = _several("Options", options, options[:1])

    def read() -> Call:
        chosen = _chosen(field, "option")
        return lambda study: study.deny(chosen)

    return Question(
        "Does this rule matter? One bot is denied an option, and we see what it loses.", [field], read
    )


def tournament(study: Study) -> Question:
    names = list(bots_of(study.definition))
    field = _several("Strategies", names, [name for name in names if name != "search"][:3])

    def read() -> Call:
        chosen = _chosen(field, "strategy")
        return lambda study: study.tournament(chosen)

    return Question(
        "Does one strategy beat the rest? Each takes one seat at a table of each other.", [field], read
    )


def claim(study: Study) -> Question:
    measure, side = (
        MeasureField(study, "first_seat"),
        w.Dropdown(options=["above", "below", "near"], description="is"),
    )
    threshold, margin = w.FloatText(0), w.FloatText(2, description="Margin")
    rulings, players, weaker, stronger = (
        w.Checkbox(value, description=f"Also {words}", indent=False)
        for words, value in (
            ("other rulings", False),
            ("other player counts", True),
            ("random bots", True),
            ("search bots (slow)", False),
        )
    )

    def read() -> Call:
        stated: dict[str, Any] = {
            side.value: measure.scaled(threshold.value),
            "margin": measure.scaled(margin.value),
        }
        strengths = ["random"] * weaker.value + ["search"] * stronger.value
        chosen, others = (
            measure.value,
            {"rulings": rulings.value, "players": players.value, "strengths": strengths},
        )
        return lambda study: study.claim(chosen, **stated, **others)

    about = (
        "Is it true? The margin is the least difference that you would care about. Type shares in percent."
    )
    return Question(
        about, [measure, side, threshold, margin, w.HTML(), rulings, players, weaker, stronger], read
    )


def tune(study: Study) -> Question:
    rows = [
        (
            MeasureField(study, name, "Target"),
            w.FloatText(goal, description="at"),
            w.FloatText(slack, description="±"),
        )
        for name, goal, slack in (("seat_advantage", 0, 4), (None, 12, 1))
    ]
    moving, trials = _several("May move", _settings(study), []), w.IntText(15, description="Candidates")

    def read() -> Call:
        targets = {
            m.value: (m.scaled(goal.value), m.scaled(slack.value)) for m, goal, slack in rows if m.value
        }
        names, count = _chosen(moving, "setting that may move"), trials.value
        return lambda study: study.tune(targets, names, trials=count)

    about = "What fixes it? Settings are searched for, then confirmed on fresh deals. Type shares in percent."
    return Question(about, [*rows[0], w.HTML(), *rows[1], w.HTML(), moving, trials], read)


QUESTIONS = {
    "Report": report,
    "Compare": compare,
    "Sweep": sweep,
    "Rank settings": rank,
    "Deny an option": deny,
    "Tournament": tournament,
    "Claim": claim,
    "Tune": tune,
}
ON_SETTINGS = ("Compare", "Sweep", "Rank settings", "Tune")  # Left out for a game that has none.
