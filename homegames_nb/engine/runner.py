"""Drives a game's coroutines, and rebuilds any point of a game from a snapshot and the answers since."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from inspect import iscoroutine
from typing import Any, NamedTuple, NoReturn, Self

from .copying import copy_state
from .decisions import Decision
from .errors import RulesError
from .journal import Journal
from .questions import Privately, Sealed
from .set_up import Configuration
from .stages import FINISHED, Ending, GameOver, Stage
from .state import State

Answered = tuple[int, Any]  # A seat and its answer.

SILENT_STAGES = range(100_000)  # That may follow each other with no question.


class Snapshot(NamedTuple):
    """The state as a stage began. It is copied for use, and never changed."""

    state: State
    stage: Stage
    number: int = 0  # How many stages came before.
    step: int = 0  # How many answers did.


class Edit(NamedTuple):
    """A change made to the state from outside, such as a redeal, which every replay must make again."""

    step: int
    change: Callable[[State], None]
    configuration: Configuration | None = None  # Under which play goes on, if that is another.


def _no_stage(returned: object) -> RulesError:
    if iscoroutine(returned):
        returned.close()
        name = returned.__name__
        return RulesError(
            f"A stage returns the next one with no brackets: `return {name}`, not `return {name}(...)`."
        )
    return RulesError(
        f"A stage returned {returned!r:.60}. It must return the next stage, or nothing to end the game. "
        "The winner is found from `scores`."
    )


def _left_out(stage: Stage) -> NoReturn:
    raise RulesError(
        f"A stage went on to {stage.__name__}, which was taken out of `stages`. To swap it, give the new one its "
        "name or its place in the list. To skip it, swap it for one that just returns the next."
    )


class Runner:
    """The machinery under `Game`. It trusts the answers that it is given."""

    configuration: Configuration
    _first: Configuration | None = None  # The one that it began under, if an edit has brought another.
    _seed: int
    _origin: Snapshot | None  # A prepared position, if the game began from one.
    _snapshot: Snapshot | None  # The latest that any fork has needed.
    _answers: list[Answered]
    _edits: tuple[Edit, ...]
    _state: State
    _rules: Coroutine[Any, Any, Any]
    _stage_number: int
    _wanted: int  # The number of a stage at whose start to take a snapshot.
    _question: Any
    _asked_at: int  # The step at which the open question was put.
    _open: list[Decision[Any]]
    _sealed: dict[int, Any] | None
    _ending: Ending | None

    def _begin(self, snapshot: Snapshot | None, journal: Journal | None = None) -> None:
        """Run from a snapshot, or from the set-up, to the first question."""
        if snapshot is None:
            state, stage = self.configuration.new_state(self._seed), self.configuration.definition.stages[0]
        else:
            state, stage = copy_state(snapshot.state), snapshot.stage
        self._state, self._snapshot, self._ending = state, snapshot, None
        self._stage_number = snapshot.number if snapshot else 0
        if state._ran is None:
            state._ran = set()
        if journal is not None:
            self._open_books(journal)
        self._start(stage)
        self._resume(None)

    def _start(self, stage: Stage) -> None:
        if stage in (stand_ins := self.configuration.definition.stand_ins):
            stage = stand_ins[stage] or _left_out(stage)
        self._state._ran.add(stage)  # type: ignore[union-attr]
        self._rules = stage(self._state)

    @property
    def ran(self) -> set[object]:
        """The stages, house rules (by name) and shocks (by round) that have run since it was made or forked."""
        assert self._state._ran is not None
        return self._state._ran

    def _open_books(self, journal: Journal) -> None:
        raise NotImplementedError

    def _submit(self, decision: Decision[Any], answer: Any) -> None:
        """Take a legal answer to an open decision."""
        self._answers.append((decision.seat, answer))
        if (journal := self._state._journal) is not None:
            journal.step += 1
            journal.topics.append(str(decision.topic))
        if (sealed := self._sealed) is None:
            self._resume(answer)
            return
        sealed[decision.seat] = answer
        self._open.remove(decision)
        if not self._open:
            self._resume(sealed)

    def _resume(self, answer: Any) -> None:
        """Run the rules until they ask something or the game ends."""
        try:
            question = self._rules.send(answer)
        except StopIteration as returned:
            question = self._enter(returned.value)
        except GameOver as over:
            question = self._enter(over.ending)
        self._put(question)

    def _enter(self, stage: Any) -> Any:
        """Go on from what a stage returned, and give the next question: None if the game is over."""
        for _ in SILENT_STAGES:
            if stage is None or type(stage) is Ending:
                self._ending = stage or FINISHED
                return None
            if not callable(stage):
                raise _no_stage(stage)
            self._stage_number += 1
            if self._stage_number == self._wanted:
                self._snapshot = Snapshot(copy_state(self._state), stage, self._wanted, len(self._answers))
            self._start(stage)
            try:
                return self._rules.send(None)
            except StopIteration as returned:
                stage = returned.value
            except GameOver as over:
                stage = over.ending
        raise RulesError("The stages follow each other for ever without asking anyone anything.")

    def _put(self, question: Any) -> None:
        """Open the question's decisions, building those that are the engine's to build."""
        self._question, self._asked_at, self._sealed = question, len(self._answers), None
        if isinstance(question, Decision):
            self._open = [question]
        elif type(question) is Sealed:
            self._open, self._sealed = [], {}
            for seat in question.seats:
                self._open.append(question.ask(seat))
                self._sealed[seat] = None
        elif type(question) is Privately:
            self._open = [question.ask(*question.arguments)]
        elif self._ending is not None:
            self._open = []
        else:
            raise RulesError(f"The rules awaited {question!r}. Await only decisions and other rules.")

    def _replayed(self, step: int) -> Self:
        """This game after that many answers, with no journal."""
        now = step == len(self._answers)
        start = self._snapshot if self._snapshot and self._snapshot.step <= step else self._origin
        twin = self._blank()
        twin._edits = tuple(edit for edit in self._edits if edit.step <= step) if self._edits else ()
        twin._wanted = self._stage_number if now or step >= self._asked_at else -1
        twin._replay(start, self._answers, step)
        if twin._wanted >= 0:
            self._snapshot = twin._snapshot
        return twin

    def _blank(self) -> Self:
        twin = object.__new__(type(self))
        twin.configuration, twin._seed, twin._origin = self.configuration, self._seed, self._origin
        twin._first = self._first
        return twin

    def _replay(
        self, start: Snapshot | None, answers: list[Answered], step: int, journal: Journal | None = None
    ) -> None:
        self._answers = answers[: start.step] if start else []
        if self._first:
            earlier = [edit.configuration for edit in self._edits if edit.step < len(self._answers)]
            self.configuration = next(filter(None, reversed(earlier)), self._first)
        self._begin(start, journal)
        for seat, answer in answers[len(self._answers) : step]:
            if self._edits:
                self._make_edits()
            self._submit(self._open[0] if self._sealed is None else self._open_for(seat), answer)
        self._make_edits()

    def _open_for(self, seat: int) -> Decision[Any]:
        return next(decision for decision in self._open if decision.seat == seat)

    def _make_edits(self) -> None:
        for edit in self._edits:
            if edit.step == len(self._answers):
                self._make(edit)

    def _make(self, edit: Edit) -> None:
        if edit.configuration:
            self._first = self._first or self.configuration
            edit.configuration.take_over(self._state, self.configuration)
            self.configuration = edit.configuration
        edit.change(self._state)
        self._put(self._question)

    def _edit(self, change: Callable[[State], None], configuration: Configuration | None = None) -> None:
        """Change the state for good, at a question that nobody has answered yet."""
        self._edits += (Edit(len(self._answers), change, configuration),)
        self._make(self._edits[-1])
