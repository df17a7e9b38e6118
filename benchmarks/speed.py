"""Whole four-player games per CPU-second, for every game, beside catanatron's in the same run."""

import argparse

from catanatron import Color, RandomPlayer
from catanatron import Game as Catan

import homegames_nb as hg
from homegames_nb.engine import Definition
from homegames_nb.engine.playing import play_on, random_bot

from .timing import Rate, print_table, take_turns

PLAYERS = 4


def catan(seed: int) -> int:
    game = Catan([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def whole_games(definition: Definition, bot: str, players: int = PLAYERS, batch: int = 4) -> Rate:
    """Through `hg.simulate`, on one core. It is called for a few games at a time, so its own start counts too."""

    def play(number: int) -> int:
        run = hg.simulate(definition, [bot] * players, batch, seed=number * batch, jobs=1)
        return sum(one.decisions for one in run.outcomes)

    return Rate(play, batch)


def rollouts(definition: Definition) -> Rate:
    """From halfway through a game between sensible bots: imagine it, and play to the end at random."""
    run = hg.simulate(definition, ["sensible"] * PLAYERS, games=10)
    views = [game.at(game.step // 2).view(0) for game in map(run.replay, range(10))]
    return Rate(lambda number: play_on(views[number % 10].imagine(), [random_bot] * PLAYERS).step)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(hg.catalogue()))
    parser.add_argument("--seconds", type=float, default=4, help="CPU time for each figure")
    options = parser.parse_args()
    peer = Rate(catan)
    games = {
        one.title: (whole_games(one, "random"), whole_games(one, "sensible"), rollouts(one))
        for one in map(hg.catalogue().__getitem__, options.games)
    }
    tasks = [rate for rates in games.values() for rate in (peer, *rates)]
    take_turns(tasks, options.seconds)

    def figures(rate: Rate) -> list[str]:
        times = rate.per_second / peer.per_second
        return [
            f"{rate.per_second:,.0f}",
            f"{times:.1f}",
            f"{rate.decisions / rate.seconds:,.0f}",
            f"{rate.decisions / rate.runs:,.0f}",
        ]

    rows = [
        [title, *figures(random), *figures(sensible)[:2], f"{rollout.per_second:,.0f}"]
        for title, (random, sensible, rollout) in games.items()
    ]
    columns = [
        "Game",
        "Random games/s",
        "× catanatron",
        "Decisions/s",
        "Decisions a game",
        "Sensible games/s",
        "× catanatron",
        "Rollouts/s",
    ]
    print_table(columns, [["catanatron 3.2.1", *figures(peer), "", "", ""], *rows])


if __name__ == "__main__":
    main()
