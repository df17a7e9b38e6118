"""What a decision is about, and how it is put to a person. Wording is worked out only when shown."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, Self


class Label(NamedTuple):
    """How one option is shown."""

    text: str
    detail: str = ""  # Its price or its effect.
    spot: str = ""  # The place on the board that picks it when clicked.
    group: str = ""  # Options of one group fold under a single button.

    def __str__(self) -> str:
        return f"{self.text}: {self.detail}" if self.detail else self.text


Prompt = str | Callable[[Any, Any], str]
Labeller = Callable[[Any, Any, Any], Label | str]


class Topic(str):
    """The name of a kind of decision, with its wording. It compares equal to its name.

    `prompt(view, about)` and `label(view, about, option)` get the deciding seat's view, so they cannot
    give a secret away. `unit` names the currency of an amount.
    """

    rule: str
    prompt: Prompt
    label: Labeller | None
    unit: str

    def __new__(
        cls, name: str, rule: str = "", prompt: Prompt = "", label: Labeller | None = None, unit: str = ""
    ) -> Self:
        topic = super().__new__(cls, name)
        topic.rule, topic.prompt, topic.label, topic.unit = rule, prompt, label, unit
        return topic

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return Topic, (str(self), self.rule, self.prompt, self.label, self.unit)


def plain_label(option: object) -> Label:
    """The label of an option whose topic gives none."""
    if option is None:
        return Label("Pass")
    if isinstance(option, bool):
        return Label("Yes" if option else "No")
    text = str(option)
    return Label(text[:1].upper() + text[1:])
