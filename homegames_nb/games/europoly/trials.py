"""Seeded play for the notebook, and the landings counted in it beside those that the chain predicts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ...analysis import distance, stationary
from ...bots import find_bot
from ...drawing.svg import Svg, side_by_side
from ...engine import Bot, Game, HomegamesError
from ...engine.configuring import configure
from ...engine.playing import play_on
from . import DEFINITION
from .board import heat_map


def bot_games(bot: str | Bot, games: int, settings: Mapping[str, object] | None = None) -> list[Game]:
    """That many finished games between four like bots, with the seeds 0, 1, 2..."""
    configuration, bots = configure(DEFINITION, 4, settings), [find_bot(DEFINITION, bot)] * 4
    return [play_on(Game(configuration, seed), bots) for seed in range(games)]


def mean_flows(games: Sequence[Game]) -> dict[str, int]:
    """The euros that each kind of payment moves in a mean game."""
    totals: Counter[str] = Counter()
    for game in games:
        for transfer in game.all_transfers():
            totals[transfer.rule] += transfer.amount
    return {name: totals[rule] // max(1, len(games)) for rule, name in DEFINITION.flows.items()}


def rent_per_landing(game: Game, policy: str, dice: int | None = None, seat: int | None = None) -> float:
    """The mean rent that a seat would pay at each landing, if the shares stayed as they are."""
    graph = game.graph("board", seat, policy=policy, dice=dice)
    return float(sum(share * graph.nodes[field]["rent"] for field, share in stationary(graph).items()))


def counted_shares(games: Iterable[Game]) -> dict[int, float]:
    """Each field's share of the landings made in these games."""
    counts = [sum(field) for field in zip(*(game.view("public").landings for game in games), strict=True)]
    if not sum(counts):
        raise HomegamesError("Nobody has landed anywhere in these games yet. Play some turns first.")
    return {field: count / sum(counts) for field, count in enumerate(counts)}


def heat_maps(game: Game, predicted: Mapping[int, float], counted: Mapping[int, float]) -> Svg:
    """The board twice, shaded by the percentage of landings: as predicted, and as counted."""
    view, top = game.view("public"), max(*predicted.values(), *counted.values())
    unit, gap = "percent of all landings", f"{distance(predicted, counted):.1%} of them fall elsewhere"
    return side_by_side(
        heat_map(view, predicted, "The chain predicts", [unit], top),
        heat_map(view, counted, "Counted in play", [unit, gap], top),
    )
