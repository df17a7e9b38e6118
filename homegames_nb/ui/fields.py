"""What the studio's questions are made of."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import ipywidgets as w

from ..balance import Study
from ..balance.findings import Findings
from ..balance.measures import metrics_for
from ..engine import HomegamesError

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


def cells(study: Study) -> list[tuple[str, str]]:
    return [(words, name) for name, words in study.cells.items()]


def dials(study: Study) -> list[tuple[str, str]]:
    """The settings, and then the cells."""
    return [(one.description or name, name) for name, one in study.definition.settings.items()] + cells(study)


def several(description: str, options: list[Any], value: list[Any]) -> Any:
    return w.SelectMultiple(
        options=options, value=value, description=description, rows=min(7, max(2, len(options)))
    )


def at_least_one(field: Any, what: str) -> list[Any]:
    if not field.value:
        raise HomegamesError(f"Choose at least one {what}. Hold Ctrl or Cmd to choose several.")
    return list(field.value)
