"""Where pipe may run on one floor, and what the pipe there is worth."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from .cells import ROW, cells_in
from .trails import Stretch, longest_trail, networks

GARDEN = -1  # G14: as a mask it holds every cell, since a ground run may go anywhere.


class Plumbing(NamedTuple):
    """One floor as a plumber sees it. Only segments are kept, so a new point splits a run by itself (G22)."""

    points: int = 0
    ground: int = 0  # The cells over which pipe may run.
    tap: int = 0  # G13: the hydrant's cell on the ground floor, as a mask.
    across: int = 0
    down: int = 0

    @property
    def piped(self) -> int:
        """Every cell that pipe reaches or passes through."""
        return self.across | self.across << 1 | self.down | self.down << ROW

    def with_run(self, run: Stretch) -> Plumbing:
        return Plumbing(self.points, self.ground, self.tap, self.across | run.across, self.down | run.down)


class Survey(NamedTuple):
    laid: tuple[Stretch, ...]
    trail: tuple[Stretch, ...]
    longest: int  # G15: the segments in that trail.
    connected: int  # G17: the structure points in the largest network.


@cache
def stretch(start: int, end: int) -> Stretch:
    step = 1 if end - start < ROW else ROW
    path = sum(1 << cell for cell in range(start, end, step))
    across, down = (path, 0) if step == 1 else (0, path)
    return Stretch(start, end, path.bit_count(), 1 << start | 1 << end, path ^ 1 << start, across, down)


@lru_cache(maxsize=8192)
def stretches(ends: int, ground: int) -> tuple[Stretch, ...]:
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


def open_runs(plumbing: Plumbing, hydrant_feed: bool) -> list[Stretch]:
    """G13, G14: the runs that may be laid next. None crosses or repeats another."""
    points, ground, tap, across, down = plumbing
    piped = plumbing.piped
    source = piped | tap if tap and hydrant_feed else points
    return [
        run
        for run in stretches(points | tap, ground)
        if run.ends & source and not (run.between & piped or run.across & across or run.down & down)
    ]


@lru_cache(maxsize=8192)
def survey(plumbing: Plumbing) -> Survey:
    points, ground, tap, across, down = plumbing
    laid = tuple([run for run in stretches(points | tap, ground) if run.across & across or run.down & down])
    trail = longest_trail(laid)
    joined = [(network.ends & points).bit_count() for network in networks(laid, (1 << len(laid)) - 1)]
    return Survey(laid, trail, sum([run.segments for run in trail]), max(joined, default=0))
