"""A sitting at the table, with no widgets: lines of play, the place in them, and who is looking."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from itertools import count, zip_longest
from typing import Any

from ..bots import best_bot, find_bot
from ..engine import Bot, Decision, Game, HomegamesError, IllegalMove, Plan
from ..engine.answers import spelled
from ..engine.journal import Viewer
from ..engine.playing import BotError, ask_bot, carry_on
from ..engine.record import HUMAN, Asides, Seat, Sitting, Undoing
from ..saves.reading import follow
from .commands import Untimely
from .sparing import settled


class Session:
    """Each line is a whole game. `game` is the current line at the cursor, which is what the table shows."""

    shares_the_screen = True  # If so, it can move through time, and a bot can be asked for help.
    held = ""  # Why nobody here can move, whoever's turn it is.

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
        branches = zip_longest(sitting.branches, sitting.branch_asides, fillvalue=())
        self.lines = [_branch(game, answers, Asides(*asides)) for answers, asides in branches]
        self.lines.insert(sitting.line, game)
        self._originals = sitting.originals
        for line in self.lines:
            _vary_bots(line)
        self.line = game
        self.used_undo, self.used_open_table = sitting.used_undo, sitting.used_open_table
        self.open_table = False
        self.handed_over = False  # Whether a bot is playing the people's seats to the end.
        self.draft: list[Any] = []  # The steps of the viewer's plan so far.
        self.standing: dict[tuple[int, str], object] = {}  # Answers to give unasked, by seat and topic.
        self._earlier: Game | None = None
        self._drafted: tuple[object, ...] = ()  # The seat and the step that the draft is for.
        self._suggested: list[Any] | None = None  # The last draft that was all a bot's.
        self.revealed = False  # Whether a sealed move has been revealed since anyone took the screen.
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
        mine = [] if self.handed_over else self.people if self.viewer is None else [self.seat]
        return next((decision for decision in self.game.decisions if decision.seat in mine), None)

    def asked(self) -> Decision[Any]:
        """That decision, for a command that needs one."""
        if (decision := self.decision) is None:
            raise Untimely(
                self.held or ("It is not your turn." if self.game.decisions else "The game is over.")
            )
        return decision

    @property
    def question(self) -> tuple[object, ...]:
        """Changes whenever a click would come to mean something else, but not when a rival seals a move."""
        decision = self.decision
        return self.line, self.game.asked_at, decision and decision.seat, *self.called, [*self.draft]

    @property
    def called(self) -> list[int]:
        """The people of whom one must take the screen before play can go on. Whoever moved here before is first."""
        if self.decision or self.handed_over:
            return []
        before = [seat for seat, _ in self.line.answers[self.game.step :][:1]]
        asked = [decision.seat for decision in self.game.decisions if decision.seat in self.people]
        return sorted(asked, key=lambda seat: seat not in before)

    @property
    def has_secrets(self) -> bool:
        return self.game.sealed or self.game.has_secrets

    @property
    def can_advance(self) -> bool:
        """Whether there is a next move that needs no person."""
        asked = self.game.decisions
        return not self.at_the_end or any(
            self.handed_over or decision.seat in self.bots for decision in asked
        )

    def take_the_screen(self, seat: object = None) -> None:
        """One of those who are called, by default the first, says that they are looking."""
        if called := [one for one in self.called if seat in (None, one)]:
            self.seat, self.revealed = called[0], False
            if self._drafted != (self.seat, self.game.asked_at):
                self.draft = []

    def hide(self) -> None:
        """Go back to the public view, keeping any draft for its owner."""
        self.seat = None

    def show_all(self, shown: bool) -> None:
        self.open_table, self.draft = shown, []
        self.used_open_table |= shown and not self.line.result
        if len(self.people) > 1:
            self.hide()
        self._pass_the_screen()

    def go_to(self, step: int) -> None:
        """Move the cursor. The viewer stays who they were, unless somebody else is asked there."""
        step = max(0, min(step, self.line.step))
        self._earlier, self.draft = self.line.at(step) if step < self.line.step else None, []
        self.revealed = self.handed_over = False
        self.standing.clear()
        self._pass_the_screen()

    def switch_to(self, number: int) -> None:
        self._leave_for(self.lines[number % len(self.lines)])
        self.go_to(self.line.step)

    def answer(self, answer: object) -> None:
        """Play a person's answer, on a new branch if it differs from what was played here before."""
        decision = self.asked()
        self._play(decision, decision.accept(answer), by_bot=bool(self.draft) and answer == self._suggested)

    def answer_always(self, answer: object) -> None:
        """Give this answer now, and on this topic wherever it is allowed, until the cursor moves."""
        decision = self.asked()
        self._submit(decision, decision.accept(answer))
        self.standing[decision.seat, decision.topic] = answer
        self.skip_what_is_settled()

    def answer_by_bot(self, *, unasked: bool = False) -> None:
        """A person's draft is finished as it stands, or else left for them to change."""
        decision = self.asked()
        begun = decision.after(self.draft) if isinstance(decision, Plan) and self.draft else decision
        try:
            answer = ask_bot(self.game, self.stand_in, begun)
        except BotError as error:
            if begun is decision:
                raise
            raise IllegalMove(
                "The bot cannot finish this plan. Take back a step, or ask it to suggest one."
            ) from error
        self._play(decision, answer, by_bot=True, unasked=unasked)

    def finish_phase(self) -> None:
        """A bot plays the person's seat until the round or the phase changes, or another person is asked."""

        def place() -> tuple[object, ...] | None:
            if (decision := self.decision) is None:
                return None
            return decision.seat, self.game.round, phase and decision.wording.phase

        phase = self.decision.wording.phase if self.decision else ""
        start, first = place(), self.game.step
        while start and place() == start:
            self.answer_by_bot(unasked=self.game.step > first)
            while not self.decision and not self.called and self.advance():
                pass

    def hand_over(self) -> None:
        """A bot plays every person's seat from here, as the game advances. One Undo takes it all back."""
        self.answer_by_bot()
        while not self.at_the_end:  # It has moved as was played before, so follow that line.
            self.advance()
        self.handed_over = not self.line.result
        if len(self.people) > 1:
            self.hide()

    def take_back_control(self) -> None:
        self.handed_over = False
        self._pass_the_screen()

    def suggest(self, plan: Plan) -> None:
        """A bot completes the draft, or mends its last steps. It can still be taken back."""
        whole = list(carry_on(self.game, self.stand_in, plan, self.draft))
        self._suggested = None if self.draft else whole
        self.redraft(whole)

    def redraft(self, steps: list[Any]) -> None:
        self.draft, self._drafted = steps, (self.asked().seat, self.game.asked_at)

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
        if self.handed_over and (asked := self.game.decision):
            self._play(asked, ask_bot(self.game, self.stand_in, asked), by_bot=True, unasked=True)
            return True
        return False

    def skip_what_is_settled(self) -> None:
        """Answer for people wherever they have nothing to choose."""
        while self.at_the_end and (found := self._settled()):
            self._submit(found[0], found[0].accept(found[1]), unasked=True)
        self._pass_the_screen()

    def _settled(self) -> tuple[Decision[Any], Any] | None:
        for decision in self.game.decisions:
            if (key := (decision.seat, decision.topic)) in self.standing and decision.allows(
                self.standing[key]
            ):
                return decision, self.standing[key]
            if decision.seat in self.people and (
                answer := settled(self.game, decision, alone=len(self.people) == 1)
            ):
                return decision, answer[0]
        return None

    def advance_a_round(self) -> None:
        start = self.game.round
        while self.game.round == start and self.advance():
            pass

    def undo(self) -> None:
        """Go back to the last decision that a person made, or one move if only bots play.

        A sealed move that has been revealed goes back whole.
        """
        if earlier := [step for step in self._own_steps() if step < self.game.step]:
            self.used_undo, then = True, self.line.at(earlier[-1])
            whole_move = bool(self.people) and self._was_revealed(then)
            if not whole_move and len(self.people) > 1 and self.line.answers[then.step][0] != self.seat:
                self.hide()
            self.go_to(then.asked_at if whole_move else then.step)

    def redo(self) -> None:
        game = self.game
        past = game.step + (len(game.decisions) if self.people and self._was_revealed(game) else 1)
        self.go_to(next((step for step in self._own_steps() if step >= past), self.line.step))

    @property
    def can_undo(self) -> bool:
        return any(step < self.game.step for step in self._own_steps())

    def _own_steps(self) -> list[int]:
        unasked = set(self.line.asides.unasked)
        movers = ((step, seat) for step, (seat, _) in enumerate(self.line.answers) if step not in unasked)
        return [step for step, seat in movers if seat in self.people or not self.people]

    def _was_revealed(self, game: Game) -> bool:
        """Whether the game stands in a sealed move whose answers some line has gone on to show."""
        start, end = game.asked_at, game.step + len(game.decisions)
        return game.sealed and any(
            line.step >= end
            and line.asides.until(start).undone == game.asides.undone
            and line.answers[:start] == game.answers[:start]
            for line in self.lines
        )

    def _play(
        self, decision: Decision[Any], answer: Any, *, by_bot: bool = False, unasked: bool = False
    ) -> None:
        self._submit(decision, answer, by_bot=by_bot, unasked=unasked)
        self.skip_what_is_settled()

    def _submit(
        self, decision: Decision[Any], answer: Any, *, by_bot: bool = False, unasked: bool = False
    ) -> None:
        """`by_bot` marks an answer that a bot made for a person, and `unasked` one that took no click of theirs."""
        game = self.game
        self.used_undo |= game is not self.line
        if decision.seat in self.people and self._was_revealed(game):
            game = game.at(game.asked_at)
            undone = (*game.asides.undone, Undoing(game.step, game.round, len(self.lines)))
            game.asides = game.asides._replace(undone=undone)
            _vary_bots(game)
            decision = next(one for one in game.decisions if one.seat == decision.seat)
        elif game is not self.line and (line := self._line_with(decision.seat, answer)):
            self._leave_for(line)
            self.go_to(next(step for step in count(game.step + 1) if step not in line.asides.unasked))
            return
        step, reveals = game.step, game.sealed and len(game.decisions) == 1
        game.submit(decision, answer)
        if by_bot:
            game.asides = game.asides._replace(by_bot=(*game.asides.by_bot, step))
        if unasked:
            game.asides = game.asides._replace(unasked=(*game.asides.unasked, step))
        if game is not self.line:
            self.lines.append(game)
        self._leave_for(game)
        self._earlier, self.draft = None, []
        if reveals and len(self.people) > 1:
            self.seat, self.revealed = None, True
        self.handed_over &= not game.result

    def _line_with(self, seat: int, answer: Any) -> Game | None:
        """A line in which the game at the cursor went on with just this answer."""
        game = self.game
        for line in (self.line, *self.lines):
            played = line.answers[: game.step + 1]
            if (
                len(played) > game.step
                and (played[:-1], line.asides.until(game.step).undone) == (game.answers, game.asides.undone)
                and (played[-1][0], spelled(played[-1][1])) == (seat, spelled(answer))
            ):
                return line
        return None

    def _leave_for(self, line: Game) -> None:
        """A finished line shows everything, so playing on from it is playing with what was seen there."""
        if self.line.result and not line.result:
            self.used_open_table |= self.has_secrets
            if len(self.people) > 1:
                self.hide()
        self.line = line

    def _pass_the_screen(self) -> None:
        """Cover the screen for the next person, or just turn it to them if there is nothing to hide."""
        if called := self.called:
            self.seat = None if self.has_secrets else called[0]

    def whole(self, game: Game) -> Game:
        """A line, or an earlier point of one, made to carry the seats and every other line, for saving."""
        others = [line for line in self.lines if line is not game]
        game.sitting = Sitting(
            seats=self.seats,
            branches=tuple(tuple(line.answers) for line in others),
            branch_asides=tuple(line.asides for line in others),
            line=self.lines.index(game) if game in self.lines else len(others),
            used_undo=self.used_undo,
            used_open_table=self.used_open_table,
            originals=self._originals,
        )
        return game

    def to_save(self) -> Game:
        return self.whole(self.line)

    def line_names(self) -> list[str]:
        return [f"Line {number + 1}" for number in range(len(self.lines))]


def _branch(game: Game, answers: tuple[tuple[int, Any], ...], asides: Asides) -> Game:
    branch = game.at(0)
    follow(branch, answers)
    branch.asides = asides.until(branch.step)
    return branch


def _vary_bots(line: Game) -> None:
    """After a reveal is undone the bots get other chance, or they would seal what has just been seen."""
    if line.asides.undone:
        line.reseed_bots(line.asides.undone[-1].number)
