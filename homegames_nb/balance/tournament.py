"""Which strategy beats which: each tries one seat at a table of each other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from typing import Any

from ..engine import Bot, HomegamesError
from ..engine.playing import bot_name
from ..engine.wording import listed
from ..plots.estimates import heat_map
from . import statistics
from .challenges import Challenges, gain_words
from .experiment import SCORE, Experiment
from .findings import Findings, Row, estimate_in
from .pages import Part, Text


def tournament_trial(base: Experiment, strategies: Sequence[Bot], games: int) -> Challenges:
    named = {bot_name(bot): bot for bot in strategies}
    if len(named) < max(2, len(strategies)):
        raise HomegamesError("A tournament needs two or more strategies, each with a name of its own.")
    return Challenges(
        base, {(one, rest): (named[one], named[rest]) for one, rest in permutations(named, 2)}, games
    )


@dataclass(repr=False)
class Tournament(Findings):
    trial: Challenges

    title = "which strategy beats which"

    @property
    def players_text(self) -> str:
        return f"{len(self.experiment.bots)} to a table"

    def rows(self) -> list[Row]:
        pairs = list(self.trial.pairs)
        clear = statistics.holm([partial(self.trial.gain, pair) for pair in pairs])
        return [
            {"strategy": pair[0], "among": pair[1], **self.trial.gain(pair)._asdict(), "clear": on}
            for pair, on in zip(pairs, clear, strict=True)
        ]

    @property
    def graph(self) -> Any:
        """A networkx DiGraph, with an edge to each strategy whose tables this one clearly beats."""
        import networkx as nx

        graph: nx.DiGraph[str] = nx.DiGraph(title="Who beats whom: an arrow points at the loser", height=340)
        graph.add_nodes_from(name for pair in self.trial.pairs for name in pair)
        wins = [row for row in self.rows() if row["clear"] and row["value"] > 0]
        graph.add_weighted_edges_from((row["strategy"], row["among"], row["value"]) for row in wins)
        return graph

    @property
    def headline(self) -> str:
        rows = [row for row in self.rows() if estimate_in(row).known]
        if not rows:
            return "Not known yet."
        usual = bot_name(self.experiment.bots[0])
        best = max([row for row in rows if row["among"] == usual] or rows, key=lambda row: row["value"])
        gain = gain_words(self.trial.objective, estimate_in(best)) + " in mean score" * (
            self.trial.objective == SCORE
        )
        beaten = {row["among"] for row in rows if row["clear"] and row["value"] > 0}
        standing = [
            name for name in dict.fromkeys(pair[0] for pair in self.trial.pairs) if name not in beaten
        ]
        rest = (
            f"Nothing clearly beats a table of {listed(standing, 'or')}."
            if standing
            else "Every strategy is beaten by another."
        )
        return f"The best switch at a table of {best['among']} is to {best['strategy']}, for {gain}. {rest}"

    def body(self) -> Iterator[Part]:
        from ..plots.graphs import graph_figure

        names = list(dict.fromkeys(pair[0] for pair in self.trial.pairs))
        gains = {
            (rest, one): self.trial.gain((one, rest))
            for rest in names
            for one in reversed(names)
            if one != rest
        }
        cells = {(rest, one): (float("nan"), "") for rest in names for one in reversed(names)}
        cells |= {
            key: (gain.value, gain_words(self.trial.objective, gain).replace(" points", ""))
            for key, gain in gains.items()
        }
        yield heat_map(
            f"{'Mean score' if self.trial.objective == SCORE else 'Points of win share'} gained by switching",
            "At a table of",
            "One switches to",
            cells,
            centred=True,
        )
        yield graph_figure(self.graph)
        yield Text("Arrows are drawn only where the gain is clear, allowing for the number of pairs.", "note")
