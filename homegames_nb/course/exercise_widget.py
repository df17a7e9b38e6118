"""One exercise on the page: its question, a field for the answer, hints, and the verdict."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import ipywidgets as w

from ..catalogue import find_game
from ..engine import HomegamesError
from ..ui.banner import Banner, as_text
from ..ui.controls import button
from ..ui.scene import markdown
from .exercises import Choice, Exercise, Explain, Expression, Goal, Mark, Number, Predict
from .handins import Attempt

KINDS = {Predict: "Predict", Explain: "Explain", Goal: "Design goal"}


class ExerciseWidget(w.VBox):  # type: ignore[misc]
    def __init__(
        self,
        name: str,
        exercise: Exercise,
        attempt: Attempt,
        answer: Callable[[object], Mark],
        hinted: Callable[[int], None],
    ) -> None:
        self._exercise, self._answer, self._hinted, self._hints = exercise, answer, hinted, attempt.hints
        self.fields, laid_out = _fields(exercise, attempt.answer)
        self.verdict, self._hint_text, self.banner = w.HTML(), w.HTML(), Banner()
        self.check = button("check", "Check" if exercise.graded else "Save", "check", "", self._check)
        self.check.button_style = "primary"
        self.hint = button("next-hint", "Hint", "lightbulb-o", "", self._next_hint)
        kind = KINDS.get(type(exercise), "Exercise")
        title = f"<small>{kind} · {name.replace('_', ' ')}</small>{markdown(exercise.prompt)}"
        buttons = w.HBox([self.check, *[self.hint] * bool(exercise.hints)]).add_class("hg-row")
        super().__init__([w.HTML(title), *laid_out, buttons, self._hint_text, self.verdict, self.banner])
        self.add_class("hg-table").add_class("hg-exercise").add_class("mathjax_ignore")
        self.add_class(f"hg-exercise-{name}")
        if isinstance(exercise, Explain):  # Saved on leaving the box, too.
            self.fields[""].observe(lambda change: self._check() if change["new"].strip() else None, "value")
        self._show_hints()
        if attempt.answer is not None:
            with suppress(HomegamesError):
                self._show(exercise.judge(attempt.answer))

    def _check(self) -> None:
        self.banner.clear()
        self.verdict.value = "<p>The bots are playing…</p>" if isinstance(self._exercise, Goal) else ""
        values = {name: field.value for name, field in self.fields.items()}
        with self.banner.catching():
            self._show(self._answer(values.get("", values) or ""))

    def _show(self, mark: Mark) -> None:
        kind, lead = {
            True: ("right", "**✓ Right.** "),
            False: ("wrong", "**✗ Not yet.** "),
            None: ("saved", ""),
        }[mark.right]
        why = self._exercise.why if mark.right else ""
        self.verdict.value = (
            f'<div class="hg-mark hg-{kind}" role="status">{markdown(f"{lead}{mark.words} {why}")}</div>'
        )
        if isinstance(self._exercise, Predict):
            self.fields[""].disabled = self.check.disabled = True

    def _next_hint(self) -> None:
        self._hints += 1
        self._show_hints()
        with self.banner.catching():
            self._hinted(self._hints)

    def _show_hints(self) -> None:
        hints = self._exercise.hints
        self._hint_text.value = "".join(
            f'<div class="hg-mark">{markdown(one)}</div>' for one in hints[: self._hints]
        )
        self.hint.disabled = self._hints >= len(hints)


def _fields(exercise: Exercise, given: Any) -> tuple[dict[str, Any], list[Any]]:
    """The inputs by name, which is "" for a lone one; and the widgets that lay them out."""
    if isinstance(exercise, Goal):
        settings, given = find_game(exercise.game).settings, given if isinstance(given, dict) else {}
        dials = {
            name: w.Dropdown(
                options=[(("no", "yes")[one] if isinstance(one, bool) else str(one), one) for one in values],
                index=values.index(given[name]) if given.get(name) in values else 0,
            )
            for name, values in exercise.dials.items()
        }
        return dials, [
            w.HBox([dial, w.HTML(as_text(settings[name].description))]) for name, dial in dials.items()
        ]
    text = given if isinstance(given, str) else ""
    if isinstance(exercise, Choice | Predict) and exercise.options:
        field = w.RadioButtons(
            options=list(exercise.options), value=text if text in exercise.options else None
        )
        return {"": field}, [field]
    if isinstance(exercise, Explain):
        field = w.Textarea(text, rows=4, continuous_update=False)
        return {"": field}, [field]
    if isinstance(exercise, Expression):
        field = w.Text(text, placeholder="a formula, with + - * / ^ and brackets").add_class("hg-wide")
        key = "; ".join(
            f"<i>{as_text(name)}</i>: {as_text(one.meaning)}" for name, one in exercise.symbols.items()
        )
        return {"": field}, [w.HTML(key), field]
    assert isinstance(exercise, Number | Predict)
    field = w.Text(text, placeholder="a number, or a sum")
    return {"": field}, [w.HBox([field, w.HTML(as_text(exercise.unit))])]
