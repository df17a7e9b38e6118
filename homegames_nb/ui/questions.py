"""The studio's questions. Each has its fields, and turns what they hold into a call on a `Study`."""

from __future__ import annotations

from functools import partial
from typing import Any

import ipywidgets as w

from ..balance import Study
from ..balance.denial import NO_OPTIONS
from ..bots import bots_of
from ..engine import Definition
from . import searches
from .fields import Call, MeasureField, Question, at_least_one, cells, dials, several
from .set_up_form import SettingsForm


def compare(study: Study) -> Question:
    form, value = SettingsForm(study.definition, {}), w.Text(description="becomes")
    cell = w.Dropdown(options=[("nothing", None), *cells(study)], description="On a card")

    def read() -> Call:
        return partial(Study.compare, variant=form.values | ({cell.value: value.value} if cell.value else {}))

    about = "Does this change help? Change a setting or two; both versions play the same deals."
    return Question(about, [form, *[cell, value] * bool(study.cells)], read)


def sweep(study: Study) -> Question:
    first = w.Dropdown(options=dials(study), description="Setting")
    second = w.Dropdown(options=[("nothing", None), *dials(study)], description="and")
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
    field = several("Options", options, options[:1])

    def read() -> Call:
        chosen = at_least_one(field, "option")
        return lambda study: study.deny(chosen)

    return Question(
        "Does this rule matter? One bot is denied an option, and we see what it loses.", [field], read
    )


def tournament(study: Study) -> Question:
    names = list(bots_of(study.definition))
    field = several("Strategies", names, [name for name in names if name != "search"][:3])

    def read() -> Call:
        chosen = at_least_one(field, "strategy")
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
    moving, trials = several("May move", dials(study), []), w.IntText(15, description="Candidates")

    def read() -> Call:
        targets = {
            m.value: (m.scaled(goal.value), m.scaled(slack.value)) for m, goal, slack in rows if m.value
        }
        names, count = at_least_one(moving, "setting that may move"), trials.value
        return lambda study: study.tune(targets, names, trials=count)

    about = "What fixes it? Settings are searched for, then confirmed on fresh deals. Type shares in percent."
    return Question(about, [*rows[0], w.HTML(), *rows[1], w.HTML(), moving, trials], read)


QUESTIONS = {
    "Report": searches.report,
    "Usage": searches.usage,
    "Find exploits": searches.exploits,
    "Learn a bot": searches.learn,
    "Cards": searches.cards,
    "Price a card": searches.price,
    "Forecast": searches.forecast,
    "Compare": compare,
    "Sweep": sweep,
    "Rank settings": rank,
    "Deny an option": deny,
    "Tournament": tournament,
    "Claim": claim,
    "Tune": tune,
}


def questions_for(definition: Definition) -> list[str]:
    """Those for which the game has what it takes."""
    needs = {
        **dict.fromkeys(("Compare", "Sweep", "Tune"), definition.settings or definition.tables),
        **dict.fromkeys(("Cards", "Price a card"), definition.tables),
        "Rank settings": definition.settings,
        "Forecast": definition.measures,
    }
    return [name for name in QUESTIONS if needs.get(name, True)]
