"""What the benchmarks share."""

import os
import platform
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path


@dataclass
class Rate:
    """Repeats a task that takes a serial number and returns how many decisions it made."""

    task: Callable[[int], int]
    batch: int = 1  # The runs that one call makes.
    runs: int = 0
    decisions: int = 0
    seconds: float = 0

    def run_for(self, seconds: float) -> None:
        start = time.process_time()
        while (spent := time.process_time() - start) < seconds:
            self.decisions += self.task(self.runs // self.batch)
            self.runs += self.batch
        self.seconds += spent

    @property
    def per_second(self) -> float:
        return self.runs / self.seconds


def take_turns(rates: Iterable[Rate], seconds: float, slices: int = 10) -> None:
    """Give each task that much CPU time in interleaved slices, so that the machine's moods hit all alike."""
    tasks = list(rates)
    for rate in tasks:
        rate.task(10**6)  # Warm up.
    for _ in range(slices):
        for rate in tasks:
            rate.run_for(seconds / slices)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in chain([columns, ["---"] * len(columns)], rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print(f"\nPython {platform.python_version()}, {_processor()}, {os.cpu_count()} cores")


def _processor() -> str:
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text(encoding="utf-8").splitlines()
        return next(line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return platform.processor() or platform.machine()
