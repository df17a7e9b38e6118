"""A long private move: steps tried on a scratch copy, and committed as one answer."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from .chance import Random
from .copying import mask_state
from .decisions import SAMPLE_TRIES, Decision
from .errors import IllegalMove, RulesError
from .state import State

Steps = Callable[[Any, int], Coroutine[Any, Any, None]]


class Draft:
    """A plan part-way through: the state as it would be, and the next step, or None after the last."""

    def __init__(self, steps: Steps, state: State, seat: int) -> None:
        self.state = state
        self.answers: list[Any] = []
        self._steps = steps(state, seat)
        self.decision = self._advance(None)

    def take(self, answer: object) -> None:
        if self.decision is None:
            raise IllegalMove(f"The plan is complete after {len(self.answers)} steps; it takes no more.")
        self.answers.append(self.decision.accept(answer))
        self.decision = self._advance(self.answers[-1])

    def _advance(self, answer: object) -> Decision[Any] | None:
        try:
            decision: Decision[Any] = self._steps.send(answer)
        except StopIteration:
            return None
        return decision.seen_through(self.state)


class Plan(Decision[tuple[Any, ...]]):
    """Asks for the answers to all of `steps(state, seat)`, a coroutine written like any rule.

    The steps are tried on a copy masked for the seat, so trying them reveals nothing and any can be taken
    back. `objection(state, seat)` judges the state that they leave. Where random steps seldom make a valid
    whole, give a `sampler`. The rules apply the answer with `carry_out`.
    """

    __slots__ = ("_start", "objection", "sampler", "steps")

    def __init__(
        self,
        seat: int,
        topic: str,
        state: State,
        steps: Steps,
        about: Any = None,
        *,
        objection: Callable[[Any, int], str | None] | None = None,
        sampler: Callable[[Plan, Random], Iterable[Any]] | None = None,
    ) -> None:
        self.seat = seat
        self.topic = topic
        self.about = about
        self._start = mask_state(state, seat)
        self.steps = steps
        self.objection = objection
        self.sampler = sampler

    def draft(self, answers: Iterable[object] = ()) -> Draft:
        """The plan after these steps. To take one back, draft again without it."""
        scratch = mask_state(self._start, self.seat)
        for name in ("_game", "_step") if hasattr(self, "_view") else ():
            setattr(scratch, name, getattr(self.view, name))
        draft = Draft(self.steps, scratch, self.seat)
        for answer in answers:
            draft.take(answer)
        return draft

    def fault(self, draft: Draft) -> str | None:
        """Why the draft cannot be committed, or None if it can."""
        if draft.decision is not None:
            return f"The plan is unfinished: {str(draft.decision.topic)!r} is still to be answered."
        return self.objection(draft.state, self.seat) if self.objection else None

    def accept(self, answer: object) -> tuple[Any, ...]:
        if not isinstance(answer, list | tuple):
            raise self._refuse(answer, "give a list with the answer to each step.")
        draft = self.draft(answer)
        if reason := self.fault(draft):
            raise IllegalMove(reason)
        return tuple(draft.answers)

    def sample(self, rng: Random) -> tuple[Any, ...]:
        if self.sampler:
            return self.accept(tuple(self.sampler(self, rng)))
        for _ in range(SAMPLE_TRIES):
            draft = self.draft()
            while draft.decision is not None:
                draft.take(draft.decision.sample(rng))
            if not self.fault(draft):
                return tuple(draft.answers)
        raise RulesError(f"No random walk through the plan {str(self.topic)!r} was valid. Give it a sampler.")


def carry_out(steps: Steps, state: State, seat: int, answers: Iterable[object]) -> None:
    """Run a committed plan's steps on the true state."""
    draft = Draft(steps, state, seat)
    for answer in answers:
        draft.take(answer)
