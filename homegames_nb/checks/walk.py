"""The checks made at every step of one game."""

import re
from collections import Counter
from collections.abc import Sequence
from json import loads
from random import Random
from typing import Any
from xml.etree import ElementTree

from ..engine import BANK, Bot, Choose, Decision, Form, Game, IllegalMove, Subset
from ..engine.answers import spelled
from ..engine.events import Note
from ..engine.explaining import explained
from ..engine.playing import ask_bot
from .mistakes import check_outcome, check_question, check_state
from .report import Fault, Report

MOST_STEPS = 20_000
STATE_EVERY = 50


class Walk:
    def __init__(self, report: Report, game: Game, bots: Sequence[Bot]) -> None:
        self.report, self.game, self.bots = report, game, bots
        self.rng = Random(game.seed)
        self.sums: Counter[tuple[str, Any]] = Counter()
        self.summed = 0
        self.cited: set[str] = set()
        components = game.definition.components
        self.pieces = components(game.view(None)) if components else None

    def to_the_end(self, draw_every: int, state_every: int = STATE_EVERY, decision_every: int = 1) -> Game:
        """The books and the pieces are checked at every step, and the dearer things every so many."""
        game = self.game
        while True:
            check_question(game)
            if game.step % state_every == 0 or game.ending:
                check_state(game._state)
                self.report.tried["state"] += 1
            state = game._state
            self.check_ledger(state)
            self.check_components(state)
            if game.step % draw_every == 0 or game.ending:
                self.check_board()
            if not (decisions := game.decisions):
                break
            if game.step >= MOST_STEPS:
                raise Fault("ends", f"it was still going after {MOST_STEPS:,} answers. Add a cap on rounds.")
            for decision in decisions if game.step % decision_every == 0 else ():
                self.check_decision(decision)
            decision = self.rng.choice(decisions)
            game.submit(decision, ask_bot(game, self.bots[decision.seat], decision))
            self.report.tried["runs"] += 1
        self.check_ending()
        self.check_events()
        self.check_citations()
        return game

    def fault(self, check: str, message: str) -> Fault:
        return Fault(check, f"at step {self.game.step}, {message}")

    def check_decision(self, decision: Decision[Any]) -> None:
        topic = f"the decision {str(decision.topic)!r}"
        if decision.seat not in range(self.game.players):
            raise self.fault(
                "answers",
                f"{topic} is put to seat {decision.seat!r}, which does not exist. The first is 0.",
            )
        try:
            answer = decision.sample(self.rng)
            decision.accept(answer)
        except (IndexError, IllegalMove) as error:
            raise self.fault("answers", f"{topic} has no legal answer. Skip it, or allow a pass.") from error
        options = decision.options if isinstance(decision, Choose) else (answer,)
        spellings = [spelled(option) for option in options]
        for option, spelling in zip(options, spellings, strict=True):
            twin = options[spellings.index(spelling)]
            if type(twin) is not type(option):
                raise self.fault("answers", f"{topic} offers {twin!r} and {option!r}, which save alike.")
        if decision.accept(loads(spelled(answer))) != answer:
            raise self.fault("answers", f"{answer!r} comes back from JSON as another answer to {topic}.")
        self.report.tried["answers"] += 1
        self.check_wording(decision)

    def check_wording(self, decision: Decision[Any]) -> None:
        self.cited.add(decision.wording.rule)
        try:
            shown = decision.options if isinstance(decision, Choose) else ()
            shown = decision.items if isinstance(decision, Subset) else shown
            if not all([decision.prompt, *(decision.label(option).text for option in shown)]):
                raise ValueError("a prompt or a label is empty")
        except Exception as error:
            raise self.fault("display", f"{str(decision.topic)!r} cannot be worded: {error!r}.") from error
        for field in decision.fields.values() if isinstance(decision, Form) else ():
            self.check_wording(field)

    def check_ledger(self, state: Any) -> None:
        transfers = self.game.journal.transfers
        for transfer in transfers[self.summed :]:
            self.sums[transfer.unit, transfer.source] -= transfer.amount
            self.sums[transfer.unit, transfer.target] += transfer.amount
        self.summed = len(transfers)
        for unit in self.game.definition.currencies:
            for holder, balance in getattr(state, unit).items():
                if holder != BANK and balance != (summed := self.sums[unit, holder]):
                    fault = f"{holder!r} has {balance:,} {unit} but the ledger says {summed:,}"
                    raise self.fault("ledger", f"{fault}. Change a balance only with state.pay.")
            self.report.tried["ledger"] += 1

    def check_components(self, state: Any) -> None:
        if components := self.game.definition.components:
            if (pieces := components(state)) != self.pieces:
                raise self.fault("components", f"the pieces went from {self.pieces} to {pieces}.")
            self.report.tried["components"] += 1

    def check_board(self) -> None:
        """Draw for any one kind of viewer."""
        if board := self.game.definition.board:
            viewers: list[Any] = [*range(self.game.players), "public", None]
            try:
                ElementTree.fromstring(str(board(self.game.view(self.rng.choice(viewers)))))
            except Exception as error:
                raise self.fault("display", f"the board cannot be drawn. {explained(error)}") from error
            self.report.tried["display"] += 1

    def check_ending(self) -> None:
        game, definition = self.game, self.game.definition
        if game.ending not in definition.endings:
            raise Fault(
                "ends", f"it ended with {game.ending!r}, which is not among the definition's endings."
            )
        check_outcome(game)
        self.report.tried["ends"] += 1
        try:
            game.log()
            if definition.score_parts:
                definition.score_parts(game.view(None))
        except Exception as error:
            raise Fault(
                "display",
                "the log or the score sheet cannot be worded. A note needs a value for each {}, and an event a "
                f"field. {explained(error)}",
            ) from error
        self.report.tried["display"] += 1

    def check_events(self) -> None:
        for event in (each.event for each in self.game.journal.events):
            try:
                hash(None if type(event) is Note else event)
            except TypeError:
                fault = f"{event!r:.80} holds something that could change later. Give it tuples, not lists or dicts."
                raise Fault("display", fault) from None

    def check_citations(self) -> None:
        definition, journal = self.game.definition, self.game.journal
        if not (rules := definition.rulebook.rules):
            return
        citing: list[Any] = [
            *journal.events,
            *journal.transfers,
            *definition.endings,
            *definition.settings.values(),
        ]
        cited = (self.cited | {entry.rule for entry in citing} | set(definition.flows)) - {""}
        cited = {
            rule for rule in cited if definition.home or re.fullmatch(r"[RG]\d+", rule)
        }  # Not "auction".
        if missing := sorted(cited - set(rules)):
            raise Fault("citations", f"the rulebook has no rule {', '.join(map(repr, missing))}.")
        self.report.tried["citations"] += len(cited)
