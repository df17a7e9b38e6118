"""The balance studio: its cost, and how it scales."""

import argparse
import subprocess
import sys
import time

import homegames_nb as hg

from .speed import catan
from .timing import Rate, print_table, take_turns

SENSIBLE = ["sensible"] * 4

MEMORY = """
import resource, sys, time, homegames_nb as hg
simulate = hg.simulate
for games in (10_000, 100_000):
    start = time.process_time()
    results = simulate("rattlesnake_rally", ["sensible"] * 4, games, jobs=1).results
    print(time.process_time() - start)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))
"""

FIRST_ESTIMATE = """
import sys, time, homegames_nb as hg
from homegames_nb.balance import Cancelled
def watch(job):
    job.findings.page()
    if job.done >= 4:
        raise Cancelled
start = time.perf_counter()
hg.Study(sys.argv[1], watch=watch, jobs=1).report()
print(time.perf_counter() - start)
"""


def in_a_new_process(code: str, *arguments: str) -> list[float]:
    output = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, check=True).stdout
    return [float(line) for line in output.split()]


def cost() -> list[list[object]]:
    peer = Rate(catan)
    ours = Rate(lambda seed: len(hg.simulate("europoly", SENSIBLE, 10, seed, jobs=1).outcomes))
    take_turns([peer, ours], 8)
    first = max(in_a_new_process(FIRST_ESTIMATE, name)[0] for name in hg.catalogue())
    return [
        [
            "1,000 sensible games of Europoly, in random catanatron games",
            f"{100 / ours.per_second * peer.per_second:,.0f}",
        ],
        ["Seconds to a report's first page in a new process, in the slowest game", f"{first:.1f}"],
    ]


def workers() -> list[list[object]]:
    seconds = []
    for jobs in (1, 2):
        start = time.perf_counter()
        hg.simulate("europoly", SENSIBLE, 1500, jobs=jobs)
        seconds.append(time.perf_counter() - start)
    return [
        [
            "Two workers against one, start-up included, on 1,500 games of Europoly",
            f"{seconds[0] / seconds[1]:.2f}×",
        ]
    ]


def size() -> list[list[object]]:
    small, large, megabytes = in_a_new_process(MEMORY)
    return [
        ["CPU time of 100,000 games of Rally against 10,000", f"{large / small:.1f}×"],
        ["Peak memory of those 100,000 with their DataFrame, MB", f"{megabytes:.0f}"],
    ]


def main() -> None:
    parts = {"cost": cost, "workers": workers, "size": size}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=f"any of {', '.join(parts)}")
    names = parser.parse_args().parts
    print_table(["Measure", "Result"], [row for part in names for row in parts[part]()])


if __name__ == "__main__":
    main()
