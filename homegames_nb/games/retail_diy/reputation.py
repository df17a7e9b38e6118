"""R46-R52: one square of a reputation board."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

LIMIT = 5  # R49
COMMENDATION, COMPLAINT = 1, -1


class Reputation(NamedTuple):
    score: int = 0
    locked: bool = False
    piled: int = 0  # R51: the opposite cubes on a locked square.

    def __str__(self) -> str:
        score = f"{self.score:+}".replace("-", "−") if self.score else "0"
        return f"{score} locked, {self.piled} against" if self.locked else score


@lru_cache(maxsize=1024)
def after(reputation: Reputation, cube: int, times: int = 1) -> Reputation:
    """R48-R52, G17, G18: the square after commendations or complaints, which arrive one at a time."""
    for _ in range(times):
        score, locked, piled = reputation
        if not locked:
            beyond = abs(score + cube) > LIMIT
            reputation = Reputation(score, True) if beyond else Reputation(score + cube)
        elif cube * score > 0:
            reputation = Reputation(score, True, max(0, piled - 1))
        else:
            reputation = Reputation(score, True, piled + 1) if piled + 1 < LIMIT else Reputation()
    return reputation
