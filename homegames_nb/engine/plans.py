"""A long private move: steps tried on a scratch copy, and committed as one answer."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Iterable
from copy import copy
from typing import Any

from .chance import Random
from .copying import copy_state, mask_state
from .decisions import SAMPLE_TRIES, Choose, Decision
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
        self._go_on(self.decision.accept(answer))

    def repeat(self, answers: Iterable[object]) -> None:
        """As `take`, for answers that another draft has accepted: one that equals an option will do as it is."""
        for answer in answers:
            if type(step := self.decision) is Choose and answer in step.options:
                self._go_on(answer)
            else:
                self.take(answer)

    def finish(self, choose: Callable[[Any, Decision[Any]], object]) -> None:
        """Take `choose(state, step)` for each step that is left."""
        while (step := self.decision) is not None:
            self._go_on(step.accept(choose(self.state, step)))

    def finish_at_random(self, rng: Random) -> None:
        """As `finish`, but a step's own sample needs no checking."""
        while (step := self.decision) is not None:
            self._go_on(step.sample(rng))

    def _go_on(self, answer: object) -> None:
        self.answers.append(answer)
        self.decision = self._advance(answer)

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
    whole, give a `sampler`. The table shows what the steps so far have cost, or else `summary(state, seat)`.
    The rules apply the answer with `carry_out`.
    """

    __slots__ = ("_detached", "_start", "_walked", "begun", "objection", "sampler", "steps", "summary")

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
        summary: Callable[[Any, int], str] | None = None,
    ) -> None:
        self.seat = seat
        self.topic = topic
        self.about = about
        self._start = state
        self._detached = False
        self.steps = steps
        self.objection = objection
        self.sampler = sampler
        self.summary = summary
        self.begun: tuple[Any, ...] = ()
        self._walked: tuple[Any, ...] | None = None  # The last valid walk, which need not be checked again.

    def seen_through(self, view: State | Callable[[], State]) -> Plan:
        """A plan that is handed out may be kept while the game goes on, so it takes its own copy of the state."""
        if not self._detached:
            self._start, self._detached = copy_state(self._start), True
        self._view = view
        return self

    def draft(self, answers: Iterable[object] = ()) -> Draft:
        """The plan after these steps. To take one back, draft again without it."""
        scratch = mask_state(self._start, self.seat)
        if hasattr(self, "_view"):
            view = self.view
            scratch._game, scratch._step = view._game, view._step
        draft = Draft(self.steps, scratch, self.seat)
        for answer in answers:
            draft.take(answer)
        return draft

    def after(self, answers: Iterable[object]) -> Plan:
        """The same plan, but `walk` carries on from these steps."""
        begun = copy(self)
        begun.begun = tuple(answers)
        return begun

    def walk(self, choose: Callable[[Any, Decision[Any]], object]) -> tuple[Any, ...]:
        """A whole answer, for which `choose(state, step)` answers each step as a bot would."""
        draft = self.draft(self.begun)
        draft.finish(choose)
        return self._judged(draft)

    def _judged(self, draft: Draft) -> tuple[Any, ...]:
        answers = tuple(draft.answers)
        self._walked = None if self.fault(draft) else answers
        return answers

    def fault(self, draft: Draft) -> str | None:
        """Why the draft cannot be committed, or None if it can."""
        if draft.decision is not None:
            return f"The plan is unfinished: {str(draft.decision.topic)!r} is still to be answered."
        return self.objection(draft.state, self.seat) if self.objection else None

    def accept(self, answer: object) -> tuple[Any, ...]:
        if self._walked is not None and answer is self._walked:
            return self._walked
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
            draft = self.draft(self.begun)
            draft.finish_at_random(rng)
            if (answers := self._judged(draft)) is self._walked:
                return answers
        raise RulesError(f"No random walk through the plan {str(self.topic)!r} was valid. Give it a sampler.")


def carry_out(steps: Steps, state: State, seat: int, answers: Iterable[object]) -> None:
    """Run a committed plan's steps on the true state."""
    Draft(steps, state, seat).repeat(answers)
