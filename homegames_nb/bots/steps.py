"""An answer taken apart into its steps, and put together again with some of them changed.

A step is a plain decision, a field of a form, or a step of a plan. Its path is its topics, as in "offer.price".
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..engine import Bot, Choose, Decision, Form, Plan, State
from ..engine.playing import random_bot

MOST_CHANGES = 12  # In one plan, which could otherwise be kept from ever ending.


class Step(NamedTuple):
    path: str
    decision: Decision[Any]
    answer: Any


Change = Callable[[Any, Step], Any]  # Of a view and a step. Gives that step's own answer, or another.


def step_words(path: str) -> str:
    return " of ".join(f"“{topic.replace('_', ' ')}”" for topic in reversed(path.split(".")))


def steps_of(decision: Decision[Any], answer: Any, within: str = "") -> Iterator[Step]:
    """A plan's steps share one view, which moves on as they are taken."""
    path = within + decision.topic
    if isinstance(decision, Plan):
        draft = decision.draft()
        for part in answer:
            assert draft.decision is not None
            yield from steps_of(draft.decision, part, f"{path}.")
            draft.repeat([part])
        return
    yield Step(path, decision, answer)
    if isinstance(decision, Form) and answer is not None:
        for name, field in decision.fields.items():
            yield from steps_of(field, answer[name], f"{path}.")


def reworked(bot: Bot, view: State, decision: Decision[Any], change: Change) -> Any:
    """The bot's answer with the change made in each step, wherever the rules allow that."""
    answer = decision.accept(bot(view, decision))
    if isinstance(decision, Plan):
        return _reworked_plan(bot, view, decision, answer, change)
    return _changed(view, Step(decision.topic, decision, answer), change)


def _changed(view: State, step: Step, change: Change) -> Any:
    path, decision, usual = step
    answer = change(view, step)
    if isinstance(decision, Form) and answer is not None:
        fields = {
            name: _changed(view, Step(f"{path}.{name}", field, answer[name]), change)
            for name, field in decision.fields.items()
        }
        answer = fields if any(new is not answer[name] for name, new in fields.items()) else answer
    return decision.accept(answer) if answer is not usual and decision.allows(answer) else usual


def _reworked_plan(bot: Bot, view: State, plan: Plan, answers: Sequence[Any], change: Change) -> Any:
    """After each change, the bot plans the rest afresh."""
    draft, changes = plan.draft(plan.begun), 0
    while (decision := draft.decision) is not None and changes < MOST_CHANGES:
        usual = answers[len(draft.answers)]
        new = _changed(draft.state, Step(f"{plan.topic}.{decision.topic}", decision, usual), change)
        if new is not usual:
            answers, changes = _finished(bot, view, plan, [*draft.answers, new]) or answers, changes + 1
        draft.repeat([answers[len(draft.answers)]])
    return answers


def _finished(bot: Bot, view: State, plan: Plan, begun: list[Any]) -> Sequence[Any]:
    """A whole plan that begins so: the bot's, or a random one, or none."""
    rest = plan.after(begun)
    for finish in (bot, _walked_at_random, _walked_at_random):
        with suppress(Exception):  # A bot may take its own earlier steps for granted.
            if list((whole := rest.accept(finish(view, rest)))[: len(begun)]) == begun:
                return whole
    return ()


def _walked_at_random(view: State, plan: Plan) -> Any:
    return plan.walk(lambda _, step: step.sample(view.random))


def chosen_among(bot: Bot, view: State, decision: Choose[Any], options: Sequence[Any]) -> Any:
    """What the bot would pick of just these options; or failing that, another of the game's bots."""
    if len(options) == 1:
        return options[0]
    fewer = decision.narrowed(options)
    for adviser in (bot, *view.definition.bots.values()):
        with suppress(Exception):  # A bot may take for granted an option that is gone.
            return fewer.accept(adviser(view, fewer))
    return None if fewer.allows(None) else random_bot(view, fewer)
