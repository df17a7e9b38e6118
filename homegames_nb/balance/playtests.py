"""People's games beside the bots', for each version and number of players."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from os import PathLike
from statistics import fmean, pstdev
from typing import Any

from ..engine import HomegamesError, Result
from ..engine.wording import counted, listed, titled
from ..plots.estimates import intervals
from . import statistics
from .arguments import as_list
from .experiment import Experiment
from .findings import Findings, Row, estimate_in
from .job import Trial
from .measures import NUMBER, SHARE
from .pages import Grid, Part, Text
from .playtest_files import Playtest, read_playtests
from .statistics import LEVEL, UNKNOWN, Estimate
from .variations import resized, varied

Reading = Callable[[Playtest], float | None]


def playtest_of(result: Result, first: int, rounds: int) -> Playtest:
    seats = [(first + place) % len(result.scores) for place in range(len(result.scores))]
    return Playtest(tuple(result.scores[seat] for seat in seats), tuple(map(result.share, seats)), rounds)


def playtests_in(sources: Any, base: Experiment) -> list[Playtest]:
    """From files, or rooms."""
    tests = []
    for source in as_list(sources):
        if isinstance(source, str | PathLike):
            tests += read_playtests(source)
        elif hasattr(source, "playtests"):
            tests += source.playtests(base.definition)
        else:
            raise HomegamesError(f"Give a CSV file, a workbook or a room, not {source!r}.")
    if not tests:
        raise HomegamesError("No game there has been finished with a person in every seat.")
    if odd := sorted({len(one.scores) for one in tests} - {*base.definition.players}):
        raise HomegamesError(
            f"{base.definition.title} is for {base.definition.player_counts} players, and a game there has "
            f"{counted(odd[0], 'row')}. Give a row for each player, and the same `game` on each."
        )
    return tests


def bots_trial(base: Experiment, tests: Sequence[Playtest], games: int) -> Trial:
    counts = sorted({len(one.scores) for one in tests})
    return Trial({count: varied(base, [], bots=resized(base.bots, count)) for count in counts}, games)


def _measures(players: int) -> dict[str, Reading]:
    def wins(place: int) -> Reading:
        return lambda one: one.shares[place] if any(one.shares) else None

    return {
        **{f"seat {place + 1} wins": wins(place) for place in range(players)},
        "mean score": lambda one: fmean(one.scores),
        "gap from first to last": lambda one: max(one.scores) - min(one.scores),
        "rounds": lambda one: one.rounds,
        "minutes": lambda one: one.minutes,
    }


def _estimate(name: str, values: Sequence[float], level: float, like: Sequence[float] = ()) -> Estimate:
    """A few games may agree by luck, so their spread is taken to be no less than that of the games `like` them."""
    if not values:
        return UNKNOWN
    if name.endswith("wins"):
        return statistics.few_shares(values, level)
    found = statistics.few_means(values, level, pstdev(like) if like else 0)
    return found if name == "mean score" else found.within(0, inf)


@dataclass(repr=False)
class Playtests(Findings):
    tests: Sequence[Playtest]
    trial: Trial

    title = "people beside bots"

    @property
    def players_text(self) -> str:
        return f"{listed(self.trial.arms, 'or')} to a table"

    def _groups(self) -> dict[tuple[str, int], list[Playtest]]:
        groups = defaultdict(list)
        for test in self.tests:
            groups[test.version, len(test.scores)].append(test)
        return groups

    def rows(self) -> list[Row]:
        """`value`, `low` and `high` are the people's. They `differ` where luck is an unlikely cause."""
        found = []
        for (version, players), tests in self._groups().items():
            outcomes = [one for block in self.trial.blocks(players) for one in block if not one.error]
            bots = [playtest_of(one.result, one.first, one.rounds) for one in outcomes]
            for name, read in _measures(players).items():
                theirs, ours = (
                    [value for value in map(read, side) if value is not None] for side in (tests, bots)
                )
                found += [({"version": version, "players": players, "measure": name}, theirs, ours)] * bool(
                    theirs
                )
        level, rows = statistics.widened(LEVEL, len(found)), []
        for row, theirs, ours in found:
            name = str(row["measure"])
            wide, usual = _estimate(name, theirs, level, ours), _estimate(name, ours, LEVEL)
            differ = usual.known and (wide.low > usual.high or wide.high < usual.low)
            figures = {"bots": usual.value, "bots_low": usual.low, "bots_high": usual.high, "differ": differ}
            rows.append(
                row | {"games": len(theirs), **_estimate(name, theirs, LEVEL, ours)._asdict(), **figures}
            )
        return rows

    @property
    def headline(self) -> str:
        games = counted(len(self.tests), "game")
        if apart := list(dict.fromkeys(row["measure"] for row in self.rows() if row["differ"])):
            return f"In their {games}, people clearly differ from the bots in: {listed(apart)}."
        return f"In their {games}, people do not clearly differ from the bots. So few games can hide a lot."

    def body(self) -> Iterator[Part]:
        rows = self.rows()
        for (version, players), tests in self._groups().items():
            own = [row for row in rows if (row["version"], row["players"]) == (version, players)]
            games = f"{counted(len(tests), 'game')} with {counted(players, 'player')}"
            yield Text(f"Version {version}: " * bool(version) + games, "heading")
            cells, wins = [], dict[str, Estimate]()
            for row in own:
                people, bots = estimate_in(row), Estimate(row["bots"], row["bots_low"], row["bots_high"])
                metric = SHARE if row["measure"].endswith("wins") else NUMBER
                words = [
                    metric.words(people),
                    metric.words(bots) if bots.known else "",
                    "differ" * row["differ"],
                ]
                cells.append([titled(row["measure"]), *words])
                if metric is SHARE:
                    seat = titled(row["measure"].removesuffix(" wins"))
                    wins |= {f"{seat}, people": people, f"{seat}, bots": bots}
            yield Grid(["", "People", "Bots", ""], cells)
            lit = [name.endswith("people") for name in wins]
            yield intervals("Wins, from the starting player", wins, mark=1 / players, percent=True, lit=lit)
        yield Text(
            "Each version is set beside the game under study, as it is now. The intervals take the games to be "
            "independent, so they are too narrow if the same people kept the same seats.",
            "note",
        )
