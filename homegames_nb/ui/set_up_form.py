"""The form that starts a game: seats, seed, settings and tables."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

import ipywidgets as w

from ..bots import best_bot
from ..bots.strategy import describe
from ..controller.scene import markdown
from ..controller.seating import name_seats
from ..drawing.pieces import badge
from ..engine import Bot, Definition, HomegamesError
from ..engine.definition import Tables
from ..engine.editions import AS_WRITTEN, REPAIRED
from ..engine.record import HUMAN, Seat
from ..engine.rulebook import is_ruling
from ..engine.settings import Setting, Value
from ..printing import PAPERS, pdf_of
from ..tables import TableSet
from .banner import Banner, as_text
from .controls import button
from .tables_panel import TablesPanel
from .widgets import Downloads

TABLES = "Cards and boards"


def form_settings(definition: Definition, given: Mapping[str, object] | None) -> Mapping[str, object] | None:
    """A form starts on the repaired edition, unless the user has set some part of that."""
    repair = definition.editions.get(REPAIRED, {})
    if isinstance(given, Mapping | None) and not repair.keys() & (given or {}).keys():
        return {**repair, **(given or {})}
    return given


class SettingsForm(w.VBox):  # type: ignore[misc]
    """A row for each setting, with its description and its rule."""

    def __init__(self, definition: Definition, values: Mapping[str, Value]) -> None:
        self.inputs = {
            name: _input(one, values.get(name, one.default)) for name, one in definition.settings.items()
        }
        rows = [
            w.HBox([self.inputs[name], w.HTML(_explanation(one, definition))]).add_class("hg-setting")
            for name, one in definition.settings.items()
        ]
        super().__init__(rows)
        self.add_class("hg-settings")

    @property
    def values(self) -> dict[str, Value]:
        return {name: field.value for name, field in self.inputs.items()}

    def follow(self, other: SettingsForm) -> None:
        """Take the other form's values, now and whenever one of them is changed there."""
        for name, field in self.inputs.items():
            w.dlink((other.inputs[name], "value"), (field, "value"))


def edition_row(
    definition: Definition, values: Mapping[str, Value], form: Callable[[], SettingsForm]
) -> list[Any]:
    """The choice of edition, which fills in the form's settings. A game with no repair has none."""
    if (repair := definition.repair) is None:
        return []

    def choose(_: object) -> None:
        for name, value in repair.settings.items():
            form().inputs[name].value = (
                value if edition.value == REPAIRED else definition.settings[name].default
            )

    chosen = REPAIRED if repair.is_in(values) else AS_WRITTEN
    edition = w.Dropdown(options=[REPAIRED, AS_WRITTEN], value=chosen, description="Edition")
    edition.observe(choose, "value")
    return [
        w.HBox([edition, w.HTML(f"<small>Our repair: {as_text(repair.mends)}</small>")]).add_class(
            "hg-edition"
        )
    ]


def _input(setting: Setting, value: Value) -> Any:
    if isinstance(setting.default, bool):
        field = w.Dropdown(options=[("no", False), ("yes", True)], value=value)
    elif setting.choices:
        field = w.Dropdown(options=setting.choices, value=value)
    else:
        kind = w.IntText if isinstance(setting.default, int) else w.FloatText
        field = kind(value=value, step=setting.step)
    field.tooltip = setting.description
    return field.add_class(f"hg-set-{setting.name}")


def _explanation(setting: Setting, definition: Definition) -> str:
    whose = "our ruling" if is_ruling(setting.rule) else "the designer's rule"
    source = f"; {whose}, numbered {setting.rule}" * bool(setting.rule)
    span = f", {setting.low:,} to {setting.high:,}" if setting.high > setting.low else ""
    rule = definition.rulebook.rules.get(setting.rule, "").replace("**", "")
    tip = as_text(rule.replace("$", "\0")).replace("\0", "$")
    return (
        f"{as_text(setting.description)}{' <b>Matters most.</b>' * setting.swing}"
        f'<small title="{tip}">{as_text(f"{setting.name}{span}{source}")}</small>'
    )


class SetUpForm(w.VBox):  # type: ignore[misc]
    """Calls `start` when its button is clicked."""

    def __init__(
        self,
        definition: Definition,
        bots: Mapping[str, Bot],
        seats: Sequence[Seat],
        seed: int | None,
        settings: Mapping[str, Value],
        tables: Tables,
        start: Callable[[], None],
    ) -> None:
        self.bots, self._banner = bots, Banner()
        self.count = w.Dropdown(options=list(definition.players), value=len(seats), description="Players")
        self.seed_field = w.Text(
            "" if seed is None else str(seed), description="Seed", placeholder="any: a new deal"
        )
        choices = [("Person", HUMAN), *((f"Bot: {name}", name) for name in bots)]
        usual = name_seats([seat.player for seat in seats] + [best_bot(definition)] * definition.players[-1])
        self.rows = []
        for number in range(definition.players[-1]):
            seat = seats[number] if number < len(seats) else usual[number]
            name = w.Text("" if seat.name == usual[number].name else seat.name)
            who = w.Dropdown(
                options=choices, value=seat.player if seat.player in (HUMAN, *bots) else best_bot(definition)
            )
            who.observe(self._update, "value")
            self.rows.append(
                w.HBox([w.HTML(badge(number, 24)), name, who, w.HTML()]).add_class("hg-seat-row")
            )
        self.count.observe(self._update, "value")
        self._definition, self._values, self._tables = definition, settings, tables
        self._contents: dict[str, Callable[[], Any]] = {}  # Of each fold, made when it is first opened.
        if rules := definition.rulebook.how_to_play:
            self._contents["How to play"] = lambda: w.HTML(markdown(rules)).add_class("hg-prose")
        if definition.settings:
            self._contents["Settings"] = lambda: self.settings
        if isinstance(definition.tables, TableSet):
            self._contents[TABLES] = lambda: self.tables_panel
        self.folds = w.Accordion([w.VBox() for _ in self._contents], titles=tuple(self._contents))
        self.folds.observe(self._unfold, "selected_index")
        self.start = w.Button(description="Start the game", button_style="primary").add_class("hg-start")
        self.start.on_click(lambda _: start())
        credit = f" Designed by {definition.designer}." if definition.designer else ""
        super().__init__(
            [
                w.HTML(f"<h2>{as_text(definition.title)}</h2><p>{as_text(definition.summary + credit)}</p>"),
                w.HBox([self.count, self.seed_field.add_class("hg-seed")]),
                *edition_row(definition, settings, lambda: self.settings),
                *self.rows,
                self.folds,
                w.HBox([self.start, *self._printing()]).add_class("hg-row"),
                self._banner,
            ]
        )
        self.add_class("hg-set-up")
        self._update()

    def _printing(self) -> list[Any]:
        paper, downloads = (
            w.Dropdown(options=list(PAPERS), tooltip="Paper", layout={"width": "80px"}),
            Downloads(),
        )

        def download() -> None:
            self._banner.clear()
            with self._banner.catching():
                pdf = pdf_of(self._definition, paper.value, self.values, self.tables)
                downloads.offer(f"{self._definition.name} print and play.pdf", pdf)

        tip = "One PDF with the rules, cards, board and tokens, for these settings and tables"
        return [button("print", "Print and play", "print", tip, download), paper, downloads]

    def _update(self, _: object = None) -> None:
        usual = name_seats([row.children[2].value for row in self.rows])
        for number, row in enumerate(self.rows):
            _, name, who, about = row.children
            row.layout.display = None if number < self.count.value else "none"
            name.placeholder = usual[number].name
            about.value = (
                f"<small>{as_text(describe(self.bots[who.value]))}</small>" if who.value != HUMAN else ""
            )

    def _unfold(self, _: object) -> None:
        if (place := self.folds.selected_index) is not None and not (
            fold := self.folds.children[place]
        ).children:
            fold.children = [self._contents[self.folds.titles[place]]()]

    @cached_property
    def settings(self) -> SettingsForm:
        return SettingsForm(self._definition, self._values)

    @cached_property
    def tables_panel(self) -> TablesPanel:
        return TablesPanel(self._definition, self._tables, lambda: (self.count.value, self.values))

    @property
    def values(self) -> Mapping[str, Value]:
        """Of the settings."""
        return self.settings.values if "settings" in vars(self) else self._values

    @property
    def tables(self) -> Tables:
        return self.tables_panel.tables if "tables_panel" in vars(self) else self._tables

    @tables.setter
    def tables(self, tables: Tables) -> None:
        self._tables = tables
        if "tables_panel" in vars(self):
            self.tables_panel.show(tables)

    @property
    def seats(self) -> tuple[Seat, ...]:
        rows = [row.children for row in self.rows[: self.count.value]]
        return name_seats([row[2].value for row in rows], [row[1].value for row in rows])

    @property
    def seed(self) -> int | None:
        text = self.seed_field.value.strip()
        if text and not (text.isascii() and text.isdigit() and len(text) < 30):
            raise HomegamesError(
                f"The seed must be a whole number, not {text!r}. Leave it empty for a new deal."
            )
        return int(text) if text else None
