"""Habits: readable changes to a bot, of the form "at this step, under this condition, answer so"."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, NamedTuple, get_args

from ..engine import Allocation, Amount, Bot, Choose, Decision, HomegamesError, State
from ..engine.errors import unknown
from ..engine.playing import bot_name, random_bot
from ..engine.wording import capitalised
from .options import Option, Pick, reallocated
from .steps import Step, chosen_among, reworked, step_words

Verb = Literal["take", "avoid", "shift", "scale", "name", "most"]


class Number(NamedTuple):
    """A number in a view: a field, the seat's own entry in it, or the length of that entry."""

    field: str
    part: Literal["", "own", "count"] = ""

    def read(self, view: State) -> Any:
        value = getattr(view, self.field)
        return value if not self.part else value[view.seat] if self.part == "own" else len(value[view.seat])

    @property
    def code(self) -> str:
        whole = f"view.{self.field}" + "[view.seat]" * bool(self.part)
        return f"len({whole})" if self.part == "count" else whole

    def __str__(self) -> str:
        name = self.field.replace("_", " ")
        return {"": f"“{name}”", "own": f"your “{name}”", "count": f"the size of your “{name}”"}[self.part]


@dataclass(frozen=True)
class Condition:
    number: Number
    at_least: bool  # Or else below.
    threshold: float

    def holds(self, value: object) -> bool:
        return isinstance(value, int | float) and (value >= self.threshold) == self.at_least

    def __call__(self, view: State) -> bool:
        return self.holds(self.number.read(view))

    @property
    def code(self) -> str:
        return f"lambda view: {self.number.code} {'>=' if self.at_least else '<'} {self.threshold!r}"

    def words(self, round_name: str) -> str:
        threshold = f"{self.threshold:,.10g}"
        if self.number.field == "round":
            return f"{'From' if self.at_least else 'Before'} {round_name} {threshold}"
        return f"When {self.number} is {f'{threshold} or more' if self.at_least else f'under {threshold}'}"


@dataclass(frozen=True)
class Habit:
    """At the step `path`, and `when(view)` holds, change the usual answer. docs/studio.md lists the verbs."""

    path: str
    verb: Verb
    name: str = ""
    by: float = 0
    when: Callable[[Any], object] | None = None

    def __post_init__(self) -> None:
        if self.verb not in get_args(Verb):
            raise HomegamesError(unknown("verb of a habit", self.verb, get_args(Verb)))

    @property
    def act(self) -> Habit:
        """What it does, whatever the condition."""
        return replace(self, when=None)

    def changed(self, decision: Decision[Any], answer: Any, pick: Pick) -> Any:
        if self.verb in ("take", "avoid"):
            option = Option(self.path, self.name)
            return (option.taken if self.verb == "take" else option.avoided)(decision, answer, pick)
        if isinstance(decision, Allocation):
            if self.name not in decision.limits:
                return answer
            return reallocated(
                decision, answer, self.name, decision.most if self.verb == "most" else int(self.by)
            )
        if type(answer) is not int or not (amounts := amounts_in(decision)):
            return answer
        if self.verb == "shift":
            new = amounts[max(0, min(amounts.index(answer) + int(self.by), len(amounts) - 1))]
        else:
            wish = {"scale": answer * self.by, "name": self.by, "most": amounts[-1]}[self.verb]
            new = _nearest(decision, amounts, wish)
        return answer if new == answer else new

    def words(self, round_name: str = "round") -> str:
        """One sentence, as advice to a player."""
        place = step_words(self.path)
        name, on = f"“{self.name}”", f" on “{self.name}”" * bool(self.name)
        deed = {
            "take": f"choose {name} whenever {place} offers it" if self.name else f"never pass at {place}",
            "avoid": f"never choose {name} at {place}"
            if self.name
            else f"pass at {place}, or give the least",
            "shift": f"go {abs(self.by):g} step {'higher' if self.by > 0 else 'lower'} than usual{on} at {place}",
            "scale": f"name {self.by:.0%} of the usual amount at {place}",
            "name": f"name {self.by:,.10g}, or the nearest to it, at {place}",
            "most": f"go as high as you can{on} at {place}",
        }[self.verb]
        if isinstance(self.when, Condition):
            return f"{self.when.words(round_name)}, {deed}."
        return f"{'Sometimes ' + deed if self.when else capitalised(deed)}."

    @property
    def code(self) -> str:
        parts = [repr(str(self.path)), repr(self.verb), *[repr(self.name)] * bool(self.name)]
        parts += [f"by={self.by!r}"] * bool(self.by)
        parts += [f"when={self.when.code}"] if isinstance(self.when, Condition) else []
        return f"Habit({', '.join(parts)})"


def amounts_in(decision: Decision[Any]) -> Sequence[int]:
    """The whole numbers that a step offers, in order."""
    if isinstance(decision, Choose):
        return sorted(option for option in decision.options if type(option) is int)
    return decision.amounts if isinstance(decision, Amount) else ()


def _nearest(decision: Decision[Any], amounts: Sequence[int], wish: float) -> int:
    if isinstance(decision, Amount):
        return decision.nearest(wish + decision.amounts.step / 2)
    return min(amounts, key=lambda amount: abs(amount - wish))


def follow(habits: Sequence[Habit], bot: str | Bot, view: State, decision: Decision[Any]) -> Any:
    """What that bot would answer, as changed by each of the habits in turn."""
    usual = random_bot if bot == "random" else view.definition.bots[bot] if isinstance(bot, str) else bot
    topic = decision.topic
    if not any(habit.path == topic or habit.path.startswith(f"{topic}.") for habit in habits):
        return usual(view, decision)

    def change(seen: State, step: Step) -> Any:
        answer = step.answer
        for habit in habits:
            if habit.path == step.path and (habit.when is None or habit.when(seen)):
                new = habit.changed(step.decision, answer, partial(chosen_among, usual, seen))
                if new is not answer and step.decision.allows(new):
                    answer = step.decision.accept(new)
        return answer

    return reworked(usual, view, decision, change)


@dataclass(frozen=True, repr=False)
class Habitual:
    """A bot that plays as another does, but for a few habits."""

    bot: Bot
    habits: tuple[Habit, ...]
    name: str
    round_name: str = "round"

    @property
    def __name__(self) -> str:
        return self.name

    def __call__(self, view: State, decision: Decision[Any]) -> Any:
        return follow(self.habits, self.bot, view, decision)

    @property
    def rules(self) -> list[str]:
        """Its habits in words. Where two bear on one move, the later has the last word."""
        return [habit.words(self.round_name) for habit in self.habits]

    def __repr__(self) -> str:
        return "\n".join([f"{self.name}: plays as {bot_name(self.bot)} does, but:", *self.rules])


def habitual(bot: Bot, habits: Sequence[Habit], name: str, round_name: str = "round") -> Habitual:
    """The bot with more habits. An earlier one goes if a new one does the same, and whenever that did."""
    base, earlier = (bot.bot, bot.habits) if isinstance(bot, Habitual) else (bot, ())
    kept = [old for old in earlier if not any(_covers(new, old) for new in habits)]
    return Habitual(base, (*kept, *habits), name, round_name)


def _covers(new: Habit, old: Habit) -> bool:
    if new.act != old.act or new.verb in ("shift", "scale"):  # Those add up.
        return False
    if not (isinstance(new.when, Condition) and isinstance(old.when, Condition)):
        return new.when is None
    wider = (
        new.when.threshold <= old.when.threshold
        if new.when.at_least
        else new.when.threshold >= old.when.threshold
    )
    return wider and replace(new.when, threshold=old.when.threshold) == old.when


def source_of(bot: Habitual, named: Sequence[str]) -> str:
    """The bot as a Python function. The one that it builds on is given by name if that is among those `named`."""
    base = bot_name(bot.bot)
    usual = "Search()" if base == "search" else repr(base) if base in named else base
    lines = [line for habit in bot.habits for line in (f"# {habit.words(bot.round_name)}", f"{habit.code},")]
    return "\n".join(
        [
            f"from homegames_nb.bots import Habit, {'Search, ' * (base == 'search')}follow\n\n",
            f"def {bot.name.replace(' ', '_')}(view, decision):",
            "    habits = [",
            *(f"        {' '.join(line.splitlines())}" for line in lines),
            "    ]",
            f"    return follow(habits, {usual}, view, decision)\n",
        ]
    )
