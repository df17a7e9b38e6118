"""Many games between bots, with the seats rotated on common seeds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple

from ..bots import find_bot
from ..catalogue import find_game
from ..engine import Bot, Definition, Game, HomegamesError, Result
from ..engine.answers import whole
from ..engine.chance import scramble
from ..engine.playing import bot_name, play_on
from ..engine.record import Seat
from ..engine.set_up import Configuration, checked_seed, configure
from ..engine.state import default_names

if TYPE_CHECKING:
    import pandas as pd

BATCH = 25


class Outcome(NamedTuple):
    seed: int
    bots: tuple[str, ...]  # By seat.
    first: int
    rounds: int
    decisions: int
    result: Result

    def win_share(self, seat: int) -> float:
        """Tied winners split one win."""
        return 1 / len(self.result.winners) if seat in self.result.winners else 0.0


@dataclass(frozen=True)
class Experiment:
    """Fixes every game of a run by its number, whoever plays it and whenever."""

    configuration: Configuration
    bots: tuple[Bot, ...]
    seed: int

    @cached_property
    def rotations(self) -> int:
        """How many games share a seed. Identical bots get one each, since rotating them would repeat it."""
        return next(n for n in range(1, len(self.bots) + 1) if self.bots[n:] + self.bots[:n] == self.bots)

    def play(self, number: int, *, record: bool = False) -> Game:
        block, turn = divmod(number, self.rotations)
        bots = self.bots[turn:] + self.bots[:turn]
        game = Game(self.configuration, scramble(scramble(self.seed, 0), block) >> 16, record=record)
        names = default_names(len(bots))
        game.seated(seats=tuple(Seat(name, bot_name(bot)) for name, bot in zip(names, bots, strict=True)))
        if play_on(game, bots).result is None:
            raise HomegamesError(
                f"The game with seed {game.seed} never ends. Give its rules a cap on rounds."
            )
        return game

    def outcomes(self, numbers: range) -> list[Outcome]:
        return [_outcome(self.play(number)) for number in numbers]


def _outcome(game: Game) -> Outcome:
    result = game.result
    assert result is not None and game.seed is not None
    bots = tuple(seat.player for seat in game.sitting.seats)
    return Outcome(game.seed, bots, game.starting_seat, game.round, game.step, result)


@dataclass(frozen=True, repr=False)
class Run:
    experiment: Experiment
    outcomes: Sequence[Outcome]

    @cached_property
    def results(self) -> pd.DataFrame:
        """A row for each game, with a bot, a score and a win share for each seat."""
        import pandas as pd

        rows = [
            {
                "seed": one.seed,
                "ending": one.result.ending,
                "capped": one.result.capped,
                "rounds": one.rounds,
                "decisions": one.decisions,
                "first": one.first,
                **{f"bot_{seat}": bot for seat, bot in enumerate(one.bots)},
                **{f"score_{seat}": score for seat, score in enumerate(one.result.scores)},
                **{f"win_{seat}": one.win_share(seat) for seat in range(len(one.bots))},
            }
            for one in self.outcomes
        ]
        return pd.DataFrame(rows).rename_axis("game")

    def replay(self, game: int) -> Game:
        """That game of the run, played again with its log, ledger and series."""
        number = whole(game)
        if number is None or not 0 <= number < len(self.outcomes):
            raise HomegamesError(f"This run has games 0 to {len(self.outcomes) - 1}, not {game!r}.")
        return self.experiment.play(number, record=True)

    def summary(self) -> dict[str, Any]:
        """What `homegames simulate --json` prints. Seats count from the starting player."""
        games, seats = self.outcomes, range(len(self.experiment.bots))
        shares: dict[str, list[float]] = {}
        for one in games:
            for seat, bot in enumerate(one.bots):
                shares.setdefault(bot, []).append(one.win_share(seat))
        return {
            "games": len(games),
            "win_share_by_seat": [
                sum(one.win_share((one.first + seat) % len(seats)) for one in games) / len(games)
                for seat in seats
            ],
            "win_share_by_bot": {bot: sum(held) / len(held) for bot, held in shares.items()},
            "endings": dict(sorted(Counter(one.result.ending for one in games).items())),
            "capped": sum(one.result.capped for one in games),
        }

    def __repr__(self) -> str:
        title, bots = self.experiment.configuration.definition.title, map(bot_name, self.experiment.bots)
        return f"<{len(self.outcomes):,} games of {title} between {', '.join(bots)}>"


def simulate(
    game: str | Definition,
    bots: Sequence[str | Bot],
    games: int = 100,
    seed: int = 0,
    *,
    settings: Mapping[str, object] | None = None,
    data: str | PathLike[str] | None = None,
    jobs: int = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Run:
    """Play `games` games with a bot for each seat. The results depend on the seed, and never on `jobs`."""
    definition = find_game(game)
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise HomegamesError('Give a list with a bot for each seat, such as ["sensible"] * 4.')
    for name, count in (("games", games), ("jobs", jobs)):
        if (whole(count) or 0) < 1:
            raise HomegamesError(f"The number of {name} must be a whole number, 1 or more, not {count!r}.")
    configuration = configure(definition, len(bots), settings, data)
    experiment = Experiment(
        configuration, tuple(find_bot(definition, bot) for bot in bots), checked_seed(seed)
    )
    outcomes: list[Outcome] = []
    for batch in _played(experiment, [range(n, min(n + BATCH, games)) for n in range(0, games, BATCH)], jobs):
        outcomes += batch
        if progress:
            progress(len(outcomes), games)
    return Run(experiment, outcomes)


def _played(experiment: Experiment, batches: list[range], jobs: int) -> Iterable[list[Outcome]]:
    if jobs == 1:
        return map(experiment.outcomes, batches)
    from joblib import Parallel, cpu_count, delayed

    workers = Parallel(min(jobs, cpu_count()), return_as="generator")
    played: Iterable[list[Outcome]] = workers(delayed(experiment.outcomes)(batch) for batch in batches)
    return played
