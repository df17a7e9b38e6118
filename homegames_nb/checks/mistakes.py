"""The mistakes that people make in their first game, which would otherwise show only as puzzling symptoms."""

import random
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import fields
from math import isfinite
from numbers import Real
from typing import Any

from ..engine import Decision, Definition, Game, Sealed, State
from ..engine.shapes import Kind, Shape, shape_of
from .report import Fault


def check_state(state: State, fresh: State | None = None) -> None:
    """The state holds what its class declares, and each thing once. It shares nothing with a `fresh` set-up."""
    cls = type(state)
    if stray := sorted(set(getattr(state, "__dict__", ())) - {field.name for field in fields(state)}):
        raise Fault(
            "state",
            f"the rules set `{stray[0]}`, which is no field of {cls.__name__}, so a copy or a bot would not have "
            f"it. Declare it in the class with its type, as in `{stray[0]}: int = 0`.",
        )
    places: dict[int, str] = {}
    for place, thing in _changeable(state, shape_of(cls), cls.__name__):
        if (first := places.setdefault(id(thing), place)) != place:
            raise Fault(
                "state",
                f"{first} and {place} are one and the same {type(thing).__name__}, so changing one changes both. "
                "Make one for each seat: `[[] for seat in table.seats]`, not `[[]] * 2`.",
            )
    for place, thing in _changeable(fresh, shape_of(cls), cls.__name__) if fresh else ():
        if id(thing) in places:
            raise Fault(
                "state",
                f"every game gets the same {type(thing).__name__} for {place}, so one game would spoil the next. "
                "Make a new one in the set-up, as `list(CARDS)` does.",
            )


def _changeable(value: Any, shape: Shape, place: str) -> Iterator[tuple[str, object]]:
    """Each list, dict, set and record in the value that can change, with where it is."""
    if shape.frozen:
        if isinstance(value, list | dict | set):
            raise Fault(
                "state",
                f"{place} holds a {type(value).__name__}, which is not what its class declares. Correct the type "
                "there: a list for each seat is `list[list[int]]`.",
            )
    elif shape.kind is Kind.UNION:
        if value is not None:
            yield from _changeable(value, next(part for part in shape.parts if not part.frozen), place)
    elif not isinstance(value, shape.cls):
        cure = (
            " A Deck comes from `table.deck`, and Hands from `table.hands`."
            if shape.kind is Kind.ZONE
            else ""
        )
        raise Fault("state", f"{place} is declared a {shape.cls.__name__}, but holds {value!r:.60}.{cure}")
    else:
        if not isinstance(value, tuple):
            yield place, value
        for step, item, part in _contents(value, shape):
            yield from _changeable(item, part, place + step)


def _contents(value: Any, shape: Shape) -> list[tuple[str, Any, Shape]]:
    if shape.kind is Kind.RECORD:
        return [
            (f".{name}", getattr(value, name), part)
            for name, part in zip(shape.names, shape.parts, strict=True)
        ]
    if shape.kind is Kind.CHANCE:
        return []
    items = value.items() if shape.kind is Kind.DICT else enumerate(value)
    return [(f"[{key!r}]", item, shape.parts[key if shape.kind is Kind.TUPLE else -1]) for key, item in items]


def check_added_stages(definition: Definition, run: Collection[object]) -> None:
    """A stage that `replace` put in the list is reached. The stages that were there already do not know of it."""
    for stage in definition.stages:
        if stage not in definition.written_stages and definition.stand_ins.get(stage, stage) not in run:
            raise Fault(
                "runs",
                f"the stage {stage.__name__} never ran. A stage runs when another returns it, or when it has the "
                "name or the place of one that was taken out of `stages`.",
            )


def check_question(game: Game) -> None:
    """A sealed move asks each of its seats, and nobody else."""
    question = game._question
    if isinstance(question, Sealed) and game.step == game.asked_at:
        for seat, decision in zip(question.seats, game._open, strict=True):
            if not isinstance(decision, Decision) or decision.seat != seat:
                raise Fault(
                    "answers",
                    f"Sealed called its function for seat {seat}, and got {decision!r:.60}. That function must "
                    "`return` a decision for the seat that it is given, with no `await` and no `async`.",
                )


def check_outcome(game: Game) -> None:
    if not game.step:
        raise Fault(
            "answers", "the game ended without asking anyone anything. Ask with `await Choose(seat, ...)`."
        )
    assert game.result is not None
    if not all(
        isinstance(score, Real) and isfinite(score) for score in (*game.result.scores, *game.standings)
    ):
        raise Fault("ends", f"each score must be a number, and these are {game.result.scores!r:.80}.")


@contextmanager
def watching_for_outside_chance() -> Iterator[None]:
    before = random.getstate()
    yield
    if random.getstate() != before:
        raise Fault(
            "replay",
            "Python's `random` module was used, so a seed, an undo or a saved game would play differently. Keep "
            "`table.dice()` or `table.deck(...)` in the state and use that; in a bot, use `view.random`.",
        )
