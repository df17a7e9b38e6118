"""Where numbered pieces of work run: here, on this machine's cores, or on a Dask cluster.

A piece depends only on its number, and results come back in order, so they are the same wherever they ran.
"""

from __future__ import annotations

import time
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from dataclasses import dataclass
from typing import Any, TypeVar

from ..engine import HomegamesError
from ..engine.answers import whole

T = TypeVar("T")

BATCH_SECONDS = 0.25
WORTH_WORKERS = 4  # Seconds of work below which starting them would cost more than it saves.
MOST_DEATHS = 3  # Of workers in a row, with no batch finished between.
CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None  # None: the cores that this process is allowed, if the work is long enough.
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.jobs is not None and (whole(self.jobs) or 0) < 1:
            raise HomegamesError(f"The number of jobs must be a whole number, 1 or more, not {self.jobs!r}.")

    def stream(self, work: Callable[[int], T], count: int) -> Generator[list[T], None, None]:
        """`work` of each number below `count`, in batches. The first is done here, and sizes the rest."""
        started = time.monotonic()
        done = len(first := _for_a_while(work, 0, count if self._may_stay else min(count, 4)))
        each = max(time.monotonic() - started, 1e-6) / done
        yield first
        if done < count and (spread := self._spreader(work, each * (count - done))):
            size = max(1, min(round(BATCH_SECONDS / each), (count - done) // 8))
            with closing(
                spread(work, [range(n, min(n + size, count)) for n in range(done, count, size)])
            ) as batches:
                yield from batches
            return
        while done < count:
            done += len(batch := _for_a_while(work, done, count))
            yield batch

    @property
    def _may_stay(self) -> bool:
        return not self.scheduler and self.jobs in (None, 1)

    def _spreader(
        self, work: Callable[[int], T], seconds: float
    ) -> Callable[..., Generator[list[T], None, None]] | None:
        if self._may_stay and (self.jobs == 1 or seconds < WORTH_WORKERS):
            return None
        import cloudpickle
        from joblib import cpu_count

        if self._may_stay and cpu_count() == 1:
            return None
        try:
            cloudpickle.dumps(work)
        except Exception as error:
            if self._may_stay:
                return None
            raise HomegamesError(
                f"This game or bot cannot be sent to workers ({error}). Use jobs=1."
            ) from error
        return self._on_dask if self.scheduler else self._on_cores

    def _on_cores(self, work: Callable[[int], T], batches: list[range]) -> Generator[list[T], None, None]:
        from joblib import Parallel, cpu_count, delayed

        waiting, deaths = deque(batches), 0
        while waiting:
            parallel = Parallel(
                min(self.jobs or cpu_count(), 4 * cpu_count()), return_as="generator", batch_size=1
            )
            results = parallel(delayed(_batch)(work, batch) for batch in list(waiting))
            try:
                for result in results:
                    waiting.popleft()
                    deaths = 0
                    yield result
            except BrokenExecutor as error:
                if (deaths := deaths + 1) >= MOST_DEATHS:
                    raise HomegamesError(
                        "The workers keep dying, perhaps for lack of memory. Try jobs=1."
                    ) from error
            finally:
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore")  # joblib warns of the work that a Cancel drops.
                    results.close()

    def _on_dask(self, work: Callable[[int], T], batches: list[range]) -> Generator[list[T], None, None]:
        """The scheduler itself runs again whatever a lost worker held."""
        with closing(_connect(str(self.scheduler))) as client:
            running: deque[Any] = deque()
            waiting: Iterator[range] = iter(batches)
            while True:
                window = 4 * max(1, sum(client.nthreads().values()))
                while len(running) < window and (batch := next(waiting, None)):
                    running.append(client.submit(_batch, work, batch, pure=False))
                if not running:
                    return
                yield from _awaited(running.popleft())


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise HomegamesError(
            'A scheduler needs Dask: in the project\'s folder, pip install ".[dask]".'
        ) from None
    connect: Any = Client
    try:
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise HomegamesError(
            f"No Dask scheduler answers at {address}. Start one, or check the address."
        ) from error
    try:
        client.wait_for_workers(1, timeout=3 * CONNECT_SECONDS)
    except TimeoutError as error:
        client.close()
        raise HomegamesError(f"The Dask scheduler at {address} has no workers. Start some.") from error
    return client


def _awaited(future: Any) -> Iterator[list[Any]]:
    """The future's batch, after an empty one for each second of waiting, which lets the user cancel."""
    while True:
        try:
            result = future.result(timeout=1)
        except TimeoutError:
            yield []
        except Exception as error:
            advice = "Every worker needs this version of homegames."
            raise HomegamesError(f"The Dask cluster failed: {error}. {advice}") from error
        else:
            yield result
            return


def _batch(work: Callable[[int], T], numbers: range) -> list[T]:
    return [work(number) for number in numbers]


def _for_a_while(work: Callable[[int], T], start: int, stop: int) -> list[T]:
    deadline, results = time.monotonic() + BATCH_SECONDS, []
    for number in range(start, stop):
        results.append(work(number))
        if time.monotonic() > deadline:
            break
    return results
