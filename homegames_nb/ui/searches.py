"""The questions with which the studio looks for trouble by itself."""

from __future__ import annotations

from functools import partial

import ipywidgets as w

from ..balance import Study
from ..balance.card_effects import WORTH, way_of
from ..balance.cards import PRICES
from ..balance.experiment import WINS
from ..balance.findings import Findings
from ..balance.report import COSTLY
from ..engine import HomegamesError
from ..engine.wording import titled
from .fields import Call, Question, cells

PRICE_TRIALS = 10


def report(study: Study) -> Question:
    searches = {"exploits": "Search for exploits", **({"cards": "Judge the cards"} if study.cells else {})}
    boxes = {
        name: w.Checkbox(name == "exploits", description=title, indent=False)
        for name, title in (searches | COSTLY).items()
    }
    return Question(
        "What is most worth fixing, and how does the game play? Each box that you tick takes longer.",
        list(boxes.values()),
        lambda: partial(Study.report, costly=[name for name, box in boxes.items() if box.value]),
    )


def usage(study: Study) -> Question:
    return Question("Which rules and options hardly ever come up?", [], lambda: Study.usage)


def exploits(study: Study) -> Question:
    about = "Is there a simple trick that wins? Many habits are tried at a table of the first bot."
    return Question(about, [], lambda: Study.exploits)


def learn(study: Study) -> Question:
    habits = w.IntText(4, description="Most habits")
    about = "Teach the first bot to suit this game, a habit at a time. It then joins the bots above."
    return Question(about, [habits], lambda: partial(Study.learn, habits=habits.value))


def cards(study: Study) -> Question:
    tables = study.definition.tables.load().rows if study.definition.tables else ()
    table = w.Dropdown(options=[(titled(name), name) for name in tables], description="Table")
    table.value = next((name for name in tables if _can_be_taken(study, name)), table.value)
    about = "Which cards are too strong or too weak? The same deal is played with each card, and without it."
    return Question(about, [table], lambda: partial(Study.cards, table=table.value))


def _can_be_taken(study: Study, table: str) -> bool:
    try:
        way_of(study._base, table, None)
    except HomegamesError:
        return False
    return True


def price(study: Study) -> Question:
    options = sorted(cells(study), key=lambda option: not option[1].endswith(PRICES))
    cell, slack = w.Dropdown(options=options, description="Number"), w.FloatText(5, description="To within")

    def read() -> Call:
        name, tolerance = cell.value, slack.value

        def call(study: Study) -> Findings:
            scaled = tolerance / 100 if study.objective == WINS else tolerance
            return study.tune({WORTH + name.rpartition(".")[0]: (0, scaled)}, name, trials=PRICE_TRIALS)

        return call

    about = "What should this cost? The number moves until its card is worth about as much as the others"
    return Question(f"{about}: to within so many points of win share, or of score.", [cell, slack], read)


def forecast(study: Study) -> Question:
    names = [measure.name for measure in study.definition.measures]
    series = w.Dropdown(options=[(titled(name), name) for name in names], description="Of")
    change = w.Dropdown(
        options=[("nothing changes", None), *zip(study.what_ifs, study.what_ifs, strict=True)]
    )
    change.description = "What if"
    when = w.Text(description=f"In {study.definition.round_name}", placeholder="the next")

    def read() -> Call:
        is_a_shock, typed = change.value and "=" not in change.value, when.value.strip()
        at = (int(typed) if typed.isdecimal() else typed) if is_a_shock and typed else None
        return partial(Study.forecast, series=series.value, what_if=change.value, at=at)

    about = "Where is it heading? A setting counts from the start, and a shock strikes once."
    return Question(about, [series, change, when], read)
