"""How long a user waits for an answer from `sensible` bots, for each game, in a new process on one core."""

import argparse
import time
from collections.abc import Callable
from math import ceil

import psutil

import homegames_nb as hg

from .studio import in_a_new_process
from .timing import print_table

BOTS = ["sensible"] * 4
ENOUGH = ceil(1.96**2 * 0.25 * 0.75 / 0.02**2)  # Games for a share near 25% to be good to 2 points.


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(name: str) -> list[float]:
    """Memory is taken with a run and its DataFrame held, at a tenth of the games and then at all of them."""
    figures = []
    for games in (ENOUGH // 10, ENOUGH):
        start = time.process_time()
        run = hg.simulate(name, BOTS, games, seed=1, jobs=1)
        held = run.results
        figures.append(psutil.Process().memory_info().rss / 1e6)
    share = time.process_time() - start
    assert len(held) == ENOUGH
    exploits = seconds(hg.Study(name, BOTS, games=100, seed=1, jobs=1).exploits)
    return [share, exploits, seconds(lambda: hg.review(run.replay(0), 0)), *figures]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(hg.catalogue()))
    code = "import sys; from benchmarks.answers import measure; print(*measure(sys.argv[1]))"
    rows = (
        [hg.catalogue()[name].title, *(f"{figure:.0f}" for figure in in_a_new_process(code, name))]
        for name in parser.parse_args().games
    )
    memory = [f"MB at {games:,} games" for games in (ENOUGH // 10, ENOUGH)]
    print_table(["Game", "Win share, s", "Exploits, s", "Review, s", *memory], rows)


if __name__ == "__main__":
    main()
