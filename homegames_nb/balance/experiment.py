"""One way of playing a game many times, and what is kept of each play."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any, NamedTuple

from ..checks.hearing import Heard, heard, unvaried
from ..engine import BANK, Bot, Definition, Game, Holder, HomegamesError, Measure, Result
from ..engine.chance import scramble
from ..engine.explaining import explained
from ..engine.journal import TABLE, Journal, Viewer
from ..engine.playing import bot_name, play_on
from ..engine.record import Asides, Seat, Sitting
from ..engine.set_up import Configuration

PLAYERS = "players"  # All the seats, as one pool of the economy.
WINS, SCORE = OBJECTIVES = ("wins", "score")  # What bots are judged by.
FAILED = Result((), (), "error", False)
CONTROL_GAMES = 100  # So many of a variant's games are played without it too, until a move differs.
_STANDINGS = "standings "


class Flow(NamedTuple):
    unit: str
    rule: str
    source: str  # BANK, PLAYERS or a named pool.
    target: str


class Detail(NamedTuple):
    """What a game's journal says, in brief."""

    standings: list[tuple[float, ...]]  # After each round.
    flows: dict[Flow, int]  # Totals since the set-up.
    series: dict[str, dict[int, float]]  # By round. A series of the seats is their mean.
    stocks: dict[str, dict[int, int]]  # Each currency outside the bank, by round.
    balances: dict[str, list[int]]  # Each seat's at the end.


class Outcome(NamedTuple):
    seed: int
    bots: tuple[str, ...]  # By seat.
    first: int
    rounds: int
    decisions: int
    result: Result
    error: str = ""
    detail: Detail | None = None
    counts: Mapping[Any, Any] | None = None  # From a probe, or a bot that keeps a tally.
    heard: Heard | None = None  # In a variant.
    game: Any = None  # The finished game, for a user's measure alone.

    @property
    def state(self) -> Any:
        """The whole state at the end."""
        return self._whole().view(None)

    @property
    def events(self) -> Any:
        """As `game.events()`."""
        return self._whole().events()

    def _whole(self) -> Any:
        if self.game is None:
            raise HomegamesError(
                "Only a measure is given the whole game. For one of a run's, use run.replay(n)."
            )
        return self.game

    def seat_share(self, place: int) -> float:
        """The win share of the seat that many after the starting one."""
        return self.result.share((self.first + place) % len(self.bots))


Block = Sequence[Outcome]  # The games that share a seed.
Probe = Callable[[Game], Mapping[Any, Any]]  # Measures something more of a finished game.


def outcome_of(game: Game, *, detail: bool) -> Outcome:
    """Of a finished game whose seats name their bots."""
    bots = tuple(seat.player for seat in game.sitting.seats)
    summary = _detail(game) if detail else None
    return Outcome(
        game.seed or 0, bots, game.starting_seat, game.round, game.step, game.result or FAILED, "", summary
    )


@dataclass(frozen=True)
class Start:
    """A game in progress to play on from, dealing afresh all that the viewer cannot see."""

    game: Game
    viewer: Viewer = None
    _booked: dict[object, Game] = field(default_factory=dict, init=False, repr=False, compare=False)

    def dealt(self, configuration: Configuration, seed: int, record: bool | Journal) -> Game:
        """The past is replayed once for each kind of journal."""
        kind = tuple(one.name for one in record.measures) if isinstance(record, Journal) else record
        if kind not in self._booked:
            journal = Journal(self.game.definition.measures) if record is True else record or None
            self._booked[kind] = self.game.rebooked(journal)
        return self._booked[kind].continued(self.viewer, seed, configuration)

    def __reduce__(self) -> tuple[Any, ...]:
        return Start, (self.game, self.viewer)


@dataclass(frozen=True)
class Experiment:
    """Fixes every game by its number, whoever plays it and whenever."""

    configuration: Configuration
    bots: tuple[Bot, ...]
    seed: int
    detail: bool = False
    repeats: int = 1  # Plays of each deal, with other chance for the bots.
    probe: Probe | None = None
    control: Configuration | None = (
        None  # What a variant's moves are held against. Default: the unvaried game.
    )
    listening: bool = True  # Whether a variant is checked for house rules that do nothing.
    start: Start | None = None
    rotating: bool = True  # If not, each bot stays in its seat.
    objective: str = WINS
    series: tuple[Measure, ...] = ()  # To read besides the game's own.
    most_moves: int = 1_000_000

    @property
    def definition(self) -> Definition:
        return self.configuration.definition

    @property
    def since(self) -> int:
        """The step from which its bots play."""
        return self.start.game.asked_at if self.start else 0

    def among(self, bot: Bot, rest: Bot) -> Experiment:
        """With one bot at a table of another, in each seat in turn."""
        return replace(self, bots=(bot, *[rest] * (len(self.bots) - 1)), rotating=True)

    def on_other_seeds(self, *keys: int) -> Experiment:
        return replace(self, seed=reduce(scramble, keys, self.seed))

    @cached_property
    def block_size(self) -> int:
        """Bots are rotated through the seats on each seed, but not so as to repeat a game."""
        bots = self.bots
        turns = next(n for n in range(1, len(bots) + 1) if bots[n:] + bots[:n] == bots)
        return self.repeats * (turns if self.rotating else 1)

    def seed_of(self, number: int) -> int:
        return scramble(scramble(self.seed, 0), number // self.block_size) >> 16

    def seating(self, number: int) -> list[Bot]:
        """A bot that keeps a tally gives a fresh copy of itself for each game."""
        turn = number % self.block_size // self.repeats
        return [bot.fresh() if hasattr(bot, "fresh") else bot for bot in self.bots[turn:] + self.bots[:turn]]

    def _dealt(self, configuration: Configuration, number: int, record: bool | Journal) -> Game:
        seed = self.seed_of(number)
        game = (
            self.start.dealt(configuration, seed, record)
            if self.start
            else Game(configuration, seed, record=record)
        )
        if repeat := number % self.repeats:
            game.reseed_bots(scramble(seed, repeat) if self.start else repeat)
        return game

    @cached_property
    def _control(self) -> Configuration:
        return self.control or unvaried(self.configuration)

    def _heard(self, game: Game, number: int) -> Heard:
        if number >= CONTROL_GAMES:
            return heard(game)
        return heard(game, self._dealt(self._control, number, record=False), self.seating(number))

    def play(self, number: int, bots: Sequence[Bot], record: bool | Journal) -> Game:
        game = self._dealt(self.configuration, number, record)
        if play_on(game, bots, self.most_moves).ending is None:
            raise HomegamesError(
                f"The game with seed {game.seed} never ends. Give its rules a cap on rounds."
            )
        return game

    def replay(self, number: int) -> Game:
        bots = self.seating(number)
        return _seated(self.play(number, bots, record=True), map(bot_name, bots))

    def outcome(self, number: int) -> Outcome:
        """A game that raises is an outcome too, whose error has the seed."""
        bots, seed = self.seating(number), self.seed_of(number)
        names = tuple(map(bot_name, bots))
        try:
            game = self.play(number, bots, self._journal() if self.detail else False)
            counts = {name: count for bot in bots for name, count in getattr(bot, "tally", {}).items()}
            if self.probe:
                counts |= self.probe(_seated(game, names))
            detail = _detail(game) if self.detail else None
            return Outcome(
                seed,
                names,
                game.starting_seat,
                game.round,
                game.step,
                game.result or FAILED,
                "",
                detail,
                counts or None,
                self._heard(game, number) if game.definition.changes and self.listening else None,
            )
        except Exception as error:
            return Outcome(
                seed, names, 0, 0, 0, FAILED, f"Seed {seed}, with {', '.join(names)}: {explained(error)}"
            )

    def _journal(self) -> Journal:
        definition = self.definition
        standings = Measure(_STANDINGS, definition.standings or definition.scores)
        return Journal((standings, *definition.measures, *self.series))


def _seated(game: Game, bots: Iterable[str]) -> Game:
    game.sitting, game.asides = Sitting(tuple(map(Seat, game.names, bots))), Asides()
    return game


def _pool(holder: Holder) -> str:
    return PLAYERS if isinstance(holder, int) else holder


def _detail(game: Game) -> Detail:
    values: dict[tuple[str, str], dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for reading in game.all_readings():
        values[reading.measure, _pool(reading.holder)][reading.round].append(reading.value)
    standings = values.pop((_STANDINGS, PLAYERS))
    series = {
        measure if pool in (PLAYERS, TABLE) else f"{measure}: {pool}": {
            n: sum(each) / len(each) for n, each in rounds.items()
        }
        for (measure, pool), rounds in values.items()
    }
    flows: Counter[Flow] = Counter()
    changes: dict[str, Counter[int]] = {unit: Counter() for unit in game.definition.currencies}
    for _, number, source, target, amount, unit, rule, _ in game.all_transfers():
        changes[unit][number] += amount * ((source == BANK) - (target == BANK))
        if number or not game.round:
            flows[Flow(unit, rule, _pool(source), _pool(target))] += amount
    stocks: dict[str, dict[int, int]] = {unit: {} for unit in changes}
    for unit, stock in stocks.items():
        for number in range(game.round + 1):
            stock[number] = stock.get(number - 1, 0) + changes[unit][number]
    final = game.view(None)
    balances = {unit: [getattr(final, unit)[seat] for seat in final.seats] for unit in changes}
    after_each = [tuple(each) for number, each in standings.items() if number or not game.round]
    return Detail(after_each, dict(flows), series, stocks, balances)
