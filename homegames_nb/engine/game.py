"""A game in progress."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import Any, Self

from .answers import whole
from .chance import BY_PAGE, BY_SEAT, BY_STEP, Chance, scramble, stream
from .copying import copy_state, mask_state, masker
from .decisions import Decision
from .definition import Definition
from .editions import Repaired
from .errors import HomegamesError, IllegalMove, RulesError, unknown
from .explaining import explained
from .journal import BANK, Happening, Journal, Reading, Transfer, Viewer
from .record import Asides, Record, Sitting
from .redeal import redeal
from .runner import Answered, Runner, Snapshot
from .set_up import Configuration
from .settings import Value
from .shapes import shape_of
from .stages import Ending, Result
from .state import NO_SEAT, State
from .wording import Line, listed, word
from .zones import ONLOOKER

_NOBODY = Sitting()
UNDONE = "These secret choices were revealed and then undone, so everyone chooses again."


class Game(Runner, Record):
    """Made by `hg.new_game` or `hg.load`. A game only moves forward; `at` gives an earlier one."""

    sitting = _NOBODY
    asides = Asides()
    divergence: str | None = None  # Where and why a loaded game left its saved record, if it did.
    _past = 0  # In an imagined game, the number of answers that came before it and are kept from view.
    _imagined = False
    _bot_key: int | None = None
    _lines: tuple[Line, ...] = ()

    def __init__(
        self,
        configuration: Configuration,
        seed: int,
        origin: Snapshot | None = None,
        *,
        record: bool | Journal = True,
    ) -> None:
        """`record` says whether to keep a journal, or gives one with measures of its own."""
        self.configuration, self._seed, self._origin = configuration, seed, origin
        self._answers, self._edits, self._wanted = [], (), -1
        try:
            self._begin(origin, Journal(self.definition.measures) if record is True else record or None)
        except Exception as error:
            if isinstance(error, HomegamesError) and not isinstance(error, RulesError):
                raise
            raise self._broken(error) from error

    @property
    def definition(self) -> Definition:
        return self.configuration.definition

    @property
    def title(self) -> str:
        return self.definition.title

    @property
    def players(self) -> int:
        return self.configuration.players

    @property
    def seed(self) -> int | None:
        """None in an imagined game."""
        return None if self._imagined else self._seed

    @property
    def settings(self) -> dict[str, Value]:
        return self.configuration.setting_values

    @property
    def origin(self) -> Snapshot | None:
        """The prepared position from which the game began, if any."""
        return self._origin

    @property
    def step(self) -> int:
        """How many answers have been given."""
        return len(self._answers) - self._past

    @property
    def answers(self) -> list[Answered]:
        """Every (seat, answer) so far."""
        return self._answers[self._past :]

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def starting_seat(self) -> int:
        return self._state.first

    @property
    def standings(self) -> tuple[float, ...]:
        """How well each seat stands now. It may rest on secrets."""
        return self._by_seat((self.definition.standings or self.definition.scores)(self._state))

    def _by_seat(self, values: Any) -> tuple[Any, ...]:
        try:
            if isinstance(values, dict):
                return tuple([values[seat] for seat in self._state.seats])
            if len(by_seat := tuple(values)) == self.configuration.players:
                return by_seat
        except (KeyError, TypeError):
            pass
        raise RulesError(f"The scores must be a list with a number for each seat, not {values!r}.")

    @property
    def decisions(self) -> list[Decision[Any]]:
        """All that are open: several during a sealed move."""
        step = len(self._answers)
        return [one.seen_through(partial(self._view_at, step, one.seat)) for one in self._open]

    @property
    def decision(self) -> Decision[Any] | None:
        """The next decision, or None once the game is over."""
        return self.decisions[0] if self._open else None

    @property
    def asked_at(self) -> int:
        """The step at which the open decisions were put."""
        return self._asked_at - self._past

    @property
    def sealed(self) -> bool:
        """Whether the open decisions are a sealed move."""
        return self._sealed is not None

    @property
    def asks_privately(self) -> bool:
        """Whether the open decisions' options may rest on hidden cards."""
        return not isinstance(self._question, Decision)

    @property
    def has_secrets(self) -> bool:
        """Whether one seat's view or log can show more than an onlooker's, apart from a sealed move."""
        definition = self.definition
        return (
            shape_of(definition.state).has_secrets
            or any(measure.private for measure in definition.measures)
            or any(entry[-1] is not None for entry in (*self.journal.events, *self.journal.transfers))
        )

    @property
    def ending(self) -> Ending | None:
        return self._ending

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        if self._ending is None:
            return None
        definition = self.configuration.definition
        scores = self._by_seat(definition.scores(self._state))
        ranks = self._by_seat(definition.ranks(self._state)) if definition.ranks else scores
        winners: tuple[int, ...] = ()
        for seat, rank in enumerate(ranks):
            if rank is not None and (not winners or rank > ranks[winners[0]]):
                winners = (seat,)
            elif winners and rank == ranks[winners[0]]:
                winners += (seat,)
        return Result(winners, scores, self._ending.name, self._ending.capped)

    def apply(self, answer: object, seat: int | None = None) -> None:
        """Answer the next decision, or that seat's. `IllegalMove` says why not, and changes nothing."""
        if not self._open:
            raise IllegalMove("The game is over. Use game.at(step) to play on from an earlier point.")
        waiting = [decision for decision in self._open if seat is None or decision.seat == whole(seat)]
        if not waiting:
            seats = listed(decision.seat for decision in self._open)
            raise IllegalMove(f"Seat {seat!r} has nothing to decide. The game is waiting for seat {seats}.")
        self.submit(waiting[0], waiting[0].accept(answer))

    def submit(self, decision: Decision[Any], answer: Any) -> None:
        """Play an answer that the open decision has accepted. If the rules fail or are interrupted, undo it."""
        step = len(self._answers)
        try:
            self._submit(decision, answer)
        except Exception as error:
            raise self._undone(error) from error
        except KeyboardInterrupt:
            self._go_back_to(step)
            raise

    def _go_back_to(self, step: int) -> None:
        journal = self._state._journal
        self._replay(self._origin, self._answers, step)
        self._state._journal = journal and journal.until(step)

    def _undone(self, error: Exception) -> RulesError:
        """Take back the answer at which the rules failed."""
        self._go_back_to(len(self._answers) - 1)
        return self._broken(error)

    def _broken(self, error: Exception) -> RulesError:
        return RulesError(f"The rules of {self.title} failed {self.moment}. {explained(error)}")

    @property
    def moment(self) -> str:
        """For error messages."""
        return f"at step {self.step} of {'an imagined game' if self._imagined else f'seed {self.seed}'}"

    def view(self, seat: Viewer) -> Any:
        """A detached copy of what the seat may know. "public" gives an onlooker's, and None everything."""
        return self._view(self.viewer(seat))

    def _view(self, viewer: Viewer) -> State:
        view: State
        if isinstance(viewer, int):
            view = masker(type(self._state))(self._state, viewer)
        else:
            view = copy_state(self._state) if viewer is None else mask_state(self._state, ONLOOKER)
            view.seat = NO_SEAT
        view._game, view._step = self, (len(self._answers), self._asked_at, viewer)
        return view

    def _view_at(self, step: int, seat: int) -> State:
        return (self if step == len(self._answers) else self.at(step - self._past))._view(seat)

    def chance_for(self, seat: int, asked_at: int) -> Chance:
        """A bot's chance. It goes by when the question was put, so the order of sealed answers is no matter."""
        step = asked_at - self._past
        return Chance(self.bot_key ^ BY_STEP[step & 255] ^ BY_PAGE[step >> 8 & 255] ^ BY_SEAT[seat])

    @property
    def bot_key(self) -> int:
        if self._bot_key is None:
            self._bot_key = stream(self._seed, "bots")
        return self._bot_key

    def reseed_bots(self, key: int) -> None:
        """Give the bots other chance, and leave the decks and the dice as they are."""
        self._bot_key = scramble(stream(self._seed, "bots"), key)

    def fork(self) -> Self:
        """An independent game at this point."""
        return self.at(self.step)

    def fork_as_loaded(self) -> Self:
        """A fork that still says where it left its saved record."""
        twin = self.fork()
        twin.divergence = self.divergence
        return twin

    def at(self, step: int) -> Self:
        """An independent game after that many of this one's answers."""
        number = whole(step)
        if number is None or not 0 <= number <= self.step:
            raise HomegamesError(f"There is no step {step!r}. This game has steps 0 to {self.step}.")
        twin = self._replayed(number + self._past)
        if any(self.asides):
            twin.asides = self.asides.until(number)
        if (journal := self._state._journal) is not None:
            twin._state._journal = journal.until(number)
            twin._lines = self._lines[: len(twin._state._journal.events)]
        return twin

    def _blank(self) -> Self:
        twin = super()._blank()
        twin.sitting, twin._past, twin._imagined = self.sitting, self._past, self._imagined
        twin._bot_key = self._bot_key
        return twin

    def edited(self, change: Callable[[State], None]) -> Self:
        """A fork, from before any sealed answers now waiting, whose state is changed from outside."""
        twin = self.at(self.asked_at)
        twin._edit(change)
        return twin

    def imagined(self, step: int, viewer: Viewer, key: int) -> Self:
        """What `view.imagine()` returns: a fork in which all that the viewer cannot know is drawn anew."""
        then = self if step == len(self._answers) else self._replayed(step)
        twin = then._replayed(then._asked_at)
        seat = viewer if isinstance(viewer, int) else ONLOOKER
        twin._edit(partial(redeal, seat=seat, key=key))
        twin._imagined, twin._past, twin._bot_key = True, then._asked_at, scramble(key, -2)
        twin.sitting = Sitting(self.sitting.seats)
        for sealer, answer in then._answers[then._asked_at :]:
            if sealer == seat:
                twin._submit(twin._open_for(seat), answer)
        return twin

    def continued(self, viewer: Viewer, key: int, configuration: Configuration | None = None) -> Self:
        """A fork that keeps its past, and goes on under fresh chance, and perhaps other settings and rules.

        All that the viewer cannot see is dealt afresh. The open table sees every hand and sealed answer.
        """
        twin = self.at(self.asked_at)
        other = None if configuration is self.configuration else configuration
        twin._edit(partial(redeal, seat=ONLOOKER if isinstance(viewer, str) else viewer, key=key), other)
        twin.reseed_bots(key)
        for sealer, answer in self._answers[self._asked_at :]:
            if viewer in (None, sealer) and (decision := twin._open_for(sealer)).allows(answer):
                twin._submit(decision, answer)
        return twin

    @property
    def redealt(self) -> bool:
        """Whether it has been changed from outside, so that its seed and answers no longer give it."""
        return bool(self._edits)

    def rebooked(self, journal: Journal | None) -> Self:
        """A fork, played again from the start so as to fill that journal, or to keep none."""
        twin = self._blank()
        twin._edits, twin._wanted = self._edits, -1
        twin._replay(self._origin, self._answers, len(self._answers), journal)
        return twin

    @property
    def journal(self) -> Journal:
        """A game played without one, for speed, is replayed to make it."""
        if self._state._journal is None:
            if self._imagined:
                raise HomegamesError("An imagined game keeps no log, ledger or series. Ask the real one.")
            self._state._journal = self.rebooked(Journal(self.definition.measures))._state._journal
        assert self._state._journal is not None
        return self._state._journal

    def _open_books(self, journal: Journal) -> None:
        state = self._state
        state._journal = journal
        if (repair := self.definition.repair) and repair.is_in(self.settings):
            State.record(state, repair.rule, Repaired(repair.mends))
        for unit, currency in self.definition.currencies.items():
            for holder, balance in getattr(state, unit).items():
                if balance:
                    source, target = (BANK, holder) if balance > 0 else (holder, BANK)
                    entry = Transfer(0, state.round, source, target, abs(balance), unit, currency.opening)
                    journal.transfers.append(entry)

    def all_transfers(self) -> list[Transfer]:
        return list(self.journal.transfers)

    def all_readings(self) -> list[Reading]:
        return self.journal.readings + self.journal.read(self._state)

    def all_events(self) -> list[Happening[Any]]:
        return list(self.journal.events)

    def all_lines(self) -> list[Line]:
        patterns = {unit: currency.pattern for unit, currency in self.definition.currencies.items()}
        self._lines += tuple(word(each, patterns) for each in self.journal.events[len(self._lines) :])
        lines = [line for line in self._lines if line.parts]
        undone = {Line(one.step, one.round, "", (UNDONE,)) for one in self.asides.undone}
        return sorted([*lines, *undone], key=itemgetter(0)) if undone else lines

    @property
    def graphs(self) -> list[str]:
        return list(self.definition.graphs)

    @property
    def formulas(self) -> list[str]:
        return list(self.definition.formulas)

    def graph(self, name: str, seat: Viewer = None, **options: Any) -> Any:
        """A networkx graph of this position, from what `seat` knows."""
        return self._model("graph", self.definition.graphs, name, seat, options)

    def formula(self, name: str, seat: Viewer = None, **options: Any) -> Any:
        """A sympy expression with its symbols' meanings, and their values in this position."""
        formula = self._model("formula", self.definition.formulas, name, seat, options)
        if (changes := self.definition.changes) and hasattr(formula, "note"):
            caution = (
                f"It was written for the original rules, and may not allow for {listed(changes.values())}."
            )
            return replace(formula, note=f"{formula.note} {caution.replace('`', '')}".lstrip())
        return formula

    def _model(
        self, kind: str, models: Mapping[str, Any], name: str, seat: Viewer, options: dict[str, Any]
    ) -> Any:
        from inspect import signature

        if not isinstance(name, str) or name not in models:
            raise HomegamesError(unknown(kind, name, models))
        offered = list(signature(models[name]).parameters)[1:]
        for option in options:
            if option not in offered:
                raise HomegamesError(unknown(f"option of the {kind} {name!r}", option, offered))
        return models[name](self.view(seat), **options)

    def __copy__(self) -> Self:
        return self.fork()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.fork()

    def __getstate__(self) -> dict[str, Any]:
        running = ("_state", "_rules", "_question", "_open", "_sealed")
        kept = {name: value for name, value in vars(self).items() if name not in running}
        journal = self._state._journal
        return kept | {"journal": journal and replace(journal, measures=())}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        journal = kept.pop("journal")
        vars(self).update(kept)
        self._replay(self._snapshot or self._origin, self._answers, len(self._answers))
        self._state._journal = journal and replace(journal, measures=self.definition.measures)

    def seated(self, **changes: Any) -> Self:
        """Change what the sitting says, and return the game."""
        self.sitting = replace(self.sitting, **changes)
        return self

    def __repr__(self) -> str:
        now = f"over ({self._ending.name})" if self._ending else f"waiting for {self._open[0]!r}"
        return f"<{self.title} for {self.players}, round {self.round}, step {self.step}, {now}>"
