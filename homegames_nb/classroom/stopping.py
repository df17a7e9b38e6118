"""A table at which a user's own code raises an error, or runs on and on, is stopped, and the others play on."""

import threading
import time
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager

from ..engine import HomegamesError, RulesError
from ..engine.explaining import explained
from .state import Refusal, RoomState

STOPPED = "This table has stopped, since its game broke down. Tell your teacher."
SLOWEST = 10  # A busy machine may take so many times as long by the clock.


@contextmanager
def stopping(room: RoomState, number: int, seconds: float) -> Iterator[None]:
    """For a process's main thread. The cause may give secrets away, so only the teacher is told it."""
    if room.is_stopped(number):
        raise Refusal(STOPPED, 503)
    done = threading.Event()
    threading.Thread(target=_watch, args=(done, seconds), daemon=True).start()
    try:
        yield
    except BaseException as error:
        done.set()
        if isinstance(error, HomegamesError) and not isinstance(error, RulesError):
            raise
        if isinstance(error, KeyboardInterrupt):
            error = RulesError(f"It was still running after {seconds:g} seconds.").with_traceback(
                error.__traceback__
            )
        room.stop(number, explained(error))
        raise Refusal(STOPPED, 503) from None
    finally:
        done.set()


def _watch(done: threading.Event, seconds: float) -> None:
    worked, waited = time.process_time() + seconds, time.monotonic() + SLOWEST * seconds
    while not done.wait(0.25):
        if time.process_time() > worked or time.monotonic() > waited:
            interrupt_main()
            return
