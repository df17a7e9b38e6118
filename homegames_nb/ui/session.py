"""A sitting at the table, with no widgets: lines of play, the place in them, and who is looking."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..bots import best_bot, find_bot
from ..engine import Bot, Decision, Game, Hand, HomegamesError, IllegalMove, Plan
from ..engine.answers import spelled
from ..engine.copying import hidden_parts
from ..engine.journal import Viewer
from ..engine.playing import BotError, ask_bot, carry_on
from ..engine.record import HUMAN, Seat, Sitting
from ..engine.shapes import shape_of
from ..saves.reading import follow


class Session:
    """Each line is a whole game. `game` is the current line at the cursor, which is what the table shows."""

    def __init__(self, game: Game, own_bots: Mapping[str, Bot] | None = None) -> None:
        sitting = game.sitting
        self.seats = sitting.seats or tuple(Seat(name) for name in game.names)
        known = dict(own_bots or {})
        for player in {seat.player for seat in self.seats} - {HUMAN, *known}:
            with suppress(HomegamesError):
                known[player] = find_bot(game.definition, player)
        self.missing_bots = sorted({seat.player for seat in self.seats} - {HUMAN, *known})
        self.stand_in = find_bot(game.definition, best_bot(game.definition))
        self.bots = {
            number: known.get(seat.player, self.stand_in)
            for number, seat in enumerate(self.seats)
            if seat.player != HUMAN
        }
        self.people = [number for number in range(game.players) if number not in self.bots]
        self.lines = [game, *(_branch(game, answers) for answers in sitting.branches)]
        self.line = game
        self.used_undo, self.used_open_table = sitting.used_undo, sitting.used_open_table
        self.open_table = False
        self.draft: list[Any] = []  # The steps of the viewer's plan so far.
        self._earlier: Game | None = None
        self._has_secrets = shape_of(game.definition.state).has_private or any(
            isinstance(part, Hand) for part in hidden_parts(game.view("public"))
        )
        self.seat: int | None = self.people[0] if len(self.people) == 1 else None  # Who is at the screen.
        self._pass_the_screen()

    @property
    def game(self) -> Game:
        return self._earlier or self.line

    @property
    def at_the_end(self) -> bool:
        return self._earlier is None

    @property
    def viewer(self) -> Viewer:
        """The open table and the end of a game show everything."""
        if self.open_table or self.line.result:
            return None
        return "public" if self.seat is None else self.seat

    @property
    def decision(self) -> Decision[Any] | None:
        """The open decision that the person at the screen may answer."""
        mine = self.people if self.viewer is None else [self.seat]
        return next((decision for decision in self.game.decisions if decision.seat in mine), None)

    @property
    def question(self) -> tuple[object, ...]:
        """Changes whenever a click would come to mean something else, but not when a rival seals a move."""
        decision = self.decision
        return self.line, self.game.asked_at, decision and decision.seat, self.called, len(self.draft)

    @property
    def called(self) -> int | None:
        """The person who must take the screen before play can go on."""
        if self.decision:
            return None
        return next((decision.seat for decision in self.game.decisions if decision.seat in self.people), None)

    @property
    def can_advance(self) -> bool:
        """Whether there is a next move that needs no person."""
        return not self.at_the_end or any(decision.seat in self.bots for decision in self.game.decisions)

    def take_the_screen(self) -> None:
        if (seat := self.called) is not None:
            self.seat, self.draft = seat, []

    def show_all(self, shown: bool) -> None:
        self.open_table, self.draft = shown, []
        self.used_open_table |= shown and not self.line.result
        self._pass_the_screen()

    def go_to(self, step: int) -> None:
        """Move the cursor. The viewer stays who they were."""
        step = max(0, min(step, self.line.step))
        self._earlier, self.draft = self.line.at(step) if step < self.line.step else None, []

    def switch_to(self, number: int) -> None:
        self.line = self.lines[number]
        self.go_to(self.line.step)

    def answer(self, answer: object) -> None:
        """Play a person's answer, on a new branch if it differs from what was played here before."""
        decision = self.decision
        if decision is None:
            raise IllegalMove("It is not your turn." if self.game.decisions else "The game is over.")
        self._play(decision, decision.accept(answer))

    def answer_by_bot(self) -> None:
        """A person's draft is finished as it stands, or else left for them to change."""
        if (decision := self.decision) is None:
            return
        begun = decision.after(self.draft) if isinstance(decision, Plan) and self.draft else decision
        try:
            answer = ask_bot(self.game, self.stand_in, begun)
        except BotError as error:
            if begun is decision:
                raise
            raise IllegalMove(
                "The bot cannot finish this plan. Take back a step, or ask it to suggest one."
            ) from error
        self._play(decision, answer)

    def finish_phase(self) -> None:
        """A bot plays the person's seat until the round or the phase changes, or another person is asked."""

        def place() -> tuple[object, ...] | None:
            if (decision := self.decision) is None:
                return None
            return decision.seat, self.game.round, phase and decision.wording.phase

        phase = self.decision.wording.phase if self.decision else ""
        start = place()
        while start and place() == start:
            self.answer_by_bot()
            while not self.decision and self.called is None and self.advance():
                pass

    def suggest_plan(self) -> None:
        """A bot completes the draft, or mends its last steps. It can still be taken back."""
        if isinstance(plan := self.decision, Plan):
            self.draft = list(carry_on(self.game, self.stand_in, plan, self.draft))

    def extend_plan(self, answer: object) -> None:
        if isinstance(plan := self.decision, Plan):
            self.draft = plan.draft([*self.draft, answer]).answers

    def advance(self) -> bool:
        """Replay the next move, or let a bot make it. Says whether there was one."""
        if not self.at_the_end:
            self.go_to(self.game.step + 1)
            return True
        for decision in self.game.decisions:
            if decision.seat in self.bots:
                draft = self.draft
                self._play(decision, ask_bot(self.game, self.bots[decision.seat], decision))
                self.draft = draft  # A person may be part-way through a sealed plan.
                return True
        return False

    def advance_a_round(self) -> None:
        start = self.game.round
        while self.game.round == start and self.advance():
            pass

    def undo(self) -> None:
        """Go back to the last decision that a person made, or one move if only bots play."""
        if earlier := [step for step in self._own_steps() if step < self.game.step]:
            self.used_undo = True
            self.go_to(earlier[-1])

    def redo(self) -> None:
        self.go_to(next((step for step in self._own_steps() if step > self.game.step), self.line.step))

    @property
    def can_undo(self) -> bool:
        return any(step < self.game.step for step in self._own_steps())

    def _own_steps(self) -> list[int]:
        return [
            step for step, (seat, _) in enumerate(self.line.answers) if seat in self.people or not self.people
        ]

    def _play(self, decision: Decision[Any], answer: Any) -> None:
        game = self.game
        if game is not self.line:
            self.used_undo = True
            history, spelling = game.answers, spelled(answer)
            for line in (self.line, *self.lines):
                played = line.answers[: game.step + 1]
                same_way = (
                    len(played) > game.step and played[:-1] == history and played[-1][0] == decision.seat
                )
                if same_way and spelled(played[-1][1]) == spelling:
                    self.line = line
                    self.go_to(game.step + 1)
                    self._pass_the_screen()
                    return
        game.submit(decision, answer)
        if game is not self.line:
            self.lines.append(game)
        self.line, self._earlier, self.draft = game, None, []
        self._pass_the_screen()

    def _pass_the_screen(self) -> None:
        """Cover the screen for the next person, or just turn it to them if there is nothing to hide."""
        if (seat := self.called) is not None:
            self.seat = None if self._has_secrets or self.game.sealed else seat

    def whole(self, game: Game) -> Game:
        """A line, or an earlier point of one, made to carry the seats and every other line, for saving."""
        game.sitting = Sitting(
            seats=self.seats,
            branches=tuple(tuple(line.answers) for line in self.lines if line is not game),
            used_undo=self.used_undo,
            used_open_table=self.used_open_table,
            originals=self.lines[0].sitting.originals,
        )
        return game

    def to_save(self) -> Game:
        return self.whole(self.line)

    def line_names(self) -> list[str]:
        return [f"Line {number + 1}" for number in range(len(self.lines))]


def _branch(game: Game, answers: tuple[tuple[int, Any], ...]) -> Game:
    branch = game.at(0)
    follow(branch, answers)
    return branch
