"""Turns commands into calls on a `Session`, and says what the page should show."""

from __future__ import annotations

import time
from collections.abc import Iterator
from typing import Any, assert_never

from ..balance.reviewing import Review
from ..engine import Plan
from .commands import ANSWERING, Command, Untimely, Verb
from .hints import hinting
from .lenses import Lenses, Tab
from .scene import LOG_LINES, scene
from .session import Session
from .sparing import last_time

SPEEDS = {"Slow": 1000, "Normal": 400, "Fast": 100, "Instant": 0}  # Milliseconds between bots' moves.
STRETCH_SECONDS = 0.08  # How long bots may play, or work go on, before the host gets its turn again.


class Controller:
    """It does nothing by itself. While a scene has a `tick`, or `progress` is not None, the page asks it to go on."""

    def __init__(self, session: Session, turns: int = 0) -> None:
        self.session = session
        self.turns = turns  # How often the question has changed.
        self.running = bool(session.people)  # Whether bots move, or a replay runs, without a click.
        self.pause = SPEEDS["Normal"]
        self.log_lines = LOG_LINES
        self.progress: float | None = None  # Of the long work in hand, from 0 to 1.
        self._work: Iterator[float] = iter(())  # Gives its progress after each small step.
        self._work_is_for_now = False  # If so, it is dropped when the question changes.
        self._hint: dict[str, Any] = {}
        self.lenses = Lenses(session)

    @property
    def question(self) -> str:
        """Changes whenever a click would come to mean something else, so a double or late click does nothing."""
        return f"{self.session.game.asked_at}.{self.turns}"

    @property
    def ticking(self) -> bool:
        return self.running and self.session.can_advance

    def scene(self) -> dict[str, Any]:
        shown = scene(self.session, self.log_lines)
        shown["panel"]["hint"] = self._hint or None
        shown["question"] = self.question
        if self.session.shares_the_screen:
            shown |= {"tick": self._pause if self.ticking else None, "time": self._time()}
        return shown

    @property
    def _pause(self) -> int:
        return 0 if self.session.handed_over else self.pause

    def _time(self) -> dict[str, Any]:
        session = self.session
        return {
            "last": session.line.step,
            "can_undo": session.can_undo,
            "can_advance": session.can_advance,
            "speeds": SPEEDS,
            "speed": self.pause,
            "lines": session.line_names(),
            "line": session.lines.index(session.line),
            "overlay": self.lenses.overlay,
        }

    def is_timely(self, command: Command) -> bool:
        return command.verb not in ANSWERING or command.question in (None, self.question)

    def do(self, command: Command) -> None:
        if not self.is_timely(command):
            raise Untimely("That question has been answered already.")
        session, asked = self.session, self.session.question
        try:
            self._obey(command.verb, command.value)
        finally:
            self.running &= session.can_advance or bool(session.people and not session.game.result)
            if session.question != asked:
                self.turns += 1
                self._hint = {}
                self.progress = None if self._work_is_for_now else self.progress

    def _obey(self, verb: Verb, value: Any) -> None:
        session = self.session
        match verb:
            case Verb.ALWAYS if value is None:
                session.standing.clear()
            case (
                Verb.ANSWER
                | Verb.ALWAYS
                | Verb.COMMIT
                | Verb.BOT_CHOOSES
                | Verb.BOT_FINISHES
                | Verb.BOT_TAKES_OVER
            ):
                self._move(verb, value)
            case Verb.ADD_STEP | Verb.TAKE_BACK | Verb.START_AGAIN | Verb.SUGGEST | Verb.AS_LAST_TIME:
                self._draft(verb, value)
            case Verb.UNDO | Verb.REDO | Verb.STEP | Verb.ROUND | Verb.GO_TO | Verb.SWITCH_LINE:
                self._travel(verb, value)
            case Verb.TRY:
                decision = session.asked()
                (decision.draft(session.draft).take if isinstance(decision, Plan) else decision.accept)(value)
            case Verb.UNCOVER:
                session.take_the_screen(value)
            case Verb.HIDE:
                session.hide()
            case Verb.SHOW_ALL:
                session.show_all(value)
            case Verb.MORE_LOG:
                self.log_lines *= 4
            case Verb.PLAY_OR_PAUSE:
                self.running = not self.ticking
                session.take_back_control()
            case Verb.SPEED:
                self.pause = max(0, value)
            case Verb.TICK:
                self._tick()
            case Verb.HINT:
                self._begin(hinting(session.asked(), self._hint), for_now=True)
            case Verb.REVIEW:
                self._review(value)
            case Verb.FORECAST:
                self.running = self.running and not self.ticking  # Or the position would not stay.
                self._begin(self.lenses.forecast(value), for_now=True)
            case Verb.CANCEL:
                self.progress = None
            case Verb.LOOK:
                pass
            case Verb.LENS:
                self.lenses.choose(str(value.get("tab", "")), str(value.get("name", "")))
            case Verb.SLIDE:
                self.lenses.slide(value)
            case Verb.OVERLAY:
                self.lenses.overlay = value
            case Verb.WORK:
                self._work_on()
            case _:
                assert_never(verb)

    def _plan(self) -> Plan:
        """The open decision, which must be a plan."""
        if not isinstance(decision := self.session.asked(), Plan):
            raise Untimely("You are not making a plan.")
        return decision

    def _move(self, verb: Verb, value: Any) -> None:
        session = self.session
        if verb is Verb.ANSWER:
            session.answer(value)
        elif verb is Verb.ALWAYS:
            session.answer_always(value)
        elif verb is Verb.COMMIT:
            _ = self._plan()  # Or an empty draft might pass for another kind of answer.
            session.answer(session.draft)
        elif verb is Verb.BOT_CHOOSES:
            session.answer_by_bot()
        elif verb is Verb.BOT_TAKES_OVER:
            session.hand_over()
        else:
            session.finish_phase()
        self.running = session.at_the_end
        if not self._pause:
            self._tick()

    def _draft(self, verb: Verb, value: Any) -> None:
        session, plan = self.session, self._plan()
        if verb is Verb.SUGGEST:
            session.suggest(plan)
        elif verb is Verb.AS_LAST_TIME:
            session.redraft(next(iter(last_time(session.game, plan)), []))
        elif verb is Verb.ADD_STEP:
            session.redraft(plan.draft([*session.draft, value]).answers)
        else:
            session.redraft(session.draft[:-1] if verb is Verb.TAKE_BACK else [])

    def _travel(self, verb: Verb, value: Any) -> None:
        session = self.session
        if verb is Verb.GO_TO:
            session.go_to(value)
        elif verb is Verb.SWITCH_LINE:
            session.switch_to(value)
        else:
            ways = {Verb.UNDO: session.undo, Verb.REDO: session.redo, Verb.ROUND: session.advance_a_round}
            ways.get(verb, session.advance)()
        self.running = session.at_the_end and bool(session.people) and verb not in (Verb.STEP, Verb.ROUND)

    def _tick(self) -> None:
        """If a bot fails, play stays paused."""
        running, self.running = self.running, False
        deadline = time.monotonic() + (0 if self._pause else STRETCH_SECONDS)
        while running and self.session.advance() and time.monotonic() < deadline:
            pass
        self.running = running

    def _review(self, seat: int) -> None:
        line = self.session.line
        if not line.result:
            raise Untimely("A game is reviewed once it is over.")
        self.lenses.review = review = Review(line.fork(), seat % line.players)
        self.lenses.choose(Tab.REVIEW)
        self._begin((review.share for _ in review.steps()), for_now=False)

    def _begin(self, work: Iterator[float], *, for_now: bool) -> None:
        self._work, self._work_is_for_now, self.progress = work, for_now, 0.0

    def _work_on(self) -> None:
        """If the work fails, it is dropped."""
        if self.progress is None:
            return
        self.progress, deadline = None, time.monotonic() + STRETCH_SECONDS
        for share in self._work:
            if time.monotonic() >= deadline:
                self.progress = share
                return
