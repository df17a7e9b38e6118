"""What a decision is about, and how it is put to a person. Wording is worked out only when shown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

from .wording import capitalised, cells_of, name_of, small_print


class Label(NamedTuple):
    """How one option is shown."""

    text: str
    detail: str = ""  # Its price or its effect.
    spot: str = ""  # The place on the board that picks it when clicked.
    group: str = ""  # Options of one group fold under a single button.
    facing: str = ""  # Which way a piece lies. The board lights one facing's spots, and Rotate turns it.
    ghost: str = ""  # SVG path data, drawn over the board while the option is pointed at.
    closing: bool = False  # It is the way on, such as "End the turn", and stays in view. So does a pass.
    warning: str = ""  # Why it takes a second click.

    def __str__(self) -> str:
        return f"{self.text}: {self.detail}" if self.detail else self.text


Prompt = str | Callable[[Any, Any], str]
Labeller = Callable[[Any, Any, Any], Label | str]


class Topic(str):
    """The name of a kind of decision, with its wording. It compares equal to its name.

    `prompt(view, about)` and `label(view, about, option)` get the deciding seat's view, so they cannot
    give a secret away. `unit` names the currency of an amount. Topics with the same `phase`, such as
    "the building", are what a person hands over together by asking a bot to finish it.

    `tip` is two sentences for a first-time player: what the decision is for, and what to weigh. `why` names the
    formula or the graph behind it, and `feeds` that formula's symbol for the amount being chosen.
    `settled(view, decision)` gives `[answer]` where what everyone knows leaves a person nothing to decide, and
    otherwise `[]`. `caution(view, about)` is given the state that a plan would leave, and says what is unwise in it.
    """

    rule: str
    prompt: Prompt
    label: Labeller | None
    unit: str
    phase: str
    tip: str
    why: str
    feeds: str
    settled: Callable[[Any, Any], Sequence[Any]] | None
    caution: Callable[[Any, Any], str] | None

    def __new__(
        cls,
        name: str,
        rule: str = "",
        prompt: Prompt = "",
        label: Labeller | None = None,
        unit: str = "",
        phase: str = "",
        *,
        tip: str = "",
        why: str = "",
        feeds: str = "",
        settled: Callable[[Any, Any], Sequence[Any]] | None = None,
        caution: Callable[[Any, Any], str] | None = None,
    ) -> Self:
        topic = super().__new__(cls, name)
        topic.rule, topic.prompt, topic.label, topic.unit, topic.phase = rule, prompt, label, unit, phase
        topic.tip, topic.why, topic.feeds, topic.settled, topic.caution = tip, why, feeds, settled, caution
        return topic

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self),), vars(self)


def plain_label(option: object) -> Label:
    """The label of an option whose topic gives none."""
    if option is None:
        return Label("Pass")
    if isinstance(option, bool):
        return Label("Yes" if option else "No")
    if cells_of(option):
        return Label(name_of(option), ", ".join(small_print(option)), card_spot(option))
    return Label(capitalised(str(option)))


def card_spot(card: object) -> str:
    return f"card {name_of(card)}"
