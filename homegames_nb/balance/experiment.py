"""One way of playing a game many times, and what is kept of each play."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..checks.hearing import Heard, heard, unvaried
from ..engine import BANK, Bot, Game, Holder, HomegamesError, Measure, Result
from ..engine.chance import scramble
from ..engine.explaining import explained
from ..engine.journal import TABLE, Journal
from ..engine.playing import bot_name, play_on
from ..engine.record import Seat
from ..engine.set_up import Configuration
from ..engine.state import default_names

PLAYERS = "players"  # All the seats, as one pool of the economy.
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
    counts: Mapping[str, float] | None = None  # From a probe, or a bot that keeps a tally.
    heard: Heard | None = None  # In a variant.

    def seat_share(self, place: int) -> float:
        """The win share of the seat that many after the starting one."""
        return self.result.share((self.first + place) % len(self.bots))


Block = Sequence[Outcome]  # The games that share a seed.


@dataclass(frozen=True)
class Experiment:
    """Fixes every game by its number, whoever plays it and whenever."""

    configuration: Configuration
    bots: tuple[Bot, ...]
    seed: int
    detail: bool = False
    repeats: int = 1  # Plays of each deal, with other chance for the bots.
    probe: Callable[[Game], Mapping[str, float]] | None = None  # Measures something more of a finished game.
    control: Configuration | None = (
        None  # What a variant's moves are held against. Default: the unvaried game.
    )

    @cached_property
    def block_size(self) -> int:
        """Bots are rotated through the seats on each seed, but not so as to repeat a game."""
        bots = self.bots
        return self.repeats * next(n for n in range(1, len(bots) + 1) if bots[n:] + bots[:n] == bots)

    def seed_of(self, number: int) -> int:
        return scramble(scramble(self.seed, 0), number // self.block_size) >> 16

    def seating(self, number: int) -> list[Bot]:
        """A bot that keeps a tally gives a fresh copy of itself for each game."""
        turn = number % self.block_size // self.repeats
        return [bot.fresh() if hasattr(bot, "fresh") else bot for bot in self.bots[turn:] + self.bots[:turn]]

    def _dealt(self, configuration: Configuration, number: int, record: bool | Journal) -> Game:
        game = Game(configuration, self.seed_of(number), record=record)
        if repeat := number % self.repeats:
            game.reseed_bots(repeat)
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
        if play_on(game, bots).ending is None:
            raise HomegamesError(
                f"The game with seed {game.seed} never ends. Give its rules a cap on rounds."
            )
        return game

    def replay(self, number: int) -> Game:
        bots = self.seating(number)
        seats = map(Seat, default_names(len(bots)), map(bot_name, bots))
        return self.play(number, bots, record=True).seated(seats=tuple(seats))

    def outcome(self, number: int) -> Outcome:
        """A game that raises is an outcome too, whose error has the seed."""
        bots, seed = self.seating(number), self.seed_of(number)
        names = tuple(map(bot_name, bots))
        try:
            game = self.play(number, bots, self._journal() if self.detail else False)
            counts = {name: count for bot in bots for name, count in getattr(bot, "tally", {}).items()}
            if self.probe:
                counts |= self.probe(game.seated(seats=tuple(map(Seat, default_names(len(bots)), names))))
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
                self._heard(game, number) if game.definition.changes else None,
            )
        except Exception as error:
            return Outcome(
                seed, names, 0, 0, 0, FAILED, f"Seed {seed}, with {', '.join(names)}: {explained(error)}"
            )

    def _journal(self) -> Journal:
        definition = self.configuration.definition
        return Journal((Measure(_STANDINGS, definition.standings or definition.scores), *definition.measures))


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
