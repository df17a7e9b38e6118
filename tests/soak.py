"""Seeded games across every game, edition, player count, bot, in-range setting and house rule, with the invariants on.

python -m tests.soak --games 30000

Each number fixes one game. A fault's number belongs in test_soak.py.
"""

import argparse
import time
from collections import Counter
from random import Random

from joblib import Parallel, delayed

from homegames_nb.catalogue import NAMES, find_game
from homegames_nb.checks.replays import check_replays
from homegames_nb.checks.report import Report
from homegames_nb.checks.walk import Walk
from homegames_nb.engine import Game
from homegames_nb.engine.configuring import configure
from homegames_nb.engine.explaining import explained
from homegames_nb.engine.playing import bot_name, random_bot
from tests.house_rules import readers, under

THOROUGH_ONE_IN = 20  # These also have the board drawn in mid-game, and are forked, saved and loaded.
NEVER = 10**9


def any_value(setting, rng):
    """An end of the range as often as anything between."""
    if isinstance(setting.default, bool) or setting.choices or rng.random() < 0.5:
        return rng.choice(setting.alternatives or (setting.default,))
    draw = rng.randint if isinstance(setting.default, int) else rng.uniform
    return draw(setting.low, setting.high)


def case(number):
    """The game, its settings and its bots: all random, all of the game's own strategies, or a mixture."""
    rng, definition = Random(number), find_game(NAMES[number % len(NAMES)])
    changed = rng.choice([0, 0.15, 0.4, 1])
    settings = {
        name: any_value(one, rng) for name, one in definition.settings.items() if rng.random() < changed
    }
    strategies = list(definition.bots.values())
    stable = rng.choice([[random_bot], strategies, [*strategies, *[random_bot] * len(strategies)]])
    bots = [rng.choice(stable) for _ in range(rng.choice(definition.players))]
    settings = rng.choice(list(definition.editions.values())) | settings
    return with_house_rules(definition, rng), settings, bots


def with_house_rules(definition, rng):
    """One time in three, up to three rules act as if a setting were other than it is."""
    names = rng.sample(sorted(definition.settings), rng.choice([0, 0, 0, 0, 1, 3]))
    house_rules = {
        rule: under(definition.rules[rule], **{name: any_value(definition.settings[name], rng)})
        for name in names
        for rule in readers(definition.name)[name]
    }
    return definition.variant("soaked", **house_rules) if house_rules else definition


def play(definition, settings, bots, seed):
    report, rng = Report(definition.title), Random(seed)
    walk = Walk(report, Game(configure(definition, len(bots), settings), seed), bots)
    if rng.randrange(THOROUGH_ONE_IN):
        return walk.to_the_end(NEVER, NEVER, decision_every=rng.randint(25, 50))
    game = walk.to_the_end(rng.randint(25, 50))
    check_replays(report, game, rng)
    return game


def outcome(number):
    """The number of moves, and the fault if there is one."""
    definition, settings, bots = case(number)
    try:
        return play(definition, settings, bots, number).step, ""
    except Exception as error:
        return (
            0,
            f"{number}: {definition.title} {[*definition.house_rules]} {[*map(bot_name, bots)]} {settings}\n"
            f"    {explained(error)}",
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=NAMES, help="only the numbers that are games of these")
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    options, totals, start = parser.parse_args(), Counter(), time.monotonic()
    numbers = range(options.first, options.first + options.games)
    chosen = (number for number in numbers if NAMES[number % len(NAMES)] in options.names)
    for moves, fault in Parallel(options.jobs, return_as="generator")(map(delayed(outcome), chosen)):
        totals.update(games=1, moves=moves, faults=bool(fault))
        if fault:
            print(fault, flush=True)
    print(*(f"{count:,} {what}," for what, count in totals.items()), f"in {time.monotonic() - start:,.0f} s")
    raise SystemExit(totals["faults"] > 0)


if __name__ == "__main__":
    main()
