"""Many games between bots, with the seats rotated on common seeds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import nan
from os import PathLike
from typing import TYPE_CHECKING, Any

from ..bots import find_bot
from ..catalogue import find_game, is_shipped
from ..engine import Bot, Definition, Game, HomegamesError
from ..engine.answers import whole
from ..engine.errors import unknown
from ..engine.playing import bot_name
from ..engine.set_up import checked_seed, configure
from .experiment import Experiment, Outcome
from .job import Job, Trial, checked_count
from .workers import Workers

if TYPE_CHECKING:
    import pandas as pd


def _margin(outcome: Outcome) -> float:
    scores = sorted(outcome.result.scores)
    return scores[-1] - scores[-2:][0]


PICKS: dict[str, Callable[[Outcome], float]] = {
    "longest": lambda one: one.decisions,
    "shortest": lambda one: -one.decisions,
    "closest": lambda one: -_margin(one),
    "most one-sided": _margin,
}


@dataclass(repr=False)
class Run:
    """`about` is what a file needs to play it again. A loaded run may lack its experiment, and says `why`."""

    about: dict[str, Any]
    outcomes: list[Outcome]
    experiment: Experiment | None
    why: str = ""

    @classmethod
    def of(cls, experiment: Experiment, outcomes: list[Outcome]) -> Run:
        configuration = experiment.configuration
        about = {
            "game": configuration.definition.name,
            "title": configuration.definition.title,
            "own": not is_shipped(configuration.definition),
            "revision": configuration.definition.revision,
            "seed": experiment.seed,
            "bots": [bot_name(bot) for bot in experiment.bots],
            "settings": configuration.setting_values,
            "tables": configuration.tables.rows,
        }
        return cls(about, outcomes, experiment)

    @property
    def results(self) -> pd.DataFrame:
        """A row for each game, with a bot, a score and a win share for each seat."""
        import pandas as pd

        games, seats = self.outcomes, range(len(self.about["bots"]))
        columns: dict[str, list[Any]] = {
            "seed": [one.seed for one in games],
            "ending": [one.result.ending for one in games],
            "capped": [one.result.capped for one in games],
            "rounds": [one.rounds for one in games],
            "decisions": [one.decisions for one in games],
            "first": [one.first for one in games],
            **{f"bot_{s}": [one.bots[s] for one in games] for s in seats},
            **{f"score_{s}": [nan if one.error else one.result.scores[s] for one in games] for s in seats},
            **{f"win_{s}": [nan if one.error else one.result.share(s) for one in games] for s in seats},
            "error": [one.error for one in games],
        }
        return pd.DataFrame(columns).rename_axis("game")

    @property
    def failures(self) -> list[str]:
        """What went wrong in each game that raised, with the seed that reproduces it."""
        return [one.error for one in self.outcomes if one.error]

    def replay(self, game: int | str) -> Game:
        """One game again, with its log: by number, or the "longest", "shortest", "closest" or "most one-sided"."""
        if self.experiment is None:
            raise HomegamesError(f"This run's games cannot be played again. {self.why}")
        number = self._pick(game) if isinstance(game, str) else whole(game)
        if number is None or not 0 <= number < len(self.outcomes):
            raise HomegamesError(f"This run has games 0 to {len(self.outcomes) - 1}, not {game!r}.")
        played, counted = self.experiment.replay(number), self.outcomes[number]
        if (played.step, played.result) != (counted.decisions, counted.result):
            raise HomegamesError(
                f"Game {number} no longer plays as it did: the rules or a bot have changed, or a bot goes by "
                "the clock or by chance other than view.random. Its row in .results still stands."
            )
        return played

    def _pick(self, which: str) -> int | None:
        if which not in PICKS:
            raise HomegamesError(unknown("game of a run", which, PICKS))
        finished = [number for number, one in enumerate(self.outcomes) if not one.error]
        return max(finished, key=lambda number: PICKS[which](self.outcomes[number]), default=None)

    def summary(self) -> dict[str, Any]:
        """What `homegames simulate --json` prints. Seats count from the starting player."""
        finished, seats = [one for one in self.outcomes if not one.error], range(len(self.about["bots"]))
        shares: dict[str, list[float]] = {}
        for one in finished:
            for seat, bot in enumerate(one.bots):
                shares.setdefault(bot, []).append(one.result.share(seat))
        return {
            "games": len(self.outcomes),
            "win_share_by_seat": [
                sum(one.seat_share(s) for one in finished) / (len(finished) or 1) for s in seats
            ],
            "win_share_by_bot": {bot: sum(held) / len(held) for bot, held in shares.items()},
            "endings": dict(sorted(Counter(one.result.ending for one in self.outcomes).items())),
            "capped": sum(one.result.capped for one in finished),
        }

    def save(self, path: str | PathLike[str]) -> None:
        """Write the results, and what is needed to replay any game, as one JSON file."""
        from .run_files import save_run

        save_run(self, path)

    def __repr__(self) -> str:
        return (
            f"<{len(self.outcomes):,} games of {self.about['title']} between {', '.join(self.about['bots'])}>"
        )


def checked_bots(definition: Definition, bots: Sequence[str | Bot]) -> tuple[Bot, ...]:
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise HomegamesError('Give a list with a bot for each seat, such as ["sensible"] * 4.')
    seated = tuple(find_bot(definition, bot) for bot in bots)
    named = {bot_name(bot): bot for bot in seated}
    if twins := [bot_name(bot) for bot in seated if named[bot_name(bot)] != bot]:
        raise HomegamesError(
            f"Two different bots are called {twins[0]!r}. Define each with a name of its own."
        )
    return seated


def simulate(
    game: str | Definition,
    bots: Sequence[str | Bot],
    games: int = 100,
    seed: int = 0,
    *,
    settings: Mapping[str, object] | None = None,
    data: str | PathLike[str] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    watch: Callable[[Job], None] | None = None,
) -> Run:
    """Play `games` games with a bot for each seat. The results depend on the seed, never on the workers."""
    definition = find_game(game)
    seated = checked_bots(definition, bots)
    experiment = Experiment(configure(definition, len(seated), settings, data), seated, checked_seed(seed))
    trial = Trial({"": experiment}, games)
    trial.size = checked_count(games, "games")  # Exactly so many, even if that leaves the last block short.
    run = Run.of(experiment, trial.outcomes)
    job = Job(Workers(jobs, scheduler), watch, run)
    job.run(trial)
    job.finish()
    return run
