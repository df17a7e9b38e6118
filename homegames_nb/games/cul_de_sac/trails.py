"""Networks of pipe, and the longest trail through one.

Bots ask for these at every move, and networkx has no longest trail. A set of runs is a mask of their places.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .cells import Cells, cells_in


class Stretch(NamedTuple):
    """G14: the straight line between two consecutive points."""

    start: int
    end: int
    segments: int
    ends: Cells
    between: Cells
    across: Cells  # The cells from which one of its segments leads right,
    down: Cells  # and those from which one leads down.


class Network(NamedTuple):
    ends: Cells
    segments: int
    runs: int


def networks(runs: Sequence[Stretch], among: int) -> list[Network]:
    """The connected parts of some of the runs."""
    found: list[Network] = []
    for place in cells_in(among):
        ends, segments, members, apart = runs[place].ends, runs[place].segments, 1 << place, []
        for other in found:
            if other.ends & ends:
                ends, segments, members = ends | other.ends, segments + other.segments, members | other.runs
            else:
                apart.append(other)
        found = [*apart, Network(ends, segments, members)]
    return found


def longest_trail(runs: Sequence[Stretch], parts: Sequence[Network]) -> tuple[Stretch, ...]:
    """G15: the runs of the longest walk that uses none twice, in no particular order. `parts` are their networks.

    By Euler's theorem, a network is one trail if at most two of its points meet an odd number of runs. So take
    an odd point, and either let the trail end there or leave out one of its runs, until that is so.
    """
    best = Network(0, 0, 0)

    def prune(kept: int, segments: int, odd: int, loose_ends: int) -> None:
        nonlocal best
        surplus = max(0, odd.bit_count() - loose_ends)
        if segments - surplus // 2 <= best.segments:
            return
        if not surplus:
            best = max([best, *networks(runs, kept)], key=lambda network: network.segments)
            return
        point = odd & -odd
        if loose_ends:
            prune(kept, segments, odd ^ point, loose_ends - 1)
        for place, run in enumerate(runs):
            if kept >> place & 1 and run.ends & point:
                prune(kept ^ 1 << place, segments - run.segments, odd ^ run.ends, loose_ends)

    odd = 0
    for run in runs:
        odd ^= run.ends
    if len(parts) == 1 and odd.bit_count() <= 2:
        return tuple(runs)
    prune((1 << len(runs)) - 1, sum([run.segments for run in runs]), odd, 2)
    return tuple([runs[place] for place in cells_in(best.runs)])
