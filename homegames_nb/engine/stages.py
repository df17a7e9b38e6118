"""Stages and endings. A stage is a coroutine of the state that returns the next stage, or an ending."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeAlias


@dataclass(frozen=True, slots=True)
class Ending:
    """A way for the game to end, with its rule, and the `text` for the end screen."""

    name: str
    rule: str = ""
    text: str = ""
    capped: bool = False  # Stopped by a safety limit, not by the game's own goal.


FINISHED = Ending("finished", text="The game is over.")  # For a stage that returns nothing.

Stage: TypeAlias = Callable[[Any], Coroutine[Any, Any, "Next"]]
Next: TypeAlias = "Stage | Ending | None"


class GameOver(Exception):
    """Raise this to end the game from deep inside a rule."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[int, ...]
    scores: tuple[float, ...]
    ending: str
    capped: bool

    def share(self, seat: int) -> float:
        """The seat's part of the win, which tied winners split."""
        return 1 / len(self.winners) if seat in self.winners else 0.0
