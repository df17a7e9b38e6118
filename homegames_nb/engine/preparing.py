"""A position that is made by editing a fresh set-up, and not by playing up to it."""

from collections.abc import Callable
from typing import Any

from .copying import copy_state
from .errors import HomegamesError
from .runner import Snapshot
from .set_up import Configuration


def prepared(
    configuration: Configuration, seed: int, prepare: Callable[[Any], object] | None, stage: str | None
) -> Snapshot:
    """The position that `prepare` makes of a fresh set-up, at the start of the named stage."""
    definition = configuration.definition
    state = configuration.new_state(seed)
    if prepare and not callable(prepare):
        raise HomegamesError("`prepare` is a function that is given the state, and edits it.")
    if prepare:
        prepare(state)
    return Snapshot(copy_state(state), definition.stage(stage) if stage else definition.stages[0])
