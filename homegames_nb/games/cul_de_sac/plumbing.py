"""Where pipe may run on one floor, and what the pipe there is worth."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from .cells import ROW, Cells, cells_in
from .trails import Stretch, longest_trail, networks

GARDEN = -1  # G14: as a mask it holds every cell, since a ground run may go anywhere.


class Plumbing(NamedTuple):
    """One floor as a plumber sees it. Only segments are kept, so a new point splits a run by itself (G22)."""

    points: Cells = 0
    ground: Cells = 0  # The cells over which pipe may run.
    tap: Cells = 0  # G13: the hydrant's cell, on the ground floor.
    across: Cells = 0
    down: Cells = 0

    @property
    def piped(self) -> Cells:
        """Every cell that pipe reaches or passes through."""
        return self.across | self.across << 1 | self.down | self.down << ROW

    @property
    def segments(self) -> int:
        return self.across.bit_count() + self.down.bit_count()

    def joined(self, runs: Iterable[Stretch]) -> list[Stretch]:
        """Those of the runs that have an end on the pipe."""
        piped = self.piped
        return [run for run in runs if run.ends & piped]

    def reaches_further(self, run: Stretch) -> bool:
        """Whether the run has an end that no pipe comes to yet."""
        return bool(run.ends & ~self.piped)

    def with_run(self, run: Stretch) -> Plumbing:
        return Plumbing(self.points, self.ground, self.tap, self.across | run.across, self.down | run.down)


CUT_OFF = Plumbing(points=0b11, ground=GARDEN, tap=1 << 22)  # Two points, out of line with the tap.


class Survey(NamedTuple):
    laid: tuple[Stretch, ...]
    trail: tuple[Stretch, ...]
    longest: int  # G15: the segments in that trail.
    connected: int  # G17: the structure points in the largest network.


def stretch(start: int, end: int) -> Stretch:
    step = 1 if end - start < ROW else ROW
    path = ((1 << end) - (1 << start)) // ((1 << step) - 1)  # The geometric series of its cells' bits.
    across, down = (path, 0) if step == 1 else (0, path)
    return Stretch(start, end, path.bit_count(), 1 << start | 1 << end, path ^ 1 << start, across, down)


@lru_cache(maxsize=128)
def stretches(ends: Cells, ground: Cells) -> tuple[Stretch, ...]:
    """R28, R29, G14: the lines between consecutive pipe ends in each row and column."""
    found: list[Stretch] = []
    in_row: dict[int, int] = {}
    in_column: dict[int, int] = {}
    for cell in cells_in(ends):
        for latest, line in ((in_row, cell // ROW), (in_column, cell % ROW)):
            if line in latest and not (run := stretch(latest[line], cell)).between & ~ground:
                found.append(run)
            latest[line] = cell
    return tuple(found)


def clear_runs(plumbing: Plumbing, hydrant_feed: bool) -> list[Stretch]:
    """The runs that neither cross nor repeat another, and if need be are joined to the tap."""
    points, ground, tap, across, down = plumbing
    piped = plumbing.piped
    source = piped | tap if tap and hydrant_feed else points
    return [
        run
        for run in stretches(points | tap, ground)
        if run.ends & source and not (run.between & piped or run.across & across or run.down & down)
    ]


@lru_cache(maxsize=256)
def survey(plumbing: Plumbing) -> Survey:
    points, ground, tap, across, down = plumbing
    if not (across or down):
        return Survey((), (), 0, 0)
    laid = tuple([run for run in stretches(points | tap, ground) if run.across & across or run.down & down])
    parts = networks(laid, (1 << len(laid)) - 1)
    trail = longest_trail(laid, parts)
    joined = [(network.ends & points).bit_count() for network in parts]
    return Survey(laid, trail, sum([run.segments for run in trail]), max(joined, default=0))
