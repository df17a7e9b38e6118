"""Many games between bots, with the seats rotated on common seeds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import nan
from statistics import fmean
from typing import TYPE_CHECKING, Any

from ..engine import Bot, Game, HomegamesError
from ..engine.answers import whole
from ..engine.errors import unknown
from ..engine.journal import Viewer
from ..engine.playing import bot_name
from ..saves.files import PathName
from ..saves.reading import configuration_of
from .arguments import Data, Subject, as_list, checked_bots, checked_count, definition_of, experiment_of
from .experiment import WINS, Experiment, Outcome
from .job import Job, Trial
from .run_files import Header, header_of, read_run, write_run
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


class Run:
    """Games between bots, as `outcomes`. `replayer` is their experiment, or else the reason why it is missing."""

    def __init__(self, header: Header, outcomes: list[Outcome], replayer: Experiment | str) -> None:
        self._header, self.outcomes, self._replayer = header, outcomes, replayer

    @property
    def results(self) -> pd.DataFrame:
        """A row for each game, with a bot, a score and a win share for each seat."""
        import pandas as pd

        games, seats = self.outcomes, range(len(self._header.bots))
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
        if isinstance(self._replayer, str):
            raise HomegamesError(f"This run's games cannot be played again. {self._replayer}")
        number = self._pick(game) if isinstance(game, str) else whole(game)
        if number is None or not 0 <= number < len(self.outcomes):
            raise HomegamesError(f"This run has games 0 to {len(self.outcomes) - 1}, not {game!r}.")
        played, counted = self._replayer.replay(number), self.outcomes[number]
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
        finished, seats = [one for one in self.outcomes if not one.error], range(len(self._header.bots))
        shares: dict[
            str, dict[int, list[float]]
        ] = {}  # Each seat counts alike, even if a rotation is cut short.
        for one in finished:
            for seat, bot in enumerate(one.bots):
                shares.setdefault(bot, {}).setdefault(seat, []).append(one.result.share(seat))
        return {
            "games": len(self.outcomes),
            "win_share_by_seat": [
                sum(one.seat_share(s) for one in finished) / (len(finished) or 1) for s in seats
            ],
            "win_share_by_bot": {bot: fmean(map(fmean, held.values())) for bot, held in shares.items()},
            "endings": dict(sorted(Counter(one.result.ending for one in self.outcomes).items())),
            "capped": sum(one.result.capped for one in finished),
            **({"no_winner": unwon} if (unwon := sum(not one.result.winners for one in finished)) else {}),
        }

    def save(self, path: PathName) -> None:
        """Write the results, and what is needed to replay any game, as one JSON file."""
        write_run(path, self._header, self.outcomes)

    def __repr__(self) -> str:
        return (
            f"<{len(self.outcomes):,} games of {self._header.title} between {', '.join(self._header.bots)}>"
        )


def run_of(experiment: Experiment, outcomes: list[Outcome]) -> Run:
    return Run(header_of(experiment), outcomes, experiment)


def simulate(
    game: Subject,
    bots: Sequence[str | Bot],
    games: int = 100,
    seed: int = 0,
    *,
    settings: Mapping[str, object] | None = None,
    data: Data = None,
    seat: Viewer = None,
    objective: str = WINS,
    jobs: int | None = None,
    scheduler: str | None = None,
    watch: Callable[[Job], None] | None = None,
) -> Run:
    """Play `games` games with a bot for each seat. The results depend on the seed, never on the workers.

    A game in progress is played on under fresh chance, with whatever `seat` cannot see dealt afresh too.
    """
    experiment = experiment_of(game, bots, seed, settings, data, seat=seat, objective=objective)
    trial = Trial({"": experiment}, games)
    trial.size = checked_count(games, "games")  # Exactly so many, even if that leaves the last block short.
    return Job(Workers(jobs, scheduler), watch).answer(run_of(experiment, trial.outcomes), trial)


def load_run(path: PathName, game: Subject | None = None, bots: Bot | Sequence[Bot] = ()) -> Run:
    """Open saved results. To replay them, give any bots of one's own, and one's own game or the game in progress."""
    header, outcomes = read_run(path)
    if header.step is not None and not (isinstance(game, Game) and game.step == header.step):
        return Run(
            header,
            outcomes,
            f"Give the game that they went on from, at step {header.step}: load_run(path, game=...).",
        )
    if game is None and header.own:
        return Run(header, outcomes, f"Give the definition of {header.game!r}: load_run(path, game=...).")
    try:
        definition, own = definition_of(game or header.game), {bot_name(bot): bot for bot in as_list(bots)}
        seated = checked_bots(definition, [own.get(name, name) for name in header.bots], header.objective)
        configuration = configuration_of(definition, len(seated), header.settings, header.tables)
        experiment = Experiment(configuration, seated, header.seed, objective=header.objective)
        if header.step is not None and game:
            experiment = experiment_of(game, seated, header.seed, header.settings, seat=header.seat)
    except HomegamesError as error:
        return Run(header, outcomes, str(error))
    return Run(header, outcomes, experiment)
