"""One exercise on the page: its question, a field for the answer, hints, and the verdict."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import ipywidgets as w

from ..controller.scene import markdown
from ..engine import HomegamesError
from ..ui.banner import Banner, as_text
from ..ui.controls import button
from ..ui.stills import renew_stills
from ..ui.widgets import Typed
from .exercises import Choice, Exercise, Explain, Expression, Mark, Number, Predict
from .goals import Goal, dial_text
from .handins import Attempt

KINDS = {Predict: "Predict", Explain: "Explain", Goal: "Design goal"}


class ExerciseWidget(w.VBox):  # type: ignore[misc]
    """`answer` marks and stores an answer, and `note` changes other things about the attempt."""

    def __init__(
        self,
        name: str,
        title: str,
        exercise: Exercise,
        attempt: Attempt,
        answer: Callable[[object], Mark],
        note: Callable[..., None],
    ) -> None:
        self._exercise, self._answer, self._note, self._hints = exercise, answer, note, attempt.hints
        self.fields, laid_out = _fields(exercise, attempt.answer)
        self._checked = self._given  # What the mark on show is for.
        self.verdict, self.reading, self._hint_text, self.banner = w.HTML(), w.HTML(), w.HTML(), Banner()
        self.check = button("check", "Check" if exercise.graded else "Save", "check", "", self._check)
        self.check.button_style = "primary"
        self.hint = button("next-hint", "Hint", "lightbulb-o", "", self._next_hint)
        kind = KINDS.get(type(exercise), "Exercise")
        question = f"<small>{kind} · {as_text(title)}</small>{markdown(exercise.prompt)}"
        buttons = w.HBox(
            [self.check, *[self.hint] * bool(exercise.hints), self.reading.add_class("hg-reading")]
        )
        super().__init__(
            [
                w.HTML(question),
                *laid_out,
                buttons.add_class("hg-row"),
                self._hint_text,
                self.verdict,
                self.banner,
            ]
        )
        self.add_class("hg-table").add_class("hg-exercise").add_class("mathjax_ignore")
        self.add_class(f"hg-exercise-{name.replace(' ', '-')}")
        for field in self.fields.values():
            field.observe(self._edited, "value")
            if isinstance(field, w.Text):
                field.on_msg(
                    lambda _, message, __: self._check() if message.get("event") == "submit" else None
                )
        self._show_hints()
        self._show_reading()
        if attempt.answer is not None:
            with self.banner.catching():
                self._show(exercise.judge(attempt.answer))

    @property
    def _given(self) -> Any:
        values = {name: field.value for name, field in self.fields.items()}
        given = values.get("", values) or ""
        return given.strip() if isinstance(given, str) else given

    @property
    def unchecked(self) -> bool:
        return bool(self._given != self._checked)

    def _edited(self, _: object) -> None:
        """The mark goes, since it was for something else. Writing is saved as it is, and an erased answer dropped."""
        self.verdict.value = ""
        self.banner.clear()
        self._show_reading()
        if not self._given:
            with self.banner.catching():
                self._note(answer=None)
                self._checked = ""
        elif isinstance(self._exercise, Explain):
            self._check()

    def _show_reading(self) -> None:
        words = ""
        with suppress(HomegamesError):  # It may be half typed. Check says what is wrong.
            words = self._exercise.reading(self._given)
        self.reading.value = as_text(words)

    def _check(self) -> None:
        self.banner.clear()
        self.verdict.value = "<p>The bots are playing…</p>" if isinstance(self._exercise, Goal) else ""
        with self.banner.catching():
            self._show(self._answer(given := self._given))
            self._checked = given
        renew_stills(self)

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
            self._note(hints=self._hints)

    def _show_hints(self) -> None:
        hints = self._exercise.hints
        self._hint_text.value = "".join(
            f'<div class="hg-mark">{markdown(one)}</div>' for one in hints[: self._hints]
        )
        self.hint.disabled = self._hints >= len(hints)


def _fields(exercise: Exercise, given: Any) -> tuple[dict[str, Any], list[Any]]:
    """The inputs by name, which is "" for a lone one; and the widgets that lay them out."""
    if isinstance(exercise, Goal):
        given = given if isinstance(given, dict) else {}
        dials = {
            name: w.Dropdown(
                options=[(dial_text(one), one) for one in values],
                index=values.index(given[name]) if given.get(name) in values else 0,
            )
            for name, values in exercise.dials.items()
        }
        return dials, [w.HBox([dial, w.HTML(as_text(exercise.label(name)))]) for name, dial in dials.items()]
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
        return {"": field}, [w.HTML(key), field, Typed(field)]
    assert isinstance(exercise, Number | Predict)
    field = w.Text(text, placeholder="a number, or a sum")
    return {"": field}, [w.HBox([field, Typed(field), w.HTML(as_text(exercise.unit))])]
